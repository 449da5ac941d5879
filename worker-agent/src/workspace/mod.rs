//! One worker's files for one conversation.
//!
//! The agent can write everything under `files/`, so nothing there is trusted. Snapshots use the project's store and
//! an index of the worker's own, and never the `.git` that the agent sees. Calls here block.

mod inside;
mod restore;
mod scan;

use std::{
    fs::File,
    path::{Path, PathBuf},
    time::SystemTime,
};

use git2::{Index, Repository, Signature};
use relay_proto::{
    files,
    ids::{CommitId, Fence, Generation, Seq, TreeId},
    packs::{self, Bounds},
    v1,
};
use serde::{Deserialize, Serialize};

pub use self::scan::Scan;

pub struct Workspace {
    dir: PathBuf,
    repo: Repository,
    limits: v1::Limits,
    /// The newest change to a file that any scan has found.
    changed_at: SystemTime,
    pub state: State,
}

/// What the worker remembers of a workspace between leases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The lease that the files were last restored for.
    pub lease: Option<Tenancy>,
    pub thread: Option<Thread>,
    /// The set-up command that last succeeded here.
    pub setup: Option<String>,
    /// How far `.relay/history/` goes.
    pub history_seq: Seq,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tenancy {
    pub fence: Fence,
    pub base: CommitId,
    /// The newest tree that the coordinator has acknowledged. Files that differ from it exist only here.
    pub saved: TreeId,
}

/// A provider's thread, and the lease under which it last ran.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Thread {
    pub id: String,
    pub generation: Generation,
}

/// The folder that the agent works in.
pub fn files_dir(dir: &Path) -> PathBuf {
    dir.join("files")
}

impl Workspace {
    pub fn open(dir: PathBuf, store: &Path, limits: v1::Limits) -> anyhow::Result<Self> {
        // If the owner has deleted the files, what was known about them is void.
        if !files_dir(&dir).exists() {
            files::if_present(std::fs::remove_dir_all(&dir))?;
        }
        files::create_private_dir(&files_dir(&dir))?;
        // Only one daemon serves a home, so a lock here was left by one that was killed.
        files::if_present(std::fs::remove_file(dir.join("index.lock")))?;
        let repo = packs::open_store(store)?;
        repo.set_workdir(&files_dir(&dir), false)?;
        repo.set_index(&mut Index::open(&dir.join("index"))?)?;
        let state = files::read_toml(&dir.join("state.toml"))?.unwrap_or_default();
        Ok(Self { dir, repo, limits, changed_at: SystemTime::UNIX_EPOCH, state })
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut State)) -> anyhow::Result<()> {
        change(&mut self.state);
        files::write_toml(&self.dir.join("state.toml"), &self.state)
    }

    pub fn tree_of(&self, commit: CommitId) -> anyhow::Result<TreeId> {
        Ok(TreeId(self.repo.find_commit(commit.0)?.tree_id()))
    }

    /// The tree as it was at `time`, if nothing has changed since.
    pub fn tree_at(&mut self, time: SystemTime) -> anyhow::Result<Option<TreeId>> {
        let tree = self.scan()?.tree;
        Ok((self.changed_at <= time).then_some(tree))
    }

    /// A commit of `tree` on top of `base`, with its pack; or `base` itself and no pack, if that has the same tree.
    pub fn commit(
        &self,
        tree: TreeId,
        base: CommitId,
        author: &str,
        message: &str,
    ) -> anyhow::Result<(CommitId, Option<File>)> {
        let parent = self.repo.find_commit(base.0)?;
        if parent.tree_id() == tree.0 {
            return Ok((base, None));
        }
        let author = Signature::now(author, &format!("{author}@relay.invalid"))?;
        let commit =
            CommitId(self.repo.commit(None, &author, &author, message, &self.repo.find_tree(tree.0)?, &[&parent])?);
        Ok((commit, Some(packs::build(&self.repo, commit, Bounds::from(&self.limits))?)))
    }

    /// Names a tree in the project's store, and says how to get it back. For files that the coordinator will not take.
    pub fn keep_locally(&self, tree: TreeId, fence: Fence) -> anyhow::Result<String> {
        let name = format!("refs/salvage/{}/{}", fence.conversation, fence.generation);
        self.repo.reference(&name, tree.0, true, "salvage")?;
        Ok(format!("git --git-dir {} archive {name}", shlex::try_quote(&self.repo.path().to_string_lossy())?))
    }

    fn files(&self) -> PathBuf {
        files_dir(&self.dir)
    }
}

#[cfg(test)]
mod tests;
