//! What the people and shifts files change. A row with no id is known by its name.

use std::collections::{HashMap, HashSet};

use super::{
    cell::{self, normal_id},
    columns::{ASSIGNMENTS, Columns, PEOPLE, SHIFTS},
    dates::DateOrder,
    draft::{Draft, Origin},
    file::RosterFile,
    filed_seats::Filing,
    records::{RosterPerson, Shift},
    row::{Faults, Row},
    shift_times, table,
};
use crate::refusal::Refusal;

#[derive(Default)]
pub struct RosterUpload {
    pub people: Option<RosterFile>,
    pub shifts: Option<RosterFile>,
    pub assignments: Option<RosterFile>,
    /// Also removes the people, and the shifts yet to end, that a given file lacks.
    pub replace: bool,
    /// How to read a date such as 01/02/2027. With none, such a date is refused.
    pub dates: Option<DateOrder>,
    /// New people have opted in, where the file has no column for that.
    pub opted_in: bool,
}

/// What has come of an upload's rows so far.
#[derive(Default)]
struct Progress {
    faults: Faults,
    /// The ids and names of rows that were refused, so that an assignment is not refused for them
    /// as well.
    refused: HashSet<String>,
    /// Whether a whole file was refused.
    has_unread_file: bool,
}

impl Draft<'_> {
    pub fn take_files(&mut self, upload: &RosterUpload) -> Result<(), Refusal> {
        if upload.people.is_none() && upload.shifts.is_none() && upload.assignments.is_none() {
            return Err(Refusal::invalid("no file was given")
                .hint("Give the people, shifts or assignments file"));
        }
        let mut progress = Progress::default();
        let people = self.rows(upload.people.as_ref(), PEOPLE, &mut progress);
        let people = people.map(|rows| self.take_people(rows, upload, &mut progress));
        let shifts = self.rows(upload.shifts.as_ref(), SHIFTS, &mut progress);
        let shifts = shifts.map(|rows| self.take_shifts(rows, upload.dates, &mut progress));

        let absent_people = absent(
            people.as_deref(),
            self.before.people.iter().map(|person| &person.id),
        );
        let coming = self
            .before
            .shifts
            .iter()
            .filter(|shift| shift.ends_at > self.now);
        let absent_shifts = absent(shifts.as_deref(), coming.map(|shift| &shift.id));
        if upload.replace {
            self.remove(&absent_people, &absent_shifts);
        } else {
            self.note_absent(absent_people.len(), "record");
            self.note_absent(absent_shifts.len(), "coming shift");
        }

        let shifts = shifts.unwrap_or_default();
        self.close_ranks();
        if let Some(rows) = self.rows(upload.assignments.as_ref(), ASSIGNMENTS, &mut progress)
            && !progress.has_unread_file
        {
            let filing = Filing {
                rows: &rows,
                shifts: &shifts,
                refused: &progress.refused,
                order: upload.dates,
            };
            self.assign(&filing, &mut progress.faults);
        }
        self.require_room(&shifts, &mut progress.faults);
        progress.faults.finish(|| Some(()))
    }

    fn rows(
        &mut self,
        file: Option<&RosterFile>,
        columns: Columns,
        progress: &mut Progress,
    ) -> Option<Vec<Row>> {
        let file = file?;
        let read = table::read(file, columns, &mut progress.faults);
        progress.has_unread_file |= read.is_err();
        let table = progress.faults.keep(read)?;
        self.report
            .note_headings(&file.label(), columns, &table.headings);
        Some(table.rows)
    }

    /// Returns the rows, each with its person's id.
    fn take_people(
        &mut self,
        mut rows: Vec<Row>,
        upload: &RosterUpload,
        progress: &mut Progress,
    ) -> Vec<Row> {
        for row in rows.iter_mut().filter(|row| !row.has("name")) {
            row.set(
                "name",
                &format!("{} {}", row.text("first_name"), row.text("last_name")),
            );
        }
        if rows.iter().any(|row| !row.has("availability")) {
            let warning =
                "No column says when people are available, so new people are at any time.";
            self.report.warnings.push(warning.to_owned());
        }
        let given = given_ids(&rows);
        let mut filed_names: HashMap<String, usize> = HashMap::new();
        for row in &rows {
            *filed_names.entry(name_key(row.text("name"))).or_default() += 1;
        }
        let mut namesakes: HashMap<String, Vec<&RosterPerson>> = HashMap::new();
        for person in self
            .before
            .people
            .iter()
            .filter(|person| !given.contains(&person.id))
        {
            namesakes
                .entry(name_key(&person.name))
                .or_default()
                .push(person);
        }
        let mut seen = HashMap::new();
        let mut is_any_unasked = false;
        for row in &mut rows {
            let name = name_key(row.text("name"));
            let email = cell::email(row.text("email")).ok();
            let mut identity = normal_id(row.text("id"));
            if identity.is_empty() {
                // A name that is one person's is enough, so that a file can bring a new address.
                let known = match namesakes.get(&name).map_or(&[][..], Vec::as_slice) {
                    [only] if filed_names[&name] == 1 => Some(only),
                    several => several
                        .iter()
                        .find(|person| person.preferences.email == email),
                };
                row.set(
                    "id",
                    &known.map_or_else(
                        || self.new_person_id(&name, &given),
                        |known| known.id.clone(),
                    ),
                );
                identity = format!("{name} {email:?}");
            }
            if self.person(&normal_id(row.text("id"))).is_none() {
                is_any_unasked |= !row.has("opted_in") && !upload.opted_in;
                let opted_in = if upload.opted_in { "yes" } else { "no" };
                for (column, usual) in [
                    ("active", "yes"),
                    ("opted_in", opted_in),
                    ("availability", "any"),
                ] {
                    if !row.has(column) {
                        row.set(column, usual);
                    }
                }
            }
            let column = if given.contains(&identity) {
                "id"
            } else {
                "name"
            };
            let taken = require_once(row, column, identity, &mut seen)
                .and_then(|()| self.put_person(row, Origin::File));
            if progress.faults.keep(taken).is_none() {
                progress
                    .refused
                    .extend([normal_id(row.text("id")), name].into_iter().chain(email));
            }
        }
        if is_any_unasked {
            let warning = "The file does not say who has agreed to be asked for cover, so none of \
                           its new people will be.";
            self.report.warnings.push(warning.to_owned());
        }
        rows
    }

    /// Returns the rows, each with its shift's id.
    fn take_shifts(
        &mut self,
        mut rows: Vec<Row>,
        order: Option<DateOrder>,
        progress: &mut Progress,
    ) -> Vec<Row> {
        let given = given_ids(&rows);
        let key = |shift: &Shift| {
            format!(
                "{} {} {}",
                name_key(&shift.title),
                shift.starts_at,
                name_key(&shift.location)
            )
        };
        let known: HashMap<_, _> = self
            .before
            .shifts
            .iter()
            .map(|shift| (key(shift), &shift.id))
            .collect();
        let mut seen = HashMap::new();
        for row in &mut rows {
            let mut take = || {
                *row = shift_times::joined(row, &self.before.zone, order)?;
                if row.text("id").is_empty() {
                    let shift = self.read_new_shift(row, order)?;
                    let known = known.get(&key(&shift)).filter(|id| !given.contains(**id));
                    row.set(
                        "id",
                        &known
                            .map_or_else(|| self.new_shift_id(&shift, &given), |id| (*id).clone()),
                    );
                    require_once(row, "title", key(&shift), &mut seen)?;
                } else {
                    require_once(row, "id", normal_id(row.text("id")), &mut seen)?;
                }
                self.put_shift(self.read_shift(row, order)?);
                Ok(())
            };
            if progress.faults.keep(take()).is_none() {
                progress.refused.extend([
                    normal_id(row.text("id")),
                    name_key(row.text("title")),
                    String::new(),
                ]);
            }
        }
        rows
    }
}

fn name_key(name: &str) -> String {
    cell::line(name).to_lowercase()
}

fn given_ids(rows: &[Row]) -> HashSet<String> {
    rows.iter()
        .map(|row| normal_id(row.text("id")))
        .filter(|id| !id.is_empty())
        .collect()
}

/// `seen` has the place of each identity so far.
fn require_once(
    row: &Row,
    column: &str,
    identity: String,
    seen: &mut HashMap<String, String>,
) -> Result<(), Refusal> {
    match seen.insert(identity, row.place.clone()) {
        Some(first) => Err(row
            .refuse(
                column,
                &format!("{:?} is also in {first}", row.text(column)),
            )
            .hint("Remove one of the two rows, or tell them apart")),
        None => Ok(()),
    }
}

/// Those of the ids that the file lacks, if there is a file.
fn absent<'i>(file: Option<&[Row]>, ids: impl Iterator<Item = &'i String>) -> HashSet<String> {
    let Some(filed) = file.map(given_ids) else {
        return HashSet::new();
    };
    ids.filter(|id| !filed.contains(*id)).cloned().collect()
}
