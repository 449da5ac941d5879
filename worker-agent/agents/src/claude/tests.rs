//! The transcripts that a scripted model cannot make Claude Code write.

use std::{fs, path::Path};

use relay_proto::v1::event::Kind;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{ClaudeThreads, identify};
use crate::{Entry, ThreadStore};

fn row(id: u128, parent: u128, kind: &str, content: Value) -> Value {
    json!({
        "type": kind,
        "uuid": Uuid::from_u128(id),
        "parentUuid": (parent > 0).then(|| Uuid::from_u128(parent)),
        "cwd": "/shop",
        "message": {"content": content, "stop_reason": "end_turn"},
    })
}

fn call(id: u128, parent: u128, name: &str, input: Value) -> Value {
    row(
        id,
        parent,
        "assistant",
        json!([{"type": "tool_use", "id": id.to_string(), "name": name, "input": input}]),
    )
}

fn result(id: u128, call: u128, text: &str) -> Value {
    let block = json!({"type": "tool_result", "tool_use_id": call.to_string(), "content": text});
    row(id, call, "user", json!([block]))
}

async fn read(rows: &[Value], end: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("{}.jsonl", Uuid::new_v4()));
    let text: String = rows.iter().map(|row| format!("{row}\n")).collect();
    fs::write(&file, text + end).unwrap();
    let mut lines = Vec::new();
    let mut take = |entry| match entry {
        Entry::Said(said) => lines.push(said.text),
        Entry::Event(kind) => lines.push(match *kind {
            Kind::Reply(reply) => reply.text,
            Kind::CommandFinished(run) => run.command,
            Kind::Plan(plan) => format!("{}{}", plan.text, plan.steps.len()),
            kind => kind.word().to_owned(),
        }),
        Entry::CutShort | Entry::Time(_) => {}
    };
    let mut store = ClaudeThreads::new(folder.path().to_owned());
    store
        .read(&identify(&file).unwrap(), Path::new("/shop"), &mut take)
        .await
        .unwrap();
    lines
}

#[tokio::test]
async fn a_message_that_was_taken_back_is_left_out_and_parallel_calls_are_not() {
    let rows = [
        row(1, 0, "user", json!("A wrong start.")),
        row(2, 0, "user", json!("First.")),
        call(3, 2, "Bash", json!({"command": "one"})),
        call(4, 3, "Read", json!({"file_path": "/shop/a.py"})),
        result(5, 3, ""),
        result(6, 4, "private"),
        row(7, 6, "user", json!("A mistake.")),
        row(8, 7, "assistant", json!("Its reply.")),
        row(9, 6, "user", json!("Second.")),
    ];
    assert_eq!(
        read(&rows, "").await,
        ["First.", "one", "cat a.py", "Second."]
    );
}

#[tokio::test]
async fn thinking_and_unknown_rows_are_passed_over_and_a_broken_row_is_named() {
    let thinking = json!([{"type": "thinking", "thinking": "private"}]);
    let rows = [
        json!({"type": "added-later", "message": 7}),
        row(1, 0, "user", json!("<command-name>/model</command-name>")),
        row(
            2,
            1,
            "user",
            json!("<local-command-stdout>Set</local-command-stdout>"),
        ),
        row(
            3,
            2,
            "user",
            json!("<command-name>/review</command-name><command-args>a.py</command-args>"),
        ),
        call(
            4,
            3,
            "ExitPlanMode",
            json!({"plan": "The plan, with steps: "}),
        ),
        call(5, 4, "TodoWrite", json!({"todos": [{"content": "Test"}]})),
        row(6, 5, "assistant", thinking),
        row(7, 6, "assistant", json!("Done.")),
    ];
    assert_eq!(
        read(&rows, "not JSON\n{\"type\": \"user\", \"half").await,
        [
            "/review a.py",
            "The plan, with steps: 0",
            "1",
            "Done.",
            "turn_finished",
            "notice"
        ]
    );
}
