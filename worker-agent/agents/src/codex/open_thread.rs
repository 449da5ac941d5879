//! From an app-server's greeting to a thread whose sandbox is confirmed.

use std::path::PathBuf;

use anyhow::Context;
use relay_program::describe;
use relay_proto::v1;

use super::{
    events::or_unknown,
    login::Login,
    profile::{Codex, NAME},
    protocol::{
        Hello, ListFeatures, ListMcpServers, OpenedThread, ReadConfig, ResumeThread, ThreadSettings,
    },
    rpc::Rpc,
    sandbox::{REVIEWER, Sandbox},
};
use crate::{
    environment::{Environment, Permissions},
    turn::Turn,
};

pub struct OpenThread {
    pub hello: Hello,
    pub id: String,
    pub rollout: PathBuf,
    pub started: v1::RunStarted,
}

/// `None` if the profile needs a login and has none.
pub async fn open_thread(
    rpc: &mut Rpc,
    codex: &Codex,
    environment: &Environment,
    sandbox: &Sandbox,
    turn: &Turn,
) -> anyhow::Result<Option<OpenThread>> {
    let hello = rpc.hello().await?;
    match Login::ask(rpc).await {
        Login::Missing => return Ok(None),
        // Asked at every start, since someone may have signed the profile in since it was enrolled.
        login if codex.organization => login.require_api_key(&codex.codex_home)?,
        _ => {}
    }
    let owners = rpc.call(&ReadConfig {}).await?.config;
    let mut developer_instructions = rules(&environment.permissions);
    if let Some(text) = &turn.instructions {
        developer_instructions += &format!("\n\nThe project's AGENTS.md:\n\n{text}");
    }
    let settings = ThreadSettings {
        cwd: environment.folder.clone(),
        approval_policy: sandbox.approval_policy.clone(),
        approvals_reviewer: REVIEWER,
        developer_instructions,
        config: sandbox.over(owners),
    };
    let earlier = resume(rpc, turn.thread.as_deref(), &settings).await;
    let resumed = earlier.is_some();
    let opened = match earlier {
        Some(opened) => opened,
        None => rpc.call(&settings).await?,
    };

    let thread_id = &opened.thread.id;
    let mcp_servers = rpc.list(&ListMcpServers { thread_id }, usize::MAX).await?;
    let features = rpc.list(&ListFeatures { thread_id }, usize::MAX).await?;
    sandbox
        .confirm(&opened, &mcp_servers, &features)
        .context("the sandbox cannot be confirmed")?;

    let started = v1::RunStarted {
        adapter: NAME.into(),
        version: hello.version(),
        model_provider: or_unknown(opened.model_provider),
        model: or_unknown(opened.model),
        simulated: false,
        resumed,
    };
    Ok(Some(OpenThread {
        hello,
        id: opened.thread.id,
        rollout: opened.thread.path.unwrap_or_default(),
        started,
    }))
}

/// `None` if there is no thread to continue, or the owner has deleted it or has it open elsewhere.
async fn resume(
    rpc: &mut Rpc,
    thread: Option<&str>,
    settings: &ThreadSettings,
) -> Option<OpenedThread> {
    let request = ResumeThread {
        thread_id: thread?,
        exclude_turns: true,
        settings,
    };
    match rpc.call(&request).await {
        Ok(opened) => Some(opened),
        Err(error) => {
            tracing::info!(
                "starting a new thread from the context: {}",
                describe(&error)
            );
            None
        }
    }
}

fn rules(permissions: &Permissions) -> String {
    let network = if permissions.network {
        "with the network"
    } else {
        "with no network"
    };
    let leaving = if permissions.ask_to_escalate {
        "A request to leave the sandbox interrupts a person and may take minutes, so make one only \
         if there is no other way, and say why."
    } else {
        "Nothing can leave the sandbox."
    };
    format!(
        "You are working under Relay, in a sandbox {network}. {leaving} Relay saves the files, the \
         current branch with its commits, and the index, but no stash and no other branch. Commit \
         if you are asked to; you cannot push. `git diff upstream` shows the change so far."
    )
}
