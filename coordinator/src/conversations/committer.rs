//! Saves what a rule did to a conversation, and wakes whoever it concerns.

use std::sync::Arc;

use anyhow::Context;
use derive_new::new;
use relay_program::telemetry;
use relay_rules::{
    conversations::{Conversation, Policy, Team},
    events::{Event, EventKind, HandoffKind, TaskState},
    identity::Act,
    images,
};
use relay_store as store;
use relay_store::{Db, Tx, audit::NewEntry};
use relay_system::crash;
use relay_types::ids::ConversationId;

use super::context::write_context;
use crate::{
    hub::{Hub, Job, Topic},
    metrics::Metrics,
};

#[derive(Clone, new)]
pub struct Committer {
    hub: Hub,
    metrics: Arc<Metrics>,
}

impl Committer {
    /// For a change that alters no worker's orders. `operation` names the commit's crash points.
    pub async fn commit(
        &self,
        operation: &str,
        mut tx: Tx,
        conversation: &Conversation,
    ) -> anyhow::Result<()> {
        save_conversation(&mut tx, conversation).await?;
        self.finish(operation, tx, conversation).await?;
        if conversation.has_spent_budget() {
            // The worker's other tasks may have to stop.
            self.hub.wake_job(Job::Scheduler);
        }
        Ok(())
    }

    /// For a change that may start, stop or offer the task.
    pub async fn commit_and_wake(
        &self,
        operation: &str,
        mut tx: Tx,
        conversation: &Conversation,
        team: &Team,
    ) -> anyhow::Result<()> {
        save_conversation(&mut tx, conversation).await?;
        let _span = if telemetry::is_tracing() {
            Some(trace(&mut tx, conversation).await?)
        } else {
            None
        };
        self.finish(operation, tx, conversation).await?;

        let offers = conversation.changes.offers.iter();
        let offered = offers
            .flat_map(|offer| team.usable_by(offer.to.id))
            .map(|worker| worker.id);
        let holder = conversation
            .lease
            .as_ref()
            .and_then(|lease| lease.holder.worker_id());
        for worker in offered.chain(holder) {
            self.hub.wake(Topic::Worker(worker));
        }
        // The task may be queued, or its worker free for another.
        self.hub.wake_job(Job::Queue);
        self.hub.wake_job(Job::Gaps);
        Ok(())
    }

    pub(super) fn count(&self, conversation: &Conversation) {
        self.metrics.count_events(conversation.changes.kinds());
    }

    /// Tells watchers of the conversation's new events, once those are durable.
    pub(super) fn announce(&self, conversation: &Conversation) {
        self.count(conversation);
        self.hub.wake(Topic::Conversation(conversation.id));
        self.hub.wake(Topic::Project(conversation.project.id));
    }

    async fn finish(
        &self,
        operation: &str,
        tx: Tx,
        conversation: &Conversation,
    ) -> anyhow::Result<()> {
        crash::point(operation, "written");
        tx.commit().await?;
        crash::point(operation, "committed");
        self.announce(conversation);
        Ok(())
    }
}

pub async fn lock_conversation(db: &mut Db, id: ConversationId) -> anyhow::Result<Conversation> {
    store::conversations::lock(db, id)
        .await?
        .context("load the conversation")
}

/// Where a rule has queued the task: refuses that if the project is full, and warns if it nearly is.
pub(super) async fn require_room(
    db: &mut Db,
    conversation: &mut Conversation,
    policy: &Policy,
) -> anyhow::Result<()> {
    if conversation.is_newly_queued() {
        let storage = store::projects::storage(db, conversation.project.id, policy.default_quota);
        conversation.weigh_storage(storage.await?)?;
    }
    Ok(())
}

/// Writes the conversation, its new context and its entries in the audit log.
pub(super) async fn save_conversation(
    db: &mut Db,
    conversation: &Conversation,
) -> sqlx::Result<()> {
    store::conversations::save(db, conversation).await?;
    let named = images::stored_in(conversation.changes.kinds());
    store::images::keep(db, conversation.project.id, &named).await?;
    if let Some(hop) = &conversation.changes.context {
        write_context(db, conversation, hop).await?;
    }
    for news in conversation.news() {
        store::news::insert(db, conversation, &news).await?;
    }
    for new in &conversation.changes.events {
        if let Some(entry) = audit_entry(conversation, &new.event) {
            entry.project(conversation.project.id).record(db).await?;
        }
    }
    Ok(())
}

fn audit_entry(conversation: &Conversation, event: &Event) -> Option<NewEntry> {
    let Conversation { id, task, .. } = conversation;
    match &event.kind {
        EventKind::Handoff(handoff) => {
            let act = match handoff.how {
                HandoffKind::Switch => return None,
                HandoffKind::Accepted => Act::Accepted,
                HandoffKind::Takeover => Act::TakenOver,
            };
            let reason = handoff
                .reason
                .map_or("queued".to_owned(), |reason| reason.to_string());
            Some(NewEntry::new(Some(task.driver.id), act, id).detail(format!(
                "from {} ({reason}), on {}",
                handoff.from, handoff.worker
            )))
        }
        EventKind::ApprovalAnswered(answer) if answer.approved => Some(
            NewEntry::new(Some(task.holder.owner().id), Act::CommandApproved, id)
                .detail(format!("event {}", event.seq)),
        ),
        _ => None,
    }
}

/// A span for a change of state. A prompt or a stop begins a trace, which everything up to the next
/// lease's start joins.
async fn trace(db: &mut Db, conversation: &Conversation) -> sqlx::Result<tracing::Span> {
    let state = conversation.task.state();
    let span = tracing::error_span!(
        "task",
        otel.name = %format_args!("task {state}"),
        conversation = %conversation.id,
        generation = conversation.generation().0,
    );
    let begins_trace = |kind: &EventKind| match kind {
        EventKind::Prompt(_) => state == TaskState::Queued,
        EventKind::StateChanged(change) => change.state == TaskState::Pausing,
        EventKind::LeaseChanged(change) => !change.state.is_open(),
        _ => false,
    };
    if !conversation.changes.kinds().any(begins_trace) {
        return Ok(telemetry::joined(span, conversation.traceparent.as_deref()));
    }
    store::conversations::set_traceparent(db, conversation.id, telemetry::traceparent(&span))
        .await?;
    Ok(span)
}
