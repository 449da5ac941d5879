//! Replacing a checkout's files with another tree's, after a backup of them.

use std::{
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Context;
use git2::{Delta, FileMode, Repository, Signature, Tree};
use relay_packs::{Change, Leaf};
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, TreeId, short},
};
use relay_system::files;

use super::{handle::Checkout, partial_index::PartialIndex, work::Work};

impl Checkout {
    /// `repo` is the clone's own, and has both trees. Returns the backup's ref, and the paths that
    /// changed.
    pub(super) fn replace_files(
        &self,
        repo: &Repository,
        conversation: ConversationId,
        work: &Work,
        target: TreeId,
    ) -> anyhow::Result<(Option<String>, Vec<PathBuf>)> {
        let ours = repo.find_tree(work.tree.0)?;
        let changes = changes(repo, work.tree, target)?;
        self.require_nothing_in_the_way(&changes, work)?;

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
                "The files before Relay replaced them\n",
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
        let own = self.own_index();
        let paths = changes.iter().map(|(path, _)| path.as_path());
        PartialIndex::new(&own, &repo.find_tree(target.0)?, paths)?;
        own.feed(&["checkout-index", "--force", "-z", "--stdin"], &written)
            .with_context(|| {
                format!(
                    "write the files, whose backup is {}",
                    backup.clone().unwrap_or_default()
                )
            })?;
        Ok((backup, changes.into_iter().map(|(path, _)| path).collect()))
    }

    /// `ours`, with the bytes on disk of each changing file from which a clean filter drops
    /// something. Git takes such a file to be unchanged, and could not write it again.
    fn backup_tree<'r>(
        &self,
        repo: &'r Repository,
        ours: &Tree<'_>,
        changes: &[(PathBuf, Delta)],
    ) -> anyhow::Result<Tree<'r>> {
        let mut backup = git2::build::TreeUpdateBuilder::new();
        for path in self.filtered(changes.iter().map(|(path, _)| path.as_path()))? {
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
    pub(super) fn require_nothing_in_the_way(
        &self,
        changes: &[(PathBuf, Delta)],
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

/// Submodules are left as they are.
pub(super) fn changes(
    repo: &Repository,
    from: TreeId,
    to: TreeId,
) -> anyhow::Result<Vec<(PathBuf, Delta)>> {
    let [from, to] = [repo.find_tree(from.0)?, repo.find_tree(to.0)?];
    let classify = |Change { path, old, new }| {
        let is_file = |leaf: Option<Leaf>| leaf.is_some_and(|leaf| leaf.mode != FileMode::Commit);
        match (is_file(old), is_file(new)) {
            (true, true) => Some((path, Delta::Modified)),
            (true, false) => Some((path, Delta::Deleted)),
            (false, true) => Some((path, Delta::Added)),
            (false, false) => None,
        }
    };
    let all = relay_packs::changes(repo, Some(&from), Some(&to))?;
    Ok(all.into_iter().filter_map(classify).collect())
}

pub(super) fn elsewhere(fault: String) -> anyhow::Error {
    Refusal::wrong_state(fault)
        .hint("Put that right, or use --worktree DIR, which leaves this checkout alone")
        .into()
}
