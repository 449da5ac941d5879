//! One worker with several conversations.

use relay_tests::*;
use serde_json::json;

const WAIT: &str = "until test -f go; do sleep 0.1; done; touch finished";

fn until_command(alex: &Person, id: &str) {
    until("the command", || {
        !alex.events(id, "command_started").is_empty()
    });
}

#[test]
fn conversations_run_side_by_side_and_the_rest_wait_for_a_slot() {
    let (_team, alex) = Team::with_project(&["--lease-ttl", "6s"], "");
    let mut alex = alex.with_worker();
    let set_slots =
        |alex: &Person, slots| alex.worker_ctl(&["set", &alex.worker, "--slots", slots]);
    set_slots(&alex, "2").ok();
    assert_has(&set_slots(&alex, "0").stderr, &["from 1 to 255"]);
    alex.model.improvise(|request| {
        if request.contains("SAW-") {
            Step::done()
        } else {
            Step::shell("until test -f go; do sleep 0.1; done; echo SAW''-$(ls ../../*/files/go)")
        }
    });
    let ids = ["First.", "Second.", "Third."].map(|prompt| alex.start(prompt, []));
    alex.start_daemon();
    until_command(&alex, &ids[0]);
    until_command(&alex, &ids[1]);

    assert_has(
        &alex.run(&format!("show {}", ids[2])),
        &["queued for alex-laptop, which is busy with its 2 slots"],
    );
    set_slots(&alex, "4").ok();
    until_command(&alex, &ids[2]);
    assert_has(&alex.run("worker list"), &["running 3 of 4"]);

    alex.run(&format!("pause {}", ids[1]));
    alex.wait(&ids[1], "checkpointed");
    write(alex.workspace(&ids[1]).join("go"), "");
    write(alex.workspace(&ids[0]).join("go"), "");
    alex.wait(&ids[0], "completed");
    assert_lacks(&alex.last_output(&ids[0]), &[&ids[1]]);
    let third = alex.show(&ids[2]);
    assert_eq!([&third["state"], &third["lease"]], ["running", "held"]);
}

#[test]
fn a_limit_stops_the_others_once_their_commands_have_ended() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let in_command = alex.start("First.", [Step::shell(WAIT)]);
    until_command(&alex, &in_command);

    let refused = alex.wait(&alex.start("Second.", [Step::limit()]), "checkpointed");
    assert_eq!(alex.show(&in_command)["state"], "running");
    write(alex.workspace(&in_command).join("go"), "");

    let shown = alex.wait(&in_command, "checkpointed");
    assert_eq!(
        json!([shown["reason"], shown["resets_at"]]),
        json!(["usage_limit", refused["resets_at"]])
    );
    assert_eq!(alex.file(&in_command, "finished", &[]), "");
    // Whatever is begun afterwards finds out for itself.
    alex.model.improvise(|_| Step::done());
    alex.wait(&alex.start("Third.", []), "completed");
}

#[test]
fn a_days_budget_is_shared_and_stops_them_all() {
    let rig = Rig::online(Agent::Codex, WorkerKind::Organization, &[], "");
    let alex = &rig.alex;
    alex.run("worker approve alex-laptop --daily-tokens 250");
    let first = alex.start("First.", [Step::shell(WAIT)]);
    until_command(alex, &first);
    let second = alex.start("Second.", [Step::shell(WAIT)]);
    until_command(alex, &second);

    alex.model.add([Step::shell("true")]);
    write(alex.workspace(&first).join("go"), "");
    write(alex.workspace(&second).join("go"), "");

    for id in [first, second] {
        assert_eq!(alex.wait(&id, "checkpointed")["reason"], "budget_spent");
    }
}

#[test]
fn a_restarted_worker_finishes_every_lease_that_it_had() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let ids = ["one", "two"].map(|name| {
        let id = alex.start(
            "Work.",
            [Step::shell(&format!("echo {name} > made; {WAIT}"))],
        );
        until("the file", || alex.workspace(&id).join("made").exists());
        id
    });

    alex.daemon.take().unwrap().kill();
    alex.start_daemon();

    for (id, made) in ids.iter().zip(["one\n", "two\n"]) {
        assert_eq!(alex.wait(id, "checkpointed")["reason"], "worker_restarted");
        assert_eq!(alex.file(id, "made", &[]), made);
    }
}
