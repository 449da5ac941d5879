//! A project's members and workers, as the rules see them.

use std::collections::HashMap;

use jiff::Timestamp;
use relay_rules::{
    conversations::{Member, Payer, Project, Team, Worker, WorkerStatus},
    identity::{Budget, Funding, Usage},
};
use relay_types::ids::{AccountId, ProjectId};
use uuid::Uuid;

use crate::{
    columns::{decode_optional, parse, person},
    db::Db,
};

pub(crate) struct WorkerRow {
    id: Uuid,
    name: String,
    owner: Uuid,
    owner_name: String,
    opted_out: bool,
    suspended: bool,
    funding: String,
    approved: bool,
    task_tokens: Option<i64>,
    daily_tokens: Option<i64>,
    tokens_today: i64,
    usage: Option<Vec<u8>>,
    projects: Vec<Uuid>,
    online: bool,
    busy: bool,
    now: Timestamp,
}

macro_rules! workers_where {
    ($condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            WorkerRow,
            r#"SELECT w.id, w.name, w.owner, a.name AS owner_name, w.opted_out, w.suspended,
                   w.funding, w.approved, w.task_tokens, w.daily_tokens, w.usage,
                   CASE WHEN w.tokens_day = (now() AT TIME ZONE 'UTC')::date THEN w.tokens_spent
                       ELSE 0 END AS "tokens_today!",
                   ARRAY(SELECT project FROM grants WHERE worker = w.id) AS "projects!",
                   w.online_until > clock_timestamp() AS "online!",
                   w.slots <= (SELECT count(*) FROM leases
                               WHERE worker = w.id AND state <> 'released') AS "busy!",
                   (SELECT cover_now()) AS "now!"
               FROM workers w JOIN accounts a ON a.id = w.owner
               WHERE w.removed_at IS NULL AND "# + $condition
            $(, $argument)*
        )
    };
}

/// The project's members and granted workers, with the other workers of `caller`.
pub async fn load(db: &mut Db, project: &Project, caller: Option<AccountId>) -> sqlx::Result<Team> {
    let members = sqlx::query!(
        "SELECT a.id, a.name, a.opted_in, m.role FROM members m JOIN accounts a ON a.id = \
         m.account
         WHERE m.project = $1 ORDER BY a.name",
        project.id.0
    )
    .try_map(|row| {
        Ok(Member {
            person: person(row.id, row.name),
            role: parse(&row.role)?,
            opted_in: row.opted_in,
        })
    })
    .fetch_all(&mut *db)
    .await?;
    let workers = workers_where!(
        "w.id IN (SELECT worker FROM grants WHERE project = $1
                  UNION SELECT id FROM workers WHERE owner = $2 AND removed_at IS NULL)
         ORDER BY w.ordinal",
        project.id.0,
        caller.map(|caller| caller.0)
    )
    .try_map(|row| {
        Ok(Worker {
            status: row.status(project.id)?,
            id: row.id.into(),
            name: row.name,
            owner: person(row.owner, row.owner_name),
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

pub(crate) async fn workers_by_id(
    db: &mut Db,
    ids: &[Uuid],
) -> sqlx::Result<HashMap<Uuid, WorkerRow>> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let rows = workers_where!("w.id = ANY ($1)", ids).fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (row.id, row)).collect())
}

impl WorkerRow {
    pub(crate) fn status(&self, project: ProjectId) -> sqlx::Result<WorkerStatus> {
        let budget = Budget {
            task_tokens: self.task_tokens,
            daily_tokens: self.daily_tokens,
            tokens_today: self.tokens_today,
        };
        let usage: Option<Usage> = decode_optional(self.usage.as_deref())?;
        Ok(WorkerStatus {
            granted: self.projects.contains(&project.0),
            opted_out: self.opted_out,
            suspended: self.suspended,
            payer: match parse(&self.funding)? {
                Funding::Organization => Payer::Organization(self.approved.then_some(budget)),
                Funding::Personal | Funding::Simulated => Payer::Owner,
            },
            online: self.online,
            busy: self.busy,
            limited: usage.is_some_and(|usage| usage.is_limited(self.now)),
        })
    }
}
