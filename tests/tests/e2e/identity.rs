//! Certificates through their life, and what is audited.

use std::{
    fs,
    io::Read,
    time::{Duration, Instant},
};

use relay_proto::{
    Refusal,
    v1::{
        self, ErrorReason, account_service_client::AccountServiceClient,
        conversation_service_client::ConversationServiceClient,
    },
};
use relay_tests::*;
use serde_json::{Value, json};

fn certificate(person: &Person) -> String {
    fs::read_to_string(person.relay_home().join("account/credential.toml")).unwrap()
}

#[test]
fn certificates_renew_themselves_and_one_that_is_never_used_expires() {
    let (team, alex) = Team::with_project(&["--certificate-ttl", "9s", "--lease-ttl", "4s"], "");
    let mut alex = alex.online();
    let first_worker = Instant::now();
    let id = alex.start("Work.", []);
    let sam = team.member(&alex, "sam");
    let idle = team.member(&alex, "idle");
    let sams_first = certificate(&sam);
    let mut stale = AccountServiceClient::new(idle.channel());
    reply(stale.who_am_i(v1::WhoAmIRequest {})).unwrap();

    // sam renews by using relayctl, and alex by running a worker.
    until("the idle login to expire", || {
        sam.ctl(&["list"]).code == Some(0)
            && reply(stale.who_am_i(v1::WhoAmIRequest {})) == Err(ErrorReason::Unauthenticated)
    });
    assert!(certificate(&sam) != sams_first && first_worker.elapsed() > Duration::from_secs(8));
    idle.ctl(&["list"])
        .refused(&["certificate expired", "recover"]);
    alex.model.add([Step::shell("touch new"), Step::done()]);
    assert_eq!(alex.wait(&id, "completed")["generation"], 1);
    assert!(!alex.daemon.as_mut().unwrap().has_ended());
    assert_eq!(
        sam.ask(&["account", "devices"]).as_array().unwrap().len(),
        1
    );
    idle.ctl(&["login", &team.operate(&["recover", "idle"], "").ok()])
        .ok();
}

#[test]
fn disabling_an_account_ends_its_streams_invites_and_offers_and_keeps_its_words() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "1h"], "");
    let mut sam = team.stranger("sam");
    let alex = alex.online();
    sam.ctl(&[
        "login",
        &alex
            .ctl(&["account", "invite", "sam", "--admin", "--project", PROJECT])
            .ok(),
    ])
    .ok();
    sam = sam.online();
    let offered = sam.start(
        "Sam's words.",
        [Step::shell("echo half > work.txt"), Step::limit()],
    );
    sam.wait(&offered, "checkpointed");
    sam.ctl(&["handoff", &offered, "--to", "alex"]).ok();
    let invites = [
        &["account", "add-device"][..],
        &["account", "invite", "friend", "--admin"],
    ]
    .map(|command| sam.ctl(command).ok());
    let mark = uuid::Uuid::new_v4().to_string();
    let running = sam.start("Run.", [Step::shell(&format!("sleep 600; echo {mark}"))]);
    until("the agent's command", || {
        !processes_naming(&mark).is_empty()
    });
    let request = v1::WatchEventsRequest {
        conversation: running.clone(),
        ..Default::default()
    };
    let mut watch =
        reply(ConversationServiceClient::new(sam.channel()).watch_events(request)).unwrap();
    let upload = block_on(async {
        relay_proto::v1::pack_service_client::PackServiceClient::new(
            sam.credential().channel().unwrap(),
        )
    });
    let upload = std::thread::spawn(move || {
        reply(
            upload
                .clone()
                .upload_pack(tokio_stream::pending::<v1::UploadPackRequest>()),
        )
    });
    until("the upload", || {
        !team
            .sql("SELECT '' FROM packs WHERE project IS NULL AND size = 0")
            .unwrap()
            .is_empty()
    });

    alex.ctl(&["account", "disable", "sam"]).ok();
    let disabled_at = Instant::now();
    let ended = std::iter::repeat_with(|| block_on(watch.message()))
        .find_map(Result::err)
        .unwrap();
    until("the upload and the link to end", || {
        upload.is_finished() && sam.log().contains("no longer served")
    });
    assert!(
        disabled_at.elapsed() < Duration::from_secs(5),
        "{:?}",
        disabled_at.elapsed()
    );
    assert_eq!(
        (
            Refusal::from(ended).reason,
            upload.join().unwrap().map(drop)
        ),
        (
            ErrorReason::Unauthenticated,
            Err(ErrorReason::Unauthenticated)
        )
    );
    until("sam's agent and daemon to end", || {
        processes_naming(&mark).is_empty() && sam.daemon.as_mut().unwrap().has_ended()
    });
    for invite in invites {
        team.stranger("back-door")
            .ctl(&["login", &invite])
            .refused(&["was revoked"]);
    }
    alex.ctl(&["account", "disable", "alex"])
        .refused(&["the last admin"]);
    alex.ctl(&["takeover", &running])
        .refused(&["is offline", "lapses in about"]);

    assert_eq!(alex.wait(&offered, "checkpointed")["offers"], json!([]));
    alex.model.add([Step::done()]);
    alex.ctl(&["takeover", &offered]).ok();
    alex.wait(&offered, "completed");
    assert_has(
        &alex.model.request(0),
        &["from sam, active:\n```\nSam's words.", "work.txt"],
    );

    team.operate(&["recover", "sam"], "")
        .refused(&["sam is disabled", "--enable"]);
    sam.ctl(&[
        "login",
        &team.operate(&["recover", "sam", "--enable"], "").ok(),
    ])
    .ok();
    assert_eq!(
        [sam.ask(&["list"]), sam.ask(&["worker", "list"])],
        [json!([]), json!([])]
    );
}

#[test]
fn a_recovery_gives_nobody_the_owners_login_until_they_confirm_on_the_workers_machine() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    let mark = uuid::Uuid::new_v4().to_string();
    let id = sam.start(
        "Work.",
        [Step::shell(&format!(
            "echo kept > kept.txt; sleep 600; echo {mark}"
        ))],
    );
    until("the agent's command", || {
        sam.workspace(&id).join("kept.txt").exists()
    });
    let old_token = sam.ctl(&["worker", "token"]).ok();

    let new = team.stranger("new");
    new.ctl(&["login", &team.operate(&["recover", "sam"], "").ok()])
        .ok();
    until("the agent to be stopped", || {
        processes_naming(&mark).is_empty() && sam.log().contains("relay-worker confirm")
    });
    new.ctl(&["start", PROJECT, "Use the login."])
        .refused(&["is suspended", "relay-worker confirm sam-laptop"]);
    assert_has(&alex.ctl(&["worker", "list"]).ok(), &["suspended"]);
    sam.worker_ctl(&["confirm", &sam.worker])
        .refused(&["revoked"]);
    sam.worker_ctl(&["confirm", &sam.worker, "--token", &old_token])
        .refused(&["was revoked"]);
    sam.worker_ctl(&[
        "confirm",
        &sam.worker,
        "--token",
        &alex.ctl(&["worker", "token"]).ok(),
    ])
    .refused(&["not a worker token of this worker's owner"]);

    sam.ctl(&["login", &new.ctl(&["account", "add-device"]).ok()])
        .ok();
    sam.worker_ctl(&["confirm", &sam.worker]).ok();
    assert_eq!(sam.wait(&id, "checkpointed")["reason"], "worker_suspended");
    assert_eq!(
        (sam.file(&id, "kept.txt", &[]).as_str(), sam.model.count()),
        ("kept\n", 1)
    );
    sam.model.add([Step::done()]);
    sam.ctl(&["resume", &id]).ok();
    sam.wait(&id, "completed");
}

#[test]
fn a_lost_device_and_a_logout_each_end_a_login() {
    let team = Team::new(&[]);
    let alex = team.admin();
    let phone = team.stranger("phone");
    phone
        .ctl(&["login", &alex.ctl(&["account", "add-device"]).ok()])
        .ok();
    let from_phone = phone.ctl(&["account", "add-device"]).ok();
    let devices = alex.ask(&["account", "devices"]);
    assert_eq!(
        json!([devices[0]["current"], devices[1]["current"]]),
        json!([true, false])
    );
    alex.ctl(&[
        "account",
        "remove-device",
        devices[1]["id"].as_str().unwrap(),
    ])
    .ok();
    phone.ctl(&["whoami"]).refused(&["revoked"]);
    phone.ctl(&["login", &from_phone]).refused(&["was revoked"]);

    let mut copied = AccountServiceClient::new(alex.channel());
    alex.ctl(&["logout"]).ok();
    assert_eq!(
        reply(copied.who_am_i(v1::WhoAmIRequest {})),
        Err(ErrorReason::Unauthenticated)
    );
}

#[test]
fn callers_with_no_certificate_are_limited_and_those_with_one_are_not() {
    let team = Team::new(&["--max-logins", "3"]);
    let alex = team.admin();
    let sam = team.stranger("sam");
    let mut silent = std::net::TcpStream::connect(&team.address).unwrap();
    let invite = alex.ctl(&["account", "invite", "sam"]).ok();
    let mut guess: relay_client::invite::Invite = invite.parse().unwrap();
    guess.secret[0] ^= 1;
    for _ in 0..2 {
        sam.ctl(&["login", &guess.to_string()])
            .refused(&["does not know this invite"]);
    }
    sam.ctl(&["login", &invite]).refused(&[
        "more than 3 invites in a minute",
        "Nothing was used up",
        "--max-logins",
    ]);
    assert_eq!(alex.ask(&["invite", "list"])[0]["account"], "sam");
    silent
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    assert_eq!(
        silent.read(&mut [0]).unwrap(),
        0,
        "a connection that says nothing is closed"
    );
}

#[test]
fn grants_acceptances_takeovers_and_admin_acts_are_audited() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("A private prompt.", []);
    alex.ctl(&["handoff", &id, "--to", "sam"]).ok();
    sam.ctl(&["accept", &id]).ok();
    alex.ctl(&["takeover", &id]).ok();
    sam.ctl(&["project", "set", PROJECT, "--check", "refused"])
        .refused(&["only a maintainer"]);
    alex.ctl(&["project", "set", PROJECT, "--check", "a private command"])
        .ok();
    sam.worker_ctl(&["revoke", &sam.worker, PROJECT]).ok();
    team.member(&alex, "robin");
    alex.run(&format!(
        "project add-member {PROJECT} robin --role maintainer"
    ));
    alex.ctl(&["project", "remove-member", PROJECT, "alex"])
        .ok();
    alex.ctl(&["project", "add-member", PROJECT, "alex", "--role", "viewer"])
        .ok();

    let acts = |entries: Value| {
        entries
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .map(|entry| format!("{} {}", entry["actor"], entry["act"]).replace('"', ""))
            .collect::<Vec<_>>()
            .join(", ")
    };
    assert_eq!(
        acts(alex.ask(&["audit", "--project", PROJECT])),
        "alex project_created, alex member_added, sam granted, alex granted, sam accepted, alex \
         taken_over, alex project_changed, sam grant_revoked, alex member_added, alex \
         member_added, alex \
         member_removed, alex member_added"
    );
    assert_eq!(
        acts(sam.ask(&["audit"])),
        "sam logged_in, sam worker_enrolled, sam granted, sam accepted, sam grant_revoked"
    );
    alex.ctl(&["account", "disable", "sam"]).ok();
    assert_eq!(
        acts(alex.ask(&["audit", "--actor", "alex", "--limit", "1"])),
        "alex account_disabled"
    );
    let shown = alex.ctl(&["audit"]).ok();
    assert_has(&shown, &["account_invited", &id, "from sam"]);
    assert_lacks(&shown, &["private"]);
}
