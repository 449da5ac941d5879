//! Wires one lease's parts together, and takes the lease from its work to its release.

use relay_agents::{Agent, Stop};
use relay_program::telemetry;
use relay_proto::{
    v1,
    v1::{ErrorReason, StopReason},
};
use relay_system::crash;
use relay_types::ids::{Fence, short};
use tracing::Instrument;

use super::{
    advice::Advisor,
    client::{LeaseClient, is_refused},
    confirmer::StopConfirmer,
    event_log::EventLog,
    event_uploader::EventUploader,
    journal::Journal,
    prepare::Preparer,
    release::Release,
    shell::Shell,
    standby::{Ready, Standby},
    stop::StopSignal,
    trace,
    turn::Turns,
    uploader::Uploader,
    watchdog::Watchdog,
    work::Work,
    workspace::SharedWorkspace,
};
use crate::{link::Link, worker::Worker};

/// With no `order`, an earlier process began the lease, and it is only brought to its end.
pub async fn run(
    worker: &Worker,
    journal: Journal,
    order: Option<v1::LeaseOrder>,
    standby: Option<Standby>,
) -> anyhow::Result<()> {
    let fence = journal.terms.fence;
    worker.link.renew(fence);
    let conversation = short(fence.conversation);
    let span = tracing::error_span!("lease", %conversation, generation = fence.generation.0);
    let ready = match standby {
        Some(standby) => standby.claim().await,
        None => None,
    };
    let (workspace, agent) = match ready {
        Some(Ready { workspace, agent }) => (workspace, Some(agent)),
        None => (
            SharedWorkspace::new(worker, fence.conversation, journal.terms.project),
            None,
        ),
    };
    hold(worker, &journal, &workspace, order, agent)
        .instrument(telemetry::joined_or_new(span, None))
        .await?;
    workspace.park(worker).await;
    journal.close()
}

/// `agent` is one that has stood by.
async fn hold(
    worker: &Worker,
    journal: &Journal,
    workspace: &SharedWorkspace,
    order: Option<v1::LeaseOrder>,
    agent: Option<Box<dyn Agent>>,
) -> anyhow::Result<()> {
    let terms = journal.terms;
    let link = &*worker.link;
    let shutdown = &worker.shutdown;
    let runtime = &worker.runtime(&workspace.dir);
    let masker = &workspace.masker;
    let stop = &StopSignal::default();
    let client = &LeaseClient { link, shutdown };
    let watchdog = &Watchdog::new(link, shutdown, &worker.settings, journal, stop);
    let log = &EventLog::new(link, journal, masker, watchdog, stop);
    let events = &EventUploader {
        client,
        journal,
        worker_name: &worker.name,
        refused_dir: worker.dir.refused_dir(),
        masker,
    };
    let uploader = &Uploader {
        worker,
        journal,
        client,
        workspace,
        events,
        log,
    };
    let confirmer = &StopConfirmer {
        worker,
        fence: terms.fence,
        runtime: &**runtime,
        log,
    };
    let advisor = &Advisor::new(worker, terms.project, log);
    let work = Work {
        worker,
        terms,
        runtime,
        stop,
        watchdog,
        workspace,
        log,
        confirmer,
        advisor,
        preparer: &Preparer {
            worker,
            terms,
            client,
            workspace,
            uploader,
            log,
        },
        shell: &Shell {
            link,
            stop,
            workspace,
            log,
            advisor,
        },
        turns: &Turns {
            worker,
            fence: terms.fence,
            stop,
            watchdog,
            workspace,
            log,
            uploader,
            advisor,
            client,
        },
    };

    let until_confirmed = async {
        let outcome = match order {
            Some(order) => work.run_watched(order, agent).await,
            None => {
                if let Some(unused) = agent {
                    unused.cool_down().await;
                }
                Err(after_restart(link, terms.fence, events).await)
            }
        };
        crash::point("lease", "stopped");
        anyhow::Ok((outcome, confirmer.confirm().await?))
    };
    let (outcome, confirmation) = tokio::select! {
        stopped = until_confirmed => stopped?,
        never = events.keep_delivering(stop) => match never {},
    };
    crash::point("lease", "confirmed");

    if let Some(confirmation) = confirmation {
        // A stop that nobody ordered is where a handoff's trace begins.
        let ordered = link.order(terms.fence).filter(|order| order.stop != 0);
        let traceparent = ordered.and_then(|order| order.traceparent);
        let span = trace::step("stop", &worker.name, terms.fence, traceparent.as_deref());
        let release = Release {
            terms,
            client,
            workspace,
            events,
            uploader,
            masker,
        };
        match release.send(outcome, confirmation).instrument(span).await {
            Err(error) if is_refused(&error, ErrorReason::Fenced) => {}
            released => return released,
        }
    }
    tracing::warn!(
        "the conversation has moved on, so anything here that it lacks is kept as salvage"
    );
    uploader.salvage().await
}

async fn after_restart(link: &Link, fence: Fence, events: &EventUploader<'_>) -> Stop {
    // The spool is emptied as it is acknowledged, so only the coordinator knows the next event's
    // number.
    let _ = events.deliver().await;
    match link.order(fence).map(|order| order.stop()) {
        Some(StopReason::Restored) => StopReason::Restored.into(),
        _ => StopReason::WorkerRestarted.into(),
    }
}
