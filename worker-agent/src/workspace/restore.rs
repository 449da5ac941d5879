//! Making the files match a tree, byte for byte, touching only the paths that differ.

use std::{
    collections::HashMap,
    ffi::OsStr,
    fs::{self, File},
    io::{ErrorKind, Write},
    os::unix::{
        ffi::OsStrExt,
        fs::{OpenOptionsExt, symlink},
    },
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use cap_std::fs::Metadata;
use git2::{FileMode, IndexEntry, Tree};
use relay_proto::{
    Refusal, files,
    ids::TreeId,
    packs::{self, Change, Leaf},
};

use super::{Workspace, scan::index_entry};

const DISPLACED: &str = "displaced";

impl Workspace {
    /// Goes from `current`, which a scan has just given, to `target`. Returns the paths that it changed.
    /// Ignored and left-out files stay; one that is in a tracked file's way is moved to `displaced/`.
    pub fn restore(&mut self, current: TreeId, target: TreeId) -> anyhow::Result<Vec<PathBuf>> {
        let (current, target) = (self.repo.find_tree(current.0)?, self.repo.find_tree(target.0)?);
        // This folder's own name shows whether the file system folds case.
        if self.dir.join("FILES").exists() {
            self.require_distinct_names(&target, Some(&current), Path::new(""))?;
        }
        let (changes, mut index) = (packs::changes(&self.repo, Some(&current), Some(&target))?, self.repo.index()?);
        // A path gives way, in the index and on disk, before anything takes its place.
        for (path, old) in changes.iter().filter_map(|change| Some((&change.path, change.old?))) {
            index.remove_path(path)?;
            self.remove(path, old.mode).with_context(|| format!("remove {}", path.display()))?;
        }
        self.write_all(&self.files(), &changes, |entry| index.add(&entry))?;
        index.write()?;
        Ok(changes.into_iter().map(|change| change.path).collect())
    }

    /// Copies the files in which `tree` differs from `saved` to a folder under `displaced/`, and returns that.
    pub fn set_aside(&self, saved: TreeId, tree: TreeId) -> anyhow::Result<PathBuf> {
        let (saved, folder) = (self.repo.find_tree(saved.0).ok(), self.new_displaced_folder());
        files::create_private_dir(&folder)?;
        self.write_all(
            &folder,
            &packs::changes(&self.repo, saved.as_ref(), Some(&self.repo.find_tree(tree.0)?))?,
            |_| Ok(()),
        )?;
        Ok(folder)
    }

    /// Whether a restore has had to move or copy anything out of its way.
    pub fn has_displaced(&self) -> bool {
        self.dir.join(DISPLACED).exists()
    }

    /// Refuses two names in one folder that differ only by case, before anything is written.
    fn require_distinct_names(&self, tree: &Tree<'_>, before: Option<&Tree<'_>>, at: &Path) -> anyhow::Result<()> {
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
            let old = before.and_then(|before| before.get_name_bytes(entry.name_bytes())).map(|old| old.id());
            if entry.kind() == Some(git2::ObjectType::Tree) && old != Some(entry.id()) {
                let old = old.and_then(|old| self.repo.find_tree(old).ok());
                self.require_distinct_names(&self.repo.find_tree(entry.id())?, old.as_ref(), &at.join(name))?;
            }
        }
        Ok(())
    }

    fn remove(&self, path: &Path, mode: FileMode) -> anyhow::Result<()> {
        let root = self.files();
        let parents =
            || path.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty()).map(|parent| root.join(parent));
        if parents().any(|parent| parent.is_symlink()) {
            return Ok(());
        }
        let full = root.join(path);
        if mode == FileMode::Commit {
            // Fails, as it should, if anything is inside.
            let _ = fs::remove_dir(&full);
        } else if let Some(found) = files::if_present(fs::symlink_metadata(&full))? {
            // A tracked file that has grown too large was left out, so no tree has what it holds.
            if found.len() as i64 > self.limits.file_bytes { self.displace(&full)? } else { fs::remove_file(&full)? }
        }
        parents().try_for_each(fs::remove_dir).ok();
        Ok(())
    }

    fn write_all(
        &self,
        root: &Path,
        changes: &[Change],
        mut written: impl FnMut(IndexEntry) -> Result<(), git2::Error>,
    ) -> anyhow::Result<()> {
        let mut made = None;
        for (path, new) in changes.iter().filter_map(|change| Some((&change.path, change.new?))) {
            let mut write = || {
                if std::mem::replace(&mut made, path.parent()) != path.parent() {
                    let mut folder = root.to_owned();
                    for name in path.parent().into_iter().flatten() {
                        folder.push(name);
                        self.make_folder(&folder)?;
                    }
                }
                self.write(&root.join(path), new)
            };
            let stat = write().with_context(|| format!("restore {}", path.display()))?;
            written(index_entry(path, new.mode, new.id, &Metadata::from_just_metadata(stat)))?;
        }
        Ok(())
    }

    fn write(&self, full: &Path, Leaf { mode, id }: Leaf) -> anyhow::Result<fs::Metadata> {
        if mode == FileMode::Commit {
            self.make_folder(full)?;
            return Ok(fs::symlink_metadata(full)?);
        }
        let blob = self.repo.find_blob(id)?;
        // Neither way replaces or follows what is there.
        let create = || {
            if mode == FileMode::Link {
                return symlink(OsStr::from_bytes(blob.content()), full).and_then(|()| fs::symlink_metadata(full));
            }
            let permissions = if mode == FileMode::BlobExecutable { 0o777 } else { 0o666 };
            let mut file = File::options().write(true).create_new(true).mode(permissions).open(full)?;
            file.write_all(blob.content()).and_then(|()| file.metadata())
        };
        match create() {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => self.clear_way(full).and_then(|()| Ok(create()?)),
            created => Ok(created?),
        }
    }

    /// A real folder, never a link to one.
    fn make_folder(&self, full: &Path) -> anyhow::Result<()> {
        if !fs::symlink_metadata(full).is_ok_and(|found| found.is_dir()) {
            self.clear_way(full)?;
            fs::create_dir(full)?;
        }
        Ok(())
    }

    fn clear_way(&self, full: &Path) -> anyhow::Result<()> {
        if files::if_present(fs::symlink_metadata(full))?.is_none() {
            return Ok(());
        }
        let mut beside = fs::read_dir(full.parent().context("find the folder")?)?.flatten();
        if !beside.any(|entry| Some(entry.file_name().as_os_str()) == full.file_name()) {
            bail!("this file system takes it for another name in the same folder, so one would overwrite the other");
        }
        self.displace(full)
    }

    fn displace(&self, full: &Path) -> anyhow::Result<()> {
        let to = self.new_displaced_folder().join(full.strip_prefix(self.files())?);
        files::create_private_dir(to.parent().context("find the folder")?)?;
        tracing::warn!("moved {} out of the way, to {}", full.display(), to.display());
        Ok(fs::rename(full, to)?)
    }

    fn new_displaced_folder(&self) -> PathBuf {
        self.dir.join(DISPLACED).join(uuid::Uuid::new_v4().to_string())
    }
}
