//! Packs on their way in and out.

use anyhow::bail;
use derive_new::new;
use futures::{Stream, TryStreamExt, stream};
use relay_proto::CHUNK_BYTES;
use relay_rules::{
    identity::{Role, access},
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Db, Page, Paged, Store, packs::Pack};
use relay_system::crash;
use relay_types::ids::PackId;

use super::files::find_commit;
use crate::identity::{Caller, read_conversation};

#[derive(Clone, new)]
pub struct Packs {
    store: Store,
    default_quota: i64,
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
        // database.
        let staged = store::packs::staged_size(&mut db, account).await?;
        let pack = store::packs::stage(&mut db, account).await?;
        drop(db);

        let received = self.receive(pack, chunks, staged, quota).await;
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

    pub fn download(
        &self,
        caller: Caller,
        pack: PackId,
    ) -> impl Stream<Item = anyhow::Result<Vec<u8>>> + use<> {
        stream::try_unfold(
            (self.clone(), caller, 0),
            move |(packs, caller, number)| async move {
                let chunk = packs.read_chunk(&caller, pack, number).await?;
                Ok(chunk.map(|chunk| (chunk, (packs, caller, number + 1))))
            },
        )
    }

    async fn receive(
        &self,
        pack: PackId,
        mut chunks: impl Stream<Item = anyhow::Result<Vec<u8>>> + Unpin,
        mut size: i64,
        quota: i64,
    ) -> anyhow::Result<()> {
        let mut number = 0;
        while let Some(chunk) = chunks.try_next().await? {
            if chunk.is_empty() || chunk.len() > CHUNK_BYTES {
                bail!(Refusal::invalid(format!(
                    "a chunk holds from 1 to {CHUNK_BYTES} bytes"
                )));
            }
            size += chunk.len() as i64;
            access::require_room(size, quota)?;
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
