//! The rollouts that today's Codex cannot be made to write: old, damaged and unfinished ones.

use std::{fs, path::Path};

use relay_program::describe;
use relay_proto::v1::event::Kind;
use serde_json::{Value, json};

use super::{files::Rollouts, reader::Reader};
use crate::said::Entry;

fn row(kind: &str, payload: Value) -> String {
    format!("{}\n", json!({"type": kind, "payload": payload}))
}

fn event(kind: &str, mut fields: Value) -> String {
    fields["type"] = kind.into();
    row("event_msg", fields)
}

fn meta(layout: &str) -> String {
    row("session_meta", json!({"history_mode": layout}))
}

fn legacy_turn(request: &str, work: &str) -> String {
    let begun =
        event("task_started", json!({})) + &event("user_message", json!({"message": request}));
    begun + work + &event("task_complete", json!({}))
}

fn call(id: &str, tool: &str, argument: Value) -> String {
    row(
        "response_item",
        json!({
            "type": "function_call",
            "call_id": id,
            "name": tool,
            "arguments": argument.to_string(),
        }),
    )
}

fn result(id: &str, output: &str) -> String {
    row(
        "response_item",
        json!({"type": "function_call_output", "call_id": id, "output": output}),
    )
}

fn ran(id: &str, line: &str) -> String {
    let command = ["bash", "-lc", line];
    let item = json!({"type": "CommandExecution", "id": id, "command": command, "exit_code": 0});
    event("item_completed", json!({"item": item}))
}

fn goal(objective: &str, status: &str) -> Value {
    json!({"goal": {"objective": objective, "status": status}})
}

/// A line for each entry.
fn read(rows: &[String]) -> anyhow::Result<Vec<String>> {
    let home = tempfile::tempdir()?;
    let file = home.path().join("sessions/rollout-1.jsonl");
    fs::create_dir(home.path().join("sessions"))?;
    fs::write(&file, rows.concat())?;
    let mut lines = Vec::new();
    let mut take = |entry| {
        lines.push(match entry {
            Entry::Said(said) => said.text,
            Entry::Time(_) => return,
            Entry::CutShort => "cut short".to_owned(),
            Entry::Event(kind) => match *kind {
                Kind::CommandStarted(run) => format!("{} started {}", run.id, run.command),
                Kind::CommandFinished(run) => {
                    format!("{} ran {}: {:?}", run.id, run.command, run.exit_code)
                }
                Kind::Goal(goal) => format!("{} is {}", goal.objective, goal.status()),
                Kind::Notice(notice) => notice.text,
                kind => kind.word().to_owned(),
            },
        });
    };
    let root = Path::new("/no/shop");
    let mut reader = Reader::new(Rollouts::new(home.path()), root, root);
    reader.read_thread(&file, &mut take)?;
    reader.finish(&mut take);
    Ok(lines)
}

#[test]
fn turns_that_an_older_codex_took_back_are_gone() {
    let back = |turns: usize| event("thread_rolled_back", json!({"num_turns": turns}));
    let listing = call("1", "shell", json!({"command": ["bash", "-lc", "ls"]}))
        + &result("1", "Exit code: 2\nOutput:\n");
    let rows = [
        meta("legacy"),
        legacy_turn("Kept.", &listing),
        legacy_turn("Gone.", &listing),
        legacy_turn("Gone too.", ""),
        back(1),
        legacy_turn("And this.", ""),
        back(2),
        legacy_turn("Last.", ""),
    ];
    assert_eq!(
        read(&rows).unwrap(),
        [
            "Kept.",
            "1 ran ls: Some(2)",
            "turn_finished",
            "Last.",
            "turn_finished"
        ]
    );
}

#[test]
fn a_command_is_reported_once_whenever_its_item_comes() {
    let asked = |id, line| call(id, "exec_command", json!({"cmd": line}));
    let rows = [
        meta("paginated"),
        asked("1", "denied") + &result("1", "Process exited with code 1"),
        asked("2", "slow") + &result("2", "Process running with session ID 5"),
        asked("3", "late") + &result("3", "Process exited with code 0") + &ran("3", "late"),
        asked("4", "usual") + &ran("4", "usual") + &result("4", "Process exited with code 0"),
        ran("2", "slow"),
        asked("5", "cut off"),
    ];
    assert_eq!(
        read(&rows).unwrap(),
        [
            "1 ran denied: Some(1)",
            "2 started slow",
            "3 ran late: Some(0)",
            "4 ran usual: Some(0)",
            "2 ran slow: Some(0)",
            "5 started cut off"
        ]
    );
}

#[test]
fn a_goal_is_finished_only_by_the_turn_that_reaches_it() {
    let turn = |work: String| {
        event("task_started", json!({})) + &work + &event("task_complete", json!({}))
    };
    let rows = [
        meta("paginated"),
        event("thread_goal_updated", goal("Port it", "active")),
        turn(call("1", "view_image", json!({}))),
        event("thread_goal_updated", goal("Port it", "paused")),
        event("thread_goal_updated", goal("Port it", "active")),
        turn(
            call("2", "update_goal", json!({}))
                + &result("2", &goal("Port it", "complete").to_string()),
        ),
    ];
    assert_eq!(
        read(&rows).unwrap(),
        [
            "Port it",
            "Port it is active",
            "Port it is paused",
            "Port it is active",
            "Port it is completed",
            "turn_finished"
        ]
    );
}

#[test]
fn a_row_that_is_unknown_is_passed_over_and_one_that_is_damaged_is_counted() {
    let rows = [
        meta("legacy"),
        row("added_later", json!([1])) + &event("added_later", json!({})),
        "not JSON\n".to_owned() + &event("user_message", json!({"message": 5})),
        format!("{}\n", "x".repeat(33 << 20)),
        legacy_turn("Work.", ""),
        r#"{"type": "event_msg", "payl"#.to_owned(),
    ];
    let lines = read(&rows).unwrap();
    assert_eq!(lines[..2], ["Work.", "turn_finished"]);
    assert!(lines[2].contains("could not read 3 rows"), "{lines:?}");
}

#[test]
fn a_thread_whose_start_is_missing_or_is_itself_is_refused() {
    for base in ["2", "1"] {
        let base = json!({"history_base": {"thread_id": base, "end_byte_offset": 9}});
        let error = read(&[row("session_meta", base)]).unwrap_err();
        assert!(describe(&error).contains("the thread goes on from"));
    }
}
