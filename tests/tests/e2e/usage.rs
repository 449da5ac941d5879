use relay_tests::*;
use serde_json::json;

#[test]
fn the_driver_is_warned_and_can_pause_at_a_safe_boundary() {
    let (team, mut alex) = Team::with_project(&["--lease-ttl", "20s"], "");
    let notified = alex.stand_in(
        if cfg!(target_os = "macos") {
            "osascript"
        } else {
            "notify-send"
        },
        "",
    );
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    assert_has(&alex.ctl(&["worker", "list"]).ok(), &["unknown"]);
    let gauge = |percent, line| Step::Gauge(percent, Step::shell(line).into());
    let slow = "until test -f go; do sleep 0.1; done; touch finished";
    let id = alex.start(
        "Work.",
        [gauge(50, "true"), gauge(92, "true"), gauge(93, slow)],
    );
    until("the slow command", || {
        alex.events(&id, "command_started").len() == 3
    });
    until("the notification", || {
        read(&notified).contains("92% of its limit")
    });
    assert_eq!(
        alex.events(&id, "usage_warning")
            .iter()
            .map(|event| &event["used_percent"])
            .collect::<Vec<_>>(),
        [92]
    );
    Terminal::open(&alex.command("relayctl", &["follow", &id])).shows("--gently");
    until("the reading", || {
        alex.ctl(&["worker", "list"]).ok().contains("%, read ")
    });
    assert!(
        sam.ask(&["worker", "list"])
            .as_array()
            .unwrap()
            .iter()
            .all(|worker| worker["usage"].is_null())
    );

    assert_eq!(alex.ask(&["pause", &id, "--gently"])["state"], "pausing");
    until("a live checkpoint after the order", || {
        write(alex.workspace(&id).join("meanwhile"), "");
        alex.show(&id)["checkpoint"].is_object()
    });
    write(alex.workspace(&id).join("go"), "");
    alex.wait(&id, "checkpointed");
    assert_eq!(alex.file(&id, "finished", &[]), "");

    sam.model.add([
        Step::Gauge(5, Step::shell("true").into()),
        Step::Limit(None),
    ]);
    sam.ctl(&["takeover", &id]).ok();
    sam.wait(&id, "checkpointed");
    until("the refusal to override the gauge", || {
        sam.ctl(&["worker", "list"]).ok().contains("100%, read ")
    });
    sam.ctl(&["handoff", &id, "--to", "alex", "--note", "<b>yours</b>"])
        .ok();
    until("the offer's notification", || {
        read(&notified).contains("sam offers you a task")
    });
}

#[test]
fn waiting_for_the_reset_resumes_by_itself_even_across_a_restart() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::Limit(None)]);
    alex.wait(&id, "checkpointed");
    alex.ctl(&["resume", &id, "--at-reset"])
        .refused(&["no reset time is known", "--in"]);
    alex.model.add([Step::limit()]);
    alex.ctl(&["resume", &id, "--in", "1s"]).ok();
    alex.wait(&id, "checkpointed");

    assert_has(
        &alex.ctl(&["resume", &id, "--at-reset"]).ok(),
        &["continues by itself"],
    );
    drop(team.take_coordinator());
    team.start_coordinator();
    // Other work passes it in the queue.
    alex.wait(&alex.start("Other.", [Step::done()]), "completed");
    assert_eq!(
        json!([alex.show(&id)["state"], alex.model.count()]),
        json!(["queued", 3])
    );
    alex.model.add([Step::done()]);
    team.sql("UPDATE tasks SET not_before = not_before - interval '2 hours 5 seconds'")
        .unwrap();
    alex.wait(&id, "completed");
}
