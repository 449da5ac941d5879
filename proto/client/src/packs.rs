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
use relay_packs::{Bounds, MissingBase, Quarantine, Shape};
use relay_proto::{
    CHUNK_BYTES,
    ids::CommitId,
    v1::{self, pack_service_client::PackServiceClient},
};
use relay_system::crash;
use tokio::task::spawn_blocking;

use crate::dial::Channel;

/// Until they are merged, each admitted pack has whole copies of the files that it changes.
const MERGE_EVERY: usize = 32;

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
        spawn_blocking(move || pack.read_exact_at(&mut chunk, at).map(|()| chunk))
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
    let (tip, missing) = list_missing(&mut client, git_dir, conversation, commit).await?;
    let total = missing.iter().map(|pack| pack.size_bytes as u64).sum();
    let mut done = 0;
    let mut count = |bytes: usize| {
        done += bytes as u64;
        progress(done, total);
    };
    for run in missing.chunks(MERGE_EVERY) {
        for pack in run {
            let mut request = v1::DownloadPackRequest {
                pack_id: pack.id.clone(),
                thin: true,
            };
            let file = download(&mut client, request.clone(), git_dir, &mut count).await?;
            match admit(git_dir, file, pack, bounds).await {
                // A partial clone has the commit before, but not all of its files.
                Err(error) if error.is::<MissingBase>() => {
                    request.thin = false;
                    let file = download(&mut client, request, git_dir, &mut |_| ()).await?;
                    admit(git_dir, file, pack, bounds).await?;
                }
                admitted => admitted?,
            }
        }
        let repo = Repository::open(git_dir)?;
        if let Err(error) = spawn_blocking(move || relay_packs::consolidate(&repo)).await? {
            tracing::warn!("the fetched packs stay apart: {error}");
        }
    }
    Ok(tip)
}

/// The commit that is meant, and the packs of it that the repository lacks, oldest first.
async fn list_missing(
    client: &mut PackServiceClient<Channel>,
    git_dir: &Path,
    conversation: &str,
    commit: &str,
) -> anyhow::Result<(CommitId, Vec<v1::Pack>)> {
    let mut request = v1::ListPacksRequest {
        conversation: conversation.into(),
        commit: commit.into(),
        // The newest is often all that is missing, and it names the one before.
        page_size: 1,
        ..Default::default()
    };
    let mut tip = None;
    let mut missing = Vec::new();
    'pages: loop {
        let page = client.list_packs(request.clone()).await?.into_inner();
        let repo = Repository::open(git_dir)?;
        let has = |commit: &str| {
            commit
                .parse()
                .is_ok_and(|commit: CommitId| repo.find_commit(commit.0).is_ok())
        };
        for pack in page.packs {
            tip.get_or_insert(pack.commit.parse::<CommitId>()?);
            if has(&pack.commit) {
                break 'pages;
            }
            let is_last = has(pack.parent());
            missing.push(pack);
            if is_last {
                break 'pages;
            }
        }
        if page.next_page_token.is_empty() {
            break;
        }

        request.page_token = page.next_page_token;
        request.page_size = 0;
    }
    missing.reverse();
    Ok((tip.context("the coordinator listed no pack")?, missing))
}

async fn download(
    client: &mut PackServiceClient<Channel>,
    request: v1::DownloadPackRequest,
    git_dir: &Path,
    count: &mut impl FnMut(usize),
) -> anyhow::Result<File> {
    let mut file = tempfile::tempfile_in(git_dir)?;
    let mut chunks = client.download_pack(request).await?.into_inner();
    while let Some(message) = chunks.message().await? {
        file.write_all(&message.chunk)?;
        count(message.chunk.len());
    }
    crash::point("fetch", "downloaded");
    Ok(file)
}

async fn admit(git_dir: &Path, file: File, pack: &v1::Pack, bounds: Bounds) -> anyhow::Result<()> {
    let repo = Repository::open(git_dir)?;
    let commit = pack.commit.parse()?;
    let shape = Shape::History(pack.parent.as_deref().map(str::parse).transpose()?);
    let admit =
        move || anyhow::Ok(Quarantine::verify(&repo, file, commit, shape, bounds)?.admit()?);
    spawn_blocking(admit).await??;
    crash::point("fetch", "admitted");
    Ok(())
}
