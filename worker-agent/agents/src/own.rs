//! The agents that a person runs for themselves, in their own checkout.

use std::{
    env, fmt,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    claude::{self, ClaudeThreads},
    codex::{self, Codex, Probe},
    threads::{StoredThread, ThreadStore, ThreadTail},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentKind {
    Codex,
    Claude,
}

/// An agent, and the folder in which it keeps its threads and settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OwnAgent {
    pub kind: AgentKind,
    pub home: PathBuf,
}

impl AgentKind {
    pub const ALL: [Self; 2] = [Self::Codex, Self::Claude];

    /// Also the name of its program.
    pub fn name(self) -> &'static str {
        match self {
            Self::Codex => codex::NAME,
            Self::Claude => claude::NAME,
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

impl OwnAgent {
    /// With the home that the agent itself would use here, whether or not that exists.
    pub fn from_environment(kind: AgentKind) -> Self {
        let (variable, usual) = match kind {
            AgentKind::Codex => ("CODEX_HOME", ".codex"),
            AgentKind::Claude => ("CLAUDE_CONFIG_DIR", ".claude"),
        };
        let named = env::var_os(variable).filter(|home| !home.is_empty());
        let home = named.map_or_else(
            || env::home_dir().unwrap_or_default().join(usual),
            PathBuf::from,
        );
        Self {
            kind,
            home: std::path::absolute(&home).unwrap_or(home),
        }
    }

    /// Every thread's file is somewhere under this.
    pub fn threads_folder(&self) -> PathBuf {
        self.home.join(match self.kind {
            AgentKind::Codex => "sessions",
            AgentKind::Claude => "projects",
        })
    }

    /// `folder` is where a new thread would work.
    pub async fn open_store(&self, folder: &Path) -> anyhow::Result<Box<dyn ThreadStore>> {
        Ok(match self.kind {
            AgentKind::Codex => {
                let codex = Codex::locate(Some(self.home.clone()), None)?;
                Box::new(Probe::start_in(&codex, folder).await?)
            }
            AgentKind::Claude => Box::new(ClaudeThreads::new(self.threads_folder())),
        })
    }

    /// The thread in that file, by its first rows. `None` for a sub-agent's, and for any other
    /// file.
    pub fn identify(&self, file: &Path) -> Option<StoredThread> {
        file.extension().filter(|ending| *ending == "jsonl")?;
        match self.kind {
            AgentKind::Codex => codex::identify(file),
            AgentKind::Claude => claude::identify(file),
        }
    }

    /// Paths in it are relative to `root`, which has no link in it.
    pub fn tail(&self, thread: &StoredThread, root: &Path) -> anyhow::Result<Box<dyn ThreadTail>> {
        Ok(match self.kind {
            AgentKind::Codex => Box::new(codex::Tail::open(&self.home, thread, root)?),
            AgentKind::Claude => Box::new(claude::Tail::open(thread, root)?),
        })
    }
}
