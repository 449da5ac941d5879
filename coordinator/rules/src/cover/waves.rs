//! Asking in waves, and knowing when to stop.

use std::{collections::HashSet, time::Duration};

use jiff::{SignedDuration, Timestamp};
use relay_types::ids::OfferId;

use super::{
    candidate::{Assessment, Candidate, CandidateFacts, CandidatePool, Ineligibility},
    gap::{Gap, GapOffer, Notification, Subject},
    policy::CoverPolicy,
    states::{DecisionCause, GapKind, GapState},
};
use crate::{derived_id::derived_id, events::OfferState};

/// How often a gap that waits for a worker looks again.
const LOOK_AGAIN: Duration = Duration::from_secs(3);

impl Gap {
    /// Applies whatever time and the records call for. Repeating it changes nothing.
    pub fn advance(&mut self, pool: &CandidatePool) {
        self.expire_offers(pool);
        if !self.is_open() || self.end_if_over(pool) {
            return;
        }
        if self.state == GapState::Detected {
            self.enter(GapState::Validated);
            self.log(match self.caused_by.as_str() {
                "" => "Began looking, because the shift is short.".to_owned(),
                person => format!(
                    "Began looking, because {} dropped out.",
                    pool.name_of(person)
                ),
            });
        }
        let fresh = self.assess(pool);
        if self.state.needs_human() && self.assignable(&self.assessments) != self.assignable(&fresh)
        {
            self.version += 1;
        }
        self.assessments = fresh;
        self.due_at = None;
        let may_ask = match self.state {
            // A corrected record can answer that one question by itself.
            GapState::NeedsHuman(DecisionCause::NobodyEligible) => self.kind() == GapKind::Shift,
            state => !state.needs_human(),
        };
        match &self.subject {
            Subject::Conversation { named: true, .. } => self.announce_named_offer(),
            _ if may_ask && self.pending().next().is_none() => {
                let earlier_offers = self.offers.len();
                self.ask_next(pool);
                // While the planner thinks, nothing has been chosen.
                if self.state != GapState::Contacting {
                    self.take_snapshot(earlier_offers, &pool.zone);
                }
            }
            _ => {}
        }
        let deadlines = self
            .pending()
            .map(|offer| offer.expires_at)
            .chain(self.shift().map(|shift| shift.ends_at));
        self.due_at = deadlines.chain(self.due_at).min();
    }

    /// After an edit of the shift, nothing that was said about the old one holds.
    pub fn start_over(&mut self, pool: &CandidatePool) {
        self.log("The shift was changed, so the earlier requests no longer stand.");
        self.begin_round(pool);
        self.valid_from_round = self.round;
        self.planning.plan = None;
    }

    pub(crate) fn begin_round(&mut self, pool: &CandidatePool) {
        self.supersede_offers();
        self.follow_with_round(pool);
        self.first_round = self.round;
    }

    fn follow_with_round(&mut self, pool: &CandidatePool) {
        self.enter(GapState::Validated);
        self.round += 1;
        self.wave = 0;
        self.round_at = self.now;
        self.version += 1;
        self.policy = pool.newest_policy;
    }

    /// What would stop a new round under this policy, whoever is eligible.
    pub(crate) fn obstacle(
        &self,
        policy: &CoverPolicy,
        pool: &CandidatePool,
    ) -> Option<DecisionCause> {
        if self.kind() == GapKind::Shift && self.now >= self.last_moment(policy) {
            Some(DecisionCause::TooLate)
        } else if self.requests_left(policy) == 0 {
            Some(DecisionCause::RequestsSpent)
        } else if pool.model.is_some() && self.planning.is_spent(policy, self.now) {
            Some(DecisionCause::PlannerSpent)
        } else {
            None
        }
    }

    fn expire_offers(&mut self, pool: &CandidatePool) {
        for offer in &mut self.offers {
            if offer.state == OfferState::Pending && offer.expires_at <= self.now {
                offer.state = OfferState::Expired;
                self.effects.steps.push(format!(
                    "{} did not answer in time.",
                    pool.name_of(&offer.to)
                ));
            }
        }
    }

    fn end_if_over(&mut self, pool: &CandidatePool) -> bool {
        let accepted = self
            .offers
            .iter()
            .find(|offer| offer.state == OfferState::Accepted);
        match (&self.subject, accepted.map(|offer| offer.to.clone())) {
            (_, Some(person)) => self.confirm_accepted(&person, pool),
            (Subject::Shift { is_moot: true, .. }, _) => self.end(
                GapState::Withdrawn,
                "Stopped looking, because that place on the shift is no longer empty.",
            ),
            (Subject::Shift { shift, .. }, _) if shift.ends_at <= self.now => {
                self.end(GapState::Unresolved, "The shift ended uncovered.")
            }
            (Subject::Conversation { is_moot: true, .. }, _) => self.end(
                GapState::Withdrawn,
                "The handoff was withdrawn, or the task went on another way.",
            ),
            (Subject::Conversation { named: true, .. }, _) if self.pending().next().is_none() => {
                self.end(GapState::Unresolved, "The offer was not accepted.")
            }
            _ => return false,
        }
        if self.assessments.is_empty() {
            self.assessments = self.assess(pool);
        }
        true
    }

    /// A conversation's yes is given under the conversation's own rules. Those have ended the other
    /// offers, whose people have yet to be told.
    fn confirm_accepted(&mut self, person: &str, pool: &CandidatePool) {
        let is_their_last =
            |offer: &GapOffer| self.offers.iter().rfind(|last| last.to == offer.to) == Some(offer);
        let overtaken = self.offers.iter().filter(|offer| {
            offer.state == OfferState::Superseded
                && offer.round == self.round
                && is_their_last(offer)
        });
        let ended: Vec<_> = overtaken.cloned().map(Notification::Ended).collect();
        self.effects.notifications.extend(ended);
        self.confirm(person, format!("{} said yes.", pool.name_of(person)));
    }

    /// The conversation has made that offer itself.
    fn announce_named_offer(&mut self) {
        let offer = self.pending().next().cloned();
        if let Some(offer) = offer
            && self.state != GapState::AwaitingResponse
        {
            self.enter(GapState::AwaitingResponse);
            self.log(format!("Offered to {}, by name.", offer.to));
            self.notify(Notification::Request(offer));
        }
    }

    fn ask_next(&mut self, pool: &CandidatePool) {
        if self.wave >= self.policy.waves {
            let is_askable = |assessed: &Assessment| assessed.codes().all(Ineligibility::passes);
            if !self.has_long_notice() || !self.assessments.iter().any(is_askable) {
                return self.raise(DecisionCause::NobodyAccepted);
            }
            self.follow_with_round(pool);
        }
        if let Some(cause) = self.obstacle(&self.policy, pool) {
            // A decision that is raised already stands, since nothing has come up that would answer
            // it.
            if !self.state.needs_human() {
                self.raise(cause);
            }
            return;
        }
        let assessed = pool.people.iter().zip(&self.assessments);
        let eligible: Vec<_> = assessed
            .filter_map(|(person, assessed)| assessed.reasons.is_empty().then_some(person))
            .collect();
        if eligible.is_empty() {
            self.wait_for_someone(pool);
        } else if self.ensure_plan(pool) {
            self.open_wave(eligible);
        } else {
            let cutoff = self.last_moment(&self.policy).max(self.now + LOOK_AGAIN);
            self.due_at = self.due_at.min(Some(cutoff));
        }
    }

    fn wait_for_someone(&mut self, pool: &CandidatePool) {
        let Some(chance) = self.next_chance(pool) else {
            return self.raise(DecisionCause::NobodyEligible);
        };
        if self.state != GapState::Validated || !self.effects.steps.is_empty() {
            self.log(match self.kind() {
                GapKind::Shift => {
                    "Nobody can be asked just now. Waiting for someone's quiet hours to end."
                }
                GapKind::Conversation => {
                    "Nobody can be asked just now. Waiting for someone's quiet hours to end, or \
                     for a worker to be free."
                }
            });
        }
        self.enter(GapState::Validated);
        self.due_at = Some(chance);
    }

    /// When someone whom only quiet hours or their worker keep from it may next be asked, if that
    /// is in time.
    fn next_chance(&self, pool: &CandidatePool) -> Option<Timestamp> {
        let assessed = pool.people.iter().zip(&self.assessments);
        let waiting = assessed.filter(|(_, assessed)| assessed.codes().all(Ineligibility::passes));
        let chance = waiting
            .map(|(person, _)| {
                person
                    .quiet_until(self.now, pool)
                    .unwrap_or(self.now + LOOK_AGAIN)
            })
            .min();
        chance.filter(|chance| *chance < self.last_moment(&self.policy))
    }

    fn last_moment(&self, policy: &CoverPolicy) -> Timestamp {
        match self.shift() {
            Some(shift) => shift.starts_at - span(policy.cutoff_seconds),
            None => self.round_at + span(policy.answer_seconds),
        }
    }

    fn open_wave(&mut self, mut eligible: Vec<&Candidate>) {
        let is_on_shift = |person: &&Candidate| {
            matches!(
                person.facts,
                CandidateFacts::Conversation { on_shift: true, .. }
            )
        };
        let is_first = !self.offers.iter().any(|offer| offer.round == self.round);
        if is_first && self.policy.on_shift_seconds > 0 && eligible.iter().any(is_on_shift) {
            eligible.retain(is_on_shift);
            self.ask(
                eligible,
                span(self.policy.on_shift_seconds),
                "whoever is on shift: ",
            );
        } else {
            self.wave += 1;
            let answer_time = self.answer_time(eligible.len());
            self.ask(eligible, answer_time, "");
        }
    }

    /// `who` says in the receipt why it is these people.
    fn ask(&mut self, mut people: Vec<&Candidate>, answer_time: SignedDuration, who: &str) {
        self.rank(&mut people);
        let wave_size = self
            .policy
            .wave_size
            .map_or(usize::MAX, |size| size as usize);
        people.truncate(wave_size.min(self.requests_left(&self.policy)));
        for person in &people {
            let offer = GapOffer {
                id: OfferId(derived_id(&format!(
                    "{}/{}/{}",
                    self.id, self.round, person.id
                ))),
                to: person.id.clone(),
                state: OfferState::Pending,
                round: self.round,
                undelivered: None,
                made_at: self.now,
                expires_at: self.now + answer_time,
            };
            self.notify(Notification::Request(offer.clone()));
            self.offers.push(offer);
        }
        let asked: HashSet<_> = people.iter().map(|person| &person.id).collect();
        for assessed in &mut self.assessments {
            assessed.asked |= asked.contains(&assessed.person);
        }
        self.enter(GapState::AwaitingResponse);
        let names: Vec<_> = people.iter().map(|person| person.name.as_str()).collect();
        self.log(format!("Asked {who}{}.", names.join(", ")));
    }
}

fn span(seconds: i32) -> SignedDuration {
    SignedDuration::from_secs(seconds.into())
}
