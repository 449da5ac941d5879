//! One app-server process, from its open thread to the end of its turn; or, with a terminal
//! attached, of its last.

mod inputs;
mod person;
mod questions;
mod usage;

use std::{
    collections::HashMap,
    mem,
    time::{Duration, SystemTime},
};

use anyhow::Context;
use relay_program::describe;
use relay_proto::{
    v1,
    v1::{ApprovalState, StopReason, event::Kind},
};
use serde::Deserialize;
use serde_json::Value;

use self::{
    inputs::{Sent, message},
    questions::Asker,
    usage::Readings,
};
use super::{
    approvals::Judgement,
    events, limits,
    open_thread::OpenThread,
    profile::Codex,
    protocol::{
        Decision, ErrorEvent, InjectItems, InterruptTurn, Item, ItemEvent, ModelMessage,
        Notification, Place, ReplyDelta, Scope, ServerRequest, Status, TokenUsageEvent, TurnEvent,
        TurnRecord,
    },
    rpc::{Incoming, Rpc},
    terminal::Terminal,
    tool_calls::ToolCalls,
};
use crate::{
    environment::Environment,
    pipe::GRACE,
    turn::{Input, Report, Stop, Turn, TurnEnd, notice},
    waiting::{Approvals, Questions},
};

struct Session<'a> {
    rpc: &'a mut Rpc,
    codex: &'a Codex,
    environment: &'a Environment,
    turn: Turn,
    thread: String,
    /// Until the first turn has named it.
    place: Option<Place>,
    terminal: Terminal,
    tool_calls: ToolCalls,
    state: TurnState,
    /// Whether the agent was given an input in this turn. A compaction is a turn too.
    is_prompted: bool,
    /// The inputs that were sent and are not yet in the thread, by the id that Codex will echo.
    undelivered: HashMap<String, Sent>,
    /// With Codex's id for each request.
    approvals: Approvals<Value>,
    questions: Questions<Asker>,
    readings: Readings,
    /// The thread's tokens so far.
    tokens: i64,
}

enum TurnState {
    /// With how the last turn ended, if there was one.
    Idle(Option<TurnEnd>),
    /// A turn has been asked for, and has no id yet.
    Requested,
    Running {
        id: String,
    },
}

pub async fn run(
    rpc: &mut Rpc,
    codex: &Codex,
    environment: &Environment,
    thread: OpenThread,
    mut turn: Turn,
) -> anyhow::Result<TurnEnd> {
    let tool_calls = ToolCalls::new(thread.rollout, &thread.approval_policy);
    let readings = Readings::new(&thread.login, thread.started.model.clone());
    let mut history = mem::take(&mut turn.history);
    let mut images = mem::take(&mut turn.earlier_images);
    if thread.started.resumed {
        history.clear();
        images.clear();
    }
    let first = turn.first.take();
    if first.is_none() && !history.is_empty() {
        rpc.call(&InjectItems {
            thread_id: &thread.id,
            items: vec![ModelMessage::from_user(message(history.clone(), &images))],
        })
        .await?;
    }
    turn.reports.event(Kind::RunStarted(thread.started)).await;
    let terminal = Terminal::new(turn.attach_marker.take(), thread.id.clone(), thread.hello);
    let mut session = Session {
        rpc,
        codex,
        environment,
        turn,
        thread: thread.id,
        place: thread.place,
        terminal,
        tool_calls,
        state: TurnState::Idle(None),
        is_prompted: false,
        undelivered: HashMap::new(),
        approvals: Approvals::new(),
        questions: Questions::new(),
        readings,
        tokens: 0,
    };
    if let Some(first) = first {
        images.extend(first.images);
        session.send(Input {
            text: history + &first.text,
            images,
            ..first
        })?;
    }
    let ended = session.converse().await;
    Ok(ended.unwrap_or_else(|error| {
        TurnEnd::Stopped(Stop::new(StopReason::ProviderError, describe(&error)))
    }))
}

impl Session<'_> {
    fn is_idle(&self) -> bool {
        matches!(self.state, TurnState::Idle(_))
    }

    async fn converse(&mut self) -> anyhow::Result<TurnEnd> {
        loop {
            tokio::select! {
                incoming = self.rpc.next() => self.handle(incoming?).await?,
                Some(input) = self.turn.later.recv() => self.take_input(input).await?,
                Some((id, state)) = self.turn.answers.recv() => self.answer(&id, state).await,
                message = self.terminal.next() => self.handle_terminal(message).await?,
                () = self.turn.stop.cancelled() => return self.interrupt().await,
            }
            if let Some(change) = self.questions.take_change() {
                self.turn.reports.event(change).await;
            }
            let is_awaited = |end: &Option<TurnEnd>| match end {
                Some(end) if end.is_at_usage_limit() => false,
                Some(TurnEnd::Finished) if !self.questions.is_empty() => true,
                _ => self.terminal.is_attended(),
            };
            if let TurnState::Idle(end) = &mut self.state
                && !is_awaited(end)
            {
                return Ok(match end.take() {
                    None | Some(TurnEnd::Interrupted) => TurnEnd::Left,
                    Some(end) => end,
                });
            }
        }
    }

    /// An interrupt does not stop commands; the runtime does. It lets Codex report what it can and
    /// close its turn.
    async fn interrupt(&mut self) -> anyhow::Result<TurnEnd> {
        let TurnState::Running { id } = &self.state else {
            return Ok(TurnEnd::Interrupted);
        };
        self.rpc.refresh.finished().await;
        self.rpc.request(&InterruptTurn {
            thread_id: &self.thread,
            turn_id: id,
        })?;
        let closing = async {
            while !self.is_idle() {
                let incoming = self.rpc.next().await?;
                self.handle(incoming).await?;
            }
            anyhow::Ok(())
        };
        // The turn is over for Relay whether or not Codex closes it.
        let _ = tokio::time::timeout(GRACE, closing).await;
        Ok(match mem::replace(&mut self.state, TurnState::Idle(None)) {
            TurnState::Idle(Some(TurnEnd::Finished)) if !self.questions.is_empty() => {
                TurnEnd::Interrupted
            }
            TurnState::Idle(Some(end)) => end,
            _ => TurnEnd::Interrupted,
        })
    }

    async fn handle(&mut self, incoming: Incoming) -> anyhow::Result<()> {
        match incoming {
            Incoming::Reply { id, result } => {
                if let Some(report) = self.handle_reply(id, result)? {
                    self.turn.reports.send(report).await;
                }
            }
            Incoming::Request { id, method, params } => {
                self.handle_request(id, &method, params).await
            }
            Incoming::Notification { method, params } => {
                let scope = Scope::deserialize(&params).unwrap_or_default();
                if scope.thread_id.is_some_and(|thread| thread != self.thread) {
                    return Ok(());
                }
                self.terminal.notify(&method, &params);
                let report = self.apply(read_notification(&method, &params)?).await;
                self.turn
                    .reports
                    .send(report.unwrap_or(Report::Alive))
                    .await;
            }
        }
        Ok(())
    }

    /// Follows a notification, and returns what there is to report of it.
    async fn apply(&mut self, notification: Notification) -> Option<Report> {
        match notification {
            Notification::TurnStarted(TurnEvent { turn }) => {
                self.state = TurnState::Running { id: turn.id };
                None
            }
            Notification::TurnCompleted(TurnEvent { turn }) => {
                self.end_turn(&turn).await;
                None
            }
            Notification::ItemStarted(event) => {
                if let Some(began) = event.started_at_ms {
                    self.report_ended_commands(began).await;
                }
                self.tool_calls.note_started(&event.item);
                events::started(&event.item).map(Report::from)
            }
            Notification::ItemCompleted(event) => self.complete_item(event).await,
            Notification::ReplyDelta(ReplyDelta { item_id, delta }) => Some(
                Kind::ReplyPiece(v1::ReplyPiece {
                    id: item_id,
                    text: delta,
                })
                .into(),
            ),
            Notification::PlanUpdated(update) => Some(Kind::Plan(events::plan(update)).into()),
            Notification::RateLimitsUpdated(reading) => {
                self.readings.note(reading.rate_limits, self.rpc)
            }
            // Codex repeats its count on a resume, and with each reading of the usage.
            Notification::TokenUsageUpdated(TokenUsageEvent { token_usage }) => {
                let total = token_usage.total.total_tokens;
                let is_new = mem::replace(&mut self.tokens, total) != total;
                let is_running = matches!(self.state, TurnState::Running { .. });
                (is_new && is_running).then_some(Report::Tokens(token_usage.last.total_tokens))
            }
            Notification::Error(ErrorEvent { error, will_retry }) => {
                let text = format!(
                    "The model provider failed, and Codex is trying again: {}",
                    error.message
                );
                will_retry.then(|| notice(text).into())
            }
            Notification::Other => None,
        }
    }

    async fn complete_item(&mut self, event: ItemEvent) -> Option<Report> {
        if let Item::UserMessage { client_id, .. } = event.item {
            return Some(self.note_delivered(&client_id.unwrap_or_default()).await);
        }
        if let Item::ContextCompaction = event.item {
            self.report_summaries().await;
        }
        if let Item::AgentMessage {
            questions: Some(asides),
            ..
        } = &event.item
        {
            self.note_asides(asides);
        }
        self.tool_calls.note_completed(&event.item);
        match events::completed(event.item, &event.turn_id, self.environment.workspace())? {
            Kind::CommandFinished(run)
                if run.exit_code.is_none() && run.output.is_empty() && !self.is_idle() =>
            {
                self.tool_calls.hold(run);
                None
            }
            kind => {
                let at = event
                    .completed_at_ms
                    .and_then(|ms| SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(ms)));
                Some(Report::Event(
                    Box::new(kind),
                    at.unwrap_or_else(SystemTime::now),
                ))
            }
        }
    }

    async fn end_turn(&mut self, turn: &TurnRecord) {
        self.report_ended_commands(i64::MAX).await;
        self.report_summaries().await;
        self.questions
            .withdraw(|asker| matches!(asker, Asker::Request(..)));
        if mem::take(&mut self.is_prompted) && turn.status == Status::Completed {
            self.turn
                .reports
                .event(Kind::TurnFinished(v1::TurnFinished {}))
                .await;
        }
        if limits::is_at_limit(turn) {
            self.readings.find_reset(self.rpc).await;
        }
        self.state = TurnState::Idle(Some(limits::turn_end(
            turn,
            &self.readings.gauge,
            &self.codex.codex_home,
        )));
        // An interrupt has resolved whatever was still waiting.
        for approval in self.approvals.ids_of(|_| true) {
            self.answer(&approval, ApprovalState::Denied).await;
        }
    }

    async fn report_ended_commands(&mut self, before_ms: i64) {
        for run in self.tool_calls.ended_before(before_ms) {
            self.turn.reports.event(Kind::CommandFinished(run)).await;
        }
        for cause in self.tool_calls.take_failed_patches() {
            self.turn
                .reports
                .event(notice(format!("A patch failed: {cause}")))
                .await;
        }
    }

    async fn report_summaries(&mut self) {
        for summary in self.tool_calls.take_summaries() {
            self.turn.reports.event(events::summary(summary)).await;
        }
    }

    async fn handle_request(&mut self, id: Value, method: &str, params: Value) {
        let request = match ServerRequest::read(method, &params) {
            ServerRequest::Questions(asked) => {
                return self.ask_driver(id, method, params, asked.questions).await;
            }
            request => request,
        };
        let event = match self.tool_calls.judge(request, self.environment) {
            Judgement::Accept => return self.rpc.decide(id, Decision::Accept),
            Judgement::Ask {
                command,
                justification,
            } => {
                self.terminal.ask(&id, method, params);
                self.approvals.ask(id, command, justification)
            }
            Judgement::Refuse => {
                self.rpc.refuse(id, method);
                notice(format!("Codex asked for {method}, and was refused."))
            }
        };
        self.turn.reports.event(event).await;
    }

    async fn answer(&mut self, approval: &str, state: ApprovalState) {
        let Some((id, ended)) = self.approvals.end(approval, state) else {
            return;
        };
        let decision = match state {
            ApprovalState::Approved => Decision::Accept,
            _ => Decision::Decline,
        };
        self.rpc.decide(id, decision);
        self.turn.reports.event(ended).await;
    }
}

/// One that cannot be read is passed over, unless the turn would then never end.
fn read_notification(method: &str, params: &Value) -> anyhow::Result<Notification> {
    match Notification::read(method, params) {
        Err(error) if method != Notification::TURN_COMPLETED => {
            tracing::warn!("cannot read Codex's {method}: {error}");
            Ok(Notification::Other)
        }
        read => read.with_context(|| format!("cannot read Codex's {method}")),
    }
}
