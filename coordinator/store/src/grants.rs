//! The record of which projects each worker's owner lets it run.

use relay_rules::console::AllowedCommand;
use relay_types::ids::{AccountId, ProjectId, WorkerId};

use crate::db::Db;

/// Returns false if the worker had that grant already.
pub async fn insert(db: &mut Db, worker: WorkerId, project: ProjectId) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "INSERT INTO grants (worker, project, owner) SELECT id, $2, owner FROM workers WHERE id = \
         $1
         ON CONFLICT DO NOTHING",
        worker.0,
        project.0
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

/// Returns false if the worker had no such grant.
pub async fn remove(db: &mut Db, worker: WorkerId, project: ProjectId) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "DELETE FROM grants WHERE worker = $1 AND project = $2",
        worker.0,
        project.0
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn projects_of(db: &mut Db, worker: WorkerId) -> sqlx::Result<Vec<ProjectId>> {
    sqlx::query!("SELECT project FROM grants WHERE worker = $1", worker.0)
        .map(|row| ProjectId(row.project))
        .fetch_all(db)
        .await
}

pub async fn set_console_commands(
    db: &mut Db,
    worker: WorkerId,
    project: ProjectId,
    commands: &[String],
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE grants SET console_commands = $3 WHERE worker = $1 AND project = $2",
        worker.0,
        project.0,
        commands
    )
    .execute(db)
    .await?;
    Ok(())
}

/// What the grants of the owner's workers let the console run.
pub async fn console_commands(
    db: &mut Db,
    project: ProjectId,
    owner: AccountId,
) -> sqlx::Result<Vec<AllowedCommand>> {
    sqlx::query_as!(
        AllowedCommand,
        r#"SELECT worker, unnest(console_commands) AS "command!" FROM grants
           WHERE project = $1 AND owner = $2"#,
        project.0,
        owner.0
    )
    .fetch_all(db)
    .await
}
