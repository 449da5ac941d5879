//! Gathers what `HANDOFF.md` is made from, and stores it.

use relay_rules::{
    context,
    context::{EVENTS_PER_KIND, EVENTS_PER_TOPIC, Material, Occasion},
    conversations::{Conversation, Hop},
    event_index::IndexTopic,
};
use relay_store as store;
use relay_store::{Db, events::PromptRange};

/// Writes the conversation's newest context, in the transaction that has just saved the
/// conversation.
pub(super) async fn write_context(
    db: &mut Db,
    conversation: &Conversation,
    hop: &Hop,
) -> sqlx::Result<()> {
    let text = compose_context(db, conversation, Occasion::Hop(hop)).await?;
    store::contexts::insert(db, conversation.id, conversation.context_version, &text).await
}

pub(super) async fn compose_context(
    db: &mut Db,
    conversation: &Conversation,
    occasion: Occasion<'_>,
) -> sqlx::Result<String> {
    let id = conversation.id;
    let (events, unread) = store::events::for_context(db, id).await?;
    let (checkpoint, changed_files) = store::checkpoints::newest(db, id).await?.unzip();
    let mut material = Material {
        events,
        unread,
        task_states: store::conversations::task_states(db, id).await?,
        checkpoint,
        changed_files: changed_files.unwrap_or_default(),
        ..Material::default()
    };
    if let Some(unread) = material.unread("prompt") {
        let first = PromptRange {
            task: None,
            after: 0,
            through: *unread.end(),
            limit: Some(EVENTS_PER_KIND),
        };
        material.add_first_prompts(store::events::prompts(db, id, first).await?);
    }
    for (topic, events) in [
        (IndexTopic::Run, &mut material.run),
        (IndexTopic::Test, &mut material.tests),
        (IndexTopic::Failure, &mut material.failures),
        (IndexTopic::Unreported, &mut material.unreported),
    ] {
        // One more than is shown tells that something is left out.
        *events = store::events::indexed(db, id, topic, EVENTS_PER_TOPIC + 1).await?;
    }
    Ok(context::render(conversation, occasion, &material))
}
