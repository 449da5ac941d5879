//! The signal that ends a lease's work.

use std::sync::OnceLock;

use relay_agents::Stop;
use relay_program::explain;
use relay_proto::v1::StopReason;
use tokio_util::sync::CancellationToken;

#[derive(Default)]
pub struct StopSignal {
    token: CancellationToken,
    reason: OnceLock<Stop>,
}

impl StopSignal {
    /// The first reason stands.
    pub fn request(&self, stop: Stop) {
        self.reason.get_or_init(|| stop);
        self.token.cancel();
    }

    pub fn token(&self) -> CancellationToken {
        self.token.clone()
    }

    /// Fails with the reason, once there is one.
    pub fn check(&self) -> Result<(), Stop> {
        self.reason.get().cloned().map_or(Ok(()), Err)
    }

    /// Why a turn was interrupted.
    pub fn reason(&self) -> Stop {
        self.check().err().unwrap_or_else(|| {
            Stop::new(
                StopReason::ProviderError,
                "the agent's turn was interrupted, and not by Relay",
            )
        })
    }

    /// Gives up on `work` as soon as a stop is requested.
    pub async fn guard<T>(&self, work: impl Future<Output = T>) -> Result<T, Stop> {
        self.token
            .run_until_cancelled(work)
            .await
            .ok_or_else(|| self.reason())
    }
}

/// Turns an error into a stop for this reason.
pub fn because(reason: StopReason) -> impl Fn(anyhow::Error) -> Stop {
    move |error| Stop::new(reason, explain(&error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_first_reason_ends_the_work_and_stands() {
        let signal = StopSignal::default();
        assert_eq!(signal.guard(async { 1 }).await, Ok(1));
        signal.request(StopReason::Requested.into());
        signal.request(StopReason::Stalled.into());
        let never = std::future::pending::<()>();
        assert_eq!(signal.guard(never).await, Err(StopReason::Requested.into()));
    }
}
