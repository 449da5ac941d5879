//! A person's own Codex, driven through its app-server as an editor drives it, with no Relay about.

use std::{
    env,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc,
};

use serde_json::{Value, json};

use crate::{person::Person, programs::codex, step::Step, wait::TIMEOUT};

pub struct Editor<'a> {
    person: &'a Person,
    server: Child,
    messages: mpsc::Receiver<Value>,
    /// The messages that nothing has waited for yet.
    held: Vec<Value>,
    /// The thread that is open.
    pub thread: String,
}

impl<'a> Editor<'a> {
    pub fn open(person: &'a Person) -> Self {
        let mut server = Command::new(codex())
            .arg("app-server")
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("HOME", &person.home)
            .env("CODEX_HOME", person.codex_home())
            .current_dir(&person.home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let mut editor = Self {
            person,
            server,
            messages,
            held: Vec::new(),
            thread: String::new(),
        };
        let client = json!({"name": "editor", "version": "0"});
        editor.call(
            "initialize",
            json!({"clientInfo": client, "capabilities": {"experimentalApi": true}}),
        );
        editor.send(&json!({"method": "initialized"}));
        editor
    }

    /// Opens a new thread, with more `settings`.
    pub fn begin_thread(&mut self, folder: &Path, mut settings: Value) {
        settings["cwd"] = json!(folder);
        settings["sandbox"] = json!("workspace-write");
        settings["approvalPolicy"] = json!("never");
        self.switch("thread/start", settings);
    }

    /// Goes to the thread that a call makes.
    pub fn switch(&mut self, method: &str, params: Value) {
        let made = self.call(method, params);
        made["thread"]["id"]
            .as_str()
            .unwrap()
            .clone_into(&mut self.thread);
    }

    /// A whole turn. Returns its id.
    #[track_caller]
    pub fn say(&mut self, text: &str, steps: impl IntoIterator<Item = Step>) -> Value {
        self.run("turn/start", json!({"input": Self::words(text)}), steps)
    }

    pub fn words(text: &str) -> Value {
        json!([{"type": "text", "text": text}])
    }

    /// A call that begins a turn, and that turn. Returns its id.
    #[track_caller]
    pub fn run(
        &mut self,
        method: &str,
        params: Value,
        steps: impl IntoIterator<Item = Step>,
    ) -> Value {
        self.person.model.add(steps);
        self.call(method, params);
        self.end_of_turn()
    }

    #[track_caller]
    pub fn end_of_turn(&mut self) -> Value {
        let thread = self.thread.clone();
        let ended = self.wait_for(|message| {
            message["method"] == "turn/completed" && message["params"]["threadId"] == thread
        });
        ended["params"]["turn"]["id"].clone()
    }

    /// Waits for the agent's one question.
    #[track_caller]
    pub fn answer(&mut self, text: &str) {
        let asked = self.wait_for(|message| message["method"] == "item/tool/requestUserInput");
        let question = asked["params"]["questions"][0]["id"].as_str().unwrap();
        self.send(
            &json!({"id": asked["id"], "result": {"answers": {question: {"answers": [text]}}}}),
        );
    }

    /// A call about the thread that is open.
    #[track_caller]
    pub fn call(&mut self, method: &str, mut params: Value) -> Value {
        params["threadId"] = json!(self.thread);
        self.send(&json!({"id": method, "method": method, "params": params}));
        let reply = self.wait_for(|message| message["id"] == method);
        assert!(reply["error"].is_null(), "{reply}");
        reply["result"].clone()
    }

    fn send(&mut self, message: &Value) {
        writeln!(self.server.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    #[track_caller]
    fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(place) = self.held.iter().position(&is_it) {
                return self.held.remove(place);
            }
            self.held.push(self.messages.recv_timeout(TIMEOUT).unwrap());
        }
    }
}

impl Drop for Editor<'_> {
    /// With its input closed, Codex finishes writing its threads and exits.
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        let _ = self.server.wait();
    }
}
