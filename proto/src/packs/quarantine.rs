//! A received pack is indexed and checked in a repository of its own before any real one sees it.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, BufReader, Seek},
    path::PathBuf,
};

use git2::{Oid, Repository, Sort};
use tempfile::TempDir;

use super::{
    Bounds,
    expansion::{self, Expansion},
    init_bare,
    walk::{Walk, too_much},
};
use crate::{
    Refusal,
    ids::{CommitId, TreeId},
    v1::ErrorReason,
};

/// Allowed for each entry beside the files' own bytes, for the trees and the commit.
const BYTES_PER_ENTRY: u64 = 100;

/// A verified pack. Dropping it leaves no trace.
pub struct Quarantine {
    folder: TempDir,
    destination: PathBuf,
    pub tree: TreeId,
}

impl Quarantine {
    /// Checks that `pack` holds all of `commit` that `parent` lacks, or with no parent its whole history, and nothing
    /// else; and that its tree is safe to check out. Only the parent is read from `repo`.
    pub fn verify(
        repo: &Repository,
        mut pack: File,
        commit: CommitId,
        parent: Option<CommitId>,
        bounds: Bounds,
    ) -> anyhow::Result<Self> {
        let largest = (bounds.bytes as u64).saturating_add((bounds.entries as u64).saturating_mul(BYTES_PER_ENTRY));
        // A history is many versions of the same files, so only each of its objects is bounded.
        let total = if parent.is_some() { largest } else { u64::MAX };
        pack.rewind()?;
        let measured = expansion::measure(BufReader::new(&pack), largest, total);
        let Expansion::Within(count) = measured.map_err(|error| bad(format!("cannot be indexed: {error}")))? else {
            return Err(too_much(bounds.bytes, "bytes", bounds.setting).into());
        };

        let objects = repo.commondir().join("objects");
        let folder = tempfile::Builder::new().prefix("incoming-").tempdir_in(&objects)?;
        let apart = init_bare(folder.path())?;
        let odb = apart.odb()?;
        let mut indexer = odb.packwriter()?;
        pack.rewind()?;
        io::copy(&mut pack, &mut indexer).map_err(|error| bad(format!("cannot be indexed: {error}")))?;
        indexer.commit().map_err(|error| bad(format!("cannot be indexed: {}", error.message())))?;

        let tip = apart.find_commit(commit.0).map_err(|_| bad(format!("lacks the commit {commit}")))?;
        let mut needed = HashSet::from([commit.0]);
        let before = match parent {
            Some(parent) if tip.parent_ids().eq([parent.0]) => Some(repo.find_commit(parent.0)?.tree()?),
            Some(parent) => return Err(bad(format!("holds a commit whose one parent is not {parent}")).into()),
            None => {
                check_history(&apart, commit.0, &mut needed)?;
                None
            }
        };
        Walk::new(&apart, repo, Some(bounds), |id| _ = needed.insert(id))?.tree(tip.tree_id(), before.as_ref())?;
        // A stray commit would pass for one that is here with all of its files.
        if needed.len() != count {
            return Err(bad("holds objects that its commit does not use".to_owned()).into());
        }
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

fn check_history(repo: &Repository, tip: Oid, needed: &mut HashSet<Oid>) -> anyhow::Result<()> {
    let incomplete = |error: git2::Error| bad(format!("has an incomplete history: {}", error.message()));
    let mut commits = repo.revwalk()?;
    // Oldest first, so that whatever a commit shares with its parent has been checked.
    commits.set_sorting(Sort::TOPOLOGICAL | Sort::REVERSE)?;
    commits.push(tip)?;
    let commits = commits.collect::<Result<Vec<_>, _>>().map_err(incomplete)?;
    needed.extend(&commits);
    let mut walk = Walk::new(repo, repo, None, |id| _ = needed.insert(id))?;
    for id in commits {
        let commit = repo.find_commit(id).map_err(incomplete)?;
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
