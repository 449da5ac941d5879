//! One worker's files for one conversation.
//!
//! The agent can write everything under `files/`, so nothing there is trusted. Snapshots use a store and an index
//! of the worker's own, and never the `.git` that the agent sees. That store borrows the project's objects and holds
//! only what the files have gained since, so it can be swept. Calls here block.

mod confined;
mod flush;
mod ignore;
mod inside;
mod names;
mod restore;
mod scan;
mod space;
mod survey;

mod untracked;
mod writer;

use std::{
    fs::{self, File},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use git2::{Index, Repository, Signature};
use relay_packs::Bounds;
use relay_proto::{
    ids::{CommitId, Epoch, Fence, Generation, ProjectId, Seq, TreeId},
    v1,
};
use relay_system::files;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::{
    inside::GitIndex,
    scan::{Scan, name_left_out},
    space::disk_usage,
};
use crate::masking::Masker;

pub struct Workspace {
    dir: PathBuf,
    repo: Repository,
    /// The project's objects.
    shared: PathBuf,
    limits: v1::Limits,
    /// Learns the values of each secret file that a scan finds.
    masker: Arc<Masker>,
    /// Keeps a prune and a lease apart.
    _lock: File,
    /// The newest change to a file that any scan has found.
    changed_at: SystemTime,
    /// Whether a scan or a restore has changed the index since it was written.
    is_index_ahead: bool,
    pub state: State,
}

/// What the worker remembers of a workspace between leases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub lease: Option<LastLease>,
    pub thread: Option<Thread>,
    /// The set-up command that last succeeded here, and a digest of the lock files that it left.
    pub setup: Option<(String, String)>,
    /// How far `.relay/history/` goes.
    pub history_seq: Seq,
    /// The operator's erasures that the history and the thread are newer than.
    pub erasures: i32,
    /// The restored database, if any, to which the files of an earlier epoch have been offered.
    pub offered_to: Option<Epoch>,
}

/// The lease that a workspace's files were last restored for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LastLease {
    pub fence: Fence,
    pub project: ProjectId,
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

/// What the worker remembers of the workspace at `dir`.
pub fn read_state(dir: &Path) -> anyhow::Result<State> {
    Ok(files::read_toml(&dir.join("state.toml"))?.unwrap_or_default())
}

/// Something in the workspace at `dir` that a person or an agent may have put there.
pub fn first_file(dir: &Path) -> anyhow::Result<Option<PathBuf>> {
    let entries = files::if_present(fs::read_dir(files_dir(dir)))?;
    for entry in entries.into_iter().flatten() {
        let name = entry?.file_name();
        if name != ".git" && name != relay_packs::RELAY_DIR {
            return Ok(Some(name.into()));
        }
    }
    Ok(None)
}

/// Whether a restore has had to move or copy anything out of its way.
pub fn has_displaced(dir: &Path) -> bool {
    dir.join(writer::DISPLACED).exists()
}

impl Workspace {
    pub fn open(
        dir: PathBuf,
        store: &Path,
        limits: v1::Limits,
        masker: Arc<Masker>,
    ) -> anyhow::Result<Self> {
        let lock = loop {
            // If the owner has deleted the files, what was known about them is void.
            if !files_dir(&dir).exists() {
                files::if_present(fs::remove_file(dir.join("state.toml")))?;
                files::if_present(fs::remove_file(dir.join("index")))?;
            }
            files::create_private_dir(&files_dir(&dir))?;
            let lock = File::open(&dir)?;
            lock.lock()?;
            // A prune may have had the lock.
            if files_dir(&dir).exists() {
                break lock;
            }
        };
        // Under the lock, this can only have been left by a process that was killed.
        files::if_present(fs::remove_file(dir.join("index.lock")))?;
        let (shared, own) = (
            relay_packs::open_store(store)?.path().join("objects"),
            dir.join("snapshots.git"),
        );
        let (alternates, borrowed) = (
            own.join("objects/info/alternates"),
            [shared.as_os_str().as_bytes(), b"\n"].concat(),
        );
        if !fs::read(&alternates).is_ok_and(|found| found == borrowed) {
            // They are flushed later, with the index.
            relay_packs::open_store(&own)?
                .config()?
                .set_bool("core.fsyncObjectFiles", false)?;
            files::write_private(&alternates, &borrowed)?;
        }
        let repo = relay_packs::open_store(&own)?;
        repo.set_workdir(&files_dir(&dir), false)?;
        repo.set_index(&mut Index::open(&dir.join("index"))?)?;
        let state = read_state(&dir)?;
        let workspace = Self {
            dir,
            repo,
            shared,
            limits,
            masker,
            _lock: lock,
            changed_at: SystemTime::UNIX_EPOCH,
            is_index_ahead: false,
            state,
        };
        workspace.drop_torn_objects()?;
        Ok(workspace)
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut State)) -> anyhow::Result<()> {
        self.flush()?;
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

    /// libgit2 reads every tree after it has written one. With them in its cache, a checkpoint does not wait for that.
    pub fn read_trees_ahead(&self) -> anyhow::Result<()> {
        Ok(self.repo.index()?.write_tree().map(drop)?)
    }

    /// The command, with a digest of the files that say what it installs, as of the last scan or restore.
    pub fn setup_key(&self, line: &str) -> anyhow::Result<(String, String)> {
        let mut digest = Sha256::new();
        for entry in self
            .repo
            .index()?
            .iter()
            .filter(|entry| is_lock_file(&String::from_utf8_lossy(&entry.path)))
        {
            digest.update([&entry.path, entry.id.as_bytes()].concat());
        }
        Ok((line.to_owned(), hex::encode(digest.finalize())))
    }

    pub fn commit(
        &self,
        tree: TreeId,
        base: CommitId,
        author: &str,
        message: &str,
    ) -> anyhow::Result<(CommitId, Option<File>)> {
        commit(&self.repo, tree, base, (author, message), &self.limits)
    }

    fn files(&self) -> PathBuf {
        files_dir(&self.dir)
    }
}

/// A commit of `tree` on top of `base`, with its pack; or `base` itself and no pack, if that has the same tree.
pub fn commit(
    repo: &Repository,
    tree: TreeId,
    base: CommitId,
    (author, message): (&str, &str),
    limits: &v1::Limits,
) -> anyhow::Result<(CommitId, Option<File>)> {
    let parent = repo.find_commit(base.0)?;
    if parent.tree_id() == tree.0 {
        return Ok((base, None));
    }
    let author = Signature::now(author, &format!("{author}@relay.invalid"))?;
    let commit = CommitId(repo.commit(
        None,
        &author,
        &author,
        message,
        &repo.find_tree(tree.0)?,
        &[&parent],
    )?);
    Ok((
        commit,
        Some(relay_packs::build(repo, commit, Bounds::from(limits))?),
    ))
}

fn is_lock_file(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_requirements = path.contains("requirements") && name.ends_with(".txt");
    is_requirements
        || [
            ".lock",
            ".lockb",
            ".lockfile",
            "-lock.json",
            "-lock.yaml",
            ".lock.json",
        ]
        .iter()
        .any(|ending| name.ends_with(ending))
        || [
            "go.sum",
            "npm-shrinkwrap.json",
            "pylock.toml",
            "Package.resolved",
        ]
        .contains(&name)
}

#[cfg(test)]
mod ignore_tests;
#[cfg(test)]
mod tests;
