//! What is particular to Claude Code as a worker.

use relay_tests::*;
use serde_json::json;

#[test]
fn codex_hands_to_claude_code_which_hands_back_at_its_own_limit() {
    let rig = Rig::online(Agent::Claude, WorkerKind::Personal, &[], "test -f two.txt");
    let alex = &rig.alex;
    let sam = rig.team.member(alex, "sam").online();
    let picture = sam.home.join("shot.png");
    std::fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/workspace.png"),
        &picture,
    )
    .unwrap();
    sam.model
        .add([Step::add_file("one.txt", "one"), Step::limit()]);
    let started = sam.ask(&[
        "start",
        PROJECT,
        crate::RULE,
        "--image",
        picture.to_str().unwrap(),
    ]);
    let id = started["conversation"].as_str().unwrap();
    sam.wait(id, "checkpointed");

    let commit = "git add -A && git commit -qm 'By Claude Code' && git log -1 --format=%an";
    let steps = [
        Step::shell("mkdir sub && cd sub"),
        Step::shell("cp ../one.txt ../two.txt"),
        Step::Tool("Read", json!({"file_path": "two.txt"})),
        Step::shell(commit),
        Step::limit(),
    ];
    sam.hand_over(id, alex, steps);
    let shown = alex.once(id, |shown| {
        shown["driver"] == "alex" && shown["state"] == "checkpointed"
    });

    assert_has(&alex.model.request(0), &[crate::RULE, "shot.png", "image/"]);
    assert!(
        shown["reason"] == "usage_limit" && shown["resets_at"].is_string(),
        "{shown:#}"
    );
    assert_eq!(
        shown["checkpoint"]["git"]["commits"][0]["subject"],
        "By Claude Code"
    );
    assert!(
        alex.events(id, "command_finished")
            .iter()
            .any(|run| run["files_read"] == json!(["two.txt"]))
    );
    alex.hand_over(id, &sam, [Step::done()]);
    let tokens = sam.wait(id, "completed")["tokens"].clone();
    assert_eq!(
        tokens,
        json!([{"task": 1, "driver": "sam", "tokens": 200}, {"task": 1, "driver": "alex", "tokens": 400}])
    );
    assert_has(&sam.run(&format!("show {id}")), &["400 by alex, task 1"]);
}

#[test]
fn a_background_command_reports_when_it_ends() {
    let rig = Rig::online(Agent::Claude, WorkerKind::Personal, &[], "");
    let alex = &rig.alex;
    let id = alex.start(
        "Work.",
        [Step::background(
            "until test -f go; do sleep 0.1; done; exit 7",
        )],
    );
    alex.model.request(1);
    assert!(alex.events(&id, "command_finished").is_empty());

    write(alex.workspace(&id).join("go"), "");

    until("its result", || {
        !alex.events(&id, "command_finished").is_empty()
    });
    assert_eq!(alex.events(&id, "command_finished")[0]["exit_code"], 7);
}

#[test]
fn a_profile_that_cannot_work_says_why_in_the_task_and_in_doctor() {
    let rig = Rig::online(Agent::Claude, WorkerKind::Organization, &[], "");
    let alex = &rig.alex;
    let says = |reason: &str, words: &str| {
        let shown = alex.wait(&alex.start("Work.", []), "checkpointed");
        assert_eq!(shown["reason"], reason, "{shown:#}");
        assert_has(shown["detail"].as_str().unwrap(), &[words]);
        assert_eq!(alex.worker_ctl(&["doctor"]).code, Some(1));
    };

    alex.model
        .write_claude_profile(&rig.agent_home(), ("CLAUDE_CODE_OAUTH_TOKEN", "made-up"));
    says("start_failed", "only on an API key");
    alex.model
        .write_claude_profile(&rig.agent_home(), ("UNRELATED", ""));
    says("login_required", "claude auth login");
    write(rig.agent_home().join("settings.json"), "{\n\"env\": SECRET");
    says("start_failed", "settings.json, at line 2");

    assert_eq!(alex.model.count(), 0);
    alex.worker_ctl(&[
        "enroll",
        "both",
        "--codex-bin",
        "codex",
        "--claude-bin",
        "claude",
    ])
    .refused(&["one agent"]);
    let home = rig.agent_home().display().to_string();
    alex.worker_ctl(&["enroll", "mixed-up", "--codex-home", &home])
        .refused(&["is a profile of Claude Code", "--claude-home"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_turn_begins_without_a_sandbox() {
    let mut rig = Rig::new(Agent::Claude, WorkerKind::Personal, &[], |team, alex| {
        team.commit(&[("README.md", "")]);
        team.import(alex, "");
    });
    rig.alex
        .stand_in("bwrap", "echo 'bwrap: out of order' >&2; exit 1");
    rig.alex.start_daemon();

    let shown = rig.alex.wait(&rig.alex.start("Work.", []), "checkpointed");

    assert_has(shown["detail"].as_str().unwrap(), &["bwrap: out of order"]);
    assert_eq!(rig.alex.model.count(), 0);
}
