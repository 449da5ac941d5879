//! What an import or a correction changes. It either gives the whole new roster or refuses.

use std::collections::{BTreeMap, HashMap, HashSet};

use relay_proto::{
    Refusal,
    text::{count, one_line},
    v1::{self, DateOrder},
};
use time::OffsetDateTime;

use super::{
    Assignment, Person, Preferences, Roster, Shift,
    records::{self, ASSIGNMENTS, MAX_HEADCOUNT, PEOPLE, SHIFTS},
    table::{self, Columns, Row},
};

/// The names that a roster may refer to.
#[derive(Default)]
pub struct Known {
    pub accounts: HashSet<String>,
    pub projects: HashSet<String>,
}

pub struct Import<'a> {
    pub before: &'a Roster,
    pub after: Roster,
    pub report: v1::ImportRosterResponse,
    known: &'a Known,
    now: OffsetDateTime,
    /// Where each person and each shift is in its list.
    people: HashMap<String, usize>,
    shifts: HashMap<String, usize>,
}

impl<'a> Import<'a> {
    pub fn new(before: &'a Roster, known: &'a Known, now: OffsetDateTime) -> Self {
        let (people, shifts) = (
            places(before.people.iter().map(|it| &it.id)),
            places(before.shifts.iter().map(|it| &it.id)),
        );
        Self {
            before,
            after: before.clone(),
            report: Default::default(),
            known,
            now,
            people,
            shifts,
        }
    }

    pub fn of_files(mut self, upload: &v1::ImportRosterRequest) -> Result<Self, Refusal> {
        if [&upload.people, &upload.shifts, &upload.assignments]
            .iter()
            .all(|file| file.is_none())
        {
            return Err(Refusal::invalid("no file was given")
                .hint("Give the people, shifts or assignments file"));
        }
        let (people, shifts) = (
            self.records(&upload.people, PEOPLE)?,
            self.records(&upload.shifts, SHIFTS)?,
        );
        for (id, row) in people.iter().flatten() {
            self.put_person(id, row, false)?;
        }
        for (id, row) in shifts.iter().flatten() {
            self.put_shift(id, row, upload.dates())?;
        }
        self.settle_absent(people.as_deref(), shifts.as_deref(), upload.replace);
        if let Some(rows) = self.rows(&upload.assignments, ASSIGNMENTS)? {
            self.assign(&rows, shifts.iter().flatten().map(|(id, _)| id))?;
        }
        self.finish(shifts.as_deref().unwrap_or_default())
    }

    pub fn of_person(mut self, id: &str, settings: &[v1::Setting]) -> Result<Self, Refusal> {
        let id = self.before.person(id)?.id.clone();
        self.put_person(&id, &Row::of_settings(id.clone(), PEOPLE, settings)?, true)?;
        self.finish(&[])
    }

    pub fn of_shift(mut self, id: &str, settings: &[v1::Setting]) -> Result<Self, Refusal> {
        let id = self.before.shift(id)?.id.clone();
        let row = Row::of_settings(id.clone(), SHIFTS, settings)?;
        self.put_shift(&id, &row, DateOrder::Unspecified)?;
        self.finish(&[(id, row)])
    }

    fn rows(
        &mut self,
        file: &Option<v1::RosterFile>,
        columns: Columns,
    ) -> Result<Option<Vec<Row>>, Refusal> {
        let Some(table) = file
            .as_ref()
            .map(|file| table::read(file, columns))
            .transpose()?
        else {
            return Ok(None);
        };
        self.report.warnings.extend(table.ignored);
        Ok(Some(table.rows))
    }

    /// The rows, each with its id.
    fn records(
        &mut self,
        file: &Option<v1::RosterFile>,
        columns: Columns,
    ) -> Result<Option<Vec<(String, Row)>>, Refusal> {
        let mut seen = HashMap::new();
        let keyed = |row: Row| {
            let id = row.read("id", records::id)?;
            match seen.insert(id.clone(), row.place.clone()) {
                Some(first) => Err(row.refuse("id", &format!("{id:?} is also the id in {first}"))),
                None => Ok((id, row)),
            }
        };
        self.rows(file, columns)?
            .map(|rows| rows.into_iter().map(keyed).collect())
            .transpose()
    }

    fn put_person(&mut self, id: &str, row: &Row, is_correction: bool) -> Result<(), Refusal> {
        let old = self.people.get(id).map(|place| &self.before.people[*place]);
        let mut new = Person::read(&row.clone().over(old.map(Person::cells).unwrap_or_default()))?;
        if let Some(unknown) = new
            .account
            .as_ref()
            .filter(|name| !self.known.accounts.contains(*name))
        {
            return Err(row.refuse("account", &format!("there is no account named {unknown:?}")));
        }
        let limits = |it: &Person| {
            (
                it.preferences.opted_in,
                it.preferences.quiet_hours,
                it.preferences.max_requests_per_week,
            )
        };
        let was_pinned = old.is_some_and(|old| old.pinned);
        new.pinned =
            was_pinned || (is_correction && old.is_some_and(|old| limits(old) != limits(&new)));
        if let Some(own) = old
            .filter(|_| was_pinned && !is_correction)
            .map(|old| &old.preferences)
        {
            let filed = new.preferences.clone();
            let cap = own
                .max_requests_per_week
                .into_iter()
                .chain(filed.max_requests_per_week)
                .min();
            new.preferences = Preferences {
                opted_in: own.opted_in && filed.opted_in,
                quiet_hours: own.quiet_hours.or(filed.quiet_hours),
                max_requests_per_week: cap,
                ..filed.clone()
            };
            if new.preferences != filed {
                let what = if own.opted_in {
                    "has set their own quiet hours or cap"
                } else {
                    "has opted out"
                };
                self.report
                    .kept
                    .push(format!("{id} {what}, which stands against {}.", row.place));
            }
        }
        if new.preferences.email.is_none()
            && new.active
            && new.preferences.opted_in
            && old != Some(&new)
        {
            self.report
                .warnings
                .push(format!("{id} has no mail address, so cannot be asked."));
        }
        self.report.changes.extend(describe(
            "person",
            PEOPLE,
            old.map(Person::cells),
            new.cells(),
        ));
        put(&mut self.after.people, &mut self.people, id, new);
        Ok(())
    }

    fn put_shift(&mut self, id: &str, row: &Row, order: DateOrder) -> Result<(), Refusal> {
        let (old, zone) = (
            self.shifts.get(id).map(|place| &self.before.shifts[*place]),
            &self.before.zone,
        );
        let new = Shift::read(
            &row.clone()
                .over(old.map(|old| old.cells(zone)).unwrap_or_default()),
            zone,
            order,
        )?;
        if let Some(unknown) = new
            .project
            .as_ref()
            .filter(|name| !self.known.projects.contains(*name))
        {
            return Err(row.refuse("project", &format!("there is no project named {unknown:?}")));
        }
        if old.is_some_and(|old| !old.asks_the_same_as(&new)) {
            for held in self
                .before
                .assignments
                .iter()
                .filter(|held| held.shift == id)
            {
                self.report.warnings.push(format!(
                    "{} still holds {id}, and Relay does not tell them that it has changed.",
                    held.person
                ));
            }
        }
        let added = || {
            Some(format!(
                "Added the shift {id} ({}, {}).",
                new.title,
                new.when(zone)
            ))
        };
        self.report.changes.extend(old.map_or_else(added, |old| {
            describe("shift", SHIFTS, Some(old.cells(zone)), new.cells(zone))
        }));
        let is_held = |needed: &String| {
            self.after
                .people
                .iter()
                .any(|person| person.certifications.contains(needed))
        };
        if let Some(needed) = new
            .required_certification
            .as_ref()
            .filter(|needed| old != Some(&new) && !is_held(needed))
        {
            self.report
                .warnings
                .push(format!("{id} requires {needed:?}, which nobody has."));
        }
        put(&mut self.after.shifts, &mut self.shifts, id, new);
        Ok(())
    }

    /// Deals with the people, and the shifts yet to end, that a given file lacks.
    fn settle_absent(
        &mut self,
        people: Option<&[(String, Row)]>,
        shifts: Option<&[(String, Row)]>,
        replace: bool,
    ) {
        let absent = |file: Option<&[(String, Row)]>, all: Vec<&String>| -> HashSet<String> {
            let filed = file.map(|file| places(file.iter().map(|(id, _)| id)));
            all.into_iter()
                .filter(|id| filed.as_ref().is_some_and(|filed| !filed.contains_key(*id)))
                .cloned()
                .collect()
        };
        let coming: Vec<_> = self
            .before
            .shifts
            .iter()
            .filter(|shift| shift.ends_at > self.now)
            .map(|shift| &shift.id)
            .collect();
        let (people, shifts) = (
            absent(
                people,
                self.before.people.iter().map(|person| &person.id).collect(),
            ),
            absent(shifts, coming),
        );
        if !replace {
            for (absent, noun) in [(people, "record"), (shifts, "coming shift")]
                .iter()
                .filter(|(absent, _)| !absent.is_empty())
            {
                self.report.kept.push(format!(
                    "{} not in the files, and only replacing would remove that.",
                    count(absent.len() as i64, noun)
                ));
            }
            return;
        }
        let (after, changes) = (&mut self.after, &mut self.report.changes);
        changes.extend(
            after
                .people
                .extract_if(.., |it| people.contains(&it.id))
                .map(|it| format!("Removed the person {} ({}).", it.id, it.name)),
        );
        changes.extend(
            after
                .shifts
                .extract_if(.., |it| shifts.contains(&it.id))
                .map(|it| format!("Removed the shift {} ({}).", it.id, it.title)),
        );
        after
            .assignments
            .retain(|held| !people.contains(&held.person) && !shifts.contains(&held.shift));
        (self.people, self.shifts) = (
            places(after.people.iter().map(|it| &it.id)),
            places(after.shifts.iter().map(|it| &it.id)),
        );
    }

    /// The file decides who holds each shift that it or the shifts file names, but for cancellations and cover.
    fn assign<'i>(
        &mut self,
        rows: &[Row],
        filed_shifts: impl Iterator<Item = &'i String>,
    ) -> Result<(), Refusal> {
        /// A person, their slot if the file names one, and the row.
        type Holder<'r> = (String, Option<i32>, &'r Row);
        let mut wanted: BTreeMap<String, Vec<Holder<'_>>> =
            filed_shifts.map(|id| (id.clone(), Vec::new())).collect();
        for row in rows {
            let known = |among: &HashMap<String, usize>, what: &str, text: &str| {
                Some(records::id(text)?)
                    .filter(|id| among.contains_key(id))
                    .ok_or_else(|| format!("is not the id of a {what}"))
            };
            let shift = row.read("shift_id", |text| known(&self.shifts, "shift", text))?;
            let person = row.read("person_id", |text| known(&self.people, "person", text))?;
            let holders = wanted.entry(shift).or_default();
            if let Some((_, _, first)) = holders.iter().find(|(other, ..)| *other == person) {
                return Err(row.refuse(
                    "person_id",
                    &format!("{person} has this shift in {} too", first.place),
                ));
            }
            holders.push((
                person,
                row.optional("slot_no", |text| records::number(text, 1, MAX_HEADCOUNT))?,
                row,
            ));
        }
        let mut held: HashMap<String, Vec<Assignment>> = HashMap::new();
        for assignment in self
            .after
            .assignments
            .extract_if(.., |it| wanted.contains_key(&it.shift))
        {
            held.entry(assignment.shift.clone())
                .or_default()
                .push(assignment);
        }
        for (shift, holders) in wanted {
            let present = held.remove(&shift).unwrap_or_default();
            self.fill(&shift, present, holders)?;
        }
        Ok(())
    }

    fn fill(
        &mut self,
        shift: &str,
        present: Vec<Assignment>,
        mut wanted: Vec<(String, Option<i32>, &Row)>,
    ) -> Result<(), Refusal> {
        let headcount = self.after.shifts[self.shifts[shift]].headcount;
        let cancelled: Vec<_> = self
            .before
            .cancelled
            .iter()
            .filter(|cancelled| cancelled.shift == shift)
            .collect();
        let slot_of = |person: &str| {
            present
                .iter()
                .find(|held| held.person == person)
                .map(|held| held.slot_no)
        };
        let mut seats: Vec<_> = present.iter().filter(|held| held.agreed).cloned().collect();
        for cover in &seats {
            if wanted
                .extract_if(.., |(person, ..)| *person == cover.person)
                .count()
                == 0
            {
                self.report.kept.push(format!(
                    "{} has confirmed cover of {shift}, and keeps it though the file lacks them.",
                    cover.person
                ));
            }
        }
        for (person, _, row) in wanted.extract_if(.., |(person, ..)| {
            slot_of(person).is_none() && cancelled.iter().any(|it| it.person == *person)
        }) {
            self.report.kept.push(format!(
                "{person} has cancelled {shift}, which stands against {}.",
                row.place
            ));
        }
        // Those who name a slot, then those who have one, so that nobody is moved needlessly.
        wanted.sort_by_key(|(person, slot, _)| (slot.is_none(), slot_of(person).is_none()));
        for (person, named, row) in wanted {
            let is_free =
                |slot: &i32| *slot <= headcount && !seats.iter().any(|seat| seat.slot_no == *slot);
            let spare = (1..=headcount)
                .filter(is_free)
                .min_by_key(|slot| cancelled.iter().any(|it| it.is_open && it.slot_no == *slot));
            let slot_no = named
                .map_or(slot_of(&person).filter(is_free).or(spare), |slot| {
                    Some(slot).filter(is_free)
                })
                .ok_or_else(|| {
                    let holders: Vec<_> = seats
                        .iter()
                        .map(|seat| format!("slot {} is {}'s", seat.slot_no, seat.person))
                        .collect();
                    let fault = format!(
                        "{shift} has no room for {person}: its headcount is {headcount}, and {}",
                        if seats.is_empty() {
                            "no such slot".into()
                        } else {
                            holders.join(", ")
                        }
                    );
                    row.refuse(
                        if named.is_some() {
                            "slot_no"
                        } else {
                            "person_id"
                        },
                        &one_line(&fault, 400),
                    )
                })?;
            seats.push(Assignment {
                shift: shift.to_owned(),
                slot_no,
                person,
                gap: None,
                agreed: false,
            });
        }
        self.after.assignments.extend(seats);
        Ok(())
    }

    fn finish(mut self, shifts: &[(String, Row)]) -> Result<Self, Refusal> {
        let key = |it: &'_ Assignment| (it.shift.clone(), it.slot_no, it.person.clone());
        let [old, new] = [&self.before.assignments, &self.after.assignments]
            .map(|all| all.iter().map(key).collect::<HashSet<_>>());
        for gone in self
            .before
            .assignments
            .iter()
            .filter(|it| !new.contains(&key(it)))
        {
            let was = if gone.agreed {
                ", which was confirmed cover"
            } else {
                ""
            };
            self.report.changes.push(format!(
                "Took {} off {}, slot {}{was}.",
                gone.person, gone.shift, gone.slot_no
            ));
        }
        for held in &self.after.assignments {
            let (person, shift) = (
                &self.after.people[self.people[&held.person]],
                &self.after.shifts[self.shifts[&held.shift]],
            );
            if !old.contains(&key(held)) {
                self.report.changes.push(format!(
                    "Put {} on {}, slot {}.",
                    person.id, shift.id, held.slot_no
                ));
            }
            if held.slot_no > shift.headcount
                && let Some((_, row)) = shifts.iter().find(|(id, _)| *id == shift.id)
            {
                return Err(row.refuse(
                    "headcount",
                    &format!(
                        "{} leaves no room for {}, who holds slot {}",
                        shift.headcount, person.id, held.slot_no
                    ),
                ));
            }
            if let Some(needed) = shift.required_certification.as_ref().filter(|needed| {
                shift.ends_at > self.now && !person.certifications.contains(needed)
            }) {
                self.report.warnings.push(format!(
                    "{} holds {} without the certification {needed:?}.",
                    person.id, shift.id
                ));
            }
        }
        Ok(self)
    }
}

impl Roster {
    pub fn person(&self, id: &str) -> Result<&Person, Refusal> {
        let wanted = id.trim().to_lowercase();
        self.people
            .iter()
            .find(|person| person.id == wanted)
            .ok_or_else(|| Person::missing(id))
    }

    pub fn shift(&self, id: &str) -> Result<&Shift, Refusal> {
        let wanted = id.trim().to_lowercase();
        self.shifts
            .iter()
            .find(|shift| shift.id == wanted)
            .ok_or_else(|| Shift::missing(id))
    }
}

impl Person {
    pub fn missing(id: &str) -> Refusal {
        Refusal::not_found(format!(
            "the rota has no person with the id {:?}",
            one_line(id, 80)
        ))
        .hint("See `relayctl rota people`")
    }
}

impl Shift {
    pub fn free_slot(&self, taken: impl Iterator<Item = i32>) -> Result<i32, Refusal> {
        let taken: HashSet<_> = taken.collect();
        let full = || {
            Refusal::wrong_state(format!("the shift {} is full", self.id)).hint(format!(
                "Make room with `relayctl rota set-shift {} headcount=N`",
                self.id
            ))
        };
        (1..=self.headcount)
            .find(|slot| !taken.contains(slot))
            .ok_or_else(full)
    }

    pub fn missing(id: &str) -> Refusal {
        Refusal::not_found(format!(
            "the rota has no shift with the id {:?}",
            one_line(id, 80)
        ))
        .hint("See `relayctl rota shifts`")
    }
}

fn places<'i>(ids: impl Iterator<Item = &'i String>) -> HashMap<String, usize> {
    ids.cloned().zip(0..).collect()
}

fn put<T>(list: &mut Vec<T>, places: &mut HashMap<String, usize>, id: &str, record: T) {
    match *places.entry(id.to_owned()).or_insert(list.len()) {
        place if place < list.len() => list[place] = record,
        _ => list.push(record),
    }
}

/// The first two cells are an id and a name.
fn describe(
    noun: &str,
    columns: Columns,
    old: Option<Vec<String>>,
    new: Vec<String>,
) -> Option<String> {
    let Some(old) = old else {
        return Some(format!("Added the {noun} {} ({}).", new[0], new[1]));
    };
    let differing = columns
        .names
        .iter()
        .zip(old.iter().zip(&new))
        .filter(|(_, (old, new))| old != new);
    let differences: Vec<_> = differing
        .map(|(column, (old, new))| {
            format!(
                "{column} from {:?} to {:?}",
                one_line(old, 80),
                one_line(new, 80)
            )
        })
        .collect();
    (!differences.is_empty())
        .then(|| format!("Changed the {noun} {}: {}.", new[0], differences.join("; ")))
}
