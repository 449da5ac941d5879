//! What a person told Codex, and what Codex would remember, from every kind of thread.

use std::{fs, os::unix::fs::symlink, process::Command};

use relay_tests::*;
use serde_json::{Value, json};

use crate::images::Picture;

/// A model that calls its tools from JavaScript.
const CODE_MODE: &str = "gpt-6.2-sol";

/// The conversation, and what the person was shown first.
#[track_caller]
fn adopt(person: &Person, flags: &[&str]) -> (Value, String) {
    let ran = person.ctl_with_codex(
        &[&["adopt", "--json", "--from", "checkout"], flags].concat(),
        "",
    );
    let preview = ran.stderr.clone();
    (serde_json::from_str(&ran.ok()).unwrap(), preview)
}

fn id_of(conversation: &Value) -> &str {
    conversation["conversation"].as_str().unwrap()
}

/// One field of each event of a kind.
fn each(person: &Person, id: &str, kind: &str, field: &str) -> Value {
    person
        .events(id, kind)
        .iter()
        .map(|event| event[field].clone())
        .collect()
}

fn in_mode(mode: &str, model: &str, text: &str) -> Value {
    let mode = json!({"mode": mode, "settings": {"model": model}});
    json!({"input": Editor::words(text), "collaborationMode": mode})
}

#[test]
fn an_afternoon_in_an_editor_reaches_the_next_agent() {
    let (team, alex) = Team::with_project(&["--max-images", "1KiB"], "true");
    let sam = team.member(&alex, "sam").online();
    let checkout = alex.clone_of(&team.repo(), &[]);
    write(checkout.join(".gitignore"), "node_modules/\n");
    write(checkout.join("package-lock.json"), "{}\n");
    write(checkout.join("node_modules/left-pad.js"), "");
    let library = alex.home.join("library");
    let unused = alex.home.join("unused");
    write(library.join("old.txt"), "");
    write(unused.join("old.txt"), "");
    let link = alex.home.join("link");
    symlink(&checkout, &link).unwrap();
    let small = Picture::new(&alex, "small.png", 0);
    let large = Picture::new(&alex, "large.png", 2000);

    let mut codex = Editor::open(&alex);
    let roots = json!([link, library, unused]);
    codex.begin_thread(&link, json!({"runtimeWorkspaceRoots": roots}));
    let wrapped = "# Context from my IDE setup:\n\n## Active selection of the file:\nTHE \
        SELECTION\n## Open tabs:\n- A TAB\n\n## My request for Codex:\n[Image #1] Round this \
        properly.";
    let input = json!([
        {"type": "localImage", "path": small.path},
        {"type": "localImage", "path": large.path},
        {"type": "text", "text": wrapped},
    ]);
    let steps = [
        Step::Remark("A FINDING".into(), Box::new(Step::shell("cat README.md"))),
        Step::shell("echo password=abcdefghijkl > /dev/null; echo 1 > ../library/new.txt"),
        Step::Think("A THOUGHT".into(), "Seen.".into()),
    ];
    codex.run("turn/start", json!({"input": input}), steps);
    fs::remove_file(&small.path).unwrap();

    alex.model.add([
        Step::Tool("request_user_input", Step::question("THE QUESTION")),
        Step::say("So.\n<proposed_plan>\nTHE PLAN\n</proposed_plan>"),
    ]);
    codex.call("turn/start", in_mode("plan", "gpt-5.5", "Plan it."));
    codex.answer("THE ANSWER");
    codex.end_of_turn();
    codex.run(
        "thread/compact/start",
        json!({}),
        [Step::say("THE SUMMARY")],
    );
    let mistake = codex.run(
        "turn/start",
        in_mode("default", "gpt-5.5", "A MISTAKE"),
        [Step::plan(&[("A WRONG STEP", "pending")]), Step::done()],
    );
    codex.call("thread/revert", json!({"beforeTurnId": mistake}));
    alex.model.add([
        Step::shell("touch begun; until test -f go; do sleep 0.05; done"),
        Step::done(),
    ]);
    codex.call(
        "turn/start",
        in_mode("default", "gpt-5.5", "Implement the plan."),
    );
    until("the command to begin", || checkout.join("begun").exists());
    codex.call("turn/start", json!({"input": Editor::words("A STEER")}));
    write(checkout.join("go"), "");
    codex.end_of_turn();
    codex.switch("thread/fork", json!({}));
    codex.run(
        "thread/goal/set",
        json!({"objective": "THE GOAL"}),
        [Step::say("Halfway."), Step::limit()],
    );
    codex.end_of_turn();
    codex.run(
        "thread/shellCommand",
        json!({"command": "echo BY HAND"}),
        [],
    );
    let thread = codex.thread.clone();
    drop(codex);

    let (adopted, preview) = adopt(&alex, &["--thread", &thread]);
    let id = id_of(&adopted);
    let stayed = "~/library, outside the checkout; its changes there stayed behind: new.txt";
    assert_has(
        &preview,
        &[
            stayed,
            "1 image",
            "not the image large.png",
            "--setup 'npm ci'",
        ],
    );
    assert_lacks(&preview, &["unused"]);
    assert_eq!(
        [&adopted["title"], &adopted["reason"]],
        ["Round this properly.", "usage_limit"]
    );
    let resets_at: jiff::Timestamp = adopted["resets_at"].as_str().unwrap().parse().unwrap();
    assert!((7000..=7200).contains(&resets_at.duration_since(jiff::Timestamp::now()).as_secs()));
    assert_eq!(
        each(&alex, id, "command_finished", "files_read")[0],
        json!(["README.md"])
    );
    assert_eq!(each(&alex, id, "command_finished", "origin")[3], "person");
    let answered = "adopted_answered";
    assert_eq!(
        each(&alex, id, "prompt", "origin"),
        json!([answered, answered, answered, answered, answered, "adopted"])
    );
    for private in [
        "A THOUGHT",
        "A MISTAKE",
        "A WRONG STEP",
        "A TAB",
        "abcdefghijkl",
        "inside large",
    ] {
        assert_eq!(team.tables_holding(private), [""; 0], "{private}");
    }

    alex.hand_over(id, &sam, [Step::done()]);
    assert_has(
        &sam.model.request(0),
        &[
            "THE SELECTION",
            "A FINDING",
            "THE QUESTION",
            "THE ANSWER",
            "THE PLAN",
            "THE SUMMARY",
            "A STEER",
            "THE GOAL",
            "BY HAND",
            stayed,
            &small.url,
            "large.png (left out",
        ],
    );
    sam.wait(id, "completed");
    team.operate(&["erase", id, "--matching-stdin"], "Round this properly")
        .ok();
    for secret in ["Round this", "inside small"] {
        assert_eq!(team.tables_holding(secret), [""; 0], "{secret}");
    }
}

#[test]
fn a_thread_is_found_and_read_however_it_was_begun() {
    let (team, alex) = Team::with_project(&[], "");
    let checkout = alex.clone_of(&team.repo(), &[]);
    let profile = format!("model = '{CODE_MODE}'\ntools.update_plan.enabled = true");
    alex.model.write_profile(&alex.codex_home(), &profile, "");
    alex.model
        .add([Step::shell("echo there > there.txt"), Step::done()]);
    let mut plain = Command::new(codex());
    let own = alex.command("relayctl", &[]);
    plain
        .env_clear()
        .envs(own.get_envs().map(|(name, value)| (name, value.unwrap())))
        .env("CODEX_HOME", alex.codex_home());
    plain.args([
        "exec",
        "--worktree",
        "--sandbox",
        "workspace-write",
        "In a work tree.",
    ]);
    Ran::of(plain.current_dir(&checkout), b"").ok();
    let (adopted, _) = adopt(&alex, &[]);
    assert_eq!(alex.file(id_of(&adopted), "there.txt", &[]), "there\n");

    // Code mode, a review and a queued message, in a thread that is renamed, edited and archived.
    let mut codex = Editor::open(&alex);
    codex.begin_thread(&checkout, json!({}));
    let mistake = codex.say("A MISTAKE", [Step::done()]);
    codex.call("thread/revert", json!({"beforeTurnId": mistake}));
    let script = "const plan = [{step: 'A STEP', status: 'pending'}]; await \
        tools.update_plan({plan}); await tools.exec_command({cmd: `true`});";
    codex.say("In code mode.", [Step::script(script), Step::done()]);
    alex.model.add([
        Step::Tool(
            "message_user__request_user_input",
            Step::question("THE QUESTION"),
        ),
        Step::done(),
    ]);
    codex.call("turn/start", in_mode("plan", CODE_MODE, "Ask me."));
    codex.answer("THE ANSWER");
    codex.end_of_turn();
    codex.run(
        "review/start",
        json!({"target": {"type": "custom", "instructions": "Review it."}}),
        [Step::say("THE REVIEW")],
    );
    let made = alex.model.count();
    let turn =
        codex.call("turn/start", in_mode("default", CODE_MODE, "Go on."))["turn"]["id"].clone();
    alex.model.request(made);
    codex.call(
        "thread/queue/add",
        json!({"clientUserMessageId": "1", "input": Editor::words("Then this.")}),
    );
    codex.run("turn/interrupt", json!({"turnId": turn}), []);
    codex.call("thread/name/set", json!({"name": "my thread"}));
    let (adopted, _) = adopt(&alex, &["--thread", "my thread"]);
    let id = id_of(&adopted);
    let asked = json!([
        "In code mode.",
        "Ask me.",
        "THE ANSWER",
        "Review it.",
        "Go on.",
        "Then this."
    ]);
    assert_eq!(each(&alex, id, "prompt", "text"), asked);
    assert_eq!(
        each(&alex, id, "command_finished", "command"),
        json!(["true"])
    );
    assert_has(&alex.context(id), &["A STEP", "THE QUESTION", "THE REVIEW"]);
    codex.call("thread/archive", json!({}));
    let (adopted, preview) = adopt(&alex, &["--thread", "my thread", "--new"]);
    assert_has(&preview, &["archived"]);
    assert_eq!(adopted["title"], "In code mode.");

    // The older layout, begun above the checkout to carry out another thread's plan.
    codex.begin_thread(&alex.home, json!({"historyMode": "legacy"}));
    codex.call(
        "thread/prepareApprovedPlan",
        json!({"markdown": "# Round half-even\n1. Move it"}),
    );
    codex.say(
        "Implement the plan.",
        [
            Step::shell("echo out; exit 3"),
            Step::add_file("checkout/a.txt", "a"),
            Step::done(),
        ],
    );
    codex.run("thread/shellCommand", json!({"command": "echo mine"}), []);
    let (adopted, _) = adopt(&alex, &["--thread", &codex.thread]);
    let id = id_of(&adopted);
    assert_eq!(adopted["title"], "Round half-even");
    let ran: Value = ["exit_code", "origin"]
        .iter()
        .map(|field| each(&alex, id, "command_finished", field))
        .collect();
    assert_eq!(ran, json!([[3, 0], ["agent", "person"]]));
    assert_eq!(
        each(&alex, id, "files_edited", "files")[0][0]["path"],
        "a.txt"
    );

    // A sub-agent, which is no thread of the person's.
    codex.begin_thread(&checkout, json!({}));
    alex.model.improvise(|request| {
        let arguments = json!({"task_name": "kid", "message": "Look.", "fork_turns": "none"});
        let call = |name: &str, arguments: Value| {
            Step::Item(json!({
                "type": "function_call",
                "call_id": name,
                "namespace": "collaboration",
                "name": name,
                "arguments": arguments.to_string(),
            }))
        };
        let signs = [
            "Delegate it.",
            "A SUB-AGENT'S FINDING",
            "{\"task_name\":\"/root/kid\"}",
            "looked-42",
        ];
        match signs.map(|text| request.contains(text)) {
            [true, true, ..] => Step::done(),
            [true, _, true, _] => call("wait_agent", json!({})),
            [true, ..] => call("spawn_agent", arguments),
            [.., false] => Step::shell("echo looked-$((6 * 7))"),
            _ => Step::say("A SUB-AGENT'S FINDING"),
        }
    });
    codex.say("Delegate it.", []);
    let (adopted, _) = adopt(&alex, &["--thread", &codex.thread]);
    assert_has(
        &alex.context(id_of(&adopted)),
        &["A SUB-AGENT'S FINDING", "echo looked-"],
    );
}

#[test]
fn a_worker_records_the_same_from_an_attached_terminal() {
    let (_team, alex) = Team::with_project(&[], "");
    alex.model
        .write_profile(&alex.codex_home(), &format!("model = '{CODE_MODE}'"), "");
    let alex = alex.online();
    let id = alex.start(
        "Begin.",
        [Step::shell("cat README.md"), Step::say("THE FIRST REPLY")],
    );
    alex.wait(&id, "completed");
    assert_eq!(
        each(&alex, &id, "command_finished", "files_read"),
        json!([["README.md"]])
    );

    let mut terminal = Terminal::open(&alex.command("relayctl", &["attach", &id]));
    terminal.shows("THE FIRST REPLY");
    let picture = Picture::new(&alex, "shot.png", 0);
    terminal.press(&format!("\x1b[200~{}\x1b[201~", picture.path.display()));
    terminal.shows("[Image #1]");
    alex.model.add([Step::say("I SEE IT")]);
    terminal.submit("Centre this.");
    terminal.shows("I SEE IT");
    // Codex takes no command in mid-turn.
    let after_turns = |count| {
        until("the turn to end", || {
            alex.events(&id, "turn_finished").len() >= count
        })
    };
    after_turns(2);

    alex.model.add([Step::say("THE SUMMARY")]);
    terminal.submit("/compact");
    terminal.shows("Context compacted");
    until("the summary", || !alex.events(&id, "summary").is_empty());
    alex.model.add([Step::say("ON MY WAY")]);
    terminal.submit("/goal THE GOAL");
    terminal.shows("ON MY WAY");
    assert_has(&alex.model.last_request(), &["THE GOAL"]);
    after_turns(3);

    alex.model.add([
        Step::Tool(
            "message_user__request_user_input",
            Step::question("THE QUESTION"),
        ),
        Step::say("<proposed_plan>\nTHE PLAN\n</proposed_plan>"),
    ]);
    terminal.submit("/plan Plan it.");
    terminal.shows("THE QUESTION");
    terminal.press("\r");
    terminal.shows("THE PLAN");
    alex.ctl(&["pause", &id]).ok();
    assert!(terminal.ends(), "{}", terminal.text());
    alex.once(&id, |shown| shown["lease"] == "released");

    let prompts = alex.events(&id, "prompt");
    assert_eq!(
        prompts[1]["images"][0]["size_bytes"],
        picture.path.metadata().unwrap().len()
    );
    assert_eq!(
        [&prompts[4]["question"], &prompts[4]["text"]],
        ["THE QUESTION\nDrop: Drop it for good.", "Drop"]
    );
    assert_eq!(each(&alex, &id, "goal", "objective"), json!(["THE GOAL"]));
    assert_has(&alex.context(&id), &["THE SUMMARY", "THE GOAL", "THE PLAN"]);
}

#[test]
fn the_handoff_keeps_each_folders_results_apart_and_no_withdrawn_goal_open() {
    let team = Team::new(&[]);
    let alex = team.admin();
    team.commit(&[
        ("api/test.sh", "true"),
        ("api/a.py", ""),
        ("web/test.sh", "echo BROKEN; false"),
    ]);
    team.import(&alex, "sh test.sh");
    let checkout = alex.clone_of(&team.repo(), &[]);
    let test_in = |folder| {
        Step::Tool(
            "exec_command",
            json!({"cmd": "sh test.sh", "workdir": checkout.join(folder)}),
        )
    };
    let mut codex = Editor::open(&alex);
    codex.begin_thread(&checkout.join("api"), json!({}));
    codex.run(
        "thread/goal/set",
        json!({"objective": "THE GOAL"}),
        [Step::limit()],
    );
    codex.call("thread/goal/clear", json!({}));
    let read = Step::shell("cat a.py ../web/test.sh");
    codex.say(
        "Test both.",
        [test_in("web"), test_in("api"), read, Step::limit()],
    );

    let context = alex.context(id_of(&adopt(&alex, &[]).0));
    assert_has(
        &context,
        &[
            "in `web`, exit code 1",
            "BROKEN",
            "- `api/a.py`\n- `web/test.sh`",
            "withdrawn:\n```\nTHE GOAL",
        ],
    );
    assert_eq!(context.matches(", active:").count(), 1, "{context}");
}
