use relay_tests::*;
use serde_json::{Value, json};

fn each(alex: &Person, id: &str, kind: &str, field: &str) -> Value {
    alex.events(id, kind)
        .iter()
        .map(|event| event[field].clone())
        .collect()
}

pub fn a_turn_gives_the_same_events_and_its_thread_goes_on(agent: Agent, kind: WorkerKind) {
    let mut rig = Rig::new(agent, kind, &[], |team, alex| {
        team.commit(&[
            ("AGENTS.md", "OVERRIDDEN"),
            ("AGENTS.override.md", "FOR-CODEX"),
            ("CLAUDE.md", "FOR-CLAUDE"),
        ]);
        team.import(alex, "grep -q mended made.txt");
        alex.ctl(&[
            "project",
            "set",
            PROJECT,
            "--setup",
            "echo set-up-$((6 * 7))",
        ])
        .ok();
    });
    rig.alex.start_daemon();
    let alex = &rig.alex;
    let failing = "echo \"it's\" $((6 * 7)) >&2; cat <<'END'\n$HOME !\nEND\nexit 3";
    let id = alex.start(
        "/clear @README.md is no command.",
        [
            Step::plan(&[("Make it", "in_progress")]),
            Step::add_file("made.txt", "made"),
            Step::shell(failing),
            Step::Think("PRIVATE-REASONING".into(), "It is made.".into()),
            Step::shell("echo mended >> made.txt"),
            Step::done(),
        ],
    );
    let shown = alex.wait(&id, "completed");

    assert_has(
        &alex.model.request(0),
        &[
            "/clear @README.md is no command.",
            "FOR-CODEX",
            "FOR-CLAUDE",
        ],
    );
    assert_lacks(&alex.model.request(0), &["OVERRIDDEN"]);
    assert_has(
        &alex.model.request(4),
        &["check, and it failed", "It is made."],
    );
    assert_eq!(alex.file(&id, "made.txt", &[]), "made\nmended\n");
    assert_eq!(shown["run"]["adapter"], agent.name());
    assert_eq!(
        shown["tokens"],
        json!([{"task": 1, "driver": "alex", "tokens": 6 * Model::TOKENS}])
    );
    assert_eq!(
        each(alex, &id, "plan", "steps"),
        json!([[{"text": "Make it", "status": "in_progress"}]])
    );
    assert_eq!(
        each(alex, &id, "files_edited", "files"),
        json!([[{"path": "made.txt", "change": "added"}]])
    );
    assert_eq!(
        each(alex, &id, "reply", "text"),
        json!(["It is made.", "Done."])
    );
    let replies = each(alex, &id, "reply", "id");
    for piece in alex.events(&id, "reply_piece") {
        assert!(
            replies.as_array().unwrap().contains(&piece["id"]),
            "{piece}"
        );
    }
    let runs = alex.events(&id, "command_finished");
    assert_eq!(
        each(alex, &id, "command_finished", "origin"),
        json!(["setup", "agent", "check", "agent", "check"])
    );
    assert_eq!(
        each(alex, &id, "command_finished", "exit_code"),
        json!([0, 3, 1, 0, 0])
    );
    assert_eq!(
        each(alex, &id, "command_started", "id"),
        each(alex, &id, "command_finished", "id")
    );
    assert_eq!(runs[1]["command"], failing);
    assert_has(runs[1]["output"].as_str().unwrap(), &["it's 42", "$HOME !"]);
    assert_eq!(
        each(alex, &id, "run_started", "resumed"),
        json!([false, true])
    );
    assert_eq!(alex.events(&id, "turn_finished").len(), 2);
    assert_lacks(
        &alex.ctl(&["events", &id, "--json"]).ok(),
        &["PRIVATE-REASONING"],
    );

    // A thread that the owner has deleted gives way to a new one, from the context.
    let threads = if agent == Agent::Codex {
        "sessions"
    } else {
        "projects"
    };
    std::fs::remove_dir_all(rig.agent_home().join(threads)).unwrap();
    alex.model.add([Step::done()]);
    alex.ctl(&["send", &id, "More."]).ok();
    assert_eq!(alex.wait(&id, "completed")["tokens"][1]["task"], 2);
    assert_has(
        &alex.model.request(6),
        &["# Handoff", "It is made.", "More."],
    );
}

pub fn a_stop_leaves_no_process_and_no_invented_result(agent: Agent, kind: WorkerKind) {
    let rig = Rig::online(agent, kind, &[], "");
    let alex = &rig.alex;
    let mark = uuid::Uuid::new_v4().to_string();
    let detach = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        "nohup"
    };
    let writer = format!(
        "{detach} sh -c 'for n in $(seq 6000); do echo {mark} >> log.txt; sleep 0.01; done' & sleep 600"
    );
    let id = alex.start("Write.", [Step::background(&writer)]);
    until("the writer", || {
        alex.workspace(&id).join("log.txt").exists()
    });
    alex.model.request(1);

    alex.ctl(&["pause", &id]).ok();
    let shown = alex.wait(&id, "checkpointed");

    assert_eq!(processes_naming(&mark), [""; 0]);
    assert_eq!(
        alex.file(&id, "log.txt", &[]),
        read(alex.workspace(&id).join("log.txt"))
    );
    let confirmation = match &rig.podman {
        Some(podman) => podman.containers().is_empty().then_some("container"),
        None => Some(if cfg!(target_os = "linux") {
            "subreaper"
        } else {
            "scan"
        }),
    };
    assert_eq!(shown["checkpoint"]["confirmation"].as_str(), confirmation);
    assert_has(
        &alex.context(&id),
        &["Commands of unknown outcome", &writer],
    );

    alex.model.improvise(|_| Step::done());
    alex.ctl(&["resume", &id]).ok();
    assert_eq!(alex.wait(&id, "completed")["run"]["resumed"], true);
}

pub fn a_limit_a_refused_login_and_another_error_are_told_apart(agent: Agent, kind: WorkerKind) {
    let rig = Rig::online(agent, kind, &[], "");
    let alex = &rig.alex;
    // Claude Code tries some failures again by itself.
    alex.model.improvise(|request| {
        let status = request
            .split_once("FAIL-WITH-")
            .map(|(_, rest)| rest[..3].parse());
        match status.unwrap() {
            _ if !request.contains("touch kept") => {
                Step::Gauge(93, Step::shell("touch kept").into())
            }
            Ok(status) => Step::Http(status),
            Err(_) => Step::limit(),
        }
    });
    for (failure, reason) in [
        ("LIMIT", "usage_limit"),
        ("401", "login_required"),
        ("429", "provider_error"),
        ("400", "provider_error"),
    ] {
        let id = alex.start(&format!("FAIL-WITH-{failure}"), []);
        let shown = alex.wait(&id, "checkpointed");

        assert_eq!(
            json!([
                shown["reason"],
                shown["resets_at"].is_string(),
                shown["checkpoint"]["changed_count"]
            ]),
            json!([reason, reason == "usage_limit", 1])
        );
        assert_eq!(
            each(alex, &id, "usage_warning", "used_percent"),
            json!([93])
        );
        assert_eq!(json!(alex.events(&id, "reply")), json!([]));
    }
}

pub fn a_budget_stops_it(agent: Agent, kind: WorkerKind) {
    let rig = Rig::online(agent, kind, &[], "");
    let alex = &rig.alex;
    alex.run("worker approve alex-laptop --task-tokens 250");

    let id = alex.start("Work.", vec![Step::shell("true"); 3]);
    let shown = alex.wait(&id, "checkpointed");

    assert_eq!(shown["reason"], "budget_spent");
    assert_eq!(
        alex.ask(&["worker", "list"])[0]["budget"]["tokens_today"],
        300
    );
}
