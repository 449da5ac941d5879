//! Merging a checkpoint into a checkout's files, three ways. `HEAD`, the index and the stash are
//! left as they are.

use std::{
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Context;
use git2::{IndexConflict, IndexEntry, MergeFileOptions, MergeOptions, Repository, Tree};
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, TreeId, short},
    v1,
};
use serde::Serialize;

use super::{
    clone::LocalClone, handle::Checkout, replace::elsewhere, snapshot::Purpose, work::Work,
};

/// The bits of an index entry's flags that hold its stage.
const STAGE: u16 = 0x3000;
const OUR_LABEL: &str = "your checkout";

#[derive(Serialize)]
pub struct Applied {
    /// The ref of a commit with the files as they were. `None` if there was nothing to change.
    pub backup: Option<String>,
    pub changed: Vec<String>,
    /// Both sides changed these. A text file has conflict markers; otherwise the checkout's own,
    /// or the one that was not deleted, stays.
    pub conflicts: Vec<String>,
}

impl Checkout {
    /// `base` is what the checkout and the conversation last had in common. Both commits are in the
    /// repository.
    pub fn apply(
        &self,
        conversation: ConversationId,
        base: CommitId,
        theirs: CommitId,
        limits: &v1::Limits,
    ) -> anyhow::Result<Applied> {
        let clone = LocalClone::open(&self.root, "--into")?;
        clone.require_files(base, theirs)?;
        let repo = &clone.repo;

        let base_tree = repo.find_commit(base.0)?.tree()?;
        let their_tree = repo.find_commit(theirs.0)?.tree()?;
        let their_paths = repo
            .diff_tree_to_tree(Some(&base_tree), Some(&their_tree), None)?
            .deltas()
            .filter_map(|delta| Some(delta.new_file().path()?.to_owned()))
            .collect();
        let work = self.read_work(repo, Purpose::Merge(&their_paths), limits)?;
        if let Some(remark) = &work.remark {
            return Err(elsewhere(format!(
                "{remark}, so nothing was merged into it"
            )));
        }
        let ours = repo.find_tree(work.tree.0)?;
        let (merged, conflicts) = merge(repo, &base_tree, &ours, &their_tree)?;
        let (backup, changed) =
            self.replace_files(repo, conversation, &work, TreeId(merged.id()))?;
        // A live checkpoint is no ancestor of the next one, and the next merge will need it.
        self.git.set_ref(
            &format!("refs/relay/applied/{}", short(conversation)),
            theirs,
        )?;
        let text = |path: &Path| path.to_string_lossy().into_owned();
        Ok(Applied {
            backup,
            changed: changed.iter().map(|path| text(path)).collect(),
            conflicts: conflicts.iter().map(|path| text(path)).collect(),
        })
    }

    /// Refuses work in which a file that differs from `base` still has the markers of a merge
    /// above.
    pub fn require_resolved(&self, work: &Work, base: CommitId) -> anyhow::Result<()> {
        let repo = &self.repo;
        let marker = format!("<<<<<<< {OUR_LABEL}");
        let diff = repo.diff_tree_to_tree(
            Some(&repo.find_commit(base.0)?.tree()?),
            Some(&repo.find_tree(work.tree.0)?),
            None,
        )?;
        let is_marked = |blob: git2::Blob<'_>| {
            blob.content()
                .split(|byte| *byte == b'\n')
                .any(|line| line.trim_ascii_end() == marker.as_bytes())
        };
        match diff
            .deltas()
            .map(|delta| delta.new_file())
            .find(|file| repo.find_blob(file.id()).is_ok_and(is_marked))
        {
            Some(file) => Err(Refusal::wrong_state(format!(
                "{:?} still has conflict markers",
                file.path().unwrap_or(Path::new(""))
            ))
            .hint("Resolve them, and run this again")
            .into()),
            None => Ok(()),
        }
    }
}

fn merge<'r>(
    repo: &'r Repository,
    base: &Tree<'_>,
    ours: &Tree<'_>,
    theirs: &Tree<'_>,
) -> anyhow::Result<(Tree<'r>, Vec<PathBuf>)> {
    let mut index = repo.merge_trees(
        base,
        ours,
        theirs,
        Some(MergeOptions::new().find_renames(false)),
    )?;
    let mut conflicts = Vec::new();
    let found = index.conflicts()?.collect::<Result<Vec<_>, _>>()?;
    for conflict in found {
        let entry = resolve(repo, conflict)?;
        let path = PathBuf::from(OsStr::from_bytes(&entry.path));
        if [ours, theirs].iter().any(|side| {
            side.get_path(&path)
                .is_ok_and(|found| found.kind() == Some(git2::ObjectType::Tree))
        }) {
            return Err(elsewhere(format!(
                "{path:?} is a file on one side and a folder on the other, so nothing was changed"
            )));
        }
        index.conflict_remove(&path)?;
        index.add(&IndexEntry {
            flags: entry.flags & !STAGE,
            ..entry
        })?;
        conflicts.push(path);
    }
    Ok((repo.find_tree(index.write_tree_to(repo)?)?, conflicts))
}

fn resolve(
    repo: &Repository,
    IndexConflict {
        ancestor,
        our,
        their,
    }: IndexConflict,
) -> anyhow::Result<IndexEntry> {
    let is_text = |entry: &IndexEntry| {
        entry.mode & 0o170000 == 0o100000
            && repo.find_blob(entry.id).is_ok_and(|blob| !blob.is_binary())
    };
    match (our, their) {
        (Some(our), Some(their))
            if is_text(&our) && is_text(&their) && ancestor.as_ref().is_none_or(is_text) =>
        {
            let nothing = IndexEntry {
                id: repo.blob(b"")?,
                path: our.path.clone(),
                ..our
            };
            let mut labels = MergeFileOptions::new();
            labels.our_label(OUR_LABEL).their_label("the conversation");
            let marked = repo.merge_file_from_index(
                ancestor.as_ref().unwrap_or(&nothing),
                &our,
                &their,
                Some(&mut labels),
            )?;
            Ok(IndexEntry {
                id: repo.blob(marked.content())?,
                ..our
            })
        }
        (our, their) => our.or(their).context("read a conflict"),
    }
}
