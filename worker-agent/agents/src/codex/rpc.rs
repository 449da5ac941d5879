//! Requests to the app-server, and answers to its own.

use std::{collections::VecDeque, marker::PhantomData, path::PathBuf};

use anyhow::{Context, anyhow};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::process::Child;

use super::protocol::{
    Capabilities, ClientInfo, Decision, Hello, Initialize, Listing, Method, refusal,
};

use super::refresh::TokenRefresh;
use crate::{
    kind::AgentKind,
    pipe::{CALL_TIMEOUT, Pipe},
};
const METHOD_NOT_FOUND: i32 = -32601;

/// Dropping it closes the server's input.
pub struct Rpc {
    /// First, so that it is waited for before the input closes.
    pub refresh: TokenRefresh,
    pipe: Pipe,
    last_id: u64,
    /// What arrived while a call was waiting.
    held: VecDeque<Incoming>,
}

/// Its contents are still JSON, since an attached terminal gets them whole.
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

/// A request that Codex is working on, beside later ones.
pub struct Pending<M>(u64, PhantomData<fn(M)>);

/// Any message, from either side.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Envelope {
    pub id: Option<Value>,
    pub method: Option<String>,
    pub params: Value,
    pub result: Value,
    pub error: Option<RpcError>,
}

#[derive(Deserialize)]
pub struct RpcError {
    message: Option<String>,
}

impl From<Envelope> for Incoming {
    /// The server's ids overlap ours, so it is `method` that tells a request from a reply.
    fn from(
        Envelope {
            id,
            method,
            params,
            result,
            error,
        }: Envelope,
    ) -> Self {
        match (method, id) {
            (Some(method), Some(id)) => Self::Request { id, method, params },
            (Some(method), None) => Self::Notification { method, params },
            (None, id) => Self::Reply {
                id: id.and_then(|id| id.as_u64()).unwrap_or_default(),
                result: match error {
                    Some(error) => Err(error.message.unwrap_or("no reason given".into())),
                    None => Ok(result),
                },
            },
        }
    }
}

impl Rpc {
    /// Greets the server at once, since it has work to do before it answers.
    pub fn new(server: &mut Child, log: PathBuf) -> anyhow::Result<Self> {
        let mut rpc = Self {
            refresh: TokenRefresh::new(log),
            pipe: Pipe::new(AgentKind::Codex, server)?,
            last_id: 0,
            held: VecDeque::new(),
        };
        rpc.request(&Initialize {
            client_info: ClientInfo {
                name: "relay",
                version: env!("CARGO_PKG_VERSION"),
            },
            // The approval policy that forbids escalation, and some of what an attached terminal
            // sends, need this.
            capabilities: Capabilities {
                experimental_api: true,
            },
        })?;
        Ok(rpc)
    }

    /// Closes the server's input, once it is not refreshing its token.
    pub async fn close(mut self) -> TokenRefresh {
        self.refresh.finished().await;
        self.refresh
    }

    /// This comes before any call.
    pub async fn hello(&mut self) -> anyhow::Result<Hello> {
        let hello = self.reply::<Initialize>(self.last_id).await?;
        self.pipe.send(json!({"method": "initialized"}));
        Ok(hello)
    }

    pub async fn call<M: Method>(&mut self, params: &M) -> anyhow::Result<M::Reply> {
        let pending = self.begin(params)?;
        self.finish(pending).await
    }

    pub fn begin<M: Method>(&mut self, params: &M) -> anyhow::Result<Pending<M>> {
        Ok(Pending(self.request(params)?, PhantomData))
    }

    pub async fn finish<M: Method>(&mut self, pending: Pending<M>) -> anyhow::Result<M::Reply> {
        self.reply::<M>(pending.0).await
    }

    /// The entries of a list, from all of its pages or until there are `enough`.
    pub async fn list<T, M: Method<Reply = Listing<T>>>(
        &mut self,
        params: &M,
        enough: usize,
    ) -> anyhow::Result<Vec<T>> {
        let mut params = serde_json::to_value(params)?;
        let mut all = Vec::new();
        loop {
            let id = self.forward(M::NAME, params.clone());
            let page = self.reply::<M>(id).await?;
            all.extend(page.data);
            match page.next_cursor {
                Some(cursor) if all.len() < enough => params["cursor"] = cursor.into(),
                _ => return Ok(all),
            }
        }
    }

    /// Sends a request whose reply will come from [`Self::next`], and returns its id.
    pub fn request<M: Method>(&mut self, params: &M) -> anyhow::Result<u64> {
        Ok(self.forward(M::NAME, serde_json::to_value(params)?))
    }

    /// The same, for an attached terminal's request.
    pub fn forward(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.pipe
            .send(json!({"id": self.last_id, "method": method, "params": params}));
        self.last_id
    }

    pub fn decide(&self, id: Value, decision: Decision) {
        self.pipe.send(json!({"id": id, "result": decision}));
    }

    pub fn answer(&self, id: Value, result: &Value) {
        self.pipe.send(json!({"id": id, "result": result}));
    }

    pub fn refuse(&self, id: Value, method: &str) {
        self.pipe.send(no(id, method));
    }

    /// Loses nothing if it is cancelled.
    pub async fn next(&mut self) -> anyhow::Result<Incoming> {
        match self.held.pop_front() {
            Some(held) => Ok(held),
            None => self.read().await,
        }
    }

    async fn reply<M: Method>(&mut self, id: u64) -> anyhow::Result<M::Reply> {
        let method = M::NAME;
        let result = tokio::time::timeout(CALL_TIMEOUT, self.result_of(id))
            .await
            .map_err(|_| anyhow!("Codex did not answer {method}"))??
            .map_err(|error| anyhow!("Codex refused {method}: {error}"))?;
        serde_json::from_value(result)
            .with_context(|| format!("cannot read Codex's answer to {method}"))
    }

    async fn result_of(&mut self, request: u64) -> anyhow::Result<Result<Value, String>> {
        let is_it = |held: &Incoming| matches!(held, Incoming::Reply { id, .. } if *id == request);
        let place = self.held.iter().position(is_it);
        if let Some(Incoming::Reply { result, .. }) =
            place.and_then(|place| self.held.remove(place))
        {
            return Ok(result);
        }
        loop {
            match self.read().await? {
                Incoming::Reply { id, result } if id == request => return Ok(result),
                Incoming::Request { id, method, .. } => self.refuse(id, &method),
                other => self.held.push_back(other),
            }
        }
    }

    async fn read(&mut self) -> anyhow::Result<Incoming> {
        Ok(self.pipe.read::<Envelope>().await?.into())
    }
}

fn no(id: Value, method: &str) -> Value {
    let message = format!("Relay does not offer {method}");
    match refusal(method) {
        Some(result) => json!({"id": id, "result": result}),
        None => json!({"id": id, "error": {"code": METHOD_NOT_FOUND, "message": message}}),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_that_is_not_known_still_gets_an_answer() {
        let answer = no(json!("x"), "account/chatgptAuthTokens/refresh");
        assert_eq!(answer["id"], "x");
        assert_eq!(answer["error"]["code"], -32601);
    }
}
