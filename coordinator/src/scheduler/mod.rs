//! Tasks, leases and orders.
//!
//! An operation is one transaction: lock the conversation, read the database's clock, call the rule, write.

mod console;
mod editing;
mod erasing;
mod holding;
mod link;
mod opening;
mod presence;
mod reading;
mod restoring;
mod steering;
mod watching;

use std::time::{Duration, Instant};

use anyhow::Context;
use relay_program::{describe, telemetry};
use relay_proto::{
    ids::ConversationId,
    v1::{Act, HandoffKind, LeaseState, TaskState, event::Kind},
};
use relay_system::crash;

use self::presence::Presence;
pub use self::{
    erasing::{Erase, erase},
    restoring::begin_epoch,
    steering::offer_id,
};
use crate::{
    context,
    coordinator::Coordinator,
    hub::Topic,
    rules::{Conversation, Team},
    store::{self, Db, Tx, audit::Entry},
};

const TICK: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

impl Coordinator {
    /// Advances whatever is due, for as long as the coordinator serves. Deadlines are rows, so a restart loses none.
    pub async fn schedule(&self) {
        let (mut presence, mut next_sweep) =
            (Presence::new(self.settings.lease_ttl), Instant::now());
        loop {
            let sweep = Instant::now() >= next_sweep;
            match self.advance_due(&mut presence, sweep).await {
                Ok(()) if sweep => next_sweep = Instant::now() + SWEEP_EVERY,
                Ok(()) => {}
                Err(error) => {
                    tracing::warn!("cannot look for due work: {}", describe(&error));
                    presence = Presence::new(self.settings.lease_ttl);
                }
            }
            let _ = tokio::time::timeout(TICK, self.due.notified()).await;
        }
    }

    async fn advance_due(&self, presence: &mut Presence, sweep: bool) -> anyhow::Result<()> {
        let mut db = self.store.connection().await?;
        if sweep {
            store::packs::sweep(&mut db).await?;
            store::idempotency::sweep(&mut db).await?;
        }
        let due = store::conversations::due(&mut db, presence.has_lasted_a_term()).await?;
        drop(db);
        if sweep && let Err(error) = self.cache.forget_erased().await {
            tracing::warn!(
                "cannot clear erased files from the cache: {}",
                describe(&error)
            );
        }
        for id in due {
            if let Err(error) = self.advance(id, presence.has_lasted_a_term()).await {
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
        self.commit("advance", tx, &conversation, Some(&team)).await
    }

    /// Saves what a rule did, and wakes whoever it concerns. With no `team`, no worker's orders have changed.
    pub async fn commit(
        &self,
        operation: &str,
        mut tx: Tx,
        conversation: &Conversation,
        team: Option<&Team>,
    ) -> anyhow::Result<()> {
        save(&mut tx, conversation).await?;
        let _step = if team.is_some() && telemetry::is_tracing() {
            Some(trace(&mut tx, conversation).await?)
        } else {
            None
        };
        crash::point(operation, "written");
        tx.commit().await?;
        crash::point(operation, "committed");

        self.announce(conversation);
        if let Some(team) = team {
            let offered = conversation
                .changes
                .offers
                .iter()
                .flat_map(|offer| team.usable_by(offer.to.id))
                .map(|worker| &worker.is);
            offered
                .chain(conversation.lease.as_ref().map(|lease| &lease.worker))
                .for_each(|worker| self.hub.wake(Topic::Worker(worker.id)));
            // The task may now be queued, or its worker free for another.
            self.due.notify_one();
            self.gaps_due.notify_one();
        }
        Ok(())
    }

    /// Once its new events are durable.
    fn announce(&self, conversation: &Conversation) {
        self.metrics
            .count_events(conversation.changes.events.iter().map(|(event, _)| event));
        self.hub.wake(Topic::Conversation(conversation.id));
        self.hub.wake(Topic::Project(conversation.project.id));
    }
}

async fn save(db: &mut Db, conversation: &Conversation) -> sqlx::Result<()> {
    store::conversations::save(db, conversation).await?;
    if let Some(hop) = &conversation.changes.context {
        context::write(db, conversation, hop).await?;
    }
    for (event, _) in &conversation.changes.events {
        let (actor, act, detail) = match &event.kind {
            Some(Kind::Handoff(handoff)) if handoff.how() != HandoffKind::Switch => {
                let act = if handoff.how() == HandoffKind::Accepted {
                    Act::Accepted
                } else {
                    Act::TakenOver
                };
                (
                    &conversation.task.driver,
                    act,
                    format!(
                        "from {} ({}), on {}",
                        handoff.from,
                        handoff.reason(),
                        handoff.worker
                    ),
                )
            }
            Some(Kind::ApprovalAnswered(answer)) if answer.approved => (
                &conversation.task.worker.owner,
                Act::CommandApproved,
                format!("event {}", event.seq),
            ),
            _ => continue,
        };
        Entry::new(Some(actor.id), act, conversation.id)
            .project(conversation.project.id)
            .detail(detail)
            .record(db)
            .await?;
    }
    Ok(())
}

/// A span for a change of state. A prompt or a stop begins a trace, which everything up to the next lease's start joins.
async fn trace(db: &mut Db, conversation: &Conversation) -> sqlx::Result<tracing::Span> {
    let begins = |kind: &Kind| match kind {
        Kind::Prompt(_) => conversation.task.state == TaskState::Queued,
        Kind::StateChanged(change) => change.state() == TaskState::Pausing,
        Kind::LeaseChanged(change) => change.lease() == LeaseState::Released,
        _ => false,
    };
    let state = conversation.task.state;
    let span = tracing::error_span!("task", otel.name = %format_args!("task {state}"), conversation = %conversation.id, generation = conversation.generation().0);
    if !conversation
        .changes
        .events
        .iter()
        .any(|(event, _)| event.kind.as_ref().is_some_and(begins))
    {
        return Ok(telemetry::joined(span, conversation.traceparent.as_deref()));
    }
    store::conversations::set_traceparent(db, conversation.id, telemetry::traceparent(&span))
        .await?;
    Ok(span)
}

async fn lock(tx: &mut Tx, id: ConversationId) -> anyhow::Result<Conversation> {
    store::conversations::lock(tx, id)
        .await?
        .context("load the conversation")
}
