//! Which of Codex's requests for approval are accepted, which go to the owner, and which are refused.

use std::path::Path;

use serde_json::Value;

use super::notifications::{each, shell_line, text};

#[derive(Debug, PartialEq)]
pub enum Judgement {
    /// It stays inside the sandbox.
    Accept,
    /// With exactly what would be done.
    Ask(String),
    Refuse,
}

pub struct Circumstances<'a> {
    pub may_ask: bool,
    /// Whether the model's own call is known not to ask for escalation.
    pub is_known_inside: bool,
    /// For a patch, its item.
    pub patch: Option<&'a Value>,
    pub workspace: &'a Path,
}

/// Codex asks in the very same words about `rm -rf build` inside the sandbox, and about an escalated command for
/// which the model gave no reason. So where escalation is possible at all, only the model's call tells them apart.
pub fn judge(method: &str, params: &Value, now: &Circumstances<'_>) -> Judgement {
    let asked = match method {
        "item/commandExecution/requestApproval" => {
            let is_bare = params["kind"] == "command"
                && ["reason", "additionalPermissions", "networkApprovalContext"]
                    .iter()
                    .all(|more| params[more].is_null());
            if is_bare && (!now.may_ask || now.is_known_inside) {
                return Judgement::Accept;
            }
            let place = params["cwd"]
                .as_str()
                .filter(|cwd| Path::new(cwd) != now.workspace)
                .map(|cwd| format!("# in {cwd:?}\n"));
            let line = shell_line(&params["command"]);
            (params["kind"] == "command" && !line.is_empty())
                .then(|| place.unwrap_or_default() + &line)
        }
        "item/fileChange/requestApproval" => now
            .patch
            .filter(|_| params["grantRoot"].is_null())
            .map(|patch| {
                each(&patch["changes"], |change| {
                    format!(
                        "# {} {}\n{}",
                        change["kind"],
                        change["path"],
                        text(&change["diff"])
                    )
                })
                .concat()
            }),
        _ => None,
    };
    asked
        .filter(|_| now.may_ask)
        .map_or(Judgement::Refuse, Judgement::Ask)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_command_is_accepted_unasked_only_where_it_cannot_be_an_escalation() {
        let judged = |may_ask, is_known_inside, reason: Value| {
            let params = json!({"kind": "command", "command": "/bin/bash -c 'rm -rf build'", "cwd": "/files", "reason": reason});
            judge(
                "item/commandExecution/requestApproval",
                &params,
                &Circumstances {
                    may_ask,
                    is_known_inside,
                    patch: None,
                    workspace: Path::new("/files"),
                },
            )
        };
        let ask = || Judgement::Ask("rm -rf build".into());
        assert_eq!(
            [
                judged(false, false, Value::Null),
                judged(true, true, Value::Null)
            ],
            [Judgement::Accept, Judgement::Accept]
        );
        assert_eq!(
            [
                judged(true, false, Value::Null),
                judged(true, true, "why".into())
            ],
            [ask(), ask()]
        );
        assert_eq!(judged(false, true, "why".into()), Judgement::Refuse);
    }
}
