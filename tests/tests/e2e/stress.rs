//! Input that is far too large, a database in trouble, and a disk that must not fill.

use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::Command,
};

use relay_tests::*;

#[test]
fn oversized_input_is_refused_with_its_limit() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    alex.run(&format!("cancel {id}"));

    let import = |file: &str| alex.ctl(&["rota", "import", "--dry-run", "--people", file]);
    write(alex.home.join("commas.csv"), &",".repeat(30 << 20));
    import("commas.csv").refused(&["commas.csv has over 16 MiB"]);
    alex.ctl(&[
        "rota",
        "import",
        "--people",
        "commas.csv",
        "--shifts",
        "commas.csv",
    ])
    .refused(&["32 MiB together", "in parts"]);
    import("/dev/zero").refused(&["over 16 MiB"]);
    write(
        alex.home.join("commas.csv"),
        &format!("name{}", ",".repeat(100_000)),
    );
    import("commas.csv").refused(&["over 16384 cells"]);

    let mut endless = alex.command("relayctl", &["send", &id, "-"]);
    let refused = endless
        .stdin(fs::File::open("/dev/zero").unwrap())
        .output()
        .unwrap();
    assert_has(&String::from_utf8_lossy(&refused.stderr), &["over 4 MiB"]);

    let cookie = set_cookie(&send(HTTP.get(alex.ask(&["web"])["url"].as_str().unwrap())));
    let post = |body: String| {
        let request = HTTP
            .post(format!("{}/c/{id}/files", team.web_url))
            .header("cookie", &cookie);
        fetch(
            request
                .header("content-type", "application/x-www-form-urlencoded")
                .body(body),
        )
        .1
    };
    assert_has(&post("a=&".repeat(10 << 20)), &["over 2000 fields"]);
    let page = fetch(HTTP.get(&team.web_url).header("cookie", &cookie)).1;
    let csrf = &page.split_once("name=\"csrf\" value=\"").unwrap().1[..64];
    let base = alex.show(&id)["base_commit"].as_str().unwrap().to_owned();
    let deep = "a/".repeat(5000);
    assert_has(
        &post(format!("csrf={csrf}&base={base}&text=x&path={deep}b")),
        &["a whole path 768"],
    );
}

#[test]
fn a_faulty_settings_file_is_named_by_its_line_and_shows_no_secret() {
    let team = Team::unstarted("127.0.0.1:0", &[]);
    let serve = |settings: &str| {
        write(team.root.join("relay.toml"), settings);
        Ran::of(
            team.serve_command()
                .arg("--config")
                .arg(team.root.join("relay.toml")),
            b"",
        )
    };
    let unclosed = serve("log = \"info\"\nsmtp_url = \"smtps://relay:THE-PASSWORD@mail.test\n");
    assert_has(&unclosed.stderr, &["relay.toml", "line 2"]);
    assert_lacks(&unclosed.stderr, &["THE-PASSWORD"]);
    assert_has(
        &serve("max_project = 10").stderr,
        &["--max-project", "with its unit"],
    );
}

#[test]
fn a_read_only_database_is_named_everywhere_and_the_work_arrives_afterwards() {
    let (team, alex) = Team::with_project(&["--monitor-listen", "127.0.0.1:0"], "");
    let alex = alex.online();
    let ready = || fetch(HTTP.get(format!("{}/readyz", team.monitor_url)));
    let id = alex.start("Work.", [Step::shell("echo kept > work")]);
    alex.model.request(1);
    let set = |value: &str| {
        team.sql(&format!(
            "ALTER SYSTEM SET default_transaction_read_only = {value}"
        ))
        .unwrap();
        team.sql("SELECT pg_reload_conf()::text").unwrap();
    };
    set("on");
    until("the coordinator to notice", || ready().0 == 503);
    assert_has(&ready().1, &["database is read-only"]);
    assert_has(
        &alex.run(&format!("show {id}")),
        &["not being saved", "read-only"],
    );
    alex.model.add([Step::done()]);
    until("both logs to say so", || {
        [alex.log(), read(team.root.join("coordinator.log"))]
            .iter()
            .all(|log| log.contains("is read-only"))
    });

    set("off");
    alex.wait(&id, "completed");
    assert_eq!(alex.file(&id, "work", &[]), "kept\n");
    until("the coordinator to be ready", || ready().0 == 200);
}

#[test]
fn a_coordinator_works_through_pgbouncer_in_session_mode_and_refuses_any_other() {
    let database = ExternalDatabase::start();
    let sockets = database.url.split_once("host=").unwrap().1;
    let settings = format!("{sockets}/pgbouncer.ini");
    write(
        &settings,
        &format!(
            "[databases]\npostgres = host={sockets} user=relay\n\
             shared = host={sockets} user=relay dbname=postgres pool_mode=transaction\n\
             [pgbouncer]\nlisten_port = 6432\nunix_socket_dir = {sockets}\nauth_type = any\n\
             pool_mode = session\ndefault_pool_size = 30\n"
        ),
    );
    // It refuses to run as root.
    let owner = fs::metadata(sockets).unwrap();
    let mut command = Command::new(require_program(
        &["pgbouncer", "/usr/sbin/pgbouncer"],
        "pooler",
    ));
    command.arg(&settings).uid(owner.uid()).gid(owner.gid());
    let folder = scratch();
    let pooler = Daemon::start(&mut command, folder.path().join("pgbouncer.log"));
    until("PgBouncer", || pooler.log().contains("process up"));

    let url = database.url.replace("localhost", "localhost:6432");
    let shared = url.replace("/postgres?", "/shared?");
    let mistaken = Team::unstarted("127.0.0.1:0", &["--database-url", &shared]);
    let refused = Ran::of(&mut mistaken.serve_command(), b"");
    assert_has(&refused.stderr, &["pool_mode = session"]);

    let (_team, alex) = Team::with_project(&["--database-url", &url], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo pooled > work"), Step::done()]);
    alex.wait(&id, "completed");
    assert_eq!(alex.file(&id, "work", &[]), "pooled\n");
    assert_has(&pooler.log(), &["login attempt"]);
}

#[test]
fn a_worker_deletes_old_workspaces_unasked_but_none_with_the_only_copy_of_a_file() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let finish = |command: &str| {
        let id = alex.start("Work.", [Step::shell(command), Step::done()]);
        alex.once(&id, |shown| {
            shown["state"] == "completed" && shown["lease"] == "released"
        });
        (alex.workspace(&id), id)
    };
    let (with_secret, _) = finish("echo KEY=1 > .env");
    let (stored, id) =
        finish("echo first > work; mkdir -p $HOME/go/m; touch $HOME/go/m/a; chmod -R a-w $HOME/go");
    let recent: Vec<_> = (0..5).map(|_| finish("true").0).collect();
    until("the old workspaces to be looked at", || {
        alex.log().contains("deleted the old workspace")
    });
    until("the other one too", || {
        alex.log().contains("no checkpoint holds \".env\"")
    });
    assert!(!stored.exists() && with_secret.join(".env").exists());
    assert!(recent.iter().all(|workspace| workspace.exists()));

    alex.model
        .add([Step::shell("echo second >> work"), Step::done()]);
    alex.ctl(&["send", &id, "More."]).ok();
    alex.once(&id, |shown| {
        shown["task"] == 2 && shown["state"] == "completed"
    });
    assert_eq!(alex.file(&id, "work", &[]), "first\nsecond\n");
}

#[test]
fn a_request_with_too_many_entries_is_refused_before_it_is_built() {
    use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient};
    let (_team, alex) = Team::with_project(&[], "");
    let request = v1::AdoptRequest {
        events: vec![v1::Event::default(); 100_001],
        ..Default::default()
    };

    let refused = block_on(ConversationServiceClient::new(alex.channel()).adopt(request));

    assert_has(refused.unwrap_err().message(), &["100000 entries"]);
}
