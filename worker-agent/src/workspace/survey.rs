//! Narrowing a scan to the paths that may have changed. libgit2 takes several times as long over each file as it takes
//! to ask the file system about it, so this asks, on several threads, and libgit2 judges only what is left in doubt.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsStr,
    fs::{self, Metadata},
    os::unix::{ffi::OsStrExt, fs::MetadataExt},
    path::Path,
};

use git2::{FileMode, IndexEntry};
use relay_packs::RELAY_DIR;

use super::threads::in_shares;

/// libgit2 compares a path with each of them in turn.
const MOST_PATHS: usize = 1000;
const MOST_THREADS: usize = 8;

/// What the index has in one folder.
#[derive(Default)]
struct Listing<'i> {
    files: Vec<&'i [IndexEntry]>,
    folders: HashSet<&'i [u8]>,
}

/// The paths to which a diff of the index and the files can be limited, or `None` if it should not be.
pub fn narrow(files: &Path, index_file: &Path, entries: &[IndexEntry]) -> Option<Vec<Vec<u8>>> {
    let written = fs::metadata(index_file).ok()?;
    let folders: Vec<_> = listings(entries).into_iter().collect();
    let survey = |share: &[(&[u8], Listing<'_>)]| -> Option<Vec<_>> {
        let found = share
            .iter()
            .map(|(folder, listing)| in_doubt(files, folder, listing, &written))
            .collect::<Option<Vec<_>>>()?;
        Some(found.concat())
    };
    let shares = in_shares(&folders, entries.len(), MOST_THREADS, survey);
    let mut paths = shares.into_iter().collect::<Option<Vec<_>>>()?.concat();
    // libgit2 reads each as a pattern as well, when it matches a folder.
    let is_pattern = |path: &Vec<u8>| {
        path.iter()
            .any(|byte| b"*?[\\!#".contains(byte) || byte.is_ascii_control())
            || path.trim_ascii() != path
    };
    if paths.len() > MOST_PATHS || paths.iter().any(is_pattern) {
        return None;
    }
    // With no tracked file in view, libgit2 would pass over a folder that is ignored, or that has gained a `.git`.
    let anchors: Vec<_> = paths
        .iter()
        .filter_map(|path| {
            let prefix = [split(path).0, b"/"].concat();
            entries
                .get(entries.partition_point(|entry| entry.path < prefix))
                .filter(|entry| entry.path.starts_with(&prefix))
        })
        .map(|entry| entry.path.clone())
        .collect();
    if anchors.iter().any(is_pattern) {
        return None;
    }
    paths.extend(anchors);
    Some(paths)
}

fn listings(entries: &[IndexEntry]) -> HashMap<&[u8], Listing<'_>> {
    let mut folders = HashMap::<&[u8], Listing<'_>>::from([(&b""[..], Listing::default())]);
    for siblings in entries.chunk_by(|one, next| split(&one.path).0 == split(&next.path).0) {
        let mut folder = split(&siblings[0].path).0;
        folders.entry(folder).or_default().files.push(siblings);
        while !folder.is_empty() {
            let (parent, name) = split(folder);
            folders.entry(parent).or_default().folders.insert(name);
            folder = parent;
        }
    }
    folders
}

/// Whatever in the folder is not in the index, is missing, or is not as the index saw it. `None` if it cannot be listed.
fn in_doubt(
    files: &Path,
    folder: &[u8],
    listing: &Listing<'_>,
    index_written: &Metadata,
) -> Option<Vec<Vec<u8>>> {
    let path = |name: &[u8]| {
        if folder.is_empty() {
            name.to_vec()
        } else {
            [folder, b"/", name].concat()
        }
    };
    let entries = listing
        .files
        .iter()
        .copied()
        .flatten()
        .map(|entry| (split(&entry.path).1, Some(entry)));
    let mut unseen = HashMap::with_capacity(
        listing.files.iter().map(|run| run.len()).sum::<usize>() + listing.folders.len(),
    );
    unseen.extend(entries.chain(listing.folders.iter().map(|name| (*name, None))));
    let mut doubts = Vec::new();
    for found in fs::read_dir(files.join(OsStr::from_bytes(folder))).ok()? {
        let found = found.ok()?;
        let name = found.file_name();
        let is_same = match unseen.remove(name.as_bytes()) {
            Some(Some(entry)) => found
                .metadata()
                .is_ok_and(|stat| is_as_seen(entry, &stat, index_written)),
            Some(None) => found.file_type().is_ok_and(|kind| kind.is_dir()),
            None => folder.is_empty() && [".git", RELAY_DIR].iter().any(|ours| name == *ours),
        };
        doubts.extend((!is_same).then(|| path(name.as_bytes())));
    }
    doubts.extend(unseen.into_keys().map(path));
    Some(doubts)
}

fn is_as_seen(entry: &IndexEntry, stat: &Metadata, index_written: &Metadata) -> bool {
    let [modified, changed] = [entry.mtime, entry.ctime]
        .map(|time| (i64::from(time.seconds()), i64::from(time.nanoseconds())));
    let mode = match stat.file_type() {
        kind if kind.is_symlink() => FileMode::Link,
        kind if !kind.is_file() => return false,
        _ if stat.mode() & 0o100 == 0 => FileMode::Blob,
        _ => FileMode::BlobExecutable,
    };
    (modified, changed) == ((stat.mtime(), stat.mtime_nsec()), (stat.ctime(), stat.ctime_nsec()))
        && (entry.mode, entry.ino, entry.file_size) == (mode.into(), stat.ino() as u32, stat.len() as u32)
        // Within the clock's tick, a file can change again and keep its times. libgit2 marks one that did by a size of 0.
        && modified < (index_written.mtime(), index_written.mtime_nsec())
        && (entry.file_size > 0 || entry.id.as_bytes() == EMPTY_BLOB)
}

const EMPTY_BLOB: &[u8] =
    b"\xe6\x9d\xe2\x9b\xb2\xd1\xd6\x43\x4b\x8b\x29\xae\x77\x5a\xd8\xc2\xe4\x8c\x53\x91";

/// Into its folder and its name.
fn split(path: &[u8]) -> (&[u8], &[u8]) {
    path.iter()
        .rposition(|byte| *byte == b'/')
        .map_or((&[], path), |slash| (&path[..slash], &path[slash + 1..]))
}
