//! Someone with a home of their own, who works through Relay's commands.

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use relay_client::{credential::Credential, dial::Channel};
use relay_proto::{
    json::to_json,
    v1::{self, conversation_service_client::ConversationServiceClient},
};
use serde_json::Value;

use crate::{
    files::write,
    model::Model,
    process::{Daemon, Ran, git},
    programs::{claude, codex, program},
    runtime::{block_on, reply},
    step::Step,
    wait::{TIMEOUT, until, within},
    wire::Wire,
};

/// The project that a team works on.
pub const PROJECT: &str = "toolkit";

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

    /// The same login in Relay, with agents' profiles and a model of its own.
    pub(crate) fn with_another_profile(&self) -> Self {
        let person = Self::new(&self.name, self.home.join("desk"));
        std::os::unix::fs::symlink(self.relay_home(), person.relay_home()).unwrap();
        person
    }

    pub fn codex_home(&self) -> PathBuf {
        self.home.join("codex")
    }

    pub fn relay_home(&self) -> PathBuf {
        self.home.join("relay")
    }

    pub fn command(&self, name: &str, arguments: &[&str]) -> Command {
        let mut command = self.outside_command(&program(name));
        command.args(arguments);
        command
    }

    /// Any program, with their environment and no other.
    pub fn outside_command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("HOME", &self.home)
            .env("RELAY_CRASH_FILE", self.crash_file())
            .env("RELAY_HOME", self.relay_home());
        command.envs(self.variables.clone()).current_dir(&self.home);
        command
    }

    pub fn ctl(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command("relayctl", arguments), b"")
    }

    pub fn ctl_in(&self, folder: &Path, arguments: &[&str]) -> Ran {
        Ran::of(self.command("relayctl", arguments).current_dir(folder), b"")
    }

    /// Runs a shell line that must succeed, with their Git settings, and returns what it printed.
    #[track_caller]
    pub fn sh(&self, folder: &Path, line: &str) -> String {
        let mut command = Command::new("sh");
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("HOME", &self.home)
            .env("GIT_EDITOR", "true");
        Ran::of(command.current_dir(folder).args(["-ec", line]), b"").ok()
    }

    /// Runs a `relayctl` command that must succeed, and returns what it printed. The line is split
    /// at its spaces.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.ctl(&line.split(' ').collect::<Vec<_>>()).ok()
    }

    pub fn worker_ctl(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command("relay-worker", arguments), b"")
    }

    /// Runs a `relayctl` command with `--json`, and returns the value that it printed.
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

    /// Signs their profile in with a made-up API key first, unless it has a login.
    pub fn enroll_for_the_organization(&self, worker: &str) -> Ran {
        let home = self.codex_home();
        let program = codex();
        self.model
            .write_profile(&home, "", "requires_openai_auth = true");
        if !home.join("auth.json").exists() {
            write(
                home.join("auth.json"),
                r#"{"OPENAI_API_KEY": "THE-TEAMS-KEY"}"#,
            );
        }
        self.worker_ctl(&[
            "enroll",
            worker,
            "--organization",
            "--codex-home",
            home.to_str().unwrap(),
            "--codex-bin",
            program.to_str().unwrap(),
        ])
    }

    /// Enrolls and grants their usual worker, and leaves it offline.
    pub fn with_worker(self) -> Self {
        self.enroll(&self.worker, &self.codex_home());
        self.worker_ctl(&["grant", &self.worker, PROJECT]).ok();
        self
    }

    /// The same, with Claude Code and a made-up login.
    pub fn with_claude_worker(self) -> Self {
        let home = self.home.join("claude");
        self.model
            .write_claude_profile(&home, ("CLAUDE_CODE_OAUTH_TOKEN", "made-up-token"));
        let home = format!("--claude-home={}", home.display());
        let program = format!("--claude-bin={}", claude().display());
        self.worker_ctl(&["enroll", &self.worker, "--adapter=claude", &home, &program])
            .ok();
        self.grant(&[]);
        self
    }

    pub fn online(self) -> Self {
        let mut person = self.with_worker();
        person.start_daemon();
        person
    }

    pub fn start_daemon(&mut self) {
        self.launch_daemon();
        until("the worker to come online", || {
            self.log().contains(": online")
        });
    }

    /// Without waiting for it.
    pub fn launch_daemon(&mut self) {
        self.daemon = Some(Daemon::start(
            &mut self.command("relay-worker", &["run"]),
            self.home.join("worker.log"),
        ));
    }

    /// What their running daemon has logged.
    pub fn log(&self) -> String {
        self.daemon.as_ref().unwrap().log()
    }

    /// Leads their worker's connections through a wire.
    pub fn wired(&self) -> Wire {
        self.through(Wire::to(&self.worker_credential().target.addresses[0]))
    }

    pub fn through(&self, wire: Wire) -> Wire {
        let mut credential = self.worker_credential();
        credential.target.addresses = vec![wire.address.clone()];
        credential
            .save(&self.worker_dir().join("credential.toml"))
            .unwrap();
        wire
    }

    pub fn worker_dir(&self) -> PathBuf {
        self.relay_home().join("workers").join(&self.worker)
    }

    /// The file of the events that their worker has not yet had acknowledged.
    pub fn spool(&self, conversation: &str) -> PathBuf {
        self.worker_dir()
            .join("journals")
            .join(conversation)
            .join("spool")
    }

    /// Their daemon dies at the crash point that is written to this file.
    pub fn crash_file(&self) -> PathBuf {
        self.home.join("crash")
    }

    pub fn wait_until_online(&self, worker: &str) {
        let is_online = |listed: &Value| listed["name"] == worker && listed["online"] == true;
        until("the worker to show as online", || {
            self.ask(&["worker", "list"])
                .as_array()
                .unwrap()
                .iter()
                .any(is_online)
        });
    }

    /// Opens a conversation, and returns its id.
    #[track_caller]
    pub fn start(&self, prompt: &str, steps: impl IntoIterator<Item = Step>) -> String {
        self.model.add(steps);
        self.ask(&["start", PROJECT, prompt, "--worker", &self.worker])["conversation"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    #[track_caller]
    pub fn hand_over(
        &self,
        conversation: &str,
        to: &Person,
        steps: impl IntoIterator<Item = Step>,
    ) {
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
        self.once(conversation, |shown| shown["state"] == state)
    }

    /// The conversation, once this holds of it.
    #[track_caller]
    pub fn once(&self, conversation: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.wait_for(conversation, TIMEOUT, holds)
    }

    #[track_caller]
    pub fn wait_for(
        &self,
        conversation: &str,
        timeout: Duration,
        holds: impl Fn(&Value) -> bool,
    ) -> Value {
        // One connection serves: a process for each look would take the cores from the work.
        let mut client = ConversationServiceClient::new(self.channel());
        let mut shown = Value::Null;
        let reached = within(timeout, || {
            let found = reply(client.get_conversation(v1::GetConversationRequest {
                conversation: conversation.into(),
            }));
            found.is_ok_and(|found| {
                shown = to_json(&found.conversation.unwrap()).unwrap();
                holds(&shown)
            })
        });
        assert!(
            reached,
            "gave up waiting, at {shown:#}\n{}",
            self.ctl(&["events", conversation]).stdout
        );
        shown
    }

    /// The events of one kind, after checking that the transcript is numbered from 1 with no gap.
    #[track_caller]
    pub fn events(&self, conversation: &str, kind: &str) -> Vec<Value> {
        let all: Vec<Value> = self
            .ctl(&["events", conversation, "--json"])
            .ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        assert!(
            all.iter().zip(1..).all(|(event, seq)| event["seq"] == seq),
            "the numbering has a gap"
        );
        all.into_iter()
            .filter(|event| event["kind"] == kind)
            .collect()
    }

    /// What the newest command printed.
    #[track_caller]
    pub fn last_output(&self, conversation: &str) -> String {
        let run = self.events(conversation, "command_finished").pop().unwrap();
        run["output"].as_str().unwrap().to_owned()
    }

    pub fn context(&self, conversation: &str) -> String {
        self.ctl(&["context", conversation]).ok()
    }

    /// A file of the newest checkpoint, or of another with `--checkpoint`, read through a clone.
    #[track_caller]
    pub fn file(&self, conversation: &str, path: &str, flags: &[&str]) -> String {
        let commit = self.pull(conversation, flags);
        git(
            &self.home.join("clone"),
            &["show", &format!("{commit}:{path}")],
        )
    }

    /// Brings a commit into the folder `clone` of their home, and returns it.
    #[track_caller]
    pub fn pull(&self, conversation: &str, flags: &[&str]) -> String {
        git(&self.home, &["init", "-q", "clone"]);
        self.ask(&[&["pull", conversation, "--into", "clone"], flags].concat())["commit"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// A clone of their own, in the folder `checkout` of their home.
    pub fn clone_of(&self, repo: &Path, flags: &[&str]) -> PathBuf {
        let url = format!("file://{}", repo.display());
        git(
            &self.home,
            &[&["clone", "-q", &url, "checkout"], flags].concat(),
        );
        write(
            self.home.join(".gitconfig"),
            &format!("[user]\nname = {0}\nemail = {0}@relay.test\n", self.name),
        );
        self.home.join("checkout")
    }

    /// Works in plain Codex, with no Relay about.
    pub fn use_codex(&self, folder: &Path, prompt: &str, steps: impl IntoIterator<Item = Step>) {
        self.model.add(steps);
        let mut command = Command::new(codex());
        command
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap())
            .env("HOME", &self.home)
            .env("CODEX_HOME", self.codex_home());
        Ran::of(
            command
                .current_dir(folder)
                .args(["exec", "--sandbox", "workspace-write", prompt]),
            b"",
        );
    }

    /// Runs a command that finds their Codex by these flags.
    pub fn ctl_with_codex(&self, arguments: &[&str], input: &str) -> Ran {
        let mut command = self.command("relayctl", arguments);
        Ran::of(
            command
                .arg("--codex-home")
                .arg(self.codex_home())
                .arg("--codex-bin")
                .arg(codex()),
            input.as_bytes(),
        )
    }

    /// Puts a stand-in for a program on their `PATH`. Returns the file in which it notes the
    /// arguments of each call, on a line.
    pub fn stand_in(&mut self, name: &str, script: &str) -> PathBuf {
        let bin = self.home.join("bin");
        let calls = self.home.join(format!("{name}.calls"));
        write(&calls, "");
        write(
            bin.join(name),
            &format!("#!/bin/sh\necho \"$*\" >> {}\n{script}\n", calls.display()),
        );
        fs::set_permissions(bin.join(name), fs::Permissions::from_mode(0o755)).unwrap();
        self.variables.push((
            "PATH".into(),
            format!("{}:{}", bin.display(), env::var("PATH").unwrap()),
        ));
        calls
    }

    /// Grants the project again, on these terms.
    #[track_caller]
    pub fn grant(&self, terms: &[&str]) {
        self.worker_ctl(&[&["grant", &self.worker, PROJECT], terms].concat())
            .ok();
    }

    pub fn workspace(&self, conversation: &str) -> PathBuf {
        self.relay_home()
            .join("workspaces")
            .join(self.worker_credential().subject.to_string())
            .join(conversation)
            .join("files")
    }

    pub fn credential(&self) -> Credential {
        Credential::load(&self.relay_home().join("account/credential.toml"))
            .unwrap()
            .unwrap()
    }

    pub fn worker_credential(&self) -> Credential {
        Credential::load(&self.worker_dir().join("credential.toml"))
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
