//! Conversations, loaded and saved whole.

use std::time::Duration;

use relay_rules::{
    conversations::{Conversation, Head, Project, Stranded, Task},
    events::TaskState,
};
use relay_types::ids::{
    AccountId, ConversationId, GapId, Generation, ProjectId, WorkerId, prefix_range,
};

use super::tasks::phase_columns;
use crate::{
    appending,
    columns::{Time, decode_optional, encode, parse, person},
    db::Db,
    gaps, leases, offers,
    page::{Page, Paged},
    tasks, token_use, workers,
};

#[derive(Clone, Copy, Default)]
pub struct ConversationFilter {
    pub unfinished_only: bool,
    /// Lists the archived ones instead of the others.
    pub archived: bool,
}

/// Locks the conversation until the transaction ends, then loads it.
pub async fn lock(db: &mut Db, id: ConversationId) -> sqlx::Result<Option<Conversation>> {
    // The lock is a statement of its own, because one that waits for a lock sees the joined rows as
    // they were before the wait.
    sqlx::query!(
        "SELECT FROM conversations WHERE id = $1 FOR NO KEY UPDATE",
        id.0
    )
    .execute(&mut *db)
    .await?;
    load(db, id).await
}

pub async fn load(db: &mut Db, id: ConversationId) -> sqlx::Result<Option<Conversation>> {
    let found = sqlx::query!(
        r#"SELECT c.project, c.title, c.base_commit, c.check_override, c.generation, c.last_seq,
               c.context_version, c.head_commit, c.head_tree, c.last_check, c.stranded_on,
               c.checkpoint_error, c.erasures, c.archived, c.purge_at, c.traceparent, c.gap, c.created_at,
               c.updated_at,
               p.name AS project_name, p.check_command, p.setup_command, p.at_limit, p.at_limit_id,
               t.number, t.first_tree, t.check_failures, t.last_prompt, t.delivered, t.tokens,
               t.state, t.reason, t.detail, t.resets_at, t.yes_commit, t.yes_context, t.yes_check,
               t.yes_setup, t.not_before, t.gently, t.next, t.next_id, t.note,
               t.driver, d.name AS driver_name,
               t.worker, w.name AS worker_name, w.owner, o.name AS owner_name,
               clock_timestamp() AS "now!", (SELECT demo_offset FROM cluster) AS "demo_offset!"
           FROM conversations c
           JOIN projects p ON p.id = c.project
           JOIN tasks t ON t.conversation = c.id AND t.number = c.task
           JOIN accounts d ON d.id = t.driver
           JOIN workers w ON w.id = t.worker
           JOIN accounts o ON o.id = w.owner
           WHERE c.id = $1"#,
        id.0
    );
    let Some(row) = found.fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    let task = Task {
        number: row.number,
        phase: phase_columns!(row).read()?,
        driver: person(row.driver, row.driver_name),
        holder: workers::read_holder(
            row.worker,
            row.worker_name,
            person(row.owner, row.owner_name),
        ),
        first_tree: parse(&row.first_tree)?,
        check_failures: row.check_failures,
        last_prompt: row.last_prompt,
        delivered: row.delivered,
        tokens: row.tokens,
    };
    let stranded = row.stranded_on.zip(row.checkpoint_error);
    Ok(Some(Conversation {
        id,
        project: Project {
            id: row.project.into(),
            name: row.project_name,
            check: row.check_command,
            setup: row.setup_command,
            at_limit: tasks::read_destination(row.at_limit.as_deref(), row.at_limit_id),
        },
        title: row.title,
        base: parse(&row.base_commit)?,
        check_override: row.check_override,
        last_seq: row.last_seq,
        context_version: row.context_version,
        head: Head {
            commit: parse(&row.head_commit)?,
            tree: parse(&row.head_tree)?,
        },
        last_check: decode_optional(row.last_check.as_deref())?,
        stranded: stranded.map(|(worker, error)| Stranded {
            worker: worker.into(),
            error,
        }),
        erasures: row.erasures,
        archived: row.archived,
        purge_at: row.purge_at.map(Into::into),
        traceparent: row.traceparent,
        lease: leases::get(db, id, Generation(row.generation)).await?,
        offers: match task.state() {
            TaskState::HandoffPending => offers::pending(db, id).await?,
            _ => Vec::new(),
        },
        task,
        created_at: row.created_at.0,
        updated_at: row.updated_at.0,
        now: row.now.0,
        demo_offset: Duration::from_secs(row.demo_offset.unsigned_abs()),
        gap: row.gap.map(GapId),
        changes: Default::default(),
    }))
}

/// Stores a new or locked conversation with its changes, except for a context.
pub async fn save(db: &mut Db, conversation: &Conversation) -> sqlx::Result<()> {
    let Conversation {
        id,
        changes,
        stranded,
        ..
    } = conversation;
    sqlx::query!(
        "INSERT INTO conversations (id, project, title, base_commit, check_override, created_at,
             task, generation, last_seq, context_version, head_commit, head_tree, last_check,
             stranded_on, checkpoint_error, updated_at, erasures, gap, archived, purge_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
         ON CONFLICT (id) DO UPDATE
         SET title = $3, check_override = $5, task = $7, generation = $8, last_seq = $9,
             context_version = $10, head_commit = $11, head_tree = $12, last_check = $13,
             stranded_on = $14, checkpoint_error = $15, updated_at = $16, erasures = $17,
             gap = $18, archived = $19, purge_at = $20",
        id.0,
        conversation.project.id.0,
        conversation.title,
        conversation.base.to_string(),
        conversation.check_override,
        Time(conversation.created_at),
        conversation.task.number,
        conversation.generation().0,
        conversation.last_seq,
        conversation.context_version,
        conversation.head.commit.to_string(),
        conversation.head.tree.to_string(),
        conversation.last_check.as_ref().map(encode),
        stranded.as_ref().map(|stranded| stranded.worker.0),
        stranded.as_ref().map(|stranded| stranded.error.as_str()),
        Time(conversation.updated_at),
        conversation.erasures,
        conversation.gap.map(|gap| gap.0),
        conversation.archived,
        conversation.purge_at.map(Time)
    )
    .execute(&mut *db)
    .await?;
    tasks::save(db, *id, &conversation.task).await?;
    if let Some(lease) = &conversation.lease {
        leases::save(db, *id, lease).await?;
        if let Some(worker) = lease.holder.worker_id()
            && changes.tokens > 0
        {
            let task = conversation.task.number;
            token_use::add(db, *id, task, lease.driver.id, changes.tokens).await?;
            workers::spend(db, worker, changes.tokens).await?;
        }
    }
    gaps::note_change(db, conversation).await?;
    for offer in &changes.offers {
        offers::save(db, offer).await?;
    }
    appending::append(db, conversation).await
}

pub async fn set_traceparent(
    db: &mut Db,
    id: ConversationId,
    traceparent: Option<String>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE conversations SET traceparent = $2 WHERE id = $1",
        id.0,
        traceparent
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Up to two conversations whose id begins with `prefix`, of projects that the account, if any, is
/// in, and that the worker, if any, is granted to.
pub async fn matching(
    db: &mut Db,
    account: Option<AccountId>,
    worker: Option<WorkerId>,
    prefix: &str,
) -> sqlx::Result<Vec<ConversationId>> {
    let Some((low, high)) = prefix_range(prefix) else {
        return Ok(Vec::new());
    };
    sqlx::query!(
        "SELECT id FROM conversations c
         WHERE id BETWEEN $3 AND $4
             AND ($1::uuid IS NULL OR EXISTS (
                 SELECT FROM members WHERE account = $1 AND project = c.project))
             AND ($2::uuid IS NULL OR EXISTS (
                 SELECT FROM grants WHERE worker = $2 AND project = c.project))
         LIMIT 2",
        account.map(|account| account.0),
        worker.map(|worker| worker.0),
        low,
        high
    )
    .map(|row| ConversationId(row.id))
    .fetch_all(db)
    .await
}

/// Those of one of the account's projects, or of all, newest first.
pub async fn list(
    db: &mut Db,
    account: AccountId,
    project: Option<ProjectId>,
    filter: ConversationFilter,
    page: Page,
) -> sqlx::Result<Paged<ConversationId>> {
    let rows = sqlx::query!(
        "SELECT c.id, c.ordinal FROM conversations c
         JOIN members m ON m.project = c.project AND m.account = $1
         JOIN tasks t ON t.conversation = c.id AND t.number = c.task
         WHERE c.project = coalesce($2, c.project) AND c.archived = $3
             AND NOT ($4 AND t.state IN ('completed', 'failed', 'cancelled'))
             AND ($5::bigint = 0 OR c.ordinal < $5)
         ORDER BY c.ordinal DESC LIMIT $6",
        account.0,
        project.map(|project| project.0),
        filter.archived,
        filter.unfinished_only,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, |row| Ok(row.id.into()))
}

/// The state of each of the conversation's tasks, in order.
pub async fn task_states(db: &mut Db, id: ConversationId) -> sqlx::Result<Vec<TaskState>> {
    sqlx::query!(
        "SELECT state FROM tasks WHERE conversation = $1 ORDER BY number",
        id.0
    )
    .try_map(|row| parse(&row.state))
    .fetch_all(db)
    .await
}
