//! The JSON fields of the commands that change something, or print something new each time.

use std::collections::BTreeSet;

use serde_json::Value;

use super::fixture::Fixture;
use crate::{files::write, process::git, step::Step};

pub fn describe(fixture: &Fixture) -> BTreeSet<String> {
    let alex = fixture.person("alex");
    let checkout = alex.home.join("checkout");
    git(
        &fixture.team.root,
        &["clone", "-q", "--bare", "repo", "remote.git"],
    );
    git(
        &checkout,
        &["remote", "set-url", "origin", "../../remote.git"],
    );
    write(checkout.join("more.txt"), "more\n");
    alex.use_codex(&checkout, "Work.", [Step::done()]);

    let mut facts = BTreeSet::new();
    let mut note = |command: &str, printed: String| {
        let value = serde_json::from_str(&printed).unwrap();
        facts.extend(
            paths(&value)
                .iter()
                .map(|path| format!("{command}: {path}")),
        );
    };
    // A word in capitals stands for the conversation with that label.
    for command in [
        "push ADOPTED --from checkout",
        "pull COMPLETED --into checkout",
        "pull COMPLETED --into checkout --worktree beside",
        "pull ADOPTED --into checkout --apply",
        "publish COMPLETED --from checkout --no-pr",
        "send UNCONFIRMED Hello",
        "web",
        "account invite another",
        "account add-device",
        "worker token",
        "service-account create another-ci --project toolkit --out another-ci",
        "service-account rotate ci --out rotated-ci",
        "rota import --people people.csv --dry-run",
        "rota cancel needs_human p1",
        "rota intake add calls",
        "outbox test",
    ] {
        let words = command.split(' ').map(|word| {
            if word.chars().all(char::is_uppercase) {
                fixture.label(&format!("conversation {}", word.to_lowercase()))
            } else {
                word
            }
        });
        let arguments: Vec<_> = words.chain(["--json"]).collect();
        note(&format!("relayctl {command}"), alex.ctl(&arguments).ok());
    }
    for command in ["adopt --from checkout --dry-run", "join --no-service --yes"] {
        let arguments: Vec<_> = command.split(' ').chain(["--json"]).collect();
        note(
            &format!("relayctl {command}"),
            alex.ctl_with_codex(&arguments, "").ok(),
        );
    }
    // Whether each check passes depends on the machine, and the fields are the same either way.
    note("relayctl doctor", alex.ctl(&["doctor", "--json"]).stdout);
    note(
        "relay-worker doctor",
        alex.worker_ctl(&["doctor", "--json"]).stdout,
    );
    let prune = ["prune", "--older-than", "0s", "--dry-run", "--json"];
    note("relay-worker prune", alex.worker_ctl(&prune).ok());
    facts
}

/// Such as `.checkpoint.left_out[].path`.
fn paths(value: &Value) -> Vec<String> {
    let under = |prefix: String, inner: &Value| {
        let mut found: Vec<_> = paths(inner)
            .iter()
            .map(|path| format!("{prefix}{path}"))
            .collect();
        found.push(prefix);
        found
    };
    match value {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, inner)| under(format!(".{name}"), inner))
            .collect(),
        Value::Array(items) => items
            .iter()
            .flat_map(|item| under("[]".into(), item))
            .collect(),
        _ => Vec::new(),
    }
}
