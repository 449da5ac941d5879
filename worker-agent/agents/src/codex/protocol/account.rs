//! The login and its limits.

use std::collections::BTreeMap;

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
    /// Only a reply has this. A notification has one limit, whichever the provider named last.
    pub rate_limits_by_limit_id: Option<BTreeMap<String, RateLimits>>,
}

/// One of a login's limits, as the protocol or a rollout has it.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RateLimits {
    #[serde(alias = "limit_id")]
    pub limit_id: Option<String>,
    #[serde(alias = "limit_name")]
    pub limit_name: Option<String>,
    pub normal_model_slug: Option<String>,
    pub primary: Option<Window>,
    pub secondary: Option<Window>,
    pub credits: Option<Credits>,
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

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Credits {
    #[serde(alias = "has_credits")]
    pub has_credits: bool,
    pub unlimited: bool,
}
