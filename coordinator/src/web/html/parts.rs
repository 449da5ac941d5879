//! Badges, times, tables and links. Every status has a word, and its colour only repeats it.

use jiff::Timestamp;
use maud::{Markup, html};
use relay_rules::{
    conversations::Summary,
    events::{StopReason, TaskState},
};
use strum::Display;

#[derive(Clone, Copy, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Tone {
    #[strum(to_string = "")]
    Neutral,
    Good,
    Busy,
    Warn,
    Bad,
}

pub fn badge(tone: Tone, word: impl ToString) -> Markup {
    let word = word.to_string().replace('_', " ");
    html! {
        span class={ "badge " (tone) } { (word) }
    }
}

pub fn task_badge(summary: &Summary) -> Markup {
    if summary.is_silent {
        return badge(Tone::Bad, "gone silent");
    }
    if summary.archived {
        return badge(Tone::Neutral, "archived");
    }
    if summary.approver.is_some() {
        return badge(Tone::Warn, "needs approval");
    }
    if summary.question.is_some() {
        return badge(Tone::Warn, "needs an answer");
    }
    if summary.reason == Some(StopReason::InCheckout) && summary.state == TaskState::Checkpointed {
        return badge(Tone::Neutral, "in a checkout");
    }
    let tone = match summary.state {
        TaskState::Completed => Tone::Good,
        TaskState::Failed => Tone::Bad,
        TaskState::Checkpointed | TaskState::HandoffPending => Tone::Warn,
        TaskState::Cancelled => Tone::Neutral,
        TaskState::Queued | TaskState::Running | TaskState::Pausing => Tone::Busy,
    };
    badge(tone, state_word(summary.state))
}

pub fn state_word(state: TaskState) -> String {
    match state {
        TaskState::Pausing => "stopping".to_owned(),
        TaskState::Checkpointed => "stopped".to_owned(),
        TaskState::HandoffPending => "on offer".to_owned(),
        state => state.to_string(),
    }
}

pub fn exit_badge(code: Option<i32>) -> Markup {
    match code {
        None => badge(Tone::Warn, "no result"),
        Some(0) => badge(Tone::Good, "exit 0"),
        Some(code) => badge(Tone::Bad, format!("exit {code}")),
    }
}

/// What follows "because".
pub fn because(reason: Option<StopReason>) -> &'static str {
    reason.map_or("no reason was given", StopReason::clause)
}

/// In UTC, which the script turns into the reader's own time.
pub fn time(at: impl Into<Option<Timestamp>>) -> Markup {
    let whole_seconds = at
        .into()
        .and_then(|at| Timestamp::from_second(at.as_second()).ok());
    html! {
        @match whole_seconds {
            Some(at) => time datetime=(at) { (at.strftime("%-d %b %H:%M UTC")) },
            None => "unknown",
        }
    }
}

/// On a phone each row becomes a block, with no header.
pub fn table(columns: &[&str], if_empty: &str, rows: impl IntoIterator<Item = Markup>) -> Markup {
    let rows: Vec<_> = rows.into_iter().collect();
    html! {
        @if rows.is_empty() {
            p.quiet { (if_empty) }
        } @else {
            table.rows {
                thead {
                    tr {
                        @for column in columns {
                    @if column.is_empty() { td {} } @else { th scope="col" { (column) } }
                }
                    }
                }
                tbody {
                    @for row in rows {
                        tr { (row) }
                    }
                }
            }
        }
    }
}

/// With the values that are not empty added to its query.
pub fn link(path: &str, query: &[(&str, &str)]) -> String {
    let query: Vec<_> = query
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .collect();
    match serde_urlencoded::to_string(query)
        .unwrap_or_default()
        .as_str()
    {
        "" => path.to_owned(),
        query if path.contains('?') => format!("{path}&{query}"),
        query => format!("{path}?{query}"),
    }
}

/// `path` may have a query already.
pub fn next_page(path: &str, token: &str) -> Markup {
    let joint = if path.contains('?') { '&' } else { '?' };
    html! {
        @if !token.is_empty() {
            p { a.button href={ (path) (joint) "page=" (token) } { "Next page" } }
        }
    }
}

/// A phone rings it with one tap.
pub fn phone(number: &str) -> Markup {
    let is_plain = number
        .chars()
        .all(|c| c.is_ascii_digit() || "+ ()-./".contains(c));
    let dialled: String = number
        .chars()
        .filter(|c| c.is_ascii_digit() || *c == '+')
        .collect();
    html! {
        @if is_plain && !dialled.is_empty() {
            a.phone href={ "tel:" (dialled) } { (number) }
        } @else { (number) }
    }
}

/// The two ways to give an iCalendar address to a calendar.
pub fn calendar_address(url: &str) -> Markup {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    html! {
        p {
            a href={ "webcal://" (rest) } { "Subscribe on this device" }
            ", or add this address to your calendar:"
        }
        p { code.whole { (url) } }
    }
}
