//! The work of a lease: set up, run turns, and check what they leave.

use std::sync::Arc;

use relay_agents::{Agent, Stop};
use relay_git::workspace::Workspace;
use relay_proto::{v1, v1::StopReason};
use relay_runtimes::Runtime;
use relay_types::{
    ids::TreeId,
    text::{count, one_line, tail},
};
use tracing::Instrument;

use super::{
    advice::Advisor,
    confirmer::StopConfirmer,
    event_log::EventLog,
    journal::Terms,
    prepare::{LaidOut, Preparer},
    shell::{Purpose, Shell},
    stop::{StopSignal, because},
    trace,
    turn::{AgentSession, Turns},
    watchdog::Watchdog,
    workspace::SharedWorkspace,
};
use crate::worker::Worker;

/// How many of the files that a check changed are named.
const NAMED_FILES: usize = 20;

pub struct Work<'a> {
    pub worker: &'a Worker,
    pub terms: Terms,
    pub runtime: &'a Arc<dyn Runtime>,
    pub stop: &'a StopSignal,
    pub watchdog: &'a Watchdog<'a>,
    pub workspace: &'a SharedWorkspace,
    pub log: &'a EventLog<'a>,
    pub confirmer: &'a StopConfirmer<'a>,
    pub advisor: &'a Advisor<'a>,
    pub preparer: &'a Preparer<'a>,
    pub shell: &'a Shell<'a>,
    pub turns: &'a Turns<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    BeforeFirstTurn,
    BeforeCheck,
}

impl Work<'_> {
    /// `Ok` if the agent finished and its files, where they needed the check, passed it.
    pub async fn run_watched(
        &self,
        order: v1::LeaseOrder,
        agent: Option<Box<dyn Agent>>,
    ) -> Result<(), Stop> {
        tracing::info!("began");
        tokio::select! {
            outcome = self.run(&order, agent) => outcome,
            never = self.watchdog.watch() => match never {},
            never = self.watchdog.watch_disk(&self.workspace.dir) => match never {},
        }
    }

    /// `agent` is one that has stood by, in a workspace that was quiet then.
    async fn run(&self, order: &v1::LeaseOrder, agent: Option<Box<dyn Agent>>) -> Result<(), Stop> {
        self.watchdog.look();
        self.stop.check()?;
        if agent.is_none() {
            self.confirmer.require_quiet().await?;
        }
        let span = trace::step(
            "start",
            &self.worker.name,
            self.terms.fence,
            order.traceparent.as_deref(),
        );
        let started = self
            .stop
            .guard(self.start(order, agent).instrument(span))
            .await?;
        let (mut session, laid_out, first_tree) =
            started.map_err(because(StopReason::StartFailed))?;
        let folder = laid_out.git.folder.clone();
        let mut laid_out = Some(laid_out);
        self.set_up(&session, order, &mut laid_out, Stage::BeforeFirstTurn)
            .await?;

        let mut retries = order.check_retries;
        loop {
            // The last turn may have removed the folder, or put a link in its place.
            let folder = folder.clone();
            let found = self
                .workspace
                .with(move |workspace| Ok(workspace.working_folder(&folder)));
            session.environment.folder = found.await.map_err(because(StopReason::StartFailed))?;
            self.turns
                .run(&mut session, self.finish_preparing(laid_out.take()))
                .await?;
            self.confirmer.require_quiet().await?;
            if !session
                .briefing
                .undelivered(self.worker.link.order(self.terms.fence))
                .is_empty()
            {
                continue;
            }
            let Some(line) = &order.check else {
                return Ok(());
            };
            self.set_up(&session, order, &mut laid_out, Stage::BeforeCheck)
                .await?;
            let scan = self.workspace.with(|workspace| workspace.scan()).await;
            let tree = scan.map_err(because(StopReason::CheckpointFailed))?.tree;
            if tree == first_tree {
                return Ok(());
            }
            let run = self.check(&session, line, tree).await?;
            if run.exit_code == Some(0) {
                return Ok(());
            }
            self.require_mendable(&run, retries)?;
            self.log.notice(&format!(
                "The failure goes back to the agent, which has {} left.",
                count(retries.into(), "more turn")
            ));
            retries -= 1;
            session.failed_check = Some(run);
        }
    }

    /// Lays out the files while the agent's program starts. Also returns the tree that the task
    /// began with.
    async fn start(
        &self,
        order: &v1::LeaseOrder,
        agent: Option<Box<dyn Agent>>,
    ) -> anyhow::Result<(AgentSession, LaidOut, TreeId)> {
        let agent = agent.map_or_else(|| self.worker.agent(), Ok)?;
        let environment = || {
            self.worker.environment(
                self.runtime,
                &self.workspace.dir,
                self.terms.project,
                self.log.masker,
            )
        };
        if self.workspace.files().exists()
            && let Ok(environment) = environment()
        {
            agent.warm_up(&environment);
        }
        let (laid_out, briefing) = self.preparer.lay_out_files(order).await?;
        let session = AgentSession {
            agent,
            environment: environment()?,
            briefing,
            failed_check: None,
            has_warned: false,
        };
        Ok((session, laid_out, order.first_tree.parse()?))
    }

    /// Comes before any command is run, or any work is given to the agent.
    async fn finish_preparing(&self, laid_out: Option<LaidOut>) -> Result<(), Stop> {
        let Some(laid_out) = laid_out else {
            return Ok(());
        };
        let written = self
            .stop
            .guard(self.preparer.write_records(laid_out))
            .await?;
        written.map_err(because(StopReason::StartFailed))
    }

    /// Runs the set-up command, unless it has succeeded here on these lock files.
    async fn set_up(
        &self,
        session: &AgentSession,
        order: &v1::LeaseOrder,
        laid_out: &mut Option<LaidOut>,
        stage: Stage,
    ) -> Result<(), Stop> {
        let Some(line) = &order.setup else {
            return Ok(());
        };
        let setup = line.clone();
        let keys = self.workspace.with(move |workspace| {
            // Before the first turn, the files have only just been scanned.
            if stage == Stage::BeforeCheck {
                workspace.scan()?;
            }
            Ok((workspace.state.setup.clone(), workspace.setup_key(&setup)?))
        });
        let (done, wanted) = keys.await.map_err(because(StopReason::StartFailed))?;
        if done.as_ref() == Some(&wanted) {
            return Ok(());
        }

        self.finish_preparing(laid_out.take()).await?;
        session.agent.cool_down().await;
        self.confirmer.require_quiet().await?;
        let began = self.workspace.with(Workspace::begin_set_up).await;
        began.map_err(because(StopReason::StartFailed))?;
        let run = self.run_command(session, line, Purpose::Setup).await?;
        let ended = self.workspace.with(Workspace::end_set_up).await;
        ended.map_err(because(StopReason::StartFailed))?;
        if run.exit_code == Some(0) {
            return self.note_set_up(line.clone()).await;
        }
        self.stop.check()?;
        // Where it has worked before, the agent's own edit is the likely cause, and the agent must
        // get to mend that.
        let has_worked = done.is_some_and(|(command, _)| command == wanted.0);
        if has_worked && self.advisor.advice(&run).is_none() {
            return Ok(());
        }
        let reason = match stage {
            Stage::BeforeFirstTurn => StopReason::StartFailed,
            Stage::BeforeCheck => StopReason::CheckUnfinished,
        };
        Err(Stop::new(
            reason,
            format!("the set-up command failed: {}", self.cause_of(&run)),
        ))
    }

    async fn note_set_up(&self, line: String) -> Result<(), Stop> {
        let noted = self.workspace.with(move |workspace| {
            // It may have changed a lock file itself.
            let key = workspace.setup_key(&line)?;
            workspace.remember(|state| state.setup = Some(key))
        });
        noted.await.map_err(because(StopReason::StartFailed))
    }

    /// Runs the check on `tree`, then takes back whatever it wrote, so that the checkpoint is the
    /// tree that was checked.
    async fn check(
        &self,
        session: &AgentSession,
        line: &str,
        tree: TreeId,
    ) -> Result<v1::CommandFinished, Stop> {
        let run = self
            .run_command(session, line, Purpose::Check(tree))
            .await?;
        let undone = self.workspace.with(move |workspace| {
            let after = workspace.scan()?.tree;
            workspace.restore(after, tree)
        });
        let undone = undone.await.map_err(because(StopReason::CheckUnfinished))?;
        if !undone.is_empty() {
            let named: Vec<_> = undone
                .iter()
                .take(NAMED_FILES)
                .map(|path| format!("{path:?}"))
                .collect();
            self.log.notice(&format!(
                "Undid the check's own changes to {}: {}",
                count(undone.len() as i64, "file"),
                named.join(", ")
            ));
        }
        Ok(run)
    }

    /// Fails unless a check that did not pass should go back to the agent.
    fn require_mendable(&self, run: &v1::CommandFinished, retries: i32) -> Result<(), Stop> {
        let unfinished = || Err(Stop::new(StopReason::CheckUnfinished, self.cause_of(run)));
        match run.exit_code {
            None => self.stop.check().and_then(|()| unfinished()),
            // No edit of the agent's can mend a grant.
            Some(_) if self.advisor.advice(run).is_some() => unfinished(),
            Some(code) if retries == 0 => Err(Stop::new(
                StopReason::CheckFailed,
                format!("exit code {code}"),
            )),
            Some(_) => Ok(()),
        }
    }

    /// Returns once the command's processes are gone.
    async fn run_command(
        &self,
        session: &AgentSession,
        line: &str,
        purpose: Purpose,
    ) -> Result<v1::CommandFinished, Stop> {
        let run = self
            .shell
            .run(&*session.agent, &session.environment, line, purpose)
            .await;
        self.confirmer.require_quiet().await?;
        Ok(run)
    }

    fn cause_of(&self, run: &v1::CommandFinished) -> String {
        self.advisor
            .advice(run)
            .unwrap_or_else(|| one_line(tail(&run.output, 500), 500))
    }
}
