//! Projects.

use jiff::Timestamp;
use relay_rules::{
    conversations::{Destination, Head, Project},
    identity::{Account, Role, Storage},
};
use relay_types::ids::{AccountId, CommitId, ConversationId, ProjectId};
use uuid::Uuid;

use crate::{
    columns::{parse, parse_optional},
    db::Db,
    page::{Page, Paged},
    tasks,
};

/// A project as one account sees it.
#[derive(Clone, Debug)]
pub struct StoredProject {
    pub project: Project,
    /// What new conversations start from.
    pub base: Head,
    /// The upstream branch, if it is not simply the remote's default.
    pub branch: Option<String>,
    pub root_commit: CommitId,
    /// The worker of its preset for a usage limit, as `OWNER/NAME`.
    pub at_limit_worker: Option<String>,
    pub created_at: Timestamp,
    /// `None` for an admin who has not joined.
    pub role: Option<Role>,
    pub retention_days: Option<i32>,
}

struct ProjectRow {
    ordinal: i64,
    id: ProjectId,
    name: String,
    base_commit: String,
    base_tree: String,
    branch: Option<String>,
    root_commit: String,
    at_limit: Option<String>,
    at_limit_id: Option<Uuid>,
    at_limit_worker: Option<String>,
    check_command: Option<String>,
    setup_command: Option<String>,
    created_at: Timestamp,
    role: Option<String>,
    retention_days: Option<i32>,
}

/// The projects that the account is in, or all of them for an admin.
macro_rules! visible_where {
    ($account:ident, $condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            ProjectRow,
            r#"SELECT p.ordinal, p.id, p.name, p.base_commit, p.base_tree, p.root_commit,
                   p.at_limit, p.at_limit_id, p.check_command, p.setup_command, p.created_at, p.retention_days, p.branch, m.role AS "role?",
                   (SELECT a.name || '/' || w.name FROM workers w JOIN accounts a ON a.id = w.owner
                       WHERE w.id = p.at_limit_id) AS at_limit_worker
               FROM projects p LEFT JOIN members m ON m.project = p.id AND m.account = $1
               WHERE p.removed_at IS NULL AND (m.role IS NOT NULL OR $2) AND "# + $condition,
            $account.id.0,
            $account.is_admin()
            $(, $argument)*
        )
    };
}

/// Returns false if the name is taken.
pub async fn insert(
    db: &mut Db,
    project: &Project,
    base: Head,
    root: CommitId,
) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "INSERT INTO projects
             (id, name, check_command, setup_command, base_commit, base_tree, root_commit)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        project.id.0,
        project.name,
        project.check,
        project.setup,
        base.commit.to_string(),
        base.tree.to_string(),
        root.to_string()
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn find(
    db: &mut Db,
    account: &Account,
    name: &str,
) -> sqlx::Result<Option<StoredProject>> {
    visible_where!(account, "p.name = $3", name)
        .try_map(ProjectRow::read)
        .fetch_optional(db)
        .await
}

pub async fn list(
    db: &mut Db,
    account: &Account,
    page: Page,
) -> sqlx::Result<Paged<StoredProject>> {
    let rows = visible_where!(
        account,
        "p.ordinal > $3 ORDER BY p.ordinal LIMIT $4",
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, ProjectRow::read)
}

pub async fn lock(db: &mut Db, id: ProjectId) -> sqlx::Result<()> {
    sqlx::query!("SELECT FROM projects WHERE id = $1 FOR NO KEY UPDATE", id.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_check(db: &mut Db, id: ProjectId, command: Option<String>) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE projects SET check_command = $2 WHERE id = $1",
        id.0,
        command
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_setup(db: &mut Db, id: ProjectId, command: Option<String>) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE projects SET setup_command = $2 WHERE id = $1",
        id.0,
        command
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_base(db: &mut Db, id: ProjectId, base: Head) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE projects SET base_commit = $2, base_tree = $3 WHERE id = $1",
        id.0,
        base.commit.to_string(),
        base.tree.to_string()
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_branch(db: &mut Db, id: ProjectId, branch: Option<String>) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE projects SET branch = $2 WHERE id = $1",
        id.0,
        branch
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_at_limit(
    db: &mut Db,
    id: ProjectId,
    preset: Option<Destination>,
) -> sqlx::Result<()> {
    let (word, worker) = tasks::destination_columns(preset);
    sqlx::query!(
        "UPDATE projects SET at_limit = $2, at_limit_id = $3 WHERE id = $1",
        id.0,
        word,
        worker
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_quota(db: &mut Db, id: ProjectId, quota: Option<i64>) -> sqlx::Result<()> {
    sqlx::query!("UPDATE projects SET quota = $2 WHERE id = $1", id.0, quota)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_retention(db: &mut Db, id: ProjectId, days: Option<i32>) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE projects SET retention_days = $2 WHERE id = $1",
        id.0,
        days
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Its packs and its prompts' images. Staged images count, so that they cannot fill the database.
/// A deleted conversation's packs do not, so that deleting makes room at once.
/// A project that is being imported has the default quota.
pub async fn storage(db: &mut Db, id: ProjectId, default_quota: i64) -> sqlx::Result<Storage> {
    sqlx::query_as!(
        Storage,
        r#"SELECT coalesce((SELECT quota FROM projects WHERE id = $1), $2) AS "quota!",
                  ((SELECT coalesce(sum(bytes), 0) FROM pack_totals WHERE project = $1)
                   - (SELECT coalesce(sum(size), 0) FROM packs WHERE discard_at IS NULL AND id IN (
                          SELECT pack FROM checkpoints k JOIN conversations c ON c.id = k.conversation
                          WHERE c.project = $1 AND c.purge_at IS NOT NULL))

                   + (SELECT coalesce(sum(size), 0) FROM images WHERE project = $1))::bigint AS "used!""#,
        id.0,
        default_quota
    )
    .fetch_one(db)
    .await
}

pub struct ConversationSize {
    pub id: ConversationId,
    pub title: String,
    pub bytes: i64,
}

/// By what deleting each would take off [`storage`].
pub async fn largest_conversations(
    db: &mut Db,
    id: ProjectId,
    limit: i64,
) -> sqlx::Result<Vec<ConversationSize>> {
    sqlx::query_as!(
        ConversationSize,
        r#"SELECT c.id, c.title, own.bytes AS "bytes!" FROM conversations c,
               LATERAL (SELECT sum(size)::bigint AS bytes FROM packs WHERE discard_at IS NULL
                   AND id IN (SELECT pack FROM checkpoints WHERE conversation = c.id)) own
           WHERE c.project = $1 AND c.purge_at IS NULL AND own.bytes > 0
           ORDER BY own.bytes DESC LIMIT $2"#,
        id.0,
        limit
    )
    .fetch_all(db)
    .await
}

pub async fn largest_quota(db: &mut Db, member: AccountId) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar!(
        "SELECT max(quota) FROM projects p JOIN members m ON m.project = p.id WHERE m.account = $1",
        member.0
    )
    .fetch_one(db)
    .await
}

/// Closes the project. With no members left, nobody can read it.
pub async fn remove(db: &mut Db, id: ProjectId) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH roles AS (DELETE FROM members WHERE project = $1)
         UPDATE projects SET removed_at = now() WHERE id = $1",
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

impl ProjectRow {
    fn read(self) -> sqlx::Result<StoredProject> {
        Ok(StoredProject {
            project: Project {
                id: self.id,
                name: self.name,
                check: self.check_command,
                setup: self.setup_command,
                at_limit: tasks::read_destination(self.at_limit.as_deref(), self.at_limit_id),
            },
            base: Head {
                commit: parse(&self.base_commit)?,
                tree: parse(&self.base_tree)?,
            },
            branch: self.branch,
            root_commit: parse(&self.root_commit)?,
            at_limit_worker: self.at_limit_worker,
            created_at: self.created_at,
            role: parse_optional(self.role)?,
            retention_days: self.retention_days,
        })
    }
}
