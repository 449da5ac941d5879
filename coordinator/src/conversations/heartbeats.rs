//! Keeps workers online and renews their leases, many to a statement.

use std::time::Duration;

use relay_rules::conversations::Policy;
use relay_store as store;
use relay_store::{
    Store,
    heartbeats::{Answer, Beat},
};
use relay_types::ids::{Epoch, Fence, WorkerId};

use super::committer::{Committer, lock_conversation};
use crate::batcher::Batcher;

const PACE: Duration = Duration::from_millis(50);
/// A worker that misses this many heartbeats is offline.
const MISSED_HEARTBEATS: u32 = 3;
/// A worker has no more slots than this.
const MAX_LEASES: usize = u8::MAX as usize;

#[derive(Clone)]
pub struct Heartbeats {
    /// The reserved pool, so that no upload or watcher delays a heartbeat.
    store: Store,
    committer: Committer,
    policy: Policy,
    epoch: Epoch,
    /// How long a worker counts as online after its last message.
    pub(super) patience: Duration,
    shared: Batcher<Beat, Answer>,
}

impl Heartbeats {
    pub fn new(
        store: Store,
        committer: Committer,
        policy: Policy,
        epoch: Epoch,
        interval: Duration,
    ) -> Self {
        let patience = interval * MISSED_HEARTBEATS;
        let pool = store.clone();
        let record = move |beats: Vec<Beat>| {
            let pool = pool.clone();
            async move {
                let mut db = pool.connection().await?;
                store::heartbeats::record(&mut db, &beats, patience, policy.lease_term).await
            }
        };
        Self {
            shared: Batcher::start(PACE, record),
            store,
            committer,
            policy,
            epoch,
            patience,
        }
    }

    /// `None` if another connection has replaced the worker's.
    pub(super) async fn answer(&self, mut beat: Beat) -> anyhow::Result<Option<Answer>> {
        beat.renew.retain(|fence| fence.epoch == self.epoch);
        beat.renew.truncate(MAX_LEASES);
        // A reading that says nothing does not replace one that does.
        beat.usage = beat.usage.filter(|usage| usage.used_percent.is_some());
        let mut answer = match self.shared.submit(beat.clone()).await {
            Some(answer) => answer,
            None if Box::pin(self.keep_online(&beat)).await? => Answer {
                renewed: Vec::new(),
                may_have_orders: true,
            },
            None => return Ok(None),
        };
        for fence in beat.renew {
            if !answer.renewed.contains(&fence) && Box::pin(self.renew(beat.worker, fence)).await? {
                answer.renewed.push(fence);
            }
        }
        Ok(Some(answer))
    }

    async fn keep_online(&self, beat: &Beat) -> sqlx::Result<bool> {
        let mut db = self.store.connection().await?;
        let Beat {
            worker, connection, ..
        } = *beat;
        store::connections::keep_online(&mut db, worker, connection, self.patience, beat.usage)
            .await
    }

    async fn renew(&self, worker: WorkerId, fence: Fence) -> anyhow::Result<bool> {
        // A held lease needs no lock on the conversation, so that no other write delays it.
        let mut db = self.store.connection().await?;
        if store::leases::extend(&mut db, fence, worker, self.policy.lease_term).await? {
            return Ok(true);
        }
        let open = store::leases::open_of(&mut db, worker).await?;
        if open
            .iter()
            .all(|open| open.conversation != fence.conversation)
        {
            return Ok(false);
        }
        drop(db);
        let mut tx = self.store.begin().await?;
        let mut conversation = lock_conversation(&mut tx, fence.conversation).await?;
        if conversation
            .renew(worker, fence.generation, &self.policy)
            .is_err()
        {
            return Ok(false);
        }
        self.committer.commit("renew", tx, &conversation).await?;
        Ok(true)
    }
}
