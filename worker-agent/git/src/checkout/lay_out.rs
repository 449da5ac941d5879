//! Making a checkout what the sender's was: its branch, commits, index and files.

use relay_packs::GitState;
use relay_proto::{
    ids::{CommitId, ConversationId, TreeId, short},
    v1,
};
use serde::Serialize;

use super::{
    clone::LocalClone,
    handle::Checkout,
    replace::{changes, elsewhere},
    snapshot::Purpose,
    work::Work,
};

/// A checkpoint that the clone has.
pub struct Arrival<'a> {
    pub conversation: ConversationId,
    pub tree: TreeId,
    pub state: &'a GitState,
    /// All of the conversation's, with its salvage.
    pub checkpoints: &'a [v1::Checkpoint],
}

#[derive(Serialize)]
pub struct LaidOut {
    pub branch: String,
    /// The ref of a commit with the files as they were, on top of `HEAD` as it was.
    pub backup: Option<String>,
}

impl Checkout {
    /// Refuses a checkout in which anything would be lost that the conversation does not have.
    pub fn require_room(&self, work: &Work, arrival: &Arrival<'_>) -> anyhow::Result<()> {
        if let Some(remark) = &work.remark {
            return Err(elsewhere(format!("{remark}, so nothing was changed")));
        }
        let is_clean = self.repo.find_commit(self.head.0)?.tree_id() == work.tree.0;
        let tree = work.tree.to_string();
        if !is_clean
            && !arrival
                .checkpoints
                .iter()
                .any(|checkpoint| checkpoint.tree == tree)
        {
            return Err(elsewhere(
                "this checkout has other uncommitted work, so nothing was changed".to_owned(),
            ));
        }
        self.require_nothing_in_the_way(&changes(&self.repo, work.tree, arrival.tree)?, work)
    }

    pub fn lay_out(&self, arrival: &Arrival<'_>, limits: &v1::Limits) -> anyhow::Result<LaidOut> {
        let clone = LocalClone::open(&self.root, "--worktree")?;
        let work = self.read_work(&self.own_index(), Purpose::Share, limits)?;
        self.require_room(&work, arrival)?;
        let branch = self.branch_for(arrival)?;
        let (backup, _) =
            self.replace_files(&clone.repo, arrival.conversation, &work, arrival.tree)?;

        let git = self.git.without_hooks();
        let full = format!("refs/heads/{branch}");
        git.set_ref(&full, arrival.state.head)?;
        let reason = format!(
            "checkout: moving from {} to {branch}",
            self.branch()?.unwrap_or_else(|| self.head.into())
        );
        git.run(&["symbolic-ref", "-m", &reason, "HEAD", &full])?;
        git.run(&[
            "read-tree",
            "--reset",
            &arrival.state.tracked_tree(&clone.repo)?.to_string(),
        ])?;
        // It ends with 1 if any file differs from the index, as some should.
        let _ = git.ask(&["update-index", "-q", "--refresh"])?;
        Ok(LaidOut { branch, backup })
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
