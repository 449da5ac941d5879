//! Small pieces that several pages share. Every status has a word, and its colour only repeats it.

use jiff::Timestamp;
use maud::{Markup, html};
use relay_proto::{
    ids::short,
    v1::{self, GapState, LeaseState, TaskState},
};

pub fn badge(tone: &str, word: impl ToString) -> Markup {
    html! { span class={ "badge " (tone) } { (word.to_string().replace('_', " ")) } }
}

pub fn task_badge(it: &v1::Conversation) -> Markup {
    match it.state() {
        _ if it.lease() == LeaseState::Unconfirmed => badge("bad", "unconfirmed"),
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

pub fn field(label: &str, name: &str, value: &str) -> Markup {
    html! { label { (label) input name=(name) value=(value); } }
}

/// Each option is a value and its words.
pub fn choice(label: &str, name: &str, chosen: &str, options: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! { label { span { (label) } select name=(name) { @for (value, words) in options { option value=(value) selected[value == chosen] { (words) } } } } }
}

pub fn plainly<'a>(values: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = (String, String)> {
    values.into_iter().map(|value| (value.to_owned(), value.to_owned()))
}

pub fn gap_rows(gaps: &[v1::Gap], if_empty: &str) -> Markup {
    let row = |gap: &v1::Gap| {
        html! {
            td.lead { a href={ "/gaps/" (gap.gap) } { (gap.title) } } td { (gap_badge(gap.state())) }
            td { @if let Some(person) = &gap.covered_by { "covered by " (person) } @else { (gap.offers.len()) " asked" } } td.quiet { code { (short(&gap.gap)) } }
        }
    };
    table(&["For", "State", "Cover", "Gap"], if_empty, gaps.iter().map(row))
}

pub fn older(path: &str, token: &str) -> Markup {
    html! { @if !token.is_empty() { p { a.button href=(super::request::link(path, &[("page", token)])) { "Next page" } } } }
}
