use std::time::Duration;

use relay_proto::{
    ids::{ConversationId, Fence, Generation, WorkerId},
    v1::LeaseState,
};
use sqlx::Row;

use super::{Db, decode, person, workers::worker_ref};
use crate::rules::Lease;

pub async fn get(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
) -> sqlx::Result<Option<Lease>> {
    sqlx::query(
        "SELECT l.*, w.id AS worker_id, w.name AS worker_name, a.id AS owner_id, a.name AS owner_name,
                d.id AS driver_id, d.name AS driver_name
         FROM leases l JOIN workers w ON w.id = l.worker JOIN accounts a ON a.id = w.owner JOIN accounts d ON d.id = l.driver
         WHERE l.conversation = $1 AND l.generation = $2",
    )
    .bind(conversation)
    .bind(generation)
    .try_map(|row| {
        Ok(Lease {
            generation,
            worker: worker_ref(&row)?,
            driver: person(&row, "driver")?,
            token_allowance: row.try_get("token_allowance")?,
            approvals: row.try_get::<Vec<Vec<u8>>, _>("approvals")?.into_iter().map(decode).collect::<Result<_, _>>()?,
            state: row.try_get("state")?,
            fenced: row.try_get("fenced")?,
            base: row.try_get("base_commit")?,
            check: row.try_get("check_command")?,
            setup: row.try_get("setup_command")?,
            check_retries: row.try_get("check_retries")?,
            acknowledged: row.try_get("acknowledged")?,
            expires_at: row.try_get("expires_at")?,
        })
    })
    .fetch_optional(db)
    .await
}

/// Needs the conversation's lock. A renewal does not, so a save never moves the deadline back.
pub async fn save(db: &mut Db, conversation: ConversationId, lease: &Lease) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO leases (conversation, generation, worker, state, fenced, base_commit, check_command, setup_command,
                             check_retries, acknowledged, expires_at, driver, token_allowance, approvals)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         ON CONFLICT (conversation, generation) DO UPDATE
         SET state = $4, fenced = $5, acknowledged = $10, expires_at = greatest(leases.expires_at, $11), approvals = $14",
    )
    .bind(conversation).bind(lease.generation).bind(lease.worker.id).bind(lease.state).bind(lease.fenced).bind(lease.base)
    .bind(&lease.check).bind(&lease.setup).bind(lease.check_retries).bind(lease.acknowledged).bind(lease.expires_at)
    .bind(lease.driver.id).bind(lease.token_allowance).bind(lease.approvals.iter().map(prost::Message::encode_to_vec).collect::<Vec<_>>()).execute(db).await?;
    Ok(())
}

/// The generation of the ended lease that stands for `lost`, and whether it is new. Needs the conversation's lock.
/// The worker's events up to `acknowledged` went with the lost database.
pub async fn stand_in(
    db: &mut Db,
    lost: Fence,
    worker: WorkerId,
    acknowledged: i64,
) -> sqlx::Result<(Generation, bool)> {
    sqlx::query_as(
        "INSERT INTO leases (conversation, generation, worker, driver, state, fenced, base_commit, check_retries, acknowledged, expires_at, approvals, stands_for)
         SELECT c.id, (SELECT least(min(generation), 0) - 1 FROM leases WHERE conversation = $1), w.id, w.owner, 'released', true, c.base_commit, 0, $4, now(), '{}', $3
         FROM conversations c, workers w WHERE c.id = $1 AND w.id = $2
         ON CONFLICT (conversation, worker, stands_for) WHERE stands_for IS NOT NULL DO UPDATE SET acknowledged = greatest(leases.acknowledged, $4)
         RETURNING generation, xmax = 0",
    )
    .bind(lost.conversation).bind(worker).bind(format!("{}/{}", lost.epoch, lost.generation)).bind(acknowledged).fetch_one(db).await
}

/// Extends a held lease. False for any other, which only the rules can judge.
pub async fn extend(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    worker: WorkerId,
    term: Duration,
) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE leases SET expires_at = clock_timestamp() + make_interval(secs => $4)
         WHERE conversation = $1 AND generation = $2 AND worker = $3 AND state = 'held'",
    )
    .bind(conversation)
    .bind(generation)
    .bind(worker)
    .bind(term.as_secs_f64())
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn open_of(
    db: &mut Db,
    worker: WorkerId,
) -> sqlx::Result<Option<(ConversationId, LeaseState)>> {
    sqlx::query_as(
        "SELECT conversation, state FROM leases WHERE worker = $1 AND state <> 'released'",
    )
    .bind(worker)
    .fetch_optional(db)
    .await
}

pub async fn has_ever_held(db: &mut Db, worker: WorkerId) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT FROM leases WHERE worker = $1)")
        .bind(worker)
        .fetch_one(db)
        .await
}
