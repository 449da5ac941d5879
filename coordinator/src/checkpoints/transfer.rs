//! Packs on their way in and out.

use std::sync::Arc;

use futures::{Stream, TryStreamExt, stream};
use relay_proto::{Refusal, ids::PackId, packs::CHUNK_BYTES, v1};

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
        if call.worker.is_none() {
            access::require_admin(call.account.admin, "import a repository")?;
        }
        let pack = store::packs::stage(&mut *self.store.connection().await?, call.account.id).await?;
        let receive = async {
            let (mut number, mut size) = (0, 0);
            while let Some(v1::UploadPackRequest { chunk }) = chunks.try_next().await? {
                if chunk.is_empty() || chunk.len() > CHUNK_BYTES {
                    return Err(Refusal::invalid(format!("a chunk holds from 1 to {CHUNK_BYTES} bytes")).into());
                }
                size += chunk.len() as i64;
                self.require_room(size)?;
                store::packs::add_chunk(&mut *self.store.connection().await?, pack, number, &chunk).await?;
                number += 1;
            }
            Ok(v1::UploadPackResponse { pack_id: pack.to_string() })
        };
        self.or_drop_staged(pack, receive.await).await
    }

    pub async fn download_pack(
        self: Arc<Self>,
        call: Call,
        request: v1::DownloadPackRequest,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<v1::DownloadPackResponse>>> {
        let pack: PackId = request.pack_id.parse()?;
        if !store::packs::is_readable(&mut *self.store.connection().await?, pack, call.account.id, call.worker).await? {
            return Err(Refusal::not_found("there is no such pack")
                .hint("List the packs again: a live checkpoint is replaced by the next")
                .into());
        }
        Ok(stream::try_unfold((self, 0), move |(coordinator, number)| async move {
            let chunk = coordinator.chunk(pack, number).await?;
            Ok(chunk.map(|chunk| (v1::DownloadPackResponse { chunk }, (coordinator, number + 1))))
        }))
    }
}
