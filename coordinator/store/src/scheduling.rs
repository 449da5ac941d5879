//! The facts from which the rules tell which conversations are due. No rule is stated here.

use jiff::Timestamp;
use relay_rules::{
    conversations::{OfferFacts, TaskFacts},
    events::Terms,
    identity::Role,
};
use relay_types::ids::ConversationId;

use super::tasks::phase_columns;
use crate::{
    columns::{parse, parse_optional},
    db::Db,
    teams,
};

/// The facts about something of one conversation's.
pub struct Watched<Facts> {
    pub conversation: ConversationId,
    pub updated_at: Timestamp,
    pub facts: Facts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Every task that is queued, or has a lease.
    All,
    /// Those that are queued, or whose lease's time is up.
    Waiting,
}

pub async fn active_tasks(db: &mut Db, scope: Scope) -> sqlx::Result<Vec<Watched<TaskFacts>>> {
    let rows = sqlx::query!(
        r#"SELECT c.id, c.project, c.updated_at, c.head_commit, c.context_version,
               coalesce(c.check_override, p.check_command) AS check_command, p.setup_command,
               t.state, t.reason, t.detail, t.resets_at, t.yes_commit, t.yes_context, t.yes_check,
               t.yes_setup, t.not_before, t.gently, t.next, t.next_id, t.note, t.worker, t.tokens,
               (SELECT role FROM members WHERE project = p.id AND account = t.driver) AS driver_role,
               (SELECT expires_at FROM leases
                   WHERE conversation = c.id AND state = 'held') AS held_until,
               t.worker = t.driver AS "is_in_checkout!", now() AS "now!"
           FROM tasks t
           JOIN conversations c ON c.id = t.conversation
           JOIN projects p ON p.id = c.project
           WHERE t.number = c.task AND t.state IN ('queued', 'running', 'pausing')
             AND c.id = ANY (ARRAY(
                 SELECT conversation FROM tasks WHERE state = 'queued'
                 UNION ALL
                 SELECT conversation FROM tasks WHERE $1 AND state IN ('running', 'pausing')
                 UNION ALL
                 SELECT conversation FROM leases WHERE state = 'held' AND expires_at <= now()))"#,
        scope == Scope::All
    )
    .fetch_all(&mut *db)
    .await?;
    let ids: Vec<_> = rows.iter().map(|row| row.worker).collect();
    let workers = teams::workers_by_id(db, &ids).await?;
    let mut tasks = Vec::new();
    for row in rows {
        let worker = workers
            .get(&row.worker)
            .map(|worker| worker.status(row.project.into()));
        let facts = TaskFacts {
            phase: phase_columns!(row).read()?,
            worker: worker.transpose()?,
            is_in_checkout: row.is_in_checkout,
            driver_can_write: can_write(row.driver_role)?,
            terms: Terms {
                commit: parse(&row.head_commit)?,
                context_version: row.context_version,
                check: row.check_command,
                setup: row.setup_command,
            },
            tokens_spent: row.tokens,
            held_until: row.held_until.map(Timestamp::from),
            now: row.now.0,
        };
        tasks.push(Watched {
            conversation: row.id.into(),
            updated_at: row.updated_at.0,
            facts,
        });
    }
    Ok(tasks)
}

/// The pending offers of conversations.
pub async fn pending_offers(db: &mut Db) -> sqlx::Result<Vec<Watched<OfferFacts>>> {
    sqlx::query!(
        r#"SELECT c.id, c.updated_at, c.head_commit, c.context_version,
               coalesce(c.check_override, p.check_command) AS check_command, p.setup_command,
               o.commit AS "offered_commit!", o.context_version AS "offered_context!",
               o.check_command AS offered_check, o.setup_command AS offered_setup, o.expires_at,
               (SELECT role FROM members WHERE project = p.id AND account = o.sender) AS sender_role,
               (SELECT role FROM members
                   WHERE project = p.id AND account = o.recipient) AS recipient_role,
               (SELECT cover_now()) AS "now!"
           FROM offers o
           JOIN conversations c ON c.id = o.conversation
           JOIN projects p ON p.id = c.project
           WHERE o.state = 'pending'"#
    )
    .try_map(|row| {
        let facts = OfferFacts {
            offered: Terms {
                commit: parse(&row.offered_commit)?,
                context_version: row.offered_context,
                check: row.offered_check,
                setup: row.offered_setup,
            },
            current: Terms {
                commit: parse(&row.head_commit)?,
                context_version: row.context_version,
                check: row.check_command,
                setup: row.setup_command,
            },
            both_can_write: can_write(row.sender_role)? && can_write(row.recipient_role)?,
            expires_at: row.expires_at.0,
            now: row.now.0,
        };
        Ok(Watched {
            conversation: row.id.into(),
            updated_at: row.updated_at.0,
            facts,
        })
    })
    .fetch_all(db)
    .await
}

fn can_write(role: Option<String>) -> sqlx::Result<bool> {
    Ok(parse_optional(role)?.is_some_and(Role::can_write))
}
