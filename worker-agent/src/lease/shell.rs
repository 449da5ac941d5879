//! The project's own commands, run by Relay in the agent's sandbox and in the same runtime.

use std::{process::Stdio, time::Instant};

use anyhow::{Context, bail, ensure};
use relay_agents::{Agent, Environment};
use relay_program::explain;
use relay_proto::{
    v1,
    v1::{CommandOrigin, event::Kind},
};
use relay_runtimes::{Process, shell::SHELL_STARTED};
use relay_types::{
    ids::TreeId,
    text::{one_line, tail},
};
use tokio::io::AsyncReadExt;
use uuid::Uuid;

use super::{advice::Advisor, event_log::EventLog, stop::StopSignal, workspace::SharedWorkspace};
use crate::{
    capture::Capture,
    link::{Link, duration},
};

/// Room in the stored output for Relay's own last line.
const VERDICT_BYTES: usize = 500;

pub struct Shell<'a> {
    pub link: &'a Link,
    pub stop: &'a StopSignal,
    pub workspace: &'a SharedWorkspace,
    pub log: &'a EventLog<'a>,
    pub advisor: &'a Advisor<'a>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Setup,
    /// With the files that it checks.
    Check(TreeId),
}

impl Shell<'_> {
    /// Runs and records a command. It has no exit code if it could not start or did not finish; the
    /// end of its output then says why.
    pub async fn run(
        &self,
        agent: &dyn Agent,
        environment: &Environment,
        line: &str,
        purpose: Purpose,
    ) -> v1::CommandFinished {
        let (origin, tree) = match purpose {
            Purpose::Setup => (CommandOrigin::Setup, None),
            Purpose::Check(tree) => (CommandOrigin::Check, Some(tree)),
        };
        let id = Uuid::new_v4().to_string();
        let began = Instant::now();
        self.log.record(Kind::CommandStarted(v1::CommandStarted {
            id: id.clone(),
            command: line.to_owned(),
            origin: origin.into(),
        }));
        let limit = self.link.limits().output_bytes as usize;
        let mut capture = Capture::new(limit.saturating_sub(VERDICT_BYTES));
        let outcome = self
            .spawn_and_wait(agent, environment, line, &mut capture)
            .await;
        self.workspace.find_secrets().await;

        let masker = self.log.masker;
        let mut output = capture.text(masker);
        if let Err(error) = &outcome {
            output += &format!(
                "\n[Relay: {}]\n",
                one_line(&masker.mask(&explain(error)), VERDICT_BYTES - 20)
            );
        }
        let finished = v1::CommandFinished {
            id,
            command: line.to_owned(),
            origin: origin.into(),
            exit_code: outcome.ok(),
            output,
            duration_ms: began.elapsed().as_millis() as i64,
            test: origin == CommandOrigin::Check,
            tree: tree.map(Into::into),
            files_read: Vec::new(),
            folder: String::new(),
        };
        self.log.record(Kind::CommandFinished(finished.clone()));
        if let Some(advice) = self.advisor.advice(&finished) {
            self.advisor.say_once(advice);
        }
        finished
    }

    async fn spawn_and_wait(
        &self,
        agent: &dyn Agent,
        environment: &Environment,
        line: &str,
        output: &mut Capture,
    ) -> anyhow::Result<i32> {
        let launch = agent.sandboxed(environment, line).await?;
        let mut shell = environment.runtime.spawn(launch, Stdio::piped())?;
        let limit = duration(self.link.limits().command_time);
        let waited = self
            .stop
            .guard(tokio::time::timeout(limit, self.wait(&mut shell, output)))
            .await;
        shell.end().await;
        match waited {
            Err(_) => bail!("stopped before it finished"),
            Ok(Err(_)) => bail!(
                "stopped after {} seconds, the coordinator's --max-command-time",
                limit.as_secs()
            ),
            Ok(Ok(outcome)) => outcome,
        }
    }

    async fn wait(&self, shell: &mut Process, output: &mut Capture) -> anyhow::Result<i32> {
        let mut stdout = shell
            .child
            .stdout
            .take()
            .context("read the command's output")?;
        let stderr = shell
            .child
            .stderr
            .take()
            .context("read the command's output")?;
        let mut complaints = Capture::new(2 * VERDICT_BYTES);
        let read_output = async {
            let mut first = [0; SHELL_STARTED.len()];
            let started =
                stdout.read_exact(&mut first).await.is_ok() && first == SHELL_STARTED.as_bytes();
            output.read(stdout).await.map(|()| started)
        };
        let (started, ()) = tokio::try_join!(read_output, complaints.read(stderr))?;
        let code = shell.child.wait().await?.code();
        ensure!(
            started,
            "the sandbox did not start: {}",
            tail(&complaints.text(self.log.masker), 300)
        );
        match code {
            Some(code @ (126 | 127)) => {
                bail!("the shell gave {code}: a program is missing, or cannot be run")
            }
            code => code.context("its keeper was killed"),
        }
    }
}
