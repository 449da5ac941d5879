//! The images of prompts, on their way in and out.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    conversations::{Conversation, Policy, Task},
    event_index::IndexTopic,
    events::{Event, EventKind, Image},
    identity::access,
    images,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Db, Store, images::ImageContent};
use relay_types::ids::ConversationId;

use super::orders::TaskPrompt;
use crate::identity::{Caller, find_project, read_conversation};

/// How many prompts with images a briefing looks at.
const RECENT_PROMPTS: i64 = 32;

#[derive(Clone, new)]
pub struct Images {
    store: Store,
    policy: Policy,
}

/// How an upload names its project.
#[derive(Clone, Copy)]
pub enum ImageHome<'a> {
    Project(&'a str),
    Conversation(&'a str),
}

impl Images {
    /// Stages an image, which is kept once a prompt names it.
    pub async fn upload(
        &self,
        caller: &Caller,
        home: ImageHome<'_>,
        name: &str,
        content: &[u8],
    ) -> anyhow::Result<Image> {
        let mut db = self.store.connection().await?;
        let project = match home {
            // A worker reaches only the projects that it is granted to.
            ImageHome::Project(_) if caller.worker.is_some() => {
                bail!(Refusal::forbidden(
                    "a worker must name the image's conversation"
                ))
            }
            ImageHome::Project(name) => name.to_owned(),
            ImageHome::Conversation(prefix) => {
                read_conversation(&mut db, caller, prefix)
                    .await?
                    .project
                    .name
            }
        };
        let found = find_project(&mut db, &caller.account, &project).await?;
        access::require_member(found.role, &project)?;
        let image = images::describe(name, content, self.policy.max_image_bytes)?;
        let id = found.project.id;
        if !store::images::holds(&mut db, id, &image).await? {
            store::projects::storage(&mut db, id, self.policy.default_quota)
                .await?
                .require_room(image.size_bytes)?;
        }
        store::images::stage(&mut db, id, &image, content).await?;
        Ok(image)
    }

    pub async fn get(
        &self,
        caller: &Caller,
        conversation: &str,
        id: &str,
    ) -> anyhow::Result<ImageContent> {
        let mut tx = self.store.snapshot().await?;
        let project = read_conversation(&mut tx, caller, conversation)
            .await?
            .project
            .id;
        let missing = || {
            Refusal::not_found("the project has no such image")
                .hint("Take the id from a prompt. The operator may have erased the image")
        };
        Ok(store::images::content(&mut tx, project, id)
            .await?
            .ok_or_else(missing)?)
    }
}

/// Refuses a person's new prompts, unless their images have been uploaded.
pub(super) async fn require_uploaded(
    db: &mut Db,
    conversation: &Conversation,
) -> anyhow::Result<()> {
    for image in images::stored_in(conversation.changes.kinds()) {
        if !store::images::holds(db, conversation.project.id, image).await? {
            bail!(
                Refusal::invalid(format!(
                    "the project does not have the image {:?}",
                    image.name
                ))
                .hint("Upload it first, and name it as the upload returned it")
            );
        }
    }
    Ok(())
}

/// The newest prompts with images that some agent has had, oldest first and without their text.
pub(super) async fn earlier(
    db: &mut Db,
    conversation: ConversationId,
    task: &Task,
) -> sqlx::Result<Vec<TaskPrompt>> {
    let newest =
        store::events::indexed(db, conversation, IndexTopic::Images, RECENT_PROMPTS).await?;
    let delivered = newest
        .into_iter()
        .rev()
        .filter(|event| event.task < task.number || event.seq <= task.delivered);
    let without_text = |event: Event| match event.kind {
        EventKind::Prompt(prompt) => Some(TaskPrompt {
            seq: event.seq,
            author: prompt.author,
            text: String::new(),
            question: String::new(),
            images: prompt.images,
        }),
        _ => None,
    };
    Ok(delivered.filter_map(without_text).collect())
}
