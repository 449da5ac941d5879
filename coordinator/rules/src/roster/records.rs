//! People and shifts, from and to the cells of a row.

use std::collections::HashSet;

use jiff::{Timestamp, tz::TimeZone};
use relay_types::text::one_line;

use super::{
    cell,
    cell::CellFault,
    columns::PREFERENCES,
    dates,
    dates::DateOrder,
    hours::{Availability, QuietHours},
    row::{Faults, Row},
};
use crate::{input::Setting, next_step::CoverStep, refusal::Refusal};

pub const MAX_HEADCOUNT: i32 = 1000;
/// The preferences that a person may set on their own page.
const OWN_PREFERENCES: [&str; 4] = [
    "opted_in",
    "quiet_hours",
    "max_requests_per_week",
    "timezone",
];

/// Someone on the rota, who needs no account.
#[derive(Clone, Debug, PartialEq)]
pub struct RosterPerson {
    pub id: String,
    pub name: String,
    pub active: bool,
    /// In lower case.
    pub certifications: Vec<String>,
    pub availability: Availability,
    pub notes: String,
    pub account: Option<String>,
    /// As it was written. Relay only shows it.
    pub phone: String,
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

pub struct OwnChoice {
    pub settings: Vec<Setting>,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub id: String,
    pub title: String,
    pub starts_at: Timestamp,
    pub ends_at: Timestamp,
    pub location: String,
    pub required_certification: Option<String>,
    pub headcount: i32,
    pub notes: String,
    pub project: Option<String>,
}

impl RosterPerson {
    pub fn missing(id: &str) -> Refusal {
        Refusal::not_found(format!(
            "the rota has no person with the id {:?}",
            one_line(id, 80)
        ))
        .next(CoverStep::ListPeople)
    }

    pub(super) fn read(row: &Row) -> Result<Self, Refusal> {
        let list = |text: &str| {
            let names = text
                .split([',', ';'])
                .map(|name| cell::line(name).to_lowercase());
            Ok(names.filter(|name| !name.is_empty()).collect())
        };
        let mut faults = Faults::default();
        let id = faults.keep(row.read("id", cell::id));
        let name = faults.keep(row.read("name", cell::required_line));
        let active = faults.keep(row.read("active", cell::yes_or_no));
        let certifications = faults.keep(row.read("certifications", list));
        let availability = faults.keep(row.read("availability", str::parse));
        let notes = faults.keep(row.read("notes", |text| Ok(text.to_owned())));
        let account = faults.keep(row.optional("account", |text| Ok(text.to_lowercase())));
        let phone = faults.keep(row.read("phone", |text| Ok(cell::line(text))));
        let preferences = faults.keep(Preferences::read(row));
        faults.finish(|| {
            Some(Self {
                id: id?,
                name: name?,
                active: active?,
                certifications: certifications?,
                availability: availability?,
                notes: notes?,
                account: account?,
                phone: phone?,
                preferences: preferences?,
                pinned: false,
            })
        })
    }

    /// In the order of the file's columns.
    pub(super) fn cells(&self) -> Vec<String> {
        let [email, opted_in, quiet_hours, cap, timezone] = self.preferences.cells();
        let active = if self.active { "yes" } else { "no" };
        vec![
            self.id.clone(),
            self.name.clone(),
            email,
            active.to_owned(),
            opted_in,
            self.certifications.join(", "),
            self.availability.to_string(),
            quiet_hours,
            cap,
            self.notes.clone(),
            timezone,
            or_empty(self.account.as_ref()),
            self.phone.clone(),
        ]
    }
}

impl Preferences {
    pub fn zone_or<'a>(&'a self, organizations: &'a TimeZone) -> &'a TimeZone {
        self.timezone.as_ref().unwrap_or(organizations)
    }

    /// `whose` begins the message of a refusal.
    pub fn with(&self, whose: &str, settings: &[Setting]) -> Result<Self, Refusal> {
        let row = Row::of_settings(whose.to_owned(), PREFERENCES, settings)?;
        Self::read(&row.over(self.cells().into()))
    }

    /// What counts of the form that someone has sent about themselves. An opt-out counts even if
    /// the rest is refused.
    pub fn own_choice(&self, form: &[Setting]) -> OwnChoice {
        let mut settings = form.to_vec();
        settings.retain(|setting| OWN_PREFERENCES.contains(&setting.name.as_str()));
        let refusal = self.with("Your preferences", &settings).err();
        if refusal.is_some() {
            settings.retain(|setting| {
                setting.name == "opted_in" && cell::yes_or_no(&setting.value) == Ok(false)
            });
        }
        OwnChoice { settings, refusal }
    }

    pub fn zone_name(&self) -> Option<&str> {
        self.timezone.as_ref()?.iana_name()
    }

    pub(super) fn has_limits_of(&self, other: &Self) -> bool {
        self.opted_in == other.opted_in
            && self.quiet_hours == other.quiet_hours
            && self.max_requests_per_week == other.max_requests_per_week
    }

    /// These preferences, no looser than a person's `own`.
    pub(super) fn limited_by(&self, own: &Self) -> Self {
        let caps = own
            .max_requests_per_week
            .into_iter()
            .chain(self.max_requests_per_week);
        Self {
            opted_in: own.opted_in && self.opted_in,
            quiet_hours: own.quiet_hours.or(self.quiet_hours),
            max_requests_per_week: caps.min(),
            ..self.clone()
        }
    }

    fn read(row: &Row) -> Result<Self, Refusal> {
        let mut faults = Faults::default();
        let email = faults.keep(row.optional("email", cell::email));
        let opted_in = faults.keep(row.read("opted_in", cell::yes_or_no));
        let quiet_hours = faults.keep(row.optional("quiet_hours", str::parse));
        let cap =
            faults.keep(row.optional("max_requests_per_week", |text| cell::number(text, 0, 1000)));
        let timezone = faults.keep(row.optional("timezone", dates::time_zone));
        faults.finish(|| {
            Some(Self {
                email: email?,
                opted_in: opted_in?,
                quiet_hours: quiet_hours?,
                max_requests_per_week: cap?,
                timezone: timezone?,
            })
        })
    }

    fn cells(&self) -> [String; 5] {
        let opted_in = if self.opted_in { "yes" } else { "no" };
        [
            or_empty(self.email.as_ref()),
            opted_in.to_owned(),
            or_empty(self.quiet_hours),
            or_empty(self.max_requests_per_week),
            or_empty(self.zone_name()),
        ]
    }
}

impl Shift {
    pub fn missing(id: &str) -> Refusal {
        Refusal::not_found(format!(
            "the rota has no shift with the id {:?}",
            one_line(id, 80)
        ))
        .next(CoverStep::ListShifts)
    }

    /// Whether a yes to one is a yes to the other.
    pub fn asks_the_same_as(&self, other: &Self) -> bool {
        self.reads_the_same_as(other) && self.required_certification == other.required_certification
    }

    /// Whether its holders would see no difference.
    pub fn reads_the_same_as(&self, other: &Self) -> bool {
        self.title.to_lowercase() == other.title.to_lowercase()
            && self.starts_at == other.starts_at
            && self.ends_at == other.ends_at
            && self.location.to_lowercase() == other.location.to_lowercase()
    }

    /// Names it for people, as in "Packing on Sat 2 Jan".
    pub fn name(&self, zone: &TimeZone) -> String {
        format!(
            "{} on {}",
            self.title,
            dates::local(self.starts_at, zone).strftime("%a %-d %b")
        )
    }

    pub fn when(&self, zone: &TimeZone) -> String {
        dates::span_of(self.starts_at, self.ends_at, zone)
    }

    pub fn free_slot(&self, taken: impl Iterator<Item = i32>) -> Result<i32, Refusal> {
        let taken: HashSet<_> = taken.collect();
        (1..=self.headcount)
            .find(|slot| !taken.contains(slot))
            .ok_or_else(|| {
                Refusal::wrong_state(format!("the shift {} is full", self.title)).next(
                    CoverStep::RaiseHeadcount {
                        shift: self.id.clone(),
                    },
                )
            })
    }

    pub(super) fn read(
        row: &Row,
        zone: &TimeZone,
        order: Option<DateOrder>,
    ) -> Result<Self, Refusal> {
        let mut faults = Faults::default();
        let starts_at = faults.keep(row.read("starts_at", |text| dates::read(text, zone, order)));
        let end = |text: &str| match dates::read(text, zone, order)? {
            end if Some(end) > starts_at => Ok(end),
            _ => Err(CellFault::plain("is not after the start")),
        };
        let certification = |text: &str| {
            if text.contains([',', ';']) {
                return Err(CellFault::new(
                    "names several",
                    "A shift requires at most one certification",
                ));
            }
            Ok(cell::line(text).to_lowercase())
        };
        let id = faults.keep(row.read("id", cell::id));
        let title = faults.keep(row.read("title", cell::required_line));
        let ends_at = faults.keep(row.read("ends_at", end));
        let location = faults.keep(row.read("location", |text| Ok(cell::line(text))));
        let certification = faults.keep(row.optional("required_certification", certification));
        let headcount =
            faults.keep(row.optional("headcount", |text| cell::number(text, 1, MAX_HEADCOUNT)));
        let notes = faults.keep(row.read("notes", |text| Ok(text.to_owned())));
        let project = faults.keep(row.optional("project", |text| Ok(text.to_lowercase())));
        faults.finish(|| {
            Some(Self {
                id: id?,
                title: title?,
                starts_at: starts_at?,
                ends_at: ends_at?,
                location: location?,
                required_certification: certification?,
                headcount: headcount?.unwrap_or(1),
                notes: notes?,
                project: project?,
            })
        })
    }

    /// In the order of the file's columns.
    pub(super) fn cells(&self, zone: &TimeZone) -> Vec<String> {
        vec![
            self.id.clone(),
            self.title.clone(),
            dates::write(self.starts_at, zone),
            dates::write(self.ends_at, zone),
            self.location.clone(),
            or_empty(self.required_certification.as_ref()),
            self.headcount.to_string(),
            self.notes.clone(),
            or_empty(self.project.as_ref()),
        ]
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
