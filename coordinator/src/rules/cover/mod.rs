//! Finding cover. One set of rules serves a cancelled shift and a conversation that is handed off.
//!
//! A [`Gap`] is loaded with its [`Pool`] under a lock, changed by a rule, and saved with the [`Effects`] left behind.

mod answers;
mod conversation;
mod decision;
pub mod delivery;
pub mod desk;
mod eligibility;
pub mod intake;
pub mod letters;
pub mod links;
mod planning;
pub mod policy;
#[cfg(test)]
mod tests;
mod waves;

use jiff::tz::TimeZone;
use relay_proto::{
    ids::{ConversationId, GapId, OfferId, short},
    v1::{self, CoverPolicy, DecisionCause, GapKind, GapState, OfferState},
};
use time::OffsetDateTime;

pub use self::{
    answers::Reply,
    eligibility::{Candidate, Standing},
    planning::{OFFLINE, Plan, Planning},
};
use super::roster::Shift;

#[derive(Clone, Debug)]
pub struct Gap {
    pub id: GapId,
    pub subject: Subject,
    pub caused_by: String,
    pub covered_by: Option<String>,
    pub note: String,
    pub state: GapState,
    /// While it needs a human.
    pub cause: DecisionCause,
    pub version: i32,
    pub round: i32,
    /// How many waves this round has opened, and when the round began.
    pub wave: i32,
    pub round_at: OffsetDateTime,
    pub policy: CoverPolicy,
    pub planning: Planning,
    /// Of every round, oldest first.
    pub offers: Vec<Offer>,
    pub candidates: Vec<v1::Candidate>,
    /// When the rules next have something to do, unless something wakes them before.
    pub due_at: Option<OffsetDateTime>,
    pub opened_at: OffsetDateTime,
    pub ended_at: Option<OffsetDateTime>,
    /// Cover's clock, read after the lock was taken.
    pub now: OffsetDateTime,
    pub effects: Effects,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Shift {
        shift: Shift,
        slot_no: i32,
        /// The shift is removed, or the roster has put someone in the slot.
        is_moot: bool,
    },
    Conversation {
        id: ConversationId,
        project: String,
        title: String,
        /// Offered to one person.
        named: bool,
        /// The conversation has gone on some other way.
        is_moot: bool,
    },
}

/// What every offer has. A conversation's is the same row as its [`super::Offer`], which adds the terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub id: OfferId,
    pub to: String,
    pub state: OfferState,
    pub round: i32,
    /// What became of its mail, where that went wrong.
    pub undelivered: Option<v1::MessageStatus>,
    pub made_at: OffsetDateTime,
    pub expires_at: OffsetDateTime,
}

/// Everyone who could be considered, and the organisation's present settings.
#[derive(Clone, Debug)]
pub struct Pool {
    pub people: Vec<Candidate>,
    pub zone: TimeZone,
    pub newest_policy: CoverPolicy,
    /// The provider and model, unless the planner is `offline`.
    pub model: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// For the receipt.
    pub steps: Vec<String>,
    pub notices: Vec<Notice>,
    /// Who is to be given the shift's slot.
    pub assign: Option<String>,
}

/// Something that people are to be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Request(Offer),
    /// That offer needs no answer any more.
    Ended(Offer),
    Confirmation,
    Decision,
    Outcome,
    /// A message to this address may or may not have arrived.
    Undelivered(i64, String),
}

impl Gap {
    /// As a gap for this slot would begin.
    pub fn of_slot(
        shift: Shift,
        slot_no: i32,
        caused_by: &str,
        now: OffsetDateTime,
        pool: &Pool,
    ) -> Self {
        Self {
            id: GapId(Default::default()),
            subject: Subject::Shift {
                shift,
                slot_no,
                is_moot: false,
            },
            caused_by: caused_by.to_owned(),
            covered_by: None,
            note: String::new(),
            state: GapState::Detected,
            cause: DecisionCause::Unspecified,
            version: 1,
            round: 1,
            wave: 0,
            round_at: now,
            policy: pool.newest_policy,
            planning: Planning::default(),
            offers: Vec::new(),
            candidates: Vec::new(),
            due_at: Some(now),
            opened_at: now,
            ended_at: None,
            now,
            effects: Effects::default(),
        }
    }

    pub fn kind(&self) -> GapKind {
        if self.shift().is_some() {
            GapKind::Shift
        } else {
            GapKind::Conversation
        }
    }

    pub fn shift(&self) -> Option<&Shift> {
        if let Subject::Shift { shift, .. } = &self.subject {
            Some(shift)
        } else {
            None
        }
    }

    pub fn title(&self, zone: &TimeZone) -> String {
        match &self.subject {
            Subject::Shift { shift, .. } => format!("{}, {}", shift.title, shift.when(zone)),
            Subject::Conversation {
                id, project, title, ..
            } => format!("{} of {project}: {title}", short(id)),
        }
    }

    pub fn is_open(&self) -> bool {
        self.ended_at.is_none()
    }

    fn pending(&self) -> impl Iterator<Item = &Offer> {
        self.offers
            .iter()
            .filter(|offer| offer.state == OfferState::Pending)
    }

    fn log(&mut self, step: impl Into<String>) {
        self.effects.steps.push(step.into());
    }

    fn enter(&mut self, state: GapState) {
        if self.state != state {
            (self.state, self.cause, self.version) =
                (state, DecisionCause::Unspecified, self.version + 1);
        }
    }

    /// Ends the pending offers, and tells their people.
    fn supersede_offers(&mut self) {
        for offer in self
            .offers
            .iter_mut()
            .filter(|offer| offer.state == OfferState::Pending)
        {
            offer.state = OfferState::Superseded;
            self.effects.notices.push(Notice::Ended(offer.clone()));
        }
    }

    fn end(&mut self, state: GapState, why: impl Into<String>) {
        self.supersede_offers();
        self.enter(state);
        (self.ended_at, self.due_at) = (Some(self.now), None);
        self.log(why);
        if state != GapState::Withdrawn || self.shift().is_some() {
            self.effects.notices.push(Notice::Outcome);
        }
    }
}

impl Pool {
    pub fn find(&self, id: &str) -> Option<&Candidate> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.find(id).map_or(id, |person| &person.name)
    }
}
