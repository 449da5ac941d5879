//! What an import or a correction changes. It either gives the whole new roster or refuses.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;
use relay_types::text::count;

use super::{
    cell,
    cell::CellFault,
    dates::DateOrder,
    records::{ASSIGNMENTS, MAX_HEADCOUNT, PEOPLE, Preferences, RosterPerson, SHIFTS, Shift},
    report::ImportReport,
    seating,
    seating::FiledSeat,
    table,
    table::{Columns, RosterFile, Row},
    whole::{Assignment, Roster},
};
use crate::{input::Setting, refusal::Refusal};

/// The names that a roster may refer to.
#[derive(Default)]
pub struct KnownNames {
    pub accounts: HashSet<String>,
    pub projects: HashSet<String>,
}

#[derive(Clone, Copy)]
pub enum RosterEdit<'a> {
    Files(&'a RosterUpload),
    Person {
        id: &'a str,
        settings: &'a [Setting],
    },
    Shift {
        id: &'a str,
        settings: &'a [Setting],
    },
    /// Changes no record, for when only the gaps have to be looked at again.
    Nothing,
}

#[derive(Default)]
pub struct RosterUpload {
    pub people: Option<RosterFile>,
    pub shifts: Option<RosterFile>,
    pub assignments: Option<RosterFile>,
    /// Also removes the people, and the shifts yet to end, that a given file lacks.
    pub replace: bool,
    /// How to read a date such as 01/02/2027. With none, such a date is refused.
    pub dates: Option<DateOrder>,
}

#[derive(Debug)]
pub struct EditedRoster {
    pub roster: Roster,
    pub report: ImportReport,
}

impl RosterEdit<'_> {
    pub fn apply(
        self,
        before: &Roster,
        known: &KnownNames,
        now: Timestamp,
    ) -> Result<EditedRoster, Refusal> {
        let mut import = Import::new(before, known, now);
        match self {
            Self::Files(upload) => import.take_files(upload)?,
            Self::Person { id, settings } => {
                let record = Record::of_settings(&before.person(id)?.id, PEOPLE, settings)?;
                import.put_person(&record, Origin::Correction)?;
                import.check_assignments(&[])?;
            }
            Self::Shift { id, settings } => {
                let record = Record::of_settings(&before.shift(id)?.id, SHIFTS, settings)?;
                import.put_shift(&record, None)?;
                import.check_assignments(&[record])?;
            }
            Self::Nothing => {}
        }
        Ok(EditedRoster {
            roster: import.after,
            report: import.report,
        })
    }
}

struct Import<'a> {
    before: &'a Roster,
    after: Roster,
    report: ImportReport,
    known: &'a KnownNames,
    now: Timestamp,
    /// Where each person is in the list.
    people: HashMap<String, usize>,
    /// Where each shift is in the list.
    shifts: HashMap<String, usize>,
}

/// A row with its id.
struct Record {
    id: String,
    row: Row,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    File,
    Correction,
}

impl Record {
    fn of_settings(id: &str, columns: Columns, settings: &[Setting]) -> Result<Self, Refusal> {
        Ok(Self {
            id: id.to_owned(),
            row: Row::of_settings(id.to_owned(), columns, settings)?,
        })
    }
}

impl<'a> Import<'a> {
    fn new(before: &'a Roster, known: &'a KnownNames, now: Timestamp) -> Self {
        let mut import = Self {
            before,
            after: before.clone(),
            report: ImportReport::default(),
            known,
            now,
            people: HashMap::new(),
            shifts: HashMap::new(),
        };
        import.index();
        import
    }

    fn index(&mut self) {
        self.people = self
            .after
            .people
            .iter()
            .map(|person| person.id.clone())
            .zip(0..)
            .collect();
        self.shifts = self
            .after
            .shifts
            .iter()
            .map(|shift| shift.id.clone())
            .zip(0..)
            .collect();
    }

    fn take_files(&mut self, upload: &RosterUpload) -> Result<(), Refusal> {
        if upload.people.is_none() && upload.shifts.is_none() && upload.assignments.is_none() {
            return Err(Refusal::invalid("no file was given")
                .hint("Give the people, shifts or assignments file"));
        }
        let people = upload
            .people
            .as_ref()
            .map(|file| self.records(file, PEOPLE))
            .transpose()?;
        let shifts = upload
            .shifts
            .as_ref()
            .map(|file| self.records(file, SHIFTS))
            .transpose()?;
        for record in people.iter().flatten() {
            self.put_person(record, Origin::File)?;
        }
        for record in shifts.iter().flatten() {
            self.put_shift(record, upload.dates)?;
        }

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
        if let Some(file) = &upload.assignments {
            let rows = self.rows(file, ASSIGNMENTS)?;
            self.assign(&rows, &shifts)?;
        }
        self.check_assignments(&shifts)
    }

    fn rows(&mut self, file: &RosterFile, columns: Columns) -> Result<Vec<Row>, Refusal> {
        let table = table::read(file, columns)?;
        self.report.warnings.extend(table.ignored);
        Ok(table.rows)
    }

    fn records(&mut self, file: &RosterFile, columns: Columns) -> Result<Vec<Record>, Refusal> {
        let mut seen = HashMap::new();
        let mut records = Vec::new();
        for row in self.rows(file, columns)? {
            let id = row.read("id", cell::id)?;
            if let Some(first) = seen.insert(id.clone(), row.place.clone()) {
                return Err(row.refuse("id", &format!("{id:?} is also the id in {first}")));
            }
            records.push(Record { id, row });
        }
        Ok(records)
    }

    fn put_person(&mut self, Record { id, row }: &Record, origin: Origin) -> Result<(), Refusal> {
        let old = self.people.get(id).map(|place| &self.before.people[*place]);
        let mut new = RosterPerson::read(
            &row.clone()
                .over(old.map(RosterPerson::cells).unwrap_or_default()),
        )?;
        if let Some(account) = &new.account
            && !self.known.accounts.contains(account)
        {
            return Err(row.refuse("account", &format!("there is no account named {account:?}")));
        }
        if let Some(old) = old {
            let is_corrected =
                origin == Origin::Correction && !old.preferences.has_limits_of(&new.preferences);
            new.pinned = old.pinned || is_corrected;
            if old.pinned && origin == Origin::File {
                self.keep_own_limits(&old.preferences, &mut new, row);
            }
        }
        let could_be_asked = new.active && new.preferences.opted_in;
        if could_be_asked && new.preferences.email.is_none() && old != Some(&new) {
            self.report
                .warnings
                .push(format!("{id} has no mail address, so cannot be asked."));
        }
        match old {
            Some(old) => self
                .report
                .note_edit("person", PEOPLE, &old.cells(), &new.cells()),
            None => self
                .report
                .changes
                .push(format!("Added the person {id} ({}).", new.name)),
        }
        put(&mut self.after.people, &mut self.people, id, new);
        Ok(())
    }

    /// No file loosens the limits that a person has set.
    fn keep_own_limits(&mut self, own: &Preferences, person: &mut RosterPerson, row: &Row) {
        let kept = person.preferences.limited_by(own);
        if kept != person.preferences {
            let what = if own.opted_in {
                "has set their own quiet hours or cap"
            } else {
                "has opted out"
            };
            self.report.kept.push(format!(
                "{} {what}, which stands against {}.",
                person.id, row.place
            ));
            person.preferences = kept;
        }
    }

    fn put_shift(
        &mut self,
        Record { id, row }: &Record,
        order: Option<DateOrder>,
    ) -> Result<(), Refusal> {
        let zone = &self.before.zone;
        let old = self.shifts.get(id).map(|place| &self.before.shifts[*place]);
        let new = Shift::read(
            &row.clone()
                .over(old.map(|old| old.cells(zone)).unwrap_or_default()),
            zone,
            order,
        )?;
        if let Some(project) = &new.project
            && !self.known.projects.contains(project)
        {
            return Err(row.refuse("project", &format!("there is no project named {project:?}")));
        }
        if old.is_some_and(|old| !old.asks_the_same_as(&new)) {
            for held in self
                .before
                .assignments
                .iter()
                .filter(|held| held.shift == *id)
            {
                self.report.warnings.push(format!(
                    "{} still holds {id}, and Relay does not tell them that it has changed.",
                    held.person
                ));
            }
        }
        match old {
            Some(old) => self
                .report
                .note_edit("shift", SHIFTS, &old.cells(zone), &new.cells(zone)),
            None => self.report.changes.push(format!(
                "Added the shift {id} ({}, {}).",
                new.title,
                new.when(zone)
            )),
        }
        if let Some(needed) = &new.required_certification
            && old != Some(&new)
            && !self
                .after
                .people
                .iter()
                .any(|person| person.certifications.contains(needed))
        {
            self.report
                .warnings
                .push(format!("{id} requires {needed:?}, which nobody has."));
        }
        put(&mut self.after.shifts, &mut self.shifts, id, new);
        Ok(())
    }

    fn note_absent(&mut self, absent: usize, noun: &str) {
        if absent > 0 {
            self.report.kept.push(format!(
                "{} not in the files, and only replacing would remove that.",
                count(absent as i64, noun)
            ));
        }
    }

    fn remove(&mut self, people: &HashSet<String>, shifts: &HashSet<String>) {
        let changes = &mut self.report.changes;
        for person in self
            .after
            .people
            .extract_if(.., |person| people.contains(&person.id))
        {
            changes.push(format!(
                "Removed the person {} ({}).",
                person.id, person.name
            ));
        }
        for shift in self
            .after
            .shifts
            .extract_if(.., |shift| shifts.contains(&shift.id))
        {
            changes.push(format!("Removed the shift {} ({}).", shift.id, shift.title));
        }
        self.after
            .assignments
            .retain(|held| !people.contains(&held.person) && !shifts.contains(&held.shift));
        self.index();
    }

    /// Seats each shift that the assignments file or the shifts file names.
    fn assign(&mut self, rows: &[Row], filed_shifts: &[Record]) -> Result<(), Refusal> {
        let mut filed: BTreeMap<String, Vec<FiledSeat<'_>>> = filed_shifts
            .iter()
            .map(|record| (record.id.clone(), Vec::new()))
            .collect();
        for row in rows {
            let shift = row.read("shift_id", |text| known_id(&self.shifts, "shift", text))?;
            let person = row.read("person_id", |text| known_id(&self.people, "person", text))?;
            let seats = filed.entry(shift).or_default();
            if let Some(first) = seats.iter().find(|seat| seat.person == person) {
                return Err(row.refuse(
                    "person_id",
                    &format!("{person} has this shift in {} too", first.row.place),
                ));
            }
            let slot_no = row.optional("slot_no", |text| cell::number(text, 1, MAX_HEADCOUNT))?;
            seats.push(FiledSeat {
                person,
                slot_no,
                row,
            });
        }
        let mut present: HashMap<String, Vec<Assignment>> = HashMap::new();
        for held in self
            .after
            .assignments
            .extract_if(.., |held| filed.contains_key(&held.shift))
        {
            present.entry(held.shift.clone()).or_default().push(held);
        }
        for (id, seats) in filed {
            let shift = &self.after.shifts[self.shifts[&id]];
            let present = present.remove(&id).unwrap_or_default();
            let cancelled: Vec<_> = self
                .before
                .cancelled
                .iter()
                .filter(|gap| gap.shift == id)
                .collect();
            let seated = seating::seat(shift, &present, &cancelled, seats, &mut self.report)?;
            self.after.assignments.extend(seated);
        }
        Ok(())
    }

    /// Reports who has moved, and checks everyone against the shift that they hold.
    fn check_assignments(&mut self, filed_shifts: &[Record]) -> Result<(), Refusal> {
        self.report
            .note_assignments(&self.before.assignments, &self.after.assignments);
        for held in &self.after.assignments {
            let person = &self.after.people[self.people[&held.person]];
            let shift = &self.after.shifts[self.shifts[&held.shift]];
            if held.slot_no > shift.headcount
                && let Some(record) = filed_shifts.iter().find(|record| record.id == shift.id)
            {
                let fault = format!(
                    "{} leaves no room for {}, who holds slot {}",
                    shift.headcount, person.id, held.slot_no
                );
                return Err(record.row.refuse("headcount", &fault));
            }
            if let Some(needed) = &shift.required_certification
                && shift.ends_at > self.now
                && !person.certifications.contains(needed)
            {
                self.report.warnings.push(format!(
                    "{} holds {} without the certification {needed:?}.",
                    person.id, shift.id
                ));
            }
        }
        Ok(())
    }
}

/// Those of the ids that the file lacks, if there is a file.
fn absent<'i>(file: Option<&[Record]>, ids: impl Iterator<Item = &'i String>) -> HashSet<String> {
    let Some(file) = file else {
        return HashSet::new();
    };
    let filed: HashSet<_> = file.iter().map(|record| &record.id).collect();
    ids.filter(|id| !filed.contains(id)).cloned().collect()
}

fn known_id(among: &HashMap<String, usize>, noun: &str, text: &str) -> Result<String, CellFault> {
    Some(cell::id(text)?)
        .filter(|id| among.contains_key(id))
        .ok_or_else(|| CellFault::plain(format!("is not the id of a {noun}")))
}

fn put<T>(list: &mut Vec<T>, places: &mut HashMap<String, usize>, id: &str, record: T) {
    match *places.entry(id.to_owned()).or_insert(list.len()) {
        place if place < list.len() => list[place] = record,
        _ => list.push(record),
    }
}
