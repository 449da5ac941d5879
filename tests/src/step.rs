//! What a scripted model is told to do.

use serde_json::{Value, json};

/// One reply of the model. A turn is any number of tool steps, then words or an error.
#[derive(Clone, Debug)]
pub enum Step {
    Say(String),
    /// Private reasoning, then words.
    Think(String, String),
    Tool(&'static str, Value),
    /// Words on the way, and a tool's step in the same response.
    Remark(String, Box<Step>),
    /// An item just as the model gives it.
    Item(Value),
    /// A usage limit that resets in so many seconds, if the provider says.
    Limit(Option<u64>),
    Http(u16),
    /// Another step, with a reading of how many percent of the login's limit are used.
    Gauge(u64, Box<Step>),
    /// Another step, with these headers in its response.
    Headers(Vec<(String, String)>, Box<Step>),
}

impl Step {
    pub fn say(text: &str) -> Self {
        Self::Say(text.to_owned())
    }

    pub fn done() -> Self {
        Self::say("Done.")
    }

    pub fn limit() -> Self {
        Self::Limit(Some(7200))
    }

    pub fn shell(line: &str) -> Self {
        Self::Tool("exec_command", json!({"cmd": line}))
    }

    /// A command that goes on running while the turn does.
    pub fn background(line: &str) -> Self {
        Self::Tool("exec_command", json!({"cmd": line, "yield_time_ms": 250}))
    }

    /// A command that asks to leave the sandbox.
    pub fn escalate(line: &str) -> Self {
        let input = json!({
            "cmd": line,
            "sandbox_permissions": "require_escalated",
            "justification": "Please.",
        });
        Self::Tool("exec_command", input)
    }

    pub fn add_file(path: &str, content: &str) -> Self {
        let lines: String = content.lines().map(|line| format!("+{line}\n")).collect();
        Self::Tool(
            "apply_patch",
            format!("*** Begin Patch\n*** Add File: {path}\n{lines}*** End Patch\n").into(),
        )
    }

    /// A script of code mode.
    pub fn script(source: &str) -> Self {
        let id = uuid::Uuid::new_v4().simple().to_string();
        Self::Item(
            json!({"type": "custom_tool_call", "call_id": id, "name": "exec", "input": source}),
        )
    }

    /// The argument of a question for the person, who may choose Drop or Keep.
    pub fn question(text: &str) -> Value {
        let options = ["Drop", "Keep"]
            .map(|label| json!({"label": label, "description": format!("{label} it for good.")}));
        let question = json!({"id": "q", "header": "Choice", "question": text, "options": options});
        json!({"questions": [question]})
    }

    /// Asks the person that, and waits.
    pub fn ask(text: &str) -> Self {
        Self::Tool("request_user_input", Self::question(text))
    }

    pub fn with_headers(self, headers: &[(&str, &str)]) -> Self {
        let owned = headers
            .iter()
            .map(|(name, value)| (name.to_string(), value.to_string()));
        Self::Headers(owned.collect(), self.into())
    }

    pub fn plan(steps: &[(&str, &str)]) -> Self {
        let plan: Value = steps
            .iter()
            .map(|(step, status)| json!({"step": step, "status": status}))
            .collect();
        Self::Tool("update_plan", json!({"plan": plan}))
    }
}
