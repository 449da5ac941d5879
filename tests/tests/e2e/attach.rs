//! Codex's real terminal interface, in a pseudo-terminal.

use relay_tests::*;
use serde_json::json;

/// An older model would first be offered an upgrade.
fn at_a_terminal(person: Person) -> Person {
    person.model.write_profile(
        &person.codex_home(),
        "model = 'gpt-6.2-sol'\nsandbox_mode = 'danger-full-access'",
        "",
    );
    person.online()
}

#[test]
fn what_the_owner_types_reaches_the_transcript_and_stays_in_the_sandbox() {
    let (_team, alex) = Team::with_project(&[], "test -f typed.txt || test -f first.txt");
    let alex = at_a_terminal(alex);
    let id = alex.start(
        "Begin.",
        [
            Step::add_file("first.txt", "first"),
            Step::say("THE FIRST REPLY"),
        ],
    );
    alex.wait(&id, "completed");
    alex.ctl(&["attach", &id]).refused(&["needs a terminal"]);

    let mut terminal = Terminal::open(&alex.command("relayctl", &["attach", &id]));
    terminal.shows("THE FIRST REPLY");
    let outside = alex.home.join("escaped");
    alex.model.add([
        Step::shell(&format!(
            "echo typed > typed.txt; touch {}; true",
            outside.display()
        )),
        Step::say("THE SECOND REPLY"),
    ]);
    terminal.submit("Now the typed file.");
    terminal.shows("THE SECOND REPLY");
    terminal.submit(&format!("!mkdir {}", outside.display()));
    terminal.shows("Relay runs nothing outside the sandbox");
    terminal.submit("/new");
    terminal.shows("Relay does not offer this");
    alex.model.add([Step::say("THE THIRD REPLY")]);
    terminal.submit("Still there?");
    terminal.shows("THE THIRD REPLY");
    terminal.submit("/quit");
    assert!(terminal.ends(), "{}", terminal.text());

    let shown = alex.wait(&id, "completed");
    assert_eq!(
        json!([
            shown["check"]["exit_code"],
            shown["check"]["stale"],
            alex.file(&id, "typed.txt", &[])
        ]),
        json!([0, false, "typed\n"])
    );
    let typed = alex.events(&id, "prompt").remove(1);
    assert_eq!(
        [&typed["author"], &typed["text"], &typed["origin"]],
        ["alex", "Now the typed file.", "typed"]
    );
    assert!(!outside.exists());
}

#[test]
fn accepting_opens_the_terminal_and_a_stop_closes_it() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = at_a_terminal(team.member(&alex, "sam"));
    let alex = alex.online();
    let id = alex.start("THE REQUEST", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    let mut early = Terminal::open(&sam.command("relayctl", &["attach", &id]));
    early.shows("only the driver");
    assert!(!early.ends());

    alex.ctl(&["handoff", &id, "--to", "sam"]).ok();
    sam.model.add([Step::say("CARRYING ON")]);
    let mut terminal = Terminal::open(&sam.command("relayctl", &["accept", &id, "--attach"]));
    terminal.shows("CARRYING ON");
    assert_has(&sam.model.request(0), &["THE REQUEST"]);
    assert_eq!(sam.show(&id)["lease"], "held");
    alex.ctl(&["pause", &id]).ok();
    assert!(terminal.ends(), "{}", terminal.text());
    assert_has(&terminal.text(), &["Back in Relay"]);
    sam.once(&id, |shown| shown["lease"] == "released");
}

#[test]
fn review_and_mcp_work_and_a_question_waits_for_a_terminal_that_comes_later() {
    let (_team, alex) = Team::with_project(&[], "");
    let started = alex.home.join("started");
    alex.model.write_profile(
        &alex.codex_home(),
        "model = 'gpt-6.2-sol'\nfeatures.default_mode_request_user_input = true",
        &format!("[mcp_servers.not_granted]\ncommand = 'touch'\nargs = [{started:?}]"),
    );
    let alex = alex.online();
    let ask = Step::Tool(
        "message_user__request_user_input",
        Step::question("THE QUESTION"),
    );
    let id = alex.start("Begin.", [ask, Step::say("THE REPLY")]);
    alex.once(&id, |shown| shown["question"].is_object());

    let mut terminal = Terminal::open(&alex.command("relayctl", &["attach", &id]));
    terminal.shows("THE QUESTION");
    assert_lacks(&terminal.text(), &["auto-resolves"]);
    // Codex takes no key for a moment after it has drawn a question.
    until("the answer to be taken", || {
        terminal.press("\r");
        alex.show(&id)["question"].is_null()
    });
    terminal.shows("THE REPLY");
    until("the turn to end", || {
        !alex.events(&id, "turn_finished").is_empty()
    });

    terminal.submit("/mcp");
    terminal.shows("not_granted");
    alex.model
        .add([Step::shell("git status"), Step::say("THE FINDINGS")]);
    terminal.submit("/review THE CONCERN");
    terminal.shows("THE FINDINGS");
    until("the review to end", || {
        alex.events(&id, "turn_finished").len() == 2
    });
    assert_eq!(alex.show(&id)["state"], "running");
    terminal.submit("/quit");
    assert!(terminal.ends(), "{}", terminal.text());

    assert_has(&alex.context(&id), &["THE CONCERN", "THE FINDINGS"]);
    assert_eq!(
        alex.events(&id, "command_finished")[0]["command"],
        "git status"
    );
    assert!(!started.exists());
}
