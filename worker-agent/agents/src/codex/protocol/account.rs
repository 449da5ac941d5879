//! The login and its limits.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AccountStatus {
    pub account: Option<Account>,
    #[serde(default)]
    pub requires_openai_auth: bool,
}

#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Account {
    #[serde(alias = "amazonBedrock", alias = "gcp")]
    ApiKey,
    Chatgpt {
        plan_type: Option<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RateLimitReading {
    pub rate_limits: RateLimits,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct RateLimits {
    pub primary: Option<Window>,
    pub secondary: Option<Window>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Window {
    #[serde(alias = "used_percent")]
    pub used_percent: Option<f64>,
    /// In seconds since 1970.
    #[serde(alias = "resets_at")]
    pub resets_at: Option<i64>,
}
