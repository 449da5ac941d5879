//! Drives a running turn: records what the agent reports, and passes it the driver's prompts and
//! the owner's answers.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime},
};

use relay_agents::{Input, Report, Stop};
use relay_git::workspace::Thread;
use relay_program::describe;
use relay_proto::{
    v1,
    v1::{ApprovalState, StopReason, TaskPrompt, event::Kind},
};
use relay_types::{
    ids::{Fence, Seq, short},
    text::one_line,
};
use tokio::{
    sync::mpsc,
    time::{Instant, MissedTickBehavior},
};

use super::{
    briefing::{Briefing, later_input},
    event_log::EventLog,
    images::Images,
    long_prompts::Room,
    recorder::Recorder,
    stop::StopSignal,
    token_meter::TokenMeter,
    watchdog::Watchdog,
    workspace::SharedWorkspace,
};
use crate::{desktop, link::duration, worker::Worker};

/// Streamed text is joined into at most four events a second.
const TICK: Duration = Duration::from_millis(250);

pub struct TurnDriver<'a> {
    pub worker: &'a Worker,
    pub fence: Fence,
    pub stop: &'a StopSignal,
    pub watchdog: &'a Watchdog<'a>,
    pub workspace: &'a SharedWorkspace,
    pub log: &'a EventLog<'a>,
    pub images: Images<'a>,
    pub recorder: Recorder<'a>,
    pub briefing: &'a mut Briefing,
    pub has_warned: &'a mut bool,
    /// The prompts that the agent was given and has not yet taken.
    pub sent: Vec<TaskPrompt>,
    /// If the turn has just ended nobody reads these, and a prompt stays pending for the next.
    pub inputs: mpsc::UnboundedSender<Input>,
    pub answers: mpsc::UnboundedSender<(String, ApprovalState)>,
    /// When each pending approval expires.
    pub deadlines: HashMap<String, Instant>,
    /// What the agent waits for its driver to answer.
    pub question: Option<String>,
    pub tokens: TokenMeter,
}

impl TurnDriver<'_> {
    /// Until the agent has ended.
    pub async fn run(mut self, mut reports: mpsc::Receiver<Report>) {
        let mut orders = self.worker.link.orders();
        let mut heard_at = Instant::now();
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                report = reports.recv() => {
                    let Some(report) = report else { break };
                    self.handle(report).await;
                    heard_at = Instant::now();
                }
                _ = orders.changed() => self.pass_on_order().await,
                _ = ticks.tick() => self.tick(heard_at.elapsed()),
            }
        }
        self.recorder.flush();
        if let Some(tokens) = self.tokens.take() {
            self.record_tokens(tokens);
        }
    }

    fn tick(&mut self, silent_for: Duration) {
        self.recorder.flush();
        for (id, deadline) in &self.deadlines {
            if *deadline <= Instant::now() {
                self.answer(id, ApprovalState::Expired);
            }
        }
        let limit = duration(self.worker.link.limits().silence);
        if silent_for > limit && self.deadlines.is_empty() {
            let waited = format!("{} seconds (--max-silence)", limit.as_secs());
            self.stop.request(match &self.question {
                Some(question) => Stop::new(
                    StopReason::Unanswered,
                    format!("for {waited}: {}", one_line(question, 1000)),
                ),
                None => Stop::new(StopReason::Stalled, format!("nothing for {waited}")),
            });
        }
    }

    async fn handle(&mut self, report: Report) {
        match report {
            Report::Event(kind, at) => self.record(*kind, at).await,
            Report::Typed(said) => {
                let prompt = self.images.send(said).await;
                self.record(Kind::Prompt(prompt), SystemTime::now()).await
            }
            Report::Delivered { thread, prompt_seq } => {
                self.note_delivered(thread, prompt_seq).await
            }
            Report::Usage(usage) => self.note_usage(usage),
            Report::Tokens(tokens) => {
                if let Some(tokens) = self.tokens.add(tokens) {
                    self.record_tokens(tokens);
                }
            }
            Report::Alive => {}
        }
    }

    fn record_tokens(&self, tokens: i64) {
        self.log.record(Kind::TokensUsed(v1::TokensUsed { tokens }));
        self.watchdog.tokens_used(tokens);
    }

    async fn record(&mut self, kind: Kind, at: SystemTime) {
        let mut check = None;
        match &kind {
            Kind::Approval(approval) if !self.admit_approval(approval) => return,
            Kind::Prompt(typed) => self.briefing.note_delivered([TaskPrompt {
                seq: 0,
                author: self.worker.owner.clone(),
                text: typed.text.clone(),
                question: typed.question.clone(),
                images: typed.images.clone(),
            }]),
            Kind::Question(question) => {
                self.question = (!question.withdrawn).then(|| question.text.clone())
            }
            Kind::CommandFinished(_) => {
                check = self
                    .worker
                    .link
                    .order(self.fence)
                    .and_then(|order| order.check)
            }
            _ => {}
        }
        self.recorder.record(kind, at, check.as_deref()).await;
    }

    async fn note_delivered(&mut self, thread: Option<String>, prompt_seq: Option<Seq>) {
        let thread = thread.map(|id| Thread {
            id,
            generation: self.fence.generation,
        });
        let remembered = self
            .workspace
            .with(|workspace| workspace.remember(|state| state.thread = thread));
        if let Err(error) = remembered.await {
            tracing::warn!(
                "the next turn will start a new thread: {}",
                describe(&error)
            );
        }
        if let Some(prompt_seq) = prompt_seq {
            self.briefing
                .note_delivered(self.sent.extract_if(.., |prompt| prompt.seq <= prompt_seq));
            self.log
                .record(Kind::PromptDelivered(v1::PromptDelivered { prompt_seq }));
        }
    }

    /// Gives the agent the answers and the prompts that the order has gained.
    async fn pass_on_order(&mut self) {
        let order = self.worker.link.order(self.fence);
        for answer in order.iter().flat_map(|order| &order.answers) {
            let state = if answer.approved {
                ApprovalState::Approved
            } else {
                ApprovalState::Denied
            };
            self.answer(&answer.id, state);
        }
        let mut prompts = self.briefing.undelivered(order);
        prompts.retain(|prompt| self.sent.last().is_none_or(|last| last.seq < prompt.seq));
        let mut room = Room::default();
        let inputs = prompts.iter().map(|prompt| later_input(prompt, &mut room));
        let inputs: Vec<_> = inputs.collect();
        if let Err(error) = room.write_files(self.workspace).await {
            // They stay pending, and the next turn tries again.
            return tracing::warn!("cannot pass on a long prompt: {}", describe(&error));
        }
        for (input, prompt) in inputs.into_iter().zip(&prompts) {
            let images = self.images.of(std::slice::from_ref(prompt)).await;
            let _ = self.inputs.send(Input { images, ..input });
        }
        self.sent.extend(prompts);
    }

    fn answer(&self, approval: &str, state: ApprovalState) {
        let _ = self.answers.send((approval.to_owned(), state));
    }

    /// Says whether it belongs in the transcript.
    fn admit_approval(&mut self, approval: &v1::Approval) -> bool {
        if approval.state() != ApprovalState::Pending {
            return self.deadlines.remove(&approval.id).is_some();
        }
        // An agent can choose what is masked, by writing a secret file, and must not hide part of a
        // command so.
        let mut shown = Kind::Approval(approval.clone());
        self.log.shape(&mut shown);
        if !matches!(shown, Kind::Approval(shown) if shown.command == approval.command) {
            self.log.notice(
                "The agent asked to leave the sandbox and was refused: the request holds a secret \
                 or is too long, so it cannot be shown whole.",
            );
            self.answer(&approval.id, ApprovalState::Denied);
            return false;
        }
        let term = duration(self.worker.link.limits().approval_time);
        self.deadlines
            .insert(approval.id.clone(), Instant::now() + term);
        let body = format!(
            "relayctl approve {}\n{}",
            short(self.fence.conversation),
            approval.command
        );
        desktop::notify("The agent asks to run a command outside the sandbox", &body);
        true
    }

    fn note_usage(&mut self, usage: v1::Usage) {
        let link = &self.worker.link;
        link.note_usage(usage);
        let used_percent = usage.used_percent();
        // At 100 either the limit itself follows at once, or credits carry the login on.
        if *self.has_warned || !(link.limits().usage_warning_percent..100).contains(&used_percent) {
            return;
        }
        *self.has_warned = true;
        self.log.record(Kind::UsageWarning(v1::UsageWarning {
            used_percent,
            resets_at: usage.resets_at,
        }));
        let title = format!("{} has used {used_percent}% of its limit", self.worker.name);
        let body = format!(
            "To stop at the next safe boundary: relayctl pause {} --gently",
            short(self.fence.conversation)
        );
        desktop::notify(&title, &body);
    }
}
