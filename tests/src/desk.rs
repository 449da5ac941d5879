//! A person in their own clone, with plain Codex and plain Claude Code on their `PATH`.

use std::{
    env,
    ops::{Deref, DerefMut},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::{
    files::{read, write},
    person::Person,
    process::Ran,
    programs::{claude, codex, program},
    step::Step,
    team::Team,
    wait::until,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agent {
    Codex,
    Claude,
}

impl Agent {
    pub fn name(self) -> &'static str {
        match self {
            Self::Codex => "codex",
            Self::Claude => "claude",
        }
    }
}

pub struct Desk {
    pub person: Person,
    /// Where they are: at first, the root of their clone.
    pub folder: PathBuf,
    notifications: PathBuf,
}

impl Desk {
    pub fn new(team: &Team, mut person: Person) -> Self {
        let folder = person.clone_of(&team.repo(), &[]);
        let notifier = if cfg!(target_os = "macos") {
            "osascript"
        } else {
            "notify-send"
        };
        let notifications = person.stand_in(notifier, "");
        let bin = person.home.join("bin");
        for (name, target) in [
            ("codex", codex()),
            ("claude", claude()),
            ("relayctl", program("relayctl")),
        ] {
            std::os::unix::fs::symlink(target, bin.join(name)).unwrap();
        }
        let claude_home = person.home.join("claude");
        let trusted = json!({folder.to_str().unwrap(): {"hasTrustDialogAccepted": true}});
        write(
            claude_home.join(".claude.json"),
            &json!({"hasCompletedOnboarding": true, "projects": trusted}).to_string(),
        );
        let trusted = format!("[projects.{folder:?}]\ntrust_level = 'trusted'");
        person
            .model
            .write_profile(&person.codex_home(), "", &trusted);
        // Codex runs commands in a login shell.
        write(person.home.join(".profile"), "PATH=$HOME/bin:$PATH\n");
        let variables = [
            ("CODEX_HOME", person.codex_home().display().to_string()),
            ("CLAUDE_CONFIG_DIR", claude_home.display().to_string()),
            (
                "ANTHROPIC_BASE_URL",
                format!("http://127.0.0.1:{}", person.model.port),
            ),
            ("CLAUDE_CODE_OAUTH_TOKEN", "made-up-token".into()),
            ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1".into()),
            ("CLAUDE_CODE_MAX_RETRIES", "0".into()),
            (
                "PATH",
                format!("{}:{}", bin.display(), env::var("PATH").unwrap()),
            ),
        ];
        person
            .variables
            .extend(variables.map(|(name, value)| (name.to_owned(), value)));
        Self {
            person,
            folder,
            notifications,
        }
    }

    /// One turn of that agent with no terminal: in a new thread, or in that one.
    pub fn turn(&self, agent: Agent, thread: Option<&str>, prompt: &str) -> Command {
        let mut command = self
            .person
            .outside_command(&self.home.join("bin").join(agent.name()));
        command.current_dir(&self.folder);
        match agent {
            Agent::Codex => {
                command.args(["exec", "--sandbox", "danger-full-access"]);
                command.args(thread.into_iter().flat_map(|thread| ["resume", thread]));
            }
            Agent::Claude => {
                command.args(["--allowedTools", "Bash,Write,Edit", "--print"]);
                command.args(thread.into_iter().flat_map(|thread| ["--resume", thread]));
            }
        }
        command.arg(prompt);
        command
    }

    /// Plays a turn to its end, and returns the first request that the model got.
    #[track_caller]
    pub fn work(
        &self,
        agent: Agent,
        thread: Option<&str>,
        prompt: &str,
        steps: impl IntoIterator<Item = Step>,
    ) -> String {
        let first = self.model.count();
        self.model.add(steps);
        let ran = Ran::of(&mut self.turn(agent, thread, prompt), b"");
        assert!(self.model.count() > first, "{ran:?}");
        self.model.request(first)
    }

    /// `relayctl`, where they are. The line is split at its spaces.
    pub fn type_in(&self, line: &str) -> Ran {
        self.ctl_in(&self.folder, &line.split(' ').collect::<Vec<_>>())
    }

    /// The same with `--json`, for a command that must succeed.
    #[track_caller]
    pub fn answer(&self, line: &str) -> Value {
        serde_json::from_str(&self.type_in(&format!("{line} --json")).ok()).unwrap()
    }

    /// Returns the conversation.
    #[track_caller]
    pub fn hand_off(&self, flags: &str) -> String {
        self.answer(&format!("handoff {flags}"))["conversation"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Continues what waits, and returns the thread.
    #[track_caller]
    pub fn carry_on(&self, agent: Agent) -> String {
        let calls = self.model.count();
        let arrived = self.answer(&format!("continue --agent {}", agent.name()));
        assert_eq!(self.model.count(), calls, "seeding called the model");
        arrived["thread"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn shell(&self, line: &str) -> String {
        self.sh(&self.folder, line)
    }

    #[track_caller]
    pub fn read(&self, path: impl AsRef<Path>) -> String {
        read(self.folder.join(path))
    }

    /// The file of their one thread in that agent.
    pub fn thread_file(&self, agent: Agent) -> PathBuf {
        let folder = match agent {
            Agent::Codex => "codex/sessions",
            Agent::Claude => "claude/projects",
        };
        let mut find = Command::new("find");
        find.arg(self.home.join(folder)).args(["-name", "*.jsonl"]);
        Ran::of(&mut find, b"").ok().trim().into()
    }

    /// Waits for a desktop notification with these words.
    #[track_caller]
    pub fn is_told(&self, words: &str) {
        until(&format!("a notification of {words:?}"), || {
            read(&self.notifications).contains(words)
        });
    }
}

impl Deref for Desk {
    type Target = Person;

    fn deref(&self) -> &Person {
        &self.person
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Person {
        &mut self.person
    }
}
