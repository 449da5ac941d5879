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
use crate::{
    adapters::SHELL_STARTED,
    link::duration,
    masking::{MARGIN, Masker},
};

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
        self.find_secrets().await;
        let verdict = outcome.as_ref().err().map(|error| {
            format!("\n[Relay: {}]\n", text::one_line(&self.masker.mask(&explain(error)), VERDICT_BYTES - 20))
        });
        let finished = v1::CommandFinished {
            id,
            command: line.to_owned(),
            origin: origin.into(),
            exit_code: outcome.ok(),
            output: output.text(&self.masker) + &verdict.unwrap_or_default(),
            duration_ms: began.elapsed().as_millis() as i64,
            test: origin == CommandOrigin::Check,
            tree: tree.map(Into::into),
        };
        self.record(Kind::CommandFinished(finished.clone()));
        self.advice(&finished).into_iter().for_each(|advice| self.advise(advice));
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
            (false, _) => bail!("the sandbox did not start: {}", text::tail(&complaints.text(&self.masker), 300)),
            (_, Some(code @ (126 | 127))) => bail!("the shell gave {code}: a program is missing, or cannot be run"),
            (_, code) => code.context("its keeper was killed"),
        }
    }
}

/// The head and tail of a stream of any length, each with a margin in which to find a secret that the cut would split.
struct Capture {
    limit: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: usize,
}

impl Capture {
    fn new(limit: usize) -> Self {
        Self { limit, head: Vec::new(), tail: VecDeque::new(), dropped: 0 }
    }

    /// How much of each end is shown.
    fn half(&self) -> usize {
        self.limit.saturating_sub(text::cut_mark(usize::MAX).len()) / 2
    }

    async fn read(&mut self, mut stream: impl AsyncRead + Unpin) -> std::io::Result<()> {
        let (kept, mut buffer) = (self.half() + MARGIN, vec![0; 64 << 10]);
        loop {
            let count = stream.read(&mut buffer).await?;
            if count == 0 {
                return Ok(());
            }
            let (head, tail) = buffer[..count].split_at(count.min(kept - self.head.len()));
            self.head.extend(head);
            self.tail.extend(tail);
            self.dropped += self.tail.drain(..self.tail.len().saturating_sub(kept)).len();
        }
    }

    fn text(self, masker: &Masker) -> String {
        let (half, tail) = (self.half(), Vec::from(self.tail));
        if self.dropped == 0 {
            return masker.fit(&String::from_utf8_lossy(&[self.head, tail].concat()), self.limit);
        }
        let (head, tail) = (String::from_utf8_lossy(&self.head), String::from_utf8_lossy(&tail));
        let head = masker.mask_part(&head, 0..head.floor_char_boundary(half));
        let tail = masker.mask_part(&tail, tail.ceil_char_boundary(tail.len() - half)..tail.len());
        // A mask can be longer than its secret.
        let (head, tail) = (&head[..head.floor_char_boundary(half)], text::tail(&tail, half));
        format!("{head}{}{tail}", text::cut_mark(self.dropped + 2 * MARGIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn captured(output: &str) -> String {
        let (mut capture, masker) = (Capture::new(1000), Masker::default());
        masker.learn_file(b"KEY=QQQQQQQQQQQQQQQQ");
        capture.read(output.as_bytes()).await.unwrap();
        capture.text(&masker)
    }

    #[tokio::test]
    async fn a_long_output_keeps_both_ends_and_says_how_much_is_missing() {
        let text = captured(&format!("first{}last", "x".repeat(1_000_000))).await;
        assert!(text.len() <= 1000 && text.starts_with("first") && text.ends_with("last"));
        assert!(text.contains(&text::cut_mark(1_000_000 - text.matches('x').count())));
    }

    #[tokio::test]
    async fn a_secret_that_the_cut_splits_is_masked_on_both_sides() {
        for (padding, middle) in (460..490).flat_map(|padding| [(padding, 1000), (padding, 100_000)]) {
            let [pad, middle, secret] =
                [("x", padding), ("x", middle), ("Q", 16)].map(|(letter, count)| letter.repeat(count));
            assert!(!captured(&format!("{pad}{secret}{middle}{secret}{pad}")).await.contains('Q'), "{padding}");
        }
    }
}
