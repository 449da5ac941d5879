//! A transcript as items. A later event with the same key replaces an item, so a reply's pieces
//! give way to the reply.

use std::collections::HashMap;

use jiff::Timestamp;
use maud::{Markup, html};
use relay_rules::events::{
    Approval, ApprovalState, Checkpoint, CheckpointKind, CommandFinished, CommandOrigin, Event,
    EventKind, FileChange, Handoff, HandoffKind, HolderName, LeaseChanged, LeaseState, OfferState,
    OfferSummary, Plan, Prompt, StateChanged, StepStatus, StopReason, TaskState, UsageWarning,
};
use relay_types::{
    ids::{Seq, short},
    text::count,
};

use crate::web::html::{
    Tone, badge, because, exit_badge, link, markdown, state_word, terminal, time,
};

/// How many of the files that a checkpoint left out are named.
const NAMED_FILES: usize = 5;

pub enum Item {
    Whole(Markup),
    /// More of a reply that is being written.
    Piece(String),
}

/// An item as a page first shows it.
struct Shown {
    key: String,
    /// Its newest event.
    seq: Seq,
    item: Item,
}

/// `after` gives what follows the item of each event.
pub fn render(conversation: &str, events: &[Event], after: impl Fn(Seq) -> Markup) -> Markup {
    let mut all = Vec::<Shown>::new();
    let mut places = HashMap::new();
    for event in events {
        let Some(item) = item(conversation, event) else {
            continue;
        };
        let place = *places.entry(key(event)).or_insert(all.len());
        let new = |item| Shown {
            key: key(event),
            seq: event.seq,
            item,
        };
        match (all.get_mut(place), item) {
            (
                Some(Shown {
                    item: Item::Piece(so_far),
                    ..
                }),
                Item::Piece(more),
            ) => *so_far += &more,
            (Some(old), item) => *old = new(item),
            (None, item) => all.push(new(item)),
        }
    }
    html! {
        @for Shown { key, seq, item } in all {
            li id={ "event-" (seq) } data-key=(key) {
                @match item {
                    Item::Whole(markup) => (markup),
                    Item::Piece(text) => p.streaming { (text) },
                }
                (after(seq))
            }
        }
    }
}

pub fn key(event: &Event) -> String {
    let kind = match event.kind {
        EventKind::ReplyPiece(_) | EventKind::Reply(_) => "reply",
        _ => "command",
    };
    match event.item() {
        Some((generation, id)) => format!("{kind} {generation} {id}"),
        None => event.seq.to_string(),
    }
}

/// `None` for an event that the timeline does not show.
pub fn item(conversation: &str, event: &Event) -> Option<Item> {
    let markup = match &event.kind {
        EventKind::ReplyPiece(piece) => return Some(Item::Piece(piece.text.clone())),
        EventKind::Prompt(prompt) => asked(conversation, prompt, event.at),
        EventKind::Suggestion(idea) => said("suggests", &idea.author, &idea.text, event.at),
        EventKind::Reply(reply) => markdown::render(&reply.text),
        EventKind::Plan(steps) => plan(steps),
        EventKind::Goal(goal) => line(format!("Goal, {}: {}", goal.status, goal.objective)),
        EventKind::Summary(text) => summary(text),
        EventKind::CommandStarted(run) => command(run.origin, &run.command, None),
        EventKind::CommandFinished(run) => command(run.origin, &run.command, Some(run)),
        EventKind::FilesEdited(files) => edits(conversation, files),
        EventKind::Checkpoint(saved) => checkpoint(conversation, saved),
        EventKind::Handoff(moved) => handoff(conversation, moved, event.at),
        EventKind::StateChanged(change) => state(change)?,
        EventKind::LeaseChanged(change) => lease(change)?,
        EventKind::RunStarted(run) => line(format!("Run: {}", run.label())),
        EventKind::Offer(summary) => offer(summary)?,
        EventKind::Approval(request) => approval(request),
        EventKind::SuggestionAnswered(answer) if answer.sent => {
            line(format!("{} sent the suggestion on.", answer.by))
        }
        EventKind::SuggestionAnswered(answer) => {
            line(format!("{} dismissed a suggestion.", answer.by))
        }
        EventKind::Question(Some(question)) => html! {
            p.notice.warn { "The agent asks: " (question.text) }
        },
        EventKind::UsageWarning(usage) => usage_warning(usage),
        EventKind::Notice(text) => html! {
            p.notice { (text) }
        },
        EventKind::Erased(_) => line(format!("Event {} was erased by the operator.", event.seq)),
        EventKind::PromptDelivered(_)
        | EventKind::ApprovalAnswered(_)
        | EventKind::Question(None)
        | EventKind::TurnFinished
        | EventKind::TokensUsed(_) => return None,
    };
    Some(Item::Whole(markup))
}

fn line(words: impl maud::Render) -> Markup {
    html! {
        p.line { (words) }
    }
}

fn asked(conversation: &str, prompt: &Prompt, at: Timestamp) -> Markup {
    let verb = if prompt.question.is_empty() {
        "asks"
    } else {
        "answers"
    };
    html! {
        @if !prompt.question.is_empty() {
            p.line { "The agent asked: " (prompt.question) }
        }
        (said(verb, &prompt.author, &prompt.text, at))
        @for image in &prompt.images {
            @if image.is_stored() {
                @let source = link(&format!("/c/{conversation}/image"), &[("image", &image.id)]);
                a href=(source) {
                    img.sent src=(source) alt=(image.label()) loading="lazy";
                }
            } @else {
                p.line { "Image: " (image.label()) }
            }
        }
    }
}

fn summary(text: &str) -> Markup {
    html! {
        details {
            summary { "The agent’s own summary of its thread" }
            (markdown::render(text))
        }
    }
}

fn said(verb: &str, author: &str, text: &str, at: Timestamp) -> Markup {
    html! {
        div class={ "said " (verb) } {
            p.by {
                strong { (author) }
                " "
                (verb)
                " · "
                (time(at))
            }
            p.text { (text) }
        }
    }
}

fn plan(plan: &Plan) -> Markup {
    let tone = |status| match status {
        StepStatus::Completed => Tone::Good,
        StepStatus::Pending | StepStatus::InProgress => Tone::Neutral,
    };
    html! {
        div.plan {
            strong { "Plan" }
            (markdown::render(&plan.text))
            ol {
                @for step in &plan.steps {
                    li { (badge(tone(step.status), step.status)) " " (step.text) }
                }
            }
        }
    }
}

fn command(origin: CommandOrigin, line: &str, result: Option<&CommandFinished>) -> Markup {
    let whose = match origin {
        CommandOrigin::Check => "Relay’s check",
        CommandOrigin::Setup => "Relay’s set-up",
        CommandOrigin::Person => "By hand",
        CommandOrigin::Agent => "$",
    };
    let outcome = match result {
        Some(run) => exit_badge(run.exit_code),
        None => badge(Tone::Busy, "no result yet"),
    };
    let output = result.map_or("", |run| &run.output);
    let failed = result.is_some_and(|run| run.exit_code != Some(0));
    html! {
        details.command open[failed && !output.is_empty()] {
            summary {
                span.quiet { (whose) }
                code { (line) }
                (outcome)
            }
            pre tabindex="0" {
                @if output.is_empty() { "(no output)" } @else { (terminal::render(output)) }
            }
        }
    }
}

fn edits(conversation: &str, files: &[FileChange]) -> Markup {
    let to = |path: &str| link(&format!("/c/{conversation}/files"), &[("path", path)]);
    html! {
        p.line {
            @for file in files {
                span.edit {
                    (file.change)
                    " "
                    a href=(to(&file.path)) {
                        code { (file.path) }
                    }
                }
            }
        }
    }
}

fn checkpoint(conversation: &str, checkpoint: &Checkpoint) -> Markup {
    let notes = &checkpoint.notes;
    let left_out: Vec<_> = notes
        .left_out
        .iter()
        .take(NAMED_FILES)
        .map(|file| format!("{} ({})", file.path, file.reason))
        .collect();
    let changes = format!("/c/{conversation}/changes?to={}", checkpoint.commit);
    html! {
        p.line {
            @match checkpoint.kind {
                CheckpointKind::Final => "◆ Checkpoint ",
                CheckpointKind::Live => "◆ Files so far ",
                CheckpointKind::Salvage => "◆ Late files, kept apart ",
            }
            a href=(changes) {
                code { (short(checkpoint.commit)) }
            }
            ", "
            (count(checkpoint.changed_count, "file"))
            " changed"
            @if checkpoint.holder == HolderName::Checkout {
                ", by "
                (checkpoint.driver)
                "’s own hand"
            }
            @if notes.left_out_count > 0 {
                "; left out: "
                (left_out.join(", "))
                @if notes.left_out_count > NAMED_FILES as i64 { " and more" }
            }
        }
    }
}

fn handoff(conversation: &str, handoff: &Handoff, at: Timestamp) -> Markup {
    let Handoff {
        from, to, worker, ..
    } = handoff;
    let heading = match handoff.how {
        HandoffKind::Switch => format!("{to} switched to {worker}"),
        HandoffKind::Takeover => format!("{to} took over from {from}"),
        HandoffKind::Accepted => format!("{from} → {to}"),
    };
    let context = format!(
        "/c/{conversation}/handoff?version={}",
        handoff.context_version
    );
    html! {
        div.handoff {
            strong { (heading) }
            p {
                "On "
                (worker)
                ", because "
                (because(handoff.reason))
                ". "
                a href=(context) { "The handoff" }
                " · "
                (time(at))
            }
            @if !handoff.note.is_empty() {
                p.text { "“" (handoff.note) "”" }
            }
        }
    }
}

fn state(change: &StateChanged) -> Option<Markup> {
    let reason = because(change.reason);
    match change.state {
        TaskState::Completed => Some(html! {
            p.notice.good { "Completed. " (change.detail) }
        }),
        TaskState::Checkpointed | TaskState::Failed | TaskState::Cancelled => Some(stopped(change)),
        TaskState::Pausing => Some(line(format!("Stopping safely, because {reason}."))),
        // The heading has the present state, and the lease or the offer says more.
        TaskState::Queued | TaskState::Running | TaskState::HandoffPending => None,
    }
}

fn stopped(change: &StateChanged) -> Markup {
    html! {
        p.notice.warn {
            "The task is " (state_word(change.state))
            ": "
            (because(change.reason))
            "."
            @if change.reason == Some(StopReason::UsageLimit) {
                " Resets: "
                (time(change.resets_at))
                "."
            }
            @if !change.detail.is_empty() {
                br;
                span.quiet { (change.detail) }
            }
        }
    }
}

fn lease(change: &LeaseChanged) -> Option<Markup> {
    let LeaseChanged { holder, state, .. } = change;
    match state {
        _ if *holder == HolderName::Checkout => None,
        LeaseState::Held => Some(line(format!("Running on {holder}."))),
        LeaseState::Unconfirmed => Some(line(format!(
            "{holder} has gone silent, and may still be running."
        ))),
        LeaseState::Released | LeaseState::Fenced => None,
    }
}

fn offer(offer: &OfferSummary) -> Option<Markup> {
    match offer.state {
        OfferState::Accepted => None,
        OfferState::Pending => Some(line(format!("{} offered it to {}.", offer.from, offer.to))),
        state => Some(line(format!("The offer to {} is {state}.", offer.to))),
    }
}

fn approval(approval: &Approval) -> Markup {
    if approval.state != ApprovalState::Pending {
        return line(format!("That request is {}.", approval.state));
    }
    html! {
        div.notice.warn {
            "The agent asks "
            (approval.owner)
            " to run this outside the sandbox:"
            pre { (approval.command) }
        }
    }
}

fn usage_warning(usage: &UsageWarning) -> Markup {
    html! {
        p.notice.warn {
            "The login has used "
            (usage.used_percent)
            "% of its limit. Resets: "
            (time(usage.resets_at))
        }
    }
}
