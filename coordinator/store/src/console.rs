//! Commands that a worker's owner runs from the console.

use jiff::Timestamp;
use relay_rules::console::NewConsoleRun;
use relay_types::ids::{AccountId, CommitId, ConversationId, ProjectId, RunId, WorkerId};

use crate::{columns::parse, db::Db};

pub struct ConsoleRun {
    pub id: RunId,
    pub worker: String,
    pub command: String,
    pub commit: CommitId,
    pub progress: RunProgress,
    pub output: String,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunProgress {
    Waiting,
    Running,
    /// `started` is false for a run that was stopped before its worker took it up.
    Finished {
        started: bool,
        exit_code: Option<i32>,
    },
}

/// A run, as its worker is told of it.
#[derive(Clone, Debug, PartialEq)]
pub struct ConsoleOrder {
    pub id: RunId,
    pub conversation: ConversationId,
    pub project: ProjectId,
    pub commit: CommitId,
    pub command: String,
    pub is_check: bool,
    pub setup: Option<String>,
    pub stop: bool,
}

pub struct RunReport {
    pub id: RunId,
    /// The worker asks to begin it, which succeeds once.
    pub begins: bool,
    pub output: String,
    pub finished: bool,
    pub exit_code: Option<i32>,
}

/// Returns false if the worker has a run already.
pub async fn insert(
    db: &mut Db,
    id: RunId,
    conversation: ConversationId,
    run: &NewConsoleRun,
) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "INSERT INTO console_runs
             (id, conversation, worker, commit, command, is_check, setup_command)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        id.0,
        conversation.0,
        run.worker.0,
        run.commit.to_string(),
        run.command,
        run.is_check,
        run.setup
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

/// The owner's newest runs, newest first.
pub async fn list(
    db: &mut Db,
    conversation: ConversationId,
    owner: AccountId,
) -> sqlx::Result<Vec<ConsoleRun>> {
    sqlx::query!(
        "SELECT r.id, w.name, r.command, r.commit, r.started, r.finished, r.exit_code, r.output,
                r.created_at
         FROM console_runs r JOIN workers w ON w.id = r.worker
         WHERE r.conversation = $1 AND w.owner = $2 ORDER BY r.ordinal DESC LIMIT 5",
        conversation.0,
        owner.0
    )
    .try_map(|row| {
        let progress = match (row.finished, row.started) {
            (true, started) => RunProgress::Finished {
                started,
                exit_code: row.exit_code,
            },
            (false, true) => RunProgress::Running,
            (false, false) => RunProgress::Waiting,
        };
        Ok(ConsoleRun {
            id: row.id.into(),
            worker: row.name,
            command: row.command,
            commit: parse(&row.commit)?,
            progress,
            output: String::from_utf8_lossy(&row.output).into_owned(),
            created_at: row.created_at.0,
        })
    })
    .fetch_all(db)
    .await
}

/// Returns the run's worker. A run that no worker is there to stop ends at once, and a worker stops
/// a run that has no order.
pub async fn stop(db: &mut Db, id: RunId, owner: AccountId) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query!(
        "UPDATE console_runs r
         SET stopping = true, finished = finished OR NOT started OR w.online_until <= now()
         FROM workers w WHERE r.id = $1 AND w.id = r.worker AND w.owner = $2 RETURNING w.id",
        id.0,
        owner.0
    )
    .map(|row| WorkerId(row.id))
    .fetch_optional(db)
    .await
}

pub async fn order(db: &mut Db, worker: WorkerId) -> sqlx::Result<Option<ConsoleOrder>> {
    sqlx::query!(
        r#"SELECT r.id, r.conversation, c.project, r.commit, r.command, r.is_check, r.setup_command,
               r.stopping OR w.opted_out OR NOT EXISTS (
                   SELECT FROM grants WHERE worker = w.id AND project = c.project) AS "stop!"
           FROM console_runs r
           JOIN conversations c ON c.id = r.conversation
           JOIN workers w ON w.id = r.worker
           WHERE w.id = $1 AND NOT r.finished"#,
        worker.0
    )
    .try_map(|row| {
        Ok(ConsoleOrder {
            id: row.id.into(),
            conversation: row.conversation.into(),
            project: row.project.into(),
            commit: parse(&row.commit)?,
            command: row.command,
            is_check: row.is_check,
            setup: row.setup_command,
            stop: row.stop,
        })
    })
    .fetch_optional(db)
    .await
}

/// Returns false if the run is not this worker's, has finished, or is being begun a second time.
pub async fn report(db: &mut Db, worker: WorkerId, report: &RunReport) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE console_runs SET started = true, output = $4, finished = $5, exit_code = $6
         WHERE id = $1 AND worker = $2 AND NOT finished AND NOT ($3 AND started)",
        report.id.0,
        worker.0,
        report.begins,
        report.output.as_bytes(),
        report.finished,
        report.exit_code
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}
