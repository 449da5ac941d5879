use std::fs;

use nix::sys::signal::Signal;
use relay_tests::*;
use serde_json::json;

#[test]
fn an_agent_works_on_while_the_coordinator_is_dead() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let step = |n: usize| Step::shell(&format!("echo {n} >> steps.txt"));
    let id = alex.start("Count.", (0..2).map(step));
    alex.model.request(2);
    let mut follower = Daemon::start(
        &mut alex.command("relayctl", &["follow", &id]),
        alex.home.join("follow.log"),
    );
    until("the follower", || follower.log().contains("echo 1"));
    team.take_coordinator().kill();
    alex.model.add((2..4).map(step).chain([Step::done()]));
    alex.model.request(4);
    team.start_coordinator();

    assert_eq!(alex.wait(&id, "completed")["generation"], 1);
    assert_eq!(
        (
            alex.file(&id, "steps.txt", &[]).as_str(),
            alex.events(&id, "command_finished").len()
        ),
        ("0\n1\n2\n3\n", 4)
    );
    until("the follower to end", || follower.has_ended());
    assert_eq!(
        (
            follower.log().matches(">> steps.txt").count(),
            follower.log().matches("Completed").count()
        ),
        (4, 1)
    );
}

#[test]
fn a_killed_worker_leaves_nothing_running_and_replays_nothing() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let mark = uuid::Uuid::new_v4().to_string();
    let id = alex.start(
        "Work.",
        [Step::background(&format!(
            "echo once >> ran.txt; sleep 600; echo {mark}"
        ))],
    );
    alex.model.request(1);
    until("the command", || {
        !processes_naming(&mark).is_empty() && !alex.events(&id, "command_started").is_empty()
    });
    alex.daemon.take().unwrap().kill();
    until("the agent's processes to end", || {
        processes_naming(&mark).is_empty()
            && processes_naming(alex.relay_home().to_str().unwrap()).is_empty()
    });

    alex.start_daemon();
    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "worker_restarted");
    assert_eq!(
        (alex.file(&id, "ran.txt", &[]).as_str(), alex.model.count()),
        ("once\n", 2)
    );
    assert_has(&alex.context(&id), &["Commands of unknown outcome", &mark]);
}

#[test]
fn a_frozen_worker_is_taken_over_and_its_late_work_is_kept_apart() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "4s"], "");
    let sam = team.member(&alex, "sam").online();
    let mut alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo early > early.txt")]);
    until("a live checkpoint", || {
        alex.show(&id)["checkpoint"]["checkpoint_kind"] == "live"
    });
    alex.model.request(1);
    alex.daemon.as_mut().unwrap().signal(Signal::SIGSTOP);
    alex.model.add([Step::shell("echo late > late.txt")]);
    alex.model.request(2);

    until("the lease to lapse", || {
        sam.show(&id)["lease"] == "unconfirmed"
    });
    assert_has(
        &sam.ctl(&["show", &id]).ok(),
        &["has gone silent", "relayctl takeover"],
    );
    sam.model
        .add([Step::shell("cp early.txt copy.txt"), Step::done()]);
    sam.ctl(&["takeover", &id]).ok();
    let finished = sam.wait(&id, "completed");
    assert_has(
        &sam.model.request(0),
        &["live: taken while the agent ran", "lease_expired"],
    );

    alex.daemon.as_mut().unwrap().signal(Signal::SIGCONT);
    until("salvage", || sam.show(&id)["salvage"] != json!([]));
    let shown = sam.show(&id);
    assert_eq!(shown["checkpoint"], finished["checkpoint"]);
    assert_eq!(
        sam.file(
            &id,
            "late.txt",
            &[
                "--checkpoint",
                shown["salvage"][0]["commit"].as_str().unwrap()
            ]
        ),
        "late\n"
    );
    assert_eq!(
        sam.ctl(&["diff", &id, "--name-status"]).ok(),
        "added    copy.txt\nadded    early.txt\n"
    );
}

#[test]
fn a_failed_checkpoint_keeps_the_files_and_says_so() {
    let (team, alex) = Team::with_project(&["--max-checkpoint", "10KB"], "");
    let sam = team.member(&alex, "sam").with_worker();
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [
            Step::shell("echo good > good.txt; seq 9000 > big.txt"),
            Step::done(),
        ],
    );
    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([shown["reason"], shown["lease"]]),
        json!(["checkpoint_failed", "released"])
    );
    assert_has(
        shown["checkpoint_error"].as_str().unwrap(),
        &["10000 bytes", "--max-checkpoint"],
    );
    sam.ctl(&["takeover", &id])
        .refused(&["--from-last-checkpoint"]);
    alex.ctl(&["handoff", &id, "--to", "sam"])
        .refused(&["--from-last-checkpoint"]);

    alex.model.add([Step::shell("rm big.txt"), Step::done()]);
    alex.ctl(&["resume", &id]).ok();
    assert_eq!(alex.wait(&id, "completed")["checkpoint_error"], json!(null));
    assert_eq!(alex.file(&id, "good.txt", &[]), "good\n");
}

#[test]
fn an_edit_made_in_a_workspace_between_leases_becomes_salvage() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::limit(), Step::done()]);
    alex.wait(&id, "checkpointed");
    fs::write(alex.workspace(&id).join("by-hand.txt"), "mine\n").unwrap();
    alex.ctl(&["resume", &id]).ok();
    let shown = alex.wait(&id, "completed");
    assert_eq!(shown["checkpoint"]["changed_count"], 0);
    assert_eq!(
        alex.file(
            &id,
            "by-hand.txt",
            &[
                "--checkpoint",
                shown["salvage"][0]["commit"].as_str().unwrap()
            ]
        ),
        "mine\n"
    );
}

#[test]
fn a_sweep_that_fails_holds_up_no_task() {
    let (mut team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    let id = alex.start("Work.", [Step::done()]);
    team.sql(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''out of \
         order''; END'",
    )
    .unwrap();
    team.sql("CREATE TRIGGER fail BEFORE DELETE ON idempotency_keys EXECUTE FUNCTION fail()")
        .unwrap();
    // A coordinator sweeps as it starts.
    drop(team.take_coordinator());
    team.start_coordinator();
    until("the sweep to fail", || {
        team.coordinator().log().contains("out of order")
    });

    alex.start_daemon();
    alex.wait(&id, "completed");
}
