//! How much of a login is used, and why a turn ended.

use std::{path::Path, time::SystemTime};

use prost_types::Timestamp;
use relay_proto::{v1, v1::StopReason};

use super::protocol::{RateLimit, TurnResult, Window};
use crate::{
    kind::AgentKind,
    login::login_required,
    turn::{Stop, TurnEnd},
};

/// The reading of the fullest window, if there is one.
pub fn usage(limit: &RateLimit) -> Option<v1::Usage> {
    let named = Window {
        utilization: limit.utilization,
        resets_at: limit.resets_at,
    };
    let windows = limit.unified_windows.values().copied().chain([named]);
    let (used, resets_at) = windows
        .filter_map(|window| {
            Some((
                (window.utilization? * 100.0).round() as i32,
                window.resets_at,
            ))
        })
        .max()?;
    Some(v1::Usage {
        used_percent: Some(used),
        resets_at: resets_at.map(timestamp),
        read_at: Some(SystemTime::now().into()),
        on_credits: limit.is_using_overage,
    })
}

/// `error` is Claude Code's word for its last failed request, and `limit` the newest reading.
pub fn turn_end(
    result: TurnResult,
    error: Option<&str>,
    limit: &RateLimit,
    home: &Path,
) -> TurnEnd {
    if !result.is_error {
        return TurnEnd::Finished;
    }
    let said = result.result.unwrap_or_else(|| result.errors.join(" "));
    let resets_at = limit.resets_at.filter(|_| limit.status == "rejected");
    let is_at_limit = result.api_error.as_deref() == Some("usage_limit_reached")
        || (error == Some("rate_limit") && resets_at.is_some());
    // An API key's spending limit is told from other bad requests only by its words.
    let is_spent = error == Some("billing_error") || said.contains("API usage limits");
    TurnEnd::Stopped(if is_at_limit {
        Stop {
            resets_at: resets_at.and_then(|seconds| timestamp(seconds).try_into().ok()),
            ..StopReason::UsageLimit.into()
        }
    } else if is_spent {
        Stop::new(StopReason::UsageLimit, said)
    } else if error == Some("authentication_failed") || result.api_error_status == Some(401) {
        login_required(AgentKind::Claude, home)
    } else {
        Stop::new(StopReason::ProviderError, said)
    })
}

fn timestamp(seconds: i64) -> Timestamp {
    Timestamp { seconds, nanos: 0 }
}
