//! Building packs. In a thin one, an object is a delta on the version that it replaces, which the
//! receiver has.

use std::{
    collections::{HashMap, HashSet},
    fs::File,
    io::{BufWriter, Write},
};

use flate2::Compression;
use git2::{Odb, Oid, Repository};
use relay_proto::ids::CommitId;

use crate::{
    delta,
    format::{self, Form, HEADER_BYTES, ID_BYTES, Version},
    old_objects,
    walk::{self, Added, Bounds},
};

/// A delta needs both versions in memory.
const MAX_DELTA_BYTES: usize = 64 << 20;

/// Writes the pack of a commit on its one parent to a temporary file in the repository's folder.
pub fn build(repo: &Repository, commit: CommitId, bounds: Bounds) -> anyhow::Result<File> {
    let parent = CommitId(repo.find_commit(commit.0)?.parent_id(0)?);
    write_thin(
        repo,
        &walk::needed(repo, repo, commit, parent, Some(bounds))?,
    )
}

/// The same for a commit with as much of its history as `known` lacks.
pub fn build_history(
    repo: &Repository,
    commit: CommitId,
    known: Option<CommitId>,
) -> anyhow::Result<File> {
    match known {
        Some(known) => write_thin(repo, &walk::needed(repo, repo, commit, known, None)?),
        None => write_whole(repo, old_objects::reachable(&repo.odb()?, commit)?),
    }
}

/// The same objects, for a receiver that cannot read a thin pack.
pub fn build_whole(repo: &Repository, commit: CommitId, known: CommitId) -> anyhow::Result<File> {
    let needed = walk::needed(repo, repo, commit, known, None)?;
    write_whole(repo, needed.into_iter().map(|added| added.id))
}

pub(crate) fn write_thin(repo: &Repository, objects: &[Added]) -> anyhow::Result<File> {
    let store = repo.odb()?;
    let members: HashSet<_> = objects.iter().map(|added| added.id).collect();
    let file = tempfile::tempfile_in(repo.path())?;
    let mut out = BufWriter::new(&file);
    out.write_all(&[0; HEADER_BYTES as usize])?;
    let mut at = HEADER_BYTES;
    // Where each entry begins, and how many deltas lead to it.
    let mut written = HashMap::<Oid, (u64, usize)>::new();
    let mut version = Version::Whole;
    for &Added { id, replaces } in objects {
        if written.contains_key(&id) {
            continue;
        }
        let object = store.read(id)?;
        let longest = format::longest_chain(object.len() as u64);
        let as_delta = replaces.and_then(|base| {
            let (form, depth) = match written.get(&base) {
                Some(&(start, depth)) if depth < longest => (Form::Back(at - start), depth + 1),
                // Named by its id, it would pass for one that is outside.
                _ if members.contains(&base) => return None,
                _ => (Form::On(base), 1),
            };
            Some((form, depth, worthwhile_delta(&store, base, object.data())?))
        });
        let (form, depth, content) = match &as_delta {
            Some((form, depth, delta)) => (*form, *depth, delta.as_slice()),
            None => (Form::whole(object.kind()), 0, object.data()),
        };
        if let Form::On(_) = form {
            version = Version::Thin;
        }
        let entry = format::entry(form, content, Compression::default())?;
        out.write_all(&entry)?;
        written.insert(id, (at, depth));
        at += entry.len() as u64;
    }
    out.flush()?;
    drop(out);
    format::seal(&file, version, written.len())?;
    Ok(file)
}

/// `None` if it would save little, or if the base is not here, as in a partial clone.
fn worthwhile_delta(store: &Odb<'_>, base: Oid, target: &[u8]) -> Option<Vec<u8>> {
    let (size, _) = store.read_header(base).ok()?;
    if size.max(target.len()) > MAX_DELTA_BYTES {
        return None;
    }
    let delta = delta::between(store.read(base).ok()?.data(), target);
    (delta.len() + ID_BYTES < target.len() / 4 * 3).then_some(delta)
}

fn write_whole(repo: &Repository, objects: impl IntoIterator<Item = Oid>) -> anyhow::Result<File> {
    let mut builder = repo.packbuilder()?;
    for id in objects {
        builder.insert_object(id, None)?;
    }
    let mut file = tempfile::tempfile_in(repo.path())?;
    let mut written = Ok(());
    let built = builder.foreach(|bytes| {
        written = file.write_all(bytes);
        written.is_ok()
    });
    written?;
    built?;
    Ok(file)
}
