//! A commit that changes one file.

use std::{
    fs,
    io::{Read, Seek},
    os::unix::ffi::OsStrExt,
    path::Path,
};

use git2::{FileMode, Repository, Signature, Tree, build::TreeUpdateBuilder};
use relay_packs::{Bounds, GitState, MAX_NAME_BYTES, NewCheckpoint, PackedCheckpoint};
use relay_rules::{
    identity::GitIdentity,
    next_step::FilesStep,
    refusal::{ErrorReason, Refusal},
};
use relay_types::ids::{CommitId, TreeId};
use uuid::Uuid;

use super::{
    merge::{Conflict, Merge, file_exists, merge},
    tree::{FileContent, MAX_TEXT_BYTES, content_at},
};

/// A workspace's own path comes before it, and macOS takes 1,024 bytes in all.
const MAX_PATH_BYTES: usize = 768;

pub struct FileEdit {
    /// The checkpoint that was edited.
    pub base: CommitId,
    pub path: String,
    pub text: String,
    /// The text was not made from any file, so it must replace none.
    pub is_new: bool,
}

/// What to do with an edit whose checkpoint is no longer the newest.
#[derive(Clone, Copy)]
pub enum IfMoved {
    Refuse,
    Merge,
}

/// Where an edit's commit goes, and whose it is.
pub struct EditPlace {
    /// The commit that the conversation began from.
    pub first: CommitId,
    pub head: CommitId,
    pub author: GitIdentity,
    pub bounds: Bounds,
}

pub enum Edited {
    Unchanged,
    Conflict(Conflict),
    Packed(PackedCommit),
}

pub struct PackedCommit {
    pub commit: CommitId,
    pub pack: Vec<u8>,
    pub is_merged: bool,
}

impl FileEdit {
    /// The cache is only read.
    pub fn commit(&self, cache: &Repository, place: &EditPlace) -> anyhow::Result<Edited> {
        self.check()?;
        let newest = content_at(cache, place.head, &self.path)?;
        match &newest {
            FileContent::Absent if relay_packs::is_secret_name(Path::new(&self.path)) => {
                anyhow::bail!(
                    Refusal::invalid(
                        "a file of that name is taken for a secret, and everyone in the project \
                         would get it"
                    )
                    .hint("Keep it on your own machine, or call it something like .env.example")
                    .about("path")
                );
            }
            FileContent::Text(text) if self.is_new && *text != self.text => {
                anyhow::bail!(file_exists())
            }
            _ => {}
        }
        let original = if self.is_new {
            FileContent::Absent
        } else {
            content_at(cache, self.base, &self.path)?
        };
        let text = match merge(&original, &self.text, &newest)? {
            Merge::Clean(text) => text,
            Merge::Conflict(text, kind) => {
                return Ok(Edited::Conflict(Conflict {
                    base: place.head,
                    text,
                    kind,
                }));
            }
        };
        let scratch = tempfile::tempdir()?;
        let repo = borrow_objects(cache, &scratch.path().join("store"))?;
        let before = repo.find_commit(place.head.0)?.tree()?;
        let mode = self.mode_in(&before)?;
        let tree = TreeUpdateBuilder::new()
            .upsert(&self.path, repo.blob(text.as_bytes())?, mode)
            .create_updated(&repo, &before)
            .map_err(|_| self.unfit())?;
        let state = GitState::of(&repo, place.head, place.first)?;
        let checkpoint = NewCheckpoint {
            previous: place.head,
            previous_state: &state,
            tree: TreeId(tree),
            state: &state,
            author: Signature::now(&place.author.name, &place.author.email)?,
            origin: "from a browser".to_owned(),
            live: None,
            unique: format!("Snapshot: {}\n", Uuid::new_v4()),
        };
        let PackedCheckpoint {
            commit,
            pack: Some(mut file),
            ..
        } = checkpoint.write(&repo, place.bounds)?
        else {
            return Ok(Edited::Unchanged);
        };
        let mut pack = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut pack)?;
        Ok(Edited::Packed(PackedCommit {
            commit,
            pack,
            is_merged: text != self.text,
        }))
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.text.len() > MAX_TEXT_BYTES {
            return Err(
                Refusal::new(ErrorReason::LimitExceeded, "the file is over 1 MiB")
                    .next(FilesStep::PushFromCheckout),
            );
        }
        if self.path.len() > MAX_PATH_BYTES
            || self.path.split('/').any(|name| name.len() > MAX_NAME_BYTES)
        {
            let message = format!(
                "a name can have {MAX_NAME_BYTES} bytes, and a whole path {MAX_PATH_BYTES}"
            );
            return Err(Refusal::invalid(message)
                .hint("Choose a shorter one")
                .about("path"));
        }
        Ok(())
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
            _ if is_reserved || self.path.contains(char::is_control) => Err(self.unfit()),
            _ => Ok(FileMode::Blob),
        }
    }

    fn unfit(&self) -> Refusal {
        Refusal::invalid(format!("{:?} cannot be saved as a text file", self.path))
            .hint("Choose another path")
            .about("path")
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
