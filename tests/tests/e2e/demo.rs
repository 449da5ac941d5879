use std::{fs, path::Path, process::Command};

use nix::sys::signal::Signal;
use relay_tests::*;
use serde_json::{Value, json};

fn demo(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program("relayctl"));
    // A real coordinator's settings must not reach the demo's.
    command
        .arg("demo")
        .args(arguments)
        .env("TMPDIR", folder)
        .env("RELAY_DATABASE_URL", "postgres://127.0.0.1:1/real");
    command
}

#[track_caller]
fn assert_nothing_is_left(folder: &Path) {
    assert_eq!(processes_naming(folder.to_str().unwrap()), [""; 0]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn the_demo_tells_its_story_and_leaves_nothing() {
    let folder = scratch();
    let told = Ran::of(&mut demo(folder.path(), &[]), b"").ok();
    assert_has(
        &told,
        &[
            "SIMULATED INFERENCE",
            "# Handoff",
            "FAILED (failures=1)",
            "Ran 5 tests",
            "✔ Completed",
            "which is offline",
            "owner opted out",
        ],
    );
    assert_nothing_is_left(folder.path());
}

#[test]
fn the_pantry_story_finds_cover_and_raises_one_decision() {
    let folder = scratch();
    let told = Ran::of(&mut demo(folder.path(), &["--story", "cover"]), b"").ok();
    assert_has(
        &told,
        &[
            "INVENTED",
            "Demo clock: ",
            "arrived 3 times",
            "has quiet hours until",
            "say yes or no by",
            "sees: Already covered",
            "nobody else may be asked",
        ],
    );
    assert_nothing_is_left(folder.path());
}

#[test]
fn a_kept_demo_can_be_explored_and_runs_only_its_script() {
    let folder = scratch();
    let kept: Value =
        serde_json::from_str(&Ran::of(&mut demo(folder.path(), &["--keep", "--json"]), b"").ok())
            .unwrap();
    let explore = std::panic::catch_unwind(|| {
        assert_eq!(
            json!([
                kept["inference"],
                kept["completed"]["run"]["simulated"],
                kept["pending"]["state"]
            ]),
            json!(["simulated", true, "queued"])
        );
        let run = |name: &str, arguments: &[&str]| {
            Ran::of(
                Command::new(program(name))
                    .args(arguments)
                    .env("RELAY_HOME", kept["homes"]["alex"].as_str().unwrap()),
                b"",
            )
        };
        assert_has(
            &run(
                "relayctl",
                &["start", "passwords", "Write a poem.", "--follow"],
            )
            .ok(),
            &["knows only the demo's prompts"],
        );
        let prompt = relay_demo::VALIDATOR_PROMPT;
        let started: Value = serde_json::from_str(
            &run(
                "relayctl",
                &[
                    "start",
                    "passwords",
                    prompt,
                    "--check",
                    "touch /tmp/no",
                    "--json",
                ],
            )
            .ok(),
        )
        .unwrap();
        let id = started["conversation"].as_str().unwrap();
        run("relayctl", &["follow", id]).ok();
        assert_has(
            &run("relayctl", &["resume", id, "--follow"]).ok(),
            &["runs no command but the demo's check"],
        );
        run(
            "relay-worker",
            &[
                "enroll",
                "real",
                "--codex-home",
                "/",
                "--codex-bin",
                codex().to_str().unwrap(),
            ],
        )
        .refused(&["a demo runs only simulated workers"]);
    });
    Ran::of(
        &mut demo(folder.path(), &["--stop", kept["folder"].as_str().unwrap()]),
        b"",
    )
    .ok();
    explore.unwrap();
    assert_nothing_is_left(folder.path());
}

#[test]
fn an_interrupted_demo_cleans_up() {
    let folder = scratch();
    let logs = scratch();
    let mut running = Daemon::start(&mut demo(folder.path(), &[]), logs.path().join("log"));
    until("the first scene", || running.log().contains("━━ 1."));
    running.signal(Signal::SIGINT);
    until("the demo to end", || running.has_ended());
    assert_nothing_is_left(folder.path());
}
