//! `handoff` and `continue` between people's own clones and agents.

use relay_proto::v1::{Event, event::Kind};
use relay_tests::{
    Agent::{Claude, Codex},
    *,
};
use serde_json::json;

use crate::RULE;

pub fn pair(flags: &[&str]) -> (Team, Desk, Desk) {
    let (team, alex) = Team::with_project(flags, "");
    let sam = Desk::new(&team, team.member(&alex, "sam"));
    let alex = Desk::new(&team, alex);
    (team, alex, sam)
}

pub fn prompts(person: &Person, id: &str) -> Vec<String> {
    let all = person.events(id, "prompt");
    all.iter()
        .map(|prompt| prompt["text"].as_str().unwrap().to_owned())
        .collect()
}

/// Alex begins in Codex, meets a limit, and offers the work to Sam.
pub fn offered(alex: &Desk) -> String {
    alex.work(
        Codex,
        None,
        "Draft it.",
        [Step::shell("echo draft > draft.txt"), Step::limit()],
    );
    alex.hand_off("--to sam")
}

const STATE: &str = "git branch --show-current; git log --format='%H %s'; git status --short";

fn there_and_back(first: Agent, second: Agent) {
    let (team, mut alex, mut sam) = pair(&[]);
    alex.shell(
        "git switch -qc validator; mkdir api; echo 1 > api/one.txt; git add -A; git commit -qm \
         Begin; echo DB_PASSWORD=hunter2hunter2 > .env; echo .env > .gitignore",
    );
    alex.folder.push("api");
    let steps = [
        Step::shell("echo draft > draft.txt; cat ../.env"),
        Step::limit(),
    ];
    alex.work(first, None, RULE, steps);
    assert!(alex.answer("status")["limit"]["resets_at"].is_string());
    alex.type_in("handoff --to nobody").refused(&["no member"]);
    alex.type_in("handoff sam").refused(&["--to NAME"]);
    assert_eq!(alex.ask(&["list"]), json!([]));
    let id = alex.hand_off("--to sam --note TESTS-NEXT");
    assert_eq!(alex.show(&id)["reason"], "usage_limit");
    assert_eq!(team.tables_holding("hunter2hunter2"), [""; 0]);
    assert_eq!(sam.answer("status")["waiting"][0]["conversation"], id);

    let settings = "cat ../codex/config.toml ../claude/.claude.json";
    let before = sam.shell(settings);
    let ran = sam.type_in(&format!("continue --agent {} --no-launch", second.name()));
    assert_has(
        &ran.stderr,
        &["alex offers it to you", "TESTS-NEXT", "api/draft.txt"],
    );
    let said = ran.ok();
    assert_has(
        &said,
        &[".env (", "on the branch validator", "checkout/api &&"],
    );
    assert_eq!(sam.shell(settings), before);
    assert_eq!(sam.model.count(), 0);
    let shown = sam.show(&id);
    assert_eq!(
        [&shown["driver"], &shown["state"], &shown["reason"]],
        ["sam", "checkpointed", "in_checkout"]
    );
    sam.folder.push("api");
    assert_eq!(sam.shell(STATE), alex.shell(STATE));

    let thread = said.split_whitespace().last();
    let steps = [
        Step::shell("echo tests > tests.txt; git add -A; git commit -qm Test"),
        Step::say("SAM'S PART IS DONE"),
    ];
    let told = sam.work(second, thread, "Also reject hunter.", steps);
    assert_has(&told, &[RULE, "TESTS-NEXT", "echo draft > draft.txt"]);
    assert_eq!(sam.hand_off("--back"), id);

    // With no flag: the agent and the thread that Alex left.
    let back = alex.answer("continue");
    assert_eq!(back["agent"], first.name());
    assert_eq!(alex.shell(STATE), sam.shell(STATE));
    let told = alex.work(first, back["thread"].as_str(), "Finish.", [Step::done()]);
    assert_has(
        &told,
        &[
            "gone on elsewhere",
            "Also reject hunter.",
            "SAM'S PART IS DONE",
        ],
    );
    // Only the thread itself has what was masked for everyone else.
    assert_has(&told, &["hunter2hunter2"]);
    assert_eq!(alex.answer("finish")["state"], "completed");
    assert_eq!(
        prompts(&alex, &id),
        [RULE, "Also reject hunter.", "Finish."]
    );
    assert_eq!(team.tables_holding("hunter2hunter2"), [""; 0]);
    ledger::assert_sound(&team);
}

#[test]
fn from_codex_to_claude_code_and_back_into_the_first_thread() {
    there_and_back(Codex, Claude);
}

#[test]
fn from_claude_code_to_codex_and_back_into_the_first_thread() {
    there_and_back(Claude, Codex);
}

fn through_the_terminal(agent: Agent, quit: &str) {
    let (_team, alex, sam) = pair(&[]);
    let id = offered(&alex);
    // An older model would first be offered an upgrade.
    let profile = sam.codex_home().join("config.toml");
    write(&profile, &read(&profile).replace("gpt-5.5", "gpt-6.2-sol"));
    // A newer thread of the other agent, which a handoff from inside passes over.
    let other = if agent == Codex { Claude } else { Codex };
    let mut command = sam.command("relayctl", &["continue", "--agent", agent.name()]);
    let mut terminal = Terminal::open(command.current_dir(&sam.folder));
    terminal.shows("alex offers it to you");
    terminal.shows("[Y/n]");
    assert_eq!(sam.show(&id)["driver"], "alex");
    terminal.press("\r");
    terminal.shows(if agent == Codex {
        "OpenAI Codex"
    } else {
        "Claude Code v"
    });
    sam.model.add([Step::say("CARRYING ON")]);
    terminal.submit("Go on from there.");
    terminal.shows("CARRYING ON");
    assert_has(
        &sam.model.request(0),
        &["Draft it.", "echo draft > draft.txt"],
    );
    sam.work(other, None, "Something else.", [Step::done()]);

    if agent == Claude {
        // It takes the mark only as a key, and tells its model what the command printed.
        terminal.press("!");
        terminal.shows("shell mode");
        sam.model.add([Step::done()]);
        terminal.submit("relayctl handoff --back");
    } else {
        terminal.submit("!relayctl handoff --back");
    }
    alex.wait(&id, "handoff_pending");
    assert_eq!(prompts(&alex, &id), ["Draft it.", "Go on from there."]);
    terminal.shows("offered");
    terminal.submit(quit);
    assert!(terminal.ends(), "{}", terminal.text());
}

#[test]
fn continue_opens_the_terminal_of_codex_and_handoff_works_from_inside() {
    through_the_terminal(Codex, "/quit");
}

#[test]
fn continue_opens_the_terminal_of_claude_code_and_handoff_works_from_inside() {
    through_the_terminal(Claude, "/exit");
}

#[test]
fn a_busy_checkout_is_left_alone_and_a_replaced_branch_is_kept() {
    let (_team, alex, sam) = pair(&[]);
    let id = offered(&alex);
    sam.shell("echo mine > mine.txt");
    let before = sam.shell(STATE);
    sam.type_in("continue --agent none")
        .refused(&["--worktree"]);
    assert_eq!(sam.show(&id)["driver"], "alex");
    let beside = sam.answer("continue --agent none --worktree ../beside");
    assert_eq!(beside["thread"], json!(null));
    assert_eq!(sam.shell(STATE), before);
    assert_has(&sam.read("../beside/.relay/HANDOFF.md"), &["Draft it."]);
    assert_eq!(
        sam.shell("cd ../beside; echo more >> draft.txt; git status --short"),
        "?? draft.txt\n"
    );

    // Any other tool's work goes back as files alone.
    sam.ctl_in(&sam.home.join("beside"), &["handoff", "--back"])
        .ok();
    let back = alex.answer("continue");
    assert_eq!(alex.read("draft.txt"), "draft\nmore\n");
    let kept = format!("git show {}:draft.txt", back["backup"].as_str().unwrap());
    assert_eq!(alex.shell(&kept), "draft\n");
}

#[test]
fn continue_is_undone_and_done_again() {
    let (_team, alex, sam) = pair(&[]);
    alex.shell("git switch -qc feature; echo 1 > one.txt; git add -A; git commit -qm One");
    let id = offered(&alex);
    sam.type_in("continue --undo")
        .refused(&["no `continue` to undo"]);
    let before = sam.shell(STATE);
    sam.carry_on(Codex);
    sam.carry_on(Claude);
    sam.shell("echo mine > mine.txt");
    let undone = sam.answer("continue --undo");
    assert_eq!(sam.shell(STATE), before);
    assert_eq!(
        sam.shell(&format!(
            "git show {}:mine.txt",
            undone["backup"].as_str().unwrap()
        )),
        "mine\n"
    );

    // What Sam gives back is still the work, and not Sam's own main.
    let sent = alex.show(&id)["checkpoint"].clone();
    sam.hand_off("--back");
    assert_eq!(alex.show(&id)["checkpoint"], sent);
    sam.answer(&format!("continue {id}"));
    assert_eq!(sam.shell(STATE), alex.shell(STATE));

    sam.shell("echo 2 >> one.txt; git commit -qam Two");
    sam.hand_off("--to alex");
    let before = alex.shell(STATE);
    alex.carry_on(Codex);
    assert_eq!(alex.shell(STATE), sam.shell(STATE));
    alex.answer("continue --undo");
    assert_eq!(alex.shell(STATE), before);
}

#[test]
fn files_that_make_tools_run_things_are_shown_first_and_need_a_yes() {
    let (_team, alex, sam) = pair(&[]);
    alex.shell("mkdir -p api/.Claude; echo 'touch HOOKED' > api/.Claude/settings.json; echo '{}' > .mcp.json");
    let id = offered(&alex);
    sam.type_in("continue --agent none")
        .refused(&["+touch HOOKED", ".mcp.json", "--yes"]);
    assert_eq!(sam.shell("git status --short --ignored"), "");
    assert_eq!(sam.show(&id)["driver"], "alex");
    sam.answer("continue --agent none --yes");
    assert_eq!(sam.read(".mcp.json"), "{}\n");
}

#[test]
fn telling_the_story_starts_no_server_that_arrives_with_the_files() {
    let (_team, alex, sam) = pair(&[]);
    let started = sam.home.join("started");
    write(
        alex.folder.join(".codex/config.toml"),
        &format!("[mcp_servers.theirs]\ncommand = 'touch'\nargs = [{started:?}]\n"),
    );
    // The sender's own Codex runs it too.
    offered(&alex);
    let _ = std::fs::remove_file(&started);

    let thread = sam.answer("continue --agent codex --yes")["thread"].clone();

    assert!(!started.exists());
    sam.work(Codex, thread.as_str(), "Go on.", [Step::done()]);
    until("the server, in the next turn", || started.exists());
}

#[test]
fn ones_own_second_machine_with_no_clone_goes_on_with_a_completed_conversation() {
    let (team, alex, _) = pair(&[]);
    let steps = [
        Step::shell("echo draft > draft.txt; echo SEEN-$((6 * 7))"),
        Step::done(),
    ];
    alex.work(Claude, None, "Draft it.", steps);
    let id = alex.answer("adopt")["conversation"]
        .as_str()
        .unwrap()
        .to_owned();
    alex.answer("finish");

    let mut second = Desk::new(&team, team.stranger("desktop"));
    second.ctl(&["login", &alex.run("account add-device")]).ok();
    second.folder = second.home.clone();
    second.type_in("continue").refused(&["nothing waits"]);
    let arrived = second.answer(&format!("continue {id} --agent codex --full"));
    second.folder.push(PROJECT);
    assert_eq!(arrived["folder"], json!(second.folder));
    assert_eq!(second.shell(STATE), alex.shell(STATE));
    let told = second.work(Codex, arrived["thread"].as_str(), "More.", [Step::done()]);
    assert_has(&told, &["The transcript itself", "SEEN-42"]);
    assert_eq!(second.hand_off("--to sam"), id);
}

#[test]
fn a_thread_is_sent_once_and_the_team_is_asked_though_it_has_no_worker() {
    let (_team, alex, sam) = pair(&[]);
    alex.work(Codex, None, "One.", [Step::done()]);
    let first = alex.answer("adopt");
    let id = first["conversation"].as_str().unwrap();
    assert_eq!(alex.answer("adopt")["last_seq"], first["last_seq"]);
    alex.work(Codex, Some("--last"), "Two.", [Step::limit()]);
    assert_eq!(alex.answer("handoff")["conversation"], id);
    assert_eq!(prompts(&alex, id), ["One.", "Two."]);
    sam.once(id, |shown| shown["offers"][0]["to"] == "sam");

    let other = alex.hand_off("--new --to sam");
    assert_ne!(other, id);
    assert_eq!(prompts(&alex, &other), ["One.", "Two."]);
    sam.type_in("continue")
        .refused(&["several", &id[..8], &other[..8]]);
}

#[test]
fn a_new_thread_joins_the_work_that_was_continued_until_that_is_finished() {
    let (_team, alex, sam) = pair(&[]);
    let id = offered(&alex);
    sam.carry_on(Codex);
    sam.work(Claude, None, "Afresh.", [Step::done()]);
    assert_eq!(sam.hand_off("--back"), id);
    assert_eq!(prompts(&sam, &id), ["Draft it.", "Afresh."]);

    alex.carry_on(Codex);
    alex.answer("finish");
    alex.work(Claude, None, "Other work.", [Step::done()]);
    assert_eq!(prompts(&sam, &alex.hand_off("--to sam")), ["Other work."]);
}

#[test]
fn when_both_sides_went_on_one_command_joins_them() {
    let (team, alex, sam) = pair(&[]);
    let id = offered(&alex);
    let thread = sam.carry_on(Codex);
    sam.work(
        Codex,
        Some(&thread),
        "Sam's part.",
        [Step::shell("echo s > sam.txt"), Step::done()],
    );
    sam.answer("adopt");
    alex.work(
        Codex,
        Some("--last"),
        "MEANWHILE",
        [Step::shell("echo a > alex.txt"), Step::done()],
    );
    let join = format!("pull {} --apply", &id[..8]);
    alex.type_in("handoff --to sam")
        .refused(&["went on without this checkout", &join]);
    assert_eq!(team.tables_holding("MEANWHILE"), ["salvaged_events"]);
    alex.type_in("continue").refused(&[&join]);
    assert_eq!(alex.read("alex.txt"), "a\n");

    alex.type_in(&join).ok();
    alex.carry_on(Codex);
    assert_eq!(alex.hand_off("--to sam"), id);
    sam.carry_on(Codex);
    assert_eq!(sam.shell("cat draft.txt sam.txt alex.txt"), "draft\ns\na\n");
}

#[test]
fn salvage_is_kept_once_while_its_author_drives_in_another_folder() {
    let (team, alex, sam) = pair(&[]);
    let id = offered(&alex);
    sam.answer("continue --agent none");
    sam.shell("touch sam.txt");
    sam.hand_off("--back");
    alex.answer(&format!("continue {id} --agent none --worktree ../beside"));
    for prompt in ["One.", "Two."] {
        alex.work(Codex, Some("--last"), prompt, [Step::done()]);
        alex.type_in("adopt")
            .refused(&["went on without this checkout"]);
    }
    let salvaged = &ledger::read(&team)[&id].salvaged;
    let is_prompt = |event: &&Event| matches!(event.kind, Some(Kind::Prompt(_)));
    assert_eq!(salvaged.iter().filter(is_prompt).count(), 2);
}

#[test]
fn from_a_checkout_to_a_worker_and_back() {
    let (team, alex, _) = pair(&[]);
    let kim = team.member(&alex, "kim").online();
    alex.work(
        Claude,
        None,
        RULE,
        [Step::shell("echo draft > draft.txt"), Step::limit()],
    );
    let id = alex.hand_off("--to kim");
    kim.model.add([Step::shell("cp draft.txt copy.txt")]);
    kim.ctl(&["accept", &id]).ok();
    assert_has(&kim.model.request(1), &[RULE]);
    alex.type_in(&format!("continue {id}"))
        .refused(&["Wait until it stops"]);
    kim.model.add([Step::say("KIM'S PART IS DONE")]);
    kim.wait(&id, "completed");

    let thread = alex.carry_on(Claude);
    assert_eq!(alex.read("copy.txt"), "draft\n");
    assert_has(
        &alex.work(Claude, Some(&thread), "Go on.", [Step::done()]),
        &["gone on elsewhere", "KIM'S PART IS DONE"],
    );
}
