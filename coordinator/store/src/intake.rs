//! The events that report cancellations, and their sources' credentials.

use jiff::Timestamp;
use relay_rules::cover::intake::{Cancellation, CancellationRecord, ShiftGap, Source};
use relay_types::ids::GapId;

use crate::{db::Db, shifts};

pub struct GapEvent {
    pub source: String,
    pub event_id: String,
    pub arrivals: i32,
}

pub struct IntakeSource {
    pub name: String,
    pub created_at: Timestamp,
}

pub async fn record_of(
    db: &mut Db,
    source: Source<'_>,
    cancellation: &Cancellation,
) -> sqlx::Result<CancellationRecord> {
    let event = sqlx::query_as!(
        ShiftGap,
        r#"SELECT g.id, g.shift AS "shift!", g.caused_by
           FROM gap_events e JOIN gaps g ON g.id = e.gap WHERE e.source = $1 AND e.event_id = $2"#,
        source.name(),
        cancellation.event_id
    )
    .fetch_optional(&mut *db)
    .await?;
    let row = sqlx::query!(
        r#"SELECT
           (SELECT slot_no FROM assignments WHERE shift = $1 AND person = $2) AS slot_no,
           (SELECT id FROM gaps WHERE shift = $1 AND caused_by = $2
               ORDER BY ordinal DESC LIMIT 1) AS earlier,
           (SELECT min(slot_no) FROM (
               SELECT slot_no FROM gaps WHERE shift = $1 AND caused_by = $2
               EXCEPT SELECT slot_no FROM assignments WHERE shift = $1
               EXCEPT SELECT slot_no FROM gaps WHERE shift = $1 AND ended_at IS NULL
           ) empty) AS abandoned,
           cover_now() AS "now!""#,
        cancellation.shift,
        cancellation.person
    )
    .fetch_one(&mut *db)
    .await?;
    Ok(CancellationRecord {
        event,
        shift: shifts::find(db, &cancellation.shift).await?,
        slot_no: row.slot_no,
        earlier: row.earlier.map(GapId),
        abandoned: row.abandoned,
        now: row.now.0,
    })
}

pub async fn note_arrival(
    db: &mut Db,
    source: Source<'_>,
    event_id: &str,
    gap: GapId,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO gap_events (source, event_id, gap) VALUES ($1, $2, $3)
         ON CONFLICT (source, event_id) DO UPDATE SET arrivals = gap_events.arrivals + 1",
        source.name(),
        event_id,
        gap.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn events_of(db: &mut Db, gap: GapId) -> sqlx::Result<Vec<GapEvent>> {
    sqlx::query_as!(
        GapEvent,
        "SELECT source, event_id, arrivals FROM gap_events WHERE gap = $1 ORDER BY 1, 2",
        gap.0
    )
    .fetch_all(db)
    .await
}

pub async fn set_token(db: &mut Db, source: &str, token_hash: &[u8]) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO intake_sources (name, token_hash) VALUES ($1, $2)
         ON CONFLICT (name) DO UPDATE SET token_hash = $2, created_at = now()",
        source,
        token_hash
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn source_of(db: &mut Db, token_hash: &[u8]) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar!(
        "SELECT name FROM intake_sources WHERE token_hash = $1",
        token_hash
    )
    .fetch_optional(db)
    .await
}

pub async fn sources(db: &mut Db) -> sqlx::Result<Vec<IntakeSource>> {
    sqlx::query_as!(
        IntakeSource,
        "SELECT name, created_at FROM intake_sources ORDER BY name"
    )
    .fetch_all(db)
    .await
}

/// Returns false if the source had no token.
pub async fn revoke(db: &mut Db, source: &str) -> sqlx::Result<bool> {
    let done = sqlx::query!("DELETE FROM intake_sources WHERE name = $1", source)
        .execute(db)
        .await?;
    Ok(done.rows_affected() > 0)
}
