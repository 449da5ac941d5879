//! A worker goes on working after a failed report, a refused event or an unreadable file.

use std::{fs, io::Write};

use prost::Message;
use relay_proto::v1::{self, event::Kind, workspace_service_client::WorkspaceServiceClient};
use relay_tests::*;

#[test]
fn the_console_is_free_again_though_its_last_report_failed_after_a_stop() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let slow = "echo begun; sleep 598";
    alex.grant(&["--allow", slow]);
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    let mut client = WorkspaceServiceClient::new(alex.channel());
    let start = v1::StartConsoleRunRequest {
        conversation: id.clone(),
        worker: alex.worker.clone(),
        command: slow.into(),
    };
    let newest_run = || {
        let request = v1::ListConsoleRunsRequest {
            conversation: id.clone(),
        };
        let listed = reply(WorkspaceServiceClient::new(alex.channel()).list_console_runs(request));
        listed.unwrap().runs.remove(0)
    };
    let run = reply(client.start_console_run(start.clone())).unwrap();
    until("the command", || newest_run().output.contains("begun"));

    // The database refuses the first two reports that would finish the run.
    team.sql("CREATE SEQUENCE tries").unwrap();
    team.sql(
        "ALTER TABLE console_runs ADD CHECK (CASE WHEN finished THEN nextval('tries') > 2 ELSE \
         true END)",
    )
    .unwrap();
    reply(client.stop_console_run(v1::StopConsoleRunRequest { id: run.id })).unwrap();

    until("the run to finish", || newest_run().finished);
    assert_has(&newest_run().output, &["stopped before it finished"]);
    reply(client.start_console_run(start)).unwrap();
}

#[test]
fn a_refused_event_is_set_aside_and_named_and_those_after_it_arrive() {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let id = alex.start("Work.", [Step::shell("touch made")]);
    alex.model.request(1);
    let spool = alex.spool(&id);
    until("every event to be acknowledged", || {
        !alex.events(&id, "command_finished").is_empty() && fs::read(&spool).unwrap().is_empty()
    });
    alex.daemon.take().unwrap().kill();

    let acknowledged = team.sql("SELECT acknowledged::text FROM leases").unwrap();
    let acknowledged: i64 = acknowledged[0].parse().unwrap();
    let not_a_workers = Kind::Suggestion(v1::Suggestion {
        author: "alex".into(),
        text: "REFUSED-TEXT".into(),
    });
    let ordinary = Kind::Notice(v1::Notice {
        text: "AFTER-THE-REFUSALS".into(),
    });
    // An event of a kind that this release does not know is read as having none.
    let kinds = [Some(not_a_workers), None, Some(ordinary)];
    let mut file = fs::File::options().append(true).open(&spool).unwrap();
    for (seq, kind) in (acknowledged + 1..).zip(kinds) {
        let event = v1::Event {
            seq,
            kind,
            ..Default::default()
        };
        file.write_all(&event.encode_length_delimited_to_vec())
            .unwrap();
    }
    alex.start_daemon();

    assert_eq!(alex.wait(&id, "checkpointed")["reason"], "worker_restarted");
    assert_eq!(alex.file(&id, "made", &[]), "");
    let notices = alex.events(&id, "notice");
    let notices: Vec<_> = notices
        .iter()
        .map(|notice| notice["text"].as_str().unwrap())
        .collect();
    let [first, second, "AFTER-THE-REFUSALS"] = notices[..] else {
        panic!("{notices:?}");
    };
    assert_has(second, &["refused an event"]);
    let (_, kept_in) = first.rsplit_once(", in ").unwrap();
    assert_has(&read(kept_in), &["REFUSED-TEXT"]);
}

#[test]
fn unreadable_settings_neither_stop_the_task_nor_keep_the_worker_offline() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    let wire = alex.wired();
    alex.start_daemon();
    let id = alex.start("Work.", []);
    alex.model.request(0);

    write(alex.worker_dir().join("worker.toml"), "half an edit [");
    // The worker looks for a reason to stop at the end of each command.
    alex.model.add([Step::shell("touch made")]);
    alex.once(&id, |shown| {
        alex.model.count() > 1 || shown["state"] != "running"
    });
    wire.cut();
    until("the link to break", || alex.log().contains("offline"));
    wire.mend();
    alex.model.add([Step::done()]);

    let shown = alex.once(&id, |shown| shown["lease"] == "released");
    assert_eq!(shown["state"], "completed", "{shown:#}");
    assert_has(&alex.log(), &["worker.toml"]);
}

#[test]
fn a_worker_whose_settings_were_unreadable_at_the_start_is_served_once_they_are_mended() {
    let (_team, alex) = Team::with_project(&[], "");
    let mut alex = alex.with_worker();
    alex.enroll("second", &alex.codex_home());
    let settings = alex.worker_dir().join("worker.toml");
    let sound = read(&settings);
    write(&settings, "half an edit [");
    alex.start_daemon();
    until("the complaint", || alex.log().contains("cannot serve"));

    write(&settings, &sound);
    alex.wait_until_online(&alex.worker);
    assert_eq!(alex.log().matches("cannot serve").count(), 1);
}
