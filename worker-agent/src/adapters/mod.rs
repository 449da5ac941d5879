//! The agents that a worker can run, behind one trait.

pub mod codex;
pub mod simulation;

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use relay_proto::{
    ids::Seq,
    v1::{ApprovalState, Funding, StopReason, Usage, event::Kind},
};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use self::{codex::Codex, simulation::Simulation};
use crate::{
    containment::{Containment, Launch},
    grant::GrantTerms,
};

#[async_trait::async_trait]
pub trait Adapter: Send + Sync {
    /// Starts the agent, runs one turn, and ends the agent's processes. An error means that it could not start.
    async fn run(&self, site: &Site, turn: Turn) -> anyhow::Result<TurnEnd>;

    /// Starts the agent's program for the next `run`, while the files are still being restored. It gets no work yet.
    fn warm_up(&self, _site: &Site) {}

    /// Ends a program that was warmed up and has not run, to make way for another.
    async fn cool_down(&self) {}

    /// How to run a shell line in the agent's sandbox, with no login in reach. See [`shell_arguments`].
    fn sandboxed(&self, site: &Site, line: &str) -> anyhow::Result<Launch>;
}

/// Which agent a worker runs, and on which profile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "adapter", rename_all = "snake_case")]
pub enum Profile {
    Codex(Codex),
    Simulation,
}

/// Where an agent works, and what it must not see.
#[derive(Clone, Debug)]
pub struct Site {
    /// Its `workspace` is the folder to work in.
    pub containment: Containment,
    /// Writable, and never part of a checkpoint: `HOME` and `TMPDIR` for commands.
    pub scratch: PathBuf,
    /// The adapter's own, out of every command's reach.
    pub private: PathBuf,
    /// The project's Git objects, for reading.
    pub objects: PathBuf,
    /// Folders that no command may read, apart from the paths above.
    pub hidden: Vec<PathBuf>,
    pub terms: GrantTerms,
    /// For commands, from the grant.
    pub variables: BTreeMap<String, String>,
}

pub struct Turn {
    /// The thread to continue, if the agent still has it.
    pub thread: Option<String>,
    /// What a new thread is told ahead of the first input.
    pub history: String,
    /// The project's `AGENTS.md`.
    pub instructions: Option<String>,
    /// The prompt that opened the task.
    pub request: String,
    /// `None` leaves the first word to the person at the terminal.
    pub first: Option<Input>,
    /// Prompts that come during the turn.
    pub later: mpsc::UnboundedReceiver<Input>,
    /// How each reported approval ends.
    pub answers: mpsc::UnboundedReceiver<(String, ApprovalState)>,
    /// Where to look for a terminal that wants to attach, if the driver may.
    pub attach_marker: Option<PathBuf>,
    pub reports: Reports,
    /// Cancelled once the workspace is ready. Until then the agent can open its thread, but not work.
    pub ready: CancellationToken,
    pub stop: CancellationToken,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub text: String,
    /// The newest prompt that it carries, if it carries any.
    pub prompt_seq: Option<Seq>,
}

pub enum Report {
    /// With the time at which it happened.
    Event(Box<Kind>, SystemTime),
    /// An input is now part of the thread.
    Delivered {
        thread: Option<String>,
        prompt_seq: Option<Seq>,
    },
    Usage(Usage),
    /// What one model response cost.
    Tokens(i64),
    /// The agent did something that the transcript does not keep.
    Alive,
}

pub struct Reports(pub mpsc::Sender<Report>);

pub enum TurnEnd {
    Finished,
    /// Because `stop` was cancelled.
    Interrupted,
    /// The person left the terminal, with no turn run or the last one interrupted.
    Left,
    Stopped(Stop),
}

/// Why work stops short of finishing.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub reason: StopReason,
    pub detail: String,
    pub resets_at: Option<SystemTime>,
}

/// The first line that a sandboxed shell prints. Without it, an exit code is the sandbox's and not the line's.
pub const SHELL_STARTED: &str = "relay: the shell has started\n";

/// A shell that announces itself, then runs `line` with both of its output streams joined.
pub fn shell_arguments(line: &str) -> [&str; 5] {
    [
        "/bin/sh",
        "-c",
        r#"printf %s "$0" && exec /bin/sh -c "$1" 2>&1 </dev/null"#,
        SHELL_STARTED,
        line,
    ]
}

impl Profile {
    pub fn adapter(&self) -> Box<dyn Adapter> {
        match self {
            Self::Codex(codex) => Box::new(codex::Agent::new(codex.clone())),
            Self::Simulation => Box::new(Simulation),
        }
    }

    pub fn adapter_name(&self) -> &'static str {
        match self {
            Self::Codex(_) => codex::NAME,
            Self::Simulation => simulation::NAME,
        }
    }

    pub fn funding(&self) -> Funding {
        match self {
            Self::Codex(codex) if codex.organization => Funding::Organization,
            Self::Codex(_) => Funding::Personal,
            Self::Simulation => Funding::Simulated,
        }
    }

    pub fn codex_home(&self) -> Option<&Path> {
        match self {
            Self::Codex(codex) => Some(&codex.codex_home),
            Self::Simulation => None,
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.adapter_name())?;
        self.codex_home()
            .map_or(Ok(()), |home| write!(f, " on {}", home.display()))
    }
}

impl Reports {
    pub async fn send(&self, report: Report) {
        // The runner listens until the turn has ended.
        let _ = self.0.send(report).await;
    }

    pub async fn event(&self, kind: Kind) {
        self.send(Report::Event(Box::new(kind), SystemTime::now()))
            .await;
    }
}

impl Stop {
    pub fn new(reason: StopReason, detail: impl Into<String>) -> Self {
        Self {
            reason,
            detail: detail.into(),
            resets_at: None,
        }
    }
}
