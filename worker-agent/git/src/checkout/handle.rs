//! An open checkout.

use std::{
    fs::{self, File},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Context;
use git2::Repository;
use relay_packs::descends;
use relay_proto::{Refusal, ids::CommitId};
use relay_system::files;
use tempfile::TempDir;

use super::{git::Git, hidden_edits};

pub struct Checkout {
    pub root: PathBuf,
    pub head: CommitId,
    pub git: Git,
    /// The scratch store.
    pub repo: Repository,
    pub(super) scratch: TempDir,
}

/// The commits that the coordinator lacks.
pub struct History {
    /// The one of its commits whose history the pack leaves out.
    pub known: Option<CommitId>,

    pub pack: File,
}

impl Checkout {
    /// The checkout that this folder is in.
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let refuse = |fault: &str, hint: &str| {
            Refusal::invalid(format!("{} {fault}", folder.display())).hint(hint)
        };
        let root = Git::at(folder).ask(&["rev-parse", "--show-toplevel"])?;
        let root = root.map_err(|said| {
            refuse(
                &format!("is not in a Git checkout ({said})"),
                "Run this in a checkout of the project, or name one",
            )
        })?;
        let root = Path::new(&root).canonicalize()?;
        let git = Git::at(&root);
        let head = git
            .ask(&["rev-parse", "--verify", "HEAD^{commit}"])?
            .map_err(|_| refuse("has no commit yet", "Commit something first"))?;
        let head = head.parse().map_err(|_| {
            refuse(
                "uses SHA-256 object ids, which Relay cannot store",
                "Use a SHA-1 copy of it",
            )
        })?;

        let scratch = tempfile::tempdir()?;
        let store = scratch.path().join("store");
        relay_packs::open_store(&store)?;
        fs::write(
            store.join("objects/info/alternates"),
            [git.path("objects")?.as_os_str().as_bytes(), b"\n"].concat(),
        )?;
        files::if_present(fs::copy(git.path("shallow")?, store.join("shallow")))?;
        Ok(Self {
            repo: relay_packs::open_store(&store)?,
            root,
            head,
            git,
            scratch,
        })
    }

    pub fn has(&self, commit: CommitId) -> bool {
        self.repo.find_commit(commit.0).is_ok()
    }

    /// Whether `commit` is `ancestor`, or comes from it.
    pub fn descends(&self, commit: CommitId, ancestor: CommitId) -> bool {
        descends(&self.repo, commit, ancestor)
    }

    /// `stored` are the coordinator's commits, newest first. `None` if `commit` is among them.
    pub fn history(
        &self,
        commit: CommitId,
        stored: &[CommitId],
    ) -> anyhow::Result<Option<History>> {
        if stored.contains(&commit) {
            return Ok(None);
        }
        let here: Vec<_> = stored
            .iter()
            .copied()
            .filter(|stored| self.has(*stored))
            .collect();
        let known = here
            .iter()
            .find(|known| self.descends(commit, **known))
            .or(here.first())
            .copied();
        let incomplete = || {
            Refusal::wrong_state("this clone lacks part of the history that the coordinator needs")
                .hint(
                    "If it is shallow, run `git fetch --unshallow`; if it is partial, use a clone \
                     made without --filter",
                )
        };
        if known.is_none() && self.repo.is_shallow() {
            return Err(incomplete().into());
        }
        Ok(Some(History {
            known,
            pack: relay_packs::build_history(&self.repo, commit, known).with_context(incomplete)?,
        }))
    }
}

/// Whether the checkout that `folder` is in differs from its `HEAD`, hidden edits included.
pub fn has_uncommitted_changes(folder: &Path) -> anyhow::Result<bool> {
    // A bare repository has no files to differ.
    let Ok(root) = Git::at(folder).ask(&["rev-parse", "--show-toplevel"])? else {
        return Ok(false);
    };
    let root = Path::new(&root);
    let git = Git::at(root);
    let Ok(status) = git.ask(&["status", "--porcelain", "--untracked-files=normal"])? else {
        return Ok(false);
    };
    Ok(!status.is_empty() || !hidden_edits::find(&git, root, &Default::default())?.is_empty())
}
