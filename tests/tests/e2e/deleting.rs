//! Deleting, retention and pruning.

use relay_proto::v1::{self, ErrorReason, conversation_service_client::ConversationServiceClient};
use relay_tests::*;
use serde_json::json;

fn finish(person: &Person, word: &str) -> String {
    let write = format!("echo {word}; head -c 50000 /dev/urandom > {word}");
    let id = person.start(word, [Step::shell(&write), Step::say(word)]);
    person.wait(&id, "completed");
    id
}

fn used(person: &Person) -> i64 {
    person.ask(&["project", "show", PROJECT])["storage_bytes"]
        .as_i64()
        .unwrap()
}

fn count(team: &Team, rows: &str) -> usize {
    team.sql(&format!("SELECT '' FROM {rows}")).unwrap().len()
}

/// A coordinator looks for what is due when it starts.
fn restart(team: &mut Team) {
    drop(team.take_coordinator());
    team.start_coordinator();
}

#[test]
fn a_deleted_conversation_can_come_back_until_its_time_and_then_leaves_only_the_audit() {
    let (mut team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let [gone, kept] = ["Quince", "Medlar"].map(|word| finish(&alex, word));
    let commit = alex.pull(&gone, &[]);
    let before = used(&alex);
    let running = alex.start("Work.", []);
    alex.ctl(&["delete", &running])
        .refused(&["cannot delete", "relayctl cancel"]);
    alex.run(&format!("delete {running} --undo"));
    alex.run(&format!("cancel {running}"));
    sam.ctl(&["delete", &gone])
        .refused(&["last driver or a maintainer"]);

    assert_has(
        &alex.run(&format!("delete {gone}")),
        &["is deleted", "--undo"],
    );
    assert_lacks(&alex.run("list"), &["Quince"]);
    alex.ctl(&["send", &gone, "More."])
        .refused(&["is deleted", "--undo"]);
    assert_eq!(
        alex.ask(&["delete", &gone, "--undo"])["purge_at"],
        json!(null)
    );
    assert_has(&alex.run("list"), &["Quince"]);
    alex.run(&format!("delete {gone}"));

    // Postgres itself refuses a purge that is early, or that the audit log lacks.
    let events = format!("DELETE FROM events WHERE conversation = '{gone}'");
    let audited = format!(
        "WITH entry AS (INSERT INTO audit (act, subject, detail) VALUES ('purged', '{gone}', '')) {events}"
    );
    assert_has(
        &team.sql(&audited).unwrap_err().to_string(),
        &["append-only"],
    );
    team.sql("UPDATE conversations SET purge_at = now() WHERE purge_at IS NOT NULL")
        .unwrap();
    assert_has(
        &team.sql(&events).unwrap_err().to_string(),
        &["append-only"],
    );

    assert!(used(&alex) < before - 50_000);
    restart(&mut team);
    until("the purge", || {
        count(&team, "audit WHERE act = 'purged'") == 1
    });
    alex.ctl(&["show", &gone]).refused(&[]);
    assert_eq!(
        count(&team, "packs WHERE size > 50000 AND discard_at IS NULL"),
        1
    );
    assert_eq!(team.tables_holding("Quince"), [""; 0]);
    assert_eq!(team.tables_holding(&commit), [""; 0]);
    assert_has(&alex.run("audit"), &["deleted", "undeleted", "purged"]);
    assert_has(&alex.run(&format!("diff {kept}")), &["Medlar"]);
    team.operate(&["verify"], "").ok();
    ledger::assert_sound(&team);
    restart(&mut team);
    until("the totals to be joined", || {
        count(&team, "pack_totals") == 1
    });
    ledger::assert_totals(&team);
}

#[test]
fn a_deleted_project_comes_back_with_its_members_or_leaves_the_database_and_backups() {
    let (mut team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let id = finish(&alex, "Quince");

    assert_has(&alex.run("project delete toolkit"), &["--undo"]);
    sam.ctl(&["show", &id]).refused(&[]);
    sam.ctl(&["project", "delete", PROJECT, "--undo"])
        .refused(&["no deleted project"]);
    let remarks = |person: &Person| person.ctl(&["project", "list"]).stderr;
    assert_has(&remarks(&alex), &["project delete toolkit --undo"]);
    assert_eq!(remarks(&sam), "");
    alex.run("project delete toolkit --undo");
    assert_eq!(remarks(&alex), "");
    assert_has(&sam.run(&format!("diff {id}")), &["Quince"]);

    alex.run("project remove toolkit");
    assert_has(
        &remarks(&alex),
        &["Removed toolkit (49.", "project delete toolkit"],
    );
    assert_eq!(remarks(&sam), "");
    alex.run("project delete toolkit");
    team.sql("UPDATE projects SET purge_at = now()").unwrap();
    restart(&mut team);
    until("the purge", || {
        count(&team, "audit WHERE act = 'purged'") == 2
    });

    assert_eq!(team.tables_holding("Quince"), [""; 0]);
    assert_eq!(count(&team, "pack_chunks"), 0);
    alex.ctl(&["project", "delete", PROJECT, "--undo"])
        .refused(&["only a backup"]);
    team.operate(&["verify"], "").ok();
    let backup = team.root.join("backup");
    team.operate(&["backup", backup.to_str().unwrap()], "").ok();
    assert!(std::fs::metadata(backup).unwrap().len() < 50_000);
    team.import(&alex, "");
}

#[test]
fn members_see_which_conversations_take_the_room_and_the_metric_counts_as_the_quota_does() {
    let (team, alex) = Team::with_project(&["--monitor-listen", "127.0.0.1:0"], "");
    let outsider = team.outsider(&alex, "kim");
    alex.run("account set-role kim admin");
    let alex = alex.online();
    let small = alex.start("Small.", [Step::shell("touch small"), Step::done()]);
    alex.wait(&small, "completed");
    let large = finish(&alex, "Quince");
    let largest = |person: &Person| person.ask(&["project", "show", PROJECT])["largest"].clone();

    let named = largest(&alex);
    assert_eq!(
        [&named[0]["conversation"], &named[1]["conversation"]],
        [&large, &small]
    );
    assert_has(
        &alex.run("project show toolkit"),
        &["Largest:", "49.", "Quince"],
    );
    assert_eq!(largest(&outsider), json!([]));

    let before = used(&alex);
    let deleted = alex.run(&format!("delete {large}"));
    let after_the_weekday = deleted.split_once("Until ").unwrap().1.split(' ').nth(1);
    assert!(
        after_the_weekday.unwrap().parse::<u8>().is_ok(),
        "{deleted}"
    );
    assert_eq!(named[0]["storage_bytes"], before - used(&alex));
    assert_eq!(largest(&alex)[0]["conversation"], small);
    alex.ctl(&["send", &large, "More."])
        .refused(&["relayctl delete", "--undo"]);
    let metric = format!(
        "relay_storage_bytes{{project=\"toolkit\"}} {}\n",
        used(&alex)
    );
    assert_has(&team.metrics(), &[&metric]);
}

#[test]
fn retention_deletes_only_what_has_ended_and_lain_idle() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let [old, recent, unfinished] = [(); 3].map(|()| alex.start("Work.", []));
    for id in [&old, &recent] {
        alex.run(&format!("cancel {id}"));
    }
    let too_short = alex.ctl(&["project", "set", PROJECT, "--retention", "180"]);
    assert_has(&too_short.stderr, &["such as 180d"]);
    assert_has(
        &alex.run("project set toolkit --retention 30d"),
        &["after 30 days"],
    );
    team.sql(&format!(
        "UPDATE conversations SET updated_at = now() - CASE id WHEN '{recent}'
         THEN interval '29 days' ELSE interval '31 days' END"
    ))
    .unwrap();

    restart(&mut team);

    alex.once(&old, |shown| !shown["purge_at"].is_null());
    assert_has(
        &alex.run(&format!("events {old}")),
        &["keeps one for 30 days"],
    );
    for id in [recent, unfinished] {
        assert_eq!(alex.show(&id)["archived"], false);
    }
}

#[test]
fn old_records_are_pruned_and_what_is_current_stays() {
    let (mut team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    alex.hand_over(&id, &sam, [Step::done()]);
    alex.wait(&id, "completed");
    let context = alex.context(&id);
    let mut client = ConversationServiceClient::new(alex.channel());
    let mut watch = |after_seq| {
        let cursor = Some(v1::Cursor {
            after_seq,
            ..Default::default()
        });
        let request = v1::WatchProjectRequest {
            project: PROJECT.into(),
            cursor,
            from_now: false,
        };
        reply(client.watch_project(request))
    };
    block_on(watch(1).unwrap().message()).unwrap();
    let invite = alex.run("account invite kim");
    team.sql("UPDATE invites SET expires_at = now() WHERE reply IS NOT NULL")
        .unwrap();
    assert!(count(&team, "contexts") > 1 && count(&team, "feed") > 0);

    team.flags.extend(["--record-ttl".into(), "1s".into()]);
    restart(&mut team);

    until("the pruning", || {
        ["contexts", "feed", "invites"].map(|table| count(&team, table)) == [1, 0, 1]
    });
    assert_eq!(alex.context(&id), context);
    until("the stale cursor's refusal", || {
        watch(1).err() == Some(ErrorReason::WrongState)
    });
    team.stranger("kim").ctl(&["login", &invite]).ok();
    team.operate(&["verify"], "").ok();
}
