//! An edit by hand to one file, which then takes the same way as a checkout's push.

use std::io::{Read, Seek};

use futures::stream;
use relay_packs::Bounds;
use relay_proto::{CHUNK_BYTES, ids::CommitId, v1};
use tokio::task::spawn_blocking;

use super::steering::member;
use crate::{
    checkpoints,
    coordinator::{Call, Coordinator},
    identity::read_conversation,
    store,
};

impl Coordinator {
    pub async fn get_standing(
        &self,
        call: &Call,
        request: v1::GetStandingRequest,
    ) -> anyhow::Result<v1::GetStandingResponse> {
        let mut tx = self.store.snapshot().await?;
        let it = read_conversation(&mut tx, call, &request.conversation).await?;
        let team = store::workers::team(&mut tx, &it.project, None).await?;
        Ok(v1::GetStandingResponse {
            stints: store::events::stints(&mut tx, it.id).await?,
            ..it.standing(member(&team, call)?, &team, &self.settings.policy())
        })
    }

    pub async fn save_file(
        &self,
        call: &Call,
        request: v1::SaveFileRequest,
    ) -> anyhow::Result<v1::SaveFileResponse> {
        let (
            v1::SaveFileRequest {
                conversation,
                base,
                path,
                text,
            },
            mut tx,
        ) = (request, self.store.snapshot().await?);
        let (it, base) = (
            read_conversation(&mut tx, call, &conversation).await?,
            base.parse::<CommitId>()?,
        );
        it.require_pushable(
            member(
                &store::workers::team(&mut tx, &it.project, None).await?,
                call,
            )?,
            base,
            false,
        )?;
        tx.commit().await?;

        let (repo, author, bounds) = (
            self.cache.holding(it.project.id, &[base]).await?,
            call.account.name.clone(),
            Bounds::from(&self.settings.limits.for_workers()),
        );
        let Some((commit, mut pack)) = spawn_blocking(move || {
            checkpoints::with_file(&repo, base, (&path, &text), &author, bounds)
        })
        .await??
        else {
            return Ok(v1::SaveFileResponse {
                conversation: self.view(call, &conversation).await?,
            });
        };
        let mut bytes = Vec::new();
        pack.rewind().and_then(|()| pack.read_to_end(&mut bytes))?;
        let chunks: Vec<_> = bytes
            .chunks(CHUNK_BYTES)
            .map(|chunk| {
                Ok(v1::UploadPackRequest {
                    chunk: chunk.to_vec(),
                })
            })
            .collect();
        let snapshot = v1::Snapshot {
            commit: commit.into(),
            pack_id: self.upload_pack(call, stream::iter(chunks)).await?.pack_id,
            ..Default::default()
        };
        let pushed = self
            .push(
                call,
                v1::PushRequest {
                    conversation,
                    base: base.into(),
                    snapshot: Some(snapshot),
                    from_last_checkpoint: false,
                },
            )
            .await?;
        Ok(v1::SaveFileResponse {
            conversation: pushed.conversation,
        })
    }
}
