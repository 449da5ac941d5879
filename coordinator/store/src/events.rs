//! Reading the transcript, and the index that points into it. The index is the table `landmarks`.

use std::collections::HashMap;

use relay_rules::{
    context::{BYTES_PER_KIND, EVENTS_PER_KIND, KINDS, Unread},
    event_index::IndexTopic,
    events::Event,
};
use relay_types::ids::{ConversationId, Generation, Seq};

use crate::{
    columns::{decode, decode_all, encode},
    db::Db,
};

/// A page stops after the event that takes it past this, so that it fits any client's message
/// limit.
const PAGE_BYTES: i64 = 1 << 20;
/// The size of a page whose reader chooses none.
const PAGE_EVENTS: i64 = 500;

pub struct EventPage {
    pub events: Vec<Event>,
    /// Whether it stopped at a limit, so that more may follow.
    pub is_full: bool,
}

/// The prompts with a number above `after` and up to `through`.
#[derive(Clone, Copy)]
pub struct PromptRange {
    /// `None` for every task.
    pub task: Option<i32>,
    pub after: Seq,
    pub through: Seq,
    pub limit: Option<i64>,
}

pub async fn page(
    db: &mut Db,
    conversation: ConversationId,
    after: Seq,
    size: i64,
) -> sqlx::Result<EventPage> {
    let bodies = sqlx::query_scalar!(
        "SELECT body FROM (
             SELECT seq, body, sum(length(body)) OVER (ORDER BY seq) - length(body) AS before
             FROM events WHERE conversation = $1 AND seq > $2 ORDER BY seq LIMIT $3
         ) page WHERE before < $4 ORDER BY seq",
        conversation.0,
        after,
        size,
        PAGE_BYTES
    )
    .fetch_all(db)
    .await?;
    let bytes: usize = bodies.iter().map(Vec::len).sum();
    Ok(EventPage {
        is_full: bodies.len() as i64 >= size || bytes as i64 >= PAGE_BYTES,
        events: decode_all(&bodies)?,
    })
}

/// A page of the events of these kinds that follow `after`, oldest first.
pub async fn of_kinds_after(
    db: &mut Db,
    conversation: ConversationId,
    kinds: &[&str],
    after: Seq,
) -> sqlx::Result<Vec<Event>> {
    sqlx::query!(
        "SELECT body FROM (
             SELECT seq, body, sum(length(body)) OVER (ORDER BY seq) - length(body) AS before
             FROM events WHERE conversation = $1 AND kind = ANY ($2) AND seq > $3
             ORDER BY seq LIMIT $4
         ) page WHERE before < $5 ORDER BY seq",
        conversation.0,
        kinds as &[&str],
        after,
        PAGE_EVENTS,
        PAGE_BYTES
    )
    .try_map(|row| decode(&row.body))
    .fetch_all(db)
    .await
}

/// A page of the events of these kinds up to `through`, newest first.
pub async fn of_kinds_through(
    db: &mut Db,
    conversation: ConversationId,
    kinds: &[&str],
    through: Seq,
) -> sqlx::Result<Vec<Event>> {
    sqlx::query!(
        "SELECT body FROM (
             SELECT seq, body, sum(length(body)) OVER (ORDER BY seq DESC) - length(body) AS before
             FROM events WHERE conversation = $1 AND kind = ANY ($2) AND seq <= $3
             ORDER BY seq DESC LIMIT $4
         ) page WHERE before < $5 ORDER BY seq DESC",
        conversation.0,
        kinds as &[&str],
        through,
        PAGE_EVENTS,
        PAGE_BYTES
    )
    .try_map(|row| decode(&row.body))
    .fetch_all(db)
    .await
}

/// Oldest first. It stops after the one that takes it past [`BYTES_PER_KIND`].
pub async fn prompts(
    db: &mut Db,
    conversation: ConversationId,
    range: PromptRange,
) -> sqlx::Result<Vec<Event>> {
    sqlx::query!(
        "SELECT body FROM (
             SELECT seq, body, sum(length(body)) OVER (ORDER BY seq) - length(body) AS before
             FROM events
             WHERE conversation = $1 AND kind = 'prompt' AND task = coalesce($2, task)
                 AND seq > $3 AND seq <= $4
             ORDER BY seq LIMIT $5
         ) page WHERE before < $6 ORDER BY seq",
        conversation.0,
        range.task,
        range.after,
        range.through,
        range.limit,
        BYTES_PER_KIND
    )
    .try_map(|row| decode(&row.body))
    .fetch_all(db)
    .await
}

/// The newest events of each kind that a context tells, oldest first, and where those begin that
/// are too old to be read.
pub async fn for_context(
    db: &mut Db,
    conversation: ConversationId,
) -> sqlx::Result<(Vec<Event>, Vec<Unread>)> {
    // The condition on the kinds is the one of the index `events_by_kind`.
    let rows = sqlx::query!(
        r#"SELECT wanted AS "kind!", seq AS "seq!",
               CASE WHEN place <= $3 AND before < $4 THEN body END AS body
           FROM unnest($2::text[]) wanted, LATERAL (
               SELECT seq, body, row_number() OVER newer AS place,
                   sum(length(body)) OVER newer - length(body) AS before
               FROM events
               WHERE conversation = $1 AND kind = wanted
                   AND kind NOT IN ('reply_piece', 'command_started')
               WINDOW newer AS (ORDER BY seq DESC ROWS UNBOUNDED PRECEDING)
               ORDER BY seq DESC LIMIT $3::bigint + 1
           ) newest ORDER BY seq"#,
        conversation.0,
        &KINDS.map(String::from),
        EVENTS_PER_KIND,
        BYTES_PER_KIND
    )
    .fetch_all(db)
    .await?;
    let mut events = Vec::new();
    let mut newest_unread = HashMap::new();
    for row in rows {
        match row.body {
            Some(body) => events.push(decode(&body)?),
            None => drop(newest_unread.insert(row.kind, row.seq)),
        }
    }
    let unread = newest_unread.into_iter().map(|(kind, seq)| Unread {
        kind,
        seqs: 1..=seq,
    });
    Ok((events, unread.collect()))
}

/// A topic's newest events, newest first.
pub async fn indexed(
    db: &mut Db,
    conversation: ConversationId,
    topic: IndexTopic,
    limit: i64,
) -> sqlx::Result<Vec<Event>> {
    sqlx::query!(
        r#"SELECT (
               SELECT body FROM events e WHERE e.conversation = l.conversation AND e.seq = l.seq
           ) AS "body!"
           FROM landmarks l WHERE l.conversation = $1 AND l.topic = $2
           ORDER BY l.seq DESC LIMIT $3"#,
        conversation.0,
        topic.to_string(),
        limit
    )
    .try_map(|row| decode(&row.body))
    .fetch_all(db)
    .await
}

/// The event, if the topic still points at it.
pub async fn if_indexed(
    db: &mut Db,
    conversation: ConversationId,
    topic: IndexTopic,
    seq: Seq,
) -> sqlx::Result<Option<Event>> {
    sqlx::query!(
        "SELECT body FROM landmarks JOIN events USING (conversation, seq)
         WHERE conversation = $1 AND topic = $2 AND seq = $3",
        conversation.0,
        topic.to_string(),
        seq
    )
    .try_map(|row| decode(&row.body))
    .fetch_optional(db)
    .await
}

/// The place in the transcript of a worker's event, or with `number` 0 of its lease's grant.
pub async fn seq_of(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    number: i64,
) -> sqlx::Result<Option<Seq>> {
    sqlx::query_scalar!(
        "SELECT seq FROM events
         WHERE conversation = $1 AND generation = $2
             AND (number = $3 OR $3 = 0 AND kind = 'lease_changed')
         ORDER BY seq DESC LIMIT 1",
        conversation.0,
        generation.0,
        number
    )
    .fetch_optional(db)
    .await
}

/// Keeps a fenced worker's events apart.
pub async fn insert_salvage(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    events: &[Event],
) -> sqlx::Result<()> {
    let numbers: Vec<_> = events.iter().map(|event| event.seq).collect();
    let kinds: Vec<_> = events
        .iter()
        .map(|event| event.kind.word().to_owned())
        .collect();
    let bodies: Vec<_> = events.iter().map(encode).collect();
    sqlx::query!(
        "INSERT INTO salvaged_events (conversation, generation, number, kind, body)
         SELECT $1, $2, * FROM unnest($3::bigint[], $4::text[], $5::bytea[])",
        conversation.0,
        generation.0,
        &numbers,
        &kinds,
        &bodies
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn salvage_page(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    after: i64,
    size: i64,
) -> sqlx::Result<Vec<Event>> {
    sqlx::query!(
        "SELECT body FROM (
             SELECT number, body, sum(length(body)) OVER (ORDER BY number) - length(body) AS before
             FROM salvaged_events WHERE conversation = $1 AND generation = $2 AND number > $3
             ORDER BY number LIMIT $4
         ) page WHERE before < $5 ORDER BY number",
        conversation.0,
        generation.0,
        after,
        size,
        PAGE_BYTES
    )
    .try_map(|row| decode(&row.body))
    .fetch_all(db)
    .await
}
