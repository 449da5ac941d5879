//! Dates and times as people spell them, and time zones.

use std::sync::LazyLock;

use jiff::{
    Timestamp, ZonedDateTime,
    civil::DateTime,
    tz::{Offset, TimeZone},
};
use regex::Regex;
use relay_proto::v1::DateOrder;
use time::OffsetDateTime;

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
const UNREADABLE: &str = "is not a date with a time|Write it as 2027-01-31 14:00";

/// A date, a time of day, and perhaps an offset.
static PARTS: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"^(.+?)(?:t|[\s,]+(?:at\s+)?)(\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?|\s*[ap]\.?m\.?))\s*(z|utc|gmt|[+-]\d\d:?\d\d)?$").ok()
});

pub fn time_zone(name: &str) -> Result<TimeZone, String> {
    TimeZone::get(name).map_err(|_| {
        "is not a time zone|Use a name such as Europe/Lisbon or America/Chicago".to_owned()
    })
}

pub fn local(time: OffsetDateTime, zone: &TimeZone) -> ZonedDateTime {
    Timestamp::from_second(time.unix_timestamp())
        .unwrap_or(Timestamp::UNIX_EPOCH)
        .to_zoned_datetime(zone.clone())
}

/// "Sat 2 Jan 2027, 10:00 to 14:00 CET".
pub fn span_of(start: OffsetDateTime, end: OffsetDateTime, zone: &TimeZone) -> String {
    let (start, end) = (local(start, zone), local(end, zone));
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

/// As [`read`] takes it back: with an offset only where the clocks go back.
pub fn write(time: OffsetDateTime, zone: &TimeZone) -> String {
    let time = local(time, zone);
    let is_twice = zone.to_ambiguous_timestamp(time.datetime()).is_ambiguous();
    time.strftime(if is_twice { "%F %H:%M%:z" } else { "%F %H:%M" })
        .to_string()
}

/// To the minute.
pub fn read(text: &str, zone: &TimeZone, order: DateOrder) -> Result<OffsetDateTime, String> {
    let text = text.to_lowercase();
    let parts = PARTS
        .as_ref()
        .and_then(|parts| parts.captures(&text))
        .ok_or(UNREADABLE)?;
    let ((year, month, day), minutes) = (
        date(&parts[1], order)?,
        time_of_day(&parts[2]).ok_or(UNREADABLE)?,
    );
    let midnight =
        DateTime::new(year, month, day, 0, 0, 0, 0).map_err(|_| "is not a day of the calendar")?;
    let civil = midnight
        .checked_add(jiff::SignedDuration::from_mins(minutes.into()))
        .map_err(|_| UNREADABLE)?;
    let zone = match parts
        .get(3)
        .map(|offset| offset.as_str().replace(':', "").parse::<i32>().unwrap_or(0))
    {
        Some(offset) => TimeZone::fixed(
            Offset::from_seconds(offset / 100 * 3600 + offset % 100 * 60)
                .map_err(|_| UNREADABLE)?,
        ),
        None => zone.clone(),
    };
    let instant = zone.to_ambiguous_timestamp(civil).unambiguous();
    let instant = instant.map_err(
        |_| "comes twice or not at all, because the clocks change then|Add its offset, as in 2026-10-25 02:30+02:00",
    )?;
    Ok(OffsetDateTime::from_unix_timestamp(instant.as_second()).map_err(|_| UNREADABLE)?)
}

/// Minutes since midnight, from `9:30`, `09:30:00`, `9am` or `24:00` in lower case.
pub fn time_of_day(text: &str) -> Option<i32> {
    let (digits, half) = text.split_at(text.find(['a', 'p']).unwrap_or(text.len()));
    let mut numbers = digits.trim().split([':', '.']).map(str::parse::<u8>);
    let (hour, minute) = (
        i32::from(numbers.next()?.ok()?),
        i32::from(numbers.next().unwrap_or(Ok(0)).ok()?),
    );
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

fn date(text: &str, order: DateOrder) -> Result<(i16, i8, i8), String> {
    let words: Vec<_> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty() && among(&DAYS, word).is_none())
        .collect();
    let [first, second, third] = words[..] else {
        return Err(UNREADABLE.into());
    };
    let number = |word: &str| {
        ["st", "nd", "rd", "th", ""]
            .iter()
            .find_map(|end| word.strip_suffix(end)?.parse::<i16>().ok())
            .ok_or(UNREADABLE)
    };
    let month = |word: &str| among(&MONTHS, word).map(|index| index as i16 + 1);
    let (year, month, day) = match (month(first), month(second)) {
        (_, named) if first.len() == 4 && first.parse::<i16>().is_ok() => (
            number(first)?,
            named.map_or_else(|| number(second), Ok)?,
            number(third)?,
        ),
        (Some(month), _) => (number(third)?, month, number(second)?),
        (_, Some(month)) => (number(third)?, month, number(first)?),
        (None, None) => {
            let (first, second) = (number(first)?, number(second)?);
            let is_day_first = match order {
                DateOrder::DayFirst => true,
                DateOrder::MonthFirst => false,
                // Nobody puts the month first with dots.
                DateOrder::Unspecified if text.contains('.') || first > 12 || first == second => true,
                DateOrder::Unspecified if second > 12 => false,
                DateOrder::Unspecified => return Err("could have the day or the month first|Write it as 2027-01-31 14:00, or import with --dates day-first or month-first".into()),
            };
            if is_day_first {
                (number(third)?, second, first)
            } else {
                (number(third)?, first, second)
            }
        }
    };
    let year = Some(if year < 100 { year + 2000 } else { year })
        .filter(|year| (1970..3000).contains(year))
        .ok_or(UNREADABLE)?;
    Ok((year, month.min(99) as i8, day.min(99) as i8))
}
