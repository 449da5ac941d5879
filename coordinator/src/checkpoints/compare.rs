//! What Git says changed between two commits.

use git2::{Delta, Diff, DiffFormat, DiffOptions, FileMode, Repository};
use relay_proto::{
    ids::CommitId,
    v1::{self, ChangeKind},
};

const MAX_FILES: usize = 1000;
const MAX_PATCH_BYTES: usize = 2 << 20;

pub struct Changes {
    /// The first of them, by path.
    pub files: Vec<v1::FileChange>,
    pub count: i64,
}

pub fn changes(repo: &Repository, from: CommitId, to: CommitId) -> anyhow::Result<Changes> {
    let diff = diff(repo, from, to)?;
    let describe = |delta: git2::DiffDelta<'_>| {
        let change = match delta.status() {
            Delta::Added => ChangeKind::Added,
            Delta::Deleted => ChangeKind::Deleted,
            _ => ChangeKind::Modified,
        };
        v1::FileChange {
            path: String::from_utf8_lossy(delta.new_file().path_bytes().unwrap_or_default()).into_owned(),
            change: change.into(),
        }
    };
    Ok(Changes { files: diff.deltas().take(MAX_FILES).map(describe).collect(), count: diff.deltas().len() as i64 })
}

/// A unified diff, and whether it was cut.
pub fn patch(repo: &Repository, from: CommitId, to: CommitId) -> anyhow::Result<(String, bool)> {
    let (mut patch, mut cut) = (String::new(), false);
    let printed = diff(repo, from, to)?.print(DiffFormat::Patch, |_, _, line| {
        let content = String::from_utf8_lossy(line.content());
        cut = patch.len() + content.len() >= MAX_PATCH_BYTES;
        if !cut {
            patch.extend(Some(line.origin()).filter(|origin| "+- ".contains(*origin)));
            patch.push_str(&content);
        }
        !cut
    });
    // Stopping early comes back as an error.
    if !cut {
        printed?;
    }
    Ok((patch, cut))
}

/// The changed files whose path or content is `wanted`.
pub fn changed_where(
    repo: &Repository,
    from: CommitId,
    to: CommitId,
    wanted: impl Fn(&[u8]) -> bool,
) -> anyhow::Result<Vec<String>> {
    let mut paths = Vec::new();
    for file in diff(repo, from, to)?.deltas().map(|delta| delta.new_file()) {
        let path = file.path_bytes().unwrap_or_default();
        if file.exists()
            && file.mode() != FileMode::Commit
            && (wanted(path) || wanted(repo.find_blob(file.id())?.content()))
        {
            paths.push(String::from_utf8_lossy(path).into_owned());
        }
    }
    Ok(paths)
}

fn diff(repo: &Repository, from: CommitId, to: CommitId) -> Result<Diff<'_>, git2::Error> {
    let (from, to) = (repo.find_commit(from.0)?.tree()?, repo.find_commit(to.0)?.tree()?);
    repo.diff_tree_to_tree(
        Some(&from),
        Some(&to),
        Some(DiffOptions::new().include_typechange(true).max_size(MAX_PATCH_BYTES as i64)),
    )
}
