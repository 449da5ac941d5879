//! The outbox, which is also the test inbox while mail is only captured.

use maud::{Markup, html};
use relay_rules::cover::MessageStatus;
use relay_store::outbox::OutboxMessage;

use crate::web::{
    frame::{Section, framed},
    html::{Tone, badge, next_page, table, time},
    request::Visitor,
    response::PageResult,
};

const LISTED: i32 = 50;

pub async fn list(visitor: Visitor) -> PageResult {
    let listed = visitor
        .app
        .messages
        .list(&visitor.caller, visitor.page(LISTED)?)
        .await?;
    let body = html! {
        h1 { "Outbox" }
        section.card data-live="outbox" data-every="4000" {
            (message_table(&visitor, &listed.items))
            (next_page("/inbox", &listed.next_token))
        }
    };
    framed(&visitor, Section::Outbox, "Outbox", body).await
}

pub async fn page(visitor: Visitor) -> PageResult {
    let number = visitor.parsed("number").unwrap_or(0);
    let message = visitor.app.messages.get(&visitor.caller, number).await?;
    let site = format!("{}/", visitor.app.web_url);
    let is_link = |line: &str| line.starts_with(&site) && !line.contains("[masked]");
    let body = html! {
        header.subject {
            h1 { (message.subject) }
            p {
                (status_badge(message.status))
                " "
                span.quiet {
                    "to " (message.to) " · " (time(message.queued_at)) " · " (why(&message))
                }
            }
        }
        article.card.reading.text {
            @for line in message.body.lines() {
                @if is_link(line) {
                    a href=(line) { (line) }
                } @else { (line) }
                "\n"
            }
        }
        @if let Some(raw) = &message.captured {
            details.card {
                summary { "The exact bytes" }
                pre { (raw) }
            }
        }
    };
    framed(&visitor, Section::Outbox, &message.subject, body).await
}

/// Only an admin may open a message.
pub fn message_table(visitor: &Visitor, messages: &[OutboxMessage]) -> Markup {
    let rows = messages.iter().map(|message| {
        html! {
            td.lead {
                @if visitor.is_admin() {
                    a href={ "/inbox/" (message.number) } { (message.subject) }
                } @else { (message.subject) }
            }
            td { (message.to) }
            td { (status_badge(message.status)) }
            td.quiet { (time(message.queued_at)) }
        }
    });
    table(&["Subject", "To", "Status", "When"], "No message.", rows)
}

/// The stored words name the settings, which are not an organiser's to change.
fn why(message: &OutboxMessage) -> &str {
    match message.status {
        MessageStatus::Captured => {
            "Not sent, because whoever set Relay up has given it no mail server."
        }
        MessageStatus::Blocked => {
            "Not sent, because whoever set Relay up has not allowed mail to that address."
        }
        MessageStatus::Withdrawn => "Not sent, because it was no longer needed.",
        _ => &message.detail,
    }
}

fn status_badge(status: MessageStatus) -> Markup {
    let tone = match status {
        MessageStatus::Sent => Tone::Good,
        MessageStatus::Blocked | MessageStatus::Failed | MessageStatus::Unknown => Tone::Bad,
        MessageStatus::Captured => Tone::Warn,
        MessageStatus::Queued | MessageStatus::Sending | MessageStatus::Withdrawn => Tone::Neutral,
    };
    badge(tone, status)
}
