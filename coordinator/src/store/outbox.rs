use std::time::Duration;

use relay_proto::{
    ids::{GapId, OfferId},
    v1::{self, MessageStatus},
};
use sqlx::{Row, postgres::PgRow};

use super::{Db, Page, Paged};
use crate::rules::{cover::letters::Letter, timestamp};

/// A message that is due.
#[derive(sqlx::FromRow)]
pub struct Claimed {
    pub ordinal: i64,
    pub key: String,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub recipient: String,
    pub raw: Option<String>,
    pub attempts: i32,
    /// An earlier try began, and never said how it ended.
    pub was_sending: bool,
    pub offer_has_ended: bool,
}

/// Returns its number, unless a message has had that key.
pub async fn insert(
    db: &mut Db,
    gap: Option<GapId>,
    letter: &Letter,
    raw: Option<&str>,
    (status, detail): (MessageStatus, &str),
) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar(
        "INSERT INTO outbox (key, gap, offer, recipient, subject, body, raw, status, detail, due_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, CASE WHEN $8 = 'queued' THEN cover_now() END) ON CONFLICT DO NOTHING RETURNING ordinal",
    )
    .bind(&letter.key).bind(gap).bind(letter.offer).bind(&letter.to).bind(&letter.subject).bind(&letter.body).bind(raw).bind(status).bind(detail)
    .fetch_optional(db).await
}

/// Marks the next message as being sent, for so long. This commits before anything is sent.
pub async fn claim(db: &mut Db, term: Duration) -> sqlx::Result<Option<Claimed>> {
    sqlx::query_as(
        "WITH next AS (SELECT ordinal, status FROM outbox WHERE due_at <= (SELECT cover_now()) ORDER BY ordinal LIMIT 1 FOR UPDATE SKIP LOCKED)
         UPDATE outbox m SET status = 'sending', attempts = attempts + 1, due_at = cover_now() + make_interval(secs => $1) FROM next WHERE m.ordinal = next.ordinal
         RETURNING m.*, next.status = 'sending' AS was_sending, m.offer IS NOT NULL AND NOT EXISTS (
             SELECT FROM offers first JOIN offers o USING (gap, candidate, round) WHERE first.id = m.offer AND o.state = 'pending') AS offer_has_ended",
    )
    .bind(term.as_secs_f64()).fetch_optional(db).await
}

/// With no `retry`, this is the end of it, and its bytes go.
pub async fn settle(
    db: &mut Db,
    number: i64,
    (status, detail): (MessageStatus, &str),
    retry: Option<time::Duration>,
) -> sqlx::Result<()> {
    sqlx::query("UPDATE outbox SET status = $2, detail = $3, due_at = cover_now() + make_interval(secs => $4), raw = CASE WHEN $4 IS NOT NULL THEN raw END WHERE ordinal = $1")
        .bind(number).bind(status).bind(detail).bind(retry.map(time::Duration::as_seconds_f64)).execute(db).await?;
    Ok(())
}

/// Newest first.
pub async fn list(db: &mut Db, page: Page) -> sqlx::Result<Paged<v1::OutboxMessage>> {
    let rows = sqlx::query(
        "SELECT * FROM outbox WHERE $1 = 0 OR ordinal < $1 ORDER BY ordinal DESC LIMIT $2",
    )
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, read)
}

pub async fn of_gap(db: &mut Db, gap: GapId) -> sqlx::Result<Vec<v1::OutboxMessage>> {
    sqlx::query("SELECT * FROM outbox WHERE gap = $1 ORDER BY ordinal")
        .bind(gap)
        .try_map(|row| read(&row))
        .fetch_all(db)
        .await
}

pub async fn with_key(db: &mut Db, key: &str) -> sqlx::Result<v1::OutboxMessage> {
    read(
        &sqlx::query("SELECT * FROM outbox WHERE key = $1")
            .bind(key)
            .fetch_one(db)
            .await?,
    )
}

pub async fn get(db: &mut Db, number: i64) -> sqlx::Result<Option<v1::GetMessageResponse>> {
    let query =
        sqlx::query("SELECT *, CASE WHEN status = 'captured' THEN raw END AS captured FROM outbox WHERE ordinal = $1")
            .bind(number);
    query
        .try_map(|row| {
            Ok(v1::GetMessageResponse {
                message: Some(read(&row)?),
                raw: row.try_get("captured")?,
            })
        })
        .fetch_optional(db)
        .await
}

fn read(row: &PgRow) -> sqlx::Result<v1::OutboxMessage> {
    Ok(v1::OutboxMessage {
        number: row.try_get("ordinal")?,
        to: row.try_get("recipient")?,
        subject: row.try_get("subject")?,
        body: row.try_get("body")?,
        status: row.try_get::<MessageStatus, _>("status")?.into(),
        detail: row.try_get("detail")?,
        gap: row
            .try_get::<Option<GapId>, _>("gap")?
            .map(|gap| gap.to_string()),
        queued_at: Some(timestamp(row.try_get("queued_at")?)),
    })
}
