//! An agent's standard input and output: one JSON object a line, in both directions.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use futures::StreamExt;
use relay_program::describe;
use relay_runtimes::Process;
use relay_types::text::tail;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::{
    io::AsyncWriteExt,
    process::{Child, ChildStdin, ChildStdout},
    sync::mpsc,
};
use tokio_util::{
    codec::{FramedRead, LinesCodec},
    task::AbortOnDropHandle,
};

use crate::kind::AgentKind;

/// How long an agent gets to act on an interrupt, or to exit once its input is closed.
pub const GRACE: Duration = Duration::from_secs(3);
/// An overloaded agent drops some requests without a reply.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(60);
const MAX_LINE_BYTES: usize = 64 << 20;

/// Dropping it closes the agent's input.
pub struct Pipe {
    agent: AgentKind,
    input: mpsc::UnboundedSender<Value>,
    output: FramedRead<ChildStdout, LinesCodec>,
    _writer: AbortOnDropHandle<()>,
}

impl Pipe {
    pub fn new(agent: AgentKind, child: &mut Child) -> anyhow::Result<Self> {
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (stdin, stdout) = pipes.with_context(|| format!("connect to {agent}"))?;
        let (input, queued) = mpsc::unbounded_channel();
        Ok(Self {
            agent,
            input,
            output: FramedRead::new(stdout, LinesCodec::new_with_max_length(MAX_LINE_BYTES)),
            _writer: AbortOnDropHandle::new(tokio::spawn(write(stdin, queued))),
        })
    }

    pub fn send(&self, message: Value) {
        // If the agent has gone, reading says so.
        let _ = self.input.send(message);
    }

    /// Passes over any line that is no such message. Loses nothing if it is cancelled.
    pub async fn read<T: DeserializeOwned>(&mut self) -> anyhow::Result<T> {
        let agent = self.agent;
        while let Some(line) = self.output.next().await {
            if let Ok(message) =
                serde_json::from_str(&line.with_context(|| format!("read from {agent}"))?)
            {
                return Ok(message);
            }
        }
        bail!("{agent} ended unexpectedly")
    }
}

/// Gives an agent whose input is closed the time to finish writing its thread. If it has failed,
/// an error in `outcome` gains the end of its log.
pub async fn await_exit<T>(
    process: &mut Process,
    log: &std::path::Path,
    outcome: anyhow::Result<T>,
) -> anyhow::Result<T> {
    let exited = tokio::time::timeout(GRACE, process.child.wait()).await;
    outcome.map_err(|error| match exited {
        Ok(Ok(status)) if !status.success() => {
            let log = std::fs::read(log).unwrap_or_default();
            let said = String::from_utf8_lossy(&log);
            anyhow!(
                "{} ({status}): {}",
                describe(&error),
                tail(said.trim(), 600)
            )
        }
        _ => error,
    })
}

/// Writes apart from reading, so that two full pipes cannot wait for each other.
async fn write(mut stdin: ChildStdin, mut queued: mpsc::UnboundedReceiver<Value>) {
    while let Some(message) = queued.recv().await {
        let line = format!("{message}\n");
        if stdin.write_all(line.as_bytes()).await.is_err() {
            return;
        }
    }
}
