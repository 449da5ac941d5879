//! The scripted model's steps in the words of the Messages API, which Claude Code speaks.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use crate::{http::with_headers, step::Step};

/// A content block as it starts, and its one delta.
type Block = [Value; 2];

pub fn play(step: Step) -> Response {
    let words = |text| {
        [
            json!({"type": "text", "text": ""}),
            json!({"type": "text_delta", "text": text}),
        ]
    };
    match step {
        Step::Say(text) => message(vec![words(text)], "end_turn"),
        Step::Think(thought, text) => {
            let thinking = [
                json!({"type": "thinking", "thinking": "", "signature": "made-up"}),
                json!({"type": "thinking_delta", "thinking": thought}),
            ];
            message(vec![thinking, words(text)], "end_turn")
        }
        Step::Tool(name, input) => message(vec![tool_use(name, input)], "tool_use"),
        Step::Limit(resets_in) => {
            let headers = [
                ("status", "rejected".to_owned()),
                ("representative-claim", "five_hour".to_owned()),
                ("reset", in_seconds(resets_in.unwrap_or(7200))),
            ];
            with_limits(error(429), headers)
        }
        Step::Gauge(percent, step) => {
            let used = (percent as f64 / 100.0).to_string();
            with_limits(
                play(*step),
                [
                    ("status", "allowed".to_owned()),
                    ("5h-utilization", used),
                    ("5h-reset", in_seconds(7200)),
                ],
            )
        }
        Step::Http(status) => error(status),
        step => panic!("Claude Code has no such step: {step:?}"),
    }
}

/// A tool of Codex's becomes Claude Code's like it.
fn tool_use(name: &str, mut input: Value) -> Block {
    let (name, input) = match name {
        "exec_command" => {
            let mut bash = json!({"command": input["cmd"]});
            if input["sandbox_permissions"].is_string() {
                bash["dangerouslyDisableSandbox"] = true.into();
                bash["description"] = input["justification"].clone();
            }
            if input["yield_time_ms"].is_number() {
                bash["run_in_background"] = true.into();
            }
            ("Bash", bash)
        }
        "apply_patch" => {
            let patch = input.as_str().unwrap();
            let path = patch
                .lines()
                .find_map(|line| line.strip_prefix("*** Add File: "));
            let lines = patch
                .split_inclusive('\n')
                .filter_map(|line| line.strip_prefix('+'));
            (
                "Write",
                json!({"file_path": path, "content": lines.collect::<String>()}),
            )
        }
        "update_plan" => {
            let steps = input["plan"].as_array().unwrap().iter();
            let todos = steps.map(|step| json!({"content": step["step"], "activeForm": step["step"], "status": step["status"]}));
            ("TodoWrite", json!({"todos": todos.collect::<Value>()}))
        }
        "request_user_input" => {
            for question in input["questions"].as_array_mut().unwrap() {
                question.as_object_mut().unwrap().remove("id");
                question["multiSelect"] = false.into();
            }
            ("AskUserQuestion", input)
        }
        _ => (name, input),
    };
    let id = format!("toolu_{}", uuid::Uuid::new_v4().simple());
    [
        json!({"type": "tool_use", "id": id, "name": name, "input": {}}),
        json!({"type": "input_json_delta", "partial_json": input.to_string()}),
    ]
}

fn message(blocks: Vec<Block>, stop_reason: &str) -> Response {
    let usage = json!({"input_tokens": 90, "output_tokens": 10});
    let message = json!({
        "id": format!("msg_{}", uuid::Uuid::new_v4().simple()),
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": [],
        "usage": usage,
    });
    let mut events = vec![json!({"type": "message_start", "message": message})];
    for (index, [block, delta]) in blocks.into_iter().enumerate() {
        events.extend([
            json!({"type": "content_block_start", "index": index, "content_block": block}),
            json!({"type": "content_block_delta", "index": index, "delta": delta}),
            json!({"type": "content_block_stop", "index": index}),
        ]);
    }
    events.extend([
        json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": usage}),
        json!({"type": "message_stop"}),
    ]);
    let frame = |event: &Value| {
        format!(
            "event: {}\ndata: {event}\n\n",
            event["type"].as_str().unwrap()
        )
    };
    let body: String = events.iter().map(frame).collect();
    ([("content-type", "text/event-stream")], body).into_response()
}

fn error(status: u16) -> Response {
    let kind = match status {
        401 => "authentication_error",
        429 => "rate_limit_error",
        _ => "invalid_request_error",
    };
    let error = json!({"type": "error", "error": {"type": kind, "message": "scripted error"}});
    (StatusCode::from_u16(status).unwrap(), Json(error)).into_response()
}

fn with_limits(response: Response, headers: [(&str, String); 3]) -> Response {
    with_headers(
        response,
        headers.map(|(name, value)| (format!("anthropic-ratelimit-unified-{name}"), value)),
    )
}

fn in_seconds(seconds: u64) -> String {
    (jiff::Timestamp::now().as_second() as u64 + seconds).to_string()
}
