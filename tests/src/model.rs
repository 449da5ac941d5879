//! A scripted stand-in for the Responses API and the Messages API, on loopback.
//!
//! No inference happens: each request takes the next step, and waits if there is none yet.

use std::{
    path::Path,
    sync::{Arc, Mutex, OnceLock},
    time::Instant,
};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::post,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::{
    chatgpt::ChatGpt,
    files::write,
    http::with_headers,
    messages,
    runtime::{Server, listen},
    step::Step,
    wait::until,
};

pub struct Model {
    pub port: u16,
    pub chatgpt: Arc<ChatGpt>,
    steps: mpsc::UnboundedSender<Step>,
    shared: Arc<Shared>,
    _server: Server,
}

/// Chooses a step from every string in a request.
type Improviser = Box<dyn Fn(&str) -> Step + Send + Sync>;

struct Shared {
    steps: tokio::sync::Mutex<mpsc::UnboundedReceiver<Step>>,
    requests: Mutex<Vec<(Instant, Value)>>,
    /// That of the newest request to the Responses API.
    authorization: Mutex<String>,
    improviser: OnceLock<Improviser>,
}

impl Model {
    /// What each reply says that it cost.
    pub const TOKENS: i64 = 100;

    pub fn start() -> Self {
        let (steps, queue) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared {
            steps: queue.into(),
            requests: Mutex::default(),
            authorization: Mutex::default(),
            improviser: OnceLock::new(),
        });
        let (listener, address) = listen();
        let routes = Router::new()
            .route("/v1/responses", post(respond))
            .route("/v1/messages", post(respond_to_claude))
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        let chatgpt = Arc::<ChatGpt>::default();
        let routes = routes.merge(chatgpt.clone().routes());
        Self {
            port: address.port(),
            chatgpt,
            steps,
            shared,
            _server: Server::http(listener, routes),
        }
    }

    pub fn add(&self, steps: impl IntoIterator<Item = Step>) {
        steps
            .into_iter()
            .for_each(|step| self.steps.send(step).unwrap());
    }

    /// From now on answers each request at once, and keeps none.
    pub fn improvise(&self, improviser: impl Fn(&str) -> Step + Send + Sync + 'static) {
        assert!(self.shared.improviser.set(Box::new(improviser)).is_ok());
    }

    pub fn count(&self) -> usize {
        self.shared.requests.lock().unwrap().len()
    }

    /// Every string in a request, unescaped, once that request has come. They count from 0.
    #[track_caller]
    pub fn request(&self, number: usize) -> String {
        until(&format!("model request {number}"), || self.count() > number);
        strings(&self.shared.requests.lock().unwrap()[number].1)
    }

    /// When that request came.
    #[track_caller]
    pub fn arrival(&self, number: usize) -> Instant {
        self.request(number);
        self.shared.requests.lock().unwrap()[number].0
    }

    pub fn authorization(&self) -> String {
        self.shared.authorization.lock().unwrap().clone()
    }

    pub fn last_request(&self) -> String {
        self.request(self.count().saturating_sub(1))
    }

    /// Writes a Codex profile whose every endpoint is off or is this model. `top` adds keys and
    /// `tables` adds tables.
    pub fn write_profile(&self, codex_home: &Path, top: &str, tables: &str) {
        let here = format!("http://127.0.0.1:{}", self.port);
        let off = [
            "apps",
            "plugins",
            "remote_plugin",
            "daemon_auto_start",
            "daemon_updates",
            "api_key_model_discovery",
        ];
        let features: String = off
            .iter()
            .map(|feature| format!("features.{feature} = false\n"))
            .collect();
        let model = if top.contains("model = ") {
            ""
        } else {
            "model = 'gpt-5.5'"
        };
        let config = format!(
            "{model}\nmodel_provider = 'scripted'\nopenai_base_url = \
             '{here}/v1'\nchatgpt_base_url = '{here}/backend-api/'\ncli_auth_credentials_store = \
             'file'\ncheck_for_update_on_startup = false\nweb_search = \
             'disabled'\nanalytics.enabled = false\nfeedback.enabled = false\notel.exporter = \
             'none'\notel.trace_exporter = 'none'\notel.metrics_exporter = \
             'none'\n{features}{top}\n[model_providers.scripted]\nname = 'scripted'\nbase_url = \
             '{here}/v1'\nrequest_max_retries = 0\nstream_max_retries = 0\n{tables}\n"
        );
        write(codex_home.join("config.toml"), &config);
    }

    /// The same for Claude Code, with a made-up login in that variable.
    pub fn write_claude_profile(&self, claude_home: &Path, login: (&str, &str)) {
        let variables = json!({
            "ANTHROPIC_BASE_URL": format!("http://127.0.0.1:{}", self.port),
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_MAX_RETRIES": "0",
            login.0: login.1,
        });
        write(
            claude_home.join("settings.json"),
            &json!({"env": variables}).to_string(),
        );
    }
}

/// How a model calls its tools. Those newer than gpt-5.5 do so from JavaScript.
#[derive(Clone, Copy)]
enum ToolStyle {
    Direct,
    JavaScript,
}

async fn respond(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
    Json(request): Json<Value>,
) -> Response {
    if let Some(value) = headers.get("authorization") {
        *shared.authorization.lock().unwrap() = value.to_str().unwrap().to_owned();
    }
    let style = if request["model"] == "gpt-5.5" {
        ToolStyle::Direct
    } else {
        ToolStyle::JavaScript
    };
    let step = shared.next_step(request).await;
    step.map_or(StatusCode::GONE.into_response(), |step| play(step, style))
}

async fn respond_to_claude(
    State(shared): State<Arc<Shared>>,
    Json(request): Json<Value>,
) -> Response {
    // A request on the side, such as for a title, takes no step.
    if request["tools"].as_array().is_none_or(Vec::is_empty) {
        return messages::play(Step::say("Untitled"));
    }
    let step = shared.next_step(request).await;
    step.map_or(StatusCode::GONE.into_response(), messages::play)
}

impl Shared {
    async fn next_step(&self, request: Value) -> Option<Step> {
        if let Some(improviser) = self.improviser.get() {
            return Some(improviser(&strings(&request)));
        }
        self.requests
            .lock()
            .unwrap()
            .push((Instant::now(), request));
        self.steps.lock().await.recv().await
    }
}

fn play(step: Step, style: ToolStyle) -> Response {
    let id = uuid::Uuid::new_v4().simple().to_string();
    let mut events = match step {
        Step::Http(status) => {
            let error = json!({"error": {"message": "scripted error"}});
            return (StatusCode::from_u16(status).unwrap(), Json(error)).into_response();
        }
        Step::Limit(resets_in) => return usage_limit(resets_in),
        Step::Gauge(percent, step) => return with_gauge(play(*step, style), percent, 7200),
        Step::Headers(headers, step) => return with_headers(play(*step, style), headers),
        Step::Say(text) => words(&id, &text),
        Step::Think(thought, text) => {
            let reasoning = json!({
                "type": "reasoning",
                "id": format!("rs_{id}"),
                "summary": [{"type": "summary_text", "text": thought}],
                "encrypted_content": thought,
            });
            [vec![item_done(reasoning)], words(&id, &text)].concat()
        }
        Step::Item(item) => vec![item_done(item)],
        Step::Tool(name, input) => vec![item_done(tool_call(&id, name, &input, style))],
        Step::Remark(text, step) => {
            let Step::Tool(name, input) = *step else {
                panic!("a remark goes with a tool's step");
            };
            let call = item_done(tool_call(&id, name, &input, style));
            [words(&id, &text), vec![call]].concat()
        }
    };
    let usage = json!({
        "input_tokens": Model::TOKENS - 10,
        "output_tokens": 10,
        "total_tokens": Model::TOKENS,
    });
    events.push(json!({"type": "response.completed", "response": {"id": id, "usage": usage}}));
    let body: String = events
        .iter()
        .map(|event| format!("data: {event}\n\n"))
        .collect();
    ([("content-type", "text/event-stream")], body).into_response()
}

fn tool_call(id: &str, name: &str, input: &Value, style: ToolStyle) -> Value {
    match style {
        ToolStyle::JavaScript => {
            let source = format!("text(await tools.{name}({input}));");
            json!({"type": "custom_tool_call", "call_id": id, "name": "exec", "input": source})
        }
        ToolStyle::Direct if input.is_string() => {
            json!({"type": "custom_tool_call", "call_id": id, "name": name, "input": input})
        }
        ToolStyle::Direct => {
            let arguments = input.to_string();
            json!({"type": "function_call", "call_id": id, "name": name, "arguments": arguments})
        }
    }
}

fn words(id: &str, text: &str) -> Vec<Value> {
    let id = format!("msg_{id}");
    let empty = json!({"type": "message", "id": id, "role": "assistant", "content": []});
    let mut whole = empty.clone();
    whole["content"] = json!([{"type": "output_text", "text": text}]);
    let mut events = vec![json!({"type": "response.output_item.added", "item": empty})];
    events.extend(
        text.split_inclusive(' ')
            .map(|word| json!({"type": "response.output_text.delta", "delta": word})),
    );
    events.push(item_done(whole));
    events
}

fn item_done(item: Value) -> Value {
    json!({"type": "response.output_item.done", "item": item})
}

fn usage_limit(resets_in: Option<u64>) -> Response {
    let error = json!({"error": {"type": "usage_limit_reached", "plan_type": "plus"}});
    let response = (StatusCode::TOO_MANY_REQUESTS, Json(error)).into_response();
    match resets_in {
        Some(seconds) => with_gauge(response, 100, seconds),
        None => response,
    }
}

fn with_gauge(mut response: Response, percent: u64, resets_in: u64) -> Response {
    let at = jiff::Timestamp::now().as_second() as u64 + resets_in;
    for (name, value) in [
        ("x-codex-primary-used-percent", percent),
        ("x-codex-primary-window-minutes", 300),
        ("x-codex-primary-reset-at", at),
    ] {
        response.headers_mut().insert(name, value.into());
    }
    response
}

fn strings(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text}\n"),
        Value::Array(items) => items.iter().map(strings).collect(),
        Value::Object(fields) => fields.values().map(strings).collect(),
        _ => String::new(),
    }
}
