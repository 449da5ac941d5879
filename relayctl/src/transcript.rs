//! Events as a coding agent's own terminal would show them.

use std::collections::HashSet;

use relay_proto::{
    CHECKOUT,
    ids::short,
    text::{count, one_line},
    v1::{
        self, ApprovalState, CheckpointKind, CommandOrigin, HandoffKind, LeaseState, OfferState,
        StepStatus, StopReason, TaskState, event::Kind,
    },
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
    pub fn new(whole: bool) -> Self {
        Self {
            whole,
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
            Kind::PromptDelivered(_) | Kind::TokensUsed(_) => return,
            Kind::LeaseChanged(lease) if lease.worker == CHECKOUT => return,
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
            Kind::Prompt(prompt) => {
                _ = text
                    .push(Tone::Accent, format!("\n{} › ", prompt.author))
                    .line(Tone::Bold, indented(&prompt.text))
            }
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
                        format!("\n! {worker} is fenced: whatever it still sends is kept apart, as salvage"),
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

pub fn describe_checkpoint(checkpoint: &v1::Checkpoint) -> String {
    let (commit, changed) = (
        short(&checkpoint.commit),
        count(checkpoint.changed_count, "file"),
    );
    let mut line = match checkpoint.checkpoint_kind() {
        CheckpointKind::Salvage => {
            format!(
                "salvage {commit} from generation {}, {changed} changed",
                checkpoint.generation
            )
        }
        kind => format!("{kind} checkpoint {commit}, {changed} changed"),
    };
    if checkpoint.worker == CHECKOUT {
        line += &format!(", from {}'s checkout", checkpoint.driver);
    }
    checkpoint
        .remarks
        .iter()
        .for_each(|remark| line += &format!("; {}", one_line(remark, 500)));
    if checkpoint.left_out_count > 0 {
        let named: Vec<_> = checkpoint
            .left_out
            .iter()
            .take(3)
            .map(|left| format!("{} ({})", one_line(&left.path, 60), left.reason()))
            .collect();
        let more = checkpoint.left_out_count - named.len() as i64;
        line += &format!(
            "; leaves out {}{}",
            named.join(", "),
            if more > 0 {
                format!(" and {more} more")
            } else {
                String::new()
            }
        );
    }
    line
}

/// With the whole command, each line of it marked.
pub fn describe_approval(approval: &v1::Approval) -> String {
    let command: String = approval
        .command
        .lines()
        .map(|line| format!("\n  │ {line}"))
        .collect();
    let why = if approval.justification.is_empty() {
        "It gives no reason".to_owned()
    } else {
        format!("Its reason: “{}”", one_line(&approval.justification, 1000))
    };
    format!(
        "The agent asks to run this OUTSIDE the sandbox, as {} on their machine, where it can reach all of their files:{command}\n  {why}\n  Refused unless answered by {}",
        approval.owner,
        clock_time(approval.expires_at)
    )
}

/// Why a task stopped, with the reset time at a limit.
pub fn describe_stop(
    reason: StopReason,
    detail: &str,
    resets_at: Option<prost_types::Timestamp>,
) -> String {
    let detail = if detail.is_empty() {
        String::new()
    } else {
        format!(" ({detail})")
    };
    let resets = if reason == StopReason::UsageLimit {
        format!(". Resets: {}", clock_time(resets_at))
    } else {
        String::new()
    };
    format!("{}{detail}{resets}", reason.clause())
}

fn command_line(text: &mut Text, origin: CommandOrigin, command: &str) {
    let who = match origin {
        CommandOrigin::Check => "Relay's check ",
        CommandOrigin::Setup => "Relay's set-up ",
        CommandOrigin::Agent | CommandOrigin::Unspecified => "",
    };
    text.push(Tone::Accent, format!("\n{who}$ "))
        .line(Tone::Plain, indented(command));
}

fn render_plan(text: &mut Text, plan: &v1::Plan) {
    text.push(Tone::Bold, "\n• Plan").line(
        Tone::Plain,
        format!(" {}", one_line(&plan.explanation, 1000)).trim_end(),
    );
    for step in &plan.steps {
        let (tone, mark) = match step.status() {
            StepStatus::Completed => (Tone::Dim, "[x]"),
            StepStatus::InProgress => (Tone::Accent, "[>]"),
            StepStatus::Pending | StepStatus::Unspecified => (Tone::Plain, "[ ]"),
        };
        text.line(tone, format!("  {mark} {}", one_line(&step.text, 1000)));
    }
}

fn render_state(text: &mut Text, changed: &v1::StateChanged) {
    let why = describe_stop(changed.reason(), &changed.detail, changed.resets_at);
    match (changed.state(), &changed.by) {
        (TaskState::Pausing, Some(by)) => {
            text.line(Tone::Dim, format!("\n‖ Stopping safely, as {by} asked"))
        }
        (TaskState::Pausing, None) => text.line(Tone::Dim, format!("\n‖ Stopping safely: {why}")),
        (TaskState::Checkpointed, _) => text.line(Tone::Warning, format!("‖ Stopped: {why}")),
        (TaskState::Completed, _) if changed.detail.is_empty() => {
            text.line(Tone::Good, "✔ Completed")
        }
        (TaskState::Completed, _) => text.line(
            Tone::Warning,
            format!("✔ Completed, but {}", changed.detail),
        ),
        (TaskState::Failed, _) => text.line(Tone::Bad, format!("✘ Failed: {why}")),
        (TaskState::Cancelled, _) => text.line(Tone::Warning, "✘ Cancelled"),
        // The lease, offer or handoff beside these says more.
        (
            TaskState::Queued
            | TaskState::Running
            | TaskState::HandoffPending
            | TaskState::Unspecified,
            _,
        ) => text,
    };
}

fn render_offer(text: &mut Text, offer: &v1::Offer) {
    let line = match offer.state() {
        OfferState::Pending => format!(
            "{} offers the task to {}{}",
            offer.from,
            offer.to,
            quoted(&offer.note)
        ),
        OfferState::Declined => format!("{} declined", offer.to),
        OfferState::Expired => format!("The offer to {} expired", offer.to),
        OfferState::Superseded => format!("The offer to {} no longer stands", offer.to),
        OfferState::Accepted | OfferState::Unspecified => return,
    };
    text.line(Tone::Accent, format!("\n⇢ {line}"));
}

fn render_handoff(text: &mut Text, handoff: &v1::Handoff) {
    let (from, to, worker) = (&handoff.from, &handoff.to, &handoff.worker);
    let line = match handoff.how() {
        HandoffKind::Switch => format!("{to} switches to {worker}{}", quoted(&handoff.note)),
        HandoffKind::Takeover => format!("{to} takes over from {from}, on {worker}"),
        HandoffKind::Accepted | HandoffKind::Unspecified => {
            format!("{to} accepts from {from}, on {worker}")
        }
    };
    text.push(Tone::Accent, "\n⇒ Handoff: ")
        .push(Tone::Bold, line)
        .line(
            Tone::Dim,
            format!(" (HANDOFF.md version {})", handoff.context_version),
        );
}

fn quoted(note: &str) -> String {
    if note.is_empty() {
        String::new()
    } else {
        format!(": “{}”", indented(note))
    }
}

pub fn indented(text: &str) -> String {
    text.trim_end().replace('\n', "\n  ")
}
