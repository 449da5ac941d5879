//! Sending a prompt's images ahead of it.

use std::path::PathBuf;

use relay_agents::{PromptImage, Said};
use relay_proto::{Refusal, v1};

use crate::client::{Client, call};

#[derive(clap::Args)]
pub struct ImageFiles {
    /// A PNG, JPEG, GIF or WebP image to send with the prompt; may be repeated
    #[arg(long = "image", value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// Where an image goes.
#[derive(Clone, Copy)]
pub enum Destination<'a> {
    Project(&'a str),
    Conversation(&'a str),
}

impl ImageFiles {
    /// Sends all of them, or refuses before it sends any.
    pub async fn send(
        &self,
        client: &Client,
        to: Destination<'_>,
    ) -> anyhow::Result<Vec<v1::Image>> {
        if self.files.is_empty() {
            return Ok(Vec::new());
        }
        let mut said = Said {
            images: self
                .files
                .iter()
                .map(|file| PromptImage::from_file(file))
                .collect(),
            ..Default::default()
        };
        said.limit_images(client.limits().await?.image_bytes);
        let mut contents = Vec::new();
        for (image, file) in said.images.into_iter().zip(&self.files) {
            let content = image.content.map_err(|why| {
                Refusal::invalid(format!("cannot send {}: {why}", file.display()))
                    .hint("Give --image another file, or go without it")
            })?;
            contents.push((image.name, content));
        }
        let mut images = Vec::new();
        for (name, content) in contents {
            images.push(upload(client, to, name, content).await?);
        }
        Ok(images)
    }
}

pub async fn upload(
    client: &Client,
    to: Destination<'_>,
    name: String,
    content: Vec<u8>,
) -> anyhow::Result<v1::Image> {
    let mut request = v1::UploadImageRequest {
        name,
        content,
        ..Default::default()
    };
    match to {
        Destination::Project(name) => name.clone_into(&mut request.project),
        Destination::Conversation(id) => id.clone_into(&mut request.conversation),
    }
    Ok(call!(client.images().upload_image, request)?
        .image
        .unwrap_or_default())
}
