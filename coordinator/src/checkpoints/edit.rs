//! A commit that changes one file.

use std::{
    fs,
    io::{Read, Seek},
    os::unix::ffi::OsStrExt,
    path::Path,
};

use anyhow::bail;
use git2::{FileMode, Repository, Signature, Tree, build::TreeUpdateBuilder};
use relay_packs::{Bounds, GitState, NewCheckpoint, PackedCheckpoint};
use relay_rules::{
    identity::GitIdentity,
    next_step::FilesStep,
    refusal::{ErrorReason, Refusal},
};
use relay_types::ids::{CommitId, TreeId};
use uuid::Uuid;

use super::tree::MAX_TEXT_BYTES;

pub struct FileEdit {
    /// The checkpoint that was edited.
    pub base: CommitId,
    pub path: String,
    pub text: String,
}

pub struct PackedCommit {
    pub commit: CommitId,
    pub pack: Vec<u8>,
}

impl FileEdit {
    /// Returns `None` if nothing changes. The cache is only read.
    pub fn commit(
        &self,
        cache: &Repository,
        first: CommitId,
        author: &GitIdentity,
        bounds: Bounds,
    ) -> anyhow::Result<Option<PackedCommit>> {
        if self.text.len() > MAX_TEXT_BYTES {
            bail!(
                Refusal::new(ErrorReason::LimitExceeded, "the file is over 1 MiB")
                    .next(FilesStep::PushFromCheckout)
            );
        }
        let scratch = tempfile::tempdir()?;
        let repo = borrow_objects(cache, &scratch.path().join("store"))?;
        let before = repo.find_commit(self.base.0)?.tree()?;
        let mode = self.mode_in(&before)?;
        let tree = TreeUpdateBuilder::new()
            .upsert(&self.path, repo.blob(self.text.as_bytes())?, mode)
            .create_updated(&repo, &before)
            .map_err(|_| self.unfit())?;
        let state = GitState::of(&repo, self.base, first)?;
        let checkpoint = NewCheckpoint {
            previous: self.base,
            previous_state: &state,
            tree: TreeId(tree),
            state: &state,
            author: Signature::now(&author.name, &author.email)?,
            origin: "from a browser".to_owned(),
            unique: format!("Snapshot: {}\n", Uuid::new_v4()),
        };
        let PackedCheckpoint {
            commit,
            pack: Some(mut file),
        } = checkpoint.write(&repo, bounds)?
        else {
            return Ok(None);
        };
        let mut pack = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut pack)?;
        Ok(Some(PackedCommit { commit, pack }))
    }

    fn mode_in(&self, tree: &Tree<'_>) -> Result<FileMode, Refusal> {
        let mut names = self.path.split('/').enumerate();
        let is_reserved =
            names.any(|(depth, name)| relay_packs::is_reserved(name.as_bytes(), depth));
        match tree
            .get_path(Path::new(&self.path))
            .map(|entry| entry.filemode())
        {
            Ok(mode) if mode == i32::from(FileMode::BlobExecutable) => Ok(FileMode::BlobExecutable),
            Ok(mode) if mode != i32::from(FileMode::Blob) => Err(self.unfit()),
            _ if is_reserved || self.path.contains('\0') => Err(self.unfit()),
            _ => Ok(FileMode::Blob),
        }
    }

    fn unfit(&self) -> Refusal {
        Refusal::invalid(format!("{:?} cannot be saved as a text file", self.path))
            .hint("Choose another path")
    }
}

/// Makes a store at `path` that can read the cache's objects, and keeps its own apart.
fn borrow_objects(cache: &Repository, path: &Path) -> anyhow::Result<Repository> {
    relay_packs::open_store(path)?;
    fs::write(
        path.join("objects/info/alternates"),
        cache.path().join("objects").as_os_str().as_bytes(),
    )?;
    relay_packs::open_store(path)
}
