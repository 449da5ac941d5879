//! What the app-server says unasked.

use serde::Deserialize;
use serde_json::Value;

use super::{
    account::RateLimitReading,
    items::{Item, PlanUpdate, TurnError, TurnRecord},
};

pub enum Notification {
    TurnStarted(TurnEvent),
    TurnCompleted(TurnEvent),
    ItemStarted(ItemEvent),
    ItemCompleted(ItemEvent),
    ReplyDelta(ReplyDelta),
    PlanUpdated(PlanUpdate),
    RateLimitsUpdated(RateLimitReading),
    TokenUsageUpdated(TokenUsageEvent),
    Error(ErrorEvent),
    Other,
}

impl Notification {
    pub const TURN_COMPLETED: &str = "turn/completed";

    pub fn read(method: &str, params: &Value) -> serde_json::Result<Self> {
        match method {
            "turn/started" => Deserialize::deserialize(params).map(Self::TurnStarted),
            Self::TURN_COMPLETED => Deserialize::deserialize(params).map(Self::TurnCompleted),
            "item/started" => Deserialize::deserialize(params).map(Self::ItemStarted),
            "item/completed" => Deserialize::deserialize(params).map(Self::ItemCompleted),
            "item/agentMessage/delta" => Deserialize::deserialize(params).map(Self::ReplyDelta),
            "turn/plan/updated" => Deserialize::deserialize(params).map(Self::PlanUpdated),
            "account/rateLimits/updated" => {
                Deserialize::deserialize(params).map(Self::RateLimitsUpdated)
            }
            "thread/tokenUsage/updated" => {
                Deserialize::deserialize(params).map(Self::TokenUsageUpdated)
            }
            "error" => Deserialize::deserialize(params).map(Self::Error),
            _ => Ok(Self::Other),
        }
    }
}

/// What any notification may say of the thread that it is about.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Scope {
    pub thread_id: Option<String>,
}

#[derive(Deserialize)]
pub struct TurnEvent {
    pub turn: TurnRecord,
}

/// Its times are in milliseconds since 1970.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ItemEvent {
    pub item: Item,
    #[serde(default)]
    pub turn_id: String,
    pub started_at_ms: Option<i64>,
    pub completed_at_ms: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReplyDelta {
    pub item_id: String,
    pub delta: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TokenUsageEvent {
    pub token_usage: TokenUsage,
}

#[derive(Deserialize)]
pub struct TokenUsage {
    /// Of the thread so far.
    pub total: TokenCount,
    /// Of its last response.
    pub last: TokenCount,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TokenCount {
    pub total_tokens: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ErrorEvent {
    pub error: TurnError,
    #[serde(default)]
    pub will_retry: bool,
}
