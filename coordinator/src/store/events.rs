//! The transcript, and the landmarks that point into it.

use std::collections::HashMap;

use prost::Message;
use relay_proto::{
    ids::{ConversationId, Generation, Seq},
    v1::{Event, LeaseState, Stint, event::Kind},
};

use sqlx::{Postgres, postgres::PgArguments, query::Query};

use super::{Db, decode};
use crate::rules::{
    Conversation,
    landmarks::{self, Topic},
};

/// A page stops after the event that takes it past this, so that it fits any client's message limit.
pub const PAGE_BYTES: i64 = 1 << 20;

/// Stores events and their landmarks in the conversation that the query `target` gives, if it gives one.
macro_rules! append_to {
    ($target:literal) => {
        concat!(
            "WITH ", $target, ",
                  stored AS (INSERT INTO events (conversation, seq, task, generation, number, kind, body) SELECT * FROM target,
                             unnest($2::bigint[], $3::integer[], $4::bigint[], $5::bigint[], $6::text[], $7::bytea[])),
                  marks (id, topic, key, seq) AS (SELECT * FROM target, unnest($8::text[], $9::text[], $10::bigint[])),
                  cleared AS (DELETE FROM landmarks l USING marks m
                              WHERE l.conversation = m.id AND l.topic = m.topic AND l.key = m.key AND m.seq IS NULL),
                  marked AS (INSERT INTO landmarks (conversation, topic, key, seq) SELECT * FROM marks WHERE seq IS NOT NULL
                             ON CONFLICT (conversation, topic, key) DO UPDATE SET seq = excluded.seq)
             SELECT FROM target"
        )
    };
}

pub(super) async fn append(db: &mut Db, conversation: &Conversation) -> sqlx::Result<()> {
    if !conversation.changes.events.is_empty() {
        with_events(append_to!("target (id) AS (SELECT $1::uuid)"), conversation)
            .execute(db)
            .await?;
    }
    Ok(())
}

/// Stores a worker's events in one statement, where they change nothing else and the conversation was read with no lock.
/// False, with nothing stored, unless the certificate is good and the transcript and the generation are as they were read.
/// Whatever ends a lease adds an event, so this is the same fence as under the lock.
pub async fn append_if_unmoved(
    db: &mut Db,
    conversation: &Conversation,
    acknowledged: i64,
    fingerprint: &[u8],
) -> sqlx::Result<bool> {
    let statement = append_to!(
        "target AS (UPDATE conversations SET last_seq = $11, updated_at = $12
                    WHERE id = $1 AND last_seq = $11 - cardinality($2::bigint[]) AND generation = $13
                      AND EXISTS (SELECT FROM valid_certificates WHERE fingerprint = $15 AND NOT suspended) RETURNING id),
         lease AS (UPDATE leases SET acknowledged = $14 FROM target WHERE conversation = target.id AND generation = $13)"
    );
    let query = with_events(statement, conversation)
        .bind(conversation.last_seq)
        .bind(conversation.updated_at)
        .bind(conversation.generation());
    Ok(query
        .bind(acknowledged)
        .bind(fingerprint)
        .fetch_optional(db)
        .await?
        .is_some())
}

fn with_events<'q>(
    statement: &'static str,
    conversation: &Conversation,
) -> Query<'q, Postgres, PgArguments> {
    let events = &conversation.changes.events;
    fn column<T>(events: &[(Event, Option<i64>)], read: impl Fn(&Event) -> T) -> Vec<T> {
        events.iter().map(|(event, _)| read(event)).collect()
    }
    // Within a batch the last mark of a key stands.
    let marks = events.iter().flat_map(|(event, _)| landmarks::marks(event));
    let marks: HashMap<_, _> = marks
        .map(|mark| ((mark.topic.word(), mark.key), mark.seq))
        .collect();
    let ((topics, keys), seqs): ((Vec<_>, Vec<_>), Vec<_>) = marks.into_iter().unzip();
    sqlx::query(statement)
        .bind(conversation.id)
        .bind(column(events, |event| event.seq))
        .bind(column(events, |event| event.task))
        .bind(column(events, |event| event.generation))
        .bind(events.iter().map(|(_, number)| *number).collect::<Vec<_>>())
        .bind(column(events, |event| event.kind.as_ref().map(Kind::word)))
        .bind(column(events, Event::encode_to_vec))
        .bind(topics)
        .bind(keys)
        .bind(seqs)
}

pub async fn page(
    db: &mut Db,
    conversation: ConversationId,
    after: Seq,
    size: i64,
) -> sqlx::Result<Vec<Event>> {
    let bodies = sqlx::query_scalar(
        "SELECT body FROM (SELECT seq, body, sum(length(body)) OVER (ORDER BY seq) - length(body) AS before
                           FROM events WHERE conversation = $1 AND seq > $2 ORDER BY seq LIMIT $3) page
         WHERE before < $4 ORDER BY seq",
    );
    decode_all(
        bodies
            .bind(conversation)
            .bind(after)
            .bind(size)
            .bind(PAGE_BYTES)
            .fetch_all(db)
            .await?,
    )
}

/// The prompts with a number in `after+1..=through`, oldest first.
pub async fn prompts(
    db: &mut Db,
    conversation: ConversationId,
    task: Option<i32>,
    (after, through): (Seq, Seq),
    limit: Option<i64>,
) -> sqlx::Result<Vec<Event>> {
    let bodies = sqlx::query_scalar(
        "SELECT body FROM events WHERE conversation = $1 AND kind = 'prompt' AND task = coalesce($2, task) AND seq > $3 AND seq <= $4
         ORDER BY seq LIMIT $5",
    );
    decode_all(
        bodies
            .bind(conversation)
            .bind(task)
            .bind(after)
            .bind(through)
            .bind(limit)
            .fetch_all(db)
            .await?,
    )
}

/// A topic's newest events, newest first.
pub async fn landmarks(
    db: &mut Db,
    conversation: ConversationId,
    topic: Topic,
    limit: i64,
) -> sqlx::Result<Vec<Event>> {
    let bodies = sqlx::query_scalar(
        "SELECT (SELECT body FROM events e WHERE e.conversation = l.conversation AND e.seq = l.seq)
         FROM landmarks l WHERE l.conversation = $1 AND l.topic = $2 ORDER BY l.seq DESC LIMIT $3",
    );
    decode_all(
        bodies
            .bind(conversation)
            .bind(topic.word())
            .bind(limit)
            .fetch_all(db)
            .await?,
    )
}

/// The event, if the topic still points at it.
pub async fn landmark(
    db: &mut Db,
    conversation: ConversationId,
    topic: Topic,
    seq: Seq,
) -> sqlx::Result<Option<Event>> {
    let body = sqlx::query_scalar(
        "SELECT body FROM landmarks JOIN events USING (conversation, seq) WHERE conversation = $1 AND topic = $2 AND seq = $3",
    );
    body.bind(conversation)
        .bind(topic.word())
        .bind(seq)
        .fetch_optional(db)
        .await?
        .map(decode)
        .transpose()
}

/// The place in the transcript of a worker's event, or with `number` 0 of its lease's grant.
pub async fn seq_of(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    number: i64,
) -> sqlx::Result<Option<Seq>> {
    sqlx::query_scalar(
        "SELECT seq FROM events WHERE conversation = $1 AND generation = $2 AND (number = $3 OR $3 = 0 AND kind = 'lease_changed')
         ORDER BY seq DESC LIMIT 1",
    )
    .bind(conversation).bind(generation).bind(number).fetch_optional(db).await
}

/// The newest leases, oldest first.
pub async fn stints(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<Stint>> {
    let rows = sqlx::query_as::<_, (i64, String, String, LeaseState, Vec<Vec<u8>>)>(
        "SELECT l.generation, a.name, w.name, l.state,
                ARRAY(SELECT body FROM events WHERE conversation = $1 AND generation = l.generation AND kind = 'lease_changed' ORDER BY seq)
         FROM leases l JOIN accounts a ON a.id = l.driver JOIN workers w ON w.id = l.worker WHERE l.conversation = $1 AND l.generation > 0 ORDER BY l.generation DESC LIMIT 100",
    )
    .bind(conversation).fetch_all(db).await?;
    let stint = |(generation, driver, worker, state, changes)| {
        let changes = decode_all(changes)?;
        let ended_at = changes
            .last()
            .filter(|_| state == LeaseState::Released)
            .and_then(|event| event.at);
        Ok(Stint {
            generation,
            driver,
            worker,
            began_at: changes.first().and_then(|event| event.at),
            ended_at,
        })
    };
    rows.into_iter().rev().map(stint).collect()
}

/// Keeps a fenced worker's events apart. Their `seq` is the worker's own number.
pub async fn salvage(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    events: &[Event],
) -> sqlx::Result<()> {
    let (numbers, bodies): (Vec<_>, Vec<_>) = events
        .iter()
        .map(|event| (event.seq, event.encode_to_vec()))
        .unzip();
    let kinds: Vec<_> = events
        .iter()
        .map(|event| event.kind.as_ref().map(Kind::word))
        .collect();
    sqlx::query("INSERT INTO salvaged_events (conversation, generation, number, kind, body) SELECT $1, $2, * FROM unnest($3::bigint[], $4::text[], $5::bytea[])")
        .bind(conversation).bind(generation).bind(numbers).bind(kinds).bind(bodies).execute(db).await?;
    Ok(())
}

pub async fn salvage_page(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    after: i64,
    size: i64,
) -> sqlx::Result<Vec<Event>> {
    let bodies = sqlx::query_scalar(
        "SELECT body FROM (SELECT number, body, sum(length(body)) OVER (ORDER BY number) - length(body) AS before
                           FROM salvaged_events WHERE conversation = $1 AND generation = $2 AND number > $3 ORDER BY number LIMIT $4) page
         WHERE before < $5 ORDER BY number",
    );
    decode_all(
        bodies
            .bind(conversation)
            .bind(generation)
            .bind(after)
            .bind(size)
            .bind(PAGE_BYTES)
            .fetch_all(db)
            .await?,
    )
}

fn decode_all(bodies: Vec<Vec<u8>>) -> sqlx::Result<Vec<Event>> {
    bodies.into_iter().map(decode).collect()
}
