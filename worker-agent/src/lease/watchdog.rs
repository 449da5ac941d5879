//! Everything outside the agent that can end a lease's work.

use std::{
    convert::Infallible,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use relay_git::workspace::disk_usage;
use relay_proto::v1::{self, StopReason};

use super::Lease;
use crate::adapters::Stop;

/// Short, because a laptop wakes with its agent already running.
const TICK: Duration = Duration::from_millis(250);
/// Between two measurements of the workspace, unless fifty times the last one's duration is longer.
const DISK_INTERVAL: Duration = Duration::from_secs(2);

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

    pub(super) async fn watch_disk(&self) -> Infallible {
        let (dir, mut pause) = (
            self.worker
                .home
                .workspace_dir(self.worker.id, self.terms.fence.conversation),
            DISK_INTERVAL,
        );
        loop {
            tokio::time::sleep(pause).await;
            let (began, measured, limit) = (
                Instant::now(),
                dir.clone(),
                self.worker.link.limits().workspace_bytes,
            );
            let used = tokio::task::spawn_blocking(move || disk_usage(&measured))
                .await
                .unwrap_or_default();
            if used as i64 > limit {
                let detail = format!(
                    "the workspace passed {limit} bytes (--max-workspace): on the worker, delete what is not needed from {}",
                    dir.display()
                );
                self.request_stop(Stop::new(StopReason::LimitExceeded, detail));
            }
            pause = DISK_INTERVAL.max(began.elapsed() * 50);
        }
    }

    /// This lease's order as it now stands. `None` once the coordinator has ended the lease.
    pub(super) fn order(&self) -> Option<v1::LeaseOrder> {
        let (orders, fence) = (self.worker.link.orders(), Some(self.terms.fence.into()));
        orders
            .borrow()
            .iter()
            .flat_map(|orders| &orders.leases)
            .find(|order| order.fence == fence)
            .cloned()
    }

    pub(super) fn reason_to_stop(&self) -> Option<Stop> {
        let (worker, spool_limit) = (self.worker, self.worker.link.limits().spool_bytes);
        let reason = match self.order() {
            None => StopReason::LeaseExpired,
            // A reason from a newer coordinator still means stop.
            Some(order)
                if order.stop != 0 && !(order.stop_gently && self.commands.load(Relaxed) > 0) =>
            {
                StopReason::try_from(order.stop).unwrap_or(StopReason::Requested)
            }
            Some(order)
                if order
                    .token_allowance
                    .is_some_and(|allowed| self.tokens.load(Relaxed) >= allowed) =>
            {
                StopReason::BudgetSpent
            }
            _ if worker.shutdown.is_cancelled() => StopReason::WorkerStopped,
            _ if worker.link.has_lapsed() => StopReason::LeaseExpired,
            // The coordinator can narrow a grant, never widen it.
            _ if !worker
                .dir
                .settings()
                .is_ok_and(|settings| settings.grant(self.terms.project).is_some()) =>
            {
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
