//! The coming shifts, and one shift with its forms.

use jiff::tz::TimeZone;
use maud::{Markup, html};
use relay_rules::{
    cover::intake::Cancellation,
    next_step::CoverStep,
    refusal::Refusal,
    roster::{RosterEdit, RosterPerson, Shift, local},
};
use relay_store::{Page, shifts::ShiftFilter};

use super::{
    tabs::{ROWS, RotaTab, rota_page},
    upload::upload_card,
};
use crate::{
    cover::{EditMode, PolicyChange, ShiftView},
    web::{
        html::{
            Entry, Tone, badge, field, hidden, link, next_page, optional_field, required_select,
            table,
        },
        request::Visitor,
        response::{PageResult, redirect, redirect_saved},
    },
};

pub async fn page(visitor: Visitor) -> PageResult {
    if visitor.has("shift") {
        return shift_page(&visitor).await;
    }
    let app = &visitor.app;
    let listed = app
        .rota
        .list_shifts(&visitor.caller, ShiftFilter::NotEnded, visitor.page(ROWS)?)
        .await?;
    let organization = app.policies.organization().await?;
    let zone = organization.zone_name();
    let zone_field = field(
        "The organisation’s time zone, as in Europe/Berlin",
        "time_zone",
        zone,
    );
    let zone_fields = html! {
        (zone_field)
        button { "Set the time zone" }
    };
    let body = html! {
        section.card data-live="shifts" {
            (shift_table(&listed.items))
            (next_page("/rota", &listed.next_token))
        }
        (upload_card(&visitor, zone))
        section.card { (visitor.form("/rota/zone", "row", zone_fields)) }
    };
    rota_page(&visitor, Some(RotaTab::Shifts), body).await
}

pub fn shift_table(shifts: &[ShiftView]) -> Markup {
    let columns = ["Shift", "When", "Held by", "Filled"];
    table(
        &columns,
        "No shift is coming. Upload the roster below.",
        shifts.iter().map(row),
    )
}

fn row(view: &ShiftView) -> Markup {
    let shift = &view.shift;
    let holders: Vec<_> = view.held.iter().map(|held| held.name.as_str()).collect();
    let tone = if is_short(view) {
        Tone::Warn
    } else {
        Tone::Good
    };
    let filled = badge(tone, format!("{} of {}", holders.len(), shift.headcount));
    html! {
        td.lead {
            a href=(link("/rota", &[("shift", &shift.id)])) { (shift.title) }
        }
        td { (view.when) }
        td { (holders.join(", ")) }
        td {
            (filled)
            @for gap in &view.open_gaps {
                " "
                a href={ "/gaps/" (gap) } { "finding cover" }
            }
        }
    }
}

fn is_short(view: &ShiftView) -> bool {
    (view.held.len() as i32) < view.shift.headcount
}

async fn shift_page(visitor: &Visitor) -> PageResult {
    let app = &visitor.app;
    let id = visitor.get("shift");
    let shifts = app
        .rota
        .list_shifts(&visitor.caller, ShiftFilter::NotEnded, Page::ALL)
        .await?
        .items;
    let view = shifts
        .iter()
        .find(|view| view.shift.id == id)
        .ok_or_else(|| Refusal::not_found("no such shift is coming").next(CoverStep::ListShifts))?;
    let zone = app.policies.organization().await?.zone;
    let people = app
        .rota
        .list_people(&visitor.caller, Page::ALL)
        .await?
        .items;
    let body = html! {
        section.card { (shift_table(std::slice::from_ref(view))) }
        @if !view.held.is_empty() { (cancellation_card(visitor, view)) }
        @if is_short(view) { (assignment_card(visitor, view, &people)) }
        (edit_card(visitor, &view.shift, &zone))
    };
    rota_page(visitor, Some(RotaTab::Shifts), body).await
}

fn cancellation_card(visitor: &Visitor, view: &ShiftView) -> Markup {
    let holders = view
        .held
        .iter()
        .map(|held| Entry::new(&held.assignment.person, &held.name));
    let fields = html! {
        (hidden("shift", &view.shift.id))
        (required_select("Who cannot come", "person", holders))
        (field("Note, which volunteers never see", "note", ""))
        button.primary { "Find cover" }
    };
    html! {
        section.card {
            h2 { "Record a cancellation" }
            (visitor.form("/rota/cancel", "row", fields))
        }
    }
}

fn assignment_card(visitor: &Visitor, view: &ShiftView, people: &[RosterPerson]) -> Markup {
    let holds_it = |person: &RosterPerson| {
        view.held
            .iter()
            .any(|held| held.assignment.person == person.id)
    };
    let others = people
        .iter()
        .filter(|person| person.active && !holds_it(person))
        .map(|person| Entry::new(&person.id, &person.name));
    let fields = html! {
        (hidden("shift", &view.shift.id))
        (required_select("Who said yes", "person", others))
        button.primary { "Give them the shift" }
    };
    html! {
        section.card {
            h2 { "Record a yes given by phone" }
            (visitor.form("/rota/assign", "row", fields))
        }
    }
}

fn edit_card(visitor: &Visitor, shift: &Shift, zone: &TimeZone) -> Markup {
    let clock = |at| local(at, zone).strftime("%F %H:%M").to_string();
    let inputs = [
        field("Title", "title", &shift.title),
        field("Starts", "starts_at", clock(shift.starts_at)),
        field("Ends", "ends_at", clock(shift.ends_at)),
        field("Location", "location", &shift.location),
        optional_field(
            "Required certification",
            "required_certification",
            shift.required_certification.as_ref(),
        ),
        field("Headcount", "headcount", shift.headcount),
    ];
    let fields = html! {
        (hidden("shift", &shift.id))
        div.grid {
            @for input in inputs { (input) }
        }
        div {
            button { "Save the shift" }
        }
    };
    html! {
        section.card {
            h2 { "Edit the shift" }
            p.quiet { "A new title, time, place or certification voids the requests that are out." }
            (visitor.form("/rota/shift", "stack", fields))
        }
    }
}

pub async fn cancel(visitor: Visitor) -> PageResult {
    let cancellation = Cancellation {
        shift: visitor.get("shift"),
        person: visitor.get("person"),
        note: visitor.get("note"),
        event_id: String::new(),
    };
    let outcome = visitor
        .app
        .intake
        .cancel(&visitor.caller, cancellation)
        .await?;
    redirect(&format!("/gaps/{}", outcome.gap))
}

pub async fn assign(visitor: Visitor) -> PageResult {
    visitor
        .app
        .rota
        .assign(
            &visitor.caller,
            &visitor.get("shift"),
            &visitor.get("person"),
        )
        .await?;
    redirect_saved("/rota")
}

pub async fn update(visitor: Visitor) -> PageResult {
    let edit = RosterEdit::Shift {
        id: &visitor.get("shift"),
        settings: &visitor.settings(&["shift"]),
    };
    visitor
        .app
        .rota
        .edit(&visitor.caller, edit, EditMode::Commit)
        .await?;
    redirect_saved("/rota")
}

pub async fn set_zone(visitor: Visitor) -> PageResult {
    let change = PolicyChange {
        settings: None,
        time_zone: Some(visitor.get("time_zone")),
    };
    visitor.app.policies.update(&visitor.caller, change).await?;
    redirect_saved("/rota")
}
