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
use relay_runtimes::{Access, Mode, host::MACOS_TOOLCHAINS};
use serde_json::{Map, Value, json};
use uuid::Uuid;

use super::{
    install::Install,
    mcp,
    protocol::{Feature, McpServer, OpenedThread, OwnersConfig},
    requirements::{FEATURES_OFF, REVIEWER, Terms},
};
use crate::environment::Environment;

/// In a container, which is the sandbox, Codex adds none of its own.
const UNCONFINED: &str = ":danger-full-access";
/// What Codex calls the exec-server that a variable names.
const REMOTE: &str = "remote";

pub struct Sandbox {
    /// Random, so that no profile of the owner's can merge into it.
    pub name: String,
    pub config: Value,
    network: bool,
    writable: Vec<PathBuf>,
    /// The MCP servers that are granted.
    servers: Vec<String>,
}

impl Sandbox {
    pub fn new(environment: &Environment, install: &Install, id: Uuid) -> anyhow::Result<Self> {
        let workspace = environment.workspace();
        let network = environment.permissions.network;
        let access = environment.access();
        let features = BTreeMap::from(FEATURES_OFF.map(|feature| (feature, false)));
        let untrusted = environment
            .folder
            .ancestors()
            .take_while(|folder| folder.starts_with(workspace))
            .map(|folder| Ok((text(folder)?, json!({"trust_level": "untrusted"}))))
            .collect::<anyhow::Result<Map<_, _>>>()?;
        let mut config = json!({
            // A login shell would reset PATH, and run a profile that the agent wrote even for an
            // approved command.
            "allow_login_shell": false,
            "projects": untrusted,
            "features": features,
            "agents": {"enabled": false},
            "notify": [],
            "web_search": "disabled",
            "tools": {"update_plan": {"enabled": true}},
        });
        let name = if environment.is_in_container() {
            // What it inherits is the container's environment, and not Codex's.
            config["shell_environment_policy"] =
                json!({"inherit": "all", "ignore_default_excludes": true, "set": {}});
            UNCONFINED.to_owned()
        } else {
            let name = format!("relay-{}", id.simple());
            let filesystem = filesystem(&access, environment, install)?;
            config["permissions"] =
                json!({&name: {"filesystem": filesystem, "network": {"enabled": network}}});
            let mut variables = access.variables.clone();
            variables
                .entry("PATH".into())
                .or_insert(text(Path::new(&install.search_path()?))?);
            config["shell_environment_policy"] = json!({"inherit": "core", "set": variables});
            name
        };
        config["default_permissions"] = name.clone().into();
        Ok(Self {
            name,
            config,
            network,
            writable: paths(&access, Mode::Write).cloned().collect(),
            servers: environment.permissions.mcp.clone(),
        })
    }

    /// The settings for a thread, given the owner's. An empty table would switch nothing off, so
    /// each of the owner's variables is named.
    pub fn over(&self, owners: &OwnersConfig, terms: &Terms, environment: &Environment) -> Value {
        let mut config = self.config.clone();
        config["features"] = terms
            .features_off
            .iter()
            .map(|feature| (*feature, false))
            .collect();
        config["mcp_servers"] = mcp::settings(owners, &self.servers, &environment.private);
        let variables = owners
            .shell_environment_policy
            .iter()
            .flat_map(|policy| &policy.set);
        for name in variables.flat_map(BTreeMap::keys) {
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
        terms: &Terms,
        thread: &OpenedThread,
        mcp_servers: &[McpServer],
        features: &[Feature],
    ) -> anyhow::Result<()> {
        let profile = thread.active_permission_profile.as_ref();
        ensure!(
            profile.is_some_and(|profile| profile.id == self.name),
            "Codex did not apply Relay's permission profile"
        );
        if self.name == UNCONFINED {
            let places = thread.thread.environments.as_deref().unwrap_or_default();
            ensure!(
                !places.is_empty() && places.iter().all(|place| place.environment_id == REMOTE),
                "Codex would run commands outside the container. Remove environments.toml from its profile"
            );
        } else {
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
        }
        ensure!(
            thread.approval_policy == terms.approval_policy
                && thread.approvals_reviewer.as_deref() == Some(REVIEWER),
            "Codex would not ask Relay before leaving the sandbox"
        );
        for McpServer {
            name,
            runtime_status,
        } in mcp_servers
        {
            ensure!(
                self.servers.contains(name) || runtime_status.as_deref() == Some("disabled"),
                "Codex did not switch off the MCP server {name:?}"
            );
        }
        for Feature { name, enabled } in features {
            ensure!(
                !terms.features_off.contains(&name.as_str()) || *enabled == Some(false),
                "Codex did not switch off the feature {name:?}"
            );
        }
        Ok(())
    }
}

fn paths(access: &Access, wanted: Mode) -> impl Iterator<Item = &PathBuf> {
    access
        .paths
        .iter()
        .filter(move |(_, mode)| **mode == wanted)
        .map(|(path, _)| path)
}

/// Anything that is not listed cannot be read. Listing what is private as well covers a home inside
/// a system folder, and keeps a command that matches one of the owner's allow rules inside the
/// sandbox.
fn filesystem(
    access: &Access,
    environment: &Environment,
    install: &Install,
) -> anyhow::Result<Map<String, Value>> {
    // The rest of the objects' repository has nothing private, and each denial slows every command.
    let store = environment.objects.parent().unwrap_or(&environment.objects);
    let mut spared = vec![store, &install.files];
    // For a command that its owner lets out, only denials count, and one above the workspace would
    // hide it.
    if environment.permissions.ask_to_escalate {
        spared.extend([environment.workspace(), &environment.scratch]);
    }
    let mut rules = Map::new();
    for path in denied(&environment.hidden, &spared)? {
        rules.insert(text(&path)?, "deny".into());
    }
    // On macOS, Codex's own list has none of what `git` and most toolchains need.
    let toolchains = MACOS_TOOLCHAINS.map(PathBuf::from).into_iter();
    let toolchains = toolchains.filter(|path| cfg!(target_os = "macos") && path.exists());
    for path in paths(access, Mode::Read)
        .chain([&install.files])
        .cloned()
        .chain(toolchains)
    {
        rules.insert(text(&path)?, "read".into());
    }
    rules.insert(":minimal".into(), "read".into());
    for path in paths(access, Mode::Write) {
        rules.insert(text(path)?, "write".into());
    }
    Ok(rules)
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
    use crate::codex::protocol::ApprovalPolicy;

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
            network: false,
            writable: vec!["/files".into(), "/scratch".into()],
            servers: Vec::new(),
        };
        let terms = Terms {
            approval_policy: ApprovalPolicy::OnRequest,
            features_off: FEATURES_OFF.into(),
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
                &terms,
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
