//! Merging a checkpoint into a checkout's files, three ways. `HEAD`, the index and the stash are
//! left as they are.

use std::{
    ffi::OsStr,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use git2::{
    Delta, FileMode, IndexConflict, IndexEntry, MergeFileOptions, MergeOptions, Repository,
    Signature, Tree,
};
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, short},
    v1,
};
use relay_system::files;
use serde::Serialize;

use super::{clone::LocalClone, handle::Checkout, snapshot::Purpose, work::Work};

/// The bits of an index entry's flags that hold its stage.
const STAGE: u16 = 0x3000;
const OUR_LABEL: &str = "your checkout";

#[derive(Serialize)]
pub struct Applied {
    /// The ref of a commit with the files as they were. `None` if there was nothing to change.
    pub backup: Option<String>,
    pub changed: Vec<String>,
    /// Both sides changed these. A text file has conflict markers; otherwise the checkout's own,
    /// or the one that was not deleted, stays.
    pub conflicts: Vec<String>,
}

impl Checkout {
    /// `base` is what the checkout and the conversation last had in common. Both commits are in the
    /// repository.
    pub fn apply(
        &self,
        conversation: ConversationId,
        base: CommitId,
        theirs: CommitId,
        limits: &v1::Limits,
    ) -> anyhow::Result<Applied> {
        let clone = LocalClone::open(&self.root, "--into")?;
        clone.require_files(base, theirs)?;
        let repo = &clone.repo;
        let own = self.own_index();
        let base_tree = repo.find_commit(base.0)?.tree()?;
        let their_tree = repo.find_commit(theirs.0)?.tree()?;
        let their_paths = repo
            .diff_tree_to_tree(Some(&base_tree), Some(&their_tree), None)?
            .deltas()
            .filter_map(|delta| Some(delta.new_file().path()?.to_owned()))
            .collect();
        let work = self.read_work(&own, Purpose::Merge(&their_paths), limits)?;
        if let Some(remark) = &work.remark {
            return Err(elsewhere(format!(
                "{remark}, so nothing was merged into it"
            )));
        }
        let ours = repo.find_tree(work.tree.0)?;
        let (merged, conflicts) = merge(repo, &base_tree, &ours, &their_tree)?;
        let diff = repo.diff_tree_to_tree(Some(&ours), Some(&merged), None)?;
        let mut changes = Vec::new();
        for delta in diff.deltas().filter(|delta| {
            ![delta.old_file().mode(), delta.new_file().mode()].contains(&FileMode::Commit)
        }) {
            changes.push((
                delta.new_file().path().context("read a path")?,
                delta.status(),
            ));
        }
        self.require_nothing_in_the_way(&changes, &work)?;

        let mut backup = None;
        if !changes.is_empty() {
            let name = format!(
                "refs/relay/backups/{}/{}",
                short(conversation),
                SystemTime::UNIX_EPOCH.elapsed()?.as_millis()
            );
            let who = Signature::now("Relay", "relay@relay.invalid")?;
            let commit = repo.commit(
                None,
                &who,
                &who,
                "The files before relayctl pull --apply\n",
                &self.backup_tree(repo, &ours, &changes)?,
                &[&repo.find_commit(self.head.0)?],
            )?;
            self.git.set_ref(&name, CommitId(commit))?;
            backup = Some(name);
        }
        let mut written = Vec::new();
        for (path, status) in &changes {
            if *status == Delta::Deleted {
                files::if_present(fs::remove_file(self.root.join(path)))?;
                path.ancestors()
                    .skip(1)
                    .take_while(|parent| !parent.as_os_str().is_empty())
                    .try_for_each(|parent| fs::remove_dir(self.root.join(parent)))
                    .ok();
            } else {
                written.extend([path.as_os_str().as_bytes(), b"\0"].concat());
            }
        }
        // Through Git, so that the person's line ends and filters apply.
        own.run(&["read-tree", &merged.id().to_string()])?;
        own.feed(&["checkout-index", "--force", "-z", "--stdin"], &written)
            .with_context(|| {
                format!(
                    "write the files, whose backup is {}",
                    backup.clone().unwrap_or_default()
                )
            })?;
        // A live checkpoint is no ancestor of the next one, and the next merge will need it.
        self.git.set_ref(
            &format!("refs/relay/applied/{}", short(conversation)),
            theirs,
        )?;
        let text = |path: &Path| path.to_string_lossy().into_owned();
        Ok(Applied {
            backup,
            changed: changes.iter().map(|(path, _)| text(path)).collect(),
            conflicts: conflicts.iter().map(|path| text(path)).collect(),
        })
    }

    /// Refuses work in which a file that differs from `base` still has the markers of a merge
    /// above.
    pub fn require_resolved(&self, work: &Work, base: CommitId) -> anyhow::Result<()> {
        let repo = &self.repo;
        let marker = format!("<<<<<<< {OUR_LABEL}");
        let diff = repo.diff_tree_to_tree(
            Some(&repo.find_commit(base.0)?.tree()?),
            Some(&repo.find_tree(work.tree.0)?),
            None,
        )?;
        let is_marked = |blob: git2::Blob<'_>| {
            blob.content()
                .split(|byte| *byte == b'\n')
                .any(|line| line.trim_ascii_end() == marker.as_bytes())
        };
        match diff
            .deltas()
            .map(|delta| delta.new_file())
            .find(|file| repo.find_blob(file.id()).is_ok_and(is_marked))
        {
            Some(file) => Err(Refusal::wrong_state(format!(
                "{:?} still has conflict markers",
                file.path().unwrap_or(Path::new(""))
            ))
            .hint("Resolve them, and run this again")
            .into()),
            None => Ok(()),
        }
    }

    /// `ours`, with the bytes on disk of each changing file from which a clean filter drops
    /// something. Git takes such a file to be unchanged, and could not write it again.
    fn backup_tree<'r>(
        &self,
        repo: &'r Repository,
        ours: &Tree<'_>,
        changes: &[(&Path, Delta)],
    ) -> anyhow::Result<Tree<'r>> {
        let mut backup = git2::build::TreeUpdateBuilder::new();
        for path in self.filtered(changes.iter().map(|(path, _)| *path))? {
            let full = self.root.join(&path);
            let Ok(entry) = ours.get_path(&path) else {
                continue;
            };
            if !full.symlink_metadata().is_ok_and(|found| found.is_file()) {
                continue;
            }
            let on_disk = git2::Oid::hash_file(git2::ObjectType::Blob, &full)?;
            if on_disk == entry.id() || Some(on_disk) == self.smudged_id(&path, entry.id())? {
                continue;
            }
            let mode = if entry.filemode() == i32::from(FileMode::BlobExecutable) {
                FileMode::BlobExecutable
            } else {
                FileMode::Blob
            };
            backup.upsert(&path, repo.blob_path(&full)?, mode);
        }
        Ok(repo.find_tree(backup.create_updated(repo, ours)?)?)
    }

    /// The id of what Git would write at `path` for this blob, or `None` if its filter fails.
    fn smudged_id(&self, path: &Path, blob: git2::Oid) -> anyhow::Result<Option<git2::Oid>> {
        let smudged = tempfile::NamedTempFile::new()?;
        let status = self
            .git
            .command(&["cat-file", "--filters", "--path"])
            .arg(path)
            .arg(blob.to_string())
            .stdout(smudged.reopen()?)
            .stderr(std::process::Stdio::null())
            .status()?;
        let id = git2::Oid::hash_file(git2::ObjectType::Blob, smudged.path())?;
        Ok(status.success().then_some(id))
    }

    /// No backup holds an ignored or left-out file, so none may be overwritten.
    fn require_nothing_in_the_way(
        &self,
        changes: &[(&Path, Delta)],
        work: &Work,
    ) -> anyhow::Result<()> {
        for (path, status) in changes {
            let is_unsaved = |left: &Path| {
                let is_here = |path: &Path| fs::symlink_metadata(self.root.join(path)).is_ok();
                // A new file may go into an ignored folder, where there is room for it.
                let is_beside = *status == Delta::Added
                    && self.root.join(left).is_dir()
                    && !self.root.join(left).is_symlink()
                    && !is_here(path);
                (path.starts_with(left) && !is_beside) || left.starts_with(path)
            };
            if let Some((left, reason)) = work.left_out.iter().find(|(left, _)| is_unsaved(left)) {
                return Err(elsewhere(format!(
                    "the merge would overwrite {left:?}, which no backup can hold ({reason}), so \
                     nothing was changed"
                )));
            }
        }
        Ok(())
    }
}

fn merge<'r>(
    repo: &'r Repository,
    base: &Tree<'_>,
    ours: &Tree<'_>,
    theirs: &Tree<'_>,
) -> anyhow::Result<(Tree<'r>, Vec<PathBuf>)> {
    let mut index = repo.merge_trees(
        base,
        ours,
        theirs,
        Some(MergeOptions::new().find_renames(false)),
    )?;
    let mut conflicts = Vec::new();
    let found = index.conflicts()?.collect::<Result<Vec<_>, _>>()?;
    for conflict in found {
        let entry = resolve(repo, conflict)?;
        let path = PathBuf::from(OsStr::from_bytes(&entry.path));
        if [ours, theirs].iter().any(|side| {
            side.get_path(&path)
                .is_ok_and(|found| found.kind() == Some(git2::ObjectType::Tree))
        }) {
            return Err(elsewhere(format!(
                "{path:?} is a file on one side and a folder on the other, so nothing was changed"
            )));
        }
        index.conflict_remove(&path)?;
        index.add(&IndexEntry {
            flags: entry.flags & !STAGE,
            ..entry
        })?;
        conflicts.push(path);
    }
    Ok((repo.find_tree(index.write_tree_to(repo)?)?, conflicts))
}

fn resolve(
    repo: &Repository,
    IndexConflict {
        ancestor,
        our,
        their,
    }: IndexConflict,
) -> anyhow::Result<IndexEntry> {
    let is_text = |entry: &IndexEntry| {
        entry.mode & 0o170000 == 0o100000
            && repo.find_blob(entry.id).is_ok_and(|blob| !blob.is_binary())
    };
    match (our, their) {
        (Some(our), Some(their))
            if is_text(&our) && is_text(&their) && ancestor.as_ref().is_none_or(is_text) =>
        {
            let nothing = IndexEntry {
                id: repo.blob(b"")?,
                path: our.path.clone(),
                ..our
            };
            let mut labels = MergeFileOptions::new();
            labels.our_label(OUR_LABEL).their_label("the conversation");
            let marked = repo.merge_file_from_index(
                ancestor.as_ref().unwrap_or(&nothing),
                &our,
                &their,
                Some(&mut labels),
            )?;
            Ok(IndexEntry {
                id: repo.blob(marked.content())?,
                ..our
            })
        }
        (our, their) => our.or(their).context("read a conflict"),
    }
}

fn elsewhere(fault: String) -> anyhow::Error {
    Refusal::wrong_state(fault)
        .hint("Put that right, or use --worktree DIR, which leaves this checkout alone")
        .into()
}
