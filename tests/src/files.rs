//! Files and temporary folders.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use tempfile::TempDir;

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

/// Makes its folder too.
pub fn write(path: impl AsRef<Path>, content: &str) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// A temporary folder that root's Postgres can pass through. It is not under `/tmp`, where Codex
/// warns about a profile. On macOS its sandbox can write `/var/tmp` too.
pub fn scratch() -> TempDir {
    let parent = if cfg!(target_os = "macos") {
        "/Users/Shared"
    } else {
        "/var/tmp"
    };
    let folder = tempfile::Builder::new()
        .prefix("relay-")
        .tempdir_in(Path::new(parent).canonicalize().unwrap())
        .unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o711)).unwrap();
    folder
}
