//! The tidy branch: a commit for each stretch of one driver's work on one task, added after
//! whatever is published.

use std::collections::BTreeSet;

use git2::{Commit, Oid, Repository};
use relay_git::checkout::Git;
use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    text::{one_line, printable},
    v1::{self, CheckpointKind, event::Kind},
};

/// Names, in each commit, the conversation and the checkpoint that the commit reaches.
const TRAILER: &str = "Relay-Checkpoint";

pub struct Branch<'a> {
    pub git: &'a Git,
    pub repo: &'a Repository,
    pub remote: &'a str,
    pub name: &'a str,
    /// The caller's account.
    pub me: &'a str,
}

/// One commit to be made.
struct Stretch<'a> {
    last: &'a v1::Checkpoint,
    task: i32,
    /// Those whose work reached it by a live checkpoint.
    others: BTreeSet<&'a str>,
}

impl Branch<'_> {
    /// Returns the branch's tip, and how many commits were added.
    pub fn publish(
        &self,
        conversation: &v1::Conversation,
        checkpoints: &[v1::Checkpoint],
        events: &[v1::Event],
        newest: CommitId,
    ) -> anyhow::Result<(CommitId, usize)> {
        let base = conversation.base_commit.parse::<CommitId>()?.0;
        let published = self.remote_tip()?;
        let (mut tip, mut reached) = match published {
            Some(tip) => (tip, self.reached(tip, base, &conversation.conversation)?),
            None => (base, base),
        };
        let mut chain = Vec::new();
        let mut at = newest.0;
        while at != reached && at != base {
            chain.extend(checkpoints.iter().find(|checkpoint| {
                checkpoint.commit == at.to_string()
                    && checkpoint.checkpoint_kind() != CheckpointKind::Salvage
            }));
            at = self.repo.find_commit(at)?.parent_id(0)?;
        }
        if at != reached {
            return Err(self.refuse("holds a checkpoint that the conversation no longer has"));
        }

        let mut added = 0;
        let mut task = task_of(events, &reached.to_string()).filter(|_| published.is_some());
        for stretch in stretches(chain.into_iter().rev(), events) {
            let next = stretch.last.commit.parse::<CommitId>()?.0;
            let [before, ours, theirs] = [reached, tip, next].map(|commit| {
                self.repo
                    .find_commit(commit)
                    .and_then(|commit| commit.tree())
            });
            let ours = ours?;
            let mut merged = self.repo.merge_trees(&before?, &ours, &theirs?, None)?;
            if merged.has_conflicts() {
                return Err(
                    self.refuse("has commits of other people's that conflict with the new work")
                );
            }
            let tree = merged.write_tree_to(self.repo)?;
            if tree != ours.id() {
                let previous_task = task.replace(stretch.task);
                tip = self.commit(
                    tree,
                    tip,
                    &stretch,
                    &message(conversation, events, &stretch, previous_task),
                )?;
                reached = next;
                added += 1;
            }
        }
        if tip == base {
            return Err(Refusal::wrong_state("the conversation has changed no file")
                .hint(format!(
                    "See `relayctl show {}`",
                    short(&conversation.conversation)
                ))
                .into());
        }
        if added > 0 {
            self.git.run(&[
                "push",
                "--quiet",
                "--",
                self.remote,
                &format!("{tip}:refs/heads/{}", self.name),
            ])?;
        }
        Ok((CommitId(tip), added))
    }

    fn remote_tip(&self) -> anyhow::Result<Option<Oid>> {
        let full = format!("refs/heads/{}", self.name);
        let listed = self.git.run(&["ls-remote", "--", self.remote, &full])?;
        let Some((tip, _)) = listed
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .find(|(_, name)| *name == full)
        else {
            return Ok(None);
        };
        self.git.run(&[
            "fetch",
            "--quiet",
            "--no-tags",
            "--no-write-fetch-head",
            "--",
            self.remote,
            &full,
        ])?;
        Ok(Some(tip.parse::<CommitId>()?.0))
    }

    /// The checkpoint that the published branch has reached.
    fn reached(&self, tip: Oid, base: Oid, conversation: &str) -> anyhow::Result<Oid> {
        let start = format!("{TRAILER}: {conversation} ");
        let named = |commit: Commit<'_>| {
            String::from_utf8_lossy(commit.message_bytes())
                .lines()
                .rev()
                .find_map(|line| line.strip_prefix(&start)?.parse::<CommitId>().ok())
        };
        let mut commits = self.repo.revwalk()?;
        commits
            .set_sorting(git2::Sort::TOPOLOGICAL)
            .and(commits.push(tip))
            .and(commits.hide(base))?;
        let found = commits
            .flatten()
            .find_map(|commit| named(self.repo.find_commit(commit).ok()?));
        found
            .map(|commit| commit.0)
            .ok_or_else(|| self.refuse("exists, and was not published from this conversation"))
    }

    /// Through Git, so that the committer and any signature are the person's own.
    fn commit(
        &self,
        tree: Oid,
        parent: Oid,
        stretch: &Stretch<'_>,
        message: &str,
    ) -> anyhow::Result<Oid> {
        let mut message = message.to_owned();
        for other in &stretch.others {
            let (name, address) = self.identity(other)?;
            message += &format!("Co-authored-by: {name} <{address}>\n");
        }
        let (name, address) = self.identity(&stretch.last.driver)?;
        let date = format!(
            "@{} +0000",
            stretch.last.created_at.unwrap_or_default().seconds
        );
        let git = self
            .git
            .clone()
            .with("GIT_AUTHOR_NAME", name)
            .with("GIT_AUTHOR_EMAIL", address)
            .with("GIT_AUTHOR_DATE", date);
        let signs = git
            .ask(&["config", "--bool", "commit.gpgSign"])?
            .is_ok_and(|signs| signs == "true");
        let arguments = [
            "commit-tree",
            if signs { "-S" } else { "--no-gpg-sign" },
            "-p",
            &parent.to_string(),
            &tree.to_string(),
        ];
        Ok(
            String::from_utf8(git.feed(&arguments, message.as_bytes())?)?
                .trim()
                .parse::<CommitId>()?
                .0,
        )
    }

    /// The caller's own Git identity. Relay knows no address for anyone else, so the clone's
    /// mailmap may give one.
    fn identity(&self, account: &str) -> anyhow::Result<(String, String)> {
        let said = match account == self.me {
            true => self.git.run(&["var", "GIT_AUTHOR_IDENT"])?,
            false => self.git.run(&[
                "check-mailmap",
                &format!("{account} <{account}@relay.invalid>"),
            ])?,
        };
        let (name, rest) = said.split_once(" <").unwrap_or((account, ""));
        Ok((
            name.to_owned(),
            rest.split('>').next().unwrap_or_default().to_owned(),
        ))
    }

    fn refuse(&self, fault: &str) -> anyhow::Error {
        let fault = format!(
            "the branch {} on {} {fault}, so nothing was pushed",
            self.name, self.remote
        );
        Refusal::wrong_state(fault)
            .hint("Publish under another name, with --branch")
            .into()
    }
}

/// `chain` is oldest first, and ends in a final checkpoint. A live one is folded into the commit
/// after it.
fn stretches<'a>(
    chain: impl Iterator<Item = &'a v1::Checkpoint>,
    events: &[v1::Event],
) -> Vec<Stretch<'a>> {
    let mut all: Vec<Stretch<'a>> = Vec::new();
    for checkpoint in chain {
        let task = task_of(events, &checkpoint.commit).unwrap_or_default();
        let mut others = BTreeSet::new();
        let joins = |before: &mut Stretch<'_>| {
            before.last.checkpoint_kind() == CheckpointKind::Live
                || (before.task, &before.last.driver) == (task, &checkpoint.driver)
        };
        if let Some(before) = all.pop_if(joins) {
            others = before.others;
            others.insert(before.last.driver.as_str());
            others.remove(checkpoint.driver.as_str());
        }
        all.push(Stretch {
            last: checkpoint,
            task,
            others,
        });
    }
    all
}

fn task_of(events: &[v1::Event], commit: &str) -> Option<i32> {
    events
        .iter()
        .find(|event| match &event.kind {
            Some(Kind::Checkpoint(checkpoint)) => checkpoint.commit == commit,
            _ => false,
        })
        .map(|event| event.task)
}

fn message(
    conversation: &v1::Conversation,
    events: &[v1::Event],
    stretch: &Stretch<'_>,
    previous_task: Option<i32>,
) -> String {
    let continues = previous_task == Some(stretch.task);
    let request = events
        .iter()
        .filter(|event| event.task == stretch.task)
        .find_map(|event| match &event.kind {
            Some(Kind::Prompt(prompt)) => prompt.text.lines().find(|line| !line.trim().is_empty()),
            _ => None,
        });
    let subject = one_line(
        &format!(
            "{}{}",
            if continues { "Continue: " } else { "" },
            request.unwrap_or(&conversation.title)
        ),
        72,
    );
    format!(
        "{}\n\n{TRAILER}: {} {}\n",
        printable(&subject),
        conversation.conversation,
        stretch.last.commit
    )
}
