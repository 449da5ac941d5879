use std::time::Duration;

use relay_proto::{
    CHECKOUT,
    ids::{AccountId, ConnectionId, ProjectId, WorkerId},
    v1::{self, Funding},
};
use sqlx::{Row, postgres::PgRow};
use time::OffsetDateTime;

use super::{Db, Page, Paged, accounts::Account, decode, person, projects};
use crate::rules::{
    Project, Team, Worker, WorkerRef, timestamp,
    usage::{is_current, is_limited},
};

/// `None` if the owner has a worker of that name.
pub async fn insert(
    db: &mut Db,
    owner: AccountId,
    profile: &v1::WorkerProfile,
) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query_scalar("INSERT INTO workers (id, owner, name, adapter, funding) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id")
        .bind(WorkerId::random()).bind(owner).bind(&profile.name).bind(&profile.adapter).bind(profile.funding()).fetch_optional(db).await
}

/// Finds and locks one of the owner's workers.
pub async fn lock_own(db: &mut Db, owner: AccountId, name: &str) -> sqlx::Result<Option<WorkerId>> {
    sqlx::query_scalar("SELECT id FROM workers WHERE owner = $1 AND name = $2 AND removed_at IS NULL FOR NO KEY UPDATE")
        .bind(owner)
        .bind(name)
        .fetch_optional(db)
        .await
}

/// Keeps two conversations from both finding the worker free.
pub async fn lock(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query("SELECT FROM workers WHERE id = $1 FOR NO KEY UPDATE")
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

/// The viewer's own workers, those granted to a project that the viewer is in, and for an admin every organization worker.
pub async fn list(db: &mut Db, viewer: &Account, page: Page) -> sqlx::Result<Paged<v1::Worker>> {
    let rows = sqlx::query(
        "SELECT w.*, a.name AS owner_name, w.online_until > now() AS online, shared.projects, now(),
                CASE WHEN w.tokens_day = (now() AT TIME ZONE 'UTC')::date THEN w.tokens_spent ELSE 0 END AS tokens_today,
                CASE WHEN w.owner = $1 THEN w.usage END AS own_usage,
                EXISTS (SELECT FROM leases l WHERE l.worker = w.id AND l.state <> 'released') AS busy
         FROM workers w JOIN accounts a ON a.id = w.owner,
              LATERAL (SELECT ARRAY(SELECT p.name FROM grants g JOIN projects p ON p.id = g.project
                                    JOIN members m ON m.project = p.id AND m.account = $1
                                    WHERE g.worker = w.id ORDER BY p.name) AS projects) shared
         WHERE w.removed_at IS NULL AND (w.owner = $1 OR shared.projects <> '{}' OR $4 AND w.funding = 'organization') AND w.ordinal > $2
         ORDER BY w.ordinal LIMIT $3",
    )
    .bind(viewer.id)
    .bind(page.after)
    .bind(page.limit())
    .bind(viewer.admin)
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| {
        let (usage, now) = (
            row.try_get::<Option<Vec<u8>>, _>("own_usage")?
                .map(decode)
                .transpose()?,
            row.try_get("now")?,
        );
        Ok(v1::Worker {
            usage: usage.filter(|usage| is_current(usage, now)),
            budget: budget(row)?,
            name: row.try_get("name")?,
            owner: row.try_get("owner_name")?,
            online: row.try_get("online")?,
            adapter: row.try_get("adapter")?,
            funding: row.try_get::<Funding, _>("funding")?.into(),
            busy: row.try_get("busy")?,
            opted_out: row.try_get("opted_out")?,
            suspended: row.try_get("suspended")?,
            projects: row.try_get("projects")?,
            last_seen_at: row
                .try_get::<Option<OffsetDateTime>, _>("last_seen_at")?
                .map(timestamp),
        })
    })
}

pub async fn team(db: &mut Db, project: &Project, caller: Option<AccountId>) -> sqlx::Result<Team> {
    let members = projects::members(db, project.id).await?;
    let workers = sqlx::query(
        "SELECT w.id AS worker_id, w.name AS worker_name, a.id AS owner_id, a.name AS owner_name, w.opted_out, w.suspended,
                w.funding, w.approved, w.task_tokens, w.daily_tokens, w.usage, cover_now() AS now,
                CASE WHEN w.tokens_day = (now() AT TIME ZONE 'UTC')::date THEN w.tokens_spent ELSE 0 END AS tokens_today,
                g.worker IS NOT NULL AS granted, w.online_until > clock_timestamp() AS online,
                EXISTS (SELECT FROM leases l WHERE l.worker = w.id AND l.state <> 'released') AS busy
         FROM workers w JOIN accounts a ON a.id = w.owner LEFT JOIN grants g ON g.worker = w.id AND g.project = $1
         WHERE w.removed_at IS NULL AND (g.worker IS NOT NULL OR w.owner = $2) ORDER BY w.ordinal",
    )
    .bind(project.id)
    .bind(caller)
    .try_map(|row| {
        let flag = |name| row.try_get::<bool, _>(name);
        let (usage, now) = (row.try_get::<Option<Vec<u8>>, _>("usage")?.map(decode).transpose()?, row.try_get("now")?);
        Ok(Worker {
            limited: usage.is_some_and(|usage| is_limited(&usage, now)),
            is: worker_ref(&row)?,
            granted: flag("granted")?,
            opted_out: flag("opted_out")?,
            suspended: flag("suspended")?,
            organization: row.try_get::<Funding, _>("funding")? == Funding::Organization,
            budget: budget(&row)?,
            online: flag("online")?,
            busy: flag("busy")?,
        })
    })
    .fetch_all(db)
    .await?;
    Ok(Team {
        project: project.name.clone(),
        members,
        workers,
    })
}

pub async fn is_online(db: &mut Db, id: WorkerId) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT online_until > now() FROM workers WHERE id = $1")
        .bind(id)
        .fetch_one(db)
        .await
}

pub async fn set_opted_out(db: &mut Db, id: WorkerId, opted_out: bool) -> sqlx::Result<()> {
    sqlx::query("UPDATE workers SET opted_out = $2 WHERE id = $1")
        .bind(id)
        .bind(opted_out)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn remove(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query(
        "WITH grants AS (DELETE FROM grants WHERE worker = $1) UPDATE workers SET removed_at = now() WHERE id = $1",
    )
    .bind(id)
    .execute(db)
    .await?;
    Ok(())
}

/// The row that stands for an account's own checkouts.
pub async fn checkout_of(db: &mut Db, account: &Account) -> sqlx::Result<WorkerRef> {
    sqlx::query("INSERT INTO workers (id, owner, name, adapter, funding, removed_at) VALUES ($1, $1, $2, '', 'personal', now()) ON CONFLICT DO NOTHING")
        .bind(account.id).bind(CHECKOUT).execute(db).await?;
    Ok(WorkerRef {
        id: WorkerId(account.id.0),
        name: CHECKOUT.to_owned(),
        owner: account.person(),
    })
}

/// The organization workers that are written so: `NAME` or `OWNER/NAME`.
pub async fn of_organization(db: &mut Db, written: &str) -> sqlx::Result<Vec<WorkerId>> {
    sqlx::query_scalar(
        "SELECT w.id FROM workers w JOIN accounts a ON a.id = w.owner
         WHERE w.funding = 'organization' AND w.removed_at IS NULL AND $1 IN (w.name, a.name || '/' || w.name)",
    )
    .bind(written)
    .fetch_all(db)
    .await
}

/// With no budget, takes the approval back.
pub async fn approve(db: &mut Db, id: WorkerId, budget: Option<v1::Budget>) -> sqlx::Result<()> {
    let v1::Budget {
        task_tokens,
        daily_tokens,
        ..
    } = budget.unwrap_or_default();
    sqlx::query(
        "UPDATE workers SET approved = $2, task_tokens = $3, daily_tokens = $4 WHERE id = $1",
    )
    .bind(id)
    .bind(budget.is_some())
    .bind(task_tokens)
    .bind(daily_tokens)
    .execute(db)
    .await?;
    Ok(())
}

pub(super) async fn spend(db: &mut Db, id: WorkerId, tokens: i64) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE workers SET tokens_spent = $2 + CASE WHEN tokens_day = (now() AT TIME ZONE 'UTC')::date THEN tokens_spent ELSE 0 END,
                            tokens_day = (now() AT TIME ZONE 'UTC')::date WHERE id = $1",
    )
    .bind(id).bind(tokens).execute(db).await?;
    Ok(())
}

pub async fn suspend_all(db: &mut Db, owner: AccountId) -> sqlx::Result<()> {
    sqlx::query("UPDATE workers SET suspended = true WHERE owner = $1")
        .bind(owner)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn confirm(db: &mut Db, id: WorkerId) -> sqlx::Result<()> {
    sqlx::query("UPDATE workers SET suspended = false WHERE id = $1")
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

/// `OWNER/NAME`.
pub async fn full_name(db: &mut Db, id: WorkerId) -> sqlx::Result<String> {
    sqlx::query_scalar(
        "SELECT a.name || '/' || w.name FROM workers w JOIN accounts a ON a.id = w.owner WHERE w.id = $1",
    )
    .bind(id)
    .fetch_one(db)
    .await
}

/// Whether that changed anything.
pub async fn set_grant(
    db: &mut Db,
    id: WorkerId,
    project: ProjectId,
    granted: bool,
) -> sqlx::Result<bool> {
    let statement = match granted {
        true => {
            "INSERT INTO grants (worker, project, owner) SELECT id, $2, owner FROM workers WHERE id = $1 ON CONFLICT DO NOTHING"
        }
        false => "DELETE FROM grants WHERE worker = $1 AND project = $2",
    };
    Ok(sqlx::query(statement)
        .bind(id)
        .bind(project)
        .execute(db)
        .await?
        .rows_affected()
        > 0)
}

/// The projects on record for the worker, other than these.
pub async fn grants_except(
    db: &mut Db,
    id: WorkerId,
    kept: &[ProjectId],
) -> sqlx::Result<Vec<ProjectId>> {
    sqlx::query_scalar("SELECT project FROM grants WHERE worker = $1 AND project <> ALL ($2)")
        .bind(id)
        .bind(kept)
        .fetch_all(db)
        .await
}

/// Makes this the worker's one connection. False if one that was dialled later is online.
pub async fn connect(
    db: &mut Db,
    id: WorkerId,
    connection: ConnectionId,
    dialled_at: Option<OffsetDateTime>,
    span: Duration,
) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE workers SET connection = $2, dialled_at = $3, online_until = now() + make_interval(secs => $4), last_seen_at = now()
         WHERE id = $1 AND (dialled_at > $3 AND online_until > now()) IS NOT TRUE",
    )
    .bind(id).bind(connection).bind(dialled_at).bind(span.as_secs_f64()).execute(db).await?;
    Ok(done.rows_affected() > 0)
}

/// Counts the worker as online for a while, unless a newer connection has replaced this one.
pub async fn keep_online(
    db: &mut Db,
    id: WorkerId,
    connection: ConnectionId,
    span: Duration,
    usage: Option<v1::Usage>,
) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE workers SET online_until = now() + make_interval(secs => $3), last_seen_at = now(), usage = coalesce($4, usage)
         WHERE id = $1 AND connection = $2",
    )
    .bind(id).bind(connection).bind(span.as_secs_f64()).bind(usage.as_ref().map(prost::Message::encode_to_vec)).execute(db).await?;
    Ok(())
}

pub async fn is_connected(
    db: &mut Db,
    id: WorkerId,
    connection: ConnectionId,
) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT FROM workers WHERE id = $1 AND connection = $2)")
        .bind(id)
        .bind(connection)
        .fetch_one(db)
        .await
}

pub async fn disconnect(db: &mut Db, id: WorkerId, connection: ConnectionId) -> sqlx::Result<()> {
    sqlx::query("UPDATE workers SET connection = NULL, online_until = '-infinity' WHERE id = $1 AND connection = $2")
        .bind(id)
        .bind(connection)
        .execute(db)
        .await?;
    Ok(())
}

/// Reads the columns `worker_id`, `worker_name`, `owner_id` and `owner_name`.
pub(super) fn worker_ref(row: &PgRow) -> sqlx::Result<WorkerRef> {
    Ok(WorkerRef {
        id: row.try_get("worker_id")?,
        name: row.try_get("worker_name")?,
        owner: person(row, "owner")?,
    })
}

fn budget(row: &PgRow) -> sqlx::Result<Option<v1::Budget>> {
    let (task_tokens, daily_tokens) = (row.try_get("task_tokens")?, row.try_get("daily_tokens")?);
    let budget = v1::Budget {
        task_tokens,
        daily_tokens,
        tokens_today: row.try_get("tokens_today")?,
    };
    Ok(row.try_get::<bool, _>("approved")?.then_some(budget))
}
