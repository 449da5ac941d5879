//! Who has which role in a project.

use relay_rules::identity::{GitIdentity, Role};
use relay_types::ids::{AccountId, ProjectId};

use crate::{
    accounts::read_git_identity,
    columns::parse,
    db::Db,
    page::{Page, Paged},
};

pub struct Membership {
    pub account: String,
    pub role: Role,
    pub git_identity: Option<GitIdentity>,
}

/// A viewer runs nothing, so becoming one ends the account's grants.
pub async fn set_role(
    db: &mut Db,
    project: ProjectId,
    account: AccountId,
    role: Role,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH grants AS (DELETE FROM grants WHERE project = $1 AND owner = $2 AND NOT $4)
         INSERT INTO members (project, account, role) VALUES ($1, $2, $3)
         ON CONFLICT (project, account) DO UPDATE SET role = $3",
        project.0,
        account.0,
        role.to_string(),
        role.can_write()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The maintainers who have logged in, locked so that two of them cannot step down at once.
pub async fn lock_maintainers(db: &mut Db, project: ProjectId) -> sqlx::Result<Vec<AccountId>> {
    sqlx::query!(
        "SELECT m.account FROM members m JOIN accounts a ON a.id = m.account
         WHERE m.project = $1 AND m.role = 'maintainer' AND a.joined
         ORDER BY m.account FOR NO KEY UPDATE OF m",
        project.0
    )
    .map(|row| AccountId(row.account))
    .fetch_all(db)
    .await
}

pub async fn has(db: &mut Db, project: ProjectId, account: AccountId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM members WHERE project = $1 AND account = $2) AS "found!""#,
        project.0,
        account.0
    )
    .fetch_one(db)
    .await
}

/// Returns false if the account was no member.
pub async fn remove(db: &mut Db, project: ProjectId, account: AccountId) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "DELETE FROM members WHERE project = $1 AND account = $2",
        project.0,
        account.0
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn list(db: &mut Db, project: ProjectId, page: Page) -> sqlx::Result<Paged<Membership>> {
    let rows = sqlx::query!(
        "SELECT m.ordinal, m.role, a.name, a.git_name, a.git_email
         FROM members m JOIN accounts a ON a.id = m.account
         WHERE m.project = $1 AND m.ordinal > $2 ORDER BY m.ordinal LIMIT $3",
        project.0,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            Ok(Membership {
                account: row.name,
                git_identity: read_git_identity(row.git_name, row.git_email),
                role: parse(&row.role)?,
            })
        },
    )
}

/// The roles that the account has in any project.
pub async fn roles_of(db: &mut Db, account: AccountId) -> sqlx::Result<Vec<Role>> {
    sqlx::query!(
        "SELECT DISTINCT role FROM members WHERE account = $1",
        account.0
    )
    .try_map(|row| parse(&row.role))
    .fetch_all(db)
    .await
}
