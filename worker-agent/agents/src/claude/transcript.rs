//! Claude Code's stream as Relay's events. Only what is converted here leaves the worker.

use std::{collections::HashMap, mem, time::Instant};

use relay_proto::v1::{self, CommandOrigin, event::Kind};
use serde_json::Value;
use uuid::Uuid;

use super::{
    protocol::{Row, StreamEvent, Tokens},
    rows::Block,
    tools::{self, Call, Outcome},
};
use crate::{
    environment::Environment,
    turn::{Report, notice},
};

pub struct Transcript<'a> {
    environment: &'a Environment,
    /// The replies of one turn share this.
    turn: String,
    /// The id of the reply that is being streamed.
    reply: String,
    tokens: Tokens,
    /// The calls that have no result yet, by id.
    calls: HashMap<String, Call>,
    /// When each command that Relay let run began.
    began: HashMap<String, Instant>,
    awaits_summary: bool,
}

impl<'a> Transcript<'a> {
    pub fn new(environment: &'a Environment) -> Self {
        Self {
            environment,
            turn: new_id(),
            reply: new_id(),
            tokens: Tokens::default(),
            calls: HashMap::new(),
            began: HashMap::new(),
            awaits_summary: false,
        }
    }

    pub fn stream(&mut self, event: StreamEvent) -> Option<Report> {
        match event {
            StreamEvent::MessageStart { message } => self.tokens = message.usage,
            StreamEvent::MessageDelta(delta) => {
                return Some(Report::Tokens(
                    mem::take(&mut self.tokens).updated(delta.usage).total(),
                ));
            }
            StreamEvent::ContentBlockStart => self.reply = new_id(),
            StreamEvent::ContentBlockDelta { delta } => {
                let piece = v1::ReplyPiece {
                    id: self.reply.clone(),
                    text: delta.text?,
                };
                return Some(Kind::ReplyPiece(piece).into());
            }
            StreamEvent::Other => {}
        }
        None
    }

    pub fn assistant(&mut self, row: Row) -> Vec<Kind> {
        let blocks = row.message.content.into_blocks().into_iter();
        blocks
            .filter_map(|block| match block {
                Block::Text { text } => Some(Kind::Reply(v1::Reply {
                    id: mem::replace(&mut self.reply, new_id()),
                    text,
                    turn: self.turn.clone(),
                })),
                Block::ToolUse { id, name, input } => {
                    self.calls
                        .insert(id, Call::new(&name, &input, &self.environment.folder));
                    tools::plan(&name, &input).map(Kind::Plan)
                }
                _ => None,
            })
            .collect()
    }

    pub fn command_started(&mut self, id: String, command: String) -> Kind {
        self.began.insert(id.clone(), Instant::now());
        Kind::CommandStarted(v1::CommandStarted {
            id,
            command,
            origin: CommandOrigin::Agent.into(),
        })
    }

    /// A command that succeeded though Relay never let it run has not been confined.
    pub fn user(&mut self, row: Row) -> anyhow::Result<Vec<Kind>> {
        let is_in_background = row
            .tool_use_result
            .get("backgroundTaskId")
            .is_some_and(Value::is_string);
        let mut events = Vec::new();
        for block in row.message.content.into_blocks() {
            match block {
                Block::Text { text } if mem::take(&mut self.awaits_summary) => {
                    events.push(Kind::Summary(v1::Summary { text }));
                }
                Block::ToolResult {
                    tool_use_id: id,
                    content,
                    is_error,
                } => {
                    let is_command = matches!(self.calls.get(&id), Some(Call::Command { .. }));
                    anyhow::ensure!(
                        is_error || !is_command || self.began.contains_key(&id),
                        "Claude Code ran a command without asking Relay, so do not run this worker"
                    );
                    if !is_in_background {
                        events.extend(self.finish(Outcome {
                            id,
                            text: content.into_text(),
                            is_error,
                        }));
                    }
                }
                _ => {}
            }
        }
        Ok(events)
    }

    /// Only the model is given such a command's output.
    pub fn background_ended(&mut self, id: String, summary: String) -> Option<Kind> {
        let code = summary
            .rsplit_once("exit code ")
            .and_then(|(_, code)| code.trim_end_matches(')').parse().ok());
        let Kind::CommandFinished(run) = self.finish(Outcome {
            id,
            text: summary,
            is_error: false,
        })?
        else {
            return None;
        };
        Some(Kind::CommandFinished(v1::CommandFinished {
            exit_code: code,
            ..run
        }))
    }

    pub fn compacted(&mut self) {
        self.awaits_summary = true;
    }

    pub fn turn_ended(&mut self) {
        self.turn = new_id();
    }

    fn finish(&mut self, outcome: Outcome) -> Option<Kind> {
        let root = self.environment.workspace();
        let took = self.began.remove(&outcome.id).map(|began| began.elapsed());
        match self.calls.remove(&outcome.id)? {
            Call::Edit(file) if outcome.is_error => Some(notice(format!(
                "An edit of {} failed: {}",
                tools::relative(&file, root),
                outcome
                    .text
                    .replace("<tool_use_error>", "")
                    .replace("</tool_use_error>", "")
            ))),
            call => Some(match call.finish(outcome, root)? {
                Kind::CommandFinished(run) => Kind::CommandFinished(v1::CommandFinished {
                    duration_ms: took.unwrap_or_default().as_millis() as i64,
                    ..run
                }),
                other => other,
            }),
        }
    }
}

fn new_id() -> String {
    Uuid::new_v4().to_string()
}
