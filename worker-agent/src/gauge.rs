//! Reads a ChatGPT login's usage while its worker is idle, so that its owner has a gauge before
//! they accept work. No model is called.

use std::{collections::BTreeSet, time::Duration};

use relay_agents::{Permissions, Profile};
use relay_program::describe;
use relay_proto::v1::{self, Funding};

use crate::worker::Worker;

const INTERVAL: Duration = Duration::from_mins(15);

/// At the start, with each new offer and at intervals, until the worker shuts down. A reading that
/// has begun is not given up, since Codex may be refreshing its token for it.
pub async fn keep_reading(worker: &Worker) {
    let mut orders = worker.link.orders();
    while !worker.shutdown.is_cancelled() {
        let now = orders.borrow_and_update().clone().unwrap_or_default();
        // A running agent reports its own readings.
        if now.leases.is_empty() {
            read(worker).await;
        }
        let known = offers(&now);
        let new_offer = orders.wait_for(|now| {
            now.as_ref()
                .is_some_and(|now| !offers(now).is_subset(&known))
        });
        let _ = worker
            .shutdown
            .run_until_cancelled(tokio::time::timeout(INTERVAL, new_offer))
            .await;
    }
}

async fn read(worker: &Worker) {
    let profile = worker.settings.current().profile;
    if worker.funding != Funding::Personal
        || !matches!(&profile, Profile::Codex(codex) if codex.may_have_plan())
    {
        return;
    }
    match profile.inspect(&Permissions::default()).await {
        Ok(found) => found
            .usage
            .into_iter()
            .for_each(|usage| worker.link.note_usage(usage)),
        Err(error) => tracing::debug!("cannot read the usage: {}", describe(&error)),
    }
}

fn offers(orders: &v1::Orders) -> BTreeSet<String> {
    orders
        .prefetches
        .iter()
        .map(|prefetch| prefetch.offer.clone())
        .collect()
}
