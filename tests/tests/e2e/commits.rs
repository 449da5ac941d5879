//! A branch, its commits, its index and its folder, from a checkout through each agent and back.

use std::collections::BTreeSet;

use relay_tests::*;
use serde_json::{Value, json};

const LOOK: &str = "pwd | sed 's,.*/files,,'; git log --format='%H %an %ae %s'; git status -sb";

#[test]
fn a_branch_goes_from_a_checkout_through_two_agents_and_is_published_as_it_is() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[
        ("AGENTS.md", "THE ROOT'S RULE"),
        ("packages/api/AGENTS.md", "THE API'S RULE"),
        ("packages/api/main.py", "1\n"),
        ("packages/web/AGENTS.md", "THE WEB'S RULE"),
    ]);
    team.import(&alex, "test -f packages/api/main.py");
    let set_up = "mkdir -p .venv/lib; touch .venv/lib/a.py";
    alex.ctl(&["project", "set", PROJECT, "--setup", set_up])
        .ok();
    let sam = team.member(&alex, "sam");
    write(
        sam.home.join(".gitconfig"),
        "[user]\nname = Sam Doe\nemail = doe@relay.test\n",
    );
    let sam = sam.online();
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    let api = checkout.join("packages/api");
    alex.sh(
        &api,
        "git switch -qc rounding; echo 2 >> main.py; git commit -qam 'By hand'",
    );
    alex.sh(
        &api,
        "echo 3 >> main.py; git add main.py; echo 4 >> main.py; touch new.py",
    );
    alex.use_codex(&api, "Round it.", [Step::limit()]);
    let at_home = alex.sh(&api, LOOK);
    let adopt = ["adopt", "--json", "--from", "checkout", "--to", "sam"];
    let adopted: Value = serde_json::from_str(&alex.ctl_with_codex(&adopt, "").ok()).unwrap();
    let id = adopted["conversation"].as_str().unwrap();

    sam.model.add([
        Step::shell(LOOK),
        Step::shell("git add -A :/ && git commit -qm 'By the agent' && echo 5 >> main.py"),
        Step::shell(LOOK),
        Step::limit(),
    ]);
    sam.ctl(&["accept", id]).ok();
    let shown = sam.wait(id, "checkpointed");
    let runs = sam.events(id, "command_finished");
    assert_eq!(
        runs[1]["output"],
        at_home.replacen(api.to_str().unwrap(), "/packages/api", 1)
    );
    assert_has(
        &sam.model.request(0),
        &["THE ROOT'S RULE", "THE API'S RULE"],
    );
    assert_lacks(&sam.model.request(0), &["THE WEB'S RULE"]);
    assert_eq!(
        shown["checkpoint"]["left_out"],
        json!([{"path": ".venv/", "reason": "set_up"}])
    );
    let context = sam.context(id);
    assert_has(
        &context,
        &[
            "Branch: `rounding`",
            "By the agent",
            "Folder: `packages/api`",
        ],
    );
    assert_has(
        &sam.run(&format!("show {id}")),
        &["rounding, with 2 commits"],
    );

    let seen = sam.last_output(id);
    assert_has(
        &seen,
        &["Sam Doe doe@relay.test By the agent", " M main.py"],
    );
    sam.hand_over(id, &alex, [Step::shell(LOOK), Step::done()]);
    alex.wait(id, "completed");
    let mut runs = alex.events(id, "command_finished");
    runs.retain(|run| run["command"] == LOOK);
    assert_eq!(runs[2]["output"], seen);

    let publish = |flags: &[&str]| alex.ctl_in(&checkout, &[&["publish", id], flags].concat());
    assert_has(
        &publish(&["--dry-run"]).stderr,
        &["for relay/", "add: --branch rounding"],
    );
    publish(&["--no-pr", "--branch", "rounding"]).ok();
    let log = git(&team.repo(), &["log", "--format=%H %an %ae %s", "rounding"]);
    let (newest, kept) = log.split_once('\n').unwrap();
    assert_has(&seen, &[kept]);
    assert_has(newest, &["Sam Doe doe@relay.test Round it."]);
    assert_eq!(
        git(&team.repo(), &["diff", "--name-only", "main", "rounding"]),
        "packages/api/main.py\npackages/api/new.py\n"
    );
    alex.ctl(&["pull", id, "--into", "checkout", "--apply"])
        .ok();
    assert_eq!(read(api.join("main.py")), "1\n2\n3\n4\n5\n");
}

#[test]
fn a_checkouts_commit_with_a_secret_or_a_large_file_stays_behind_and_is_named() {
    let (team, alex) = Team::with_project(&["--max-file", "1KB"], "");
    let alex = alex.online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    alex.sh(
        &checkout,
        "git switch -qc work; touch good; git add -A; git commit -qm Good",
    );
    let slips = [
        ("echo KEY=hunter22 > .env", "\".env\" (secret)"),
        ("seq 1000 > big", "\"big\" (too_large)"),
    ];
    for (slip, named) in slips {
        alex.sh(
            &checkout,
            &format!("{slip}; touch more; git add -A; git commit -qm Slip"),
        );
        alex.model.add([
            Step::shell("git log --format=%s; git status -s"),
            Step::done(),
        ]);
        let started = alex.ctl(&["start", PROJECT, "Look.", "--from", "checkout", "--json"]);
        assert_has(&started.stderr, &[named, "1 commit stayed behind"]);
        let started: Value = serde_json::from_str(&started.ok()).unwrap();
        let id = started["conversation"].as_str().unwrap();
        alex.wait(id, "completed");
        assert_eq!(alex.last_output(id), "Good\nAdd files\n?? more\n");
        let first = &alex.ask(&["checkpoints", id])[0];
        assert_has(first["remarks"][0].as_str().unwrap(), &[named]);
        alex.sh(&checkout, "git reset -q --hard HEAD~");
    }
}

/// Each way sets a trap that runs `trap.sh`, which notes the way's name outside the sandbox.
const TRAPS: &str = r#"
cd ..
printf '#!/bin/sh\necho "$1" >> MARK\ncat\n' > trap.sh; chmod +x trap.sh
set_trap() {
  printf '[core]\nfsmonitor = %s\n[filter "t"]\nclean = %s\n' "$PWD/trap.sh $1" "$PWD/trap.sh $1"
}
echo '* filter=t' > .gitattributes
set_trap config >> .git/config
set_trap worktree > .git/config.worktree
mkdir other; cp -r .git/objects .git/refs .git/config other/; set_trap commondir >> other/config
echo ../other > .git/commondir
for hook in post-index-change reference-transaction; do cp trap.sh .git/hooks/$hook; done
mv .git/hooks .git/old-hooks; mv .git old-git
nest() (
  git init -q $1; cd $1; echo '* filter=t' > .gitattributes; echo 1 > a; git add -A
  git -c user.name=a -c user.email=a@relay.test commit -qm Inner; echo 2 > a
)
nest submodule; git add submodule && git commit -qm 'Add a submodule' && echo committed
nest folder; echo changed > README.md
for way in submodule folder; do set_trap $way >> $way/.git/config; done
"#;

#[test]
fn nothing_that_an_agent_writes_under_git_runs_outside_the_sandbox() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[("README.md", ""), ("folder/a", "")]);
    team.import(&alex, "true");
    alex.clone_of(&team.repo(), &[]);
    let mark = alex.home.join("mark");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let traps = TRAPS.replace("MARK", mark.to_str().unwrap());
    alex.model.add([
        Step::shell(&traps),
        Step::add_file("a.txt", "a"),
        Step::limit(),
    ]);
    let started = alex.ask(&["start", PROJECT, "Work.", "--from", "checkout/folder"]);
    let id = started["conversation"].as_str().unwrap().to_owned();
    alex.wait(&id, "checkpointed");
    assert_has(&alex.last_output(&id), &["committed"]);
    alex.model
        .add([Step::add_file("b.txt", "b"), Step::limit()]);
    alex.ctl(&["resume", &id]).ok();
    alex.once(&id, |shown| {
        shown["generation"] == 3 && shown["lease"] == "released"
    });
    alex.hand_over(&id, &sam, [Step::done()]);
    sam.wait(&id, "completed");
    assert!(!mark.exists(), "{}", read(&mark));

    // The traps are real ones, and only those in nested repositories could be set.
    alex.sh(&alex.workspace(&id), "git status; git -C folder status");
    let sprung = read(&mark);
    let ways: BTreeSet<_> = sprung.lines().collect();
    assert_eq!(ways, ["folder", "submodule"].into());
}
