//! Leases. A unique index allows a conversation one that is open, should a rule be wrong.

use std::time::Duration;

use jiff::Timestamp;
use relay_rules::{
    conversations::Lease,
    events::{Event, HolderName, LeaseState},
};
use relay_types::ids::{ConversationId, Fence, Generation, ProjectId, WorkerId};

use crate::{
    columns::{Time, decode_all, decode_optional, encode, parse, person, unreadable},
    db::Db,
    workers,
};

pub struct OpenLease {
    pub conversation: ConversationId,
    pub state: LeaseState,
}

/// An ended lease that stands for one from before a restore.
pub struct StandIn {
    pub generation: Generation,
    pub is_new: bool,
}

/// A lease, as a stretch of time.
pub struct LeaseSpan {
    pub generation: Generation,
    pub driver: String,
    pub holder: HolderName,
    pub began_at: Option<Timestamp>,
    /// `None` while it lasts.
    pub ended_at: Option<Timestamp>,
}

pub async fn get(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
) -> sqlx::Result<Option<Lease>> {
    sqlx::query!(
        "SELECT l.state, l.fenced, l.base_commit, l.check_command, l.setup_command, \
         l.check_retries,
             l.acknowledged, l.token_allowance, l.approvals, l.question, l.expires_at,
             w.funding = 'organization' AS \"organization_pays!\",
             l.worker, w.name AS worker_name, w.owner, o.name AS owner_name,
             l.driver, d.name AS driver_name
         FROM leases l
         JOIN workers w ON w.id = l.worker
         JOIN accounts o ON o.id = w.owner
         JOIN accounts d ON d.id = l.driver
         WHERE l.conversation = $1 AND l.generation = $2",
        conversation.0,
        generation.0
    )
    .try_map(|row| {
        Ok(Lease {
            generation,
            holder: workers::read_holder(
                row.worker,
                row.worker_name,
                person(row.owner, row.owner_name),
            ),
            driver: person(row.driver, row.driver_name),
            state: if row.fenced {
                LeaseState::Fenced
            } else {
                read_state(&row.state)?
            },
            base: parse(&row.base_commit)?,
            check: row.check_command,
            setup: row.setup_command,
            check_retries: row.check_retries,
            acknowledged: row.acknowledged,
            token_allowance: row.token_allowance,
            organization_pays: row.organization_pays,
            approvals: decode_all(&row.approvals)?,
            question: decode_optional(row.question.as_deref())?,
            expires_at: row.expires_at.0,
        })
    })
    .fetch_optional(db)
    .await
}

/// This needs the conversation's lock. A renewal does not, so a save never moves the deadline back.
pub async fn save(db: &mut Db, conversation: ConversationId, lease: &Lease) -> sqlx::Result<()> {
    let approvals: Vec<_> = lease.approvals.iter().map(encode).collect();
    sqlx::query!(
        "INSERT INTO leases (conversation, generation, worker, state, fenced, base_commit,
             check_command, setup_command, check_retries, acknowledged, expires_at, driver,
             token_allowance, approvals, question)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
         ON CONFLICT (conversation, generation) DO UPDATE
         SET state = $4, fenced = $5, acknowledged = $10, approvals = $14, question = $15,
             expires_at = greatest(leases.expires_at, $11)",
        conversation.0,
        lease.generation.0,
        workers::holder_column(&lease.holder),
        lease.state.to_string(),
        lease.state == LeaseState::Fenced,
        lease.base.to_string(),
        lease.check,
        lease.setup,
        lease.check_retries,
        lease.acknowledged,
        Time(lease.expires_at),
        lease.driver.id.0,
        lease.token_allowance,
        &approvals,
        lease.question.as_ref().map(encode)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Finds or makes the stand-in for `lost`, under the conversation's lock. The worker's events up to
/// `acknowledged` went with the lost database.
pub async fn stand_in(
    db: &mut Db,
    lost: Fence,
    worker: WorkerId,
    acknowledged: i64,
) -> sqlx::Result<StandIn> {
    sqlx::query!(
        r#"INSERT INTO leases (conversation, generation, worker, driver, state, fenced, base_commit,
               check_retries, acknowledged, expires_at, approvals, stands_for)
           SELECT c.id, (SELECT least(min(generation), 0) - 1 FROM leases WHERE conversation = $1),
               w.id, w.owner, 'released', true, c.base_commit, 0, $4, now(), '{}', $3
           FROM conversations c, workers w WHERE c.id = $1 AND w.id = $2
           ON CONFLICT (conversation, worker, stands_for) WHERE stands_for IS NOT NULL
           DO UPDATE SET acknowledged = greatest(leases.acknowledged, $4)
           RETURNING generation, xmax = 0 AS "is_new!""#,
        lost.conversation.0,
        worker.0,
        format!("{}/{}", lost.epoch, lost.generation),
        acknowledged
    )
    .map(|row| StandIn {
        generation: Generation(row.generation),
        is_new: row.is_new,
    })
    .fetch_one(db)
    .await
}

/// Extends a held lease. Returns false for any other, which only the rules can judge.
pub async fn extend(
    db: &mut Db,
    fence: Fence,
    worker: WorkerId,
    term: Duration,
) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE leases SET expires_at = clock_timestamp() + make_interval(secs => $4)
         WHERE conversation = $1 AND generation = $2 AND worker = $3 AND state = 'held'",
        fence.conversation.0,
        fence.generation.0,
        worker.0,
        term.as_secs_f64()
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn open_of(db: &mut Db, worker: WorkerId) -> sqlx::Result<Vec<OpenLease>> {
    sqlx::query!(
        "SELECT conversation, state FROM leases WHERE worker = $1 AND state <> 'released'
         ORDER BY conversation",
        worker.0
    )
    .try_map(|row| {
        Ok(OpenLease {
            conversation: row.conversation.into(),
            state: read_state(&row.state)?,
        })
    })
    .fetch_all(db)
    .await
}

/// Some conversation of the project that has an open lease.
pub async fn any_open_in(db: &mut Db, project: ProjectId) -> sqlx::Result<Option<ConversationId>> {
    sqlx::query!(
        "SELECT c.id FROM conversations c JOIN leases l ON l.conversation = c.id
         WHERE c.project = $1 AND l.state <> 'released' LIMIT 1",
        project.0
    )
    .map(|row| ConversationId(row.id))
    .fetch_optional(db)
    .await
}

pub async fn has_ever_held(db: &mut Db, worker: WorkerId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM leases WHERE worker = $1) AS "found!""#,
        worker.0
    )
    .fetch_one(db)
    .await
}

/// The newest 100 leases, oldest first.
pub async fn spans(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<LeaseSpan>> {
    let mut spans = sqlx::query!(
        r#"SELECT l.generation, l.state, l.driver, d.name AS driver_name,
               l.worker, w.name AS worker_name,
               ARRAY(SELECT body FROM events
                   WHERE conversation = $1 AND generation = l.generation AND kind = 'lease_changed'
                   ORDER BY seq) AS "changes!"
           FROM leases l JOIN accounts d ON d.id = l.driver JOIN workers w ON w.id = l.worker
           WHERE l.conversation = $1 AND l.generation > 0 ORDER BY l.generation DESC LIMIT 100"#,
        conversation.0
    )
    .try_map(|row| {
        let changes: Vec<Event> = decode_all(&row.changes)?;
        let is_open = read_state(&row.state)?.is_open();
        let driver = person(row.driver, row.driver_name);
        Ok(LeaseSpan {
            generation: Generation(row.generation),
            driver: driver.name.clone(),
            holder: workers::read_holder(row.worker, row.worker_name, driver).name(),
            began_at: changes.first().map(|event| event.at),
            ended_at: changes.last().filter(|_| !is_open).map(|event| event.at),
        })
    })
    .fetch_all(db)
    .await?;
    spans.reverse();
    Ok(spans)
}

fn read_state(state: &str) -> sqlx::Result<LeaseState> {
    match state {
        "held" => Ok(LeaseState::Held),
        "unconfirmed" => Ok(LeaseState::Unconfirmed),
        "released" => Ok(LeaseState::Released),
        _ => Err(unreadable(format!("{state:?} is no state of a lease"))),
    }
}
