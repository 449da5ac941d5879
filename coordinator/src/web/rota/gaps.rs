//! Searches for cover: the list, and one with its decision.

use jiff::tz::TimeZone;
use maud::{Markup, html};
use relay_rules::{
    cover::{Choice, Decision, DecisionAnswer, Gap, GapState, GapSummary},
    refusal::Refusal,
};
use relay_store::gaps::GapFilter;

use super::{
    outbox::message_table,
    receipt::{facts, offer_badge, people, steps},
    shift_parts::{address, ring_round, search},
};
use crate::{
    cover::{GapView, ShiftDetail},
    web::{
        frame::{Section, framed},
        html::{Tone, badge, next_page, table},
        request::Visitor,
        response::{PageResult, redirect},
    },
};

const LISTED: i32 = 50;

pub async fn list(visitor: Visitor) -> PageResult {
    let listed = visitor
        .app
        .gaps
        .summaries(&visitor.caller, GapFilter::default(), visitor.page(LISTED)?)
        .await?;
    let zone = visitor.app.policies.organization().await?.zone;
    let if_empty = "Nothing yet. A search begins when someone drops out.";
    let body = html! {
        h1 { "Cover" }
        section.card data-live="gaps" data-every="4000" {
            (gap_table(&listed.items, &zone, if_empty))
            (next_page("/gaps", &listed.next_token))
        }
    };
    framed(&visitor, Section::Cover, "Cover", body).await
}

pub fn gap_table(gaps: &[GapSummary], zone: &TimeZone, if_empty: &str) -> Markup {
    let rows = gaps.iter().map(|gap| {
        html! {
            td.lead { a id={ "gap-" (gap.id) } href={ "/gaps/" (gap.id) } { (gap.title(zone)) } }
            td { (state_badge(gap.state)) }
            td { (gap.asked) " asked" }
        }
    });
    table(&["For", "State", "Requests"], if_empty, rows)
}

fn state_badge(state: GapState) -> Markup {
    match state {
        GapState::Detected | GapState::Validated => badge(Tone::Busy, "waiting to ask"),
        GapState::Contacting => badge(Tone::Busy, "choosing whom to ask"),
        GapState::AwaitingResponse => badge(Tone::Busy, "waiting for answers"),
        GapState::NeedsHuman(_) => badge(Tone::Warn, "needs a decision"),
        GapState::Confirmed => badge(Tone::Good, "covered"),
        GapState::Unresolved => badge(Tone::Bad, "left uncovered"),
        GapState::Withdrawn => badge(Tone::Neutral, "stopped"),
    }
}

pub async fn page(visitor: Visitor) -> PageResult {
    let receipt = visitor
        .app
        .gaps
        .receipt(&visitor.caller, &visitor.get("gap"))
        .await?;
    let GapView {
        gap,
        title,
        decision,
        ..
    } = &receipt.view;
    // A decision is not refreshed: an answer must be to the one that was read.
    let is_moving = decision.is_none() && gap.ended_at.is_none();
    let stop = visitor
        .button(&format!("/gaps/{}/withdraw", gap.id), "Stop looking")
        .danger();
    let detail = match gap.shift() {
        Some(shift) if !is_moving => {
            visitor
                .app
                .staffing
                .detail(&visitor.caller, &shift.id)
                .await?
        }
        _ => None,
    };
    let still_short = detail
        .as_ref()
        .map(|detail| &detail.staffed)
        .filter(|staffed| {
            !gap.is_open() && staffed.short_by() > 0 && staffed.shift.ends_at > gap.now
        });
    let body = html! {
        div data-live="gap" data-every=[
            is_moving.then_some(2000)
        ] data-settled[decision.is_some()] {
            header.subject {
                h1 { (title) }
                div.row.bar {
                    (state_badge(gap.state))
                    @if let Some(id) = gap.conversation() {
                        a href={ "/c/" (id) } { "Open the conversation" }
                    }
                    @if let Some(shift) = gap.shift().filter(|_| is_moving || detail.is_some()) {
                        a href=(address(&shift.id)) { "Open the shift" }
                    }
                    @if let Some(staffed) = still_short {
                        span { "It is still short." } (search(&visitor, staffed))
                    }
                }
            }
            @if let Some(decision) = decision {
                (decision_card(&visitor, gap, decision, detail.as_ref()))
            }
            section.card {
                h2 { "Receipt" }
                (facts(&receipt))
                @if gap.shift().is_some() && is_moving { (stop) }
            }
            section.card { h2 { "Who was asked, and why not" } (people(gap)) }
            section.card { h2 { "Messages" } (message_table(&visitor, &receipt.messages)) }
            section.card { h2 { "Steps" } (steps(&receipt)) }
        }
    };
    framed(&visitor, Section::Cover, title, body).await
}

fn decision_card(
    visitor: &Visitor,
    gap: &Gap,
    decision: &Decision,
    detail: Option<&ShiftDetail>,
) -> Markup {
    let action = format!("/gaps/{}/decide", gap.id);
    let button = |choice: Choice, label| {
        visitor
            .button(&action, label)
            .with("shown", &decision.shown)
            .with("choice", choice)
    };
    let assign = |person: &str| {
        let yes = button(Choice::Assign, "They said yes")
            .with("person", person)
            .small();
        let last = gap.offers.iter().rfind(|offer| offer.to == person);
        html! { div.row { (yes) @if let Some(offer) = last { (offer_badge(offer)) } } }
    };
    html! {
        section.card.attention.stack {
            h2 { (decision.question) }
            @if let Some(detail) = detail {
                p.quiet { "You could ring round. A late yes by mail still counts too." }
                (ring_round(&detail.helpers, assign))
            }
            div.row {
                @for &choice in &decision.choices {
                    @match choice {
                        Choice::AskAgain => (button(choice, "Ask again").primary()),
                        Choice::Assign => {},
                        Choice::CorrectRecords => a.button href="/rota/people" {
                            "Correct the records"
                        },
                        Choice::LeaveUncovered => (button(choice, "Leave it uncovered").danger()),
                    }
                }
            }
        }
    }
}

pub async fn decide(visitor: Visitor) -> PageResult {
    let choice = visitor.parsed("choice").ok_or_else(|| {
        Refusal::invalid("there is no such choice").hint("Reload the page, and choose again")
    })?;
    let answer = DecisionAnswer {
        shown: &visitor.get("shown"),
        choice,
        person: &visitor.get("person"),
    };
    let receipt = visitor
        .app
        .gaps
        .answer_decision(&visitor.caller, &visitor.get("gap"), answer)
        .await?;
    redirect(&format!("/gaps/{}", receipt.view.gap.id))
}

pub async fn withdraw(visitor: Visitor) -> PageResult {
    let receipt = visitor
        .app
        .gaps
        .withdraw(&visitor.caller, &visitor.get("gap"))
        .await?;
    redirect(&format!("/gaps/{}", receipt.view.gap.id))
}
