//! One app-server process, from its open thread to the end of its turn; or, with a terminal
//! attached, of its last.

mod inputs;
mod person;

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
use relay_types::ids::short;
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use self::inputs::{Sent, message};
use super::{
    approvals::Judgement,
    events, limits,
    open_thread::OpenThread,
    profile::Codex,
    protocol::{
        Decision, ErrorEvent, InjectItems, InterruptTurn, Item, ItemEvent, ModelMessage,
        Notification, Question, Questions, RateLimits, ReplyDelta, Scope, ServerRequest, Status,
        TokenUsageEvent, TurnEvent, TurnRecord,
    },
    rpc::{Incoming, Rpc},
    terminal::Terminal,
    tool_calls::ToolCalls,
};
use crate::{
    environment::Environment,
    turn::{Input, Report, Stop, Turn, TurnEnd},
};

/// How long Codex gets to act on an interrupt, or to exit once its input is closed.
pub const GRACE: Duration = Duration::from_secs(3);

struct Session<'a> {
    rpc: Rpc,
    codex: &'a Codex,
    environment: &'a Environment,
    turn: Turn,
    thread: String,
    terminal: Terminal,
    tool_calls: ToolCalls,
    state: TurnState,
    /// Whether the agent was given an input in this turn. A compaction is a turn too.
    is_prompted: bool,
    /// The inputs that were sent and are not yet in the thread, by the id that Codex will echo.
    undelivered: HashMap<String, Sent>,
    /// Codex's id for each request that waits for the owner, by the approval's id.
    asked: HashMap<String, Value>,
    /// The agent's questions that wait for the person at the terminal, each after Codex's id for
    /// it.
    questions: Vec<(Value, Vec<Question>)>,
    /// The newest reading.
    limits: RateLimits,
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
    mut rpc: Rpc,
    codex: &Codex,
    environment: &Environment,
    thread: OpenThread,
    mut turn: Turn,
) -> anyhow::Result<TurnEnd> {
    let tool_calls = ToolCalls::new(thread.rollout);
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
        terminal,
        tool_calls,
        state: TurnState::Idle(None),
        is_prompted: false,
        undelivered: HashMap::new(),
        asked: HashMap::new(),
        questions: Vec::new(),
        limits: RateLimits::default(),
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
                Some(input) = self.turn.later.recv() => self.send(input)?,
                Some((id, state)) = self.turn.answers.recv() => self.answer(&id, state).await,
                message = self.terminal.next() => self.handle_terminal(message).await?,
                () = self.turn.stop.cancelled() => return self.interrupt().await,
            }
            if let TurnState::Idle(end) = &mut self.state
                && (end.as_ref().is_some_and(TurnEnd::is_at_usage_limit)
                    || !self.terminal.is_attended())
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
            TurnState::Idle(Some(end)) => end,
            _ => TurnEnd::Interrupted,
        })
    }

    async fn handle(&mut self, incoming: Incoming) -> anyhow::Result<()> {
        match incoming {
            Incoming::Reply { id, result } => self.handle_reply(id, result)?,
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
        let now = |kind| Report::Event(Box::new(kind), SystemTime::now());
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
                events::started(&event.item).map(now)
            }
            Notification::ItemCompleted(event) => self.complete_item(event).await,
            Notification::ReplyDelta(ReplyDelta { item_id, delta }) => {
                Some(now(Kind::ReplyPiece(v1::ReplyPiece {
                    id: item_id,
                    text: delta,
                })))
            }
            Notification::PlanUpdated(update) => Some(now(Kind::Plan(events::plan(update)))),
            Notification::RateLimitsUpdated(reading) => {
                self.limits = reading.rate_limits;
                Some(Report::Usage(limits::usage(self.limits)))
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
                will_retry.then(|| now(events::notice(text)))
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
        self.questions.clear();
        if mem::take(&mut self.is_prompted) && turn.status == Status::Completed {
            self.turn
                .reports
                .event(Kind::TurnFinished(v1::TurnFinished {}))
                .await;
        }
        self.state = TurnState::Idle(Some(limits::turn_end(
            turn,
            self.limits,
            &self.codex.codex_home,
        )));
        // An interrupt has resolved whatever was still waiting.
        let waiting: Vec<_> = self.asked.keys().cloned().collect();
        for approval in waiting {
            self.answer(&approval, ApprovalState::Denied).await;
        }
    }

    async fn report_ended_commands(&mut self, before_ms: i64) {
        for run in self.tool_calls.ended_before(before_ms) {
            self.turn.reports.event(Kind::CommandFinished(run)).await;
        }
    }

    async fn report_summaries(&mut self) {
        for summary in self.tool_calls.take_summaries() {
            self.turn.reports.event(events::summary(summary)).await;
        }
    }

    async fn handle_request(&mut self, id: Value, method: &str, params: Value) {
        let request = match ServerRequest::read(method, &params) {
            ServerRequest::Questions(Questions { questions }) => {
                return self.ask_person(id, method, params, questions).await;
            }
            request => request,
        };
        let event = match self.tool_calls.judge(request, self.environment) {
            Judgement::Accept => return self.rpc.decide(id, Decision::Accept),
            Judgement::Ask {
                command,
                justification,
            } => {
                let approval = short(Uuid::new_v4());
                self.terminal.ask(&id, method, params);
                self.asked.insert(approval.clone(), id);
                Kind::Approval(v1::Approval {
                    id: approval,
                    state: ApprovalState::Pending.into(),
                    command,
                    justification,
                    ..Default::default()
                })
            }
            Judgement::Refuse => {
                self.rpc.refuse(id, method);
                events::notice(format!("Codex asked for {method}, and was refused."))
            }
        };
        self.turn.reports.event(event).await;
    }

    /// The first answer stands.
    async fn answer(&mut self, approval: &str, state: ApprovalState) {
        let Some(id) = self.asked.remove(approval) else {
            return;
        };
        let decision = match state {
            ApprovalState::Approved => Decision::Accept,
            _ => Decision::Decline,
        };
        self.rpc.decide(id, decision);
        let ended = v1::Approval {
            id: approval.to_owned(),
            state: state.into(),
            ..Default::default()
        };
        self.turn.reports.event(Kind::Approval(ended)).await;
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
