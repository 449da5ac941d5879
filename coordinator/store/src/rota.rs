//! The roster as a whole, and who holds which shift.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use relay_rules::roster::{Assignment, Cancelled, KnownNames, Roster};
use relay_types::ids::GapId;
use serde_json::{Value, json};

use crate::{db::Db, page::Page, people, shifts, shifts::ShiftFilter};

/// An assignment with its person's name.
pub struct NamedAssignment {
    pub assignment: Assignment,
    pub name: String,
}

/// Locks the rota until the transaction ends. There is one lock for all of it, since a yes to one
/// shift bears on every shift that it overlaps, and a request on every other gap's caps.
pub async fn lock(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!("SELECT pg_advisory_xact_lock('assignments'::regclass::oid::bigint)")
        .execute(db)
        .await?;
    Ok(())
}

pub async fn load(db: &mut Db, zone: TimeZone) -> sqlx::Result<Roster> {
    let cancelled = sqlx::query_as!(
        Cancelled,
        r#"SELECT shift AS "shift!", slot_no AS "slot_no!", caused_by AS person,
               ended_at IS NULL AS "is_open!"
           FROM gaps WHERE shift IS NOT NULL"#
    )
    .fetch_all(&mut *db)
    .await?;
    let held = assignments(db, None).await?;
    Ok(Roster {
        people: people::list(db, Page::ALL).await?.items,
        shifts: shifts::list(db, ShiftFilter::All, Page::ALL).await?.items,
        assignments: held.into_iter().map(|held| held.assignment).collect(),
        cancelled,
        zone,
    })
}

pub async fn known_names(db: &mut Db) -> sqlx::Result<KnownNames> {
    let row = sqlx::query!(
        r#"SELECT ARRAY(SELECT name FROM accounts) AS "accounts!",
           ARRAY(SELECT name FROM projects WHERE removed_at IS NULL) AS "projects!""#
    )
    .fetch_one(db)
    .await?;
    Ok(KnownNames {
        accounts: row.accounts.into_iter().collect(),
        projects: row.projects.into_iter().collect(),
    })
}

/// Writes only what differs.
pub async fn save(db: &mut Db, before: &Roster, after: &Roster) -> sqlx::Result<()> {
    let (changed, removed) = differing(&before.people, &after.people, |person| person.id.clone());
    people::save(db, &changed, &removed).await?;
    let (changed, removed) = differing(&before.shifts, &after.shifts, |shift| shift.id.clone());
    shifts::save(db, &changed, &removed).await?;

    let key = |held: &Assignment| format!("{}/{}/{}", held.slot_no, held.shift, held.person);
    let (made, removed) = differing(&before.assignments, &after.assignments, key);
    sqlx::query!(
        "DELETE FROM assignments
         WHERE concat_ws('/', slot_no, shift, person) IN (SELECT unnest($1::text[]))",
        &removed
    )
    .execute(&mut *db)
    .await?;
    let made = made
        .iter()
        .map(|held| json!({"shift": held.shift, "slot_no": held.slot_no, "person": held.person}));
    sqlx::query!(
        "INSERT INTO assignments
         SELECT * FROM json_populate_recordset(NULL::assignments, $1::text::json)",
        made.collect::<Value>().to_string()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The assignments of these shifts, or of all.
pub async fn assignments(
    db: &mut Db,
    shifts: Option<&[String]>,
) -> sqlx::Result<Vec<NamedAssignment>> {
    sqlx::query!(
        "SELECT a.shift, a.slot_no, a.person, a.gap, a.agreed, p.name
         FROM assignments a JOIN people p ON p.id = a.person JOIN shifts s ON s.id = a.shift
         WHERE $1::text[] IS NULL OR a.shift = ANY ($1) ORDER BY s.starts_at, s.id, a.slot_no",
        shifts
    )
    .map(|row| NamedAssignment {
        assignment: Assignment {
            shift: row.shift,
            slot_no: row.slot_no,
            person: row.person,
            gap: row.gap.map(GapId),
            agreed: row.agreed == Some(true),
        },
        name: row.name,
    })
    .fetch_all(db)
    .await
}

/// Records a yes. `covers` is the gap that it ends.
pub async fn assign(
    db: &mut Db,
    shift: &str,
    slot_no: i32,
    person: &str,
    covers: Option<GapId>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO assignments (shift, slot_no, person, gap, agreed)
         VALUES ($1, $2, $3, $4, true)",
        shift,
        slot_no,
        person,
        covers.map(|gap| gap.0)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The records that are new or changed, and the keys of those that are gone.
fn differing<'a, T: PartialEq>(
    before: &[T],
    after: &'a [T],
    key: impl Fn(&T) -> String,
) -> (Vec<&'a T>, Vec<String>) {
    let mut old: HashMap<_, _> = before.iter().map(|record| (key(record), record)).collect();
    let changed = after
        .iter()
        .filter(|record| old.remove(&key(record)) != Some(record))
        .collect();
    (changed, old.into_keys().collect())
}
