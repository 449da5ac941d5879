//! Codex's items as Relay's events. Only what is converted here leaves the worker.

use std::path::Path;

use relay_proto::{
    v1,
    v1::{ChangeKind, CommandOrigin, PromptOrigin, StepStatus, event::Kind},
};

use super::protocol::{
    CommandExecution, InputPart, Item, PatchChange, PlanEntry, PlanUpdate, Status,
};

/// The event for an item that has begun, if it has one.
pub fn started(item: &Item) -> Option<Kind> {
    let Item::CommandExecution(run) = item else {
        return None;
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
        Item::AgentMessage { id, text } => Some(Kind::Reply(v1::Reply {
            id,
            text,
            turn: turn.to_owned(),
        })),
        Item::CommandExecution(run) => Some(Kind::CommandFinished(finished(run))),
        Item::FileChange(patch) if patch.status == Status::Completed => {
            let files = patch
                .changes
                .iter()
                .map(|change| file_change(change, workspace))
                .collect();
            Some(Kind::FilesEdited(v1::FilesEdited { files }))
        }
        Item::FileChange(_) | Item::UserMessage { .. } | Item::Other => None,
    }
}

/// The whole output is taken from the item, because the streamed pieces can miss its start.
fn finished(run: CommandExecution) -> v1::CommandFinished {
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
        ..Default::default()
    }
}

fn file_change(change: &PatchChange, workspace: &Path) -> v1::FileChange {
    let kind = match change.kind.name.as_str() {
        "add" => ChangeKind::Added,
        "delete" => ChangeKind::Deleted,
        _ => ChangeKind::Modified,
    };
    let path = Path::new(&change.path);
    let relative = path.strip_prefix(workspace).unwrap_or(path);
    v1::FileChange {
        path: relative.to_string_lossy().into_owned(),
        change: kind.into(),
    }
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

pub fn notice(text: String) -> Kind {
    Kind::Notice(v1::Notice { text })
}

pub fn prompt(text: String, origin: PromptOrigin) -> Kind {
    Kind::Prompt(v1::Prompt {
        text,
        origin: origin.into(),
        ..Default::default()
    })
}

/// The text of a person's input, with a word for each part that is not text.
pub fn input_text(parts: Vec<InputPart>) -> String {
    let texts: Vec<_> = parts
        .into_iter()
        .map(|part| {
            part.text
                .unwrap_or_else(|| format!("[{}, not shared]", part.kind))
        })
        .collect();
    texts.join("\n")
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
