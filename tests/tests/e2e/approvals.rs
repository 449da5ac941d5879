use relay_tests::*;
use serde_json::{Value, json};

fn asked(person: &Person, id: &str, command: &str) -> Value {
    person.once(id, |shown| shown["approvals"][0]["command"] == command)["approvals"][0].clone()
}

#[test]
fn only_the_owners_yes_lets_one_command_out_of_the_sandbox() {
    let (team, alex) = Team::with_project(&[], "");
    let mut sam = team.member(&alex, "sam");
    let notified = sam.stand_in(
        if cfg!(target_os = "macos") {
            "osascript"
        } else {
            "notify-send"
        },
        "",
    );
    let sam = sam.online();
    let alex = alex.online();
    sam.grant(&["--ask-to-escalate"]);
    let touch = |name: &str| {
        format!(
            "cp README.md {0}/{name} && cat {0}/codex/config.toml",
            sam.home.display()
        )
    };
    let unexplained = Step::Tool(
        "exec_command",
        json!({"cmd": touch("denied"), "sandbox_permissions": "require_escalated"}),
    );
    let id = sam.start(
        "Work.",
        [
            Step::escalate(&touch("approved")),
            unexplained,
            Step::escalate(&touch("left")),
        ],
    );

    asked(&sam, &id, &touch("approved"));
    assert_has(
        &sam.ctl(&["show", &id]).ok(),
        &["OUTSIDE the sandbox", "relayctl approve"],
    );
    until("the notification", || {
        read(&notified).contains("outside the sandbox")
    });
    alex.ctl(&["approve", &id])
        .refused(&["only sam can answer"]);
    sam.ctl(&["approve", &id]).ok();
    asked(&sam, &id, &touch("denied"));
    sam.ctl(&["deny", &id]).ok();

    let left = asked(&sam, &id, &touch("left"));
    sam.hand_over(&id, &alex, [Step::done()]);
    assert_eq!(alex.wait(&id, "completed")["approvals"], json!([]));
    for person in [&sam, &alex] {
        assert_eq!(
            person
                .ctl(&["approve", &id, "--id", left["id"].as_str().unwrap()])
                .code,
            Some(1)
        );
    }
    assert_eq!(
        ["approved", "denied", "left"].map(|name| sam.home.join(name).exists()),
        [true, false, false]
    );
    let approved = sam
        .events(&id, "command_finished")
        .into_iter()
        .find(|run| run["command"] == touch("approved"))
        .unwrap();
    assert_eq!(approved["exit_code"], 1, "{approved}");
    assert_has(approved["output"].as_str().unwrap(), &["config.toml"]);
}

#[test]
fn an_unanswered_request_expires_to_a_refusal() {
    let (_team, alex) = Team::with_project(&["--max-approval-wait", "1s"], "");
    let alex = alex.online();
    alex.grant(&["--ask-to-escalate"]);
    let id = alex.start(
        "Work.",
        [
            Step::escalate(&format!("touch {}/out", alex.home.display())),
            Step::done(),
        ],
    );
    alex.wait(&id, "completed");
    assert_eq!(
        alex.events(&id, "approval")
            .iter()
            .map(|event| &event["state"])
            .collect::<Vec<_>>(),
        ["pending", "expired"]
    );
    assert!(!alex.home.join("out").exists());
    alex.ctl(&["approve", &id])
        .refused(&["no request is waiting"]);
}

#[test]
fn a_command_inside_the_sandbox_troubles_nobody_and_every_command_is_recorded() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    write(alex.home.join("precious"), "");
    let remove = format!("rm -rf build {}/precious", alex.home.display());
    let denied = "touch /usr/denied";
    for model in ["gpt-5.5", "gpt-6.2-sol"] {
        for terms in [&[][..], &["--ask-to-escalate"]] {
            alex.model
                .write_profile(&alex.codex_home(), &format!("model = '{model}'"), "");
            alex.grant(terms);
            let id = alex.start(
                "Clean.",
                [
                    Step::add_file("build/old", "old"),
                    Step::shell(&remove),
                    Step::shell(denied),
                    Step::done(),
                ],
            );
            alex.wait(&id, "completed");
            assert!(
                alex.events(&id, "approval").is_empty()
                    && !alex.workspace(&id).join("build").exists(),
                "{model} {terms:?}"
            );
            let runs = alex.events(&id, "command_finished");
            assert_eq!(
                runs.iter()
                    .map(|run| run["command"].as_str().unwrap())
                    .collect::<Vec<_>>(),
                [&remove, denied],
                "{model} {terms:?}"
            );
            assert_eq!(runs[1]["exit_code"], 1);
        }
    }
    assert!(alex.home.join("precious").exists());
}

#[test]
fn a_command_that_codex_redacts_is_recorded_once() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.online();
    // The second succeeds, and only its output reads like a denial.
    let lines = [
        r#"printf "API_KEY=%s%s\n" made up"#,
        "echo Permission denied for token=0123456789abcdef",
    ];
    for model in ["gpt-6.2-sol", "gpt-5.5"] {
        alex.model
            .write_profile(&alex.codex_home(), &format!("model = '{model}'"), "");
        let id = alex.start(
            "Work.",
            [Step::shell(lines[0]), Step::shell(lines[1]), Step::done()],
        );
        alex.wait(&id, "completed");
        let runs = alex.events(&id, "command_finished");
        assert_eq!(
            runs.iter().map(|run| &run["exit_code"]).collect::<Vec<_>>(),
            [0, 0],
            "{model}: {runs:#?}"
        );
    }
}

#[test]
fn a_suggestion_reaches_the_agent_only_when_the_driver_sends_it() {
    let (team, alex) = Team::with_project(&[], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.online();
    let id = alex.start("Work.", [Step::limit()]);
    alex.wait(&id, "checkpointed");
    for idea in ["SENT-IDEA", "DISMISSED-IDEA", "WAITING-IDEA"] {
        sam.ctl(&["send", &id, idea]).ok();
    }
    let waiting = alex.ask(&["suggestion", "list", &id]);
    let [sent, dismissed] = [0, 1].map(|index| waiting[index]["seq"].to_string());
    sam.ctl(&["suggestion", "send", &id, &sent])
        .refused(&["only the driver"]);
    alex.ctl(&["suggestion", "send", &id, &sent]).ok();
    alex.ctl(&["suggestion", "dismiss", &id, &dismissed]).ok();
    alex.ctl(&["suggestion", "send", &id, &dismissed])
        .refused(&["no such suggestion"]);
    assert_eq!(alex.ask(&["suggestion", "list", &id]), json!([waiting[2]]));

    alex.model
        .add([Step::shell("grep -rho '[A-Z]*-IDEA' .relay"), Step::done()]);
    alex.ctl(&["resume", &id]).ok();
    alex.wait(&id, "completed");
    assert_has(&alex.model.request(1), &["SENT-IDEA"]);
    assert_lacks(
        &alex.model.last_request(),
        &["DISMISSED-IDEA", "WAITING-IDEA"],
    );
}
