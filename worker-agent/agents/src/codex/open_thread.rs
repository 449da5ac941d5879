//! From an app-server's greeting to a thread whose sandbox is confirmed.

use std::path::PathBuf;

use anyhow::Context;
use relay_program::describe;
use relay_proto::v1;

use serde_json::{Value, json};

use super::{
    events::or_unknown,
    login::ask_login,
    profile::Codex,
    protocol::{
        ApprovalPolicy, Hello, ListFeatures, ListMcpServers, ListSkills, OpenedThread, Place,
        ReadConfig, ResumeThread, ThreadSettings,
    },
    requirements::{self, REVIEWER},
    rpc::{Pending, Rpc},
    sandbox::Sandbox,
};
use crate::{environment::Environment, instructions::instructions, kind::AgentKind, login::Login};

/// What Codex calls the machine that it runs on.
const LOCAL: &str = "local";

pub struct OpenThread {
    pub login: Login,
    pub approval_policy: ApprovalPolicy,
    pub hello: Hello,
    pub id: String,
    pub rollout: PathBuf,
    pub started: v1::RunStarted,
    /// Where its commands run, if its first turn has to say so.
    pub place: Option<Place>,
    settings: ThreadSettings,
}

pub struct Wanted<'a> {
    /// The thread to continue, if Codex still has it.
    pub thread: Option<&'a str>,
    pub instructions: Option<&'a str>,
    /// Whether Relay will begin its first turn, and not a terminal.
    pub has_input: bool,
    /// A new thread that this server has opened ahead. It serves if nothing has changed since.
    pub ahead: Option<OpenThread>,
}

/// `None` if the profile needs a login and has none.
pub async fn open_thread(
    rpc: &mut Rpc,
    codex: &Codex,
    environment: &Environment,
    sandbox: &Sandbox,
    wanted: Wanted<'_>,
) -> anyhow::Result<Option<OpenThread>> {
    let hello = match &wanted.ahead {
        Some(ahead) => ahead.hello.clone(),
        None => rpc.hello().await?,
    };
    requirements::require_version(&hello)?;
    let skills = rpc.begin(&ListSkills {
        cwds: [&environment.folder],
    })?;
    let owners = rpc.call(&ReadConfig::default()).await?.config;
    let login = ask_login(rpc, &owners).await;
    if login == Login::Missing {
        return Ok(None);
    }
    // Asked at every start, since someone may have signed the profile in since it was enrolled.
    if codex.organization {
        login.require_api_key(AgentKind::Codex, &codex.codex_home)?;
    }

    let terms = requirements::agree(rpc, &environment.permissions).await?;
    let mut config = sandbox.over(&owners, &terms, environment);
    config["skills"] = json!({"config": unreadable_skills(rpc, skills, environment).await?});
    // Codex starts a sandbox to look for skills when a thread is given its place, and again at each
    // turn. Leaving the place to the first turn saves a fifth of a handoff's time.
    let place = (wanted.has_input && !environment.is_in_container()).then(|| Place {
        environment_id: LOCAL,
        cwd: environment.folder.clone(),
    });
    let settings = ThreadSettings {
        environments: place.is_some().then(Vec::new),
        cwd: environment.folder.clone(),
        approval_policy: terms.approval_policy.clone(),
        approvals_reviewer: REVIEWER,
        developer_instructions: instructions(&environment.permissions, wanted.instructions),
        config,
    };
    let is_fit = |ahead: &OpenThread| wanted.thread.is_none() && ahead.settings == settings;
    if let Some(ahead) = wanted.ahead.filter(is_fit) {
        return Ok(Some(OpenThread { login, ..ahead }));
    }
    let earlier = resume(rpc, wanted.thread, &settings).await;
    let resumed = earlier.is_some();
    let opened = match earlier {
        Some(opened) => opened,
        None => rpc.call(&settings).await?,
    };

    let thread_id = &opened.thread.id;
    let mcp_servers = rpc.list(&ListMcpServers { thread_id }, usize::MAX).await?;
    let features = rpc.list(&ListFeatures { thread_id }, usize::MAX).await?;
    sandbox
        .confirm(&terms, &opened, &mcp_servers, &features)
        .context("the sandbox cannot be confirmed")?;

    let started = v1::RunStarted {
        adapter: AgentKind::Codex.name().into(),
        version: hello.version(),
        model_provider: or_unknown(opened.model_provider),
        model: or_unknown(opened.model),
        simulated: false,
        resumed,
    };
    Ok(Some(OpenThread {
        login,
        approval_policy: terms.approval_policy,
        hello,
        id: opened.thread.id,
        rollout: opened.thread.path.unwrap_or_default(),
        started,
        place,
        settings,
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

/// Switches off each skill that a command could not read, or that its owner has switched off.
async fn unreadable_skills(
    rpc: &mut Rpc,
    skills: Pending<ListSkills<'_>>,
    environment: &Environment,
) -> anyhow::Result<Value> {
    let listed = rpc.finish(skills).await?.data;
    let access = environment.access();
    let skills = listed.into_iter().flat_map(|folder| folder.skills);
    let off = skills.filter(|skill| !skill.enabled || !access.can_read(&skill.path));
    Ok(off
        .map(|skill| json!({"path": skill.path, "enabled": false}))
        .collect())
}
