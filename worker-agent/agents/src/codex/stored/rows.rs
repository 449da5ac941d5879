//! The rows of a rollout file, as far as Relay reads them. The format is no contract, so a kind of
//! row that is not named here is passed over. Reasoning and encrypted items are among those.

use std::{collections::BTreeMap, path::PathBuf, time::SystemTime};

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::codex::protocol::{
    CommandAction, Compaction, InputPart, PatchKind, RateLimits, Status, ThreadGoal, ToolOutput,
};

pub enum Row {
    Meta(Meta),
    TurnContext(TurnContext),
    Compacted(Compaction),
    Retained(Retained),
    Model(ModelItem),
    Event(Event),
    Other,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    timestamp: &'a str,
    #[serde(borrow)]
    payload: Option<&'a RawValue>,
}

/// A file's first row.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Meta {
    pub id: Option<String>,
    pub forked_from_id: Option<String>,
    pub source: Value,
    pub cli_version: Option<String>,
    pub model_provider: Option<String>,
    pub timestamp: String,
    pub cwd: Option<PathBuf>,
    pub history_mode: Layout,
    pub history_base: Option<Base>,
}

/// Which rows tell a thread's story.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// An event for each message and patch, and none for a command.
    #[default]
    Legacy,
    /// One for each item.
    #[serde(other)]
    Items,
}

/// The start of another file, from which a forked or edited thread goes on.
#[derive(Deserialize)]
pub struct Base {
    /// The id that the file's name ends with.
    pub thread_id: String,
    pub end_byte_offset: u64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TurnContext {
    pub cwd: Option<PathBuf>,
    pub sandbox_policy: SandboxPolicy,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SandboxPolicy {
    pub writable_roots: Vec<PathBuf>,
}

/// What Codex keeps through any compaction.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Retained {
    VerifiedAnswer {
        call_id: String,
        questions: Vec<AnsweredQuestion>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct AnsweredQuestion {
    pub question: String,
    pub answer: String,
}

/// What the model was sent, or sent back.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ModelItem {
    Message {
        role: String,
        content: Vec<InputPart>,
    },
    #[serde(alias = "custom_tool_call")]
    FunctionCall {
        call_id: String,
        name: String,
        #[serde(alias = "input")]
        arguments: String,
    },
    /// One that a client added has a name and no call.
    #[serde(alias = "custom_tool_call_output")]
    FunctionCallOutput {
        call_id: Option<String>,
        name: Option<String>,
        output: ToolOutput,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    #[serde(alias = "turn_started")]
    TaskStarted,
    #[serde(alias = "turn_complete")]
    TaskComplete {
        last_agent_message: Option<String>,
        error: Option<Failure>,
    },
    TurnAborted,
    Error(Failure),
    ItemCompleted {
        thread_id: Option<String>,
        item: Item,
    },
    TokenCount {
        rate_limits: Option<RateLimits>,
    },
    ThreadGoalUpdated {
        goal: ThreadGoal,
    },
    ThreadSettingsApplied {
        thread_settings: Option<Settings>,
    },
    // The rest are the legacy layout's.
    UserMessage {
        message: String,
        images: Option<Vec<String>>,
        local_images: Option<Vec<PathBuf>>,
    },
    AgentMessage {
        message: String,
    },
    PatchApplyEnd {
        success: bool,
        #[serde(default)]
        changes: Changes,
    },
    ThreadRolledBack {
        num_turns: usize,
    },
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub runtime_workspace_roots: Option<Vec<PathBuf>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    codex_error_info: Value,
}

pub type Changes = BTreeMap<PathBuf, PatchKind>;

#[derive(Deserialize)]
#[serde(tag = "type")]
pub enum Item {
    UserMessage {
        content: Vec<InputPart>,
    },
    AgentMessage {
        content: Vec<InputPart>,
    },
    Plan {
        text: String,
    },
    CommandExecution(Command),
    FileChange {
        changes: Changes,
        status: Option<Status>,
    },
    SubAgentActivity {
        agent_thread_id: String,
    },
    CollabAgentToolCall {
        #[serde(default)]
        receiver_thread_ids: Vec<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Command {
    pub id: String,
    pub command: Vec<String>,
    /// A path, or a `file:` URL.
    pub cwd: String,
    pub parsed_cmd: Vec<CommandAction>,
    pub source: String,
    pub aggregated_output: Option<String>,
    pub exit_code: Option<i32>,
    pub duration: Option<std::time::Duration>,
}

impl Row {
    /// With when it was written.
    pub fn read(line: &[u8]) -> serde_json::Result<(Option<SystemTime>, Self)> {
        let Envelope {
            kind,
            timestamp,
            payload,
        } = serde_json::from_slice(line)?;
        let payload = payload.map_or("null", RawValue::get);
        let row = match kind {
            "session_meta" => serde_json::from_str(payload).map(Self::Meta),
            "turn_context" => serde_json::from_str(payload).map(Self::TurnContext),
            "compacted" => serde_json::from_str(payload).map(Self::Compacted),
            "retained_context" => serde_json::from_str(payload).map(Self::Retained),
            "response_item" => serde_json::from_str(payload).map(Self::Model),
            "event_msg" => serde_json::from_str(payload).map(Self::Event),
            _ => Ok(Self::Other),
        };
        Ok((crate::lines::parse_time(timestamp), row?))
    }
}

impl Failure {
    pub fn is_usage_limit(&self) -> bool {
        let code = self.codex_error_info.as_str().unwrap_or_default();
        code == "usage_limit_exceeded" || code.ends_with("_spend_limit_exceeded")
    }
}

impl Command {
    pub fn line(&self) -> String {
        command_line(&self.command)
    }

    pub fn folder(&self) -> PathBuf {
        match self.cwd.strip_prefix("file://") {
            Some(encoded) => percent_encoding::percent_decode_str(encoded)
                .decode_utf8_lossy()
                .into_owned()
                .into(),
            None => self.cwd.clone().into(),
        }
    }

    /// Whether Codex knows each of its parts for one that changes nothing.
    pub fn only_looks(&self) -> bool {
        !self.parsed_cmd.is_empty() && self.parsed_cmd.iter().all(|part| part.kind != "unknown")
    }
}

/// The line as it was written, without the shell that Codex wraps around it.
pub fn command_line(words: &[String]) -> String {
    let line = shlex::try_join(words.iter().map(String::as_str));
    crate::codex::events::shell_line(&line.unwrap_or_else(|_| words.join(" ")))
}
