//! The ways to change the roster. Each either gives the whole new roster or refuses.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{
    columns::{PEOPLE, SHIFTS},
    dates::local,
    draft::{Draft, KnownNames, Origin},
    import::RosterUpload,
    notices::{self, Notice},
    records::Shift,
    report::ImportReport,
    row::{Faults, Row},
    shift_times,
    whole::{Assignment, Roster},
};
use crate::{input::Setting, refusal::Refusal};

const MAX_WEEKS: i32 = 104;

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
    AddPerson(&'a [Setting]),
    AddShift(&'a [Setting], Repeat),
    RepeatShift(&'a str, Repeat),
    RemovePerson(&'a str),
    RemoveShift(&'a str),
    /// Takes a person off a shift, with no search for cover.
    TakeOff {
        shift: &'a str,
        person: &'a str,
    },
    /// The organisation's zone was this one until now, and shifts keep their clock times.
    KeepClockTimes(&'a TimeZone),
    /// Changes no record, for when only the gaps have to be looked at again.
    Nothing,
}

#[derive(Clone, Copy, Default)]
pub struct Repeat {
    pub more_weeks: i32,
    pub with_holders: bool,
}

#[derive(Debug)]
pub struct EditedRoster {
    pub roster: Roster,
    pub report: ImportReport,
    pub notices: Vec<Notice>,
    /// The shifts for which an earlier yes would no longer be a yes.
    pub voided: HashSet<String>,
    /// The people whose links must stop working, because they have left or have another address.
    pub unlinked: Vec<String>,
}

impl RosterEdit<'_> {
    pub fn apply(
        self,
        before: &Roster,
        known: &KnownNames,
        now: Timestamp,
    ) -> Result<EditedRoster, Refusal> {
        let mut draft = Draft::new(before, known, now);
        let only = |id: &String| HashSet::from([id.clone()]);
        match self {
            Self::Files(upload) => draft.take_files(upload)?,
            Self::Person { id, settings } => {
                let id = &before.person(id)?.id;
                let mut row = Row::of_settings(id.clone(), PEOPLE, settings)?;
                row.set("id", id);
                draft.put_person(&row, Origin::Correction)?;
            }
            Self::Shift { id, settings } => draft.correct_shift(&before.shift(id)?.id, settings)?,
            Self::AddPerson(settings) => draft.add_person(settings)?,
            Self::AddShift(settings, repeat) => draft.add_shift(settings, repeat)?,
            Self::RepeatShift(id, repeat) => draft.repeat(before.shift(id)?, repeat)?,
            Self::RemovePerson(id) => draft.remove(&only(&before.person(id)?.id), &HashSet::new()),
            Self::RemoveShift(id) => draft.remove(&HashSet::new(), &only(&before.shift(id)?.id)),
            Self::TakeOff { shift, person } => {
                let key = (&before.shift(shift)?.id, &before.person(person)?.id);
                draft
                    .after
                    .assignments
                    .retain(|held| (&held.shift, &held.person) != key);
            }
            Self::KeepClockTimes(old_zone) => {
                for shift in &mut draft.after.shifts {
                    *shift = moved(shift, old_zone, &before.zone, SignedDuration::ZERO)?;
                }
            }
            Self::Nothing => {}
        }
        draft.review_assignments();
        Ok(self.outcome(draft))
    }

    /// What it is about, for the audit log.
    pub fn subject(&self) -> &str {
        match self {
            Self::Person { id, .. }
            | Self::Shift { id, .. }
            | Self::RepeatShift(id, _)
            | Self::RemovePerson(id)
            | Self::RemoveShift(id)
            | Self::TakeOff { shift: id, .. } => id,
            _ => "roster",
        }
    }

    fn outcome(self, draft: Draft<'_>) -> EditedRoster {
        let before = draft.before;
        // To everyone on the rota, a shift that keeps its clock times has not moved.
        let has_moved = !matches!(self, Self::KeepClockTimes(_));
        let notices = if has_moved {
            notices::between(before, &draft.after, draft.now)
        } else {
            Vec::new()
        };
        let voided = before.shifts.iter().filter(|old| {
            has_moved
                && draft
                    .shift(&old.id)
                    .is_none_or(|new| !old.asks_the_same_as(new))
        });
        let voided = voided.map(|shift| shift.id.clone()).collect();
        let unlinked = before.people.iter().filter(|old| {
            draft
                .person(&old.id)
                .is_none_or(|new| new.preferences.email != old.preferences.email)
        });
        let unlinked = unlinked.map(|person| person.id.clone()).collect();
        EditedRoster {
            roster: draft.after,
            report: draft.report,
            notices,
            voided,
            unlinked,
        }
    }
}

impl Draft<'_> {
    fn correct_shift(&mut self, id: &str, settings: &[Setting]) -> Result<(), Refusal> {
        let mut row = Row::of_settings(id.to_owned(), SHIFTS, settings)?;
        row.set("id", id);
        if row.has("starts_at") {
            row = shift_times::joined(&row, &self.before.zone, None)?;
        }
        self.put_shift(self.read_shift(&row, None)?);
        self.close_ranks();
        let mut faults = Faults::default();
        self.require_room(&[row], &mut faults);
        faults.finish(|| Some(()))
    }

    fn add_person(&mut self, settings: &[Setting]) -> Result<(), Refusal> {
        let mut row = Row::of_settings("The new person".to_owned(), PEOPLE, settings)?;
        let name = row.text("name").to_lowercase();
        let email = row.text("email").to_lowercase();
        if self.after.people.iter().any(|known| {
            known.name.to_lowercase() == name
                && known.preferences.email.as_deref().unwrap_or_default() == email
        }) {
            let refusal = row.refuse(
                "name",
                &format!("{} is on the rota already", row.text("name")),
            );
            return Err(
                refusal.hint("If this is someone else, add something that tells them apart")
            );
        }
        row.set("id", &self.new_person_id(&name, &HashSet::new()));
        self.put_person(&row, Origin::Correction)
    }

    fn add_shift(&mut self, settings: &[Setting], repeat: Repeat) -> Result<(), Refusal> {
        let row = Row::of_settings("The new shift".to_owned(), SHIFTS, settings)?;
        let mut row = shift_times::joined(&row, &self.before.zone, None)?;
        let shift = self.read_new_shift(&mut row, None)?;
        if shift.ends_at <= self.now {
            return Err(row
                .refuse("date", "that time has passed")
                .hint("Check the date and its year"));
        }
        if !self.add_unless_there(shift.clone()) {
            return Err(row
                .refuse("title", "that shift is on the rota already")
                .hint("To have more people on it, edit it"));
        }
        self.repeat(&shift, repeat)
    }

    /// A week that has the shift already is left as it is.
    fn repeat(&mut self, shift: &Shift, repeat: Repeat) -> Result<(), Refusal> {
        if !(0..=MAX_WEEKS).contains(&repeat.more_weeks) {
            return Err(Refusal::invalid(format!(
                "a shift can be repeated for up to {MAX_WEEKS} weeks"
            ))
            .hint("Give a whole number of weeks")
            .about("weeks"));
        }
        let zone = &self.before.zone;
        let holders = self
            .before
            .assignments
            .iter()
            .filter(|held| repeat.with_holders && held.shift == shift.id);
        for week in 1..=i64::from(repeat.more_weeks) {
            let copy = moved(shift, zone, zone, SignedDuration::from_hours(week * 7 * 24))?;
            let id = self.new_shift_id(&copy, &HashSet::new());
            let name = copy.name(zone);
            if self.add_unless_there(copy) {
                let seats = holders
                    .clone()
                    .map(|held| Assignment::planned(&id, held.slot_no, &held.person));
                self.after.assignments.extend(seats);
            } else {
                let kept = format!("{name} is on the rota already, and is left as it is.");
                self.report.kept.push(kept);
            }
        }
        Ok(())
    }

    fn add_unless_there(&mut self, shift: Shift) -> bool {
        let is_new = !self
            .after
            .shifts
            .iter()
            .any(|known| known.reads_the_same_as(&shift));
        if is_new {
            self.put_shift(Shift {
                id: self.new_shift_id(&shift, &HashSet::new()),
                ..shift
            });
        }
        is_new
    }
}

/// The shift at the clock times that it has in one zone, `later` on the calendar of another.
fn moved(
    shift: &Shift,
    from: &TimeZone,
    to: &TimeZone,
    later: SignedDuration,
) -> Result<Shift, Refusal> {
    let convert = |time: Timestamp| {
        let clock = local(time, from).datetime().checked_add(later);
        clock.and_then(|clock| to.to_timestamp(clock)).map_err(|_| {
            Refusal::invalid(format!("{} would be beyond the calendar", shift.title))
                .hint("Correct its date")
        })
    };
    let starts_at = convert(shift.starts_at)?;
    // The hour in which the clocks change can swallow a short shift.
    let ends_at = Some(convert(shift.ends_at)?)
        .filter(|end| *end > starts_at)
        .unwrap_or(starts_at + shift.starts_at.duration_until(shift.ends_at));
    Ok(Shift {
        starts_at,
        ends_at,
        ..shift.clone()
    })
}
