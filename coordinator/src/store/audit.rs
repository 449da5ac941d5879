use relay_proto::{
    ids::{AccountId, ProjectId},
    v1::{self, Act},
};
use sqlx::Row;

use super::{Db, Page, Paged, accounts::Account};
use crate::rules::timestamp;

/// An entry on its way into the log, in the transaction of the act itself.
#[must_use]
pub struct Entry {
    actor: Option<AccountId>,
    act: Act,
    project: Option<ProjectId>,
    subject: String,
    detail: String,
}

impl Entry {
    /// With no `actor`, it is the operator's.
    pub fn new(actor: Option<AccountId>, act: Act, subject: impl ToString) -> Self {
        Self {
            actor,
            act,
            project: None,
            subject: subject.to_string(),
            detail: String::new(),
        }
    }

    pub fn project(self, project: ProjectId) -> Self {
        Self {
            project: Some(project),
            ..self
        }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self {
            detail: detail.to_string(),
            ..self
        }
    }

    pub async fn record(self, db: &mut Db) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO audit (actor, act, project, subject, detail) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(self.actor)
        .bind(self.act)
        .bind(self.project)
        .bind(self.subject)
        .bind(self.detail)
        .execute(db)
        .await?;
        Ok(())
    }
}

/// What the reader may see, newest first. An empty `project` or `actor` means any.
pub async fn list(
    db: &mut Db,
    reader: &Account,
    project: &str,
    actor: &str,
    page: Page,
) -> sqlx::Result<Paged<v1::AuditEntry>> {
    let rows = sqlx::query(
        "SELECT e.*, a.name AS actor_name, p.name AS project_name
         FROM audit e LEFT JOIN accounts a ON a.id = e.actor LEFT JOIN projects p ON p.id = e.project
         WHERE ($2 OR e.actor = $1 OR e.project IN (SELECT project FROM members WHERE account = $1 AND role = 'maintainer'))
           AND $3 IN ('', p.name) AND $4 IN ('', a.name) AND ($5 = 0 OR e.ordinal < $5) ORDER BY e.ordinal DESC LIMIT $6",
    )
    .bind(reader.id).bind(reader.admin).bind(project).bind(actor).bind(page.after).bind(page.limit()).fetch_all(db).await?;
    page.cut(rows, |row| {
        Ok(v1::AuditEntry {
            number: row.try_get("ordinal")?,
            at: Some(timestamp(row.try_get("at")?)),
            actor: row.try_get("actor_name")?,
            act: row.try_get::<Act, _>("act")?.into(),
            project: row.try_get("project_name")?,
            subject: row.try_get("subject")?,
            detail: row.try_get("detail")?,
        })
    })
}

/// Each project that has had an erasure, with the age of its newest in seconds.
pub async fn erasures(db: &mut Db) -> sqlx::Result<Vec<(ProjectId, i64)>> {
    sqlx::query_as(
        "SELECT project, extract(epoch FROM now() - max(at))::bigint FROM audit WHERE act = 'erased' GROUP BY 1",
    )
    .fetch_all(db)
    .await
}
