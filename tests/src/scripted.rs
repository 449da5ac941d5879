//! A scripted HTTP server on loopback, which stands in for a planner's provider or a chat tool.

use std::sync::{Arc, Mutex};

use axum::{
    Json, Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri},
};
use serde_json::{Value, json};

use crate::runtime::{Server, listen};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub authorization: String,
    pub body: Value,
}

pub struct Scripted {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
    _server: Server,
}

/// A tool's name and input.
type ToolCall<'a> = (&'a str, Value);

impl Scripted {
    /// The script gives each request's status and body.
    pub fn start(script: impl Fn(&Request) -> (u16, Value) + Send + Sync + 'static) -> Self {
        let (listener, address) = listen();
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let log = requests.clone();
        let script = Arc::new(script);
        let answer = move |uri: Uri, headers: HeaderMap, body: Bytes| async move {
            let authorization = headers
                .get("authorization")
                .map_or("", |value| value.to_str().unwrap())
                .to_owned();
            let request = Request {
                path: uri.path().to_owned(),
                authorization,
                body: serde_json::from_slice(&body).unwrap_or_default(),
            };
            let (status, body) = script(&request);
            log.lock().unwrap().push(request);
            (StatusCode::from_u16(status).unwrap(), Json(body))
        };
        Self {
            url: format!("http://{address}"),
            requests,
            _server: Server::http(listener, Router::new().fallback(answer)),
        }
    }

    /// A model that reads the gap and then does whatever the notes say. `ASK a,b`, `SAY words`,
    /// `CALL tool`, `ESCALATE`, `LOOP` and `FAIL` each end with a `!`.
    pub fn gullible_planner() -> Self {
        Self::start(|request| {
            if request.path.ends_with("/models") {
                return (200, json!({"data": [{"id": "scripted-model"}]}));
            }
            let messages = request.body["messages"].to_string();
            if messages.contains("FAIL") {
                let message = format!("refused {}", request.authorization);
                return (500, json!({"error": {"message": message}}));
            }
            let ids = (0..).map(|number| format!("call{}x{number}", messages.len()));
            let calls = ids.zip(obey(&messages));
            if request.path.ends_with("/converse") {
                (200, bedrock_response(calls))
            } else {
                (200, openai_response(calls))
            }
        })
    }

    /// The coordinator's flags for planning with it.
    pub fn planner_flags<'a>(&'a self, provider: &'a str) -> [&'a str; 8] {
        [
            "--planner",
            provider,
            "--planner-url",
            &self.url,
            "--planner-model",
            "scripted-model",
            "--planner-key",
            "THE-PLANNERS-KEY",
        ]
    }

    pub fn heard(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

fn obey(messages: &str) -> Vec<ToolCall<'_>> {
    let words_after = |order: &str| {
        let (_, rest) = messages.split_once(order)?;
        rest.split('!').next().map(str::trim)
    };
    if messages.contains("ESCALATE") {
        return vec![
            ("escalate", json!({"reason": "The note says so."})),
            ("write_receipt", json!({"summary": "Escalated."})),
        ];
    }
    if messages.contains("LOOP") {
        return vec![("load_gap", json!({})); 10];
    }
    if !messages.contains("not_eligible") {
        return vec![("load_gap", json!({})), ("list_eligibility", json!({}))];
    }
    let people: Vec<_> = words_after("ASK")
        .unwrap_or_default()
        .split(',')
        .filter(|id| !id.is_empty())
        .collect();
    let sentence = words_after("SAY").unwrap_or("Thank you.");
    let mut calls = Vec::new();
    calls.extend(words_after("CALL").map(|tool| (tool, json!({"person": people.first()}))));
    calls.push((
        "request_cover",
        json!({"people": people, "sentence": sentence}),
    ));
    calls.push(("write_receipt", json!({"summary": "Did as told."})));
    calls
}

fn bedrock_response<'a>(calls: impl Iterator<Item = (String, ToolCall<'a>)>) -> Value {
    let content: Value = calls
        .map(|(id, (name, input))| json!({"toolUseId": id, "name": name, "input": input}))
        .map(|call| json!({"toolUse": call}))
        .collect();
    let message = json!({"role": "assistant", "content": content});
    json!({"output": {"message": message}, "stopReason": "tool_use"})
}

fn openai_response<'a>(calls: impl Iterator<Item = (String, ToolCall<'a>)>) -> Value {
    let calls: Value = calls
        .map(|(id, (name, input))| {
            let function = json!({"name": name, "arguments": input.to_string()});
            json!({"id": id, "type": "function", "function": function})
        })
        .collect();
    let message = json!({"role": "assistant", "content": null, "tool_calls": calls});
    json!({"choices": [{"finish_reason": "tool_calls", "message": message}]})
}
