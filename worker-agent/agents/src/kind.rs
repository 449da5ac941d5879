//! The agents by name, and where each keeps its settings.

use std::{env, fmt, path::PathBuf};

use relay_proto::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentKind {
    Codex,
    Claude,
}

impl AgentKind {
    pub const ALL: [Self; 2] = [Self::Codex, Self::Claude];

    /// Also the name of its program, and of its adapter.
    pub fn name(self) -> &'static str {
        match self {
            Self::Codex => "codex",
            Self::Claude => "claude",
        }
    }

    pub fn package(self) -> &'static str {
        match self {
            Self::Codex => "@openai/codex",
            Self::Claude => "@anthropic-ai/claude-code",
        }
    }

    /// The version that Relay's tests run with.
    pub fn tested_version(self) -> &'static str {
        match self {
            Self::Codex => "0.177.3",
            Self::Claude => "2.1.358",
        }
    }

    pub(crate) fn home_variable(self) -> &'static str {
        match self {
            Self::Codex => "CODEX_HOME",
            Self::Claude => "CLAUDE_CONFIG_DIR",
        }
    }

    /// Its home where no variable names one.
    pub(crate) fn usual_home(self) -> PathBuf {
        env::home_dir()
            .unwrap_or_default()
            .join(format!(".{}", self.name()))
    }

    /// The home that it would use here, whether or not that exists.
    pub(crate) fn home(self) -> PathBuf {
        let named = env::var_os(self.home_variable()).filter(|home| !home.is_empty());
        named.map_or_else(|| self.usual_home(), PathBuf::from)
    }

    /// Its real home, which must exist.
    pub(crate) fn locate_home(self, given: Option<PathBuf>) -> Result<PathBuf, Refusal> {
        let home = given.unwrap_or_else(|| self.home());
        let others = Self::ALL.into_iter().filter(|other| *other != self);
        for other in others.filter(|_| !self.has_used(&home)) {
            if other.has_used(&home) {
                return Err(Refusal::invalid(format!(
                    "{} is a profile of {other}, and not of {self}",
                    home.display()
                ))
                .hint(format!("Name it with --{}-home", other.name())));
            }
        }
        home.canonicalize()
            .ok()
            .filter(|home| home.is_dir())
            .ok_or_else(|| {
                Refusal::not_found(format!("there is no {self} profile at {}", home.display()))
                    .hint(format!(
                        "Run `{}` first, or name the profile's folder with --{}-home",
                        self.sign_in_command(),
                        self.name()
                    ))
            })
    }

    fn has_used(self, home: &std::path::Path) -> bool {
        let marks: &[&str] = match self {
            Self::Codex => &["config.toml", "auth.json"],
            Self::Claude => &["settings.json", ".credentials.json", ".claude.json"],
        };
        marks.iter().any(|name| home.join(name).exists())
    }

    /// Its program as it was given, links and all, so that the path survives an upgrade.
    pub(crate) fn locate_program(self, given: Option<PathBuf>) -> anyhow::Result<PathBuf> {
        let program = given.unwrap_or_else(|| self.name().into());
        let found = which::which(&program).map_err(|_| self.missing(&program))?;
        Ok(std::path::absolute(found)?)
    }

    pub(crate) fn missing(self, program: &std::path::Path) -> Refusal {
        Refusal::not_found(format!(
            "cannot find the {self} program {}",
            program.display()
        ))
        .hint(format!(
            "Install it with `npm install -g {}`, or name it with --{}-bin when you enroll",
            self.package(),
            self.name()
        ))
    }

    pub(crate) fn sign_in_command(self) -> &'static str {
        match self {
            Self::Codex => "codex login",
            Self::Claude => "claude auth login",
        }
    }

    /// The thread from inside which this process was started, if any.
    pub fn calling_thread(self) -> Option<String> {
        env::var(match self {
            Self::Codex => "CODEX_THREAD_ID",
            Self::Claude => "CLAUDE_CODE_SESSION_ID",
        })
        .ok()
    }

    /// The arguments that open a thread in its terminal interface.
    pub fn resume_arguments(self, thread: &str) -> [&str; 2] {
        match self {
            Self::Codex => ["resume", thread],
            Self::Claude => ["--resume", thread],
        }
    }
}

impl fmt::Display for AgentKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Codex => "Codex",
            Self::Claude => "Claude Code",
        })
    }
}
