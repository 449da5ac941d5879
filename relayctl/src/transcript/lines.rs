//! The words for one event, where they do not depend on what came before it.

use relay_proto::{
    CHECKOUT,
    ids::short,
    text::{count, one_line},
    v1::{
        self, CheckpointKind, CommandOrigin, HandoffKind, OfferState, StepStatus, StopReason,
        TaskState,
    },
};

use crate::output::{Text, Tone, clock_time};

pub fn describe_checkpoint(checkpoint: &v1::Checkpoint) -> String {
    let commit = short(&checkpoint.commit);
    let changed = count(checkpoint.changed_count, "file");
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
        "The agent asks to run this OUTSIDE the sandbox, as {} on their machine, where it can \
         reach all of their files:{command}\n  {why}\n  Refused unless answered by {}",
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

pub(super) fn command_line(text: &mut Text, origin: CommandOrigin, command: &str) {
    let who = match origin {
        CommandOrigin::Check => "Relay's check ",
        CommandOrigin::Setup => "Relay's set-up ",
        CommandOrigin::Person => "By hand ",
        CommandOrigin::Agent | CommandOrigin::Unspecified => "",
    };
    text.push(Tone::Accent, format!("\n{who}$ "))
        .line(Tone::Plain, indented(command));
}

pub(super) fn render_prompt(text: &mut Text, prompt: &v1::Prompt) {
    if !prompt.question.is_empty() {
        text.push(Tone::Bold, "\n• Question ")
            .line(Tone::Plain, indented(&prompt.question));
    }
    text.push(Tone::Accent, format!("\n{} › ", prompt.author))
        .line(Tone::Bold, indented(&prompt.text));
    for image in &prompt.images {
        text.line(
            Tone::Dim,
            format!("  image {}", one_line(&image.label(), 300)),
        );
    }
}

/// Something that the agent keeps in mind, under a heading.
pub(super) fn render_memory(text: &mut Text, heading: &str, body: &str) {
    text.line(Tone::Bold, format!("\n• {heading}"))
        .line(Tone::Plain, format!("  {}", indented(body)));
}

pub(super) fn render_plan(text: &mut Text, plan: &v1::Plan) {
    if !plan.text.is_empty() {
        return render_memory(text, "Plan", &plan.text);
    }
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

pub(super) fn render_state(text: &mut Text, changed: &v1::StateChanged) {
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

pub(super) fn render_offer(text: &mut Text, offer: &v1::Offer) {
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

pub(super) fn render_handoff(text: &mut Text, handoff: &v1::Handoff) {
    let from = &handoff.from;
    let to = &handoff.to;
    let worker = &handoff.worker;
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

pub(super) fn quoted(note: &str) -> String {
    if note.is_empty() {
        String::new()
    } else {
        format!(": “{}”", indented(note))
    }
}

pub fn indented(text: &str) -> String {
    text.trim_end().replace('\n', "\n  ")
}

pub fn describe_question(question: &v1::Question) -> String {
    let mut text = format!("The agent asks: {}", question.text);
    for option in &question.options {
        text += &format!("\n- {}", option.label);
        if !option.description.is_empty() {
            text += &format!(": {}", option.description);
        }
    }
    indented(&text)
}
