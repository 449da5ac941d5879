//! One Claude Code process, from its first input to the end of its turn.

use std::collections::HashMap;

use anyhow::ensure;
use relay_program::describe;
use relay_proto::v1::{self, ApprovalState, StopReason, event::Kind};
use relay_types::ids::Seq;
use serde_json::Value;

use super::{
    connection::Connection,
    limits,
    permissions::{Judgement, judge, mcp_tool},
    profile::Claude,
    protocol::{Message, RateLimit, Request, System, TurnResult},
    settings::TOOLS,
    shell::Shell,
    transcript::Transcript,
};
use crate::{
    environment::Environment,
    pipe::GRACE,
    turn::{Input, Report, Stop, Turn, TurnEnd, mcp_call, notice},
    waiting::{Approvals, Questions},
};

pub struct Session<'a> {
    connection: &'a mut Connection,
    claude: &'a Claude,
    environment: &'a Environment,
    turn: Turn,
    thread: String,
    shell: Shell<'a>,
    transcript: Transcript<'a>,
    /// The inputs that were sent and are not yet in the thread, by the id that will be echoed.
    undelivered: HashMap<String, Option<Seq>>,
    approvals: Approvals<(Waiting, String)>,
    questions: Questions<Waiting>,
    /// The newest reading.
    limit: RateLimit,
    /// Claude Code's word for its last failed request.
    error: Option<String>,
}

/// A call of a tool that waits for Relay's answer.
struct Waiting {
    id: String,
    request: Request,
}

impl<'a> Session<'a> {
    pub fn new(
        connection: &'a mut Connection,
        claude: &'a Claude,
        environment: &'a Environment,
        turn: Turn,
        thread: String,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            connection,
            claude,
            environment,
            turn,
            thread,
            shell: Shell::new(environment)?,
            transcript: Transcript::new(environment),
            undelivered: HashMap::new(),
            approvals: Approvals::new(),
            questions: Questions::new(),
            limit: RateLimit::default(),
            error: None,
        })
    }

    pub async fn run(mut self, first: Input) -> TurnEnd {
        self.send(first);
        let ended = self.converse().await;
        ended.unwrap_or_else(|error| {
            TurnEnd::Stopped(Stop::new(StopReason::ProviderError, describe(&error)))
        })
    }

    async fn converse(&mut self) -> anyhow::Result<TurnEnd> {
        loop {
            tokio::select! {
                message = self.connection.next() => {
                    if let Some(end) = self.handle(message?).await? {
                        return Ok(end);
                    }
                }
                Some(input) = self.turn.later.recv() => self.take_input(input).await,
                Some((id, state)) = self.turn.answers.recv() => self.answer(&id, state).await,
                () = self.turn.stop.cancelled() => return Ok(self.interrupt().await),
            }
            if let Some(change) = self.questions.take_change() {
                self.turn.reports.event(change).await;
            }
        }
    }

    /// Lets Claude Code close its turn, so that the thread can be resumed. A command that this cuts
    /// short is left with no result, since its outcome is unknown.
    async fn interrupt(&mut self) -> TurnEnd {
        self.connection.interrupt();
        let closing = async {
            while let Ok(message) = self.connection.next().await {
                match message {
                    Message::Result(_) => break,
                    Message::StreamEvent { event } => {
                        if let Some(report) = self.transcript.stream(event) {
                            self.turn.reports.send(report).await;
                        }
                    }
                    _ => {}
                }
            }
        };
        // The turn is over for Relay whether or not Claude Code closes it.
        let _ = tokio::time::timeout(GRACE, closing).await;
        TurnEnd::Interrupted
    }

    fn send(&mut self, input: Input) {
        let id = self.connection.prompt(input.text, &input.images);
        self.undelivered.insert(id, input.prompt_seq);
    }

    async fn take_input(&mut self, mut input: Input) {
        let Some(answer) = input.answer.take().filter(|_| !self.questions.is_empty()) else {
            return self.send(input);
        };
        if let Some((Waiting { id, mut request }, answers)) = self.questions.answer(answer) {
            let asked = request.input["questions"].as_array().into_iter().flatten();
            let texts =
                asked.map(|asked| asked["question"].as_str().unwrap_or_default().to_owned());
            request.input["answers"] = texts.zip(answers).collect();
            self.connection.allow(&id, request.input);
        }
        if input.images.is_empty() {
            self.note_delivered(input.prompt_seq).await;
        } else {
            self.send(input);
        }
    }

    /// Returns how the turn ended, once it has.
    async fn handle(&mut self, message: Message) -> anyhow::Result<Option<TurnEnd>> {
        let mut events = Vec::new();
        let mut report = None;
        match message {
            Message::Result(result) => return Ok(self.end_turn(result).await),
            Message::ControlRequest {
                request_id: id,
                request,
            } => events.extend(self.decide(Waiting { id, request }).await),
            Message::ControlCancelRequest { request_id } => self.withdraw(&request_id).await,
            Message::System(system) => events.extend(self.follow(system)?),
            Message::StreamEvent { event } => report = self.transcript.stream(event),
            Message::Assistant(row) if row.error.is_some() => self.error = row.error,
            Message::Assistant(row) => events = self.transcript.assistant(row),
            Message::User(row) if row.is_replay => {
                if let Some(prompt_seq) = self.undelivered.remove(&row.uuid) {
                    self.note_delivered(prompt_seq).await;
                }
            }
            Message::User(row) => events = self.transcript.user(row)?,
            Message::RateLimitEvent { rate_limit_info } => {
                report = limits::usage(&rate_limit_info).map(Report::Usage);
                self.limit = rate_limit_info;
            }
            Message::ControlResponse { .. } | Message::Other => {}
        }
        for event in events {
            self.turn.reports.event(event).await;
        }
        self.turn
            .reports
            .send(report.unwrap_or(Report::Alive))
            .await;
        Ok(None)
    }

    fn follow(&mut self, system: System) -> anyhow::Result<Option<Kind>> {
        let permissions = &self.environment.permissions;
        match system {
            System::Init { tools, mcp_servers } => {
                for server in mcp_servers {
                    ensure!(
                        permissions.mcp.contains(&server.name),
                        "Claude Code started the MCP server {:?}, which is not granted",
                        server.name
                    );
                }
                for tool in tools {
                    ensure!(
                        TOOLS.contains(&tool.as_str()) || mcp_tool(&tool, permissions).is_some(),
                        "Claude Code has the tool {tool:?}, which Relay did not ask for"
                    );
                }
            }
            System::ApiRetry { error } => {
                let cause = error.as_str().unwrap_or("no reason given");
                return Ok(Some(notice(format!(
                    "The model provider failed, and Claude Code is trying again: {cause}"
                ))));
            }
            System::CompactBoundary => self.transcript.compacted(),
            System::TaskNotification {
                tool_use_id,
                summary,
            } => return Ok(self.transcript.background_ended(tool_use_id, summary)),
            System::Other => {}
        }
        Ok(None)
    }

    /// An input that came as the turn ended begins another.
    async fn end_turn(&mut self, result: TurnResult) -> Option<TurnEnd> {
        self.transcript.turn_ended();
        let end = limits::turn_end(
            result,
            self.error.take().as_deref(),
            &self.limit,
            &self.claude.claude_home,
        );
        if !matches!(end, TurnEnd::Finished) {
            return Some(end);
        }
        self.turn
            .reports
            .event(Kind::TurnFinished(v1::TurnFinished {}))
            .await;
        self.undelivered.is_empty().then_some(end)
    }

    async fn decide(&mut self, call: Waiting) -> Option<Kind> {
        let Waiting { id, request } = &call;
        if request.subtype != "can_use_tool" {
            self.connection.refuse(id);
            return None;
        }
        let Environment {
            permissions,
            folder,
            ..
        } = self.environment;
        match judge(
            &request.tool_name,
            &request.input,
            permissions,
            self.environment.workspace(),
            folder,
        ) {
            Judgement::Allow => {
                self.connection.allow(id, request.input.clone());
                mcp_tool(&request.tool_name, permissions)
                    .map(|(server, tool)| mcp_call(server, tool))
            }
            Judgement::Confine(line) => {
                let wrapped = self.shell.confined(&line).await;
                self.start_command(call, line, wrapped)
            }
            Judgement::Escalate {
                line,
                justification,
            } => Some(
                self.approvals
                    .ask((call, line.clone()), line, justification),
            ),
            Judgement::Ask(questions) => {
                self.questions.ask(call, questions);
                None
            }
            Judgement::Deny(why) => {
                self.connection.deny(id, why);
                None
            }
        }
    }

    fn start_command(
        &mut self,
        call: Waiting,
        line: String,
        wrapped: anyhow::Result<String>,
    ) -> Option<Kind> {
        let Waiting { id, mut request } = call;
        match wrapped {
            Ok(wrapped) => request.input["command"] = Value::String(wrapped),
            Err(error) => {
                self.connection.deny(&id, &describe(&error));
                return None;
            }
        }
        self.connection.allow(&id, request.input);
        Some(self.transcript.command_started(request.tool_use_id, line))
    }

    async fn answer(&mut self, approval: &str, state: ApprovalState) {
        let Some(((call, line), ended)) = self.approvals.end(approval, state) else {
            return;
        };
        self.turn.reports.event(ended).await;
        if state != ApprovalState::Approved {
            return self
                .connection
                .deny(&call.id, "The owner did not let this leave the sandbox.");
        }
        let wrapped = self.shell.approved(&line).await;
        if let Some(started) = self.start_command(call, line, wrapped) {
            self.turn.reports.event(started).await;
        }
    }

    async fn withdraw(&mut self, request: &str) {
        self.questions.withdraw(|call| call.id == request);
        for approval in self.approvals.ids_of(|(call, _)| call.id == request) {
            self.answer(&approval, ApprovalState::Denied).await;
        }
    }

    async fn note_delivered(&self, prompt_seq: Option<Seq>) {
        let thread = Some(self.thread.clone());
        self.turn
            .reports
            .send(Report::Delivered { thread, prompt_seq })
            .await;
    }
}
