//! One request being worked on, and the phases that it goes through.

use jiff::Timestamp;
use relay_types::ids::{AccountId, Seq, TreeId, WorkerId};

use super::worker::Holder;
use crate::{
    events::{StopReason, TaskState, Terms},
    identity::Person,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub number: i32,
    pub phase: Phase,
    pub driver: Person,
    /// Where it runs, last ran, or is queued for.
    pub holder: Holder,
    /// The files that it began with. They need no check.
    pub first_tree: TreeId,
    pub check_failures: i32,
    pub last_prompt: Seq,
    /// The newest prompt that a worker has reported delivered.
    pub delivered: Seq,
    /// Spent on organization workers.
    pub tokens: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Queued {
        /// What the driver agreed to.
        consent: Terms,
        not_before: Option<Timestamp>,
    },
    Running,
    /// Its worker has been told to stop, and has not confirmed.
    Pausing {
        stop: Stop,
        pace: Pace,
        then: AfterStop,
    },
    Checkpointed(Stop),
    HandoffPending(Stop, PendingHandoff),
    Completed {
        detail: String,
    },
    Failed(Stop),
    Cancelled(Stop),
}

/// Why a task stopped, or is stopping.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub reason: StopReason,
    pub detail: String,
    /// At a usage limit, when it resets, if that is known.
    pub resets_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    AtOnce,
    /// The stop waits until no command is running.
    Gently,
}

/// What follows once the worker has confirmed a stop.
#[derive(Clone, Debug, PartialEq)]
pub enum AfterStop {
    Rest,
    Cancel,
    HandOff(PendingHandoff),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PendingHandoff {
    pub to: Destination,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A switch if the worker is the driver's or an organization's, otherwise an offer to its
    /// owner.
    Worker(WorkerId),
    Account(AccountId),
    Team,
}

impl Task {
    pub(crate) fn queued(
        number: i32,
        driver: Person,
        holder: Holder,
        first_tree: TreeId,
        consent: Terms,
    ) -> Self {
        Self {
            number,
            phase: Phase::Queued {
                consent,
                not_before: None,
            },
            driver,
            holder,
            first_tree,
            check_failures: 0,
            last_prompt: 0,
            delivered: 0,
            tokens: 0,
        }
    }

    pub fn state(&self) -> TaskState {
        match self.phase {
            Phase::Queued { .. } => TaskState::Queued,
            Phase::Running => TaskState::Running,
            Phase::Pausing { .. } => TaskState::Pausing,
            Phase::Checkpointed(_) => TaskState::Checkpointed,
            Phase::HandoffPending(..) => TaskState::HandoffPending,
            Phase::Completed { .. } => TaskState::Completed,
            Phase::Failed(_) => TaskState::Failed,
            Phase::Cancelled(_) => TaskState::Cancelled,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.state().is_finished()
    }

    pub fn stop(&self) -> Option<&Stop> {
        match &self.phase {
            Phase::Queued { .. } | Phase::Running | Phase::Completed { .. } => None,
            Phase::Pausing { stop, .. }
            | Phase::Checkpointed(stop)
            | Phase::HandoffPending(stop, _)
            | Phase::Failed(stop)
            | Phase::Cancelled(stop) => Some(stop),
        }
    }

    pub fn reason(&self) -> Option<StopReason> {
        self.stop().map(|stop| stop.reason)
    }

    pub fn resets_at(&self) -> Option<Timestamp> {
        self.stop()?.resets_at
    }

    /// The particulars of how it stopped or completed, for people.
    pub fn detail(&self) -> &str {
        match &self.phase {
            Phase::Completed { detail } => detail,
            _ => self.stop().map_or("", |stop| &stop.detail),
        }
    }

    /// The handoff that is under way, before or after the worker has stopped.
    pub fn handoff(&self) -> Option<&PendingHandoff> {
        match &self.phase {
            Phase::Pausing {
                then: AfterStop::HandOff(handoff),
                ..
            }
            | Phase::HandoffPending(_, handoff) => Some(handoff),
            _ => None,
        }
    }

    pub fn is_offered_to_team(&self) -> bool {
        self.handoff()
            .is_some_and(|handoff| handoff.to == Destination::Team)
    }

    pub fn is_being_cancelled(&self) -> bool {
        matches!(
            self.phase,
            Phase::Pausing {
                then: AfterStop::Cancel,
                ..
            }
        )
    }

    pub fn has_pending_prompt(&self) -> bool {
        self.delivered < self.last_prompt
    }

    /// Clears the text that a person or a worker wrote.
    pub(crate) fn erase_text(&mut self) {
        match &mut self.phase {
            Phase::Queued { .. } | Phase::Running => {}
            Phase::Completed { detail } => detail.clear(),
            Phase::Pausing {
                stop,
                then: AfterStop::HandOff(handoff),
                ..
            }
            | Phase::HandoffPending(stop, handoff) => {
                stop.detail.clear();
                handoff.note.clear();
            }
            Phase::Pausing { stop, .. }
            | Phase::Checkpointed(stop)
            | Phase::Failed(stop)
            | Phase::Cancelled(stop) => stop.detail.clear(),
        }
    }
}

impl From<StopReason> for Stop {
    fn from(reason: StopReason) -> Self {
        Self {
            reason,
            detail: String::new(),
            resets_at: None,
        }
    }
}
