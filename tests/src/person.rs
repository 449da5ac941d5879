//! Someone with a home of their own, who works through Relay's commands.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use relay_proto::credential::Credential;
use serde_json::Value;
use tonic::transport::Channel;

use crate::{Daemon, Model, PATIENCE, PROJECT, Ran, Step, block_on, codex, git, program, until, within};

pub struct Person {
    pub daemon: Option<Daemon>,
    pub name: String,
    pub home: PathBuf,
    /// Their usual worker, `NAME-laptop`, and the model behind it.
    pub worker: String,
    pub model: Model,
    /// Added to the environment of whatever they run.
    pub variables: Vec<(String, String)>,
}

impl Person {
    pub(crate) fn new(name: &str, home: PathBuf) -> Self {
        let person = Self {
            daemon: None,
            name: name.into(),
            worker: format!("{name}-laptop"),
            model: Model::start(),
            home,
            variables: Vec::new(),
        };
        person.model.write_profile(&person.codex_home(), "", "");
        person
    }

    pub fn codex_home(&self) -> PathBuf {
        self.home.join("codex")
    }

    pub fn relay_home(&self) -> PathBuf {
        self.home.join("relay")
    }

    pub fn command(&self, name: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program(name));
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("HOME", &self.home)
            .env("RELAY_HOME", self.relay_home());
        command.envs(self.variables.clone()).current_dir(&self.home).args(arguments);
        command
    }

    pub fn ctl(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command("relayctl", arguments), b"")
    }

    pub fn worker_ctl(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command("relay-worker", arguments), b"")
    }

    #[track_caller]
    pub fn ask(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.ctl(&[arguments, &["--json"]].concat()).ok()).unwrap()
    }

    #[track_caller]
    pub fn enroll(&self, worker: &str, codex_home: &Path) {
        self.worker_ctl(&[
            "enroll",
            worker,
            "--adapter",
            "codex",
            "--codex-home",
            codex_home.to_str().unwrap(),
            "--codex-bin",
            codex().to_str().unwrap(),
        ])
        .ok();
    }

    /// Enrolls and grants their usual worker, and leaves it offline.
    pub fn with_worker(self) -> Self {
        self.enroll(&self.worker, &self.codex_home());
        self.worker_ctl(&["grant", &self.worker, PROJECT]).ok();
        self
    }

    pub fn online(self) -> Self {
        let mut person = self.with_worker();
        person.start_daemon();
        person
    }

    pub fn start_daemon(&mut self) {
        let daemon = Daemon::start(&mut self.command("relay-worker", &["run"]), self.home.join("worker.log"));
        until("the worker to come online", || daemon.log().contains("online"));
        self.daemon = Some(daemon);
        self.wait_until_online(&self.worker);
    }

    pub fn wait_until_online(&self, worker: &str) {
        let is_online = |listed: &Value| listed["name"] == worker && listed["online"] == true;
        until("the worker to show as online", || {
            self.ask(&["worker", "list"]).as_array().unwrap().iter().any(is_online)
        });
    }

    /// Opens a conversation, and returns its id.
    #[track_caller]
    pub fn start(&self, prompt: &str, steps: impl IntoIterator<Item = Step>) -> String {
        self.model.add(steps);
        self.ask(&["start", PROJECT, prompt, "--worker", &self.worker])["conversation"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn hand_over(&self, conversation: &str, to: &Person, steps: impl IntoIterator<Item = Step>) {
        self.ctl(&["handoff", conversation, "--to", &to.name]).ok();
        self.wait(conversation, "handoff_pending");
        to.model.add(steps);
        to.ctl(&["accept", conversation]).ok();
    }

    pub fn show(&self, conversation: &str) -> Value {
        self.ask(&["show", conversation])
    }

    /// The conversation, once its task is in this state.
    #[track_caller]
    pub fn wait(&self, conversation: &str, state: &str) -> Value {
        self.wait_for(conversation, PATIENCE, |shown| shown["state"] == state)
    }

    #[track_caller]
    pub fn wait_for(&self, conversation: &str, patience: Duration, holds: impl Fn(&Value) -> bool) -> Value {
        let mut shown = Value::Null;
        let reached = within(patience, || {
            shown = self.show(conversation);
            holds(&shown)
        });
        assert!(reached, "gave up waiting, at {shown:#}\n{}", self.ctl(&["events", conversation]).stdout);
        shown
    }

    /// The events of one kind, after checking that the whole transcript is numbered from 1 with no gap.
    #[track_caller]
    pub fn events(&self, conversation: &str, kind: &str) -> Vec<Value> {
        let all: Vec<Value> = self
            .ctl(&["events", conversation, "--json"])
            .ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        assert!(all.iter().zip(1..).all(|(event, seq)| event["seq"] == seq), "the numbering has a gap");
        all.into_iter().filter(|event| event["kind"] == kind).collect()
    }

    pub fn context(&self, conversation: &str) -> String {
        self.ctl(&["context", conversation]).ok()
    }

    /// A file of the newest checkpoint, or of another with `--checkpoint`, read through a real clone.
    #[track_caller]
    pub fn file(&self, conversation: &str, path: &str, flags: &[&str]) -> String {
        git(&self.home, &["init", "-q", "clone"]);
        let pulled = self.ask(&[&["pull", conversation, "--into", "clone"], flags].concat());
        git(&self.home.join("clone"), &["show", &format!("{}:{path}", pulled["commit"].as_str().unwrap())])
    }

    pub fn workspace(&self, conversation: &str) -> PathBuf {
        self.relay_home()
            .join("workspaces")
            .join(self.worker_credential().subject.to_string())
            .join(conversation)
            .join("files")
    }

    pub fn credential(&self) -> Credential {
        Credential::load(&self.relay_home().join("account/credential.toml")).unwrap().unwrap()
    }

    pub fn worker_credential(&self) -> Credential {
        Credential::load(&self.relay_home().join("workers").join(&self.worker).join("credential.toml"))
            .unwrap()
            .unwrap()
    }

    /// For calling the API as this account.
    pub fn channel(&self) -> Channel {
        block_on(async { self.credential().channel().unwrap() })
    }

    /// For calling the API as their usual worker.
    pub fn worker_channel(&self) -> Channel {
        block_on(async { self.worker_credential().channel().unwrap() })
    }
}
