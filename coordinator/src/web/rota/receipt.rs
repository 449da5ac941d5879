//! A search's receipt: what happened, and why each person was or was not asked at the time.

use maud::{Markup, html};
use relay_rules::{
    cover::{Assessment, Gap, GapOffer, OFFLINE_PLANNER, Snapshot, intake::Source},
    events::OfferState,
};
use relay_store::intake::GapEvent;
use relay_types::text::count;

use super::shift_parts::person_link;
use crate::{
    cover::Receipt,
    web::html::{Tone, badge, table, time},
};

/// How many people of a large roster are named. `relayctl cover show --json` has all.
const NAMED: usize = 200;

pub fn facts(receipt: &Receipt) -> Markup {
    let gap = &receipt.view.gap;
    html! {
        dl.facts {
            @if !gap.caused_by.is_empty() {
                dt { "Dropped by" }
                dd {
                    (gap.name_of(&gap.caused_by)) @if !gap.note.is_empty() { ": “" (gap.note) "”" }
                }
            }
            @if let Some(person) = &gap.covered_by {
                dt { "Covered by" } dd { (gap.name_of(person)) }
            }
            dt { "Began" } dd { (time(gap.opened_at)) }
            @for event in &receipt.events { dt { "Reported" } dd { (report(event)) } }
            @match gap.planning.planner.as_str() {
                "" => {},
                OFFLINE_PLANNER => {
                    dt { "Asked first" } dd { "Whoever had been asked least that week" }
                },
                model => { dt { "Asked first" } dd { "Whoever the model " (model) " put first" } },
            }
        }
    }
}

fn report(event: &GapEvent) -> String {
    let by = match event.source.as_str() {
        source if source == Source::Admin.name() => "By an organiser".to_owned(),
        source if source == Source::Link.name() => "By themselves".to_owned(),
        source => format!("Through {source}"),
    };
    match event.arrivals {
        1 => by,
        arrivals => format!("{by}, {}", count(arrivals.into(), "time")),
    }
}

pub fn people(gap: &Gap) -> Markup {
    html! {
        @for (index, snapshot) in gap.snapshots.iter().enumerate() {
            h3 {
                (time(snapshot.at))
                @if index > 0 { span.quiet { ". Everyone who is not listed stood as before." } }
            }
            @if gap.shift().is_some() && gap.snapshots.last().is_some_and(
                |last| last.title != snapshot.title
            ) {
                p.quiet { "The shift was then " (snapshot.title) "." }
            }
            (people_table(gap, &snapshot.assessments, Some(snapshot)))
        }
        @if gap.snapshots.is_empty() { (people_table(gap, &gap.assessments, None)) }
    }
}

fn people_table(gap: &Gap, assessments: &[Assessment], snapshot: Option<&Snapshot>) -> Markup {
    let mut people: Vec<_> = assessments.iter().collect();
    people.sort_by_key(|person| (!person.asked, person.reasons.len()));
    let if_eligible = match snapshot {
        Some(_) if assessments.iter().any(|person| person.asked) => {
            "Could have been asked. Others came first."
        }
        Some(_) => "Nothing on their record stood in the way.",
        None => "No reason is on record.",
    };
    let row = |assessment: &&Assessment| {
        let Assessment {
            person,
            name,
            asked,
            reasons,
        } = assessment;
        let is_then =
            |offer: &&GapOffer| snapshot.is_none_or(|snapshot| snapshot.round == offer.round);
        html! {
            td.lead { @if gap.shift().is_some() { (person_link(person, name)) } @else { (name) } }
            td.answer {
                @if *asked {
                    @for offer in gap.offers.iter().filter(
                        |offer| offer.to == *person
                    ).filter(is_then) { (offer_badge(offer)) " " }
                } @else { "not asked" }
            }
            td.quiet {
                @if !asked {
                    @if reasons.is_empty() { (if_eligible) }
                    @for reason in reasons { (reason.sentence) " " }
                }
            }
        }
    };
    html! {
        (table(
            &["Person", "Answer", "Why not"],
            "Nobody was considered.",
            people.iter().take(NAMED).map(row)
        ))
        @if people.len() > NAMED { p.quiet { "And " (people.len() - NAMED) " more." } }
    }
}

/// Mail that never arrived must not read as silence.
pub fn offer_badge(offer: &GapOffer) -> Markup {
    let (tone, word) = match offer.state {
        OfferState::Accepted => (Tone::Good, "said yes"),
        OfferState::Declined => (Tone::Neutral, "said no"),
        OfferState::Pending => (Tone::Busy, "asked"),
        OfferState::Expired => (Tone::Neutral, "no answer in time"),
        OfferState::Superseded => (Tone::Neutral, "asked; since closed"),
    };
    match offer.undelivered {
        Some(status) if offer.state == OfferState::Expired => {
            badge(Tone::Bad, format!("the mail {}", status.clause()))
        }
        Some(status) => badge(tone, format!("{word} (the mail {})", status.clause())),
        None => badge(tone, word),
    }
}

/// A planner's own steps name people by id, and are for whoever set it up.
pub fn steps(receipt: &Receipt) -> Markup {
    let is_shown = |text: &str| receipt.view.gap.shift().is_none() || !Gap::is_planners_step(text);
    html! {
        ol.history {
            @for step in receipt.steps.iter().filter(|step| is_shown(&step.text)) {
                li { span.quiet { (time(step.at)) } " " (step.text) }
            }
        }
    }
}
