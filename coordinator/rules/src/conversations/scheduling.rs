//! What time and the team's present state call for.
//!
//! Each question is put to a few facts. The scheduler reads those for every active conversation to
//! find the ones that are due, and [`Conversation::advance`] asks again under the lock.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{
    conversation::Conversation,
    lease::Lease,
    offer::Offer,
    project::Policy,
    task::{Pace, Phase},
    team::Team,
    worker::{Payer, WorkerStatus},
};
use crate::{
    events::{EventKind, LeaseState, OfferState, StopReason, TaskState, Terms},
    identity::Storage,
    refusal::Refusal,
};

/// Whether silence counts against a lease.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The coordinator has served for less than a term, so the silence may have been its own.
    Excused,
    Counts,
}

/// What decides whether an unfinished task starts, stops or loses its worker.
#[derive(Clone, Debug)]
pub struct TaskFacts {
    pub phase: Phase,
    /// `None` for a checkout, and for a worker that is gone.
    pub worker: Option<WorkerStatus>,
    /// Relay neither starts nor stops an agent there.
    pub is_in_checkout: bool,
    pub driver_can_write: bool,
    pub terms: Terms,
    pub tokens_spent: i64,
    /// When its lease ends unless it is renewed, if it is held.
    pub held_until: Option<Timestamp>,
    pub now: Timestamp,
}

/// What decides whether a pending offer still stands.
#[derive(Clone, Debug)]
pub struct OfferFacts {
    pub offered: Terms,
    pub current: Terms,
    /// Whether its sender and its recipient can both still write in the project.
    pub both_can_write: bool,
    pub expires_at: Timestamp,
    pub now: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TaskChange {
    Grant(Payer),
    Stop(StopReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfferChange {
    Expire,
    Supersede,
    Renew,
}

impl TaskFacts {
    pub fn is_due(&self, silence: Silence) -> bool {
        self.has_lapsed(silence) || self.change().is_some()
    }

    fn has_lapsed(&self, silence: Silence) -> bool {
        silence == Silence::Counts && self.held_until.is_some_and(|until| until <= self.now)
    }

    fn change(&self) -> Option<TaskChange> {
        let stop = |reason| Some(TaskChange::Stop(reason));
        if self.is_in_checkout || !matches!(self.phase, Phase::Queued { .. } | Phase::Running) {
            return None;
        }
        let Some(worker) = self.worker.filter(|worker| worker.granted) else {
            return stop(StopReason::GrantRevoked);
        };
        let budget = match worker.payer {
            Payer::Owner => None,
            Payer::Organization(Some(budget)) if self.driver_can_write => Some(budget),
            Payer::Organization(_) => return stop(StopReason::GrantRevoked),
        };
        if worker.suspended {
            return stop(StopReason::WorkerSuspended);
        }
        if worker.opted_out {
            return stop(StopReason::OptedOut);
        }
        let Phase::Queued {
            consent,
            not_before,
        } = &self.phase
        else {
            // A lease knows only its own tokens, and the day's are shared by the worker's leases.
            return stop(StopReason::BudgetSpent)
                .filter(|_| budget.is_some_and(|budget| budget.is_spent_for_today()));
        };
        if *consent != self.terms {
            return stop(StopReason::TermsChanged);
        }
        if not_before.is_some_and(|time| time > self.now) || !worker.online || worker.busy {
            return None;
        }
        match worker.payer.allowance(self.tokens_spent) {
            Some(..=0) => stop(StopReason::BudgetSpent),
            _ => Some(TaskChange::Grant(worker.payer)),
        }
    }
}

impl OfferFacts {
    pub fn is_due(&self) -> bool {
        self.review().is_some()
    }

    pub(crate) fn review(&self) -> Option<OfferChange> {
        if self.expires_at <= self.now {
            Some(OfferChange::Expire)
        } else if !self.both_can_write {
            Some(OfferChange::Supersede)
        } else if self.offered != self.current {
            Some(OfferChange::Renew)
        } else {
            None
        }
    }
}

impl Conversation {
    pub fn advance(&mut self, team: &Team, policy: &Policy, silence: Silence) {
        if self.task_facts(team).has_lapsed(silence) {
            self.set_lease_state(LeaseState::Unconfirmed);
        }
        self.review_offers(team);
        match self.task_facts(team).change() {
            Some(TaskChange::Grant(payer)) => self.grant(policy, payer),
            Some(TaskChange::Stop(reason)) => self.stop(reason, Pace::AtOnce, None),
            None => {}
        }
    }

    /// Whether this change has queued the task, which will then spend a turn.
    pub fn is_newly_queued(&self) -> bool {
        let is_change = |kind: &EventKind| matches!(kind, EventKind::StateChanged(_));
        self.task.state() == TaskState::Queued && self.changes.kinds().any(is_change)
    }

    /// Refuses work whose checkpoint would all but certainly be refused, and warns before that.
    pub fn weigh_storage(&mut self, storage: Storage) -> Result<(), Refusal> {
        storage.require_room_to_start()?;
        if let Some(warning) = storage.warning() {
            self.record(EventKind::Notice(warning));
        }
        Ok(())
    }

    pub(crate) fn offer_facts(&self, offer: &Offer, team: &Team) -> OfferFacts {
        OfferFacts {
            offered: offer.terms.clone(),
            current: self.terms(),
            both_can_write: team.can_write(&offer.from) && team.can_write(&offer.to),
            expires_at: offer.expires_at,
            now: self.offer_clock(),
        }
    }

    fn task_facts(&self, team: &Team) -> TaskFacts {
        let worker = self.task.holder.worker_id().and_then(|id| team.granted(id));
        let held = self
            .lease
            .as_ref()
            .filter(|lease| lease.state == LeaseState::Held);
        TaskFacts {
            phase: self.task.phase.clone(),
            worker: worker.map(|worker| worker.status),
            is_in_checkout: self.task.holder.worker_id().is_none(),
            driver_can_write: team.can_write(&self.task.driver),
            terms: self.terms(),
            tokens_spent: self.task.tokens,
            held_until: held.map(|lease| lease.expires_at),
            now: self.now,
        }
    }

    fn review_offers(&mut self, team: &Team) {
        let changes: HashMap<_, _> = self
            .offers
            .iter()
            .filter_map(|offer| Some((offer.id, self.offer_facts(offer, team).review()?)))
            .collect();
        let needs = |offer: &Offer, change| changes.get(&offer.id) == Some(&change);
        self.end_offers(OfferState::Expired, |offer| {
            needs(offer, OfferChange::Expire)
        });
        self.end_offers(OfferState::Superseded, |offer| {
            needs(offer, OfferChange::Supersede)
        });
        if self
            .offers
            .iter()
            .any(|offer| needs(offer, OfferChange::Renew))
        {
            self.renew_offers(team);
        }
        self.rest_if_unanswered(None);
    }

    fn grant(&mut self, policy: &Policy, payer: Payer) {
        self.hold(Lease {
            check_retries: (policy.check_retries - self.task.check_failures).max(0),
            token_allowance: payer.allowance(self.task.tokens),
            organization_pays: payer != Payer::Owner,
            expires_at: self.now + policy.lease_term,
            ..self.next_lease(self.task.driver.clone(), self.task.holder.clone())
        });
        self.enter(Phase::Running, None);
    }
}
