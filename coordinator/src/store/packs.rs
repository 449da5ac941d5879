use relay_proto::ids::{AccountId, CommitId, PackId, ProjectId, WorkerId};
use sqlx::{FromRow, Row};

use super::{Db, Page, Paged};

#[derive(Clone, Debug, FromRow)]
pub struct Pack {
    pub id: PackId,
    pub commit: CommitId,
    pub parent: Option<CommitId>,
    pub size: i64,
    pub is_history: bool,
}

pub async fn stage(db: &mut Db, uploader: AccountId) -> sqlx::Result<PackId> {
    sqlx::query_scalar(
        "INSERT INTO packs (id, uploader, discard_at) VALUES ($1, $2, now() + interval '1 hour') RETURNING id",
    )
    .bind(PackId::random())
    .bind(uploader)
    .fetch_one(db)
    .await
}

pub async fn add_chunk(db: &mut Db, pack: PackId, number: i32, bytes: &[u8]) -> sqlx::Result<()> {
    sqlx::query(
        "WITH chunk AS (INSERT INTO pack_chunks (pack, number, bytes) VALUES ($1, $2, $3))
         UPDATE packs SET size = size + length($3), discard_at = now() + interval '1 hour' WHERE id = $1",
    )
    .bind(pack)
    .bind(number)
    .bind(bytes)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn chunk(db: &mut Db, pack: PackId, number: i32) -> sqlx::Result<Option<Vec<u8>>> {
    sqlx::query_scalar("SELECT bytes FROM pack_chunks WHERE pack = $1 AND number = $2")
        .bind(pack)
        .bind(number)
        .fetch_optional(db)
        .await
}

/// The size of a pack that this account, or a worker of theirs, uploaded.
pub async fn uploaded_size(
    db: &mut Db,
    pack: PackId,
    uploader: AccountId,
) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar("SELECT size FROM packs WHERE id = $1 AND uploader = $2")
        .bind(pack)
        .bind(uploader)
        .fetch_optional(db)
        .await
}

/// Makes a staged pack part of a project. False if it is no longer staged.
pub async fn keep(db: &mut Db, project: ProjectId, pack: &Pack) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE packs SET project = $2, commit = $3, parent = $4, is_history = $5, discard_at = NULL WHERE id = $1 AND project IS NULL",
    )
    .bind(pack.id)
    .bind(project)
    .bind(pack.commit)
    .bind(pack.parent)
    .bind(pack.is_history)
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn drop_staged(db: &mut Db, pack: PackId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM packs WHERE id = $1 AND project IS NULL")
        .bind(pack)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn staged_size(db: &mut Db, uploader: AccountId) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT coalesce(sum(size), 0)::bigint FROM packs WHERE discard_at IS NOT NULL AND project IS NULL AND uploader = $1")
        .bind(uploader).fetch_one(db).await
}

pub async fn project_size(db: &mut Db, project: ProjectId) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT coalesce(sum(size), 0)::bigint FROM packs WHERE project = $1 AND discard_at IS NULL")
        .bind(project)
        .fetch_one(db)
        .await
}

pub async fn has_history(db: &mut Db, project: ProjectId, commit: CommitId) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM packs WHERE project = $1 AND commit = $2 AND is_history)",
    )
    .bind(project)
    .bind(commit)
    .fetch_one(db)
    .await
}

/// Newest first.
pub async fn histories(db: &mut Db, project: ProjectId, page: Page) -> sqlx::Result<Paged<String>> {
    let rows = sqlx::query("SELECT ordinal, commit FROM packs WHERE project = $1 AND is_history AND ($2 = 0 OR ordinal < $2) ORDER BY ordinal DESC LIMIT $3")
        .bind(project).bind(page.after).bind(page.limit()).fetch_all(db).await?;
    page.cut(rows, |row| row.try_get("commit"))
}

/// The packs that make up a commit, newest first. Of two for one commit it takes the older, so it cannot go in a circle.
pub async fn chain(
    db: &mut Db,
    project: ProjectId,
    commit: CommitId,
    page: Page,
) -> sqlx::Result<Paged<Pack>> {
    let rows = sqlx::query(
        "WITH RECURSIVE chain AS (
             (SELECT id, commit, parent, size, is_history, 1::bigint AS ordinal FROM packs p WHERE project = $1 AND commit = $2
              ORDER BY discard_at DESC, p.ordinal LIMIT 1)
             UNION ALL
             SELECT p.*, chain.ordinal + 1 FROM chain,
                    LATERAL (SELECT id, commit, parent, size, is_history FROM packs
                             WHERE project = $1 AND commit = chain.parent AND discard_at IS NULL ORDER BY ordinal LIMIT 1) p)
         SELECT * FROM chain WHERE ordinal > $3 LIMIT $4",
    )
    .bind(project)
    .bind(commit)
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| Pack::from_row(row))
}

/// Whether the pack is of a project that the account is in, and that the worker, if any, is granted to.
pub async fn is_readable(
    db: &mut Db,
    pack: PackId,
    account: AccountId,
    worker: Option<WorkerId>,
) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM packs p JOIN members m ON m.project = p.project AND m.account = $2
                        WHERE p.id = $1 AND ($3::uuid IS NULL OR EXISTS (SELECT FROM grants WHERE worker = $3 AND project = p.project)))",
    )
    .bind(pack).bind(account).bind(worker).fetch_one(db).await
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM packs WHERE id IN (SELECT id FROM packs WHERE discard_at < now() FOR UPDATE SKIP LOCKED)")
        .execute(db)
        .await?;
    Ok(())
}
