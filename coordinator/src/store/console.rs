use relay_proto::{
    ids::{AccountId, ConversationId, ProjectId, RunId, WorkerId},
    v1,
};
use sqlx::Row;

use super::Db;
use crate::rules::{console::Run, timestamp};

/// False if the worker has a run already.
pub async fn insert(
    db: &mut Db,
    id: RunId,
    conversation: ConversationId,
    run: &Run,
) -> sqlx::Result<bool> {
    let done = sqlx::query("INSERT INTO console_runs (id, conversation, worker, commit, command, is_check, setup_command) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING")
        .bind(id).bind(conversation).bind(run.worker).bind(run.commit).bind(&run.command).bind(run.is_check).bind(&run.setup).execute(db).await?;
    Ok(done.rows_affected() > 0)
}

/// What the grants of the owner's workers allow.
pub async fn allowed(
    db: &mut Db,
    project: ProjectId,
    owner: AccountId,
) -> sqlx::Result<Vec<(WorkerId, String)>> {
    sqlx::query_as(
        "SELECT worker, unnest(console_commands) FROM grants WHERE project = $1 AND owner = $2",
    )
    .bind(project)
    .bind(owner)
    .fetch_all(db)
    .await
}

pub async fn allow(
    db: &mut Db,
    worker: WorkerId,
    project: ProjectId,
    commands: &[String],
) -> sqlx::Result<()> {
    sqlx::query("UPDATE grants SET console_commands = $3 WHERE worker = $1 AND project = $2")
        .bind(worker)
        .bind(project)
        .bind(commands)
        .execute(db)
        .await?;
    Ok(())
}

/// Newest first.
pub async fn list(
    db: &mut Db,
    conversation: ConversationId,
    owner: AccountId,
) -> sqlx::Result<Vec<v1::ConsoleRun>> {
    sqlx::query("SELECT r.*, w.name FROM console_runs r JOIN workers w ON w.id = r.worker WHERE r.conversation = $1 AND w.owner = $2 ORDER BY r.ordinal DESC LIMIT 5")
        .bind(conversation).bind(owner)
        .try_map(|row| {
            Ok(v1::ConsoleRun {
                id: row.try_get::<RunId, _>("id")?.to_string(),
                worker: row.try_get("name")?,
                command: row.try_get("command")?,
                commit: row.try_get("commit")?,
                started: row.try_get("started")?,
                finished: row.try_get("finished")?,
                exit_code: row.try_get("exit_code")?,
                output: String::from_utf8_lossy(row.try_get("output")?).into_owned(),
                created_at: Some(timestamp(row.try_get("created_at")?)),
            })
        })
        .fetch_all(db).await
}

/// Returns its worker. One that no worker is there to stop ends at once, and a worker stops a run that has no order.
pub async fn stop(db: &mut Db, id: RunId, owner: AccountId) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query_scalar(
        "UPDATE console_runs r SET stopping = true, finished = finished OR NOT started OR w.online_until <= now()
         FROM workers w WHERE r.id = $1 AND w.id = r.worker AND w.owner = $2 RETURNING w.id",
    )
    .bind(id)
    .bind(owner)
    .fetch_optional(db)
    .await
}

pub async fn order(db: &mut Db, worker: WorkerId) -> sqlx::Result<Option<v1::ConsoleOrder>> {
    let found = sqlx::query_as(
        "SELECT r.id::text, c.id::text, c.project::text, r.commit, r.command, r.is_check, r.setup_command,
                r.stopping OR w.opted_out OR NOT EXISTS (SELECT FROM grants WHERE worker = w.id AND project = c.project)
         FROM console_runs r JOIN conversations c ON c.id = r.conversation JOIN workers w ON w.id = r.worker WHERE w.id = $1 AND NOT r.finished",
    );
    let order =
        |(id, conversation, project_id, commit, command, is_check, setup, stop)| v1::ConsoleOrder {
            id,
            conversation,
            project_id,
            commit,
            command,
            is_check,
            setup,
            stop,
        };
    Ok(found.bind(worker).fetch_optional(db).await?.map(order))
}

/// False if the run is not this worker's and unfinished, or is being begun a second time.
pub async fn report(
    db: &mut Db,
    id: RunId,
    worker: WorkerId,
    report: &v1::ReportConsoleRunRequest,
) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE console_runs SET started = true, output = $4, finished = $5, exit_code = $6 WHERE id = $1 AND worker = $2 AND NOT finished AND NOT ($3 AND started)",
    )
    .bind(id).bind(worker).bind(report.begins).bind(report.output.as_bytes()).bind(report.finished).bind(report.exit_code).execute(db).await?;
    Ok(done.rows_affected() > 0)
}
