//! Requests to Claude Code and answers to its own, over its stream.

use std::collections::VecDeque;

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::process::Child;
use uuid::Uuid;

use super::protocol::{Hello, McpServer, Message, Settings};
use crate::{
    kind::AgentKind,
    pipe::{CALL_TIMEOUT, Pipe},
    said::PromptImage,
};

/// Dropping it closes Claude Code's input.
pub struct Connection {
    pipe: Pipe,
    /// What arrived while a call was waiting.
    held: VecDeque<Message>,
}

impl Connection {
    pub fn new(child: &mut Child) -> anyhow::Result<Self> {
        Ok(Self {
            pipe: Pipe::new(AgentKind::Claude, child)?,
            held: VecDeque::new(),
        })
    }

    /// This comes first.
    pub async fn greet(&mut self, instructions: &str) -> anyhow::Result<Hello> {
        self.call(json!({"subtype": "initialize", "appendSystemPrompt": instructions}))
            .await
    }

    pub async fn settings(&mut self) -> anyhow::Result<Settings> {
        self.call(json!({"subtype": "get_settings"})).await
    }

    /// The names of those that it has started.
    pub async fn mcp_servers(&mut self) -> anyhow::Result<Vec<String>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Status {
            mcp_servers: Vec<McpServer>,
        }
        let status: Status = self.call(json!({"subtype": "mcp_status"})).await?;
        Ok(status
            .mcp_servers
            .into_iter()
            .map(|server| server.name)
            .collect())
    }

    /// Returns the id that Claude Code will echo once the input is in the thread. During a turn, it
    /// joins that turn.
    pub fn prompt(&self, text: String, images: &[PromptImage]) -> String {
        let mut content = vec![json!({"type": "text", "text": text})];
        for image in images {
            content.push(json!({"type": "text", "text": image.caption()}));
            content.extend(image.encoded().map(|(media_type, data)| {
                json!({"type": "image", "source": {"type": "base64", "media_type": media_type, "data": data}})
            }));
        }
        let id = Uuid::new_v4().to_string();
        self.pipe.send(json!({
            "type": "user",
            "uuid": id,
            "message": {"role": "user", "content": content},
            // Otherwise "/name" is a command, and "@path" attaches a file from outside the sandbox.
            "client_composed": true,
        }));
        id
    }

    pub fn interrupt(&self) {
        self.request(&json!({"subtype": "interrupt"}));
    }

    /// Lets a tool run, on this input in place of the model's.
    pub fn allow(&self, request: &str, input: Value) {
        self.respond(request, json!({"behavior": "allow", "updatedInput": input}));
    }

    /// The model is told why.
    pub fn deny(&self, request: &str, why: &str) {
        self.respond(request, json!({"behavior": "deny", "message": why}));
    }

    pub fn refuse(&self, request: &str) {
        let response = json!({"subtype": "error", "request_id": request, "error": "Relay does not offer this"});
        self.pipe
            .send(json!({"type": "control_response", "response": response}));
    }

    /// Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> anyhow::Result<Message> {
        match self.held.pop_front() {
            Some(held) => Ok(held),
            None => self.pipe.read().await,
        }
    }

    fn respond(&self, request: &str, answer: Value) {
        let response = json!({"subtype": "success", "request_id": request, "response": answer});
        self.pipe
            .send(json!({"type": "control_response", "response": response}));
    }

    fn request(&self, request: &Value) -> String {
        let id = Uuid::new_v4().to_string();
        self.pipe
            .send(json!({"type": "control_request", "request_id": id, "request": request}));
        id
    }

    async fn call<T: DeserializeOwned>(&mut self, request: Value) -> anyhow::Result<T> {
        let name = &request["subtype"];
        let id = self.request(&request);
        let response = async {
            loop {
                match self.pipe.read().await? {
                    Message::ControlResponse { response } if response.request_id == id => {
                        return anyhow::Ok(response);
                    }
                    other => self.held.push_back(other),
                }
            }
        };
        let response = tokio::time::timeout(CALL_TIMEOUT, response)
            .await
            .map_err(|_| anyhow!("Claude Code did not answer {name}"))??;
        if let Some(error) = response.error {
            bail!("Claude Code refused {name}: {error}");
        }
        serde_json::from_value(response.response)
            .with_context(|| format!("cannot read Claude Code's answer to {name}"))
    }
}
