//! Reading a history's objects. Git accepts old commits and trees that libgit2 refuses to parse,
//! such as a commit whose author has no address, so this reads only what a walk needs.

use std::collections::HashSet;

use git2::{ObjectType, Odb, Oid};
use relay_proto::{Refusal, ids::CommitId, v1::ErrorReason};

use crate::format::ID_BYTES;

const KIND_BITS: u32 = 0o170_000;

#[derive(Clone)]
pub(crate) struct CommitHeader {
    tree: Oid,
    pub parents: Vec<Oid>,
    /// When it was committed, or 0 if that cannot be read.
    pub time: i64,
}

pub(crate) fn read_commit(objects: &Odb<'_>, id: Oid) -> Result<CommitHeader, git2::Error> {
    let object = objects.read(id)?;
    let header = (object.kind() == ObjectType::Commit).then(|| commit_header(object.data()));
    header
        .flatten()
        .ok_or_else(|| git2::Error::from_str(&format!("{id} is not a commit")))
}

/// Every object of the commit and its history. All of them must be in `objects`.
pub(crate) fn reachable(objects: &Odb<'_>, tip: CommitId) -> Result<HashSet<Oid>, Refusal> {
    let mut seen = HashSet::from([tip.0]);
    let mut pending = vec![(tip.0, ObjectType::Commit)];
    while let Some((id, kind)) = pending.pop() {
        let links = links(objects, id, kind)?;
        pending.extend(links.into_iter().filter(|(id, _)| seen.insert(*id)));
    }
    Ok(seen)
}

/// Where a history begins, by first parents.
pub(crate) fn root(objects: &Odb<'_>, mut commit: CommitId) -> Result<CommitId, Refusal> {
    // A commit's first link is its tree.
    while let Some((parent, _)) = links(objects, commit.0, ObjectType::Commit)?.get(1) {
        commit = CommitId(*parent);
    }
    Ok(commit)
}

fn links(objects: &Odb<'_>, id: Oid, kind: ObjectType) -> Result<Vec<(Oid, ObjectType)>, Refusal> {
    let found = objects.read_header(id).ok().filter(|found| found.1 == kind);
    let links = found.and_then(|_| match kind {
        ObjectType::Commit => {
            let header = read_commit(objects, id).ok()?;
            let parents = header
                .parents
                .into_iter()
                .map(|id| (id, ObjectType::Commit));
            Some(
                [(header.tree, ObjectType::Tree)]
                    .into_iter()
                    .chain(parents)
                    .collect(),
            )
        }
        ObjectType::Tree => tree_links(objects.read(id).ok()?.data()),
        _ => Some(Vec::new()),
    });
    links.ok_or_else(|| {
        Refusal::new(
            ErrorReason::BadPack,
            format!("the pack has an incomplete history: the {kind} {id} is missing or corrupt"),
        )
    })
}

fn commit_header(commit: &[u8]) -> Option<CommitHeader> {
    let parse = |hex: &[u8]| Some(str::from_utf8(hex).ok()?.parse::<CommitId>().ok()?.0);
    let mut lines = commit.split(|byte| *byte == b'\n');
    let tree = parse(lines.next()?.strip_prefix(b"tree ")?)?;
    let parents = lines
        .clone()
        .map_while(|line| line.strip_prefix(b"parent "));
    let time = lines
        .find(|line| line.starts_with(b"committer "))
        .and_then(|line| line.rsplit(|byte| *byte == b' ').nth(1))
        .and_then(|seconds| str::from_utf8(seconds).ok()?.parse().ok());
    Some(CommitHeader {
        tree,
        parents: parents.map(parse).collect::<Option<_>>()?,
        time: time.unwrap_or(0),
    })
}

fn tree_links(mut tree: &[u8]) -> Option<Vec<(Oid, ObjectType)>> {
    let mut links = Vec::new();
    while !tree.is_empty() {
        let mode_end = tree.iter().position(|byte| *byte == b' ')?;
        let mode = u32::from_str_radix(str::from_utf8(&tree[..mode_end]).ok()?, 8).ok()?;
        let name_end = tree.iter().position(|byte| *byte == 0)?;
        let (id, rest) = tree[name_end + 1..].split_at_checked(ID_BYTES)?;
        let id = Oid::from_bytes(id).ok()?;
        match mode & KIND_BITS {
            0o040_000 => links.push((id, ObjectType::Tree)),
            0o100_000 | 0o120_000 => links.push((id, ObjectType::Blob)),
            // A submodule is only a pointer.
            _ => {}
        }
        tree = rest;
    }
    Some(links)
}
