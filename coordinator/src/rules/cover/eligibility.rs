//! Who may be asked, and whose yes counts. Every reason that applies is kept, with a sentence to correct it by.

use jiff::tz::TimeZone;
use relay_proto::{
    text::count,
    v1::{self, Ineligibility},
};
use time::OffsetDateTime;

use super::{Gap, Pool};
use crate::rules::{
    Worker,
    roster::{Availability, Preferences, local},
};

#[derive(Clone, Debug)]
pub struct Candidate {
    /// A person's id, or an account's name.
    pub id: String,
    pub name: String,
    pub active: bool,
    pub preferences: Preferences,
    pub notes: String,
    /// In the last 7 days.
    pub recent_requests: i64,
    pub standing: Standing,
}

#[derive(Clone, Debug)]
pub enum Standing {
    Shift {
        certifications: Vec<String>,
        availability: Availability,
        /// The title of a shift of theirs that overlaps, which may be this one.
        overlap: Option<String>,
        /// This shift, whichever slot and however long ago.
        has_cancelled: bool,
    },
    Conversation {
        /// Only those that are granted to the project, so that no reason reveals a hidden one.
        workers: Vec<Worker>,
        on_shift: bool,
    },
}

pub type Reason = (Ineligibility, String);

impl Candidate {
    pub fn zone<'a>(&'a self, pool: &'a Pool) -> &'a TimeZone {
        self.preferences.timezone.as_ref().unwrap_or(&pool.zone)
    }

    pub(super) fn quiet_until(&self, now: OffsetDateTime, pool: &Pool) -> Option<OffsetDateTime> {
        self.preferences.quiet_hours?.end(now, self.zone(pool))
    }
}

impl Gap {
    /// The reasons that also refuse a yes.
    pub(super) fn bars(&self, person: &Candidate, pool: &Pool) -> Vec<Reason> {
        use Ineligibility::*;
        let (name, mut all) = (&person.name, Vec::new());
        let mut note = |applies: bool, code, sentence: &dyn Fn() -> String| {
            all.extend(applies.then(|| (code, sentence())))
        };
        note(!person.active, Inactive, &|| {
            format!("{name} is not active.")
        });
        note(!person.preferences.opted_in, NotOptedIn, &|| {
            format!("{name} has not opted in to requests.")
        });
        let has_cancelled = matches!(
            person.standing,
            Standing::Shift {
                has_cancelled: true,
                ..
            }
        );
        note(
            person.id == self.caused_by || has_cancelled,
            CausedGap,
            &|| format!("{name} dropped out of this."),
        );
        match (&person.standing, self.shift()) {
            (
                Standing::Shift {
                    certifications,
                    availability,
                    overlap,
                    ..
                },
                Some(shift),
            ) => {
                if let Some(needed) = &shift.required_certification {
                    note(
                        !certifications.contains(needed),
                        MissingCertification,
                        &|| format!("{name} has no {needed} certification on record."),
                    );
                }
                note(
                    !availability.holds(shift.starts_at, shift.ends_at, person.zone(pool)),
                    Unavailable,
                    &|| match availability.to_string().as_str() {
                        "" => format!("{name} has no availability on record."),
                        windows => format!(
                            "{name} is available {windows}, which does not hold the whole shift."
                        ),
                    },
                );
                if let Some(title) = overlap {
                    note(true, AlreadyAssigned, &|| {
                        format!("{name} already has {title} at that time.")
                    });
                }
            }
            (Standing::Conversation { workers, .. }, _) => {
                let all_opted_out =
                    !workers.is_empty() && workers.iter().all(|worker| worker.opted_out);
                note(
                    all_opted_out && person.preferences.opted_in,
                    NotOptedIn,
                    &|| format!("{name} has opted their worker out."),
                );
                note(
                    workers.iter().all(|worker| worker.suspended),
                    NoGrantedWorker,
                    &|| format!("{name} has no worker that may run this project."),
                );
            }
            (Standing::Shift { .. }, None) => {}
        }
        all
    }

    /// The reasons that limit asking, and never cancel a yes.
    pub(super) fn limits(&self, person: &Candidate, pool: &Pool) -> Vec<Reason> {
        use Ineligibility::*;
        let (name, mut all) = (&person.name, Vec::new());
        match &person.standing {
            Standing::Conversation { workers, .. } => {
                let usable = || {
                    workers
                        .iter()
                        .filter(|worker| !worker.opted_out && !worker.suspended)
                };
                if !usable().any(|worker| worker.online && !worker.busy && !worker.limited) {
                    for (code, applies, what) in [
                        (
                            WorkerOffline,
                            usable().any(|worker| !worker.online),
                            "offline",
                        ),
                        (WorkerBusy, usable().any(|worker| worker.busy), "busy"),
                        (
                            UsageLimited,
                            usable().any(|worker| worker.limited),
                            "at its usage limit",
                        ),
                    ] {
                        all.extend(applies.then(|| (code, format!("{name}'s worker is {what}."))));
                    }
                }
            }
            Standing::Shift { .. } if person.preferences.email.is_none() => all.push((
                NoMailAddress,
                format!("{name} has no mail address on record."),
            )),
            Standing::Shift { .. } => {}
        }
        if let Some(end) = person.quiet_until(self.now, pool) {
            all.push((
                QuietHours,
                format!(
                    "{name} has quiet hours until {}.",
                    local(end, person.zone(pool)).strftime("%H:%M %Z")
                ),
            ));
        }
        match person
            .preferences
            .max_requests_per_week
            .or(self.policy.requests_per_week)
        {
            Some(0) => all.push((
                ContactCapReached,
                format!("{name} has requests paused, by a cap of 0."),
            )),
            Some(cap) if person.recent_requests >= cap.into() => {
                all.push((
                    ContactCapReached,
                    format!(
                        "{name} has had {} in 7 days, and their cap is {cap}.",
                        count(person.recent_requests, "request")
                    ),
                ));
            }
            _ => {}
        }
        if self
            .offers
            .iter()
            .any(|offer| offer.to == person.id && offer.round == self.round)
        {
            all.push((
                AlreadyContacted,
                format!("{name} has been asked in this round."),
            ));
        }
        all
    }

    /// One entry for each of the pool's people, in its order.
    pub(super) fn evaluate(&self, pool: &Pool) -> Vec<v1::Candidate> {
        let judge = |person: &Candidate| {
            let (reasons, sentences) = self
                .bars(person, pool)
                .into_iter()
                .chain(self.limits(person, pool))
                .map(|(code, sentence)| (i32::from(code), sentence))
                .unzip();
            v1::Candidate {
                person: person.id.clone(),
                name: person.name.clone(),
                asked: self.offers.iter().any(|offer| offer.to == person.id),
                reasons,
                sentences,
            }
        };
        pool.people.iter().map(judge).collect()
    }
}

/// Whether it also refuses a yes.
pub fn is_a_bar(code: Ineligibility) -> bool {
    use Ineligibility::*;
    matches!(
        code,
        Inactive
            | NotOptedIn
            | CausedGap
            | MissingCertification
            | Unavailable
            | AlreadyAssigned
            | NoGrantedWorker
    )
}
