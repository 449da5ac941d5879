//! `relayctl continue`, whose name Rust keeps for itself.

mod choice;
mod ending;
mod place;
mod story;
mod thread;
mod tool_files;
mod undo;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, bail};
use relay_agents::AgentKind;
use relay_git::checkout::{Arrival, Checkout, Room};
use relay_home::{Current, Home};
use relay_packs::GitState;
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId, short},
    v1::{self, LeaseState},
};
use serde_json::json;

use self::{
    place::Place,
    story::{Story, Telling},
    thread::{AgentChoice, EarlyStore, Opening},
};
use crate::{
    client::{Client, call},
    output::{Output, aside, is_interactive},
    task_status,
};

/// Go on with a teammate's work, in this clone and your own agent
///
/// It shows who, why and what changed, and asks. Then it lays the work out as they had it, and
/// opens Codex or Claude Code on a thread that knows the story. With no clone here, it makes one.
#[derive(clap::Args)]
pub struct Args {
    /// [default: the one that waits for you]
    #[arg(value_name = "CONV")]
    named: Option<String>,
    /// [default: the one that you had it in, or else the one that you used last]
    #[arg(long, value_enum)]
    agent: Option<AgentChoice>,
    /// Go on in this folder, as a Git worktree, and leave this checkout alone
    #[arg(long, value_name = "DIR")]
    worktree: Option<PathBuf>,
    /// Prepare the thread, and print how to open it
    #[arg(long)]
    no_launch: bool,
    /// Also give the agent the newest 400 KiB of the transcript itself, at your own cost in tokens
    #[arg(long)]
    full: bool,
    /// Go on without the files that a failed checkpoint left on a worker
    #[arg(long)]
    from_last_checkpoint: bool,
    /// Put this checkout back as it was before the last `continue`
    #[arg(long, conflicts_with_all = ["named", "agent", "worktree", "full"])]
    undo: bool,
    /// Do not ask, even about files that make tools run things
    #[arg(long, short)]
    yes: bool,
}

/// What becomes of the checkout's files.
enum Change {
    /// It has the newest checkpoint, and work of its own on top.
    Nothing,
    /// With what it has now, unless it is a new clone.
    LayOut(Option<TreeId>, Option<Box<Room>>),
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
    if args.undo {
        return undo::run(client, &home, out).await;
    }
    let before = match &args.named {
        Some(prefix) => client.conversation(prefix).await?,
        None => choice::unnamed(client, &home).await?,
    };
    let id = &before.conversation;
    if before.lease() == LeaseState::Held {
        bail!(Refusal::wrong_state(format!("{} is {}", short(id), task_status::summary(&before))).hint(format!(
            "Wait until it stops, or have {} hand it off. If that machine falls silent, you can \
             continue a little later",
            before.driver
        )));
    }
    let request = v1::ListThreadsRequest {
        conversation: id.clone(),
    };
    let threads = call!(client.checkouts().list_threads, request)?.threads;
    let agent = thread::choose(args.agent, &threads);
    agent.map(thread::require_usable).transpose()?;

    let project = client.project(&before.project).await?;
    let limits = client.limits().await?;
    let place = Place::find(client, &project, args.worktree.as_deref()).await?;
    // Codex starts while the files arrive.
    let early = match (&place, agent) {
        (Place::Existing(checkout), Some(agent)) => Some(EarlyStore::open(agent, &checkout.root)),
        _ => None,
    };
    let clone = place.clone()?;
    let commit = client.fetch(clone.repo.path(), id, "").await?;
    let state = GitState::of(&clone.repo, commit, before.base_commit.parse()?)?;
    let checkpoints = client.checkpoints(id).await?;
    let arrival = Arrival {
        conversation: id.parse()?,
        tree: TreeId(clone.repo.find_commit(commit.0)?.tree_id()),
        state: &state,
        checkpoints: &checkpoints,
    };
    let (change, repo) = match &place {
        Place::Existing(checkout) => {
            clone.require_files(checkout.head, commit)?;
            (
                plan(checkout, &home, commit, &arrival, &limits)?,
                &checkout.repo,
            )
        }
        Place::NewWorkTree { of, .. } => {
            clone.require_files(of.head, commit)?;
            (
                Change::LayOut(
                    Some(TreeId(of.repo.find_commit(of.head.0)?.tree_id())),
                    None,
                ),
                &of.repo,
            )
        }
        Place::NewClone { .. } => (Change::LayOut(None, None), &clone.repo),
    };
    aside(choice::describe(client, &before).await?.join("\n"));
    let tools = match change {
        Change::LayOut(now, _) => tool_files::describe(
            repo,
            &tool_files::changed(repo, &clone.git, now, arrival.tree)?,
        )?,
        Change::Nothing => String::new(),
    };
    if !args.yes {
        tool_files::require_consent(&tools, &ending::destination(agent, place.folder()))?;
    }

    let request = v1::ContinueRequest {
        conversation: id.clone(),
        commit: commit.into(),
        from_last_checkpoint: args.from_last_checkpoint,
    };
    let conversation = call!(client.checkouts().r#continue, request)?
        .conversation
        .unwrap_or_default();
    let unfinished = || {
        format!(
            "{} is yours now, but not yet ready here: run this again",
            short(id)
        )
    };
    let is_existing = matches!(place, Place::Existing(_));
    let notes = home.checkouts_file(arrival.conversation);
    // It must not read settings that are half written.
    let early = match early {
        Some(early) => early.opened().await,
        None => None,
    };
    let checkout = place.make(state.head).with_context(unfinished)?;
    let laid_out = match change {
        Change::LayOut(_, room) => Some(
            checkout
                .lay_out(&arrival, room.map(|room| *room), &notes, &limits)
                .with_context(unfinished)?,
        ),
        Change::Nothing => None,
    };
    checkout.note_shared(&notes, commit)?;
    let replaced = laid_out
        .as_ref()
        .filter(|_| is_existing)
        .map(|laid_out| &laid_out.replaced);
    let backup = replaced.and_then(|replaced| replaced.backup.as_ref());
    // Continuing twice, as with another agent, replaces nothing the second time.
    let earlier = home
        .checkouts()
        .current(&checkout.root)?
        .filter(|earlier| earlier.conversation == arrival.conversation && backup.is_none());
    let current = Current {
        conversation: arrival.conversation,
        since: SystemTime::now(),
        has_arrived: true,
        replaced: earlier
            .and_then(|earlier| earlier.replaced)
            .or(replaced.cloned()),
    };
    home.checkouts().set_current(&checkout.root, current)?;
    let story = Story::write(client, id, &checkout.root)
        .await
        .with_context(unfinished)?;

    let mut folder = inside(&checkout.root, &state.folder);
    let mut opened = None;
    if let Some(agent) = agent {
        let is_as_left = threads
            .first()
            .is_some_and(|thread| thread.commit == commit.to_string());
        let opening = Opening {
            agent,
            conversation: &conversation,
            threads: &threads,
            root: &checkout.root,
            folder: &folder,
            commit: commit.into(),
            has_news: !is_as_left || before.driver != client.me || before.worker.is_some(),
            telling: if args.full {
                Telling::Full
            } else {
                Telling::Handoff
            },
        };
        let thread = opening
            .open(
                client,
                &home,
                &story,
                early.filter(|_| folder == checkout.root),
            )
            .await
            .with_context(unfinished)?;
        folder.clone_from(&thread.folder);
        opened = Some((agent, thread));
    }

    let mut lines = ending::afterwards(&checkout, &before, &project, laid_out.as_ref());
    lines.extend(
        backup.map(|_| "To have this checkout back as it was: relayctl continue --undo".to_owned()),
    );
    let json = json!({
        "conversation": id,
        "folder": folder,
        "agent": agent.map_or("none", AgentKind::name),
        "thread": opened.as_ref().map(|(_, opened)| &opened.thread),
        "branch": checkout.branch()?,
        "backup": backup,
    });
    let Some((agent, opened)) = opened else {
        let handoff = checkout.root.join(".relay/HANDOFF.md");
        lines.push(format!("Have your tool read {}.", handoff.display()));
        return out.report(json, lines.join("\n"));
    };
    lines.push(ending::knows_the_story(agent, &opened));
    if args.no_launch || out.json || !is_interactive() || !io::stdout().is_terminal() {
        lines.push(ending::how_to_open(agent, &opened)?);
        return out.report(json, lines.join("\n"));
    }
    aside(lines.join("\n"));
    Err(ending::launch(agent, &opened))
}

fn plan(
    checkout: &Checkout,
    home: &Home,
    commit: CommitId,
    arrival: &Arrival<'_>,
    limits: &v1::Limits,
) -> anyhow::Result<Change> {
    let work = checkout.work(limits)?;
    let common = checkout.in_common(
        &home.checkouts_file(arrival.conversation),
        commit,
        work.tree,
    )?;
    if common == Some(commit) && work.tree != arrival.tree {
        return Ok(Change::Nothing);
    }
    let has_had_it = home
        .checkouts()
        .current(&checkout.root)?
        .is_some_and(|current| current.conversation == arrival.conversation);
    let (tree, is_settled) = (work.tree, work.remark.is_none());
    match checkout.require_room(work, arrival) {
        Err(error) if has_had_it && is_settled => {
            let id = short(arrival.conversation);
            Err(Refusal::wrong_state(relay_program::describe(&error))
                .hint(format!("If it is more of this work, join the two with `relayctl pull {id} --apply`, and continue. Otherwise add --worktree DIR"))
                .into())
        }
        room => room.map(|room| Change::LayOut(Some(tree), Some(room.into()))),
    }
}

/// The sender's folder, unless that is gone or leads out of the checkout.
fn inside(root: &Path, folder: &str) -> PathBuf {
    let real = root.join(folder).canonicalize().ok();
    real.filter(|real| real.starts_with(root) && real.is_dir())
        .unwrap_or_else(|| root.to_owned())
}
