//! The people on the rota. Whoever is removed keeps their row, for the receipts that name them.

/// The columns that a person and an account both have.
pub(crate) struct PreferenceColumns {
    pub email: Option<String>,
    pub opted_in: bool,
    pub quiet_hours: Option<String>,
    pub max_requests_per_week: Option<i32>,
    pub timezone: Option<String>,
}

/// Moves those columns out of a row that has others too.
macro_rules! preference_columns {
    ($row:ident) => {
        $crate::people::PreferenceColumns {
            email: $row.email,
            opted_in: $row.opted_in,
            quiet_hours: $row.quiet_hours,
            max_requests_per_week: $row.max_requests_per_week,
            timezone: $row.timezone,
        }
    };
}
pub(crate) use preference_columns;
use relay_rules::roster::{Preferences, RosterPerson, time_zone};
use serde_json::{Value, json};

use crate::{
    columns::{parse, parse_optional, unreadable},
    db::Db,
    page::{Page, Paged},
};

struct PersonRow {
    ordinal: i64,
    id: String,
    name: String,
    active: bool,
    certifications: Vec<String>,
    availability: String,
    notes: String,
    account: Option<String>,
    phone: String,
    pinned: bool,
    email: Option<String>,
    opted_in: bool,
    quiet_hours: Option<String>,
    max_requests_per_week: Option<i32>,
    timezone: Option<String>,
}

macro_rules! people_where {
    ($condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            PersonRow,
            "SELECT ordinal, id, name, phone, active, certifications, availability, notes, account, pinned,
                 email, opted_in, quiet_hours, max_requests_per_week, timezone
             FROM people WHERE NOT removed AND " + $condition
            $(, $argument)*
        )
    };
}

pub async fn list(db: &mut Db, page: Page) -> sqlx::Result<Paged<RosterPerson>> {
    let rows = people_where!(
        "ordinal > $1 ORDER BY ordinal LIMIT $2",
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, read)
}

pub async fn find(db: &mut Db, id: &str) -> sqlx::Result<Option<RosterPerson>> {
    people_where!("id = $1", id)
        .try_map(read)
        .fetch_optional(db)
        .await
}

pub(crate) async fn save(
    db: &mut Db,
    changed: &[&RosterPerson],
    removed: &[String],
) -> sqlx::Result<()> {
    let rows = changed.iter().map(|person| {
        let preferences = &person.preferences;
        json!({
            "id": person.id,
            "name": person.name,
            "active": person.active,
            "certifications": person.certifications,
            "availability": person.availability.to_string(),
            "notes": person.notes,
            "account": person.account,
            "phone": person.phone,
            "pinned": person.pinned,
            "email": preferences.email,
            "opted_in": preferences.opted_in,
            "quiet_hours": preferences.quiet_hours.map(|hours| hours.to_string()),
            "max_requests_per_week": preferences.max_requests_per_week,
            "timezone": preferences.zone_name(),
        })
    });
    sqlx::query!(
        "WITH gone AS (UPDATE people SET removed = true WHERE id = ANY ($2))
         INSERT INTO people (id, name, active, certifications, availability, notes, account, \
         pinned,
             email, opted_in, quiet_hours, max_requests_per_week, timezone, phone)
         SELECT id, name, active, certifications, availability, notes, account, pinned,
             email, opted_in, quiet_hours, max_requests_per_week, timezone, phone
         FROM json_populate_recordset(NULL::people, $1::text::json)
         ON CONFLICT (id) DO UPDATE
         SET name = excluded.name, active = excluded.active,
             certifications = excluded.certifications, availability = excluded.availability,
             notes = excluded.notes, account = excluded.account, pinned = excluded.pinned,
             email = excluded.email, opted_in = excluded.opted_in,
             quiet_hours = excluded.quiet_hours, timezone = excluded.timezone,
             max_requests_per_week = excluded.max_requests_per_week, phone = excluded.phone,
             removed = false",
        rows.collect::<Value>().to_string(),
        removed
    )
    .execute(db)
    .await?;
    Ok(())
}

fn read(row: PersonRow) -> sqlx::Result<RosterPerson> {
    Ok(RosterPerson {
        id: row.id,
        name: row.name,
        active: row.active,
        certifications: row.certifications,
        availability: parse(&row.availability)?,
        notes: row.notes,
        account: row.account,
        phone: row.phone,
        preferences: preference_columns!(row).read()?,
        pinned: row.pinned,
    })
}

impl PreferenceColumns {
    pub fn read(self) -> sqlx::Result<Preferences> {
        let timezone = self.timezone.as_deref().map(time_zone).transpose();
        Ok(Preferences {
            email: self.email,
            opted_in: self.opted_in,
            quiet_hours: parse_optional(self.quiet_hours)?,
            max_requests_per_week: self.max_requests_per_week,
            timezone: timezone.map_err(unreadable)?,
        })
    }
}
