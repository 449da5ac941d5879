//! Advances whatever is due: grants leases, stops tasks and ends offers. Deadlines are rows, so a
//! restart loses none.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use derive_new::new;
use relay_program::describe;
use relay_rules::{
    conversations::{Conversation, Policy, Silence},
    events::TaskState,
};
use relay_store as store;
use relay_store::{Store, scheduling::Scope};
use relay_types::ids::ConversationId;

use super::{
    committer::{Committer, lock_conversation},
    uptime::Uptime,
};
use crate::hub::{Hub, Job};

const TICK: Duration = Duration::from_secs(1);
/// Whatever can stop a running task wakes the scheduler, so this is only in case that is missed.
const LOOK_AT_ALL: Duration = Duration::from_secs(5);

#[derive(Clone, new)]
pub struct Scheduler {
    store: Store,
    committer: Committer,
    hub: Hub,
    policy: Policy,
}

impl Scheduler {
    pub async fn run(self) {
        let mut uptime = Uptime::new(self.policy.lease_term, TICK);
        let mut all_at = Instant::now();
        loop {
            let mut scope = Scope::Waiting;
            if all_at <= Instant::now() {
                scope = Scope::All;
                all_at = Instant::now() + LOOK_AT_ALL;
            }
            if let Err(error) = self.advance_due(&mut uptime, scope).await {
                tracing::warn!("cannot look for due work: {}", describe(&error));
                uptime.restart();
            }
            tokio::select! {
                () = self.hub.job_woken(Job::Scheduler) => all_at = Instant::now(),
                () = self.hub.wait_for_job(Job::Queue, TICK) => {}
            }
        }
    }

    /// Tries a queued task at once, so that the caller's reply says whether it has to wait.
    pub(super) async fn dispatch(&self, conversation: &Conversation) {
        let id = conversation.id;
        if conversation.task.state() == TaskState::Queued
            && let Err(error) = self.advance(id, Silence::Excused).await
        {
            tracing::warn!(conversation = %id, "stays queued for now: {}", describe(&error));
        }
    }

    pub(super) async fn advance_due(
        &self,
        uptime: &mut Uptime,
        scope: Scope,
    ) -> anyhow::Result<()> {
        for id in self.due(uptime.silence(), scope).await? {
            if let Err(error) = self.advance(id, uptime.silence()).await {
                tracing::error!(conversation = %id, "cannot advance: {}", describe(&error));
            }
        }
        Ok(())
    }

    /// The conversations in which the rules have something to do, longest waiting first.
    async fn due(&self, silence: Silence, scope: Scope) -> sqlx::Result<Vec<ConversationId>> {
        let mut db = self.store.connection().await?;
        let tasks = store::scheduling::active_tasks(&mut db, scope).await?;
        let offers = store::scheduling::pending_offers(&mut db).await?;
        let tasks = tasks
            .iter()
            .filter(|task| task.facts.is_due(silence))
            .map(|task| (task.updated_at, task.conversation.0));
        let offers = offers
            .iter()
            .filter(|offer| offer.facts.is_due())
            .map(|offer| (offer.updated_at, offer.conversation.0));
        let due: BTreeSet<_> = tasks.chain(offers).collect();
        Ok(due.into_iter().map(|(_, id)| ConversationId(id)).collect())
    }

    async fn advance(&self, id: ConversationId, silence: Silence) -> anyhow::Result<()> {
        let mut tx = self.store.begin().await?;
        let mut conversation = lock_conversation(&mut tx, id).await?;
        if conversation.task.state() == TaskState::Queued
            && let Some(worker) = conversation.task.holder.worker_id()
        {
            store::workers::lock(&mut tx, worker).await?;
        }
        let team = store::teams::load(&mut tx, &conversation.project, None).await?;
        conversation.advance(&team, &self.policy, silence);
        if conversation.changes.events.is_empty() {
            return Ok(());
        }
        self.committer
            .commit_and_wake("advance", tx, &conversation, &team)
            .await
    }
}

#[cfg(test)]
mod tests;
