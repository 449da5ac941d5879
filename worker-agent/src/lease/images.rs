//! Fetches the images that an agent is to be given, and sends those that its owner typed.

use relay_agents::{PromptImage, Said};
use relay_program::describe;
use relay_proto::v1::{self, PromptOrigin, TaskPrompt};
use relay_types::{ids::ConversationId, prompts::MAX_IMAGE_BYTES, text::one_line};

use super::{client::LeaseClient, stop::StopSignal};

/// How many of a conversation's earlier images a new thread is given. Each costs its login tokens.
const EARLIER_IMAGES: usize = 10;
const MAX_NAME_BYTES: usize = 200;

/// Waits through an outage, unless the lease stops. An image that cannot be moved is named, and
/// never fails the turn.
#[derive(Clone, Copy)]
pub struct Images<'a> {
    pub client: &'a LeaseClient<'a>,
    pub conversation: ConversationId,
    pub stop: &'a StopSignal,
}

impl Images<'_> {
    /// Those of the prompts that the agent is now given.
    pub async fn of(&self, prompts: &[TaskPrompt]) -> Vec<PromptImage> {
        self.fetch_newest(prompts, usize::MAX, MAX_IMAGE_BYTES)
            .await
    }

    /// The newest images of earlier prompts that fit beside `current`.
    pub async fn earlier(
        &self,
        prompts: &[TaskPrompt],
        current: &[PromptImage],
    ) -> Vec<PromptImage> {
        let used: usize = current
            .iter()
            .flat_map(|image| &image.content)
            .map(Vec::len)
            .sum();
        self.fetch_newest(
            prompts,
            EARLIER_IMAGES,
            MAX_IMAGE_BYTES.saturating_sub(used),
        )
        .await
    }

    /// What the owner typed, as a prompt whose images the coordinator has.
    pub async fn send(&self, mut said: Said) -> v1::Prompt {
        said.limit_images(self.client.link.limits().image_bytes);
        let mut images = Vec::new();
        for PromptImage { name, content } in said.images {
            let sent = match content {
                Ok(content) => self.upload(&name, content).await,
                Err(why) => Err(why),
            };
            images.push(sent.unwrap_or_else(|why| PromptImage::left_out(&name, &why)));
        }
        v1::Prompt {
            text: said.text,
            question: said.question,
            images,
            origin: PromptOrigin::Typed.into(),
            ..Default::default()
        }
    }

    /// At most `most` images and `room` bytes, oldest first.
    async fn fetch_newest(
        &self,
        prompts: &[TaskPrompt],
        most: usize,
        mut room: usize,
    ) -> Vec<PromptImage> {
        let all = prompts
            .iter()
            .flat_map(|prompt| prompt.images.iter().map(move |image| (prompt, image)));
        let newest: Vec<_> = all
            .rev()
            .filter(|(_, image)| image.left_out.is_empty())
            .take(most)
            .collect();
        let mut images = Vec::new();
        for (prompt, image) in newest {
            let name = one_line(&image.name, MAX_NAME_BYTES);
            let name = format!(
                "The image {name}, from {}'s message at event {}",
                prompt.author, prompt.seq
            );
            let fetched = self.download(&image.id).await.and_then(|content| {
                room = room
                    .checked_sub(content.len())
                    .ok_or("the newer ones leave no room for it")?;
                Ok(content)
            });
            images.push(match fetched {
                Ok(content) => PromptImage::new(name, content),
                Err(why) => PromptImage::missing(name, &why),
            });
        }
        images.reverse();
        images
    }

    async fn download(&self, id: &str) -> Result<Vec<u8>, String> {
        let request = v1::GetImageRequest {
            conversation: self.conversation.to_string(),
            id: id.to_owned(),
        };
        self.call(|| async {
            let mut images = relay_client::images::client(self.client.link.channel());
            Ok(images
                .get_image(request.clone())
                .await?
                .into_inner()
                .content)
        })
        .await
    }

    async fn upload(&self, name: &str, content: Vec<u8>) -> Result<v1::Image, String> {
        let request = v1::UploadImageRequest {
            conversation: self.conversation.to_string(),
            content,
            ..Default::default()
        };
        let sent = self.call(|| async {
            let mut images = relay_client::images::client(self.client.link.channel());
            Ok(images
                .upload_image(request.clone())
                .await?
                .into_inner()
                .image)
        });
        // The name has not been masked yet.
        Ok(v1::Image {
            name: name.to_owned(),
            ..sent.await?.unwrap_or_default()
        })
    }

    async fn call<T, F: Future<Output = anyhow::Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> Result<T, String> {
        match self.stop.guard(self.client.persist(call)).await {
            Ok(result) => result.map_err(|error| describe(&error)),
            Err(_) => Err("the task stopped first".to_owned()),
        }
    }
}
