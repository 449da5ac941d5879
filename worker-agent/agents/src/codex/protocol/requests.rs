//! What Relay asks of the app-server, and the replies.

use std::path::{Path, PathBuf};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use super::{
    account::{AccountStatus, RateLimitReading},
    input::{GoalHolder, QueuedMessage, SentPart},
    settings::{ApprovalPolicy, ConfigReply, HooksOfFolder, RequirementsReply, SkillsOfFolder},
};

/// The parameters of one method.
pub trait Method: Serialize {
    const NAME: &'static str;
    type Reply: DeserializeOwned;
}

macro_rules! methods {
    ($($name:literal: $params:ty => $reply:ty,)*) => {$(
        impl Method for $params {
            const NAME: &'static str = $name;
            type Reply = $reply;
        }
    )*};
}

methods! {
    "initialize": Initialize => Hello,
    "account/read": ReadAccount => AccountStatus,
    "account/rateLimits/read": ReadRateLimits => RateLimitReading,
    "config/read": ReadConfig => ConfigReply,
    "configRequirements/read": ReadRequirements => RequirementsReply,
    "hooks/list": ListHooks => Listing<HooksOfFolder>,
    "skills/list": ListSkills<'_> => Listing<SkillsOfFolder>,
    "experimentalFeature/list": ListFeatures<'_> => Listing<Feature>,
    "mcpServerStatus/list": ListMcpServers<'_> => Listing<McpServer>,
    "thread/start": ThreadSettings => OpenedThread,
    "thread/resume": ResumeThread<'_> => OpenedThread,
    "thread/inject_items": InjectItems<'_> => IgnoredAny,
    "thread/start": StartIdle => ThreadReply,
    "thread/resume": ResumeIdle<'_> => ThreadReply,
    "thread/name/set": NameThread<'_> => IgnoredAny,
    "thread/list": ListThreads => Listing<ThreadRecord>,
    "thread/read": ReadThread<'_> => ThreadReply,
    "thread/goal/get": ReadGoal<'_> => GoalHolder,
    "thread/queue/list": ListQueue<'_> => Listing<QueuedMessage>,
    "turn/start": StartTurn<'_> => IgnoredAny,
    "turn/interrupt": InterruptTurn<'_> => IgnoredAny,
}

/// One page of a list.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing<T> {
    pub data: Vec<T>,
    pub next_cursor: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Initialize {
    pub client_info: ClientInfo,
    pub capabilities: Capabilities,
}

#[derive(Serialize)]
pub struct ClientInfo {
    pub name: &'static str,
    pub version: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Capabilities {
    pub experimental_api: bool,
}

/// What Codex says of itself.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    #[serde(default)]
    user_agent: String,
    /// An attached terminal is told all of it.
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

impl Hello {
    pub fn version(&self) -> String {
        self.user_agent
            .split(['/', ' '])
            .nth(1)
            .unwrap_or("unknown")
            .to_owned()
    }
}

#[derive(Serialize)]
pub struct ReadAccount {}

/// It takes `null`.
#[derive(Serialize)]
pub struct ReadRateLimits;

#[derive(Default, Serialize)]
pub struct ReadConfig {
    /// Only with this does the answer include a trusted project's own settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cwd: Option<PathBuf>,
}

/// It takes `null`.
#[derive(Serialize)]
pub struct ReadRequirements;

#[derive(Serialize)]
pub struct ListHooks {}

#[derive(Serialize)]
pub struct ListSkills<'a> {
    pub cwds: [&'a Path; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListFeatures<'a> {
    pub thread_id: &'a str,
}

#[derive(Deserialize)]
pub struct Feature {
    pub name: String,
    pub enabled: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListMcpServers<'a> {
    pub thread_id: &'a str,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct McpServer {
    pub name: String,
    pub runtime_status: Option<String>,
}

/// It has no `sandbox`, which would silently replace the permission profile.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ThreadSettings {
    pub cwd: PathBuf,
    pub approval_policy: ApprovalPolicy,
    pub approvals_reviewer: &'static str,
    pub developer_instructions: String,
    /// Tables that Codex merges into the owner's `config.toml`.
    pub config: Value,
    /// Where its commands run. With an empty list it can run none until a turn names a place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environments: Option<Vec<Place>>,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub environment_id: &'static str,
    pub cwd: PathBuf,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResumeThread<'a> {
    pub thread_id: &'a str,
    pub exclude_turns: bool,
    #[serde(flatten)]
    pub settings: &'a ThreadSettings,
}

/// For a thread that is to have no turn in this process, and keeps its owner's settings.
#[derive(Serialize)]
pub struct StartIdle {
    pub config: Value,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResumeIdle<'a> {
    pub thread_id: &'a str,
    pub exclude_turns: bool,
    pub config: Value,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NameThread<'a> {
    pub thread_id: &'a str,
    pub name: &'a str,
}

/// A thread, and the settings that Codex really gave it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OpenedThread {
    pub thread: ThreadRecord,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    pub active_permission_profile: Option<PermissionProfile>,
    pub sandbox: AppliedSandbox,
    pub approval_policy: ApprovalPolicy,
    pub approvals_reviewer: Option<String>,
}

#[derive(Deserialize)]
pub struct PermissionProfile {
    pub id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AppliedSandbox {
    pub network_access: Option<bool>,
    #[serde(default)]
    pub writable_roots: Vec<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ThreadRecord {
    pub id: String,
    /// Its rollout file.
    pub path: Option<PathBuf>,
    pub cwd: Option<PathBuf>,
    pub name: Option<String>,
    pub preview: Option<String>,
    /// In seconds since 1970.
    pub updated_at: Option<i64>,
    /// When its newest turn began. A command that ends late moves `updated_at`, but not this.
    pub recency_at: Option<i64>,
    pub forked_from_id: Option<String>,
    pub cli_version: Option<String>,
    pub model: Option<String>,
    pub model_provider: Option<String>,
    /// Where its commands can run.
    pub environments: Option<Vec<ThreadEnvironment>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ThreadEnvironment {
    pub environment_id: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct InjectItems<'a> {
    pub thread_id: &'a str,
    pub items: Vec<ModelMessage>,
}

/// A message as the model's provider takes it.
#[derive(Serialize)]
#[serde(tag = "type", rename = "message")]
pub struct ModelMessage {
    role: &'static str,
    content: Vec<ModelPart>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ModelPart {
    InputText { text: String },
    InputImage { image_url: String },
}

impl ModelMessage {
    pub fn from_user(parts: Vec<SentPart>) -> Self {
        let for_model = |part| match part {
            SentPart::Text { text } => ModelPart::InputText { text },
            SentPart::Image { url } => ModelPart::InputImage { image_url: url },
        };
        Self {
            role: "user",
            content: parts.into_iter().map(for_model).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListThreads {
    /// Empty for all of them.
    pub model_providers: Vec<String>,
    pub source_kinds: &'static [&'static str],
    pub sort_key: &'static str,
    pub limit: u32,
    pub archived: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadThread<'a> {
    pub thread_id: &'a str,
}

#[derive(Deserialize)]
pub struct ThreadReply {
    pub thread: ThreadRecord,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadGoal<'a> {
    pub thread_id: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListQueue<'a> {
    pub thread_id: &'a str,
}

/// During a turn, Codex adds the input to that turn.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StartTurn<'a> {
    pub thread_id: &'a str,
    pub client_user_message_id: &'a str,
    pub input: Vec<SentPart>,
    /// For this turn and those after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environments: Option<Vec<Place>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct InterruptTurn<'a> {
    pub thread_id: &'a str,
    pub turn_id: &'a str,
}
