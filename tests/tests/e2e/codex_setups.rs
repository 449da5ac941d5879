//! Codex as people have it installed and set up.

use std::{fs, os::unix::fs::symlink, path::Path};

use relay_tests::*;
use serde_json::json;

fn online_with(mut alex: Person, program: &Path) -> Person {
    let home = alex.codex_home();
    alex.worker_ctl(&[
        "enroll",
        &alex.worker,
        "--codex-home",
        home.to_str().unwrap(),
        "--codex-bin",
        program.to_str().unwrap(),
    ])
    .ok();
    alex.grant(&[]);
    alex.start_daemon();
    alex
}

#[track_caller]
fn works(alex: &Person) {
    let id = alex.start(
        "Work.",
        [
            Step::add_file("patched", "x"),
            Step::shell("cp patched copied"),
            Step::done(),
        ],
    );
    let shown = alex.once(&id, |shown| {
        shown["lease"] == "released" && shown["generation"] == 1
    });
    assert_eq!(shown["checkpoint"]["changed_count"], 2, "{shown:#}");
}

#[test]
fn the_oldest_codex_that_is_accepted_works_and_an_older_one_is_refused() {
    let installed = |name: &str| tools().join(name).join("node_modules/.bin/codex");
    let (team, alex) = Team::with_project(&[], "");
    let sam = online_with(team.member(&alex, "sam"), &installed("codex-too-old"));
    let alex = online_with(alex, &installed("codex-oldest"));

    works(&alex);

    let shown = sam.wait(&sam.start("Work.", []), "checkpointed");
    let words = ["Codex 0.160.1 is too old", "oldest that works is 0.162.1"];
    assert_has(shown["detail"].as_str().unwrap(), &words);
    assert_has(&sam.worker_ctl(&["doctor"]).stdout, &words);
}

#[test]
fn a_patch_that_fails_is_in_the_transcript() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    let patch = "*** Begin Patch\n*** Update File: README.md\n@@\n-absent\n+new\n*** End Patch\n";
    for model in ["gpt-5.5", "gpt-6.2-sol"] {
        alex.model
            .write_profile(&alex.codex_home(), &format!("model = '{model}'"), "");
        let steps = [
            Step::Tool("apply_patch", patch.into()),
            Step::add_file("fine", "x"),
            Step::add_file("README.md/beneath", "x"),
            Step::done(),
        ];
        let id = alex.start("Work.", steps);
        alex.wait(&id, "completed");

        let notices = alex.events(&id, "notice");
        assert_eq!(notices.len(), 2, "{model}: {notices:#?}");
        for notice in notices {
            assert_has(
                notice["text"].as_str().unwrap(),
                &["A patch failed", "README.md"],
            );
        }
    }
}

#[test]
fn a_providers_key_and_the_database_folder_reach_codex_and_no_command() {
    let (_team, alex) = Team::with_project(&[], "env");
    alex.model
        .write_profile(&alex.codex_home(), "", "env_key = 'GATEWAY_PASS'");
    let mut alex = alex.online();
    let shown = alex.wait(&alex.start("Work.", []), "checkpointed");
    assert_eq!(shown["reason"], "login_required");
    assert_has(shown["detail"].as_str().unwrap(), &["GATEWAY_PASS", ".env"]);
    assert_has(
        &alex.worker_ctl(&["doctor"]).stdout,
        &["FAIL", "GATEWAY_PASS"],
    );

    let databases = alex.home.join("databases");
    fs::create_dir(&databases).unwrap();
    alex.variables.extend([
        ("GATEWAY_PASS".into(), "THE-GATEWAYS-KEY".into()),
        ("CODEX_SQLITE_HOME".into(), databases.display().to_string()),
    ]);
    alex.daemon = None;
    alex.start_daemon();
    let id = alex.start(
        "Work.",
        [
            Step::shell("touch made; env; cat /proc/*/environ; true"),
            Step::done(),
        ],
    );
    alex.wait(&id, "completed");

    assert_eq!(alex.model.authorization(), "Bearer THE-GATEWAYS-KEY");
    assert_lacks(
        &(alex.model.last_request() + &alex.last_output(&id)),
        &["THE-GATEWAYS-KEY"],
    );
    assert!(fs::read_dir(databases).unwrap().count() > 0);
    alex.worker_ctl(&["doctor"]).ok();
    assert_lacks(
        &alex.worker_ctl(&["install-service", "--print"]).ok(),
        &["THE-GATEWAYS-KEY"],
    );
}

/// pnpm writes a script. mise links each name to its own program, which looks at that name.
#[test]
fn codex_works_behind_a_shim_which_never_runs_in_a_workspace() {
    let (team, alex) = Team::with_project(&[], "");
    let mut sam = team.member(&alex, "sam");
    let mut alex = alex;
    let real = codex().canonicalize().unwrap();
    alex.stand_in(
        "codex",
        &format!("pwd >> ~/folders\nexec node {} \"$@\"", real.display()),
    );
    sam.stand_in(
        "mise",
        &format!(
            "pwd >> ~/folders\ntest \"${{0##*/}}\" = codex && node {} \"$@\"",
            real.display()
        ),
    );
    symlink("mise", sam.home.join("bin/codex")).unwrap();

    for person in [alex, sam] {
        let shim = person.home.join("bin/codex");
        let person = online_with(person, &shim);
        works(&person);
        assert_lacks(&read(person.home.join("folders")), &["workspaces"]);
    }
}

#[test]
fn a_skill_is_listed_only_if_a_command_can_read_it() {
    let skill =
        |name: &str| format!("---\nname: {name}\ndescription: About {name}.\n---\nINSIDE-{name}\n");
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[(".agents/skills/ours/SKILL.md", &skill("the-repositorys"))]);
    team.import(&alex, "");
    write(
        alex.codex_home().join("skills/mine/SKILL.md"),
        &skill("the-profiles"),
    );
    write(
        alex.home.join(".agents/skills/home/SKILL.md"),
        &skill("the-homes"),
    );
    let alex = alex.online();

    alex.wait(&alex.start("Work.", [Step::done()]), "completed");
    assert_has(&alex.model.request(0), &["- the-repositorys:"]);
    assert_lacks(
        &alex.model.request(0),
        &["the-profiles", "the-homes", "skill-creator"],
    );

    alex.grant(&["--read", ".agents"]);
    let line = format!("cat {}/.agents/skills/home/SKILL.md", alex.home.display());
    alex.wait(
        &alex.start("Work.", [Step::shell(&line), Step::done()]),
        "completed",
    );
    assert_has(
        &alex.model.last_request(),
        &["- the-homes:", "INSIDE-the-homes"],
    );
}

#[test]
fn a_question_asked_on_the_side_keeps_the_task_open_until_it_is_answered_or_too_old() {
    let (_team, alex) = Team::with_project(&["--max-silence", "8s"], "");
    alex.model
        .write_profile(&alex.codex_home(), "model = 'gpt-6.2-sol'", "");
    let alex = alex.online();
    let ask = |text: &str| {
        let questions = json!({"questions": [{"title": text, "options": ["Drop", "Keep"]}]});
        let call = json!({"type": "function_call", "call_id": text.len().to_string(), "name": "request_user_input_async", "arguments": questions.to_string()});
        [Step::Item(call), Step::say("I have asked.")]
    };
    let id = alex.start("Work.", ask("THE FIRST QUESTION"));
    until("the turn to end", || {
        !alex.events(&id, "turn_finished").is_empty()
    });
    assert_eq!(alex.show(&id)["question"]["text"], "THE FIRST QUESTION");

    alex.model.add(ask("THE SECOND QUESTION"));
    alex.ctl(&["send", &id, "THE ANSWER"]).ok();

    assert_has(&alex.model.request(2), &["You asked:", "THE ANSWER"]);
    let shown = alex.wait(&id, "checkpointed");
    assert_eq!(
        json!([shown["reason"], shown["question"]]),
        json!(["unanswered", null])
    );
    assert_has(&alex.context(&id), &["THE SECOND QUESTION"]);
}
