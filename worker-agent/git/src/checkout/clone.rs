//! A person's repository, with or without a work tree.
//!
//! Its refs, settings and index are read and changed only through their `git`, since libgit2 cannot
//! open every format. libgit2 is shown only its objects.

use std::{fs, os::unix::fs::symlink, path::Path};

use git2::Repository;
use relay_proto::{Refusal, ids::CommitId};
use relay_system::files;
use tempfile::TempDir;

use super::git::Git;

pub struct LocalClone {
    pub git: Git,
    /// An empty repository whose objects are the clone's.
    pub repo: Repository,
    _view: TempDir,
}

impl LocalClone {
    /// `flag` is the one that names another folder.
    pub fn open(folder: &Path, flag: &str) -> anyhow::Result<Self> {
        let git = Git::at(folder);
        let format = git
            .ask(&["rev-parse", "--show-object-format"])?
            .map_err(|said| {
                Refusal::invalid(format!(
                    "cannot open {} as a Git repository ({said})",
                    folder.display()
                ))
                .hint(format!(
                    "Run this in a clone of the project, or name one with {flag}"
                ))
            })?;
        if format != "sha1" {
            return Err(Refusal::invalid(format!(
                "{} uses SHA-256 object ids, which Relay cannot store",
                folder.display()
            ))
            .hint("Use a SHA-1 copy of it")
            .into());
        }
        let view = tempfile::tempdir()?;
        let store = view.path().join("store");
        relay_packs::open_store(&store)?;
        fs::remove_dir_all(store.join("objects"))?;
        symlink(git.path("objects")?.canonicalize()?, store.join("objects"))?;
        files::if_present(fs::copy(git.path("shallow")?, store.join("shallow")))?;
        Ok(Self {
            repo: relay_packs::open_store(&store)?,
            git,
            _view: view,
        })
    }

    /// Has a partial clone fetch the files in which two commits differ, which libgit2 cannot do.
    pub fn require_files(&self, from: CommitId, to: CommitId) -> anyhow::Result<()> {
        self.git.run(&[
            "diff-tree",
            "-r",
            "--shortstat",
            &from.to_string(),
            &to.to_string(),
        ])?;
        Ok(())
    }
}
