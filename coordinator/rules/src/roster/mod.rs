//! The roster: its records, how they are read from and written to spreadsheets, and what an import
//! changes.

mod cell;
mod dates;
mod hours;
mod import;
mod records;
mod report;
mod seating;
mod table;
#[cfg(test)]
mod tests;
mod whole;

pub use self::{
    cell::{CellFault, email, normal_id},
    dates::{DateOrder, local, span_of, time_zone},
    hours::{Availability, QuietHours},
    import::{EditedRoster, KnownNames, RosterEdit, RosterUpload},
    records::{Preferences, RosterPerson, Shift},
    report::ImportReport,
    table::RosterFile,
    whole::{Assignment, Cancelled, Roster},
};
