//! Which commits may leave this machine.
//!
//! A commit stays behind if it holds a file that a snapshot would leave out, or a secret that the
//! files no longer have. So does each commit after it. Their other changes travel as uncommitted
//! work.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::Context;
use git2::{Commit, FileMode, Repository, Tree, build::TreeUpdateBuilder};
use relay_packs::{Change, Leaf, commits_between, is_reserved};
use relay_proto::{
    ids::{CommitId, TreeId, short},
    text::count,
    v1::LeftOutReason,
};

use crate::masking::{Masker, holds_a_private_key};

/// Larger files are not searched for the shapes of keys.
pub(crate) const MAX_SEARCHED_BYTES: u64 = 1 << 20;

pub struct Screen<'a> {
    pub repo: &'a Repository,
    pub masker: &'a Masker,
    pub file_bytes: i64,
    /// What the file holds now, or nothing if it is gone.
    pub read_file: &'a dyn Fn(&Path) -> Vec<u8>,
}

pub struct Screened {
    /// The newest commit that may leave.
    pub head: CommitId,
    /// The files for whose sake later commits stay behind.
    pub held_back: Vec<(PathBuf, LeftOutReason)>,
    /// What is wrong with the first commit that stays behind.
    pub fault: Option<String>,
    pub remarks: Vec<String>,
}

enum Finding {
    /// A snapshot would leave the file out.
    File(LeftOutReason),
    /// A secret that only the history has.
    RemovedSecret,
    /// A secret that the file still has, and so travels with it in any case.
    PresentSecret,
}

impl Screen<'_> {
    /// `shared` are commits that have left the machine before, with their histories.
    pub fn commits(&self, head: CommitId, shared: &[CommitId]) -> anyhow::Result<Screened> {
        let commits = commits_between(self.repo, shared.iter().map(|known| known.0), head.0)?;
        let mut staying = HashSet::new();
        let mut held_back = Vec::new();
        let mut first_fault = None;
        let mut warning = None;
        for commit in commits {
            let name = short(commit.id());
            let message = String::from_utf8_lossy(commit.message_bytes());
            let mut fault = (!self.masker.secrets_in(&message).is_empty())
                .then(|| "has what looks like a secret in its message".to_owned());
            for (path, finding) in self.findings(&commit.tree()?, &parent_trees(&commit)?)? {
                match finding {
                    Finding::File(reason) => {
                        fault = Some(format!("holds {path:?} ({reason})"));
                        held_back.push((path, reason));
                    }
                    Finding::RemovedSecret => {
                        fault = Some(format!("adds what looks like a secret to {path:?}"))
                    }
                    Finding::PresentSecret => {
                        warning = Some(format!(
                            "commit {name} adds what looks like a secret to {path:?}, which still \
                             has it"
                        ))
                    }
                }
            }
            if fault.is_some() || commit.parent_ids().any(|parent| staying.contains(&parent)) {
                staying.insert(commit.id());
            }
            first_fault = first_fault.or(fault.map(|fault| format!("commit {name} {fault}")));
        }

        let mut newest = self.repo.find_commit(head.0)?;
        while staying.contains(&newest.id()) {
            newest = newest
                .parent(0)
                .context("find a commit that may leave this machine")?;
        }
        let stayed = first_fault.as_ref().map(|fault| {
            format!(
                "{fault}, so {} stayed behind, and the other changes in them are uncommitted here",
                count(staying.len() as i64, "commit")
            )
        });
        held_back.sort();
        held_back.dedup_by(|one, other| one.0 == other.0);
        Ok(Screened {
            head: CommitId(newest.id()),
            held_back,
            fault: first_fault,
            remarks: stayed.into_iter().chain(warning).collect(),
        })
    }

    /// The index's tree without what must not travel, or `None` if nothing else is staged.
    pub fn staged(&self, head: CommitId, index: TreeId) -> anyhow::Result<Option<TreeId>> {
        let committed = self.repo.find_commit(head.0)?.tree()?;
        let findings = self.findings(
            &self.repo.find_tree(index.0)?,
            std::slice::from_ref(&committed),
        )?;
        let unfit = findings
            .iter()
            .filter(|(_, finding)| !matches!(finding, Finding::PresentSecret));
        let paths: Vec<_> = unfit.map(|(path, _)| path.as_path()).collect();
        let staged = revert(self.repo, index, head, &paths)?;
        let changes = relay_packs::changes(
            self.repo,
            Some(&committed),
            Some(&self.repo.find_tree(staged.0)?),
        )?;
        Ok((!changes.is_empty()).then_some(staged))
    }

    /// Of the files that the tree has and none of its parents'.
    fn findings(
        &self,
        tree: &Tree<'_>,
        parents: &[Tree<'_>],
    ) -> anyhow::Result<Vec<(PathBuf, Finding)>> {
        let mut findings = Vec::new();
        for Change { path, old, new } in
            relay_packs::changes(self.repo, parents.first(), Some(tree))?
        {
            let Some(new) = new else { continue };
            let is_merged_in = parents.iter().skip(1).any(|parent| {
                parent
                    .get_path(&path)
                    .is_ok_and(|entry| entry.id() == new.id)
            });
            if !is_merged_in && let Some(finding) = self.examine(&path, old, new)? {
                findings.push((path, finding));
            }
        }
        Ok(findings)
    }

    fn examine(
        &self,
        path: &Path,
        old: Option<Leaf>,
        new: Leaf,
    ) -> anyhow::Result<Option<Finding>> {
        if path
            .iter()
            .enumerate()
            .any(|(depth, name)| is_reserved(name.as_encoded_bytes(), depth))
        {
            return Ok(Some(Finding::File(LeftOutReason::ReservedName)));
        }
        if new.mode == FileMode::Commit {
            return Ok(None);
        }
        if self.repo.odb()?.read_header(new.id)?.0 as i64 > self.file_bytes {
            return Ok(Some(Finding::File(LeftOutReason::TooLarge)));
        }
        let blob = self.repo.find_blob(new.id)?;
        if old.is_none()
            && (relay_packs::is_secret_name(path) || holds_a_private_key(blob.content()))
        {
            self.masker.learn_file(blob.content());
            return Ok(Some(Finding::File(LeftOutReason::Secret)));
        }
        if blob.is_binary() || blob.size() as u64 > MAX_SEARCHED_BYTES {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(blob.content());
        let mut secrets = self.masker.secrets_in(&text);
        if !secrets.is_empty()
            && let Some(old) = old.and_then(|old| self.repo.find_blob(old.id).ok())
        {
            let before = String::from_utf8_lossy(old.content());
            secrets.retain(|secret| !before.contains(secret));
        }
        if secrets.is_empty() {
            return Ok(None);
        }
        let now = (self.read_file)(path);
        let now = String::from_utf8_lossy(&now);
        Ok(Some(if secrets.iter().all(|secret| now.contains(secret)) {
            Finding::PresentSecret
        } else {
            Finding::RemovedSecret
        }))
    }
}

/// The tree with the commit's version of whatever is at or under those paths.
pub(crate) fn revert(
    repo: &Repository,
    tree: TreeId,
    commit: CommitId,
    paths: &[&Path],
) -> anyhow::Result<TreeId> {
    let current = repo.find_tree(tree.0)?;
    let paths: HashSet<_> = paths.iter().collect();
    let mut changes = relay_packs::changes(
        repo,
        Some(&current),
        Some(&repo.find_commit(commit.0)?.tree()?),
    )?;
    changes.retain(|change| change.path.ancestors().any(|path| paths.contains(&path)));
    if changes.is_empty() {
        return Ok(tree);
    }
    // A path gives way before anything takes its place.
    let mut removals = TreeUpdateBuilder::new();
    let mut additions = TreeUpdateBuilder::new();
    for Change { path, new, .. } in &changes {
        match new {
            Some(new) => additions.upsert(path, new.id, new.mode),
            None => removals.remove(path),
        };
    }
    let smaller = repo.find_tree(removals.create_updated(repo, &current)?)?;
    Ok(TreeId(additions.create_updated(repo, &smaller)?))
}

fn parent_trees<'r>(commit: &Commit<'r>) -> Result<Vec<Tree<'r>>, git2::Error> {
    commit.parents().map(|parent| parent.tree()).collect()
}
