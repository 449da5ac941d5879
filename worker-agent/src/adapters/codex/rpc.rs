//! The app-server's protocol: one JSON object a line, in both directions.

use std::{collections::VecDeque, time::Duration};

use anyhow::{Context, anyhow, bail};
use futures::StreamExt;
use serde_json::{Value, json};
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, ChildStdout},
    sync::mpsc,
};
use tokio_util::{
    codec::{FramedRead, LinesCodec},
    task::AbortOnDropHandle,
};

const MAX_LINE_BYTES: usize = 64 << 20;
/// An overloaded server drops some requests without a reply.
const CALL_TIMEOUT: Duration = Duration::from_secs(60);

/// Dropping it closes the server's input.
pub struct Rpc {
    input: mpsc::UnboundedSender<Value>,
    output: FramedRead<ChildStdout, LinesCodec>,
    last_id: u64,
    /// What arrived while a call was waiting.
    held: VecDeque<Incoming>,
    _writer: AbortOnDropHandle<()>,
}

pub enum Incoming {
    Reply {
        id: u64,
        result: Result<Value, String>,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// It must get an answer, or the turn hangs.
    Request {
        id: Value,
        method: String,
        params: Value,
    },
}

impl Rpc {
    /// Greets the server at once, since it has work to do before it answers.
    pub fn new(server: &mut Child) -> anyhow::Result<Self> {
        let (stdin, stdout) = server
            .stdin
            .take()
            .zip(server.stdout.take())
            .context("connect to Codex")?;
        let (input, queued) = mpsc::unbounded_channel();
        let output = FramedRead::new(stdout, LinesCodec::new_with_max_length(MAX_LINE_BYTES));
        let mut rpc = Self {
            input,
            output,
            last_id: 0,
            held: VecDeque::new(),
            _writer: AbortOnDropHandle::new(tokio::spawn(write(stdin, queued))),
        };
        let client = json!({"name": "relay", "version": env!("CARGO_PKG_VERSION")});
        // The approval policy that forbids escalation, and some of what an attached terminal sends, need this.
        rpc.request(
            "initialize",
            json!({"clientInfo": client, "capabilities": {"experimentalApi": true}}),
        );
        Ok(rpc)
    }

    /// What Codex says of itself. This comes before any call.
    pub async fn hello(&mut self) -> anyhow::Result<Value> {
        let hello = self.reply("initialize").await?;
        self.send(json!({"method": "initialized"}));
        Ok(hello)
    }

    /// The entries of a listing, from all of its pages or until there are `enough`.
    pub async fn list(
        &mut self,
        method: &str,
        mut params: Value,
        enough: usize,
    ) -> anyhow::Result<Vec<Value>> {
        let mut all = Vec::new();
        loop {
            let mut page = self.call(method, params.clone()).await?;
            all.append(
                page["data"]
                    .as_array_mut()
                    .with_context(|| format!("Codex's answer to {method} has no list"))?,
            );
            params["cursor"] = page["nextCursor"].take();
            if params["cursor"].is_null() || all.len() >= enough {
                return Ok(all);
            }
        }
    }

    pub fn decide(&self, id: Value, accept: bool) {
        self.send(
            json!({"id": id, "result": {"decision": if accept { "accept" } else { "decline" }}}),
        );
    }

    pub fn refuse(&self, id: Value, method: &str) {
        self.send(refusal(id, method));
    }

    /// Sends a request whose reply will come from [`Self::next`].
    pub fn request(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.send(json!({"id": self.last_id, "method": method, "params": params}));
        self.last_id
    }

    pub async fn call(&mut self, method: &str, params: Value) -> anyhow::Result<Value> {
        self.request(method, params);
        self.reply(method).await
    }

    /// To the last request.
    async fn reply(&mut self, method: &str) -> anyhow::Result<Value> {
        let asked = self.last_id;
        let reply = async {
            loop {
                match self.read().await? {
                    Incoming::Reply { id, result } if id == asked => {
                        return result.map_err(|error| anyhow!("Codex refused {method}: {error}"));
                    }
                    Incoming::Request { id, method, .. } => self.refuse(id, &method),
                    other => self.held.push_back(other),
                }
            }
        };
        tokio::time::timeout(CALL_TIMEOUT, reply)
            .await
            .map_err(|_| anyhow!("Codex did not answer {method}"))?
    }

    /// Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> anyhow::Result<Incoming> {
        match self.held.pop_front() {
            Some(held) => Ok(held),
            None => self.read().await,
        }
    }

    async fn read(&mut self) -> anyhow::Result<Incoming> {
        while let Some(line) = self.output.next().await {
            let Ok(Value::Object(mut message)) =
                serde_json::from_str(&line.context("read from Codex")?)
            else {
                continue;
            };
            let method = message
                .get("method")
                .and_then(Value::as_str)
                .map(str::to_owned);
            // The server's ids overlap ours, so it is `method` that tells a request from a reply.
            return Ok(match (method, message.remove("id")) {
                (Some(method), Some(id)) => Incoming::Request {
                    id,
                    method,
                    params: message.remove("params").unwrap_or_default(),
                },
                (Some(method), None) => Incoming::Notification {
                    method,
                    params: message.remove("params").unwrap_or_default(),
                },
                (None, id) => {
                    let error = message.remove("error").map(|error| {
                        error["message"]
                            .as_str()
                            .unwrap_or("no reason given")
                            .to_owned()
                    });
                    let result =
                        error.map_or_else(|| Ok(message.remove("result").unwrap_or_default()), Err);
                    Incoming::Reply {
                        id: id.and_then(|id| id.as_u64()).unwrap_or_default(),
                        result,
                    }
                }
            });
        }
        bail!("Codex ended unexpectedly")
    }

    fn send(&self, message: Value) {
        // If the server has gone, reading says so.
        let _ = self.input.send(message);
    }
}

/// Writes apart from reading, so that two full pipes cannot wait for each other.
async fn write(mut stdin: ChildStdin, mut queued: mpsc::UnboundedReceiver<Value>) {
    while let Some(message) = queued.recv().await {
        if stdin
            .write_all(format!("{message}\n").as_bytes())
            .await
            .is_err()
        {
            return;
        }
    }
}

/// A no, in the form that lets the turn go on.
fn refusal(id: Value, method: &str) -> Value {
    let result = match method {
        "item/commandExecution/requestApproval" | "item/fileChange/requestApproval" => {
            json!({"decision": "decline"})
        }
        "item/permissions/requestApproval" => json!({"permissions": {}}),
        "item/tool/requestUserInput" => json!({"answers": {}}),
        "mcpServer/elicitation/request" => json!({"action": "decline"}),
        _ => {
            return json!({"id": id, "error": {"code": -32601, "message": format!("Relay does not offer {method}")}});
        }
    };
    json!({"id": id, "result": result})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_that_is_not_known_still_gets_an_answer() {
        let answer = refusal(json!("x"), "account/chatgptAuthTokens/refresh");
        assert_eq!(
            (&answer["id"], &answer["error"]["code"]),
            (&json!("x"), &json!(-32601))
        );
    }
}
