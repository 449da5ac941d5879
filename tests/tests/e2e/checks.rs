use relay_tests::*;
use serde_json::json;

#[test]
fn an_agents_claim_does_not_complete_a_task() {
    let (_team, alex) = Team::with_project(&[], "echo checked-$((6 * 7)) >&2; exit 3");
    let alex = alex.online();
    let claim = || Step::say("All tests pass.");
    let id = alex.start(
        "Fix it.",
        [
            Step::add_file("fix.txt", "fixed"),
            claim(),
            claim(),
            claim(),
        ],
    );
    let shown = alex.wait(&id, "failed");
    assert_eq!(
        json!([
            shown["reason"],
            shown["check"]["exit_code"],
            alex.model.count()
        ]),
        json!(["check_failed", 3, 4])
    );
    assert_eq!(
        alex.model.last_request().matches("checked-42").count(),
        2,
        "each failure went back to the same thread"
    );
    assert_eq!(alex.file(&id, "fix.txt", &[]), "fixed\n");

    alex.model.add([claim()]);
    assert_has(
        &alex.ctl(&["send", &id, "Are you sure?", "--follow"]).ok(),
        &[
            "alex › Are you sure?",
            "Completed, but the files are still those",
        ],
    );
}

#[test]
fn the_checkpoint_is_the_tree_that_was_checked() {
    let (_team, alex) = Team::with_project(
        &[],
        "echo litter > report.txt; echo more >> README.md; grep -q right answer.txt",
    );
    let alex = alex.online();
    let id = alex.start(
        "Answer.",
        [
            Step::shell("echo wrong > answer.txt"),
            Step::done(),
            Step::shell("echo right > answer.txt"),
            Step::done(),
        ],
    );
    let shown = alex.wait(&id, "completed");
    assert_eq!(
        json!([shown["check"]["tree"], shown["check"]["stale"]]),
        json!([shown["checkpoint"]["tree"], false])
    );
    assert_eq!(
        alex.ctl(&["diff", &id, "--name-status"]).ok(),
        "added    answer.txt\n"
    );
    assert_has(
        &alex.ctl(&["events", &id]).ok(),
        &["Undid the check's own changes to 2 files: \"README.md\", \"report.txt\""],
    );

    // A task that changes nothing needs no check, and one that stops after a change leaves the
    // result stale.
    alex.model.add([Step::say("It says: right.")]);
    alex.ctl(&["send", &id, "What does it say?"]).ok();
    assert_eq!(alex.wait(&id, "completed")["check"], shown["check"]);
    alex.model
        .add([Step::shell("echo later > answer.txt"), Step::limit()]);
    alex.ctl(&["send", &id, "Change it."]).ok();
    assert_eq!(alex.wait(&id, "checkpointed")["check"]["stale"], true);
}

#[test]
fn a_test_run_is_stale_after_an_edit_by_shell() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start(
        "Work.",
        [
            Step::shell("/usr/bin/python3 -B -m unittest --help"),
            Step::shell("echo x >> README.md"),
            Step::limit(),
        ],
    );
    alex.wait(&id, "checkpointed");
    assert_has(
        &alex.context(&id),
        &["exit code 0, stale", "- modified: `README.md`"],
    );
}

#[test]
fn a_check_that_cannot_start_or_times_out_goes_to_the_driver_and_not_the_agent() {
    let (_team, alex) = Team::with_project(&["--max-command-time", "2s"], "");
    let alex = alex.online();
    for (round, (check, detail)) in [
        ("no-such-program", "the shell gave 127"),
        ("sleep 600", "--max-command-time"),
    ]
    .into_iter()
    .enumerate()
    {
        alex.model.add([Step::shell("touch new"), Step::done()]);
        let id = alex.ask(&["start", PROJECT, "Work.", "--check", check])["conversation"]
            .as_str()
            .unwrap()
            .to_owned();
        let shown = alex.wait(&id, "checkpointed");
        assert_eq!(
            json!([
                shown["reason"],
                shown["check"]["exit_code"],
                alex.model.count()
            ]),
            json!(["check_unfinished", null, 3 * round + 2])
        );
        assert_has(shown["detail"].as_str().unwrap(), &[detail]);
        alex.model.add([Step::done()]);
        alex.ctl(&["resume", &id, "--check", "test -e new"]).ok();
        assert_eq!(
            alex.wait(&id, "completed")["check"]["command"],
            "test -e new"
        );
    }
}

#[test]
fn the_set_up_command_runs_once_in_a_workspace_and_its_failure_uses_no_login() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    alex.ctl(&[
        "project",
        "set",
        PROJECT,
        "--setup",
        "echo no network here; exit 4",
    ])
    .ok();
    let id = alex.start("Work.", [Step::limit(), Step::done()]);
    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([shown["reason"], shown["detail"], alex.model.count()]),
        json!([
            "start_failed",
            "the set-up command failed: no network here",
            0
        ])
    );

    alex.ctl(&[
        "project",
        "set",
        PROJECT,
        "--setup",
        "echo ran >> setup.log",
    ])
    .ok();
    for state in ["checkpointed", "completed"] {
        alex.ctl(&["resume", &id]).ok();
        alex.wait(&id, state);
    }
    assert_eq!(read(alex.workspace(&id).join("setup.log")), "ran\n");
}
