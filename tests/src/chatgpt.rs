//! A scripted stand-in for what Codex asks about a ChatGPT login, which is made up.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};
use base64::prelude::*;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::files::write;

#[derive(Default)]
pub struct ChatGpt {
    /// The answer to a request for the usage.
    pub usage: Mutex<Value>,
    /// An Enterprise workspace's `requirements.toml`.
    pub requirements: Mutex<String>,
    /// A refresh of the token sets this to `Some(false)`, and waits until it is `Some(true)`.
    pub refresh: watch::Sender<Option<bool>>,
}

impl ChatGpt {
    /// What a refresh gives in place of the token of [`Self::sign_in`].
    pub const NEW_TOKEN: &str = "THE-NEW-REFRESH-TOKEN";

    pub fn sign_in(codex_home: &Path, plan: &str) {
        let tokens = json!({
            "id_token": token(plan),
            "access_token": token(plan),
            "refresh_token": "made-up",
            "account_id": "made-up",
        });
        let login = json!({"tokens": tokens, "last_refresh": jiff::Timestamp::now()});
        write(codex_home.join("auth.json"), &login.to_string());
    }

    /// One limit in [`Self::usage`], whose window resets at that second.
    pub fn limit(used_percent: u32, reset_at: i64) -> Value {
        let window = json!({
            "used_percent": used_percent,
            "limit_window_seconds": 18_000,
            "reset_after_seconds": 1,
            "reset_at": reset_at,
        });
        json!({"allowed": used_percent < 100, "limit_reached": used_percent >= 100, "primary_window": window})
    }

    pub(crate) fn routes(self: Arc<Self>) -> Router {
        let account = json!({
            "id": "made-up",
            "workspace_backend_origin": "https://localhost",
            "account_routing_override": "NO_CONSTRAINT",
        });
        Router::new()
            .route(
                "/backend-api/wham/accounts/check",
                get(Json(json!({"accounts": [account]}))),
            )
            .route("/backend-api/wham/usage", get(usage))
            .route("/backend-api/wham/config/bundle", get(bundle))
            .route("/oauth/token", post(refresh))
            .with_state(self)
    }
}

async fn usage(State(chatgpt): State<Arc<ChatGpt>>) -> Json<Value> {
    let mut usage = chatgpt.usage.lock().unwrap().clone();
    usage["plan_type"] = "plus".into();
    Json(usage)
}

async fn bundle(State(chatgpt): State<Arc<ChatGpt>>) -> Json<Value> {
    let contents = chatgpt.requirements.lock().unwrap().clone();
    let managed = json!([{"id": "1", "name": "Workspace", "contents": contents}]);
    Json(json!({"requirements_toml": {"enterprise_managed": managed}}))
}

async fn refresh(State(chatgpt): State<Arc<ChatGpt>>) -> Json<Value> {
    chatgpt
        .refresh
        .send_modify(|state| *state = state.or(Some(false)));
    let mut state = chatgpt.refresh.subscribe();
    let _ = state.wait_for(|state| *state == Some(true)).await.map(drop);
    Json(
        json!({"id_token": token("plus"), "access_token": token("plus"), "refresh_token": ChatGpt::NEW_TOKEN}),
    )
}

fn token(plan: &str) -> String {
    let claims = json!({
        "email": "someone@relay.test",
        "exp": 4_000_000_000_u64,
        "https://api.openai.com/auth": {
            "chatgpt_plan_type": plan,
            "chatgpt_account_id": "made-up",
            "chatgpt_user_id": "made-up",
        },
    });
    format!(
        "e30.{}.e30",
        BASE64_URL_SAFE_NO_PAD.encode(claims.to_string())
    )
}
