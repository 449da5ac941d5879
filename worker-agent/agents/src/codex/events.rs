//! Codex's items as Relay's events. Only what is converted here leaves the worker.

use std::path::Path;

use relay_proto::{
    v1,
    v1::{ChangeKind, CommandOrigin, GoalStatus, StepStatus, event::Kind},
};

use super::protocol::{
    CommandAction, CommandExecution, Item, PatchKind, PlanEntry, PlanUpdate, Status, ThreadGoal,
};
use crate::turn::mcp_call;

/// The event for an item that has begun, if it has one.
pub fn started(item: &Item) -> Option<Kind> {
    let run = match item {
        Item::CommandExecution(run) => run,
        Item::McpToolCall { server, tool } => return Some(mcp_call(server, tool)),
        _ => return None,
    };
    Some(Kind::CommandStarted(v1::CommandStarted {
        id: run.id.clone(),
        command: shell_line(&run.command),
        origin: CommandOrigin::Agent.into(),
    }))
}

/// The event for an item that has ended, if it has one.
pub fn completed(item: Item, turn: &str, workspace: &Path) -> Option<Kind> {
    match item {
        Item::AgentMessage { id, text, .. } => Some(Kind::Reply(v1::Reply {
            id,
            text,
            turn: turn.to_owned(),
        })),
        Item::CommandExecution(run) => Some(Kind::CommandFinished(finished(run, workspace))),
        Item::Plan { text } => Some(prose_plan(text)),
        Item::FileChange(patch) if patch.status == Status::Completed => {
            let files = patch
                .changes
                .iter()
                .flat_map(|change| file_changes(Path::new(&change.path), &change.kind))
                .map(|(path, change)| v1::FileChange {
                    path: relative(path, workspace),
                    change: change.into(),
                })
                .collect();
            Some(Kind::FilesEdited(v1::FilesEdited { files }))
        }
        Item::FileChange(_)
        | Item::UserMessage { .. }
        | Item::McpToolCall { .. }
        | Item::ContextCompaction
        | Item::Other => None,
    }
}

/// The whole output is taken from the item, because the streamed pieces can miss its start.
fn finished(run: CommandExecution, workspace: &Path) -> v1::CommandFinished {
    v1::CommandFinished {
        id: run.id,
        command: shell_line(&run.command),
        origin: CommandOrigin::Agent.into(),
        exit_code: run
            .exit_code
            .and_then(|code| code.try_into().ok())
            .filter(|code| *code >= 0),
        output: run.aggregated_output.unwrap_or_default(),
        duration_ms: run.duration_ms.unwrap_or_default(),
        folder: run
            .cwd
            .map(|folder| relative(&folder, workspace))
            .unwrap_or_default(),
        files_read: files_read(&run.command_actions)
            .map(|path| relative(path, workspace))
            .collect(),
        ..Default::default()
    }
}

pub fn files_read(actions: &[CommandAction]) -> impl Iterator<Item = &Path> {
    let reads = actions.iter().filter(|action| action.kind == "read");
    reads.filter_map(|action| action.path.as_deref())
}

/// A file that moves is deleted in one place and added in another.
pub fn file_changes<'a>(path: &'a Path, kind: &'a PatchKind) -> Vec<(&'a Path, ChangeKind)> {
    let moved_to = kind.details.get("move_path").and_then(|to| to.as_str());
    match (kind.name.as_str(), moved_to) {
        ("add", _) => vec![(path, ChangeKind::Added)],
        ("delete", _) => vec![(path, ChangeKind::Deleted)],
        (_, Some(to)) => vec![
            (path, ChangeKind::Deleted),
            (Path::new(to), ChangeKind::Added),
        ],
        (_, None) => vec![(path, ChangeKind::Modified)],
    }
}

/// A path outside the root stays as it is.
pub fn relative(path: &Path, root: &Path) -> String {
    path.strip_prefix(root)
        .unwrap_or(path)
        .to_string_lossy()
        .into_owned()
}

pub fn plan(update: PlanUpdate) -> v1::Plan {
    let step = |entry: PlanEntry| {
        let status = match entry.status {
            Status::Completed => StepStatus::Completed,
            Status::InProgress => StepStatus::InProgress,
            Status::Interrupted | Status::Other => StepStatus::Pending,
        };
        v1::PlanStep {
            text: entry.step,
            status: status.into(),
        }
    };
    v1::Plan {
        steps: update.plan.into_iter().map(step).collect(),
        explanation: update.explanation.unwrap_or_default(),
        text: String::new(),
    }
}

pub fn prose_plan(text: String) -> Kind {
    Kind::Plan(v1::Plan {
        text,
        ..Default::default()
    })
}

pub fn summary(text: String) -> Kind {
    Kind::Summary(v1::Summary { text })
}

/// A goal that a limit has stopped is still to be reached.
pub fn goal(goal: ThreadGoal) -> v1::Goal {
    let status = match goal.status.as_str() {
        "paused" => GoalStatus::Paused,
        "blocked" => GoalStatus::Blocked,
        "complete" => GoalStatus::Completed,
        _ => GoalStatus::Active,
    };
    v1::Goal {
        objective: goal.objective,
        status: status.into(),
    }
}

/// The line as the agent wrote it, without the shell that Codex wraps around it.
pub fn shell_line(command: &str) -> String {
    match shlex::split(command).as_deref() {
        Some([shell, flag, line])
            if shell.ends_with("sh") && matches!(flag.as_str(), "-c" | "-lc") =>
        {
            line.clone()
        }
        _ => command.to_owned(),
    }
}

pub fn or_unknown(name: Option<String>) -> String {
    name.unwrap_or_else(|| "unknown".to_owned())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_item_of_a_kind_that_is_not_known_never_becomes_an_event() {
        for kind in ["reasoning", "addedLater"] {
            let item = json!({"type": kind, "id": "1", "text": "private"});
            let item = serde_json::from_value(item).unwrap();
            assert_eq!(started(&item), None);
            assert_eq!(completed(item, "turn", Path::new("/files")), None);
        }
    }
}
