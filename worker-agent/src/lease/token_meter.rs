//! When the tokens that an agent has used are reported.

use std::{
    mem,
    time::{Duration, Instant},
};

use relay_proto::v1::Funding;

/// No budget waits for a personal login's count, so it takes few events.
const PERSONAL_INTERVAL: Duration = Duration::from_secs(60);

pub struct TokenMeter {
    interval: Duration,
    unreported: i64,
    reported_at: Instant,
}

impl TokenMeter {
    pub fn new(funding: Funding) -> Self {
        Self {
            interval: match funding {
                Funding::Organization => Duration::ZERO,
                _ => PERSONAL_INTERVAL,
            },
            unreported: 0,
            reported_at: Instant::now(),
        }
    }

    /// Returns the tokens to report now, if it is time.
    pub fn add(&mut self, tokens: i64) -> Option<i64> {
        self.unreported = self.unreported.saturating_add(tokens.max(0));
        (self.reported_at.elapsed() >= self.interval).then(|| self.take())?
    }

    /// Whatever is not yet reported.
    pub fn take(&mut self) -> Option<i64> {
        self.reported_at = Instant::now();
        Some(mem::take(&mut self.unreported)).filter(|tokens| *tokens > 0)
    }
}
