//! A quick pass over the tracked folders, to find what is new and what may have changed.
//!
//! libgit2 takes several times as long over each file as it takes to ask the file system about it.
//! So this asks, on several threads, and libgit2 judges only the tracked files left in doubt.

use std::{
    collections::{HashMap, HashSet},
    ffi::OsStr,
    fs::{self, Metadata},
    io::{self, ErrorKind},
    os::unix::{ffi::OsStrExt, fs::MetadataExt},
    path::{Path, PathBuf},
};

use git2::{FileMode, Index, IndexEntry};
use rayon::prelude::*;
use relay_packs::RELAY_DIR;

use super::{entries::path_of, names::NameRules, watch::Watch};

/// libgit2 compares a path with each of them in turn, so more would be slower than no limit.
const MAX_DOUBTFUL_PATHS: usize = 1000;

const EMPTY_BLOB: &[u8] =
    b"\xe6\x9d\xe2\x9b\xb2\xd1\xd6\x43\x4b\x8b\x29\xae\x77\x5a\xd8\xc2\xe4\x8c\x53\x91";

#[derive(Default)]
pub struct Survey {
    /// The tracked paths that may have changed.
    doubtful: Vec<Vec<u8>>,
    pub submodules: Vec<PathBuf>,
    /// The entries of tracked folders that the index lacks.
    pub untracked: Vec<PathBuf>,
    /// The tracked folders that cannot be listed.
    pub unreadable: Vec<PathBuf>,
}

/// What the index has in one folder.
#[derive(Default)]
struct Listing<'i> {
    files: Vec<&'i [IndexEntry]>,
    folders: HashSet<&'i [u8]>,
}

/// What the index has under one name.
enum Tracked<'i> {
    Entry(&'i IndexEntry),
    Folder,
}

/// How one folder differs from its listing.
#[derive(Default)]
struct Findings {
    doubtful: Vec<Vec<u8>>,
    untracked: Vec<PathBuf>,
    /// Tracked folders that are now a file or a link.
    replaced: Vec<PathBuf>,
}

pub struct Surveyor<'a> {
    files: &'a Path,
    names: NameRules,
    /// When the index was written, if it ever was.
    index_time: Option<(i64, i64)>,
}

impl Survey {
    /// The paths to which a diff of the index and the files can be limited, or `None` if it should
    /// not be limited.
    pub fn limit(&self) -> Option<&[Vec<u8>]> {
        let can_limit = self.unreadable.is_empty()
            && self.doubtful.len() <= MAX_DOUBTFUL_PATHS
            && self.doubtful.iter().all(|path| is_literal(path));
        can_limit.then_some(&self.doubtful)
    }

    fn suspects(&self) -> HashSet<PathBuf> {
        let doubtful = self.doubtful.iter().map(|path| as_path(path).to_owned());
        doubtful.chain(self.untracked.iter().cloned()).collect()
    }

    fn add(&mut self, findings: Findings) {
        self.doubtful.extend(findings.doubtful);
        self.untracked.extend(findings.untracked);
    }
}

/// libgit2 reads each path as a pattern as well, when it matches a folder.
fn is_literal(path: &[u8]) -> bool {
    let is_special = |byte: &u8| b"*?[\\!#".contains(byte) || byte.is_ascii_control();
    !path.is_empty() && !path.iter().any(is_special) && path.trim_ascii() == path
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

impl<'i> Listing<'i> {
    fn paths(&self) -> impl Iterator<Item = Vec<u8>> {
        self.files
            .iter()
            .copied()
            .flatten()
            .map(|entry| entry.path.clone())
    }

    fn by_name(&self) -> HashMap<&'i [u8], Tracked<'i>> {
        let file_count: usize = self.files.iter().map(|run| run.len()).sum();
        let mut names = HashMap::with_capacity(file_count + self.folders.len());
        let entries = self.files.iter().copied().flatten();
        names.extend(entries.map(|entry| (split(&entry.path).1, Tracked::Entry(entry))));
        names.extend(self.folders.iter().map(|name| (*name, Tracked::Folder)));
        names
    }
}

impl<'a> Surveyor<'a> {
    /// The index was last written to `index_file`.
    pub fn new(files: &'a Path, index_file: &Path, names: NameRules) -> Self {
        let index_stat = fs::metadata(index_file).ok();
        Self {
            files,
            names,
            index_time: index_stat.map(|stat| (stat.mtime(), stat.mtime_nsec())),
        }
    }

    /// Asks about every tracked file. The watch, if there is one, knows them from then on.
    pub fn everywhere(&self, index: &Index, mut watch: Option<&mut Watch>) -> Survey {
        let entries: Vec<_> = index.iter().collect();
        let folders: Vec<_> = listings(&entries).into_iter().collect();
        let paths = folders.iter().map(|(folder, _)| as_path(folder));
        let known = watch
            .as_mut()
            .and_then(|watch| watch.listen_to(self.files, paths));
        let results: Vec<_> = folders
            .par_iter()
            .map(|(folder, listing)| self.compare(folder, listing))
            .collect();

        // Listing a folder that has become a link shows the files of some other folder.
        let replaced: HashSet<_> = results
            .iter()
            .flat_map(|result| result.iter().flat_map(|findings| findings.replaced.clone()))
            .collect();
        let submodules = entries.iter().filter(|entry| is_submodule(entry));
        let mut survey = Survey {
            submodules: submodules.map(|entry| path_of(entry).to_owned()).collect(),
            ..Survey::default()
        };
        for ((folder, listing), result) in folders.iter().zip(results) {
            let folder = as_path(folder);
            let is_replaced =
                !replaced.is_empty() && folder.ancestors().any(|above| replaced.contains(above));
            // The files of a folder that is gone are named one by one. Given `a` and `a.b`, libgit2
            // passes over `a/b`.
            match result {
                _ if is_replaced => survey.doubtful.extend(listing.paths()),
                Ok(findings) => survey.add(findings),
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    survey.doubtful.extend(listing.paths());
                }
                Err(_) => survey.unreadable.push(folder.join("")),
            }
        }

        if let Some((watch, mut known)) = watch.zip(known)
            && replaced.is_empty()
            && survey.unreadable.is_empty()
        {
            known.suspects = survey.suspects();
            known.submodules.clone_from(&survey.submodules);
            watch.known = Some(known);
        }
        survey
    }

    /// Asks only about what the watch suspects. `None` if that will not do.
    pub fn where_suspected(&self, index: &Index, watch: &mut Watch) -> Option<Survey> {
        let mut known = watch.take_known(self.files)?;
        let mut findings = Findings::default();
        for path in &known.suspects {
            if [".git", RELAY_DIR].iter().any(|own| path == Path::new(own)) {
                continue;
            }
            // The watch no longer fits where a folder has gained its first file or lost its last.
            let is_tracked = |folder: &Path| {
                folder.as_os_str().is_empty() || index.find_prefix(folder.join("")).is_ok()
            };
            if is_tracked(path) || !path.parent().is_some_and(is_tracked) || path.ends_with(".git")
            {
                return None;
            }
            let stat = fs::symlink_metadata(self.files.join(path));
            match (index.get_path(path, 0), stat) {
                (Some(entry), _) if is_submodule(&entry) && !known.submodules.contains(path) => {
                    return None;
                }
                (Some(entry), stat) => self.judge(&entry, stat, &mut findings),
                (None, Err(error)) if error.kind() == ErrorKind::NotFound => {}
                (None, _) => findings.untracked.push(path.clone()),
            }
        }
        let mut survey = Survey {
            submodules: known.submodules.clone(),
            ..Survey::default()
        };
        survey.add(findings);
        known.suspects = survey.suspects();
        watch.known = Some(known);
        Some(survey)
    }

    fn judge(&self, entry: &IndexEntry, stat: io::Result<Metadata>, findings: &mut Findings) {
        if stat
            .as_ref()
            .is_ok_and(|stat| self.is_unchanged(entry, stat))
        {
            return;
        }
        findings.doubtful.push(entry.path.clone());
        if stat.is_ok_and(|stat| stat.is_dir()) && !is_submodule(entry) {
            findings.untracked.push(path_of(entry).to_owned());
        }
    }

    fn compare(&self, folder: &[u8], listing: &Listing<'_>) -> io::Result<Findings> {
        let mut unseen = listing.by_name();
        let mut findings = Findings::default();
        for found in fs::read_dir(self.files.join(as_path(folder)))? {
            let found = found?;
            let name = self.names.normalize(found.file_name());
            let path = || as_path(folder).join(&name);
            let is_folder = || found.file_type().is_ok_and(|kind| kind.is_dir());
            match unseen.remove(name.as_bytes()) {
                Some(Tracked::Entry(entry)) => self.judge(entry, found.metadata(), &mut findings),
                Some(Tracked::Folder) if is_folder() => {}
                Some(Tracked::Folder) => {
                    findings.untracked.push(path());
                    findings.replaced.push(path());
                }
                None if name == ".git" || (folder.is_empty() && name == RELAY_DIR) => {}
                None => findings.untracked.push(path()),
            }
        }
        for missing in unseen.into_values() {
            if let Tracked::Entry(entry) = missing {
                findings.doubtful.push(entry.path.clone());
            }
        }
        Ok(findings)
    }

    /// Whether the file is certainly as the index saw it.
    fn is_unchanged(&self, entry: &IndexEntry, stat: &Metadata) -> bool {
        let [modified, changed] = [entry.mtime, entry.ctime]
            .map(|time| (i64::from(time.seconds()), i64::from(time.nanoseconds())));
        let has_same_stat = modified == (stat.mtime(), stat.mtime_nsec())
            && changed == (stat.ctime(), stat.ctime_nsec())
            && Some(entry.mode) == mode_of(stat).map(u32::from)
            && entry.ino == stat.ino() as u32
            && entry.file_size == stat.len() as u32;
        // Within the clock's tick, a file can change again and keep its times. libgit2 marks one
        // that did so with a size of 0.
        let is_settled = self.index_time.is_some_and(|written| modified < written);
        let is_marked = entry.file_size == 0 && entry.id.as_bytes() != EMPTY_BLOB;
        has_same_stat && is_settled && !is_marked
    }
}

pub fn is_submodule(entry: &IndexEntry) -> bool {
    entry.mode == u32::from(FileMode::Commit)
}

fn mode_of(stat: &Metadata) -> Option<FileMode> {
    match stat.file_type() {
        kind if kind.is_symlink() => Some(FileMode::Link),
        kind if !kind.is_file() => None,
        _ if stat.mode() & 0o100 == 0 => Some(FileMode::Blob),
        _ => Some(FileMode::BlobExecutable),
    }
}

/// Splits a path into its folder and its name.
fn split(path: &[u8]) -> (&[u8], &[u8]) {
    path.iter()
        .rposition(|byte| *byte == b'/')
        .map_or((&[], path), |slash| (&path[..slash], &path[slash + 1..]))
}

fn as_path(bytes: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(bytes))
}
