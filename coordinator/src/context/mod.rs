//! `HANDOFF.md`, written with no model call: the outgoing login has no quota left, and its laptop may be shut.

mod document;
mod requests;

use relay_proto::{
    Refusal,
    ids::short,
    v1::{self, Event, TaskState},
};

use crate::{
    coordinator::{Call, Coordinator},
    identity::find_conversation,
    rules::{Conversation, Hop, landmarks::Topic},
    store::{self, Db},
};

/// The most events of one topic that a context shows.
const LANDMARKS: i64 = 30;

/// What a context is made from. Each list of landmarks has its newest event first.
#[derive(Default)]
struct Material {
    prompts: Vec<Event>,
    task_states: Vec<TaskState>,
    checkpoint: Option<(v1::Checkpoint, Vec<v1::FileChange>)>,
    run: Vec<Event>,
    plan: Vec<Event>,
    replies: Vec<Event>,
    last_command: Vec<Event>,
    tests: Vec<Event>,
    failures: Vec<Event>,
    unreported: Vec<Event>,
}

/// Writes the conversation's newest context, in the transaction that has just saved the conversation.
pub async fn write(db: &mut Db, conversation: &Conversation, hop: &Hop) -> sqlx::Result<()> {
    let id = conversation.id;
    let mut material = Material {
        prompts: store::events::prompts(db, id, None, (0, conversation.last_seq), None).await?,
        task_states: store::conversations::task_states(db, id).await?,
        checkpoint: store::checkpoints::newest(db, id).await?,
        ..Default::default()
    };
    for (topic, events) in [
        (Topic::Run, &mut material.run),
        (Topic::Plan, &mut material.plan),
        (Topic::Reply, &mut material.replies),
        (Topic::LastCommand, &mut material.last_command),
        (Topic::Test, &mut material.tests),
        (Topic::Failure, &mut material.failures),
        (Topic::Unreported, &mut material.unreported),
    ] {
        // One more than is shown, to know that something is left out.
        *events = store::events::landmarks(db, id, topic, LANDMARKS + 1).await?;
    }
    store::contexts::insert(
        db,
        id,
        conversation.context_version,
        &document::render(conversation, hop, &material),
    )
    .await
}

impl Coordinator {
    pub async fn get_context(
        &self,
        call: &Call,
        request: v1::GetContextRequest,
    ) -> anyhow::Result<v1::GetContextResponse> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, call, &request.conversation).await?;
        let missing = || match request.version {
            0 => Refusal::not_found("the conversation has no HANDOFF.md yet").hint(format!(
                "One is written at each stop, as by `relayctl pause {}`",
                short(id)
            )),
            version => Refusal::not_found(format!("HANDOFF.md has no version {version}"))
                .hint("Leave the version out for the newest"),
        };
        Ok(store::contexts::get(&mut db, id, request.version)
            .await?
            .ok_or_else(missing)?)
    }
}

#[cfg(test)]
mod tests;
