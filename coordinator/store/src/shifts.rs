//! Shifts. One that is removed keeps its row, for the receipts that name it.

use std::ops::Range;

use jiff::Timestamp;
use relay_rules::roster::Shift;
use serde_json::{Value, json};

use crate::{
    columns::Time,
    db::Db,
    page::{Page, Paged},
};

pub(crate) struct StoredShift {
    pub shift: Shift,
    pub removed: bool,
}

macro_rules! shifts_where {
    ($condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query!(
            r#"SELECT s.id, s.title, s.starts_at, s.ends_at, s.location, s.required_certification,
                   s.headcount, s.notes, s.removed, p.name AS "project?"
               FROM shifts s LEFT JOIN projects p ON p.id = s.project AND p.removed_at IS NULL
               WHERE "# + $condition
            $(, $argument)*
        )
        .map(|row| StoredShift {
            shift: Shift {
                id: row.id,
                title: row.title,
                starts_at: row.starts_at.0,
                ends_at: row.ends_at.0,
                location: row.location,
                required_certification: row.required_certification,
                headcount: row.headcount,
                notes: row.notes,
                project: row.project,
            },
            removed: row.removed,
        })
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShiftFilter {
    All,
    NotEnded,
}

/// Lists them by their start. A page's token counts the shifts before it.
pub async fn list(db: &mut Db, filter: ShiftFilter, page: Page) -> sqlx::Result<Paged<Shift>> {
    let rows = shifts_where!(
        "NOT s.removed AND ($1 OR s.ends_at > (SELECT cover_now()))
         ORDER BY s.starts_at, s.id OFFSET $2 LIMIT $3",
        filter == ShiftFilter::All,
        page.after.max(0),
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |_| page.after + page.size, |row| Ok(row.shift))
}

/// Those that are not over at the span's start and begin before its end, perhaps of one holder.
pub async fn within(
    db: &mut Db,
    span: Range<Timestamp>,
    holder: Option<&str>,
) -> sqlx::Result<Vec<Shift>> {
    let rows = shifts_where!(
        "NOT s.removed AND s.ends_at > $1 AND s.starts_at < $2
         AND ($3::text IS NULL OR s.id IN (SELECT shift FROM assignments WHERE person = $3))
         ORDER BY s.starts_at, s.id",
        Time(span.start),
        Time(span.end),
        holder
    );
    Ok(rows
        .fetch_all(db)
        .await?
        .into_iter()
        .map(|row| row.shift)
        .collect())
}

pub async fn find(db: &mut Db, id: &str) -> sqlx::Result<Option<Shift>> {
    let stored = get(db, id).await?.filter(|stored| !stored.removed);
    Ok(stored.map(|stored| stored.shift))
}

pub(crate) async fn get(db: &mut Db, id: &str) -> sqlx::Result<Option<StoredShift>> {
    shifts_where!("s.id = $1", id).fetch_optional(db).await
}

pub(crate) async fn save(db: &mut Db, changed: &[&Shift], removed: &[String]) -> sqlx::Result<()> {
    let rows = changed.iter().map(|shift| {
        json!({
            "id": shift.id,
            "title": shift.title,
            "starts_at": shift.starts_at,
            "ends_at": shift.ends_at,
            "location": shift.location,
            "certification": shift.required_certification,
            "headcount": shift.headcount,
            "notes": shift.notes,
            "project": shift.project,
        })
    });
    sqlx::query!(
        "WITH gone AS (UPDATE shifts SET removed = true WHERE id = ANY ($2))
         INSERT INTO shifts (id, title, starts_at, ends_at, location, required_certification,
             headcount, notes, project)
         SELECT s.id, s.title, s.starts_at, s.ends_at, s.location, s.certification, s.headcount,
             s.notes, (SELECT id FROM projects WHERE name = s.project AND removed_at IS NULL)
         FROM json_to_recordset($1::text::json) s (id text, title text, starts_at timestamptz,
             ends_at timestamptz, location text, certification text, headcount integer, notes text,
             project text)
         ON CONFLICT (id) DO UPDATE
         SET title = excluded.title, starts_at = excluded.starts_at, ends_at = excluded.ends_at,
             location = excluded.location, required_certification = \
         excluded.required_certification,
             headcount = excluded.headcount, notes = excluded.notes, project = excluded.project,
             removed = false",
        rows.collect::<Value>().to_string(),
        removed
    )
    .execute(db)
    .await?;
    Ok(())
}
