//! The people who could be considered for a gap, and what was found about each.

use jiff::{Timestamp, tz::TimeZone};

use super::policy::CoverPolicy;
use crate::{
    conversations::WorkerStatus,
    roster::{Availability, Preferences},
};

/// Everyone who could be considered, and the organisation's present settings.
#[derive(Clone, Debug)]
pub struct CandidatePool {
    pub people: Vec<Candidate>,
    /// Empty if it has not been given.
    pub organization: String,
    pub zone: TimeZone,
    pub newest_policy: CoverPolicy,
    /// The provider and model, unless the planner is offline.
    pub model: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    /// A person's id, or an account's name.
    pub id: String,
    pub name: String,
    pub active: bool,
    pub preferences: Preferences,
    pub notes: String,
    /// How many requests they have had in the last 7 days.
    pub recent_requests: i64,
    pub facts: CandidateFacts,
}

/// What counts for one kind of gap.
#[derive(Clone, Debug)]
pub enum CandidateFacts {
    Shift {
        certifications: Vec<String>,
        availability: Availability,
        /// The title of a shift of theirs that overlaps, which may be this one.
        overlap: Option<String>,
        /// Whether they have cancelled this shift, in whichever slot and however long ago.
        has_cancelled: bool,
    },
    Conversation {
        /// Only those that are granted to the project, so that no reason reveals a hidden one.
        workers: Vec<WorkerStatus>,
        on_shift: bool,
    },
}

/// A candidate as they stood when the gap was last evaluated.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub person: String,
    pub name: String,
    /// Whether they were asked, in any round.
    pub asked: bool,
    /// Every one that applies. With none, they were eligible.
    pub reasons: Vec<Reason>,
}

/// Why someone is not asked, with a sentence to correct the record by.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub code: Ineligibility,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ineligibility {
    Inactive,
    NotOptedIn,
    CausedGap,
    MissingCertification,
    Unavailable,
    AlreadyAssigned,
    NoGrantedWorker,
    WorkerOffline,
    WorkerBusy,
    UsageLimited,
    QuietHours,
    ContactCapReached,
    AlreadyContacted,
    NoMailAddress,
}

impl CandidatePool {
    pub fn find(&self, id: &str) -> Option<&Candidate> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.find(id).map_or(id, |person| &person.name)
    }
}

impl Candidate {
    pub fn zone<'a>(&'a self, pool: &'a CandidatePool) -> &'a TimeZone {
        self.preferences.zone_or(&pool.zone)
    }

    pub(crate) fn quiet_until(&self, now: Timestamp, pool: &CandidatePool) -> Option<Timestamp> {
        self.preferences.quiet_hours?.end(now, self.zone(pool))
    }
}

impl Assessment {
    pub fn codes(&self) -> impl Iterator<Item = Ineligibility> {
        self.reasons.iter().map(|reason| reason.code)
    }
}

impl Ineligibility {
    /// Whether it also refuses a yes. The others only limit asking.
    pub fn refuses_a_yes(self) -> bool {
        matches!(
            self,
            Self::Inactive
                | Self::NotOptedIn
                | Self::CausedGap
                | Self::MissingCertification
                | Self::Unavailable
                | Self::AlreadyAssigned
                | Self::NoGrantedWorker
        )
    }

    /// Whether an admin may assign someone despite it, with a reason.
    pub fn is_soft(self) -> bool {
        matches!(self, Self::NotOptedIn | Self::CausedGap | Self::Unavailable)
    }

    /// Whether it ends by itself.
    pub(crate) fn passes(self) -> bool {
        matches!(
            self,
            Self::QuietHours | Self::WorkerOffline | Self::WorkerBusy | Self::UsageLimited
        )
    }
}
