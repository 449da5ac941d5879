//! Making the files match a tree, byte for byte, touching only the paths that differ.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use git2::{FileMode, ObjectType, Oid, Tree};
use relay_packs::Leaf;
use relay_proto::{Refusal, ids::TreeId};
use relay_system::files;

use super::{handle::Workspace, writer::Writer};

impl Workspace {
    /// Goes from `current`, which a scan has just given, to `target`. Returns the paths that it
    /// changed. Ignored and left-out files stay; one that is in a tracked file's way is moved
    /// to `displaced/`.
    pub fn restore(&mut self, current: TreeId, target: TreeId) -> anyhow::Result<Vec<PathBuf>> {
        let changes = self.changes(current, target)?;
        let mut index = self.repo.index()?;
        self.note_index_changed();
        // A path gives way, in the index and on disk, before anything takes its place.
        for (path, old) in changes
            .iter()
            .filter_map(|change| Some((&change.path, change.old?)))
        {
            index.remove_path(path)?;
            self.remove(path, old)
                .with_context(|| format!("remove {}", path.display()))?;
        }
        for entry in self.writer().write_all(&self.files(), &changes)? {
            index.add(&entry)?;
        }

        self.index_tree = Some(target);
        Ok(changes.into_iter().map(|change| change.path).collect())
    }

    /// Copies the files in which `tree` differs from `saved` to a folder under `displaced/`, and
    /// returns that.
    pub fn set_aside(&self, saved: TreeId, tree: TreeId) -> anyhow::Result<PathBuf> {
        let saved = self.repo.find_tree(saved.0).ok();
        let folder = self.writer().new_displaced_folder();
        files::create_private_dir(&folder)?;
        let changes = relay_packs::changes(
            &self.repo,
            saved.as_ref(),
            Some(&self.repo.find_tree(tree.0)?),
        )?;
        self.writer().write_all(&folder, &changes)?;
        Ok(folder)
    }

    fn changes(&self, current: TreeId, target: TreeId) -> anyhow::Result<Vec<relay_packs::Change>> {
        let current = self.repo.find_tree(current.0)?;
        let target = self.repo.find_tree(target.0)?;
        // This folder's own name shows whether the file system folds case.
        if self.dir.join("FILES").exists() {
            self.require_distinct_names(&target, Some(&current), Path::new(""))?;
        }
        Ok(relay_packs::changes(
            &self.repo,
            Some(&current),
            Some(&target),
        )?)
    }

    /// Refuses two names in one folder that differ only by case, before anything is written.
    fn require_distinct_names(
        &self,
        tree: &Tree<'_>,
        before: Option<&Tree<'_>>,
        at: &Path,
    ) -> anyhow::Result<()> {
        let mut seen = HashMap::new();
        for entry in tree {
            let name = String::from_utf8_lossy(entry.name_bytes()).into_owned();
            if let Some(other) = seen.insert(name.to_lowercase(), name.clone()) {
                return Err(Refusal::wrong_state(format!(
                    "{:?} and {:?} are one name on this file system",
                    at.join(other),
                    at.join(name)
                ))
                .hint("Rename one of them on a worker whose file system tells case apart")
                .into());
            }
            let old = before
                .and_then(|before| before.get_name_bytes(entry.name_bytes()))
                .map(|old| old.id());
            if entry.kind() == Some(ObjectType::Tree) && old != Some(entry.id()) {
                let old = old.and_then(|old| self.repo.find_tree(old).ok());
                self.require_distinct_names(
                    &self.repo.find_tree(entry.id())?,
                    old.as_ref(),
                    &at.join(name),
                )?;
            }
        }
        Ok(())
    }

    fn remove(&self, path: &Path, Leaf { mode, id }: Leaf) -> anyhow::Result<()> {
        let root = self.files();
        let parents = || {
            path.ancestors()
                .skip(1)
                .filter(|parent| !parent.as_os_str().is_empty())
                .map(|parent| root.join(parent))
        };
        if parents().any(|parent| parent.is_symlink()) {
            return Ok(());
        }
        let full = root.join(path);
        if mode == FileMode::Commit {
            // Fails, as it should, if anything is inside.
            let _ = fs::remove_dir(&full);
        } else if let Some(found) = files::if_present(fs::symlink_metadata(&full))? {
            // A tracked file that has grown too large was left out, so no tree has what it holds.
            // Nor has it a change that the watch has missed.
            let is_unheard = || {
                self.is_survey_partial
                    && found.is_file()
                    && Oid::hash_file(ObjectType::Blob, &full).ok() != Some(id)
            };
            if found.len() as i64 > self.limits.file_bytes || is_unheard() {
                self.writer().displace(&full)?;
            } else {
                fs::remove_file(&full)?;
            }
        }
        parents().try_for_each(fs::remove_dir).ok();
        Ok(())
    }

    pub(super) fn writer(&self) -> Writer<'_> {
        Writer {
            dir: &self.dir,
            store: self.repo.path(),
        }
    }
}
