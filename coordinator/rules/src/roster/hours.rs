//! Weekly availability and daily quiet hours, on a person's own wall clock.

use std::{fmt, str::FromStr};

use jiff::{SignedDuration, Timestamp, ZonedDateTime, tz::TimeZone};

use super::{
    cell::CellFault,
    dates::{DAYS, among, local, time_of_day},
};

const DAY: i32 = 24 * 60;
const WEEK: i32 = 7 * DAY;

/// With no window, never.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Availability(Vec<Window>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Window {
    /// From Monday. They may wrap around the week's end.
    days: (usize, usize),
    hours: Hours,
}

/// Minutes since midnight. An end that is not after the start is on the next day.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hours(i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuietHours(Hours);

impl Availability {
    /// Whether one window, or several that touch, hold the whole of it.
    pub fn holds(&self, start: Timestamp, end: Timestamp, zone: &TimeZone) -> bool {
        let start = local(start, zone);
        let end = local(end, zone);
        let mut reached =
            i32::from(start.weekday().to_monday_zero_offset()) * DAY + minute_of(&start);
        let goal = i64::from(reached)
            + start
                .datetime()
                .duration_until(end.datetime())
                .as_mins()
                .clamp(1, WEEK.into());
        while i64::from(reached) < goal {
            let Some(left) = self
                .0
                .iter()
                .filter_map(|window| window.left_at(reached))
                .max()
            else {
                return false;
            };
            reached += left;
        }
        true
    }
}

impl Window {
    /// How many minutes remain of it, if it is open at this minute of the week.
    fn left_at(self, minute: i32) -> Option<i32> {
        let days =
            (self.days.0..=self.days.0 + (self.days.1 + 7 - self.days.0) % 7).map(|day| day as i32);
        days.map(|day| self.hours.length() - (minute - day * DAY - self.hours.0).rem_euclid(WEEK))
            .filter(|left| *left > 0)
            .max()
    }
}

impl QuietHours {
    /// When they end, if they hold now.
    pub fn end(self, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
        let here = local(now, zone);
        let left = Some(self.0.length() - (minute_of(&here) - self.0.0).rem_euclid(DAY))
            .filter(|left| *left > 0)?;
        let wall = here
            .datetime()
            .checked_add(SignedDuration::from_secs(
                i64::from(left) * 60 - i64::from(here.second()),
            ))
            .ok()?;
        let end = Timestamp::from_second(zone.to_timestamp(wall).ok()?.as_second()).ok()?;
        // In the hour that comes twice, the first such time has passed.
        Some(end.max(now + SignedDuration::from_mins(1)))
    }
}

impl Hours {
    fn length(self) -> i32 {
        (self.1 - self.0 - 1).rem_euclid(DAY) + 1
    }

    fn read(text: &str) -> Option<Self> {
        let (start, end) = text.split_once('-')?;
        let hours = Self(time_of_day(start.trim())? % DAY, time_of_day(end.trim())?);
        // `9:00-5:00` is more likely a working day than twenty hours.
        let is_plainly_overnight =
            hours.0 > 12 * 60 + 59 || end.trim().starts_with('0') || text.contains('m');
        (hours.0 != hours.1 && (hours.0 < hours.1 || is_plainly_overnight)).then_some(hours)
    }
}

impl FromStr for Availability {
    type Err = CellFault;

    fn from_str(text: &str) -> Result<Self, CellFault> {
        let text = plain(text);
        let parts = text
            .split([';', '\n'])
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let windows: Option<Vec<_>> = parts.map(read_windows).collect();
        let windows = windows.ok_or_else(|| {
            CellFault::new(
                "is not a list of days and hours",
                "Write it as mon-fri 09:00-17:00; sat 10:00-14:00",
            )
        })?;
        Ok(Self(windows.concat()))
    }
}

impl FromStr for QuietHours {
    type Err = CellFault;

    fn from_str(text: &str) -> Result<Self, CellFault> {
        let hours = Hours::read(&plain(text)).filter(|hours| hours.length() < DAY);
        hours
            .map(Self)
            .ok_or_else(|| CellFault::new("is not a part of the day", "Write it as 22:00-07:00"))
    }
}

impl fmt::Display for Availability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let window = |Window {
                          days: (first, last),
                          hours,
                      }: &Window| match first == last {
            true => format!("{} {hours}", &DAYS[*first][..3]),
            false => format!("{}-{} {hours}", &DAYS[*first][..3], &DAYS[*last][..3]),
        };
        f.write_str(&self.0.iter().map(window).collect::<Vec<_>>().join("; "))
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:02}:{:02}-{:02}:{:02}",
            self.0 / 60,
            self.0 % 60,
            self.1 / 60,
            self.1 % 60
        )
    }
}

/// Reads days with their hours, such as `mon, wed-fri 09:00-12:00, 14:00-17:00`.
fn read_windows(text: &str) -> Option<Vec<Window>> {
    let first_digit = text.find(|c: char| c.is_ascii_digit());
    let (days, hours) = first_digit.map_or((text, "00:00-24:00"), |at| text.split_at(at));
    let hours: Vec<_> = hours.split(',').map(Hours::read).collect::<Option<_>>()?;
    let mut windows = Vec::new();
    for span in days.split(',') {
        let days = read_days(span)?;
        windows.extend(hours.iter().map(|&hours| Window { days, hours }));
    }
    Some(windows)
}

fn read_days(span: &str) -> Option<(usize, usize)> {
    let (first, last) = match span.trim() {
        "any" | "daily" => ("mon", "sun"),
        "weekdays" => ("mon", "fri"),
        "weekends" => ("sat", "sun"),
        _ => span.split_once('-').unwrap_or((span, span)),
    };
    among(&DAYS, first.trim()).zip(among(&DAYS, last.trim()))
}

fn minute_of(time: &ZonedDateTime) -> i32 {
    i32::from(time.hour()) * 60 + i32::from(time.minute())
}

fn plain(text: &str) -> String {
    text.to_lowercase()
        .replace(['–', '—'], "-")
        .replace(" to ", "-")
}
