//! A conversation as people are shown it.

use jiff::Timestamp;
use relay_rules::{
    conversations::{Conversation, Holder, Lease, Phase, Task},
    event_index::IndexTopic,
    events::{Checkpoint, Event, EventKind, LeaseState, RunStarted},
};
use relay_store as store;
use relay_store::{Db, Store, checkpoints::DrivenSince, token_use::TokenUse};

use crate::identity::{Caller, read_conversation};

const SUGGESTIONS: i64 = 20;

pub struct ConversationView {
    pub conversation: Conversation,
    /// The newest checkpoint, live or final.
    pub checkpoint: Option<Checkpoint>,
    pub salvage: Vec<Checkpoint>,
    /// What ran most recently.
    pub run: Option<RunStarted>,
    /// The newest suggestions that wait for the driver, oldest first.
    pub suggestions: Vec<Event>,
    /// Set if others have changed the files since the reader last drove.
    pub driven_since: Option<DrivenSince>,
    pub queued_for: Option<QueuedFor>,
    /// Set while a held lease's worker is offline: when the lease turns unconfirmed, unless the
    /// worker returns.
    pub lapses_at: Option<Timestamp>,
    pub tokens: Vec<TokenUse>,
    /// Set on an unfinished task while its work cannot be saved.
    pub storage_fault: Option<store::WriteFault>,
}

pub struct QueuedFor {
    pub worker: String,
    pub online: bool,
    pub slots: i32,
    pub not_before: Option<Timestamp>,
}

impl ConversationView {
    pub(super) async fn read(store: &Store, caller: &Caller, prefix: &str) -> anyhow::Result<Self> {
        let mut tx = store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, prefix).await?;
        Ok(Self::of(&mut tx, caller, conversation).await?)
    }

    pub(super) async fn of(
        db: &mut Db,
        caller: &Caller,
        conversation: Conversation,
    ) -> sqlx::Result<Self> {
        let id = conversation.id;
        let run = store::events::indexed(db, id, IndexTopic::Run, 1)
            .await?
            .pop();
        let mut suggestions =
            store::events::indexed(db, id, IndexTopic::Suggestion, SUGGESTIONS).await?;
        suggestions.reverse();
        Ok(Self {
            checkpoint: store::checkpoints::newest(db, id)
                .await?
                .map(|(checkpoint, _)| checkpoint),
            salvage: store::checkpoints::salvage(db, id).await?,
            run: match run.map(|event| event.kind) {
                Some(EventKind::RunStarted(run)) => Some(run),
                _ => None,
            },
            suggestions,
            driven_since: store::checkpoints::driven_since(db, id, caller.account.id).await?,
            queued_for: queued_for(db, &conversation.task).await?,
            lapses_at: lapses_at(db, &conversation).await?,
            tokens: store::token_use::of(db, id).await?,
            storage_fault: crate::write_faults::current()
                .filter(|_| !conversation.task.state().is_finished()),
            conversation,
        })
    }

    /// The worker that holds, or last held, the lease.
    pub fn worker(&self) -> Option<&str> {
        match &self.conversation.lease.as_ref()?.holder {
            Holder::Worker(worker) => Some(&worker.name),
            Holder::Checkout(_) => None,
        }
    }
}

async fn queued_for(db: &mut Db, task: &Task) -> sqlx::Result<Option<QueuedFor>> {
    let (Phase::Queued { not_before, .. }, Holder::Worker(worker)) = (&task.phase, &task.holder)
    else {
        return Ok(None);
    };
    Ok(Some(QueuedFor {
        worker: worker.name.clone(),
        online: store::connections::is_online(db, worker.id).await?,
        slots: store::workers::slots(db, worker.id).await?,
        not_before: *not_before,
    }))
}

async fn lapses_at(db: &mut Db, conversation: &Conversation) -> sqlx::Result<Option<Timestamp>> {
    let Some(Lease {
        state: LeaseState::Held,
        holder: Holder::Worker(worker),
        expires_at,
        ..
    }) = &conversation.lease
    else {
        return Ok(None);
    };
    Ok((!store::connections::is_online(db, worker.id).await?).then_some(*expires_at))
}
