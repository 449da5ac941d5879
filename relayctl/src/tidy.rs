//! A conversation's history as a careful person would have committed it.
//!
//! Real commits stay as they are. The checkpoints among them become a commit for each stretch of
//! one driver's work on one task.

use std::collections::{BTreeSet, HashMap};

use git2::{Commit, Oid, Repository};
use relay_git::checkout::{Git, LocalClone};
use relay_packs::{commits_between, is_checkpoint, merge_trees};
use relay_proto::{
    ids::CommitId,
    text::{one_line, printable},
    v1::{self, CheckpointKind, GitIdentity, event::Kind},
};

use crate::git_identity::People;

/// Names, in each commit that is made here, the conversation and the commit that it stands for.
const TRAILER: &str = "Relay-Checkpoint";
/// Begins the remark of a checkpoint whose files have conflict markers for an agent to resolve.
pub const UNRESOLVED: &str = "a rebase left conflicts";
const SUBJECT_BYTES: usize = 72;

pub struct Tidy<'a> {
    pub clone: &'a LocalClone,
    /// The clone's, knowing who commits.
    pub git: &'a Git,
    pub people: &'a People<'a>,
    pub conversation: &'a v1::Conversation,
    pub checkpoints: &'a [v1::Checkpoint],
    pub events: &'a [v1::Event],
    /// If set, checkpoints in a row become one commit with this message.
    pub message: Option<&'a str>,
}

/// How far an earlier rewriting went.
#[derive(Clone, Copy)]
pub struct Rewritten {
    /// A commit of the conversation's.
    pub reached: Oid,
    /// What the rest goes on top of.
    pub tip: Oid,
}

/// A change does not fit on top of commits that others have added.
#[derive(Debug, thiserror::Error)]
#[error("the changes conflict in {0:?}")]
pub struct Conflict(pub Vec<String>);

/// Checkpoints in a row that become one commit.
struct Stretch<'a> {
    /// The commit before the first of them.
    after: Oid,
    drivers: BTreeSet<&'a str>,
}

/// What the conversation says of a checkpoint.
#[derive(Clone, Copy)]
struct Origin<'a> {
    checkpoint: &'a v1::Checkpoint,
    task: i32,
}

impl<'a> Tidy<'a> {
    /// Returns the commit that stands for `tip`.
    pub fn rewrite(
        &self,
        base: CommitId,
        tip: CommitId,
        earlier: Option<Rewritten>,
    ) -> anyhow::Result<Oid> {
        let repo = self.repo();
        let mut new: HashMap<_, _> = earlier
            .map(|done| (done.reached, done.tip))
            .into_iter()
            .collect();
        let commits = commits_between(repo, new.keys().copied().chain([base.0]), tip.0)?;
        let origins = self.origins();
        let origin = |commit: &Commit<'_>| origins.get(commit.message_bytes()).copied();
        let mut open = HashMap::<Oid, Stretch<'_>>::new();
        let mut last_task = earlier
            .and_then(|done| origin(&repo.find_commit(done.reached).ok()?))
            .map(|origin| origin.task);
        for commit in &commits {
            if !is_checkpoint(commit) || commit.parent_count() != 1 {
                new.insert(commit.id(), self.copy(commit, &new)?);
                continue;
            }
            let parent = commit.parent_id(0)?;
            let mut stretch = open.remove(&parent).unwrap_or(Stretch {
                after: parent,
                drivers: BTreeSet::new(),
            });
            let own = origin(commit);
            stretch
                .drivers
                .extend(own.map(|own| own.checkpoint.driver.as_str()));
            let children: Vec<_> = commits
                .iter()
                .filter(|child| child.parent_ids().any(|id| id == commit.id()))
                .collect();
            if let [next] = children[..]
                && is_checkpoint(next)
                && self.goes_on(own, origin(next))
            {
                open.insert(commit.id(), stretch);
                continue;
            }
            let onto = new.get(&stretch.after).copied().unwrap_or(stretch.after);
            let tree = self.carry(stretch.after, commit, onto)?;
            if tree == repo.find_commit(onto)?.tree_id() {
                new.insert(commit.id(), onto);
                continue;
            }
            let task = own.map(|own| own.task);
            let subject = self.subject(task, std::mem::replace(&mut last_task, task));
            let author = match own {
                Some(own) => self.people.identity(&own.checkpoint.driver)?,
                None => identity_of(commit),
            };
            let others = stretch
                .drivers
                .iter()
                .map(|driver| self.people.identity(driver))
                .collect::<anyhow::Result<Vec<_>>>()?;
            let message = self.sign_off(
                self.message.unwrap_or(&subject),
                commit.id(),
                &author,
                others,
            );
            new.insert(
                commit.id(),
                self.write(tree, &[onto], &author, commit, &message)?,
            );
        }
        Ok(new.get(&tip.0).copied().unwrap_or(tip.0))
    }

    /// One commit on the base, which credits all who had a part in it.
    pub fn squash(&self, base: CommitId, tip: CommitId, message: &str) -> anyhow::Result<Oid> {
        let origins = self.origins();
        let mut authors = Vec::new();
        for commit in commits_between(self.repo(), [base.0], tip.0)? {
            match origins.get(commit.message_bytes()) {
                Some(origin) => authors.push(self.people.identity(&origin.checkpoint.driver)?),
                None if commit.parent_count() == 1 => {
                    authors.push(self.git.canonical(identity_of(&commit))?)
                }
                None => {}
            }
        }
        let last = self.repo().find_commit(tip.0)?;
        let author = authors
            .first()
            .cloned()
            .unwrap_or_else(|| identity_of(&last));
        self.write(
            last.tree_id(),
            &[base.0],
            &author,
            &last,
            &self.sign_off(message, tip.0, &author, authors),
        )
    }

    /// Someone else's commit, again on top of `onto`.
    pub fn pick(&self, commit: &Commit<'_>, onto: Oid) -> anyhow::Result<Oid> {
        let tree = self.carry(commit.parent_id(0)?, commit, onto)?;
        if tree == self.repo().find_commit(onto)?.tree_id() {
            return Ok(onto);
        }
        self.write(
            tree,
            &[onto],
            &identity_of(commit),
            commit,
            &String::from_utf8_lossy(commit.message_bytes()),
        )
    }

    /// A commit on `onto` with whatever `published` has beyond the tree `expected`, if `onto` lacks
    /// any of that.
    pub fn keep_edits(
        &self,
        expected: Oid,
        published: &Commit<'_>,
        onto: Oid,
    ) -> anyhow::Result<Oid> {
        let ours = self.repo().find_commit(onto)?.tree_id();
        let tree =
            merge_trees(self.repo(), expected, ours, published.tree_id())?.map_err(Conflict)?;
        if tree == ours {
            return Ok(onto);
        }
        let editor = published.committer();
        let editor = GitIdentity {
            name: String::from_utf8_lossy(editor.name_bytes()).into_owned(),
            email: String::from_utf8_lossy(editor.email_bytes()).into_owned(),
        };
        let message = "Keep the edits that were made on the published branch\n";
        self.write(tree, &[onto], &editor, published, message)
    }

    /// The conversation's commit that this one was made for, if it was made here.
    pub fn stands_for(&self, commit: &Commit<'_>) -> Option<Oid> {
        let start = format!("{TRAILER}: {} ", self.conversation.conversation);
        let message = String::from_utf8_lossy(commit.message_bytes());
        message
            .lines()
            .rev()
            .find_map(|line| Some(line.strip_prefix(&start)?.parse::<CommitId>().ok()?.0))
    }

    fn repo(&self) -> &'a Repository {
        &self.clone.repo
    }

    /// By their commits' messages, which a rebase by hand keeps.
    fn origins(&self) -> HashMap<Vec<u8>, Origin<'a>> {
        let tasks: HashMap<_, _> = self
            .events
            .iter()
            .filter(|event| {
                matches!(
                    event.kind,
                    Some(Kind::LeaseChanged(_) | Kind::Checkpoint(_))
                )
            })
            .rev()
            .map(|event| (event.generation, event.task))
            .collect();
        // A stop that changed nothing repeats the commit before, whose own driver must win.
        let kept = self
            .checkpoints
            .iter()
            .rev()
            .filter(|checkpoint| checkpoint.checkpoint_kind() != CheckpointKind::Salvage);
        kept.filter_map(|checkpoint| {
            let commit = self
                .repo()
                .find_commit(checkpoint.commit.parse::<CommitId>().ok()?.0)
                .ok()
                .filter(is_checkpoint)?;
            let task = tasks
                .get(&checkpoint.generation)
                .copied()
                .unwrap_or_default();
            Some((commit.message_bytes().to_vec(), Origin { checkpoint, task }))
        })
        .collect()
    }

    /// Whether a checkpoint belongs in the same commit as the next. One with no origin holds staged
    /// changes.
    fn goes_on(&self, own: Option<Origin<'_>>, next: Option<Origin<'_>>) -> bool {
        match (own, next) {
            _ if self.message.is_some() => true,
            (None, _) => true,
            (Some(own), _) if own.checkpoint.checkpoint_kind() == CheckpointKind::Live => true,
            (Some(own), _)
                if own
                    .checkpoint
                    .remarks
                    .first()
                    .is_some_and(|remark| remark.starts_with(UNRESOLVED)) =>
            {
                true
            }
            (Some(own), Some(next)) => {
                own.task == next.task && own.checkpoint.driver == next.checkpoint.driver
            }
            (Some(_), None) => false,
        }
    }

    /// The same commit, unless one of its parents has been rewritten.
    fn copy(&self, commit: &Commit<'_>, new: &HashMap<Oid, Oid>) -> anyhow::Result<Oid> {
        let parents: Vec<_> = commit
            .parent_ids()
            .map(|id| new.get(&id).copied().unwrap_or(id))
            .collect();
        let Some((old, onto)) = commit
            .parent_ids()
            .zip(&parents)
            .find(|(old, new)| old != *new)
        else {
            return Ok(commit.id());
        };
        let author = identity_of(commit);
        let message = self.sign_off(
            &String::from_utf8_lossy(commit.message_bytes()),
            commit.id(),
            &author,
            Vec::new(),
        );
        self.write(
            self.carry(old, commit, *onto)?,
            &parents,
            &author,
            commit,
            &message,
        )
    }

    /// The files of `onto`, with the change from `before` to `commit`.
    fn carry(&self, before: Oid, commit: &Commit<'_>, onto: Oid) -> anyhow::Result<Oid> {
        let old = self.repo().find_commit(before)?.tree()?;
        let ours = self.repo().find_commit(onto)?.tree()?;
        if old.id() == ours.id() {
            return Ok(commit.tree_id());
        }
        self.clone.require_files(CommitId(before), CommitId(onto))?;
        self.clone
            .require_files(CommitId(before), CommitId(commit.id()))?;
        Ok(merge_trees(self.repo(), old.id(), ours.id(), commit.tree_id())?.map_err(Conflict)?)
    }

    fn subject(&self, task: Option<i32>, last_task: Option<i32>) -> String {
        let request = self
            .events
            .iter()
            .filter(|event| Some(event.task) == task)
            .find_map(|event| match &event.kind {
                Some(Kind::Prompt(prompt)) => {
                    prompt.text.lines().find(|line| !line.trim().is_empty())
                }
                _ => None,
            });
        let lead = if task.is_some() && task == last_task {
            "Continue: "
        } else {
            ""
        };
        printable(&one_line(
            &format!("{lead}{}", request.unwrap_or(&self.conversation.title)),
            SUBJECT_BYTES,
        ))
    }

    fn sign_off(
        &self,
        message: &str,
        stands_for: Oid,
        author: &GitIdentity,
        others: Vec<GitIdentity>,
    ) -> String {
        let others: BTreeSet<_> = others
            .into_iter()
            .filter(|other| other.email != author.email)
            .map(|other| format!("Co-authored-by: {} <{}>\n", other.name, other.email))
            .collect();
        format!(
            "{}\n\n{TRAILER}: {} {stands_for}\n{}",
            message.trim_end(),
            self.conversation.conversation,
            String::from_iter(others)
        )
    }

    /// Through Git, so that the committer and any signature are the person's own.
    fn write(
        &self,
        tree: Oid,
        parents: &[Oid],
        author: &GitIdentity,
        dated_as: &Commit<'_>,
        message: &str,
    ) -> anyhow::Result<Oid> {
        let when = dated_as.author().when();
        let offset = when.offset_minutes().abs();
        let date = format!(
            "@{} {}{:02}{:02}",
            when.seconds(),
            when.sign(),
            offset / 60,
            offset % 60
        );
        let git = self
            .git
            .clone()
            .with("GIT_AUTHOR_NAME", &author.name)
            .with("GIT_AUTHOR_EMAIL", &author.email)
            .with("GIT_AUTHOR_DATE", date);
        let signs = git
            .ask(&["config", "--bool", "commit.gpgSign"])?
            .is_ok_and(|signs| signs == "true");
        let ids: Vec<_> = parents.iter().map(Oid::to_string).collect();
        let tree = tree.to_string();
        let mut arguments = vec![
            "commit-tree",
            if signs { "-S" } else { "--no-gpg-sign" },
            &tree,
        ];
        arguments.extend(ids.iter().flat_map(|id| ["-p", id]));
        let said = git.feed(&arguments, message.as_bytes())?;
        Ok(String::from_utf8(said)?.trim().parse::<CommitId>()?.0)
    }
}

pub fn identity_of(commit: &Commit<'_>) -> GitIdentity {
    let author = commit.author();
    GitIdentity {
        name: String::from_utf8_lossy(author.name_bytes()).into_owned(),
        email: String::from_utf8_lossy(author.email_bytes()).into_owned(),
    }
}

/// Where a clone remembers what it last published, so that a rebase keeps those commits' messages.
pub fn published_ref(conversation: &str) -> String {
    format!("refs/relay/published/{conversation}")
}
