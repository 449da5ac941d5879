//! The owner's console: one command at a time, in the sandbox, on a copy of a checkpoint. It holds no lease, and
//! nothing that it writes is kept.

use std::{
    fs,
    process::Stdio,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use relay_git::{
    masking::Masker,
    workspace::{self, Workspace},
};
use relay_program::{describe, explain};
use relay_proto::{
    ids::{CommitId, ProjectId},
    v1::{self, ConsoleOrder},
};
use relay_system::files;
use tokio::io::AsyncReadExt;

use crate::{
    adapters::{SHELL_STARTED, Site},
    capture::Capture,
    containment::Containment,
    daemon::Worker,
    link::{Backoff, duration},
};

const REPORT_EVERY: Duration = Duration::from_millis(400);
/// Room in the stored output for Relay's own last line.
const VERDICT_BYTES: usize = 600;

struct Run<'w> {
    worker: &'w Worker,
    order: ConsoleOrder,
    masker: Arc<Masker>,
    output: Capture,
}

pub async fn serve(worker: &Worker) {
    let (mut orders, mut done) = (worker.link.orders(), String::new());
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
        let output = Capture::new(
            (worker.link.limits().output_bytes as usize).saturating_sub(VERDICT_BYTES),
        );
        let mut run = Run {
            worker,
            order,
            masker: Arc::default(),
            output,
        };
        let (outcome, mut backoff) = (run.carry_out().await, Backoff::default());
        let verdict = outcome.as_ref().err().map(|error| {
            format!(
                "\n[Relay: {}]\n",
                run.masker.fit(&explain(error), VERDICT_BYTES - 20)
            )
        });
        let report = v1::ReportConsoleRunRequest {
            finished: true,
            exit_code: outcome.ok(),
            output: run.output.clone().text(&run.masker) + &verdict.unwrap_or_default(),
            ..Default::default()
        };
        while let Err(error) = run.report(report.clone()).await {
            tracing::debug!("cannot report a console run: {}", describe(&error));
            if run.must_stop() {
                break;
            }
            backoff.wait().await;
        }
    }
}

impl Run<'_> {
    async fn carry_out(&mut self) -> anyhow::Result<i32> {
        // This succeeds once, so a run that an earlier process began is never repeated.
        self.report(v1::ReportConsoleRunRequest {
            begins: true,
            ..Default::default()
        })
        .await
        .context("its outcome is unknown, and it is not run again")?;
        let (worker, order) = (self.worker, self.order.clone());
        let (project, commit): (ProjectId, CommitId) =
            (order.project_id.parse()?, order.commit.parse()?);
        let settings = worker.dir.settings()?;
        let terms = &settings
            .grant(project)
            .context("the project is not granted on this machine")?
            .terms;
        ensure!(
            order.is_check || terms.allow.contains(&order.command),
            "the grant on this machine does not allow that command"
        );
        worker
            .fetch(project, &order.conversation, &order.commit)
            .await?;

        // One folder for each worker. What was installed in it stays only for the same conversation.
        let top = worker
            .home
            .root()
            .join("console")
            .join(worker.id.to_string());
        let dir = top.join(&order.conversation);
        let containment = Containment {
            keeper: worker.program.clone(),
            record: dir.join("processes"),
            workspace: workspace::files_dir(&dir),
        };
        containment.confirm().await?;
        if !dir.exists() {
            files::if_present(fs::remove_dir_all(&top))?;
        }
        let (at, store, limits, masker, setup) = (
            dir.clone(),
            worker.home.project_store(project),
            worker.link.limits(),
            self.masker.clone(),
            order.setup.clone(),
        );
        let (mut workspace, wanted) = tokio::task::spawn_blocking(move || {
            let mut workspace = Workspace::open(at, &store, limits, masker)?;
            let (present, target) = (workspace.scan()?.tree, workspace.tree_of(commit)?);
            workspace.restore(present, target)?;
            workspace.show_git(commit)?;
            workspace
                .show_git_index(commit, true)
                .and_then(|()| workspace.write_context(""))?;
            let wanted = setup.map(|line| workspace.setup_key(&line)).transpose()?;
            anyhow::Ok((workspace, wanted))
        })
        .await??;
        let site = worker.site(&dir, project, containment, &self.masker)?;
        if let Some(line) = order.setup.filter(|_| workspace.state.setup != wanted) {
            ensure!(
                self.shell(&site, &line).await? == 0,
                "the set-up command failed"
            );
            workspace.remember(|state| state.setup = wanted)?;
        }
        self.shell(&site, &order.command).await
    }

    async fn shell(&mut self, site: &Site, line: &str) -> anyhow::Result<i32> {
        let mut shell = site.containment.spawn(
            self.worker
                .dir
                .settings()?
                .profile
                .adapter()
                .sandboxed(site, line)?,
            Stdio::null(),
        )?;
        let mut stdout = shell.0.stdout.take().context("read the command's output")?;
        let (limit, began) = (
            duration(self.worker.link.limits().command_time),
            Instant::now(),
        );
        let watched = async {
            let (mut first, mut buffer, mut ticks) = (
                [0; SHELL_STARTED.len()],
                vec![0; 64 << 10],
                tokio::time::interval(REPORT_EVERY),
            );
            ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            let started = tokio::time::timeout(limit, stdout.read_exact(&mut first)).await;
            ensure!(
                started.is_ok_and(|read| read.is_ok()),
                "the sandbox did not start: see `relay-worker doctor`"
            );
            let mut is_open = true;
            loop {
                tokio::select! {
                    count = stdout.read(&mut buffer), if is_open => match count? {
                        0 => is_open = false,
                        count => self.output.push(&buffer[..count]),
                    },
                    status = shell.0.wait(), if !is_open => return status?.code().context("its keeper was killed"),
                    _ = ticks.tick() => self.look_up(began.elapsed(), limit).await?,
                }
            }
        };
        let outcome = watched.await;
        shell.end().await;
        outcome
    }

    /// Reports the output so far, unless the run must end.
    async fn look_up(&self, elapsed: Duration, limit: Duration) -> anyhow::Result<()> {
        ensure!(!self.must_stop(), "stopped before it finished");
        if elapsed > limit {
            bail!(
                "stopped after {} seconds, the coordinator's --max-command-time",
                limit.as_secs()
            );
        }
        let output = self.output.so_far(&self.masker);
        // The next report has all of it again.
        let _ = tokio::time::timeout(
            Duration::from_secs(2),
            self.report(v1::ReportConsoleRunRequest {
                output,
                ..Default::default()
            }),
        )
        .await;
        Ok(())
    }

    fn must_stop(&self) -> bool {
        let orders = self.worker.link.orders();
        let stands = orders
            .borrow()
            .as_ref()
            .and_then(|orders| orders.console.as_ref())
            .is_some_and(|order| order.id == self.order.id && !order.stop);
        !stands || self.worker.shutdown.is_cancelled()
    }

    async fn report(&self, report: v1::ReportConsoleRunRequest) -> anyhow::Result<()> {
        Ok(self
            .worker
            .client()
            .report_console_run(v1::ReportConsoleRunRequest {
                id: self.order.id.clone(),
                ..report
            })
            .await
            .map(drop)?)
    }
}
