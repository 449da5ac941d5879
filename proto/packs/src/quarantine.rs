//! A received pack is checked in a repository of its own before any real one sees it.

use std::{
    collections::HashSet,
    fs::{self, File},
    io,
    path::PathBuf,
};

use git2::{ErrorCode, Oid, Repository};
use relay_proto::ids::{CommitId, TreeId};
use relay_system::files;
use tempfile::TempDir;

use crate::{
    consolidating::{PREFIX, PacksInUse},
    git_state::GitState,
    indexing::{Extent, Indexed, bad, packs_folder},
    old_objects,
    walk::{self, Added, Bounds, Walk},
};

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
    /// A merge would take the bases away, or half of a pack that someone else has admitted too.
    _in_use: PacksInUse,
    pub tree: TreeId,
}

impl Quarantine {
    /// Checks that `pack` holds what its shape says and nothing else, and that the commit's tree is
    /// safe to check out. It may depend on nothing of `repo`'s but the history of the shape's commit.
    pub fn verify(
        repo: &Repository,
        pack: File,
        commit: CommitId,
        shape: Shape,
        bounds: Bounds,
    ) -> anyhow::Result<Self> {
        let (known, extent) = match shape {
            Shape::Checkpoint(previous) => (Some(previous), Extent::Checkpoint),
            Shape::History(known) => (known, Extent::History),
        };
        let in_use = PacksInUse::of(repo)?;
        let indexed = Indexed::new(repo, pack, extent, bounds)?;
        let apart = &indexed.repo;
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
        let both = indexed.over(known.map(|_| repo))?;
        let state = match shape {
            Shape::Checkpoint(_) => GitState::written_in(&tip)?,
            Shape::History(_) => None,
        };

        let (needed, replaced) = match known {
            Some(known) => {
                let follows = tip.parent_ids().eq([known.0]);
                if !follows && matches!(shape, Shape::Checkpoint(_)) && state.is_none() {
                    let fault = format!("holds a commit whose one parent is not {known}");
                    return Err(bad(fault).into());
                }
                let added = walk::needed(apart, &both, commit, known, Some(bounds))?;
                if !follows {
                    let before = both.find_commit(known.0)?.tree()?;
                    Walk::new(&both, &both, Some(bounds), |_| ())?
                        .tree(tip.tree_id(), Some(&before))?;
                }
                ids_of(&added)
            }
            None => {
                let needed = old_objects::reachable(&apart.odb()?, commit)?;
                Walk::new(&both, &both, Some(bounds), |_| ())?.tree(tip.tree_id(), None)?;
                (needed, HashSet::new())
            }
        };
        if let Some(state) = state {
            state.require_within(&both, commit)?;
            // The next agent's index is made of this tree.
            let tracked = state.tracked_tree(&both)?;
            let files = both.find_tree(tip.tree_id())?;
            Walk::new(&both, &both, Some(Bounds::LOOSE), |_| ())?.tree(tracked.0, Some(&files))?;
        }
        // Whatever is replaced and not added is of the known history. Any other base is here by
        // chance, and may not be tomorrow.
        let is_known = |base: &Oid| replaced.contains(base) && !needed.contains(base);
        if !indexed.bases.iter().all(is_known) {
            return Err(bad("is made on an object that its commit does not replace".into()).into());
        }
        // A stray commit would pass for one that is here with all of its files.
        if needed.len() != indexed.objects {
            return Err(bad("holds objects that its commit does not use".to_owned()).into());
        }
        let tree = TreeId(tip.tree_id());
        drop(tip);
        Ok(Self {
            tree,
            destination: packs_folder(repo)?,
            folder: indexed.folder,
            _in_use: in_use,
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
        for file in files {
            File::open(file.path())?.sync_all()?;
            let name = file.file_name().to_string_lossy().replace("pack-", PREFIX);
            fs::rename(file.path(), self.destination.join(name))?;
        }
        Ok(())
    }
}

impl Indexed {
    /// A repository that has these objects, and those of `other`.
    pub(crate) fn over(&self, other: Option<&Repository>) -> anyhow::Result<Repository> {
        let folder = self.folder.path();
        let Some(other) = other else {
            return Ok(Repository::open_bare(folder)?);
        };
        // The walk of a shallow clone's history has to know where that ends.
        files::if_present(fs::copy(
            other.path().join("shallow"),
            folder.join("shallow"),
        ))?;
        let both = Repository::open_bare(folder)?;
        both.odb()?
            .add_disk_alternate(&other.commondir().join("objects").to_string_lossy())?;
        Ok(both)
    }
}

/// Those that are added, and those that they replace.
fn ids_of(added: &[Added]) -> (HashSet<Oid>, HashSet<Oid>) {
    (
        added.iter().map(|added| added.id).collect(),
        added.iter().filter_map(|added| added.replaces).collect(),
    )
}
