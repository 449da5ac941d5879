//! Moving a conversation onto a newer base, by `relayctl rebase` and by hand.

use std::path::{Path, PathBuf};

use relay_tests::*;

/// Commits a file, and leaves an edit of `README.md` uncommitted.
const WORK: &str =
    "echo a > a.txt && git add a.txt && git commit -qm 'Add a' && echo ours > README.md";

fn worked(person: &Person, last: Step, state: &str) -> String {
    let id = person.start("Reword it.", [Step::shell(WORK), last]);
    person.wait(&id, state);
    id
}

/// Publishes it, and checks that the branch is on today's main with only its own change.
#[track_caller]
fn assert_published_on_main(team: &Team, person: &Person, id: &str, readme: &str) -> String {
    let published = person.ask(&["publish", id, "--from", "checkout", "--no-pr"]);
    let branch = published["branch"].as_str().unwrap();
    let ask = |arguments: &[&str]| git(&team.repo(), arguments);
    assert_eq!(
        ask(&["merge-base", "main", branch]),
        ask(&["rev-parse", "main"])
    );
    assert_eq!(
        ask(&["diff", "--name-only", "main", branch]),
        "README.md\na.txt\n"
    );
    assert_eq!(ask(&["show", &format!("{branch}:README.md")]), readme);
    assert_lacks(
        &person.run(&format!("diff {id} --name-status")),
        &["upstream"],
    );
    assert_lacks(&person.context(id), &["added: `upstream.txt`"]);
    let subjects = ask(&[
        "log",
        "--no-merges",
        "--format=%s",
        &format!("main..{branch}"),
    ]);
    assert_lacks(&subjects, &["Relay checkpoint"]);
    subjects
}

fn state_of(person: &Person, checkout: &Path) -> String {
    person.sh(
        checkout,
        "git status -s; git for-each-ref refs/heads; git worktree list",
    )
}

fn waiting_folder(refused: &Ran) -> PathBuf {
    let (_, rest) = refused.stderr.split_once("which wait in ").unwrap();
    rest.lines().next().unwrap().into()
}

#[test]
fn a_rebase_keeps_commits_as_commits_and_uncommitted_work_uncommitted() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    write(checkout.join("README.md"), "my own draft\n");
    let id = alex.start("Reword it.", [Step::shell(WORK)]);
    let rebase = ["rebase", &id, "--from", "checkout"];
    alex.model.request(1);
    alex.ctl(&rebase)
        .refused(&["while the task is running", "relayctl pause"]);
    alex.model.add([Step::limit()]);
    alex.wait(&id, "checkpointed");
    sam.ctl(&rebase).refused(&["only the driver"]);
    assert_has(&alex.ctl(&rebase).ok(), &["has all of origin/main already"]);
    alex.ctl(&[&rebase[..], &["--onto", "nowhere"]].concat())
        .refused(&["has no \"nowhere\""]);
    alex.sh(
        &checkout,
        "git switch -qc leaky; echo KEY=hunter22 > .env; git add .env",
    );
    alex.sh(&checkout, "git commit -qm Leak; git switch -q main");
    alex.ctl(&[&rebase[..], &["--onto", "leaky"]].concat())
        .refused(&["\".env\" (secret)"]);

    team.commit(&[("upstream.txt", "1\n")]);
    team.commit(&[("upstream.txt", "2\n")]);
    let show = ["show", &id];
    assert_has(
        &alex.ctl_in(&team.repo(), &show).ok(),
        &["2 commits behind main"],
    );
    let before = state_of(&alex, &checkout);
    assert_has(&alex.ctl(&rebase).ok(), &["is now on origin/main"]);
    assert_eq!(state_of(&alex, &checkout), before);
    assert_lacks(&alex.ctl_in(&checkout, &show).ok(), &["behind"]);

    let look = "git log --format=%s; git status -s; cat upstream.txt";
    alex.model.add([Step::shell(look), Step::done()]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_eq!(
        alex.last_output(&id),
        "Add a\nAdd files\nAdd files\nAdd files\n M README.md\n2\n"
    );
    assert_eq!(
        assert_published_on_main(&team, &alex, &id, "ours\n"),
        "Reword it.\nAdd a\n"
    );

    // A published branch follows the next rebase.
    team.commit(&[("upstream.txt", "3\n")]);
    alex.ctl(&rebase).ok();
    assert_eq!(
        assert_published_on_main(&team, &alex, &id, "ours\n"),
        "Reword it.\nAdd a\n"
    );
}

#[test]
fn a_conflict_goes_to_the_person_or_if_they_ask_to_the_agent() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    let mine = worked(&alex, Step::done(), "completed");
    let agents = worked(&alex, Step::done(), "completed");
    team.commit(&[("README.md", "theirs\n"), ("upstream.txt", "")]);
    let before = state_of(&alex, &checkout);
    let rebase =
        |id: &str, flags: &[&str]| alex.ctl_in(&checkout, &[&["rebase", id], flags].concat());

    let folder = waiting_folder(&rebase(&mine, &[]));
    rebase(&mine, &["--abort"]).ok();
    assert!(!folder.exists());
    // The second finds the markers still there.
    for _ in 0..2 {
        rebase(&mine, &[]).refused(&[
            "commit 2 of 2, \"Reword it.\", conflicts with origin/main in [\"README.md\"]",
            "--ask-agent",
        ]);
    }
    assert_has(
        &read(folder.join("README.md")),
        &["<<<<<<<", "ours", "theirs"],
    );
    write(folder.join("README.md"), "both\n");
    rebase(&mine, &[]).ok();
    assert_eq!(state_of(&alex, &checkout), before);
    assert_eq!(
        assert_published_on_main(&team, &alex, &mine, "both\n"),
        "Reword it.\nAdd a\n"
    );

    let resolve = "cat README.md; echo agreed > README.md";
    alex.model.add([Step::shell(resolve), Step::done()]);
    assert_has(
        &rebase(&agents, &["--ask-agent"]).ok(),
        &["The agent is resolving"],
    );
    alex.wait(&agents, "completed");
    assert_has(&alex.last_output(&agents), &["<<<<<<<", "ours", "theirs"]);
    assert_has(&alex.model.last_request(), &["these files conflicted"]);
    assert_eq!(
        assert_published_on_main(&team, &alex, &agents, "agreed\n"),
        "Resolve the conflicts with origin/main\nReword it.\nAdd a\n"
    );
    assert_lacks(
        &git(&team.repo(), &["log", "--all", "--patch"]),
        &["<<<<<<<"],
    );
}

#[test]
fn a_merge_or_a_rebase_by_hand_moves_the_base() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    let resolve = "echo both > README.md; git add README.md";
    let ways = [
        format!("git switch -q BRANCH; ! git merge origin/main; {resolve}; git commit -q"),
        format!("git switch -q BRANCH; ! git rebase origin/main; {resolve}; git rebase --continue"),
        format!("git switch -qc mine origin/main; ! git merge BRANCH; {resolve}; git commit -q"),
    ];
    let ids = ways
        .each_ref()
        .map(|_| worked(&alex, Step::done(), "completed"));
    let applied = worked(&alex, Step::done(), "completed");
    team.commit(&[("README.md", "theirs\n"), ("upstream.txt", "")]);
    alex.sh(&checkout, "git fetch -q");
    for (id, way) in ids.iter().zip(ways) {
        let pulled = alex.ask(&["pull", id, "--into", "checkout"]);
        alex.sh(
            &checkout,
            &way.replace("BRANCH", pulled["branch"].as_str().unwrap()),
        );
        assert_has(
            &alex.ctl_in(&checkout, &["push", id]).stderr,
            &["the base moves"],
        );
        assert_has(
            &assert_published_on_main(&team, &alex, id, "both\n"),
            &["Add a"],
        );
    }

    // The work is merged into the files of a checkout that has moved on.
    alex.sh(&checkout, "git switch -q main; git merge -q origin/main");
    alex.ctl_in(&checkout, &["pull", &applied, "--apply"])
        .refused(&["both sides changed"]);
    write(checkout.join("README.md"), "both\n");
    alex.ctl_in(&checkout, &["push", &applied]).ok();
    assert_has(
        &assert_published_on_main(&team, &alex, &applied, "both\n"),
        &["Add a"],
    );
}

#[test]
fn a_rebase_drops_nothing_that_git_would_keep() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("logo.png", "\0old"), ("old.py", "1\n")]);
    let checkout = alex.clone_of(&team.repo(), &[]);
    alex.sh(
        &checkout,
        "git switch -qc draft; touch unpushed; git add -A; git commit -qm Unpushed",
    );
    alex.run("project create toolkit --from checkout");
    let alex = alex.online();
    let work = r"printf '\0ours' > logo.png; echo 2 >> old.py; git commit -qam Logo";
    let id = alex.start("Work.", [Step::shell(work), Step::done()]);
    alex.wait(&id, "completed");
    git(&team.repo(), &["switch", "-qc", "release"]);
    git(&team.repo(), &["rm", "-q", "old.py"]);
    team.commit(&[("logo.png", "\0theirs")]);
    alex.sh(&checkout, "git fetch -q");

    // Neither file has markers, and neither settles itself.
    let rebase = || alex.ctl_in(&checkout, &["rebase", &id, "--onto", "release"]);
    let folder = waiting_folder(&rebase());
    rebase().refused(&["[\"logo.png\", \"old.py\"]", "`git add` or `git rm`"]);
    assert_has(&alex.run(&format!("show {id}")), &["its conflicts wait in"]);
    alex.sh(
        &folder,
        "git checkout --theirs logo.png; git add logo.png; git rm -q old.py",
    );
    rebase().ok();
    assert_eq!(
        alex.run(&format!("diff {id} --name-status")),
        "modified logo.png\nadded    unpushed\n"
    );
}
