//! Reading an agent's files through a handle that cannot leave the workspace.
//!
//! A running agent can swap a folder for a link to the owner's login between one step and the next.

use std::{
    io::{self, Read},
    path::Path,
};

use cap_std::fs::{Dir, Metadata, OpenOptions, OpenOptionsExt};

/// Up to `limit` bytes of a regular file, and its metadata from before they were read.
pub fn read_start(root: &Dir, path: &Path, limit: u64) -> io::Result<(Vec<u8>, Metadata)> {
    let mut options = OpenOptions::new();
    // Opening a named pipe would otherwise wait for a writer.
    options.read(true).custom_flags(nix::libc::O_NONBLOCK);
    let file = root.open_with(path, &options)?;
    let stat = file.metadata()?;
    if !stat.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut content = Vec::new();
    file.take(limit).read_to_end(&mut content)?;
    Ok((content, stat))
}
