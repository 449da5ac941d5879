//! The Timeline tab, and the stream that keeps it current.

use std::convert::Infallible;

use axum::response::{
    IntoResponse, Sse,
    sse::{self, KeepAlive},
};
use futures::{StreamExt, future::ready};
use maud::html;
use relay_rules::events::Event;
use relay_store::Page;
use relay_types::ids::Seq;
use serde_json::{Value, json};

use super::{
    facts, forms,
    items::{self, Item},
    tabs::{ConversationPage, Tab},
};
use crate::{
    conversations::EventBatch,
    web::{request::Visitor, response::PageResult},
};

/// A page reads this many events by their numbers, so a long transcript opens as fast as a short
/// one.
const EVENTS: Seq = 200;

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    let last_seq = page.view.conversation.last_seq;
    let through = visitor
        .parsed("through")
        .unwrap_or(last_seq)
        .clamp(0, last_seq);
    let after = (through - EVENTS).max(0);
    // The script asks for the page again only for the parts around the timeline.
    let events = match visitor.header("relay-parts") {
        "" => read_events(&page, after, through).await?,
        _ => Vec::new(),
    };
    let is_newest = through == last_seq;
    let stream = is_newest.then(|| page.path("/live"));
    let up_to = |seq: Seq| page.path(&format!("?through={seq}"));
    let body = html! {
        div.split {
            div {
                @if after > 0 {
                    p {
                        a.button href=(up_to(after)) { "Earlier events" }
                        " "
                        a href=(up_to(EVENTS)) { "The beginning" }
                    }
                }
                ol.timeline aria-label="Timeline" data-stream=[stream] data-after=(through) {
                    (items::render(&page.id, &events))
                }
                p #offline.notice.warn role="status" hidden {
                    "The connection is lost. Trying again…"
                }
                @if !is_newest {
                    p {
                        a.button href=(up_to(through + EVENTS)) { "Later events" }
                        " "
                        a href=(page.path("")) { "The newest" }
                    }
                }
                div.composer data-live="composer" { (forms::composer(&page)) }
            }
            aside {
                div data-live="waiting" { (forms::waiting(&page)) }
                section.card data-live="facts" data-every="10000" { (facts::status(&page)) }
                div data-live="actions" { (forms::actions(&page)) }
                div data-live="stints" { (facts::drivers(&page)) }
            }
        }
    };
    page.render(Tab::Timeline, body).await
}

/// One read is bounded in bytes too, so it may take several.
async fn read_events(
    page: &ConversationPage<'_>,
    mut after: Seq,
    through: Seq,
) -> anyhow::Result<Vec<Event>> {
    let visitor = page.visitor;
    let mut events = Vec::new();
    while after < through {
        let rest = Page {
            after,
            size: through - after,
        };
        let more = visitor
            .app
            .queries
            .list_events(&visitor.caller, &page.id, None, rest)
            .await?;
        after = more.last().map_or(through, |event| event.seq);
        events.extend(more);
    }
    Ok(events)
}

/// Each message's id is its last event's number, which a browser sends back when it connects again.
pub async fn live(visitor: Visitor) -> PageResult {
    let last_seen = visitor.header("last-event-id").parse().ok();
    let after = last_seen.or(visitor.parsed("after")).unwrap_or(0);
    let conversation = visitor.get("id");
    let revoked = visitor.caller.revoked.clone();
    let batches = visitor
        .app
        .streams
        .watch_conversation(visitor.caller.clone(), &conversation, after)
        .await?;
    let messages = batches
        .scan((), |(), batch| ready(batch.ok()))
        .take_until(async move { _ = revoked.wait().await })
        .map(move |batch| Ok::<_, Infallible>(message(&conversation, &batch)));
    Ok(Sse::new(messages)
        .keep_alive(KeepAlive::default())
        .into_response())
}

fn message(conversation: &str, batch: &EventBatch) -> sse::Event {
    let updates = batch.events.iter().filter_map(|event| {
        let key = items::key(event);
        Some(match items::item(conversation, event)? {
            Item::Whole(markup) => json!({"seq": event.seq, "key": key, "html": markup.0}),
            Item::Piece(text) => json!({"seq": event.seq, "key": key, "text": text}),
        })
    });
    sse::Event::default()
        .id(batch.next_after.to_string())
        .data(updates.collect::<Value>().to_string())
}
