//! An open workspace.

use std::{
    fs::{self, File},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use git2::{Index, Repository};
use relay_packs::Contents;
use relay_proto::{
    ids::{CommitId, TreeId},
    v1,
};
use relay_system::files;
use sha2::{Digest, Sha256};

use super::{
    agent_git::Mirror,
    confined::read_start,
    state::{State, files_dir, read_state},
    watch::Watch,
};
use crate::masking::Masker;

/// Asking about fewer files than this takes a few milliseconds.
const FEWEST_WATCHED_FILES: usize = 2000;

pub struct Workspace {
    pub(super) dir: PathBuf,
    pub(super) repo: Repository,
    /// The project's objects.
    pub(super) shared: PathBuf,
    pub(super) mirror: Mirror,
    pub(super) limits: v1::Limits,
    /// Learns the values of each secret file that a scan finds.
    pub(super) masker: Arc<Masker>,
    /// Keeps a prune and a lease apart.
    _lock: File,
    /// The newest change to a file that any scan has found.
    pub(super) changed_at: SystemTime,
    /// Whether a scan or a restore has changed the index since it was written.
    pub(super) is_index_ahead: bool,
    /// The index's tree, unless that has changed since it was last known.
    pub(super) index_tree: Option<TreeId>,
    pub(super) watch: Option<Watch>,
    /// Whether the last survey went by the watch.
    pub(super) is_survey_partial: bool,
    /// The lease's live checkpoint, once the coordinator has it.
    pub(super) live: Option<Contents>,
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
            mirror: Mirror::new(dir.join("agent.git"), shared.clone(), own.join("objects")),
            dir,
            repo,
            shared,
            limits,
            masker,
            _lock: lock,
            changed_at: SystemTime::UNIX_EPOCH,
            is_index_ahead: false,
            index_tree: None,
            watch: None,
            is_survey_partial: false,
            live: None,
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

    /// Goes on with the watch of the last time that it was open, which has heard all since.
    pub fn resume_watch(&mut self, watch: Option<Watch>) {
        self.watch = watch;
    }

    /// `None` unless the index on the disk is the one that the watch knows.
    pub fn take_watch(&mut self) -> Option<Watch> {
        self.watch.take().filter(|_| !self.is_index_ahead)
    }

    /// Starts one, if the files are many.
    pub(super) fn watch_for(&mut self, index: &Index) -> Option<&mut Watch> {
        if self.watch.is_none() && index.len() >= FEWEST_WATCHED_FILES {
            self.watch = Watch::new();
        }
        self.watch.as_mut()
    }

    pub(super) fn note_index_changed(&mut self) {
        self.is_index_ahead = true;
        self.index_tree = None;
    }

    pub fn tree_of(&self, commit: CommitId) -> anyhow::Result<TreeId> {
        Ok(TreeId(self.repo.find_commit(commit.0)?.tree_id()))
    }

    /// The tree as it was at `time`, if nothing has changed since.
    pub fn tree_at(&mut self, time: SystemTime) -> anyhow::Result<Option<TreeId>> {
        let tree = self.scan()?.tree;
        Ok((self.changed_at <= time).then_some(tree))
    }

    /// Does now what a checkpoint would otherwise wait for. The watch learns the files, and libgit2,
    /// which reads every tree after it has written one, gets them into its cache.
    pub fn prepare_for_checkpoints(&mut self) -> anyhow::Result<()> {
        self.find_secrets()?;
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
        // The index lacks a lock file that the command itself wrote.
        let root = self.root()?;
        let made = self.state.set_up_output.made.iter();
        for path in made.filter(|path| is_lock_file(path)) {
            let read = read_start(&root, Path::new(path), self.limits.file_bytes as u64);
            digest.update(read.map(|(content, _)| content).unwrap_or_default());
        }
        Ok((line.to_owned(), hex::encode(digest.finalize())))
    }

    /// Reads the snapshots' objects, the project's and the agent's.
    pub(super) fn objects(&self) -> &Repository {
        self.mirror.repo().unwrap_or(&self.repo)
    }

    pub(super) fn files(&self) -> PathBuf {
        files_dir(&self.dir)
    }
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
