//! Work in a person's own checkout, which Relay observes and fences, and never stops or checks.

use jiff::Timestamp;
use relay_types::ids::{CommitId, Generation, short};

use super::{
    checkout::{CommittedFiles, PushBase},
    commands::UnsavedFiles,
    conversation::Conversation,
    lease::Lease,
    offer::Offer,
    project::Policy,
    start::AdoptedThread,
    task::{Phase, Stop, Task},
    team::{Member, Team},
    worker::Holder,
};
use crate::{
    events::{
        Checkpoint, CheckpointKind, EventKind, HandoffKind, HolderName, LeaseState, OfferState,
        StopReason, TaskState,
    },
    identity::{Person, access},
    refusal::{ErrorReason, Refusal},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Resting,
    Running,
    /// With when the limit resets, if that is known.
    AtLimit(Option<Timestamp>),
}

/// On what a checkout writes.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// The checkpoint that its files follow.
    pub base: CommitId,
    /// The lease under which its thread last wrote.
    pub generation: Generation,
}

/// What is new in a checkout.
pub struct Observation {
    pub events: Vec<EventKind>,
    /// `None` if a running thread has changed no file.
    pub files: Option<CommittedFiles>,
    pub standing: Standing,
}

impl AdoptedThread {
    pub fn new(events: Vec<EventKind>, standing: Standing) -> Self {
        let limit = match standing {
            Standing::AtLimit(resets_at) => Some(resets_at),
            Standing::Resting | Standing::Running => None,
        };
        Self {
            events,
            at_usage_limit: limit.is_some(),
            resets_at: limit.flatten(),
        }
    }
}

impl Conversation {
    /// Refuses before any Git work what [`Self::observe`] would refuse.
    pub fn require_observable(&self, caller: &Member, footing: Footing) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        match self.lease_of(&caller.person, footing) {
            Some(_) => Ok(()),
            None if self.lease_state().is_open() => Err(Refusal::new(
                ErrorReason::Fenced,
                "another agent is writing this conversation",
            )
            .hint("Wait until its turn has ended")),
            None => self.require_pushable(
                caller,
                PushBase {
                    commit: footing.base,
                    unsaved_files: UnsavedFiles::Refuse,
                },
            ),
        }
    }

    /// Returns the checkpoint that it has made, if any.
    pub fn observe(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        footing: Footing,
        observation: Observation,
    ) -> Result<Option<Checkpoint>, Refusal> {
        self.require_observable(caller, footing)?;
        let Observation {
            events,
            files,
            standing,
        } = observation;
        let person = &caller.person;
        let is_running = standing == Standing::Running;
        if is_running && self.task.state() == TaskState::HandoffPending {
            return Err(self.cannot("mirror a turn"));
        }
        if !is_running && files.is_none() {
            return Err(Refusal::invalid("the snapshot is missing"));
        }
        if is_running
            || events
                .iter()
                .any(|kind| matches!(kind, EventKind::Prompt(_)))
        {
            self.reopen(caller)?;
        }
        let lease = self.hold_in_checkout(person, footing, policy);
        // A prompt that was sent through Relay still waits for an agent.
        let is_waiting = self.task.has_pending_prompt();
        for kind in events {
            self.adopt_event(kind, person, policy)?;
        }
        if !is_waiting {
            self.task.delivered = self.task.last_prompt;
        }

        let kind = if is_running {
            CheckpointKind::Live
        } else {
            CheckpointKind::Final
        };
        let files = files.filter(|files| !is_running || files.head != self.head);
        let checkpoint = files.map(|files| {
            self.head = files.head;
            files.checkpoint(kind, &lease, self.last_seq, self.now)
        });
        match checkpoint.clone().filter(|_| !is_running) {
            Some(last) => self.rest_in_checkout(last, standing, team),
            None if self.task.phase == Phase::Running => {}
            None => self.enter(Phase::Running, Some(person)),
        }
        Ok(checkpoint)
    }

    /// The caller's yes to going on in a checkout of theirs, from the checkpoint `seen`.
    pub fn continue_in_checkout(
        &mut self,
        caller: &Member,
        team: &Team,
        seen: PushBase,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let person = &caller.person;
        if let Some(lease) = self
            .lease
            .as_ref()
            .filter(|lease| lease.state == LeaseState::Held)
        {
            return Err(self.still_held(lease, team));
        }
        if seen.commit != self.head.commit {
            let message = format!(
                "the conversation has moved on to {}",
                short(self.head.commit)
            );
            return Err(Refusal::wrong_state(message).hint("Run this again, to see what is new"));
        }
        self.require_files_follow(None, seen.unsaved_files)?;
        if self.task.is_finished() {
            self.require_unarchived()?;
            self.rewrite_context(Some(person.name.clone()), "");
            return self.reopen(caller);
        }
        if self.lease_state() == LeaseState::Unconfirmed {
            self.set_lease_state(LeaseState::Fenced);
            self.task.phase = Phase::Checkpointed(StopReason::LeaseExpired.into());
        }

        let place = HolderName::Checkout.to_string();
        let is_standing = |offer: &&Offer| {
            offer.to == *person && self.offer_facts(offer, team).review().is_none()
        };
        let offer = self.offers.iter().find(is_standing).cloned();
        self.end_offers(OfferState::Accepted, |other| {
            offer.as_ref().is_some_and(|offer| offer.id == other.id)
        });
        let note = self
            .task
            .handoff()
            .map(|handoff| handoff.note.clone())
            .unwrap_or_default();
        self.supersede_offers();
        if offer.is_some() {
            self.record_handoff(person, place, HandoffKind::Accepted, &note);
        } else {
            self.rewrite_context(Some(person.name.clone()), &note);
            if self.task.driver != *person {
                self.record_handoff(person, place, HandoffKind::Takeover, &note);
            }
        }
        self.stranded = None;
        self.task.driver = person.clone();
        self.task.holder = Holder::Checkout(person.clone());
        // The context has them.
        self.task.delivered = self.task.last_prompt;
        self.enter(
            Phase::Checkpointed(StopReason::InCheckout.into()),
            Some(person),
        );
        Ok(())
    }

    /// If the task has ended, opens the next one with no prompt, in the caller's checkout.
    pub fn reopen(&mut self, caller: &Member) -> Result<(), Refusal> {
        if !self.task.is_finished() {
            return Ok(());
        }
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_unarchived()?;
        let person = &caller.person;
        let holder = Holder::Checkout(person.clone());
        self.task = Task::queued(
            self.task.number + 1,
            person.clone(),
            holder,
            self.head.tree,
            self.terms(),
        );
        self.enter(
            Phase::Checkpointed(StopReason::InCheckout.into()),
            Some(person),
        );
        Ok(())
    }

    pub fn finish(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_driver(caller, "finish")?;
        if !matches!(
            self.task.phase,
            Phase::Checkpointed(_) | Phase::HandoffPending(..)
        ) {
            return Err(self.cannot("finish"));
        }
        if self.task.holder.worker_id().is_some() {
            return Err(Refusal::wrong_state(
                "a worker's task completes only when its check has passed",
            )
            .hint("Resume it or cancel it, or continue it in your checkout first"));
        }
        self.supersede_offers();
        let detail = "Relay has not checked it".to_owned();
        self.enter(Phase::Completed { detail }, Some(&caller.person));
        self.rewrite_context(None, "");
        Ok(())
    }

    /// Refuses whatever would stop or steer an agent in a checkout.
    pub(crate) fn require_outside_checkout(&self, act: &str) -> Result<(), Refusal> {
        if !self.lease_state().is_open() || self.task.holder.worker_id().is_some() {
            return Ok(());
        }
        let driver = &self.task.driver.name;
        Err(Refusal::wrong_state(format!(
            "cannot {act}: {driver}'s own agent is at work, and Relay only observes it"
        ))
        .hint(format!(
            "Wait for its turn to end, or have {driver} hand it off from that checkout"
        )))
    }

    fn lease_of(&self, person: &Person, footing: Footing) -> Option<&Lease> {
        self.lease.as_ref().filter(|lease| {
            lease.state.is_open()
                && lease.holder == Holder::Checkout(person.clone())
                && lease.generation == footing.generation
                && lease.base == footing.base
        })
    }

    /// Renews the thread's lease, or takes the next.
    fn hold_in_checkout(&mut self, person: &Person, footing: Footing, policy: &Policy) -> Lease {
        let holder = Holder::Checkout(person.clone());
        let own = self.lease_of(person, footing).cloned();
        let is_held = own
            .as_ref()
            .is_some_and(|lease| lease.state == LeaseState::Held);
        let lease = Lease {
            expires_at: self.now + policy.lease_term,
            ..own.unwrap_or_else(|| self.next_lease(person.clone(), holder.clone()))
        };
        if !self.task.is_finished() {
            self.task.holder = holder;
        }
        if is_held {
            self.lease = Some(lease.clone());
        } else {
            self.hold(lease.clone());
        }
        lease
    }

    fn rest_in_checkout(&mut self, last: Checkpoint, standing: Standing, team: &Team) {
        self.record(EventKind::Checkpoint(last));
        self.set_lease_state(LeaseState::Released);
        let stop = match standing {
            Standing::AtLimit(resets_at) => Stop {
                resets_at,
                ..StopReason::UsageLimit.into()
            },
            Standing::Resting | Standing::Running => StopReason::InCheckout.into(),
        };
        if let Phase::HandoffPending(earlier, _) = &mut self.task.phase {
            *earlier = stop;
            return self.renew_offers(team);
        }
        if !self.task.is_finished() {
            let driver = self.task.driver.clone();
            self.enter(Phase::Checkpointed(stop), Some(&driver));
        }
        self.rewrite_context(None, "");
    }
}
