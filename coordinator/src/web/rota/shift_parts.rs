//! How a shift is shown wherever it is listed.

use jiff::tz::TimeZone;
use maud::{Markup, html};
use relay_rules::roster::{Shift, StaffedShift};

use crate::{
    cover::Helper,
    web::{
        html::{Tone, badge, link, phone, table},
        request::Visitor,
    },
};

use super::tabs::ROWS;

pub fn address(shift: &str) -> String {
    link("/rota", &[("shift", shift)])
}

pub fn person_link(id: &str, name: &str) -> Markup {
    html! { a href=(link("/rota/people", &[("person", id)])) { (name) } }
}

pub fn shift_table(
    visitor: &Visitor,
    shifts: &[StaffedShift],
    zone: &TimeZone,
    if_empty: &str,
) -> Markup {
    let row = |staffed: &StaffedShift| {
        let Shift { id, title, .. } = &staffed.shift;
        html! {
            td.lead { a href=(address(id)) { (title) } }
            td { (staffed.shift.when(zone)) }
            td { (holders(staffed)) }
            td { div.row { (filled(staffed)) (search(visitor, staffed)) } }
        }
    };
    table(
        &["Shift", "When", "Who", "Filled"],
        if_empty,
        shifts.iter().map(row),
    )
}

pub fn holders(staffed: &StaffedShift) -> Markup {
    html! {
        @for (index, holder) in staffed.holders.iter().enumerate() {
            @if index > 0 { ", " }
            (holder.name)
            @if let Some(why) = &holder.hindrance { span.quiet { " (" (why) ")" } }
        }
    }
}

pub fn filled(staffed: &StaffedShift) -> Markup {
    let headcount = staffed.shift.headcount;
    match staffed.short_by() {
        0 => badge(Tone::Good, format!("{headcount} of {headcount}")),
        short => badge(
            Tone::Warn,
            format!("{} of {headcount}, short", headcount - short),
        ),
    }
}

/// The searches that are under way, and the button that starts one.
pub fn search(visitor: &Visitor, staffed: &StaffedShift) -> Markup {
    let mut button = visitor
        .button("/rota/cover", "Find cover")
        .with("shift", &staffed.shift.id)
        .small()
        .primary();
    let hindered = staffed
        .holders
        .iter()
        .filter(|holder| holder.hindrance.is_some());
    let hindered: Vec<_> = hindered.map(|holder| holder.name.as_str()).collect();
    if !hindered.is_empty() {
        button = button.asking(format!(
            "Take {} off this shift, and find cover?",
            hindered.join(" and ")
        ));
    }
    html! {
        @match &staffed.open_gaps[..] {
            [] => {},
            [only] => a href={ "/gaps/" (only) } { "see the search" },
            several => a href=(address(&staffed.shift.id)) {
                "see the " (several.len()) " searches"
            },
        }
        @if staffed.wants_search() { (button) }
    }
}

/// Those whose yes would count, with their numbers. `action` is the button beside each.
pub fn ring_round(helpers: &[Helper], action: impl Fn(&str) -> Markup) -> Markup {
    let free = helpers.iter().filter(|helper| helper.objections.is_empty());
    let rows = free.take(ROWS as usize).map(|Helper { person, .. }| {
        html! {
            td.lead { (person_link(&person.id, &person.name)) }
            td { (phone(&person.phone)) }
            td { (action(&person.id)) }
        }
    });
    table(
        &["Who could do it", "Phone", ""],
        "By the records, nobody else is free for it.",
        rows,
    )
}
