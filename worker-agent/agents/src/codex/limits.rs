//! How much of a login is used, and why a turn ended.

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use relay_proto::{v1, v1::StopReason};

use super::protocol::{ErrorCode, ErrorInfo, RateLimits, Status, TurnRecord, Window};
use crate::turn::{Stop, TurnEnd};

/// The reading of the fullest window. With none, the usage is unknown.
pub fn usage(limits: RateLimits) -> v1::Usage {
    let used = |window: &Window| window.used_percent.map(|used| used.round() as i32);
    let fullest = windows(limits).max_by_key(|window| (used(window), window.resets_at));
    let resets_at = fullest.and_then(|window| window.resets_at);
    v1::Usage {
        used_percent: fullest.as_ref().and_then(used),
        resets_at: resets_at.map(|seconds| prost_types::Timestamp { seconds, nanos: 0 }),
        read_at: Some(SystemTime::now().into()),
    }
}

/// Tells a usage limit from a login failure and from other errors. `limits` is the newest reading
/// before the end.
pub fn turn_end(turn: &TurnRecord, limits: RateLimits, codex_home: &Path) -> TurnEnd {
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
            resets_at: reset_time(limits),
            ..StopReason::UsageLimit.into()
        },
        Some(ErrorInfo::Code(ErrorCode::SpendLimitExceeded)) => {
            Stop::new(StopReason::UsageLimit, &error.message)
        }
        Some(ErrorInfo::Code(ErrorCode::Unauthorized)) => login_required(codex_home),
        Some(ErrorInfo::Detailed(causes))
            if causes
                .values()
                .any(|cause| cause.http_status_code == Some(401)) =>
        {
            login_required(codex_home)
        }
        _ => Stop::new(StopReason::ProviderError, &error.message),
    })
}

/// In Relay's own words, because a provider's can quote part of a key.
pub fn login_required(codex_home: &Path) -> Stop {
    let detail = format!(
        "on the worker's machine, run `codex login` with CODEX_HOME set to {}",
        codex_home.display()
    );
    Stop::new(StopReason::LoginRequired, detail)
}

/// The error has no time of its own. Work can go on once every full window has reset; with none
/// known to be full, the time is unknown.
pub fn reset_time(limits: RateLimits) -> Option<SystemTime> {
    let full =
        windows(limits).filter(|window| window.used_percent.is_some_and(|used| used >= 100.0));
    let resets: Option<Vec<_>> = full.map(|window| window.resets_at).collect();
    let seconds = resets?.into_iter().max()?.try_into().ok()?;
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
}

fn windows(limits: RateLimits) -> impl Iterator<Item = Window> {
    limits.primary.into_iter().chain(limits.secondary)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn stop(info: Value, limits: RateLimits) -> Stop {
        let error = json!({"codexErrorInfo": info, "message": "sk-123"});
        let turn = json!({"id": "1", "status": "failed", "error": error});
        let turn = serde_json::from_value(turn).unwrap();
        match turn_end(&turn, limits, Path::new("/home")) {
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
            };
            let at = stop(json!("usageLimitExceeded"), limits).resets_at;
            at.map(|at| at.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs())
        };
        assert_eq!(resets((100, 10), (40, 99)), Some(10));
        assert_eq!(resets((100, 10), (100, 99)), Some(99));
        assert_eq!(resets((80, 10), (40, 99)), None);
    }
}
