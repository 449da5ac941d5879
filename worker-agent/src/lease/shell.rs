//! The project's own commands, run by Relay in the agent's sandbox and under the same containment.

use std::{collections::VecDeque, process::Stdio, time::Instant};

use anyhow::{Context, bail};
use relay_proto::{
    ids::TreeId,
    program::explain,
    text,
    v1::{self, CommandOrigin, event::Kind},
};
use tokio::io::{AsyncRead, AsyncReadExt};

use super::{Lease, work::Bench};
use crate::{adapters::SHELL_STARTED, link::duration};

/// Room in the stored output for Relay's own last line.
const VERDICT_BYTES: usize = 500;

impl Lease<'_> {
    /// Runs and records a command. It has no exit code if it could not start or did not finish; the end of its
    /// output then says why.
    pub(super) async fn shell(
        &self,
        bench: &Bench,
        line: &str,
        origin: CommandOrigin,
        tree: Option<TreeId>,
    ) -> v1::CommandFinished {
        let (id, began) = (uuid::Uuid::new_v4().to_string(), Instant::now());
        self.record(Kind::CommandStarted(v1::CommandStarted {
            id: id.clone(),
            command: line.to_owned(),
            origin: origin.into(),
        }));
        let mut output = Capture::new((self.worker.link.limits().output_bytes as usize).saturating_sub(VERDICT_BYTES));
        let outcome = self.run_contained(bench, line, &mut output).await;
        let verdict = outcome
            .as_ref()
            .err()
            .map(|error| format!("\n[Relay: {}]\n", text::one_line(&explain(error), VERDICT_BYTES - 20)));
        let finished = v1::CommandFinished {
            id,
            command: line.to_owned(),
            origin: origin.into(),
            exit_code: outcome.ok(),
            output: output.text() + &verdict.unwrap_or_default(),
            duration_ms: began.elapsed().as_millis() as i64,
            test: origin == CommandOrigin::Check,
            tree: tree.map(Into::into),
        };
        self.record(Kind::CommandFinished(finished.clone()));
        finished
    }

    async fn run_contained(&self, bench: &Bench, line: &str, output: &mut Capture) -> anyhow::Result<i32> {
        let mut shell = self.containment.spawn(bench.adapter.sandboxed(&bench.site, line)?, Stdio::piped())?;
        let (mut stdout, stderr) =
            shell.0.stdout.take().zip(shell.0.stderr.take()).context("read the command's output")?;
        let (limit, mut complaints) =
            (duration(self.worker.link.limits().command_time), Capture::new(2 * VERDICT_BYTES));
        let run = async {
            let read_output = async {
                let mut first = [0; SHELL_STARTED.len()];
                let started = stdout.read_exact(&mut first).await.is_ok() && first == SHELL_STARTED.as_bytes();
                output.read(stdout).await.map(|()| started)
            };
            let (started, ()) = tokio::try_join!(read_output, complaints.read(stderr))?;
            anyhow::Ok((started, shell.0.wait().await?.code()))
        };
        let ran = self.stopping.run_until_cancelled(tokio::time::timeout(limit, run)).await;
        shell.end().await;
        match ran.context("stopped before it finished")?.map_err(|_| {
            anyhow::anyhow!("stopped after {} seconds, the coordinator's --max-command-time", limit.as_secs())
        })?? {
            (false, _) => bail!("the sandbox did not start: {}", text::tail(&complaints.text(), 300)),
            (_, Some(code @ (126 | 127))) => bail!(
                "exit code {code}: a program is missing or cannot be run. The sandbox sees system folders, and not the owner's home"
            ),
            (_, code) => code.context("its keeper was killed"),
        }
    }
}

/// The head and tail of a stream of any length.
struct Capture {
    limit: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    cut: usize,
}

impl Capture {
    fn new(limit: usize) -> Self {
        Self { limit, head: Vec::new(), tail: VecDeque::new(), cut: 0 }
    }

    async fn read(&mut self, mut stream: impl AsyncRead + Unpin) -> std::io::Result<()> {
        let half = self.limit.saturating_sub(text::cut_mark(usize::MAX).len()) / 2;
        let mut buffer = vec![0; 64 << 10];
        loop {
            let count = stream.read(&mut buffer).await?;
            if count == 0 {
                return Ok(());
            }
            let (head, tail) = buffer[..count].split_at(count.min(half - self.head.len()));
            self.head.extend(head);
            self.tail.extend(tail);
            self.cut += self.tail.drain(..self.tail.len().saturating_sub(half)).len();
        }
    }

    fn text(&self) -> String {
        let mark = if self.cut > 0 { text::cut_mark(self.cut) } else { String::new() };
        let bytes: Vec<_> = self.head.iter().chain(mark.as_bytes()).chain(&self.tail).copied().collect();
        // Bytes that are not text grow when they are replaced.
        text::head_and_tail(&String::from_utf8_lossy(&bytes), self.limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_long_output_keeps_both_ends_and_says_how_much_is_missing() {
        let mut capture = Capture::new(1000);
        capture.read(format!("first{}last", "x".repeat(1_000_000)).as_bytes()).await.unwrap();
        let text = capture.text();
        assert!(text.len() <= 1000 && text.starts_with("first") && text.ends_with("last"));
        assert!(text.contains(&text::cut_mark(1_000_000 - text.matches('x').count())));
    }
}
