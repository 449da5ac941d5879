//! What an attached terminal may ask of the app-server. Whatever is not named here is refused.

use serde_json::{Map, Value, json};

/// They change nothing, or nothing but how a thread is listed.
const HARMLESS: [&str; 27] = [
    "account/bedrock/checkGovCloudRequirements",
    "account/rateLimits/read",
    "account/read",
    "account/usage/read",
    "collaborationMode/list",
    "config/read",
    "configRequirements/read",
    "experimentalFeature/list",
    "fuzzyFileSearch",
    "fuzzyFileSearch/sessionStart",
    "fuzzyFileSearch/sessionStop",
    "fuzzyFileSearch/sessionUpdate",
    "hooks/list",
    "model/list",
    "modelProvider/capabilities/read",
    "modelProvider/list",
    "permissionProfile/list",
    "skills/list",
    "thread/backgroundTerminals/list",
    "thread/items/list",
    "thread/items/read",
    "thread/list",
    "thread/loaded/list",
    "thread/name/set",
    "thread/read",
    "thread/readState/update",
    "thread/turns/list",
];

/// They act on the leased thread, with none but the fields of [`FIELDS`].
const ON_THE_THREAD: [&str; 12] = [
    "thread/backgroundTerminals/clean",
    "thread/backgroundTerminals/terminate",
    "thread/compact/start",
    "thread/goal/clear",
    "thread/goal/get",
    "thread/goal/set",
    "thread/resume",
    "thread/settings/update",
    "turn/interrupt",
    "turn/settings/update",
    "turn/start",
    "turn/steer",
];

const FIELDS: [&str; 19] = [
    "clientUserMessageId",
    "collaborationMode",
    "effort",
    "excludeTurns",
    "expectedTurnId",
    "initialTurnsPage",
    "input",
    "model",
    "objective",
    "personality",
    "processId",
    "serviceTier",
    "serviceTierForTurn",
    "status",
    "summary",
    "threadId",
    "turnId",
    "turnTrigger",
    "outputSchema",
];

const SANDBOX_FIELDS: [&str; 7] = [
    "approvalPolicy",
    "approvalsReviewer",
    "cwd",
    "environments",
    "permissions",
    "runtimeWorkspaceRoots",
    "sandboxPolicy",
];

/// The parameters to pass on, or why the request is refused.
pub fn admit(method: &str, params: Value, thread: &str) -> Result<Value, &'static str> {
    if HARMLESS.contains(&method) {
        return Ok(params);
    }
    // Asked about no thread, Codex would start the owner's servers to list their tools.
    if method == "mcpServerStatus/list" {
        return Ok(
            json!({"threadId": thread, "cursor": params["cursor"], "detail": params["detail"]}),
        );
    }
    if !ON_THE_THREAD.contains(&method) {
        return Err(match method {
            "thread/shellCommand" | "command/exec" | "process/spawn" => {
                "Relay runs nothing outside the sandbox. Ask the agent to run it"
            }
            _ if method.starts_with("config/") => {
                "Relay does not change your Codex settings. Use Codex itself for that"
            }
            _ => "Relay does not offer this while you are attached",
        });
    }
    if params["threadId"] != thread {
        return Err("Relay serves only this conversation's thread");
    }
    // A turn repeats the terminal's idea of the sandbox, which is simply dropped. Asking for a
    // change gets a no.
    if method.ends_with("settings/update")
        && SANDBOX_FIELDS.iter().any(|field| !params[field].is_null())
    {
        return Err(
            "Relay keeps the sandbox as the grant has it. Change that with `relay-worker grant`",
        );
    }
    // Given other settings, a resume would rebuild the thread with the owner's own.
    let is_kept = |name: &str| {
        FIELDS.contains(&name)
            && (method != "thread/resume"
                || ["threadId", "excludeTurns", "initialTurnsPage"].contains(&name))
    };
    Ok(params
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(name, _)| is_kept(name))
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect::<Map<_, _>>()
        .into())
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn nothing_that_widens_the_sandbox_gets_through() {
        let wide = json!({
            "threadId": "ours",
            "model": "m",
            "permissions": ":danger-full-access",
            "sandbox": "danger-full-access",
            "config": {},
            "addedLater": 1,
        });
        assert_eq!(
            admit("turn/start", wide.clone(), "ours"),
            Ok(json!({"threadId": "ours", "model": "m"}))
        );
        assert_eq!(
            admit("thread/resume", wide.clone(), "ours"),
            Ok(json!({"threadId": "ours"}))
        );
        for method in [
            "thread/settings/update",
            "turn/settings/update",
            "thread/start",
            "thread/fork",
            "thread/shellCommand",
            "fs/readFile",
            "config/batchWrite",
            "added/later",
        ] {
            assert!(admit(method, wide.clone(), "ours").is_err(), "{method}");
        }
        assert!(admit("turn/start", json!({"threadId": "the owner's own"}), "ours").is_err());
    }
}
