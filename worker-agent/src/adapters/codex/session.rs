//! One app-server process, from its greeting to the end of its turn.

use std::{collections::VecDeque, path::Path, time::Duration};

use anyhow::{Context, bail};
use relay_proto::{
    ids::Seq,
    program::describe,
    v1::{self, StopReason, event::Kind},
};
use serde_json::{Value, json};

use super::{
    NAME,
    notifications::{self, Notification},
    rpc::{Incoming, Rpc},
    sandbox::Sandbox,
};
use crate::{
    adapters::{Input, Report, Stop, Turn, TurnEnd},
    containment::Contained,
};

/// How long Codex gets to act on an interrupt, or to exit once its input is closed.
pub const GRACE: Duration = Duration::from_secs(3);

const RULES: &str = "You are working under Relay, in a sandbox with no network and nobody to approve a command: a request \
    to leave the sandbox is declined, and so is `rm -f`, so use plain `rm` or `rm -r`. Do not commit, because Relay \
    checkpoints the files itself. `git diff` shows what has changed since the last checkpoint.";

pub struct Session<'a> {
    rpc: Rpc,
    workspace: &'a Path,
    codex_home: &'a Path,
    turn: Turn,
    thread: String,
    /// Codex's id for the turn, once it has begun.
    turn_id: Option<String>,
    /// The inputs that were sent and are not yet in the thread: each one's request id and prompt.
    undelivered: VecDeque<(u64, Option<Seq>)>,
    /// The newest usage reading.
    usage: Value,
}

impl<'a> Session<'a> {
    pub fn new(server: &mut Contained, workspace: &'a Path, codex_home: &'a Path, turn: Turn) -> anyhow::Result<Self> {
        let (thread, turn_id, undelivered, usage) = Default::default();
        Ok(Self { rpc: Rpc::new(server)?, workspace, codex_home, turn, thread, turn_id, undelivered, usage })
    }

    pub async fn run(mut self, sandbox: &Sandbox) -> anyhow::Result<TurnEnd> {
        let stop = self.turn.stop.clone();
        let Some(opened) = stop.run_until_cancelled(self.open(sandbox)).await else { return Ok(TurnEnd::Interrupted) };
        let Some(started) = opened? else {
            return Ok(TurnEnd::Stopped(notifications::login_required(self.codex_home)));
        };
        let mut first = self.turn.first.clone();
        if !started.resumed {
            first.text.insert_str(0, &self.turn.history);
        }
        self.turn.reports.event(Kind::RunStarted(started)).await;
        self.send(first);
        Ok(self
            .converse()
            .await
            .unwrap_or_else(|error| TurnEnd::Stopped(Stop::new(StopReason::ProviderError, describe(&error)))))
    }

    /// Opens the thread and confirms its sandbox. `None` if the profile needs a login and has none.
    async fn open(&mut self, sandbox: &Sandbox) -> anyhow::Result<Option<v1::RunStarted>> {
        let hello = self
            .rpc
            .call("initialize", json!({"clientInfo": {"name": "relay", "version": env!("CARGO_PKG_VERSION")}}))
            .await?;
        self.rpc.notify("initialized");
        // If Codex cannot say, the turn's own error will.
        let account = self.rpc.call("account/read", json!({})).await.unwrap_or_default();
        if account["requiresOpenaiAuth"] == true && account["account"].is_null() {
            return Ok(None);
        }

        let owners = self.rpc.call("config/read", json!({})).await?;
        let instructions =
            self.turn.instructions.as_ref().map(|text| format!("\n\nThe project's AGENTS.md:\n\n{text}"));
        // No `sandbox` here: it would silently replace the profile.
        let settings = json!({
            "cwd": self.workspace,
            "approvalPolicy": "on-request",
            "approvalsReviewer": "user",
            "developerInstructions": format!("{RULES}{}", instructions.unwrap_or_default()),
            "config": sandbox.over(&owners["config"]),
        });
        let (thread, resumed) = match self.resume(settings.clone()).await {
            Some(thread) => (thread, true),
            None => (self.rpc.call("thread/start", settings).await?, false),
        };
        self.thread = thread["thread"]["id"].as_str().context("Codex gave the thread no id")?.to_owned();
        let (mcp_servers, features) =
            (self.list("mcpServerStatus/list").await?, self.list("experimentalFeature/list").await?);
        sandbox.confirm(&thread, &mcp_servers, &features).context("the sandbox cannot be confirmed")?;

        let text = |value: &Value| value.as_str().unwrap_or("unknown").to_owned();
        let version = text(&hello["userAgent"]).split(['/', ' ']).nth(1).unwrap_or("unknown").to_owned();
        Ok(Some(v1::RunStarted {
            adapter: NAME.into(),
            version,
            model_provider: text(&thread["modelProvider"]),
            model: text(&thread["model"]),
            simulated: false,
            resumed,
        }))
    }

    /// `None` if there is no thread to continue, or the owner has deleted it or has it open elsewhere.
    async fn resume(&mut self, mut settings: Value) -> Option<Value> {
        settings["threadId"] = self.turn.thread.clone()?.into();
        let resumed = self.rpc.call("thread/resume", settings).await;
        resumed.inspect_err(|error| tracing::info!("starting a new thread from the context: {}", describe(error))).ok()
    }

    async fn list(&mut self, method: &str) -> anyhow::Result<Value> {
        let (mut all, mut cursor) = (Vec::new(), Value::Null);
        loop {
            let mut page = self.rpc.call(method, json!({"threadId": self.thread, "cursor": cursor})).await?;
            all.append(page["data"].as_array_mut().with_context(|| format!("Codex's answer to {method} has no list"))?);
            cursor = page["nextCursor"].take();
            if cursor.is_null() {
                return Ok(all.into());
            }
        }
    }

    /// During a turn, Codex takes this as steering.
    fn send(&mut self, input: Input) {
        let id = self
            .rpc
            .request("turn/start", json!({"threadId": self.thread, "input": [{"type": "text", "text": input.text}]}));
        self.undelivered.push_back((id, input.prompt_seq));
    }

    async fn converse(&mut self) -> anyhow::Result<TurnEnd> {
        loop {
            tokio::select! {
                incoming = self.rpc.next() => {
                    if let Some(end) = self.handle(incoming?).await? {
                        return Ok(end);
                    }
                }
                Some(input) = self.turn.later.recv() => self.send(input),
                () = self.turn.stop.cancelled() => break,
            }
        }
        // An interrupt does not stop commands; containment does. It lets Codex report what it can and close its turn.
        let Some(turn_id) = self.turn_id.clone() else { return Ok(TurnEnd::Interrupted) };
        self.rpc.request("turn/interrupt", json!({"threadId": self.thread, "turnId": turn_id}));
        let closing = async {
            loop {
                let incoming = self.rpc.next().await?;
                if let Some(end) = self.handle(incoming).await? {
                    return anyhow::Ok(end);
                }
            }
        };
        Ok(tokio::time::timeout(GRACE, closing).await.ok().and_then(Result::ok).unwrap_or(TurnEnd::Interrupted))
    }

    async fn handle(&mut self, incoming: Incoming) -> anyhow::Result<Option<TurnEnd>> {
        let notification = match incoming {
            Incoming::Reply { id, result: Err(error) } if self.undelivered.iter().any(|(sent, _)| *sent == id) => {
                bail!("Codex refused the prompt: {error}")
            }
            Incoming::Reply { .. } => Notification::Other,
            Incoming::Refused { method } => notifications::refused(&method),
            Incoming::Notification { params, .. }
                if params["threadId"].as_str().is_some_and(|thread| thread != self.thread) =>
            {
                Notification::Other
            }
            Incoming::Notification { method, params } => notifications::read(&method, params, self.workspace),
        };
        let mut report = Report::Alive;
        match notification {
            Notification::Event(kind, at) => report = Report::Event(Box::new(kind), at),
            Notification::InputTaken => {
                if let Some((_, prompt_seq)) = self.undelivered.pop_front() {
                    report = Report::Delivered { thread: Some(self.thread.clone()), prompt_seq };
                }
            }
            Notification::TurnStarted(id) => self.turn_id = Some(id),
            Notification::Usage(usage) => self.usage = usage,
            Notification::TurnCompleted(turn) => {
                return Ok(Some(notifications::turn_end(&turn, &self.usage, self.codex_home)));
            }
            Notification::Other => {}
        }
        self.turn.reports.send(report).await;
        Ok(None)
    }
}
