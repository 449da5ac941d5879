//! One turn of the agent, with live checkpoints beside it.

use std::collections::HashMap;

use relay_agents::{Agent, Environment, Reports, Stop, Turn, TurnEnd, attach::AttachRequest};
use relay_git::workspace::Workspace;
use relay_proto::{v1, v1::StopReason};
use relay_types::ids::{Fence, short};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    advice::Advisor,
    briefing::{Briefing, first_input},
    client::LeaseClient,
    event_log::EventLog,
    images::Images,
    long_prompts::Room,
    recorder::Recorder,
    stop::{StopSignal, because},
    token_meter::TokenMeter,
    turn_driver::TurnDriver,
    uploader::Uploader,
    watchdog::Watchdog,
    workspace::SharedWorkspace,
};
use crate::{desktop, worker::Worker};

/// How many reports an agent can be ahead of their recording.
const REPORT_BACKLOG: usize = 256;

pub struct Turns<'a> {
    pub worker: &'a Worker,
    pub fence: Fence,
    pub stop: &'a StopSignal,
    pub watchdog: &'a Watchdog<'a>,
    pub workspace: &'a SharedWorkspace,
    pub log: &'a EventLog<'a>,
    pub uploader: &'a Uploader<'a>,
    pub advisor: &'a Advisor<'a>,
    pub client: &'a LeaseClient<'a>,
}

/// An agent and what it has been told, from the lease's first turn to its last.
pub struct AgentSession {
    pub agent: Box<dyn Agent>,
    pub environment: Environment,
    pub briefing: Briefing,
    /// What the next turn is told to mend.
    pub failed_check: Option<v1::CommandFinished>,
    /// Whether the owner has been told that the login is near its limit.
    pub has_warned: bool,
}

impl Turns<'_> {
    /// The agent opens its thread at once, and gets no work until `prepared` has ended.
    pub async fn run(
        &self,
        session: &mut AgentSession,
        prepared: impl Future<Output = Result<(), Stop>>,
    ) -> Result<(), Stop> {
        self.stop.check()?;
        let folder = session.environment.folder.clone();
        let known = self.workspace.with(move |workspace| {
            Ok((
                workspace.state.thread.clone(),
                workspace.instructions(&folder)?,
            ))
        });
        let (thread, instructions) = known.await.map_err(because(StopReason::StartFailed))?;
        // Any other generation in between was someone else's work.
        let thread = thread.filter(|thread| thread.generation.next() >= self.fence.generation);

        let order = self.worker.link.order(self.fence);
        let owner_drives = order
            .as_ref()
            .is_some_and(|order| order.driver == self.worker.owner);
        let attach_marker =
            owner_drives.then(|| self.worker.home.attach_marker(self.fence.conversation));
        let prompts = session.briefing.undelivered(order);
        let request = session.briefing.request(&prompts);
        let failed_check = session.failed_check.take();
        // A task that was opened for a terminal has no request until its driver types one.
        let attaching = attach_marker.as_deref().and_then(AttachRequest::read);
        let waits = request.is_empty() || attaching.is_some_and(|request| request.quiet);
        let has_news = failed_check.is_some() || !prompts.is_empty();
        let mut room = Room::default();
        let mut first =
            (has_news || !waits).then(|| first_input(failed_check.as_ref(), &prompts, &mut room));
        let history = session.briefing.history(&mut room);
        let filed = room.write_files(self.workspace).await;
        filed.map_err(because(StopReason::StartFailed))?;
        let images = Images {
            client: self.client,
            conversation: self.fence.conversation,
            stop: self.stop,
        };
        let current = images.of(&prompts).await;
        let earlier_images = match thread {
            Some(_) => Vec::new(),
            None => {
                images
                    .earlier(&session.briefing.earlier_images, &current)
                    .await
            }
        };
        if let Some(first) = &mut first {
            first.images = current;
        }

        let (inputs, later) = mpsc::unbounded_channel();
        let (answered, answers) = mpsc::unbounded_channel();
        let (reports, received) = mpsc::channel(REPORT_BACKLOG);
        let ready = CancellationToken::new();
        let turn = Turn {
            thread: thread.map(|thread| thread.id),
            history,
            earlier_images,
            instructions,
            request,
            first,
            later,
            answers,
            attach_marker,
            reports: Reports(reports),
            ready: ready.clone(),
            stop: self.stop.token(),
        };
        let driver = TurnDriver {
            worker: self.worker,
            fence: self.fence,
            stop: self.stop,
            watchdog: self.watchdog,
            workspace: self.workspace,
            log: self.log,
            images,
            recorder: Recorder::new(self.workspace, self.log, self.advisor),
            briefing: &mut session.briefing,
            has_warned: &mut session.has_warned,
            sent: prompts,
            inputs,
            answers: answered,
            deadlines: HashMap::new(),
            question: None,
            tokens: TokenMeter::new(self.worker.funding),
        };
        self.watchdog.turn_began();
        let is_prepared = ready.clone();
        let recorded = async {
            driver.run(received).await;
            // The agent takes a moment to exit. The scan after that meets any fault.
            if is_prepared.is_cancelled() {
                let _ = self.workspace.with(Workspace::catch_up).await;
            }
        };
        let running =
            async { tokio::join!(session.agent.run(&session.environment, turn), recorded) };
        let end = tokio::select! {
            (end, ()) = running => end,
            stop = self.checkpoint_once_prepared(prepared, ready) => return Err(stop),
        };
        self.watchdog.turn_ended();
        match end.map_err(because(StopReason::StartFailed))? {
            TurnEnd::Finished => Ok(()),
            TurnEnd::Left if session.briefing.request(&[]).is_empty() => Ok(()),
            TurnEnd::Left => Err(Stop::new(
                StopReason::Requested,
                "the terminal was closed before the agent had finished",
            )),
            TurnEnd::Interrupted => Err(self.stop.reason()),
            TurnEnd::Stopped(stop) => {
                if stop.reason == StopReason::UsageLimit {
                    self.note_limit(&stop);
                }
                Err(stop)
            }
        }
    }

    /// Returns only if the workspace cannot be prepared.
    async fn checkpoint_once_prepared(
        &self,
        prepared: impl Future<Output = Result<(), Stop>>,
        ready: CancellationToken,
    ) -> Stop {
        if let Err(stop) = prepared.await {
            return stop;
        }
        ready.cancel();
        match self.uploader.keep_checkpointing().await {}
    }

    fn note_limit(&self, stop: &Stop) {
        self.worker.link.note_limit(stop);
        let title = format!("{} has reached its usage limit", self.worker.name);
        let body = format!(
            "Your choices: relayctl show {}",
            short(self.fence.conversation)
        );
        desktop::notify(&title, &body);
    }
}
