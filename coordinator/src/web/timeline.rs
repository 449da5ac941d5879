//! A transcript as items. A later event with the same key replaces an item, so a reply's pieces give way to the reply.

use std::{collections::HashMap, convert::Infallible};

use axum::response::{
    IntoResponse, Sse,
    sse::{self, KeepAlive},
};
use futures::{StreamExt, future::ready};
use maud::{Markup, html};
use relay_proto::{
    CHECKOUT,
    ids::short,
    text::count,
    v1::{
        self, ApprovalState, CommandOrigin, HandoffKind, LeaseState, OfferState, StepStatus,
        StopReason, TaskState, event::Kind,
    },
};
use serde_json::{Value, json};

use super::{
    Page, markdown,
    parts::{badge, time},
    request::{Visitor, link},
};

enum Item {
    Whole(Markup),
    /// More of a reply that is being written.
    Piece(String),
}

pub fn render(conversation: &str, events: &[v1::Event]) -> Markup {
    let (mut items, mut places) = (Vec::<(String, Item)>::new(), HashMap::new());
    for (key, item) in events.iter().filter_map(|event| item(conversation, event)) {
        let place = *places.entry(key.clone()).or_insert(items.len());
        match (items.get_mut(place), item) {
            (Some((_, Item::Piece(so_far))), Item::Piece(more)) => *so_far += &more,
            (Some((_, old)), new) => *old = new,
            (None, new) => items.push((key, new)),
        }
    }
    html! { @for (key, item) in items { li data-key=(key) { @match item { Item::Whole(markup) => (markup), Item::Piece(text) => p.streaming { (text) } } } } }
}

/// Each message's id is its last event's number, which a browser sends back when it connects again.
pub async fn live(it: Visitor) -> Page {
    let after_seq = it
        .header("last-event-id")
        .parse()
        .or_else(|_| it.get("after").parse())
        .unwrap_or(0);
    let (conversation, ending) = (it.get("id"), it.call.ending.clone());
    let request = v1::WatchEventsRequest {
        conversation: conversation.clone(),
        cursor: Some(v1::Cursor {
            after_seq,
            epoch: String::new(),
        }),
    };
    let batches = it
        .app
        .clone()
        .watch_events(it.call.clone(), request)
        .await?
        .scan((), |(), batch| ready(batch.ok()));
    let messages = batches
        .take_until(async move { _ = ending.wait().await })
        .map(move |batch| {
            let items = batch
                .events
                .iter()
                .filter_map(|event| match item(&conversation, event)? {
                    (key, Item::Whole(markup)) => {
                        Some(json!({"seq": event.seq, "key": key, "html": markup.into_string()}))
                    }
                    (key, Item::Piece(text)) => {
                        Some(json!({"seq": event.seq, "key": key, "text": text}))
                    }
                });
            Ok::<_, Infallible>(
                sse::Event::default()
                    .id(batch.next.unwrap_or_default().after_seq.to_string())
                    .data(items.collect::<Value>().to_string()),
            )
        });
    Ok(Sse::new(messages)
        .keep_alive(KeepAlive::default())
        .into_response())
}

fn item(conversation: &str, event: &v1::Event) -> Option<(String, Item)> {
    let kind = event.kind.as_ref()?;
    let key = match kind {
        Kind::ReplyPiece(v1::ReplyPiece { id, .. }) | Kind::Reply(v1::Reply { id, .. }) => {
            format!("reply {} {id}", event.generation)
        }
        Kind::CommandStarted(v1::CommandStarted { id, .. })
        | Kind::CommandFinished(v1::CommandFinished { id, .. }) => {
            format!("command {} {id}", event.generation)
        }
        _ => event.seq.to_string(),
    };
    Some((
        key,
        if let Kind::ReplyPiece(piece) = kind {
            Item::Piece(piece.text.clone())
        } else {
            Item::Whole(whole(conversation, event, kind)?)
        },
    ))
}

fn whole(conversation: &str, event: &v1::Event, kind: &Kind) -> Option<Markup> {
    let line = |words: Markup| html! { p.line { (words) } };
    let said = |class: &str, author: &str, text: &str| html! { div class={ "said " (class) } { p.by { strong { (author) } " " (class) " · " (time(event.at)) } p.text { (text) } } };
    Some(match kind {
        Kind::Prompt(prompt) => said("asks", &prompt.author, &prompt.text),
        Kind::Suggestion(idea) => said("suggests", &idea.author, &idea.text),
        Kind::Reply(reply) => markdown::render(&reply.text),
        Kind::Plan(plan) => html! {
            div.plan { strong { "Plan" } ol { @for step in &plan.steps { li { (badge(if step.status() == StepStatus::Completed { "good" } else { "" }, step.status())) " " (step.text) } } } }
        },
        Kind::CommandStarted(run) => command(
            run.origin(),
            &run.command,
            badge("busy", "no result yet"),
            "",
            false,
        ),
        Kind::CommandFinished(run) => command(
            run.origin(),
            &run.command,
            exit_badge(run.exit_code),
            &run.output,
            run.exit_code != Some(0),
        ),
        Kind::FilesEdited(edited) => line(html! {
            @for file in &edited.files { span.edit { (file.change()) " " a href=(link(&format!("/c/{conversation}/files"), &[("path", &file.path)])) { code { (file.path) } } } }
        }),
        Kind::Checkpoint(it) => line(html! {
            "◆ " (it.checkpoint_kind()) " checkpoint " a href=(link(&format!("/c/{conversation}/changes"), &[("to", &it.commit)])) { code { (short(&it.commit)) } }
            ", " (count(it.changed_count, "file")) " changed" @if it.worker == CHECKOUT { ", by " (it.driver) "’s own hand" }
            @if it.left_out_count > 0 { "; left out: " (it.left_out.iter().take(5).map(|left| format!("{} ({})", left.path, left.reason())).collect::<Vec<_>>().join(", ")) @if it.left_out_count > 5 { " and more" } }
        }),
        Kind::Handoff(it) => html! {
            div.handoff {
                strong { @match it.how() { HandoffKind::Switch => { (it.to) " switched to " (it.worker) } HandoffKind::Takeover => { (it.to) " took over from " (it.from) } _ => { (it.from) " → " (it.to) } } }
                p { "On " (it.worker) ", because " (it.reason().clause()) ". " a href={ "/c/" (conversation) "/handoff?version=" (it.context_version) } { "The handoff" } " · " (time(event.at)) }
                @if !it.note.is_empty() { p.text { "“" (it.note) "”" } }
            }
        },
        Kind::StateChanged(it) => match it.state() {
            TaskState::Completed => html! { p.notice.good { "Completed. " (it.detail) } },
            state @ (TaskState::Checkpointed | TaskState::Failed | TaskState::Cancelled) => html! {
                p.notice.warn { "The task is " (state) ": " (it.reason().clause()) "." @if it.reason() == StopReason::UsageLimit { " Resets: " (time(it.resets_at)) "." } @if !it.detail.is_empty() { br; span.quiet { (it.detail) } } }
            },
            TaskState::Pausing => {
                line(html! { "Stopping safely, because " (it.reason().clause()) "." })
            }
            // The heading has the present state, and the lease or the offer says more.
            TaskState::Queued
            | TaskState::Running
            | TaskState::HandoffPending
            | TaskState::Unspecified => return None,
        },
        Kind::LeaseChanged(it)
            if it.worker == CHECKOUT || (it.lease() == LeaseState::Released && !it.fenced) =>
        {
            return None;
        }
        Kind::LeaseChanged(it) => line(
            html! { "The lease of " (it.worker) " is " @if it.fenced { "fenced" } @else { (it.lease()) } ", generation " (event.generation) "." },
        ),
        Kind::RunStarted(run) => line(html! { "Run: " (run.label()) }),
        Kind::Offer(it) if it.state() == OfferState::Pending => {
            line(html! { (it.from) " offered it to " (it.to) "." })
        }
        Kind::Offer(it) if it.state() == OfferState::Accepted => return None,
        Kind::Offer(it) => line(html! { "The offer to " (it.to) " is " (it.state()) "." }),
        Kind::Approval(it) if it.state() == ApprovalState::Pending => {
            html! { div.notice.warn { "The agent asks " (it.owner) " to run this outside the sandbox:" pre { (it.command) } } }
        }
        Kind::Approval(it) => line(html! { "That request is " (it.state()) "." }),
        Kind::SuggestionAnswered(it) => line(
            html! { (it.by) @if it.sent { " sent the suggestion on." } @else { " dismissed a suggestion." } },
        ),
        Kind::UsageWarning(it) => {
            html! { p.notice.warn { "The login has used " (it.used_percent) "% of its limit. Resets: " (time(it.resets_at)) } }
        }
        Kind::Notice(it) => html! { p.notice { (it.text) } },
        Kind::Erased(_) => line(html! { "Event " (event.seq) " was erased by the operator." }),
        Kind::ReplyPiece(_)
        | Kind::PromptDelivered(_)
        | Kind::ApprovalAnswered(_)
        | Kind::TokensUsed(_) => {
            return None;
        }
    })
}

pub fn exit_badge(code: Option<i32>) -> Markup {
    code.map_or_else(
        || badge("warn", "no result"),
        |code| {
            badge(
                if code == 0 { "good" } else { "bad" },
                format!("exit {code}"),
            )
        },
    )
}

fn command(
    origin: CommandOrigin,
    line: &str,
    outcome: Markup,
    output: &str,
    is_open: bool,
) -> Markup {
    let whose = match origin {
        CommandOrigin::Check => "Relay’s check",
        CommandOrigin::Setup => "Relay’s set-up",
        CommandOrigin::Agent | CommandOrigin::Unspecified => "$",
    };
    html! { details.command open[is_open && !output.is_empty()] { summary { span.quiet { (whose) } code { (line) } (outcome) } pre tabindex="0" { @if output.is_empty() { "(no output)" } @else { (output) } } } }
}
