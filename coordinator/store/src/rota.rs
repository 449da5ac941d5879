//! The roster as a whole, and who holds which shift.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use relay_rules::roster::{
    Assignment, Cancelled, Holder, HolderFacts, KnownNames, Roster, Shift, StaffedShift,
};
use relay_types::ids::GapId;
use serde_json::{Value, json};

use crate::{db::Db, page::Page, people, shifts, shifts::ShiftFilter};

macro_rules! assignment {
    ($row:ident) => {
        Assignment {
            shift: $row.shift,
            slot_no: $row.slot_no,
            person: $row.person,
            gap: $row.gap.map(GapId),
            agreed: $row.agreed == Some(true),
            despite: $row.despite,
        }
    };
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
    let assignments = sqlx::query!(
        "SELECT a.shift, a.slot_no, a.person, a.gap, a.agreed, a.despite
         FROM assignments a JOIN shifts s ON s.id = a.shift ORDER BY s.starts_at, s.id, a.slot_no"
    )
    .map(|row| assignment!(row))
    .fetch_all(&mut *db)
    .await?;
    Ok(Roster {
        people: people::list(db, Page::ALL).await?.items,
        shifts: shifts::list(db, ShiftFilter::All, Page::ALL).await?.items,
        assignments,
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
    let made = made.iter().map(|held| {
        json!({
            "shift": held.shift,
            "slot_no": held.slot_no,
            "person": held.person,
            "gap": held.gap.map(|gap| gap.to_string()),
            "agreed": held.agreed,
            "despite": held.despite,
        })
    });
    sqlx::query!(
        "INSERT INTO assignments
         SELECT * FROM json_populate_recordset(NULL::assignments, $1::text::json)",
        made.collect::<Value>().to_string()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Adds to each shift who holds it, and its open gaps.
pub async fn staff(db: &mut Db, shifts: Vec<Shift>) -> sqlx::Result<Vec<StaffedShift>> {
    let ids: Vec<_> = shifts.iter().map(|shift| shift.id.clone()).collect();
    let rows = sqlx::query!(
        "SELECT a.shift, a.slot_no, a.person, a.gap, a.agreed, a.despite, p.name, p.phone,
                p.active, p.certifications, s.required_certification,
                (SELECT min(other.title) FROM assignments b JOIN shifts other ON other.id = b.shift
                 WHERE b.person = a.person AND b.shift <> a.shift
                   AND other.ends_at > s.starts_at AND other.starts_at < s.ends_at) AS overlap
         FROM assignments a JOIN people p ON p.id = a.person JOIN shifts s ON s.id = a.shift
         WHERE a.shift = ANY ($1) ORDER BY a.slot_no",
        &ids
    )
    .fetch_all(&mut *db)
    .await?;
    let mut holders: HashMap<String, Vec<Holder>> = HashMap::new();
    for row in rows {
        let facts = HolderFacts {
            active: row.active,
            certifications: &row.certifications,
            required_certification: row.required_certification.as_ref(),
            overlap: row.overlap.as_deref(),
        };
        holders.entry(row.shift.clone()).or_default().push(Holder {
            hindrance: facts.hindrance(),
            name: row.name,
            phone: row.phone,
            assignment: assignment!(row),
        });
    }
    let open = sqlx::query!(
        "SELECT id, shift FROM gaps WHERE shift = ANY ($1) AND ended_at IS NULL ORDER BY ordinal",
        &ids
    )
    .fetch_all(db)
    .await?;
    let staffed = |shift: Shift| {
        let its_own = open
            .iter()
            .filter(|gap| gap.shift.as_ref() == Some(&shift.id));
        StaffedShift {
            holders: holders.remove(&shift.id).unwrap_or_default(),
            open_gaps: its_own.map(|gap| GapId(gap.id)).collect(),
            shift,
        }
    };
    Ok(shifts.into_iter().map(staffed).collect())
}

/// `None` if there is no such shift, or it was removed.
pub async fn staffed(db: &mut Db, id: &str) -> sqlx::Result<Option<StaffedShift>> {
    let shift = shifts::find(db, id).await?;
    Ok(staff(db, shift.into_iter().collect()).await?.pop())
}

/// The shift's slots that have no holder and no open gap, lowest first.
pub async fn idle_slots(db: &mut Db, shift: &Shift) -> sqlx::Result<Vec<i32>> {
    sqlx::query_scalar!(
        r#"SELECT generate_series(1, $2) AS "slot_no!"
           EXCEPT SELECT slot_no FROM assignments WHERE shift = $1
           EXCEPT SELECT slot_no FROM gaps WHERE shift = $1 AND ended_at IS NULL
           ORDER BY 1"#,
        shift.id,
        shift.headcount
    )
    .fetch_all(db)
    .await
}

/// Records a yes.
pub async fn assign(db: &mut Db, assignment: &Assignment) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO assignments (shift, slot_no, person, gap, agreed, despite)
         VALUES ($1, $2, $3, $4, true, $5)",
        assignment.shift,
        assignment.slot_no,
        assignment.person,
        assignment.gap.map(|gap| gap.0),
        assignment.despite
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
