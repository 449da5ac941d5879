//! Sorting the paths that the index lacks into new files and ignored ones, as `git status` does.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use cap_std::fs::Dir;
use git2::Delta;

use super::{
    ignore::{EntryKind, IgnoreRules},
    names::NameRules,
};

/// Every new file at or under `paths`, and whatever is ignored or unreadable there.
///
/// A folder is listed whole, with a final slash, if it is ignored, unreadable or a repository.
/// `is_excluded` names more paths that count as ignored.
pub fn classify(
    root: &Dir,
    names: NameRules,
    paths: Vec<PathBuf>,
    is_excluded: impl Fn(&Path) -> bool,
) -> Vec<(PathBuf, Delta)> {
    let mut rules = IgnoreRules::new(root, names.case);
    let mut found = Vec::new();
    let mut pending = Vec::new();
    for path in paths {
        match root.symlink_metadata(&path) {
            Ok(stat) => pending.extend(kind_of(stat.file_type()).map(|kind| (path, kind))),
            Err(error) if has_vanished(&error) => {}
            Err(_) => found.push((path, Delta::Unreadable)),
        }
    }
    while let Some((path, kind)) = pending.pop() {
        match (kind, is_excluded(&path) || rules.is_ignored(&path, kind)) {
            (EntryKind::File, true) => found.push((path, Delta::Ignored)),
            (EntryKind::File, false) => found.push((path, Delta::Untracked)),
            (EntryKind::Folder, true) if is_empty(root, &path) => {}
            (EntryKind::Folder, true) => found.push((path.join(""), Delta::Ignored)),
            (EntryKind::Folder, false) if root.exists(path.join(".git")) => {
                found.push((path.join(""), Delta::Untracked));
            }
            (EntryKind::Folder, false) => match list(root, names, &path) {
                Ok(entries) => pending.extend(entries),
                Err(error) if has_vanished(&error) => {}
                Err(_) => found.push((path.join(""), Delta::Unreadable)),
            },
        }
    }
    found
}

pub fn list(root: &Dir, names: NameRules, folder: &Path) -> io::Result<Vec<(PathBuf, EntryKind)>> {
    let mut entries = Vec::new();
    for entry in root.read_dir(folder)? {
        let entry = entry?;
        let mut file_type = entry.file_type()?;
        // Some file systems do not give the type with the name.
        if file_type == cap_std::fs::FileType::unknown() {
            file_type = entry.metadata()?.file_type();
        }
        let path = folder.join(names.normalize(entry.file_name()));
        entries.extend(kind_of(file_type).map(|kind| (path, kind)));
    }
    Ok(entries)
}

/// Git passes over pipes, sockets and devices.
fn kind_of(file_type: cap_std::fs::FileType) -> Option<EntryKind> {
    if file_type.is_dir() {
        Some(EntryKind::Folder)
    } else {
        (file_type.is_file() || file_type.is_symlink()).then_some(EntryKind::File)
    }
}

fn is_empty(root: &Dir, folder: &Path) -> bool {
    root.read_dir(folder)
        .is_ok_and(|mut entries| entries.next().is_none())
}

/// A running agent can delete or replace a path between two steps.
fn has_vanished(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
