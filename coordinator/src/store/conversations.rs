use std::time::Duration;

use prost::Message;
use relay_proto::{
    ids::{AccountId, ConversationId, ProjectId, WorkerId},
    v1::TaskState,
};
use sqlx::Row;

use super::{Db, Page, Paged, decode, events, gaps, leases, offers, tasks, workers};
use crate::rules::{Conversation, Head, Project, Stranded};

/// Locks the conversation until the transaction ends, then loads it.
pub async fn lock(db: &mut Db, id: ConversationId) -> sqlx::Result<Option<Conversation>> {
    // In a statement of its own: one that waits for a lock would see the joined rows as they were before the wait.
    sqlx::query("SELECT FROM conversations WHERE id = $1 FOR NO KEY UPDATE")
        .bind(id)
        .execute(&mut *db)
        .await?;
    load(db, id).await
}

pub async fn load(db: &mut Db, id: ConversationId) -> sqlx::Result<Option<Conversation>> {
    let found = sqlx::query(
        "SELECT c.*, t.*, clock_timestamp() AS now, (SELECT demo_offset FROM cluster), p.name AS project_name, p.check_command, p.setup_command, p.at_limit, p.at_limit_id,
                d.id AS driver_id, d.name AS driver_name, w.id AS worker_id, w.name AS worker_name, o.id AS owner_id, o.name AS owner_name
         FROM conversations c JOIN projects p ON p.id = c.project JOIN tasks t ON t.conversation = c.id AND t.number = c.task
         JOIN accounts d ON d.id = t.driver JOIN workers w ON w.id = t.worker JOIN accounts o ON o.id = w.owner
         WHERE c.id = $1",
    );
    let Some(row) = found.bind(id).fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    let task = tasks::read(&row)?;
    let stranded = row
        .try_get::<Option<WorkerId>, _>("stranded_on")?
        .zip(row.try_get("checkpoint_error")?);
    Ok(Some(Conversation {
        id,
        project: Project {
            id: row.try_get("project")?,
            name: row.try_get("project_name")?,
            check: row.try_get("check_command")?,
            setup: row.try_get("setup_command")?,
            at_limit: tasks::read_next(row.try_get("at_limit")?, row.try_get("at_limit_id")?),
        },
        title: row.try_get("title")?,
        base: row.try_get("base_commit")?,
        check_override: row.try_get("check_override")?,
        last_seq: row.try_get("last_seq")?,
        context_version: row.try_get("context_version")?,
        head: Head {
            commit: row.try_get("head_commit")?,
            tree: row.try_get("head_tree")?,
        },
        last_check: row
            .try_get::<Option<Vec<u8>>, _>("last_check")?
            .map(decode)
            .transpose()?,
        stranded: stranded.map(|(worker, error)| Stranded { worker, error }),
        erasures: row.try_get("erasures")?,
        archived: row.try_get("archived")?,
        traceparent: row.try_get("traceparent")?,
        lease: leases::get(db, id, row.try_get("generation")?).await?,
        offers: if task.state == TaskState::HandoffPending {
            offers::pending(db, id).await?
        } else {
            Vec::new()
        },
        task,
        created_at: row.try_get("created_at")?,
        updated_at: row.try_get("updated_at")?,
        now: row.try_get("now")?,
        demo_offset: Duration::from_secs(row.try_get::<i64, _>("demo_offset")?.unsigned_abs()),
        gap: row.try_get("gap")?,
        changes: Default::default(),
    }))
}

/// Stores a new or locked conversation with its changes, except for a context.
pub async fn save(db: &mut Db, c: &Conversation) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO conversations (id, project, title, base_commit, check_override, created_at, task, generation, last_seq,
                                    context_version, head_commit, head_tree, last_check, stranded_on, checkpoint_error, updated_at, erasures, gap, archived)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
         ON CONFLICT (id) DO UPDATE
         SET title = $3, check_override = $5, task = $7, generation = $8, last_seq = $9, context_version = $10, head_commit = $11, head_tree = $12,
             last_check = $13, stranded_on = $14, checkpoint_error = $15, updated_at = $16, erasures = $17, gap = $18, archived = $19",
    )
    .bind(c.id).bind(c.project.id).bind(&c.title).bind(c.base).bind(&c.check_override).bind(c.created_at).bind(c.task.number)
    .bind(c.generation()).bind(c.last_seq).bind(c.context_version).bind(c.head.commit).bind(c.head.tree)
    .bind(c.last_check.as_ref().map(Message::encode_to_vec))
    .bind(c.stranded.as_ref().map(|stranded| stranded.worker)).bind(c.stranded.as_ref().map(|stranded| &stranded.error))
    .bind(c.updated_at).bind(c.erasures).bind(c.gap).bind(c.archived).execute(&mut *db).await?;
    tasks::save(db, c.id, &c.task).await?;
    if let Some(lease) = &c.lease {
        leases::save(db, c.id, lease).await?;
        if c.changes.tokens > 0 {
            workers::spend(db, lease.worker.id, c.changes.tokens).await?;
        }
    }
    gaps::note_change(db, c).await?;
    for offer in &c.changes.offers {
        offers::save(db, offer).await?;
    }
    events::append(db, c).await
}

pub async fn set_traceparent(
    db: &mut Db,
    id: ConversationId,
    traceparent: Option<String>,
) -> sqlx::Result<()> {
    sqlx::query("UPDATE conversations SET traceparent = $2 WHERE id = $1")
        .bind(id)
        .bind(traceparent)
        .execute(db)
        .await?;
    Ok(())
}

/// Up to two conversations with an id in this range, of projects that the account, if any, is in, and that the
/// worker, if any, is granted to.
pub async fn visible_between(
    db: &mut Db,
    account: Option<AccountId>,
    worker: Option<WorkerId>,
    (low, high): (ConversationId, ConversationId),
) -> sqlx::Result<Vec<ConversationId>> {
    sqlx::query_scalar(
        "SELECT id FROM conversations c WHERE id BETWEEN $3 AND $4
           AND ($1::uuid IS NULL OR EXISTS (SELECT FROM members WHERE account = $1 AND project = c.project))
           AND ($2::uuid IS NULL OR EXISTS (SELECT FROM grants WHERE worker = $2 AND project = c.project)) LIMIT 2",
    )
    .bind(account)
    .bind(worker)
    .bind(low)
    .bind(high)
    .fetch_all(db)
    .await
}

/// Newest first.
pub async fn list(
    db: &mut Db,
    account: AccountId,
    project: Option<ProjectId>,
    (unfinished_only, archived): (bool, bool),
    page: Page,
) -> sqlx::Result<Paged<ConversationId>> {
    let rows = sqlx::query(
        "SELECT c.id, c.ordinal FROM conversations c JOIN members m ON m.project = c.project AND m.account = $1
         JOIN tasks t ON t.conversation = c.id AND t.number = c.task
         WHERE c.project = coalesce($2, c.project) AND NOT ($3 AND t.state IN ('completed', 'failed', 'cancelled'))
           AND c.archived = $6 AND ($4 = 0 OR c.ordinal < $4) ORDER BY c.ordinal DESC LIMIT $5",
    )
    .bind(account)
    .bind(project)
    .bind(unfinished_only)
    .bind(page.after)
    .bind(page.limit())
    .bind(archived)
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| row.try_get("id"))
}

/// How each of the conversation's tasks stands, in order.
pub async fn task_states(db: &mut Db, id: ConversationId) -> sqlx::Result<Vec<TaskState>> {
    sqlx::query_scalar("SELECT state FROM tasks WHERE conversation = $1 ORDER BY number")
        .bind(id)
        .fetch_all(db)
        .await
}

pub async fn any_open_lease(
    db: &mut Db,
    project: ProjectId,
) -> sqlx::Result<Option<ConversationId>> {
    sqlx::query_scalar("SELECT c.id FROM conversations c JOIN leases l ON l.conversation = c.id WHERE c.project = $1 AND l.state <> 'released' LIMIT 1")
        .bind(project).fetch_optional(db).await
}

/// The conversations in which the rules may have something to do, longest waiting first: a deadline has passed, a
/// worker has become free or unusable, or what someone agreed to or was offered has changed.
pub async fn due(db: &mut Db, may_expire: bool) -> sqlx::Result<Vec<ConversationId>> {
    sqlx::query_scalar(
        "SELECT id FROM conversations WHERE id IN (
             SELECT conversation FROM leases WHERE $1 AND state = 'held' AND expires_at <= now()
             UNION ALL
             SELECT c.id FROM tasks t JOIN conversations c ON c.id = t.conversation JOIN projects p ON p.id = c.project
             JOIN workers w ON w.id = t.worker
             WHERE t.state IN ('queued', 'running') AND (
                 w.opted_out OR w.suspended OR NOT EXISTS (SELECT FROM grants WHERE worker = w.id AND project = p.id)
                 OR w.funding = 'organization' AND NOT (
                     w.approved AND EXISTS (SELECT FROM members WHERE project = p.id AND account = t.driver AND role <> 'viewer'))
                 OR t.state = 'queued' AND (
                     w.online_until > now() AND coalesce(t.not_before <= now(), true)
                     AND NOT EXISTS (SELECT FROM leases WHERE worker = w.id AND state <> 'released')
                     OR (t.yes_check, t.yes_setup) IS DISTINCT FROM (coalesce(c.check_override, p.check_command), p.setup_command)))
             UNION ALL
             SELECT c.id FROM offers o JOIN conversations c ON c.id = o.conversation JOIN projects p ON p.id = c.project
             WHERE o.state = 'pending' AND (
                 o.expires_at <= cover_now()
                 OR NOT EXISTS (SELECT FROM members WHERE project = p.id AND account = o.recipient AND role <> 'viewer')
                 OR NOT EXISTS (SELECT FROM members WHERE project = p.id AND account = o.sender AND role <> 'viewer')
                 OR (o.check_command, o.setup_command) IS DISTINCT FROM (coalesce(c.check_override, p.check_command), p.setup_command)))
         ORDER BY updated_at",
    )
    .bind(may_expire).fetch_all(db).await
}
