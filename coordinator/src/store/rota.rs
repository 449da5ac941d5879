//! People, shifts and assignments.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use relay_proto::ids::GapId;
use serde_json::{Value, json};
use sqlx::{Row, postgres::PgRow};

use super::{Db, Page, Paged};
use crate::rules::roster::{
    Assignment, Cancelled, Known, Person, Preferences, Roster, Shift, time_zone,
};

macro_rules! shifts_where {
    ($condition:literal) => {
        concat!("SELECT s.*, p.name AS project_name FROM shifts s LEFT JOIN projects p ON p.id = s.project AND p.removed_at IS NULL WHERE ", $condition)
    };
}

/// Until the transaction ends. One lock for the whole rota, since a yes to one shift bears on every shift that it
/// overlaps, and a request on every other gap's caps.
pub async fn lock(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock('assignments'::regclass::oid::bigint)")
        .execute(db)
        .await?;
    Ok(())
}

pub async fn load(db: &mut Db, zone: TimeZone) -> sqlx::Result<Roster> {
    let cancelled = sqlx::query_as(
        "SELECT shift, slot_no, caused_by, ended_at IS NULL FROM gaps WHERE shift IS NOT NULL",
    )
    .fetch_all(&mut *db)
    .await?;
    Ok(Roster {
        people: people(db, Page::ALL).await?.0,
        shifts: sqlx::query(shifts_where!("NOT s.removed ORDER BY s.starts_at, s.id"))
            .try_map(|row| shift(&row))
            .fetch_all(&mut *db)
            .await?,
        assignments: assignments(db, None)
            .await?
            .into_iter()
            .map(|(assignment, _)| assignment)
            .collect(),
        cancelled: cancelled
            .into_iter()
            .map(|(shift, slot_no, person, is_open)| Cancelled {
                shift,
                slot_no,
                person,
                is_open,
            })
            .collect(),
        zone,
    })
}

pub async fn known(db: &mut Db) -> sqlx::Result<Known> {
    let names = "SELECT ARRAY(SELECT name FROM accounts), ARRAY(SELECT name FROM projects WHERE removed_at IS NULL)";
    let (accounts, projects): (Vec<String>, Vec<String>) =
        sqlx::query_as(names).fetch_one(db).await?;
    Ok(Known {
        accounts: accounts.into_iter().collect(),
        projects: projects.into_iter().collect(),
    })
}

/// Writes only what differs. Whoever is removed keeps their row, for the receipts that name them.
pub async fn save(db: &mut Db, before: &Roster, after: &Roster) -> sqlx::Result<()> {
    let (people, gone_people) =
        differing(&before.people, &after.people, |person| person.id.clone());
    let (shifts, gone_shifts) = differing(&before.shifts, &after.shifts, |shift| shift.id.clone());
    let people = people.iter().map(|it| {
        let wants = &it.preferences;
        json!({"id": it.id, "name": it.name, "email": wants.email, "active": it.active, "opted_in": wants.opted_in, "certifications": it.certifications,
               "availability": it.availability.to_string(), "quiet_hours": wants.quiet_hours.map(|hours| hours.to_string()), "notes": it.notes,
               "max_requests_per_week": wants.max_requests_per_week, "timezone": wants.zone_name(), "account": it.account, "pinned": it.pinned})
    });
    sqlx::query(
        "WITH gone AS (UPDATE people SET removed = true WHERE id = ANY ($2))
         INSERT INTO people (id, name, email, active, opted_in, certifications, availability, quiet_hours, max_requests_per_week, notes, timezone, account, pinned)
         SELECT id, name, email, active, opted_in, certifications, availability, quiet_hours, max_requests_per_week, notes, timezone, account, pinned
         FROM json_populate_recordset(NULL::people, $1::json)
         ON CONFLICT (id) DO UPDATE SET (name, email, active, opted_in, certifications, availability, quiet_hours, max_requests_per_week, notes, timezone, account, pinned, removed)
             = (excluded.name, excluded.email, excluded.active, excluded.opted_in, excluded.certifications, excluded.availability, excluded.quiet_hours,
                excluded.max_requests_per_week, excluded.notes, excluded.timezone, excluded.account, excluded.pinned, false)",
    )
    .bind(people.collect::<Value>().to_string()).bind(gone_people).execute(&mut *db).await?;

    let shifts = shifts.iter().map(|it| {
        json!([
            it.id,
            it.title,
            it.starts_at.unix_timestamp(),
            it.ends_at.unix_timestamp(),
            it.location,
            it.required_certification,
            it.headcount,
            it.notes,
            it.project
        ])
    });
    sqlx::query(
        "WITH gone AS (UPDATE shifts SET removed = true WHERE id = ANY ($2))
         INSERT INTO shifts (id, title, starts_at, ends_at, location, required_certification, headcount, notes, project)
         SELECT s->>0, s->>1, to_timestamp((s->>2)::bigint), to_timestamp((s->>3)::bigint), s->>4, s->>5, (s->>6)::integer, s->>7,
                (SELECT id FROM projects WHERE name = s->>8 AND removed_at IS NULL) FROM json_array_elements($1::json) s
         ON CONFLICT (id) DO UPDATE SET (title, starts_at, ends_at, location, required_certification, headcount, notes, project, removed)
             = (excluded.title, excluded.starts_at, excluded.ends_at, excluded.location, excluded.required_certification, excluded.headcount,
                excluded.notes, excluded.project, false)",
    )
    .bind(shifts.collect::<Value>().to_string()).bind(gone_shifts).execute(&mut *db).await?;

    let (made, gone) = differing(&before.assignments, &after.assignments, |it| {
        format!("{}/{}/{}", it.slot_no, it.shift, it.person)
    });
    sqlx::query("DELETE FROM assignments WHERE concat_ws('/', slot_no, shift, person) IN (SELECT unnest($1::text[]))")
        .bind(gone)
        .execute(&mut *db)
        .await?;
    let made = made
        .iter()
        .map(|it| json!({"shift": it.shift, "slot_no": it.slot_no, "person": it.person}));
    sqlx::query("INSERT INTO assignments SELECT * FROM json_populate_recordset(NULL::assignments, $1::json)")
        .bind(made.collect::<Value>().to_string())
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

pub async fn people(db: &mut Db, page: Page) -> sqlx::Result<Paged<Person>> {
    let rows = sqlx::query(
        "SELECT * FROM people WHERE NOT removed AND ordinal > $1 ORDER BY ordinal LIMIT $2",
    )
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, person)
}

pub async fn find_person(db: &mut Db, id: &str) -> sqlx::Result<Option<Person>> {
    sqlx::query("SELECT * FROM people WHERE id = $1 AND NOT removed")
        .bind(id)
        .try_map(|row| person(&row))
        .fetch_optional(db)
        .await
}

/// By their start. A page's token counts the shifts before it.
pub async fn shifts(db: &mut Db, also_ended: bool, page: Page) -> sqlx::Result<Paged<Shift>> {
    let query = shifts_where!(
        "NOT s.removed AND ($1 OR s.ends_at > (SELECT cover_now())) ORDER BY s.starts_at, s.id OFFSET $2 LIMIT $3"
    );
    let mut shifts = sqlx::query(query)
        .bind(also_ended)
        .bind(page.after.max(0))
        .bind(page.limit())
        .try_map(|row| shift(&row))
        .fetch_all(db)
        .await?;
    let next = shifts
        .drain(shifts.len().min(page.size as usize)..)
        .next()
        .map(|_| (page.after + page.size).to_string());
    Ok((shifts, next.unwrap_or_default()))
}

pub async fn find_shift(db: &mut Db, id: &str) -> sqlx::Result<Option<Shift>> {
    Ok(any_shift(db, id)
        .await?
        .filter(|(_, removed)| !removed)
        .map(|(shift, _)| shift))
}

/// With whether it is removed.
pub(super) async fn any_shift(db: &mut Db, id: &str) -> sqlx::Result<Option<(Shift, bool)>> {
    sqlx::query(shifts_where!("s.id = $1"))
        .bind(id)
        .try_map(|row| Ok((shift(&row)?, row.try_get("removed")?)))
        .fetch_optional(db)
        .await
}

/// Of these shifts, or of all, each with its person's name.
pub async fn assignments(
    db: &mut Db,
    shifts: Option<&[&str]>,
) -> sqlx::Result<Vec<(Assignment, String)>> {
    let rows = sqlx::query_as(
        "SELECT a.shift, a.slot_no, a.person, a.gap, a.agreed IS TRUE, p.name FROM assignments a JOIN people p ON p.id = a.person JOIN shifts s ON s.id = a.shift
         WHERE $1::text[] IS NULL OR a.shift = ANY ($1) ORDER BY s.starts_at, s.id, a.slot_no",
    );
    Ok(rows
        .bind(shifts)
        .fetch_all(db)
        .await?
        .into_iter()
        .map(|(shift, slot_no, person, gap, agreed, name)| {
            (
                Assignment {
                    shift,
                    slot_no,
                    person,
                    gap,
                    agreed,
                },
                name,
            )
        })
        .collect())
}

pub async fn assign(
    db: &mut Db,
    (shift, slot_no): (&str, i32),
    person: &str,
    gap: Option<GapId>,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO assignments (shift, slot_no, person, gap, agreed) VALUES ($1, $2, $3, $4, true)")
        .bind(shift)
        .bind(slot_no)
        .bind(person)
        .bind(gap)
        .execute(db)
        .await?;
    Ok(())
}

pub(super) fn person(row: &PgRow) -> sqlx::Result<Person> {
    Ok(Person {
        id: row.try_get("id")?,
        name: row.try_get("name")?,
        active: row.try_get("active")?,
        certifications: row.try_get("certifications")?,
        availability: row
            .try_get::<&str, _>("availability")?
            .parse()
            .map_err(unreadable)?,
        notes: row.try_get("notes")?,
        account: row.try_get("account")?,
        preferences: preferences(row)?,
        pinned: row.try_get("pinned")?,
    })
}

/// Of a person or an account.
pub(super) fn preferences(row: &PgRow) -> sqlx::Result<Preferences> {
    let text = |column| row.try_get::<Option<&str>, _>(column);
    Ok(Preferences {
        email: row.try_get("email")?,
        opted_in: row.try_get("opted_in")?,
        quiet_hours: text("quiet_hours")?
            .map(str::parse)
            .transpose()
            .map_err(unreadable)?,
        max_requests_per_week: row.try_get("max_requests_per_week")?,
        timezone: text("timezone")?
            .map(time_zone)
            .transpose()
            .map_err(unreadable)?,
    })
}

pub(super) fn unreadable(fault: String) -> sqlx::Error {
    sqlx::Error::Decode(fault.into())
}

fn shift(row: &PgRow) -> sqlx::Result<Shift> {
    Ok(Shift {
        id: row.try_get("id")?,
        title: row.try_get("title")?,
        starts_at: row.try_get("starts_at")?,
        ends_at: row.try_get("ends_at")?,
        location: row.try_get("location")?,
        required_certification: row.try_get("required_certification")?,
        headcount: row.try_get("headcount")?,
        notes: row.try_get("notes")?,
        project: row.try_get("project_name")?,
    })
}
