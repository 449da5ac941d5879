//! Links that break, and machines that stand still.

use std::{process::Command, time::Duration};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use relay_proto::v1::{self, ErrorReason, lease_service_client::LeaseServiceClient, link_request};
use relay_tests::*;
use serde_json::{Value, json};
use tokio_stream::StreamExt;

fn wired(person: Person) -> (Wire, Person) {
    let mut person = person.with_worker();
    let wire = person.wired();
    person.start_daemon();
    (wire, person)
}

fn lease_states(person: &Person, id: &str) -> Vec<Value> {
    person
        .events(id, "lease_changed")
        .into_iter()
        .map(|event| event["lease"].clone())
        .collect()
}

#[test]
fn the_end_of_a_turn_is_delivered_once_after_a_cut_link_or_a_dead_socket() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "8s"], "");
    let (wire, alex) = wired(alex);
    for (round, fault) in [Wire::cut, Wire::silence].into_iter().enumerate() {
        let id = alex.start("Work.", []);
        alex.model.request(2 * round);
        fault(&wire);
        alex.model
            .add([Step::shell("echo once >> ran.txt"), Step::say("Finished.")]);
        alex.model.request(2 * round + 1);
        until("the agent to end", || {
            processes_naming(alex.workspace(&id).parent().unwrap().to_str().unwrap()).is_empty()
        });
        wire.mend();
        // Well before the connection's own keepalive would notice.
        alex.wait_for(&id, Duration::from_secs(25), |shown| {
            shown["state"] == "completed"
        });
        assert_eq!(
            (
                alex.events(&id, "reply").len(),
                alex.file(&id, "ran.txt", &[]).as_str()
            ),
            (1, "once\n")
        );
    }
    ledger::assert_sound(&team);
}

#[test]
fn a_holder_that_returns_before_a_takeover_delivers_its_work_and_releases() {
    let (_team, alex) = Team::with_project(&["--lease-ttl", "3s"], "");
    let (wire, alex) = wired(alex);
    let mark = uuid::Uuid::new_v4().to_string();
    let id = alex.start("Work.", []);
    alex.model.request(0);
    wire.cut();
    alex.model.add([Step::shell(&format!(
        "echo offline > work.txt; sleep 600; echo {mark}"
    ))]);
    until("the command", || {
        alex.workspace(&id).join("work.txt").exists()
    });
    alex.once(&id, |shown| shown["lease"] == "unconfirmed");
    until("the worker to stop its own agent", || {
        processes_naming(&mark).is_empty()
    });

    wire.mend();
    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([
            shown["reason"],
            shown["checkpoint"]["checkpoint_kind"],
            shown["salvage"]
        ]),
        json!(["lease_expired", "final", []])
    );
    assert_eq!(alex.file(&id, "work.txt", &[]), "offline\n");
    assert_has(&alex.context(&id), &["Commands of unknown outcome", &mark]);
}

#[test]
fn a_coordinator_that_stood_still_does_not_blame_its_workers() {
    let (mut team, alex) = Team::with_project(&["--lease-ttl", "4s"], "");
    let (wire, alex) = wired(alex);
    let id = alex.start("Work.", []);
    alex.model.request(0);
    let is_older_than = |team: &Team, seconds: u32| {
        team.sql(&format!(
            "SELECT '' FROM leases, conversations WHERE expires_at > created_at + interval \
             '{seconds} s'"
        ))
        .unwrap()
        .len()
            == 1
    };
    until("the coordinator to have served a whole term", || {
        is_older_than(&team, 8)
    });
    team.coordinator().signal(Signal::SIGSTOP);
    wire.cut();
    until("the term to pass", || {
        team.sql("SELECT '' FROM leases WHERE expires_at < now() - interval '1 s'")
            .unwrap()
            .len()
            == 1
    });
    team.coordinator().signal(Signal::SIGCONT);
    // A call that wakes the scheduler, and a look once it has had its turn.
    alex.ctl(&["project", "set", PROJECT, "--check", "true"])
        .ok();
    assert_eq!(alex.show(&id)["lease"], "held");
    alex.once(&id, |shown| shown["lease"] == "unconfirmed");
}

#[test]
fn a_hello_that_was_held_up_does_not_evict_the_workers_newer_link() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let hello = v1::Hello {
        dialled_at: Some((std::time::SystemTime::now() - Duration::from_secs(60)).into()),
        ..Puppet::hello(&team)
    };
    let up = tokio_stream::once(v1::LinkRequest {
        message: Some(link_request::Message::Hello(hello)),
    })
    .chain(tokio_stream::pending());
    let mut down = reply(LeaseServiceClient::new(alex.worker_channel()).link(up)).unwrap();
    assert_eq!(
        relay_proto::Refusal::from(block_on(down.message()).unwrap_err()).reason,
        ErrorReason::Unavailable
    );
    alex.wait(&alex.start("Work.", [Step::done()]), "completed");
}

#[test]
fn a_stop_that_cannot_be_confirmed_keeps_the_lease_and_leaves_a_way_on() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "3s"], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo work > work.txt")]);
    alex.once(&id, |shown| shown["checkpoint"]["changed_count"] == 1);
    // With the keeper of this test's worker gone, a process in the workspace cannot be told from
    // the agent's.
    let survivor = Daemon::start(
        Command::new("sleep")
            .arg("120")
            .current_dir(alex.workspace(&id)),
        team.root.join("sleep.log"),
    );
    let children = Ran::of(
        Command::new("pgrep").args(["-P", &alex.daemon.as_ref().unwrap().pid().to_string()]),
        b"",
    )
    .ok();
    kill(
        Pid::from_raw(children.trim().parse().unwrap()),
        Signal::SIGKILL,
    )
    .unwrap();
    alex.ctl(&["pause", &id]).ok();

    alex.once(&id, |shown| shown["lease"] == "unconfirmed");
    assert_eq!(lease_states(&alex, &id), ["held", "unconfirmed"]);
    assert_has(
        &alex.ctl(&["events", &id]).ok(),
        &[
            "The stop cannot be confirmed",
            &survivor.pid().to_string(),
            "can be taken over",
        ],
    );
    sam.model.add([Step::done()]);
    sam.ctl(&["takeover", &id]).ok();
    sam.wait(&id, "completed");
    assert_eq!(sam.file(&id, "work.txt", &[]), "work\n");
    alex.wait(&alex.start("Something else.", [Step::done()]), "completed");
}
