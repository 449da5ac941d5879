//! Who may be asked, and whose yes counts. Every reason that applies is kept.

use relay_types::text::count;

use super::{
    candidate::{Assessment, Candidate, CandidateFacts, CandidatePool, Ineligibility, Reason},
    gap::{Gap, Subject},
};
use crate::{
    conversations::WorkerStatus,
    roster::{Shift, local},
};

#[derive(Default)]
struct Reasons(Vec<Reason>);

impl Gap {
    /// One entry for each of the pool's people, in its order.
    pub(crate) fn assess(&self, pool: &CandidatePool) -> Vec<Assessment> {
        let assess = |person: &Candidate| Assessment {
            person: person.id.clone(),
            name: person.name.clone(),
            asked: self.offers.iter().any(|offer| offer.to == person.id),
            reasons: [
                self.disqualifications(person, pool),
                self.limits(person, pool),
            ]
            .concat(),
        };
        pool.people.iter().map(assess).collect()
    }

    pub(crate) fn may_ask(&self, person: &Candidate, pool: &CandidatePool) -> bool {
        self.disqualifications(person, pool).is_empty() && self.limits(person, pool).is_empty()
    }

    /// The reasons that also refuse a yes.
    pub fn disqualifications(&self, person: &Candidate, pool: &CandidatePool) -> Vec<Reason> {
        let name = &person.name;
        let mut reasons = Reasons::default();
        if !person.active {
            reasons.add(Ineligibility::Inactive, format!("{name} is not active."));
        }
        if !person.preferences.opted_in {
            reasons.add(
                Ineligibility::NotOptedIn,
                format!("{name} is not to be asked to cover."),
            );
        }
        if person.id == self.caused_by
            || matches!(
                person.facts,
                CandidateFacts::Shift {
                    has_cancelled: true,
                    ..
                }
            )
        {
            reasons.add(
                Ineligibility::CausedGap,
                format!("{name} dropped out of this."),
            );
        }
        match self.shift() {
            Some(shift) => reasons.add_for_shift(person, shift, pool),
            None => reasons.add_for_conversation(person),
        }
        reasons.0
    }

    /// The reasons that limit asking, and never cancel a yes.
    fn limits(&self, person: &Candidate, pool: &CandidatePool) -> Vec<Reason> {
        let name = &person.name;
        let mut reasons = Reasons::default();
        match &person.facts {
            CandidateFacts::Conversation { workers, .. } => reasons.add_for_workers(name, workers),
            CandidateFacts::Shift { .. } if person.preferences.email.is_none() => reasons.add(
                Ineligibility::NoMailAddress,
                format!("{name} has no mail address on record."),
            ),
            CandidateFacts::Shift { .. } => {}
        }
        if let Some(end) = person.quiet_until(self.now, pool) {
            let end = local(end, person.zone(pool))
                .strftime("%H:%M %Z")
                .to_string();
            reasons.add(
                Ineligibility::QuietHours,
                format!("{name} has quiet hours until {end}."),
            );
        }
        match person
            .preferences
            .max_requests_per_week
            .or(self.policy.requests_per_week)
        {
            Some(0) => reasons.add(
                Ineligibility::ContactCapReached,
                format!("{name} has paused requests, by a weekly limit of 0."),
            ),
            Some(cap) if person.recent_requests >= i64::from(cap) => {
                let had = count(person.recent_requests, "request");
                reasons.add(
                    Ineligibility::ContactCapReached,
                    format!("{name} has had {had} in 7 days, and their limit is {cap}."),
                );
            }
            _ => {}
        }
        if self
            .offers
            .iter()
            .any(|offer| offer.to == person.id && offer.round >= self.first_round)
        {
            reasons.add(
                Ineligibility::AlreadyContacted,
                format!("{name} has been asked already."),
            );
        } else if let Subject::Shift {
            asked_elsewhere, ..
        } = &self.subject
            && asked_elsewhere.contains(&person.id)
        {
            reasons.add(
                Ineligibility::AlreadyContacted,
                format!("{name} has been asked about another place on this shift."),
            );
        }
        reasons.0
    }
}

impl Reasons {
    fn add(&mut self, code: Ineligibility, sentence: String) {
        self.0.push(Reason { code, sentence });
    }

    fn add_for_shift(&mut self, person: &Candidate, shift: &Shift, pool: &CandidatePool) {
        let CandidateFacts::Shift {
            certifications,
            availability,
            overlap,
            ..
        } = &person.facts
        else {
            return;
        };
        let name = &person.name;
        if let Some(needed) = &shift.required_certification
            && !certifications.contains(needed)
        {
            self.add(
                Ineligibility::MissingCertification,
                format!("{name} has no {needed} certification on record."),
            );
        }
        if !availability.holds(shift.starts_at, shift.ends_at, person.zone(pool)) {
            let sentence = match availability.to_string().as_str() {
                "" => format!("{name} has no availability on record."),
                windows => {
                    format!("{name} is available {windows}, and so not for the whole shift.")
                }
            };
            self.add(Ineligibility::Unavailable, sentence);
        }
        if let Some(title) = overlap {
            self.add(
                Ineligibility::AlreadyAssigned,
                format!("{name} is already on {title} at that time."),
            );
        }
    }

    fn add_for_conversation(&mut self, person: &Candidate) {
        let CandidateFacts::Conversation { workers, .. } = &person.facts else {
            return;
        };
        let name = &person.name;
        if person.preferences.opted_in
            && !workers.is_empty()
            && workers.iter().all(|worker| worker.opted_out)
        {
            self.add(
                Ineligibility::NotOptedIn,
                format!("{name} has opted their worker out."),
            );
        }
        // Someone with no worker at all continues in their own checkout.
        if !workers.is_empty() && workers.iter().all(|worker| worker.suspended) {
            self.add(
                Ineligibility::NoGrantedWorker,
                format!("{name} has no worker that may run this project."),
            );
        }
    }

    /// Says what keeps their workers from starting at once, unless one of them could.
    fn add_for_workers(&mut self, name: &str, workers: &[WorkerStatus]) {
        let usable = || {
            workers
                .iter()
                .filter(|worker| !worker.opted_out && !worker.suspended)
        };
        if usable().any(|worker| worker.online && !worker.busy && !worker.limited) {
            return;
        }
        if usable().any(|worker| !worker.online) {
            self.add(
                Ineligibility::WorkerOffline,
                format!("{name}'s worker is offline."),
            );
        }
        if usable().any(|worker| worker.busy) {
            self.add(
                Ineligibility::WorkerBusy,
                format!("{name}'s worker is busy."),
            );
        }
        if usable().any(|worker| worker.limited) {
            self.add(
                Ineligibility::UsageLimited,
                format!("{name}'s worker is at its usage limit."),
            );
        }
    }
}
