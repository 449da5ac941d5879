use relay_tests::*;
use serde_json::json;

#[test]
fn an_edit_by_hand_becomes_a_checkpoint_only_on_top_of_the_newest() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let checkouts = [&alex, &sam].map(|person| person.clone_of(&team.repo(), &[]));
    let id = alex.start("Work.", [Step::add_file("agent.txt", "first")]);
    let push = ["push", &id, "--from", "checkout"];
    let apply = ["pull", &id, "--into", "checkout", "--apply"];
    alex.once(&id, |shown| shown["checkpoint"].is_object());
    alex.ctl(&apply).ok();
    write(checkouts[0].join("hand.txt"), "by hand\n");
    alex.ctl(&push)
        .refused(&["while the task is running", "relayctl pause"]);

    alex.model
        .add([Step::shell("echo second >> agent.txt"), Step::limit()]);
    alex.wait(&id, "checkpointed");
    alex.ctl(&push)
        .refused(&["lacks the newest checkpoint", "--apply"]);
    sam.ctl(&apply).ok();
    write(checkouts[1].join("unasked.txt"), "");
    sam.ctl(&push).refused(&["only the driver"]);

    alex.ctl(&apply).ok();
    write(checkouts[0].join(".env"), "KEY=stays-here\n");
    let pushed = alex.ask(&push);
    assert_eq!(
        json!([
            pushed["generation"],
            pushed["lease"],
            pushed["checkpoint"]["left_out"][0]["path"]
        ]),
        json!([2, "released", ".env"])
    );
    assert_has(&alex.ctl(&push).ok(), &["has these files already"]);

    alex.model
        .add([Step::shell("cat agent.txt hand.txt"), Step::done()]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_eq!(
        alex.events(&id, "command_finished").pop().unwrap()["output"],
        "first\nsecond\nby hand\n"
    );
}

#[test]
fn a_merge_marks_conflicts_and_overwrites_nothing_that_it_cannot_back_up() {
    let (team, alex) = Team::with_project(&[], "");
    let checkout = alex.clone_of(&team.repo(), &[]);
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [
            Step::shell("echo theirs | tee README.md > local.txt"),
            Step::done(),
        ],
    );
    let first = alex.wait(&id, "completed");
    let apply = ["pull", &id, "--into", "checkout", "--apply"];
    write(checkout.join("README.md"), "mine\n");
    write(checkout.join(".git/info/exclude"), "local.txt\n");
    write(checkout.join("local.txt"), "precious\n");
    alex.ctl(&apply)
        .refused(&["would overwrite \"local.txt\"", "nothing was changed"]);

    alex.ctl(&["pull", &id, "--into", "checkout", "--worktree", "beside"])
        .ok();
    let files = [
        checkout.join("README.md"),
        checkout.join("local.txt"),
        alex.home.join("beside/README.md"),
    ]
    .map(read);
    assert_eq!(files, ["mine\n", "precious\n", "theirs\n"]);

    std::fs::remove_file(checkout.join("local.txt")).unwrap();
    alex.ctl(&apply)
        .refused(&["both sides changed 1 file", "README.md"]);
    assert_eq!(
        read(checkout.join("README.md")),
        "<<<<<<< your checkout\nmine\n=======\ntheirs\n>>>>>>> the conversation\n"
    );

    alex.ctl(&["push", &id, "--from", "checkout"])
        .refused(&["README.md", "conflict markers"]);

    alex.model
        .add([Step::add_file("later.txt", "later"), Step::done()]);
    alex.ctl(&["send", &id, "More."]).ok();
    let second = alex.wait(&id, "completed");
    assert_eq!(
        second["checkpoint"]["changed_count"],
        3,
        "{}",
        alex.run(&format!("events {id}"))
    );
    alex.ctl(&["pull", &id, "--into", "checkout", "--worktree", "beside"])
        .ok();
    assert_eq!(read(alex.home.join("beside/later.txt")), "later\n");

    // Like salvage, an older checkpoint takes nothing newer away.
    alex.ctl(&apply).ok();
    alex.ctl(
        &[
            &apply[..],
            &[
                "--checkpoint",
                first["checkpoint"]["commit"].as_str().unwrap(),
            ],
        ]
        .concat(),
    )
    .ok();
    assert_eq!(read(checkout.join("later.txt")), "later\n");
}

#[test]
fn an_export_is_whole_and_keeps_peoples_text_as_text() {
    let (_team, alex) = Team::with_project(&[], "true");
    let alex = alex.online();
    let id = alex.start(
        "Fix ``` and <b>this</b>.",
        [
            Step::shell("echo made | tee a.txt"),
            Step::say("All done here."),
        ],
    );
    let shown = alex.wait(&id, "completed");
    let markdown = alex.ctl(&["export", &id]).ok();
    assert_has(
        &markdown,
        &[
            "````\nFix ``` and <b>this</b>.\n````",
            "$ echo made | tee a.txt\nmade\n",
            "**Relay's check**, exit 0",
        ],
    );
    assert_eq!(markdown.matches("All done here.").count(), 1);
    let json = alex.ask(&["export", &id]);
    assert_eq!(
        json!([
            json["events"].as_array().unwrap().len(),
            json["context"].as_str().unwrap().trim()
        ]),
        json!([shown["last_seq"], alex.context(&id).trim()])
    );
}

#[test]
fn a_checkout_that_has_put_the_work_away_neither_undoes_it_nor_claims_to_have_it() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    alex.sh(
        &checkout,
        "git switch -qc work; echo 1 > mine; git add -A; git commit -qm Mine",
    );
    alex.model
        .add([Step::add_file("agent.txt", "a"), Step::done()]);
    let started = alex.ask(&["start", PROJECT, "Work.", "--from", "checkout"]);
    let id = started["conversation"].as_str().unwrap();
    alex.wait(id, "completed");
    let apply = || alex.ask(&["pull", id, "--into", "checkout", "--apply"])["changed"].clone();
    assert_eq!(apply(), json!(["agent.txt"]));
    for (line, absent) in [
        ("git switch -q main", json!(["mine"])),
        ("git stash -qu", json!(["agent.txt", "mine"])),
    ] {
        alex.sh(&checkout, line);
        alex.ctl_in(&checkout, &["push", id])
            .refused(&["lacks the newest checkpoint"]);
        assert_eq!(apply(), absent);
    }
}
