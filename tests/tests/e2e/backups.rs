//! Backups, restores, and programs of other versions.

use std::{fs, io::Write, os::unix::fs::PermissionsExt, path::Path};

use relay_proto::{PROTOCOL, Refusal, v1};
use relay_tests::*;
use serde_json::json;

use crate::cover::{PLAIN, cancel, captured_links, import_pantry};

fn back_up(team: &Team) -> String {
    let file = team.root.join("backup.zip").display().to_string();
    team.operate(&["backup", &file], "").ok();
    file
}

fn rewritten(from: &str, to: &Path, change: impl Fn(&str, Vec<u8>) -> Vec<u8>) -> String {
    let mut old = zip::ZipArchive::new(fs::File::open(from).unwrap()).unwrap();
    let mut new = zip::ZipWriter::new(fs::File::create(to).unwrap());
    for index in 0..old.len() {
        let mut entry = old.by_index(index).unwrap();
        let mut bytes = Vec::new();
        std::io::copy(&mut entry, &mut bytes).unwrap();
        new.start_file(entry.name(), zip::write::SimpleFileOptions::default())
            .unwrap();
        new.write_all(&change(entry.name(), bytes)).unwrap();
    }
    new.finish().unwrap();
    to.display().to_string()
}

#[test]
fn a_restore_into_an_empty_machine_keeps_what_running_workers_did_since() {
    let (mut old, alex) = Team::with_project(&[], "");
    let sam = old.member(&alex, "sam").online();
    let alex = alex.online();
    let resting = sam.start("Rest.", [Step::limit()]);
    sam.wait(&resting, "checkpointed");
    let id = alex.start("Work.", [Step::shell("echo before > before")]);
    alex.once(&id, |shown| shown["checkpoint"].is_object());
    let backup = back_up(&old);

    sam.model
        .add([Step::shell("echo since > since"), Step::done()]);
    sam.ctl(&["resume", &resting]).ok();
    sam.wait(&resting, "completed");
    alex.model
        .add([Step::shell("echo acknowledged | tee acknowledged")]);
    alex.once(&id, |shown| shown["checkpoint"]["changed_count"] == 2);
    old.take_coordinator().kill();
    alex.model.add([Step::shell("echo spooled | tee spooled")]);
    alex.model.request(3);

    let mut new = Team::unstarted(&old.address, &[]);
    let report = new.operate(&["restore", &backup], "").ok();
    assert_has(
        &report,
        &[
            &id[..8],
            "the lease of alex-laptop unconfirmed",
            "sam (member)",
            "workers [sam-laptop]",
        ],
    );
    new.start_coordinator();

    let shown = alex.once(&id, |shown| {
        shown["state"] == "checkpointed" && shown["salvage"] != json!([])
    });
    assert_eq!(
        [
            &shown["reason"],
            &shown["generation"],
            &shown["checkpoint"]["changed_count"]
        ],
        [&json!("restored"), &json!(1), &json!(1)]
    );
    assert!(
        alex.events(&id, "lease_changed")
            .iter()
            .any(|event| event["lease"] == "unconfirmed")
    );
    let salvage = shown["salvage"][0]["commit"].as_str().unwrap();
    assert_eq!(
        ["acknowledged", "spooled"].map(|name| alex.file(&id, name, &["--checkpoint", salvage])),
        ["acknowledged\n", "spooled\n"]
    );
    assert_has(
        &alex.ctl(&["events", &id, "--salvage", "-1"]).ok(),
        &["tee spooled"],
    );
    assert_lacks(&alex.ctl(&["events", &id]).ok(), &["tee spooled"]);
    let shown = sam.once(&resting, |shown| shown["salvage"] != json!([]));
    assert_eq!(
        sam.file(
            &resting,
            "since",
            &[
                "--checkpoint",
                shown["salvage"][0]["commit"].as_str().unwrap()
            ]
        ),
        "since\n"
    );
    assert_eq!(
        (alex.model.count(), sam.model.count()),
        (4, 3),
        "something ran again by itself"
    );

    // Its generation 2 is not the lost one's, whose thread knows of files that are gone.
    sam.model
        .add([Step::shell("ls; cat .relay/history/*"), Step::done()]);
    sam.ctl(&["resume", &resting]).ok();
    assert_eq!(
        sam.wait(&resting, "completed")["salvage"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_lacks(&sam.model.last_request(), &["echo since"]);
    assert_has(&new.operate(&["verify"], "").ok(), &["are whole"]);
}

#[test]
fn a_team_moves_to_an_external_database_whole_but_for_what_a_restore_voids() {
    let (mut old, alex) = Team::with_project(&[], "");
    let sam = old.member(&alex, "sam").with_worker();
    let alex = alex.online();
    let [done, offered] = [
        vec![Step::shell(r"printf '\0\377' | tee odd"), Step::done()],
        vec![Step::limit()],
    ]
    .map(|steps| {
        let id = alex.start("Work.", steps);
        alex.once(&id, |shown| shown["context_version"] == 1);
        id
    });
    alex.ctl(&["handoff", &offered, "--to", "sam"]).ok();
    import_pantry(&alex, PLAIN);
    cancel(&alex, "");
    let invite = alex.ctl(&["account", "invite", "kim"]).ok();
    let sign_in = alex.ask(&["web"])["url"].as_str().unwrap().to_owned();
    let response = block_on(async { HTTP.get(sign_in).send().await }).unwrap();
    let cookie = response.headers()["set-cookie"]
        .to_str()
        .unwrap()
        .split(';')
        .next()
        .unwrap()
        .to_owned();
    let link = captured_links(&alex, PLAIN[1], "Can you")
        .remove(0)
        .replace(&old.web_url, "");
    let everything = || {
        ["events", "diff", "context", "checkpoints"]
            .map(|command| alex.ctl(&[command, &done, "--json"]).ok())
    };
    let before = everything();
    old.sql(
        "UPDATE outbox SET status = 'queued', due_at = now() + interval '1 hour' WHERE ordinal = 1",
    )
    .unwrap();
    drop(old.take_coordinator());
    let backup = back_up(&old);
    assert_eq!(
        fs::metadata(&backup).unwrap().permissions().mode() & 0o777,
        0o600
    );

    let database = ExternalDatabase::start();
    let mut new = Team::unstarted(&old.address, &["--database-url", &database.url]);
    new.sql("CREATE ROLE guest LOGIN").unwrap();
    let guest = format!(
        "{}{}user=guest",
        database.url,
        if database.url.contains('?') { '&' } else { '?' }
    );
    new.operate(&["restore", &backup, "--database-url", &guest], "")
        .refused(&["permission denied", "OWNER TO"]);
    new.operate(&["restore", &backup], "").ok();
    let mut forgetful = std::process::Command::new(program("relay-coordinator"));
    forgetful
        .args(["restore", "--in-place", "--data-dir"])
        .arg(new.data_dir());
    Ran::of(&mut forgetful, b"").refused(&["belongs to an external database", "--database-url"]);
    let mut tables = new
        .sql(
            "SELECT 'tables/' || tablename FROM pg_tables WHERE schemaname = 'public' AND \
             tablename <> '_sqlx_migrations'",
        )
        .unwrap();
    let kept = zip::ZipArchive::new(fs::File::open(&backup).unwrap()).unwrap();
    tables.retain(|table| kept.index_for_name(table).is_none());
    // It is counted afresh from the packs.
    assert_eq!(tables, ["tables/pack_totals"]);
    new.start_coordinator();

    assert_eq!(everything(), before);
    sam.ctl(&["accept", &offered])
        .refused(&["no offer is pending"]);
    new.stranger("kim")
        .ctl(&["login", &invite])
        .refused(&["revoked"]);
    assert_has(
        &press(&format!("{}{link}", new.web_url), "accept").1,
        &["no longer works"],
    );
    let renamed = format!(
        "relay-session-{}={}",
        &new.sql("SELECT epoch::text FROM cluster").unwrap()[0][..8],
        cookie.split_once('=').unwrap().1
    );
    assert_eq!(
        fetch(
            HTTP.get(format!("{}/workers", new.web_url))
                .header("cookie", renamed)
        )
        .0,
        303
    );
    assert_eq!(
        new.sql("SELECT status FROM outbox WHERE ordinal = 1")
            .unwrap(),
        ["unknown"]
    );
    assert_has(&alex.ctl(&["audit"]).ok(), &["restored"]);
    ledger::assert_totals(&new);
    alex.wait(
        &alex.start("More.", [Step::shell("touch more"), Step::done()]),
        "completed",
    );

    // A database that was put back by other means, under a coordinator that still serves.
    let other = Team::unstarted("", &["--database-url", &database.url]);
    other
        .operate(&["restore", &backup], "")
        .refused(&["not empty"]);
    Ran::of(
        std::process::Command::new("cp")
            .arg("-R")
            .arg(new.data_dir().join("keys"))
            .arg(other.data_dir()),
        b"",
    )
    .ok();
    other.operate(&["restore", "--in-place"], "").ok();
    until("the coordinator of the old epoch to end", || {
        new.coordinator().has_ended()
    });
    assert_has(
        &new.coordinator().log(),
        &["restored since this coordinator started"],
    );
}

#[test]
fn damage_is_found_and_a_bad_backup_changes_nothing() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo kept > kept"), Step::done()]);
    alex.wait(&id, "completed");
    let backup = back_up(&team);
    team.operate(&["backup", &backup], "")
        .refused(&["exists already"]);
    for missing in ["/nowhere/backup.zip", "/nowhere/"] {
        team.operate(&["backup", missing], "")
            .refused(&["cannot write in /nowhere", "no such folder"]);
    }
    team.operate(&["verify", "/"], "")
        .refused(&["is a directory"]);
    assert_has(
        &team.operate(&["verify", &backup], "").ok(),
        &["restores", "2 commits are whole"],
    );
    team.operate(&["restore", &backup], "")
        .refused(&["another coordinator is using"]);

    let empty = Team::unstarted("", &[]);
    let file = team.root.join("bad.zip");
    let mut bytes = fs::read(&backup).unwrap();
    let prompt = bytes
        .windows(5)
        .position(|window| window == b"Work.")
        .unwrap();
    bytes[prompt] ^= 1;
    for content in [&bytes[..], &bytes[..bytes.len() / 2], b""] {
        fs::write(&file, content).unwrap();
        empty
            .operate(&["restore", file.to_str().unwrap()], "")
            .refused(&["is damaged"]);
    }
    let newer = rewritten(&backup, &file, |name, bytes| {
        if name == "manifest.toml" {
            b"format = 1\nschema = 9999".to_vec()
        } else {
            bytes
        }
    });
    empty
        .operate(&["restore", &newer], "")
        .refused(&["newer Relay"]);
    let cut = rewritten(&backup, &file, |name, bytes| {
        if name == "tables/events" {
            bytes[..60].to_vec()
        } else {
            bytes
        }
    });
    assert_has(
        &empty.operate(&["restore", &cut], "").stderr,
        &["fill the table events"],
    );
    empty.operate(&["restore", &backup], "").ok();
    let keyed = Team::unstarted("", &[]);
    keyed.operate(&["keygen"], "").ok();
    keyed
        .operate(&["restore", &backup], "")
        .refused(&["another coordinator's key"]);

    team.sql(
        "UPDATE pack_chunks SET bytes = overlay(bytes PLACING '\\x00000000' FROM 40) WHERE pack \
         IN (SELECT pack FROM checkpoints)",
    )
    .unwrap();
    team.sql("UPDATE conversations SET last_seq = last_seq + 1")
        .unwrap();
    team.operate(&["verify"], "").refused(&[
        "2 faults",
        &format!("the transcript of {id}"),
        "of toolkit cannot be rebuilt",
    ]);
}

#[test]
fn a_newer_database_and_an_older_worker_are_told_apart_from_faults() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let hello = v1::link_request::Message::Hello(v1::Hello {
        protocol: PROTOCOL - 1,
        ..Puppet::hello(&team)
    });
    let mut client = v1::lease_service_client::LeaseServiceClient::new(alex.worker_channel());
    let refused = block_on(async {
        client
            .link(tokio_stream::once(v1::LinkRequest {
                message: Some(hello),
            }))
            .await?
            .into_inner()
            .message()
            .await
    });
    assert_eq!(
        Refusal::from(refused.unwrap_err()).hint.as_deref(),
        Some("Upgrade relay-worker")
    );

    team.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)")
        .unwrap();
    drop(team.take_coordinator());
    Ran::of(&mut team.serve_command(), b"")
        .refused(&["written by a newer Relay", "Upgrade relay-coordinator"]);
}
