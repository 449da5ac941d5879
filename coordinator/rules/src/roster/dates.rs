//! Dates and times as people spell them, and time zones.

use std::sync::LazyLock;

use jiff::{
    SignedDuration, Timestamp, ZonedDateTime,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};
use regex::Regex;

use super::cell::CellFault;
use crate::next_step::CoverStep;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
pub const DAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// How to read a date such as 01/02/2027.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date, a time of day, and perhaps an offset.
static PARTS: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let date = r"(.+?)(?:t|[\s,]+(?:at\s+)?)";
    let time = r"(\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?|\s*[ap]\.?m\.?))";
    let offset = r"(z|utc|gmt|[+-]\d\d:?\d\d)?";
    Regex::new(&format!(r"^{date}{time}\s*{offset}$")).ok()
});

pub fn time_zone(name: &str) -> Result<TimeZone, CellFault> {
    TimeZone::get(name).map_err(|_| {
        CellFault::new(
            "is not a time zone",
            "Use a name such as Europe/Lisbon or America/Chicago",
        )
    })
}

pub fn local(time: Timestamp, zone: &TimeZone) -> ZonedDateTime {
    time.to_zoned_datetime(zone.clone())
}

/// Writes a span as "Sat 2 Jan 2027, 10:00 to 14:00 CET".
pub fn span_of(start: Timestamp, end: Timestamp, zone: &TimeZone) -> String {
    let start = local(start, zone);
    let end = local(end, zone);
    let form = if start.date() == end.date() {
        "%H:%M %Z"
    } else {
        "%a %-d %b, %H:%M %Z"
    };
    format!(
        "{} to {}",
        start.strftime("%a %-d %b %Y, %H:%M"),
        end.strftime(form)
    )
}

/// Writes a time as [`read`] takes it back, with an offset only where the clocks go back.
pub fn write(time: Timestamp, zone: &TimeZone) -> String {
    let time = local(time, zone);
    let is_twice = zone.to_ambiguous_timestamp(time.datetime()).is_ambiguous();
    time.strftime(if is_twice { "%F %H:%M%:z" } else { "%F %H:%M" })
        .to_string()
}

/// Reads a date with a time, to the minute.
pub fn read(text: &str, zone: &TimeZone, order: Option<DateOrder>) -> Result<Timestamp, CellFault> {
    let text = text.to_lowercase();
    let parts = PARTS
        .as_ref()
        .and_then(|parts| parts.captures(&text))
        .ok_or_else(unreadable)?;
    let day = date(&parts[1], order)?;
    let minutes = time_of_day(&parts[2]).ok_or_else(unreadable)?;
    let midnight = DateTime::new(day.year, day.month, day.day, 0, 0, 0, 0)
        .map_err(|_| CellFault::plain("is not a day of the calendar"))?;
    let civil = midnight
        .checked_add(SignedDuration::from_mins(minutes.into()))
        .map_err(|_| unreadable())?;
    let zone = match parts.get(3) {
        Some(offset) => {
            // The names of UTC have no digits.
            let digits = offset.as_str().replace(':', "").parse::<i32>().unwrap_or(0);
            let offset = Offset::from_seconds(digits / 100 * 3600 + digits % 100 * 60);
            TimeZone::fixed(offset.map_err(|_| unreadable())?)
        }
        None => zone.clone(),
    };
    zone.to_ambiguous_timestamp(civil)
        .unambiguous()
        .map_err(|_| {
            CellFault::new(
                "comes twice or not at all, because the clocks change then",
                "Add its offset, as in 2026-10-25 02:30+02:00",
            )
        })
}

/// Reads a date. A workbook keeps one with the time 00:00.
pub fn read_day(text: &str, order: Option<DateOrder>) -> Result<Date, CellFault> {
    let text = text.to_lowercase();
    let text = text
        .trim_end_matches(" 00:00:00")
        .trim_end_matches(" 00:00");
    let day = date(text, order).map_err(|fault| match fault == unreadable() {
        true => CellFault::new("is not a date with its year", "Write it as 2027-01-31"),
        false => fault,
    })?;
    Date::new(day.year, day.month, day.day)
        .map_err(|_| CellFault::plain("is not a day of the calendar"))
}

/// Minutes since midnight, from `9:30`, `09:30:00`, `9am` or `24:00` in lower case.
pub fn time_of_day(text: &str) -> Option<i32> {
    let (digits, half) = text.split_at(text.find(['a', 'p']).unwrap_or(text.len()));
    let mut numbers = digits.trim().split([':', '.']).map(str::parse::<u8>);
    let hour = i32::from(numbers.next()?.ok()?);
    let minute = i32::from(numbers.next().unwrap_or(Ok(0)).ok()?);
    let hour = match (half.replace('.', "").trim(), hour) {
        ("", _) => hour,
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    Some(hour * 60 + minute).filter(|minutes| {
        minute < 60
            && *minutes <= 24 * 60
            && numbers.all(|more| more.is_ok() || digits.contains('.'))
    })
}

/// The place of the name that this word begins, if it has at least three letters.
pub fn among(names: &[&str], word: &str) -> Option<usize> {
    names
        .iter()
        .position(|name| word.len() >= 3 && name.starts_with(word))
}

/// A date as it was written, which may not be in the calendar.
struct WrittenDate {
    year: i16,
    month: i8,
    day: i8,
}

fn date(text: &str, order: Option<DateOrder>) -> Result<WrittenDate, CellFault> {
    let words: Vec<_> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && among(&DAYS, word).is_none())
        .collect();
    let [first, second, third] = words[..] else {
        return Err(unreadable());
    };
    let named_month = |word: &str| among(&MONTHS, word).map(|index| index as i16 + 1);
    let [year, month, day] = match (named_month(first), named_month(second)) {
        (_, named) if first.len() == 4 && first.parse::<i16>().is_ok() => [
            numeral(first)?,
            named.map_or_else(|| numeral(second), Ok)?,
            numeral(third)?,
        ],
        (Some(month), _) => [numeral(third)?, month, numeral(second)?],
        (_, Some(month)) => [numeral(third)?, month, numeral(first)?],
        (None, None) => {
            let first = numeral(first)?;
            let second = numeral(second)?;
            match order.map_or_else(|| evident_order(text, first, second), Ok)? {
                DateOrder::DayFirst => [numeral(third)?, second, first],
                DateOrder::MonthFirst => [numeral(third)?, first, second],
            }
        }
    };
    let year = if year < 100 { year + 2000 } else { year };
    if !(1970..3000).contains(&year) {
        return Err(unreadable());
    }
    Ok(WrittenDate {
        year,
        month: month.min(99) as i8,
        day: day.min(99) as i8,
    })
}

fn evident_order(text: &str, first: i16, second: i16) -> Result<DateOrder, CellFault> {
    // Nobody puts the month first with dots.
    if text.contains('.') || first > 12 || first == second {
        return Ok(DateOrder::DayFirst);
    }
    if second > 12 {
        return Ok(DateOrder::MonthFirst);
    }
    Err(CellFault {
        problem: "could have the day or the month first".to_owned(),
        next_step: CoverStep::ChooseDateOrder.into(),
    })
}

/// Reads `3` or `3rd`.
fn numeral(word: &str) -> Result<i16, CellFault> {
    ["st", "nd", "rd", "th", ""]
        .iter()
        .find_map(|end| word.strip_suffix(end)?.parse().ok())
        .ok_or_else(unreadable)
}

fn unreadable() -> CellFault {
    CellFault::new("is not a date with a time", "Write it as 2027-01-31 14:00")
}
