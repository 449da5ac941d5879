//! What Claude Code's tool calls come to, as Relay's events.

use std::path::{Path, PathBuf};

use relay_proto::v1::{self, ChangeKind, CommandOrigin, StepStatus, event::Kind};
use serde_json::Value;

use crate::outside::{OutsideWork, without_links};

/// A call that has no result yet. It keeps nothing of a file's content.
pub enum Call {
    Command { line: String, folder: PathBuf },
    Read(PathBuf),
    Edit(PathBuf),
    Question,
    Helper,
    Other,
}

pub struct Outcome {
    pub id: String,
    pub text: String,
    pub is_error: bool,
}

impl Call {
    pub fn new(name: &str, input: &Value, folder: &Path) -> Self {
        let text = |key: &str| input[key].as_str().unwrap_or_default();
        match name {
            "Bash" => Self::Command {
                line: text("command").to_owned(),
                folder: folder.to_owned(),
            },
            "Read" => Self::Read(folder.join(text("file_path"))),
            "Write" | "Edit" | "MultiEdit" => Self::Edit(folder.join(text("file_path"))),
            "NotebookEdit" => Self::Edit(folder.join(text("notebook_path"))),
            "AskUserQuestion" => Self::Question,
            "Agent" | "Task" => Self::Helper,
            _ => Self::Other,
        }
    }

    /// Notes what it may have changed outside the checkout.
    pub fn note(&self, outcome: &Outcome, outside: &mut OutsideWork) {
        match self {
            Self::Command { line, folder } => outside.note_command(line, folder),
            Self::Edit(file) if !outcome.is_error => outside.note_edit(file),
            _ => {}
        }
    }

    /// The event of a command, or of a file that was read or edited.
    pub fn finish(self, outcome: Outcome, root: &Path) -> Option<Kind> {
        let Outcome { id, text, is_error } = outcome;
        let run = v1::CommandFinished {
            id,
            origin: CommandOrigin::Agent.into(),
            exit_code: Some(0),
            ..Default::default()
        };
        match self {
            Self::Command { line, folder } => {
                let (exit_code, output) = if is_error {
                    failure(text)
                } else {
                    (Some(0), text)
                };
                let output = if output == "(Bash completed with no output)" {
                    String::new()
                } else {
                    output
                };
                Some(Kind::CommandFinished(v1::CommandFinished {
                    command: line,
                    folder: relative(&folder, root),
                    exit_code,
                    output,
                    ..run
                }))
            }
            _ if is_error => None,
            Self::Read(file) => {
                let file = relative(&file, root);
                let command = format!("cat {}", shlex::try_quote(&file).ok()?);
                Some(Kind::CommandFinished(v1::CommandFinished {
                    command,
                    files_read: vec![file],
                    ..run
                }))
            }
            Self::Edit(file) => {
                let change = if text.starts_with("File created") {
                    ChangeKind::Added
                } else {
                    ChangeKind::Modified
                };
                let files = vec![v1::FileChange {
                    path: relative(&file, root),
                    change: change.into(),
                }];
                Some(Kind::FilesEdited(v1::FilesEdited { files }))
            }
            Self::Question | Self::Helper | Self::Other => None,
        }
    }
}

/// The plan that a call states, in prose or as steps.
pub fn plan(name: &str, input: &Value) -> Option<v1::Plan> {
    let step = |todo: &Value| {
        let status = match todo["status"].as_str() {
            Some("completed") => StepStatus::Completed,
            Some("in_progress") => StepStatus::InProgress,
            _ => StepStatus::Pending,
        };
        Some(v1::PlanStep {
            text: todo["content"].as_str()?.to_owned(),
            status: status.into(),
        })
    };
    match name {
        "ExitPlanMode" => Some(v1::Plan {
            text: input["plan"].as_str()?.to_owned(),
            ..Default::default()
        }),
        "TodoWrite" => Some(v1::Plan {
            steps: input["todos"].as_array()?.iter().filter_map(step).collect(),
            ..Default::default()
        }),
        _ => None,
    }
}

/// A path outside the root stays as it is.
pub fn relative(path: &Path, root: &Path) -> String {
    let path = without_links(path);
    path.strip_prefix(root)
        .unwrap_or(&path)
        .to_string_lossy()
        .into_owned()
}

/// A command that was refused or interrupted has no exit code.
fn failure(text: String) -> (Option<i32>, String) {
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    match first
        .strip_prefix("Exit code ")
        .and_then(|code| code.parse().ok())
    {
        Some(code) => (Some(code), rest.to_owned()),
        None => (None, text),
    }
}
