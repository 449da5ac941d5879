//! Masking on the worker, and erasing what got past it.

use std::fs;

use relay_tests::*;
use serde_json::json;

#[test]
fn secrets_are_masked_before_they_are_spooled_and_their_files_stay_behind() {
    let (mut team, alex) = Team::with_project(&[], "cat .env .env.local");
    let alex = alex.online();
    let key = format!("ghp_{}", "Zq7".repeat(12));
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    fs::write(
        alex.workspace(&id).join(".env.local"),
        "\u{feff}OLD=planted-by-owner\r\n",
    )
    .unwrap();
    alex.model.add([Step::shell("cat .env.local")]);
    alex.ctl(&["resume", &id]).ok();
    alex.model.request(2);

    drop(team.take_coordinator());
    alex.model.add([
        Step::shell(
            "echo 'PHRASE=\"typed in a command\"' > .env; echo MADE=made-$((6 * 7))-inside >> \
             .env; cat .env",
        ),
        Step::shell(
            "printf -- '-----BEGIN EC %s KEY-----\\n%s\\n' PRIVATE $(seq -s Zq7 20) | tee \
             deploy_key; touch changed",
        ),
        Step::plan(&[(&format!("use {key}"), "pending")]),
        Step::say(&format!(
            "It is typed in a command and made-42-inside and {key} as you can see."
        )),
    ]);
    let spool = || String::from_utf8_lossy(&fs::read(alex.spool(&id)).unwrap()).into_owned();
    until("the check to be spooled", || {
        spool().matches("MADE=[masked]").count() >= 2 && spool().contains("as you can see")
    });
    let secrets = [
        "planted-by-owner",
        "typed in a command",
        "made-42-inside",
        "Zq7Zq7",
        "1Zq72",
    ];
    assert_lacks(&spool(), &secrets);
    assert_has(&alex.model.last_request(), &secrets);

    team.start_coordinator();
    let shown = alex.wait(&id, "completed");
    assert_eq!(
        shown["checkpoint"]["left_out"],
        json!(
            [".env", ".env.local", "deploy_key"]
                .map(|path| json!({"path": path, "reason": "secret"}))
        )
    );
    assert_has(
        &alex.ctl(&["events", &id]).ok(),
        &[
            "OLD=[masked]",
            "It is [masked] and [masked] and [masked] as you can see.",
        ],
    );
    for secret in secrets {
        assert_eq!(team.tables_holding(secret), [""; 0], "{secret}");
    }
}

#[test]
fn erasing_leaves_tombstones_and_no_copy_and_the_conversation_goes_on() {
    const SECRET: &str = "open sesame 4711";
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let id = alex.start(
        &format!("The password is {SECRET}."),
        [
            Step::shell("echo fine > fine.txt"),
            Step::say(&format!("Noted: {SECRET}, thanks a lot.")),
        ],
    );
    let clean = alex.wait(&id, "completed")["checkpoint"]["commit"].clone();
    alex.model
        .add([Step::shell(&format!("echo {SECRET} | tee leak.txt"))]);
    alex.ctl(&["send", &id, "Keep going."]).ok();
    alex.model.request(3);
    let erase = |flags: &[&str]| {
        team.operate(
            &[&["erase", &id[..8]], flags].concat(),
            &format!("{SECRET}\r\n"),
        )
    };
    erase(&["--matching-stdin"]).refused(&["has the conversation's lease", "relayctl pause"]);
    alex.ctl(&["handoff", &id, "--to", "sam", "--note", SECRET])
        .ok();
    let leaked = alex.wait(&id, "handoff_pending")["checkpoint"]["commit"]
        .as_str()
        .unwrap()
        .to_owned();
    alex.ctl(&["send", &id, &format!("Again: {SECRET}")]).ok();
    let before = alex.ctl(&["events", &id, "--json"]).ok();

    erase(&["--event", "9999"]).refused(&["no event 9999"]);
    assert_eq!(erase(&[]).code, Some(2));
    let report = erase(&["--matching-stdin", "--dry-run"]).ok();
    assert_has(
        &report,
        &[
            "Would erase",
            "event 1 (prompt)",
            "still in leak.txt",
            &format!("--checkpoint {}", &leaked[..8]),
        ],
    );
    assert_lacks(&report, &[SECRET]);
    assert_eq!(alex.ctl(&["events", &id, "--json"]).ok(), before);

    // As a live checkpoint leaves it, when a stop comes between its upload and its saving.
    team.sql(
        "INSERT INTO packs (id, uploader, discard_at)
         SELECT gen_random_uuid(), id, now() + '1 hour' FROM accounts WHERE name = 'alex'",
    )
    .unwrap();
    erase(&["--matching-stdin", "--checkpoint", &leaked[..8]]).ok();
    assert_eq!(team.tables_holding(SECRET), [""; 0]);
    assert_eq!(
        team.sql(&format!(
            "SELECT '' FROM packs WHERE commit = '{leaked}' OR discard_at IS NOT NULL"
        ))
        .unwrap(),
        [""; 0]
    );
    let shown = alex.show(&id);
    let tombstone = alex.events(&id, "erased").remove(0);
    assert_eq!(
        json!([
            shown["state"],
            shown["title"],
            shown["checkpoint"]["commit"],
            tombstone["seq"],
            tombstone["was"]
        ]),
        json!(["checkpointed", "(erased)", clean, 1, "prompt"])
    );
    assert_eq!(alex.ask(&["audit"])[0]["act"], "erased");
    assert_has(
        &team
            .sql("UPDATE events SET kind = 'erased'")
            .unwrap_err()
            .to_string(),
        &["is append-only"],
    );

    // The worker that had it drops its thread, its copy of the transcript and the file.
    alex.model.add([
        Step::shell("ls; grep -rc sesame .relay; cat .relay/history/* | grep -c erased_at"),
        Step::done(),
    ]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_has(
        &alex.model.last_request(),
        &[
            "Keep going.",
            "README.md\nfine.txt\n.relay",
            "HANDOFF.md:0",
            ".jsonl:0",
        ],
    );
    assert_lacks(
        &alex.model.last_request(),
        &[SECRET, ".jsonl:1", ".jsonl:2"],
    );
    assert_eq!(
        (sam.model.count(), team.tables_holding(SECRET)),
        (0, vec![])
    );
}
