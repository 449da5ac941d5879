//! The roster while it is being edited, with the report of what has changed so far.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use relay_types::text::{count, slug};

use super::{
    columns::{PEOPLE, SHIFTS},
    dates::{DateOrder, local},
    records::{Preferences, RosterPerson, Shift},
    report::ImportReport,
    row::{Faults, Row},
    whole::{Assignment, Roster},
};
use crate::refusal::Refusal;

/// The names that a roster may refer to.
#[derive(Default)]
pub struct KnownNames {
    pub accounts: HashSet<String>,
    pub projects: HashSet<String>,
}

pub struct Draft<'a> {
    pub before: &'a Roster,
    pub after: Roster,
    pub report: ImportReport,
    pub now: Timestamp,
    known: &'a KnownNames,
    /// Where each person is in the list.
    people: HashMap<String, usize>,
    /// Where each shift is in the list.
    shifts: HashMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    File,
    Correction,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Roster, known: &'a KnownNames, now: Timestamp) -> Self {
        let mut draft = Self {
            before,
            after: before.clone(),
            report: ImportReport::default(),
            now,
            known,
            people: HashMap::new(),
            shifts: HashMap::new(),
        };
        draft.index();
        draft
    }

    pub fn person(&self, id: &str) -> Option<&RosterPerson> {
        self.after.people.get(*self.people.get(id)?)
    }

    pub fn shift(&self, id: &str) -> Option<&Shift> {
        self.after.shifts.get(*self.shifts.get(id)?)
    }

    pub fn name_of<'s>(&'s self, person: &'s str) -> &'s str {
        self.person(person).map_or(person, |person| &person.name)
    }

    /// `reserved` are ids that are about to be used. The number keeps an id from being taken for a
    /// name that two people have.
    pub fn new_person_id(&self, name: &str, reserved: &HashSet<String>) -> String {
        let stem = Some(slug(name, 40)).filter(|stem| !stem.is_empty());
        let stem = stem.as_deref().unwrap_or("person");
        unused(format!("{stem}-1"), stem, &self.people, reserved)
    }

    pub fn new_shift_id(&self, shift: &Shift, reserved: &HashSet<String>) -> String {
        let day = local(shift.starts_at, &self.after.zone).date();
        let stem = format!("{}-{day}", slug(&shift.title, 40));
        let stem = stem.trim_start_matches('-');
        unused(stem.to_owned(), stem, &self.shifts, reserved)
    }

    /// Adds or changes the person whose id the row has.
    pub fn put_person(&mut self, row: &Row, origin: Origin) -> Result<(), Refusal> {
        let old = self.person(&row.text("id").to_lowercase()).cloned();
        let present = old.as_ref().map(RosterPerson::cells).unwrap_or_default();
        let mut new = RosterPerson::read(&row.clone().over(present))?;
        if let Some(account) = &new.account
            && !self.known.accounts.contains(account)
        {
            return Err(row.refuse("account", &format!("there is no account named {account:?}")));
        }
        if let Some(old) = &old {
            let is_corrected =
                origin == Origin::Correction && !old.preferences.has_limits_of(&new.preferences);
            new.pinned = old.pinned || is_corrected;
            if old.pinned && origin == Origin::File {
                self.keep_own_limits(&old.preferences, &mut new, row);
            }
        }
        let could_be_asked = new.active && new.preferences.opted_in;
        if could_be_asked && new.preferences.email.is_none() && old.as_ref() != Some(&new) {
            self.report.warnings.push(format!(
                "{} has no mail address, so cannot be asked by mail.",
                new.name
            ));
        }
        match &old {
            Some(old) => self
                .report
                .note_edit(&old.name, PEOPLE, &old.cells(), &new.cells()),
            None => self
                .report
                .changes
                .push(format!("Added {}.", introduce(&new))),
        }
        put(
            &mut self.after.people,
            &mut self.people,
            new.id.clone(),
            new,
        );
        Ok(())
    }

    /// The shift that a row describes, with the present one's values where it has no column.
    pub fn read_shift(&self, row: &Row, order: Option<DateOrder>) -> Result<Shift, Refusal> {
        let zone = &self.after.zone;
        let old = self.shift(&row.text("id").to_lowercase());
        let row = row
            .clone()
            .over(old.map(|old| old.cells(zone)).unwrap_or_default());
        let new = Shift::read(&row, zone, order)?;
        match &new.project {
            Some(project) if !self.known.projects.contains(project) => {
                Err(row.refuse("project", &format!("there is no project named {project:?}")))
            }
            _ => Ok(new),
        }
    }

    /// As [`Self::read_shift`], for a row with no id. The shift has yet to be given one.
    pub fn read_new_shift(
        &self,
        row: &mut Row,
        order: Option<DateOrder>,
    ) -> Result<Shift, Refusal> {
        row.set("id", "(new)");
        self.read_shift(row, order)
    }

    pub fn put_shift(&mut self, new: Shift) {
        let zone = &self.before.zone;
        let old = self.shift(&new.id).cloned();
        match &old {
            Some(old) => {
                self.report
                    .note_edit(&old.name(zone), SHIFTS, &old.cells(zone), &new.cells(zone))
            }
            None => {
                let needs = if new.headcount == 1 {
                    "1 person".to_owned()
                } else {
                    format!("{} people", new.headcount)
                };
                self.report.changes.push(format!(
                    "Added {}, {}, for {needs}.",
                    new.title,
                    new.when(zone)
                ));
            }
        }
        if let Some(needed) = &new.required_certification
            && old.as_ref() != Some(&new)
            && !self
                .after
                .people
                .iter()
                .any(|person| person.certifications.contains(needed))
        {
            self.report.warnings.push(format!(
                "{} requires {needed:?}, which nobody has.",
                new.name(zone)
            ));
        }
        put(
            &mut self.after.shifts,
            &mut self.shifts,
            new.id.clone(),
            new,
        );
    }

    pub fn remove(&mut self, people: &HashSet<String>, shifts: &HashSet<String>) {
        for held in &self.after.assignments {
            let left = self
                .shift(&held.shift)
                .filter(|shift| shift.ends_at > self.now && !shifts.contains(&shift.id));
            if let Some(shift) = left.filter(|_| people.contains(&held.person)) {
                let name = self.name_of(&held.person);
                let warning = format!("{} is short without {name}.", shift.name(&self.before.zone));
                self.report.warnings.push(warning);
            }
        }
        let changes = &mut self.report.changes;
        for person in self
            .after
            .people
            .extract_if(.., |person| people.contains(&person.id))
        {
            changes.push(format!("Removed {}.", person.name));
        }
        for shift in self
            .after
            .shifts
            .extract_if(.., |shift| shifts.contains(&shift.id))
        {
            changes.push(format!("Removed {}.", shift.name(&self.before.zone)));
        }
        self.after
            .assignments
            .retain(|held| !people.contains(&held.person) && !shifts.contains(&held.shift));
        self.index();
    }

    /// Moves holders out of the slots that a lower headcount has taken away, where others are free.
    pub fn close_ranks(&mut self) {
        let key = |held: &Assignment, slot_no: i32| (held.shift.clone(), slot_no);
        let mut taken: HashSet<_> = self
            .after
            .assignments
            .iter()
            .map(|held| key(held, held.slot_no))
            .collect();
        for held in &mut self.after.assignments {
            let headcount = self.after.shifts[self.shifts[&held.shift]].headcount;
            if held.slot_no > headcount
                && let Some(free) =
                    (1..=headcount).find(|slot_no| !taken.contains(&key(held, *slot_no)))
            {
                taken.insert(key(held, free));
                held.slot_no = free;
            }
        }
    }

    /// Refuses each of these rows whose shift has more holders than it takes.
    pub fn require_room(&self, rows: &[Row], faults: &mut Faults) {
        let is_beyond = |held: &&Assignment| {
            self.shift(&held.shift)
                .is_some_and(|shift| held.slot_no > shift.headcount)
        };
        let crowded: HashSet<_> = self
            .after
            .assignments
            .iter()
            .filter(is_beyond)
            .map(|held| &held.shift)
            .collect();
        for row in rows {
            let id = row.text("id").to_lowercase();
            if crowded.contains(&id) {
                let holders = self
                    .after
                    .assignments
                    .iter()
                    .filter(|held| held.shift == id);
                let names: Vec<_> = holders.map(|held| self.name_of(&held.person)).collect();
                let fault = format!("that leaves no room for all of {}", names.join(", "));
                faults.add(
                    row.refuse("headcount", &fault)
                        .hint("Take someone off the shift first"),
                );
            }
        }
    }

    pub fn note_absent(&mut self, absent: usize, noun: &str) {
        if absent > 0 {
            let absent = count(absent as i64, noun);
            self.report.kept.push(format!(
                "{absent} that the files lack: nothing is removed unless you ask for that."
            ));
        }
    }

    /// No file loosens the limits that a person has set.
    fn keep_own_limits(&mut self, own: &Preferences, person: &mut RosterPerson, row: &Row) {
        let kept = person.preferences.limited_by(own);
        if kept != person.preferences {
            let what = if own.opted_in {
                "has set their own quiet hours or weekly limit"
            } else {
                "has opted out"
            };
            self.report.kept.push(format!(
                "{} {what}, which stands against {}.",
                person.name, row.place
            ));
            person.preferences = kept;
        }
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
}

/// Says how a new person's cells were understood.
fn introduce(person: &RosterPerson) -> String {
    let preferences = &person.preferences;
    let available = match person.availability.in_short().as_str() {
        "" => "never available".to_owned(),
        windows => format!("available {windows}"),
    };
    let facts = [
        preferences.email.clone(),
        Some(person.phone.clone()).filter(|phone| !phone.is_empty()),
        Some(available),
        preferences
            .quiet_hours
            .map(|hours| format!("quiet {hours}")),
        (!person.active).then(|| "not active".to_owned()),
        (!preferences.opted_in).then(|| "not to be asked".to_owned()),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    format!("{} ({})", person.name, facts.join(", "))
}

/// `first`, or else the stem with a number. Counting from the list's length finds one at once, also
/// among thousands of one stem, as names in another script are.
fn unused(
    first: String,
    stem: &str,
    listed: &HashMap<String, usize>,
    reserved: &HashSet<String>,
) -> String {
    let numbered = (listed.len() + 1..).map(|number| format!("{stem}-{number}"));
    let mut ids = std::iter::once(first).chain(numbered);
    ids.find(|id| !listed.contains_key(id) && !reserved.contains(id))
        .unwrap_or_default()
}

fn put<T>(list: &mut Vec<T>, places: &mut HashMap<String, usize>, id: String, record: T) {
    match *places.entry(id).or_insert(list.len()) {
        place if place < list.len() => list[place] = record,
        _ => list.push(record),
    }
}
