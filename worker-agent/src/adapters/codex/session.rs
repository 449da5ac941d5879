//! One app-server process, from its open thread to the end of its turn; or, with a terminal attached, of its last.

use std::{collections::HashMap, time::Duration};

use anyhow::bail;
use relay_program::describe;
use relay_proto::{
    ids::Seq,
    v1::{self, ApprovalState, PromptOrigin, StopReason, event::Kind},
};
use serde_json::{Value, json};

use super::{
    Codex,
    approvals::{self, Circumstances, Judgement},
    console::Console,
    filter,
    notifications::{self, Notification, input_text, notice, shell_line, text},
    opening::{self, Opened},
    rollout::Rollout,
    rpc::{Incoming, Rpc},
    sandbox::Sandbox,
};
use crate::adapters::{Input, Report, Site, Stop, Turn, TurnEnd};

/// How long Codex gets to act on an interrupt, or to exit once its input is closed.
pub const GRACE: Duration = Duration::from_secs(3);

struct Session<'a> {
    rpc: Rpc,
    codex: &'a Codex,
    site: &'a Site,
    turn: Turn,
    thread: String,
    hello: Value,
    rollout: Rollout,
    console: Console,
    progress: Progress,
}

#[derive(Default)]
struct Progress {
    /// Whether a turn has been asked for and has not ended; and Codex's id for it, once it has begun.
    is_busy: bool,
    turn_id: Option<String>,
    last_end: Option<TurnEnd>,
    /// The inputs that were sent and are not yet in the thread, by the id that Codex will echo.
    undelivered: HashMap<String, Sent>,
    /// The terminal's own id for each of its requests that Codex has not answered.
    forwarded: HashMap<u64, Value>,
    /// Codex's id for each request that waits for the owner.
    asked: HashMap<String, Value>,
    /// Codex closes an approved command so if its output reads like a denial. The rollout soon has the result.
    without_result: Vec<v1::CommandFinished>,
    /// The patches in progress, by item.
    patches: HashMap<String, Value>,
    /// The newest usage reading, and the thread's tokens so far.
    usage: Value,
    tokens: i64,
}

enum Sent {
    ByRelay {
        request: u64,
        prompt_seq: Option<Seq>,
    },
    Typed(String),
}

pub async fn run(
    mut rpc: Rpc,
    codex: &Codex,
    site: &Site,
    sandbox: &Sandbox,
    mut turn: Turn,
) -> anyhow::Result<TurnEnd> {
    let stop = turn.stop.clone();
    let Some(opened) = stop
        .run_until_cancelled(opening::open(&mut rpc, codex, site, sandbox, &turn))
        .await
    else {
        return Ok(TurnEnd::Interrupted);
    };
    let Some(Opened {
        hello,
        thread,
        started,
    }) = opened?
    else {
        return Ok(TurnEnd::Stopped(notifications::login_required(
            &codex.codex_home,
        )));
    };
    if stop
        .run_until_cancelled(turn.ready.cancelled())
        .await
        .is_none()
    {
        return Ok(TurnEnd::Interrupted);
    }
    let (rollout, thread) = (
        Rollout::from_now(text(&thread["path"]).into()),
        text(&thread["id"]),
    );
    let (history, first) = (
        if started.resumed {
            String::new()
        } else {
            std::mem::take(&mut turn.history)
        },
        turn.first.take(),
    );
    if first.is_none() && !history.is_empty() {
        let item = json!({"type": "message", "role": "user", "content": [{"type": "input_text", "text": history}]});
        rpc.call(
            "thread/inject_items",
            json!({"threadId": thread, "items": [item]}),
        )
        .await?;
    }
    turn.reports.event(Kind::RunStarted(started)).await;

    let console = Console::new(turn.attach_marker.take(), thread.clone());
    let mut session = Session {
        rpc,
        codex,
        site,
        turn,
        thread,
        hello,
        rollout,
        console,
        progress: Progress::default(),
    };
    if let Some(first) = first {
        session.send(Input {
            text: history + &first.text,
            ..first
        });
    }
    Ok(session.converse().await.unwrap_or_else(|error| {
        TurnEnd::Stopped(Stop::new(StopReason::ProviderError, describe(&error)))
    }))
}

impl Session<'_> {
    /// During a turn, Codex takes this as steering.
    fn send(&mut self, input: Input) {
        let id = uuid::Uuid::new_v4().to_string();
        let params = json!({"threadId": self.thread, "clientUserMessageId": id, "input": [{"type": "text", "text": input.text}]});
        let request = self.rpc.request("turn/start", params);
        self.progress.undelivered.insert(
            id,
            Sent::ByRelay {
                request,
                prompt_seq: input.prompt_seq,
            },
        );
        self.progress.is_busy = true;
    }

    async fn converse(&mut self) -> anyhow::Result<TurnEnd> {
        loop {
            tokio::select! {
                incoming = self.rpc.next() => self.handle(incoming?).await?,
                Some(input) = self.turn.later.recv() => self.send(input),
                Some((id, state)) = self.turn.answers.recv() => self.settle(&id, state).await,
                message = self.console.next() => match message {
                    Some(message) => self.hear_terminal(message).await,
                    // Waiting for a person is not a stall.
                    None if !self.progress.is_busy => self.turn.reports.send(Report::Alive).await,
                    None => {}
                },
                () = self.turn.stop.cancelled() => return Ok(self.interrupt().await),
            }
            let is_at_limit = matches!(&self.progress.last_end, Some(TurnEnd::Stopped(stop)) if stop.reason == StopReason::UsageLimit);
            if is_at_limit || !(self.progress.is_busy || self.console.is_attended()) {
                return Ok(match self.progress.last_end.take() {
                    None | Some(TurnEnd::Interrupted) => TurnEnd::Left,
                    Some(end) => end,
                });
            }
        }
    }

    /// An interrupt does not stop commands; containment does. It lets Codex report what it can and close its turn.
    async fn interrupt(&mut self) -> TurnEnd {
        let Some(turn_id) = self.progress.turn_id.clone() else {
            return TurnEnd::Interrupted;
        };
        self.rpc.request(
            "turn/interrupt",
            json!({"threadId": self.thread, "turnId": turn_id}),
        );
        let closing = async {
            while self.progress.is_busy {
                let incoming = self.rpc.next().await?;
                self.handle(incoming).await?;
            }
            anyhow::Ok(self.progress.last_end.take())
        };
        tokio::time::timeout(GRACE, closing)
            .await
            .ok()
            .and_then(Result::ok)
            .flatten()
            .unwrap_or(TurnEnd::Interrupted)
    }

    async fn handle(&mut self, incoming: Incoming) -> anyhow::Result<()> {
        match incoming {
            Incoming::Reply { id, result } => self.hear_reply(id, result)?,
            Incoming::Request { id, method, params } => {
                self.hear_request(id, &method, params).await
            }
            Incoming::Notification { params, .. }
                if params["threadId"]
                    .as_str()
                    .is_some_and(|thread| thread != self.thread) => {}
            Incoming::Notification { method, params } => {
                self.console
                    .send(|| json!({"method": method, "params": params}));
                self.hear_notification(&method, &params).await;
            }
        }
        Ok(())
    }

    fn hear_reply(&mut self, id: u64, result: Result<Value, String>) -> anyhow::Result<()> {
        let is_relays =
            |sent: &Sent| matches!(sent, Sent::ByRelay { request, .. } if *request == id);
        match (self.progress.forwarded.remove(&id), result) {
            (Some(id), Ok(result)) => self.console.send(|| json!({"id": id, "result": result})),
            (Some(id), Err(error)) => self.refuse_terminal(id, &error),
            (None, Err(error)) if self.progress.undelivered.values().any(is_relays) => {
                bail!("Codex refused the prompt: {error}")
            }
            (None, _) => {}
        }
        Ok(())
    }

    async fn hear_notification(&mut self, method: &str, params: &Value) {
        let (item, progress, reports) = (&params["item"], &mut self.progress, &self.turn.reports);
        let began = params["startedAtMs"]
            .as_i64()
            .or(item["startedAtMs"].as_i64())
            .filter(|_| method == "item/started");
        if let Some(before_ms) = began.or((method == "turn/completed").then_some(i64::MAX)) {
            progress
                .without_result
                .iter_mut()
                .for_each(|run| self.rollout.complete(run));
            for run in std::mem::take(&mut progress.without_result)
                .into_iter()
                .chain(self.rollout.unreported(before_ms))
            {
                reports.event(Kind::CommandFinished(run)).await;
            }
        }
        match (method, item["type"].as_str()) {
            ("item/started", Some("commandExecution")) => self
                .rollout
                .note_reported(text(&item["id"]), shell_line(&item["command"])),
            ("item/started", Some("fileChange")) => {
                drop(progress.patches.insert(text(&item["id"]), item.clone()))
            }
            ("item/completed", Some("fileChange")) => {
                drop(progress.patches.remove(&text(&item["id"])))
            }
            _ => {}
        }

        let mut report = Report::Alive;
        match notifications::read(method, params, &self.site.containment.workspace) {
            Notification::Event(Kind::CommandFinished(run), _)
                if run.exit_code.is_none() && run.output.is_empty() && progress.is_busy =>
            {
                progress.without_result.push(run);
            }
            Notification::Event(kind, at) => report = Report::Event(Box::new(kind), at),
            Notification::InputTaken(id) => {
                let prompt_seq = match progress.undelivered.remove(&id) {
                    Some(Sent::ByRelay { prompt_seq, .. }) => prompt_seq,
                    Some(Sent::Typed(text)) => {
                        reports
                            .event(Kind::Prompt(v1::Prompt {
                                text,
                                origin: PromptOrigin::Typed.into(),
                                ..Default::default()
                            }))
                            .await;
                        None
                    }
                    None => None,
                };
                report = Report::Delivered {
                    thread: Some(self.thread.clone()),
                    prompt_seq,
                };
            }
            Notification::TurnStarted(id) => {
                (progress.turn_id, progress.is_busy, progress.last_end) = (Some(id), true, None)
            }
            Notification::Usage(limits) => {
                report = Report::Usage(notifications::usage(&limits));
                progress.usage = limits;
            }
            // Codex repeats its count on a resume, and with each reading of the usage.
            Notification::Tokens(total, last) => {
                if std::mem::replace(&mut progress.tokens, total) != total
                    && progress.turn_id.is_some()
                {
                    report = Report::Tokens(last);
                }
            }
            Notification::TurnCompleted(turn) => {
                (progress.turn_id, progress.is_busy) = (None, false);
                progress.last_end = Some(notifications::turn_end(
                    &turn,
                    &progress.usage,
                    &self.codex.codex_home,
                ));
                // An interrupt has resolved whatever was still waiting.
                for id in progress.asked.keys().cloned().collect::<Vec<_>>() {
                    self.settle(&id, ApprovalState::Denied).await;
                }
            }
            Notification::Other => {}
        }
        self.turn.reports.send(report).await;
    }

    async fn hear_request(&mut self, id: Value, method: &str, mut params: Value) {
        let (item, may_ask) = (text(&params["itemId"]), self.site.terms.ask_to_escalate);
        let now = Circumstances {
            may_ask,
            is_known_inside: may_ask && self.rollout.is_known_inside(&item),
            patch: self.progress.patches.get(&item),
            workspace: &self.site.containment.workspace,
        };
        match approvals::judge(method, &params, &now) {
            Judgement::Accept => self.rpc.decide(id, true),
            Judgement::Ask(command) => {
                let approval = relay_proto::ids::short(uuid::Uuid::new_v4());
                let (state, justification) =
                    (ApprovalState::Pending.into(), text(&params["reason"]));
                // The owner may be at the terminal. Its other choices would write a rule into their settings.
                params["availableDecisions"] = json!(["accept", "decline"]);
                self.console
                    .send(|| json!({"id": id, "method": method, "params": params}));
                self.progress.asked.insert(approval.clone(), id);
                self.turn
                    .reports
                    .event(Kind::Approval(v1::Approval {
                        id: approval,
                        state,
                        command,
                        justification,
                        ..Default::default()
                    }))
                    .await;
            }
            Judgement::Refuse => {
                self.rpc.refuse(id, method);
                self.turn
                    .reports
                    .event(notice(format!(
                        "Codex asked for {method}, and was refused."
                    )))
                    .await;
            }
        }
    }

    /// The first answer stands.
    async fn settle(&mut self, approval: &str, state: ApprovalState) {
        if let Some(id) = self.progress.asked.remove(approval) {
            self.rpc.decide(id, state == ApprovalState::Approved);
            self.turn
                .reports
                .event(Kind::Approval(v1::Approval {
                    id: approval.to_owned(),
                    state: state.into(),
                    ..Default::default()
                }))
                .await;
        }
    }

    async fn hear_terminal(&mut self, message: Value) {
        let id = message["id"].clone();
        let Some(method) = message["method"].as_str() else {
            let approval = self
                .progress
                .asked
                .iter()
                .find(|(_, asked)| **asked == id)
                .map(|(approval, _)| approval.clone());
            let is_yes = message["result"]["decision"]
                .as_str()
                .is_some_and(|decision| decision.starts_with("accept"));
            return self
                .settle(
                    &approval.unwrap_or_default(),
                    if is_yes {
                        ApprovalState::Approved
                    } else {
                        ApprovalState::Denied
                    },
                )
                .await;
        };
        match (
            method,
            filter::admit(method, message["params"].clone(), &self.thread),
        ) {
            _ if id.is_null() => {}
            ("initialize", _) => self
                .console
                .send(|| json!({"id": id, "result": self.hello})),
            // The worker stays subscribed.
            ("thread/unsubscribe", _) => self
                .console
                .send(|| json!({"id": id, "result": {"status": "unsubscribed"}})),
            // The terminal exits if this one gets an error.
            ("thread/shellCommand", Err(why)) => {
                self.console.send(|| json!({"id": id, "result": {}}));
                let params = json!({"threadId": self.thread, "turnId": "", "willRetry": false, "error": {"message": why}});
                self.console
                    .send(|| json!({"method": "error", "params": params}));
            }
            (_, Err(why)) => self.refuse_terminal(id, why),
            (_, Ok(mut params)) => {
                if matches!(method, "turn/start" | "turn/steer") {
                    let input = params["clientUserMessageId"]
                        .as_str()
                        .map_or_else(|| uuid::Uuid::new_v4().to_string(), str::to_owned);
                    self.progress
                        .undelivered
                        .insert(input.clone(), Sent::Typed(input_text(&params["input"])));
                    params["clientUserMessageId"] = input.into();
                }
                self.progress
                    .forwarded
                    .insert(self.rpc.request(method, params), id);
            }
        }
    }

    fn refuse_terminal(&self, id: Value, why: &str) {
        self.console
            .send(|| json!({"id": id, "error": {"code": -32600, "message": why}}));
    }
}
