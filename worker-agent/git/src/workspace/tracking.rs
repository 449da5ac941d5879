//! Keeping a snapshot to the files that `git add -A` would take in the agent's Git.
//!
//! The worker's index has every file that a scan ever took. The agent's says which of those are
//! tracked: one that is not can become ignored, and an ignored one can be added by force.

use std::{collections::BTreeSet, path::PathBuf};

use git2::{Delta, FileMode};
use relay_packs::{Change, GitState};
use relay_proto::ids::TreeId;

use super::{
    entries::unseen_entry,
    handle::Workspace,
    ignore::{EntryKind, IgnoreRules},
    names::NameRules,
    set_up_output::key,
};

impl Workspace {
    /// The files that the agent has begun to track, and that the worker's index lacks.
    pub(super) fn newly_tracked(
        &mut self,
        now: &GitState,
    ) -> anyhow::Result<Vec<(PathBuf, Delta)>> {
        let Some(lease) = &self.state.git else {
            return Ok(Vec::new());
        };
        let before = lease.restored.tracked_tree(self.objects())?;
        let changes = self.compare(before, now.tracked_tree(self.objects())?)?;
        let mut index = self.repo.index()?;
        let mut found = Vec::new();
        for Change { path, new, .. } in changes {
            let full = self.files().join(&path);
            let is_behind_link = || {
                path.ancestors()
                    .skip(1)
                    .any(|above| self.files().join(above).is_symlink())
            };
            if index.get_path(&path, 0).is_some()
                || full.symlink_metadata().is_err()
                || is_behind_link()
            {
                continue;
            }
            match new {
                Some(leaf) if leaf.mode == FileMode::Commit => {
                    index.add(&unseen_entry(&path, leaf))?;
                    self.note_index_changed();
                }
                Some(_) => found.push((path, Delta::Added)),
                None => {}
            }
        }
        Ok(found)
    }

    /// The files of the tree that Git does not track, and that an ignore file names.
    pub(super) fn untracked_and_ignored(
        &self,
        state: &GitState,
        tree: TreeId,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let root = self.root()?;
        let mut rules = IgnoreRules::new(&root, NameRules::from_config(&self.repo.config()?).case);
        let changes = self.compare(state.tracked_tree(self.objects())?, tree)?;
        let untracked = changes.into_iter().filter(|change| change.old.is_none());
        Ok(untracked
            .map(|change| change.path)
            .filter(|path| rules.is_ignored(path, EntryKind::File))
            .collect())
    }

    /// Those of a checkpoint. Someone put them there on purpose, so they stay.
    pub(super) fn ignored_on_arrival(
        &self,
        state: &GitState,
        tree: TreeId,
    ) -> anyhow::Result<BTreeSet<String>> {
        Ok(self
            .untracked_and_ignored(state, tree)?
            .iter()
            .map(|path| key(path))
            .collect())
    }

    fn compare(&self, old: TreeId, new: TreeId) -> Result<Vec<Change>, git2::Error> {
        let repo = self.objects();
        relay_packs::changes(
            repo,
            Some(&repo.find_tree(old.0)?),
            Some(&repo.find_tree(new.0)?),
        )
    }
}
