//! The owner's console: one command at a time, in the sandbox, on a copy of a checkpoint. It holds
//! no lease, and nothing that it writes is kept.

use std::{
    fs,
    path::PathBuf,
    process::Stdio,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use backon::Retryable;
use relay_agents::Environment;
use relay_git::{masking::Masker, workspace::Workspace};
use relay_packs::GitState;
use relay_program::{describe, explain};
use relay_proto::{
    v1,
    v1::{ConsoleOrder, ReportConsoleRunRequest},
};
use relay_runtimes::{Process, shell::SHELL_STARTED};
use relay_system::files;
use relay_types::ids::ProjectId;
use tokio::{io::AsyncReadExt, task::spawn_blocking, time::MissedTickBehavior};

use crate::{backoff::BACKOFF, capture::Capture, link::duration, worker::Worker};

const REPORT_EVERY: Duration = Duration::from_millis(400);
const PROGRESS_TIMEOUT: Duration = Duration::from_secs(2);
/// Room in the stored output for Relay's own last line.
const VERDICT_BYTES: usize = 600;

struct Run<'w> {
    worker: &'w Worker,
    order: ConsoleOrder,
    masker: Arc<Masker>,
    output: Capture,
}

pub async fn serve(worker: &Worker) {
    let mut orders = worker.link.orders();
    let mut done = String::new();
    loop {
        let is_new = |orders: &Option<v1::Orders>| {
            orders
                .as_ref()
                .and_then(|orders| orders.console.as_ref())
                .is_some_and(|order| order.id != done)
        };
        let found = worker
            .shutdown
            .run_until_cancelled(orders.wait_for(is_new))
            .await;
        let Some(order) = found.and_then(|orders| orders.ok()?.clone()?.console) else {
            return;
        };
        done.clone_from(&order.id);
        let limit = worker.link.limits().output_bytes as usize;
        let mut run = Run {
            worker,
            order,
            masker: Arc::default(),
            output: Capture::new(limit.saturating_sub(VERDICT_BYTES)),
        };
        let outcome = run.carry_out().await;
        run.finish(outcome).await;
    }
}

impl Run<'_> {
    async fn carry_out(&mut self) -> anyhow::Result<i32> {
        // This succeeds once, so a run that an earlier process began is never repeated.
        let begins = ReportConsoleRunRequest {
            begins: true,
            ..Default::default()
        };
        self.report(begins)
            .await
            .context("its outcome is unknown, and it is not run again")?;
        let worker = self.worker;
        let order = self.order.clone();
        let project = order.project_id.parse()?;
        let settings = worker.dir.settings()?;
        let grant = settings
            .grant(project)
            .context("the project is not granted on this machine")?;
        ensure!(
            order.is_check || grant.terms.allow.contains(&order.command),
            "the grant on this machine does not allow that command"
        );
        worker
            .fetcher
            .fetch(project, &order.conversation, &order.commit)
            .await?;

        // One folder for each worker. What was installed in it stays only for the same
        // conversation.
        let top = worker.home.console_dir(worker.id);
        let dir = top.join(&order.conversation);
        let runtime = worker.runtime(&dir);
        for earlier in fs::read_dir(&top).into_iter().flatten() {
            worker.runtime(&earlier?.path()).confirm_stop().await?;
        }
        if !dir.exists() {
            files::remove_tree(&top)?;
        }
        let (mut workspace, setup_key) = self.restore(dir.clone(), project).await?;
        let environment = worker.environment(&runtime, &dir, project, &self.masker)?;
        if let Some(line) = order.setup
            && workspace.state.setup != setup_key
        {
            ensure!(
                self.shell(&environment, &line).await? == 0,
                "the set-up command failed"
            );
            workspace.remember(|state| state.setup = setup_key)?;
        }
        self.shell(&environment, &order.command).await
    }

    /// Lays out the checkpoint, and says which set-up its files need.
    async fn restore(
        &self,
        dir: PathBuf,
        project: ProjectId,
    ) -> anyhow::Result<(Workspace, Option<(String, String)>)> {
        let commit = self.order.commit.parse()?;
        let store = self.worker.home.project_store(project);
        let limits = self.worker.link.limits();
        let masker = self.masker.clone();
        let setup = self.order.setup.clone();
        let author = v1::GitIdentity::stand_in(&self.worker.owner);
        spawn_blocking(move || {
            let mut workspace = Workspace::open(dir, &store, limits, masker)?;
            let present = workspace.scan()?.tree;
            let tree = workspace.tree_of(commit)?;
            workspace.restore(present, tree)?;
            let git = GitState::at(commit);
            workspace.show_git(&git, &author)?;
            workspace.show_git_index(&git, tree)?;
            workspace.write_context("")?;
            let setup_key = setup.map(|line| workspace.setup_key(&line)).transpose()?;
            Ok((workspace, setup_key))
        })
        .await?
    }

    async fn shell(&mut self, environment: &Environment, line: &str) -> anyhow::Result<i32> {
        let launch = self.worker.agent()?.sandboxed(environment, line).await?;
        let mut shell = environment.runtime.spawn(launch, Stdio::null())?;
        let outcome = self.watch(&mut shell).await;
        shell.end().await;
        environment.runtime.confirm_stop().await?;
        outcome
    }

    async fn watch(&mut self, shell: &mut Process) -> anyhow::Result<i32> {
        let mut stdout = shell
            .child
            .stdout
            .take()
            .context("read the command's output")?;
        let limit = duration(self.worker.link.limits().command_time);
        let began = Instant::now();
        let mut first = [0; SHELL_STARTED.len()];
        let started = tokio::time::timeout(limit, stdout.read_exact(&mut first)).await;
        ensure!(
            started.is_ok_and(|read| read.is_ok()),
            "the sandbox did not start: see `relay-worker doctor`"
        );

        let mut buffer = vec![0; 64 << 10];
        let mut ticks = tokio::time::interval(REPORT_EVERY);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_open = true;
        loop {
            tokio::select! {
                count = stdout.read(&mut buffer), if is_open => match count? {
                    0 => is_open = false,
                    count => self.output.push(&buffer[..count]),
                },
                status = shell.child.wait(), if !is_open => {
                    return status?.code().context("its keeper was killed");
                }
                _ = ticks.tick() => self.report_progress(began.elapsed(), limit).await?,
            }
        }
    }

    /// Reports the output so far, unless the run must end.
    async fn report_progress(&self, elapsed: Duration, limit: Duration) -> anyhow::Result<()> {
        let is_wanted = self.current_order().is_some_and(|order| !order.stop);
        ensure!(is_wanted, "stopped before it finished");
        ensure!(
            elapsed <= limit,
            "stopped after {} seconds, the coordinator's --max-command-time",
            limit.as_secs()
        );
        let progress = ReportConsoleRunRequest {
            output: self.output.so_far(&self.masker),
            ..Default::default()
        };
        // The next report has all of it again.
        let _ = tokio::time::timeout(PROGRESS_TIMEOUT, self.report(progress)).await;
        Ok(())
    }

    /// The console is busy until this report arrives, so it is repeated for as long as the order
    /// stands, a stopped one included.
    async fn finish(&self, outcome: anyhow::Result<i32>) {
        let mut output = self.output.clone().text(&self.masker);
        if let Err(error) = &outcome {
            output += &format!(
                "\n[Relay: {}]\n",
                self.masker.fit(&explain(error), VERDICT_BYTES - 20)
            );
        }
        let last = ReportConsoleRunRequest {
            finished: true,
            exit_code: outcome.ok(),
            output,
            ..Default::default()
        };
        let send = || self.report(last.clone());
        if let Err(error) = send
            .retry(BACKOFF)
            .when(|_| self.current_order().is_some())
            .await
        {
            tracing::debug!("cannot report a console run: {}", describe(&error));
        }
    }

    /// `None` once the coordinator has dropped it, or the worker is shutting down.
    fn current_order(&self) -> Option<ConsoleOrder> {
        let order = self.worker.link.console_order()?;
        (order.id == self.order.id && !self.worker.shutdown.is_cancelled()).then_some(order)
    }

    async fn report(&self, report: ReportConsoleRunRequest) -> anyhow::Result<()> {
        let report = ReportConsoleRunRequest {
            id: self.order.id.clone(),
            ..report
        };
        self.worker.link.client().report_console_run(report).await?;
        Ok(())
    }
}
