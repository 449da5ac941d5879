//! Whether an agent's sandbox can run a command at all. If it cannot, an agent still ends its turn
//! as if it had finished.

use std::{path::PathBuf, time::Duration};

use anyhow::Context;
use relay_proto::Refusal;
use relay_runtimes::shell::SHELL_STARTED;
use relay_types::text::tail;

use crate::{agent::Agent, environment::Environment};

const TIMEOUT: Duration = Duration::from_secs(30);
/// What bubblewrap says where user namespaces are forbidden, in lower case.
const NO_NAMESPACES: [&str; 3] = ["uid map", "namespace", "rtm_newaddr"];

/// Runs a line of Relay's own in the sandbox, and returns what it printed.
pub async fn run_line(
    agent: &dyn Agent,
    environment: &Environment,
    line: &str,
) -> anyhow::Result<String> {
    let launch = agent.sandboxed(environment, line).await?;
    let path = launch
        .environment
        .iter()
        .find(|(name, _)| name == "PATH")
        .map(|(_, path)| path.clone());
    let running = launch
        .command()
        .current_dir(environment.workspace())
        .output();
    let output = tokio::time::timeout(TIMEOUT, running)
        .await
        .context("the sandbox did not answer")??;
    let printed = String::from_utf8_lossy(&output.stdout);
    if let Some(printed) = printed.strip_prefix(SHELL_STARTED) {
        return Ok(printed.to_owned());
    }
    let complaint = format!("{printed}{}", String::from_utf8_lossy(&output.stderr));
    let bubblewrap = which::which_in("bwrap", path, "/").ok();
    let message = format!(
        "the sandbox cannot run a command: {}",
        tail(complaint.trim(), 400)
    );
    let hint = if environment.is_in_container() {
        "Check that the image has /bin/sh, and that the engine can run it".to_owned()
    } else {
        advice(&complaint, bubblewrap)
    };
    Err(Refusal::wrong_state(message).hint(hint).into())
}

fn advice(complaint: &str, bubblewrap: Option<PathBuf>) -> String {
    let complaint = complaint.to_lowercase();
    if NO_NAMESPACES.iter().any(|words| complaint.contains(words)) {
        return "On Linux, the sandbox needs unprivileged user namespaces, which AppArmor or a \
                container can forbid"
            .to_owned();
    }
    match bubblewrap {
        Some(program) => format!(
            "The sandbox is built by {}. Upgrade that, or take it off the worker's PATH",
            program.display()
        ),
        None => {
            "Reinstall the agent on the worker's machine, then run `relay-worker doctor`".to_owned()
        }
    }
}
