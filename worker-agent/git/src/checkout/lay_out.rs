//! Making a checkout what the sender's was: its branch, commits, index and files. And undoing that.

use std::{
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::bail;
use relay_packs::GitState;
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, TreeId, short},
    v1,
};
use serde::{Deserialize, Serialize};

use super::{
    clone::LocalClone,
    handle::Checkout,
    replace::{changes, elsewhere},
    snapshot::Purpose,
    work::Work,
};

/// After this long, as after a question, the checkout is read again whatever its stamps say.
const ROOM_LASTS: Duration = Duration::from_secs(1);

/// A checkout in which nothing stood in the way of an arrival.
pub struct Room {
    work: Work,
    head: CommitId,
    found_at: Instant,
    /// The index, and each file that would be replaced with the folders above it.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file's inode, its size, and when it last changed.
type Stamp = (u64, u64, i64, i64);

fn stamp(path: &Path) -> Option<Stamp> {
    let stat = path.symlink_metadata().ok()?;
    Some((stat.ino(), stat.size(), stat.ctime(), stat.ctime_nsec()))
}

/// A checkpoint that the clone has.
pub struct Arrival<'a> {
    pub conversation: ConversationId,
    pub tree: TreeId,
    pub state: &'a GitState,
    /// All of the conversation's, with its salvage.
    pub checkpoints: &'a [v1::Checkpoint],
}

pub struct LaidOut {
    pub branch: String,
    pub replaced: Replaced,
}

/// How a checkout stood before work was laid out in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replaced {
    branch: Option<String>,
    head: CommitId,
    files: TreeId,
    /// The checkpoint that it had of the conversation.
    shared: Option<CommitId>,
    /// The ref of a commit with the files as they were, on top of `HEAD` as it was.
    pub backup: Option<String>,
}

impl Checkout {
    /// Refuses a checkout in which anything would be lost that the conversation does not have.
    pub fn require_room(&self, work: Work, arrival: &Arrival<'_>) -> anyhow::Result<Room> {
        if let Some(remark) = &work.remark {
            return Err(elsewhere(format!("{remark}, so nothing was changed")));
        }
        let is_clean = self.repo.find_commit(self.head.0)?.tree_id() == work.tree.0;
        let tree = work.tree.to_string();
        // Salvage is safe, but it is no part of what would arrive.
        let is_sent = |checkpoint: &v1::Checkpoint| {
            checkpoint.tree == tree && checkpoint.checkpoint_kind() != v1::CheckpointKind::Salvage
        };
        if !is_clean && !arrival.checkpoints.iter().any(is_sent) {
            return Err(elsewhere(
                "this checkout has other uncommitted work, so nothing was changed".to_owned(),
            ));
        }
        let changes = changes(&self.repo, work.tree, arrival.tree)?;
        self.require_nothing_in_the_way(&changes, &work)?;
        let paths = changes.iter().flat_map(|(path, _)| path.ancestors());
        let paths = paths
            .map(|path| self.root.join(path))
            .chain([self.git.path("index")?]);
        Ok(Room {
            work,
            head: self.head,
            found_at: Instant::now(),
            stamps: paths.map(|path| (path.clone(), stamp(&path))).collect(),
        })
    }

    /// `notes` say what checkouts have of the conversation.
    pub fn lay_out(
        &self,
        arrival: &Arrival<'_>,
        room: Option<Room>,
        notes: &Path,
        limits: &v1::Limits,
    ) -> anyhow::Result<LaidOut> {
        let clone = LocalClone::open(&self.root, "--worktree")?;
        let branch = self.branch_for(arrival)?;
        let still_holds = |room: &Room| {
            room.head == self.head
                && room.found_at.elapsed() < ROOM_LASTS
                && clone.repo.find_tree(room.work.tree.0).is_ok()
                && room.stamps.iter().all(|(path, then)| stamp(path) == *then)
        };
        let Room { work, .. } = match room.filter(still_holds) {
            Some(room) => room,
            None => self.require_room(
                self.read_work(&clone.repo, Purpose::Share, limits)?,
                arrival,
            )?,
        };
        let (backup, _) =
            self.replace_files(&clone.repo, arrival.conversation, &work, arrival.tree)?;

        let kept = backup
            .as_ref()
            .map(|backup| self.git.run(&["rev-parse", &format!("{backup}^{{tree}}")]));
        let replaced = Replaced {
            branch: self.branch()?,
            head: self.head,
            files: kept
                .transpose()?
                .map_or(Ok(work.tree), |tree| tree.parse())?,
            shared: self.noted(notes)?,
            backup,
        };
        self.switch(Some(&branch), arrival.state.head)?;
        self.set_index(&arrival.state.tracked_tree(&clone.repo)?.to_string())?;
        Ok(LaidOut { branch, replaced })
    }

    /// Goes back to that branch, commit and files, with nothing staged. Returns the ref that keeps
    /// what is here now.
    pub fn put_back(
        &self,
        replaced: &Replaced,
        conversation: ConversationId,
        notes: &Path,
        limits: &v1::Limits,
    ) -> anyhow::Result<Option<String>> {
        let clone = LocalClone::open(&self.root, "--worktree")?;
        let work = self.read_work(&clone.repo, Purpose::Share, limits)?;
        if let Some(remark) = &work.remark {
            bail!(
                Refusal::wrong_state(format!("{remark}, so nothing was changed"))
                    .hint("Put that right, and run this again")
            );
        }
        if let Some(branch) = &replaced.branch
            && self.branch()?.as_ref() != Some(branch)
            && self
                .git
                .resolve(&format!("refs/heads/{branch}"))?
                .is_some_and(|tip| tip != replaced.head)
        {
            bail!(
                Refusal::wrong_state(format!(
                    "the branch {branch} has moved since, so nothing was changed"
                ))
                .hint("Go back to it with `git switch`")
            );
        }
        let (backup, _) = self.replace_files(&clone.repo, conversation, &work, replaced.files)?;
        self.switch(replaced.branch.as_deref(), replaced.head)?;
        self.set_index(&replaced.head.to_string())?;
        match replaced.shared {
            Some(commit) => self.note_shared(notes, commit)?,
            None => self.forget_shared(notes)?,
        }
        Ok(backup)
    }

    /// Touches neither the files nor the index.
    fn switch(&self, branch: Option<&str>, head: CommitId) -> anyhow::Result<()> {
        let git = self.git.without_hooks();
        let Some(branch) = branch else {
            return git
                .run(&["update-ref", "--no-deref", "HEAD", &head.to_string()])
                .map(drop);
        };
        let full = format!("refs/heads/{branch}");
        git.set_ref(&full, head)?;
        let from = self.branch()?.unwrap_or_else(|| self.head.into());
        let reason = format!("checkout: moving from {from} to {branch}");
        git.run(&["symbolic-ref", "-m", &reason, "HEAD", &full])
            .map(drop)
    }

    fn set_index(&self, tree: &str) -> anyhow::Result<()> {
        let git = self.git.without_hooks();
        if git
            .ask(&[
                "diff-index",
                "--cached",
                "--quiet",
                "--ignore-submodules=none",
                tree,
                "--",
            ])?
            .is_ok()
        {
            return Ok(());
        }
        git.run(&["read-tree", "--reset", tree])?;
        // It ends with 1 if any file differs from the index, as some should.
        git.ask(&["update-index", "-q", "--refresh"]).map(drop)
    }

    /// The sender's, unless that has other commits here or is checked out elsewhere.
    fn branch_for(&self, arrival: &Arrival<'_>) -> anyhow::Result<String> {
        let head = arrival.state.head;
        let usual = format!("relay/{}", short(arrival.conversation));
        let particular = format!("{usual}-{}", short(head));
        let here = self.branch()?;
        let work_trees = self.git.run(&["worktree", "list", "--porcelain"])?;
        let was_sent = |tip: CommitId| {
            let mut states = arrival
                .checkpoints
                .iter()
                .filter_map(|checkpoint| checkpoint.git.as_ref());
            states.any(|git| git.commit_count > 0 && git.head == tip.to_string())
        };
        for name in arrival.state.branch.iter().chain([&usual, &particular]) {
            let full = format!("refs/heads/{name}");
            let is_elsewhere = here.as_ref() != Some(name)
                && work_trees
                    .lines()
                    .any(|line| line.strip_prefix("branch ") == Some(&full));
            let can_move = self
                .git
                .resolve(&full)?
                .is_none_or(|tip| self.descends(head, tip) || was_sent(tip));
            // `a` cannot be a branch beside `a/b`.
            let others = self
                .git
                .run(&["for-each-ref", "--format=%(refname)", "refs/heads"])?;
            let clashes = others.lines().any(|other| {
                other.starts_with(&format!("{full}/")) || full.starts_with(&format!("{other}/"))
            });
            if can_move && !is_elsewhere && !clashes {
                return Ok(name.clone());
            }
        }
        Ok(format!("relay-{}", short(uuid::Uuid::new_v4())))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::checkout::Git;

    #[test]
    fn an_edit_made_after_room_was_found_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let git = Git::at(folder.path())
            .with_setting("user.name=test")
            .with_setting("user.email=test@relay.test");
        git.run(&["init", "-q"]).unwrap();
        let [theirs, _] = ["theirs", "ours"].map(|content| {
            fs::write(&file, content).unwrap();
            git.run(&["add", "file"]).unwrap();
            git.run(&["commit", "-qm", content]).unwrap();
            git.run(&["rev-parse", "HEAD^{tree}"]).unwrap()
        });
        let checkout = Checkout::open(folder.path()).unwrap();
        let limits = v1::Limits {
            file_bytes: 100,
            ..Default::default()
        };
        let arrival = Arrival {
            conversation: uuid::Uuid::new_v4().into(),
            tree: theirs.parse().unwrap(),
            state: &GitState::at(checkout.head),
            checkpoints: &[],
        };
        let room = checkout.require_room(checkout.work(&limits).unwrap(), &arrival);

        fs::write(&file, "typed meanwhile").unwrap();
        let notes = folder.path().join(".git/notes.toml");
        let laid_out = checkout.lay_out(&arrival, Some(room.unwrap()), &notes, &limits);

        assert!(laid_out.is_err());
        assert_eq!(fs::read_to_string(file).unwrap(), "typed meanwhile");
    }
}
