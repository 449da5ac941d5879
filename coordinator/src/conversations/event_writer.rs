//! Stores the usual events, which only lengthen a transcript, without reading or locking it first.
//!
//! The rule is applied to the conversation as this coordinator last wrote it. The statement then
//! checks that nothing has moved since, for many workers at once.

use std::time::Duration;

use relay_rules::{
    conversations::{Conversation, Policy},
    events::ReportedEvent,
};
use relay_store as store;
use relay_store::{Store, appending::Growth};
use relay_system::{clock::Moment, crash};
use relay_types::ids::{ConversationId, Fence};

use super::committer::Committer;
use crate::{batcher::Batcher, identity::Caller, recent::Recent};

const PACE: Duration = Duration::from_millis(4);
/// A larger call is worth a statement of its own.
const MAX_SHARED_BYTES: usize = 16 << 10;

#[derive(Clone)]
pub struct EventWriter {
    store: Store,
    committer: Committer,
    policy: Policy,
    /// Each with the moment at which the database's clock said its `now`.
    written: Recent<ConversationId, (Box<Conversation>, Moment)>,
    shared: Batcher<Growth, jiff::Timestamp>,
}

impl EventWriter {
    pub fn new(store: Store, committer: Committer, policy: Policy) -> Self {
        // A pool takes turns among its connections, and each would then run the statement cold.
        let pool = store.reserve(1);
        Self {
            shared: Batcher::start(PACE, move |all| write(pool.clone(), all)),
            written: Recent::default(),
            store,
            committer,
            policy,
        }
    }

    /// Returns how many of the worker's events are then stored. `None` leaves them to the lock,
    /// with every refusal.
    pub(super) async fn append(
        &self,
        caller: &Caller,
        fence: Fence,
        events: &[ReportedEvent],
    ) -> Option<i64> {
        let (before, read_at) = self.written.take(&fence.conversation)?;
        let mut conversation = before.clone();
        conversation.now += Moment::now().since(read_at);
        let acknowledged = conversation
            .report(
                caller.worker?,
                fence.generation,
                events.to_vec(),
                &self.policy,
            )
            .ok()
            .filter(|_| conversation.has_only_grown(&before))?;
        let growth = Growth::of(&conversation, acknowledged, &caller.fingerprint);
        crash::point("events", "written");
        conversation.now = if growth.bytes() <= MAX_SHARED_BYTES {
            self.shared.submit(growth).await?
        } else {
            Box::pin(write(self.store.clone(), vec![growth]))
                .await
                .ok()?
                .pop()??
        };
        crash::point("events", "committed");
        self.committer.announce(&conversation);
        self.remember(conversation);
        Some(acknowledged)
    }

    /// For a conversation that has just been committed.
    pub(super) fn remember(&self, mut conversation: Box<Conversation>) {
        conversation.changes = Default::default();
        self.written
            .put(conversation.id, (conversation, Moment::now()));
    }
}

async fn write(pool: Store, all: Vec<Growth>) -> sqlx::Result<Vec<Option<jiff::Timestamp>>> {
    store::appending::append_if_unmoved(&mut *pool.connection().await?, all).await
}
