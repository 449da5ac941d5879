//! `relay.v1.ImageService`.

use relay_proto::v1::{self, image_service_server::ImageService};
use relay_wire::ToWire;
use tonic::Request;

use crate::{
    conversations::{ImageHome, Images},
    grpc::handler::{Reply, respond},
    services::Services,
};

pub struct ImageApi {
    images: Images,
}

impl ImageApi {
    pub fn new(services: &Services) -> Self {
        Self {
            images: services.images.clone(),
        }
    }
}

#[tonic::async_trait]
impl ImageService for ImageApi {
    async fn upload_image(
        &self,
        request: Request<v1::UploadImageRequest>,
    ) -> Reply<v1::UploadImageResponse> {
        respond(request, |caller, request| async move {
            let home = match request.conversation.as_str() {
                "" => ImageHome::Project(&request.project),
                prefix => ImageHome::Conversation(prefix),
            };
            let image = self
                .images
                .upload(&caller, home, &request.name, &request.content)
                .await?;
            Ok(v1::UploadImageResponse {
                image: Some(image.to_wire()),
            })
        })
        .await
    }

    async fn get_image(
        &self,
        request: Request<v1::GetImageRequest>,
    ) -> Reply<v1::GetImageResponse> {
        respond(request, |caller, request| async move {
            let image = self
                .images
                .get(&caller, &request.conversation, &request.id)
                .await?;
            Ok(v1::GetImageResponse {
                media_type: image.media_type,
                content: image.bytes,
            })
        })
        .await
    }
}
