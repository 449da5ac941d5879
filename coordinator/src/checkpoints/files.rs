//! Single files of a checkpoint: reading one, its history, and a commit that changes one.

use std::{fs::File, os::unix::ffi::OsStrExt, path::Path};

use git2::{FileMode, ObjectType, Repository, Signature, Tree, build::TreeUpdateBuilder};
use relay_packs::Bounds;
use relay_proto::{
    Refusal,
    ids::CommitId,
    v1::{self, CheckpointKind, ErrorReason},
};
use tokio::task::spawn_blocking;

use super::find_commit;
use crate::{
    coordinator::{Call, Coordinator},
    identity::read_conversation,
    store::{self, Page},
};

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_ENTRIES: usize = 2000;

impl Coordinator {
    pub async fn get_file(
        &self,
        call: &Call,
        request: v1::GetFileRequest,
    ) -> anyhow::Result<v1::GetFileResponse> {
        let mut tx = self.store.snapshot().await?;
        let it = read_conversation(&mut tx, call, &request.conversation).await?;
        let commit = find_commit(&mut tx, &it, &request.commit, it.head.commit).await?;
        tx.commit().await?;
        let repo = self.cache.holding(it.project.id, &[commit]).await?;
        spawn_blocking(move || read(&repo, commit, &request.path)).await?
    }

    pub async fn list_file_history(
        &self,
        call: &Call,
        request: v1::ListFileHistoryRequest,
    ) -> anyhow::Result<v1::ListFileHistoryResponse> {
        let mut tx = self.store.snapshot().await?;
        let it = read_conversation(&mut tx, call, &request.conversation).await?;
        let (all, _) = store::checkpoints::list(&mut tx, it.id, Page::ALL).await?;
        tx.commit().await?;
        let repo = self.cache.holding(it.project.id, &[it.head.commit]).await?;
        spawn_blocking(move || {
            let version = |commit: CommitId| {
                anyhow::Ok(
                    repo.find_commit(commit.0)?
                        .tree()?
                        .get_path(Path::new(&request.path))
                        .ok()
                        .map(|entry| entry.id()),
                )
            };
            let (mut last, mut checkpoints) = (version(it.base)?, Vec::new());
            for checkpoint in all
                .into_iter()
                .filter(|checkpoint| checkpoint.checkpoint_kind() != CheckpointKind::Salvage)
            {
                let now = version(checkpoint.commit.parse()?)?;
                checkpoints
                    .extend((std::mem::replace(&mut last, now) != now).then_some(checkpoint));
            }
            checkpoints.reverse();
            Ok(v1::ListFileHistoryResponse { checkpoints })
        })
        .await?
    }
}

fn read(repo: &Repository, commit: CommitId, path: &str) -> anyhow::Result<v1::GetFileResponse> {
    let root = repo.find_commit(commit.0)?.tree()?;
    let entry = root.get_path(Path::new(path)).ok();
    let mut found = v1::GetFileResponse {
        commit: commit.into(),
        exists: entry.is_some() || path.is_empty(),
        ..Default::default()
    };
    list(repo, &root, "", path, &mut found.entries)?;
    let Some(entry) = entry.filter(|entry| entry.kind() != Some(ObjectType::Tree)) else {
        return Ok(found);
    };
    let text = match entry.filemode() {
        mode if mode == i32::from(FileMode::Commit) => Err("it is a submodule"),
        mode if mode == i32::from(FileMode::Link) => Err("it is a symbolic link"),
        _ if repo.odb()?.read_header(entry.id())?.0 > MAX_TEXT_BYTES => Err("it is over 1 MiB"),
        _ => String::from_utf8(repo.find_blob(entry.id())?.content().to_vec())
            .ok()
            .filter(|text| !text.contains('\0'))
            .ok_or("it is not UTF-8 text"),
    };
    (found.not_shown, found.text) = (text.as_ref().err().map(ToString::to_string), text.ok());
    Ok(found)
}

/// Folders first, each opened if it is on the way to `wanted`.
fn list(
    repo: &Repository,
    tree: &Tree<'_>,
    prefix: &str,
    wanted: &str,
    entries: &mut Vec<v1::TreeEntry>,
) -> anyhow::Result<()> {
    let mut children: Vec<_> = tree.iter().collect();
    children.sort_by_key(|child| child.kind() != Some(ObjectType::Tree));
    for child in children.into_iter().take(MAX_ENTRIES) {
        let (path, folder) = (
            format!("{prefix}{}", String::from_utf8_lossy(child.name_bytes())),
            child.kind() == Some(ObjectType::Tree),
        );
        entries.push(v1::TreeEntry {
            path: path.clone(),
            folder,
        });
        if folder && Path::new(wanted).starts_with(&path) {
            list(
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

/// A commit on `base` and its pack, unless nothing changes. The cache is only read.
pub fn with_file(
    cache: &Repository,
    base: CommitId,
    (path, text): (&str, &str),
    author: &str,
    bounds: Bounds,
) -> anyhow::Result<Option<(CommitId, File)>> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(
            Refusal::new(ErrorReason::LimitExceeded, "the file is over 1 MiB")
                .hint("Send it with `relayctl push`")
                .into(),
        );
    }
    let scratch = tempfile::tempdir()?;
    let store = scratch.path().join("store");
    relay_packs::open_store(&store)?;
    std::fs::write(
        store.join("objects/info/alternates"),
        cache.path().join("objects").as_os_str().as_bytes(),
    )?;
    let repo = relay_packs::open_store(&store)?;
    let (parent, unfit) = (repo.find_commit(base.0)?, || {
        Refusal::invalid(format!("{path:?} cannot be saved as a text file"))
            .hint("Choose another path")
    });
    let before = parent.tree()?;
    let mode = match before
        .get_path(Path::new(path))
        .map(|entry| entry.filemode())
    {
        Ok(mode) if mode == i32::from(FileMode::BlobExecutable) => FileMode::BlobExecutable,
        Ok(mode) if mode != i32::from(FileMode::Blob) => return Err(unfit().into()),
        _ if path.contains('\0')
            || path
                .split('/')
                .enumerate()
                .any(|(depth, name)| relay_packs::is_reserved(name.as_bytes(), depth == 0)) =>
        {
            return Err(unfit().into());
        }
        _ => FileMode::Blob,
    };
    let tree = TreeUpdateBuilder::new()
        .upsert(path, repo.blob(text.as_bytes())?, mode)
        .create_updated(&repo, &before)
        .map_err(|_| unfit())?;
    if tree == before.id() {
        return Ok(None);
    }
    let (who, message) = (
        Signature::now(author, &format!("{author}@relay.invalid"))?,
        format!(
            "Relay checkpoint from {author}'s browser\n\nSnapshot: {}\n",
            uuid::Uuid::new_v4()
        ),
    );
    let commit = CommitId(repo.commit(
        None,
        &who,
        &who,
        &message,
        &repo.find_tree(tree)?,
        &[&parent],
    )?);
    Ok(Some((commit, relay_packs::build(&repo, commit, bounds)?)))
}
