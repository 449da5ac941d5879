//! The client's side of `PackService`.

use std::{
    fs::File,
    io::Write,
    os::unix::fs::FileExt,
    path::Path,
    sync::{Arc, OnceLock},
};

use anyhow::Context;
use futures::{StreamExt, future, stream};
use git2::Repository;
use relay_packs::{Bounds, Quarantine, Shape};
use relay_proto::{
    CHUNK_BYTES,
    ids::CommitId,
    v1::{self, pack_service_client::PackServiceClient},
};
use relay_system::crash;

use crate::dial::Channel;

/// Stages a pack and returns its id. `progress` is told the size of each chunk sent.
pub async fn upload(
    channel: Channel,
    pack: &File,
    progress: impl Fn(u64) + Send + 'static,
) -> anyhow::Result<String> {
    let size = pack.metadata()?.len();
    let pack = Arc::new(pack.try_clone()?);
    let failure = Arc::new(OnceLock::new());
    // By position, because an abandoned try may still be reading the same file.
    let read = move |at: u64| {
        let pack = pack.clone();
        let mut chunk = vec![0; CHUNK_BYTES.min((size - at) as usize)];
        tokio::task::spawn_blocking(move || pack.read_exact_at(&mut chunk, at).map(|()| chunk))
    };
    let chunks = stream::iter((0..size).step_by(CHUNK_BYTES))
        .then(read)
        .scan(failure.clone(), move |failure, read| {
            let chunk = read
                .unwrap_or_else(|error| Err(error.into()))
                .map_err(|error| failure.set(error.to_string()))
                .ok();
            future::ready(
                chunk
                    .inspect(|chunk| progress(chunk.len() as u64))
                    .map(|chunk| v1::UploadPackRequest { chunk }),
            )
        });
    let reply = PackServiceClient::new(channel).upload_pack(chunks).await?;
    match failure.get() {
        Some(error) => anyhow::bail!("read the pack: {error}"),
        None => Ok(reply.into_inner().pack_id),
    }
}

/// Brings a commit of a conversation into the repository at `git_dir`, moving only the packs that
/// it lacks and verifying each. `commit` may be a prefix, or empty for the newest. `progress` is
/// told bytes done and in all.
pub async fn fetch(
    channel: Channel,
    git_dir: &Path,
    conversation: &str,
    commit: &str,
    bounds: Bounds,
    progress: impl Fn(u64, u64),
) -> anyhow::Result<CommitId> {
    let mut client = PackServiceClient::new(channel);
    let mut request = v1::ListPacksRequest {
        conversation: conversation.into(),
        commit: commit.into(),
        ..Default::default()
    };
    let mut tip = None;
    let mut missing = Vec::new();
    'pages: loop {
        let page = client.list_packs(request.clone()).await?.into_inner();
        let repo = Repository::open(git_dir)?;
        for pack in page.packs {
            let commit: CommitId = pack.commit.parse()?;
            tip.get_or_insert(commit);
            if repo.find_commit(commit.0).is_ok() {
                break 'pages;
            }
            missing.push((commit, pack));
        }
        if page.next_page_token.is_empty() {
            break;
        }
        request.page_token = page.next_page_token;
    }

    let mut done = 0;
    let total = missing.iter().map(|(_, pack)| pack.size_bytes as u64).sum();
    for (commit, pack) in missing.into_iter().rev() {
        let mut file = tempfile::tempfile_in(git_dir)?;
        let mut chunks = client
            .download_pack(v1::DownloadPackRequest { pack_id: pack.id })
            .await?
            .into_inner();
        while let Some(message) = chunks.message().await? {
            file.write_all(&message.chunk)?;
            done += message.chunk.len() as u64;
            progress(done, total);
        }
        let git_dir = git_dir.to_owned();
        let parent = pack.parent.map(|parent| parent.parse()).transpose()?;
        let admit = move || {
            anyhow::Ok(
                Quarantine::verify(
                    &Repository::open(git_dir)?,
                    file,
                    commit,
                    Shape::History(parent),
                    bounds,
                )?
                .admit()?,
            )
        };
        crash::point("fetch", "downloaded");
        tokio::task::spawn_blocking(admit).await??;
        crash::point("fetch", "admitted");
    }
    tip.context("the coordinator listed no pack")
}
