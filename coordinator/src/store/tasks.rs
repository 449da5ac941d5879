use relay_proto::ids::{AccountId, CommitId, ConversationId, WorkerId};
use sqlx::{Row, postgres::PgRow};
use uuid::Uuid;

use super::{Db, person, workers::worker_ref};
use crate::rules::{Next, Task, Terms};

pub async fn save(db: &mut Db, conversation: ConversationId, task: &Task) -> sqlx::Result<()> {
    let (next, next_id) = next_columns(task.next);
    let yes = task.yes.as_ref();
    sqlx::query(
        "INSERT INTO tasks (conversation, number, first_tree, state, reason, detail, resets_at, driver, worker, check_failures,
                            last_prompt, delivered, yes_commit, yes_context, yes_check, yes_setup, next, next_id, note,
                            not_before, gently, tokens)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22)
         ON CONFLICT (conversation, number) DO UPDATE
         SET state = $4, reason = $5, detail = $6, resets_at = $7, driver = $8, worker = $9, check_failures = $10,
             last_prompt = $11, delivered = $12, yes_commit = $13, yes_context = $14, yes_check = $15, yes_setup = $16,
             next = $17, next_id = $18, note = $19, not_before = $20, gently = $21, tokens = $22",
    )
    .bind(conversation).bind(task.number).bind(task.first_tree).bind(task.state).bind(task.reason).bind(&task.detail).bind(task.resets_at)
    .bind(task.driver.id).bind(task.worker.id).bind(task.check_failures).bind(task.last_prompt).bind(task.delivered)
    .bind(yes.map(|yes| yes.commit)).bind(yes.map(|yes| yes.context_version))
    .bind(yes.and_then(|yes| yes.check.as_ref())).bind(yes.and_then(|yes| yes.setup.as_ref()))
    .bind(next).bind(next_id).bind(&task.note).bind(task.not_before).bind(task.gently).bind(task.tokens).execute(db).await?;
    Ok(())
}

/// Reads a task's columns, with its driver's and its worker's names beside them.
pub fn read(row: &PgRow) -> sqlx::Result<Task> {
    let terms = |commit| -> sqlx::Result<Terms> {
        Ok(Terms {
            commit,
            context_version: row.try_get("yes_context")?,
            check: row.try_get("yes_check")?,
            setup: row.try_get("yes_setup")?,
        })
    };
    Ok(Task {
        number: row.try_get("number")?,
        state: row.try_get("state")?,
        reason: row.try_get("reason")?,
        detail: row.try_get("detail")?,
        resets_at: row.try_get("resets_at")?,
        driver: person(row, "driver")?,
        worker: worker_ref(row)?,
        first_tree: row.try_get("first_tree")?,
        check_failures: row.try_get("check_failures")?,
        last_prompt: row.try_get("last_prompt")?,
        delivered: row.try_get("delivered")?,
        yes: row
            .try_get::<Option<CommitId>, _>("yes_commit")?
            .map(terms)
            .transpose()?,
        not_before: row.try_get("not_before")?,
        gently: row.try_get("gently")?,
        tokens: row.try_get("tokens")?,
        next: read_next(row.try_get("next")?, row.try_get("next_id")?),
        note: row.try_get("note")?,
    })
}

pub fn next_columns(next: Option<Next>) -> (Option<&'static str>, Option<Uuid>) {
    match next {
        None => (None, None),
        Some(Next::Cancel) => (Some("cancel"), None),
        Some(Next::Team) => (Some("team"), None),
        Some(Next::Worker(id)) => (Some("worker"), Some(id.0)),
        Some(Next::Account(id)) => (Some("account"), Some(id.0)),
    }
}

pub fn read_next(word: Option<&str>, id: Option<Uuid>) -> Option<Next> {
    match (word?, id) {
        ("cancel", _) => Some(Next::Cancel),
        ("team", _) => Some(Next::Team),
        ("worker", Some(id)) => Some(Next::Worker(WorkerId(id))),
        ("account", Some(id)) => Some(Next::Account(AccountId(id))),
        _ => None,
    }
}
