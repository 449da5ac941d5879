//! Work that needs someone, and the steps that all of its rules share.

use jiff::{Timestamp, tz::TimeZone};
use relay_types::ids::{ConversationId, GapId, OfferId, short};
use uuid::Uuid;

use super::{
    candidate::{Assessment, CandidatePool},
    policy::CoverPolicy,
    states::{GapKind, GapState, MessageStatus},
};
use crate::{events::OfferState, roster::Shift};

#[derive(Clone, Debug)]
pub struct Gap {
    pub id: GapId,
    pub subject: Subject,
    /// Empty for a shift that was only short.
    pub caused_by: String,
    pub covered_by: Option<String>,
    pub note: String,
    pub state: GapState,
    /// It rises whenever an answer to a decision would no longer be about the same thing.
    pub version: i32,
    pub round: i32,
    /// The last round that did not follow by itself. Nobody is asked twice from then on.
    pub first_round: i32,
    /// The offers of earlier rounds were for the shift as it was before an edit.
    pub valid_from_round: i32,
    /// How many waves this round has opened.
    pub wave: i32,
    /// When this round began.
    pub round_at: Timestamp,
    pub policy: CoverPolicy,
    pub planning: Planning,
    /// The offers of every round, oldest first.
    pub offers: Vec<GapOffer>,
    /// As everyone stood when the gap was last evaluated.
    pub assessments: Vec<Assessment>,
    /// Oldest first. They are only ever added to.
    pub snapshots: Vec<Snapshot>,
    /// When the rules next have something to do, unless something wakes them before.
    pub due_at: Option<Timestamp>,
    pub opened_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    /// Cover's clock, read after the lock was taken.
    pub now: Timestamp,
    pub effects: Effects,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Shift {
        shift: Shift,
        slot_no: i32,
        /// The shift is removed, or the roster has put someone in the slot.
        is_moot: bool,
        /// Those whom another gap of the shift is asking. Their yes would serve this one too.
        asked_elsewhere: Vec<String>,
        other_empty_slots: i64,
    },
    Conversation {
        id: ConversationId,
        project: String,
        title: String,
        /// It is offered to one person, with no waves.
        named: bool,
        /// The conversation has gone on some other way.
        is_moot: bool,
    },
}

/// What was known when the rules chose whom to ask.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub at: Timestamp,
    pub round: i32,
    pub title: String,
    /// Everyone in the first. In a later one, those who were asked then or whose reasons had
    /// changed.
    pub assessments: Vec<Assessment>,
}

/// What every offer has. A conversation's own offer is the same row, with the terms added.
#[derive(Clone, Debug, PartialEq)]
pub struct GapOffer {
    pub id: OfferId,
    pub to: String,
    pub state: OfferState,
    pub round: i32,
    /// What became of its mail, where that went wrong.
    pub undelivered: Option<MessageStatus>,
    pub made_at: Timestamp,
    pub expires_at: Timestamp,
}

#[derive(Clone, Debug, Default)]
pub struct Planning {
    pub planner: String,
    /// It is made once, and used for every wave and round.
    pub plan: Option<AskingPlan>,
    pub model_calls: i32,
    pub tool_calls: i32,
    pub failures: i32,
    /// Until then a planner is at work, or is not to be tried again.
    pub after: Option<Timestamp>,
}

/// All that a planner decides: the order in which to ask, and one sentence of the request.
#[derive(Clone, Debug, Default)]
pub struct AskingPlan {
    pub order: Vec<String>,
    pub sentence: String,
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Lines for the receipt.
    pub steps: Vec<String>,
    pub notifications: Vec<Notification>,
    /// Who is to be given the shift's slot.
    pub assign: Option<String>,
    /// Why they are given it despite a soft rule.
    pub despite: Option<String>,
    /// How many of the gap's last snapshots are new.
    pub new_snapshots: usize,
}

/// Something that people are to be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Notification {
    Request(GapOffer),
    /// That offer needs no answer any more.
    Ended(GapOffer),
    Confirmation,
    Decision,
    Outcome,
    /// That message may or may not have arrived.
    Undelivered {
        number: i64,
        to: String,
    },
}

impl Gap {
    /// A gap for this slot, as it would begin.
    pub fn of_slot(
        shift: Shift,
        slot_no: i32,
        caused_by: &str,
        now: Timestamp,
        pool: &CandidatePool,
    ) -> Self {
        Self {
            id: GapId(Uuid::nil()),
            subject: Subject::Shift {
                shift,
                slot_no,
                is_moot: false,
                asked_elsewhere: Vec::new(),
                other_empty_slots: 0,
            },
            caused_by: caused_by.to_owned(),
            covered_by: None,
            note: String::new(),
            state: GapState::Detected,
            version: 1,
            round: 1,
            first_round: 1,
            valid_from_round: 1,
            wave: 0,
            round_at: now,
            policy: pool.newest_policy,
            planning: Planning::default(),
            offers: Vec::new(),
            assessments: Vec::new(),
            snapshots: Vec::new(),
            due_at: Some(now),
            opened_at: now,
            ended_at: None,
            now,
            effects: Effects::default(),
        }
    }

    pub fn kind(&self) -> GapKind {
        match self.subject {
            Subject::Shift { .. } => GapKind::Shift,
            Subject::Conversation { .. } => GapKind::Conversation,
        }
    }

    pub fn shift(&self) -> Option<&Shift> {
        match &self.subject {
            Subject::Shift { shift, .. } => Some(shift),
            Subject::Conversation { .. } => None,
        }
    }

    pub fn conversation(&self) -> Option<ConversationId> {
        match self.subject {
            Subject::Shift { .. } => None,
            Subject::Conversation { id, .. } => Some(id),
        }
    }

    pub fn slot_no(&self) -> Option<i32> {
        match self.subject {
            Subject::Shift { slot_no, .. } => Some(slot_no),
            Subject::Conversation { .. } => None,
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

    pub(crate) fn pending(&self) -> impl Iterator<Item = &GapOffer> {
        self.offers
            .iter()
            .filter(|offer| offer.state == OfferState::Pending)
    }

    pub(crate) fn log(&mut self, step: impl Into<String>) {
        self.effects.steps.push(step.into());
    }

    pub(crate) fn notify(&mut self, notification: Notification) {
        self.effects.notifications.push(notification);
    }

    pub(crate) fn enter(&mut self, state: GapState) {
        if self.state != state {
            self.state = state;
            self.version += 1;
        }
    }

    /// Ends the pending offers, and tells their people.
    pub(crate) fn supersede_offers(&mut self) {
        for offer in &mut self.offers {
            if offer.state == OfferState::Pending {
                offer.state = OfferState::Superseded;
                self.effects
                    .notifications
                    .push(Notification::Ended(offer.clone()));
            }
        }
    }

    pub(crate) fn end(&mut self, state: GapState, why: impl Into<String>) {
        self.supersede_offers();
        self.enter(state);
        self.ended_at = Some(self.now);
        self.due_at = None;
        self.log(why);
        if state != GapState::Withdrawn || self.kind() == GapKind::Shift {
            self.notify(Notification::Outcome);
        }
    }
}
