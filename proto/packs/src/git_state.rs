//! Where a checkpoint's files stand in Git. The trailers of its commit say so, which makes the
//! commit's id cover that too.

use std::path::{Component, Path};

use git2::{Commit, Reference, Repository};
use relay_proto::{
    Refusal,
    ids::{CommitId, TreeId},
    v1::ErrorReason,
};
use serde::{Deserialize, Serialize};

use crate::{graph::descends, walk::is_reserved};

const BASE: &str = "Relay-Base: ";
const HEAD: &str = "Relay-Head: ";
const STAGED: &str = "Relay-Staged: ";
const BRANCH: &str = "Relay-Branch: ";
const FOLDER: &str = "Relay-Folder: ";
const MAX_BRANCH_BYTES: usize = 250;
const MAX_FOLDER_BYTES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GitState {
    /// The upstream commit that the work stands on.
    pub base: CommitId,
    /// The branch's newest commit.
    pub head: CommitId,
    /// The index, if it differs from `head`.
    pub staged: Option<TreeId>,
    pub branch: Option<String>,
    /// Where the agent works, from the repository's root. Empty for the root.
    pub folder: String,
}

impl GitState {
    /// With no work on top of the commit.
    pub fn at(commit: CommitId) -> Self {
        Self {
            base: commit,
            head: commit,
            staged: None,
            branch: None,
            folder: String::new(),
        }
    }

    /// The state of a commit of the conversation that began from `first`. A checkpoint with no
    /// trailers has the state of the one before.
    pub fn of(repo: &Repository, checkpoint: CommitId, first: CommitId) -> anyhow::Result<Self> {
        let mut commit = repo.find_commit(checkpoint.0)?;
        while commit.id() != first.0 {
            if let Some(state) = Self::written_in(&commit)? {
                return Ok(state);
            }
            commit = commit.parent(0)?;
        }
        Ok(Self::at(first))
    }

    /// The tree of the files that Git tracks.
    pub fn tracked_tree(&self, repo: &Repository) -> Result<TreeId, git2::Error> {
        match self.staged {
            Some(staged) => Ok(staged),
            None => Ok(TreeId(repo.find_commit(self.head.0)?.tree_id())),
        }
    }

    pub fn is_valid_branch(name: &str) -> bool {
        name.len() <= MAX_BRANCH_BYTES
            && name != "HEAD"
            && !name.starts_with('-')
            && !name.contains(char::is_control)
            && Reference::is_valid_name(&format!("refs/heads/{name}"))
    }

    pub fn is_valid_folder(folder: &str) -> bool {
        let is_plain = |(depth, part): (usize, Component<'_>)| match part {
            Component::Normal(name) => !is_reserved(name.as_encoded_bytes(), depth),
            _ => false,
        };
        folder.len() <= MAX_FOLDER_BYTES
            && !folder.contains(char::is_control)
            && Path::new(folder).components().enumerate().all(is_plain)
    }

    pub(crate) fn written_in(commit: &Commit<'_>) -> Result<Option<Self>, Refusal> {
        let message = String::from_utf8_lossy(commit.message_bytes());
        let value = |key: &str| message.lines().find_map(|line| line.strip_prefix(key));
        let Some((base, head)) = value(BASE).zip(value(HEAD)) else {
            return Ok(None);
        };
        let state = Self {
            base: base.parse()?,
            head: head.parse()?,
            staged: value(STAGED).map(str::parse).transpose()?,
            branch: value(BRANCH).map(str::to_owned),
            folder: value(FOLDER).unwrap_or_default().to_owned(),
        };
        if !state.branch.as_deref().is_none_or(Self::is_valid_branch) {
            return Err(untrue("a branch that Git would refuse"));
        }
        if !Self::is_valid_folder(&state.folder) {
            return Err(untrue("a folder that is not among its files"));
        }
        Ok(Some(state))
    }

    pub(crate) fn trailers(&self) -> String {
        let folder = Some(self.folder.clone()).filter(|folder| !folder.is_empty());
        let values = [
            (BASE, Some(self.base.to_string())),
            (HEAD, Some(self.head.to_string())),
            (STAGED, self.staged.map(String::from)),
            (BRANCH, self.branch.clone()),
            (FOLDER, folder),
        ];
        values
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{key}{}\n", value?)))
            .collect()
    }

    /// Refuses a state that names anything which the checkpoint's own history lacks.
    pub(crate) fn require_within(
        &self,
        repo: &Repository,
        checkpoint: CommitId,
    ) -> anyhow::Result<()> {
        let mut commit = repo.find_commit(checkpoint.0)?;
        let mut missing_tree = self.staged;
        while commit.id() != self.head.0 {
            if commit.parent_count() != 1 {
                return Err(untrue("a head that it is not on top of").into());
            }
            missing_tree = missing_tree.filter(|tree| tree.0 != commit.tree_id());
            commit = commit.parent(0)?;
        }
        if missing_tree.is_some() {
            return Err(untrue("an index that it does not hold").into());
        }
        if !descends(repo, self.head, self.base) {
            return Err(untrue("a base that its head does not come from").into());
        }
        Ok(())
    }
}

fn untrue(what: &str) -> Refusal {
    Refusal::new(ErrorReason::BadPack, format!("the checkpoint names {what}"))
}
