//! Stands between an attached Codex terminal and the app-server. Their messages pass through as
//! JSON, so that the terminal gets the fields that Relay does not know.

mod filter;
mod goal;
mod review;
mod socket;

use std::{collections::HashMap, path::PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

pub use self::goal::GoalChange;
use self::{goal::KeptGoal, socket::Socket};
use super::{
    protocol::{Hello, InputPart},
    rpc::{Envelope, Rpc},
};

const INVALID_REQUEST: i32 = -32600;

pub struct Terminal {
    socket: Socket,
    thread: String,
    hello: Hello,
    /// The terminal's own id for each of its requests that Codex has not answered.
    forwarded: HashMap<u64, Value>,
    goal: KeptGoal,
}

/// What the session must know of a terminal's message.
pub enum Heard {
    /// An input, with the id that Codex will echo once it is in the thread.
    Typed {
        input: String,
        parts: Vec<InputPart>,
    },
    /// The owner's answer to Codex's request with this id.
    Answer {
        request: Value,
        result: Value,
    },
    Goal(GoalChange),
}

impl Terminal {
    pub fn new(marker: Option<PathBuf>, thread: String, hello: Hello) -> Self {
        Self {
            socket: Socket::new(marker, thread.clone()),
            thread,
            hello,
            forwarded: HashMap::new(),
            goal: KeptGoal::default(),
        }
    }

    /// Whether someone is at a terminal, or on their way to it.
    pub fn is_attended(&self) -> bool {
        self.socket.request().is_some()
    }

    /// The terminal's next message, or `None` a few times a second. Loses nothing if it is
    /// cancelled.
    pub async fn next(&mut self) -> Option<Envelope> {
        self.socket.next().await
    }

    pub fn notify(&self, method: &str, params: &Value) {
        self.socket
            .send(|| json!({"method": method, "params": params}));
    }

    /// Shows a request for approval, since the owner may be at the terminal.
    pub fn ask(&self, id: &Value, method: &str, mut params: Value) {
        // Its other choices would write a rule into their settings.
        params["availableDecisions"] = json!(["accept", "decline"]);
        self.show_request(id, method, params);
    }

    pub fn show_request(&self, id: &Value, method: &str, params: Value) {
        self.socket
            .send(|| json!({"id": id, "method": method, "params": params}));
    }

    /// Passes on Codex's reply, if it is to a request of the terminal's.
    pub fn reply_if_waiting(&mut self, request: u64, result: Result<Value, String>) {
        let Some(id) = self.forwarded.remove(&request) else {
            return;
        };
        match result {
            Ok(mut result) => {
                // The terminal needs this of a turn that stands for a review, and passes over it otherwise.
                if result.get("turn").is_some() {
                    result["reviewThreadId"] = self.thread.as_str().into();
                }
                self.reply(&id, result);
            }
            Err(error) => self.refuse(&id, &error),
        }
    }

    pub fn handle(&mut self, message: Envelope, rpc: &mut Rpc) -> Option<Heard> {
        let id = message.id?;
        let Some(method) = message.method else {
            return Some(Heard::Answer {
                request: id,
                result: message.result,
            });
        };
        let (method, params) = match method.as_str() {
            "review/start" => ("turn/start", review::as_turn(&message.params)),
            method => (method, message.params),
        };
        match (method, filter::admit(method, params, &self.thread)) {
            ("initialize", _) => self.reply(&id, json!(self.hello)),
            // The worker stays subscribed.
            ("thread/unsubscribe", _) => self.reply(&id, json!({"status": "unsubscribed"})),
            // The terminal exits if this one gets an error.
            ("thread/shellCommand", Err(why)) => {
                self.reply(&id, json!({}));
                self.show_error(why);
            }
            (_, Err(why)) => self.refuse(&id, why),
            (method, Ok(params)) if method.starts_with("thread/goal/") => {
                return self.handle_goal(&id, method, &params).map(Heard::Goal);
            }
            (method, Ok(mut params)) => {
                let typed =
                    matches!(method, "turn/start" | "turn/steer").then(|| tag_input(&mut params));
                self.forwarded.insert(rpc.forward(method, params), id);
                return typed;
            }
        }
        None
    }

    fn handle_goal(&mut self, id: &Value, method: &str, params: &Value) -> Option<GoalChange> {
        let change = match method {
            "thread/goal/clear" => {
                self.reply(id, json!({"cleared": true}));
                return Some(self.goal.clear());
            }
            "thread/goal/set" => self.goal.set(params).map(Some),
            _ => Ok(None),
        };
        match &change {
            Ok(_) => self.reply(id, self.goal.reply(&self.thread)),
            Err(why) => self.refuse(id, why),
        }
        change.ok()?
    }

    fn reply(&self, id: &Value, result: Value) {
        self.socket.send(|| json!({"id": id, "result": result}));
    }

    fn refuse(&self, id: &Value, why: &str) {
        self.socket
            .send(|| json!({"id": id, "error": {"code": INVALID_REQUEST, "message": why}}));
    }

    fn show_error(&self, message: &str) {
        let params = json!({
            "threadId": self.thread,
            "turnId": "",
            "willRetry": false,
            "error": {"message": message},
        });
        self.notify("error", &params);
    }
}

/// Gives an input an id, unless the terminal did.
fn tag_input(params: &mut Value) -> Heard {
    let own = params["clientUserMessageId"].as_str();
    let input = own.map_or_else(|| Uuid::new_v4().to_string(), str::to_owned);
    params["clientUserMessageId"] = input.as_str().into();
    let parts = Vec::deserialize(&params["input"]).unwrap_or_default();
    Heard::Typed { input, parts }
}
