//! Badges, times, tables and links. Every status has a word, and its colour only repeats it.

use jiff::Timestamp;
use maud::{Markup, html};
use relay_rules::{
    conversations::Conversation,
    events::{LeaseState, StopReason, TaskState},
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

pub fn task_badge(conversation: &Conversation) -> Markup {
    if conversation.lease_state() == LeaseState::Unconfirmed {
        return badge(Tone::Bad, "unconfirmed");
    }
    if conversation.archived {
        return badge(Tone::Neutral, "archived");
    }
    if conversation.pending_approvals().next().is_some() {
        return badge(Tone::Warn, "needs approval");
    }
    if conversation.open_question().is_some() {
        return badge(Tone::Warn, "needs an answer");
    }
    let state = conversation.task.state();
    let tone = match state {
        TaskState::Completed => Tone::Good,
        TaskState::Failed => Tone::Bad,
        TaskState::Checkpointed | TaskState::HandoffPending => Tone::Warn,
        TaskState::Cancelled => Tone::Neutral,
        TaskState::Queued | TaskState::Running | TaskState::Pausing => Tone::Busy,
    };
    badge(tone, state)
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
                            th scope="col" { (column) }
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

/// With the values that are not empty as its query.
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
        query => format!("{path}?{query}"),
    }
}

pub fn next_page(path: &str, token: &str) -> Markup {
    html! {
        @if !token.is_empty() {
            p {
                a.button href=(link(path, &[("page", token)])) { "Next page" }
            }
        }
    }
}
