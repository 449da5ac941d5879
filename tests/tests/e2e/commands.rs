use relay_tests::*;
use serde_json::json;

#[test]
fn a_drivers_prompt_reaches_the_agent_and_a_teammates_never_does() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let id = alex.start("Work.", []);
    alex.model.request(0);
    assert_eq!(
        sam.ask(&["send", &id, "SUGGESTED-WORDS"])["suggestion"],
        true
    );
    assert_eq!(alex.ask(&["send", &id, "Use tabs."])["suggestion"], false);
    // Codex takes it in between two model requests.
    until("the prompt to reach the model", || {
        let next = alex.model.count();
        alex.model.add([Step::shell("true")]);
        alex.model.request(next).contains("Use tabs.")
    });

    alex.ctl(&["pause", &id]).ok();
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "requested");
    assert_has(
        &alex.ctl(&["send", &id, "No, spaces."]).ok(),
        &["when the task continues"],
    );
    alex.model.add([
        Step::shell(
            "grep -rc 'Use tabs' .relay/HANDOFF.md; grep -r SUGGESTED-'WORDS' .relay; true",
        ),
        Step::done(),
    ]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_has(&alex.model.last_request(), &["No, spaces.", "Output:\n1\n"]);
    assert_lacks(&alex.model.last_request(), &["SUGGESTED-WORDS"]);
    assert_eq!(alex.events(&id, "suggestion")[0]["author"], "sam");
}

#[test]
fn a_prompt_sent_during_the_check_keeps_the_task_open() {
    let (_team, alex) = Team::with_project(&[], "until test -e $HOME/go; do sleep 0.05; done");
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [Step::shell("touch new"), Step::done(), Step::done()],
    );
    until("the check", || {
        alex.events(&id, "command_started")
            .iter()
            .any(|run| run["origin"] == "check")
    });
    alex.ctl(&["send", &id, "One more thing."]).ok();
    std::fs::write(alex.workspace(&id).with_file_name("scratch").join("go"), "").unwrap();
    assert_eq!(alex.wait(&id, "completed")["task"], 1);
    assert_has(&alex.model.last_request(), &["One more thing."]);
}

#[test]
fn cancelling_keeps_the_files_and_a_later_prompt_opens_a_new_task() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let jordan = team.member(&alex, "jordan").online();
    let id = sam.start("First idea.", [Step::shell("echo draft > draft.txt")]);
    sam.model.request(1);
    jordan
        .ctl(&["cancel", &id])
        .refused(&["only the driver, the worker's owner or a maintainer"]);
    alex.ctl(&["cancel", &id]).ok();
    sam.wait(&id, "cancelled");
    assert_eq!(sam.file(&id, "draft.txt", &[]), "draft\n");
    sam.ctl(&["resume", &id])
        .refused(&["the task is cancelled", "relayctl send"]);

    // The last worker is sam's, so jordan's prompt runs on jordan's own.
    jordan.model.add([Step::done()]);
    jordan.ctl(&["send", &id, "Second idea."]).ok();
    let shown = jordan.wait(&id, "completed");
    assert_eq!(
        json!([shown["task"], shown["driver"], shown["worker"]]),
        json!([2, "jordan", "jordan-laptop"])
    );
    assert_has(
        &jordan.model.request(0),
        &[
            "from sam, cancelled:\n```\nFirst idea.",
            "from jordan, active:\n```\nSecond idea.",
        ],
    );
}

#[test]
fn work_waits_for_a_worker_that_is_offline_or_busy() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    alex.worker_ctl(&["set", &alex.worker, "--slots", "1"]).ok();
    let first = alex.start("First.", []);
    let second = alex.start("Second.", []);
    let shown = alex.show(&first);
    assert_eq!(
        json!([
            shown["state"],
            shown["generation"],
            shown["lease"],
            shown["worker"],
            shown["checkpoint"],
            shown["check"],
            shown["salvage"]
        ]),
        json!(["queued", 0, "released", null, null, null, []])
    );

    alex.start_daemon();
    assert_has(&alex.model.request(0), &["First."]);
    assert_has(
        &alex.ctl(&["show", &second]).ok(),
        &["queued for alex-laptop, which is busy with its 1 slot"],
    );
    alex.model.add([Step::done(), Step::done()]);
    alex.wait(&second, "completed");
    assert_eq!(
        alex.ask(&["list"])
            .as_array()
            .unwrap()
            .iter()
            .map(|conversation| &conversation["title"])
            .collect::<Vec<_>>(),
        ["Second.", "First."]
    );
    assert_eq!(alex.ask(&["list", "--unfinished"]), json!([]));
}

#[test]
fn opting_out_or_losing_a_grant_stops_a_running_task_safely() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo 1 >> count")]);
    alex.model.request(1);
    alex.ctl(&["worker", "opt-out", &alex.worker]).ok();
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "opted_out");
    alex.ctl(&["resume", &id])
        .refused(&["is opted out", "relayctl worker opt-in alex-laptop"]);

    alex.ctl(&["worker", "opt-in", &alex.worker]).ok();
    alex.model.add([Step::shell("echo 2 >> count")]);
    alex.ctl(&["resume", &id]).ok();
    alex.model.request(3);
    alex.worker_ctl(&["revoke", &alex.worker, PROJECT]).ok();
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "grant_revoked");
    assert_eq!(alex.file(&id, "count", &[]), "1\n2\n");
    alex.ctl(&["resume", &id])
        .refused(&["relay-worker grant alex-laptop toolkit"]);
}

#[test]
fn the_coordinator_cannot_widen_a_grant() {
    let (team, mut alex) = Team::with_project(&[], "");
    alex.enroll(&alex.worker, &alex.codex_home());
    alex.start_daemon();
    team.sql("INSERT INTO grants SELECT w.id, p.id, w.owner FROM workers w, projects p")
        .unwrap();
    let id = alex.start("Work.", []);
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "grant_revoked");
    assert!(alex.model.count() == 0 && !alex.workspace(&id).exists());
}
