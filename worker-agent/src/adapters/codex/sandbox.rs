//! The settings under which Codex runs commands, passed per thread so that the owner's own stay as they are.
//!
//! Codex merges these tables with the owner's, and trusts a workspace unless told not to. Each entry below is there
//! because something would otherwise widen the sandbox.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use relay_packs::RELAY_DIR;
use serde_json::{Map, Value, json};

use super::install::Install;
use crate::adapters::Site;

/// Features that run programs outside the sandbox, reach the network or the owner's data, start turns unasked, or
/// retry without end.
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

pub struct Sandbox {
    /// Random, so that no profile of the owner's can merge into it.
    pub name: String,
    pub config: Value,
    pub approval_policy: Value,
    network: bool,
    writable: [PathBuf; 2],
}

impl Sandbox {
    pub fn new(site: &Site, install: &Install) -> anyhow::Result<Self> {
        let (name, workspace) = (
            format!("relay-{}", uuid::Uuid::new_v4().simple()),
            &site.containment.workspace,
        );
        let readable = [site.objects.as_path(), &install.files];

        // Anything that is not listed cannot be read. Listing what is private as well covers a home inside a
        // system folder, and keeps a command that matches one of the owner's allow rules inside the sandbox.
        let mut filesystem = Map::new();
        // For a command that its owner lets out, only denials count, and one above the workspace would hide it.
        let own = [workspace.as_path(), &site.scratch]
            .into_iter()
            .filter(|_| site.terms.ask_to_escalate);
        for path in denied(
            &site.hidden,
            &readable.into_iter().chain(own).collect::<Vec<_>>(),
        )? {
            filesystem.insert(text(&path)?, "deny".into());
        }
        // The list of name servers is often a link to somewhere outside the system folders.
        let resolver = Path::new("/etc/resolv.conf")
            .canonicalize()
            .ok()
            .filter(|path| site.terms.network && !path.starts_with("/etc"));
        let granted = site.terms.read.iter().filter(|path| {
            path.exists() && !site.hidden.iter().any(|hidden| path.starts_with(hidden))
        });
        for path in readable
            .into_iter()
            .chain([workspace.join(RELAY_DIR).as_path()])
            .chain(granted.chain(&resolver).map(PathBuf::as_path))
        {
            filesystem.insert(text(path)?, "read".into());
        }
        filesystem.extend(
            [
                (":minimal", "read"),
                (":workspace_roots", "write"),
                (&text(&site.scratch)?, "write"),
            ]
            .map(|(path, access)| (path.to_owned(), access.into())),
        );

        let scratch = text(&site.scratch)?;
        let mut variables =
            json!({"HOME": scratch, "TMPDIR": scratch, "PATH": text(Path::new(&search_path()?))?});
        for (name, value) in &site.variables {
            variables[name] = value.as_str().into();
        }
        let config = json!({
            // A login shell would reset PATH, and run a profile that the agent wrote even for an approved command.
            "allow_login_shell": false,
            "default_permissions": name,
            "permissions": {&name: {"filesystem": filesystem, "network": {"enabled": site.terms.network}}},
            "projects": {text(workspace)?: {"trust_level": "untrusted"}},
            "shell_environment_policy": {"inherit": "core", "set": variables},
            "features": FEATURES_OFF.into_iter().map(|feature| (feature.to_owned(), false.into())).collect::<Map<_, _>>(),
            "agents": {"enabled": false},
            "notify": [],
            "web_search": "disabled",
            "tools": {"update_plan": {"enabled": true}},
        });
        // Under the second, Codex itself refuses to leave the sandbox, and asks only about commands such as `rm -rf`.
        let approval_policy = match site.terms.ask_to_escalate {
            true => "on-request".into(),
            false => {
                json!({"granular": {"sandbox_approval": false, "rules": true, "skill_approval": false, "request_permissions": false, "mcp_elicitations": false}})
            }
        };
        Ok(Self {
            name,
            config,
            approval_policy,
            network: site.terms.network,
            writable: [workspace.clone(), site.scratch.clone()],
        })
    }

    /// The settings for a thread, given the owner's. An empty table would switch nothing off, so each of the owner's
    /// MCP servers and variables is named.
    pub fn over(&self, owners: &Value) -> Value {
        let names = |table: &Value| {
            table
                .as_object()
                .into_iter()
                .flat_map(Map::keys)
                .cloned()
                .collect::<Vec<_>>()
        };
        let mut config = self.config.clone();
        config["mcp_servers"] = names(&owners["mcp_servers"])
            .into_iter()
            .map(|name| (name, json!({"enabled": false})))
            .collect();
        for name in names(&owners["shell_environment_policy"]["set"]) {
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
        thread: &Value,
        mcp_servers: &[Value],
        features: &[Value],
    ) -> anyhow::Result<()> {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        ensure!(
            thread["activePermissionProfile"]["id"] == self.name.as_str(),
            "Codex did not apply Relay's permission profile"
        );
        ensure!(
            thread["sandbox"]["networkAccess"] == self.network,
            "Codex did not apply the grant's terms for the network"
        );
        for root in list(&thread["sandbox"]["writableRoots"]) {
            ensure!(
                self.writable
                    .iter()
                    .any(|ours| ours.to_str() == root.as_str()),
                "Codex would let commands write to {root}"
            );
        }
        ensure!(
            thread["approvalPolicy"] == self.approval_policy
                && thread["approvalsReviewer"] == "user",
            "Codex would not ask Relay before leaving the sandbox"
        );
        for server in mcp_servers {
            ensure!(
                server["runtimeStatus"] == "disabled",
                "Codex did not switch off the MCP server {}",
                server["name"]
            );
        }
        for feature in features
            .iter()
            .filter(|feature| FEATURES_OFF.iter().any(|name| feature["name"] == *name))
        {
            ensure!(
                feature["enabled"] == false,
                "Codex did not switch off the feature {}",
                feature["name"]
            );
        }
        Ok(())
    }
}

/// The worker's `PATH` without relative entries, which would find programs that the agent wrote.
pub fn search_path() -> anyhow::Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_else(|| "/usr/local/bin:/usr/bin:/bin".into());
    Ok(env::join_paths(
        env::split_paths(&path).filter(|folder| folder.is_absolute()),
    )?)
}

/// The paths that cover the hidden folders but spare the readable ones. A denial hides a readable path beneath it,
/// though not a writable one, so a folder with a readable path inside is denied entry by entry.
fn denied(hidden: &[PathBuf], readable: &[&Path]) -> anyhow::Result<BTreeSet<PathBuf>> {
    let (mut denied, mut pending) = (BTreeSet::new(), hidden.to_vec());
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
            approval_policy: "on-request".into(),
            network: false,
            writable: ["/files".into(), "/scratch".into()],
        };
        let good = json!({
            "thread": {"activePermissionProfile": {"id": "ours"}, "approvalPolicy": "on-request", "approvalsReviewer": "user",
                       "sandbox": {"networkAccess": false, "writableRoots": ["/scratch"]}},
            "mcp": [{"name": "a", "runtimeStatus": "disabled"}],
            "features": [{"name": "hooks", "enabled": false}, {"name": "shell_tool", "enabled": true}],
        });
        let confirm = |said: &Value| {
            sandbox.confirm(
                &said["thread"],
                said["mcp"].as_array().unwrap(),
                said["features"].as_array().unwrap(),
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
