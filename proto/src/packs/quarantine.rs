//! A received pack is indexed and checked in a repository of its own before any real one sees it.

use std::{
    fs::{self, File},
    io::{self, Seek},
    path::PathBuf,
};

use git2::{Oid, Repository};
use tempfile::TempDir;

use super::{Bounds, init_bare, walk::Walk};
use crate::{
    Refusal,
    ids::{CommitId, TreeId},
    v1::ErrorReason,
};

/// A verified pack. Dropping it leaves no trace.
pub struct Quarantine {
    folder: TempDir,
    destination: PathBuf,
    pub tree: TreeId,
}

impl Quarantine {
    /// Checks that `pack` holds all of `commit` that `parent` lacks, or with no parent its whole history, and that
    /// its tree is safe to check out. Only the parent is read from `repo`.
    pub fn verify(
        repo: &Repository,
        mut pack: File,
        commit: CommitId,
        parent: Option<CommitId>,
        bounds: Bounds,
    ) -> anyhow::Result<Self> {
        let objects = repo.commondir().join("objects");
        let folder = tempfile::Builder::new().prefix("incoming-").tempdir_in(&objects)?;
        let apart = init_bare(folder.path())?;
        let odb = apart.odb()?;
        let mut indexer = odb.packwriter()?;
        pack.rewind()?;
        io::copy(&mut pack, &mut indexer).map_err(|error| bad(format!("cannot be indexed: {error}")))?;
        indexer.commit().map_err(|error| bad(format!("cannot be indexed: {}", error.message())))?;

        let tip = apart.find_commit(commit.0).map_err(|_| bad(format!("lacks the commit {commit}")))?;
        let before = match parent {
            Some(parent) if tip.parent_ids().eq([parent.0]) => Some(repo.find_commit(parent.0)?.tree()?),
            Some(parent) => return Err(bad(format!("holds a commit whose one parent is not {parent}")).into()),
            None => {
                check_history(&apart, commit.0)?;
                None
            }
        };
        Walk::new(&apart, repo, Some(bounds), |_| Ok(()))?.tree(tip.tree_id(), before.as_ref())?;
        Ok(Self { tree: TreeId(tip.tree_id()), destination: objects.join("pack"), folder })
    }

    /// The folder of objects, for reading them without admitting them.
    pub fn objects(&self) -> PathBuf {
        self.folder.path().join("objects")
    }

    /// Moves the pack into the repository that it was verified for.
    pub fn admit(self) -> io::Result<()> {
        let mut files = fs::read_dir(self.objects().join("pack"))?.collect::<io::Result<Vec<_>>>()?;
        // A pack becomes visible with its index, so that moves last.
        files.sort_by_key(|file| file.path().extension().is_some_and(|extension| extension == "idx"));
        fs::create_dir_all(&self.destination)?;
        for file in files {
            File::open(file.path())?.sync_all()?;
            fs::rename(file.path(), self.destination.join(file.file_name()))?;
        }
        Ok(())
    }
}

fn check_history(repo: &Repository, tip: Oid) -> anyhow::Result<()> {
    let incomplete = |error: git2::Error| bad(format!("has an incomplete history: {}", error.message()));
    let mut commits = repo.revwalk()?;
    commits.push(tip)?;
    let mut walk = Walk::new(repo, repo, None, |_| Ok(()))?;
    for id in commits {
        let commit = repo.find_commit(id.map_err(incomplete)?).map_err(incomplete)?;
        let parent = commit
            .parent_ids()
            .next()
            .map(|parent| repo.find_commit(parent)?.tree())
            .transpose()
            .map_err(incomplete)?;
        walk.tree(commit.tree_id(), parent.as_ref())?;
    }
    Ok(())
}

fn bad(fault: String) -> Refusal {
    Refusal::new(ErrorReason::BadPack, format!("the pack {fault}"))
}
