//! Asking in waves, and knowing when to stop.

use std::collections::HashSet;

use relay_proto::{
    ids::OfferId,
    v1::{CoverPolicy, DecisionCause, GapState, Ineligibility, OfferState},
};
use time::{Duration, OffsetDateTime};

use super::{Candidate, Gap, Notice, Offer, Pool, Standing, Subject};
use crate::rules::derived_id;

/// How often a gap that waits for a worker looks again.
const LOOK_AGAIN: Duration = Duration::seconds(3);

impl Gap {
    /// Applies whatever time and the records call for. Repeating it changes nothing.
    pub fn advance(&mut self, pool: &Pool) {
        self.expire_offers(pool);
        if !self.is_open() || self.end_if_over(pool) {
            return;
        }
        if self.state == GapState::Detected {
            self.enter(GapState::Validated);
            self.log(format!(
                "Opened, because {} dropped out.",
                pool.name_of(&self.caused_by)
            ));
        }
        let before = std::mem::take(&mut self.candidates);
        self.candidates = self.evaluate(pool);
        if self.state == GapState::NeedsHuman
            && self
                .assignable(&before)
                .ne(self.assignable(&self.candidates))
        {
            self.version += 1;
        }

        self.due_at = None;
        // A corrected record can answer that one question by itself.
        let may_ask = self.state != GapState::NeedsHuman
            || (self.cause == DecisionCause::NobodyEligible && self.shift().is_some());
        match &self.subject {
            Subject::Conversation { named: true, .. } => self.announce_named_offer(),
            _ if may_ask && self.pending().next().is_none() => self.ask_next(pool),
            _ => {}
        }
        let deadlines = self
            .pending()
            .map(|offer| offer.expires_at)
            .chain(self.shift().map(|shift| shift.ends_at));
        self.due_at = deadlines.chain(self.due_at).min();
    }

    /// After an edit of the shift, nothing that was said about the old one holds.
    pub fn start_over(&mut self, pool: &Pool) {
        self.log("The shift was edited, which voids its offers and any decision that was shown.");
        self.begin_round(pool);
        self.planning.plan = None;
    }

    pub(super) fn begin_round(&mut self, pool: &Pool) {
        self.supersede_offers();
        self.enter(GapState::Validated);
        (self.round, self.wave, self.round_at, self.version) =
            (self.round + 1, 0, self.now, self.version + 1);
        self.policy = pool.newest_policy;
    }

    pub(super) fn raise(&mut self, cause: DecisionCause) {
        if self.cause != cause {
            self.enter(GapState::NeedsHuman);
            (self.cause, self.version) = (cause, self.version + 1);
            self.log(format!("Raised a decision. {}", self.trouble()));
            self.effects.notices.push(Notice::Decision);
        }
    }

    /// What would stop a new round under this policy, whoever is eligible.
    pub(super) fn obstacle(&self, policy: &CoverPolicy, pool: &Pool) -> Option<DecisionCause> {
        if self.shift().is_some() && self.now >= self.last_moment(policy) {
            return Some(DecisionCause::TooLate);
        }
        let is_unplanned = pool.model.is_some() && self.planning.is_spent(policy, self.now);
        (self.requests_left(policy) == 0)
            .then_some(DecisionCause::RequestsSpent)
            .or(is_unplanned.then_some(DecisionCause::PlannerSpent))
    }

    fn expire_offers(&mut self, pool: &Pool) {
        for offer in self
            .offers
            .iter_mut()
            .filter(|offer| offer.state == OfferState::Pending && offer.expires_at <= self.now)
        {
            offer.state = OfferState::Expired;
            self.effects.steps.push(format!(
                "{} did not answer in time.",
                pool.name_of(&offer.to)
            ));
        }
    }

    fn end_if_over(&mut self, pool: &Pool) -> bool {
        let accepted = self
            .offers
            .iter()
            .find(|offer| offer.state == OfferState::Accepted)
            .map(|offer| offer.to.clone());
        match (&self.subject, accepted) {
            // A conversation's yes is given under the conversation's own rules, which have ended the other offers.
            (_, Some(person)) => {
                let is_last = |offer: &&Offer| {
                    self.offers.iter().rfind(|last| last.to == offer.to) == Some(offer)
                };
                let others = self
                    .offers
                    .iter()
                    .filter(|offer| {
                        offer.state == OfferState::Superseded && offer.round == self.round
                    })
                    .filter(is_last);
                self.effects
                    .notices
                    .extend(others.cloned().map(Notice::Ended).collect::<Vec<_>>());
                self.confirm(&person, format!("{} said yes.", pool.name_of(&person)));
            }
            (Subject::Shift { is_moot: true, .. }, _) => self.end(
                GapState::Withdrawn,
                "The roster no longer has this slot empty.",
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
        if self.candidates.is_empty() {
            self.candidates = self.evaluate(pool);
        }
        true
    }

    /// The conversation has made that offer itself.
    fn announce_named_offer(&mut self) {
        let unannounced = self
            .pending()
            .next()
            .cloned()
            .filter(|_| self.state != GapState::AwaitingResponse);
        if let Some(offer) = unannounced {
            self.enter(GapState::AwaitingResponse);
            self.log(format!("Offered to {}, by name.", offer.to));
            self.effects.notices.push(Notice::Request(offer));
        }
    }

    fn ask_next(&mut self, pool: &Pool) {
        if self.wave >= self.policy.waves {
            return self.raise(DecisionCause::NobodyAccepted);
        }
        let eligible: Vec<_> = pool
            .people
            .iter()
            .zip(&self.candidates)
            .filter(|(_, judged)| judged.reasons.is_empty())
            .map(|(person, _)| person)
            .collect();
        let wake = eligible
            .is_empty()
            .then(|| self.next_chance(pool))
            .flatten();
        match self.obstacle(&self.policy, pool) {
            // That decision is raised already, and nothing has come up that would answer it.
            Some(_) if self.state == GapState::NeedsHuman => {}
            Some(cause) => self.raise(cause),
            None if !eligible.is_empty() => match self.plan(pool) {
                true => self.open_wave(eligible),
                false => {
                    self.due_at = self.due_at.min(Some(
                        self.last_moment(&self.policy).max(self.now + LOOK_AGAIN),
                    ))
                }
            },
            None if wake.is_some() => {
                if self.state != GapState::Validated || !self.effects.steps.is_empty() {
                    self.log("Nobody can be asked just now. Waiting for someone's quiet hours to end, or for a worker to be free.");
                }
                self.enter(GapState::Validated);
                self.due_at = wake;
            }
            None => self.raise(DecisionCause::NobodyEligible),
        }
    }

    /// When someone may next be asked whom only quiet hours or their worker keep from it now, if that is in time.
    fn next_chance(&self, pool: &Pool) -> Option<OffsetDateTime> {
        use Ineligibility::*;
        let passing = pool
            .people
            .iter()
            .zip(&self.candidates)
            .filter(|(_, judged)| {
                judged.reasons().all(|code| {
                    matches!(code, QuietHours | WorkerOffline | WorkerBusy | UsageLimited)
                })
            });
        let chance = passing
            .map(|(person, _)| {
                person
                    .quiet_until(self.now, pool)
                    .unwrap_or(self.now + LOOK_AGAIN)
            })
            .min();
        chance.filter(|chance| *chance < self.last_moment(&self.policy))
    }

    fn last_moment(&self, policy: &CoverPolicy) -> OffsetDateTime {
        match self.shift() {
            Some(shift) => shift.starts_at - Duration::seconds(policy.cutoff_seconds.into()),
            None => self.round_at + Duration::seconds(policy.answer_seconds.into()),
        }
    }

    /// An offer that was renewed with new terms is still one request.
    fn requests_left(&self, policy: &CoverPolicy) -> usize {
        let made: HashSet<_> = self
            .offers
            .iter()
            .map(|offer| (offer.round, &offer.to))
            .collect();
        policy.max_requests.map_or(usize::MAX, |most| {
            (most as usize).saturating_sub(made.len())
        })
    }

    fn open_wave(&mut self, mut eligible: Vec<&Candidate>) {
        let is_on_shift = |person: &&Candidate| {
            matches!(
                person.standing,
                Standing::Conversation { on_shift: true, .. }
            )
        };
        let is_first = !self.offers.iter().any(|offer| offer.round == self.round);
        let (seconds, name) =
            if is_first && self.policy.on_shift_seconds > 0 && eligible.iter().any(is_on_shift) {
                eligible.retain(is_on_shift);
                (
                    self.policy.on_shift_seconds,
                    "whoever is on shift".to_owned(),
                )
            } else {
                self.wave += 1;
                (self.policy.answer_seconds, format!("wave {}", self.wave))
            };
        self.rank(&mut eligible);
        eligible.truncate(
            self.policy
                .wave_size
                .map_or(usize::MAX, |size| size as usize)
                .min(self.requests_left(&self.policy)),
        );

        let expires_at = self.now + Duration::seconds(seconds.into());
        for person in &eligible {
            let id = OfferId(derived_id(&format!(
                "{}/{}/{}",
                self.id, self.round, person.id
            )));
            let offer = Offer {
                id,
                to: person.id.clone(),
                state: OfferState::Pending,
                round: self.round,
                undelivered: None,
                made_at: self.now,
                expires_at,
            };
            self.effects.notices.push(Notice::Request(offer.clone()));
            self.offers.push(offer);
        }
        let asked: HashSet<_> = eligible.iter().map(|person| &person.id).collect();
        self.candidates
            .iter_mut()
            .for_each(|judged| judged.asked |= asked.contains(&judged.person));
        self.enter(GapState::AwaitingResponse);
        self.log(format!(
            "Round {}, {name}: asked {}.",
            self.round,
            eligible
                .iter()
                .map(|person| person.name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        ));
    }
}
