//! One shift: who is on it, who else could be, and its forms.

use maud::{Markup, html};
use relay_rules::{
    next_step::CoverStep,
    refusal::Refusal,
    roster::{Holder, StaffedShift},
};

use super::{
    gaps::gap_table,
    shift_edits::edit_cards,
    shift_parts::{filled, person_link, ring_round, search},
    tabs::{RotaTab, rota_page},
};
use crate::{
    cover::{Helper, ShiftDetail},
    web::{
        html::{Entry, Tone, badge, field, hidden, phone, required_select, table},
        request::Visitor,
        response::PageResult,
    },
};

pub async fn page(visitor: &Visitor) -> PageResult {
    let app = &visitor.app;
    let ShiftDetail {
        staffed,
        helpers,
        gaps,
    } = app
        .staffing
        .detail(&visitor.caller, &visitor.get("shift"))
        .await?
        .ok_or_else(|| {
            Refusal::not_found("that shift is not on the rota").next(CoverStep::ListShifts)
        })?;
    let organization = app.policies.organization().await?;
    let shift = &staffed.shift;
    let is_coming = shift.ends_at > organization.now;
    let holders = staffed
        .holders
        .iter()
        .map(|holder| holder_row(visitor, holder));
    let body = html! {
        section.card {
            div.row.bar {
                h2 { (shift.title) } (filled(&staffed))
                @if is_coming { (search(visitor, &staffed)) }
            }
            p {
                (shift.when(&organization.zone))
                @if !shift.location.is_empty() { ", at " (shift.location) }
                @if !is_coming { ". It has ended." }
            }
            (table(&["On this shift", "Phone", "", ""], "Nobody is on it yet.", holders))
        }
        @if is_coming && staffed.has_empty_slot() { (assignment_card(visitor, &staffed, &helpers)) }
        @if is_coming && !staffed.holders.is_empty() { (cancellation_card(visitor, &staffed)) }
        @if !gaps.is_empty() {
            section.card { h2 { "Searches for cover" } (gap_table(&gaps, &organization.zone, "")) }
        }
        (edit_cards(visitor, &staffed, &organization.zone))
    };
    rota_page(visitor, Some(RotaTab::Shifts), body).await
}

fn holder_row(visitor: &Visitor, holder: &Holder) -> Markup {
    let held = &holder.assignment;
    let take_off = visitor
        .button("/rota/unassign", "Take off")
        .with("shift", &held.shift)
        .with("person", &held.person)
        .asking(format!(
            "Take {} off this shift? They are told, and nobody is asked to cover.",
            holder.name
        ))
        .small();
    html! {
        td.lead { (person_link(&held.person, &holder.name)) }
        td { (phone(&holder.phone)) }
        td {
            @if let Some(why) = &holder.hindrance {
                (badge(Tone::Warn, "not counted")) " " (holder.name) " " (why) ". "
            }
            @if let Some(reason) = &held.despite { span.quiet { "An exception: “" (reason) "”" } }
        }
        td { (take_off) }
    }
}

fn assignment_card(visitor: &Visitor, staffed: &StaffedShift, helpers: &[Helper]) -> Markup {
    let shift = &staffed.shift.id;
    let assign = |person: &str| {
        html! {
            (visitor.button("/rota/assign", "Put on").with("shift", shift).with("person", person).small())
        }
    };
    let is_exception = |helper: &&Helper| {
        !helper.objections.is_empty()
            && helper.objections.iter().all(|reason| reason.code.is_soft())
    };
    let exceptions: Vec<_> = helpers
        .iter()
        .filter(is_exception)
        .map(|helper| Entry::new(&helper.person.id, &helper.person.name))
        .collect();
    let barred = helpers
        .iter()
        .filter(|helper| helper.person.active)
        .flat_map(|helper| &helper.objections);
    let barred: Vec<_> = barred.take(super::tabs::ROWS as usize).collect();
    let fields = html! {
        (hidden("shift", shift))
        (required_select("Someone else who has said yes", "person", exceptions.clone()))
        (field("Reason for the exception", "despite", ""))
        button { "Put them on" }
    };
    html! {
        section.card {
            h2 { "Put someone on it" }
            (ring_round(helpers, assign))
            @if !exceptions.is_empty() { (visitor.form("/rota/assign", "row", fields)) }
            @if !barred.is_empty() {
                details {
                    summary { "Why the others are not listed" }
                    ul { @for reason in barred { li { (reason.sentence) } } }
                }
            }
        }
    }
}

fn cancellation_card(visitor: &Visitor, staffed: &StaffedShift) -> Markup {
    let holders = staffed
        .holders
        .iter()
        .map(|held| Entry::new(&held.assignment.person, &held.name));
    let fields = html! {
        (hidden("shift", &staffed.shift.id))
        (required_select("Who cannot come", "person", holders))
        (field("Note, which volunteers never see", "note", ""))
        button.primary { "Find cover for them" }
    };
    html! {
        section.card {
            h2 { "Record a cancellation" } (visitor.form("/rota/cancel", "row", fields))
        }
    }
}
