//! What a checkout and a conversation last had in common, from which a merge counts.

use std::{collections::BTreeMap, path::Path};

use git2::{Commit, Tree};
use relay_packs::{is_checkpoint, merge_base};
use relay_proto::ids::{CommitId, TreeId};
use relay_system::files;

use super::{handle::Checkout, upstream::Branches};

impl Checkout {
    /// The newest of a conversation's commits that this checkout has: one that it sent or merged
    /// in, or that its `HEAD` comes from. `theirs` is in the repository, and `files` are the
    /// checkout's now.
    pub fn in_common(
        &self,
        notes: &Path,
        theirs: CommitId,
        files: TreeId,
    ) -> anyhow::Result<Option<CommitId>> {
        let noted = self.noted(notes)?.filter(|noted| self.has(*noted));
        let by_history = merge_base(&self.repo, self.head, &[theirs])?;
        let Some(noted) = noted else {
            return Ok(by_history);
        };
        let is_outdated = by_history.is_some_and(|commit| self.descends(commit, noted));
        Ok(if is_outdated || self.has_lost(noted, files)? {
            by_history
        } else {
            Some(noted)
        })
    }

    /// Kept in the home, so that adopting alters nothing in the checkout.
    pub fn note_shared(&self, notes: &Path, commit: CommitId) -> anyhow::Result<()> {
        let mut all = shared(notes)?;
        all.insert(self.root.to_string_lossy().into_owned(), commit);
        files::write_toml(notes, &all)
    }

    pub(super) fn noted(&self, notes: &Path) -> anyhow::Result<Option<CommitId>> {
        Ok(shared(notes)?.remove(&*self.root.to_string_lossy()))
    }

    pub(super) fn forget_shared(&self, notes: &Path) -> anyhow::Result<()> {
        let mut all = shared(notes)?;
        all.remove(&*self.root.to_string_lossy());
        files::write_toml(notes, &all)
    }

    /// Whether the files have nothing of that checkpoint's work, or nothing of its commits, as
    /// after a stash or on another branch.
    fn has_lost(&self, checkpoint: CommitId, files: TreeId) -> anyhow::Result<bool> {
        let repo = &self.repo;
        let Some(fork) = merge_base(repo, self.head, &[checkpoint])? else {
            return Ok(false);
        };
        let upstream = Branches::read(&self.git)?.upstream(None, |_| true);
        let upstream = upstream.map_or(fork, |upstream| upstream.commit);
        let without = [
            repo.find_commit(fork.0)?.tree()?,
            repo.find_commit(upstream.0)?.tree()?,
        ];
        let files = repo.find_tree(files.0)?;
        let lacks_all_of = |commit: &Commit<'_>| {
            let changes = relay_packs::changes(repo, Some(&without[0]), Some(&commit.tree()?))?;
            let is_absent = |change: &relay_packs::Change| {
                let version =
                    |tree: &Tree<'_>| tree.get_path(&change.path).ok().map(|entry| entry.id());
                let ours = version(&files);
                ours != change.new.map(|new| new.id)
                    && without.iter().any(|tree| version(tree) == ours)
            };
            anyhow::Ok(!changes.is_empty() && changes.iter().all(is_absent))
        };
        let mut commit = repo.find_commit(checkpoint.0)?;
        if lacks_all_of(&commit)? {
            return Ok(true);
        }
        while is_checkpoint(&commit) && commit.id() != fork.0 {
            commit = commit.parent(0)?;
        }
        lacks_all_of(&commit)
    }
}

fn shared(notes: &Path) -> anyhow::Result<BTreeMap<String, CommitId>> {
    Ok(files::read_toml(notes)?.unwrap_or_default())
}
