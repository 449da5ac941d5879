use std::{
    fs,
    os::unix::{fs::chown, process::CommandExt},
    process::Command,
};

use nix::unistd::{User, geteuid};
use relay_coordinator::Embedded;
use relay_tests::*;

#[test]
fn the_embedded_database_is_durable_and_everything_survives_a_kill() {
    let (mut team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo kept > kept.txt"), Step::done()]);
    alex.wait(&id, "completed");
    assert_eq!(
        team.sql(
            "SELECT setting FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit', \
             'listen_addresses') ORDER BY name"
        )
        .unwrap(),
        ["on", "", "on"]
    );
    let everything =
        || ["events", "diff", "context"].map(|command| alex.ctl(&[command, &id, "--json"]).stdout);
    let before = everything();

    team.take_coordinator().kill();
    fs::remove_dir_all(team.data_dir().join("cache")).unwrap();
    team.start_coordinator();
    assert_eq!(everything(), before);

    team.kill_postgres();
    until("Postgres to be started again", || {
        team.sql("SELECT ''").is_ok() && everything() == before
    });
    drop(team.take_coordinator());
    assert_eq!(processes_naming(team.data_dir().to_str().unwrap()), [""; 0]);
}

#[test]
fn an_ordinary_user_can_serve_from_a_long_path_with_settings_from_a_file() {
    let folder = scratch();
    let copy = folder.path().join("relay-coordinator");
    let home = folder.path().join("home");
    let data_dir = home.join(format!("with space, comma and {}", "long".repeat(25)));
    // By a program, so that no thread of this one has the copy open for writing when it is run.
    Ran::of(
        Command::new("cp")
            .arg(program("relay-coordinator"))
            .arg(&copy),
        b"",
    )
    .ok();
    fs::create_dir(&home).unwrap();
    fs::write(
        home.join("relay.toml"),
        format!(
            "data_dir = '{}'\nlisten = '127.0.0.2:1'\nadvertise = ['localhost:1']",
            data_dir.display()
        ),
    )
    .unwrap();
    let mut command = Command::new(copy);
    command
        .args(["serve", "--config"])
        .arg(home.join("relay.toml"))
        .env("RELAY_LISTEN", "127.0.0.1:0")
        .current_dir("/");
    if geteuid().is_root() {
        let nobody = User::from_name("nobody").unwrap().unwrap();
        chown(&home, Some(nobody.uid.as_raw()), None).unwrap();
        command.uid(nobody.uid.as_raw()).gid(nobody.gid.as_raw());
    }
    let mut daemon = Daemon::start(&mut command, folder.path().join("log"));
    until("the coordinator", || {
        daemon.log().contains("listening on") || daemon.has_ended()
    });
    assert_has(
        &daemon.log(),
        &["listening on 127.0.0.1:", "invites lead to localhost:1"],
    );
    assert!(data_dir.join("admin-invite").exists());
    drop(daemon);
    fs::remove_dir_all(Embedded::connect_options(&data_dir).get_socket().unwrap()).unwrap();
}

#[test]
fn an_external_database_serves_only_the_coordinator_that_has_its_keys() {
    let database = ExternalDatabase::start();
    let url = &database.url;
    let (team, alex) = Team::with_project(&["--database-url", url], "");
    let alex = alex.online();
    alex.wait(&alex.start("Work.", [Step::done()]), "completed");
    assert!(!team.data_dir().join("postgres").exists());

    let serve = |data_dir: &std::path::Path| {
        Ran::of(
            Command::new(program("relay-coordinator"))
                .args([
                    "serve",
                    "--listen",
                    "127.0.0.1:0",
                    "--database-url",
                    url,
                    "--data-dir",
                ])
                .arg(data_dir),
            b"",
        )
    };
    serve(&team.root.join("keyless")).refused(&["keys/ca.pem", "Copy the `keys` folder"]);
    let mut stranger = Team::new(&[]);
    drop(stranger.take_coordinator());
    serve(&stranger.data_dir()).refused(&["another CA"]);
}

#[test]
fn a_second_process_of_one_worker_evicts_the_first() {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let mut copy = team.stranger("copy");
    Ran::of(
        Command::new("cp")
            .arg("-R")
            .arg(alex.relay_home())
            .arg(copy.relay_home()),
        b"",
    )
    .ok();
    copy.worker = alex.worker.clone();
    copy.start_daemon();
    let first = alex.daemon.as_mut().unwrap();
    until("the first to end", || first.has_ended());
    assert_has(
        &first.log(),
        &["another process has connected as this worker"],
    );
}
