//! Getting events and files to the coordinator, through any outage.

use std::{
    convert::Infallible,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use relay_git::workspace::{Scan, Tenancy};
use relay_program::{describe, explain};
use relay_proto::{
    Refusal,
    ids::{CommitId, Fence, TreeId},
    v1::{self, CheckpointKind, ErrorReason, StopReason, event::Kind},
};
use relay_system::crash;

use super::{Lease, is};
use crate::{adapters::Stop, link::Backoff};

/// Between looks for a change worth a live checkpoint, unless ten times the last one's duration is longer.
const LIVE_INTERVAL: Duration = Duration::from_secs(2);
/// A fault inside the coordinator may pass, but must not hold a lease for ever.
const TRIES_AFTER_FAULT: u32 = 5;

impl Lease<'_> {
    /// Spools an event for the transcript. Its text has been masked.
    pub(super) fn record(&self, kind: Kind) {
        match &kind {
            Kind::CommandStarted(_) => drop(self.commands.fetch_add(1, Relaxed)),
            Kind::CommandFinished(_) => {
                let _ = self
                    .commands
                    .fetch_update(Relaxed, Relaxed, |running| running.checked_sub(1));
                // Now, before the next one starts.
                self.reason_to_stop()
                    .into_iter()
                    .for_each(|stop| self.request_stop(stop));
            }
            _ => {}
        }
        if let Err(error) = self.journal.push(kind) {
            self.request_stop(Stop::new(
                StopReason::LimitExceeded,
                format!("the worker cannot write its spool: {error}"),
            ));
        }
    }

    pub(super) fn notice(&self, text: String) {
        self.record(Kind::Notice(v1::Notice {
            text: self.masker.mask(&text),
        }));
    }

    pub(super) async fn keep_delivering(&self) -> Infallible {
        loop {
            self.journal.added().await;
            if let Err(error) = self.deliver_events().await {
                // The release meets the same refusal, and deals with it.
                self.request_stop(Stop::new(StopReason::LeaseExpired, describe(&error)));
                return std::future::pending().await;
            }
        }
    }

    /// Returns once every spooled event is durable, with the number of the last.
    pub(super) async fn deliver_events(&self) -> anyhow::Result<i64> {
        self.send_events(self.terms.fence, false).await
    }

    pub(super) async fn keep_checkpointing(&self) -> Infallible {
        let (mut pause, mut last_fault) = (LIVE_INTERVAL, None);
        loop {
            tokio::time::sleep(pause).await;
            let began = Instant::now();
            let fault = self
                .save_live()
                .await
                .err()
                .filter(|error| !is(error, ErrorReason::Fenced))
                .map(|error| explain(&error));
            if let Some(fault) = fault.as_ref().filter(|_| last_fault.is_none()) {
                self.notice(format!(
                    "Live checkpoints are failing, so the newest files are only on this worker: {fault}"
                ));
            }
            last_fault = fault;
            // Capped, because most of a long duration is an outage.
            pause = (began.elapsed() * 10).clamp(LIVE_INTERVAL, Duration::from_mins(5));
        }
    }

    /// Keeps a fenced lease's events and files apart on the coordinator.
    pub(super) async fn salvage(&self) -> anyhow::Result<()> {
        let events = async {
            let first = self.journal.batch().first().map_or(0, |event| event.seq);
            self.send_events(self.begin_salvage(self.terms.fence, first).await?.0, true)
                .await
        };
        match events.await {
            Err(error) if is(&error, ErrorReason::Fenced) => {
                tracing::warn!("the last events cannot be kept: {}", describe(&error))
            }
            other => drop(other?),
        }
        let tenancy = self
            .in_workspace(|workspace| Ok(workspace.state.lease))
            .await?;
        let saved = async {
            match (tenancy, self.scan_if_restored().await?) {
                (Some(tenancy), Some(scan)) => self.save_salvage(tenancy, &scan).await,
                _ => Ok(()),
            }
        };
        match saved.await {
            // The next lease in this workspace tries again, before it restores anything.
            Err(error) if !is(&error, ErrorReason::Unavailable) => {
                tracing::error!(
                    "the files stay in {}: {}",
                    self.containment.workspace.display(),
                    explain(&error)
                )
            }
            other => other?,
        }
        Ok(())
    }

    /// Saves whatever an ended lease left that the coordinator never acknowledged.
    pub(super) async fn save_salvage(&self, ended: Tenancy, scan: &Scan) -> anyhow::Result<()> {
        if scan.tree != ended.saved {
            let (fence, base) = self.begin_salvage(ended.fence, 0).await?;
            let snapshot = self.upload(scan, base, CheckpointKind::Salvage).await?;
            self.save(v1::SaveSnapshotRequest {
                fence: Some(fence.into()),
                snapshot: Some(snapshot),
                last_event: 0,
                salvage: true,
            })
            .await?;
            self.note_saved(scan.tree).await;
        }
        Ok(())
    }

    /// The files, if they are this lease's. They are not if it ended before its restore did.
    pub(super) async fn scan_if_restored(&self) -> anyhow::Result<Option<Scan>> {
        if !self.containment.workspace.exists() {
            return Ok(None);
        }
        let fence = self.terms.fence;
        self.in_workspace(move |workspace| {
            workspace
                .state
                .lease
                .filter(|tenancy| tenancy.fence == fence)
                .map(|_| workspace.scan())
                .transpose()
        })
        .await
    }

    /// Commits a scan on top of `base`, and stages its pack.
    pub(super) async fn upload(
        &self,
        scan: &Scan,
        base: CommitId,
        kind: CheckpointKind,
    ) -> anyhow::Result<v1::Snapshot> {
        let (tree, fence) = (scan.tree, self.terms.fence);
        let owner = self
            .order()
            .map_or_else(|| self.worker.owner.clone(), |order| order.driver);
        let message = format!(
            "Relay checkpoint ({kind}) from {}\n\nConversation: {}\nGeneration: {}\n",
            self.worker.name, fence.conversation, fence.generation
        );
        let (commit, pack) = self
            .in_workspace(move |workspace| workspace.commit(tree, base, &owner, &message))
            .await?;
        crash::point(&kind.to_string(), "packed");
        let pack_id = match pack {
            Some(pack) => {
                self.persist(|| {
                    relay_client::packs::upload(self.worker.link.channel(), &pack, |_| {})
                })
                .await?
            }
            None => String::new(),
        };
        crash::point(&kind.to_string(), "uploaded");
        Ok(v1::Snapshot {
            commit: commit.into(),
            pack_id,
            left_out: scan.left_out.clone(),
            left_out_count: scan.left_out_count,
            remarks: Vec::new(),
        })
    }

    pub(super) async fn note_saved(&self, tree: TreeId) {
        let noted = self.in_workspace(move |workspace| {
            workspace.remember(|state| {
                state
                    .lease
                    .iter_mut()
                    .for_each(|tenancy| tenancy.saved = tree)
            })
        });
        if let Err(error) = noted.await {
            tracing::warn!(
                "saved files may be sent again as salvage: {}",
                describe(&error)
            );
        }
    }

    /// Repeats a call until the coordinator answers it. Gives up only when the worker is shutting down, with an
    /// `Unavailable` refusal; the journal then has what the next start needs.
    pub(super) async fn persist<T, F: Future<Output = anyhow::Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> anyhow::Result<T> {
        let (mut backoff, mut faults) = (Backoff::default(), 0);
        loop {
            let reconnected = self.worker.link.reconnected();
            let error = tokio::select! {
                called = call() => match called {
                    Ok(value) => return Ok(value),
                    Err(error) => error,
                },
                // The call is on the old connection, where it could wait for minutes.
                () = reconnected => continue,
            };
            match Refusal::behind(&error).map(|refusal| refusal.reason) {
                Some(ErrorReason::Unavailable | ErrorReason::WrongPin | ErrorReason::Suspended)
                    if self.worker.shutdown.is_cancelled() =>
                {
                    return Err(Refusal::new(ErrorReason::Unavailable, describe(&error))
                        .hint("The files are safe, and the next `relay-worker run` will send them")
                        .into());
                }
                Some(ErrorReason::Unavailable | ErrorReason::WrongPin | ErrorReason::Suspended) => {
                }
                Some(ErrorReason::Internal) if faults < TRIES_AFTER_FAULT => faults += 1,
                _ => return Err(error),
            }
            backoff.wait().await;
        }
    }

    /// The fence under which an ended lease's salvage goes, and the commit to build it on.
    async fn begin_salvage(
        &self,
        ended: Fence,
        first_event: i64,
    ) -> anyhow::Result<(Fence, CommitId)> {
        let request = v1::BeginSalvageRequest {
            fence: Some(ended.into()),
            first_event,
        };
        let reply = self
            .persist(|| async {
                Ok(self
                    .worker
                    .client()
                    .begin_salvage(request.clone())
                    .await?
                    .into_inner())
            })
            .await?;
        Ok((
            relay_proto::read_fence(reply.fence.as_ref())?,
            reply.base_commit.parse()?,
        ))
    }

    async fn send_events(&self, fence: Fence, salvage: bool) -> anyhow::Result<i64> {
        loop {
            let send = || async {
                let request = v1::AppendEventsRequest {
                    fence: Some(fence.into()),
                    events: self.journal.batch(),
                    salvage,
                };
                Ok(self
                    .worker
                    .client()
                    .append_events(request)
                    .await?
                    .into_inner()
                    .acknowledged)
            };
            let acknowledged = self.persist(send).await?;
            tracing::debug!(acknowledged, salvage);
            crash::point("events", "acknowledged");
            if self.journal.acknowledge(acknowledged) {
                return Ok(acknowledged);
            }
        }
    }

    async fn save_live(&self) -> anyhow::Result<()> {
        let last_event = self.journal.last_number();
        let base = self.terms.base;
        let changed = self.in_workspace(move |workspace| {
            let scan = workspace.scan()?;
            let is_new = Some(scan.tree) != workspace.state.lease.map(|tenancy| tenancy.saved);
            is_new
                .then(|| workspace.sweep(base, scan.tree).map(|()| scan))
                .transpose()
        });
        if let Some(scan) = changed.await? {
            let snapshot = self
                .upload(&scan, self.terms.base, CheckpointKind::Live)
                .await?;
            self.deliver_events().await?;
            self.save(v1::SaveSnapshotRequest {
                fence: Some(self.terms.fence.into()),
                snapshot: Some(snapshot),
                last_event,
                salvage: false,
            })
            .await?;
            crash::point("live", "saved");
            self.note_saved(scan.tree).await;
        }
        Ok(())
    }

    async fn save(&self, request: v1::SaveSnapshotRequest) -> anyhow::Result<()> {
        self.persist(|| async {
            Ok(self
                .worker
                .client()
                .save_snapshot(request.clone())
                .await
                .map(drop)?)
        })
        .await
    }
}
