//! The agents that a person runs for themselves, in their own checkout.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    claude::{self, ClaudeThreads},
    codex::{self, Codex, Probe},
    kind::AgentKind,
    threads::{StoredThread, ThreadStore, ThreadTail},
};

/// An agent, and the folder in which it keeps its threads and settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OwnAgent {
    pub kind: AgentKind,
    pub home: PathBuf,
}

impl OwnAgent {
    /// With the home that the agent itself would use here, whether or not that exists.
    pub fn from_environment(kind: AgentKind) -> Self {
        let home = kind.home();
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
