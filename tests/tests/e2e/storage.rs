//! Quotas and the archive.

use relay_tests::*;
use serde_json::json;

#[test]
fn an_admin_sets_a_projects_quota_above_or_below_the_default() {
    let (team, alex) = Team::with_project(&["--max-project", "20KB"], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    alex.ctl(&[
        "project",
        "add-member",
        PROJECT,
        "sam",
        "--role",
        "maintainer",
    ])
    .ok();
    sam.ctl(&["project", "set", PROJECT, "--quota", "1GiB"])
        .refused(&["only an admin"]);
    let no_unit = alex.ctl(&["project", "set", PROJECT, "--quota", "50"]);
    assert_eq!(no_unit.code, Some(2));
    assert_has(&no_unit.stderr, &["unit", "50GiB"]);
    assert_eq!(
        alex.ask(&["project", "set", PROJECT, "--quota", "1KB"])["quota_bytes"],
        1000
    );
    let id = alex.start(
        "Work.",
        [
            Step::shell("head -c 5000 /dev/urandom > noise"),
            Step::done(),
        ],
    );
    assert_has(
        alex.wait(&id, "checkpointed")["checkpoint_error"]
            .as_str()
            .unwrap(),
        &["limit of 1000 B", "--quota"],
    );

    assert_has(&alex.ctl(&["list"]).ok(), &["files not saved"]);
    alex.ctl(&["project", "set", PROJECT, "--quota", "1MiB"])
        .ok();
    assert_has(&alex.ctl(&["audit"]).ok(), &["quota: 1.0 MiB"]);
    alex.model.add([
        Step::shell("head -c 45000 /dev/urandom > more"),
        Step::done(),
    ]);
    alex.ctl(&["resume", &id]).ok();
    assert_eq!(
        alex.wait(&id, "completed")["checkpoint"]["changed_count"],
        2
    );
    assert!(
        (50_000..52_000).contains(
            &sam.ask(&["project", "list"])[0]["storage_bytes"]
                .as_i64()
                .unwrap()
        )
    );
    assert_has(
        &sam.ctl(&["project", "show", PROJECT]).ok(),
        &["KiB of 1.0 MiB"],
    );
    assert_eq!(
        alex.ask(&["project", "set", PROJECT, "--quota", ""])["quota_bytes"],
        20_000
    );
}

#[test]
fn an_archived_conversation_is_listed_apart_and_only_read() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    alex.ctl(&["archive", &id])
        .refused(&["the task is queued", "relayctl cancel"]);
    alex.ctl(&["cancel", &id]).ok();
    assert_eq!(alex.ask(&["archive", &id])["archived"], true);
    assert_eq!(
        (
            alex.ask(&["list"]),
            &alex.ask(&["list", "--archived"])[0]["conversation"]
        ),
        (json!([]), &json!(id))
    );
    assert_has(
        &alex.ctl(&["events", &id]).ok(),
        &["Work.", "alex archived"],
    );
    assert_has(&alex.ctl(&["show", &id]).ok(), &[", archived", "--undo"]);
    alex.ctl(&["send", &id, "More."])
        .refused(&["is archived", "--undo"]);
    write(alex.clone_of(&team.repo(), &[]).join("new"), "");
    alex.ctl(&["pull", &id, "--into", "checkout", "--apply"])
        .ok();
    alex.ctl(&["push", &id, "--from", "checkout"])
        .refused(&["is archived"]);
    alex.ctl(&["archive", &id, "--undo"]).ok();
    assert_eq!(alex.ask(&["send", &id, "More."])["task"], 2);
}

#[test]
fn a_live_checkpoint_does_not_count_beside_its_replacement_and_a_full_project_starts_nothing() {
    let (_team, alex) = Team::with_project(&["--max-project", "200KB"], "");
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [Step::shell("head -c 120000 /dev/urandom > noise")],
    );
    alex.once(&id, |shown| {
        shown["checkpoint"]["checkpoint_kind"] == "live"
    });
    alex.model
        .add([Step::shell("echo more > more"), Step::done()]);
    assert_eq!(
        alex.wait(&id, "completed")["checkpoint"]["changed_count"],
        2
    );

    alex.run(&format!("project set {PROJECT} --quota 100KB"));
    alex.ctl(&["start", PROJECT, "More."])
        .refused(&["storage is full", "--quota"]);
}

#[test]
fn an_abandoned_upload_does_not_count_beside_its_replacement_and_they_cannot_pile_up() {
    let (_team, alex) = Team::with_project(&["--max-project", "120KB"], "");
    let alex = alex.online();
    let path = alex.home.join("pack");
    write(&path, &"x".repeat(100_000));
    let pack = std::fs::File::open(path).unwrap();
    let channel = alex.channel();
    let abandon = || block_on(relay_client::packs::upload(channel.clone(), &pack, |_| {}));

    abandon().unwrap();
    let noise = Step::shell("head -c 30000 /dev/urandom > noise");
    alex.wait(&alex.start("Work.", [noise, Step::done()]), "completed");

    abandon().unwrap();
    assert_has(&format!("{:#}", abandon().unwrap_err()), &["storage"]);
}

#[test]
fn a_project_that_is_nearly_full_warns_and_a_full_one_spends_no_turn() {
    let (team, alex) = Team::with_project(&["--max-project", "120KB"], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [
            Step::shell("head -c 100000 /dev/urandom > noise"),
            Step::done(),
        ],
    );
    alex.wait(&id, "completed");
    let warning = "Once it is full";
    assert_lacks(&alex.run(&format!("events {id}")), &[warning]);
    assert_has(&alex.run("project show toolkit"), &[warning]);

    alex.run("project set toolkit --quota 100KB");
    alex.ctl(&["send", &id, "More."])
        .refused(&["storage is full"]);
    alex.run("project set toolkit --quota 120KB");
    alex.model.add([Step::limit()]);
    alex.run(&format!("send {id} More."));
    alex.wait(&id, "checkpointed");
    assert_has(&alex.run(&format!("events {id}")), &[warning]);

    alex.run("project set toolkit --quota 100KB");
    alex.ctl(&["resume", &id]).refused(&["storage is full"]);
    alex.run(&format!("handoff {id} --to sam"));
    sam.ctl(&["accept", &id]).refused(&["storage is full"]);
    assert_eq!(sam.model.count(), 0);
}
