//! Turning the files into a tree, and naming what is left out.
//!
//! libgit2 only says which paths differ. They are read through a handle that cannot leave the
//! workspace, because a running agent can swap a folder for a link to the owner's login between one
//! step and the next.

use std::{
    collections::{BTreeSet, HashSet},
    io,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::Context;
use cap_std::fs::{Dir, Metadata, MetadataExt};
use git2::{Delta, DiffOptions, FileMode, Index};
use relay_packs::{GitState, is_reserved};
use relay_proto::{
    ids::TreeId,
    text::head_and_tail,
    v1::{LeftOut, LeftOutReason},
};
use relay_system::files;

use super::{
    agent_git::GitReading,
    confined::read_start,
    entries::index_entry,
    handle::Workspace,
    names::NameRules,
    set_up_output::key,
    state::LeaseGit,
    survey::{Surveyor, is_submodule},
    untracked,
};
use crate::masking::holds_a_private_key;

/// As many as the coordinator keeps.
const MAX_NAMED: usize = 1000;
const MAX_PATH_BYTES: usize = 1000;
const MAX_SECRET_FILE_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug)]
pub struct Scan {
    pub tree: TreeId,
    /// The first of them, ignored ones last.
    pub left_out: Vec<LeftOut>,
    pub left_out_count: i64,
    /// `None` before the workspace's first lease.
    pub git: Option<GitReading>,
    /// Whether the coordinator has acknowledged these files and commits.
    pub is_saved: bool,
    /// It looked only where the watch said, so it may have missed a change.
    pub is_partial: bool,
}

/// Where a scan looks for changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Everywhere,
    /// Where the watch says, if there is one that can.
    Quickly,
}

struct Differences {
    /// In order of their paths.
    paths: Vec<(PathBuf, Delta)>,
    submodules: Vec<PathBuf>,
}

struct ScannedFiles {
    tree: TreeId,
    left_out: Vec<(PathBuf, LeftOutReason)>,
}

/// What a path that differs from the index comes to.
enum Found {
    Nothing,
    LeftOut(LeftOutReason),
    Blob(FileMode, Vec<u8>, Box<Metadata>),
}

impl Workspace {
    /// Hashes only what has changed since the last scan.
    pub fn scan(&mut self) -> anyhow::Result<Scan> {
        self.scan_as(Look::Everywhere)
    }

    pub fn scan_as(&mut self, look: Look) -> anyhow::Result<Scan> {
        let git = self.read_git()?;
        let state = git.as_ref().map(|git| &git.state);
        let mut files = self.scan_files(state, look)?;
        if let Some((state, lease)) = state.zip(self.state.git.as_ref()) {
            let mut dropped = self.untracked_and_ignored(state, files.tree)?;
            dropped.retain(|path| !lease.ignored_on_arrival.contains(&key(path)));
            if !dropped.is_empty() {
                let mut index = self.repo.index()?;
                dropped
                    .iter()
                    .try_for_each(|path| index.remove_path(path))?;
                self.note_index_changed();
                files = self.scan_files(Some(state), Look::Everywhere)?;
            }
        }
        let is_saved = self
            .state
            .lease
            .is_some_and(|lease| lease.saved == files.tree)
            && self.state.git.as_ref().map(|git| &git.saved) == state;
        let (left_out, left_out_count) = name_left_out(files.left_out);
        Ok(Scan {
            tree: files.tree,
            left_out,
            left_out_count,
            git,
            is_saved,
            is_partial: self.is_survey_partial,
        })
    }

    /// Reads what the watch has heard of so far, which leaves less to the next scan.
    pub fn catch_up(&mut self) -> anyhow::Result<()> {
        if self.watch.is_some() {
            self.scan_as(Look::Quickly)?;
        }
        Ok(())
    }

    fn read_git(&mut self) -> anyhow::Result<Option<GitReading>> {
        let root = self.root()?;
        let lease = self.state.git.as_ref();
        Ok(lease.map(|lease| self.mirror.read(&root, lease, &self.masker, &self.limits)))
    }

    fn scan_files(&mut self, git: Option<&GitState>, look: Look) -> anyhow::Result<ScannedFiles> {
        let added = git
            .map(|git| self.newly_tracked(git))
            .transpose()?
            .unwrap_or_default();
        let root = self.root()?;
        let mut index = self.repo.index()?;
        let mut left_out = Vec::new();
        let Differences {
            paths: mut differences,
            submodules,
        } = self.differences(look)?;
        let is_added: HashSet<_> = added.iter().map(|(path, _)| path.clone()).collect();
        differences.retain(|(path, _)| !is_added.contains(path));
        differences.extend(added);
        // A file may have given way to a folder of the same name.
        differences.sort_by_key(|(_, status)| *status != Delta::Deleted);
        for (path, status) in differences {
            match self.examine(&root, &path, status) {
                Found::LeftOut(reason) => {
                    left_out.push((path, reason));
                    continue;
                }
                Found::Nothing if status == Delta::Untracked => continue,
                Found::Nothing => index.remove_path(&path)?,
                Found::Blob(mode, content, stat) => {
                    let id = self
                        .repo
                        .blob(&content)
                        .with_context(|| format!("save {}", path.display()))?;
                    index.add(&index_entry(&path, mode, id, &stat))?;
                }
            }
            self.changed_at = self.changed_at.max(change_time(&root, &path));
            self.note_index_changed();
        }
        let tree = match self.index_tree {
            Some(tree) => tree,
            None => *self.index_tree.insert(TreeId(index.write_tree()?)),
        };
        left_out.extend(
            filled_submodules(&root, &index, submodules)
                .map(|path| (path, LeftOutReason::NestedRepository)),
        );
        Ok(ScannedFiles { tree, left_out })
    }

    /// Teaches the masker the secret files that are here now, and hashes nothing.
    pub fn find_secrets(&mut self) -> anyhow::Result<()> {
        let root = self.root()?;
        for (path, status) in self.differences(Look::Quickly)?.paths {
            self.is_secret(&root, &path, status);
        }
        Ok(())
    }

    /// A path that the coordinator has not acknowledged as it is now, other than an ignored one.
    /// Changes nothing.
    pub fn first_unsaved(&mut self) -> anyhow::Result<Option<PathBuf>> {
        let refs = self.git_marks().ok().map(|marks| marks.refs_digest());
        let is_ahead =
            |git: &&LeaseGit| self.has_git() && (refs.is_none() || git.saved_refs != refs);
        let unsaved_git = self
            .state
            .git
            .as_ref()
            .filter(is_ahead)
            .map(|_| PathBuf::from(".git"));
        let root = self.root()?;
        let index = self.repo.index()?;

        let scanned = self.first_unsaved_in(&index)?;
        let Differences { paths, submodules } = self.differences(Look::Everywhere)?;
        let is_work = |(path, status): &(PathBuf, Delta)| {
            *status != Delta::Ignored
                || self.is_secret(&root, path, *status)
                || root.exists(path.join(".git"))
        };
        let since = paths.into_iter().find(is_work).map(|(path, _)| path);
        Ok(scanned
            .or(since)
            .or(unsaved_git)
            .or_else(|| filled_submodules(&root, &index, submodules).next()))
    }

    fn first_unsaved_in(&self, index: &Index) -> anyhow::Result<Option<PathBuf>> {
        // A tree that has been swept is not the index's.
        let saved = self
            .state
            .stored()
            .and_then(|stored| self.repo.find_tree(stored.tree.0).ok());
        let diff = self
            .repo
            .diff_tree_to_index(saved.as_ref(), Some(index), None)?;
        Ok(diff
            .deltas()
            .find_map(|delta| Some(delta.new_file().path()?.to_owned())))
    }

    /// Just after a scan, these are the paths that it left out.
    pub(super) fn untracked_paths(&mut self) -> anyhow::Result<BTreeSet<String>> {
        let differences = self.differences(Look::Everywhere)?.paths;
        Ok(differences.iter().map(|(path, _)| key(path)).collect())
    }

    pub(super) fn root(&self) -> io::Result<Dir> {
        Dir::open_ambient_dir(self.files(), cap_std::ambient_authority())
    }

    fn differences(&mut self, look: Look) -> anyhow::Result<Differences> {
        let names = NameRules::from_config(&self.repo.config()?);
        let files = self.files();
        let surveyor = Surveyor::new(&files, &self.dir.join("index"), names);
        let index = self.repo.index()?;
        let watch = self.watch.as_mut().filter(|_| look == Look::Quickly);
        let partial = watch.and_then(|watch| surveyor.where_suspected(&index, watch));
        self.is_survey_partial = partial.is_some();
        let survey = partial.unwrap_or_else(|| surveyor.everywhere(&index, self.watch_for(&index)));
        let mut differences = self.differences_within(survey.limit())?;
        let root = self.root()?;
        let output = &mut self.state.set_up_output;
        output.claim(&root, names, &survey.untracked);
        differences.extend(untracked::classify(
            &root,
            names,
            survey.untracked,
            |path| output.covers(path),
        ));
        let unreadable = survey.unreadable.into_iter();
        differences.extend(unreadable.map(|path| (path, Delta::Unreadable)));
        differences.sort_by(|one, other| one.0.as_os_str().cmp(other.0.as_os_str()));
        Ok(Differences {
            paths: differences,
            submodules: survey.submodules,
        })
    }

    /// The tracked files that differ from the index. With no `paths`, everywhere.
    pub(super) fn differences_within(
        &self,
        paths: Option<&[Vec<u8>]>,
    ) -> anyhow::Result<Vec<(PathBuf, Delta)>> {
        if paths.is_some_and(<[_]>::is_empty) {
            return Ok(Vec::new());
        }
        let mut options = DiffOptions::new();
        for path in paths.into_iter().flatten() {
            options
                .disable_pathspec_match(true)
                .pathspec(path.as_slice());
        }
        options
            .include_typechange(true)
            .ignore_submodules(true)
            .skip_binary_check(true);
        // This can write the index.
        options.update_index(!self.is_index_ahead);
        let diff = self.repo.diff_index_to_workdir(None, Some(&mut options))?;
        let entries = diff.deltas().filter(|delta| {
            delta.old_file().mode() != FileMode::Commit || delta.status() != Delta::Modified
        });
        let entries =
            entries.filter_map(|delta| Some((delta.new_file().path()?.to_owned(), delta.status())));
        Ok(entries.collect())
    }

    fn examine(&self, root: &Dir, path: &Path, status: Delta) -> Found {
        let reason = match (status, files::if_present(root.symlink_metadata(path))) {
            (Delta::Deleted, _) => return Found::Nothing,
            _ if self.is_secret(root, path, status) => LeftOutReason::Secret,
            (Delta::Unreadable, _) => LeftOutReason::Unreadable,
            (_, Ok(Some(stat))) if stat.is_dir() && root.exists(path.join(".git")) => {
                LeftOutReason::NestedRepository
            }
            (Delta::Ignored, _) if self.state.set_up_output.covers(path) => LeftOutReason::SetUp,
            (Delta::Ignored, _) => LeftOutReason::Ignored,
            // A running agent can delete a file between two steps.
            (_, Ok(None)) => return Found::Nothing,
            (_, Err(_)) => LeftOutReason::Unreadable,
            _ if path
                .iter()
                .enumerate()
                .any(|(depth, name)| is_reserved(name.as_bytes(), depth)) =>
            {
                LeftOutReason::ReservedName
            }
            (_, Ok(Some(stat))) if stat.is_symlink() => match root.read_link_contents(path) {
                Ok(target) => {
                    return Found::Blob(
                        FileMode::Link,
                        target.as_os_str().as_bytes().to_vec(),
                        stat.into(),
                    );
                }
                Err(_) => LeftOutReason::Unreadable,
            },
            (_, Ok(Some(stat))) if stat.len() as i64 > self.limits.file_bytes => {
                LeftOutReason::TooLarge
            }
            _ => match read_start(root, path, self.limits.file_bytes as u64 + 1) {
                Ok((content, _)) if content.len() as i64 > self.limits.file_bytes => {
                    LeftOutReason::TooLarge
                }
                Ok((content, _)) if status == Delta::Untracked && holds_a_private_key(&content) => {
                    self.masker.learn_file(&content);
                    LeftOutReason::Secret
                }
                Ok((content, stat)) => {
                    let mode = if stat.mode() & 0o100 == 0 {
                        FileMode::Blob
                    } else {
                        FileMode::BlobExecutable
                    };
                    return Found::Blob(mode, content, stat.into());
                }
                Err(_) => LeftOutReason::Unreadable,
            },
        };
        Found::LeftOut(reason)
    }

    /// By its name. If it is, the masker learns its values.
    fn is_secret(&self, root: &Dir, path: &Path, status: Delta) -> bool {
        // A folder named `.env` is a Python environment.
        let is_secret = matches!(status, Delta::Untracked | Delta::Ignored)
            && relay_packs::is_secret_name(path)
            && !root.is_dir(path);
        if is_secret && let Ok((content, _)) = read_start(root, path, MAX_SECRET_FILE_BYTES) {
            self.masker.learn_file(&content);
        }
        is_secret
    }
}

/// The first of them, ignored ones last, and how many there are.
pub fn name_left_out(mut paths: Vec<(PathBuf, LeftOutReason)>) -> (Vec<LeftOut>, i64) {
    paths.sort_by_key(|(_, reason)| *reason == LeftOutReason::Ignored);
    let name = |(path, reason): &(PathBuf, LeftOutReason)| LeftOut {
        path: head_and_tail(&path.to_string_lossy(), MAX_PATH_BYTES),
        reason: (*reason).into(),
    };
    (
        paths.iter().take(MAX_NAMED).map(name).collect(),
        paths.len() as i64,
    )
}

/// A checkpoint has only a submodule's pointer, so whatever is in its folder stays behind.
fn filled_submodules(
    root: &Dir,
    index: &Index,
    submodules: Vec<PathBuf>,
) -> impl Iterator<Item = PathBuf> {
    let is_kept = |path: &PathBuf| {
        index
            .get_path(path, 0)
            .is_some_and(|kept| is_submodule(&kept))
    };
    let paths = submodules
        .into_iter()
        .filter(is_kept)
        .map(|path| path.join(""));
    paths.filter(|path| {
        root.read_dir(path)
            .is_ok_and(|mut inside| inside.next().is_some())
    })
}

/// When the path last changed, by the time that no program can set. A deletion shows in its
/// folder's.
fn change_time(root: &Dir, path: &Path) -> SystemTime {
    let changed = |stat: Metadata| {
        SystemTime::UNIX_EPOCH + Duration::new(stat.ctime().max(0) as u64, stat.ctime_nsec() as u32)
    };
    let nearest = path
        .ancestors()
        .find_map(|path| root.symlink_metadata(path).ok());
    nearest
        .or_else(|| root.dir_metadata().ok())
        .map_or_else(SystemTime::now, changed)
}
