//! The rota for reading: as a spreadsheet, and as iCalendar.

use icalendar::{Calendar, Component, Event, EventLike};
use jiff::{Timestamp, tz::TimeZone};

use super::{csv_out, dates::local, file::RosterFile, staffing::StaffedShift};
use crate::derived_id::derived_id;

/// Who a calendar is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Organizer,
    /// They are shown nobody else's name.
    Holder,
}

/// One row for each shift.
pub fn spreadsheet(shifts: &[StaffedShift], zone: &TimeZone) -> Result<RosterFile, csv::Error> {
    let headings = [
        "Day",
        "Date",
        "Start",
        "End",
        "Shift",
        "Place",
        "People needed",
        "Short by",
        "People",
    ];
    let row = |staffed: &StaffedShift| {
        let shift = &staffed.shift;
        let start = local(shift.starts_at, zone);
        vec![
            start.strftime("%A").to_string(),
            start.date().to_string(),
            start.strftime("%H:%M").to_string(),
            local(shift.ends_at, zone).strftime("%H:%M").to_string(),
            shift.title.clone(),
            shift.location.clone(),
            shift.headcount.to_string(),
            staffed.short_by().to_string(),
            names(staffed),
        ]
    };
    csv_out::write("rota.csv", &headings, shifts.iter().map(row))
}

/// `site` keeps the events' ids apart from those of another rota.
pub fn calendar(name: &str, site: &str, shifts: &[StaffedShift], audience: Audience) -> String {
    let utc = |time: Timestamp| time.strftime("%Y%m%dT%H%M%SZ").to_string();
    let mut calendar = Calendar::new();
    calendar.name(name);
    for staffed in shifts {
        let shift = &staffed.shift;
        let mut event = Event::new();
        event
            .uid(&derived_id(&format!("{site}/{}", shift.id)).to_string())
            .add_property("DTSTART", utc(shift.starts_at))
            .add_property("DTEND", utc(shift.ends_at))
            .summary(&match staffed.short_by() {
                short if short > 0 && audience == Audience::Organizer => {
                    format!("{} (short by {short})", shift.title)
                }
                _ => shift.title.clone(),
            });
        if !shift.location.is_empty() {
            event.location(&shift.location);
        }
        if audience == Audience::Organizer {
            event.description(&names(staffed));
        }
        calendar.push(event.done());
    }
    calendar.to_string()
}

fn names(staffed: &StaffedShift) -> String {
    let names = staffed
        .holders
        .iter()
        .map(|holder| match &holder.hindrance {
            Some(why) => format!("{} ({why})", holder.name),
            None => holder.name.clone(),
        });
    names.collect::<Vec<_>>().join(", ")
}
