//! The files in which two trees differ. libgit2's own diff visits every file, and this skips a
//! folder that is the same.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use git2::{FileMode, ObjectType, Oid, Repository, Tree};

/// A file, a link or a submodule's pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaf {
    pub mode: FileMode,
    pub id: Oid,
}

#[derive(Debug)]
pub struct Change {
    pub path: PathBuf,
    pub old: Option<Leaf>,
    pub new: Option<Leaf>,
}

/// In Git's order. A missing tree is an empty one.
pub fn changes(
    repo: &Repository,
    old: Option<&Tree<'_>>,
    new: Option<&Tree<'_>>,
) -> Result<Vec<Change>, git2::Error> {
    let mut found = Vec::new();
    compare(repo, [old, new], Path::new(""), &mut found)?;
    Ok(found)
}

fn compare(
    repo: &Repository,
    trees: [Option<&Tree<'_>>; 2],
    at: &Path,
    found: &mut Vec<Change>,
) -> Result<(), git2::Error> {
    // With a slash after a folder's name, which sorts it as Git does and keeps it apart from a file
    // of that name.
    let mut pairs = BTreeMap::<Vec<u8>, [Option<Leaf>; 2]>::new();
    for (side, tree) in trees.into_iter().enumerate() {
        for entry in tree.into_iter().flatten() {
            let slash: &[u8] = if entry.kind() == Some(ObjectType::Tree) {
                b"/"
            } else {
                b""
            };
            let modes = [FileMode::BlobExecutable, FileMode::Link, FileMode::Commit];
            let mode = modes
                .into_iter()
                .find(|mode| i32::from(*mode) == entry.filemode())
                .unwrap_or(FileMode::Blob);
            pairs
                .entry([entry.name_bytes(), slash].concat())
                .or_default()[side] = Some(Leaf {
                mode,
                id: entry.id(),
            });
        }
    }
    for (name, [old, new]) in pairs.into_iter().filter(|(_, [old, new])| old != new) {
        let Some(folder) = name.strip_suffix(b"/") else {
            found.push(Change {
                path: at.join(OsStr::from_bytes(&name)),
                old,
                new,
            });
            continue;
        };
        let [old, new] =
            [old, new].map(|side| side.map(|side| repo.find_tree(side.id)).transpose());
        compare(
            repo,
            [old?.as_ref(), new?.as_ref()],
            &at.join(OsStr::from_bytes(folder)),
            found,
        )?;
    }
    Ok(())
}
