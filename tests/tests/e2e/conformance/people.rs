use relay_tests::*;
use serde_json::json;

pub fn the_driver_steers_and_answers(agent: Agent, kind: WorkerKind) {
    let rig = Rig::online(agent, kind, &[], "");
    let alex = &rig.alex;
    let sam = rig.team.member(alex, "sam");
    let id = alex.start(
        "Work.",
        [Step::shell("until test -f go; do sleep 0.1; done")],
    );
    until("the command", || {
        !alex.events(&id, "command_started").is_empty()
    });

    alex.ctl(&["send", &id, "A CHANGE OF COURSE"]).ok();
    write(alex.workspace(&id).join("go"), "");
    let mut two = Step::question("THE FIRST QUESTION");
    let mut second = Step::question("THE SECOND QUESTION")["questions"][0].take();
    second["id"] = "second".into();
    two["questions"].as_array_mut().unwrap().push(second);
    alex.model.add([Step::Tool("request_user_input", two)]);
    let shown = alex.once(&id, |shown| shown["question"].is_object());

    assert_eq!(
        shown["question"]["options"][1],
        json!({"label": "Keep", "description": "Keep it for good."})
    );
    assert_has(
        &alex.run(&format!("show {id}")),
        &[
            "waits for alex's answer",
            "THE FIRST QUESTION",
            "- Keep",
            "relayctl send",
        ],
    );
    assert_has(&alex.run("status"), &["THE FIRST QUESTION"]);
    sam.ctl(&["send", &id, "Drop"]).ok();
    assert_eq!(alex.show(&id)["question"]["text"], "THE FIRST QUESTION");

    alex.ctl(&["send", &id, "Keep"]).ok();
    alex.once(&id, |shown| {
        shown["question"]["text"] == "THE SECOND QUESTION"
    });
    alex.model.add([Step::done()]);
    alex.ctl(&["send", &id, "IN MY OWN WORDS"]).ok();

    assert_eq!(alex.wait(&id, "completed")["question"], json!(null));
    assert_has(
        &alex.model.last_request(),
        &["A CHANGE OF COURSE", "IN MY OWN WORDS"],
    );
    assert_eq!(alex.model.count(), 3);
    let prompts = alex.events(&id, "prompt");
    assert_eq!(
        [&prompts[2]["question"], &prompts[3]["question"]],
        [
            "THE FIRST QUESTION\nKeep: Keep it for good.",
            "THE SECOND QUESTION"
        ]
    );
}

pub fn only_the_owners_yes_lets_a_command_out(agent: Agent, kind: WorkerKind) {
    let rig = Rig::online(agent, kind, &[], "");
    let alex = &rig.alex;
    alex.grant(&["--ask-to-escalate"]);
    let line = |name: &str| {
        format!(
            "touch {}/{name}; env; cat {}/*.json /proc/*/environ; true",
            alex.home.display(),
            rig.agent_home().display()
        )
    };
    let id = alex.start(
        "Work.",
        [
            Step::escalate(&line("approved")),
            Step::escalate(&line("denied")),
            Step::done(),
        ],
    );

    for (name, answer) in [("approved", "approve"), ("denied", "deny")] {
        let shown = alex.once(&id, |shown| shown["approvals"][0]["command"] == line(name));
        assert_eq!(shown["approvals"][0]["justification"], "Please.");
        assert!(!alex.home.join(name).exists());
        alex.ctl(&[answer, &id]).ok();
    }
    alex.wait(&id, "completed");

    assert_eq!(
        ["approved", "denied"].map(|name| alex.home.join(name).exists()),
        [true, false]
    );
    assert_lacks(&alex.model.last_request(), &[Rig::LOGIN]);
}
