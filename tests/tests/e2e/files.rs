use std::fs;

use relay_tests::*;
use serde_json::json;

#[test]
fn files_travel_exactly_and_what_stays_behind_is_named() {
    let team = Team::new(&["--max-file", "100KB"]);
    let alex = team.admin();
    team.commit(&[
        (".gitattributes", "* text=auto eol=lf\n"),
        (".gitignore", "build/\n"),
        ("old/gone.txt", "x"),
    ]);
    team.commit(&[("second.txt", "History has two commits.")]);
    team.import(&alex, "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let make = "printf 'a\\r\\n' > crlf.txt; echo x > 'naïve name'; printf '#!/bin/sh' > run; \
                chmod +x run; ln -s /nowhere link; mkdir .hidden build; touch .hidden/f \
                build/out; rm -r old; echo KEY=1 > .env; seq 99000 > big.txt; git init -q nested; \
                touch nested/f";
    let list = "find . \\( -name .git -o -name .relay -o -name build -o -name nested -o -name \
                .env -o -name big.txt \\) -prune -o ! -type d -print0 | sort -z | xargs -0 ls \
                -dF; cat crlf.txt | od -c";
    let id = alex.start(
        "Make files.",
        [Step::shell(make), Step::shell(list), Step::limit()],
    );
    let first = alex.wait(&id, "checkpointed");
    let left_out = [
        (".env", "secret"),
        ("big.txt", "too_large"),
        ("nested/", "nested_repository"),
        ("build/", "ignored"),
    ];
    assert_eq!(
        first["checkpoint"]["left_out"],
        json!(left_out.map(|(path, reason)| json!({"path": path, "reason": reason})))
    );
    assert_has(
        &alex.context(&id),
        &["- `.env` (secret)", "- deleted: `old/gone.txt`"],
    );

    alex.hand_over(&id, &sam, [Step::shell(list), Step::done()]);
    assert_eq!(
        sam.wait(&id, "completed")["checkpoint"]["commit"],
        first["checkpoint"]["commit"]
    );
    let runs = sam.events(&id, "command_finished");
    assert_eq!(runs[1]["output"], runs[2]["output"]);
    assert_has(
        runs[2]["output"].as_str().unwrap(),
        &["./link@", "./run*", "./.hidden/f", "\\r"],
    );
    assert!(!sam.workspace(&id).join(".env").exists());
}

#[test]
fn pulling_touches_no_file_and_moves_no_branch_that_has_other_work() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::shell("echo one > work.txt"), Step::done()]);
    let first = alex.wait(&id, "completed")["checkpoint"]["commit"].clone();
    let repo = team.repo();
    let branch = format!("relay/{}", &id[..8]);
    fs::write(repo.join("README.md"), "Staged.\n").unwrap();
    git(&repo, &["add", "README.md"]);
    let checkout = || {
        [
            git(&repo, &["status", "-sb"]),
            git(&repo, &["ls-files", "-s"]),
        ]
    };
    let pull = || alex.ask(&["pull", &id[..6], "--into", repo.to_str().unwrap()]);
    let more = |line: &str| {
        alex.model.add([Step::shell(line), Step::done()]);
        alex.ctl(&["send", &id, "More."]).ok();
        alex.wait(&id, "completed");
    };

    let before = checkout();
    assert_eq!(
        pull(),
        json!({"branch": branch, "commit": first, "checkpoint": first})
    );
    more("echo two >> work.txt");
    assert_eq!(pull()["branch"], branch);
    assert_eq!(
        (
            checkout(),
            git(&repo, &["show", &format!("{branch}:work.txt")])
        ),
        (before, "one\ntwo\n".to_owned())
    );

    git(&repo, &["switch", "-q", &branch]);
    more("echo three >> work.txt");
    let before = checkout();
    assert_ne!(pull()["branch"], branch, "it is checked out");
    assert_eq!(checkout(), before);
    git(&repo, &["commit", "-qm", "Mine"]);
    git(&repo, &["switch", "-q", "main"]);
    assert_ne!(pull()["branch"], branch, "it has a commit of the person's");
    git(&repo, &["fsck", "--strict"]);

    assert_has(
        &alex
            .ctl(&["diff", &id, "--from", &first.as_str().unwrap()[..8]])
            .ok(),
        &["--- a/work.txt", " one\n+two\n+three\n"],
    );
    alex.ctl(&["diff", &id, "--to", "nonsense"])
        .refused(&["no checkpoint \"nonsense\"", "relayctl checkpoints"]);
}
