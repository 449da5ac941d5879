//! Finding the edits that `git status` does not show.
//!
//! Git does not look at a file that is marked skip-worktree or assume-unchanged, which a sparse
//! checkout and `core.ignoreStat` also do. It takes any other file to be unchanged if its size and
//! times are. Here such files are compared by content, in an index that has no marks and no times.

use std::{
    collections::HashSet,
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::git::Git;

/// A tracked file that differs from the index.
pub struct HiddenEdit {
    pub path: PathBuf,
    pub is_deleted: bool,
}

/// Compares every marked file, and those of `suspects` that are tracked, with the index.
///
/// `git` runs in `root`, the top of the checkout, in which nothing is altered.
pub fn find(
    git: &Git,
    root: &Path,
    suspects: &HashSet<PathBuf>,
) -> anyhow::Result<Vec<HiddenEdit>> {
    let listing = git.feed(&["ls-files", "-z", "-v", "--stage"], b"")?;
    let mut entries = Vec::new();
    for line in listing.split(|byte| *byte == 0) {
        // A tag, a space, and then `MODE OBJECT STAGE\tPATH`.
        let [tag, b' ', entry @ ..] = line else {
            continue;
        };
        let tab = entry.iter().position(|byte| *byte == b'\t');
        let (fields, path) = entry.split_at(tab.context("read what `git ls-files` said")? + 1);
        let path = Path::new(OsStr::from_bytes(path));
        let needs_comparing = match tag {
            // A missing file is how a sparse checkout looks, and is no deletion.
            b'S' | b's' => root.join(path).symlink_metadata().is_ok(),
            b'h' => true,
            _ => suspects.contains(path),
        };
        let is_merged = fields.ends_with(b" 0\t");
        if needs_comparing && is_merged {
            entries.extend([entry, b"\0"].concat());
        }
    }
    if entries.is_empty() {
        return Ok(Vec::new());
    }

    let scratch = tempfile::tempdir()?;
    let git = git.with_index(&scratch.path().join("index"));
    git.feed(&["update-index", "-z", "--index-info"], &entries)?;
    git.run(&["update-index", "-q", "--refresh"])?;
    let compare = [
        "diff-files",
        "-z",
        "--name-status",
        "--ignore-submodules=none",
    ];
    let differences = git.feed(&compare, b"")?;
    let fields: Vec<_> = differences.split(|byte| *byte == 0).collect();
    let edits = fields.chunks_exact(2).map(|row| HiddenEdit {
        path: OsStr::from_bytes(row[1]).into(),
        is_deleted: row[0] == b"D",
    });
    Ok(edits.collect())
}
