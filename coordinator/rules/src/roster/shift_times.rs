//! A shift's times where they are spread over a date and hours, or lack a date at their end.

use jiff::{civil::Date, tz::TimeZone};

use super::{
    cell::CellFault,
    clock::{self, DAY, Hours, Usually},
    dates::{self, DateOrder},
    row::{Faults, Row},
};
use crate::refusal::Refusal;

/// Hours that pass midnight and last longer are more likely a slip.
const LONGEST_NIGHT: i32 = 14 * 60;

/// Returns the row with a date and a time in each of `starts_at` and `ends_at`.
pub fn joined(row: &Row, zone: &TimeZone, order: Option<DateOrder>) -> Result<Row, Refusal> {
    let start = row.text("starts_at");
    let end = row.text("ends_at");
    let written_day = || row.read("date", |text| dates::read_day(text, order));
    let mut faults = Faults::default();
    let (day, column, text) = if !row.has("starts_at") && row.has("time") {
        (written_day(), "time", row.text("time").to_owned())
    } else if clock::is_time(start) || (row.has("date") && start.len() < "1/1/27 9am".len()) {
        (written_day(), "starts_at", format!("{start}-{end}"))
    } else if clock::is_time(end) {
        let start = dates::local(
            row.read("starts_at", |text| dates::read(text, zone, order))?,
            zone,
        );
        (
            Ok(start.date()),
            "ends_at",
            format!("{}-{end}", start.strftime("%H:%M")),
        )
    } else {
        return Ok(row.clone());
    };
    let day = faults.keep(day);
    let last_day = faults.keep(row.optional("end_date", |text| dates::read_day(text, order)));
    let hours = read_hours(&text, last_day.flatten().filter(|last| Some(*last) != day));
    let hours = faults.keep(hours.map_err(|fault| row.refuse_value(column, &text, fault)));
    faults.finish(|| {
        let day = day?;
        let hours = hours?;
        let ends_next_day = hours.start + hours.length() >= DAY;
        let last_day = match last_day? {
            Some(last_day) if last_day != day => last_day,
            _ if ends_next_day => day.tomorrow().ok()?,
            _ => day,
        };
        let mut row = row.clone();
        row.set("starts_at", &format!("{day} {}", clock::write(hours.start)));
        row.set(
            "ends_at",
            &format!("{last_day} {}", clock::write(hours.end % DAY)),
        );
        Some(row)
    })
}

fn read_hours(text: &str, later_day: Option<Date>) -> Result<Hours, CellFault> {
    let hours = Hours::read(text, Usually::Day).ok_or_else(|| {
        CellFault::new("is not a start and an end", "Write times as 10:00 or 2pm")
    })??;
    if later_day.is_none() && hours.start + hours.length() > DAY && hours.length() > LONGEST_NIGHT {
        return Err(CellFault::plain("ends before it starts"));
    }
    Ok(hours)
}
