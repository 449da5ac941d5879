//! The state that the rules work on, and the steps that all of them share.

use std::time::Duration;

use jiff::Timestamp;
use relay_types::ids::{CommitId, ConversationId, GapId, Generation, Seq, TreeId, WorkerId};

use super::{
    lease::Lease,
    offer::Offer,
    project::{Head, Project},
    task::{AfterStop, Pace, Phase, Task},
    worker::{Holder, WorkerRef},
};
use crate::{
    events::{
        Event, EventKind, HolderName, LeaseState, StateChanged, StopReason, TaskState, Terms,
    },
    identity::Person,
    next_step::ConversationStep,
    refusal::Refusal,
};

#[derive(Clone, Debug)]
pub struct Conversation {
    pub id: ConversationId,
    pub project: Project,
    pub title: String,
    /// The commit that it began from.
    pub base: CommitId,
    pub check_override: Option<String>,
    pub last_seq: Seq,
    pub context_version: i32,
    /// The newest checkpoint, or before any the commit that it began from.
    pub head: Head,
    pub last_check: Option<CheckRun>,
    pub stranded: Option<Stranded>,
    /// How often the operator has erased from it.
    pub erasures: i32,
    pub archived: bool,
    /// Set once it has been deleted: when that can no longer be undone.
    pub purge_at: Option<Timestamp>,
    /// The trace of its newest start or stop. No rule reads it.
    pub traceparent: Option<String>,
    /// The newest task.
    pub task: Task,
    /// The newest lease.
    pub lease: Option<Lease>,
    /// The gap of the handoff that is under way, or that waits for the driver's decision.
    pub gap: Option<GapId>,
    /// The pending offers.
    pub offers: Vec<Offer>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// The database's clock, read after the lock was taken.
    pub now: Timestamp,
    /// How far a demo has moved the clock of offers ahead of that.
    pub demo_offset: Duration,
    pub changes: Changes,
}

/// A run of the project's check.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckRun {
    pub command: String,
    /// `None` if it could not start or was stopped.
    pub exit_code: Option<i32>,
    pub tree: Option<TreeId>,
    /// The event that holds its output.
    pub seq: Seq,
}

/// Files newer than the head, which a failed checkpoint left on a worker.
#[derive(Clone, Debug)]
pub struct Stranded {
    pub worker: WorkerId,
    pub error: String,
}

/// What a rule asks to have stored, beside the conversation's own fields.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub events: Vec<NewEvent>,
    /// The offers that were made or ended, in that order.
    pub offers: Vec<Offer>,
    /// The gap is new.
    pub opens_gap: bool,
    /// Asks for the context numbered `context_version` to be written.
    pub context: Option<Hop>,
    /// Spent on the lease's worker.
    pub tokens: i64,
}

#[derive(Clone, Debug)]
pub struct NewEvent {
    pub event: Event,
    /// Its worker's own number, if a worker reported it.
    pub number: Option<i64>,
}

/// Who hands to whom and why, which is the first section of a context.
#[derive(Clone, Debug)]
pub struct Hop {
    pub from: String,
    pub on: HolderName,
    /// `None` while nobody has been named.
    pub to: Option<String>,
    /// `None` if the task did not stop short.
    pub reason: Option<StopReason>,
    pub note: String,
}

impl Changes {
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = &EventKind> {
        self.events.iter().map(|new| &new.event.kind)
    }
}

impl Conversation {
    pub fn generation(&self) -> Generation {
        self.lease
            .as_ref()
            .map(|lease| lease.generation)
            .unwrap_or_default()
    }

    pub fn lease_state(&self) -> LeaseState {
        self.lease
            .as_ref()
            .map_or(LeaseState::Released, |lease| lease.state)
    }

    /// Whether the files have changed since that run of the check.
    pub fn is_stale(&self, check: &CheckRun) -> bool {
        check.tree != Some(self.head.tree)
    }

    /// What a consent given now would be bound to.
    pub(crate) fn terms(&self) -> Terms {
        Terms {
            commit: self.head.commit,
            context_version: self.context_version,
            check: self
                .check_override
                .clone()
                .or_else(|| self.project.check.clone()),
            setup: self.project.setup.clone(),
        }
    }

    /// The clock of offers, which a demo can move.
    pub(crate) fn offer_clock(&self) -> Timestamp {
        self.now + self.demo_offset
    }

    pub(crate) fn record(&mut self, kind: EventKind) {
        self.append(kind, None);
    }

    pub(crate) fn append(&mut self, kind: EventKind, number: Option<i64>) {
        self.last_seq += 1;
        self.updated_at = self.now;
        let event = Event {
            seq: self.last_seq,
            at: self.now,
            task: self.task.number,
            generation: self.generation(),
            kind,
        };
        self.changes.events.push(NewEvent { event, number });
    }

    /// Moves the task to `phase`, and says so in the transcript.
    pub(crate) fn enter(&mut self, phase: Phase, by: Option<&Person>) {
        if !matches!(phase, Phase::Checkpointed(_) | Phase::HandoffPending(..)) {
            self.gap = None;
        }
        self.task.phase = phase;
        self.record(EventKind::StateChanged(StateChanged {
            state: self.task.state(),
            reason: self.task.reason(),
            detail: self.task.detail().to_owned(),
            resets_at: self.task.resets_at(),
            driver: self.task.driver.name.clone(),
            by: by.map(|person| person.name.clone()),
        }));
    }

    /// Records the consent of `driver`, who may use `worker`.
    pub(crate) fn queue(&mut self, driver: &Person, worker: WorkerRef) {
        self.task.driver = driver.clone();
        self.task.holder = Holder::Worker(worker);
        self.enter(
            Phase::Queued {
                consent: self.terms(),
                not_before: None,
            },
            Some(driver),
        );
    }

    /// Stops a running task through its worker, and a queued one at once.
    pub(crate) fn stop(&mut self, reason: StopReason, pace: Pace, by: Option<&Person>) {
        let phase = match self.task.phase {
            Phase::Running => Phase::Pausing {
                stop: reason.into(),
                pace,
                then: AfterStop::Rest,
            },
            _ => Phase::Checkpointed(reason.into()),
        };
        self.enter(phase, by);
    }

    /// Asks for a new context. One operation writes one version, however often it asks.
    pub(crate) fn rewrite_context(&mut self, to: Option<String>, note: &str) {
        let hop = Hop {
            from: self.task.driver.name.clone(),
            on: self.task.holder.name(),
            to,
            reason: self.task.reason(),
            note: note.to_owned(),
        };
        if self.changes.context.replace(hop).is_none() {
            self.context_version += 1;
        }
    }

    /// A refusal that says where the task stands and what can be done from there.
    pub(crate) fn cannot(&self, act: &str) -> Refusal {
        let step = match self.task.state() {
            _ if self.lease_state() == LeaseState::Unconfirmed => {
                ConversationStep::WaitOrTakeOver(self.id)
            }
            TaskState::Checkpointed => ConversationStep::ResumeOrTakeOver(self.id),
            TaskState::HandoffPending => ConversationStep::WithdrawHandoff(self.id),
            state if state.is_finished() => ConversationStep::OpenTask(self.id),
            _ => ConversationStep::Follow(self.id),
        };
        Refusal::wrong_state(format!("cannot {act}: the task is {}", self.task.state())).next(step)
    }
}
