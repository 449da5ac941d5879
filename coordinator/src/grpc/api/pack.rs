//! `relay.v1.PackService`.

use futures::TryStreamExt;
use relay_proto::v1::{self, pack_service_server::PackService};
use relay_store::Page;
use tonic::{Request, Streaming};

use crate::{
    checkpoints::{Packs, Thin},
    grpc::handler::{Replies, Reply, caller, reply, respond, respond_with_stream},
    services::Services,
};

pub struct PackApi {
    packs: Packs,
}

impl PackApi {
    pub fn new(services: &Services) -> Self {
        Self {
            packs: services.packs.clone(),
        }
    }
}

#[tonic::async_trait]
impl PackService for PackApi {
    async fn upload_pack(
        &self,
        request: Request<Streaming<v1::UploadPackRequest>>,
    ) -> Reply<v1::UploadPackResponse> {
        let caller = caller(&request)?;
        let chunks = request
            .into_inner()
            .map_ok(|message| message.chunk)
            .err_into();
        reply(async {
            let pack = self.packs.upload(&caller, chunks).await?;
            Ok(v1::UploadPackResponse {
                pack_id: pack.to_string(),
            })
        })
        .await
    }

    async fn list_packs(
        &self,
        request: Request<v1::ListPacksRequest>,
    ) -> Reply<v1::ListPacksResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self
                .packs
                .list(&caller, &request.conversation, &request.commit, page)
                .await?;
            let packs = found.items.into_iter().map(|pack| v1::Pack {
                id: pack.id.to_string(),
                commit: pack.commit.into(),
                parent: pack.parent.map(String::from),
                size_bytes: pack.size,
            });
            Ok(v1::ListPacksResponse {
                packs: packs.collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    type DownloadPackStream = Replies<v1::DownloadPackResponse>;

    async fn download_pack(
        &self,
        request: Request<v1::DownloadPackRequest>,
    ) -> Reply<Self::DownloadPackStream> {
        respond_with_stream(request, |caller, request| async move {
            let thin = if request.thin {
                Thin::Accepted
            } else {
                Thin::MadeWhole
            };
            let chunks = self
                .packs
                .download(caller, request.pack_id.parse()?, thin)
                .await?;
            Ok(chunks.map_ok(|chunk| v1::DownloadPackResponse { chunk }))
        })
        .await
    }
}
