//! One file of a commit, with the folders on the way to it.

use std::path::Path;

use git2::{FileMode, ObjectType, Repository, Tree};
use relay_types::ids::CommitId;

pub(super) const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_ENTRIES: usize = 2000;

pub struct FileView {
    pub commit: CommitId,
    /// In the order of a tree that is open down to the path.
    pub entries: Vec<TreeEntry>,
    pub content: FileContent,
}

pub struct TreeEntry {
    pub path: String,
    pub is_folder: bool,
}

#[derive(PartialEq)]
pub enum FileContent {
    Absent,
    Folder,
    Text(String),
    /// It is a file that is not shown, for this reason.
    NotShown(&'static str),
}

pub(super) fn read_file(
    repo: &Repository,
    commit: CommitId,
    path: &str,
) -> anyhow::Result<FileView> {
    let root = repo.find_commit(commit.0)?.tree()?;
    let mut entries = Vec::new();
    list_entries(repo, &root, "", path, &mut entries)?;
    Ok(FileView {
        commit,
        entries,
        content: content_at(repo, commit, path)?,
    })
}

pub(super) fn content_at(
    repo: &Repository,
    commit: CommitId,
    path: &str,
) -> anyhow::Result<FileContent> {
    match repo
        .find_commit(commit.0)?
        .tree()?
        .get_path(Path::new(path))
    {
        Err(_) if path.is_empty() => Ok(FileContent::Folder),
        Err(_) => Ok(FileContent::Absent),
        Ok(entry) => content_of(repo, &entry),
    }
}

/// The id of what the commit has at that path.
pub(super) fn version_in(
    repo: &Repository,
    commit: CommitId,
    path: &str,
) -> anyhow::Result<Option<git2::Oid>> {
    let root = repo.find_commit(commit.0)?.tree()?;
    Ok(root.get_path(Path::new(path)).ok().map(|entry| entry.id()))
}

fn content_of(repo: &Repository, entry: &git2::TreeEntry<'_>) -> anyhow::Result<FileContent> {
    Ok(match entry.filemode() {
        _ if entry.kind() == Some(ObjectType::Tree) => FileContent::Folder,
        mode if mode == i32::from(FileMode::Commit) => FileContent::NotShown("it is a submodule"),
        mode if mode == i32::from(FileMode::Link) => FileContent::NotShown("it is a symbolic link"),
        _ if repo.odb()?.read_header(entry.id())?.0 > MAX_TEXT_BYTES => {
            FileContent::NotShown("it is over 1 MiB")
        }
        _ => match String::from_utf8(repo.find_blob(entry.id())?.content().to_vec()) {
            Ok(text) if !text.contains('\0') => FileContent::Text(text),
            _ => FileContent::NotShown("it is not UTF-8 text"),
        },
    })
}

/// Lists folders first, and opens each that is on the way to `wanted`.
fn list_entries(
    repo: &Repository,
    tree: &Tree<'_>,
    prefix: &str,
    wanted: &str,
    entries: &mut Vec<TreeEntry>,
) -> anyhow::Result<()> {
    let mut children: Vec<_> = tree.iter().collect();
    children.sort_by_key(|child| child.kind() != Some(ObjectType::Tree));
    for child in children.into_iter().take(MAX_ENTRIES) {
        let path = format!("{prefix}{}", String::from_utf8_lossy(child.name_bytes()));
        let is_folder = child.kind() == Some(ObjectType::Tree);
        entries.push(TreeEntry {
            path: path.clone(),
            is_folder,
        });
        if is_folder && Path::new(wanted).starts_with(&path) {
            list_entries(
                repo,
                &repo.find_tree(child.id())?,
                &format!("{path}/"),
                wanted,
                entries,
            )?;
        }
    }
    Ok(())
}
