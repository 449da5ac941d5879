//! Weekly availability and daily quiet hours, on a person's own wall clock.

use std::{fmt, str::FromStr};

use jiff::{SignedDuration, Timestamp, ZonedDateTime, tz::TimeZone};

use super::{
    cell::CellFault,
    clock::{self, DAY, Hours, Usually},
    dates::{DAYS, among, local},
};

const WEEK: i32 = 7 * DAY;
const NEVER: [&str; 3] = ["never", "none", "-"];
const PARTS_OF_DAY: [&str; 4] = ["morning", "afternoon", "evening", "night"];

/// With no window, never.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Availability(Vec<Window>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Window {
    days: Days,
    hours: Hours,
}

/// The first and the last, counted from Monday. They may wrap around the week's end.
type Days = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuietHours(Hours);

impl Availability {
    /// For people. It reads back as the same.
    pub fn in_short(&self) -> String {
        self.to_string()
            .replace("mon-sun 00:00-24:00", "any time")
            .replace(" 00:00-24:00", "")
    }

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
        days.map(|day| {
            self.hours.length() - (minute - day * DAY - self.hours.start).rem_euclid(WEEK)
        })
        .filter(|left| *left > 0)
        .max()
    }
}

impl QuietHours {
    /// When they end, if they hold now.
    pub fn end(self, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
        let here = local(now, zone);
        let left = Some(self.0.length() - (minute_of(&here) - self.0.start).rem_euclid(DAY))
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

impl FromStr for Availability {
    type Err = CellFault;

    fn from_str(text: &str) -> Result<Self, CellFault> {
        let text = clock::plain(text);
        let mut windows = Vec::new();
        if !NEVER.contains(&text.trim()) {
            for part in text.split([';', '\n']) {
                windows.extend(read_windows(part)?);
            }
        }
        Ok(Self(windows))
    }
}

impl FromStr for QuietHours {
    type Err = CellFault;

    fn from_str(text: &str) -> Result<Self, CellFault> {
        let unreadable = || CellFault::new("is not a part of the day", "Write it as 22:00-07:00");
        let hours = Hours::read(text, Usually::Night).ok_or_else(unreadable)??;
        (hours.length() < DAY)
            .then_some(Self(hours))
            .ok_or_else(unreadable)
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

/// Reads days with their hours, such as `mon, wed-fri 9-12, 14:00-17:00, saturdays`. Hours with no
/// days of their own are for the days before, and days with no hours are whole.
fn read_windows(text: &str) -> Result<Vec<Window>, CellFault> {
    let mut windows = Vec::new();
    let mut days = Vec::new();
    let mut read_up_to = 0;
    for found in clock::ranges_in(text) {
        let named = read_days(&text[read_up_to..found.start])?;
        if !named.is_empty() {
            days = named;
        }
        let hours = Hours::read(&text[found.clone()], Usually::Day).ok_or_else(unreadable)??;
        if days.is_empty() {
            return Err(CellFault::new(
                "does not say on which days",
                "Write it as Mon-Fri 9am-5pm",
            ));
        }
        windows.extend(days.iter().map(|&days| Window { days, hours }));
        read_up_to = found.end;
    }
    let whole_days = read_days(&text[read_up_to..])?.into_iter();
    windows.extend(whole_days.map(|days| Window {
        days,
        hours: Hours::WHOLE_DAY,
    }));
    Ok(windows)
}

fn read_days(text: &str) -> Result<Vec<Days>, CellFault> {
    if let Some(part) = PARTS_OF_DAY.iter().find(|part| text.contains(*part)) {
        return Err(CellFault::new(
            format!("does not say which hours the {part} has"),
            "Write them out, as in Sat 9am-1pm",
        ));
    }
    let joined = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
    let day = |word: &str| among(&DAYS, word.strip_suffix('s').unwrap_or(word));
    let span = |word: &str| match word {
        "any" | "anytime" | "always" | "daily" | "everyday" => Some((0, 6)),
        "weekday" | "weekdays" => Some((0, 4)),
        "weekend" | "weekends" => Some((5, 6)),
        _ => {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            day(first).zip(day(last))
        }
    };
    joined
        .replace("every day", "daily")
        .replace("all day", "")
        .split(|c: char| c.is_whitespace() || ",&/+:.()".contains(c))
        .filter(|word| !["", "and", "or", "on", "from", "every", "day", "time"].contains(word))
        .map(|word| span(word).ok_or_else(unreadable))
        .collect()
}

fn unreadable() -> CellFault {
    CellFault::new(
        "is not a list of days and hours",
        "Write it as Mon-Fri 9am-5pm; Sat 10:00-14:00",
    )
}

fn minute_of(time: &ZonedDateTime) -> i32 {
    i32::from(time.hour()) * 60 + i32::from(time.minute())
}
