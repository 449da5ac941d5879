use std::{fs, path::Path, process::Command};

use relay_tests::*;
use serde_json::{Value, json};

use crate::RULE;

/// Every file under a folder, `.git` included, with its checksum.
fn fingerprint(folder: &Path) -> String {
    Ran::of(
        Command::new("sh")
            .args(["-c", "find . -type f -exec cksum {} + | sort"])
            .current_dir(folder),
        b"",
    )
    .ok()
}

#[track_caller]
fn adopt(person: &Person, flags: &[&str]) -> (Value, String) {
    let ran = person.ctl_with_codex(&[&["adopt", "--json"], flags].concat(), "");
    let preview = ran.stderr.clone();
    (serde_json::from_str(&ran.ok()).unwrap(), preview)
}

#[test]
fn from_plain_codex_to_a_teammate_and_back_into_the_dirty_checkout() {
    let (team, alex) = Team::with_project(&[], "test -f tests.txt");
    let sam = team.member(&alex, "sam").online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    write(checkout.join("src/list.txt"), "1\n2\n3\n4\n5\n6\n7\n");
    write(checkout.join(".gitignore"), "build/\n");
    git(&checkout, &["add", "-A"]);
    git(&checkout, &["commit", "-qm", "Not pushed yet"]);
    write(checkout.join("README.md"), "stashed\n");
    git(&checkout, &["stash", "-q"]);
    write(checkout.join("staged.txt"), "staged\n");
    git(&checkout, &["add", "staged.txt"]);
    write(checkout.join("README.md"), "unstaged\n");
    write(checkout.join(".env"), "DB_PASSWORD=hunter2hunter2\n");
    write(checkout.join("build/out"), "ignored\n");
    let steps = [
        Step::plan(&[("write the tests", "pending")]),
        Step::shell("echo begun > untracked.txt; cat ../.env"),
        Step::limit(),
    ];
    alex.use_codex(&checkout.join("src"), RULE, steps);

    let before = fingerprint(&checkout);
    let calls = alex.model.count();
    let (adopted, preview) = adopt(
        &alex,
        &["--from", "checkout", "--to", "sam", "--note", "Tests next."],
    );
    assert_eq!(
        (fingerprint(&checkout), alex.model.count()),
        (before, calls),
        "adopting altered the checkout, or called the model"
    );
    assert_has(
        &preview,
        &[
            "Not pushed yet",
            "added    staged.txt",
            "modified README.md",
            "src/untracked.txt",
            ".env (secret)",
        ],
    );
    assert_eq!(
        [&adopted["state"], &adopted["reason"]],
        ["handoff_pending", "usage_limit"]
    );
    assert_eq!(team.tables_holding("hunter2hunter2"), [""; 0]);

    let id = adopted["conversation"].as_str().unwrap();
    sam.model.add([
        Step::shell(
            "cd ..; cat staged.txt README.md src/untracked.txt > tests.txt; rm staged.txt; \
             echo 8 >> src/list.txt",
        ),
        Step::done(),
    ]);
    sam.ctl(&["accept", id]).ok();
    sam.wait(id, "completed");
    assert_has(
        &sam.model.request(0),
        &[RULE, "Tests next.", "echo begun > untracked.txt"],
    );
    assert_has(
        &alex.ctl(&["show", id]).ok(),
        &["Since you", "sam changed 3 files", "added tests.txt"],
    );

    write(checkout.join("src/list.txt"), "0\n1\n2\n3\n4\n5\n6\n7\n");
    let untouched = || {
        ["rev-parse HEAD", "ls-files --stage", "stash list"]
            .map(|line| git(&checkout, &line.split(' ').collect::<Vec<_>>()))
    };
    let before = untouched();
    let applied = alex.ask(&["pull", id, "--into", "checkout", "--apply"]);
    assert_eq!(
        applied["changed"],
        json!(["src/list.txt", "staged.txt", "tests.txt"])
    );
    let files = ["src/list.txt", "tests.txt", ".env"].map(|path| read(checkout.join(path)));
    assert_eq!(
        files,
        [
            "0\n1\n2\n3\n4\n5\n6\n7\n8\n",
            "staged\nunstaged\nbegun\n",
            "DB_PASSWORD=hunter2hunter2\n"
        ]
    );
    assert_eq!(
        git(
            &checkout,
            &[
                "show",
                &format!("{}:staged.txt", applied["backup"].as_str().unwrap())
            ]
        ),
        "staged\n"
    );
    assert_eq!(untouched(), before);
    assert_eq!(
        alex.ask(&["pull", id, "--into", "checkout", "--apply"])["changed"],
        json!([])
    );
}

#[test]
fn the_newest_thread_of_the_checkout_is_taken_unless_another_is_chosen() {
    let (team, alex) = Team::with_project(&[], "");
    let checkout = alex.clone_of(&team.repo(), &[]);
    let attempt = |flags: &[&str], input| {
        alex.ctl_with_codex(&[&["adopt", "--from", "checkout"], flags].concat(), input)
    };
    attempt(&[], "").refused(&["has no thread", "relayctl start toolkit"]);
    for (folder, prompt) in [
        (&checkout, "The older."),
        (&checkout, "The newer."),
        (&team.repo(), "Elsewhere."),
    ] {
        alex.use_codex(folder, prompt, [Step::done()]);
    }
    attempt(&["--to", "nobody"], "").refused(&["no member and no granted worker"]);
    attempt(&["--thread", "zzz"], "").refused(&["no thread \"zzz\""]);
    attempt(&["--pick"], "9\n").refused(&["not a number from the list"]);
    let (looked, _) = adopt(&alex, &["--from", "checkout", "--dry-run"]);
    assert_eq!(
        (
            looked["threads"].as_array().unwrap().len(),
            alex.ask(&["list"])
        ),
        (2, json!([]))
    );

    assert_eq!(
        adopt(&alex, &["--from", "checkout"]).0["title"],
        "The newer."
    );
    let (older, _) = adopt(
        &alex,
        &[
            "--from",
            "checkout",
            "--thread",
            looked["threads"][1].as_str().unwrap(),
        ],
    );
    assert_eq!(
        [&older["title"], &older["state"], &older["reason"]],
        ["The older.", "checkpointed", "adopted"]
    );
    assert_has(&attempt(&["--pick", "--json"], "2\n").ok(), &["The older."]);

    git(&alex.home, &["init", "-q", "other"]);
    git(
        &alex.home.join("other"),
        &["commit", "-qm", "Unrelated", "--allow-empty"],
    );
    alex.ctl_with_codex(&["adopt", "--from", "other"], "")
        .refused(&["shares no history"]);
    alex.ctl_with_codex(&["adopt"], "")
        .refused(&["is not in a Git checkout"]);
}

#[test]
fn a_checkout_in_mid_merge_with_a_locked_index_is_adopted_as_it_stands() {
    let (team, alex) = Team::with_project(&[], "");
    let checkout = alex.clone_of(&team.repo(), &[]);
    for branch in ["theirs", "ours"] {
        git(&checkout, &["switch", "-qc", branch, "main"]);
        write(checkout.join("README.md"), branch);
        git(&checkout, &["commit", "-qam", branch]);
    }
    let mut merge = Command::new("git");
    assert_eq!(
        Ran::of(
            merge
                .args(["merge", "theirs"])
                .current_dir(&checkout)
                .env("HOME", &alex.home),
            b""
        )
        .code,
        Some(1)
    );
    alex.use_codex(&checkout, "Resolve it.", [Step::limit()]);
    write(checkout.join(".git/index.lock"), "");

    let before = fingerprint(&checkout);
    let (adopted, preview) = adopt(&alex, &["--from", "checkout"]);
    let id = adopted["conversation"].as_str().unwrap();
    assert_eq!(fingerprint(&checkout), before);
    assert_has(
        &alex.file(id, "README.md", &[]),
        &["<<<<<<<", "ours", "theirs"],
    );
    for text in [preview, alex.context(id)] {
        assert_has(&text, &["merge"]);
    }
    alex.ctl(&["pull", id, "--into", "checkout", "--apply"])
        .refused(&["nothing was merged", "--worktree"]);
}

#[test]
fn a_shallow_sparse_and_linked_checkout_loses_no_file() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("here/a.txt", "a\n")]);
    team.commit(&[("away/b.txt", "b\n")]);
    team.import(&alex, "");
    let checkout = alex.clone_of(&team.repo(), &["--depth=1"]);
    let linked = alex.home.join("linked");
    git(&checkout, &["worktree", "add", "-q", "../linked"]);
    git(&linked, &["sparse-checkout", "set", "here"]);
    assert!(!linked.join("away").exists());
    alex.use_codex(
        &linked,
        "Work.",
        [Step::shell("echo more >> here/a.txt"), Step::limit()],
    );
    let (adopted, _) = adopt(&alex, &["--from", "linked/here"]);
    let id = adopted["conversation"].as_str().unwrap();
    assert_eq!(
        [
            alex.file(id, "here/a.txt", &[]),
            alex.file(id, "away/b.txt", &[])
        ],
        ["a\nmore\n", "b\n"]
    );
}

#[test]
fn a_conversation_starts_from_a_checkout_or_from_the_synced_project() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam").online();
    team.commit(&[("upstream.txt", "new\n")]);
    let checkout = sam.clone_of(&team.repo(), &[]);
    write(checkout.join("draft.txt"), "mine\n");
    let files_of = |flags: &[&str]| {
        sam.model.add([Step::shell("ls"), Step::done()]);
        let started = sam.ask(&[&["start", PROJECT, "Look."], flags].concat());
        let id = started["conversation"].as_str().unwrap();
        sam.wait(id, "completed");
        sam.events(id, "command_finished")[0]["output"].clone()
    };
    assert_eq!(
        files_of(&["--from", "checkout"]),
        "README.md\ndraft.txt\nupstream.txt\n"
    );
    assert_eq!(files_of(&[]), "README.md\n");

    let repo = team.repo();
    let sync = |person: &Person, flags: &[&str]| {
        person.ctl(
            &[
                &["project", "sync", "--from", repo.to_str().unwrap()],
                flags,
            ]
            .concat(),
        )
    };
    sync(&sam, &[]).refused(&["only a maintainer"]);
    assert_has(&sync(&alex, &[]).ok(), &["no longer from"]);
    assert_has(&sync(&alex, &[]).ok(), &["as before"]);
    sync(&alex, &["--ref", "HEAD~"])
        .refused(&["does not come from the project's commit", "--force"]);
    fs::remove_dir_all(team.data_dir().join("cache")).unwrap();
    assert_eq!(files_of(&[]), "README.md\nupstream.txt\n");
}
