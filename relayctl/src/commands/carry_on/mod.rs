//! `relayctl continue`, whose name Rust keeps for itself.

mod choice;
mod place;
mod story;
mod thread;
mod tool_files;

use std::{
    io::{self, IsTerminal},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::Command,
    time::SystemTime,
};

use anyhow::{Context, bail};
use relay_agents::AgentKind;
use relay_checkouts::preview::some_of;
use relay_git::checkout::{Arrival, Checkout, LaidOut};
use relay_home::{Current, Home};
use relay_packs::GitState;
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId, short},
    v1::{self, LeaseState, LeftOutReason},
};
use serde_json::json;

use self::{
    place::Place,
    story::{Story, Telling},
    thread::{AgentChoice, Opening},
};
use crate::{
    client::{Client, call},
    output::{Output, aside, ask, is_interactive},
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
    /// Do not ask, even about files that make tools run things
    #[arg(long, short)]
    yes: bool,
}

/// What becomes of the checkout's files.
enum Change {
    /// It has the newest checkpoint, and work of its own on top.
    Nothing,
    /// With what it has now, unless it is a new clone.
    LayOut(Option<TreeId>),
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let home = Home::from_environment()?;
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
                Change::LayOut(Some(TreeId(of.repo.find_commit(of.head.0)?.tree_id()))),
                &of.repo,
            )
        }
        Place::NewClone { .. } => (Change::LayOut(None), &clone.repo),
    };
    aside(choice::describe(client, &before).await?.join("\n"));
    let tools = match change {
        Change::LayOut(now) => tool_files::describe(
            repo,
            &tool_files::changed(repo, &clone.git, now, arrival.tree)?,
        )?,
        Change::Nothing => String::new(),
    };
    if !args.yes {
        require_consent(&tools, place.folder())?;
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
    let checkout = place.make(state.head).with_context(unfinished)?;
    let laid_out = match change {
        Change::LayOut(_) => Some(
            checkout
                .lay_out(&arrival, &limits)
                .with_context(unfinished)?,
        ),
        Change::Nothing => None,
    };
    checkout.note_shared(&home.checkouts_file(arrival.conversation), commit)?;
    let current = Current {
        conversation: arrival.conversation,
        since: SystemTime::now(),
        has_arrived: true,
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
            .open(client, &home, &story)
            .await
            .with_context(unfinished)?;
        folder.clone_from(&thread.folder);
        opened = Some((agent, thread));
    }

    let mut lines = afterwards(&checkout, &before, &project, laid_out.as_ref());
    let json = json!({
        "conversation": id,
        "folder": folder,
        "agent": agent.map_or("none", AgentKind::name),
        "thread": opened.as_ref().map(|(_, opened)| &opened.thread),
        "branch": checkout.branch()?,
        "backup": laid_out.and_then(|laid_out| laid_out.backup),
    });
    let Some((agent, opened)) = opened else {
        lines.push(format!(
            "Have your tool read {}.",
            checkout.root.join(".relay/HANDOFF.md").display()
        ));
        return out.report(json, lines.join("\n"));
    };
    let which = if opened.is_new {
        "A new thread"
    } else {
        "Your earlier thread"
    };
    lines.push(format!(
        "{which} of {agent} knows the story. To pass it on: relayctl handoff --back, or --to NAME"
    ));
    let arguments = agent.resume_arguments(&opened.thread);
    if args.no_launch || out.json || !is_interactive() || !io::stdout().is_terminal() {
        lines.push(format!(
            "Open it with: cd {} && {} {}",
            shlex::try_quote(&folder.to_string_lossy())?,
            agent.name(),
            arguments.join(" ")
        ));
        return out.report(json, lines.join("\n"));
    }
    aside(lines.join("\n"));
    let error = Command::new(agent.name())
        .args(arguments)
        .current_dir(&folder)
        .env("PWD", &folder)
        .exec();
    Err(error).with_context(|| format!("start `{} {}`", agent.name(), arguments.join(" ")))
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
    match checkout.require_room(&work, arrival) {
        Err(error) if has_had_it && work.remark.is_none() => {
            let id = short(arrival.conversation);
            Err(Refusal::wrong_state(relay_program::describe(&error))
                .hint(format!("If it is more of this work, join the two with `relayctl pull {id} --apply`, and continue. Otherwise add --worktree DIR"))
                .into())
        }
        room => room.map(|()| Change::LayOut(Some(work.tree))),
    }
}

/// `tools` has the changes to files that make tools run things.
fn require_consent(tools: &str, folder: &Path) -> anyhow::Result<()> {
    if !tools.is_empty() {
        aside(format!(
            "\nThese files make an agent, a shell, Git or an editor run things as you, and would change:\n{tools}"
        ));
    }
    if !is_interactive() {
        if tools.is_empty() {
            return Ok(());
        }
        bail!(
            Refusal::wrong_state(
                "files that make tools run things would change, so nothing was done"
            )
            .hint("Read the changes above, and add --yes if you trust them")
        );
    }
    let choices = if tools.is_empty() { "Y/n" } else { "y/N" };
    let answer = ask(&format!("Continue it in {}? [{choices}]", folder.display()))?;
    let agrees = answer.is_some_and(|answer| {
        answer.starts_with(['y', 'Y']) || (answer.is_empty() && tools.is_empty())
    });
    anyhow::ensure!(agrees, "nothing was changed");
    Ok(())
}

/// The sender's folder, unless that is gone or leads out of the checkout.
fn inside(root: &Path, folder: &str) -> PathBuf {
    let real = root.join(folder).canonicalize().ok();
    real.filter(|real| real.starts_with(root) && real.is_dir())
        .unwrap_or_else(|| root.to_owned())
}

fn afterwards(
    checkout: &Checkout,
    conversation: &v1::Conversation,
    project: &v1::Project,
    laid_out: Option<&LaidOut>,
) -> Vec<String> {
    let root = checkout.root.display();
    let mut lines = vec![match laid_out {
        Some(laid_out) => format!("The work is in {root}, on the branch {}.", laid_out.branch),
        None => format!("{root} has the work already, and is as you left it."),
    }];
    lines.extend(laid_out.and_then(|laid_out| laid_out.backup.as_ref()).map(|backup| {
        format!("What was here before is kept as {backup}. To have it back: git switch -fc before {backup}")
    }));
    let left_out = conversation
        .checkpoint
        .iter()
        .flat_map(|checkpoint| &checkpoint.left_out);
    let is_missing =
        |left: &&v1::LeftOut| checkout.root.join(&left.path).symlink_metadata().is_err();
    let (ignored, others): (Vec<_>, Vec<_>) = left_out
        .filter(is_missing)
        .partition(|left| matches!(left.reason(), LeftOutReason::Ignored | LeftOutReason::SetUp));
    let missing = others.into_iter().chain(ignored.into_iter().take(5));
    let named = some_of(missing.map(|left| format!("{} ({})", left.path, left.reason())));
    if !named.is_empty() {
        lines.push("These did not travel, and you may need your own:".to_owned());
        lines.extend(named);
    }
    lines.extend(
        project
            .setup
            .iter()
            .map(|line| format!("The project's set-up command, which Relay has not run: {line}")),
    );
    lines
}
