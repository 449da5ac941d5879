//! Entries of an index.

use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::Path};

use cap_std::fs::{Metadata, MetadataExt};
use git2::{FileMode, IndexEntry, IndexTime, Oid};
use relay_packs::Leaf;

pub fn path_of(entry: &IndexEntry) -> &Path {
    Path::new(OsStr::from_bytes(&entry.path))
}

pub fn index_entry(path: &Path, mode: FileMode, id: Oid, stat: &Metadata) -> IndexEntry {
    IndexEntry {
        ctime: IndexTime::new(stat.ctime() as i32, stat.ctime_nsec() as u32),
        mtime: IndexTime::new(stat.mtime() as i32, stat.mtime_nsec() as u32),
        dev: stat.dev() as u32,
        ino: stat.ino() as u32,
        uid: stat.uid(),
        gid: stat.gid(),
        file_size: stat.len() as u32,
        ..unseen_entry(path, Leaf { mode, id })
    }
}

/// With no size or time, so that Git reads the file to compare it.
pub fn unseen_entry(path: &Path, leaf: Leaf) -> IndexEntry {
    IndexEntry {
        ctime: IndexTime::new(0, 0),
        mtime: IndexTime::new(0, 0),
        dev: 0,
        ino: 0,
        mode: leaf.mode.into(),
        uid: 0,
        gid: 0,
        file_size: 0,
        id: leaf.id,
        flags: 0,
        flags_extended: 0,
        path: path.as_os_str().as_bytes().to_vec(),
    }
}
