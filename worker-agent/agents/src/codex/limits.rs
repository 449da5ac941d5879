//! How much of a login is used, and why a turn ended.

use std::{
    collections::BTreeMap,
    path::Path,
    time::{Duration, SystemTime},
};

use relay_proto::{v1, v1::StopReason};

use super::protocol::{
    ErrorCode, ErrorInfo, RateLimitReading, RateLimits, Status, TurnRecord, Window,
};
use crate::{
    kind::AgentKind,
    login::login_required,
    turn::{Stop, TurnEnd},
};

/// The limit that every model counts against.
const GENERAL: &str = "codex";

/// The newest reading of each of a login's limits.
#[derive(Default)]
pub struct Gauge {
    /// Some limits are for one model only.
    pub model: String,
    limits: BTreeMap<String, (RateLimits, SystemTime)>,
    /// The limit that was named last. At a refusal, it is the one that refused.
    named: String,
}

impl Gauge {
    pub fn of(reading: RateLimitReading) -> Self {
        let mut gauge = Self::default();
        gauge.note_all(reading);
        gauge
    }

    /// A reading with no window says nothing, and the last one stands. Returns whether this one
    /// gave the general limit.
    pub fn note(&mut self, limits: RateLimits) -> bool {
        self.named = id_of(&limits);
        self.keep(limits) && self.named == GENERAL
    }

    pub fn note_all(&mut self, reading: RateLimitReading) {
        let others = reading
            .rate_limits_by_limit_id
            .unwrap_or_default()
            .into_values();
        for limits in others.chain([reading.rate_limits]) {
            self.keep(limits);
        }
    }

    /// The fullest window among the limits that bind the model.
    pub fn usage(&self) -> Option<v1::Usage> {
        let binding = self
            .limits
            .values()
            .filter(|(limits, _)| self.binds(limits));
        let readings = binding.flat_map(|(limits, read_at)| {
            let has_credits = limits
                .credits
                .is_some_and(|credits| credits.has_credits || credits.unlimited);
            windows(limits).map(move |window| v1::Usage {
                used_percent: window.used_percent.map(|used| used.round() as i32),
                resets_at: window
                    .resets_at
                    .map(|seconds| prost_types::Timestamp { seconds, nanos: 0 }),
                read_at: Some((*read_at).into()),
                on_credits: has_credits && is_full(&window),
            })
        });
        readings.max_by_key(|usage| (usage.used_percent, usage.resets_at.map(|at| at.seconds)))
    }

    /// A refusal has no time of its own. Work can go on once every full window has reset: of the
    /// limits that bind, or else of any. With none known to be full, the time is unknown.
    pub fn reset_time(&self) -> Option<SystemTime> {
        let last_reset = |counts: &dyn Fn(&RateLimits) -> bool| {
            let limits = self
                .limits
                .values()
                .map(|(limits, _)| limits)
                .filter(|limits| counts(limits));
            let resets: Option<Vec<_>> = limits
                .flat_map(windows)
                .filter(is_full)
                .map(|window| window.resets_at)
                .collect();
            resets?.into_iter().max()
        };
        let seconds = last_reset(&|limits| self.binds(limits) || id_of(limits) == self.named)
            .or_else(|| last_reset(&|_| true))?;
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds.try_into().ok()?))
    }

    fn keep(&mut self, limits: RateLimits) -> bool {
        let has_reading = windows(&limits).next().is_some();
        if has_reading {
            self.limits
                .insert(id_of(&limits), (limits, SystemTime::now()));
        }
        has_reading
    }

    fn binds(&self, limits: &RateLimits) -> bool {
        let mut names = limits.limit_name.iter().chain(&limits.normal_model_slug);
        id_of(limits) == GENERAL || names.any(|name| name.eq_ignore_ascii_case(&self.model))
    }
}

/// Whether a turn was refused at a limit that will reset.
pub fn is_at_limit(turn: &TurnRecord) -> bool {
    let info = turn
        .error
        .as_ref()
        .and_then(|error| error.codex_error_info.as_ref());
    matches!(info, Some(ErrorInfo::Code(ErrorCode::UsageLimitExceeded)))
}

/// Tells a usage limit from a login failure and from other errors.
pub fn turn_end(turn: &TurnRecord, gauge: &Gauge, codex_home: &Path) -> TurnEnd {
    match turn.status {
        Status::Completed => return TurnEnd::Finished,
        Status::Interrupted => return TurnEnd::Interrupted,
        Status::InProgress | Status::Other => {}
    }
    let Some(error) = &turn.error else {
        return TurnEnd::Stopped(StopReason::ProviderError.into());
    };
    TurnEnd::Stopped(match &error.codex_error_info {
        Some(ErrorInfo::Code(ErrorCode::UsageLimitExceeded)) => Stop {
            resets_at: gauge.reset_time(),
            ..StopReason::UsageLimit.into()
        },
        Some(ErrorInfo::Code(ErrorCode::SpendLimitExceeded)) => {
            Stop::new(StopReason::UsageLimit, &error.message)
        }
        Some(ErrorInfo::Code(ErrorCode::Unauthorized)) => {
            login_required(AgentKind::Codex, codex_home)
        }
        Some(ErrorInfo::Detailed(causes))
            if causes
                .values()
                .any(|cause| cause.http_status_code == Some(401)) =>
        {
            login_required(AgentKind::Codex, codex_home)
        }
        _ if error.message.starts_with("Missing environment variable") => Stop::new(
            StopReason::LoginRequired,
            format!(
                "{} Set it for `relay-worker run`, or in {}",
                error.message,
                codex_home.join(".env").display()
            ),
        ),
        _ => Stop::new(StopReason::ProviderError, &error.message),
    })
}

fn id_of(limits: &RateLimits) -> String {
    limits.limit_id.as_deref().unwrap_or(GENERAL).to_owned()
}

fn windows(limits: &RateLimits) -> impl Iterator<Item = Window> + use<> {
    let both = limits.primary.into_iter().chain(limits.secondary);
    both.filter(|window| window.used_percent.is_some())
}

fn is_full(window: &Window) -> bool {
    window.used_percent.is_some_and(|used| used >= 100.0)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn stop(info: Value, limits: RateLimits) -> Stop {
        let error = json!({"codexErrorInfo": info, "message": "sk-123"});
        let turn = json!({"id": "1", "status": "failed", "error": error});
        let turn = serde_json::from_value(turn).unwrap();
        let mut gauge = Gauge::default();
        gauge.note(limits);
        match turn_end(&turn, &gauge, Path::new("/home")) {
            TurnEnd::Stopped(stop) => stop,
            _ => panic!("the turn did not stop"),
        }
    }

    #[test]
    fn limits_logins_and_other_errors_are_told_apart() {
        for (info, reason) in [
            (json!("usageLimitExceeded"), StopReason::UsageLimit),
            (json!("projectSpendLimitExceeded"), StopReason::UsageLimit),
            (json!("unauthorized"), StopReason::LoginRequired),
            (
                json!({"httpConnectionFailed": {"httpStatusCode": 401}}),
                StopReason::LoginRequired,
            ),
            (
                json!({"responseTooManyFailedAttempts": {"httpStatusCode": 429}}),
                StopReason::ProviderError,
            ),
            (json!("rateLimitExceeded"), StopReason::ProviderError),
            (json!("somethingNew"), StopReason::ProviderError),
            (json!({"somethingNew": [1]}), StopReason::ProviderError),
            (Value::Null, StopReason::ProviderError),
        ] {
            let stop = stop(info.clone(), RateLimits::default());
            assert_eq!(stop.reason, reason, "{info}");
        }
        let refused = stop(json!("unauthorized"), RateLimits::default());
        assert!(!refused.detail.contains("sk-123"));
    }

    #[test]
    fn the_reset_is_the_last_full_windows_or_unknown() {
        let window = |(used, at): (u32, i64)| {
            Some(Window {
                used_percent: Some(used.into()),
                resets_at: Some(at),
            })
        };
        let resets = |primary, secondary| {
            let limits = RateLimits {
                primary: window(primary),
                secondary: window(secondary),
                ..Default::default()
            };
            let at = stop(json!("usageLimitExceeded"), limits).resets_at;
            at.map(|at| at.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs())
        };
        assert_eq!(resets((100, 10), (40, 99)), Some(10));
        assert_eq!(resets((100, 10), (100, 99)), Some(99));
        assert_eq!(resets((80, 10), (40, 99)), None);
    }
}
