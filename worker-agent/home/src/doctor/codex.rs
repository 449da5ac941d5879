//! The checks of Codex and its login.

use relay_agents::codex::{Codex, Login, Probe};
use relay_proto::Refusal;

use super::findings::Findings;

/// The Codex that Relay's tests run with.
const TESTED: &str = "0.177.3";

pub async fn examine(findings: &mut Findings, worker: &str, codex: &Codex) {
    let version = |probe: &Probe| {
        Ok(format!(
            "{} at {}",
            probe.version,
            codex.codex_bin.display()
        ))
    };
    let started = Probe::start(codex).await;
    let Some(mut probe) = findings.check(worker, "codex").require(started, version) else {
        return;
    };
    if probe.version != TESTED {
        findings.check(worker, "codex").warn(
            format!("Relay is tested with {TESTED}"),
            format!("If a start fails, try `npm install -g @openai/codex@{TESTED}`"),
        );
    }
    let login = probe.login().await;
    let check = findings.check(worker, "login");
    let hint = format!(
        "Run `codex login` with CODEX_HOME set to {}",
        codex.codex_home.display()
    );
    match &login {
        _ if codex.organization => match login.require_api_key(&codex.codex_home) {
            Ok(()) => check.pass(login.describe()),
            Err(refusal) => check.fail(refusal),
        },
        Login::Missing => check.fail(Refusal::wrong_state(login.describe()).hint(hint)),
        Login::Unknown => check.warn(login.describe(), hint),
        Login::NotNeeded | Login::ApiKey => check.pass(login.describe()),
        Login::Plan(_) => {
            let used = probe.usage().await.and_then(|usage| usage.used_percent);
            let used = used.map_or("unknown".into(), |used| format!("{used}%"));
            check.pass(format!("{}, usage {used}", login.describe()));
        }
    }
}
