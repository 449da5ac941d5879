//! A session's readings of the login's limits. A notification may leave out the limit that matters,
//! and Codex is then asked for all of them.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{
    codex::{
        limits::Gauge,
        protocol::{RateLimits, ReadRateLimits},
        rpc::Rpc,
    },
    login::Login,
    turn::Report,
};

/// Each reading is a request to the provider.
const READ_INTERVAL: Duration = Duration::from_secs(60);
const READ_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Readings {
    pub gauge: Gauge,
    /// Only a ChatGPT login can be asked.
    can_ask: bool,
    /// The newest request for a reading, and when it was made.
    asked: Option<(u64, Instant)>,
}

impl Readings {
    pub fn new(login: &Login, model: String) -> Self {
        let mut gauge = Gauge::default();
        gauge.model = model;
        Self {
            gauge,
            can_ask: matches!(login, Login::Plan(_)),
            asked: None,
        }
    }

    pub fn note(&mut self, limits: RateLimits, rpc: &mut Rpc) -> Option<Report> {
        let is_due = self
            .asked
            .is_none_or(|(_, at)| at.elapsed() > READ_INTERVAL);
        if !self.gauge.note(limits) && self.can_ask && is_due {
            self.asked = rpc
                .request(&ReadRateLimits)
                .ok()
                .map(|id| (id, Instant::now()));
        }
        self.gauge.usage().map(Report::Usage)
    }

    pub fn is_awaited(&self, request: u64) -> bool {
        self.asked.is_some_and(|(id, _)| id == request)
    }

    pub fn take_reply(&mut self, result: Result<Value, String>) -> Option<Report> {
        self.gauge
            .note_all(serde_json::from_value(result.ok()?).ok()?);
        self.gauge.usage().map(Report::Usage)
    }

    /// At a refusal, which may have come with no reading.
    pub async fn find_reset(&mut self, rpc: &mut Rpc) {
        if self.can_ask
            && self.gauge.reset_time().is_none()
            && let Ok(Ok(reading)) =
                tokio::time::timeout(READ_TIMEOUT, rpc.call(&ReadRateLimits)).await
        {
            self.gauge.note_all(reading);
        }
    }
}
