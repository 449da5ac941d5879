//! Making a checkpoint's commit.
//!
//! Its history is the branch's own commits, and then a checkpoint for each stop since the newest of
//! them. Staged changes that are in no other commit get one of their own.

use std::fs::File;

use git2::{Commit, Oid, Repository, Signature};
use relay_proto::ids::{CommitId, TreeId};

use crate::{
    building::write_thin,
    git_state::GitState,
    increments::Contents,
    store,
    walk::{self, Bounds},
};

const SUBJECT: &str = "Relay checkpoint ";

pub struct NewCheckpoint<'a> {
    /// The checkpoint before, or else the conversation's first commit.
    pub previous: CommitId,
    pub previous_state: &'a GitState,
    pub tree: TreeId,
    pub state: &'a GitState,
    pub author: Signature<'a>,
    /// Completes the subject, as in "(final) from alex-laptop".
    pub origin: String,
    /// Trailers that keep two conversations with the same work from sharing a commit.
    pub unique: String,
    /// The lease's live checkpoint, if the coordinator has it and its objects are here.
    pub live: Option<&'a Contents>,
}

pub struct PackedCheckpoint {
    pub commit: CommitId,
    /// `None` if nothing has changed, so that the commit is the previous one.
    pub pack: Option<File>,
    /// The live checkpoint, if the pack is only an increment to it.
    pub builds_on: Option<CommitId>,
    pub contents: Option<Contents>,
}

impl NewCheckpoint<'_> {
    pub fn write(&self, repo: &Repository, bounds: Bounds) -> anyhow::Result<PackedCheckpoint> {
        let previous = repo.find_commit(self.previous.0)?;
        if previous.tree_id() == self.tree.0 && self.state == self.previous_state {
            return Ok(PackedCheckpoint {
                commit: self.previous,
                pack: None,
                builds_on: None,
                contents: None,
            });
        }
        let head = repo.find_commit(self.state.head.0)?;
        let continues =
            self.previous_state.head == self.state.head && previous.tree_id() != head.tree_id();
        let mut parent = if continues { previous } else { head };
        if let Some(staged) = self.state.staged
            && staged != self.tree
            && !(continues && self.previous_state.staged == Some(staged))
        {
            let message = format!("{SUBJECT}of the staged changes\n\n{}", self.unique);
            parent = repo.find_commit(self.commit(repo, staged, &parent, &message)?)?;
        }
        let follows_previous = parent.id() == self.previous.0;
        let mut message = format!("{SUBJECT}{}\n\n{}", self.origin, self.unique);
        if !follows_previous || self.state != self.previous_state {
            message += &self.state.trailers();
        }
        let commit = CommitId(self.commit(repo, self.tree, &parent, &message)?);
        if !follows_previous {
            // The bounds apply to the files, and not to the history under them.
            store::added(repo, self.previous, self.tree, bounds)?;
        }
        self.pack(repo, commit, bounds)
    }

    fn pack(
        &self,
        repo: &Repository,
        commit: CommitId,
        bounds: Bounds,
    ) -> anyhow::Result<PackedCheckpoint> {
        let needed = walk::needed(repo, repo, commit, self.previous, Some(bounds))?;
        let increment = self
            .live
            .and_then(|live| Some((live, live.lacking(repo, self.previous, self.tree, &needed)?)));
        let (live, lacking) = increment.unzip();
        let pack = write_thin(repo, lacking.as_ref().unwrap_or(&needed))?;
        let contents = Contents {
            commit,
            tree: self.tree,
            previous: self.previous,
            objects: needed.iter().map(|added| added.id).collect(),
            bytes: pack.metadata()?.len() + live.map_or(0, |live| live.bytes),
        };
        Ok(PackedCheckpoint {
            commit,
            pack: Some(pack),
            builds_on: live.map(|live| live.commit),
            contents: Some(contents),
        })
    }

    fn commit(
        &self,
        repo: &Repository,
        tree: TreeId,
        parent: &Commit<'_>,
        message: &str,
    ) -> Result<Oid, git2::Error> {
        let tree = repo.find_tree(tree.0)?;
        repo.commit(None, &self.author, &self.author, message, &tree, &[parent])
    }
}

/// Whether Relay made this commit, or one that it is a rebased copy of.
pub fn is_checkpoint(commit: &Commit<'_>) -> bool {
    let message = String::from_utf8_lossy(commit.message_bytes());
    let is_mark = |line: &str| line.starts_with("Conversation: ") || line.starts_with("Snapshot: ");
    message.starts_with(SUBJECT) && message.lines().any(is_mark)
}

/// The commit that a person is given for a checkpoint: the branch's own, if nothing is uncommitted.
pub fn tip_of(
    repo: &Repository,
    checkpoint: CommitId,
    state: &GitState,
) -> Result<CommitId, git2::Error> {
    let is_clean =
        repo.find_commit(checkpoint.0)?.tree_id() == repo.find_commit(state.head.0)?.tree_id();
    Ok(if is_clean { state.head } else { checkpoint })
}
