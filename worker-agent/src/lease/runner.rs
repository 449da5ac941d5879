//! Takes a worker's orders, and runs each conversation's leases one after another.

use std::{collections::HashSet, panic::resume_unwind, sync::Arc, time::Duration};

use relay_program::explain;
use relay_proto::{read_fence, v1, v1::StopReason};
use relay_runtimes::host;
use relay_system::crash;
use relay_types::ids::{ConversationId, Epoch, Fence};
use tokio::task::JoinSet;
use tracing::Instrument;

use super::{
    database_restore,
    journal::{self, Journal, Terms},
    lifecycle,
    standby::{Standby, Standbys},
};
use crate::{link::Link, worker::Worker};

const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
enum Job {
    /// The journal has a lease that an earlier process, or an earlier try, did not finish.
    Leftover(ConversationId),
    /// The coordinator's database is not the one that the workspaces were last compared with.
    Reconcile(Option<Epoch>),
    Lease(Fence, Box<v1::LeaseOrder>),
}

/// What the runner has done so far.
#[derive(Default)]
struct Progress {
    running: HashSet<ConversationId>,
    /// The leases that have ended here, whose orders may still stand.
    finished: HashSet<Fence>,
    reconciled: Option<Epoch>,
}

/// What the worker knows at one moment.
struct Situation {
    journals: Vec<ConversationId>,
    epoch: Option<Epoch>,
    orders: Vec<(Fence, v1::LeaseOrder)>,
    slots: usize,
}

/// A job's conversation, and its lease unless it failed.
type Ended = (ConversationId, Option<Fence>);

impl Situation {
    /// `None` before the first orders. Even a leftover lease waits for them, since the limits come
    /// with them.
    fn of(worker: &Worker) -> Option<Self> {
        let orders = worker.link.orders().borrow().clone()?;
        let fenced = |order: v1::LeaseOrder| Some((read_fence(order.fence.as_ref()).ok()?, order));
        Some(Self {
            journals: journal::list(&worker.dir),
            epoch: worker.link.epoch(),
            orders: orders.leases.into_iter().filter_map(fenced).collect(),
            slots: worker.settings.slots().into(),
        })
    }
}

impl Progress {
    /// The coordinator counts the slots of the leases that it orders.
    fn next_job(&self, now: Situation) -> Option<Job> {
        let is_free = |conversation: &ConversationId| !self.running.contains(conversation);
        if let Some(conversation) = now.journals.into_iter().find(is_free) {
            return (self.running.len() < now.slots).then_some(Job::Leftover(conversation));
        }
        if now.epoch != self.reconciled {
            return Some(Job::Reconcile(now.epoch));
        }
        let mut orders = now.orders.into_iter();
        let (fence, order) = orders
            .find(|(fence, _)| is_free(&fence.conversation) && !self.finished.contains(fence))?;
        Some(Job::Lease(fence, Box::new(order)))
    }

    fn note_end(&mut self, link: &Link, (conversation, fence): Ended) {
        self.running.remove(&conversation);
        self.finished.extend(fence);
        self.finished.retain(|fence| link.order(*fence).is_some());
        // Its workspace was passed over while it ran.
        if fence.is_some_and(|fence| Some(fence.epoch) != self.reconciled) {
            self.reconciled = None;
        }
    }
}

/// Until the worker has shut down, and its leases have ended.
pub async fn serve(worker: &Arc<Worker>) {
    if let Err(error) = journal::move_the_only_one(&worker.dir) {
        tracing::error!("{}", explain(&error));
    }
    let mut progress = Progress::default();
    let mut jobs = JoinSet::new();
    let mut standbys = Standbys::default();
    let mut orders = worker.link.orders();
    while !worker.shutdown.is_cancelled() {
        let (conversation, order) = match Situation::of(worker)
            .and_then(|now| progress.next_job(now))
        {
            Some(Job::Leftover(conversation)) => (conversation, None),
            Some(Job::Lease(fence, order)) => (fence.conversation, Some(*order)),
            Some(Job::Reconcile(epoch)) => {
                standbys.dismiss().await;
                if !database_restore::reopen_a_lost_lease(worker, epoch, &progress.running) {
                    progress.reconciled = epoch;
                }
                continue;
            }
            None => {
                standbys.consider(worker, &progress.running);
                tokio::select! {
                    () = standbys.ended() => {}
                    Some(ended) = jobs.join_next() => {
                        let ended = ended.unwrap_or_else(|error| resume_unwind(error.into_panic()));
                        progress.note_end(&worker.link, ended);
                    }
                    _ = orders.changed() => {}
                    () = worker.shutdown.cancelled() => {}
                }
                continue;
            }
        };
        progress.running.insert(conversation);
        let standby = standbys.take(conversation);
        jobs.spawn(run_job(worker.clone(), conversation, order, standby).in_current_span());
    }
    standbys.dismiss().await;
    jobs.join_all().await;
}

/// With no order, it finishes the lease in the conversation's journal.
async fn run_job(
    worker: Arc<Worker>,
    conversation: ConversationId,
    order: Option<v1::LeaseOrder>,
    mut standby: Option<Standby>,
) -> Ended {
    let outcome = match order {
        Some(order) => begin(&worker, order, &mut standby).await,
        None => finish_leftover(&worker, conversation, &mut standby).await,
    };
    if let Some(unused) = standby {
        unused.dismiss().await;
    }
    if let Err(error) = &outcome {
        tracing::error!("{}", explain(error));
        let _ = tokio::time::timeout(PAUSE_AFTER_FAULT, worker.shutdown.cancelled()).await;
    }
    worker.link.cease_renewing(conversation);
    host::release_memory();
    (conversation, outcome.ok())
}

async fn finish_leftover(
    worker: &Worker,
    conversation: ConversationId,
    standby: &mut Option<Standby>,
) -> anyhow::Result<Fence> {
    let journal = Journal::reopen(worker.dir.journal_dir(conversation))?;
    let fence = journal.terms.fence;
    lifecycle::run(worker, journal, None, standby.take()).await?;
    Ok(fence)
}

async fn begin(
    worker: &Worker,
    order: v1::LeaseOrder,
    standby: &mut Option<Standby>,
) -> anyhow::Result<Fence> {
    let fence = read_fence(order.fence.as_ref())?;
    crash::point("lease", "ordered");
    let terms = Terms {
        fence,
        project: order.project_id.parse()?,
        base: order.base_commit.parse()?,
    };
    // A lease that has events was begun by an earlier process. Its commands are never run again.
    let is_new = order.acknowledged == 0;
    match Journal::begin(worker.dir.journal_dir(fence.conversation), terms) {
        Err(error) if is_new => hand_back(&worker.link, fence, &error).await?,
        journal => {
            lifecycle::run(worker, journal?, is_new.then_some(order), standby.take()).await?
        }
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
    use relay_types::ids::Generation;

    use super::*;

    fn fences() -> [Fence; 2] {
        let epoch = Epoch::random();
        [(); 2].map(|()| Fence {
            conversation: ConversationId::random(),
            generation: Generation(1),
            epoch,
        })
    }

    fn ordered(fences: &[Fence]) -> Situation {
        Situation {
            journals: Vec::new(),
            epoch: Some(fences[0].epoch),
            orders: fences
                .iter()
                .map(|fence| (*fence, Default::default()))
                .collect(),
            slots: 2,
        }
    }

    fn next_lease(progress: &Progress, fences: &[Fence]) -> Option<Fence> {
        match progress.next_job(ordered(fences))? {
            Job::Lease(fence, _) => Some(fence),
            job => panic!("{job:?}"),
        }
    }

    #[test]
    fn old_work_is_finished_and_looked_for_before_any_is_begun() {
        let progress = Progress::default();
        let [new, old] = fences();
        let leftover = Situation {
            journals: vec![old.conversation],
            ..ordered(&[new])
        };
        assert_eq!(
            progress.next_job(leftover),
            Some(Job::Leftover(old.conversation))
        );
        assert_eq!(
            progress.next_job(ordered(&[new])),
            Some(Job::Reconcile(Some(new.epoch)))
        );
    }

    #[test]
    fn an_order_is_carried_out_once_and_after_its_conversations_last() {
        let [first, other] = fences();
        let next = Fence {
            generation: Generation(2),
            ..first
        };
        let mut progress = Progress {
            reconciled: Some(first.epoch),
            ..Default::default()
        };
        assert_eq!(next_lease(&progress, &[first, other]), Some(first));

        progress.running.insert(first.conversation);
        assert_eq!(next_lease(&progress, &[next, other]), Some(other));

        progress.running.clear();
        progress.finished.insert(first);
        assert_eq!(next_lease(&progress, &[first]), None);
        assert_eq!(next_lease(&progress, &[next]), Some(next));
    }
}
