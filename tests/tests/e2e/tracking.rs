//! What the daemon does for a tracked checkout. The desktop's notifier is a stand-in.

use nix::sys::signal::Signal;
use relay_tests::{
    Agent::{Claude, Codex},
    *,
};
use serde_json::json;

use crate::checkouts::{offered, pair, prompts};

/// The conversation with that title, once there is one.
#[track_caller]
fn mirrored(person: &Person, title: &str) -> String {
    let mut found = None;
    until(&format!("a conversation of {title:?}"), || {
        let all = person.ask(&["list"]);
        found = all
            .as_array()
            .unwrap()
            .iter()
            .find(|one| one["title"] == title)
            .cloned();
        found.is_some()
    });
    found.unwrap()["conversation"].as_str().unwrap().to_owned()
}

#[test]
fn by_default_it_only_says_what_to_run_near_a_limit_and_at_it() {
    let (team, mut alex, _) = pair(&[]);
    alex.type_in("track").ok();
    alex.launch_daemon();
    alex.work(
        Codex,
        None,
        "PRIVATE",
        [Step::Gauge(93, Step::done().into())],
    );
    alex.is_told("Codex has used 93% of its limit");
    for (agent, name) in [(Codex, "Codex"), (Claude, "Claude Code")] {
        alex.work(agent, None, "PRIVATE", [Step::limit()]);
        alex.is_told(&format!("{name} is at its usage limit"));
    }
    alex.is_told("relayctl handoff --to");

    // Sharing begins with the threads that have a turn afterwards.
    alex.type_in("track --shared").ok();
    assert_has(
        &alex.type_in("status").ok(),
        &["Shared with the members of toolkit"],
    );
    alex.work(Codex, None, "Shared.", [Step::done()]);
    mirrored(&alex, "Shared.");
    assert_eq!(team.tables_holding("PRIVATE"), [""; 0]);
    alex.type_in("untrack").ok();
    assert_eq!(alex.answer("status")["tracked"], false);
}

/// Once `armed` exists, that program's next `git status` does not return until `go` does.
fn stall_status(desk: &mut Desk, program: &str) {
    let git = require_program(&["git"], "build");
    let script = format!(
        r#"{git:?} "$@"; code=$?
           case "$(ps -o comm= -p $PPID) $*" in *{program}*" status "*)
             if mv ~/armed ~/sprung 2>/dev/null; then
               for _ in $(seq 600); do [ -e ~/go ] || sleep 0.1; done
             fi
           esac
           exit $code"#
    );
    desk.stand_in("git", &script);
}

#[test]
fn a_turn_that_ends_while_handoff_reads_the_files_is_sent_with_its_last_edit() {
    let (_team, mut alex, sam) = pair(&[]);
    stall_status(&mut alex, "relayctl");
    let mut turn = Daemon::start(
        &mut alex.turn(Codex, None, "Draft it."),
        alex.home.join("agent.log"),
    );
    until("the turn to begin", || alex.model.count() > 0);
    write(alex.home.join("armed"), "");

    let offer = std::thread::scope(|scope| {
        let (home, model) = (&alex.home, &alex.model);
        scope.spawn(move || {
            until("a look at the files", || home.join("sprung").exists());
            model.add([Step::shell("touch last.txt"), Step::limit()]);
            until("the turn to end", || turn.has_ended());
            write(home.join("go"), "");
        });
        alex.answer("handoff --to sam")
    });

    let id = offer["conversation"].as_str().unwrap();
    assert_has(&sam.run(&format!("diff {id}")), &["last.txt"]);
}

#[test]
fn a_turn_that_ends_while_the_files_are_being_read_is_sent_with_its_last_edit() {
    let (_team, mut alex, sam) = pair(&[]);
    stall_status(&mut alex, "relay-worker");
    alex.type_in("track --shared").ok();
    alex.launch_daemon();
    let mut turn = Daemon::start(
        &mut alex.turn(Codex, None, "Draft it."),
        alex.home.join("agent.log"),
    );
    let id = mirrored(&sam, "Draft it.");
    write(alex.home.join("armed"), "");
    until("a look at the files", || alex.home.join("sprung").exists());

    alex.model
        .add([Step::shell("touch last.txt"), Step::limit()]);
    until("the turn to end", || turn.has_ended());
    write(alex.home.join("go"), "");

    sam.wait(&id, "checkpointed");
    assert_has(&sam.run(&format!("diff {id}")), &["last.txt"]);
}

/// The daemon gets `stop`, and is back only once the turn has ended. With no `last_command`, the
/// edit is that of a command which was sent ahead of its files, and the turn ends at a limit.
fn after_a_closed_lid(agent: Agent, stop: Signal, last_command: bool) {
    let (team, mut alex, sam) = pair(&["--lease-ttl", "4s"]);
    alex.type_in("track --shared").ok();
    alex.launch_daemon();
    alex.model.add([Step::shell("echo draft > draft.txt")]);
    let mut turn = Daemon::start(
        &mut alex.turn(agent, None, "Draft it."),
        alex.home.join("agent.log"),
    );
    let id = mirrored(&sam, "Draft it.");
    until("the draft", || {
        sam.run(&format!("diff {id}")).contains("draft.txt")
    });
    until("the command", || {
        sam.events(&id, "command_finished").len() == 1
    });
    assert_eq!(sam.show(&id)["lease"], "held");
    sam.type_in(&format!("continue {id}"))
        .refused(&["Wait until it stops"]);

    alex.daemon.as_mut().unwrap().signal(stop);
    sam.once(&id, |shown| shown["lease"] == "unconfirmed");
    let thread = sam.carry_on(Codex);
    assert_eq!(sam.read("draft.txt"), "draft\n");
    let steps = [Step::shell("touch more.txt"), Step::done()];
    assert_has(
        &sam.work(Codex, Some(&thread), "Go on.", steps),
        &["Draft it."],
    );
    sam.answer("adopt");

    if last_command {
        alex.model
            .add([Step::shell("echo late > late.txt"), Step::done()]);
    } else {
        alex.shell("echo late > late.txt");
        alex.model.add([Step::limit()]);
    }
    until("the turn to end", || turn.has_ended());
    if stop == Signal::SIGKILL {
        alex.daemon.take().unwrap().kill();
        alex.launch_daemon();
    } else {
        alex.daemon.as_mut().unwrap().signal(Signal::SIGCONT);
    }
    alex.is_told(&format!("relayctl pull {} --apply", &id[..8]));
    let mut salvage = None;
    until("the salvage", || {
        let all = sam.events(&id, "checkpoint");
        salvage = all
            .into_iter()
            .find(|one| one["checkpoint_kind"] == "salvage");
        salvage.is_some()
    });
    let salvage = salvage.unwrap();
    assert_eq!(
        sam.file(
            &id,
            "late.txt",
            &["--checkpoint", salvage["commit"].as_str().unwrap()]
        ),
        "late\n"
    );
    // Though Alex's later work is safe as salvage, it is not taken out of the checkout.
    alex.type_in(&format!("continue {id}"))
        .refused(&["--apply"]);
    assert_eq!(sam.show(&id)["driver"], "sam");
    ledger::assert_sound(&team);
}

#[test]
fn a_teammate_continues_after_a_lid_closes_on_codex() {
    after_a_closed_lid(Codex, Signal::SIGSTOP, true);
}

#[test]
fn the_rest_of_a_turn_is_salvaged_by_a_daemon_that_starts_after_a_takeover() {
    after_a_closed_lid(Codex, Signal::SIGKILL, true);
}

#[test]
fn an_edit_that_only_a_limit_followed_is_salvaged_after_a_takeover() {
    after_a_closed_lid(Codex, Signal::SIGKILL, false);
}

#[test]
fn a_teammate_continues_after_a_lid_closes_on_claude_code() {
    after_a_closed_lid(Claude, Signal::SIGSTOP, true);
}

#[test]
fn it_follows_several_threads_a_worktree_another_branch_and_a_moved_folder() {
    let (team, mut alex, sam) = pair(&[]);
    alex.type_in("track --shared").ok();
    alex.launch_daemon();
    let mirrors = |alex: &Desk, agent, name: &str| {
        alex.work(
            agent,
            None,
            name,
            [Step::shell(&format!("touch {name}.txt")), Step::done()],
        );
        let id = mirrored(&sam, name);
        until("the turn", || sam.events(&id, "turn_finished").len() == 1);
        sam.once(&id, |shown| shown["lease"] == "released");
        assert_eq!(sam.file(&id, &format!("{name}.txt"), &[]), "");
        id
    };
    let first = mirrors(&alex, Codex, "first");
    mirrors(&alex, Claude, "second");
    alex.shell("git switch -qc other; git add -A; git commit -qm Both");
    alex.work(Codex, Some("--last"), "Again.", [Step::done()]);
    until("the second turn", || {
        prompts(&sam, &first) == ["first", "Again."]
    });
    assert_eq!(
        sam.answer(&format!("continue {first} --agent none"))["branch"],
        "other"
    );

    alex.shell("git worktree add -q ../linked");
    alex.folder = alex.home.join("linked");
    mirrors(&alex, Codex, "third");
    alex.sh(&alex.home, "mv checkout moved");
    alex.folder = alex.home.join("moved");
    mirrors(&alex, Codex, "fourth");
    assert_eq!(alex.answer("status")["shared"], json!(true));
    ledger::assert_sound(&team);
}

#[test]
fn a_handoff_goes_through_though_the_tracker_sent_the_thread_while_it_asked() {
    let (_team, mut alex, sam) = pair(&[]);
    alex.type_in("track --shared").ok();
    alex.work(Codex, None, "One.", [Step::done()]);
    let mut command = alex.command("relayctl", &["handoff", "--to", "sam"]);
    let mut terminal = Terminal::open(command.current_dir(&alex.folder));
    terminal.shows("Share it?");
    alex.launch_daemon();
    let id = mirrored(&sam, "One.");
    terminal.press("y\r");
    assert!(terminal.ends(), "{}", terminal.text());
    assert_eq!(sam.show(&id)["state"], "handoff_pending");
    assert_eq!(prompts(&sam, &id), ["One."]);
}

#[test]
fn people_with_no_worker_are_told_of_an_offer_and_of_what_becomes_of_it() {
    let (_team, mut alex, mut sam) = pair(&[]);
    alex.launch_daemon();
    sam.launch_daemon();
    sam.run("account set email=sam@relay.test");
    let id = offered(&alex);
    sam.is_told(&format!("relayctl continue {}", &id[..8]));
    sam.run(&format!("decline {id}"));
    alex.is_told("sam has said no to your task");
    alex.hand_off("--to sam");
    let thread = sam.carry_on(Codex);
    alex.is_told("sam has taken your task on");
    // A thread that was continued is mirrored, though nobody asked for sharing.
    sam.type_in("track").ok();
    sam.work(Codex, Some(&thread), "Go on.", [Step::done()]);
    until("the turn", || {
        prompts(&alex, &id) == ["Draft it.", "Go on."]
    });
    alex.once(&id, |shown| shown["lease"] == "released");
    alex.answer(&format!("continue {id}"));
    sam.is_told("alex has taken your task over");
    alex.answer("finish");
    sam.is_told("task is completed");
    until("the mail", || {
        let outbox = alex.run("outbox list");
        outbox.contains("has taken your task over") && outbox.contains("task is completed")
    });
}
