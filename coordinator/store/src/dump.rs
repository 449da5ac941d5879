//! Whole tables, out and in, by Postgres's own COPY. Unlike `pg_dump`'s, this works between any two
//! versions of Postgres, and needs no program beside the coordinator.
//!
//! The statements that name a table at run time, or must work on any version of the schema, cannot
//! be checked at compile time.

use std::io::{Read, Write};

use futures::TryStreamExt;
use relay_rules::events::Event;
use relay_types::ids::{CommitId, ConversationId, Epoch, ProjectId};
use sqlx::AssertSqlSafe;

use crate::{
    columns::{decode, parse},
    db::{Db, Tx},
};

pub(crate) static MIGRATOR: sqlx::migrate::Migrator = sqlx::migrate!();

/// How many events there are, and the conversations in which one is missing, misplaced or
/// unreadable.
pub struct EventCheck {
    pub count: i64,
    pub faulty: Vec<ConversationId>,
}

#[derive(PartialEq)]
pub struct NamedCommit {
    pub project: ProjectId,
    pub project_name: String,
    pub commit: CommitId,
}

/// A trigger fills it as the packs are copied in.
const DERIVED: &str = "pack_totals";

/// The tables of a schema's version that a backup holds, each after those that it refers to.
pub fn tables(version: i64) -> impl Iterator<Item = &'static str> {
    let lines = MIGRATOR
        .iter()
        .filter(move |migration| migration.version <= version)
        .flat_map(|migration| migration.sql.as_str().lines());
    lines
        .filter_map(|line| line.strip_prefix("CREATE TABLE ")?.split(' ').next())
        .filter(|table| *table != DERIVED)
}

pub fn newest_version() -> i64 {
    MIGRATOR
        .iter()
        .map(|migration| migration.version)
        .max()
        .unwrap_or(0)
}

/// The newest migration that the database has had, or 0.
pub async fn version(db: &mut Db) -> sqlx::Result<i64> {
    if !sqlx::query_scalar::<_, bool>("SELECT to_regclass('_sqlx_migrations') IS NOT NULL")
        .fetch_one(&mut *db)
        .await?
    {
        return Ok(0);
    }
    sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations")
        .fetch_one(db)
        .await
}

pub async fn copy_out(db: &mut Db, table: &'static str, to: &mut impl Write) -> anyhow::Result<()> {
    let mut rows = db
        .copy_out_raw(&format!("COPY {table} TO STDOUT (FORMAT binary)"))
        .await?;
    while let Some(bytes) = rows.try_next().await? {
        to.write_all(&bytes)?;
    }
    Ok(())
}

pub async fn copy_in(tx: &mut Tx, table: &'static str, mut from: impl Read) -> anyhow::Result<()> {
    // Postgres gathers 1,000 binary rows in memory, whatever their size, unless there is a volatile
    // condition.
    let statement = format!("COPY {table} FROM STDIN (FORMAT binary) WHERE random() >= 0");
    let mut rows = tx.copy_in_raw(&statement).await?;
    let mut buffer = vec![0; 1 << 20];
    while let count @ 1.. = from.read(&mut buffer)? {
        rows.send(&buffer[..count]).await?;
    }
    rows.finish().await?;
    let counters = sqlx::query_scalar!(
        r#"SELECT attname::text AS "column!" FROM pg_attribute
           WHERE attrelid = $1::text::regclass AND attidentity <> ''"#,
        table
    );
    for column in counters.fetch_all(&mut **tx).await? {
        let advance = format!(
            "SELECT setval(pg_get_serial_sequence('{table}', '{column}'), max({column})) FROM \
             {table}"
        );
        sqlx::query(AssertSqlSafe(advance))
            .execute(&mut **tx)
            .await?;
    }
    // No later migration could alter a table that has checks pending.
    sqlx::raw_sql(AssertSqlSafe(format!(
        "SET CONSTRAINTS ALL IMMEDIATE; ANALYZE {table}"
    )))
    .execute(&mut **tx)
    .await?;
    Ok(())
}

pub async fn migrate_to(tx: &mut Tx, version: i64) -> anyhow::Result<()> {
    MIGRATOR
        .run_direct(Some(version), &mut **tx, false)
        .await
        .map_err(crate::errors::unmigrated)
}

/// Begins an epoch, and voids whatever may have been used up, answered or sent since the backup.
pub async fn begin_epoch(tx: &mut Tx, epoch: Epoch) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH invites AS (
             UPDATE invites SET revoked_at = now() WHERE revoked_at IS NULL AND reply IS NULL
         ), browsers AS (
             UPDATE devices SET revoked_at = now()
             WHERE revoked_at IS NULL AND method IS NOT NULL
         ), links AS (
             UPDATE links SET expires_at = least(expires_at, cover_now()), replaced = true
         ), offers AS (
             UPDATE offers SET expires_at = least(expires_at, cover_now()) WHERE state = 'pending'
         ), gaps AS (
             UPDATE gaps SET due_at = cover_now() WHERE ended_at IS NULL
         ), mail AS (
             UPDATE outbox
             SET status = 'unknown', due_at = NULL, raw = NULL,
                 detail = 'it may have been sent after the backup that was restored'
             WHERE status IN ('queued', 'sending')
         ), runs AS (
             UPDATE console_runs SET finished = true WHERE NOT finished
         ), workers AS (
             UPDATE workers SET connection = NULL, online_until = '-infinity'
         )
         UPDATE cluster SET epoch = $1",
        epoch.0
    )
    .execute(&mut **tx)
    .await?;
    Ok(())
}

/// The conversations whose task is queued, at work or on offer.
pub async fn in_motion(db: &mut Db) -> sqlx::Result<Vec<ConversationId>> {
    sqlx::query!(
        "SELECT conversation FROM tasks
         WHERE state IN ('queued', 'running', 'pausing', 'handoff_pending')"
    )
    .map(|row| ConversationId(row.conversation))
    .fetch_all(db)
    .await
}

pub async fn check_events(db: &mut Db) -> sqlx::Result<EventCheck> {
    let mut faulty = sqlx::query!(
        "SELECT id FROM conversations c WHERE (last_seq, last_seq) <> (
         SELECT count(*), coalesce(max(seq), 0) FROM events WHERE conversation = c.id)"
    )
    .map(|row| ConversationId(row.id))
    .fetch_all(&mut *db)
    .await?;
    let mut rows = sqlx::query!("SELECT conversation, seq, body FROM events").fetch(db);
    let mut count = 0;
    while let Some(row) = rows.try_next().await? {
        count += 1;
        let conversation = ConversationId(row.conversation);
        let is_whole = decode::<Event>(&row.body).is_ok_and(|event| event.seq == row.seq);
        if !is_whole && !faulty.contains(&conversation) {
            faulty.push(conversation);
        }
    }
    Ok(EventCheck { count, faulty })
}

/// Every commit that something names.
pub async fn commits(db: &mut Db) -> sqlx::Result<Vec<NamedCommit>> {
    sqlx::query!(
        r#"SELECT p.id, p.name, named.commit AS "commit!" FROM projects p JOIN (
               SELECT id AS project, base_commit AS commit FROM projects
               UNION SELECT project, commit FROM packs WHERE is_history
               UNION SELECT project, head_commit FROM conversations
               UNION SELECT c.project, k.commit
                   FROM checkpoints k JOIN conversations c ON c.id = k.conversation
           ) named ON named.project = p.id WHERE NOT p.purged
           ORDER BY p.ordinal"#
    )
    .try_map(|row| {
        Ok(NamedCommit {
            project: row.id.into(),
            project_name: row.name,
            commit: parse(&row.commit)?,
        })
    })
    .fetch_all(db)
    .await
}
