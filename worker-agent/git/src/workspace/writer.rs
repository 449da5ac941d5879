//! Writing a tree's files, on several threads if they are many. It replaces nothing and follows no
//! link.

use std::{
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
use git2::{FileMode, IndexEntry, Repository};
use rayon::prelude::*;
use relay_packs::{Change, Leaf};
use relay_system::files;

use super::{
    entries::index_entry,
    state::{DISPLACED, files_dir},
};

const MOST_THREADS: usize = 4;
/// Fewer are written sooner than another thread opens the repository.
const FEWEST_FILES_A_THREAD: usize = 1000;

pub struct Writer<'w> {
    /// The workspace's folder, and its store of objects.
    pub dir: &'w Path,
    pub store: &'w Path,
}

impl Writer<'_> {
    /// Writes the new side of each change under `root`.
    pub fn write_all(&self, root: &Path, changes: &[Change]) -> anyhow::Result<Vec<IndexEntry>> {
        let files: Vec<_> = changes
            .iter()
            .filter_map(|change| Some((&change.path, change.new?)))
            .collect();
        // Every folder is there before any link, so no file is written through one.
        for siblings in files.chunk_by(|one, next| one.0.parent() == next.0.parent()) {
            let path = siblings[0].0;
            let mut folder = root.to_owned();
            for name in path.parent().into_iter().flatten() {
                folder.push(name);
                self.make_folder(&folder)
                    .with_context(|| format!("restore {}", path.display()))?;
            }
        }
        let per_thread = files
            .len()
            .div_ceil(MOST_THREADS)
            .max(FEWEST_FILES_A_THREAD);
        let shares = files.par_chunks(per_thread).map(|share| {
            let repo = Repository::open_bare(self.store)?;
            let write = |&(path, new): &(&PathBuf, Leaf)| {
                let stat = self
                    .write(&repo, &root.join(path), new)
                    .with_context(|| format!("restore {}", path.display()))?;
                Ok(index_entry(
                    path,
                    new.mode,
                    new.id,
                    &Metadata::from_just_metadata(stat),
                ))
            };
            share.iter().map(write).collect::<anyhow::Result<Vec<_>>>()
        });
        Ok(shares
            .collect::<anyhow::Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    }

    /// Returns where it is now.
    pub fn displace(&self, full: &Path) -> anyhow::Result<PathBuf> {
        let to = self
            .new_displaced_folder()
            .join(full.strip_prefix(files_dir(self.dir))?);
        files::create_private_dir(to.parent().context("find the folder")?)?;
        tracing::warn!(
            "moved {} out of the way, to {}",
            full.display(),
            to.display()
        );
        fs::rename(full, &to)?;
        Ok(to)
    }

    pub fn new_displaced_folder(&self) -> PathBuf {
        self.dir
            .join(DISPLACED)
            .join(uuid::Uuid::new_v4().to_string())
    }

    fn write(
        &self,
        repo: &Repository,
        full: &Path,
        Leaf { mode, id }: Leaf,
    ) -> anyhow::Result<fs::Metadata> {
        if mode == FileMode::Commit {
            self.make_folder(full)?;
            return Ok(fs::symlink_metadata(full)?);
        }
        let blob = repo.find_blob(id)?;
        let create = || {
            if mode == FileMode::Link {
                return symlink(OsStr::from_bytes(blob.content()), full)
                    .and_then(|()| fs::symlink_metadata(full));
            }
            let permissions = if mode == FileMode::BlobExecutable {
                0o777
            } else {
                0o666
            };
            let mut file = File::options()
                .write(true)
                .create_new(true)
                .mode(permissions)
                .open(full)?;
            file.write_all(blob.content())
                .and_then(|()| file.metadata())
        };
        match create() {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.clear_way(full).and_then(|()| Ok(create()?))
            }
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
            bail!(
                "this file system takes it for another name in the same folder, so one would \
                 overwrite the other"
            );
        }
        self.displace(full).map(drop)
    }
}
