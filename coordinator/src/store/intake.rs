//! The events that report cancellations, and their sources' credentials.

use relay_proto::{ids::GapId, v1};
use time::OffsetDateTime;

use super::{Db, rota};
use crate::rules::{cover::intake::Record, timestamp};

pub async fn record_of(db: &mut Db, source: &str, it: &v1::Cancellation) -> sqlx::Result<Record> {
    let event = sqlx::query_as(
        "SELECT g.id, g.shift, g.caused_by FROM gap_events e JOIN gaps g ON g.id = e.gap WHERE e.source = $1 AND e.event_id = $2",
    );
    let event = event
        .bind(source)
        .bind(&it.event_id)
        .fetch_optional(&mut *db)
        .await?;
    let (slot_no, earlier, abandoned, now) = sqlx::query_as(
        "SELECT (SELECT slot_no FROM assignments WHERE shift = $1 AND person = $2),
                (SELECT id FROM gaps WHERE shift = $1 AND caused_by = $2 ORDER BY ordinal DESC LIMIT 1),
                (SELECT min(slot_no) FROM (SELECT slot_no FROM gaps WHERE shift = $1 AND caused_by = $2
                                           EXCEPT SELECT slot_no FROM assignments WHERE shift = $1
                                           EXCEPT SELECT slot_no FROM gaps WHERE shift = $1 AND ended_at IS NULL) empty), cover_now()",
    )
    .bind(&it.shift)
    .bind(&it.person)
    .fetch_one(&mut *db)
    .await?;
    Ok(Record {
        event,
        shift: rota::find_shift(db, &it.shift).await?,
        slot_no,
        earlier,
        abandoned,
        now,
    })
}

pub async fn note_arrival(
    db: &mut Db,
    source: &str,
    event_id: &str,
    gap: GapId,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO gap_events (source, event_id, gap) VALUES ($1, $2, $3) ON CONFLICT (source, event_id) DO UPDATE SET arrivals = gap_events.arrivals + 1")
        .bind(source).bind(event_id).bind(gap).execute(db).await?;
    Ok(())
}

pub async fn events(db: &mut Db, gap: GapId) -> sqlx::Result<Vec<v1::GapEvent>> {
    let rows = sqlx::query_as(
        "SELECT source, event_id, arrivals FROM gap_events WHERE gap = $1 ORDER BY 1, 2",
    )
    .bind(gap)
    .fetch_all(db)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(source, event_id, arrivals)| v1::GapEvent {
            source,
            event_id,
            arrivals,
        })
        .collect())
}

pub async fn set_token(db: &mut Db, source: &str, token_hash: &[u8]) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO intake_sources (name, token_hash) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET token_hash = $2, created_at = now()")
        .bind(source).bind(token_hash).execute(db).await?;
    Ok(())
}

pub async fn source_of(db: &mut Db, token_hash: &[u8]) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar("SELECT name FROM intake_sources WHERE token_hash = $1")
        .bind(token_hash)
        .fetch_optional(db)
        .await
}

pub async fn sources(db: &mut Db) -> sqlx::Result<Vec<v1::IntakeSource>> {
    let rows: Vec<(String, OffsetDateTime)> =
        sqlx::query_as("SELECT name, created_at FROM intake_sources ORDER BY name")
            .fetch_all(db)
            .await?;
    Ok(rows
        .into_iter()
        .map(|(source, at)| v1::IntakeSource {
            source,
            created_at: Some(timestamp(at)),
        })
        .collect())
}

/// Whether it had a token.
pub async fn revoke(db: &mut Db, source: &str) -> sqlx::Result<bool> {
    Ok(sqlx::query("DELETE FROM intake_sources WHERE name = $1")
        .bind(source)
        .execute(db)
        .await?
        .rows_affected()
        > 0)
}
