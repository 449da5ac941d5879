use relay_tests::*;
use serde_json::{Value, json};

fn column(list: Value, field: &str) -> Vec<String> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_worker_is_hidden_until_it_is_granted_and_a_project_until_it_is_joined() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").with_worker();
    let robin = team.outsider(&alex, "robin");
    sam.enroll("sam-private", &sam.codex_home());
    assert_eq!(
        column(sam.ask(&["worker", "list"]), "name"),
        ["sam-laptop", "sam-private"]
    );
    assert_eq!(
        column(alex.ask(&["worker", "list"]), "name"),
        ["sam-laptop"]
    );
    assert_eq!(
        [
            robin.ask(&["worker", "list"]),
            robin.ask(&["project", "list"])
        ],
        [json!([]), json!([])]
    );

    let id = sam.start("Work.", []);
    for command in [
        "show",
        "events",
        "context",
        "diff",
        "checkpoints",
        "cancel",
        "takeover",
    ] {
        robin.ctl(&[command, &id]).refused(&["no conversation"]);
    }
    alex.ctl(&[
        "project",
        "add-member",
        PROJECT,
        "robin",
        "--role",
        "viewer",
    ])
    .ok();
    assert_eq!(robin.show(&id)["driver"], "sam");
    robin
        .ctl(&["send", &id, "Hello"])
        .refused(&["only a viewer"]);
    sam.ctl(&["project", "set", PROJECT, "--check", "true"])
        .refused(&["only a maintainer or an admin"]);
    sam.ctl(&["account", "invite", "kim"])
        .refused(&["only an admin"]);
    alex.ctl(&["worker", "opt-in", "sam/sam-laptop"])
        .refused(&["Only a worker's owner"]);

    // An admin manages any project, and reads it only as a member.
    alex.run(&format!(
        "project add-member {PROJECT} sam --role maintainer"
    ));
    alex.ctl(&["project", "remove-member", PROJECT, "alex"])
        .ok();
    alex.ctl(&["show", &id]).refused(&["no conversation"]);
    assert_eq!(
        column(alex.ask(&["project", "members", PROJECT]), "account"),
        ["sam", "robin"]
    );
}

#[test]
fn each_noun_can_be_listed_and_removed() {
    let (team, alex) = Team::with_project(&[], "");
    let mut sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let invite = alex.ask(&["account", "invite", "kim", "--project", PROJECT])["invite"]
        .as_str()
        .unwrap()
        .to_owned();
    alex.ctl(&[
        "invite",
        "revoke",
        &column(alex.ask(&["invite", "list"]), "id")[0],
    ])
    .ok();
    team.stranger("kim")
        .ctl(&["login", &invite])
        .refused(&["was revoked"]);

    let id = alex.start("Work.", []);
    alex.wait(&id, "running");
    alex.ctl(&["worker", "remove", &alex.worker])
        .refused(&["is in use by the conversation", "relayctl pause"]);
    alex.ctl(&["project", "remove", PROJECT])
        .refused(&["is in use by the conversation"]);
    alex.ctl(&["handoff", &id, "--to", "sam"]).ok();
    alex.wait(&id, "handoff_pending");

    alex.ctl(&["account", "remove", "alex"])
        .refused(&["the last admin"]);
    alex.ctl(&["account", "remove", "sam"]).ok();
    sam.ctl(&["list"]).refused(&["revoked"]);
    alex.wait(&id, "checkpointed");
    until("sam's worker to be turned away", || {
        sam.daemon.as_mut().unwrap().has_ended()
    });
    assert_eq!(
        column(alex.ask(&["account", "list"]), "name"),
        ["alex", "sam", "kim"]
    );
    alex.ctl(&["account", "invite", "sam"])
        .refused(&["stays theirs even if they are disabled"]);

    alex.worker_ctl(&["remove", &alex.worker]).ok();
    assert_eq!(
        (
            alex.ask(&["worker", "list"]),
            alex.worker_ctl(&["list", "--json"]).ok().trim()
        ),
        (json!([]), "[]")
    );
    alex.ctl(&["project", "remove", PROJECT]).ok();
    assert_eq!(
        [alex.ask(&["project", "list"]), alex.ask(&["list"])],
        [json!([]), json!([])]
    );
    team.import(&alex, "");
}

#[test]
fn a_token_enrolls_a_worker_where_nobody_is_logged_in() {
    let (team, alex) = Team::with_project(&[], "");
    let server = team.stranger("server");
    let token = alex.ctl(&["worker", "token"]).ok();
    let home = server.codex_home();
    let program = codex();
    let enroll = |flags: &[&str]| {
        server.worker_ctl(
            &[
                &[
                    "enroll",
                    "box",
                    "--codex-home",
                    home.to_str().unwrap(),
                    "--codex-bin",
                    program.to_str().unwrap(),
                ],
                flags,
            ]
            .concat(),
        )
    };
    enroll(&[]).refused(&["nobody is logged in", "--token"]);
    server
        .ctl(&["login", &token])
        .refused(&["this is a worker token"]);
    enroll(&["--token", &alex.ctl(&["account", "add-device"]).ok()])
        .refused(&["not a worker token"]);
    server
        .worker_ctl(&[
            "enroll",
            "fake",
            "--adapter",
            "simulation",
            "--token",
            &token,
        ])
        .refused(&["only in a demo"]);
    enroll(&["--token", &token]).ok();
    server.worker_ctl(&["grant", "box", PROJECT]).ok();

    let _daemon = Daemon::start(
        &mut server.command("relay-worker", &["run"]),
        server.home.join("worker.log"),
    );
    server.model.add([Step::done()]);
    let id = alex.ask(&["start", PROJECT, "Work."])["conversation"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(alex.wait(&id, "completed")["worker"], "box");
}

#[test]
fn recovery_lets_an_admin_back_in_and_ends_their_other_devices() {
    let mut team = Team::new(&[]);
    let alex = team.admin();
    let phone = team.stranger("phone");
    phone
        .ctl(&["login", &alex.ctl(&["account", "add-device"]).ok()])
        .ok();
    let recover = |team: &Team, name: &str| team.operate(&["recover", name], "");
    recover(&team, "nobody").refused(&["no account named"]);
    let while_serving = recover(&team, "alex").ok();
    drop(team.take_coordinator());
    let while_stopped = recover(&team, "alex").ok();
    team.start_coordinator();

    let new = team.stranger("new");
    new.ctl(&["login", &while_stopped]).ok();
    assert_eq!(new.ask(&["whoami"])["admin"], true);
    phone.ctl(&["whoami"]).refused(&["revoked"]);
    alex.ctl(&["login", &while_serving])
        .refused(&["was revoked"]);
    assert!(!team.data_dir().join("admin-invite").exists());
}
