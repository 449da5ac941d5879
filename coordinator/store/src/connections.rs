//! Each worker's one connection, and whether it is online.

use std::time::Duration;

use jiff::Timestamp;
use relay_rules::identity::Usage;
use relay_types::ids::{ConnectionId, WorkerId};

use crate::{
    columns::{Time, encode},
    db::Db,
};

/// Makes this the worker's one connection. Returns false if one that was dialled later is online.
pub async fn connect(
    db: &mut Db,
    worker: WorkerId,
    connection: ConnectionId,
    dialled_at: Option<Timestamp>,
    slots: i32,
    span: Duration,
) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE workers
         SET connection = $2, dialled_at = $3, slots = $5, last_seen_at = now(),
             online_until = now() + make_interval(secs => $4)
         WHERE id = $1 AND (dialled_at > $3 AND online_until > now()) IS NOT TRUE",
        worker.0,
        connection.0,
        dialled_at.map(Time),
        span.as_secs_f64(),
        slots
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

/// Counts the worker as online for `span` more. Returns false if a newer connection has replaced
/// this one.
pub async fn keep_online(
    db: &mut Db,
    worker: WorkerId,
    connection: ConnectionId,
    span: Duration,
    usage: Option<Usage>,
) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE workers
         SET online_until = now() + make_interval(secs => $3), last_seen_at = now(),
             usage = coalesce($4, usage)
         WHERE id = $1 AND connection = $2",
        worker.0,
        connection.0,
        span.as_secs_f64(),
        usage.as_ref().map(encode)
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn is_current(
    db: &mut Db,
    worker: WorkerId,
    connection: ConnectionId,
) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM workers WHERE id = $1 AND connection = $2) AS "found!""#,
        worker.0,
        connection.0
    )
    .fetch_one(db)
    .await
}

pub async fn is_online(db: &mut Db, worker: WorkerId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT online_until > now() AS "online!" FROM workers WHERE id = $1"#,
        worker.0
    )
    .fetch_one(db)
    .await
}

pub async fn disconnect(
    db: &mut Db,
    worker: WorkerId,
    connection: ConnectionId,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE workers SET connection = NULL, online_until = '-infinity'
         WHERE id = $1 AND connection = $2",
        worker.0,
        connection.0
    )
    .execute(db)
    .await?;
    Ok(())
}
