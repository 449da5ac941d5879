//! A transcript in pages, for reading from its end.

use std::collections::HashSet;

use derive_new::new;
use relay_rules::{
    events::{Event, EventKind},
    timeline::TimelineFilter,
};
use relay_store as store;
use relay_store::{Db, Store};
use relay_types::ids::{ConversationId, Seq};

use crate::identity::{Caller, find_conversation};

/// A page reads this many events by their numbers, so a long transcript opens as fast as a short
/// one.
const PAGE_EVENTS: Seq = 200;
const PAGE_MATCHES: usize = 100;
/// How many reads one request makes, when it looks for something.
const MAX_READS: usize = 40;

#[derive(Clone, new)]
pub struct Timelines {
    store: Store,
}

#[derive(Default)]
pub struct TimelinePage {
    /// Oldest first.
    pub events: Vec<Event>,
    /// The event at which the page before this one ends, or 0 if there is none.
    pub earlier: Seq,
}

impl Timelines {
    pub const PAGE_EVENTS: Seq = PAGE_EVENTS;

    /// The events up to `through`, and the ends of the commands and replies that begin among them.
    pub async fn page(
        &self,
        caller: &Caller,
        conversation: &str,
        through: Seq,
    ) -> anyhow::Result<TimelinePage> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, caller, conversation).await?;
        let earlier = (through - PAGE_EVENTS).max(0);
        let mut events = Vec::new();
        let mut after = earlier;
        // One read is bounded in bytes too, so it may take several.
        while after < through {
            let more = store::events::page(&mut db, id, after, through - after)
                .await?
                .events;
            after = more.last().map_or(through, |event| event.seq);
            events.extend(more);
        }
        events.extend(later_ends(&mut db, id, &events, through).await?);
        Ok(TimelinePage { events, earlier })
    }

    /// The newest matches up to `through`. It may stop with none, and more to look through.
    pub async fn find(
        &self,
        caller: &Caller,
        conversation: &str,
        filter: &TimelineFilter,
        through: Seq,
    ) -> anyhow::Result<TimelinePage> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, caller, conversation).await?;
        let mut page = TimelinePage {
            events: Vec::new(),
            earlier: through,
        };
        'reading: for _ in 0..MAX_READS {
            let read =
                store::events::of_kinds_through(&mut db, id, filter.kinds(), page.earlier).await?;
            if read.is_empty() {
                page.earlier = 0;
                break;
            }
            for event in read {
                let is_match = filter.matches(&event);
                if is_match && page.events.len() == PAGE_MATCHES {
                    break 'reading;
                }
                page.earlier = event.seq - 1;
                page.events.extend(is_match.then_some(event));
            }
        }
        page.events.reverse();
        Ok(page)
    }
}

/// The events after `through` that end a command or a reply which `events` leave open.
async fn later_ends(
    db: &mut Db,
    id: ConversationId,
    events: &[Event],
    through: Seq,
) -> sqlx::Result<Vec<Event>> {
    let mut open = HashSet::new();
    for event in events {
        match (&event.kind, event.item()) {
            (EventKind::CommandStarted(_) | EventKind::ReplyPiece(_), Some(item)) => {
                open.insert(item)
            }
            (_, Some(item)) => open.remove(&item),
            (_, None) => continue,
        };
    }
    let mut ends = Vec::new();
    let mut after = through;
    for _ in 0..MAX_READS {
        if open.is_empty() {
            break;
        }
        let read =
            store::events::of_kinds_after(db, id, &["command_finished", "reply"], after).await?;
        let Some(last) = read.last() else { break };
        after = last.seq;
        for event in read {
            let count = open.len();
            open.retain(|item| Some(*item) != event.item());
            let is_end = open.len() < count;
            // Nothing ends under a later lease than it began.
            open.retain(|(generation, _)| *generation >= event.generation);
            ends.extend(is_end.then_some(event));
        }
    }
    Ok(ends)
}
