//! Private files that are replaced whole or not at all.

use std::{
    fs::{self, DirBuilder, File, Permissions, TryLockError},
    io::{self, Write},
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::Path,
    time::Duration,
};

use anyhow::Context;
use serde::{Serialize, de::DeserializeOwned};

/// How the name of a file or folder begins while it is being made. `git gc` knows the `tmp_`.
pub const DRAFT: &str = "tmp_relay_";
/// No work on a draft takes this long.
const ABANDONED_AFTER: Duration = Duration::from_hours(24);

/// Creates a folder, and any missing parent, that only this user can enter.
pub fn create_private_dir(path: &Path) -> anyhow::Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
        .with_context(|| format!("create {}", path.display()))
}

/// Durably replaces a file with one that only this user can read.
pub fn write_private(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    create_private_dir(folder)?;
    let write = || -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        File::open(folder)?.sync_all()
    };
    write().with_context(|| format!("write {}", path.display()))
}

pub fn write_toml(path: &Path, value: &impl Serialize) -> anyhow::Result<()> {
    write_private(path, toml::to_string(value)?.as_bytes())
}

/// `None` if there is no such file.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> anyhow::Result<Option<T>> {
    let context = || format!("read {}", path.display());
    let Some(text) = if_present(fs::read_to_string(path)).with_context(context)? else {
        return Ok(None);
    };
    // The library's own message quotes the line, which may hold a password or a key.
    let unquoted = |error: toml::de::Error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = before.filter(|byte| *byte == b'\n').count() + 1;
        anyhow::anyhow!("line {line}: {}", error.message())
    };
    toml::from_str(&text)
        .map(Some)
        .map_err(unquoted)
        .with_context(context)
}

/// Removes a folder, if it is there, also where a tool such as Go has left parts of it read-only.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    match if_present(fs::remove_dir_all(path)) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
        done => return done.map(drop),
    }
    let mut folders = vec![path.to_owned()];
    while let Some(folder) = folders.pop() {
        fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            // This follows no link.
            if entry.file_type()?.is_dir() {
                folders.push(entry.path());
            }
        }
    }
    fs::remove_dir_all(path)
}

/// Removes the drafts that a killed process has left in a folder.
pub fn remove_abandoned_drafts(folder: &Path) -> io::Result<()> {
    for entry in if_present(fs::read_dir(folder))?.into_iter().flatten() {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(DRAFT)
            && let Some(found) = if_present(entry.metadata())?
            && found.modified()?.elapsed().unwrap_or_default() > ABANDONED_AFTER
        {
            if found.is_dir() {
                remove_tree(&entry.path())?;
            } else {
                if_present(fs::remove_file(entry.path()))?;
            }
        }
    }
    Ok(())
}

/// Turns "no such file" into `None`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Takes a lock that lasts until the file is dropped or the process ends. `None` if another process
/// has it.
pub fn try_lock(path: &Path) -> anyhow::Result<Option<File>> {
    let context = || format!("lock {}", path.display());
    let file = File::options()
        .create(true)
        .truncate(false)
        .read(true)
        .write(true)
        .open(path)
        .with_context(context)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).with_context(context),
    }
}

/// A folder that no sandboxed command reaches, with a path short enough for a socket. On macOS,
/// Codex's sandbox can write `/tmp`.
pub fn sockets_dir() -> std::path::PathBuf {
    match std::env::home_dir() {
        Some(home) if cfg!(target_os = "macos") => home.join("Library/Caches"),
        _ => "/tmp".into(),
    }
}
