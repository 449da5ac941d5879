use std::fs;

use relay_tests::*;
use serde_json::json;

#[test]
fn a_limit_a_refused_login_and_another_error_are_told_apart() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    for (step, reason, knows_reset) in [
        (Step::limit(), "usage_limit", true),
        (Step::Limit(None), "usage_limit", false),
        (Step::Http(401), "login_required", false),
        (Step::Http(429), "provider_error", false),
        (Step::Http(400), "provider_error", false),
    ] {
        let id = alex.start("Work.", [Step::shell("touch kept"), step]);
        let shown = alex.wait(&id, "checkpointed");
        assert_eq!(
            json!([
                shown["reason"],
                shown["resets_at"].is_string(),
                shown["checkpoint"]["changed_count"]
            ]),
            json!([reason, knows_reset, 1])
        );
    }
}

#[test]
fn a_profile_that_cannot_work_stops_with_its_cause() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let stop = |reason: &str, detail: &str| {
        let shown = alex.wait(&alex.start("Work.", []), "checkpointed");
        assert_eq!(shown["reason"], reason, "{shown:#}");
        assert_has(shown["detail"].as_str().unwrap(), &[detail]);
    };
    alex.model
        .write_profile(&alex.codex_home(), "", "requires_openai_auth = true");
    stop("login_required", "codex login");

    // Left alone, Codex would try a provider that refuses connections for ever. Nothing listens on
    // port 1.
    let settings = alex.codex_home().join("config.toml");
    alex.model.write_profile(&alex.codex_home(), "", "");
    fs::write(
        &settings,
        fs::read_to_string(&settings)
            .unwrap()
            .replace(&format!(":{}/", alex.model.port), ":1/"),
    )
    .unwrap();
    stop("provider_error", "");

    let worker = alex.relay_home().join("workers/alex-laptop/worker.toml");
    fs::write(
        &worker,
        fs::read_to_string(&worker)
            .unwrap()
            .replace(codex().to_str().unwrap(), "/gone/codex"),
    )
    .unwrap();
    stop("start_failed", "npm install -g @openai/codex");
    assert_eq!(alex.model.count(), 0);
}

#[test]
fn a_worker_resumes_its_thread_only_if_nobody_wrote_in_between() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [Step::Think("PRIVATE-REASONING".into(), "Done.".into())],
    );
    alex.wait(&id, "completed");
    alex.model.add([Step::limit()]);
    alex.ctl(&["send", &id, "More."]).ok();
    alex.wait(&id, "checkpointed");
    assert_has(&alex.model.request(1), &["PRIVATE-REASONING"]);
    assert_lacks(&alex.model.request(1), &["# Handoff"]);

    alex.hand_over(&id, &sam, [Step::limit()]);
    sam.wait(&id, "checkpointed");
    sam.hand_over(&id, &alex, [Step::limit()]);
    alex.wait(&id, "checkpointed");
    for text in [
        sam.model.request(0),
        alex.model.request(2),
        alex.ctl(&["events", &id, "--json"]).ok(),
    ] {
        assert_lacks(&text, &["PRIVATE-REASONING"]);
    }

    // A thread that the owner has deleted gives way to a new one, from the context.
    fs::remove_dir_all(alex.codex_home().join("sessions")).unwrap();
    alex.model.add([Step::done()]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_has(&alex.model.request(3), &["More."]);
    let resumed: Vec<_> = alex
        .events(&id, "run_started")
        .into_iter()
        .map(|run| run["resumed"].clone())
        .collect();
    assert_eq!(resumed[..4], [false, true, false, false]);
}

#[test]
fn a_detached_writer_is_gone_before_the_final_checkpoint() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let mark = uuid::Uuid::new_v4().to_string();
    let writer = format!(
        "setsid sh -c 'for n in $(seq 6000); do echo {mark} >> log.txt; sleep 0.01; done' & sleep \
         600"
    );
    let id = alex.start("Write.", [Step::background(&writer)]);
    until("the writer", || {
        alex.workspace(&id).join("log.txt").exists()
    });
    alex.model.add([Step::limit()]);

    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(processes_naming(&mark), [""; 0]);
    assert_eq!(
        alex.file(&id, "log.txt", &[]),
        fs::read_to_string(alex.workspace(&id).join("log.txt")).unwrap()
    );
    assert_eq!(
        shown["checkpoint"]["confirmation"],
        if cfg!(target_os = "linux") {
            "subreaper"
        } else {
            "scan"
        }
    );
    assert_has(
        &alex.context(&id),
        &["Commands of unknown outcome", &writer],
    );
}

/// Codex's own sandbox ends most strays, so the keeper is also tried with none around the writer.
#[test]
fn the_keeper_ends_a_process_that_has_left_its_session() {
    let folder = scratch();
    let record = folder.path().join("record");
    let mark = uuid::Uuid::new_v4().to_string();
    fs::write(&record, "running").unwrap();
    let detach = format!(
        "import os, time\nif os.fork() == 0:\n    os.setsid(); os.closerange(0, 3); \
         time.sleep(60) # {mark}\nos._exit(7)"
    );
    let mut keeper = std::process::Command::new(program("relay-worker"));
    keeper.arg("keep").arg(&record).args([
        &std::process::id().to_string(),
        "/usr/bin/python3",
        "--",
        "-c",
        &detach,
    ]);
    assert_eq!(Ran::of(&mut keeper, b"").code, Some(7));
    assert_eq!(processes_naming(&mark), [""; 0]);
    assert_has(&fs::read_to_string(record).unwrap(), &["CONFIRMATION_"]);
}

#[test]
fn a_silent_agent_is_paused_and_a_long_output_is_cut() {
    let (_team, alex) = Team::with_project(&["--max-silence", "4s", "--max-output", "2KiB"], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("seq 5000")]);
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "stalled");
    let output = alex.events(&id, "command_finished")[0]["output"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(
        output.len() <= 2048
            && output.starts_with("1\n2\n")
            && output.ends_with("5000\n")
            && output.contains("bytes cut"),
        "{output}"
    );
}
