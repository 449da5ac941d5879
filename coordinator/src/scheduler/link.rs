//! A worker's stream: heartbeats up, orders down.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::Context;
use futures::{Stream, TryStreamExt};
use relay_program::describe;
use relay_proto::{
    PROTOCOL, Refusal,
    ids::{ConnectionId, Fence, ProjectId, WorkerId},
    v1::{self, ErrorReason, StopReason, TaskState, link_request, link_response::Message},
};
use time::OffsetDateTime;
use tokio::{sync::mpsc, time::Instant};
use tokio_stream::wrappers::ReceiverStream;

use super::{holding::task_prompts, lock, reading::shutting_down};
use crate::{
    coordinator::{Call, Coordinator},
    hub::Topic,
    identity::change_grant,
    store::{self, Db},
};

/// The rest follow once these are delivered.
const PROMPTS_PER_ORDER: i64 = 16;
/// A worker that misses this many heartbeats is offline.
const MISSED_HEARTBEATS: u32 = 3;

struct Link {
    coordinator: Arc<Coordinator>,
    call: Call,
    worker: WorkerId,
    connection: ConnectionId,
    down: mpsc::Sender<anyhow::Result<v1::LinkResponse>>,
}

impl Coordinator {
    pub fn link<Up>(
        self: Arc<Self>,
        call: Call,
        up: Up,
    ) -> anyhow::Result<ReceiverStream<anyhow::Result<v1::LinkResponse>>>
    where
        Up: Stream<Item = anyhow::Result<v1::LinkRequest>> + Unpin + Send + 'static,
    {
        let (down, stream) = mpsc::channel(4);
        let link = Link {
            coordinator: self,
            worker: call.worker()?,
            call,
            connection: ConnectionId::random(),
            down,
        };
        tokio::spawn(async move {
            let ended = link.serve(up).await;
            if let Err(error) = link.disconnect().await {
                tracing::debug!(worker = %link.worker, "shows online until its time is up: {}", describe(&error));
            }
            if let Err(error) = ended {
                let _ = link.down.send(Err(error)).await;
            }
        });
        Ok(ReceiverStream::new(stream))
    }
}

impl Link {
    async fn serve(
        &self,
        mut up: impl Stream<Item = anyhow::Result<v1::LinkRequest>> + Unpin,
    ) -> anyhow::Result<()> {
        let coordinator = &self.coordinator;
        let patience = coordinator.settings.heartbeat_interval() * MISSED_HEARTBEATS;
        let mut wakes = coordinator.hub.subscribe(Topic::Worker(self.worker));
        let (mut greeted, mut sent, mut deadline) = (false, None, Instant::now() + patience);
        loop {
            tokio::select! {
                message = up.try_next() => {
                    let Ok(Some(v1::LinkRequest { message })) = message else { return Ok(()) };
                    deadline = Instant::now() + patience;
                    match (message, std::mem::replace(&mut greeted, true)) {
                        (Some(link_request::Message::Hello(hello)), false) => self.greet(hello, patience).await?,
                        (Some(link_request::Message::Heartbeat(heartbeat)), true) => self.renew(heartbeat, patience).await?,
                        (None, true) => continue,
                        _ => return Err(Refusal::invalid("a link begins with one Hello").into()),
                    }
                }
                () = wakes.woken(), if greeted => self.require_current().await?,
                () = tokio::time::sleep_until(deadline) => return Ok(()),
                refusal = self.call.ending.wait() => return Err(refusal.clone().into()),
                () = coordinator.shutdown.cancelled() => return Err(shutting_down().into()),
            }
            let orders = self.orders().await?;
            if sent.as_ref() != Some(&orders) {
                self.send(Message::Orders(sent.insert(orders).clone()))
                    .await;
            }
        }
    }

    async fn greet(&self, hello: v1::Hello, patience: Duration) -> anyhow::Result<()> {
        let Coordinator {
            settings,
            reserved,
            hub,
            epoch,
            ..
        } = &*self.coordinator;
        if hello.protocol != PROTOCOL {
            let older = if hello.protocol < PROTOCOL {
                "relay-worker"
            } else {
                "relay-coordinator"
            };
            return Err(Refusal::wrong_state(format!(
                "the worker speaks protocol {}, and the coordinator {PROTOCOL}",
                hello.protocol
            ))
            .hint(format!("Upgrade {older}"))
            .into());
        }
        let granted = hello
            .granted_project_ids
            .iter()
            .map(|id| id.parse())
            .collect::<Result<Vec<ProjectId>, _>>()?;
        let dialled_at = hello.dialled_at.and_then(|at| {
            SystemTime::try_from(at)
                .ok()?
                .duration_since(UNIX_EPOCH)
                .ok()
        });
        let dialled_at =
            dialled_at.and_then(|at| OffsetDateTime::UNIX_EPOCH.checked_add(at.try_into().ok()?));
        let mut tx = reserved.begin().await?;
        if !store::workers::connect(&mut tx, self.worker, self.connection, dialled_at, patience)
            .await?
        {
            return Err(Refusal::new(
                ErrorReason::Unavailable,
                "a later connection of this worker is online",
            )
            .into());
        }
        for project in store::workers::grants_except(&mut tx, self.worker, &granted).await? {
            change_grant(&mut tx, &self.call, self.worker, project, false).await?;
        }
        self.coordinator.commit_and_review(tx).await?;
        // An older link of this worker now finds itself replaced.
        hub.wake(Topic::Worker(self.worker));
        self.send(Message::Welcome(v1::Welcome {
            lease_term: settings.lease_ttl.try_into().ok(),
            heartbeat_interval: settings.heartbeat_interval().try_into().ok(),
            limits: Some(settings.limits.for_workers()),
            epoch: epoch.to_string(),
        }))
        .await;
        Ok(())
    }

    async fn renew(&self, heartbeat: v1::Heartbeat, patience: Duration) -> anyhow::Result<()> {
        self.require_current().await?;
        store::workers::keep_online(
            &mut *self.coordinator.reserved.connection().await?,
            self.worker,
            self.connection,
            patience,
            heartbeat.usage,
        )
        .await?;
        let mut fences = Vec::new();
        for wire in heartbeat.renew {
            if let Ok(fence) = self.coordinator.fence(Some(wire.clone()))
                && self.renew_lease(fence).await?
            {
                fences.push(wire);
            }
        }
        self.send(Message::Renewed(v1::Renewed {
            number: heartbeat.number,
            fences,
        }))
        .await;
        Ok(())
    }

    async fn renew_lease(&self, fence: Fence) -> anyhow::Result<bool> {
        let Coordinator {
            settings, reserved, ..
        } = &*self.coordinator;
        // The usual case takes no lock on the conversation, so that no other write delays it.
        if store::leases::extend(
            &mut *reserved.connection().await?,
            fence.conversation,
            fence.generation,
            self.worker,
            settings.lease_ttl,
        )
        .await?
        {
            return Ok(true);
        }
        let mut tx = reserved.begin().await?;
        if store::leases::open_of(&mut tx, self.worker)
            .await?
            .is_none_or(|(conversation, _)| conversation != fence.conversation)
        {
            return Ok(false);
        }
        let mut conversation = lock(&mut tx, fence.conversation).await?;
        if conversation
            .renew(self.worker, fence.generation, &settings.policy())
            .is_err()
        {
            return Ok(false);
        }
        self.coordinator
            .commit("renew", tx, &conversation, None)
            .await?;
        Ok(true)
    }

    async fn require_current(&self) -> anyhow::Result<()> {
        if store::workers::is_connected(
            &mut *self.coordinator.reserved.connection().await?,
            self.worker,
            self.connection,
        )
        .await?
        {
            return Ok(());
        }
        Err(Refusal::new(
            ErrorReason::Evicted,
            "another process has connected as this worker",
        )
        .hint("A copied RELAY_HOME does this. Enroll a worker of its own on each machine")
        .into())
    }

    /// Derived from the rows each time, so that no order can be lost.
    async fn orders(&self) -> anyhow::Result<v1::Orders> {
        let mut tx = self.coordinator.reserved.snapshot().await?;
        Ok(v1::Orders {
            prefetches: store::offers::worth_fetching(&mut tx, self.worker).await?,
            console: store::console::order(&mut tx, self.worker).await?,
            leases: self.lease_order(&mut tx).await?.into_iter().collect(),
        })
    }

    async fn lease_order(&self, db: &mut Db) -> anyhow::Result<Option<v1::LeaseOrder>> {
        let Some((id, _)) = store::leases::open_of(db, self.worker).await? else {
            return Ok(None);
        };
        let conversation = store::conversations::load(db, id)
            .await?
            .context("load the conversation")?;
        let (task, lease) = (
            conversation.task,
            conversation.lease.context("load the lease")?,
        );
        let pending = store::events::prompts(
            db,
            id,
            Some(task.number),
            (task.delivered, task.last_prompt),
            Some(PROMPTS_PER_ORDER),
        )
        .await?;
        Ok(Some(v1::LeaseOrder {
            fence: Some(
                Fence {
                    conversation: id,
                    generation: lease.generation,
                    epoch: self.coordinator.epoch,
                }
                .into(),
            ),
            project_id: conversation.project.id.to_string(),
            base_commit: lease.base.into(),
            keep_files: conversation
                .stranded
                .is_some_and(|stranded| stranded.worker == self.worker),
            first_tree: task.first_tree.into(),
            answers: lease.answers(),
            driver: lease.driver.name,
            token_allowance: lease.token_allowance,
            stop_gently: task.gently,
            check: lease.check,
            setup: lease.setup,
            check_retries: lease.check_retries,
            pending_prompts: task_prompts(pending, v1::PromptOrigin::Typed),
            stop: if task.state == TaskState::Pausing {
                task.reason
            } else {
                StopReason::Unspecified
            }
            .into(),
            acknowledged: lease.acknowledged,
            traceparent: conversation.traceparent,
        }))
    }

    async fn disconnect(&self) -> anyhow::Result<()> {
        Ok(store::workers::disconnect(
            &mut *self.coordinator.reserved.connection().await?,
            self.worker,
            self.connection,
        )
        .await?)
    }

    async fn send(&self, message: Message) {
        // If the worker has gone, its side of the stream ends the loop.
        let _ = self
            .down
            .send(Ok(v1::LinkResponse {
                message: Some(message),
            }))
            .await;
    }
}
