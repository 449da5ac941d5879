//! The limits that no other file's tests reach, and what must not hold up a heartbeat.

use std::fs;

use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient};
use relay_tests::*;
use serde_json::json;

#[track_caller]
fn assert_never_lapsed(person: &Person, id: &str) {
    assert!(
        person
            .events(id, "lease_changed")
            .iter()
            .all(|event| event["lease"] != "unconfirmed")
    );
    assert_lacks(&person.log(), &["offline"]);
}

#[test]
fn a_workspace_or_a_spool_past_its_limit_pauses_the_task_and_loses_nothing() {
    let (mut team, alex) =
        Team::with_project(&["--max-workspace", "5MB", "--max-spool", "20KB"], "");
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [Step::shell(
            "echo kept > kept.txt; head -c 6000000 /dev/zero > $HOME/cache",
        )],
    );
    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([shown["reason"], shown["checkpoint"]["changed_count"]]),
        json!(["limit_exceeded", 1])
    );
    assert_has(
        shown["detail"].as_str().unwrap(),
        &["5000000 bytes (--max-workspace)", &id],
    );

    fs::remove_file(alex.workspace(&id).with_file_name("scratch").join("cache")).unwrap();
    alex.ctl(&["resume", &id]).ok();
    alex.model.request(2);
    drop(team.take_coordinator());
    alex.model.add([Step::shell("seq 6000")]);
    until("the agent to be stopped", || {
        processes_naming(alex.workspace(&id).parent().unwrap().to_str().unwrap()).is_empty()
    });
    team.start_coordinator();
    let shown = alex.wait(&id, "checkpointed");
    assert_has(
        shown["detail"].as_str().unwrap(),
        &["20000 bytes (--max-spool)"],
    );
    assert_has(
        alex.events(&id, "command_finished")[1]["output"]
            .as_str()
            .unwrap(),
        &["1\n2\n", "6000\n"],
    );
}

#[test]
fn a_checkpoint_that_is_too_deep_has_too_many_entries_or_overfills_the_project_fails_and_names_the_limit()
 {
    let (_team, alex) = Team::with_project(
        &[
            "--max-checkpoint-depth",
            "3",
            "--max-checkpoint-entries",
            "9",
            "--max-project",
            "20KB",
        ],
        "",
    );
    let alex = alex.online();
    for (line, setting, kept) in [
        (
            "mkdir -p a/b/c; touch a/b/c/d",
            "--max-checkpoint-depth",
            "a/b/c/d",
        ),
        ("touch $(seq 10)", "--max-checkpoint-entries", "10"),
        (
            "head -c 30000 /dev/urandom > noise",
            "--max-project",
            "noise",
        ),
    ] {
        let id = alex.start("Work.", [Step::shell(line), Step::done()]);
        assert_has(
            alex.wait(&id, "checkpointed")["checkpoint_error"]
                .as_str()
                .unwrap(),
            &[setting],
        );
        assert!(alex.workspace(&id).join(kept).exists());
    }
}

#[test]
fn sixty_four_mebibytes_on_one_line_are_cut_in_bounded_memory_while_heartbeats_go_on() {
    let flood = "printf first; head -c 67108864 /dev/zero | tr '\\0' x; printf last";
    let (_team, alex) = Team::with_project(&["--lease-ttl", "4s"], flood);
    let alex = alex.online();
    alex.wait(
        &alex.start("Warm up.", [Step::shell("true"), Step::done()]),
        "completed",
    );
    let before = alex.daemon.as_ref().unwrap().peak_memory();
    let id = alex.start(
        "Flood.",
        [
            Step::Tool(
                "exec_command",
                json!({"cmd": format!("touch new; {flood}"), "yield_time_ms": 30000}),
            ),
            Step::done(),
        ],
    );
    alex.wait(&id, "completed");

    let runs = alex.events(&id, "command_finished");
    assert_eq!(runs.len(), 2);
    for output in runs.iter().map(|run| run["output"].as_str().unwrap()) {
        assert!(
            output.len() <= 64 << 10
                && output.starts_with("first")
                && output.ends_with("last")
                && output.contains("bytes cut")
        );
    }
    if let Some((before, after)) = before.zip(alex.daemon.as_ref().unwrap().peak_memory()) {
        assert!(
            after - before < 32 << 20,
            "the worker grew by {} bytes",
            after - before
        );
    }
    assert_never_lapsed(&alex, &id);
}

#[test]
fn no_slow_watcher_large_upload_or_crowded_database_holds_up_a_heartbeat() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "3s"], "");
    let mut alex = alex.with_worker();
    let wire = alex.wired();
    alex.start_daemon();
    let id = alex.start("Work.", (0..3).map(|_| Step::shell("seq 20000")));
    alex.model.request(3);
    let other = alex.start("Other.", []);
    let client = ConversationServiceClient::new(alex.channel());
    let watch = v1::WatchEventsRequest {
        conversation: id.clone(),
        ..Default::default()
    };
    let _never_read: Vec<_> = (0..40)
        .map(|_| {
            reply(ConversationServiceClient::new(alex.channel()).watch_events(watch.clone()))
                .unwrap()
        })
        .collect();

    // The upload takes two terms.
    wire.slow_to(250_000);
    alex.model
        .add([Step::shell("head -c 1500000 /dev/urandom > noise")]);
    alex.once(&id, |shown| shown["checkpoint"]["changed_count"] == 1);

    // More calls than the coordinator has connections for wait on one locked conversation, for two
    // terms.
    let mut db = team.database().unwrap();
    block_on(
        sqlx::raw_sql(sqlx::AssertSqlSafe(format!(
            "BEGIN; SELECT FROM conversations WHERE id = '{other}' FOR UPDATE"
        )))
        .execute(&mut db),
    )
    .unwrap();
    let pause = |_| async {
        client
            .clone()
            .pause(v1::PauseRequest {
                conversation: other.clone(),
                gently: false,
            })
            .await
    };
    std::thread::scope(|scope| {
        scope.spawn(|| block_on(futures::future::join_all((0..30).map(pause))));
        let two_terms = "SELECT '' FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND \
                         query_start < now() - interval '6 s'";
        until("the calls to have waited", || {
            team.sql(two_terms).unwrap().len() >= 15
        });
        let fresh =
            format!("SELECT '' FROM leases WHERE conversation = '{id}' AND expires_at > now()");
        let is_fresh = team.sql(&fresh).unwrap().len() == 1;
        drop(db);
        assert!(is_fresh);
    });
    alex.model.add([Step::done()]);
    alex.wait(&id, "completed");
    assert_never_lapsed(&alex, &id);
}

#[test]
fn old_workspaces_are_pruned_unless_they_are_in_use_or_hold_what_no_checkpoint_does() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[(".gitignore", "build/\n.env\n")]);
    team.import(&alex, "");
    let alex = alex.online();
    let [saved, secret, edited] = [
        "mkdir build; touch build/out work",
        "echo KEY=1 > .env",
        "touch work",
    ]
    .map(|line| {
        let id = alex.start("Work.", [Step::shell(line), Step::done()]);
        alex.wait(&id, "completed");
        id
    });
    fs::write(alex.workspace(&edited).join("work"), "by hand").unwrap();
    let running = alex.start("Work.", []);
    alex.model.request(6);
    let left = || [&saved, &secret, &edited, &running].map(|id| alex.workspace(id).exists());

    assert_has(
        &alex.worker_ctl(&["prune"]).ok(),
        &["it was used within 14days", "it is in use"],
    );
    assert_has(
        &alex
            .worker_ctl(&["prune", "--older-than", "0s", "--force", "--dry-run"])
            .ok(),
        &["Would delete"],
    );
    assert_eq!(left(), [true; 4]);
    assert_has(
        &alex.worker_ctl(&["prune", "--older-than", "0s"]).ok(),
        &[
            "no checkpoint holds \".env\"",
            "no checkpoint holds \"work\"",
        ],
    );
    assert_eq!(left(), [false, true, true, true]);
    alex.worker_ctl(&["prune", "--older-than", "0s", "--force"])
        .ok();
    assert_eq!(left(), [false, false, false, true]);

    alex.model.add([Step::done(), Step::done()]);
    alex.ctl(&["send", &saved, "Again."]).ok();
    alex.wait(&saved, "completed");
    assert!(alex.workspace(&saved).join("work").exists());
}

#[test]
fn prune_takes_a_projects_objects_once_no_workspace_or_daemon_needs_them() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo one > work"), Step::done()]);
    alex.once(&id, |shown| {
        shown["state"] == "completed" && shown["lease"] == "released"
    });
    let prune = |person: &Person| person.worker_ctl(&["prune", "--older-than", "0s"]).ok();
    until("the workspace to go", || {
        assert_lacks(&prune(&alex), &["/projects/"]);
        !alex.workspace(&id).exists()
    });

    drop(alex.daemon.take());
    assert_has(&prune(&alex), &["Deleted", "/projects/"]);

    alex.start_daemon();
    alex.model
        .add([Step::shell("echo two >> work"), Step::done()]);
    alex.run(&format!("send {id} More."));
    alex.once(&id, |shown| {
        shown["task"] == 2 && shown["state"] == "completed"
    });
    assert_eq!(alex.file(&id, "work", &[]), "one\ntwo\n");
}
