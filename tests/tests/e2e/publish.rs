//! The push goes to a real bare repository. `gh` is a stand-in: nothing here has run against
//! GitHub.

use relay_tests::*;
use serde_json::json;

/// Keeps the one pull request's text in `~/body`.
const GH: &str = r#"case $2 in
list) /usr/bin/python3 -c 'import json, os; p = os.path.expanduser("~/body"); print(json.dumps([{"url": "https://forge.test/1", "body": open(p).read()}] if os.path.exists(p) else []))' ;;
*) cat > ~/body; echo https://forge.test/1 ;;
esac"#;

#[test]
fn a_conversation_becomes_a_tidy_branch_and_one_pull_request() {
    let (team, alex) = Team::with_project(&[], "test -f tests.txt");
    let sam = team.member(&alex, "sam").online();
    let mut alex = alex.online();
    git(&team.root, &["clone", "-q", "--bare", "repo", "remote.git"]);
    let remote = team.root.join("remote.git");
    let checkout = alex.clone_of(&remote, &[]);
    let id = alex.start(
        "Add the validator, @everyone.",
        [Step::add_file("code.txt", "draft")],
    );
    let publish = ["publish", &id, "--from", "checkout", "--branch", "work"];
    alex.once(&id, |shown| shown["checkpoint"].is_object());
    alex.ctl(&publish).refused(&["no final checkpoint"]);
    alex.model
        .add([Step::shell("echo code > code.txt"), Step::limit()]);
    alex.wait(&id, "checkpointed");
    alex.hand_over(
        &id,
        &sam,
        [Step::add_file("tests.txt", "tests"), Step::done()],
    );
    alex.wait(&id, "completed");

    let printed = alex.ctl(&[&publish[..], &["--no-pr"]].concat()).ok();
    assert_has(
        &printed,
        &[
            "```\nAdd the validator, @everyone.\n```",
            "`alex` handed over to `sam`",
            "`test -f tests.txt` passed.",
        ],
    );
    assert_eq!(
        git(&remote, &["log", "--format=%an %ae, %cn", "main..work"]),
        "sam sam@relay.invalid, alex\nalex alex@relay.test, alex\n"
    );
    assert_eq!(
        git(&remote, &["ls-tree", "-r", "--name-only", "work"]),
        "README.md\ncode.txt\ntests.txt\n"
    );

    let calls = alex.stand_in("gh", GH);
    let body = alex.home.join("body");
    let first = alex.ask(&publish);
    assert_eq!(
        json!([first["added"], first["url"], first["text"]]),
        json!([0, "https://forge.test/1", read(&body)])
    );
    assert_eq!(alex.ask(&publish), first);

    // A reviewer writes in the pull request and pushes to its branch; then the conversation goes
    // on.
    write(&body, &format!("Looks good.\n{}", read(&body)));
    git(&checkout, &["switch", "-q", "work"]);
    write(checkout.join("review.txt"), "");
    git(&checkout, &["add", "-A"]);
    git(&checkout, &["commit", "-qm", "Review"]);
    git(&checkout, &["push", "-q"]);
    sam.model
        .add([Step::add_file("docs.txt", "docs"), Step::done()]);
    sam.ctl(&["send", &id, "Write the docs."]).ok();
    sam.wait(&id, "completed");
    assert_eq!(alex.ask(&publish)["added"], 1);
    assert_eq!(
        git(&remote, &["log", "-2", "--format=%s", "work"]),
        "Write the docs.\nReview\n"
    );
    assert_eq!(
        git(&remote, &["diff", "--name-only", "main", "work"]),
        "code.txt\ndocs.txt\nreview.txt\ntests.txt\n"
    );
    assert_has(&read(&body), &["Looks good.\n", "Write the docs."]);
    let verbs: Vec<_> = read(calls)
        .lines()
        .map(|call| call.split(' ').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(verbs, ["list", "create", "list", "list", "edit"]);

    alex.ctl(&["publish", &id, "--from", "checkout", "--branch", "main"])
        .refused(&["was not published from this conversation"]);
    alex.ctl(&["publish", &id, "--from", "checkout", "--remote", "nowhere"])
        .refused(&["has no remote"]);
}
