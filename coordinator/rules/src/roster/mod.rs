//! The roster: its records, how they are read from and written to spreadsheets, and what an edit
//! changes.

// Reading and writing.
mod cell;
mod clock;
mod columns;
mod csv_out;
mod dates;
mod file;
mod hours;
mod row;
mod shift_times;
mod table;
mod workbook;
// The records.
mod records;
mod staffing;
mod whole;
// Changing them.
mod draft;
mod edit;
mod filed_seats;
mod import;
mod notices;
mod report;
mod review;
mod seating;
// Giving them out.
pub mod publish;
#[cfg(test)]
mod tests;

pub use self::{
    cell::{CellFault, email, normal_id},
    columns::{ASSIGNMENTS, Column, Columns, IGNORE, PEOPLE, SHIFTS},
    dates::{DateOrder, local, span_of, time_zone},
    draft::KnownNames,
    edit::{EditedRoster, Repeat, RosterEdit},
    file::RosterFile,
    hours::{Availability, QuietHours},
    import::RosterUpload,
    notices::{Notice, ShiftNews},
    records::{Preferences, RosterPerson, Shift},
    report::ImportReport,
    staffing::{Hindrance, Holder, HolderFacts, StaffedShift},
    table::{Heading, headings},
    whole::{Assignment, Cancelled, Roster},
};
