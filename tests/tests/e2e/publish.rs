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

#[test]
fn publish_shows_what_it_will_push_and_takes_a_message_and_a_template() {
    let team = Team::new(&[]);
    let alex = team.admin();
    let template = "\u{feff}## What changed\r\n\r\n## Checklist\r\n- [ ] Tests\r\n";
    team.commit(&[(".github/PULL_REQUEST_TEMPLATE.md", template)]);
    team.import(&alex, "");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    write(alex.home.join(".config/git/ignore"), "*.local\n");
    let work = "echo a > a.txt && git add -A && git commit -qm 'Add a' && mkdir node_modules && \
                touch node_modules/1.js node_modules/2.js my.local && seq 30000 > table.txt";
    let id = alex.start("Add a table.", [Step::shell(work), Step::done()]);
    alex.wait(&id, "completed");
    let publish = [
        "publish", &id, "--from", "checkout", "--branch", "work", "--no-pr",
    ];
    let with = |flags: &[&str]| alex.ctl(&[&publish[..], flags].concat());
    let branches = || git(&team.repo(), &["branch", "--format=%(refname:short)"]);

    let looked = with(&["--dry-run"]);
    assert_has(
        &looked.stderr,
        &[
            "2 commits for work on origin",
            "Add a (alex)",
            "table.txt (+30000 -0)",
            "very large: table.txt",
            "generated, by the look of it: node_modules/\n",
            "ignored by your own Git: my.local",
        ],
    );
    assert_has(
        &looked.ok(),
        &[
            "## What changed\n\n<!-- relay:begin -->\nAdd a table.",
            "- [ ] Tests",
        ],
    );
    let mut terminal = Terminal::open(&alex.command("relayctl", &publish));
    terminal.shows("Push it?");
    terminal.press("n\r");
    assert!(!terminal.ends());
    assert_eq!(with(&["--message", " "]).code, Some(2));
    assert_eq!(branches(), "main\n");

    let subjects = || git(&team.repo(), &["log", "--format=%s", "main..work"]);
    with(&["--message", "Add the table"]).ok();
    assert_eq!(subjects(), "Add the table\nAdd a\n");

    // A reviewer's commit outlives a squash, and a second one changes nothing.
    alex.sh(
        &checkout,
        "git fetch -q; git switch -q work; touch review; git add review",
    );
    alex.sh(&checkout, "git commit -qm Review; git push -q");
    let squash = ["--squash", "--message", "All in one"];
    assert_has(&with(&squash).stderr, &["in place of those of work"]);
    assert_eq!(subjects(), "Review\nAll in one\n");
    assert_has(&with(&squash).stderr, &["has it all already"]);
}

/// Fails where the real one is reported to: `pr edit` in an older version (cli/cli#11983), and
/// `pr create` for a fork's branch that is named without its owner (cli/cli#2143).
const OLDER_GH: &str = r#"case "$*" in
"pr list"*--repo=forge.test/team/toolkit*) /usr/bin/python3 -c 'import json, os
p = os.path.expanduser("~/body")
def one(n, who, body):
    url = f"https://forge.test/team/toolkit/pull/{n}"
    return {"url": url, "body": body, "headRepositoryOwner": {"login": who}}
ours = [one(2, "Alex", open(p).read())] if os.path.exists(p) else []
print(json.dumps([one(1, "stranger", "")] + ours))' ;;
"pr create --head=alex:work "*--repo=forge.test/team/toolkit*)
  cat > ~/body; echo https://forge.test/team/toolkit/pull/2 ;;
"pr create"*) echo 'GraphQL: Head sha cannot be blank' >&2; exit 1 ;;
"pr edit"*) echo 'GraphQL: Projects (classic) is being deprecated' >&2; exit 1 ;;
"api --hostname forge.test --method PATCH repos/team/toolkit/pulls/2 --field body=@-")
  cat > ~/body ;;
*) exit 1 ;;
esac"#;

#[test]
fn a_pull_request_is_opened_from_a_fork_and_updated_with_an_older_gh() {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    git(&team.root, &["clone", "-q", "--bare", "repo", "fork"]);
    git(&checkout, &["remote", "rename", "origin", "upstream"]);
    for (remote, address, folder) in [
        ("upstream", "https://forge.test/team/toolkit.git", "repo"),
        ("origin", "git@forge.test:alex/toolkit.git", "fork"),
    ] {
        let key = format!("url.{}.insteadOf", team.root.join(folder).display());
        git(&checkout, &["config", &key, address]);
        git(
            &checkout,
            &["config", &format!("remote.{remote}.url"), address],
        );
    }
    alex.stand_in("gh", OLDER_GH);
    let id = alex.start("The first.", [Step::add_file("a.txt", "a"), Step::done()]);
    alex.wait(&id, "completed");
    let publish = ["publish", &id, "--from", "checkout", "--branch", "work"];
    let url = "https://forge.test/team/toolkit/pull/2";
    assert_eq!(alex.ask(&publish)["url"], url);

    alex.model.add([Step::add_file("b.txt", "b"), Step::done()]);
    alex.ctl(&["send", &id, "The second."]).ok();
    alex.wait(&id, "completed");
    assert_eq!(alex.ask(&publish)["url"], url);
    assert_has(&read(alex.home.join("body")), &["The second."]);
    assert_eq!(
        git(
            &team.root.join("fork"),
            &["log", "--format=%s", "main..work"]
        ),
        "The second.\nThe first.\n"
    );
}

#[test]
fn no_edit_of_a_reviewers_is_lost_and_a_merged_branch_is_noticed() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    let reviewers = sam.clone_of(&team.repo(), &[]);
    let id = alex.start("Work.", [Step::shell("seq 9 > a.txt"), Step::done()]);
    alex.wait(&id, "completed");
    let publish = |flags: &[&str]| {
        alex.ctl_in(
            &checkout,
            &[&["publish", &id, "--branch", "work", "--no-pr"], flags].concat(),
        )
    };
    let rebase = || alex.ctl_in(&checkout, &["rebase", &id]).ok();
    let more = |line: &str| {
        alex.model.add([Step::shell(line), Step::done()]);
        alex.ctl(&["send", &id, "More."]).ok();
        alex.wait(&id, "completed");
    };
    let review = |line: &str| {
        sam.sh(
            &reviewers,
            &format!("git fetch -q; git switch -qC work origin/work; {line}; git push -qf"),
        )
    };
    let published = || git(&team.repo(), &["show", "work:a.txt"]);
    publish(&["--message", "Count to nine"]).ok();

    let edits = [
        (
            "sed -i s/1/amended/ a.txt; git commit -qa --amend --no-edit",
            "amended",
        ),
        (
            "git merge -q --no-commit origin/main; sed -i s/5/merged/ a.txt; git commit -qa",
            "merged",
        ),
    ];
    for (edit, word) in edits {
        team.commit(&[("upstream.txt", word)]);
        review(edit);
        rebase();
        publish(&[]).ok();
        assert_has(&published(), &["amended", word]);
    }
    assert_has(
        &git(&team.repo(), &["log", "--format=%s", "main..work"]),
        &["Count to nine"],
    );

    more("sed -i s/5/five/ a.txt");
    publish(&[]).refused(&["others have changed [\"a.txt\"]", "git merge origin/work"]);
    alex.ctl_in(&checkout, &["pull", &id]).ok();
    let merge = format!(
        "git switch -q relay/{}; git merge -q -Xtheirs origin/work",
        &id[..8]
    );
    alex.sh(&checkout, &merge);
    alex.ctl_in(&checkout, &["push", &id]).ok();
    publish(&[]).ok();

    alex.sh(
        &team.repo(),
        "git merge -q --squash work; git commit -qm Squashed; git branch -qD work",
    );
    assert_has(
        &publish(&[]).stderr,
        &["origin/main has all of this work already"],
    );
    more("echo 10 >> a.txt");
    assert_has(
        &publish(&["--dry-run"]).stderr,
        &["has some of this work already"],
    );
    rebase();
    publish(&[]).ok();
    assert_eq!(
        git(&team.repo(), &["log", "--format=%s", "main..work"]),
        "More.\n"
    );
}
