//! What Relay needs of Codex's version and of an administrator's requirements. Codex replaces a
//! setting that is not allowed without saying so, which is why they are read first.

use relay_proto::Refusal;

use super::{
    protocol::{ApprovalPolicy, Hello, ListHooks, ReadRequirements, Requirements},
    rpc::Rpc,
};
use crate::{environment::Permissions, kind::AgentKind};

/// With an older one, patches fail in Relay's sandbox.
const OLDEST: [u32; 3] = [0, 162, 1];

/// Requests for approval come to Relay, and not to a model that reviews them.
pub const REVIEWER: &str = "user";

const HOOKS: &str = "hooks";

/// Features that run programs outside the sandbox, reach the network or the owner's data, start
/// turns unasked, or retry without end.
pub const FEATURES_OFF: [&str; 13] = [
    "apps",
    "browser_use",
    "computer_use",
    "goals",
    HOOKS,
    "image_generation",
    "in_app_browser",
    "memories",
    "plugins",
    "remote_plugin",
    "shell_snapshot",
    "skill_mcp_dependency_install",
    "unbounded_connection_retries",
];

/// How a thread will run, within the requirements.
#[derive(Debug, PartialEq)]
pub struct Terms {
    pub approval_policy: ApprovalPolicy,
    pub features_off: Vec<&'static str>,
}

/// A build from source calls itself 0.0.0, and is let through.
pub fn require_version(hello: &Hello) -> Result<(), Refusal> {
    let version = hello.version();
    let numbers: Vec<u32> = version
        .split(['.', '-'])
        .map_while(|part| part.parse().ok())
        .collect();
    if numbers.iter().all(|number| *number == 0) || numbers[..] >= OLDEST[..] {
        return Ok(());
    }
    let oldest = OLDEST.map(|number| number.to_string()).join(".");
    Err(Refusal::wrong_state(format!(
        "Codex {version} is too old for a worker: the oldest that works is {oldest}"
    ))
    .hint(format!(
        "Run `npm install -g @openai/codex@{}`",
        AgentKind::Codex.tested_version()
    )))
}

pub async fn agree(rpc: &mut Rpc, permissions: &Permissions) -> anyhow::Result<Terms> {
    let required = rpc.call(&ReadRequirements).await?.requirements;
    let terms = within(&required.unwrap_or_default(), permissions)?;
    if !terms.features_off.contains(&HOOKS) {
        let listed = rpc.call(&ListHooks {}).await?.data;
        let mut hooks = listed.iter().flat_map(|folder| &folder.hooks);
        if hooks.any(|hook| !hook.is_managed && hook.enabled && hook.trust_status == "trusted") {
            return Err(Refusal::forbidden(
                "your administrator's Codex requirements force hooks on, and your own hooks would \
                 then run outside the sandbox",
            )
            .hint("Switch yours off with /hooks in Codex, or enroll a profile that has none")
            .into());
        }
    }
    Ok(terms)
}

/// An administrator's hooks are theirs to run, so they stay on.
fn within(required: &Requirements, permissions: &Permissions) -> Result<Terms, Refusal> {
    let forbids = |allowed: &Option<Vec<String>>, value: &str| {
        allowed
            .as_ref()
            .is_some_and(|allowed| allowed.iter().all(|other| other != value))
    };
    if required.allowed_permission_profiles.is_some() {
        return Err(unmet(
            "allowed_permission_profiles",
            "Relay defines a profile of its own, which hides your login",
        ));
    }
    if forbids(&required.allowed_sandbox_modes, "workspace-write") {
        return Err(unmet(
            "allowed_sandbox_modes",
            "Relay needs workspace-write",
        ));
    }
    if forbids(&required.allowed_approvals_reviewers, REVIEWER) {
        return Err(unmet("allowed_approvals_reviewers", "Relay needs user"));
    }

    let is_forced = |feature: &str| {
        required
            .feature_requirements
            .as_ref()
            .and_then(|features| features.get(feature))
            == Some(&true)
    };
    if let Some(feature) = FEATURES_OFF
        .iter()
        .find(|feature| **feature != HOOKS && is_forced(feature))
    {
        return Err(unmet(&format!("features.{feature}"), "Relay needs it off"));
    }
    let mut managed = required.hooks.iter().flat_map(|events| events.values());
    let has_hooks = is_forced(HOOKS)
        || managed.any(|hooks| hooks.as_array().is_some_and(|hooks| !hooks.is_empty()));

    let allowed = required.allowed_approval_policies.as_ref();
    let approval_policy = policies(permissions)
        .into_iter()
        .find(|policy| allowed.is_none_or(|allowed| allowed.contains(policy)))
        .ok_or_else(|| {
            unmet(
                "allowed_approval_policies",
                "Relay needs on-request or never",
            )
        })?;
    Ok(Terms {
        approval_policy,
        features_off: FEATURES_OFF
            .into_iter()
            .filter(|feature| *feature != HOOKS || !has_hooks)
            .collect(),
    })
}

/// Those that Relay can work with, best first.
fn policies(permissions: &Permissions) -> [ApprovalPolicy; 3] {
    // Codex itself then refuses to leave the sandbox, and asks only about commands such as `rm -rf`.
    let may_ask = [
        ("sandbox_approval", false),
        ("rules", true),
        ("skill_approval", false),
        ("request_permissions", false),
        ("mcp_elicitations", false),
    ];
    let inside = ApprovalPolicy::Granular(may_ask.map(|(kind, may)| (kind.to_owned(), may)).into());
    if permissions.ask_to_escalate {
        [ApprovalPolicy::OnRequest, inside, ApprovalPolicy::Never]
    } else {
        [inside, ApprovalPolicy::Never, ApprovalPolicy::OnRequest]
    }
}

fn unmet(requirement: &str, need: &str) -> Refusal {
    Refusal::forbidden(format!(
        "your administrator's Codex requirement {requirement} rules a worker out: {need}"
    ))
    .hint("Ask them to widen it. Handing over between checkouts needs no worker")
}
