//! Tasks, leases and orders.
//!
//! An operation is one transaction: lock the conversation, read the database's clock, call the rule, write.

mod holding;
mod link;
mod reading;
mod steering;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Context;
use relay_proto::{ids::ConversationId, program::describe, v1::TaskState};

use crate::{
    context,
    coordinator::Coordinator,
    rules::{Conversation, Team},
    store::{self, Tx},
};

const TICK: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_mins(5);

impl Coordinator {
    /// Advances whatever is due, for as long as the coordinator serves. Deadlines are rows, so a restart loses none.
    pub async fn schedule(self: Arc<Self>) {
        let (mut serving_since, mut next_sweep) = (Instant::now(), Instant::now());
        loop {
            let sweep = Instant::now() >= next_sweep;
            match self.advance_due(serving_since.elapsed() >= self.settings.lease_ttl, sweep).await {
                Ok(()) if sweep => next_sweep = Instant::now() + SWEEP_EVERY,
                Ok(()) => {}
                Err(error) => {
                    tracing::warn!("cannot look for due work: {}", describe(&error));
                    // No worker could renew meanwhile, so each gets a whole term again.
                    serving_since = Instant::now();
                }
            }
            let _ = tokio::time::timeout(TICK, self.due.notified()).await;
        }
    }

    async fn advance_due(&self, may_expire: bool, sweep: bool) -> anyhow::Result<()> {
        let mut db = self.store.connection().await?;
        if sweep {
            store::packs::sweep(&mut db).await?;
            store::idempotency::sweep(&mut db).await?;
        }
        let due = store::conversations::due(&mut db, may_expire).await?;
        drop(db);
        for id in due {
            if let Err(error) = self.advance(id, may_expire).await {
                tracing::error!(conversation = %id, "cannot advance: {}", describe(&error));
            }
        }
        Ok(())
    }

    async fn advance(&self, id: ConversationId, may_expire: bool) -> anyhow::Result<()> {
        let mut tx = self.store.begin().await?;
        let mut conversation = lock(&mut tx, id).await?;
        if conversation.task.state == TaskState::Queued {
            store::workers::lock(&mut tx, conversation.task.worker.id).await?;
        }
        let team = store::workers::team(&mut tx, &conversation.project, None).await?;
        conversation.advance(&team, &self.settings.policy(), may_expire);
        if conversation.changes.events.is_empty() {
            return Ok(());
        }
        self.commit(tx, &conversation, Some(&team)).await
    }

    /// Saves what a rule did, and wakes whoever it concerns. With no `team`, no worker's orders have changed.
    async fn commit(&self, mut tx: Tx, conversation: &Conversation, team: Option<&Team>) -> anyhow::Result<()> {
        store::conversations::save(&mut tx, conversation).await?;
        if let Some(hop) = &conversation.changes.context {
            context::write(&mut tx, conversation, hop).await?;
        }
        tx.commit().await?;

        self.watchers.wake(conversation.id);
        if let Some(team) = team {
            let offered = conversation
                .changes
                .offers
                .iter()
                .flat_map(|offer| team.usable_by(offer.to.id))
                .map(|worker| &worker.is);
            offered
                .chain(conversation.lease.as_ref().map(|lease| &lease.worker))
                .for_each(|worker| self.links.wake(worker.id));
            // The task may now be queued, or its worker free for another.
            self.due.notify_one();
        }
        Ok(())
    }
}

async fn lock(tx: &mut Tx, id: ConversationId) -> anyhow::Result<Conversation> {
    store::conversations::lock(tx, id).await?.context("load the conversation")
}
