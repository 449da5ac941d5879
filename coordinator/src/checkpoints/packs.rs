//! Packs on their way in and out.

use std::{fs::File, os::unix::fs::FileExt, sync::Arc};

use anyhow::bail;
use derive_new::new;
use futures::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use relay_proto::CHUNK_BYTES;
use relay_rules::{
    identity::{Role, Storage, access},
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store,
    packs::{Pack, PackSpan},
};
use relay_system::crash;
use relay_types::ids::PackId;

use super::{cache::Cache, files::find_commit};
use crate::identity::{Caller, read_conversation};

#[derive(Clone, new)]
pub struct Packs {
    store: Store,
    cache: Cache,
    default_quota: i64,
}

/// Whether a client can read a thin pack.
#[derive(Clone, Copy, PartialEq)]
pub enum Thin {
    Accepted,
    MadeWhole,
}

impl Packs {
    /// Stages a pack, which counts for nothing until a project or a checkpoint names it.
    pub async fn upload(
        &self,
        caller: &Caller,
        chunks: impl Stream<Item = anyhow::Result<Vec<u8>>> + Unpin,
    ) -> anyhow::Result<PackId> {
        let account = caller.account.id;
        let mut db = self.store.connection().await?;
        if !can_upload(&mut db, caller).await? {
            bail!(access::nothing_to_upload());
        }
        // An upload does not say what project it is for. That one's own quota is checked when the
        // pack is kept.
        let largest = store::projects::largest_quota(&mut db, account).await?;
        let quota = largest.unwrap_or(0).max(self.default_quota);
        // What the account has left staged counts too, so that unfinished uploads cannot fill the
        // database. One quota of it is free: a turn's end abandons a live checkpoint on its way.
        let staged = store::packs::staged_size(&mut db, account).await?;
        let pack = store::packs::stage(&mut db, account).await?;
        drop(db);

        let received = self
            .receive(
                pack,
                chunks,
                Storage {
                    used: (staged - quota).max(0),
                    quota,
                },
            )
            .await;
        if received.is_err() {
            store::packs::drop_staged(&mut *self.store.connection().await?, pack).await?;
        }
        received.map(|()| pack)
    }

    /// The packs that make up a commit of a conversation, newest first.
    pub async fn list(
        &self,
        caller: &Caller,
        conversation: &str,
        commit: &str,
        page: Page,
    ) -> anyhow::Result<Paged<Pack>> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let commit =
            find_commit(&mut tx, conversation.id, commit, conversation.head.commit).await?;
        Ok(store::packs::chain(&mut tx, conversation.project.id, commit, page).await?)
    }

    pub async fn download(
        &self,
        caller: Caller,
        pack: PackId,
        thin: Thin,
    ) -> anyhow::Result<BoxStream<'static, anyhow::Result<Vec<u8>>>> {
        let first = self.read_chunk(&caller, pack, 0).await?;
        if thin == Thin::MadeWhole && first.as_deref().is_some_and(relay_packs::is_thin) {
            let PackSpan {
                project,
                commit,
                parent,
            } = store::packs::span(&mut *self.store.connection().await?, pack).await?;
            let build =
                move |repo: &git2::Repository| relay_packs::build_whole(repo, commit, parent);
            return Ok(
                chunks_of(self.cache.read(project, &[parent, commit], build).await?).boxed(),
            );
        }
        let rest = stream::try_unfold(
            (self.clone(), caller, 1),
            move |(packs, caller, number)| async move {
                let chunk = packs.read_chunk(&caller, pack, number).await?;
                Ok(chunk.map(|chunk| (chunk, (packs, caller, number + 1))))
            },
        );
        Ok(stream::iter(first.map(Ok)).chain(rest).boxed())
    }

    async fn receive(
        &self,
        pack: PackId,
        mut chunks: impl Stream<Item = anyhow::Result<Vec<u8>>> + Unpin,
        mut storage: Storage,
    ) -> anyhow::Result<()> {
        let mut number = 0;
        while let Some(chunk) = chunks.try_next().await? {
            if chunk.is_empty() || chunk.len() > CHUNK_BYTES {
                bail!(Refusal::invalid(format!(
                    "a chunk holds from 1 to {CHUNK_BYTES} bytes"
                )));
            }
            storage.require_room(chunk.len() as i64)?;
            storage.used += chunk.len() as i64;
            store::packs::add_chunk(&mut *self.store.connection().await?, pack, number, &chunk)
                .await?;
            number += 1;
            crash::point("pack", "chunk_stored");
        }
        Ok(())
    }

    /// Each chunk has a transaction of its own, so that a slow reader holds no connection, and one
    /// who has left the project gets no more.
    async fn read_chunk(
        &self,
        caller: &Caller,
        pack: PackId,
        number: i32,
    ) -> anyhow::Result<Option<Vec<u8>>> {
        let mut tx = self.store.snapshot().await?;
        if !store::packs::is_readable(&mut tx, pack, caller.account.id, caller.worker).await? {
            bail!(
                Refusal::not_found("there is no such pack")
                    .hint("List the packs again: a live checkpoint is replaced by the next")
            );
        }
        let chunk = store::packs::chunk(&mut tx, pack, number).await?;
        crash::point("pack", "chunk_read");
        Ok(chunk)
    }
}

pub(super) fn chunks_of(file: File) -> impl Stream<Item = anyhow::Result<Vec<u8>>> {
    stream::try_unfold((Arc::new(file), 0), |(file, at)| async move {
        let read = move || {
            let left = file.metadata()?.len().saturating_sub(at);
            let mut chunk = vec![0; CHUNK_BYTES.min(left as usize)];
            file.read_exact_at(&mut chunk, at)?;
            let next = at + chunk.len() as u64;
            anyhow::Ok((left > 0).then_some((chunk, (file, next))))
        };
        tokio::task::spawn_blocking(read).await?
    })
}

async fn can_upload(db: &mut Db, caller: &Caller) -> sqlx::Result<bool> {
    match caller.worker {
        Some(worker) => store::leases::has_ever_held(db, worker).await,
        None if caller.account.is_admin() => Ok(true),
        None => Ok(store::members::roles_of(db, caller.account.id)
            .await?
            .into_iter()
            .any(Role::can_write)),
    }
}
