//! Gathers what `HANDOFF.md` is made from, and stores it.

use relay_rules::{
    context,
    context::{EVENTS_PER_TOPIC, Material},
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
    let id = conversation.id;
    let every_prompt = PromptRange {
        task: None,
        after: 0,
        through: conversation.last_seq,
        limit: None,
    };
    let (checkpoint, changed_files) = store::checkpoints::newest(db, id).await?.unzip();
    let mut material = Material {
        prompts: store::events::prompts(db, id, every_prompt).await?,
        task_states: store::conversations::task_states(db, id).await?,
        checkpoint,
        changed_files: changed_files.unwrap_or_default(),
        ..Material::default()
    };
    for (topic, events) in [
        (IndexTopic::Run, &mut material.run),
        (IndexTopic::Plan, &mut material.plan),
        (IndexTopic::Reply, &mut material.replies),
        (IndexTopic::LastCommand, &mut material.last_command),
        (IndexTopic::Test, &mut material.tests),
        (IndexTopic::Failure, &mut material.failures),
        (IndexTopic::Unreported, &mut material.unreported),
    ] {
        // One more than is shown tells that something is left out.
        *events = store::events::indexed(db, id, topic, EVENTS_PER_TOPIC + 1).await?;
    }
    let text = context::render(conversation, hop, &material);
    store::contexts::insert(db, id, conversation.context_version, &text).await
}
