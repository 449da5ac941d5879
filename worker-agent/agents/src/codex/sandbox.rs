//! The settings under which Codex runs commands, passed per thread so that the owner's own stay as
//! they are.
//!
//! Codex merges these tables with the owner's, and trusts a workspace unless told not to. Each
//! entry below is there because something would otherwise widen the sandbox.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use relay_packs::RELAY_DIR;
use serde_json::{Map, Value, json};
use uuid::Uuid;

use super::{
    install::Install,
    protocol::{ApprovalPolicy, Feature, McpServer, OpenedThread, OwnersConfig},
};
use crate::environment::{Environment, Permissions};

/// Requests for approval come to Relay, and not to a model that reviews them.
pub const REVIEWER: &str = "user";

/// Features that run programs outside the sandbox, reach the network or the owner's data, start
/// turns unasked, or retry without end.
const FEATURES_OFF: [&str; 13] = [
    "apps",
    "browser_use",
    "computer_use",
    "goals",
    "hooks",
    "image_generation",
    "in_app_browser",
    "memories",
    "plugins",
    "remote_plugin",
    "shell_snapshot",
    "skill_mcp_dependency_install",
    "unbounded_connection_retries",
];

/// For Codex's own processes. They run `git` in the workspace, outside the sandbox, where the agent
/// can make it start a program: through a repository nested in its folder. Each of these makes
/// every such call fail. Commands inherit neither.
pub const NO_GIT: [(&str, &str); 2] = [("GIT_DIR", "/dev/null"), ("GIT_CONFIG_COUNT", "none")];

/// What in the agent's `.git` could start a program, if its owner ran Git there.
const GIT_SETTINGS: [&str; 3] = [".git/config", ".git/commondir", ".git/hooks"];

pub struct Sandbox {
    /// Random, so that no profile of the owner's can merge into it.
    pub name: String,
    pub config: Value,
    pub approval_policy: ApprovalPolicy,
    network: bool,
    writable: Vec<PathBuf>,
}

impl Sandbox {
    pub fn new(environment: &Environment, install: &Install) -> anyhow::Result<Self> {
        let name = format!("relay-{}", Uuid::new_v4().simple());
        let workspace = environment.workspace();
        let network = environment.permissions.network;
        let filesystem = filesystem(environment, install)?;
        let variables = variables(environment, install)?;
        let features = BTreeMap::from(FEATURES_OFF.map(|feature| (feature, false)));
        let untrusted = environment
            .folder
            .ancestors()
            .take_while(|folder| folder.starts_with(workspace))
            .map(|folder| Ok((text(folder)?, json!({"trust_level": "untrusted"}))))
            .collect::<anyhow::Result<Map<_, _>>>()?;
        let config = json!({
            // A login shell would reset PATH, and run a profile that the agent wrote even for an
            // approved command.
            "allow_login_shell": false,
            "default_permissions": name,
            "permissions": {&name: {"filesystem": filesystem, "network": {"enabled": network}}},
            "projects": untrusted,
            "shell_environment_policy": {"inherit": "core", "set": variables},
            "features": features,
            "agents": {"enabled": false},
            "notify": [],
            "web_search": "disabled",
            "tools": {"update_plan": {"enabled": true}},
        });
        Ok(Self {
            name,
            config,
            approval_policy: approval_policy(&environment.permissions),
            network,
            writable: writable(environment),
        })
    }

    /// The settings for a thread, given the owner's. An empty table would switch nothing off, so
    /// each of the owner's MCP servers and variables is named.
    pub fn over(&self, owners: OwnersConfig) -> Value {
        let mut config = self.config.clone();
        let servers = owners.mcp_servers.unwrap_or_default().into_keys();
        config["mcp_servers"] = servers
            .map(|name| (name, json!({"enabled": false})))
            .collect();
        let variables = owners
            .shell_environment_policy
            .and_then(|policy| policy.set);
        for name in variables.unwrap_or_default().into_keys() {
            let variable = &mut config["shell_environment_policy"]["set"][name];
            if variable.is_null() {
                *variable = "".into();
            }
        }
        config
    }

    /// Checks what Codex says of a thread against what was asked for.
    pub fn confirm(
        &self,
        thread: &OpenedThread,
        mcp_servers: &[McpServer],
        features: &[Feature],
    ) -> anyhow::Result<()> {
        let profile = thread.active_permission_profile.as_ref();
        ensure!(
            profile.is_some_and(|profile| profile.id == self.name),
            "Codex did not apply Relay's permission profile"
        );
        ensure!(
            thread.sandbox.network_access == Some(self.network),
            "Codex did not apply the grant's terms for the network"
        );
        for root in &thread.sandbox.writable_roots {
            ensure!(
                self.writable.contains(root),
                "Codex would let commands write to {root:?}"
            );
        }
        ensure!(
            thread.approval_policy == self.approval_policy
                && thread.approvals_reviewer.as_deref() == Some(REVIEWER),
            "Codex would not ask Relay before leaving the sandbox"
        );
        for McpServer {
            name,
            runtime_status,
        } in mcp_servers
        {
            ensure!(
                runtime_status.as_deref() == Some("disabled"),
                "Codex did not switch off the MCP server {name:?}"
            );
        }
        for Feature { name, enabled } in features {
            ensure!(
                !FEATURES_OFF.contains(&name.as_str()) || *enabled == Some(false),
                "Codex did not switch off the feature {name:?}"
            );
        }
        Ok(())
    }
}

fn approval_policy(permissions: &Permissions) -> ApprovalPolicy {
    if permissions.ask_to_escalate {
        return ApprovalPolicy::OnRequest;
    }
    // Codex itself then refuses to leave the sandbox, and asks only about commands such as `rm
    // -rf`.
    let may_ask = [
        ("sandbox_approval", false),
        ("rules", true),
        ("skill_approval", false),
        ("request_permissions", false),
        ("mcp_elicitations", false),
    ];
    ApprovalPolicy::Granular(may_ask.map(|(kind, may)| (kind.to_owned(), may)).into())
}

/// Anything that is not listed cannot be read. Listing what is private as well covers a home inside
/// a system folder, and keeps a command that matches one of the owner's allow rules inside the
/// sandbox.
fn filesystem(environment: &Environment, install: &Install) -> anyhow::Result<Map<String, Value>> {
    let Environment {
        hidden,
        permissions,
        scratch,
        ..
    } = environment;
    let workspace = environment.workspace();
    let mut readable = vec![environment.objects.clone(), install.files.clone()];
    let mut spared: Vec<_> = readable.iter().map(PathBuf::as_path).collect();
    // For a command that its owner lets out, only denials count, and one above the workspace would
    // hide it.
    if permissions.ask_to_escalate {
        spared.extend([workspace, scratch]);
    }
    let mut access = Map::new();
    for path in denied(hidden, &spared)? {
        access.insert(text(&path)?, "deny".into());
    }

    readable.push(workspace.join(RELAY_DIR));
    readable.extend(
        GIT_SETTINGS
            .map(|name| workspace.join(name))
            .into_iter()
            .filter(|path| is_real(path)),
    );
    let granted = permissions
        .read
        .iter()
        .filter(|path| path.exists() && !hidden.iter().any(|hidden| path.starts_with(hidden)));
    readable.extend(granted.cloned());
    // The list of name servers is often a link to somewhere outside the system folders.
    let resolver = Path::new("/etc/resolv.conf").canonicalize().ok();
    readable.extend(resolver.filter(|path| permissions.network && !path.starts_with("/etc")));
    for path in readable {
        access.insert(text(&path)?, "read".into());
    }
    access.insert(":minimal".into(), "read".into());
    for path in writable(environment) {
        access.insert(text(&path)?, "write".into());
    }
    Ok(access)
}

/// Codex keeps a `.git` from being written unless it is named.
fn writable(environment: &Environment) -> Vec<PathBuf> {
    let workspace = environment.workspace();
    let mut paths = vec![workspace.to_owned(), environment.scratch.clone()];
    if GIT_SETTINGS
        .iter()
        .all(|name| is_real(&workspace.join(name)))
    {
        paths.push(workspace.join(".git"));
    }
    paths
}

/// Whether the path exists, with no link on the way to it.
fn is_real(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| real == path)
}

fn variables(
    environment: &Environment,
    install: &Install,
) -> anyhow::Result<BTreeMap<String, String>> {
    let scratch = text(&environment.scratch)?;
    let path = text(Path::new(&install.search_path()?))?;
    let mut variables = BTreeMap::from([
        ("HOME".into(), scratch.clone()),
        ("TMPDIR".into(), scratch),
        ("PATH".into(), path),
    ]);
    variables.extend(environment.variables.clone());
    Ok(variables)
}

/// The paths that cover the hidden folders but spare the readable ones. A denial hides a readable
/// path beneath it, though not a writable one, so a folder with a readable path inside is denied
/// entry by entry.
fn denied(hidden: &[PathBuf], readable: &[&Path]) -> anyhow::Result<BTreeSet<PathBuf>> {
    let mut denied = BTreeSet::new();
    let mut pending = hidden.to_vec();
    while let Some(path) = pending.pop() {
        if !readable.iter().any(|spared| spared.starts_with(&path)) {
            denied.insert(path);
        } else if !readable.contains(&path.as_path()) {
            let entries = fs::read_dir(&path)
                .with_context(|| format!("list {}", path.display()))?
                .flatten();
            pending.extend(
                entries
                    .map(|entry| entry.path())
                    .filter(|entry| !entry.is_symlink()),
            );
        }
    }
    let is_covered = |path: &PathBuf| path.ancestors().skip(1).any(|above| denied.contains(above));
    Ok(denied
        .iter()
        .filter(|path| !is_covered(path))
        .cloned()
        .collect())
}

fn text(path: &Path) -> anyhow::Result<String> {
    Ok(path
        .to_str()
        .with_context(|| {
            format!(
                "Codex cannot be given the path {}, which is not UTF-8",
                path.display()
            )
        })?
        .to_owned())
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[test]
    fn a_program_inside_a_codex_home_is_spared_and_the_login_is_not() {
        let home = tempfile::tempdir().unwrap();
        let at = |path: &str| home.path().join(path);
        fs::create_dir_all(at("packages/codex")).unwrap();
        fs::create_dir_all(at("sessions/inner")).unwrap();
        fs::write(at("auth.json"), "").unwrap();
        let denied = denied(
            &[home.path().into(), at("sessions/inner")],
            &[&at("packages/codex")],
        )
        .unwrap();
        assert_eq!(denied, [at("auth.json"), at("sessions")].into());
    }

    #[test]
    fn a_thread_that_is_wider_than_was_asked_for_is_refused() {
        let sandbox = Sandbox {
            name: "ours".into(),
            config: Value::Null,
            approval_policy: ApprovalPolicy::OnRequest,
            network: false,
            writable: vec!["/files".into(), "/scratch".into()],
        };
        let good = json!({
            "thread": {
                "thread": {"id": "1"},
                "activePermissionProfile": {"id": "ours"},
                "approvalPolicy": "on-request",
                "approvalsReviewer": "user",
                "sandbox": {"networkAccess": false, "writableRoots": ["/scratch"]},
            },
            "mcp": [{"name": "a", "runtimeStatus": "disabled"}],
            "features": [
                {"name": "hooks", "enabled": false},
                {"name": "shell_tool", "enabled": true},
            ],
        });
        let confirm = |said: &Value| {
            sandbox.confirm(
                &OpenedThread::deserialize(&said["thread"]).unwrap(),
                &Vec::deserialize(&said["mcp"]).unwrap(),
                &Vec::deserialize(&said["features"]).unwrap(),
            )
        };
        confirm(&good).unwrap();
        for (place, wider) in [
            ("/thread/activePermissionProfile", Value::Null),
            ("/thread/sandbox/networkAccess", json!(true)),
            ("/thread/sandbox/writableRoots/0", json!("/")),
            ("/thread/approvalPolicy", json!("never")),
            ("/thread/approvalsReviewer", json!("auto_review")),
            ("/mcp/0/runtimeStatus", json!("connected")),
            ("/features/0/enabled", json!(true)),
        ] {
            let mut said = good.clone();
            *said.pointer_mut(place).unwrap() = wider;
            assert!(confirm(&said).is_err(), "{place}");
        }
    }
}
