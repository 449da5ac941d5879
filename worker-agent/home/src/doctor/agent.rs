//! The checks of an agent, its login and its settings.

use relay_agents::{Inspection, Installed, Login, Permissions, Profile, how_to_sign_in};
use relay_proto::{Refusal, v1::Funding};

use super::findings::Findings;

pub async fn examine(
    findings: &mut Findings,
    worker: &str,
    profile: &Profile,
    agent: Installed<'_>,
) {
    let Installed {
        kind,
        home,
        program,
    } = agent;
    let version = |found: &Inspection| Ok(format!("{} at {}", found.version, program.display()));
    let inspected = profile.inspect(&Permissions::default()).await;
    let Some(found) = findings
        .check(worker, kind.name())
        .require(inspected, version)
    else {
        return;
    };
    let tested = kind.tested_version();
    if found.version != tested {
        findings.check(worker, kind.name()).warn(
            format!("Relay is tested with {tested}"),
            format!(
                "If a start fails, try `npm install -g {}@{tested}`",
                kind.package()
            ),
        );
    }
    if let Some(fault) = found.fault {
        findings.check(worker, "settings").fail(fault);
    }

    let login = found.login.describe(kind);
    let check = findings.check(worker, "login");
    let hint = format!("Run {}", how_to_sign_in(kind, home));
    match &found.login {
        _ if profile.funding() == Funding::Organization => {
            match found.login.require_api_key(kind, home) {
                Ok(()) => check.pass(login),
                Err(refusal) => check.fail(refusal),
            }
        }
        Login::Missing => check.fail(Refusal::wrong_state(login).hint(hint)),
        Login::Unknown => check.warn(login, hint),
        Login::NotNeeded | Login::ApiKey => check.pass(login),
        Login::Plan(_) => {
            let used = found.usage.and_then(|usage| usage.used_percent);
            let used = used.map_or("unknown".into(), |used| format!("{used}%"));
            check.pass(format!("{login}, usage {used}"));
        }
    }
}
