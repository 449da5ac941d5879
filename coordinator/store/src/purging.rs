//! Deleting conversations and projects, and in time all that they have stored.

use jiff::Timestamp;
use relay_rules::{
    events::Event,
    identity::{Account, Role},
    images,
};
use relay_types::ids::{ConversationId, ProjectId};
use uuid::Uuid;

use crate::{
    columns::{Time, decode_all},
    db::{Db, Tx},
};

/// So many are worked at a time.
const BATCH: i64 = 100;

/// A conversation that has been left alone for longer than its project keeps one.
pub struct Lapsed {
    pub conversation: ConversationId,
    pub retention_days: i32,
}

pub struct ClosedProject {
    pub id: ProjectId,
    pub name: String,
}

/// A project that is closed to everyone, and still stored.
pub struct Remains {
    pub name: String,
    pub bytes: i64,
    /// `None` if it was only removed.
    pub purge_at: Option<Timestamp>,
}

pub async fn past_retention(db: &mut Db) -> sqlx::Result<Vec<Lapsed>> {
    sqlx::query_as!(
        Lapsed,
        r#"SELECT c.id AS conversation, p.retention_days AS "retention_days!"
           FROM projects p
           JOIN conversations c ON c.project = p.id
           JOIN tasks t ON t.conversation = c.id AND t.number = c.task
           WHERE p.retention_days IS NOT NULL AND p.removed_at IS NULL AND c.purge_at IS NULL
             AND c.updated_at < now() - make_interval(hours => 24 * p.retention_days)
             AND t.state IN ('completed', 'failed', 'cancelled')
           LIMIT $1"#,
        BATCH
    )
    .fetch_all(db)
    .await
}

/// Locks a conversation whose time has come, if there is one.
pub async fn claim_conversation(tx: &mut Tx) -> sqlx::Result<Option<(ConversationId, ProjectId)>> {
    sqlx::query!(
        "SELECT id, project FROM conversations WHERE purge_at <= now()
         LIMIT 1 FOR UPDATE"
    )
    .map(|row| (row.id.into(), row.project.into()))
    .fetch_optional(&mut **tx)
    .await
}

/// The database allows this only once the transaction has audited it.
pub async fn purge_conversation(
    tx: &mut Tx,
    id: ConversationId,
    project: ProjectId,
) -> sqlx::Result<()> {
    let images = images_of(tx, id).await?;
    let packs = sqlx::query_scalar!(
        "DELETE FROM checkpoints WHERE conversation = $1 RETURNING pack",
        id.0
    );
    let packs: Vec<_> = packs
        .fetch_all(&mut **tx)
        .await?
        .into_iter()
        .flatten()
        .collect();
    sqlx::query!("DELETE FROM events WHERE conversation = $1", id.0)
        .execute(&mut **tx)
        .await?;
    sqlx::query!("DELETE FROM salvaged_events WHERE conversation = $1", id.0)
        .execute(&mut **tx)
        .await?;
    // The foreign keys are checked at the statement's end.
    sqlx::query!(
        "WITH own_gaps AS (DELETE FROM gaps WHERE conversation = $1 RETURNING id),
         arrivals AS (DELETE FROM gap_events WHERE gap IN (SELECT id FROM own_gaps)),
         steps AS (DELETE FROM gap_steps WHERE gap IN (SELECT id FROM own_gaps)),
         snapshots AS (DELETE FROM gap_snapshots WHERE gap IN (SELECT id FROM own_gaps)),
         own_links AS (DELETE FROM links WHERE gap IN (SELECT id FROM own_gaps)),
         mail AS (DELETE FROM outbox WHERE gap IN (SELECT id FROM own_gaps)),
         own_offers AS (DELETE FROM offers WHERE gap IN (SELECT id FROM own_gaps)),
         own_news AS (DELETE FROM news WHERE conversation = $1),
         own_landmarks AS (DELETE FROM landmarks WHERE conversation = $1),
         own_contexts AS (DELETE FROM contexts WHERE conversation = $1),
         runs AS (DELETE FROM console_runs WHERE conversation = $1),
         own_threads AS (DELETE FROM threads WHERE conversation = $1),
         tokens AS (DELETE FROM token_use WHERE conversation = $1),
         entries AS (DELETE FROM search_entries WHERE conversation = $1),
         searched AS (DELETE FROM search_marks WHERE conversation = $1),
         numbered AS (DELETE FROM feed_marks WHERE conversation = $1),
         numbers AS (UPDATE feed SET conversation = NULL WHERE conversation = $1),
         own_leases AS (DELETE FROM leases WHERE conversation = $1),
         own_tasks AS (DELETE FROM tasks WHERE conversation = $1)
         DELETE FROM conversations WHERE id = $1",
        id.0
    )
    .execute(&mut **tx)
    .await?;
    drop_packs(tx, project, &packs).await?;
    drop_images(tx, project, &images).await
}

async fn images_of(db: &mut Db, id: ConversationId) -> sqlx::Result<Vec<String>> {
    let bodies = sqlx::query_scalar!(
        r#"SELECT body AS "body!" FROM events WHERE conversation = $1 AND kind = 'prompt'
           UNION ALL
           SELECT body FROM salvaged_events WHERE conversation = $1 AND kind = 'prompt'"#,
        id.0
    );
    let prompts: Vec<Event> = decode_all(&bodies.fetch_all(db).await?)?;
    let named = images::stored_in(prompts.iter().map(|prompt| &prompt.kind));
    Ok(named.into_iter().map(|image| image.id.clone()).collect())
}

/// One that another conversation's pack follows stays, with those that it follows itself.
async fn drop_packs(db: &mut Db, project: ProjectId, packs: &[Uuid]) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH RECURSIVE own AS (SELECT id, commit, parent FROM packs WHERE id = ANY ($2)),
         needed AS (
             SELECT id, parent FROM own
             WHERE EXISTS (SELECT FROM packs WHERE project = $1 AND parent = own.commit
                               AND discard_at IS NULL AND id <> ALL ($2))
               AND NOT EXISTS (
                   SELECT FROM packs WHERE project = $1 AND commit = own.commit AND is_history)
             UNION
             SELECT own.id, own.parent FROM own JOIN needed ON own.commit = needed.parent
         ),
         noted AS (UPDATE projects SET lost_packs_at = now() WHERE id = $1 AND $2 <> '{}')
         DELETE FROM packs WHERE id = ANY ($2) AND id NOT IN (SELECT id FROM needed)",
        project.0,
        packs
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Those that no prompt of the project names any more.
async fn drop_images(db: &mut Db, project: ProjectId, ids: &[String]) -> sqlx::Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    // This waits for a prompt that is naming one, so that the next statement sees it.
    sqlx::query!(
        "SELECT FROM images WHERE project = $1 AND id = ANY ($2) FOR UPDATE",
        project.0,
        ids
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "WITH prompts AS (
             SELECT e.body FROM conversations c JOIN events e ON e.conversation = c.id
             WHERE c.project = $1 AND e.kind = 'prompt'
             UNION ALL
             SELECT e.body FROM conversations c JOIN salvaged_events e ON e.conversation = c.id
             WHERE c.project = $1 AND e.kind = 'prompt'
         )
         DELETE FROM images i WHERE project = $1 AND id = ANY ($2) AND NOT EXISTS (
             SELECT FROM prompts WHERE position(convert_to(i.id, 'UTF8') IN body) > 0)",
        project.0,
        ids
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The newest project of that name that has been removed, and not deleted.
pub async fn find_removed(db: &mut Db, name: &str) -> sqlx::Result<Option<ProjectId>> {
    sqlx::query!(
        "SELECT id FROM projects
         WHERE name = $1 AND removed_at IS NOT NULL AND purge_at IS NULL AND NOT purged
         ORDER BY ordinal DESC LIMIT 1",
        name
    )
    .map(|row| ProjectId(row.id))
    .fetch_optional(db)
    .await
}

/// Closes the project as a removal does, and remembers its members.
pub async fn delete_project(db: &mut Db, id: ProjectId, purge_at: Timestamp) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH roles AS (DELETE FROM members WHERE project = $1 RETURNING project, account, role),
         kept AS (INSERT INTO former_members SELECT * FROM roles)
         UPDATE projects SET removed_at = coalesce(removed_at, now()), purge_at = $2 WHERE id = $1",
        id.0,
        Time(purge_at)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Locks the newest deleted project of that name that the account could change.
pub async fn lock_deleted(
    db: &mut Db,
    account: &Account,
    name: &str,
) -> sqlx::Result<Option<(ProjectId, Timestamp)>> {
    sqlx::query!(
        r#"SELECT id, purge_at AS "purge_at!" FROM projects p
           WHERE name = $1 AND purge_at IS NOT NULL AND NOT purged AND ($2 OR EXISTS (
               SELECT FROM former_members WHERE project = p.id AND account = $3 AND role = $4))
           ORDER BY ordinal DESC LIMIT 1 FOR NO KEY UPDATE"#,
        name,
        account.is_admin(),
        account.id.0,
        Role::Maintainer.to_string()
    )
    .map(|row| (row.id.into(), row.purge_at.0))
    .fetch_optional(db)
    .await
}

/// The closed projects that the account can bring back or delete. A removal leaves no former
/// members, so only an admin is told of one.
pub async fn list_remains(db: &mut Db, account: &Account) -> sqlx::Result<Vec<Remains>> {
    sqlx::query!(
        r#"SELECT name, purge_at,
                  (SELECT coalesce(sum(bytes), 0) FROM pack_totals WHERE project = p.id)::bigint AS "bytes!"
           FROM projects p
           WHERE removed_at IS NOT NULL AND NOT purged AND ($1 OR EXISTS (
               SELECT FROM former_members WHERE project = p.id AND account = $2 AND role = $3))
           ORDER BY purge_at, ordinal LIMIT 1000"#,
        account.is_admin(),
        account.id.0,
        Role::Maintainer.to_string()
    )
    .map(|row| Remains {
        name: row.name,
        bytes: row.bytes,
        purge_at: row.purge_at.map(|time| time.0),
    })
    .fetch_all(db)
    .await
}

/// Returns false, with nothing changed, if another project has taken its name.
pub async fn undelete_project(db: &mut Db, id: ProjectId) -> sqlx::Result<bool> {
    let opened = sqlx::query!(
        "WITH opened AS (
             UPDATE projects p SET removed_at = NULL, purge_at = NULL
             WHERE id = $1 AND NOT EXISTS (
                 SELECT FROM projects WHERE name = p.name AND removed_at IS NULL)
             RETURNING id
         ),
         roles AS (
             DELETE FROM former_members WHERE project IN (SELECT id FROM opened)
             RETURNING project, account, role
         ),
         restored AS (INSERT INTO members (project, account, role) SELECT * FROM roles)
         SELECT id FROM opened",
        id.0
    );
    Ok(opened.fetch_optional(db).await?.is_some())
}

/// Makes the deletions of projects final whose time has come, and their conversations due.
pub async fn begin_project_purges(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH due AS (
             UPDATE projects SET purged = true WHERE purge_at <= now() AND NOT purged RETURNING id
         )
         UPDATE conversations SET purge_at = now() WHERE project IN (SELECT id FROM due)"
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Takes all that is left of a project whose conversations have gone, if there is one.
pub async fn finish_project_purge(tx: &mut Tx) -> sqlx::Result<Option<ClosedProject>> {
    sqlx::query_as!(
        ClosedProject,
        "WITH due AS (
             SELECT id FROM projects p WHERE purged AND purge_at IS NOT NULL
               AND NOT EXISTS (SELECT FROM conversations WHERE project = p.id)
             LIMIT 1 FOR NO KEY UPDATE
         ),
         own_packs AS (DELETE FROM packs WHERE project IN (SELECT id FROM due)),
         own_images AS (DELETE FROM images WHERE project IN (SELECT id FROM due)),
         numbers AS (DELETE FROM feed WHERE project IN (SELECT id FROM due)),
         roles AS (DELETE FROM former_members WHERE project IN (SELECT id FROM due)),
         own_shifts AS (UPDATE shifts SET project = NULL WHERE project IN (SELECT id FROM due))
         UPDATE projects
         SET purge_at = NULL, lost_packs_at = now(), check_command = NULL, setup_command = NULL,
             branch = NULL
         WHERE id IN (SELECT id FROM due) RETURNING id, name"
    )
    .fetch_optional(&mut **tx)
    .await
}
