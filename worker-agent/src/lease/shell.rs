//! The project's own commands, run by Relay in the agent's sandbox and under the same containment.

use std::{process::Stdio, time::Instant};

use anyhow::{Context, bail};
use relay_program::explain;
use relay_proto::{
    ids::TreeId,
    text,
    v1::{self, CommandOrigin, event::Kind},
};
use tokio::io::AsyncReadExt;

use super::{Lease, work::Bench};
use crate::{adapters::SHELL_STARTED, capture::Capture, link::duration};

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
        let mut output = Capture::new(
            (self.worker.link.limits().output_bytes as usize).saturating_sub(VERDICT_BYTES),
        );
        let outcome = self.run_contained(bench, line, &mut output).await;
        self.find_secrets().await;
        let verdict = outcome.as_ref().err().map(|error| {
            format!(
                "\n[Relay: {}]\n",
                text::one_line(&self.masker.mask(&explain(error)), VERDICT_BYTES - 20)
            )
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
        self.advice(&finished)
            .into_iter()
            .for_each(|advice| self.advise(advice));
        finished
    }

    async fn run_contained(
        &self,
        bench: &Bench,
        line: &str,
        output: &mut Capture,
    ) -> anyhow::Result<i32> {
        let mut shell = self
            .containment
            .spawn(bench.adapter.sandboxed(&bench.site, line)?, Stdio::piped())?;
        let (mut stdout, stderr) = shell
            .0
            .stdout
            .take()
            .zip(shell.0.stderr.take())
            .context("read the command's output")?;
        let (limit, mut complaints) = (
            duration(self.worker.link.limits().command_time),
            Capture::new(2 * VERDICT_BYTES),
        );
        let run = async {
            let read_output = async {
                let mut first = [0; SHELL_STARTED.len()];
                let started = stdout.read_exact(&mut first).await.is_ok()
                    && first == SHELL_STARTED.as_bytes();
                output.read(stdout).await.map(|()| started)
            };
            let (started, ()) = tokio::try_join!(read_output, complaints.read(stderr))?;
            anyhow::Ok((started, shell.0.wait().await?.code()))
        };
        let ran = self
            .stopping
            .run_until_cancelled(tokio::time::timeout(limit, run))
            .await;
        shell.end().await;
        match ran.context("stopped before it finished")?.map_err(|_| {
            anyhow::anyhow!(
                "stopped after {} seconds, the coordinator's --max-command-time",
                limit.as_secs()
            )
        })?? {
            (false, _) => bail!(
                "the sandbox did not start: {}",
                text::tail(&complaints.text(&self.masker), 300)
            ),
            (_, Some(code @ (126 | 127))) => {
                bail!("the shell gave {code}: a program is missing, or cannot be run")
            }
            (_, code) => code.context("its keeper was killed"),
        }
    }
}
