//! Mail and chat messages.

use std::time::Duration;

use jiff::Timestamp;
use relay_rules::cover::{MessageStatus, delivery::DeliveryState};
use relay_types::ids::{GapId, OfferId};
use uuid::Uuid;

use crate::{
    columns::parse,
    db::Db,
    page::{Page, Paged},
};

pub struct NewMessage<'a> {
    /// The same for a message that must not go twice.
    pub key: &'a str,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub to: &'a str,
    pub subject: &'a str,
    pub body: &'a str,
    /// The exact bytes to send.
    pub raw: Option<&'a str>,
    pub state: &'a DeliveryState,
}

pub struct OutboxMessage {
    pub number: i64,
    pub to: String,
    pub subject: String,
    pub body: String,
    pub status: MessageStatus,
    pub detail: String,
    pub gap: Option<GapId>,
    pub queued_at: Timestamp,
    /// What a server would have been given, for a captured mail.
    pub captured: Option<String>,
}

/// A message that is due, and has been marked as being sent.
pub struct ClaimedMessage {
    pub number: i64,
    pub key: String,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub to: String,
    pub raw: String,
    pub attempts: i32,
    /// An earlier try began, and never said how it ended.
    pub was_sending: bool,
    pub offer_has_ended: bool,
}

struct MessageRow {
    ordinal: i64,
    recipient: String,
    subject: String,
    body: String,
    status: String,
    detail: String,
    gap: Option<Uuid>,
    queued_at: Timestamp,
    captured: Option<String>,
}

macro_rules! messages_where {
    ($condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            MessageRow,
            "SELECT ordinal, recipient, subject, body, status, detail, gap, queued_at,
                 CASE WHEN status = 'captured' THEN raw END AS captured
             FROM outbox WHERE " + $condition
            $(, $argument)*
        )
    };
}

/// Returns its number, or `None` if a message has had that key.
pub async fn insert(db: &mut Db, message: NewMessage<'_>) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar!(
        "INSERT INTO outbox (key, gap, offer, recipient, subject, body, raw, status, detail, \
         due_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, CASE WHEN $8 = 'queued' THEN cover_now() END)
         ON CONFLICT DO NOTHING RETURNING ordinal",
        message.key,
        message.gap.map(|gap| gap.0),
        message.offer.map(|offer| offer.0),
        message.to,
        message.subject,
        message.body,
        message.raw,
        message.state.status.to_string(),
        message.state.detail
    )
    .fetch_optional(db)
    .await
}

/// Marks the next message as being sent, for the length of `term`. This commits before anything is
/// sent.
pub async fn claim(db: &mut Db, term: Duration) -> sqlx::Result<Option<ClaimedMessage>> {
    sqlx::query!(
        r#"WITH next AS (
               SELECT ordinal, status FROM outbox WHERE due_at <= (SELECT cover_now())
               ORDER BY ordinal LIMIT 1 FOR UPDATE SKIP LOCKED
           )
           UPDATE outbox m
           SET status = 'sending', attempts = attempts + 1,
               due_at = cover_now() + make_interval(secs => $1)
           FROM next WHERE m.ordinal = next.ordinal
           RETURNING m.ordinal, m.key, m.gap, m.offer, m.recipient, m.raw, m.attempts,
               next.status = 'sending' AS "was_sending!",
               m.offer IS NOT NULL AND NOT EXISTS (
                   SELECT FROM offers first JOIN offers o USING (gap, candidate, round)
                   WHERE first.id = m.offer AND o.state = 'pending') AS "offer_has_ended!""#,
        term.as_secs_f64()
    )
    .map(|row| ClaimedMessage {
        number: row.ordinal,
        key: row.key,
        gap: row.gap.map(GapId),
        offer: row.offer.map(OfferId),
        to: row.recipient,
        raw: row.raw.unwrap_or_default(),
        attempts: row.attempts,
        was_sending: row.was_sending,
        offer_has_ended: row.offer_has_ended,
    })
    .fetch_optional(db)
    .await
}

/// Records how a try ended. Unless there is to be another, the message's bytes go.
pub async fn settle(db: &mut Db, number: i64, state: &DeliveryState) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE outbox
         SET status = $2, detail = $3, due_at = cover_now() + make_interval(secs => $4::float8),
             raw = CASE WHEN $4::float8 IS NOT NULL THEN raw END
         WHERE ordinal = $1",
        number,
        state.status.to_string(),
        state.detail,
        state.retry_after.map(|wait| wait.as_secs_f64())
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Newest first.
pub async fn list(db: &mut Db, page: Page) -> sqlx::Result<Paged<OutboxMessage>> {
    let rows = messages_where!(
        "$1::bigint = 0 OR ordinal < $1 ORDER BY ordinal DESC LIMIT $2",
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, MessageRow::read)
}

pub async fn of_gap(db: &mut Db, gap: GapId) -> sqlx::Result<Vec<OutboxMessage>> {
    messages_where!("gap = $1 ORDER BY ordinal", gap.0)
        .try_map(MessageRow::read)
        .fetch_all(db)
        .await
}

pub async fn with_key(db: &mut Db, key: &str) -> sqlx::Result<OutboxMessage> {
    messages_where!("key = $1", key).fetch_one(db).await?.read()
}

pub async fn get(db: &mut Db, number: i64) -> sqlx::Result<Option<OutboxMessage>> {
    messages_where!("ordinal = $1", number)
        .try_map(MessageRow::read)
        .fetch_optional(db)
        .await
}

impl MessageRow {
    fn read(self) -> sqlx::Result<OutboxMessage> {
        Ok(OutboxMessage {
            number: self.ordinal,
            to: self.recipient,
            subject: self.subject,
            body: self.body,
            status: parse(&self.status)?,
            detail: self.detail,
            gap: self.gap.map(GapId),
            queued_at: self.queued_at,
            captured: self.captured,
        })
    }
}
