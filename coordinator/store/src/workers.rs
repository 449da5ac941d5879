//! Workers as people manage them.

use jiff::Timestamp;
use relay_rules::{
    conversations::{Holder, WorkerRef},
    identity::{Account, Budget, Funding, Person, Usage, WorkerProfile},
};
use relay_types::ids::{AccountId, WorkerId};
use uuid::Uuid;

use crate::{
    columns::{decode_optional, parse},
    db::Db,
    page::{Page, Paged},
};

/// A checkout has a row among the workers, with this name and its account's id. The row is removed
/// from the start, so it is never listed or run.
const CHECKOUT_ROW: &str = "(checkout)";

/// A worker as one account sees it.
pub struct WorkerView {
    pub name: String,
    pub owner: String,
    pub adapter: String,
    pub funding: Funding,
    pub online: bool,
    /// How many conversations it can run at once, and how many it has.
    pub slots: i32,
    pub running: i32,
    pub opted_out: bool,
    pub suspended: bool,
    /// The granted projects that the account may know of.
    pub projects: Vec<String>,
    pub last_seen_at: Option<Timestamp>,
    /// Set only for the worker's owner, and only while it is current.
    pub usage: Option<Usage>,
    pub budget: Option<Budget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participation {
    OptedIn,
    OptedOut,
}

impl WorkerView {
    pub fn is_busy(&self) -> bool {
        self.running >= self.slots
    }
}

/// `None` if the owner has a worker of that name.
pub async fn insert(
    db: &mut Db,
    owner: AccountId,
    profile: &WorkerProfile,
) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query!(
        "INSERT INTO workers (id, owner, name, adapter, funding) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT DO NOTHING RETURNING id",
        Uuid::new_v4(),
        owner.0,
        profile.name,
        profile.adapter,
        profile.funding.map(|funding| funding.to_string())
    )
    .map(|row| WorkerId(row.id))
    .fetch_optional(db)
    .await
}

/// Makes the row that a lease of the account's checkout refers to.
pub async fn ensure_checkout(db: &mut Db, account: AccountId) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO workers (id, owner, name, adapter, funding, removed_at)
         VALUES ($1, $1, $2, '', 'personal', now()) ON CONFLICT DO NOTHING",
        account.0,
        CHECKOUT_ROW
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Finds and locks one of the owner's workers.
pub async fn lock_own(db: &mut Db, owner: AccountId, name: &str) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query!(
        "SELECT id FROM workers WHERE owner = $1 AND name = $2 AND removed_at IS NULL
         FOR NO KEY UPDATE",
        owner.0,
        name
    )
    .map(|row| WorkerId(row.id))
    .fetch_optional(db)
    .await
}

/// Keeps two conversations from both taking the worker's last slot.
pub async fn lock(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query!("SELECT FROM workers WHERE id = $1 FOR NO KEY UPDATE", id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The viewer's own workers, those granted to a project that the viewer is in, and for an admin
/// every organization worker.
pub async fn list(db: &mut Db, viewer: &Account, page: Page) -> sqlx::Result<Paged<WorkerView>> {
    let rows = sqlx::query!(
        r#"SELECT w.ordinal, w.name, a.name AS owner, w.adapter, w.funding, w.opted_out,
               w.suspended, w.last_seen_at, w.approved, w.task_tokens, w.daily_tokens,
               CASE WHEN w.tokens_day = (now() AT TIME ZONE 'UTC')::date THEN w.tokens_spent
                   ELSE 0 END AS "tokens_today!",
               CASE WHEN w.owner = $1 THEN w.usage END AS usage,
               w.online_until > now() AS "online!", shared.projects AS "projects!",
               now() AS "now!", w.slots,
               (SELECT count(*)::int FROM leases
                WHERE worker = w.id AND state <> 'released') AS "running!"
           FROM workers w JOIN accounts a ON a.id = w.owner,
               LATERAL (SELECT ARRAY(
                   SELECT p.name FROM grants g JOIN projects p ON p.id = g.project
                   JOIN members m ON m.project = p.id AND m.account = $1
                   WHERE g.worker = w.id ORDER BY p.name) AS projects) shared
           WHERE w.removed_at IS NULL AND w.ordinal > $3
               AND (w.owner = $1 OR shared.projects <> '{}' OR $2 AND w.funding = 'organization')
           ORDER BY w.ordinal LIMIT $4"#,
        viewer.id.0,
        viewer.is_admin(),
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            let usage: Option<Usage> = decode_optional(row.usage.as_deref())?;
            Ok(WorkerView {
                name: row.name,
                owner: row.owner,
                adapter: row.adapter,
                funding: parse(&row.funding)?,
                online: row.online,
                slots: row.slots,
                running: row.running,
                opted_out: row.opted_out,
                suspended: row.suspended,
                projects: row.projects,
                last_seen_at: row.last_seen_at.map(Timestamp::from),
                usage: usage.filter(|usage| usage.is_current(row.now.0)),
                budget: row.approved.then_some(Budget {
                    task_tokens: row.task_tokens,
                    daily_tokens: row.daily_tokens,
                    tokens_today: row.tokens_today,
                }),
            })
        },
    )
}

/// The worker's name as `OWNER/NAME`.
pub async fn full_name(db: &mut Db, id: WorkerId) -> sqlx::Result<String> {
    sqlx::query_scalar!(
        r#"SELECT a.name || '/' || w.name AS "name!"
           FROM workers w JOIN accounts a ON a.id = w.owner WHERE w.id = $1"#,
        id.0
    )
    .fetch_one(db)
    .await
}

/// The organization workers that `written` names, as `NAME` or `OWNER/NAME`.
pub async fn of_organization(db: &mut Db, written: &str) -> sqlx::Result<Vec<WorkerId>> {
    sqlx::query!(
        "SELECT w.id FROM workers w JOIN accounts a ON a.id = w.owner
         WHERE w.funding = 'organization' AND w.removed_at IS NULL
             AND $1 IN (w.name, a.name || '/' || w.name)",
        written
    )
    .map(|row| WorkerId(row.id))
    .fetch_all(db)
    .await
}

pub async fn slots(db: &mut Db, id: WorkerId) -> sqlx::Result<i32> {
    sqlx::query_scalar!("SELECT slots FROM workers WHERE id = $1", id.0)
        .fetch_one(db)
        .await
}

pub async fn set_participation(
    db: &mut Db,
    id: WorkerId,
    participation: Participation,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE workers SET opted_out = $2 WHERE id = $1",
        id.0,
        participation == Participation::OptedOut
    )
    .execute(db)
    .await?;
    Ok(())
}

/// With no budget, takes the approval back.
pub async fn approve(db: &mut Db, id: WorkerId, budget: Option<Budget>) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE workers SET approved = $2, task_tokens = $3, daily_tokens = $4 WHERE id = $1",
        id.0,
        budget.is_some(),
        budget.and_then(|budget| budget.task_tokens),
        budget.and_then(|budget| budget.daily_tokens)
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn suspend_all(db: &mut Db, owner: AccountId) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE workers SET suspended = true WHERE owner = $1",
        owner.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn end_suspension(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query!("UPDATE workers SET suspended = false WHERE id = $1", id.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn remove(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH grants AS (DELETE FROM grants WHERE worker = $1)
         UPDATE workers SET removed_at = now() WHERE id = $1",
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) async fn spend(db: &mut Db, id: WorkerId, tokens: i64) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE workers
         SET tokens_day = (now() AT TIME ZONE 'UTC')::date,
             tokens_spent = $2 + CASE WHEN tokens_day = (now() AT TIME ZONE 'UTC')::date
                 THEN tokens_spent ELSE 0 END
         WHERE id = $1",
        id.0,
        tokens
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) fn read_holder(id: Uuid, name: String, owner: Person) -> Holder {
    match name.as_str() {
        CHECKOUT_ROW => Holder::Checkout(owner),
        _ => Holder::Worker(WorkerRef {
            id: id.into(),
            name,
            owner,
        }),
    }
}

pub(crate) fn holder_column(holder: &Holder) -> Uuid {
    match holder {
        Holder::Worker(worker) => worker.id.0,
        Holder::Checkout(person) => person.id.0,
    }
}
