//! Takes a worker's orders, and runs its leases one after another.

use std::time::Duration;

use relay_program::explain;
use relay_proto::{v1, v1::StopReason};
use relay_runtimes::host;
use relay_system::crash;
use relay_types::ids::{Epoch, Fence};

use super::{
    database_restore,
    journal::{Journal, Terms},
    lifecycle,
};
use crate::{link::Link, worker::Worker};

const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
enum Job {
    /// The journal has a lease that an earlier process, or an earlier try, did not finish.
    Leftover,
    /// The coordinator's database is not the one that the workspaces were last compared with.
    Reconcile(Option<Epoch>),
    Lease(Box<v1::LeaseOrder>),
}

/// What the runner has done so far.
#[derive(Default)]
struct Progress {
    finished: Option<Fence>,
    reconciled: Option<Epoch>,
}

/// What the worker knows at one moment.
struct Situation {
    has_journal: bool,
    epoch: Option<Epoch>,
    orders: v1::Orders,
}

impl Progress {
    fn next_job(&self, now: Situation) -> Option<Job> {
        if now.has_journal {
            return Some(Job::Leftover);
        }
        if now.epoch != self.reconciled {
            return Some(Job::Reconcile(now.epoch));
        }
        let finished = self.finished.map(Into::into);
        let order = now
            .orders
            .leases
            .into_iter()
            .find(|order| order.fence != finished)?;
        Some(Job::Lease(Box::new(order)))
    }

    /// Even a leftover lease waits for orders, since the limits come with them.
    async fn wait_for_job(&self, worker: &Worker) -> Option<Job> {
        let mut updates = worker.link.orders();
        loop {
            let orders = updates.borrow_and_update().clone();
            let now = orders.map(|orders| Situation {
                has_journal: Journal::exists(&worker.dir.journal_dir()),
                epoch: worker.link.epoch(),
                orders,
            });
            if let Some(job) = now.and_then(|now| self.next_job(now)) {
                return Some(job);
            }
            updates.changed().await.ok()?;
        }
    }
}

/// Until the worker shuts down.
pub async fn serve(worker: &Worker) {
    let mut progress = Progress::default();
    while let Some(Some(job)) = worker
        .shutdown
        .run_until_cancelled(progress.wait_for_job(worker))
        .await
    {
        let outcome = match job {
            Job::Reconcile(epoch) => {
                if !database_restore::reopen_a_lost_lease(worker, epoch) {
                    progress.reconciled = epoch;
                }
                continue;
            }
            Job::Leftover => finish_leftover(worker).await,
            Job::Lease(order) => begin(worker, *order).await,
        };
        match outcome {
            Ok(fence) => progress.finished = Some(fence),
            Err(error) => {
                tracing::error!("{}", explain(&error));
                let _ = tokio::time::timeout(PAUSE_AFTER_FAULT, worker.shutdown.cancelled()).await;
            }
        }
        worker.link.renew(None);
        host::release_memory();
    }
}

async fn finish_leftover(worker: &Worker) -> anyhow::Result<Fence> {
    let journal = Journal::reopen(worker.dir.journal_dir())?;
    let fence = journal.terms.fence;
    lifecycle::run(worker, journal, None).await?;
    Ok(fence)
}

async fn begin(worker: &Worker, order: v1::LeaseOrder) -> anyhow::Result<Fence> {
    let fence = relay_proto::read_fence(order.fence.as_ref())?;
    crash::point("lease", "ordered");
    let terms = Terms {
        fence,
        project: order.project_id.parse()?,
        base: order.base_commit.parse()?,
    };
    // A lease that has events was begun by an earlier process. Its commands are never run again.
    let is_new = order.acknowledged == 0;
    match Journal::begin(worker.dir.journal_dir(), terms) {
        Err(error) if is_new => hand_back(&worker.link, fence, &error).await?,
        journal => lifecycle::run(worker, journal?, is_new.then_some(order)).await?,
    }
    Ok(fence)
}

/// Releases a lease that could not even be noted on the disk, and so has started nothing.
async fn hand_back(link: &Link, fence: Fence, error: &anyhow::Error) -> anyhow::Result<()> {
    let request = v1::ReleaseLeaseRequest {
        fence: Some(fence.into()),
        confirmation: host::NOTHING_STARTED.into(),
        reason: StopReason::StartFailed.into(),
        detail: explain(error),
        ..Default::default()
    };
    link.client().release_lease(request).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use relay_types::ids::{ConversationId, Generation};

    use super::*;

    fn ordered() -> (Fence, Situation) {
        let fence = Fence {
            conversation: ConversationId::random(),
            generation: Generation(1),
            epoch: Epoch::random(),
        };
        let order = v1::LeaseOrder {
            fence: Some(fence.into()),
            ..Default::default()
        };
        let orders = v1::Orders {
            leases: vec![order],
            ..Default::default()
        };
        (
            fence,
            Situation {
                has_journal: false,
                epoch: Some(fence.epoch),
                orders,
            },
        )
    }

    #[test]
    fn old_work_is_finished_and_looked_for_before_any_is_begun() {
        let progress = Progress::default();
        let leftover = Situation {
            has_journal: true,
            ..ordered().1
        };
        assert_eq!(progress.next_job(leftover), Some(Job::Leftover));
        let (fence, now) = ordered();
        assert_eq!(
            progress.next_job(now),
            Some(Job::Reconcile(Some(fence.epoch)))
        );
    }

    #[test]
    fn an_order_is_carried_out_once_though_it_outlives_its_release() {
        let (fence, now) = ordered();
        let again = Situation {
            orders: now.orders.clone(),
            ..now
        };
        let mut progress = Progress {
            finished: None,
            reconciled: Some(fence.epoch),
        };
        assert!(matches!(progress.next_job(now), Some(Job::Lease(_))));
        progress.finished = Some(fence);
        assert_eq!(progress.next_job(again), None);
    }
}
