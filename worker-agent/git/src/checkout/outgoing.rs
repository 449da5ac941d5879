//! Where a checkout's work stands in Git, as the checkpoint that carries it will say.

use std::{fs::File, io::Read, path::Path};

use git2::Signature;
use relay_packs::{GitState, merge_base};
use relay_proto::{
    ids::{CommitId, TreeId},
    v1,
};

use super::{
    handle::Checkout,
    partial_index::{Edits, edit_tree, leaf},
    upstream::Branches,
    work::Work,
};
use crate::screen::{self, MAX_SEARCHED_BYTES, Screen};

/// How far back a branch's reflog is searched.
const REFLOG_ENTRIES: &str = "--max-count=200";

/// What the coordinator has, which the work is sent to.
pub struct Destination<'a> {
    pub project: &'a v1::Project,
    /// Commits that it has, with their histories.
    pub stored: &'a [CommitId],
    pub limits: &'a v1::Limits,
}

impl Checkout {
    /// For a new conversation. Commits that must not travel are taken out of `work`.
    pub fn git_state(&self, work: &mut Work, to: &Destination<'_>) -> anyhow::Result<GitState> {
        let mut state = self.state_at(self.head, None, work, to)?;
        state.branch = self.branch()?;
        Ok(state)
    }

    /// For the checkpoint after `previous`, which this checkout has had. The conversation keeps its
    /// commits, unless they were rewritten here.
    pub fn git_state_after(
        &self,
        previous: CommitId,
        before: &GitState,
        author: &v1::GitIdentity,
        work: &mut Work,
        to: &Destination<'_>,
    ) -> anyhow::Result<GitState> {
        let is_on_top = self.descends(self.head, before.head);
        let has_own_commits = !self.descends(previous, self.head);
        let head = match (self.has_had(before.head)?, has_own_commits) {
            (true, true) => self.head,
            (true, false) if !is_on_top => self.head,
            (_, false) => before.head,
            (false, true) => self.join(before.head, author, work.tree)?,
        };
        let mut state = self.state_at(head, Some(before.base), work, to)?;
        let own_branch = self.branch()?.filter(|name| !name.starts_with("relay/"));
        state.branch = before.branch.clone().or(own_branch);
        state.folder = before.folder.clone();
        Ok(state)
    }

    /// Whether the current branch has this commit, or had it before a rebase or a reset.
    pub fn has_had(&self, commit: CommitId) -> anyhow::Result<bool> {
        let mut tips = vec![self.head];
        if let Ok(branch) = self.git.ask(&["symbolic-ref", "--quiet", "HEAD"])? {
            let earlier =
                self.git
                    .ask(&["rev-list", "--walk-reflogs", REFLOG_ENTRIES, &branch, "--"])?;
            tips.extend(
                earlier
                    .unwrap_or_default()
                    .lines()
                    .filter_map(|id| id.parse::<CommitId>().ok()),
            );
        }
        Ok(tips.into_iter().any(|tip| self.descends(tip, commit)))
    }

    /// As a checkpoint names it: from the root, and empty if the folder is not in the checkout.
    pub fn folder_of(&self, folder: &Path) -> String {
        let full = folder.canonicalize().unwrap_or_default();
        let inside = full.strip_prefix(&self.root).ok().and_then(Path::to_str);
        inside
            .filter(|folder| GitState::is_valid_folder(folder))
            .unwrap_or_default()
            .to_owned()
    }

    fn state_at(
        &self,
        tip: CommitId,
        old_base: Option<CommitId>,
        work: &mut Work,
        to: &Destination<'_>,
    ) -> anyhow::Result<GitState> {
        let branches = Branches::read(&self.git)?;
        let read_file = |path: &Path| {
            let mut content = Vec::new();
            let file = Some(self.root.join(path))
                .filter(|full| full.is_file())
                .and_then(|full| File::open(full).ok());
            file.and_then(|file| {
                file.take(MAX_SEARCHED_BYTES * 2)
                    .read_to_end(&mut content)
                    .ok()
            });
            content
        };
        let screen = Screen {
            repo: &self.repo,
            masker: &work.masker,
            file_bytes: to.limits.file_bytes,
            read_file: &read_file,
        };
        let screened = screen.commits(tip, &[&branches.pushed(), to.stored].concat())?;
        let head = screened.head;
        let held_back: Vec<_> = screened
            .held_back
            .iter()
            .map(|(path, _)| path.as_path())
            .collect();
        work.tree = screen::revert(&self.repo, work.tree, head, &held_back)?;

        let mut staged = None;
        if head == self.head
            && work.remark.is_none()
            && let Some(index) = self.index_tree()?
        {
            let left_out: Vec<_> = work
                .left_out
                .iter()
                .map(|(path, _)| path.as_path())
                .collect();
            staged = screen.staged(head, screen::revert(&self.repo, index, head, &left_out)?)?;
        }
        for (path, reason) in screened.held_back {
            let is_named = work.left_out.iter().any(|(named, _)| *named == path);
            if !is_named && self.root.join(&path).symlink_metadata().is_ok() {
                work.left_out.push((path, reason));
            }
        }
        work.commit_remarks = screened.remarks;
        let base = self.base_of(head, old_base, &branches, to.project)?;
        Ok(GitState {
            base,
            head,
            staged,
            branch: None,
            folder: String::new(),
        })
    }

    /// The newest commit under `head` that is upstream's.
    fn base_of(
        &self,
        head: CommitId,
        old_base: Option<CommitId>,
        branches: &Branches,
        project: &v1::Project,
    ) -> anyhow::Result<CommitId> {
        let mut upstreams: Vec<_> = old_base
            .into_iter()
            .chain(project.commit.parse().ok())
            .collect();
        if let Some(upstream) = branches.upstream_of(project, &self.repo) {
            upstreams.push(upstream.commit);
            // People rebase onto their own copy of the branch too, which can be ahead of the
            // remote's.
            if self
                .branch()?
                .is_some_and(|branch| branch != upstream.branch)
            {
                upstreams.extend(branches.local(&upstream.branch));
            }
        }
        Ok(merge_base(&self.repo, head, &upstreams)?.unwrap_or(head))
    }

    /// A merge of the conversation's commits and the checkout's. Where they conflict, the person's
    /// files say how that was settled.
    fn join(
        &self,
        theirs: CommitId,
        author: &v1::GitIdentity,
        files: TreeId,
    ) -> anyhow::Result<CommitId> {
        let common = merge_base(&self.repo, self.head, &[theirs])?.unwrap_or(self.head);
        let common = self.repo.find_commit(common.0)?.tree()?;
        let theirs = self.repo.find_commit(theirs.0)?;
        let ours = self.repo.find_commit(self.head.0)?;
        let mut merged = self
            .repo
            .merge_trees(&common, &theirs.tree()?, &ours.tree()?, None)?;
        let tree = if merged.has_conflicts() {
            files.0
        } else {
            merged.write_tree_to(&self.repo)?
        };
        let message = format!(
            "Merge {}\n",
            self.branch()?.unwrap_or_else(|| "a checkout".to_owned())
        );
        let who = Signature::now(&author.name, &author.email)?;
        Ok(CommitId(self.repo.commit(
            None,
            &who,
            &who,
            &message,
            &self.repo.find_tree(tree)?,
            &[&theirs, &ours],
        )?))
    }

    /// `None` if `HEAD` is detached.
    pub fn branch(&self) -> anyhow::Result<Option<String>> {
        let name = self.git.run(&["branch", "--show-current"])?;
        Ok(Some(name).filter(|name| GitState::is_valid_branch(name)))
    }

    /// `None` if nothing is staged. `git write-tree` would alter the person's index.
    fn index_tree(&self) -> anyhow::Result<Option<TreeId>> {
        let head = self.head.to_string();
        let raw = self.git.feed(
            &[
                "diff-index",
                "--cached",
                "-z",
                "--ita-invisible-in-index",
                &head,
                "--",
            ],
            b"",
        )?;
        let fields: Vec<_> = raw.split(|byte| *byte == 0).collect();
        let mut edits = Edits::new();
        for change in fields.chunks_exact(2) {
            if let [_, mode, _, id, _] =
                change[0].split(|byte| *byte == b' ').collect::<Vec<_>>()[..]
            {
                edits.insert(change[1].to_owned(), leaf(mode, id)?);
            }
        }
        let tree = self.repo.find_commit(self.head.0)?.tree()?;
        (!edits.is_empty())
            .then(|| edit_tree(&self.repo, &tree, edits))
            .transpose()
    }
}
