//! Turns, and the items that they are made of.

use std::{collections::HashMap, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize)]
pub struct TurnRecord {
    pub id: String,
    pub status: Status,
    pub error: Option<TurnError>,
}

/// Of a turn or an item.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    #[serde(alias = "in_progress")]
    InProgress,
    Completed,
    Interrupted,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TurnError {
    pub message: String,
    pub codex_error_info: Option<ErrorInfo>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum ErrorInfo {
    Code(ErrorCode),
    /// One name, such as `httpConnectionFailed`, with its details.
    Detailed(HashMap<String, ErrorDetails>),
    Other(serde::de::IgnoredAny),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    UsageLimitExceeded,
    #[serde(
        alias = "apiKeySpendLimitExceeded",
        alias = "projectSpendLimitExceeded",
        alias = "organizationSpendLimitExceeded"
    )]
    SpendLimitExceeded,
    Unauthorized,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ErrorDetails {
    pub http_status_code: Option<u16>,
}

#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Item {
    UserMessage {
        /// The id that its sender gave the input.
        client_id: Option<String>,
    },
    AgentMessage {
        id: String,
        text: String,
        /// What the agent asks while it goes on working.
        questions: Option<Vec<AsideQuestion>>,
    },
    McpToolCall {
        server: String,
        tool: String,
    },
    /// One that was made in Plan mode.
    Plan {
        text: String,
    },
    ContextCompaction,
    CommandExecution(CommandExecution),
    FileChange(Patch),
    /// Reasoning and encrypted provider items are among these, and so never leave the worker.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct AsideQuestion {
    pub title: String,
    pub options: Option<Vec<String>>,
}

/// What Codex makes of one part of a command line.
#[derive(Deserialize)]
pub struct CommandAction {
    #[serde(rename = "type")]
    pub kind: String,
    pub path: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CommandExecution {
    pub id: String,
    pub command: String,
    pub cwd: Option<PathBuf>,
    #[serde(default)]
    pub command_actions: Vec<CommandAction>,
    pub exit_code: Option<i64>,
    pub aggregated_output: Option<String>,
    pub duration_ms: Option<i64>,
}

#[derive(Clone, Deserialize)]
pub struct Patch {
    pub id: String,
    #[serde(default)]
    pub status: Status,
    pub changes: Vec<PatchChange>,
}

#[derive(Clone, Deserialize)]
pub struct PatchChange {
    pub path: String,
    pub kind: PatchKind,
    #[serde(default)]
    pub diff: String,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct PatchKind {
    /// `add`, `delete` or `update`.
    #[serde(rename = "type")]
    pub name: String,
    /// Such as where a file moves to. The owner who is asked about a patch sees all of it.
    #[serde(flatten)]
    pub details: serde_json::Map<String, Value>,
}

#[derive(Deserialize)]
pub struct PlanUpdate {
    #[serde(default)]
    pub plan: Vec<PlanEntry>,
    pub explanation: Option<String>,
}

#[derive(Deserialize)]
pub struct PlanEntry {
    pub step: String,
    #[serde(default)]
    pub status: Status,
}
