//! What goes into one turn of an agent, and what comes out.

use std::{path::PathBuf, time::SystemTime};

use relay_proto::{
    v1,
    v1::{ApprovalState, StopReason, event::Kind},
};
use relay_types::ids::Seq;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::said::{PromptImage, Said};

pub struct Turn {
    /// The thread to continue, if the agent still has it.
    pub thread: Option<String>,
    /// What a new thread is told ahead of the first input.
    pub history: String,
    /// The images that go with that.
    pub earlier_images: Vec<PromptImage>,
    /// The project's `AGENTS.md` and `CLAUDE.md`.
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
    /// Cancelled once the workspace is ready. Until then the agent can open its thread, but not
    /// work.
    pub ready: CancellationToken,
    pub stop: CancellationToken,
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    pub text: String,
    /// If it answers the agent's question, the answer alone.
    pub answer: Option<String>,
    /// The name of each is what the agent is told of it.
    pub images: Vec<PromptImage>,
    /// The newest prompt that it carries, if it carries any.
    pub prompt_seq: Option<Seq>,
}

pub enum Report {
    /// With the time at which it happened.
    Event(Box<Kind>, SystemTime),
    /// What the person at the terminal told the agent.
    Typed(Said),
    /// An input is now part of the thread.
    Delivered {
        thread: Option<String>,
        prompt_seq: Option<Seq>,
    },
    Usage(v1::Usage),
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

impl Reports {
    pub async fn send(&self, report: Report) {
        // The runner listens until the turn has ended.
        let _ = self.0.send(report).await;
    }

    pub async fn event(&self, kind: Kind) {
        self.send(kind.into()).await;
    }
}

impl TurnEnd {
    pub fn is_at_usage_limit(&self) -> bool {
        matches!(self, Self::Stopped(stop) if stop.reason == StopReason::UsageLimit)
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

impl From<StopReason> for Stop {
    fn from(reason: StopReason) -> Self {
        Self::new(reason, "")
    }
}

pub(crate) fn notice(text: String) -> Kind {
    Kind::Notice(v1::Notice { text })
}

/// The notice of a call to one of the owner's MCP servers. Its result stays on the worker.
pub(crate) fn mcp_call(server: &str, tool: &str) -> Kind {
    notice(format!(
        "The agent calls {tool} of the MCP server {server}, outside the sandbox."
    ))
}

impl From<Kind> for Report {
    fn from(kind: Kind) -> Self {
        Self::Event(Box::new(kind), SystemTime::now())
    }
}
