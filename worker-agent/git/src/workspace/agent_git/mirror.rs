//! Copying the agent's objects and index to where it cannot change them.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use cap_std::fs::Dir;
use git2::{Index, IndexEntryExtendedFlag, Repository};
use relay_proto::ids::TreeId;
use tempfile::NamedTempFile;

use crate::workspace::{confined, entries::path_of};

const MAX_INDEX_BYTES: u64 = 1 << 30;

/// Copies each loose object and pack that `store` lacks, up to `limit` bytes of it. The agent's
/// list of other stores is not among them: it could name another project's.
pub fn copy_objects(git: &Dir, store: &Path, limit: u64) -> anyhow::Result<()> {
    let is_hex = |name: &str, length| {
        name.len() == length && name.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    let objects = git.open_dir("objects")?;
    for folder in names(&objects, ".")
        .iter()
        .filter(|name| is_hex(name, 2) || *name == "pack")
    {
        let mut files = names(&objects, folder);
        files.retain(|name| {
            is_hex(name, 38)
                || (name.starts_with("pack-")
                    && (name.ends_with(".pack") || name.ends_with(".idx")))
        });
        for name in files {
            let path = Path::new(folder).join(name);
            let copy = store.join("objects").join(&path);
            // A running agent's Git can pack an object away between two steps.
            if !copy.exists()
                && let Ok((source, _)) = confined::open(&objects, &path)
            {
                fs::create_dir_all(store.join("objects").join(folder))?;
                let mut draft = NamedTempFile::new_in(store)?;
                io::copy(&mut source.take(limit), &mut draft)?;
                draft.persist(copy)?;
            }
        }
    }
    Ok(())
}

/// Fails if the index has conflicts.
pub fn index_tree(git: &Dir, repo: &Repository) -> anyhow::Result<TreeId> {
    let mut copy = NamedTempFile::new_in(repo.path())?;
    let (source, _) = confined::open(git, Path::new("index"))?;
    io::copy(&mut source.take(MAX_INDEX_BYTES), &mut copy)?;
    let mut index = Index::open(copy.path())?;
    let is_only_announced =
        |flags| IndexEntryExtendedFlag::from_bits_truncate(flags).is_intent_to_add();
    let announced: Vec<_> = index
        .iter()
        .filter(|entry| is_only_announced(entry.flags_extended))
        .collect();
    for entry in &announced {
        index.remove_path(path_of(entry))?;
    }
    Ok(TreeId(index.write_tree_to(repo)?))
}

fn names(objects: &Dir, folder: &str) -> Vec<String> {
    let entries = objects.read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect()
}
