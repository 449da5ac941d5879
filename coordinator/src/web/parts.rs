//! Small pieces that several pages share. Every status has a word, and its colour only repeats it.

use jiff::Timestamp;
use maud::{Markup, html};
use relay_proto::{
    ids::short,
    v1::{self, GapState, LeaseState, TaskState},
};

use super::request::{SHOWN, hidden};

pub fn badge(tone: &str, word: impl ToString) -> Markup {
    html! { span class={ "badge " (tone) } { (word.to_string().replace('_', " ")) } }
}

pub fn task_badge(it: &v1::Conversation) -> Markup {
    match it.state() {
        _ if it.lease() == LeaseState::Unconfirmed => badge("bad", "unconfirmed"),
        _ if it.archived => badge("", "archived"),
        _ if !it.approvals.is_empty() => badge("warn", "needs approval"),
        state @ TaskState::Completed => badge("good", state),
        state @ TaskState::Failed => badge("bad", state),
        state @ (TaskState::Checkpointed | TaskState::HandoffPending) => badge("warn", state),
        state @ TaskState::Cancelled => badge("", state),
        state => badge("busy", state),
    }
}

pub fn gap_badge(state: GapState) -> Markup {
    let tone = match state {
        GapState::Confirmed => "good",
        GapState::NeedsHuman => "warn",
        GapState::Unresolved => "bad",
        GapState::Withdrawn => "",
        _ => "busy",
    };
    badge(tone, state)
}

/// In UTC, which the script turns into the reader's own time.
pub fn time(at: Option<prost_types::Timestamp>) -> Markup {
    match at.and_then(|at| Timestamp::from_second(at.seconds).ok()) {
        Some(at) => html! { time datetime=(at) { (at.strftime("%-d %b %H:%M UTC")) } },
        None => html! { "unknown" },
    }
}

/// On a phone each row becomes a block, with no header.
pub fn table(columns: &[&str], if_empty: &str, rows: impl IntoIterator<Item = Markup>) -> Markup {
    let rows: Vec<_> = rows.into_iter().collect();
    html! {
        @if rows.is_empty() { p.quiet { (if_empty) } } @else {
            table.rows { thead { tr { @for column in columns { th scope="col" { (column) } } } } tbody { @for row in rows { tr { (row) } } } }
        }
    }
}

/// The value that it was shown with goes along, so that a stale page changes only what was edited in it.
pub fn field(label: &str, name: &str, value: &str) -> Markup {
    html! { label { (label) input name=(name) value=(value); (shown_as(name, value)) } }
}

/// The same for a yes or a no.
pub fn switch(label: &str, name: &str, is_on: bool) -> Markup {
    let word = if is_on { "yes" } else { "no" };
    html! { (choice(label, name, word, plainly(["yes", "no"]))) (shown_as(name, word)) }
}

pub fn shown_as(name: &str, value: &str) -> Markup {
    hidden(&[(&format!("{SHOWN}{name}"), value)])
}

/// A choice with no default, where a slip would act on the wrong person.
pub fn pick(
    label: &str,
    name: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Markup {
    html! { label { span { (label) } select name=(name) required { option value="" { "Choose…" } @for (value, words) in options { option value=(value) { (words) } } } } }
}

/// Each option is a value and its words.
pub fn choice(
    label: &str,
    name: &str,
    chosen: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> Markup {
    html! { label { span { (label) } select name=(name) { @for (value, words) in options { option value=(value) selected[value == chosen] { (words) } } } } }
}

pub fn plainly<'a>(
    values: impl IntoIterator<Item = &'a str>,
) -> impl Iterator<Item = (String, String)> {
    values
        .into_iter()
        .map(|value| (value.to_owned(), value.to_owned()))
}

pub fn gap_rows(gaps: &[v1::Gap], if_empty: &str) -> Markup {
    let row = |gap: &v1::Gap| {
        html! {
            td.lead { a href={ "/gaps/" (gap.gap) } { (gap.title) } } td { (gap_badge(gap.state())) }
            td { (gap.offers.len()) " asked" } td.quiet { code { (short(&gap.gap)) } }
        }
    };
    table(
        &["For", "State", "Requests", "Gap"],
        if_empty,
        gaps.iter().map(row),
    )
}

pub fn older(path: &str, token: &str) -> Markup {
    html! { @if !token.is_empty() { p { a.button href=(super::request::link(path, &[("page", token)])) { "Next page" } } } }
}
