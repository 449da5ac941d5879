//! The roster: its records, how they are read from and written to spreadsheets, and what an import changes.

mod dates;
mod hours;
mod import;
mod records;
mod table;
#[cfg(test)]
mod tests;

use jiff::tz::TimeZone;
use relay_proto::ids::GapId;

pub use self::{
    dates::{local, time_zone},
    hours::{Availability, QuietHours},
    import::{Import, Known},
    records::{Person, Preferences, Shift, email},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub shift: String,
    pub slot_no: i32,
    pub person: String,
    /// The gap that it covered.
    pub gap: Option<GapId>,
    /// By a yes, and not by a file. So no import takes it away.
    pub agreed: bool,
}

/// Someone's cancellation of a shift, which is remembered for good.
#[derive(Clone, Debug)]
pub struct Cancelled {
    pub shift: String,
    pub slot_no: i32,
    pub person: String,
    pub is_open: bool,
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub people: Vec<Person>,
    pub shifts: Vec<Shift>,
    pub assignments: Vec<Assignment>,
    pub cancelled: Vec<Cancelled>,
    /// The organisation's.
    pub zone: TimeZone,
}

impl Roster {
    /// The three files, by name.
    pub fn export(&self) -> Result<[(&'static str, Vec<u8>); 3], csv::Error> {
        let assignment =
            |it: &Assignment| vec![it.shift.clone(), it.person.clone(), it.slot_no.to_string()];
        Ok([
            (
                "people.csv",
                table::write(records::PEOPLE, self.people.iter().map(Person::cells))?,
            ),
            (
                "shifts.csv",
                table::write(
                    records::SHIFTS,
                    self.shifts.iter().map(|shift| shift.cells(&self.zone)),
                )?,
            ),
            (
                "assignments.csv",
                table::write(
                    records::ASSIGNMENTS,
                    self.assignments.iter().map(assignment),
                )?,
            ),
        ])
    }
}
