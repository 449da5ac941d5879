//! The timeline's items after some event: as one answer for the script, or as a stream.

use std::convert::Infallible;

use axum::{
    Json,
    response::{
        IntoResponse, Sse,
        sse::{self, KeepAlive},
    },
};
use futures::{StreamExt, future::ready};
use relay_rules::events::Event;
use relay_store::Page;
use serde_json::{Value, json};

use super::items::{self, Item};
use crate::web::{request::Visitor, response::PageResult};

const POLLED_EVENTS: i64 = 1000;

pub async fn poll(visitor: Visitor) -> PageResult {
    let conversation = visitor.get("id");
    let after = visitor.parsed("after").unwrap_or(0);
    let page = Page {
        after,
        size: POLLED_EVENTS,
    };
    let events = visitor
        .app
        .queries
        .list_events(&visitor.caller, &conversation, None, page)
        .await?;
    let through = events.last().map_or(after, |event| event.seq);
    Ok(Json(json!({"through": through, "items": updates(&conversation, &events)})).into_response())
}

/// Each message's id is its last event's number, which a client sends back when it connects again.
pub async fn stream(visitor: Visitor) -> PageResult {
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
        .map(move |batch| {
            let message = sse::Event::default().id(batch.next_after.to_string());
            Ok::<_, Infallible>(message.data(updates(&conversation, &batch.events).to_string()))
        });
    Ok(Sse::new(messages)
        .keep_alive(KeepAlive::default())
        .into_response())
}

fn updates(conversation: &str, events: &[Event]) -> Value {
    let update = |event| {
        let key = items::key(event);
        Some(match items::item(conversation, event)? {
            Item::Whole(markup) => json!({"seq": event.seq, "key": key, "html": markup.0}),
            Item::Piece(text) => json!({"seq": event.seq, "key": key, "text": text}),
        })
    };
    events.iter().filter_map(update).collect()
}
