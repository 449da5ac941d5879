//! Everything outside the agent that can end a lease's work.

use std::{convert::Infallible, time::Duration};

use relay_proto::v1::{self, StopReason};

use super::Lease;
use crate::adapters::Stop;

/// Short, because a laptop wakes with its agent already running.
const TICK: Duration = Duration::from_millis(250);

impl Lease<'_> {
    pub(super) async fn watch(&self) -> Infallible {
        let mut orders = self.worker.link.orders();
        loop {
            if let Some(stop) = self.reason_to_stop() {
                self.request_stop(stop);
                return std::future::pending().await;
            }
            tokio::select! {
                _ = orders.changed() => {}
                () = self.worker.shutdown.cancelled() => {}
                () = tokio::time::sleep(TICK) => {}
            }
        }
    }

    /// This lease's order as it now stands. `None` once the coordinator has ended the lease.
    pub(super) fn order(&self) -> Option<v1::LeaseOrder> {
        let (orders, fence) = (self.worker.link.orders(), Some(self.terms.fence.into()));
        orders.borrow().iter().flat_map(|orders| &orders.leases).find(|order| order.fence == fence).cloned()
    }

    pub(super) fn reason_to_stop(&self) -> Option<Stop> {
        let (worker, spool_limit) = (self.worker, self.worker.link.limits().spool_bytes);
        let reason = match self.order() {
            None => StopReason::LeaseExpired,
            // A reason from a newer coordinator still means stop.
            Some(order) if order.stop != 0 => StopReason::try_from(order.stop).unwrap_or(StopReason::Requested),
            _ if worker.shutdown.is_cancelled() => StopReason::WorkerStopped,
            _ if worker.link.has_lapsed() => StopReason::LeaseExpired,
            // The coordinator can narrow a grant, never widen it.
            _ if !worker.dir.settings().is_ok_and(|settings| settings.grants(self.terms.project)) => {
                StopReason::GrantRevoked
            }
            _ if self.journal.pending_bytes() as i64 > spool_limit => {
                return Some(Stop::new(
                    StopReason::LimitExceeded,
                    format!("the worker's spool passed {spool_limit} bytes (--max-spool)"),
                ));
            }
            _ => return None,
        };
        Some(Stop::new(reason, ""))
    }
}
