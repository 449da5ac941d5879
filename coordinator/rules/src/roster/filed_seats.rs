//! Reads the assignments file, whose rows name people and shifts by id or as people know them.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::{Timestamp, civil::Date};

use super::{
    cell::{self, CellFault, normal_id},
    clock,
    dates::{self, DateOrder, local},
    draft::Draft,
    records::{MAX_HEADCOUNT, RosterPerson, Shift},
    row::{Faults, Row},
    seating::{self, FiledSeat, Seating},
    whole::Assignment,
};
use crate::refusal::Refusal;

pub struct Filing<'a> {
    pub rows: &'a [Row],
    /// The rows of the shifts file.
    pub shifts: &'a [Row],
    /// The ids and names of rows that have been refused already.
    pub refused: &'a HashSet<String>,
    pub order: Option<DateOrder>,
}

/// Finds records by what a row says of them.
struct Directory<'a> {
    draft: &'a Draft<'a>,
    /// By name, and by mail address.
    people: HashMap<String, Vec<&'a RosterPerson>>,
    /// By title, and all of them under the empty one.
    shifts: HashMap<String, Vec<&'a Shift>>,
    order: Option<DateOrder>,
}

/// What a row says of its shift's start.
#[derive(Default)]
struct Start {
    day: Option<Date>,
    /// Minutes since midnight.
    time: Option<i32>,
    moment: Option<Timestamp>,
}

impl Draft<'_> {
    /// Seats each shift that the assignments file or the shifts file names.
    pub fn assign(&mut self, filing: &Filing<'_>, faults: &mut Faults) {
        let filed = Directory::new(self, filing.order).seats(filing, faults);
        let mut present: HashMap<String, Vec<Assignment>> = HashMap::new();
        for held in self
            .after
            .assignments
            .extract_if(.., |held| filed.contains_key(&held.shift))
        {
            present.entry(held.shift.clone()).or_default().push(held);
        }
        for (id, seats) in filed {
            let Some(shift) = self.shift(&id) else {
                continue;
            };
            let seating = Seating {
                shift,
                shift_name: shift.name(&self.before.zone),
                present: &present.remove(&id).unwrap_or_default(),
                cancelled: self
                    .before
                    .cancelled
                    .iter()
                    .filter(|gap| gap.shift == id)
                    .collect(),
                name_of: &|person| self.name_of(person).to_owned(),
            };
            let seating::Seated { seats, kept } = seating.seat(seats, faults);
            self.report.kept.extend(kept);
            self.after.assignments.extend(seats);
        }
    }
}

impl<'a> Directory<'a> {
    fn new(draft: &'a Draft<'a>, order: Option<DateOrder>) -> Self {
        let mut people: HashMap<_, Vec<_>> = HashMap::new();
        for person in &draft.after.people {
            for key in person.preferences.email.iter().chain([&person.name]) {
                people.entry(cell::folded(key)).or_default().push(person);
            }
        }
        let mut shifts: HashMap<_, Vec<_>> = HashMap::new();
        for shift in &draft.after.shifts {
            for key in [shift.title.to_lowercase(), String::new()] {
                shifts.entry(key).or_default().push(shift);
            }
        }
        Self {
            draft,
            people,
            shifts,
            order,
        }
    }

    fn seats<'r>(
        &self,
        filing: &Filing<'r>,
        faults: &mut Faults,
    ) -> BTreeMap<String, Vec<FiledSeat<'r>>> {
        let named = filing
            .shifts
            .iter()
            .map(|row| (normal_id(row.text("id")), Vec::new()));
        let mut filed: BTreeMap<_, Vec<FiledSeat<'r>>> = named.collect();
        for row in filing.rows {
            let is_refused =
                |column: &str| row.has(column) && filing.refused.contains(&key_of(row, column));
            if ["shift_id", "person_id", "email"]
                .into_iter()
                .any(is_refused)
            {
                continue;
            }
            let shift = faults.keep(self.shift(row));
            let people = faults.keep(self.people(row));
            let slot_no =
                faults.keep(row.optional("slot_no", |text| cell::number(text, 1, MAX_HEADCOUNT)));
            let (Some(shift), Some(people), Some(slot_no)) = (shift, people, slot_no) else {
                continue;
            };
            let seats = filed.entry(shift.id.clone()).or_default();
            for person in people {
                match seats.iter().find(|seat| seat.person == person.id) {
                    Some(first) => {
                        let fault =
                            format!("{} has this shift in {} too", person.name, first.row.place);
                        faults.add(row.refuse("person_id", &fault));
                    }
                    None => seats.push(FiledSeat {
                        person: person.id.clone(),
                        slot_no,
                        row,
                    }),
                }
            }
        }
        filed
    }

    /// A cell may list several people, or nobody for a place that is still empty.
    fn people(&self, row: &Row) -> Result<Vec<&'a RosterPerson>, Refusal> {
        let column = if row.text("person_id").is_empty() {
            "email"
        } else {
            "person_id"
        };
        let email = cell::email(row.text("email")).ok();
        let text = row.read(column, |text| Ok(text.to_owned()))?;
        if let Ok(only) = self.person(&text, email.as_ref()) {
            return Ok(vec![only]);
        }
        let listed = text.replace(" and ", ",");
        let mut faults = Faults::default();
        let mut people = Vec::new();
        for name in listed.split([',', ';', '&', '\n']) {
            // A remark may follow a name.
            let name = name.split('(').next().unwrap_or_default().trim();
            if !name.is_empty() {
                let found = self.person(name, email.as_ref());
                people.extend(
                    faults.keep(found.map_err(|fault| row.refuse_value(column, name, fault))),
                );
            }
        }
        faults.finish(|| Some(people))
    }

    fn person(&self, name: &str, email: Option<&String>) -> Result<&'a RosterPerson, CellFault> {
        let mut found = self
            .people
            .get(&cell::folded(name))
            .cloned()
            .unwrap_or_default();
        if found.len() > 1 {
            let email = email.cloned().or_else(|| cell::email(name).ok());
            found.retain(|person| email.is_none() || person.preferences.email == email);
        }
        match (self.draft.person(&normal_id(name)), &found[..]) {
            (Some(person), _) | (None, &[person]) => Ok(person),
            (None, []) => Err(CellFault::new(
                "is nobody on the rota",
                "Check the spelling, or add them first",
            )),
            (None, several) => Err(CellFault::new(
                format!("could be {} people", several.len()),
                "Give their mail address instead",
            )),
        }
    }

    fn shift(&self, row: &Row) -> Result<&'a Shift, Refusal> {
        let key = key_of(row, "shift_id");
        let start = self.start(row)?;
        let is_then = |shift: &&Shift| {
            let here = local(shift.starts_at, &self.draft.after.zone);
            let minutes = i32::from(here.hour()) * 60 + i32::from(here.minute());
            start.day.is_none_or(|day| day == here.date())
                && start.time.is_none_or(|time| time == minutes)
                && start.moment.is_none_or(|moment| moment == shift.starts_at)
        };
        let titled = self.shifts.get(&key).map_or(&[][..], Vec::as_slice);
        let found: Vec<_> = titled.iter().copied().filter(is_then).collect();
        let column = ["shift_id", "date"]
            .into_iter()
            .find(|column| row.has(column))
            .unwrap_or("starts_at");
        row.read(column, |_| {
            match (
                self.draft
                    .shift(&normal_id(row.text("shift_id")))
                    .filter(is_then),
                &found[..],
            ) {
                (Some(shift), _) | (None, &[shift]) => Ok(shift),
                (None, []) if titled.is_empty() => Err(CellFault::new(
                    "is no shift on the rota",
                    "Check the spelling, or add it first",
                )),
                (None, []) => Err(CellFault::new(
                    "matches no shift at that time",
                    "Check the date and the start",
                )),
                (None, several) => Err(CellFault::new(
                    format!("could be {} shifts", several.len()),
                    "Add columns with the shift's title, date and start",
                )),
            }
        })
    }

    fn start(&self, row: &Row) -> Result<Start, Refusal> {
        let day = row.optional("date", |text| dates::read_day(text, self.order))?;
        let text = row.text("starts_at");
        if clock::is_time(text) {
            return Ok(Start {
                day,
                time: dates::time_of_day(&clock::plain(text)),
                moment: None,
            });
        }
        let moment = row.optional("starts_at", |text| {
            dates::read(text, &self.draft.after.zone, self.order)
        })?;
        Ok(Start {
            day,
            time: None,
            moment,
        })
    }
}

fn key_of(row: &Row, column: &str) -> String {
    cell::line(row.text(column)).to_lowercase()
}
