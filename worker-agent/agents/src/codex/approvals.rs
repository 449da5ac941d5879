//! Which of Codex's requests for approval are accepted, which go to the owner, and which are
//! refused.

use std::path::Path;

use serde_json::json;

use super::{
    events::shell_line,
    protocol::{ApprovalKind, CommandApproval, Patch, PatchApproval},
};
use crate::environment::Permissions;

#[derive(Debug, PartialEq)]
pub enum Judgement {
    /// It stays inside the sandbox.
    Accept,
    Ask {
        /// Exactly what would be done.
        command: String,
        justification: String,
    },
    Refuse,
}

pub struct Circumstances<'a> {
    pub may_ask: bool,
    /// Whether the command is known not to be an escalation, by Codex's policy or by the model's call.
    pub is_known_inside: bool,
    pub workspace: &'a Path,
}

/// Codex asks in the very same words about `rm -rf build` inside the sandbox, and about an
/// escalated command for which the model gave no reason. So where escalation is possible at all,
/// only the model's call tells them apart.
pub fn judge_command(request: CommandApproval, now: &Circumstances<'_>) -> Judgement {
    if request.kind != ApprovalKind::Command {
        return Judgement::Refuse;
    }
    let is_bare = request.reason.is_none()
        && request.additional_permissions.is_none()
        && request.network_approval_context.is_none();
    if is_bare && now.is_known_inside {
        return Judgement::Accept;
    }
    let line = shell_line(&request.command.unwrap_or_default());
    if line.is_empty() || !now.may_ask {
        return Judgement::Refuse;
    }
    let place = request
        .cwd
        .filter(|cwd| Path::new(cwd) != now.workspace)
        .map(|cwd| format!("# in {cwd:?}\n"));
    Judgement::Ask {
        command: place.unwrap_or_default() + &line,
        justification: request.reason.unwrap_or_default(),
    }
}

/// `patch` is the item that the request is about.
pub fn judge_patch(
    request: PatchApproval,
    patch: Option<&Patch>,
    permissions: &Permissions,
) -> Judgement {
    let Some(patch) = patch.filter(|_| permissions.ask_to_escalate && request.grant_root.is_none())
    else {
        return Judgement::Refuse;
    };
    let changes = patch.changes.iter().map(|change| {
        format!(
            "# {} {}\n{}",
            json!(change.kind),
            json!(change.path),
            change.diff
        )
    });
    Judgement::Ask {
        command: changes.collect(),
        justification: request.reason.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_accepted_unasked_only_where_it_cannot_be_an_escalation() {
        let judged = |may_ask, is_known_inside, reason: Option<&str>| {
            let command = "/bin/bash -c 'rm -rf build'";
            let params =
                json!({"kind": "command", "command": command, "cwd": "/files", "reason": reason});
            let now = Circumstances {
                may_ask,
                is_known_inside,
                workspace: Path::new("/files"),
            };
            judge_command(serde_json::from_value(params).unwrap(), &now)
        };
        let ask = |why: &str| Judgement::Ask {
            command: "rm -rf build".into(),
            justification: why.into(),
        };
        assert_eq!(judged(false, true, None), Judgement::Accept);
        assert_eq!(judged(false, false, None), Judgement::Refuse);
        assert_eq!(judged(true, true, None), Judgement::Accept);
        assert_eq!(judged(true, false, None), ask(""));
        assert_eq!(judged(true, true, Some("why")), ask("why"));
        assert_eq!(judged(false, true, Some("why")), Judgement::Refuse);
    }
}
