use relay_proto::{
    ids::{AccountId, CommitId, ProjectId, TreeId},
    v1::{self, Role},
};
use sqlx::{FromRow, Row};
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Db, Page, Paged, accounts::Account, person, tasks};
use crate::rules::{self, Head, Member, Next, timestamp};

/// A project as one account sees it.
#[derive(Clone, Debug, FromRow)]
pub struct Project {
    pub id: ProjectId,
    pub name: String,
    pub base_commit: CommitId,
    pub base_tree: TreeId,
    pub root_commit: CommitId,
    pub at_limit: Option<String>,
    pub at_limit_id: Option<Uuid>,
    /// `OWNER/NAME`.
    pub at_limit_worker: Option<String>,
    pub check_command: Option<String>,
    pub setup_command: Option<String>,
    pub created_at: OffsetDateTime,
    pub role: Option<Role>,
    pub quota: Option<i64>,
}

impl Project {
    pub fn describe(self, storage_bytes: i64, default_quota: i64) -> v1::Project {
        v1::Project {
            name: self.name,
            commit: self.base_commit.to_string(),
            root_commit: self.root_commit.to_string(),
            at_limit: self.at_limit_worker.or(self.at_limit),
            check: self.check_command,
            setup: self.setup_command,
            role: self.role.unwrap_or_default().into(),
            created_at: Some(timestamp(self.created_at)),
            storage_bytes,
            quota_bytes: self.quota.unwrap_or(default_quota),
        }
    }
}

impl From<Project> for rules::Project {
    fn from(project: Project) -> Self {
        let at_limit = tasks::read_next(project.at_limit.as_deref(), project.at_limit_id);
        Self {
            id: project.id,
            name: project.name,
            check: project.check_command,
            setup: project.setup_command,
            at_limit,
        }
    }
}

/// False if the name is taken.
pub async fn insert(
    db: &mut Db,
    project: &rules::Project,
    base: Head,
    root: CommitId,
) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "INSERT INTO projects (id, name, check_command, setup_command, base_commit, base_tree, root_commit) VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT DO NOTHING",
    )
    .bind(project.id).bind(&project.name).bind(&project.check).bind(&project.setup).bind(base.commit).bind(base.tree).bind(root).execute(db).await?;
    Ok(done.rows_affected() > 0)
}

/// The project, if the account is in it or is an admin.
pub async fn find(db: &mut Db, account: &Account, name: &str) -> sqlx::Result<Option<Project>> {
    sqlx::query_as(
        "SELECT p.*, m.role, (SELECT a.name || '/' || w.name FROM workers w JOIN accounts a ON a.id = w.owner WHERE w.id = p.at_limit_id) AS at_limit_worker
         FROM projects p LEFT JOIN members m ON m.project = p.id AND m.account = $1
         WHERE p.removed_at IS NULL AND (m.role IS NOT NULL OR $2) AND p.name = $3",
    )
    .bind(account.id)
    .bind(account.admin)
    .bind(name)
    .fetch_optional(db)
    .await
}

pub async fn list(db: &mut Db, account: &Account, page: Page) -> sqlx::Result<Paged<Project>> {
    let rows = sqlx::query(
        "SELECT p.*, m.role, (SELECT a.name || '/' || w.name FROM workers w JOIN accounts a ON a.id = w.owner WHERE w.id = p.at_limit_id) AS at_limit_worker
         FROM projects p LEFT JOIN members m ON m.project = p.id AND m.account = $1
         WHERE p.removed_at IS NULL AND (m.role IS NOT NULL OR $2) AND p.ordinal > $3 ORDER BY p.ordinal LIMIT $4",
    )
    .bind(account.id)
    .bind(account.admin)
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| Project::from_row(row))
}

/// Sets each command that is given, and leaves the other.
pub async fn set_commands(
    db: &mut Db,
    id: ProjectId,
    check: Option<Option<String>>,
    setup: Option<Option<String>>,
) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE projects SET check_command = CASE WHEN $2 THEN $3 ELSE check_command END,
                             setup_command = CASE WHEN $4 THEN $5 ELSE setup_command END WHERE id = $1",
    )
    .bind(id)
    .bind(check.is_some())
    .bind(check.flatten())
    .bind(setup.is_some())
    .bind(setup.flatten())
    .execute(db)
    .await?;
    Ok(())
}

pub async fn lock(db: &mut Db, id: ProjectId) -> sqlx::Result<()> {
    sqlx::query("SELECT FROM projects WHERE id = $1 FOR NO KEY UPDATE")
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_base(db: &mut Db, id: ProjectId, base: Head) -> sqlx::Result<()> {
    sqlx::query("UPDATE projects SET base_commit = $2, base_tree = $3 WHERE id = $1")
        .bind(id)
        .bind(base.commit)
        .bind(base.tree)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_quota(db: &mut Db, id: ProjectId, quota: Option<i64>) -> sqlx::Result<()> {
    sqlx::query("UPDATE projects SET quota = $2 WHERE id = $1")
        .bind(id)
        .bind(quota)
        .execute(db)
        .await?;
    Ok(())
}

/// `None` where the coordinator's default holds, as it does for a project that is being imported.
pub async fn quota(db: &mut Db, id: ProjectId) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar("SELECT max(quota) FROM projects WHERE id = $1")
        .bind(id)
        .fetch_one(db)
        .await
}

pub async fn largest_quota(db: &mut Db, member: AccountId) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar(
        "SELECT max(quota) FROM projects p JOIN members m ON m.project = p.id WHERE m.account = $1",
    )
    .bind(member)
    .fetch_one(db)
    .await
}

pub async fn set_at_limit(db: &mut Db, id: ProjectId, preset: Option<Next>) -> sqlx::Result<()> {
    let (word, worker) = tasks::next_columns(preset);
    sqlx::query("UPDATE projects SET at_limit = $2, at_limit_id = $3 WHERE id = $1")
        .bind(id)
        .bind(word)
        .bind(worker)
        .execute(db)
        .await?;
    Ok(())
}

/// Whether the account can write in any project.
pub async fn is_member_anywhere(db: &mut Db, account: AccountId) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM members WHERE account = $1 AND role <> 'viewer')",
    )
    .bind(account)
    .fetch_one(db)
    .await
}

/// Closes the project: with no members left, nobody can read it.
pub async fn remove(db: &mut Db, id: ProjectId) -> sqlx::Result<()> {
    sqlx::query(
        "WITH roles AS (DELETE FROM members WHERE project = $1) UPDATE projects SET removed_at = now() WHERE id = $1",
    )
    .bind(id)
    .execute(db)
    .await?;
    Ok(())
}

/// A viewer runs nothing, so becoming one ends the account's grants.
pub async fn set_role(
    db: &mut Db,
    project: ProjectId,
    account: AccountId,
    role: Role,
) -> sqlx::Result<()> {
    sqlx::query(
        "WITH grants AS (DELETE FROM grants WHERE project = $1 AND owner = $2 AND $3 = 'viewer')
         INSERT INTO members (project, account, role) VALUES ($1, $2, $3) ON CONFLICT (project, account) DO UPDATE SET role = $3",
    )
    .bind(project).bind(account).bind(role).execute(db).await?;
    Ok(())
}

/// Whether the account was a member.
pub async fn remove_member(
    db: &mut Db,
    project: ProjectId,
    account: AccountId,
) -> sqlx::Result<bool> {
    let done = sqlx::query("DELETE FROM members WHERE project = $1 AND account = $2")
        .bind(project)
        .bind(account)
        .execute(db)
        .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn list_members(
    db: &mut Db,
    project: ProjectId,
    page: Page,
) -> sqlx::Result<Paged<v1::Member>> {
    let rows = sqlx::query(
        "SELECT m.ordinal, m.role, a.name FROM members m JOIN accounts a ON a.id = m.account
         WHERE m.project = $1 AND m.ordinal > $2 ORDER BY m.ordinal LIMIT $3",
    )
    .bind(project)
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| {
        Ok(v1::Member {
            account: row.try_get("name")?,
            role: row.try_get::<Role, _>("role")?.into(),
        })
    })
}

pub(super) async fn members(db: &mut Db, project: ProjectId) -> sqlx::Result<Vec<Member>> {
    sqlx::query(
        "SELECT a.id AS account_id, a.name AS account_name, a.opted_in, m.role FROM members m JOIN accounts a ON a.id = m.account
         WHERE m.project = $1 ORDER BY a.name",
    )
    .bind(project)
    .try_map(|row| Ok(Member { person: person(&row, "account")?, role: row.try_get("role")?, opted_in: row.try_get("opted_in")? }))
    .fetch_all(db)
    .await
}
