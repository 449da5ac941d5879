//! What the app-server's notifications mean. Only what is named here leaves the worker: reasoning and encrypted
//! provider items never do.

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use relay_proto::v1::{self, ChangeKind, CommandOrigin, StepStatus, StopReason, event::Kind};
use serde_json::Value;

use crate::adapters::{Stop, TurnEnd};

pub enum Notification {
    Event(Kind, SystemTime),
    /// The input with this id of its client's is now in the thread.
    InputTaken(String),
    TurnStarted(String),
    TurnCompleted(Value),
    Usage(Value),
    /// The thread's total so far, and its last response's.
    Tokens(i64, i64),
    Other,
}

pub fn read(method: &str, params: &Value, workspace: &Path) -> Notification {
    let item = &params["item"];
    let kind = match (method, item["type"].as_str().unwrap_or_default()) {
        ("turn/started", _) => return Notification::TurnStarted(text(&params["turn"]["id"])),
        ("turn/completed", _) => return Notification::TurnCompleted(params["turn"].clone()),
        ("account/rateLimits/updated", _) => {
            return Notification::Usage(params["rateLimits"].clone());
        }
        ("thread/tokenUsage/updated", _) => {
            let [total, last] = ["total", "last"].map(|part| {
                params["tokenUsage"][part]["totalTokens"]
                    .as_i64()
                    .unwrap_or_default()
            });
            return Notification::Tokens(total, last);
        }
        ("item/completed", "userMessage") => {
            return Notification::InputTaken(text(&item["clientId"]));
        }
        ("item/agentMessage/delta", _) => Kind::ReplyPiece(v1::ReplyPiece {
            id: text(&params["itemId"]),
            text: text(&params["delta"]),
        }),
        ("item/completed", "agentMessage") => Kind::Reply(v1::Reply {
            id: text(&item["id"]),
            text: text(&item["text"]),
            turn: text(&params["turnId"]),
        }),
        ("turn/plan/updated", _) => Kind::Plan(v1::Plan {
            steps: each(&params["plan"], plan_step),
            explanation: text(&params["explanation"]),
        }),
        ("item/started", "commandExecution") => Kind::CommandStarted(v1::CommandStarted {
            id: text(&item["id"]),
            command: shell_line(&item["command"]),
            origin: CommandOrigin::Agent.into(),
        }),
        // The whole output is taken from here, because the streamed pieces can miss its start.
        ("item/completed", "commandExecution") => Kind::CommandFinished(v1::CommandFinished {
            id: text(&item["id"]),
            command: shell_line(&item["command"]),
            origin: CommandOrigin::Agent.into(),
            exit_code: item["exitCode"]
                .as_i64()
                .and_then(|code| code.try_into().ok())
                .filter(|code| *code >= 0),
            output: text(&item["aggregatedOutput"]),
            duration_ms: item["durationMs"].as_i64().unwrap_or_default(),
            ..Default::default()
        }),
        ("item/completed", "fileChange") if item["status"] == "completed" => {
            Kind::FilesEdited(v1::FilesEdited {
                files: each(&item["changes"], |change| file_change(change, workspace)),
            })
        }
        ("error", _) if params["willRetry"] == true => notice(format!(
            "The model provider failed, and Codex is trying again: {}",
            text(&params["error"]["message"])
        )),
        _ => return Notification::Other,
    };
    let at = params["completedAtMs"]
        .as_u64()
        .or(item["completedAtMs"].as_u64());
    Notification::Event(
        kind,
        at.and_then(|ms| SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(ms)))
            .unwrap_or_else(SystemTime::now),
    )
}

/// The reading of the fullest window. With none, the usage is unknown.
pub fn usage(limits: &Value) -> v1::Usage {
    let used = |window: &Value| {
        window["usedPercent"]
            .as_f64()
            .map(|used| used.round() as i32)
    };
    let fullest = [&limits["primary"], &limits["secondary"]]
        .into_iter()
        .max_by_key(|window| (used(window), window["resetsAt"].as_i64()));
    v1::Usage {
        used_percent: fullest.and_then(used),
        resets_at: fullest
            .and_then(|window| window["resetsAt"].as_i64())
            .map(|seconds| prost_types::Timestamp { seconds, nanos: 0 }),
        read_at: Some(SystemTime::now().into()),
    }
}

/// The text of a person's input, with a word for each part that is not text.
pub fn input_text(parts: &Value) -> String {
    each(parts, |part| {
        part["text"].as_str().map_or_else(
            || format!("[{}, not shared]", text(&part["type"])),
            str::to_owned,
        )
    })
    .join("\n")
}

/// Tells a usage limit from a login failure and from other errors. `usage` is the newest reading before the end.
pub fn turn_end(turn: &Value, usage: &Value, codex_home: &Path) -> TurnEnd {
    let (info, message) = (
        &turn["error"]["codexErrorInfo"],
        text(&turn["error"]["message"]),
    );
    let http_status = info
        .as_object()
        .and_then(|info| info.values().next())
        .map(|details| &details["httpStatusCode"]);
    TurnEnd::Stopped(match (turn["status"].as_str(), info.as_str()) {
        (Some("completed"), _) => return TurnEnd::Finished,
        (Some("interrupted"), _) => return TurnEnd::Interrupted,
        (_, Some("usageLimitExceeded")) => Stop {
            resets_at: reset_time(usage),
            ..Stop::new(StopReason::UsageLimit, "")
        },
        (
            _,
            Some(
                "apiKeySpendLimitExceeded"
                | "projectSpendLimitExceeded"
                | "organizationSpendLimitExceeded",
            ),
        ) => Stop::new(StopReason::UsageLimit, message),
        (_, Some("unauthorized")) => login_required(codex_home),
        _ if http_status.is_some_and(|status| status == 401) => login_required(codex_home),
        _ => Stop::new(StopReason::ProviderError, message),
    })
}

/// In Relay's own words, because a provider's can quote part of a key.
pub fn login_required(codex_home: &Path) -> Stop {
    Stop::new(
        StopReason::LoginRequired,
        format!(
            "on the worker's machine, run `codex login` with CODEX_HOME set to {}",
            codex_home.display()
        ),
    )
}

/// The error has no time of its own. Work can go on once every full window has reset; with none known to be full,
/// the time is unknown.
fn reset_time(usage: &Value) -> Option<SystemTime> {
    let full = [&usage["primary"], &usage["secondary"]]
        .into_iter()
        .filter(|window| {
            window["usedPercent"]
                .as_f64()
                .is_some_and(|used| used >= 100.0)
        });
    let seconds = full
        .map(|window| window["resetsAt"].as_u64())
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .max()?;
    SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
}

/// The line as the agent wrote it, without the shell that Codex wraps around it.
pub fn shell_line(command: &Value) -> String {
    let whole = text(command);
    match shlex::split(&whole).as_deref() {
        Some([shell, flag, line])
            if shell.ends_with("sh") && matches!(flag.as_str(), "-c" | "-lc") =>
        {
            line.clone()
        }
        _ => whole,
    }
}

pub fn plan_step(step: &Value) -> v1::PlanStep {
    let status = match step["status"].as_str() {
        Some("completed") => StepStatus::Completed,
        Some("inProgress" | "in_progress") => StepStatus::InProgress,
        _ => StepStatus::Pending,
    };
    v1::PlanStep {
        text: text(&step["step"]),
        status: status.into(),
    }
}

fn file_change(change: &Value, workspace: &Path) -> v1::FileChange {
    let kind = match change["kind"]["type"].as_str() {
        Some("add") => ChangeKind::Added,
        Some("delete") => ChangeKind::Deleted,
        _ => ChangeKind::Modified,
    };
    let path = Path::new(change["path"].as_str().unwrap_or_default());
    v1::FileChange {
        path: path
            .strip_prefix(workspace)
            .unwrap_or(path)
            .to_string_lossy()
            .into_owned(),
        change: kind.into(),
    }
}

pub fn notice(text: String) -> Kind {
    Kind::Notice(v1::Notice { text })
}

pub fn each<T>(list: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    list.as_array().into_iter().flatten().map(read).collect()
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn stop(info: Value, usage: Value) -> Stop {
        match turn_end(
            &json!({"status": "failed", "error": {"codexErrorInfo": info, "message": "sk-123"}}),
            &usage,
            Path::new("/home"),
        ) {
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
            (Value::Null, StopReason::ProviderError),
        ] {
            assert_eq!(stop(info.clone(), Value::Null).reason, reason, "{info}");
        }
        assert!(
            !stop(json!("unauthorized"), Value::Null)
                .detail
                .contains("sk-123")
        );
    }

    #[test]
    fn the_reset_is_the_last_full_windows_or_unknown() {
        let resets = |primary: (u32, u64), secondary: (u32, u64)| {
            let window = |(used, at): (u32, u64)| json!({"usedPercent": used, "resetsAt": at});
            let at = stop(
                json!("usageLimitExceeded"),
                json!({"primary": window(primary), "secondary": window(secondary)}),
            )
            .resets_at;
            at.map(|at| at.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs())
        };
        assert_eq!(resets((100, 10), (40, 99)), Some(10));
        assert_eq!(resets((100, 10), (100, 99)), Some(99));
        assert_eq!(resets((80, 10), (40, 99)), None);
    }
}
