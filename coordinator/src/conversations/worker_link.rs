//! A worker's stream: heartbeats up, orders down.

use std::mem;

use anyhow::bail;
use derive_new::new;
use futures::{Stream, TryStreamExt};
use jiff::Timestamp;
use relay_rules::{
    identity::Usage,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Store, heartbeats::Beat};
use relay_types::ids::{ConnectionId, Epoch, Fence, ProjectId, WorkerId};
use tokio::{sync::mpsc, time::Instant};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;

use super::{heartbeats::Heartbeats, orders::Orders};
use crate::{
    errors::shutting_down,
    hub::{Hub, Job, Topic},
    identity::{Caller, GrantChange, change_grant},
};

#[derive(Clone, new)]
pub struct WorkerLinks {
    /// The reserved pool, so that no upload or watcher delays a heartbeat.
    store: Store,
    hub: Hub,
    heartbeats: Heartbeats,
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
            if let Err(error) = Box::pin(link.disconnect()).await {
                tracing::debug!(worker = %link.worker, "shows online until its time is up: {error}");
            }
            if let Err(error) = ended {
                let _ = link.down.send(Err(error)).await;
            }
        });
        Ok(ReceiverStream::new(replies))
    }
}

impl Link {
    /// What it does only now and then is boxed, so that an idle link is small.
    async fn serve(
        &self,
        mut up: impl Stream<Item = Result<FromWorker, Refusal>> + Unpin,
    ) -> anyhow::Result<()> {
        let mut wakes = self.links.hub.subscribe(Topic::Worker(self.worker));
        let mut is_greeted = false;
        let mut sent: Option<Box<Orders>> = None;
        let mut deadline = Instant::now() + self.links.heartbeats.patience;
        loop {
            tokio::select! {
                message = up.try_next() => {
                    let Some(message) = message? else { return Ok(()) };
                    deadline = Instant::now() + self.links.heartbeats.patience;
                    match (message, mem::replace(&mut is_greeted, true)) {
                        (FromWorker::Hello(hello), false) => Box::pin(self.greet(hello)).await?,
                        (FromWorker::Heartbeat(heartbeat), true) => {
                            let may_have_orders = self.renew(heartbeat).await?;
                            if !may_have_orders && sent.as_deref() == Some(&Orders::default()) {
                                continue;
                            }
                        }
                        (FromWorker::Unknown, true) => continue,
                        _ => bail!(Refusal::invalid("a link begins with one Hello")),
                    }
                }
                () = wakes.woken(), if is_greeted => Box::pin(self.require_current()).await?,
                () = tokio::time::sleep_until(deadline) => return Ok(()),
                refusal = self.caller.revoked.wait() => bail!(refusal.clone()),
                () = self.links.shutdown.cancelled() => bail!(shutting_down()),
            }
            let orders = Box::new(Box::pin(self.orders()).await?);
            if sent.as_ref() != Some(&orders) {
                sent = Some(orders.clone());
                self.send(ToWorker::Orders(orders)).await;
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
            self.links.heartbeats.patience,
        )
        .await?
        {
            bail!(Refusal::new(
                ErrorReason::Unavailable,
                "a later connection of this worker is online"
            ));
        }
        let mut job = Job::Queue;
        for project in store::grants::projects_of(&mut tx, self.worker).await? {
            if !hello.granted.contains(&project) {
                job = Job::Scheduler;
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
        self.links.hub.wake_job(job);
        // With this, an older link of the worker finds that it has been replaced.
        self.links.hub.wake(Topic::Worker(self.worker));
        self.send(ToWorker::Welcome).await;
        Ok(())
    }

    /// Returns whether the worker may have orders.
    async fn renew(&self, heartbeat: Heartbeat) -> anyhow::Result<bool> {
        let beat = Beat {
            worker: self.worker,
            connection: self.connection,
            usage: heartbeat.usage,
            renew: heartbeat.renew,
        };
        let answer = self
            .links
            .heartbeats
            .answer(beat)
            .await?
            .ok_or_else(evicted)?;
        self.send(ToWorker::Renewed {
            number: heartbeat.number,
            fences: answer.renewed,
        })
        .await;
        Ok(answer.may_have_orders)
    }

    async fn require_current(&self) -> anyhow::Result<()> {
        let mut db = self.links.store.connection().await?;
        if store::connections::is_current(&mut db, self.worker, self.connection).await? {
            return Ok(());
        }
        bail!(evicted())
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

fn evicted() -> Refusal {
    Refusal::new(
        ErrorReason::Evicted,
        "another process has connected as this worker",
    )
    .hint("A copied RELAY_HOME does this. Enroll a worker of its own on each machine")
}
