//! A lease from its order to its release. A worker runs one at a time.
//!
//! The order of a stop is fixed: interrupt, end the processes, confirm, snapshot, deliver every event, release.

mod advice;
mod attendant;
mod briefing;
mod courier;
mod journal;
mod prepare;
mod recorder;
mod restored;
mod shell;
mod turn;
mod watchdog;
mod work;

use std::{
    collections::HashSet,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicI64, AtomicUsize},
    },
    time::Duration,
};

use relay_git::{
    masking::Masker,
    workspace::{self, Workspace},
};
use relay_program::{describe, explain, telemetry};
use relay_proto::{
    Refusal,
    ids::{CommitId, Fence, ProjectId, short},
    v1::{
        self, CheckpointKind, Confirmation, ErrorReason, StopReason, release_lease_request::Files,
    },
};
use relay_system::crash;
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use self::journal::Journal;
use crate::{
    adapters::Stop,
    containment::{self, Containment},
    daemon::Worker,
    link::Backoff,
};

/// How long unconfirmed processes get before the worker says so and ceases to renew.
const CONFIRM_PATIENCE: Duration = Duration::from_secs(5);
const MAX_DETAIL_BYTES: usize = 2000;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

/// All that is needed to finish a lease, even after a restart.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Terms {
    fence: Fence,
    project: ProjectId,
    base: CommitId,
}

struct Lease<'w> {
    worker: &'w Worker,
    terms: Terms,
    journal: Journal,
    containment: Containment,
    workspace: Arc<Mutex<Option<Workspace>>>,
    masker: Arc<Masker>,
    /// Cancelled, with `stop` set, when the work must end.
    stopping: CancellationToken,
    stop: OnceLock<Stop>,
    /// How many commands have started and not finished. With none, the work is at a safe boundary.
    commands: AtomicUsize,
    tokens: AtomicI64,
    has_warned: AtomicBool,
    advised: Mutex<HashSet<String>>,
}

/// Runs the worker's leases, one after another, until it shuts down.
pub async fn serve(worker: &Worker) {
    let (mut orders, mut finished, mut reconciled) = (worker.link.orders(), None, None);
    loop {
        let leftover = Journal::exists(&worker.dir.journal_dir());
        let is_new = |order: &&v1::LeaseOrder| order.fence != finished;
        // Even a leftover lease waits for orders, since the limits come with them.
        let ready = orders.wait_for(|orders| {
            let has_chores = leftover || worker.link.epoch() != reconciled;
            orders.as_ref().is_some_and(|orders| {
                has_chores || orders.leases.iter().any(|order| is_new(&order))
            })
        });
        let order = match worker.shutdown.run_until_cancelled(ready).await {
            Some(Ok(orders)) => orders
                .iter()
                .flat_map(|orders| &orders.leases)
                .find(is_new)
                .filter(|_| !leftover)
                .cloned(),
            _ => return,
        };
        let epoch = worker.link.epoch();
        if !leftover && epoch != reconciled {
            if !restored::reopen_a_lost_lease(worker, epoch).await {
                reconciled = epoch;
            }
            continue;
        }
        match hold(worker, order).await {
            Ok(fence) => finished = Some(fence.into()),
            Err(error) => {
                tracing::error!("{}", explain(&error));
                worker
                    .shutdown
                    .run_until_cancelled(tokio::time::sleep(PAUSE_AFTER_FAULT))
                    .await;
            }
        }
        worker.link.renew(None);
        containment::release_memory();
    }
}

/// Carries out an order, or with none finishes the lease that the journal was left with.
async fn hold(worker: &Worker, order: Option<v1::LeaseOrder>) -> anyhow::Result<Fence> {
    let folder = worker.dir.journal_dir();
    let journal = match &order {
        Some(order) => {
            let fence = relay_proto::read_fence(order.fence.as_ref())?;
            crash::point("lease", "ordered");
            match Journal::begin(
                folder,
                Terms {
                    fence,
                    project: order.project_id.parse()?,
                    base: order.base_commit.parse()?,
                },
            ) {
                Err(error) if order.acknowledged == 0 => {
                    return hand_back(worker, fence, &error).await.map(|()| fence);
                }
                begun => begun?,
            }
        }
        None => Journal::reopen(folder)?,
    };
    let terms = journal.terms;
    let dir = worker
        .home
        .workspace_dir(worker.id, terms.fence.conversation);
    // The record is the workspace's, so that a process that outlasts its lease holds up the next one there too.
    let containment = Containment {
        keeper: worker.program.clone(),
        record: dir.join("processes"),
        workspace: workspace::files_dir(&dir),
    };
    let (workspace, masker, stopping, stop, commands, tokens, has_warned, advised) =
        Default::default();
    let lease = Lease {
        worker,
        terms,
        journal,
        containment,
        workspace,
        masker,
        stopping,
        stop,
        commands,
        tokens,
        has_warned,
        advised,
    };
    worker.link.renew(Some(terms.fence));
    let span = tracing::error_span!("lease", conversation = %short(terms.fence.conversation), generation = terms.fence.generation.0);
    let span = telemetry::joined_or_new(span, None);
    // A lease that has events was begun by an earlier process. Its commands are never run again.
    lease
        .run(order.filter(|order| order.acknowledged == 0))
        .instrument(span)
        .await?;
    Ok(terms.fence)
}

/// Releases a lease that could not even be noted on the disk, and so has started nothing.
async fn hand_back(worker: &Worker, fence: Fence, error: &anyhow::Error) -> anyhow::Result<()> {
    let request = v1::ReleaseLeaseRequest {
        fence: Some(fence.into()),
        confirmation: containment::NOTHING_STARTED.into(),
        reason: StopReason::StartFailed.into(),
        detail: explain(error),
        ..Default::default()
    };
    Ok(worker.client().release_lease(request).await.map(drop)?)
}

impl Lease<'_> {
    async fn run(self, order: Option<v1::LeaseOrder>) -> anyhow::Result<()> {
        let until_confirmed = async {
            let stop = match order {
                Some(order) => {
                    tracing::info!("began");
                    tokio::select! {
                        ended = self.work(order) => ended.err(),
                        never = self.watch() => match never {},
                        never = self.watch_disk() => match never {},
                    }
                }
                None => {
                    // The spool is emptied as it is acknowledged, so only the coordinator knows the next event's number.
                    let _ = self.deliver_events().await;
                    let restored = self
                        .order()
                        .is_some_and(|order| order.stop() == StopReason::Restored);
                    Some(Stop::new(
                        if restored {
                            StopReason::Restored
                        } else {
                            StopReason::WorkerRestarted
                        },
                        "",
                    ))
                }
            };
            crash::point("lease", "stopped");
            anyhow::Ok((stop, self.confirm_stop().await?))
        };
        let (stop, confirmation) = tokio::select! {
            stopped = until_confirmed => stopped?,
            never = self.keep_delivering() => match never {},
        };
        crash::point("lease", "confirmed");
        let released = match confirmation {
            Some(confirmation) => {
                // A stop that nobody ordered is where a handoff's trace begins.
                let ordered = self
                    .order()
                    .filter(|order| order.stop != 0)
                    .and_then(|order| order.traceparent);
                let span = self.root_span("stop", ordered.as_deref());
                self.release(stop, confirmation).instrument(span).await
            }
            None => Err(Refusal::new(ErrorReason::Fenced, "the lease was taken over").into()),
        };
        match released {
            Err(error) if is(&error, ErrorReason::Fenced) => {
                tracing::warn!(
                    "the conversation has moved on, so anything here that it lacks is kept as salvage"
                );
                self.salvage().await?;
            }
            other => other?,
        }
        self.journal.close()
    }

    /// Waits until the agent's processes are known to be gone. `None` if the lease is taken over first, which frees
    /// this worker for other conversations.
    async fn confirm_stop(&self) -> anyhow::Result<Option<Confirmation>> {
        let (began, mut backoff, mut ceased) =
            (tokio::time::Instant::now(), Backoff::default(), false);
        loop {
            match self.containment.confirm().await {
                Ok(confirmation) => {
                    if ceased {
                        self.worker.link.renew(Some(self.terms.fence));
                    }
                    return Ok(Some(confirmation));
                }
                Err(_) if began.elapsed() < CONFIRM_PATIENCE => {}
                Err(error) if self.worker.shutdown.is_cancelled() => return Err(error),
                Err(_) if self.order().is_none() => return Ok(None),
                Err(error) if !std::mem::replace(&mut ceased, true) => {
                    let text = format!(
                        "The stop cannot be confirmed on {}: {}. Until then the lease is not renewed, and once it is unconfirmed it can be taken over.",
                        self.worker.name,
                        describe(&error)
                    );
                    tracing::error!("{text}");
                    self.notice(text);
                    self.worker.link.renew(None);
                }
                Err(_) => {}
            }
            backoff.wait().await;
        }
    }

    async fn release(&self, stop: Option<Stop>, confirmation: Confirmation) -> anyhow::Result<()> {
        let stop = stop.unwrap_or_else(|| Stop::new(StopReason::Unspecified, ""));
        let (last_event, scan) = tokio::join!(self.deliver_events(), self.scan_if_restored());
        let request = v1::ReleaseLeaseRequest {
            fence: Some(self.terms.fence.into()),
            last_event: last_event?,
            confirmation: confirmation.into(),
            reason: stop.reason.into(),
            detail: self.masker.fit(&stop.detail, MAX_DETAIL_BYTES),
            resets_at: stop.resets_at.map(Into::into),
            files: None,
        };
        let send = async |files| {
            let request = v1::ReleaseLeaseRequest {
                files,
                ..request.clone()
            };
            self.persist(|| async {
                Ok(self.worker.client().release_lease(request.clone()).await?)
            })
            .await
        };
        let with_files = async {
            let Some(scan) = scan? else {
                return send(None).await.map(drop);
            };
            crash::point("lease", "scanned");
            send(Some(Files::Snapshot(
                self.upload(&scan, self.terms.base, CheckpointKind::Final)
                    .await?,
            )))
            .await?;
            crash::point("lease", "released");
            self.note_saved(scan.tree).await;
            Ok(())
        };
        match with_files.await {
            Err(error)
                if !is(&error, ErrorReason::Fenced) && !is(&error, ErrorReason::Unavailable) =>
            {
                tracing::error!(
                    "the checkpoint failed, and the files stay in {}: {}",
                    self.containment.workspace.display(),
                    explain(&error)
                );
                send(Some(Files::CheckpointError(
                    self.masker.fit(&explain(&error), MAX_DETAIL_BYTES),
                )))
                .await?;
            }
            other => other?,
        }
        crash::point("lease", "noted");
        match stop.reason {
            StopReason::Unspecified => tracing::info!("released: the agent finished"),
            reason => tracing::info!("released: {}", reason.clause()),
        }
        Ok(())
    }

    /// A step of a handoff, in that handoff's trace.
    fn root_span(&self, step: &'static str, traceparent: Option<&str>) -> tracing::Span {
        let Fence {
            conversation,
            generation,
            ..
        } = self.terms.fence;
        if !telemetry::is_tracing() {
            return tracing::Span::current();
        }
        let span = tracing::error_span!("step", otel.name = step, worker = self.worker.name, %conversation, generation = generation.0);
        telemetry::joined_or_new(span, traceparent)
    }

    /// Ends the work. The first reason stands.
    fn request_stop(&self, stop: Stop) {
        self.stop.get_or_init(|| stop);
        self.stopping.cancel();
    }

    /// Runs blocking work on the workspace, opening it first if need be.
    async fn in_workspace<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (home, slot, limits) = (
            &self.worker.home,
            self.workspace.clone(),
            self.worker.link.limits(),
        );
        let (dir, store) = (
            home.workspace_dir(self.worker.id, self.terms.fence.conversation),
            home.project_store(self.terms.project),
        );
        let masker = self.masker.clone();
        tokio::task::spawn_blocking(move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let workspace = slot
                .take()
                .map_or_else(|| Workspace::open(dir, &store, limits, masker), Ok)?;
            let workspace = slot.insert(workspace);
            work(workspace).map_err(|error| workspace.blame_disk(error))
        })
        .await?
    }
}

fn is(error: &anyhow::Error, reason: ErrorReason) -> bool {
    Refusal::behind(error).is_some_and(|refusal| refusal.reason == reason)
}
