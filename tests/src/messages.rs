//! The scripted model's steps in the words of the Messages API, which Claude Code speaks.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use crate::step::Step;

pub fn play(step: Step) -> Response {
    let id = uuid::Uuid::new_v4().simple().to_string();
    let (block, delta, stop_reason) = match step {
        Step::Say(text) => (
            json!({"type": "text", "text": ""}),
            json!({"type": "text_delta", "text": text}),
            "end_turn",
        ),
        Step::Tool("exec_command", input) => {
            return play(Step::Tool("Bash", json!({"command": input["cmd"]})));
        }
        Step::Tool(name, input) => (
            json!({"type": "tool_use", "id": format!("toolu_{id}"), "name": name, "input": {}}),
            json!({"type": "input_json_delta", "partial_json": input.to_string()}),
            "tool_use",
        ),
        Step::Limit(resets_in) => return usage_limit(resets_in.unwrap_or(7200)),
        step => panic!("Claude Code has no such step: {step:?}"),
    };
    let usage = json!({"input_tokens": 90, "output_tokens": 10});
    let message = json!({
        "id": format!("msg_{id}"),
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": [],
        "usage": usage,
    });
    let events = [
        json!({"type": "message_start", "message": message}),
        json!({"type": "content_block_start", "index": 0, "content_block": block}),
        json!({"type": "content_block_delta", "index": 0, "delta": delta}),
        json!({"type": "content_block_stop", "index": 0}),
        json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": usage}),
        json!({"type": "message_stop"}),
    ];
    let frame = |event: &Value| {
        format!(
            "event: {}\ndata: {event}\n\n",
            event["type"].as_str().unwrap()
        )
    };
    let body: String = events.iter().map(frame).collect();
    ([("content-type", "text/event-stream")], body).into_response()
}

fn usage_limit(resets_in: u64) -> Response {
    let at = jiff::Timestamp::now().as_second() as u64 + resets_in;
    let headers = [
        ("anthropic-ratelimit-unified-status", "rejected".to_owned()),
        (
            "anthropic-ratelimit-unified-representative-claim",
            "five_hour".to_owned(),
        ),
        ("anthropic-ratelimit-unified-reset", at.to_string()),
    ];
    let error = json!({"error": {"type": "rate_limit_error", "message": "scripted limit"}});
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(error)).into_response()
}
