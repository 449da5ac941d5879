//! Everyone who could be considered for a gap, with the facts that eligibility needs.

use relay_proto::ids::{AccountId, ProjectId};
use sqlx::Row;

use super::{Db, rota};
use crate::rules::{
    Team,
    cover::{Candidate, Standing},
    roster::{Person, Shift},
};

pub async fn for_shift(db: &mut Db, shift: &Shift) -> sqlx::Result<Vec<Candidate>> {
    sqlx::query(
        "SELECT p.*, coalesce(recent.requests, 0) AS requests, other.title AS overlap, p.id IN (SELECT caused_by FROM gaps WHERE shift = $1 EXCEPT SELECT person FROM assignments WHERE shift = $1) AS has_cancelled
         FROM people p
         LEFT JOIN (SELECT candidate, count(*) AS requests FROM offers
                    WHERE conversation IS NULL AND made_at > (SELECT cover_now() - interval '168 hours') GROUP BY 1) recent ON recent.candidate = p.id
         LEFT JOIN (SELECT a.person, min(s.title) AS title FROM assignments a JOIN shifts s ON s.id = a.shift
                    WHERE s.ends_at > $2 AND s.starts_at < $3 GROUP BY 1) other ON other.person = p.id
         WHERE NOT p.removed ORDER BY p.ordinal",
    )
    .bind(&shift.id).bind(shift.starts_at).bind(shift.ends_at)
    .try_map(|row| {
        let Person { id, name, active, certifications, availability, notes, preferences, .. } = rota::person(&row)?;
        let standing = Standing::Shift { certifications, availability, overlap: row.try_get("overlap")?, has_cancelled: row.try_get("has_cancelled")? };
        Ok(Candidate { id, name, active, preferences, notes, recent_requests: row.try_get("requests")?, standing })
    })
    .fetch_all(db).await
}

/// The project's members, but for its viewers.
pub async fn for_project(
    db: &mut Db,
    project: ProjectId,
    team: &Team,
) -> sqlx::Result<Vec<Candidate>> {
    sqlx::query(
        "SELECT a.*,
                (SELECT count(DISTINCT (gap, round)) FROM offers WHERE recipient = a.id AND made_at > clock.now - interval '168 hours') AS requests,
                EXISTS (SELECT FROM shifts s JOIN assignments held ON held.shift = s.id JOIN people p ON p.id = held.person
                        WHERE s.project = $1 AND s.starts_at <= clock.now AND s.ends_at > clock.now AND p.account = a.name AND p.active) AS on_shift
         FROM members m JOIN accounts a ON a.id = m.account, (SELECT cover_now() AS now) clock
         WHERE m.project = $1 AND m.role <> 'viewer' AND NOT a.service ORDER BY m.ordinal",
    )
    .bind(project)
    .try_map(|row| {
        let account: AccountId = row.try_get("id")?;
        let workers = team.workers.iter().filter(|worker| worker.is.owner.id == account && worker.granted && !worker.organization).cloned().collect();
        Ok(Candidate {
            id: row.try_get("name")?,
            name: row.try_get("name")?,
            active: row.try_get("joined")? && !row.try_get("disabled")?,
            preferences: rota::preferences(&row)?,
            notes: String::new(),
            recent_requests: row.try_get("requests")?,
            standing: Standing::Conversation { workers, on_shift: row.try_get("on_shift")? },
        })
    })
    .fetch_all(db).await
}
