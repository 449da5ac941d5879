//! Hours of the day as people write them, such as `5-8pm`.

use std::{fmt, ops::Range, sync::LazyLock};

use regex::Regex;

use super::{cell::CellFault, dates::time_of_day};

pub const DAY: i32 = 24 * 60;
const HALF: i32 = DAY / 2;
const TIME: &str = r"\d{1,2}(?:[:.]\d\d(?::\d\d)?)?(?:\s*[ap]\.?m\b\.?)?";

static RANGE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(&format!(r"{TIME}\s*-\s*{TIME}")).ok());
static LONE_TIME: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(&format!("^{TIME}$")).ok());

/// Minutes since midnight. An end that is not after the start is on the next day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hours {
    pub start: i32,
    pub end: i32,
}

/// When such hours tend to be, which says whether `9-5` can be taken for a working day.
#[derive(Clone, Copy, PartialEq)]
pub enum Usually {
    Day,
    Night,
}

/// One end, as it was written.
#[derive(Clone, Copy)]
struct Written {
    minutes: i32,
    has_am_or_pm: bool,
    has_leading_zero: bool,
    has_minutes: bool,
}

impl Hours {
    pub const WHOLE_DAY: Self = Self { start: 0, end: DAY };

    pub fn length(self) -> i32 {
        (self.end - self.start - 1).rem_euclid(DAY) + 1
    }

    /// `None` if the text is no pair of times, and a fault if it could mean two.
    pub fn read(text: &str, usually: Usually) -> Option<Result<Self, CellFault>> {
        let text = plain(text);
        let (start, end) = text.split_once('-')?;
        let start = Written::read(start.trim())?;
        let end = Written::read(end.trim())?;
        let hours = match (start.has_am_or_pm, end.has_am_or_pm) {
            (true, false) if !end.is_24_hour() => Some(Self::until_next(start, end)),
            (false, true) if !start.is_24_hour() => Self::before(start, end),
            (false, false) => Self::unmarked(start, end, usually),
            _ => Some(Self::new(start.minutes, end.minutes)),
        };
        // Nobody means 11am to 10am.
        let is_meant =
            |hours: &Self| !(10 * 60..hours.start).contains(&hours.end) || hours.start >= 13 * 60;
        match hours.filter(is_meant) {
            Some(hours) => (hours.start != hours.end).then_some(Ok(hours)),
            None => Some(Err(CellFault::new(
                format!(
                    "leaves in doubt whether {} begins in the morning or later",
                    text.trim()
                ),
                "Give am or pm at both ends, as in 9pm-7am",
            ))),
        }
    }

    fn new(start: i32, end: i32) -> Self {
        Self {
            start: start % DAY,
            end,
        }
    }

    /// `9am-5` ends when a clock next shows five.
    fn until_next(start: Written, end: Written) -> Self {
        let length = (end.minutes - start.minutes - 1).rem_euclid(HALF) + 1;
        Self::new(start.minutes, (start.minutes + length - 1) % DAY + 1)
    }

    /// `5-8pm` begins in the afternoon, and `9-1pm` in the morning. `9-7am` would begin the day
    /// before, or is a slip.
    fn before(start: Written, end: Written) -> Option<Self> {
        let morning = start.minutes % HALF;
        let start = [morning + HALF, morning]
            .into_iter()
            .find(|start| *start < end.minutes)?;
        Some(Self::new(start, end.minutes))
    }

    fn unmarked(start: Written, end: Written, usually: Usually) -> Option<Self> {
        let as_written = Self::new(start.minutes, end.minutes);
        if end.is_24_hour()
            || !(60..13 * 60).contains(&start.minutes)
            || start.minutes == end.minutes
        {
            return Some(as_written);
        }
        if end.minutes < start.minutes {
            let is_working_day = usually == Usually::Day && start.minutes >= 6 * 60;
            return is_working_day.then(|| Self::until_next(start, end));
        }
        // `6-9` is as likely an evening. A spreadsheet writes an early morning as `6:00`.
        let earliest = if start.has_minutes { 6 * 60 } else { 8 * 60 };
        (start.has_leading_zero || start.minutes >= earliest || end.minutes >= HALF)
            .then_some(as_written)
    }
}

impl Written {
    fn read(text: &str) -> Option<Self> {
        Some(Self {
            minutes: time_of_day(text).filter(|_| is_time(text))?,
            has_am_or_pm: text.contains('m'),
            has_leading_zero: text.starts_with('0'),
            has_minutes: text.contains([':', '.']),
        })
    }

    fn is_24_hour(self) -> bool {
        self.has_leading_zero || self.minutes >= 13 * 60
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", write(self.start), write(self.end))
    }
}

pub fn write(minutes: i32) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// Whether it is a time of day with no date.
pub fn is_time(text: &str) -> bool {
    LONE_TIME
        .as_ref()
        .is_some_and(|time| time.is_match(&plain(text)))
}

/// Where a [`plain`] text has pairs of times.
pub fn ranges_in(text: &str) -> impl Iterator<Item = Range<usize>> {
    RANGE
        .iter()
        .flat_map(move |range| range.find_iter(text))
        .map(|found| found.range())
}

/// In lower case, with a hyphen for each way to say "to".
pub fn plain(text: &str) -> String {
    text.to_lowercase()
        .replace(['–', '—'], "-")
        .replace(" to ", "-")
        .replace(" until ", "-")
        .replace("-noon", "-12pm")
        .replace(" noon", " 12pm")
        .replace("midnight", "12am")
}
