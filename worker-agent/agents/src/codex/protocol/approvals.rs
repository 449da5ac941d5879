//! What the app-server asks of Relay, and the answers.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::input::Questions;

const COMMAND: &str = "item/commandExecution/requestApproval";
const PATCH: &str = "item/fileChange/requestApproval";
const QUESTIONS: &str = "item/tool/requestUserInput";

pub enum ServerRequest {
    Questions(Questions),
    Command(CommandApproval),
    Patch(PatchApproval),
    /// Anything else, or one of those that cannot be read. It is refused.
    Other,
}

impl ServerRequest {
    pub fn read(method: &str, params: &Value) -> Self {
        match method {
            COMMAND => Deserialize::deserialize(params).map_or(Self::Other, Self::Command),
            PATCH => Deserialize::deserialize(params).map_or(Self::Other, Self::Patch),
            QUESTIONS => Deserialize::deserialize(params).map_or(Self::Other, Self::Questions),
            _ => Self::Other,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CommandApproval {
    #[serde(default)]
    pub item_id: String,
    pub kind: ApprovalKind,
    pub command: Option<String>,
    pub cwd: Option<String>,
    pub reason: Option<String>,
    pub additional_permissions: Option<IgnoredAny>,
    pub network_approval_context: Option<IgnoredAny>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum ApprovalKind {
    Command,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PatchApproval {
    pub item_id: String,
    pub reason: Option<String>,
    /// A folder that it wants to write in from then on.
    pub grant_root: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "decision", rename_all = "camelCase")]
pub enum Decision {
    Accept,
    Decline,
}

/// A no, in the form that lets the turn go on. `None` for a request that has no such form.
pub fn refusal(method: &str) -> Option<Value> {
    Some(match method {
        COMMAND | PATCH => json!(Decision::Decline),
        "item/permissions/requestApproval" => json!({"permissions": {}}),
        QUESTIONS => json!({"answers": {}}),
        "mcpServer/elicitation/request" => json!({"action": "decline"}),
        _ => return None,
    })
}
