//! The settings under which Claude Code runs on a worker. It loads none from the repository, and
//! asks Relay before every command and edit.

use relay_proto::Refusal;
use serde_json::{Map, Value, json};

use crate::environment::Permissions;

pub const FLAGS: [&str; 13] = [
    "--print",
    "--input-format=stream-json",
    "--output-format=stream-json",
    "--verbose",
    "--replay-user-messages",
    "--include-partial-messages",
    "--restricted",
    "--strict-mcp-config",
    "--disable-slash-commands",
    "--permission-mode=acceptEdits",
    "--permission-prompt-tool=stdio",
    // Otherwise a resumed thread keeps the instructions of an earlier grant.
    "--system-prompt-snapshot",
    "off",
];

/// None of them reaches the network or starts another agent.
pub const TOOLS: [&str; 10] = [
    "AskUserQuestion",
    "Bash",
    "Edit",
    "Glob",
    "Grep",
    "NotebookEdit",
    "Read",
    "TaskStop",
    "TodoWrite",
    "Write",
];

const ASKED: [&str; 4] = ["Bash", "Edit", "NotebookEdit", "Write"];

/// The owner's choices of a model and of a way to get a key.
const KEPT: [&str; 5] = [
    "apiKeyHelper",
    "awsAuthRefresh",
    "awsCredentialExport",
    "effortLevel",
    "model",
];

pub fn for_worker(permissions: &Permissions, owners: Map<String, Value>) -> Value {
    let servers: Vec<_> = permissions
        .mcp
        .iter()
        .map(|name| json!({"serverName": name}))
        .collect();
    let mut settings = json!({
        "permissions": {"ask": ASKED},
        "disableAllHooks": true,
        // Its own sandbox would run commands without asking, and with the key in their variables.
        "sandbox": {"enabled": false},
        "allowedMcpServers": servers,
    });
    for (name, value) in owners
        .into_iter()
        .filter(|(name, _)| KEPT.contains(&name.as_str()))
    {
        settings[name] = value;
    }
    settings
}

/// Checks the settings in effect, in which an administrator's override Relay's.
pub fn confirm(effective: &Value) -> Result<(), Refusal> {
    let asked = effective["permissions"]["ask"].as_array();
    let overridden = [
        (
            "permissions.ask",
            !ASKED
                .iter()
                .all(|tool| asked.is_some_and(|asked| asked.contains(&json!(tool)))),
        ),
        (
            "allowManagedPermissionRulesOnly",
            effective["allowManagedPermissionRulesOnly"] == true,
        ),
        ("sandbox.enabled", effective["sandbox"]["enabled"] == true),
        ("disableAllHooks", effective["disableAllHooks"] != true),
    ];
    match overridden.iter().find(|(_, is_overridden)| *is_overridden) {
        None => Ok(()),
        Some((name, _)) => Err(Refusal::forbidden(format!(
            "Claude Code's managed setting {name} keeps Relay from confining its commands"
        ))
        .hint(
            "Ask your administrator to lift it for this machine, or hand over between checkouts",
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_owners_model_and_key_settings_are_kept_and_an_override_is_named() {
        let owners = json!({"model": "opus", "hooks": {}, "permissions": {"allow": ["Bash"]}});
        let ours = for_worker(&Permissions::default(), owners.as_object().unwrap().clone());
        assert!(
            ours["model"] == "opus"
                && ours["hooks"].is_null()
                && ours["permissions"]["allow"].is_null()
        );
        confirm(&ours).unwrap();

        for (name, value) in [
            ("permissions", json!({"ask": ["Edit"]})),
            ("allowManagedPermissionRulesOnly", json!(true)),
            ("sandbox", json!({"enabled": true})),
            ("disableAllHooks", json!(false)),
        ] {
            let mut managed = ours.clone();
            managed[name] = value;
            assert!(confirm(&managed).unwrap_err().to_string().contains(name));
        }
    }
}
