//! Adding, editing, repeating and removing a shift.

use jiff::{SignedDuration, tz::TimeZone};
use maud::{Markup, html};
use relay_rules::{
    identity::access,
    input::Setting,
    roster::{Repeat, RosterEdit, Shift, StaffedShift, local},
};

use super::{
    shift_parts::address,
    tabs::{RotaTab, apply, rota_page},
};
use crate::web::{
    html::{field, hidden, link, optional_field, typed_field},
    request::Visitor,
    response::PageResult,
};

/// The fields that together say when a shift is.
const TIMES: [&str; 3] = ["date", "starts_at", "ends_at"];
/// The hours of a longer shift would be taken for a slip, so it is edited with both of its dates.
const ONE_DATE_UP_TO: SignedDuration = SignedDuration::from_hours(14);

pub async fn new_page(visitor: Visitor) -> PageResult {
    access::require_rota(&visitor.caller.account)?;
    let organization = visitor.app.policies.organization().await?;
    let fields = html! {
        div.grid {
            (inputs(None, &organization.zone))
            (typed_field("Repeat weekly for this many more weeks", "weeks", "number", 0))
        }
        div { button.primary { "Add the shift" } }
    };
    let body = html! {
        section.card {
            h2 { "Add a shift" }
            p.quiet { "Times are in " (organization.zone_name()) "." }
            (visitor.form("/rota/new", "stack", fields))
        }
    };
    rota_page(&visitor, Some(RotaTab::Shifts), body).await
}

pub fn edit_cards(visitor: &Visitor, staffed: &StaffedShift, zone: &TimeZone) -> Markup {
    let shift = &staffed.shift;
    let edit = html! {
        (hidden("shift", &shift.id))
        div.grid { (inputs(Some(shift), zone)) }
        div { button { "Save the shift" } }
    };
    let repeat = html! {
        (hidden("shift", &shift.id))
        (typed_field("For this many more weeks", "weeks", "number", 4))
        @if !staffed.holders.is_empty() {
            label.check { input type="checkbox" name="holders" checked; "With the same people" }
        }
        button { "Repeat it" }
    };
    let remove = visitor
        .button("/rota/shift/remove", "Remove the shift")
        .with("shift", &shift.id)
        .danger()
        .asking(format!(
            "Remove {}? Whoever is on it is told.",
            shift.name(zone)
        ));
    html! {
        section.card {
            h2 { "Edit the shift" }
            p.quiet {
                "Whoever is on it is told of a new title, time or place. Other weeks stay as they \
                 are."
            }
            (visitor.form("/rota/shift", "stack", edit))
        }
        section.card {
            h2 { "Repeat it weekly" } (visitor.form("/rota/shift/repeat", "row", repeat))
        }
        (remove)
    }
}

fn inputs(shift: Option<&Shift>, zone: &TimeZone) -> Markup {
    let text = |read: &dyn Fn(&Shift) -> String| shift.map(read).unwrap_or_default();
    let start = |form: &str| text(&|shift| local(shift.starts_at, zone).strftime(form).to_string());
    let end = |form: &str| text(&|shift| local(shift.ends_at, zone).strftime(form).to_string());
    let is_long =
        shift.is_some_and(|shift| shift.starts_at.duration_until(shift.ends_at) > ONE_DATE_UP_TO);
    html! {
        (typed_field("Title", "title", "text", text(&|shift| shift.title.clone())))
        @if is_long {
            (typed_field("Starts", "starts_at", "datetime-local", start("%FT%H:%M")))
            (typed_field("Ends", "ends_at", "datetime-local", end("%FT%H:%M")))
        } @else {
            (typed_field("Date", "date", "date", start("%F")))
            (typed_field("Starts", "starts_at", "time", start("%H:%M")))
            (typed_field("Ends", "ends_at", "time", end("%H:%M")))
        }
        (field("Place", "location", text(&|shift| shift.location.clone())))
        (typed_field(
            "People needed", "headcount", "number", shift.map_or(1, |shift| shift.headcount)
        ))
        (optional_field(
            "Certification needed, if any",
            "required_certification",
            shift.and_then(|shift| shift.required_certification.as_ref())
        ))
        (field(
            "Notes, which volunteers never see",
            "notes",
            text(&|shift| shift.notes.replace('\n', " "))
        ))
    }
}

pub async fn add(visitor: Visitor) -> PageResult {
    let names = [
        "title",
        "location",
        "headcount",
        "required_certification",
        "notes",
    ];
    let settings: Vec<_> = names
        .into_iter()
        .chain(TIMES)
        .map(|name| setting(&visitor, name))
        .collect();
    let onward = link("/rota", &[("from", &visitor.get("date"))]);
    apply(
        &visitor,
        RosterEdit::AddShift(&settings, repeat_of(&visitor)),
        &onward,
    )
    .await
}

pub async fn update(visitor: Visitor) -> PageResult {
    let id = visitor.get("shift");
    let mut settings = visitor.settings(&["shift"]);
    if settings
        .iter()
        .any(|edited| TIMES.contains(&edited.name.as_str()))
    {
        settings.extend(
            TIMES
                .into_iter()
                .filter(|name| visitor.has(name))
                .map(|name| setting(&visitor, name)),
        );
    }
    apply(
        &visitor,
        RosterEdit::Shift {
            id: &id,
            settings: &settings,
        },
        &address(&id),
    )
    .await
}

pub async fn repeat(visitor: Visitor) -> PageResult {
    apply(
        &visitor,
        RosterEdit::RepeatShift(&visitor.get("shift"), repeat_of(&visitor)),
        "/rota",
    )
    .await
}

pub async fn remove(visitor: Visitor) -> PageResult {
    apply(
        &visitor,
        RosterEdit::RemoveShift(&visitor.get("shift")),
        "/rota",
    )
    .await
}

fn setting(visitor: &Visitor, name: &str) -> Setting {
    Setting {
        name: name.to_owned(),
        value: visitor.get(name),
    }
}

/// A number that cannot be read is refused like any other that is out of range.
fn repeat_of(visitor: &Visitor) -> Repeat {
    let more_weeks = if visitor.has("weeks") {
        visitor.parsed("weeks").unwrap_or(-1)
    } else {
        0
    };
    Repeat {
        more_weeks,
        with_holders: visitor.has("holders"),
    }
}
