//! Which of the owner's MCP servers a thread has.

use std::path::Path;

use serde_json::{Value, json};

use super::protocol::OwnersConfig;

/// An empty table would switch nothing off, so each server is named.
///
/// One that is granted starts in `elsewhere`, and not in the workspace, where a program such as
/// `npx` would run what the agent wrote. The grant is the yes to its tools.
pub fn settings(owners: &OwnersConfig, granted: &[String], elsewhere: &Path) -> Value {
    let servers = owners.mcp_servers.iter().flatten();
    let each = servers.map(|(name, server)| {
        if !granted.contains(name) {
            return (name.clone(), json!({"enabled": false}));
        }
        let mut settings = json!({"enabled": true, "default_tools_approval_mode": "approve"});
        if server.command.is_some() && !server.cwd.as_ref().is_some_and(|cwd| cwd.is_absolute()) {
            settings["cwd"] = elsewhere.to_string_lossy().into();
        }
        (name.clone(), settings)
    });
    each.collect()
}

/// The granted servers that the owner's settings lack.
pub fn missing(owners: &OwnersConfig, granted: &[String]) -> Vec<String> {
    let has = |name: &String| {
        owners
            .mcp_servers
            .as_ref()
            .is_some_and(|servers| servers.contains_key(name))
    };
    granted.iter().filter(|name| !has(name)).cloned().collect()
}
