//! Git packs, as rows of chunks. A pack is staged, and then kept by a project or swept.

use relay_types::ids::{AccountId, CommitId, PackId, ProjectId, WorkerId};

use crate::{
    columns::{parse, parse_optional},
    db::Db,
    page::{Page, Paged},
};

#[derive(Clone, Debug)]
pub struct Pack {
    pub id: PackId,
    pub commit: CommitId,
    pub parent: Option<CommitId>,
    pub size: i64,
    /// It is an import or an added commit, which conversations can start from.
    pub is_history: bool,
}

pub struct PackSpan {
    pub project: ProjectId,
    pub commit: CommitId,
    pub parent: CommitId,
}

pub async fn stage(db: &mut Db, uploader: AccountId) -> sqlx::Result<PackId> {
    let id = PackId::random();
    sqlx::query!(
        "INSERT INTO packs (id, uploader, discard_at) VALUES ($1, $2, now() + interval '1 hour')",
        id.0,
        uploader.0
    )
    .execute(db)
    .await?;
    Ok(id)
}

pub async fn add_chunk(db: &mut Db, pack: PackId, number: i32, bytes: &[u8]) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH chunk AS (INSERT INTO pack_chunks (pack, number, bytes) VALUES ($1, $2, $3))
         UPDATE packs SET size = size + length($3::bytea), discard_at = now() + interval '1 hour'
         WHERE id = $1",
        pack.0,
        number,
        bytes
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn chunk(db: &mut Db, pack: PackId, number: i32) -> sqlx::Result<Option<Vec<u8>>> {
    sqlx::query_scalar!(
        "SELECT bytes FROM pack_chunks WHERE pack = $1 AND number = $2",
        pack.0,
        number
    )
    .fetch_optional(db)
    .await
}

/// The size of a pack that this account, or a worker of theirs, uploaded.
pub async fn uploaded_size(
    db: &mut Db,
    pack: PackId,
    uploader: AccountId,
) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar!(
        "SELECT size FROM packs WHERE id = $1 AND uploader = $2",
        pack.0,
        uploader.0
    )
    .fetch_optional(db)
    .await
}

/// Makes a staged pack part of a project. Returns false if it is no longer staged.
pub async fn keep(db: &mut Db, project: ProjectId, pack: &Pack) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE packs SET project = $2, commit = $3, parent = $4, is_history = $5, discard_at = \
         NULL
         WHERE id = $1 AND project IS NULL",
        pack.id.0,
        project.0,
        pack.commit.to_string(),
        pack.parent.map(String::from),
        pack.is_history
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn drop_staged(db: &mut Db, pack: PackId) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM packs WHERE id = $1 AND project IS NULL",
        pack.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn staged_size(db: &mut Db, uploader: AccountId) -> sqlx::Result<i64> {
    sqlx::query_scalar!(
        r#"SELECT coalesce(sum(size), 0)::bigint AS "size!" FROM packs
           WHERE discard_at IS NOT NULL AND project IS NULL AND uploader = $1"#,
        uploader.0
    )
    .fetch_one(db)
    .await
}

/// Empties a staged pack, so that other chunks can take their place. Returns false if it is no
/// longer staged.
pub async fn empty_staged(db: &mut Db, pack: PackId) -> sqlx::Result<bool> {
    let emptied = sqlx::query!(
        "WITH staged AS (UPDATE packs SET size = 0 WHERE id = $1 AND project IS NULL RETURNING id),
         chunks AS (DELETE FROM pack_chunks WHERE pack IN (SELECT id FROM staged))
         SELECT id FROM staged",
        pack.0
    );
    Ok(emptied.fetch_optional(db).await?.is_some())
}

/// The pack of a commit on that one, even if it has been replaced.
pub async fn find(
    db: &mut Db,
    project: ProjectId,
    commit: CommitId,
    parent: CommitId,
) -> sqlx::Result<Option<PackId>> {
    sqlx::query!(
        "SELECT id FROM packs WHERE project = $1 AND commit = $2 AND parent = $3 LIMIT 1",
        project.0,
        commit.to_string(),
        parent.to_string()
    )
    .map(|row| PackId(row.id))
    .fetch_optional(db)
    .await
}

/// Of a pack that a project keeps, and that follows some commit.
pub async fn span(db: &mut Db, pack: PackId) -> sqlx::Result<PackSpan> {
    sqlx::query!(
        r#"SELECT project AS "project!", commit AS "commit!", parent AS "parent!"
           FROM packs WHERE id = $1"#,
        pack.0
    )
    .try_map(|row| {
        Ok(PackSpan {
            project: row.project.into(),
            commit: parse(&row.commit)?,
            parent: parse(&row.parent)?,
        })
    })
    .fetch_one(db)
    .await
}

/// The size of the live checkpoint that this account's next pack on `parent` will replace.
pub async fn replaced_size(
    db: &mut Db,
    project: ProjectId,
    parent: CommitId,
    uploader: AccountId,
) -> sqlx::Result<i64> {
    sqlx::query_scalar!(
        r#"SELECT coalesce(max(p.size), 0) AS "size!"
           FROM packs p JOIN checkpoints c ON c.pack = p.id AND c.kind = 'live'
           WHERE p.project = $1 AND p.parent = $2 AND p.uploader = $3 AND p.discard_at IS NULL"#,
        project.0,
        parent.to_string(),
        uploader.0
    )
    .fetch_one(db)
    .await
}

pub async fn has_history(db: &mut Db, project: ProjectId, commit: CommitId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM packs WHERE project = $1 AND commit = $2 AND is_history)
           AS "found!""#,
        project.0,
        commit.to_string()
    )
    .fetch_one(db)
    .await
}

/// The commits that conversations can start from, newest first.
pub async fn histories(
    db: &mut Db,
    project: ProjectId,
    page: Page,
) -> sqlx::Result<Paged<CommitId>> {
    let rows = sqlx::query!(
        r#"SELECT ordinal, commit AS "commit!" FROM packs
           WHERE project = $1 AND is_history AND ($2::bigint = 0 OR ordinal < $2)
           ORDER BY ordinal DESC LIMIT $3"#,
        project.0,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, |row| parse(&row.commit))
}

/// The packs that make up a commit, newest first. Of two for one commit it takes the older, so it
/// cannot go in a circle.
pub async fn chain(
    db: &mut Db,
    project: ProjectId,
    commit: CommitId,
    page: Page,
) -> sqlx::Result<Paged<Pack>> {
    let rows = sqlx::query!(
        r#"WITH RECURSIVE chain AS (
               (SELECT id, commit, parent, size, is_history, 1::bigint AS depth FROM packs
                   WHERE project = $1 AND commit = $2 ORDER BY discard_at DESC, ordinal LIMIT 1)
               UNION ALL
               SELECT p.*, chain.depth + 1 FROM chain, LATERAL (
                   SELECT id, commit, parent, size, is_history FROM packs
                   WHERE project = $1 AND commit = chain.parent AND discard_at IS NULL
                   ORDER BY ordinal LIMIT 1) p
           )
           SELECT id AS "id!", commit AS "commit!", parent, size AS "size!",
               is_history AS "is_history!", depth AS "depth!"
           FROM chain WHERE depth > $3 LIMIT $4"#,
        project.0,
        commit.to_string(),
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.depth,
        |row| {
            Ok(Pack {
                id: row.id.into(),
                commit: parse(&row.commit)?,
                parent: parse_optional(row.parent)?,
                size: row.size,
                is_history: row.is_history,
            })
        },
    )
}

/// Whether the pack is of a project that the account is in, and that the worker, if any, is granted
/// to.
pub async fn is_readable(
    db: &mut Db,
    pack: PackId,
    account: AccountId,
    worker: Option<WorkerId>,
) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (
               SELECT FROM packs p JOIN members m ON m.project = p.project AND m.account = $2
               WHERE p.id = $1 AND ($3::uuid IS NULL OR EXISTS (
                   SELECT FROM grants WHERE worker = $3 AND project = p.project))
           ) AS "found!""#,
        pack.0,
        account.0,
        worker.map(|worker| worker.0)
    )
    .fetch_one(db)
    .await
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM packs
         WHERE id IN (SELECT id FROM packs WHERE discard_at < now() FOR UPDATE SKIP LOCKED)"
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Leaves each project one row of `pack_totals`, or none if it has no pack.
pub async fn join_totals(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH parts AS (
             DELETE FROM pack_totals WHERE ctid = ANY (ARRAY(
                 SELECT ctid FROM pack_totals
                 WHERE project IN (SELECT project FROM pack_totals GROUP BY 1 HAVING count(*) > 1)
                 FOR UPDATE SKIP LOCKED))
             RETURNING project, bytes
         )
         INSERT INTO pack_totals
         SELECT project, sum(bytes) FROM parts GROUP BY 1 HAVING sum(bytes) <> 0"
    )
    .execute(db)
    .await?;
    Ok(())
}
