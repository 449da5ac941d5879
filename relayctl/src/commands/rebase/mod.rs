mod attempt;

use std::path::PathBuf;

use anyhow::Context;
use relay_checkouts::{Outgoing, Uploaded, own_identity};
use relay_git::{
    checkout::{Branches, Git, LocalClone, Upstream},
    masking::Masker,
    screen::Screen,
};
use relay_home::Home;
use relay_packs::{GitState, descends, merge_base, newest_merged, tip_of};
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId, short},
    json::to_json,
    v1::{self, TaskState},
};

use self::attempt::{Attempt, Plan, Unresolved};
use crate::{
    client::{Client, call},
    git_identity::People,
    output::Output,
    tidy::{Rewritten, Tidy, published_ref},
    upstream,
};

/// Move a stopped conversation onto a newer base
///
/// Your clone's files and branches are not touched. Conflicts wait in a folder of their own:
/// resolve them there, and run this again.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "CONV")]
    conversation: String,
    /// A branch, tag or commit [default: the project's upstream branch, fetched first]
    #[arg(long, value_name = "REF")]
    onto: Option<String>,
    /// The clone that has it
    #[arg(long, value_name = "DIR", default_value = ".")]
    from: PathBuf,
    /// Leave any conflicts to the agent, and ask it to resolve them
    #[arg(long)]
    ask_agent: bool,
    /// Drop a rebase that waits for its conflicts to be resolved
    #[arg(long, conflicts_with_all = ["onto", "ask_agent"])]
    abort: bool,
}

/// A stopped conversation, with its newest checkpoint in the clone.
struct Stopped<'a> {
    client: &'a Client,

    clone: &'a LocalClone,
    conversation: v1::Conversation,
    checkpoint: CommitId,
    state: GitState,
}

pub async fn run(client: &Client, out: Output, args: Args) -> anyhow::Result<()> {
    let conversation = client.conversation(&args.conversation).await?;
    let id = short(&conversation.conversation);
    let folder = Home::from_environment()?.rebase_dir(conversation.conversation.parse()?);
    let author = own_identity(client, &Git::at(&args.from))?;
    let waiting = Attempt::find(&folder, &author)?;
    if args.abort {
        let said = if waiting.is_some() {
            "The rebase is dropped."
        } else {
            "No rebase was waiting."
        };
        waiting.map(Attempt::remove).transpose()?;
        return out.report(to_json(&conversation)?, said);
    }
    require_stopped(&conversation, &client.me)?;
    let clone = LocalClone::open(
        waiting
            .as_ref()
            .map_or(&args.from, |attempt| &attempt.folder),
        "--from",
    )?;
    let checkpoint = client.fetch_newest(&clone.repo, &conversation).await?;
    let state = GitState::of(&clone.repo, checkpoint, conversation.base_commit.parse()?)?;
    let stopped = Stopped {
        client,
        clone: &clone,
        conversation,
        checkpoint,
        state,
    };

    let attempt = match waiting {
        Some(attempt) => {
            stopped.require_same(&attempt.plan, args.onto.as_deref())?;
            attempt.go_on()?;
            attempt
        }
        None => {
            let project = client.project(&stopped.conversation.project).await?;
            let upstream = upstream::fetch(&clone, &project)?;
            let (onto, onto_name) = target(&clone.git, args.onto.as_deref(), upstream.as_ref())?;
            if descends(&clone.repo, stopped.state.base, onto) {
                return out.report(
                    to_json(&stopped.conversation)?,
                    format!("{id} has all of {onto_name} already."),
                );
            }
            let plan = Plan {
                checkpoint,
                tip: stopped.tidy_tip(&author).await?,
                onto,
                onto_name,
            };
            let start = stopped.replay_after(&plan, upstream.as_ref())?;
            Attempt::begin(&clone.git, &folder, plan, start, &author)?
        }
    };
    let unresolved = match attempt.conflicts()? {
        None => attempt.require_committed().map(|()| None)?,
        Some(_) if args.ask_agent => Some(attempt.leave_unresolved()?),
        Some(paths) => return Err(conflicted(&attempt, &paths, &id)?.into()),
    };
    let sent = stopped.send(&attempt, unresolved.as_ref(), author).await;
    // What a person has resolved is kept for another try. Anything else can be made again.
    let onto = attempt.plan.onto_name.clone();
    let base = attempt.plan.onto;
    if sent.is_ok() || unresolved.is_some() || !attempt.has_waited {
        attempt.remove()?;
    }
    let mut conversation = sent?;
    let mut said = format!("{id} is now on {onto}, at {}.", short(base));
    if let Some(unresolved) = unresolved {
        let request = v1::SendRequest {
            conversation: conversation.conversation,
            text: unresolved.prompt(&onto),
            ..Default::default()
        };
        let reply = call!(client.conversations().send, request).with_context(|| {
            format!("{id} is rebased with conflict markers, but no agent was asked to resolve them")
        })?;
        conversation = reply.conversation.unwrap_or_default();
        said += &match conversation.state() {
            TaskState::Queued | TaskState::Running => {
                format!(" The agent is resolving the conflicts: relayctl follow {id}")
            }
            _ => format!(
                " The agent resolves the conflicts when the task continues: relayctl resume {id}"
            ),
        };
    }
    out.report(to_json(&conversation)?, said)
}

impl Stopped<'_> {
    /// The commit after which the work is replayed. The base may have commits that upstream lacks,
    /// which must not be dropped, and upstream may have merged some of the work.
    fn replay_after(&self, plan: &Plan, upstream: Option<&Upstream>) -> anyhow::Result<CommitId> {
        let repo = &self.clone.repo;
        let others: Vec<_> = upstream
            .map(|upstream| upstream.commit)
            .into_iter()
            .chain([plan.onto])
            .collect();
        let fork = merge_base(repo, self.state.base, &others)?.unwrap_or(self.state.base);
        self.clone.require_files(fork, plan.onto)?;
        Ok(newest_merged(repo, fork, plan.tip, plan.onto)?.unwrap_or(fork))
    }

    /// The work as commits, such as `publish` would push.
    async fn tidy_tip(&self, author: &v1::GitIdentity) -> anyhow::Result<CommitId> {
        let id = &self.conversation.conversation;
        let tidy = Tidy {
            clone: self.clone,
            git: &self.clone.git.clone().or_as(author)?,
            people: &People::of(self.client, &self.clone.git, &self.conversation.project).await?,
            conversation: &self.conversation,
            checkpoints: &self.client.checkpoints(id).await?,
            events: &self.client.transcript(id).await?,
            message: None,
        };
        let repo = &self.clone.repo;
        let tip = self.tip()?;
        let published = self.clone.git.resolve(&published_ref(&short(id)))?;
        let earlier = published.and_then(|published| {
            let published = repo.find_commit(published.0).ok()?;
            let reached = repo.find_commit(tidy.stands_for(&published)?).ok()?;
            let is_same = reached.tree_id() == published.tree_id()
                && descends(repo, tip, CommitId(reached.id()));
            is_same.then(|| Rewritten {
                reached: reached.id(),
                tip: published.id(),
            })
        });
        Ok(CommitId(tidy.rewrite(self.state.base, tip, earlier)?))
    }

    fn tip(&self) -> Result<CommitId, git2::Error> {
        tip_of(&self.clone.repo, self.checkpoint, &self.state)
    }

    fn require_same(&self, plan: &Plan, onto: Option<&str>) -> Result<(), Refusal> {
        let fault = if plan.checkpoint != self.checkpoint {
            "the conversation has moved on since this rebase began".to_owned()
        } else if onto.is_some_and(|onto| onto != plan.onto_name) {
            format!("a rebase onto {} is waiting", plan.onto_name)
        } else {
            return Ok(());
        };
        Err(Refusal::wrong_state(fault).hint(format!(
            "Drop it with `relayctl rebase {} --abort`, and begin again",
            short(&self.conversation.conversation)
        )))
    }

    async fn send(
        &self,
        attempt: &Attempt,
        unresolved: Option<&Unresolved>,
        author: v1::GitIdentity,
    ) -> anyhow::Result<v1::Conversation> {
        let repo = &self.clone.repo;
        let onto = attempt.plan.onto;
        let newest = repo.find_commit(attempt.head()?.0)?;
        let mut head = CommitId(newest.id());
        // The agent of an unfinished task finds its uncommitted work uncommitted again.
        let was_uncommitted = self.tip()? != self.state.head
            && newest.message_bytes() == repo.find_commit(attempt.plan.tip.0)?.message_bytes();
        if unresolved.is_none()
            && was_uncommitted
            && head != onto
            && !self.conversation.state().is_finished()
        {
            head = CommitId(newest.parent_id(0)?);
        }
        let limits = self.client.limits().await?;
        self.require_shareable(onto, &limits)?;

        let state = GitState {
            base: onto,
            head,
            staged: None,
            ..self.state.clone()
        };
        let tree = unresolved.map_or(TreeId(newest.tree_id()), |unresolved| unresolved.tree);
        let outgoing = Outgoing {
            repo,
            previous: self.checkpoint,
            previous_state: &self.state,
            tree,
            state: &state,
            author,
            live: None,
        };
        let Uploaded {
            commit, pack_id, ..
        } = outgoing.upload(self.client, &limits).await?;
        let before = self.conversation.checkpoint.clone().unwrap_or_default();
        let mut remarks = before.remarks;
        remarks.splice(..0, unresolved.map(Unresolved::remark));
        let request = v1::PushRequest {
            conversation: self.conversation.conversation.clone(),
            base: self.checkpoint.into(),
            snapshot: Some(v1::Snapshot {
                commit: commit.into(),
                pack_id,
                left_out: before.left_out,
                left_out_count: before.left_out_count,
                builds_on: String::new(),
                remarks,
            }),
            from_last_checkpoint: false,
        };
        let client = self.client;
        Ok(call!(client.conversations().push, request)?
            .conversation
            .unwrap_or_default())
    }

    /// The new base may be a local branch, whose commits have never left this machine.
    fn require_shareable(&self, onto: CommitId, limits: &v1::Limits) -> anyhow::Result<()> {
        let screen = Screen {
            repo: &self.clone.repo,
            masker: &Masker::default(),
            file_bytes: limits.file_bytes,
            read_file: &|_| Vec::new(),
        };
        let mut shared = Branches::read(&self.clone.git)?.pushed();
        shared.push(self.checkpoint);
        match screen.commits(onto, &shared)?.fault {
            Some(fault) => Err(Refusal::wrong_state(format!(
                "the new base was not sent, because its {fault}"
            ))
            .hint("Take that out of the commit, or push it first if it is meant to be shared")
            .into()),
            None => Ok(()),
        }
    }
}

/// The new base, and its name.
fn target(
    git: &Git,
    named: Option<&str>,
    upstream: Option<&Upstream>,
) -> anyhow::Result<(CommitId, String)> {
    let Some(name) = named else {
        let upstream = upstream.ok_or_else(|| {
            Refusal::not_found("cannot tell which of this clone's branches is upstream")
                .hint("Name it with --onto")
        })?;
        return Ok((upstream.commit, upstream.name()));
    };
    // As in `git switch`, a remote's branch needs no prefix.
    let remote = upstream.and_then(|upstream| upstream.remote.as_deref());
    let on_remote = match remote {
        Some(remote) if git.resolve(name)?.is_none() => git.resolve(&format!("{remote}/{name}"))?,
        _ => None,
    };
    Ok((
        on_remote.map_or_else(|| git.require(name), Ok)?,
        name.to_owned(),
    ))
}

/// The coordinator would refuse these too, but only after the conflicts were resolved.
fn require_stopped(conversation: &v1::Conversation, me: &str) -> Result<(), Refusal> {
    let id = short(&conversation.conversation);
    match conversation.state() {
        state @ (TaskState::Queued | TaskState::Running | TaskState::Pausing) => Err(
            Refusal::wrong_state(format!("cannot rebase while the task is {state}"))
                .hint(format!("Stop it first, with `relayctl pause {id}`")),
        ),
        state if !state.is_finished() && conversation.driver != me => {
            Err(Refusal::forbidden(format!(
                "only the driver, {}, can rebase an unfinished task",
                conversation.driver
            ))
            .hint("Ask them to"))
        }
        _ => Ok(()),
    }
}

fn conflicted(attempt: &Attempt, paths: &[String], id: &str) -> anyhow::Result<Refusal> {
    let folder = attempt.folder.display();
    let how = if paths.iter().all(|path| attempt.has_markers(path)) {
        "Edit the markers there"
    } else {
        "Edit any markers there, and settle a file that has none with `git add` or `git rm`"
    };
    Ok(Refusal::wrong_state(format!(
        "{} conflicts with {} in {paths:?}, which wait in {folder}",
        attempt.progress()?,
        attempt.plan.onto_name
    ))
    .hint(format!(
        "{how}. Then run `relayctl rebase {id}` again. Or add --ask-agent, or --abort"
    )))
}
