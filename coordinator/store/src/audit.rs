//! The audit log, which can only grow.

use jiff::Timestamp;
use relay_rules::identity::{Account, Act};
use relay_types::ids::{AccountId, ProjectId};

use crate::{
    columns::parse,
    db::Db,
    page::{Page, Paged},
};

/// An entry on its way into the log, in the transaction of the act itself.
#[must_use]
pub struct NewEntry {
    actor: Option<AccountId>,
    act: Act,
    project: Option<ProjectId>,
    subject: String,
    detail: String,
}

pub struct AuditEntry {
    pub number: i64,
    pub at: Timestamp,
    /// `None` for the operator.
    pub actor: Option<String>,
    pub act: Act,
    pub project: Option<String>,
    pub subject: String,
    pub detail: String,
}

/// An empty name means any.
#[derive(Clone, Copy)]
pub struct AuditFilter<'a> {
    pub project: &'a str,
    pub actor: &'a str,
}

/// The newest erasure or purge in a project.
pub struct LastErasure {
    pub project: ProjectId,
    pub age_seconds: i64,
}

impl NewEntry {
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
        sqlx::query!(
            "INSERT INTO audit (actor, act, project, subject, detail) VALUES ($1, $2, $3, $4, $5)",
            self.actor.map(|actor| actor.0),
            self.act.to_string(),
            self.project.map(|project| project.0),
            self.subject,
            self.detail
        )
        .execute(db)
        .await?;
        Ok(())
    }
}

/// What the reader may see, newest first.
pub async fn list(
    db: &mut Db,
    reader: &Account,
    filter: AuditFilter<'_>,
    page: Page,
) -> sqlx::Result<Paged<AuditEntry>> {
    let rows = sqlx::query!(
        r#"SELECT e.ordinal, e.at, e.act, e.subject, e.detail,
                  a.name AS "actor?", p.name AS "project?"
           FROM audit e
           LEFT JOIN accounts a ON a.id = e.actor
           LEFT JOIN projects p ON p.id = e.project
           WHERE ($2 OR e.actor = $1 OR e.project IN (
                   SELECT project FROM members WHERE account = $1 AND role = 'maintainer'))
               AND $3 IN ('', p.name) AND $4 IN ('', a.name) AND ($5::bigint = 0 OR e.ordinal < $5)
           ORDER BY e.ordinal DESC LIMIT $6"#,
        reader.id.0,
        reader.is_admin(),
        filter.project,
        filter.actor,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            Ok(AuditEntry {
                number: row.ordinal,
                at: row.at.0,
                actor: row.actor,
                act: parse(&row.act)?,
                project: row.project,
                subject: row.subject,
                detail: row.detail,
            })
        },
    )
}

pub async fn last_erasures(db: &mut Db) -> sqlx::Result<Vec<LastErasure>> {
    sqlx::query_as!(
        LastErasure,
        r#"SELECT project AS "project!",
                  extract(epoch FROM now() - max(at))::bigint AS "age_seconds!"
           FROM (SELECT project, at FROM audit WHERE act = 'erased'
                 UNION ALL
                 SELECT id, lost_packs_at FROM projects WHERE lost_packs_at IS NOT NULL) losses
           GROUP BY 1"#
    )
    .fetch_all(db)
    .await
}
