//! An open workspace, and the commits that are made of it.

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
    ids::{CommitId, TreeId},
    v1,
};
use relay_system::files;
use sha2::{Digest, Sha256};

use super::state::{State, files_dir, read_state};
use crate::masking::Masker;

pub struct Workspace {
    pub(super) dir: PathBuf,
    pub(super) repo: Repository,
    /// The project's objects.
    pub(super) shared: PathBuf,
    pub(super) limits: v1::Limits,
    /// Learns the values of each secret file that a scan finds.
    pub(super) masker: Arc<Masker>,
    /// Keeps a prune and a lease apart.
    _lock: File,
    /// The newest change to a file that any scan has found.
    pub(super) changed_at: SystemTime,
    /// Whether a scan or a restore has changed the index since it was written.
    pub(super) is_index_ahead: bool,
    pub state: State,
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
        let shared = relay_packs::open_store(store)?.path().join("objects");
        let own = dir.join("snapshots.git");
        let alternates = own.join("objects/info/alternates");
        let borrowed = [shared.as_os_str().as_bytes(), b"\n"].concat();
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

    /// libgit2 reads every tree after it has written one. With them in its cache, a checkpoint does
    /// not wait for that.
    pub fn read_trees_ahead(&self) -> anyhow::Result<()> {
        Ok(self.repo.index()?.write_tree().map(drop)?)
    }

    /// The command, with a digest of the files that say what it installs, as of the last scan or
    /// restore.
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

    pub(super) fn files(&self) -> PathBuf {
        files_dir(&self.dir)
    }
}

/// A commit of `tree` on top of `base`, with its pack; or `base` itself and no pack, if that has
/// the same tree.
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
