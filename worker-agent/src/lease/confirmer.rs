//! Waits until the agent's processes are known to be gone.

use std::time::Duration;

use relay_agents::Stop;
use relay_program::describe;
use relay_proto::v1::{Confirmation, StopReason};
use relay_runtimes::Runtime;
use relay_types::ids::Fence;

use super::{event_log::EventLog, stop::because};
use crate::{backoff, worker::Worker};

/// How long unconfirmed processes get before the worker says so and ceases to renew.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct StopConfirmer<'a> {
    pub worker: &'a Worker,
    pub fence: Fence,
    pub runtime: &'a dyn Runtime,
    pub log: &'a EventLog<'a>,
}

impl StopConfirmer<'_> {
    /// `None` if the lease is taken over first, which frees its slot.
    pub async fn confirm(&self) -> anyhow::Result<Option<Confirmation>> {
        let link = &self.worker.link;
        let began = tokio::time::Instant::now();
        let mut pauses = backoff::pauses();
        let mut is_renewing = true;
        loop {
            match self.runtime.confirm_stop().await {
                Ok(confirmation) => {
                    if !is_renewing {
                        link.renew(self.fence);
                    }
                    return Ok(Some(confirmation));
                }
                Err(_) if began.elapsed() < PATIENCE => {}
                Err(error) if self.worker.shutdown.is_cancelled() => return Err(error),
                Err(_) if link.order(self.fence).is_none() => return Ok(None),
                Err(error) if is_renewing => {
                    let text = format!(
                        "The stop cannot be confirmed on {}: {}. Until then the lease is not \
                         renewed, and once it is unconfirmed it can be taken over.",
                        self.worker.name,
                        describe(&error)
                    );
                    tracing::error!("{text}");
                    self.log.notice(&text);
                    link.cease_renewing(self.fence.conversation);
                    is_renewing = false;
                }
                Err(_) => {}
            }
            tokio::time::sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    /// Nothing reads the files or starts a program while the last one's processes may be running.
    pub async fn require_quiet(&self) -> Result<(), Stop> {
        let confirmed = self
            .confirm()
            .await
            .map_err(because(StopReason::WorkerStopped))?;
        confirmed.map(drop).ok_or(StopReason::LeaseExpired.into())
    }
}
