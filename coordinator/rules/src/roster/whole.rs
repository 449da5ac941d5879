//! The whole roster.

use jiff::tz::TimeZone;
use relay_types::ids::GapId;

use super::{
    cell::normal_id,
    columns::{ASSIGNMENTS, PEOPLE, SHIFTS},
    csv_out,
    file::RosterFile,
    records::{RosterPerson, Shift},
};
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Roster {
    pub people: Vec<RosterPerson>,
    pub shifts: Vec<Shift>,
    pub assignments: Vec<Assignment>,
    pub cancelled: Vec<Cancelled>,
    /// The organisation's time zone.
    pub zone: TimeZone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub shift: String,
    pub slot_no: i32,
    pub person: String,
    /// The gap that it covered.
    pub gap: Option<GapId>,
    /// It came by a yes and not by a file, so no import takes it away.
    pub agreed: bool,
    /// Why it was made despite a soft rule.
    pub despite: Option<String>,
}

impl Assignment {
    /// One that comes of a file or of repeating a shift, and not of a yes.
    pub fn planned(shift: &str, slot_no: i32, person: &str) -> Self {
        Self {
            shift: shift.to_owned(),
            slot_no,
            person: person.to_owned(),
            gap: None,
            agreed: false,
            despite: None,
        }
    }
}

/// Someone's cancellation of a shift, which is remembered for good.
#[derive(Clone, Debug)]
pub struct Cancelled {
    pub shift: String,
    pub slot_no: i32,
    pub person: String,
    pub is_open: bool,
}

impl Roster {
    pub fn person(&self, id: &str) -> Result<&RosterPerson, Refusal> {
        let wanted = normal_id(id);
        self.people
            .iter()
            .find(|person| person.id == wanted)
            .ok_or_else(|| RosterPerson::missing(id))
    }

    pub fn shift(&self, id: &str) -> Result<&Shift, Refusal> {
        let wanted = normal_id(id);
        self.shifts
            .iter()
            .find(|shift| shift.id == wanted)
            .ok_or_else(|| Shift::missing(id))
    }

    /// The three files, which import as they are.
    pub fn export(&self) -> Result<[RosterFile; 3], csv::Error> {
        let people = self.people.iter().map(RosterPerson::cells);
        let shifts = self.shifts.iter().map(|shift| shift.cells(&self.zone));
        let assignments = self.assignments.iter().map(|held| {
            vec![
                held.shift.clone(),
                held.person.clone(),
                held.slot_no.to_string(),
            ]
        });
        Ok([
            csv_out::write("people.csv", &PEOPLE.stored_names(), people)?,
            csv_out::write("shifts.csv", &SHIFTS.stored_names(), shifts)?,
            csv_out::write("assignments.csv", &ASSIGNMENTS.stored_names(), assignments)?,
        ])
    }
}
