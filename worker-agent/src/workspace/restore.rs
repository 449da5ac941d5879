//! Making the files match a tree, byte for byte, touching only the paths that differ.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::Write,
    os::unix::{
        ffi::OsStrExt,
        fs::{MetadataExt, OpenOptionsExt, symlink},
    },
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use git2::{DiffFile, FileMode, IndexEntry, IndexTime};
use relay_proto::{files, ids::TreeId};

use super::Workspace;

impl Workspace {
    /// Goes from `current`, which a scan has just given, to `target`. Returns the paths that it changed.
    /// Ignored and left-out files stay; one that is in a tracked file's way is moved to `displaced/`.
    pub fn restore(&mut self, current: TreeId, target: TreeId) -> anyhow::Result<Vec<PathBuf>> {
        let (current, target) = (self.repo.find_tree(current.0)?, self.repo.find_tree(target.0)?);
        let diff = self.repo.diff_tree_to_tree(Some(&current), Some(&target), None)?;
        let (mut index, mut changed) = (self.repo.index()?, Vec::new());
        // A path gives way, in the index and on disk, before anything takes its place.
        for old in diff.deltas().map(|delta| delta.old_file()).filter(DiffFile::exists) {
            let path = path_of(&old)?;
            index.remove_path(path)?;
            self.remove(path, old.mode()).with_context(|| format!("remove {}", path.display()))?;
            changed.push(path.to_owned());
        }
        for new in diff.deltas().map(|delta| delta.new_file()).filter(DiffFile::exists) {
            let path = path_of(&new)?;
            index.add(&self.write(path, &new).with_context(|| format!("restore {}", path.display()))?)?;
            changed.push(path.to_owned());
        }
        index.write()?;
        changed.sort();
        changed.dedup();
        Ok(changed)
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

    fn write(&self, path: &Path, file: &DiffFile<'_>) -> anyhow::Result<IndexEntry> {
        let mut full = self.files();
        for name in path.parent().into_iter().flatten() {
            full.push(name);
            self.make_folder(&full)?;
        }
        full.push(path.file_name().context("name the file")?);
        if file.mode() == FileMode::Commit {
            self.make_folder(&full)?;
        } else {
            self.clear_way(&full)?;
            let blob = self.repo.find_blob(file.id())?;
            match file.mode() {
                FileMode::Link => symlink(OsStr::from_bytes(blob.content()), &full)?,
                mode => {
                    let permissions = if mode == FileMode::BlobExecutable { 0o777 } else { 0o666 };
                    File::options()
                        .write(true)
                        .create_new(true)
                        .mode(permissions)
                        .open(&full)?
                        .write_all(blob.content())?;
                }
            }
        }
        let stat = fs::symlink_metadata(&full)?;
        Ok(IndexEntry {
            ctime: IndexTime::new(stat.ctime() as i32, stat.ctime_nsec() as u32),
            mtime: IndexTime::new(stat.mtime() as i32, stat.mtime_nsec() as u32),
            dev: stat.dev() as u32,
            ino: stat.ino() as u32,
            mode: file.mode().into(),
            uid: stat.uid(),
            gid: stat.gid(),
            file_size: stat.len() as u32,
            id: file.id(),
            flags: 0,
            flags_extended: 0,
            path: path.as_os_str().as_bytes().to_vec(),
        })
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
        let to =
            self.dir.join("displaced").join(uuid::Uuid::new_v4().to_string()).join(full.strip_prefix(self.files())?);
        files::create_private_dir(to.parent().context("find the folder")?)?;
        tracing::warn!("moved {} out of the way, to {}", full.display(), to.display());
        Ok(fs::rename(full, to)?)
    }
}

fn path_of<'a>(file: &DiffFile<'a>) -> anyhow::Result<&'a Path> {
    file.path().context("read a path of the tree")
}
