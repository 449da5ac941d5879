//! The right of one holder to write a conversation, and the count of what it has reported.

use jiff::Timestamp;
use relay_types::ids::{CommitId, Generation};

use super::worker::Holder;
use crate::{
    events::{
        Approval, ApprovalAnswered, ApprovalState, Event, EventKind, LeaseState, Prompt,
        PromptOrigin, Question, ReportedEvent,
    },
    identity::Person,
    refusal::Refusal,
};

#[derive(Clone, Debug)]
pub struct Lease {
    pub generation: Generation,
    pub holder: Holder,
    pub driver: Person,
    pub state: LeaseState,
    pub base: CommitId,
    pub check: Option<String>,
    pub setup: Option<String>,
    pub check_retries: i32,
    /// How many of the worker's events are stored.
    pub acknowledged: i64,
    pub token_allowance: Option<i64>,
    /// Its tokens count against a budget.
    pub organization_pays: bool,
    /// The requests that the worker has not finished with, each in the state that its answer gave
    /// it.
    pub approvals: Vec<Approval>,
    /// What the agent waits for its driver to answer.
    pub question: Option<Question>,
    pub expires_at: Timestamp,
}

impl Lease {
    /// Returns the events that are not stored yet, with their numbers, and counts them as stored.
    pub(crate) fn take_new(
        &mut self,
        events: Vec<ReportedEvent>,
    ) -> Result<Vec<(i64, EventKind)>, Refusal> {
        let mut new = Vec::new();
        for ReportedEvent { number, kind } in events {
            if number <= self.acknowledged {
                continue;
            }
            self.require_stored(number - 1)?;
            new.push((number, self.admit(kind)?));
            self.acknowledged = number;
        }
        Ok(new)
    }

    /// Returns the events of an ended lease that are not stored yet, to be kept apart.
    pub fn take_salvage(
        &mut self,
        events: Vec<ReportedEvent>,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        self.require_ended()?;
        let generation = self.generation;
        let salvaged = |(seq, kind)| Event {
            seq,
            at: now,
            task: 0,
            generation,
            kind,
        };
        Ok(self.take_new(events)?.into_iter().map(salvaged).collect())
    }

    /// The same for a checkout's events, which come with no numbers.
    pub fn number_salvage(&mut self, kinds: Vec<EventKind>, now: Timestamp) -> Vec<Event> {
        let numbered = |kind| {
            self.acknowledged += 1;
            Event {
                seq: self.acknowledged,
                at: now,
                task: 0,
                generation: self.generation,
                kind,
            }
        };
        kinds.into_iter().map(numbered).collect()
    }

    /// Salvage comes only from a lease that has ended.
    pub fn require_ended(&self) -> Result<(), Refusal> {
        if self.state.is_open() {
            return Err(Refusal::wrong_state(
                "the lease is still open, so this is not salvage",
            ));
        }
        Ok(())
    }

    /// The owner's answers that the worker has not yet reported acting on.
    pub fn answers(&self) -> Vec<ApprovalAnswered> {
        let answered = self
            .approvals
            .iter()
            .filter(|approval| approval.state != ApprovalState::Pending);
        answered
            .map(|approval| ApprovalAnswered {
                id: approval.id.clone(),
                approved: approval.state == ApprovalState::Approved,
                by: approval.owner.clone(),
            })
            .collect()
    }

    /// Takes in what a worker's event says of whom the agent waits for. A request is completed with
    /// who must answer it and by when.
    pub(crate) fn note_waiting(&mut self, kind: &mut EventKind, deadline: Timestamp) {
        match kind {
            EventKind::Approval(approval) => {
                self.approvals.retain(|known| known.id != approval.id);
                approval.owner = self.holder.owner().name.clone();
                if approval.state == ApprovalState::Pending {
                    approval.expires_at = Some(deadline);
                    self.approvals.push(approval.clone());
                }
            }
            EventKind::Question(question) => self.question.clone_from(question),
            _ => {}
        }
    }

    pub(crate) fn require_stored(&self, number: i64) -> Result<(), Refusal> {
        if number <= self.acknowledged {
            return Ok(());
        }
        let message = format!(
            "the lease's events are stored up to {}, not {number}",
            self.acknowledged
        );
        Err(Refusal::wrong_state(message).hint("Send the missing events first"))
    }

    fn admit(&self, kind: Option<EventKind>) -> Result<EventKind, Refusal> {
        match kind {
            // Only its owner sits at a worker's terminal, and a worker speaks for nobody else.
            Some(EventKind::Prompt(typed))
                if typed.origin == PromptOrigin::Typed && self.driver == *self.holder.owner() =>
            {
                Ok(EventKind::Prompt(Prompt {
                    author: self.driver.name.clone(),
                    ..typed
                }))
            }
            Some(kind) if kind.is_reportable() => Ok(kind),
            _ => Err(Refusal::forbidden(
                "a worker cannot report this kind of event",
            )),
        }
    }
}
