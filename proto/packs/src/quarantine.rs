//! A received pack is indexed and checked in a repository of its own before any real one sees it.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, BufReader, Seek},
    path::PathBuf,
};

use git2::{ErrorCode, Repository};
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId},
    v1::ErrorReason,
};
use relay_system::files;
use tempfile::TempDir;

use super::{
    expansion::{self, Expansion},
    git_state::GitState,
    old_objects,
    store::init_bare,
    walk::{self, Bounds, Walk, too_much},
};

/// Allowed for each entry beside the files' own bytes, for the trees and the commit.
const BYTES_PER_ENTRY: u64 = 100;
/// With the commits under it, a checkpoint's pack may expand to this many times its own limit.
const VERSIONS: u64 = 8;

/// What a pack must hold.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A checkpoint that follows this one.
    Checkpoint(CommitId),
    /// A commit and as much of its history as this one, if any, lacks. A checkpoint is such a
    /// history.
    History(Option<CommitId>),
}

/// A verified pack. Dropping it leaves no trace.
pub struct Quarantine {
    folder: TempDir,
    destination: PathBuf,
    pub tree: TreeId,
}

impl Quarantine {
    /// Checks that `pack` holds what its shape says and nothing else, and that the commit's tree is
    /// safe to check out. Only the history of the shape's commit is read from `repo`.
    pub fn verify(
        repo: &Repository,
        mut pack: File,
        commit: CommitId,
        shape: Shape,
        bounds: Bounds,
    ) -> anyhow::Result<Self> {
        let largest = (bounds.bytes as u64)
            .saturating_add((bounds.entries as u64).saturating_mul(BYTES_PER_ENTRY));
        pack.rewind()?;
        // A history is many versions of the same files, so only each of its objects is bounded.
        let total = match shape {
            Shape::Checkpoint(_) => largest.saturating_mul(VERSIONS),
            Shape::History(_) => u64::MAX,
        };
        let measured = expansion::measure(BufReader::new(&pack), largest, total);
        let Expansion::Within(count) =
            measured.map_err(|error| bad(format!("cannot be indexed: {error}")))?
        else {
            return Err(too_much(bounds.bytes, "bytes", bounds.setting).into());
        };

        let objects = repo.commondir().join("objects");
        let folder = tempfile::Builder::new()
            .prefix("incoming-")
            .tempdir_in(&objects)?;
        let apart = init_bare(folder.path())?;
        let odb = apart.odb()?;
        let mut indexer = odb.packwriter()?;
        pack.rewind()?;
        io::copy(&mut pack, &mut indexer)
            .map_err(|error| bad(format!("cannot be indexed: {error}")))?;
        indexer
            .commit()
            .map_err(|error| bad(format!("cannot be indexed: {}", error.message())))?;

        let tip = apart
            .find_commit(commit.0)
            .map_err(|error| match error.code() {
                ErrorCode::NotFound => bad(format!("lacks the commit {commit}")),
                _ => bad(format!(
                    "ends in a commit that cannot be read: {}",
                    error.message()
                ))
                .hint("Make another commit on top of it"),
            })?;
        let known = match shape {
            Shape::Checkpoint(previous) => Some(previous),
            Shape::History(known) => known,
        };
        // The walk of a shallow clone's history has to know where that ends.
        files::if_present(fs::copy(
            repo.path().join("shallow"),
            folder.path().join("shallow"),
        ))?;
        let both = Repository::open_bare(folder.path())?;
        if known.is_some() {
            both.odb()?.add_disk_alternate(&objects.to_string_lossy())?;
        }
        let state = match shape {
            Shape::Checkpoint(_) => GitState::written_in(&tip)?,
            Shape::History(_) => None,
        };
        let mut needed = HashSet::from([commit.0]);
        match known {
            Some(parent) if tip.parent_ids().eq([parent.0]) => {
                let before = repo.find_commit(parent.0)?.tree()?;
                Walk::new(&apart, repo, Some(bounds), |id| _ = needed.insert(id))?
                    .tree(tip.tree_id(), Some(&before))?;
            }
            Some(parent) if matches!(shape, Shape::Checkpoint(_)) && state.is_none() => {
                return Err(bad(format!("holds a commit whose one parent is not {parent}")).into());
            }
            Some(known) => {
                walk::history(&apart, &both, commit, known, |id| _ = needed.insert(id))?;
                let before = both.find_commit(known.0)?.tree()?;
                Walk::new(&both, &both, Some(bounds), |_| ())?
                    .tree(tip.tree_id(), Some(&before))?;
            }
            None => {
                needed = old_objects::reachable(&odb, commit)?;
                Walk::new(&both, &both, Some(bounds), |_| ())?.tree(tip.tree_id(), None)?;
            }
        }
        if let Some(state) = state {
            state.require_within(&both, commit)?;
            // The next agent's index is made of this tree.
            let tracked = state.tracked_tree(&both)?;
            let files = both.find_tree(tip.tree_id())?;
            Walk::new(&both, &both, Some(Bounds::LOOSE), |_| ())?.tree(tracked.0, Some(&files))?;
        }
        // A stray commit would pass for one that is here with all of its files.
        if needed.len() != count {
            return Err(bad("holds objects that its commit does not use".to_owned()).into());
        }
        Ok(Self {
            tree: TreeId(tip.tree_id()),
            destination: objects.join("pack"),
            folder,
        })
    }

    /// The folder of objects, for reading them without admitting them.
    pub fn objects(&self) -> PathBuf {
        self.folder.path().join("objects")
    }

    /// Where a whole history begins, by first parents.
    pub fn root_of(&self, commit: CommitId) -> anyhow::Result<CommitId> {
        let repo = Repository::open_bare(self.folder.path())?;
        Ok(old_objects::root(&repo.odb()?, commit)?)
    }

    /// Moves the pack into the repository that it was verified for.
    pub fn admit(self) -> io::Result<()> {
        let mut files =
            fs::read_dir(self.objects().join("pack"))?.collect::<io::Result<Vec<_>>>()?;
        // A pack becomes visible with its index, so that moves last.
        files.sort_by_key(|file| {
            file.path()
                .extension()
                .is_some_and(|extension| extension == "idx")
        });
        fs::create_dir_all(&self.destination)?;
        for file in files {
            File::open(file.path())?.sync_all()?;
            fs::rename(file.path(), self.destination.join(file.file_name()))?;
        }
        Ok(())
    }
}

fn bad(fault: String) -> Refusal {
    Refusal::new(ErrorReason::BadPack, format!("the pack {fault}"))
}
