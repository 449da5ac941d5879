//! Reading an agent's files through a handle that cannot leave the workspace.
//!
//! A running agent can swap a folder for a link to the owner's login between one step and the next.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use cap_std::fs::{Dir, File, Metadata, OpenOptions, OpenOptionsExt};
use relay_system::files;

/// Opens a regular file.
pub fn open(root: &Dir, path: &Path) -> io::Result<(File, Metadata)> {
    let mut options = OpenOptions::new();
    // Opening a named pipe would otherwise wait for a writer.
    options.read(true).custom_flags(nix::libc::O_NONBLOCK);
    let file = root.open_with(path, &options)?;
    let stat = file.metadata()?;
    if !stat.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    Ok((file, stat))
}

/// Up to `limit` bytes of a regular file, and its metadata from before they were read.
pub fn read_start(root: &Dir, path: &Path, limit: u64) -> io::Result<(Vec<u8>, Metadata)> {
    let (file, stat) = open(root, path)?;
    let mut content = Vec::new();
    file.take(limit).read_to_end(&mut content)?;
    Ok((content, stat))
}

/// Removes a file, a link or a whole folder, following no link.
pub fn remove_any(path: &Path) -> io::Result<()> {
    match files::if_present(fs::symlink_metadata(path))? {
        Some(found) if found.is_dir() => files::remove_tree(path),
        Some(_) => fs::remove_file(path),
        None => Ok(()),
    }
}
