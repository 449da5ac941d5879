//! A worker's stream: heartbeats up, orders down.

use std::{mem, time::Duration};

use anyhow::bail;
use derive_new::new;
use futures::{Stream, TryStreamExt};
use jiff::Timestamp;
use relay_rules::{
    conversations::Policy,
    identity::Usage,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::Store;
use relay_types::ids::{ConnectionId, Epoch, Fence, ProjectId, WorkerId};
use tokio::{sync::mpsc, time::Instant};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;

use super::{
    committer::{Committer, lock_conversation},
    orders::Orders,
};
use crate::{
    errors::shutting_down,
    hub::{Hub, Job, Topic},
    identity::{Caller, GrantChange, change_grant},
};

/// A worker that misses this many heartbeats is offline.
const MISSED_HEARTBEATS: u32 = 3;

#[derive(Clone, new)]
pub struct WorkerLinks {
    /// The reserved pool, so that no upload or watcher delays a heartbeat.
    store: Store,
    committer: Committer,
    hub: Hub,
    policy: Policy,
    heartbeat_interval: Duration,
    epoch: Epoch,
    shutdown: CancellationToken,
}

pub enum FromWorker {
    Hello(Hello),
    Heartbeat(Heartbeat),
    /// A kind of message that this release does not know.
    Unknown,
}

pub struct Hello {
    /// The projects granted on the machine. Any other grant on record ends.
    pub granted: Vec<ProjectId>,
    /// By the worker's clock.
    pub dialled_at: Option<Timestamp>,
    pub slots: i32,
}

pub struct Heartbeat {
    pub number: i64,
    pub renew: Vec<Fence>,
    pub usage: Option<Usage>,
}

pub enum ToWorker {
    Welcome,
    Orders(Box<Orders>),
    /// Answers the heartbeat of that number.
    Renewed {
        number: i64,
        fences: Vec<Fence>,
    },
}

/// One connection of one worker.
struct Link {
    links: WorkerLinks,
    caller: Caller,
    worker: WorkerId,
    connection: ConnectionId,
    down: mpsc::Sender<anyhow::Result<ToWorker>>,
}

impl WorkerLinks {
    /// Serves a link until `up` ends, or a newer link of the same worker replaces it.
    pub fn open<Up>(
        &self,
        caller: Caller,
        up: Up,
    ) -> anyhow::Result<ReceiverStream<anyhow::Result<ToWorker>>>
    where
        Up: Stream<Item = Result<FromWorker, Refusal>> + Unpin + Send + 'static,
    {
        let (down, replies) = mpsc::channel(4);
        let link = Link {
            links: self.clone(),
            worker: caller.worker()?,
            caller,
            connection: ConnectionId::random(),
            down,
        };
        tokio::spawn(async move {
            let ended = link.serve(up).await;
            if let Err(error) = link.disconnect().await {
                tracing::debug!(worker = %link.worker, "shows online until its time is up: {error}");
            }
            if let Err(error) = ended {
                let _ = link.down.send(Err(error)).await;
            }
        });
        Ok(ReceiverStream::new(replies))
    }

    /// How long a worker counts as online after its last message.
    fn patience(&self) -> Duration {
        self.heartbeat_interval * MISSED_HEARTBEATS
    }

    async fn renew_lease(&self, worker: WorkerId, fence: Fence) -> anyhow::Result<bool> {
        if fence.epoch != self.epoch {
            return Ok(false);
        }
        // The usual case takes no lock on the conversation, so that no other write delays it.
        if store::leases::extend(
            &mut *self.store.connection().await?,
            fence,
            worker,
            self.policy.lease_term,
        )
        .await?
        {
            return Ok(true);
        }
        let mut tx = self.store.begin().await?;
        let open = store::leases::open_of(&mut tx, worker).await?;
        if open
            .iter()
            .all(|open| open.conversation != fence.conversation)
        {
            return Ok(false);
        }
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

impl Link {
    async fn serve(
        &self,
        mut up: impl Stream<Item = Result<FromWorker, Refusal>> + Unpin,
    ) -> anyhow::Result<()> {
        let mut wakes = self.links.hub.subscribe(Topic::Worker(self.worker));
        let mut is_greeted = false;
        let mut sent = None;
        let mut deadline = Instant::now() + self.links.patience();
        loop {
            tokio::select! {
                message = up.try_next() => {
                    let Some(message) = message? else { return Ok(()) };
                    deadline = Instant::now() + self.links.patience();
                    match (message, mem::replace(&mut is_greeted, true)) {
                        (FromWorker::Hello(hello), false) => self.greet(hello).await?,
                        (FromWorker::Heartbeat(heartbeat), true) => self.renew(heartbeat).await?,
                        (FromWorker::Unknown, true) => continue,
                        _ => bail!(Refusal::invalid("a link begins with one Hello")),
                    }
                }
                () = wakes.woken(), if is_greeted => self.require_current().await?,
                () = tokio::time::sleep_until(deadline) => return Ok(()),
                refusal = self.caller.revoked.wait() => bail!(refusal.clone()),
                () = self.links.shutdown.cancelled() => bail!(shutting_down()),
            }
            let orders = self.orders().await?;
            if sent.as_ref() != Some(&orders) {
                sent = Some(orders.clone());
                self.send(ToWorker::Orders(Box::new(orders))).await;
            }
        }
    }

    async fn greet(&self, hello: Hello) -> anyhow::Result<()> {
        let mut tx = self.links.store.begin().await?;
        if !store::connections::connect(
            &mut tx,
            self.worker,
            self.connection,
            hello.dialled_at,
            hello.slots,
            self.links.patience(),
        )
        .await?
        {
            bail!(Refusal::new(
                ErrorReason::Unavailable,
                "a later connection of this worker is online"
            ));
        }
        for project in store::grants::projects_of(&mut tx, self.worker).await? {
            if !hello.granted.contains(&project) {
                change_grant(
                    &mut tx,
                    &self.caller,
                    self.worker,
                    project,
                    GrantChange::End,
                )
                .await?;
            }
        }
        tx.commit().await?;
        self.links.hub.wake_job(Job::Scheduler);
        // With this, an older link of the worker finds that it has been replaced.
        self.links.hub.wake(Topic::Worker(self.worker));
        self.send(ToWorker::Welcome).await;
        Ok(())
    }

    async fn renew(
        &self,
        Heartbeat {
            number,
            renew,
            usage,
        }: Heartbeat,
    ) -> anyhow::Result<()> {
        self.require_current().await?;
        let mut db = self.links.store.connection().await?;
        store::connections::keep_online(
            &mut db,
            self.worker,
            self.connection,
            self.links.patience(),
            // A reading that says nothing does not replace one that does.
            usage.filter(|usage| usage.used_percent.is_some()),
        )
        .await?;
        drop(db);
        let mut fences = Vec::new();
        for fence in renew {
            if self.links.renew_lease(self.worker, fence).await? {
                fences.push(fence);
            }
        }
        self.send(ToWorker::Renewed { number, fences }).await;
        Ok(())
    }

    async fn require_current(&self) -> anyhow::Result<()> {
        let mut db = self.links.store.connection().await?;
        if store::connections::is_current(&mut db, self.worker, self.connection).await? {
            return Ok(());
        }
        bail!(
            Refusal::new(
                ErrorReason::Evicted,
                "another process has connected as this worker"
            )
            .hint("A copied RELAY_HOME does this. Enroll a worker of its own on each machine")
        )
    }

    async fn orders(&self) -> anyhow::Result<Orders> {
        let mut tx = self.links.store.snapshot().await?;
        Orders::read(&mut tx, self.worker, self.links.epoch).await
    }

    async fn disconnect(&self) -> sqlx::Result<()> {
        let mut db = self.links.store.connection().await?;
        store::connections::disconnect(&mut db, self.worker, self.connection).await
    }

    async fn send(&self, message: ToWorker) {
        // If the worker has gone, its side of the stream ends the loop.
        let _ = self.down.send(Ok(message)).await;
    }
}
