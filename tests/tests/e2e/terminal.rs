use relay_tests::*;

#[test]
fn following_reads_like_an_agents_terminal_and_ends_with_choices_that_work() {
    let (team, alex) = Team::with_project(&[], "");
    let _sam = team.member(&alex, "sam").with_worker();
    let alex = alex.online();
    alex.model.add([
        Step::plan(&[("look", "completed"), ("mend", "in_progress")]),
        Step::add_file("a.txt", "a"),
        Step::shell("echo oops; exit 3"),
        Step::limit(),
    ]);
    let shown = alex.ctl(&["start", PROJECT, "Mend it.", "--follow"]).ok();
    let id = alex.ask(&["list"])[0]["conversation"].as_str().unwrap()[..8].to_owned();
    assert_has(
        &shown,
        &[
            "alex › Mend it.\n",
            "model gpt-5.5 from provider scripted\n",
            "• Plan\n  [x] look\n  [>] mend\n",
            "• added a.txt\n",
            "$ echo oops; exit 3\n  │ oops\n  └ exit 3",
            "Stopped: the login reached its usage limit. Resets: ",
            "(in 2h)",
            &format!("relayctl resume {id} --at-reset\n"),
            &format!("relayctl handoff {id} --to sam\n"),
            &format!("relayctl handoff {id}\n"),
        ],
    );

    alex.model.add([Step::Limit(None)]);
    alex.ctl(&["resume", &id]).ok();
    assert_has(&alex.ctl(&["follow", &id]).ok(), &["Resets: unknown"]);
    let offer = shown
        .lines()
        .find_map(|line| line.split_once("Offer it to sam"))
        .unwrap()
        .1;
    assert_has(
        &alex
            .ctl(&offer.split_whitespace().skip(1).collect::<Vec<_>>())
            .ok(),
        &["is offered to sam"],
    );
}

#[test]
fn no_escape_from_a_transcript_reaches_the_terminal() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let hostile = "\x1b]0;title\x07\x1b[2J\u{9b}31m\rmarker";
    let write = r"printf '\033[2Jmarker' | tee $(printf 'name\033[2J')";
    let id = alex.start(
        hostile,
        [
            Step::plan(&[(hostile, "pending")]),
            Step::shell(write),
            Step::say(hostile),
            Step::limit(),
        ],
    );
    alex.wait(&id, "completed");
    alex.ctl(&["send", &id, hostile]).ok();
    alex.wait(&id, "checkpointed");
    sam.ctl(&["send", &id, hostile]).ok();
    alex.ctl(&["handoff", &id, "--to", "sam", "--note", hostile])
        .ok();
    for arguments in [
        &["events", &id][..],
        &["context", &id],
        &["show", &id],
        &["diff", &id],
        &["list"],
        &["offers"],
    ] {
        let shown = sam.ctl(arguments).ok();
        assert_has(&shown, &["marker"]);
        assert_lacks(&shown, &["\x1b", "\x07", "\u{9b}", "\r"]);
    }
    assert_eq!(
        alex.events(&id, "reply")[0]["text"],
        hostile,
        "JSON keeps the text as it was"
    );
}
