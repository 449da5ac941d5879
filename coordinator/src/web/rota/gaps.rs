//! Gaps: the list, a decision and a receipt.

use jiff::tz::TimeZone;
use maud::{Markup, html};
use relay_rules::{
    cover::{Assessment, Choice, Decision, DecisionAnswer, Gap, GapOffer, GapState, GapSummary},
    events::OfferState,
    refusal::Refusal,
};
use relay_store::gaps::GapFilter;
use relay_types::text::count;

use super::outbox::message_table;
use crate::{
    cover::{GapView, Receipt},
    web::{
        frame::{Section, framed},
        html::{Entry, Tone, badge, hidden, link, next_page, required_select, table, time},
        request::Visitor,
        response::{PageResult, redirect},
    },
};

const LISTED: i32 = 50;
/// How many people of a large roster are named. `relayctl cover show --json` has all.
const NAMED: usize = 200;

pub async fn list(visitor: Visitor) -> PageResult {
    let listed = visitor
        .app
        .gaps
        .summaries(&visitor.caller, GapFilter::default(), visitor.page(LISTED)?)
        .await?;
    let zone = visitor.app.policies.organization().await?.zone;
    let if_empty =
        "Nothing yet. A search begins when a shift is cancelled or a conversation is handed off.";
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
    let tone = match state {
        GapState::Confirmed => Tone::Good,
        GapState::NeedsHuman(_) => Tone::Warn,
        GapState::Unresolved => Tone::Bad,
        GapState::Withdrawn => Tone::Neutral,
        _ => Tone::Busy,
    };
    badge(tone, state)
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
    let body = html! {
        div data-live="gap" data-every=[is_moving.then_some(2000)] data-settled[decision.is_some()] {
            header.subject {
                h1 { (title) }
                p {
                    (state_badge(gap.state))
                    @if let Some(id) = gap.conversation() {
                        " "
                        a href={ "/c/" (id) } { "Open the conversation" }
                    }
                }
            }
            @if let Some(decision) = decision { (decision_card(&visitor, gap, decision)) }
            section.card {
                h2 { "Receipt" }
                (facts(&receipt))
                @if gap.shift().is_some() && is_moving { (stop) }
            }
            section.card {
                h2 { "People" }
                (people(gap))
            }
            section.card {
                h2 { "Messages" }
                (message_table(&visitor, &receipt.messages))
            }
            section.card {
                h2 { "Steps" }
                ol.history {
                    @for step in &receipt.steps {
                        li {
                            span.quiet { (time(step.at)) }
                            " "
                            (step.text)
                        }
                    }
                }
            }
        }
    };
    framed(&visitor, Section::Cover, title, body).await
}

fn facts(receipt: &Receipt) -> Markup {
    let gap = &receipt.view.gap;
    let planning = &gap.planning;
    html! {
        dl.facts {
            dt { "Dropped by" }
            dd {
                (name(gap, &gap.caused_by))
                @if !gap.note.is_empty() { ": “" (gap.note) "”" }
            }
            @if let Some(person) = &gap.covered_by {
                dt { "Covered by" }
                dd {
                    (name(gap, person))
                    @if let Some(slot) = gap.slot_no() { ", in slot " (slot) }

                }
            }
            @for event in &receipt.events {
                dt { "Event" }
                dd {
                    code { (event.event_id) }
                    " from "
                    (event.source.trim_matches(['(', ')']))
                    ", which arrived "
                    (count(event.arrivals.into(), "time"))
                }
            }
            @if !planning.planner.is_empty() {
                dt { "Planner" }
                dd {
                    (planning.planner)
                    @if planning.model_calls > 0 {
                        ", with "
                        (count(planning.model_calls.into(), "model call"))
                    }
                }
            }
            dt { "Policy" }
            dd { "version " (gap.policy.version) ", round " (gap.round) }
        }
    }
}

fn people(gap: &Gap) -> Markup {
    let mut people: Vec<_> = gap.assessments.iter().collect();
    people.sort_by_key(|person| (!person.asked, person.reasons.len()));
    let rows = people
        .iter()
        .take(NAMED)
        .map(|person| person_row(gap, person));
    let named = table(
        &["Person", "Answer", "Why not"],
        "Nobody was considered.",
        rows,
    );
    html! {
        (named)
        @if people.len() > NAMED {
            p.quiet { "And " (people.len() - NAMED) " more." }
        }
    }
}

fn person_row(gap: &Gap, assessment: &Assessment) -> Markup {
    let Assessment {
        person,
        name,
        asked,
        reasons,
    } = assessment;
    let offers = gap.offers.iter().filter(|offer| offer.to == *person);
    let sentences: Vec<_> = reasons
        .iter()
        .map(|reason| reason.sentence.as_str())
        .collect();
    html! {
        td.lead {
            @if gap.shift().is_some() {
                a href=(link("/rota/people", &[("person", person)])) { (name) }
            } @else { (name) }
        }
        td {
            @for offer in offers { (offer_badge(offer)) " " }
            @if !asked { "not asked" }
        }
        td.quiet {
            @if !asked {
                @if sentences.is_empty() { "Eligible." }
                (sentences.join(" "))
            }
        }
    }
}

/// Mail that never arrived must not read as silence.
fn offer_badge(offer: &GapOffer) -> Markup {
    let tone = match offer.state {
        OfferState::Accepted => Tone::Good,
        _ => Tone::Neutral,
    };
    match offer.undelivered {
        Some(status) => badge(tone, format!("{} (mail: {status})", offer.state)),
        None => badge(tone, offer.state),
    }
}

fn decision_card(visitor: &Visitor, gap: &Gap, decision: &Decision) -> Markup {
    let action = format!("/gaps/{}/decide", gap.id);
    let button = |choice: Choice, label| {
        visitor
            .button(&action, label)
            .with("shown", &decision.shown)
            .with("choice", choice)
    };
    let assignable = decision
        .assignable
        .iter()
        .take(NAMED)
        .map(|id| Entry::new(id, name(gap, id)));
    let person = required_select("If someone has said yes to you", "person", assignable);
    let assign = html! {
        (hidden("shown", &decision.shown))
        (hidden("choice", Choice::Assign))
        (person)
        button { "Assign" }
    };
    html! {
        section.card.attention.stack {
            h2 { (decision.question) }
            div.row {
                @for &choice in &decision.choices {
                    @match choice {
                        Choice::AskAgain => (button(choice, "Ask again").primary()),
                        Choice::Assign => (visitor.form(&action, "row", assign.clone())),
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

fn name<'a>(gap: &'a Gap, id: &'a str) -> &'a str {
    let found = gap
        .assessments
        .iter()
        .find(|assessment| assessment.person == id);
    found.map_or(id, |assessment| &assessment.name)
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
