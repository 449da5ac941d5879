//! From installed programs to a round trip. There is no service manager here.

use std::{net::TcpListener, process::Command};

use relay_tests::{Agent::Codex, *};

/// Stops what was started in the background, also when a test fails.
struct Undone(Command);

impl Undone {
    fn after(desk: &Desk) -> Self {
        let mut command = desk.command("relayctl", &["init", "--undo"]);
        command.current_dir(&desk.folder);
        Self(command)
    }
}

impl Drop for Undone {
    fn drop(&mut self) {
        Ran::of(&mut self.0, b"");
    }
}

fn at_a_terminal(desk: &Desk, arguments: &[&str]) -> Terminal {
    Terminal::open(
        desk.command("relayctl", arguments)
            .current_dir(&desk.folder),
    )
}

#[test]
fn init_and_join_ask_one_question_each_and_can_be_undone() {
    let team = Team::unstarted("", &[]);
    team.commit(&[("Makefile", "test:\n\ttrue\n")]);
    let [mut alex, mut sam] = ["alex", "sam"].map(|name| Desk::new(&team, team.stranger(name)));
    for desk in [&mut alex, &mut sam] {
        desk.stand_in("systemctl", "exit 1");
        desk.stand_in("launchctl", "exit 1");
    }
    alex.variables.push(("USER".into(), "Alex".into()));
    let _undone = [&alex, &sam].map(Undone::after);
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();

    let mut terminal = at_a_terminal(&alex, &["init", "--advertise", &address]);
    terminal.shows("teammate to invite?");
    terminal.press("Sam\r");
    assert!(terminal.ends(), "{}", terminal.text());
    let said = terminal.text();
    assert_has(&said, &["has to pass `make test`"]);
    assert_has(
        &said,
        &["no service manager", "You are alex", "handoff --to sam"],
    );
    let (_, rest) = said.split_once("relayctl join ").unwrap();
    let mut terminal = at_a_terminal(&sam, &["join", rest.lines().next().unwrap()]);
    terminal.shows("Optional");
    terminal.press("\r");
    assert!(terminal.ends(), "{}", terminal.text());

    let id = crate::checkouts::offered(&alex);
    alex.is_told("is at its usage limit");
    sam.is_told("relayctl continue");
    sam.carry_on(Codex);
    assert_eq!(sam.hand_off("--back"), id);

    assert_has(
        &alex.type_in("init --undo").ok(),
        &["no longer tracked", "So is the coordinator"],
    );
    assert_eq!(processes_naming(alex.home.to_str().unwrap()), [""; 0]);
    assert_eq!(alex.answer("init")["project"], "checkout");
    assert_eq!(alex.answer("init")["invite"], serde_json::Value::Null);
    assert_eq!(alex.answer("continue")["conversation"], id);
    alex.type_in("track --shared").ok();
    assert_has(&alex.type_in("init").ok(), &["Shared with the members"]);
}

#[test]
fn each_program_writes_its_man_pages() {
    let folder = scratch();
    for name in ["relayctl", "relay-worker", "relay-coordinator"] {
        Ran::of(
            Command::new(program(name)).arg("man").arg(folder.path()),
            b"",
        )
        .ok();
        assert_has(
            &read(folder.path().join(format!("{name}.1"))),
            &[".SH SYNOPSIS"],
        );
    }
    assert_has(
        &read(folder.path().join("relayctl-continue.1")),
        &["worktree"],
    );
    assert!(folder.path().join("relayctl-pull.1").exists());
}
