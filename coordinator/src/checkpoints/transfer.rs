//! Packs on their way in and out.

use std::sync::Arc;

use futures::{Stream, TryStreamExt, stream};
use relay_proto::{CHUNK_BYTES, Refusal, ids::PackId, v1};
use relay_system::crash;

use crate::{
    coordinator::{Call, Coordinator},
    rules::access,
    store,
};

impl Coordinator {
    pub async fn upload_pack(
        &self,
        call: &Call,
        mut chunks: impl Stream<Item = anyhow::Result<v1::UploadPackRequest>> + Unpin,
    ) -> anyhow::Result<v1::UploadPackResponse> {
        let mut db = self.store.connection().await?;
        access::require_use_for_a_pack(match call.worker {
            Some(worker) => store::leases::has_ever_held(&mut db, worker).await?,
            None => {
                call.account.admin
                    || store::projects::is_member_anywhere(&mut db, call.account.id).await?
            }
        })?;
        // An upload does not say what project it is for. That one's own quota is checked when the pack is kept.
        let most = store::projects::largest_quota(&mut db, call.account.id)
            .await?
            .unwrap_or(0)
            .max(self.settings.limits.max_project);
        drop(db);
        let pack =
            store::packs::stage(&mut *self.store.connection().await?, call.account.id).await?;
        let receive = async {
            // What the account has left staged counts too, so that unfinished uploads cannot fill the database.
            let (mut number, mut size) = (
                0,
                store::packs::staged_size(&mut *self.store.connection().await?, call.account.id)
                    .await?,
            );
            while let Some(v1::UploadPackRequest { chunk }) = chunks.try_next().await? {
                if chunk.is_empty() || chunk.len() > CHUNK_BYTES {
                    return Err(Refusal::invalid(format!(
                        "a chunk holds from 1 to {CHUNK_BYTES} bytes"
                    ))
                    .into());
                }
                size += chunk.len() as i64;
                access::require_room(size, most)?;
                store::packs::add_chunk(&mut *self.store.connection().await?, pack, number, &chunk)
                    .await?;
                number += 1;
                crash::point("pack", "chunk_stored");
            }
            Ok(v1::UploadPackResponse {
                pack_id: pack.to_string(),
            })
        };
        let received = receive.await;
        if received.is_err() {
            store::packs::drop_staged(&mut *self.store.connection().await?, pack).await?;
        }
        received
    }

    pub async fn download_pack(
        self: Arc<Self>,
        call: Call,
        request: v1::DownloadPackRequest,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<v1::DownloadPackResponse>>> {
        let pack: PackId = request.pack_id.parse()?;
        Ok(stream::try_unfold(
            (self, call, 0),
            move |(coordinator, call, number)| async move {
                // For each chunk, so that a slow reader holds no connection, and one who has left the project gets no more.
                let mut tx = coordinator.store.snapshot().await?;
                if !store::packs::is_readable(&mut tx, pack, call.account.id, call.worker).await? {
                    return Err(Refusal::not_found("there is no such pack")
                        .hint("List the packs again: a live checkpoint is replaced by the next")
                        .into());
                }
                let chunk = store::packs::chunk(&mut tx, pack, number).await?;
                crash::point("pack", "chunk_read");
                Ok(chunk.map(|chunk| {
                    (
                        v1::DownloadPackResponse { chunk },
                        (coordinator, call, number + 1),
                    )
                }))
            },
        ))
    }
}
