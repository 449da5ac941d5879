//! What Git says changed between two commits.

use git2::{Diff, DiffFormat, DiffOptions, FileMode, Repository};
use relay_packs::Change;
use relay_rules::events::ChangeKind;
use relay_types::ids::CommitId;

const MAX_FILES: usize = 1000;
const MAX_PATCH_BYTES: usize = 2 << 20;

use relay_rules::events::FileChange;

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

pub fn changes(repo: &Repository, from: CommitId, to: CommitId) -> anyhow::Result<FileChanges> {
    let found = between(repo, from, to)?;
    let describe = |Change { path, old, new }: &Change| {
        let change = match (old, new) {
            (None, _) => ChangeKind::Added,
            (_, None) => ChangeKind::Deleted,
            _ => ChangeKind::Modified,
        };
        FileChange {
            path: path.to_string_lossy().into_owned(),
            change,
        }
    };
    Ok(FileChanges {
        files: found.iter().take(MAX_FILES).map(describe).collect(),
        count: found.len() as i64,
    })
}

pub fn patch(repo: &Repository, from: CommitId, to: CommitId) -> anyhow::Result<Patch> {
    let mut patch = String::new();
    let mut cut = false;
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
    Ok(Patch {
        text: patch,
        is_cut: cut,
    })
}

/// The changed files whose path or content is `wanted`.
pub fn changed_where(
    repo: &Repository,
    from: CommitId,
    to: CommitId,
    wanted: impl Fn(&[u8]) -> bool,
) -> anyhow::Result<Vec<String>> {
    let mut paths = Vec::new();
    for Change { path, new, .. } in between(repo, from, to)? {
        if let Some(file) = new.filter(|file| file.mode != FileMode::Commit)
            && (wanted(path.as_os_str().as_encoded_bytes())
                || wanted(repo.find_blob(file.id)?.content()))
        {
            paths.push(path.to_string_lossy().into_owned());
        }
    }
    Ok(paths)
}

fn between(repo: &Repository, from: CommitId, to: CommitId) -> Result<Vec<Change>, git2::Error> {
    relay_packs::changes(
        repo,
        Some(&repo.find_commit(from.0)?.tree()?),
        Some(&repo.find_commit(to.0)?.tree()?),
    )
}

fn diff(repo: &Repository, from: CommitId, to: CommitId) -> Result<Diff<'_>, git2::Error> {
    let from = repo.find_commit(from.0)?.tree()?;
    let to = repo.find_commit(to.0)?.tree()?;
    repo.diff_tree_to_tree(
        Some(&from),
        Some(&to),
        Some(
            DiffOptions::new()
                .include_typechange(true)
                .max_size(MAX_PATCH_BYTES as i64),
        ),
    )
}
