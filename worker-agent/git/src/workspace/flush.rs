//! Putting a scan's objects, and the index, on the disk. That takes as long as the scan, so a
//! checkpoint does not wait for it.
//!
//! An index that is behind only means that some files are read again. It must never name an object
//! that is swept, or one that a power cut has torn.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    time::SystemTime,
};

use git2::Oid;
use relay_system::files;

use super::handle::Workspace;

impl Workspace {
    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        if self.is_index_ahead {
            for (_, path) in self.unflushed()? {
                path.ancestors()
                    .take(2)
                    .try_for_each(|path| File::open(path)?.sync_all())?;
            }
            self.repo.index()?.write()?;
            self.is_index_ahead = false;
        }
        Ok(())
    }

    /// Git does not write an object again if it finds a file of that name, even an empty one.
    pub(super) fn drop_torn_objects(&self) -> anyhow::Result<()> {
        let objects = self.repo.odb()?;
        for (_, path) in self
            .unflushed()?
            .into_iter()
            .filter(|(id, _)| objects.read(*id).is_err())
        {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// What this workspace's store has that the project's lacks.
    pub(super) fn own_objects(&self) -> io::Result<Vec<(Oid, PathBuf)>> {
        let mut objects = Vec::new();
        for folder in fs::read_dir(self.repo.path().join("objects"))? {
            let folder = folder?;
            let prefix = folder.file_name().to_string_lossy().into_owned();
            for object in (prefix.len() == 2)
                .then(|| fs::read_dir(folder.path()))
                .transpose()?
                .into_iter()
                .flatten()
            {
                let object = object?;
                let id =
                    Oid::from_str(&format!("{prefix}{}", object.file_name().to_string_lossy()));
                objects.extend(id.ok().map(|id| (id, object.path())));
            }
        }
        Ok(objects)
    }

    fn unflushed(&self) -> io::Result<Vec<(Oid, PathBuf)>> {
        let modified = |path: &PathBuf| fs::metadata(path)?.modified();
        let flushed =
            files::if_present(modified(&self.dir.join("index")))?.unwrap_or(SystemTime::UNIX_EPOCH);
        Ok(self
            .own_objects()?
            .into_iter()
            .filter(|(_, path)| modified(path).is_ok_and(|at| at >= flushed))
            .collect())
    }
}
