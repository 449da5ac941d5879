//! Asking Codex about a profile: its version, its login and its stored threads. No thread is opened and no model called.

use std::{
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::Context;
use relay_proto::{
    Refusal,
    v1::{self, PromptOrigin, StopReason, event::Kind},
};
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use super::{
    Codex, NAME,
    install::Install,
    notifications::{self, Notification, each, input_text, text},
    passed_on,
    rollout::Rollout,
    rpc::Rpc,
    sandbox,
};
use crate::adapters::TurnEnd;

/// How far back a search for a checkout's threads goes.
const THREADS_SEARCHED: usize = 1000;

pub struct Probe {
    rpc: Rpc,
    pub version: String,
    _server: Child,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Login {
    /// The profile needs one.
    Missing,
    /// The profile's provider takes none of Codex's.
    NotNeeded,
    ApiKey,
    /// A person's ChatGPT plan.
    Plan(String),
    /// Codex could not say.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct StoredThread {
    pub id: String,
    pub cwd: PathBuf,
    pub preview: String,
    pub updated_at: prost_types::Timestamp,
    listed: Value,
}

impl Login {
    pub(super) async fn ask(rpc: &mut Rpc) -> Self {
        let Ok(answer) = rpc.call("account/read", json!({})).await else {
            return Self::Unknown;
        };
        match answer["account"]["type"].as_str() {
            None if answer["requiresOpenaiAuth"] == true => Self::Missing,
            None => Self::NotNeeded,
            Some("apiKey" | "amazonBedrock" | "gcp") => Self::ApiKey,
            Some("chatgpt") => Self::Plan(text(&answer["account"]["planType"])),
            Some(_) => Self::Unknown,
        }
    }

    pub fn require_api_key(&self, codex_home: &Path) -> Result<(), Refusal> {
        if *self == Self::ApiKey {
            return Ok(());
        }
        Err(Refusal::forbidden(format!("an organization worker runs only on an API key, and this profile has {}", self.describe()))
            .hint(format!("Use a profile of its own, signed in by `codex login --with-api-key` with CODEX_HOME set to it, in place of {}", codex_home.display())))
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Missing => "no login".to_owned(),
            Self::NotNeeded => "a provider that takes no Codex login".to_owned(),
            Self::ApiKey => "an API key".to_owned(),
            Self::Plan(plan) => format!("a personal ChatGPT login ({plan})"),
            Self::Unknown => "a login that Codex cannot confirm".to_owned(),
        }
    }
}

impl Probe {
    pub async fn start(codex: &Codex) -> anyhow::Result<Self> {
        let mut command = Command::new(Install::behind(&codex.codex_bin)?.program);
        command
            .arg("app-server")
            .current_dir("/")
            .env_clear()
            .envs(passed_on())
            .env("PATH", sandbox::search_path()?)
            .env("CODEX_HOME", &codex.codex_home);
        let mut server = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .context("start Codex")?;
        let mut rpc = Rpc::new(&mut server)?;
        let unusable = || {
            Refusal::wrong_state(format!(
                "Codex does not start on {}",
                codex.codex_home.display()
            ))
            .hint("Run `codex` with CODEX_HOME set to that, and see what it says")
        };
        let hello = rpc.hello().await.with_context(unusable)?;
        Ok(Self {
            version: version(&hello),
            rpc,
            _server: server,
        })
    }

    pub async fn login(&mut self) -> Login {
        Login::ask(&mut self.rpc).await
    }

    /// Only a ChatGPT login has a reading.
    pub async fn usage(&mut self) -> Option<v1::Usage> {
        Some(notifications::usage(
            &self
                .rpc
                .call("account/rateLimits/read", Value::Null)
                .await
                .ok()?["rateLimits"],
        ))
    }

    /// The threads that were begun in this folder or beneath it, newest first.
    pub async fn threads_under(&mut self, root: &Path) -> anyhow::Result<Vec<StoredThread>> {
        let params = json!({"modelProviders": [], "sortKey": "updated_at", "limit": 100, "sourceKinds": ["cli", "vscode", "exec", "appServer"]});
        let stored = |listed: Value| {
            let cwd = PathBuf::from(listed["cwd"].as_str()?);
            let updated_at = prost_types::Timestamp {
                seconds: listed["updatedAt"].as_i64()?,
                nanos: 0,
            };
            let cwd = cwd.canonicalize().unwrap_or(cwd);
            cwd.starts_with(root).then(|| StoredThread {
                id: text(&listed["id"]),
                cwd,
                preview: text(&listed["preview"]),
                updated_at,
                listed,
            })
        };
        Ok(self
            .rpc
            .list("thread/list", params, THREADS_SEARCHED)
            .await?
            .into_iter()
            .filter_map(stored)
            .collect())
    }

    /// A thread as a transcript, and whether its last turn ended at a usage limit.
    pub async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
    ) -> anyhow::Result<(Vec<Kind>, bool)> {
        let params = json!({"threadId": thread.id, "itemsView": "full", "sortDirection": "asc"});
        let turns = self
            .rpc
            .list("thread/turns/list", params, usize::MAX)
            .await?;
        let said = |field: &str| {
            thread.listed[field]
                .as_str()
                .unwrap_or("unknown")
                .to_owned()
        };
        let started = v1::RunStarted {
            adapter: NAME.into(),
            version: said("cliVersion"),
            model_provider: said("modelProvider"),
            model: said("model"),
            ..Default::default()
        };
        let mut kinds = vec![Kind::RunStarted(started)];
        for (number, turn) in turns.iter().enumerate() {
            // The last request stays open whatever the agent said, and so does one that it never finished.
            let is_answered = number + 1 < turns.len() && turn["status"] == "completed";
            let origin = if is_answered {
                PromptOrigin::AdoptedAnswered
            } else {
                PromptOrigin::Adopted
            };
            let kind = |item: &Value| {
                if item["type"] == "userMessage" {
                    let text = Some(input_text(&item["content"]))
                        .filter(|text| !text.trim().is_empty())?;
                    return Some(Kind::Prompt(v1::Prompt {
                        text,
                        origin: origin.into(),
                        ..Default::default()
                    }));
                }
                let method = if item["status"] == "inProgress" {
                    "item/started"
                } else {
                    "item/completed"
                };
                match notifications::read(
                    method,
                    &json!({"item": item, "turnId": turn["id"]}),
                    root,
                ) {
                    Notification::Event(kind, _) => Some(kind),
                    _ => None,
                }
            };
            kinds.extend(each(&turn["items"], kind).into_iter().flatten());
        }
        // Plans are not among the items that the protocol gives back.
        kinds.extend(
            Rollout::whole(text(&thread.listed["path"]).into())
                .plan
                .map(Kind::Plan),
        );
        let end = turns
            .last()
            .map(|turn| notifications::turn_end(turn, &Value::Null, root));
        Ok((
            kinds,
            matches!(end, Some(TurnEnd::Stopped(stop)) if stop.reason == StopReason::UsageLimit),
        ))
    }
}

pub fn version(hello: &Value) -> String {
    text(&hello["userAgent"])
        .split(['/', ' '])
        .nth(1)
        .unwrap_or("unknown")
        .to_owned()
}
