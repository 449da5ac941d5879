//! What the first release wrote still opens, and what it offered still exists.

use relay_client::invite::Invite;
use relay_tests::{
    release::{
        answers::{self, Answer, Question},
        fixture::{Fixture, Release},
        interface::Interface,
    },
    *,
};
use serde_json::json;

fn release() -> Release {
    Release::named("0.1.0")
}

fn conversation<'a>(fixture: &'a Fixture, name: &str) -> &'a str {
    fixture.label(&format!("conversation {name}"))
}

#[track_caller]
fn assert_same_answers(fixture: &Fixture, recorded: &[Answer]) {
    assert!(!recorded.is_empty());
    let differences: Vec<_> = recorded
        .iter()
        .flat_map(|answer| answers::differences(fixture, answer))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn its_database_shows_all_that_it_did() {
    let fixture = release().open();
    assert_same_answers(&fixture, &answers::load(&release()));
    assert_has(&fixture.team.operate(&["verify"], "").ok(), &["are whole"]);

    let alex = fixture.person("alex");
    let file = |name, path| alex.file(conversation(&fixture, name), path, &[]);
    assert_eq!(file("completed", "odd.bin"), "a\0b");
    assert_eq!(file("completed", "tests.txt"), "tested\n");
    assert_eq!(file("adopted", "by-hand.txt"), "by hand\n");
    let restored = conversation(&fixture, "restored");
    let shown = alex.show(restored);
    let salvage = [
        "--checkpoint",
        shown["salvage"][0]["commit"].as_str().unwrap(),
    ];
    assert_eq!(alex.file(restored, "since.txt", &salvage), "since\n");
}

#[test]
fn its_backup_restores() {
    let fixture = release().restore();
    // A restore stops whatever was under way, and leaves the rest as it was.
    let ended = ["completed", "failed", "erased", "archived"];
    let ended = ended.map(|name| conversation(&fixture, name));
    let mut recorded = answers::load(&release());
    recorded.retain(|answer| match &answer.question {
        Question::Relayctl(line) => ended.iter().any(|id| line.contains(id)),
        _ => false,
    });
    assert_same_answers(&fixture, &recorded);
    assert_has(&fixture.team.operate(&["verify"], "").ok(), &["are whole"]);
}

#[test]
fn its_tasks_go_on_from_where_they_stood() {
    let fixture = release().open();
    let id = |name| conversation(&fixture, name);
    let mut sam = fixture.person("sam");
    sam.start_daemon();
    sam.model.add([Step::shell("cat begun.txt"), Step::done()]);
    sam.ctl(&["accept", id("offered")]).ok();
    assert_eq!(sam.wait(id("offered"), "completed")["generation"], 2);
    assert_has(&sam.model.request(0), &["Yours.", "begun.txt"]);
    let commands = sam.events(id("offered"), "command_finished");
    assert!(commands.iter().any(|run| run["output"] == "offered\n"));

    assert_has(
        &sam.context(id("unconfirmed")),
        &["has gone silent", "## The story", ", active:"],
    );
    for (name, command) in [
        ("team asked", "accept"),
        ("unconfirmed", "takeover"),
        ("adopted", "takeover"),
    ] {
        sam.model.add([Step::done()]);
        sam.ctl(&[command, id(name)]).ok();
        assert_eq!(sam.wait(id(name), "completed")["driver"], "sam", "{name}");
    }
    sam.ctl(&["takeover", id("checkpoint_failed")])
        .refused(&["--from-last-checkpoint"]);

    // The takeover has freed the worker that this task was queued for.
    let order = Puppet::take_lease(&fixture.team, &fixture.person("mo")).order;
    assert_eq!(order.fence.unwrap().conversation, id("queued"));

    let mut stopping = Puppet::take_lease(&fixture.team, &fixture.person("lee"));
    assert_eq!(stopping.release(0), Ok(()));
    let offer = &sam.wait(id("pausing"), "handoff_pending")["offers"][0];
    assert_eq!([&offer["to"], &offer["note"]], ["sam", "Soon."]);

    let approved = fixture.person("ida").ask(&["approve", id("approval")]);
    assert_eq!(approved["approvals"], json!([]));
    ledger::assert_sound(&fixture.team);
}

#[test]
fn its_invites_links_tokens_and_sign_ins_still_work() {
    let fixture = release().open();
    let team = &fixture.team;
    let mut invite: Invite = fixture.label("invite").parse().unwrap();
    invite.target.addresses = vec![team.address.clone()];
    let new = fixture.person("new");
    new.ctl(&["login", &invite.to_string()]).ok();
    assert_eq!(new.ask(&["project", "list"])[0]["name"], PROJECT);
    assert_eq!(fixture.person("gone").ctl(&["whoami"]).code, Some(1));

    let completed = conversation(&fixture, "completed");
    let page = HTTP.get(format!("{}/c/{completed}", team.web_url));
    let (status, page) = fetch(page.header("cookie", fixture.label("cookie")));
    assert_eq!(status, 200);
    assert_has(&page, &["All done here."]);

    let link = format!("{}{}", team.web_url, fixture.label("offer link"));
    assert_has(&press(&link, "accept").1, &["it is yours"]);
    let alex = fixture.person("alex");
    let receipt = alex.ask(&["cover", "show", fixture.label("gap awaiting_response")]);
    assert_eq!(
        [&receipt["state"], &receipt["covered_by"]],
        ["confirmed", "p2"]
    );

    let gap = fixture.label("gap needs_human");
    let repeat = json!({"event_id": "needs_human", "shift": "needs_human", "person": "p1"});
    let intake = HTTP.post(format!("{}/intake/cancellations", team.web_url));
    let (status, body) = fetch(
        intake
            .bearer_auth(fixture.label("intake token"))
            .json(&repeat),
    );
    assert_eq!(status, 200);
    assert_has(&body, &[gap]);
    let receipt = alex.ask(&["decisions", "show", gap]);
    let shown = receipt["decision"]["shown"].as_str().unwrap();
    alex.run(&format!(
        "decisions answer {gap} leave-uncovered --shown {shown}"
    ));
    assert_eq!(alex.ask(&["cover", "show", gap])["state"], "unresolved");
}

#[test]
fn its_killed_worker_delivers_the_spool_and_the_files() {
    let fixture = release().open();
    let id = conversation(&fixture, "spooled");
    let mut kim = fixture.person("kim");
    let late_runs = |kim: &Person| {
        let runs = kim.events(id, "command_finished");
        runs.iter()
            .filter(|run| run["output"] == "late-42\n")
            .count()
    };
    assert_eq!(late_runs(&kim), 0);

    kim.start_daemon();
    let shown = kim.wait(id, "checkpointed");
    assert_eq!(shown["reason"], "worker_restarted");
    assert_eq!(shown["generation"], 1);
    assert_eq!(late_runs(&kim), 1);
    assert_eq!(kim.file(id, "early.txt", &[]), "early\n");
    assert_eq!(kim.file(id, "late.txt", &[]), "late-42\n");
    assert_eq!(kim.model.count(), 0, "something ran again by itself");
    ledger::assert_sound(&fixture.team);
}

#[test]
fn its_workspaces_and_checkouts_are_used_as_they_are() {
    let fixture = release().open();
    let id = conversation(&fixture, "usage_limit");
    let mut alex = fixture.person("alex");
    alex.start_daemon();
    let look = Step::shell("cat begun.txt build/setup.log > seen.txt");
    alex.model.add([look, Step::done()]);
    alex.ctl(&["resume", id]).ok();
    assert_eq!(alex.wait(id, "completed")["salvage"], json!([]));
    assert_eq!(alex.file(id, "seen.txt", &[]), "usage_limit\nran\n");
    let commands = alex.events(id, "command_finished");
    let setups = commands.iter().filter(|run| run["origin"] == "setup");
    assert_eq!(setups.count(), 1, "the workspace was set up again");

    // Only the home knows that this checkout has the newest checkpoint, which a push requires.
    let adopted = conversation(&fixture, "adopted");
    write(alex.home.join("checkout/by-hand.txt"), "again\n");
    alex.ctl(&["push", adopted, "--from", "checkout"]).ok();
    assert_eq!(alex.file(adopted, "by-hand.txt", &[]), "again\n");
}

#[test]
fn its_protocol_commands_routes_metrics_migrations_and_json_fields_remain() {
    let fixture = release().open();
    let mut lost = Vec::new();
    for interface in Interface::ALL {
        let name = interface.file_name();
        let released = read(release().file(name));
        assert!(!released.is_empty(), "{name} is empty");
        let today = interface.describe(&fixture);
        let missing = released.lines().filter(|fact| !today.contains(*fact));
        lost.extend(missing.map(|fact| format!("{name}: {fact}")));
    }
    assert!(
        lost.is_empty(),
        "these no longer hold:\n{}",
        lost.join("\n")
    );
}
