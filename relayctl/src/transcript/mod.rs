//! Events as a coding agent's own terminal would show them.

mod lines;

use std::collections::HashSet;

use relay_proto::{
    CHECKOUT,
    ids::short,
    text::{count, one_line},
    v1::{self, ApprovalState, LeaseState, event::Kind},
};

use self::lines::{
    command_line, render_handoff, render_memory, render_offer, render_plan, render_prompt,
    render_state,
};
pub use self::lines::{
    describe_approval, describe_checkpoint, describe_question, describe_stop, indented,
};
use crate::output::{Text, Tone, clock_time};

/// How many of a command's last lines are shown.
const OUTPUT_LINES: usize = 12;

#[derive(Default)]
pub struct Transcript {
    /// Shows whole outputs.
    whole: bool,
    /// While following: the conversation, for the commands that answer an event.
    following: Option<String>,
    /// The reply that is being streamed, and as much of its text as is shown.
    streaming: Option<(String, String)>,
    /// The command whose line was the last thing shown.
    open_command: Option<String>,
    unreported: HashSet<String>,
}

impl Transcript {
    pub fn whole() -> Self {
        Self {
            whole: true,
            ..Default::default()
        }
    }

    pub fn following(conversation: &str) -> Self {
        Self {
            following: Some(short(conversation)),
            ..Default::default()
        }
    }

    pub fn print(&mut self, events: &[v1::Event]) -> anyhow::Result<()> {
        let mut text = Text::default();
        for (event, kind) in events
            .iter()
            .filter_map(|event| Some((event, event.kind.as_ref()?)))
        {
            self.render(&mut text, event, kind);
        }
        text.print()
    }

    /// Ends a reply that is cut off in mid-line.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        self.streaming
            .take()
            .map_or(Ok(()), |_| Text::default().line(Tone::Plain, "").print())
    }

    fn render(&mut self, text: &mut Text, event: &v1::Event, kind: &Kind) {
        match kind {
            Kind::PromptDelivered(_) | Kind::TurnFinished(_) | Kind::TokensUsed(_) => return,
            Kind::LeaseChanged(lease) if lease.worker == CHECKOUT => return,
            Kind::Question(question) if question.withdrawn => return,
            Kind::ReplyPiece(piece) => return self.stream(text, &piece.id, &piece.text),
            Kind::Reply(reply) => {
                let shown = self
                    .streaming
                    .as_ref()
                    .filter(|(id, _)| *id == reply.id)
                    .map_or("", |(_, shown)| shown);
                let rest = reply
                    .text
                    .strip_prefix(shown)
                    .map_or_else(|| format!("\n{}", reply.text), str::to_owned);
                self.stream(text, &reply.id, rest.trim_end());
                return self.end_reply(text);
            }
            _ => self.end_reply(text),
        }
        let open_command = self.open_command.take();
        match kind {
            Kind::Prompt(prompt) => render_prompt(text, prompt),
            Kind::Suggestion(idea) => {
                text.push(
                    Tone::Accent,
                    format!("\n{} suggests, to the driver only › ", idea.author),
                )
                .line(Tone::Plain, indented(&idea.text));
                self.answer(text, |id| {
                    format!(
                        "The driver answers with: relayctl suggestion send|dismiss {id} {}",
                        event.seq
                    )
                });
            }
            Kind::SuggestionAnswered(answer) => {
                let act = if answer.sent { "sends on" } else { "dismisses" };
                text.line(
                    Tone::Dim,
                    format!("\n{} {act} suggestion {}", answer.by, answer.suggestion_seq),
                );
            }
            Kind::Approval(approval) if approval.state() == ApprovalState::Pending => {
                text.line(
                    Tone::Warning,
                    format!("\n? {}", describe_approval(approval)),
                );
                self.answer(text, |id| {
                    format!(
                        "{} answers with: relayctl approve|deny {id} --id {}",
                        approval.owner, approval.id
                    )
                });
            }
            Kind::Approval(approval) => {
                _ = text.line(
                    Tone::Warning,
                    format!("\n? Request {}: {}", approval.id, approval.state()),
                )
            }
            Kind::Question(question) => {
                text.line(
                    Tone::Warning,
                    format!("\n? {}", describe_question(question)),
                );
                self.answer(text, |id| {
                    format!("The driver answers with: relayctl send {id} ANSWER")
                });
            }
            // The worker's report of what it told the agent follows.
            Kind::ApprovalAnswered(_) => {}
            Kind::UsageWarning(usage) => {
                text.line(
                    Tone::Warning,
                    format!(
                        "\n! The login has used {}% of its limit. Resets: {}",
                        usage.used_percent,
                        clock_time(usage.resets_at)
                    ),
                );
                self.answer(text, |id| {
                    format!("To stop at the next safe boundary: relayctl pause {id} --gently")
                });
            }
            Kind::RunStarted(run) => {
                _ = text.line(
                    Tone::Dim,
                    format!(
                        "  {}{}",
                        one_line(&run.label(), 200),
                        if run.resumed {
                            ", continuing its thread"
                        } else {
                            ""
                        }
                    ),
                )
            }
            Kind::Plan(plan) => render_plan(text, plan),
            Kind::Goal(goal) => {
                render_memory(text, &format!("Goal, {}", goal.status()), &goal.objective)
            }
            Kind::Summary(summary) => render_memory(text, "Summary of the thread", &summary.text),
            Kind::FilesEdited(edited) => {
                text.line(Tone::Plain, "");
                for file in &edited.files {
                    text.push(Tone::Bold, format!("• {} ", file.change()))
                        .line(Tone::Plain, one_line(&file.path, 300));
                }
            }
            Kind::CommandStarted(run) => {
                command_line(text, run.origin(), &run.command);
                self.unreported.insert(run.id.clone());
                self.open_command = Some(run.id.clone());
            }
            Kind::CommandFinished(run) => {
                self.unreported.remove(&run.id);
                if open_command.as_ref() != Some(&run.id) {
                    command_line(text, run.origin(), &run.command);
                }
                self.command_result(text, run);
            }
            Kind::Notice(notice) => {
                _ = text.line(Tone::Warning, format!("\n! {}", indented(&notice.text)))
            }
            Kind::LeaseChanged(lease) => self.lease(text, lease, event.generation),
            Kind::Checkpoint(checkpoint) => {
                _ = text.line(
                    Tone::Dim,
                    format!("\n◆ {}", describe_checkpoint(checkpoint)),
                )
            }
            Kind::StateChanged(changed) => render_state(text, changed),
            Kind::Offer(offer) => render_offer(text, offer),
            Kind::Erased(erased) => {
                _ = text.line(
                    Tone::Dim,
                    format!(
                        "\n(event {}, a {}, was erased by the operator)",
                        event.seq, erased.was
                    ),
                )
            }
            Kind::Handoff(handoff) => render_handoff(text, handoff),
            Kind::PromptDelivered(_)
            | Kind::TurnFinished(_)
            | Kind::TokensUsed(_)
            | Kind::ReplyPiece(_)
            | Kind::Reply(_) => {}
        }
    }

    fn answer(&self, text: &mut Text, line: impl FnOnce(&str) -> String) {
        if let Some(id) = &self.following {
            text.line(Tone::Accent, format!("  {}", line(id)));
        }
    }

    fn stream(&mut self, text: &mut Text, id: &str, piece: &str) {
        if self
            .streaming
            .as_ref()
            .is_none_or(|(streaming, _)| streaming != id)
        {
            self.end_reply(text);
            self.open_command = None;
            text.push(Tone::Plain, "\n• ");
        }
        // Indented, so that an agent's words cannot pass for a line of Relay's.
        text.push(Tone::Plain, piece.replace('\n', "\n  "));
        self.streaming
            .get_or_insert_with(|| (id.to_owned(), String::new()))
            .1 += piece;
    }

    fn end_reply(&mut self, text: &mut Text) {
        if self.streaming.take().is_some() {
            text.line(Tone::Plain, "");
        }
    }

    fn command_result(&self, text: &mut Text, run: &v1::CommandFinished) {
        let lines: Vec<_> = run.output.trim_end().lines().collect();
        let hidden = if self.whole {
            0
        } else {
            lines.len().saturating_sub(OUTPUT_LINES)
        };
        if hidden > 0 {
            text.line(
                Tone::Dim,
                format!("  │ … {}", count(hidden as i64, "earlier line")),
            );
        }
        for line in &lines[hidden..] {
            text.line(Tone::Dim, format!("  │ {line}").trim_end());
        }
        let (tone, outcome) = match run.exit_code {
            Some(0) => (Tone::Good, "exit 0".to_owned()),
            Some(code) => (Tone::Bad, format!("exit {code}")),
            None => (
                Tone::Warning,
                "no result: declined, stopped or could not run".to_owned(),
            ),
        };
        text.push(Tone::Dim, "  └ ").push(tone, outcome).line(
            Tone::Dim,
            format!(" ({:.1}s)", run.duration_ms as f64 / 1000.0),
        );
    }

    fn lease(&mut self, text: &mut Text, lease: &v1::LeaseChanged, generation: i64) {
        let worker = format!("{}'s worker {}", lease.owner, lease.worker);
        match lease.lease() {
            LeaseState::Held => {
                _ = text.line(
                    Tone::Dim,
                    format!("\n▸ {worker} holds the lease, generation {generation}"),
                )
            }
            LeaseState::Unconfirmed => {
                _ = text.line(
                    Tone::Warning,
                    format!("\n! {worker} has gone silent, and its lease is unconfirmed"),
                )
            }
            LeaseState::Released | LeaseState::Unspecified => {
                if lease.fenced {
                    text.line(
                        Tone::Warning,
                        format!(
                            "\n! {worker} is fenced: whatever it still sends is kept apart, as \
                             salvage"
                        ),
                    );
                }
                if !self.unreported.is_empty() {
                    text.line(
                        Tone::Warning,
                        format!(
                            "! {} never reported, so the outcome is unknown",
                            count(self.unreported.drain().len() as i64, "command")
                        ),
                    );
                }
            }
        }
    }
}
