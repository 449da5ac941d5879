//! Gives a fixture a conversation in each state, and workers that were stopped among them.

use std::fs;

use relay_proto::v1::{self, event::Kind, workspace_service_client::WorkspaceServiceClient};
use serde_json::json;

use super::{deadlines::TWO_CENTURIES_IN_SECONDS, fixture::Labels};
use crate::{
    files::write,
    person::{PROJECT, Person},
    process::processes_naming,
    puppet::Puppet,
    runtime::reply,
    step::Step,
    team::Team,
    wait::until,
};

/// The check fails only where an agent has made the file `broken`.
pub const CHECK: &str = "test ! -e broken";
pub const SETUP: &str = "mkdir -p build && echo ran >> build/setup.log";

pub fn seed(team: &mut Team, alex: &Person, labels: &mut Labels) {
    let mut label = |name: &str, id: String| labels.insert(format!("conversation {name}"), id);
    label("restored", restored(team, alex));
    let sam = team.member(alex, "sam").online();
    sam.grant(&["--ask-to-escalate", "--allow", "cat rule.txt"]);
    label("completed", handed_over(alex, &sam));
    label("failed", failed(alex));
    label("erased", erased(team, alex));
    label("adopted", adopted(team, alex));
    label("organization", on_an_organization_worker(team, alex));
    label("provider_error", stopped(alex, [Step::Http(400)]));
    label("paused", paused(alex));

    // Each of these stops at a usage limit, and then has its commands run on it.
    for (name, commands) in [
        ("archived", &["cancel ID", "archive ID"][..]),
        ("cancelled", &["cancel ID"]),
        ("offered", &["handoff ID --to sam --note Yours."]),
        ("team asked", &["handoff ID"]),
        ("waiting", &["resume ID --in 100days"]),
        ("usage_limit", &[]),
    ] {
        let id = stopped(alex, [Step::add_file("begun.txt", name), limit()]);
        for command in commands {
            alex.run(&command.replace("ID", &id));
        }
        label(name, id);
    }
    let declined = stopped(alex, [limit()]);
    alex.run(&format!("handoff {declined} --to sam"));
    sam.run(&format!("decline {declined}"));
    label("declined", declined);

    let [lee, mo, ida] = ["lee", "mo", "ida"].map(|name| team.member(alex, name).with_worker());
    let [salvaged, unconfirmed] = lapsed(team, [&lee, &mo], &sam);
    label("salvaged", salvaged);
    label("unconfirmed", unconfirmed);
    label("queued", mo.start("Wait for a busy worker.", []));
    label("checkpoint_failed", checkpoint_failed(team, &lee));
    label("pausing", pausing(team, &lee));
    label("approval", awaiting_approval(team, &ida));
    label("spooled", spooled(team, alex));
}

/// A worker shows its usage only until the reset, so that is far off too.
fn limit() -> Step {
    Step::Limit(Some(TWO_CENTURIES_IN_SECONDS as u64))
}

fn stopped(person: &Person, steps: impl IntoIterator<Item = Step>) -> String {
    let id = person.start("Work.", steps);
    person.wait(&id, "checkpointed");
    id
}

/// Finished after a backup that was then restored, so its files are salvage of a lost epoch.
fn restored(team: &mut Team, alex: &Person) -> String {
    let id = stopped(alex, [limit()]);
    let backup = team.root.join("early.zip").display().to_string();
    team.operate(&["backup", &backup], "").ok();
    alex.model
        .add([Step::add_file("since.txt", "since"), Step::done()]);
    alex.run(&format!("resume {id}"));
    alex.wait(&id, "completed");
    drop(team.take_coordinator());
    fs::remove_dir_all(team.data_dir()).unwrap();
    team.operate(&["restore", &backup], "").ok();
    team.start_coordinator();
    alex.once(&id, |shown| shown["salvage"] != json!([]));
    id
}

/// Two tasks and two drivers, with suggestions, an approval and a console run.
fn handed_over(alex: &Person, sam: &Person) -> String {
    let plan = Step::plan(&[("write the rule", "completed"), ("test it", "pending")]);
    let id = alex.start(
        "Keep this rule: même `é`, \"quoted\".",
        [
            Step::Gauge(92, plan.into()),
            Step::add_file("rule.txt", "the rule"),
            Step::shell(r"echo KEY=made-up-value > .env; printf 'a\0b' | tee odd.bin"),
            limit(),
        ],
    );
    alex.wait(&id, "checkpointed");
    for answer in ["send", "dismiss"] {
        let seq = &sam.ask(&["send", &id, &format!("An idea to {answer}.")])["last_seq"];
        alex.run(&format!("suggestion {answer} {id} {seq}"));
    }
    let steps = [Step::escalate("echo tested > tests.txt"), Step::done()];
    alex.hand_over(&id, sam, steps);
    sam.once(&id, |shown| shown["approvals"][0].is_object());
    sam.run(&format!("approve {id}"));
    sam.wait(&id, "completed");
    sam.model
        .add([Step::shell("rm README.md"), Step::say("All done here.")]);
    sam.ctl(&["send", &id, "Tidy up."]).ok();
    sam.wait(&id, "completed");

    let mut client = WorkspaceServiceClient::new(sam.channel());
    let run = v1::StartConsoleRunRequest {
        conversation: id.clone(),
        worker: sam.worker.clone(),
        command: "cat rule.txt".into(),
    };
    reply(client.start_console_run(run)).unwrap();
    until("the console run", || {
        let conversation = id.clone();
        let listed = reply(client.list_console_runs(v1::ListConsoleRunsRequest { conversation }));
        listed.unwrap().runs[0].finished
    });
    id
}

fn failed(alex: &Person) -> String {
    let id = alex.start("Break it.", [Step::shell("touch broken")]);
    alex.model.add([Step::done(), Step::done(), Step::done()]);
    alex.wait(&id, "failed");
    id
}

fn erased(team: &Team, alex: &Person) -> String {
    let id = alex.start("The password is sesame.", [Step::done()]);
    alex.wait(&id, "completed");
    team.operate(&["erase", &id, "--event", "1"], "").ok();
    id
}

/// Begun in plain Codex, and then pushed to from the same checkout.
fn adopted(team: &Team, alex: &Person) -> String {
    let checkout = alex.clone_of(&team.repo(), &[]);
    let steps = [Step::shell("echo begun > begun.txt"), Step::done()];
    alex.use_codex(&checkout, "Begin in the checkout.", steps);
    let adopted = alex.ctl_with_codex(&["adopt", "--from", "checkout", "--json"], "");
    let adopted: serde_json::Value = serde_json::from_str(&adopted.ok()).unwrap();
    let id = adopted["conversation"].as_str().unwrap();
    write(checkout.join("by-hand.txt"), "by hand\n");
    alex.run(&format!("push {id} --from checkout"));
    id.to_owned()
}

fn on_an_organization_worker(team: &Team, alex: &Person) -> String {
    let host = team.organization_host(alex);
    alex.run("worker approve team/shared --task-tokens 5000 --daily-tokens 90000");
    host.model.add([Step::done()]);
    let started = alex.ask(&[
        "start", PROJECT, "Share.", "--worker", "shared", "--check", "true",
    ]);
    let id = started["conversation"].as_str().unwrap();
    alex.wait(id, "completed");
    id.to_owned()
}

fn paused(alex: &Person) -> String {
    let requests = alex.model.count();
    let id = alex.start("Pause.", [Step::background("sleep 600")]);
    alex.model.request(requests + 1);
    alex.run(&format!("pause {id}"));
    alex.wait(&id, "checkpointed");
    id
}

/// Two leases lapse. The first is taken over, and its worker's late event is kept as salvage.
fn lapsed(team: &mut Team, owners: [&Person; 2], sam: &Person) -> [String; 2] {
    let restart_with_term = |team: &mut Team, term: &str| {
        drop(team.take_coordinator());
        let flag = team.flags.iter().position(|flag| flag == "--lease-ttl");
        team.flags[flag.unwrap() + 1] = term.into();
        team.start_coordinator();
    };
    restart_with_term(team, "5s");
    let ids = owners.map(|owner| owner.start("Go silent.", []));
    let [mut fenced, _] = owners.map(|owner| Puppet::take_lease(team, owner));
    for id in &ids {
        sam.once(id, |shown| shown["lease"] == "unconfirmed");
    }
    restart_with_term(team, "1h");
    sam.model.add([Step::done()]);
    sam.run(&format!("takeover {}", ids[0]));
    sam.wait(&ids[0], "completed");
    let late = [(
        1,
        Kind::Notice(v1::Notice {
            text: "late".into(),
        }),
    )];
    until("the salvage", || fenced.append_salvage(&late).is_ok());
    ids
}

fn checkpoint_failed(team: &Team, owner: &Person) -> String {
    let id = owner.start("Fill the disk.", []);
    let mut worker = Puppet::take_lease(team, owner);
    let error = v1::release_lease_request::Files::CheckpointError("the disk is full".into());
    let release = v1::ReleaseLeaseRequest {
        fence: worker.order.fence.clone(),
        confirmation: v1::Confirmation::Scan.into(),
        reason: v1::StopReason::WorkerStopped.into(),
        files: Some(error),
        ..Default::default()
    };
    reply(worker.client.release_lease(release)).unwrap();
    id
}

fn pausing(team: &Team, owner: &Person) -> String {
    let id = owner.start("Stop slowly.", []);
    Puppet::take_lease(team, owner);
    owner.run(&format!("handoff {id} --to sam --note Soon."));
    id
}

fn awaiting_approval(team: &Team, owner: &Person) -> String {
    let id = owner.start("Ask first.", []);
    let approval = Kind::Approval(v1::Approval {
        id: "asked".into(),
        state: v1::ApprovalState::Pending.into(),
        command: "make install".into(),
        ..Default::default()
    });
    let mut worker = Puppet::take_lease(team, owner);
    worker.append_events(&[(1, approval)]).unwrap();
    id
}

/// Its worker is killed in mid-turn, with a file and events that the coordinator has not seen.
fn spooled(team: &mut Team, alex: &Person) -> String {
    let mut kim = team.member(alex, "kim").online();
    let id = kim.start("Work on.", [Step::shell("echo early > early.txt")]);
    kim.once(&id, |shown| shown["checkpoint"]["changed_count"] == 1);
    alex.ctl(&["send", &id, "An idea that waits."]).ok();
    drop(team.take_coordinator());
    kim.model
        .add([Step::shell("echo late-$((6 * 7)) | tee late.txt")]);
    let spool = kim.spool(&id);
    until("the spool", || {
        String::from_utf8_lossy(&fs::read(&spool).unwrap()).contains("late-42")
    });
    kim.daemon.take().unwrap().kill();
    until("the agent's processes to end", || {
        processes_naming(kim.relay_home().to_str().unwrap()).is_empty()
    });
    team.start_coordinator();
    id
}
