//! Service accounts, a project's stream, and the clients that `docs/api.md` shows.

use std::{collections::HashMap, path::Path, process::Command};

use relay_client::dial::Channel;
use relay_proto::v1::{
    self, ErrorReason, account_service_client::AccountServiceClient,
    conversation_service_client::ConversationServiceClient,
};
use relay_tests::*;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde_json::Value;

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// With the PEM files in this folder of the admin's home.
fn channel(admin: &Person, folder: &str) -> Channel {
    let file = |name: &str| admin.home.join(folder).join(name);
    let identity = (
        CertificateDer::from_pem_file(file("cert.pem")).unwrap(),
        PrivateKeyDer::from_pem_file(file("key.pem")).unwrap(),
    );
    block_on(async { admin.credential().target.channel(Some(identity)).unwrap() })
}

/// An approved `team/shared`, and the service account `ci` with its files in the folder `ci`.
fn integrated() -> (Team, Person, Person) {
    let (team, alex) = Team::with_project(&[], "");
    let host = team.organization_host(&alex);
    alex.ctl(&["worker", "approve", "team/shared"]).ok();
    alex.ctl(&[
        "service-account",
        "create",
        "ci",
        "--project",
        PROJECT,
        "--out",
        "ci",
    ])
    .ok();
    (team, alex, host)
}

#[test]
fn a_service_account_never_reaches_a_personal_worker_and_its_credentials_rotate() {
    let (team, alex, _host) = integrated();
    let ci = channel(&alex, "ci");
    let alex = alex.online();
    alex.ctl(&[
        "project",
        "add-member",
        PROJECT,
        "ci",
        "--role",
        "maintainer",
    ])
    .ok();
    let mut conversations = ConversationServiceClient::new(ci.clone());
    let start = v1::StartRequest {
        project: PROJECT.into(),
        prompt: "Work.".into(),
        worker: "alex/alex-laptop".into(),
        ..Default::default()
    };
    assert_eq!(
        reply(conversations.start(start)).err(),
        Some(ErrorReason::NotOwner)
    );
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    let take = v1::TakeOverRequest {
        conversation: id.clone(),
        worker: "alex/alex-laptop".into(),
        ..Default::default()
    };
    assert_eq!(
        reply(conversations.take_over(take)).err(),
        Some(ErrorReason::NotOwner)
    );
    let refusals = [
        reply(
            v1::worker_service_client::WorkerServiceClient::new(ci.clone())
                .create_worker_token(v1::CreateWorkerTokenRequest {}),
        )
        .err(),
        reply(AccountServiceClient::new(ci.clone()).invite_device(v1::InviteDeviceRequest {}))
            .err(),
        reply(
            v1::workspace_service_client::WorkspaceServiceClient::new(ci.clone())
                .create_sign_in_link(v1::CreateSignInLinkRequest::default()),
        )
        .err(),
        reply(
            v1::cover_service_client::CoverServiceClient::new(ci.clone())
                .update_preferences(v1::UpdatePreferencesRequest::default()),
        )
        .err(),
    ];
    assert_eq!(refusals, [Some(ErrorReason::Forbidden); 4]);
    team.operate(&["recover", "ci"], "")
        .refused(&["a service account cannot"]);
    alex.ctl(&["handoff", &id, "--to", "ci"]).refused(&["ci "]);
    alex.ctl(&["service-account", "rotate", "team", "--out", "stolen"])
        .refused(&["is a person"]);
    alex.ctl(&[
        "service-account",
        "create",
        "team",
        "--project",
        PROJECT,
        "--out",
        "stolen",
    ])
    .refused(&["an account named team"]);

    let works = |folder: &str| {
        reply(AccountServiceClient::new(channel(&alex, folder)).who_am_i(v1::WhoAmIRequest {}))
            .is_ok()
    };
    alex.ctl(&[
        "service-account",
        "rotate",
        "ci",
        "--out",
        "ci",
        "--grace",
        "0s",
    ])
    .refused(&["exists already"]);
    alex.ctl(&["service-account", "rotate", "ci", "--out", "second"])
        .ok();
    assert_eq!(["ci", "second"].map(works), [true, true]);
    let mut stream = reply(conversations.watch_project(v1::WatchProjectRequest {
        project: PROJECT.into(),
        from_now: true,
        cursor: None,
    }))
    .unwrap();
    alex.ctl(&[
        "service-account",
        "rotate",
        "ci",
        "--out",
        "third",
        "--grace",
        "0s",
    ])
    .ok();
    assert_eq!(["ci", "second", "third"].map(works), [false, false, true]);
    while block_on(stream.message()).is_ok() {}
    alex.ctl(&["account", "disable", "ci"]).ok();
    assert!(!works("third"));
    alex.ctl(&["service-account", "rotate", "ci", "--out", "fourth"])
        .refused(&["under another name"]);
    assert!(!alex.home.join("fourth").exists());
}

#[test]
fn a_projects_stream_has_each_event_once_across_restarts_and_from_any_cursor() {
    let (mut team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let steps = || (0..6).map(|number| Step::shell(&format!("echo {number}")));
    let first = alex.start("Work.", steps());
    let watch = |after: &str| {
        Daemon::start(
            &mut alex.command(
                "relayctl",
                &["project", "watch", PROJECT, "--after", after, "--json"],
            ),
            alex.home.join(format!("from-{after}")),
        )
    };
    let watcher = watch("0");
    let second = sam.start("Work.", steps());
    until("some events", || watcher.log().contains(&second));
    team.take_coordinator().kill();
    team.start_coordinator();
    let mut total = 0;
    for (person, id) in [(&alex, &first), (&sam, &second)] {
        person.model.add([Step::done()]);
        total += person.wait(id, "completed")["last_seq"].as_u64().unwrap() as usize;
    }

    let lines = |watcher: &Daemon, count: usize| {
        let read = || {
            watcher
                .log()
                .lines()
                .filter_map(|line| serde_json::from_str::<Value>(line).ok())
                .collect::<Vec<_>>()
        };
        until("every event", || read().len() >= count);
        read()
    };
    let all = lines(&watcher, total);
    let mut newest = HashMap::new();
    for (number, line) in (1..).zip(&all) {
        let seq = newest
            .entry(line["conversation"].as_str().unwrap())
            .and_modify(|seq| *seq += 1)
            .or_insert(1);
        assert_eq!([&line["number"], &line["event"]["seq"]], [number, *seq]);
    }
    assert_eq!(
        (all.len(), &lines(&watch("2"), total - 2)[..]),
        (total, &all[2..])
    );
    let resumed = |epoch: &str| {
        alex.ctl(&[
            "project", "watch", PROJECT, "--after", "9999", "--epoch", epoch,
        ])
    };
    resumed(all[0]["epoch"].as_str().unwrap()).refused(&["go up to"]);
    resumed(&first).refused(&["another epoch"]);

    let mut leaver = Daemon::start(
        &mut sam.command("relayctl", &["project", "watch", PROJECT, "--after", "0"]),
        sam.home.join("watched"),
    );
    until("sam to be watching", || {
        leaver.log().contains("state_changed: completed")
    });
    alex.ctl(&["project", "remove-member", PROJECT, "sam"]).ok();
    until("sam's stream to end", || leaver.has_ended());
}

/// Runs the manual's shell blocks that hold `word`, as they stand, in the folder with the PEM
/// files.
fn run_manual(word: &str, team: &Team, folder: &Path, tools: &Path) -> String {
    let manual = include_str!("../../../docs/api.md")
        .split("```sh\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let script = manual
        .filter(|block| block.contains(word) && !block.contains("install"))
        .collect::<String>();
    let script = script
        .replace("relay.example.com:7447", &team.address)
        .replace("shop", PROJECT);
    let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    Ran::of(
        Command::new("bash")
            .args(["-euc", &script])
            .current_dir(folder)
            .env_clear()
            .env("PATH", path)
            .env("RELAY_SOURCE", REPOSITORY),
        b"",
    )
    .ok()
}

#[test]
fn the_python_client_starts_a_task_on_an_organization_worker_and_follows_it() {
    let (team, alex, host) = integrated();
    host.model.add([
        Step::shell("echo made-$((6 * 7))"),
        Step::say("All done here."),
    ]);
    let printed = run_manual(
        "python",
        &team,
        &alex.home.join("ci"),
        &tools().join("python/bin"),
    );
    assert_has(&printed, &["$ ", "exit 0", "All done here.", "completed"]);
    assert_eq!(alex.ask(&["list"])[0]["driver"], "ci");
}

#[test]
fn the_manuals_grpcurl_lines_work_by_reflection() {
    let (team, alex, host) = integrated();
    let reflect = |channel| {
        let request = tonic_reflection::pb::v1::ServerReflectionRequest {
            host: String::new(),
            message_request: None,
        };
        reply(
            tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient::new(
                channel,
            )
            .server_reflection_info(tokio_stream::once(request)),
        )
        .err()
    };
    assert_eq!(
        [
            block_on(async { alex.credential().target.channel(None).unwrap() }),
            channel(&alex, "ci")
        ]
        .map(reflect),
        [Some(ErrorReason::Unauthenticated), None]
    );
    let installed = tools().join("grpcurl/bin/grpcurl");
    let grpcurl = require_program(&[installed, "grpcurl".into()], "clients");
    let folder = grpcurl.parent().unwrap();
    host.model.add([Step::say("All done here.")]);
    let printed = run_manual("call ", &team, &alex.home.join("ci"), folder);
    assert_has(
        &printed,
        &[
            "relay.v1.ConversationService",
            "// Opens a conversation with its first task.",
            "SERVING",
            "\"service\": true",
            "\"driver\": \"ci\"",
            "\"afterSeq\"",
        ],
    );
}
