//! People and shifts, from and to the cells of a row.

use jiff::tz::TimeZone;
use relay_proto::{
    Refusal,
    text::one_line,
    v1::{self, DateOrder},
};
use time::OffsetDateTime;

use super::{
    Availability, QuietHours, dates,
    table::{Columns, Row},
};

pub const PEOPLE: Columns = Columns {
    names: &[
        "id",
        "name",
        "email",
        "active",
        "opted_in",
        "certifications",
        "availability",
        "quiet_hours",
        "max_requests_per_week",
        "notes",
        "timezone",
        "account",
    ],
    required: 7,
};
pub const SHIFTS: Columns = Columns {
    names: &[
        "id",
        "title",
        "starts_at",
        "ends_at",
        "location",
        "required_certification",
        "headcount",
        "notes",
        "project",
    ],
    required: 4,
};
pub const ASSIGNMENTS: Columns = Columns {
    names: &["shift_id", "person_id", "slot_no"],
    required: 2,
};
const OF_AN_ACCOUNT: Columns = Columns {
    names: &[
        "email",
        "opted_in",
        "quiet_hours",
        "max_requests_per_week",
        "timezone",
    ],
    required: 0,
};
pub const MAX_HEADCOUNT: i32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: String,
    pub name: String,
    pub active: bool,
    /// In lower case.
    pub certifications: Vec<String>,
    pub availability: Availability,
    pub notes: String,
    pub account: Option<String>,
    pub preferences: Preferences,
    /// Their preferences were set outside a file, so no import loosens them.
    pub pinned: bool,
}

/// Where and when someone may be asked. An account has these too.
#[derive(Clone, Debug, PartialEq)]
pub struct Preferences {
    pub email: Option<String>,
    pub opted_in: bool,
    pub quiet_hours: Option<QuietHours>,
    pub max_requests_per_week: Option<i32>,
    pub timezone: Option<TimeZone>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub id: String,
    pub title: String,
    pub starts_at: OffsetDateTime,
    pub ends_at: OffsetDateTime,
    pub location: String,
    pub required_certification: Option<String>,
    pub headcount: i32,
    pub notes: String,
    pub project: Option<String>,
}

impl Person {
    pub(super) fn read(row: &Row) -> Result<Self, Refusal> {
        let list = |text: &str| {
            Ok(text
                .split([',', ';'])
                .map(|name| line(name).to_lowercase())
                .filter(|name| !name.is_empty())
                .collect())
        };
        Ok(Self {
            id: row.read("id", id)?,
            name: row.read("name", words)?,
            active: row.read("active", yes_or_no)?,
            certifications: row.read("certifications", list)?,
            availability: row.read("availability", str::parse)?,
            notes: row.read("notes", |text| Ok(text.to_owned()))?,
            account: row.optional("account", |text| Ok(text.to_lowercase()))?,
            preferences: Preferences::read(row)?,
            pinned: false,
        })
    }

    /// In the order of [`PEOPLE`].
    pub(super) fn cells(&self) -> Vec<String> {
        let [email, opted_in, quiet_hours, cap, timezone] = self.preferences.cells();
        let (certifications, availability, account) = (
            self.certifications.join(", "),
            self.availability.to_string(),
            text(&self.account),
        );
        vec![
            self.id.clone(),
            self.name.clone(),
            email,
            word(self.active),
            opted_in,
            certifications,
            availability,
            quiet_hours,
            cap,
            self.notes.clone(),
            timezone,
            account,
        ]
    }
}

impl Preferences {
    pub fn with(&self, whose: &str, settings: &[v1::Setting]) -> Result<Self, Refusal> {
        Self::read(
            &Row::of_settings(whose.to_owned(), OF_AN_ACCOUNT, settings)?.over(self.cells().into()),
        )
    }

    pub fn zone_name(&self) -> Option<&str> {
        self.timezone.as_ref()?.iana_name()
    }

    fn read(row: &Row) -> Result<Self, Refusal> {
        Ok(Self {
            email: row.optional("email", email)?,
            opted_in: row.read("opted_in", yes_or_no)?,
            quiet_hours: row.optional("quiet_hours", str::parse)?,
            max_requests_per_week: row
                .optional("max_requests_per_week", |text| number(text, 0, 1000))?,
            timezone: row.optional("timezone", dates::time_zone)?,
        })
    }

    fn cells(&self) -> [String; 5] {
        [
            text(&self.email),
            word(self.opted_in),
            text(&self.quiet_hours),
            text(&self.max_requests_per_week),
            text(&self.zone_name()),
        ]
    }
}

impl Shift {
    pub(super) fn read(row: &Row, zone: &TimeZone, order: DateOrder) -> Result<Self, Refusal> {
        let starts_at = row.read("starts_at", |text| dates::read(text, zone, order))?;
        let end = |text: &str| {
            Some(dates::read(text, zone, order)?)
                .filter(|end| *end > starts_at)
                .ok_or_else(|| "is not after the start".to_owned())
        };
        let certification = |text: &str| match text.contains([',', ';']) {
            true => Err("names several|A shift requires at most one certification".to_owned()),
            false => Ok(line(text).to_lowercase()),
        };
        Ok(Self {
            id: row.read("id", id)?,
            title: row.read("title", words)?,
            starts_at,
            ends_at: row.read("ends_at", end)?,
            location: row.read("location", |text| Ok(line(text)))?,
            required_certification: row.optional("required_certification", certification)?,
            headcount: row
                .optional("headcount", |text| number(text, 1, MAX_HEADCOUNT))?
                .unwrap_or(1),
            notes: row.read("notes", |text| Ok(text.to_owned()))?,
            project: row.optional("project", |text| Ok(text.to_lowercase()))?,
        })
    }

    /// In the order of [`SHIFTS`].
    pub(super) fn cells(&self, zone: &TimeZone) -> Vec<String> {
        let [start, end] = [self.starts_at, self.ends_at].map(|time| dates::write(time, zone));
        vec![
            self.id.clone(),
            self.title.clone(),
            start,
            end,
            self.location.clone(),
            text(&self.required_certification),
            self.headcount.to_string(),
            self.notes.clone(),
            text(&self.project),
        ]
    }

    /// Whether a yes to one is a yes to the other.
    pub fn asks_the_same_as(&self, other: &Self) -> bool {
        let terms = |it: &Self| {
            (
                it.title.to_lowercase(),
                it.starts_at,
                it.ends_at,
                it.location.to_lowercase(),
                it.required_certification.clone(),
            )
        };
        terms(self) == terms(other)
    }

    pub fn when(&self, zone: &TimeZone) -> String {
        dates::span_of(self.starts_at, self.ends_at, zone)
    }
}

/// A bare address, in lower case.
pub fn email(text: &str) -> Result<String, String> {
    let mailbox = text
        .trim_start_matches("mailto:")
        .parse::<lettre::message::Mailbox>();
    mailbox
        .map(|mailbox| mailbox.email.to_string().to_lowercase())
        .map_err(|_| "is not one mail address".to_owned())
}

/// Ids are compared in lower case, since a spreadsheet may capitalise one.
pub fn id(text: &str) -> Result<String, String> {
    let fits = (1..=64).contains(&text.len()) && !text.contains(char::is_control);
    fits.then(|| text.to_lowercase())
        .ok_or_else(|| "is not an id|Give one of up to 64 characters".to_owned())
}

pub fn number(text: &str, least: i32, most: i32) -> Result<i32, String> {
    let whole = text
        .split_once(['.', ','])
        .filter(|(_, fraction)| ["0", "00"].contains(fraction))
        .map_or(text, |(whole, _)| whole);
    whole
        .parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| format!("is not a whole number from {least} to {most}"))
}

fn yes_or_no(text: &str) -> Result<bool, String> {
    match text.to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "1.0" => Ok(true),
        "no" | "n" | "false" | "0" | "0.0" => Ok(false),
        _ => Err("is neither yes nor no|Write yes or no".to_owned()),
    }
}

fn words(text: &str) -> Result<String, String> {
    Some(line(text))
        .filter(|words| !words.is_empty())
        .ok_or_else(|| "is not allowed here|Fill it in".to_owned())
}

fn line(text: &str) -> String {
    one_line(text, usize::MAX)
}

fn word(flag: bool) -> String {
    if flag { "yes" } else { "no" }.to_owned()
}

fn text(value: &Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
