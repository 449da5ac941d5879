//! Decisions, receipts and the outbox.

use maud::{Markup, html};
use relay_proto::{
    text::count,
    v1::{self, Choice, MessageStatus},
};

use super::{
    Page,
    parts::{badge, gap_badge, gap_rows, older, pick, table, time},
    request::{Visitor, go, hidden, link},
};

/// Of a large roster. `relayctl cover show --json` has all.
const NAMED: usize = 200;

pub async fn list(it: Visitor) -> Page {
    let listed = it
        .app
        .list_gaps(
            &it.call,
            v1::ListGapsRequest {
                page_size: 50,
                page_token: it.get("page"),
                ..Default::default()
            },
        )
        .await?;
    let empty = "No gap yet. One opens when a shift is cancelled or a conversation is handed off.";
    it.page("Cover", "Cover", html! { h1 { "Cover" } section.card data-live="gaps" data-every="4000" { (gap_rows(&listed.gaps, empty)) (older("/gaps", &listed.next_page_token)) } }).await
}

pub async fn page(it: Visitor) -> Page {
    let gap = it
        .app
        .get_gap(&it.call, v1::GetGapRequest { gap: it.get("gap") })
        .await?
        .gap
        .unwrap_or_default();
    let mut people: Vec<_> = gap.candidates.iter().collect();
    people.sort_by_key(|person| (!person.asked, person.reasons.len()));
    let person = |person: &&v1::Candidate| {
        html! {
            td.lead { @if gap.shift.is_some() { a href=(link("/rota/people", &[("person", &person.person)])) { (person.name) } } @else { (person.name) } }
            td { @for offer in gap.offers.iter().filter(|offer| offer.person == person.person) { (badge(if offer.state() == v1::OfferState::Accepted { "good" } else { "" }, offer.outcome())) " " } @if !person.asked { "not asked" } }
            td.quiet { @if !person.asked { @if person.sentences.is_empty() { "Eligible." } (person.sentences.join(" ")) } }
        }
    };
    let body = html! {
        // A decision is not refreshed: an answer must be to the one that was read.
        div data-live="gap" data-every=[(gap.decision.is_none() && gap.ended_at.is_none()).then_some(2000)] {
            header.subject { h1 { (gap.title) } p { (gap_badge(gap.state())) @if let Some(id) = &gap.conversation { " " a href={ "/c/" (id) } { "Open the conversation" } } } }
            @if let Some(decision) = &gap.decision { (card(&it, &gap, decision)) }
            section.card {
                h2 { "Receipt" }
                dl.facts {
                    dt { "Dropped by" } dd { (name(&gap, &gap.caused_by)) @if !gap.note.is_empty() { ": “" (gap.note) "”" } }
                    @if let Some(cover) = &gap.covered_by { dt { "Covered by" } dd { (name(&gap, cover)) @if let Some(slot) = gap.slot_no { ", in slot " (slot) } @if let Some(lease) = gap.generation { ", with generation " (lease) } } }
                    @for event in &gap.events { dt { "Event" } dd { code { (event.event_id) } " from " (event.source.trim_matches(['(', ')'])) ", which arrived " (count(event.arrivals.into(), "time")) } }
                    @if !gap.planner.is_empty() { dt { "Planner" } dd { (gap.planner) @if gap.model_calls > 0 { ", with " (count(gap.model_calls.into(), "model call")) } } }
                    dt { "Policy" } dd { "version " (gap.policy_version) ", round " (gap.round) }
                }
                @if gap.shift.is_some() && gap.ended_at.is_none() && gap.decision.is_none() { (it.button(&format!("/gaps/{}/withdraw", gap.gap), &[], "danger", "Stop looking")) }
            }
            section.card { h2 { "People" } (table(&["Person", "Answer", "Why not"], "Nobody was considered.", people.iter().take(NAMED).map(person))) @if people.len() > NAMED { p.quiet { "And " (people.len() - NAMED) " more." } } }
            section.card { h2 { "Messages" } (messages(&gap.messages, it.call.account.admin)) }
            section.card { h2 { "Steps" } ol.history { @for step in &gap.steps { li { span.quiet { (time(step.at)) } " " (step.text) } } } }
        }
    };
    it.page("Cover", &gap.title, body).await
}

fn card(it: &Visitor, gap: &v1::Gap, decision: &v1::Decision) -> Markup {
    let (action, shown) = (
        format!("/gaps/{}/decide", gap.gap),
        ("shown", decision.shown.as_str()),
    );
    let assignable = || {
        decision
            .assignable
            .iter()
            .take(NAMED)
            .map(|id| (id.clone(), name(gap, id).to_owned()))
    };
    html! {
        section.card.attention.stack {
            h2 { (decision.question) }
            div.row { @for open in decision.choices() { @match open {
                Choice::AskAgain => (it.button(&action, &[shown, ("choice", "ask_again")], "primary", "Ask again")),
                Choice::Assign => (it.form(&action, "row", html! { (hidden(&[shown, ("choice", "assign")])) (pick("If someone has said yes to you", "person", assignable())) button { "Assign" } })),
                Choice::CorrectRecords => a.button href="/rota/people" { "Correct the records" },
                _ => (it.button(&action, &[shown, ("choice", "leave_uncovered")], "danger", "Leave it uncovered")),
            } } }
        }
    }
}

pub async fn decide(it: Visitor) -> Page {
    let choice = it.get("choice").parse::<Choice>()?.into();
    let request = v1::AnswerDecisionRequest {
        gap: it.get("gap"),
        shown: it.get("shown"),
        choice,
        person: it.get("person"),
    };
    go(&format!(
        "/gaps/{}",
        it.app
            .answer_decision(&it.call, request)
            .await?
            .gap
            .unwrap_or_default()
            .gap
    ))
}

pub async fn withdraw(it: Visitor) -> Page {
    go(&format!(
        "/gaps/{}",
        it.app
            .withdraw_gap(&it.call, v1::WithdrawGapRequest { gap: it.get("gap") })
            .await?
            .gap
            .unwrap_or_default()
            .gap
    ))
}

pub async fn inbox(it: Visitor) -> Page {
    let listed = it
        .app
        .list_messages(
            &it.call,
            v1::ListMessagesRequest {
                page_size: 50,
                page_token: it.get("page"),
            },
        )
        .await?;
    let body = html! { h1 { "Outbox" } section.card data-live="outbox" data-every="4000" { (messages(&listed.messages, true)) (older("/inbox", &listed.next_page_token)) } };
    it.page("Outbox", "Outbox", body).await
}

pub async fn message(it: Visitor) -> Page {
    let found = it
        .app
        .get_message(
            &it.call,
            v1::GetMessageRequest {
                number: it.get("number").parse().unwrap_or(0),
            },
        )
        .await?;
    let (message, own) = (
        found.message.unwrap_or_default(),
        format!("{}/", it.app.web_url),
    );
    let body = html! {
        header.subject { h1 { (message.subject) } p { (status(&message)) " " span.quiet { "to " (message.to) " · " (time(message.queued_at)) " · " (message.detail) } } }
        article.card.reading.text { @for line in message.body.lines() { @if line.starts_with(&own) && !line.contains("[masked]") { a href=(line) { (line) } } @else { (line) } "\n" } }
        @if let Some(raw) = found.raw { details.card { summary { "The exact bytes" } pre { (raw) } } }
    };
    it.page("Outbox", &message.subject, body).await
}

fn messages(all: &[v1::OutboxMessage], may_open: bool) -> Markup {
    let row = |it: &v1::OutboxMessage| {
        html! {
            td.lead { @if may_open { a href={ "/inbox/" (it.number) } { (it.subject) } } @else { (it.subject) } } td { (it.to) } td { (status(it)) } td.quiet { (time(it.queued_at)) }
        }
    };
    table(
        &["Subject", "To", "Status", "Queued"],
        "No message.",
        all.iter().map(row),
    )
}

fn status(message: &v1::OutboxMessage) -> Markup {
    let tone = match message.status() {
        MessageStatus::Sent => "good",
        MessageStatus::Blocked | MessageStatus::Failed | MessageStatus::Unknown => "bad",
        MessageStatus::Captured => "warn",
        _ => "",
    };
    badge(tone, message.status())
}

fn name<'a>(gap: &'a v1::Gap, id: &'a str) -> &'a str {
    gap.candidates
        .iter()
        .find(|person| person.person == id)
        .map_or(id, |person| &person.name)
}
