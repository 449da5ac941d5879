//! What Git says changed between two commits.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use git2::{DiffFormat, DiffOptions, Repository};
use relay_packs::{Change, GitState};
use relay_rules::events::{ChangeKind, FileChange};
use relay_types::ids::CommitId;

const MAX_FILES: usize = 1000;
const MAX_PATCH_BYTES: usize = 2 << 20;

pub struct Span {
    pub from: CommitId,
    pub to: CommitId,
    /// If set, no other path counts.
    only: Option<HashSet<PathBuf>>,
}

pub struct FileChanges {
    /// The first of them, by path.
    pub files: Vec<FileChange>,
    pub count: i64,
}

/// A unified diff.
pub struct Patch {
    pub text: String,
    pub is_cut: bool,
}

impl Span {
    pub fn whole(from: CommitId, to: CommitId) -> Self {
        Self {
            from,
            to,
            only: None,
        }
    }

    /// The work between two commits of the conversation that began from `first`, without the files
    /// that only upstream changed. With no `from`, all the work of `to`.
    pub fn of_work(
        repo: &Repository,
        first: CommitId,
        from: Option<CommitId>,
        to: CommitId,
    ) -> anyhow::Result<Self> {
        let base = GitState::of(repo, to, first)?.base;
        let Some(from) = from.filter(|from| *from != base) else {
            return Ok(Self::whole(base, to));
        };
        let earlier_base = GitState::of(repo, from, first)?.base;
        let mut span = Self::whole(from, to);
        if earlier_base != base {
            let mut work = Self::whole(earlier_base, from).find(repo)?;
            work.extend(Self::whole(base, to).find(repo)?);
            span.only = Some(work.into_iter().map(|change| change.path).collect());
        }
        Ok(span)
    }

    pub fn changes(&self, repo: &Repository) -> anyhow::Result<FileChanges> {
        let found = self.find(repo)?;
        let describe = |change: &Change| FileChange {
            path: change.path.to_string_lossy().into_owned(),
            change: kind_of(change),
        };
        Ok(FileChanges {
            files: found.iter().take(MAX_FILES).map(describe).collect(),
            count: found.len() as i64,
        })
    }

    pub fn patch(&self, repo: &Repository) -> anyhow::Result<Patch> {
        let from = repo.find_commit(self.from.0)?.tree()?;
        let to = repo.find_commit(self.to.0)?.tree()?;
        let mut options = DiffOptions::new();
        options
            .include_typechange(true)
            .max_size(MAX_PATCH_BYTES as i64);
        let diff = repo.diff_tree_to_tree(Some(&from), Some(&to), Some(&mut options))?;
        let mut patch = Patch {
            text: String::new(),
            is_cut: false,
        };
        let printed = diff.print(DiffFormat::Patch, |delta, _, line| {
            if !delta
                .new_file()
                .path()
                .is_some_and(|path| self.counts(path))
            {
                return true;
            }
            let content = String::from_utf8_lossy(line.content());
            patch.is_cut = patch.text.len() + content.len() >= MAX_PATCH_BYTES;
            if !patch.is_cut {
                patch
                    .text
                    .extend(Some(line.origin()).filter(|origin| "+- ".contains(*origin)));
                patch.text.push_str(&content);
            }
            !patch.is_cut
        });
        // Stopping early comes back as an error.
        if !patch.is_cut {
            printed?;
        }
        Ok(patch)
    }

    pub(super) fn find(&self, repo: &Repository) -> Result<Vec<Change>, git2::Error> {
        let from = repo.find_commit(self.from.0)?.tree()?;
        let to = repo.find_commit(self.to.0)?.tree()?;
        let mut found = relay_packs::changes(repo, Some(&from), Some(&to))?;
        found.retain(|change| self.counts(&change.path));
        Ok(found)
    }

    fn counts(&self, path: &Path) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(path))
    }
}

pub(super) fn kind_of(change: &Change) -> ChangeKind {
    match (change.old, change.new) {
        (None, _) => ChangeKind::Added,
        (_, None) => ChangeKind::Deleted,
        _ => ChangeKind::Modified,
    }
}
