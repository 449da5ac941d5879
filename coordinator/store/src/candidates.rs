//! Everyone who could be considered for a gap, with the facts that eligibility needs.

use relay_rules::{
    conversations::Team,
    cover::{Candidate, CandidateFacts},
    roster::Shift,
};
use relay_types::ids::ProjectId;

use super::people::preference_columns;
use crate::{
    columns::{Time, parse},
    db::Db,
};

pub async fn for_shift(db: &mut Db, shift: &Shift) -> sqlx::Result<Vec<Candidate>> {
    sqlx::query!(
        r#"SELECT p.id, p.name, p.active, p.certifications, p.availability, p.notes,
               p.email, p.opted_in, p.quiet_hours, p.max_requests_per_week, p.timezone,
               coalesce(recent.requests, 0) AS "requests!", other.title AS "overlap?",
               p.id IN (SELECT caused_by FROM gaps WHERE shift = $1
                   EXCEPT SELECT person FROM assignments WHERE shift = $1) AS "has_cancelled!"
           FROM people p
           LEFT JOIN (
               SELECT candidate, count(*) AS requests FROM offers
               WHERE conversation IS NULL AND made_at > (SELECT cover_now() - interval '168 hours')
               GROUP BY 1
           ) recent ON recent.candidate = p.id
           LEFT JOIN (
               SELECT a.person, min(s.title) AS title
               FROM assignments a JOIN shifts s ON s.id = a.shift
               WHERE s.ends_at > $2 AND s.starts_at < $3 GROUP BY 1
           ) other ON other.person = p.id
           WHERE NOT p.removed ORDER BY p.ordinal"#,
        shift.id,
        Time(shift.starts_at),
        Time(shift.ends_at)
    )
    .try_map(|row| {
        Ok(Candidate {
            id: row.id,
            name: row.name,
            active: row.active,
            preferences: preference_columns!(row).read()?,
            notes: row.notes,
            recent_requests: row.requests,
            facts: CandidateFacts::Shift {
                certifications: row.certifications,
                availability: parse(&row.availability)?,
                overlap: row.overlap,
                has_cancelled: row.has_cancelled,
            },
        })
    })
    .fetch_all(db)
    .await
}

/// The people who can write in the project.
pub async fn for_project(
    db: &mut Db,
    project: ProjectId,
    team: &Team,
) -> sqlx::Result<Vec<Candidate>> {
    sqlx::query!(
        r#"SELECT a.id, a.name, a.joined, a.disabled,
               a.email, a.opted_in, a.quiet_hours, a.max_requests_per_week, a.timezone,
               (SELECT count(DISTINCT (gap, round)) FROM offers
                   WHERE recipient = a.id AND made_at > clock.now - interval '168 hours')
                   AS "requests!",
               EXISTS (SELECT FROM shifts s
                   JOIN assignments held ON held.shift = s.id JOIN people p ON p.id = held.person
                   WHERE s.project = $1 AND s.starts_at <= clock.now AND s.ends_at > clock.now
                       AND p.account = a.name AND p.active) AS "on_shift!"
           FROM members m JOIN accounts a ON a.id = m.account, (SELECT cover_now() AS now) clock
           WHERE m.project = $1 AND m.role <> 'viewer' AND NOT a.service ORDER BY m.ordinal"#,
        project.0
    )
    .try_map(|row| {
        let own = team.workers.iter().filter(|worker| {
            worker.owner.id.0 == row.id && worker.status.granted && !worker.is_organizations()
        });
        Ok(Candidate {
            id: row.name.clone(),
            name: row.name,
            active: row.joined && !row.disabled,
            preferences: preference_columns!(row).read()?,
            notes: String::new(),
            recent_requests: row.requests,
            facts: CandidateFacts::Conversation {
                workers: own.map(|worker| worker.status).collect(),
                on_shift: row.on_shift,
            },
        })
    })
    .fetch_all(db)
    .await
}
