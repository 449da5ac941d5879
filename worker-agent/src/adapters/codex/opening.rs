//! From an app-server's greeting to a thread whose sandbox is confirmed.

use anyhow::Context;
use relay_program::describe;
use relay_proto::v1;
use serde_json::{Value, json};

use super::{Codex, Login, NAME, probe, rpc::Rpc, sandbox::Sandbox};
use crate::adapters::{Site, Turn};

pub struct Opened {
    /// Codex's answer to the greeting.
    pub hello: Value,
    pub thread: Value,
    pub started: v1::RunStarted,
}

/// `None` if the profile needs a login and has none.
pub async fn open(
    rpc: &mut Rpc,
    codex: &Codex,
    site: &Site,
    sandbox: &Sandbox,
    turn: &Turn,
) -> anyhow::Result<Option<Opened>> {
    let hello = rpc.hello().await?;
    match Login::ask(rpc).await {
        Login::Missing => return Ok(None),
        // Asked at every start, since someone may have signed the profile in since it was enrolled.
        login if codex.organization => login.require_api_key(&codex.codex_home)?,
        _ => {}
    }

    let owners = rpc.call("config/read", json!({})).await?;
    let instructions = turn
        .instructions
        .as_ref()
        .map(|text| format!("\n\nThe project's AGENTS.md:\n\n{text}"));
    // No `sandbox` here: it would silently replace the profile.
    let settings = json!({
        "cwd": site.containment.workspace,
        "approvalPolicy": sandbox.approval_policy,
        "approvalsReviewer": "user",
        "developerInstructions": format!("{}{}", rules(site), instructions.unwrap_or_default()),
        "config": sandbox.over(&owners["config"]),
    });
    let (mut thread, resumed) = match resume(rpc, turn.thread.as_deref(), settings.clone()).await {
        Some(thread) => (thread, true),
        None => (rpc.call("thread/start", settings).await?, false),
    };
    let about = json!({"threadId": thread["thread"]["id"].as_str().context("Codex gave the thread no id")?});
    let mcp_servers = rpc
        .list("mcpServerStatus/list", about.clone(), usize::MAX)
        .await?;
    let features = rpc
        .list("experimentalFeature/list", about, usize::MAX)
        .await?;
    sandbox
        .confirm(&thread, &mcp_servers, &features)
        .context("the sandbox cannot be confirmed")?;

    let text = |value: &Value| value.as_str().unwrap_or("unknown").to_owned();
    let started = v1::RunStarted {
        adapter: NAME.into(),
        version: probe::version(&hello),
        model_provider: text(&thread["modelProvider"]),
        model: text(&thread["model"]),
        simulated: false,
        resumed,
    };
    Ok(Some(Opened {
        hello,
        thread: thread["thread"].take(),
        started,
    }))
}

/// `None` if there is no thread to continue, or the owner has deleted it or has it open elsewhere.
async fn resume(rpc: &mut Rpc, thread: Option<&str>, mut settings: Value) -> Option<Value> {
    (settings["threadId"], settings["excludeTurns"]) = (thread?.into(), true.into());
    let resumed = rpc.call("thread/resume", settings).await;
    resumed
        .inspect_err(|error| {
            tracing::info!(
                "starting a new thread from the context: {}",
                describe(error)
            )
        })
        .ok()
}

fn rules(site: &Site) -> String {
    let network = if site.terms.network {
        "with the network"
    } else {
        "with no network"
    };
    let leaving = match site.terms.ask_to_escalate {
        true => {
            "A request to leave the sandbox interrupts a person and may take minutes, so make one only if there is no other way, and say why."
        }
        false => "Nothing can leave the sandbox.",
    };
    format!(
        "You are working under Relay, in a sandbox {network}. {leaving} Do not commit, because Relay checkpoints the files \
         itself. `git diff` shows what has changed since the last checkpoint."
    )
}
