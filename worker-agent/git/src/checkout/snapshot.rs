//! A checkout's staged, unstaged and untracked work as one tree, as `git add -A` would make it, but
//! for what must not travel.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs::{self, File},
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Context;
use git2::Repository;
use relay_packs::{RELAY_DIR, is_reserved};
use relay_proto::{
    ids::CommitId,
    v1::{self, LeftOutReason},
};

use super::{
    git::Git,
    handle::Checkout,
    hidden_edits,
    partial_index::{PartialIndex, edit_tree},
    work::Work,
};
use crate::{
    masking::{Masker, holds_a_private_key},
    screen::revert,
    under_way::under_way,
    workspace::name_left_out,
};

/// What a snapshot is for, which decides what becomes of the edits that are hidden from Git.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// People hide an edit to keep it to themselves, so it is left out, and named.
    Share,
    /// A merge may overwrite these paths, so the snapshot holds every edit.
    Merge(&'a HashSet<PathBuf>),
}

/// One entry of `git status --porcelain=v2`.
struct Entry<'a> {
    path: &'a Path,
    is_new: bool,
    source: Source,
}

enum Source {
    Disk,
    /// A mode and an object, as the index has them. Outside a sparse checkout's cone there is no
    /// file to read.
    Index(String),
    Deleted,
    Conflict,
    Ignored,
    /// With whether there is work inside it.
    Submodule(Option<String>, bool),
}

impl Work {
    pub fn describe(&self, commit: String, pack_id: String) -> v1::Snapshot {
        let (left_out, left_out_count) = name_left_out(self.left_out.clone());
        v1::Snapshot {
            commit,
            pack_id,
            left_out,
            left_out_count,
            remarks: self.remarks(),
            builds_on: String::new(),
        }
    }
}

impl Checkout {
    /// With its objects in the scratch store.
    pub fn work(&self, limits: &v1::Limits) -> anyhow::Result<Work> {
        let mut work = self.read_work(&self.repo, Purpose::Share, limits)?;
        work.left_out
            .retain(|(path, _)| !path.starts_with(RELAY_DIR));
        Ok(work)
    }

    /// The same, with `base`'s version of whatever is left out here, so that leaving a file out
    /// never deletes it.
    pub fn work_over(&self, base: CommitId, limits: &v1::Limits) -> anyhow::Result<Work> {
        let mut work = self.work(limits)?;
        self.keep_left_out(&mut work, base)?;
        Ok(work)
    }

    /// Gives `work` the version that `base` has of whatever is left out here.
    pub fn keep_left_out(&self, work: &mut Work, base: CommitId) -> anyhow::Result<()> {
        let left_out: Vec<_> = work
            .left_out
            .iter()
            .map(|(path, _)| path.as_path())
            .collect();
        work.tree = revert(&self.repo, work.tree, base, &left_out)?;
        Ok(())
    }

    pub(super) fn own_index(&self) -> Git {
        self.git.with_index(&self.scratch.path().join("index"))
    }

    /// New objects go to `repo`.
    pub(super) fn read_work(
        &self,
        repo: &Repository,
        purpose: Purpose<'_>,
        limits: &v1::Limits,
    ) -> anyhow::Result<Work> {
        let flags = [
            "status",
            "--porcelain=v2",
            "-z",
            "--no-renames",
            "--untracked-files=all",
            "--ignored=matching",
            "--ignore-submodules=none",
        ];
        let suspects = match purpose {
            Purpose::Share => &HashSet::new(),
            Purpose::Merge(paths) => paths,
        };
        let (git, root) = (&self.git, &self.root);
        let (status, hidden) = rayon::join(
            || git.feed(&flags, b""),
            || hidden_edits::find(git, root, suspects),
        );
        let (status, hidden) = (status?, hidden?);
        let entries = status
            .split(|byte| *byte == 0)
            .filter(|line| !line.is_empty() && line[0] != b'#')
            .map(parse);
        let mut entries = entries
            .collect::<Option<Vec<_>>>()
            .context("read what `git status` said")?;

        if let Purpose::Merge(_) = purpose {
            let positions: std::collections::HashMap<_, _> = entries
                .iter()
                .enumerate()
                .map(|(at, entry)| (entry.path, at))
                .collect();
            for edit in &hidden {
                let source = if edit.is_deleted {
                    Source::Deleted
                } else {
                    Source::Disk
                };
                match positions.get(edit.path.as_path()) {
                    Some(&at) if matches!(entries[at].source, Source::Index(_)) => {
                        entries[at].source = source;
                    }
                    Some(_) => {}
                    None => entries.push(Entry {
                        path: &edit.path,
                        is_new: false,
                        source,
                    }),
                }
            }
        }
        let filtered = self.filtered(
            entries
                .iter()
                .filter(|entry| {
                    matches!(
                        entry.source,
                        Source::Disk | Source::Index(_) | Source::Conflict
                    )
                })
                .map(|entry| entry.path),
        )?;

        let masker = Masker::default();
        let mut left_out = Vec::new();
        let mut known = Vec::new();
        let mut on_disk = Vec::new();
        for entry in &entries {
            let path = entry.path.as_os_str().as_bytes();
            let reason = self
                .reason_to_leave_out(entry, &masker, limits)
                .or_else(|| {
                    filtered
                        .iter()
                        .any(|path| path == entry.path)
                        .then_some(LeftOutReason::Filtered)
                });
            left_out.extend(reason.map(|reason| (entry.path.to_owned(), reason)));
            match &entry.source {
                Source::Submodule(Some(staged), _) => {
                    known.extend([staged.as_bytes(), b"\t", path, b"\0"].concat())
                }
                _ if reason.is_some() => {}
                Source::Index(staged) => {
                    known.extend([staged.as_bytes(), b"\t", path, b"\0"].concat())
                }
                Source::Deleted => {
                    known.extend([b"0 ", &[b'0'; 40][..], b"\t", path, b"\0"].concat())
                }
                Source::Disk | Source::Conflict => on_disk.extend([path, b"\0"].concat()),
                Source::Ignored | Source::Submodule(None, _) => {}
            }
        }
        if let Purpose::Share = purpose {
            let named: HashSet<_> = left_out.iter().map(|(path, _)| path.clone()).collect();
            for edit in hidden.iter().filter(|edit| !named.contains(&edit.path)) {
                let entry = Entry {
                    path: &edit.path,
                    is_new: true,
                    source: Source::Ignored,
                };
                let reason = self.reason_to_leave_out(&entry, &masker, limits);
                left_out.push((edit.path.clone(), reason.unwrap_or(LeftOutReason::Ignored)));
            }
        }
        let head = repo.find_commit(self.head.0)?.tree()?;
        let own = self
            .own_index()
            .with("GIT_OBJECT_DIRECTORY", repo.path().join("objects"));
        let mut edits = Default::default();
        if !known.is_empty() || !on_disk.is_empty() {
            let index = PartialIndex::new(&own, &head, entries.iter().map(|entry| entry.path))?;
            index.set(&known)?;
            let add = [
                "update-index",
                "--add",
                "--remove",
                "--replace",
                "-z",
                "--stdin",
            ];
            own.feed(&add, &on_disk)?;
            edits = index.edits()?;
        }
        let tree = edit_tree(repo, &head, edits)?;
        let conflicts: Vec<_> = entries
            .iter()
            .filter(|entry| matches!(entry.source, Source::Conflict))
            .map(|entry| entry.path)
            .collect();
        Ok(Work {
            tree,
            left_out,
            remark: self.remark(&conflicts)?,
            commit_remarks: Vec::new(),
            masker,
        })
    }

    fn reason_to_leave_out(
        &self,
        entry: &Entry<'_>,
        masker: &Masker,
        limits: &v1::Limits,
    ) -> Option<LeftOutReason> {
        let full = self.root.join(entry.path);
        let found = fs::symlink_metadata(&full).ok();
        let start = || {
            let mut start = Vec::new();
            let is_file = fs::metadata(&full).is_ok_and(|target| target.is_file());
            is_file.then(|| {
                File::open(&full)
                    .and_then(|file| file.take(64 << 10).read_to_end(&mut start))
                    .map(|_| start)
            })
        };
        let is_named_secret =
            entry.is_new && relay_packs::is_secret_name(entry.path) && !full.is_dir();
        match &entry.source {
            Source::Deleted => None,
            Source::Submodule(_, has_work) => has_work.then_some(LeftOutReason::NestedRepository),
            Source::Ignored if !is_named_secret => Some(LeftOutReason::Ignored),
            // With every untracked file listed, only a repository is listed as a folder.
            _ if entry.path.as_os_str().as_bytes().ends_with(b"/") => {
                Some(LeftOutReason::NestedRepository)
            }
            _ if entry
                .path
                .iter()
                .enumerate()
                .any(|(depth, name)| is_reserved(name.as_bytes(), depth)) =>
            {
                Some(LeftOutReason::ReservedName)
            }
            _ if found
                .as_ref()
                .is_some_and(|found| found.len() as i64 > limits.file_bytes) =>
            {
                Some(LeftOutReason::TooLarge)
            }
            _ if !is_named_secret && found.is_some_and(|found| found.is_symlink()) => None,
            _ => match start() {
                Some(Ok(start))
                    if is_named_secret || (entry.is_new && holds_a_private_key(&start)) =>
                {
                    masker.learn_file(&start);
                    Some(LeftOutReason::Secret)
                }
                _ if is_named_secret => Some(LeftOutReason::Secret),
                Some(Err(_)) => Some(LeftOutReason::Unreadable),
                _ => None,
            },
        }
    }

    /// Those of the paths that a filter such as LFS would turn into a pointer to something only
    /// this machine has.
    pub(super) fn filtered<'a>(
        &self,
        paths: impl Iterator<Item = &'a Path>,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let input: Vec<_> = paths
            .flat_map(|path| [path.as_os_str().as_bytes(), b"\0"].concat())
            .collect();
        if input.is_empty() {
            return Ok(Vec::new());
        }
        let answer = self
            .git
            .feed(&["check-attr", "-z", "--stdin", "filter"], &input)?;
        let fields: Vec<_> = answer.split(|byte| *byte == 0).collect();
        let has_filter = |row: &&[&[u8]]| !matches!(row[2], b"unspecified" | b"unset");
        Ok(fields
            .chunks_exact(3)
            .filter(has_filter)
            .map(|row| OsStr::from_bytes(row[0]).into())
            .collect())
    }

    fn remark(&self, conflicts: &[&Path]) -> anyhow::Result<Option<String>> {
        let folder = self.git.run(&["rev-parse", "--absolute-git-dir"])?;
        let under_way = under_way(|name| Path::new(&folder).join(name).exists());
        let Some(what) = under_way.or((!conflicts.is_empty()).then_some("a conflict")) else {
            return Ok(None);
        };
        let named: Vec<_> = conflicts
            .iter()
            .take(5)
            .map(|path| format!("{path:?}"))
            .collect();
        let markers = if named.is_empty() {
            String::new()
        } else {
            format!(
                ", with conflict markers in {} of its files: {}",
                conflicts.len(),
                named.join(", ")
            )
        };
        Ok(Some(format!(
            "the checkout was in the middle of {what}{markers}"
        )))
    }
}

fn parse(line: &[u8]) -> Option<Entry<'_>> {
    let count = match line.first()? {
        b'1' => 9,
        b'u' => 11,
        _ => 2,
    };
    let fields: Vec<_> = line.splitn(count, |byte| *byte == b' ').collect();
    let (is_new, source) = match fields[..] {
        [b"?", _] => (true, Source::Disk),
        [b"!", _] => (true, Source::Ignored),
        [b"u", ..] => (false, Source::Conflict),
        [
            b"1",
            &[staged, unstaged],
            module,
            head_mode,
            index_mode,
            _,
            _,
            object,
            _,
        ] => {
            let entry = String::from_utf8_lossy(&[index_mode, b" ", object].concat()).into_owned();
            let source = match (staged, unstaged) {
                (b'D', b'.') | (_, b'D') => Source::Deleted,
                _ if module.starts_with(b"S") => {
                    Source::Submodule((staged != b'.').then_some(entry), module != b"S...")
                }
                (_, b'.') => Source::Index(entry),
                _ => Source::Disk,
            };
            (head_mode == b"000000", source)
        }
        _ => return None,
    };
    Some(Entry {
        path: Path::new(OsStr::from_bytes(fields.last()?)),
        is_new,
        source,
    })
}
