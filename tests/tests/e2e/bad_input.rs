//! Each refusal names its cause and a next step, and loses nothing.

use std::fs;

use relay_client::{dial::Pin, invite::Invite};
use relay_tests::*;
use serde_json::json;

#[test]
fn bad_invites() {
    let team = Team::new(&[]);
    let invite = team.admin_invite();
    let alex = team.stranger("alex");
    let other = team.stranger("other");
    alex.ctl(&["list"])
        .refused(&["nobody is logged in", "relayctl join", "relayctl init"]);
    alex.ctl(&["login", &invite[..60], "--name", "alex"])
        .refused(&["not a whole invite"]);
    alex.ctl(&["login", &invite]).refused(&["--name"]);
    alex.ctl(&["login", &invite, "--name", "Alex Smith"])
        .refused(&["lower-case"]);
    let mut forged: Invite = invite.parse().unwrap();
    forged.secret[0] ^= 1;
    alex.ctl(&["login", &forged.to_string(), "--name", "alex"])
        .refused(&["does not know this invite"]);
    let mut mispinned: Invite = invite.parse().unwrap();
    mispinned.target.pins = vec![Pin([7; 32])];
    alex.ctl(&["login", &mispinned.to_string(), "--name", "alex"])
        .refused(&["does not match the CA pin", "nothing was sent"]);

    // None of those has spent it.
    alex.ctl(&["login", &invite, "--name", "alex"]).ok();
    other
        .ctl(&["login", &invite, "--name", "other"])
        .refused(&["already been used"]);

    let invite = alex.ctl(&["account", "invite", "sam"]).ok();
    alex.ctl(&["login", &invite])
        .refused(&["alex is logged in", "was not used"]);
    other
        .ctl(&["login", &invite, "--name", "root"])
        .refused(&["this invite is for sam"]);
    team.sql("UPDATE invites SET expires_at = now()").unwrap();
    other
        .ctl(&["login", &invite])
        .refused(&["has expired", "relayctl account invite"]);
    other
        .ctl(&["login", &alex.ctl(&["account", "invite", "sam"]).ok()])
        .ok();
}

#[test]
fn bad_repositories() {
    let team = Team::new(&["--max-project", "20KB"]);
    let alex = team.admin();
    let create = |folder: &str| {
        alex.ctl(&[
            "project",
            "create",
            PROJECT,
            "--from",
            team.root.join(folder).to_str().unwrap(),
        ])
    };
    create("alex").refused(&["is not a Git repository"]);
    create("missing").refused(&["is not a Git repository"]);
    git(&team.root, &["init", "-q", "repo"]);
    create("repo").refused(&["has no commit yet"]);
    team.commit(&[(".relay/file", "x")]);
    create("repo").refused(&["\".relay\" has a name that is reserved"]);
    fs::remove_dir_all(team.repo().join(".relay")).unwrap();
    team.commit(&[("README.md", "Fine.")]);
    git(
        &team.root,
        &[
            "clone",
            "-q",
            "--depth",
            "1",
            &format!("file://{}", team.repo().display()),
            "shallow",
        ],
    );
    create("shallow").refused(&["shallow clone", "git fetch --unshallow"]);
    team.commit(&[(
        "noise",
        &(0..3000)
            .map(|_| uuid::Uuid::new_v4().to_string())
            .collect::<String>(),
    )]);
    create("repo").refused(&["19.5 KiB", "--max-project"]);
    assert_eq!(
        (
            alex.ask(&["project", "list"]),
            team.sql("SELECT id::text FROM packs").unwrap()
        ),
        (json!([]), vec![])
    );

    git(&team.repo(), &["reset", "-q", "--hard", "HEAD~"]);
    create("repo").ok();
    create("repo").refused(&["already"]);
}

#[test]
fn bad_workers_prompts_and_ids() {
    let (mut team, alex) = Team::with_project(&[], "");
    alex.ctl(&["start", PROJECT, "Work."])
        .refused(&["you have no worker", "relay-worker enroll"]);
    team.stranger("nobody")
        .worker_ctl(&["run"])
        .refused(&["has no worker"]);
    let home = alex.codex_home();
    alex.worker_ctl(&[
        "enroll",
        "w",
        "--codex-home",
        home.to_str().unwrap(),
        "--codex-bin",
        "/gone/codex",
    ])
    .refused(&["cannot find the Codex program", "npm install"]);
    alex.worker_ctl(&["enroll", "w", "--codex-home", "/gone"])
        .refused(&["no Codex profile at /gone", "codex login"]);
    let alex = alex.online();
    alex.worker_ctl(&["run"]).refused(&["already serving"]);
    alex.worker_ctl(&["grant", "ghost", PROJECT])
        .refused(&["no worker named \"ghost\"", "relay-worker list"]);
    alex.worker_ctl(&["grant", &alex.worker, "ghost"])
        .refused(&["no project named \"ghost\""]);
    alex.ctl(&["start", PROJECT, "Work.", "--worker", "ghost"])
        .refused(&["no worker named \"ghost\"", "relayctl worker list"]);

    let start = |prompt: &[u8]| {
        Ran::of(
            &mut alex.command("relayctl", &["start", PROJECT, "-"]),
            prompt,
        )
    };
    start(&[b'x'; 262_145]).refused(&["262145 bytes, and the limit is 262144"]);
    start(&vec![b'x'; 4 << 20]).refused(&["too large"]);
    start(b" \n").refused(&["is empty"]);
    start(b"caf\xe9").refused(&["not UTF-8"]);
    assert_eq!(alex.ask(&["list"]), json!([]));
    start("\u{feff}Saved on\r\nWindows\0.\r\n".as_bytes()).ok();
    let id = alex.ask(&["list"])[0]["conversation"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(
        alex.events(&id, "prompt")[0]["text"],
        "Saved on\nWindows\0."
    );

    for prefix in ["", "%", "zz", &format!("{id}0")] {
        alex.ctl(&["show", prefix])
            .refused(&["no conversation", "relayctl list"]);
    }
    alex.ctl(&["handoff", &id, "--to", "ghost"])
        .refused(&["no member and no granted worker named \"ghost\""]);
    assert_eq!(
        alex.ctl(&["handoff", &id, "--to", "x", "--withdraw"]).code,
        Some(2)
    );

    drop(team.take_coordinator());
    alex.ctl(&["list"]).refused(&[
        &format!("cannot reach the coordinator at {}", team.address),
        "relay-coordinator serve",
    ]);
}

#[test]
fn bad_coordinator_settings() {
    let team = Team::new(&[]);
    let serve = |data_dir: &str, flags: &[&str]| {
        let mut command = std::process::Command::new(program("relay-coordinator"));
        Ran::of(
            command
                .args(["serve", "--data-dir"])
                .arg(team.root.join(data_dir))
                .args(flags),
            b"",
        )
    };
    let anywhere = ["--listen", "127.0.0.1:0"];
    serve("data", &anywhere).refused(&["another coordinator is using"]);
    serve("other", &["--listen", &team.address])
        .refused(&[&format!("cannot listen on {}", team.address), "--listen"]);
    serve("other", &["--listen", "0.0.0.0:0"]).refused(&["--advertise"]);
    serve(
        "other",
        &[&anywhere[..], &["--postgres-bin", "/gone"]].concat(),
    )
    .refused(&["Postgres is not installed", "--database-url"]);
    serve(
        "other",
        &[
            &anywhere[..],
            &["--database-url", "postgres://me:hunter2@127.0.0.1:1/relay"],
        ]
        .concat(),
    )
    .refused(&["cannot connect to Postgres at 127.0.0.1:1"]);
    assert_eq!(serve("other", &["--lease-ttl", "soon"]).code, Some(2));
    team.admin();
}
