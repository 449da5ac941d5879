//! The HTTP client for calls to other systems: a model, a webhook or a sign-on provider.

use std::time::Duration;

use anyhow::Context;
use relay_client::dial::crypto_provider;
use relay_rules::refusal::Refusal;
use reqwest::{Url, redirect};

/// It follows no redirect, which could carry a key elsewhere.
pub fn http_client(timeout: Duration) -> anyhow::Result<reqwest::Client> {
    // This fails only if one is installed already.
    let _ = (*crypto_provider()).clone().install_default();
    reqwest::Client::builder()
        .timeout(timeout)
        .redirect(redirect::Policy::none())
        .build()
        .context("set up HTTPS")
}

/// Reads the value of a flag.
pub fn http_url(text: &str, flag: &str) -> Result<Url, Refusal> {
    let url = Url::parse(text.trim())
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or_else(|| {
        Refusal::invalid(format!("cannot read {flag}"))
            .hint("Give a whole address, beginning with https://")
    })
}
