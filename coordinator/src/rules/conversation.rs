//! The state that the rules work on, and the steps that all of them share.

use std::time::{Duration, SystemTime};

use relay_proto::{
    Refusal,
    ids::{
        AccountId, CommitId, ConversationId, GapId, Generation, OfferId, ProjectId, Seq, TreeId,
        WorkerId, short,
    },
    v1::{self, LeaseState, OfferState, StopReason, TaskState, event::Kind},
};
use sha2::{Digest, Sha256};
use time::OffsetDateTime;
use uuid::Uuid;

use super::{Person, WorkerRef};

/// The settings that rules depend on.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub lease_term: Duration,
    pub offer_term: Duration,
    pub check_retries: i32,
    pub approval_term: Duration,
    pub max_prompt_bytes: usize,
}

#[derive(Clone, Debug)]
pub struct Conversation {
    pub id: ConversationId,
    pub project: Project,
    pub title: String,
    pub base: CommitId,
    pub check_override: Option<String>,
    pub last_seq: Seq,
    pub context_version: i32,
    pub head: Head,
    pub last_check: Option<v1::CheckResult>,
    pub stranded: Option<Stranded>,
    /// How often the operator has erased from it.
    pub erasures: i32,
    pub archived: bool,
    /// The trace of its newest start or stop. No rule reads it.
    pub traceparent: Option<String>,
    /// The newest task and lease.
    pub task: Task,
    pub lease: Option<Lease>,
    /// The gap of the handoff that is under way, or that waits for the driver's decision.
    pub gap: Option<GapId>,
    /// The pending offers.
    pub offers: Vec<Offer>,
    pub created_at: OffsetDateTime,
    pub updated_at: OffsetDateTime,
    /// The database's clock, read after the lock was taken.
    pub now: OffsetDateTime,
    /// How far a demo has moved the clock of offers ahead of that.
    pub demo_offset: Duration,
    pub changes: Changes,
}

#[derive(Clone, Debug)]
pub struct Project {
    pub id: ProjectId,
    pub name: String,
    pub check: Option<String>,
    pub setup: Option<String>,
    /// Where a task goes at a usage limit, without its driver being asked.
    pub at_limit: Option<Next>,
}

/// The newest checkpoint, or before any the commit that the conversation began from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub commit: CommitId,
    pub tree: TreeId,
}

/// Files newer than the head, which a failed checkpoint left on a worker.
#[derive(Clone, Debug)]
pub struct Stranded {
    pub worker: WorkerId,
    pub error: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub number: i32,
    pub state: TaskState,
    pub reason: StopReason,
    pub detail: String,
    pub resets_at: Option<OffsetDateTime>,
    pub driver: Person,
    /// Where it runs, last ran, or is queued for. The driver's own, an organization's, or the driver's checkout.
    pub worker: WorkerRef,
    pub first_tree: TreeId,
    pub check_failures: i32,
    pub last_prompt: Seq,
    /// The newest prompt that a worker has reported delivered.
    pub delivered: Seq,
    /// While queued: what the driver said yes to.
    pub yes: Option<Terms>,
    /// While queued: the time that it waits for.
    pub not_before: Option<OffsetDateTime>,
    /// While pausing: whether the stop waits for a safe boundary.
    pub gently: bool,
    /// Spent on organization workers.
    pub tokens: i64,
    /// While pausing: what follows the stop. While `handoff_pending`: who was asked.
    pub next: Option<Next>,
    /// The sender's note that goes with `next`.
    pub note: String,
}

/// What an owner's yes is bound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub commit: CommitId,
    pub context_version: i32,
    pub check: Option<String>,
    pub setup: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Cancel,
    /// A switch if the worker is the driver's or an organization's, otherwise an offer to its owner.
    Worker(WorkerId),
    Account(AccountId),
    Team,
}

#[derive(Clone, Debug)]
pub struct Lease {
    pub generation: Generation,
    pub worker: WorkerRef,
    pub driver: Person,
    pub state: LeaseState,
    /// Ended by a takeover, not by its worker.
    pub fenced: bool,
    pub base: CommitId,
    pub check: Option<String>,
    pub setup: Option<String>,
    pub check_retries: i32,
    /// How many of the worker's events are stored.
    pub acknowledged: i64,
    pub token_allowance: Option<i64>,
    /// Those that the worker has not finished with, each in the state that its answer gave it.
    pub approvals: Vec<v1::Approval>,
    pub expires_at: OffsetDateTime,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub id: OfferId,
    pub gap: Option<GapId>,
    pub conversation: ConversationId,
    pub state: OfferState,
    pub from: Person,
    pub to: Person,
    pub worker: Option<String>,
    pub note: String,
    pub terms: Terms,
    pub expires_at: OffsetDateTime,
}

/// What a rule asks to have stored, beside the conversation's own fields.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// New events, each with its worker's own number if a worker reported it.
    pub events: Vec<(v1::Event, Option<i64>)>,
    /// Offers that were made or ended, in that order.
    pub offers: Vec<Offer>,
    /// The gap is new.
    pub opens_gap: bool,
    /// Asks for the context numbered `context_version` to be written.
    pub context: Option<Hop>,
    /// Spent on the lease's worker.
    pub tokens: i64,
}

/// The first section of a context.
#[derive(Clone, Debug)]
pub struct Hop {
    pub from: String,
    /// The worker that it was on.
    pub on: String,
    /// `None` while nobody has been named.
    pub to: Option<String>,
    pub reason: StopReason,
    pub note: String,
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

    /// The newest run of the check, judged against the files as they are now.
    pub fn check(&self) -> Option<v1::CheckResult> {
        let check = self.last_check.clone()?;
        Some(v1::CheckResult {
            stale: check.tree != Some(self.head.tree.to_string()),
            ..check
        })
    }

    pub(super) fn terms(&self) -> Terms {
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

    pub(super) fn record(&mut self, kind: Kind) {
        self.append(kind, None);
    }

    pub(super) fn append(&mut self, kind: Kind, number: Option<i64>) {
        self.last_seq += 1;
        self.updated_at = self.now;
        let (seq, task, generation) = (self.last_seq, self.task.number, self.generation().0);
        self.changes.events.push((
            v1::Event {
                seq,
                at: Some(timestamp(self.now)),
                task,
                generation,
                kind: Some(kind),
            },
            number,
        ));
    }

    /// Moves the task to `state`, keeping the reason that it has.
    pub(super) fn enter(&mut self, state: TaskState, by: Option<&Person>) {
        let task = &mut self.task;
        task.state = state;
        if state != TaskState::Queued {
            (task.yes, task.not_before) = (None, None);
        }
        task.gently = false;
        if !matches!(state, TaskState::Checkpointed | TaskState::HandoffPending) {
            self.gap = None;
        }
        if !matches!(state, TaskState::Pausing | TaskState::HandoffPending) {
            (task.next, task.note) = (None, String::new());
        }
        let changed = v1::StateChanged {
            state: state.into(),
            reason: task.reason.into(),
            detail: task.detail.clone(),
            resets_at: task.resets_at.map(timestamp),
            driver: task.driver.name.clone(),
            by: by.map(|person| person.name.clone()),
        };
        self.record(Kind::StateChanged(changed));
    }

    pub(super) fn set_reason(&mut self, reason: StopReason, detail: String) {
        (self.task.reason, self.task.detail, self.task.resets_at) = (reason, detail, None);
    }

    /// Records the yes of `driver`, who may use `worker`.
    pub(super) fn queue(
        &mut self,
        driver: Person,
        worker: WorkerRef,
        yes: Terms,
        by: Option<&Person>,
    ) {
        (
            self.task.driver,
            self.task.worker,
            self.task.yes,
            self.task.not_before,
        ) = (driver, worker, Some(yes), None);
        self.set_reason(StopReason::Unspecified, String::new());
        self.enter(TaskState::Queued, by);
    }

    /// Asks for a new context. One operation writes one version, however often it asks.
    pub(super) fn rewrite_context(&mut self, to: Option<String>, note: &str) {
        let hop = Hop {
            from: self.task.driver.name.clone(),
            on: self.task.worker.name.clone(),
            to,
            reason: self.task.reason,
            note: note.to_owned(),
        };
        if self.changes.context.replace(hop).is_none() {
            self.context_version += 1;
        }
    }

    /// A refusal that says where the task stands and what can be done from there.
    pub(super) fn cannot(&self, act: &str) -> Refusal {
        let id = short(self.id);
        let hint = match (self.task.state, self.lease_state()) {
            (_, LeaseState::Unconfirmed) => {
                format!("Its worker is silent. Wait for it, or run `relayctl takeover {id}`")
            }
            (TaskState::Checkpointed, _) => {
                format!(
                    "Its driver can run `relayctl resume {id}`, and any member `relayctl takeover {id}`"
                )
            }
            (TaskState::HandoffPending, _) => {
                format!("Its driver can run `relayctl handoff {id} --withdraw`")
            }
            (state, _) if state.is_finished() => {
                format!("Open a new task with `relayctl send {id} PROMPT`")
            }
            _ => format!("Watch it with `relayctl follow {id}`"),
        };
        Refusal::wrong_state(format!("cannot {act}: the task is {}", self.task.state)).hint(hint)
    }
}

impl From<&Offer> for v1::Offer {
    fn from(offer: &Offer) -> Self {
        Self {
            offer: offer.id.to_string(),
            conversation: offer.conversation.to_string(),
            state: offer.state.into(),
            from: offer.from.name.clone(),
            to: offer.to.name.clone(),
            worker: offer.worker.clone(),
            note: offer.note.clone(),
            commit: offer.terms.commit.to_string(),
            context_version: offer.terms.context_version,
            check: offer.terms.check.clone(),
            setup: offer.terms.setup.clone(),
            expires_at: Some(timestamp(offer.expires_at)),
        }
    }
}

/// An id for something that happens once, with no source of chance.
pub fn derived_id(what: &str) -> Uuid {
    let digest = Sha256::digest(what);
    Uuid::from_bytes(std::array::from_fn(|index| digest[index]))
}

pub fn timestamp(time: OffsetDateTime) -> prost_types::Timestamp {
    SystemTime::from(time).into()
}

/// To the second. `None` if it is out of range.
pub fn time_of(wire: prost_types::Timestamp) -> Option<OffsetDateTime> {
    OffsetDateTime::from_unix_timestamp(wire.seconds.max(0)).ok()
}
