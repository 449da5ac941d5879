//! The messages of Claude Code's stream, as far as Relay reads them. A field or a kind that is not
//! named here is passed over.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::rows;
use crate::login::Login;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// It must get an answer, or the turn hangs.
    ControlRequest {
        request_id: String,
        request: Request,
    },
    ControlCancelRequest {
        request_id: String,
    },
    ControlResponse {
        response: Response,
    },
    System(System),
    StreamEvent {
        event: StreamEvent,
    },
    Assistant(Row),
    User(Row),
    RateLimitEvent {
        rate_limit_info: RateLimit,
    },
    Result(TurnResult),
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Request {
    pub subtype: String,
    pub tool_name: String,
    pub input: Value,
    pub tool_use_id: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Response {
    pub request_id: String,
    pub response: Value,
    pub error: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "subtype", rename_all = "snake_case")]
pub enum System {
    /// It comes before each turn.
    Init {
        tools: Vec<String>,
        mcp_servers: Vec<McpServer>,
    },
    ApiRetry {
        #[serde(default)]
        error: Value,
    },
    /// The summary follows as a row of the user's.
    CompactBoundary,
    /// A command that ran in the background has ended.
    TaskNotification {
        tool_use_id: String,
        #[serde(default)]
        summary: String,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct McpServer {
    pub name: String,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StreamEvent {
    MessageStart {
        message: Metered,
    },
    MessageDelta(Metered),
    ContentBlockStart,
    ContentBlockDelta {
        delta: Delta,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Metered {
    #[serde(default)]
    pub usage: Tokens,
}

/// Of one response so far.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Tokens {
    input_tokens: Option<i64>,
    cache_creation_input_tokens: Option<i64>,
    cache_read_input_tokens: Option<i64>,
    output_tokens: Option<i64>,
}

/// Thinking comes in a field of another name, and so never leaves the worker.
#[derive(Deserialize)]
pub struct Delta {
    pub text: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Row {
    pub uuid: String,
    pub message: rows::Message,
    /// An input of Relay's, which is now in the thread.
    #[serde(rename = "isReplay")]
    pub is_replay: bool,
    /// Set on Claude Code's own words about a failed request.
    pub error: Option<String>,
    pub tool_use_result: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RateLimit {
    pub status: String,
    /// In seconds since 1970.
    pub resets_at: Option<i64>,
    pub is_using_overage: bool,
    pub utilization: Option<f64>,
    pub unified_windows: BTreeMap<String, Window>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Window {
    /// 1 is full.
    pub utilization: Option<f64>,
    pub resets_at: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TurnResult {
    pub is_error: bool,
    pub result: Option<String>,
    pub errors: Vec<String>,
    pub api_error: Option<String>,
    pub api_error_status: Option<u16>,
}

/// The reply to `initialize`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub claude_code_version: String,
    pub account: Account,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Account {
    token_source: Option<String>,
    api_key_source: Option<String>,
    subscription_type: Option<String>,
    pub api_provider: Option<String>,
}

/// The reply to `get_settings`.
#[derive(Deserialize)]
pub struct Settings {
    pub effective: Value,
    #[serde(default)]
    pub applied: Value,
}

impl Tokens {
    /// With the counts that a later report gives.
    pub fn updated(self, later: Self) -> Self {
        Self {
            input_tokens: later.input_tokens.max(self.input_tokens),
            cache_creation_input_tokens: later
                .cache_creation_input_tokens
                .max(self.cache_creation_input_tokens),
            cache_read_input_tokens: later
                .cache_read_input_tokens
                .max(self.cache_read_input_tokens),
            output_tokens: later.output_tokens.max(self.output_tokens),
        }
    }

    pub fn total(self) -> i64 {
        let all = [
            self.input_tokens,
            self.cache_creation_input_tokens,
            self.cache_read_input_tokens,
            self.output_tokens,
        ];
        all.into_iter().flatten().fold(0, i64::saturating_add)
    }
}

impl Account {
    /// A subscription counts even beside a key, since either could be the one that is used.
    pub fn login(&self) -> Login {
        if self
            .api_provider
            .as_deref()
            .is_some_and(|provider| provider != "firstParty")
        {
            return Login::ApiKey;
        }
        if let Some(plan) = &self.subscription_type {
            return Login::Plan(plan.clone());
        }
        match self.token_source.as_deref() {
            Some(source) if source.contains("OAUTH") || source == "claude.ai" => {
                Login::Plan("by a token".into())
            }
            _ if self.api_key_source.is_some() => Login::ApiKey,
            Some("none") => Login::Missing,
            Some(_) => Login::NotNeeded,
            None => Login::Unknown,
        }
    }
}
