//! HTTP on loopback: a client, and a scripted server that stands in for a planner's provider or a chat tool.

use std::sync::{Arc, LazyLock, Mutex};

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::{Json, Router, body::Bytes};
use serde_json::{Value, json};
use tokio::{net::TcpListener, task::JoinHandle};

use crate::{RUNTIME, block_on};

/// It follows no redirect.
pub static HTTP: LazyLock<reqwest::Client> = LazyLock::new(|| {
    let _ = (*relay_client::dial::crypto_provider())
        .clone()
        .install_default();
    reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .redirect(reqwest::redirect::Policy::none())
        .pool_max_idle_per_host(0)
        .build()
        .unwrap()
});

/// The status and the text.
#[track_caller]
pub fn fetch(request: reqwest::RequestBuilder) -> (u16, String) {
    let response = block_on(async { request.send().await }).unwrap();
    (
        response.status().as_u16(),
        block_on(response.text()).unwrap(),
    )
}

/// Presses one of the buttons on a link's page.
#[track_caller]
pub fn press(link: &str, answer: &str) -> (u16, String) {
    fetch(HTTP.post(link).form(&[("answer", answer)]))
}

#[derive(Clone, Debug)]
pub struct Heard {
    pub path: String,
    pub authorization: String,
    pub body: Value,
}

pub struct Scripted {
    pub url: String,
    heard: Arc<Mutex<Vec<Heard>>>,
    server: JoinHandle<()>,
}

impl Scripted {
    pub fn start(script: impl Fn(&Heard) -> (u16, Value) + Send + Sync + 'static) -> Self {
        let (listener, heard) = (
            RUNTIME.block_on(TcpListener::bind("127.0.0.1:0")).unwrap(),
            Arc::<Mutex<Vec<Heard>>>::default(),
        );
        let (url, log, script) = (
            format!("http://{}", listener.local_addr().unwrap()),
            heard.clone(),
            Arc::new(script),
        );
        let answer = move |uri: Uri, headers: HeaderMap, body: Bytes| async move {
            let authorization = headers
                .get("authorization")
                .map_or("", |value| value.to_str().unwrap())
                .to_owned();
            let request = Heard {
                path: uri.path().to_owned(),
                authorization,
                body: serde_json::from_slice(&body).unwrap_or_default(),
            };
            let (status, body) = script(&request);
            log.lock().unwrap().push(request);
            (StatusCode::from_u16(status).unwrap(), Json(body))
        };
        Self {
            url,
            heard,
            server: RUNTIME.spawn(async {
                axum::serve(listener, Router::new().fallback(answer))
                    .await
                    .unwrap()
            }),
        }
    }

    /// A model that reads the gap and then does whatever the notes say. `ASK a,b`, `SAY words`, `CALL tool`, `ESCALATE`,
    /// `LOOP` and `FAIL` each end with a `!`.
    pub fn gullible_planner() -> Self {
        Self::start(|heard| {
            if heard.path.ends_with("/models") {
                return (200, json!({"data": [{"id": "scripted-model"}]}));
            }
            let read = heard.body["messages"].to_string();
            let told = |order: &str| {
                read.split_once(order)
                    .map(|(_, rest)| rest.split('!').next().unwrap().trim())
            };
            let mut calls = vec![("load_gap", json!({})), ("list_eligibility", json!({}))];
            if told("FAIL").is_some() {
                return (
                    500,
                    json!({"error": {"message": format!("refused {}", heard.authorization)}}),
                );
            } else if told("ESCALATE").is_some() {
                calls = vec![
                    ("escalate", json!({"reason": "The note says so."})),
                    ("write_receipt", json!({"summary": "Escalated."})),
                ];
            } else if told("LOOP").is_some() {
                calls = vec![("load_gap", json!({})); 10];
            } else if read.contains("not_eligible") {
                let people: Vec<_> = told("ASK")
                    .unwrap_or_default()
                    .split(',')
                    .filter(|id| !id.is_empty())
                    .collect();
                calls = told("CALL")
                    .map(|tool| (tool, json!({"person": people.first()})))
                    .into_iter()
                    .collect();
                calls.push((
                    "request_cover",
                    json!({"people": people, "sentence": told("SAY").unwrap_or("Thank you.")}),
                ));
                calls.push(("write_receipt", json!({"summary": "Did as told."})));
            }
            let calls = calls
                .into_iter()
                .enumerate()
                .map(|(number, (name, input))| {
                    (format!("call{}x{number}", read.len()), name, input)
                });
            (
                200,
                match heard.path.ends_with("/converse") {
                    true => {
                        let content: Value = calls
                            .map(
                                |(id, name, input)| json!({"toolUse": {"toolUseId": id, "name": name, "input": input}}),
                            )
                            .collect();
                        json!({"output": {"message": {"role": "assistant", "content": content}}, "stopReason": "tool_use"})
                    }
                    false => {
                        let calls: Value = calls.map(|(id, name, input)| json!({"id": id, "type": "function", "function": {"name": name, "arguments": input.to_string()}})).collect();
                        json!({"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "content": null, "tool_calls": calls}}]})
                    }
                },
            )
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

    pub fn heard(&self) -> Vec<Heard> {
        self.heard.lock().unwrap().clone()
    }
}

impl Drop for Scripted {
    fn drop(&mut self) {
        self.server.abort();
    }
}
