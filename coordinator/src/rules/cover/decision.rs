//! The one question that a gap can put to a person, and who may see or answer what.

use relay_proto::{
    Refusal,
    ids::short,
    text::count,
    v1::{self, Choice, DecisionCause, GapState, Ineligibility},
};

use super::{Gap, Pool, eligibility::is_a_bar};

/// How long an answer may come after the decision was shown.
const SHOWN_SECONDS: i64 = 30 * 60;

impl Gap {
    pub fn is_decided_by(&self, account: &str, is_admin: bool) -> bool {
        if self.shift().is_some() {
            is_admin
        } else {
            account == self.caused_by
        }
    }

    pub fn decision(&self, pool: &Pool) -> Option<v1::Decision> {
        let assignable: Vec<_> = self
            .assignable(&self.candidates)
            .map(str::to_owned)
            .collect();
        let is_worth_asking = |judged: &v1::Candidate| {
            judged
                .reasons()
                .all(|code| !is_a_bar(code) && code != Ineligibility::NoMailAddress)
        };
        let choices = [
            (
                Choice::AskAgain,
                self.obstacle(&pool.newest_policy, pool).is_none()
                    && (self.shift().is_none() || self.candidates.iter().any(is_worth_asking)),
            ),
            (Choice::Assign, !assignable.is_empty()),
            (Choice::CorrectRecords, self.shift().is_some()),
            (Choice::LeaveUncovered, true),
        ];
        (self.state == GapState::NeedsHuman).then(|| v1::Decision {
            cause: self.cause.into(),
            question: format!("{} What should happen?", self.trouble()),
            choices: choices
                .into_iter()
                .filter(|(_, is_open)| *is_open)
                .map(|(choice, _)| choice.into())
                .collect(),
            assignable,
            shown: format!("{}-{}", self.version, self.now.unix_timestamp()),
        })
    }

    pub fn decide(
        &mut self,
        (by, is_admin): (&str, bool),
        answer: &v1::AnswerDecisionRequest,
        pool: &Pool,
    ) -> Result<(), Refusal> {
        let again = format!(
            "Read it again with `relayctl decisions show {}`",
            short(self.id)
        );
        if !self.is_decided_by(by, is_admin) {
            return Err(Refusal::forbidden(format!(
                "only the driver, {}, can decide this",
                self.caused_by
            ))
            .hint("Ask them, or run `relayctl takeover CONV`"));
        }
        let decision = self.decision(pool).ok_or_else(|| {
            Refusal::wrong_state(format!("no decision waits: the gap is {}", self.state))
                .hint(format!("See `relayctl cover show {}`", short(self.id)))
        })?;
        let shown = answer
            .shown
            .split_once('-')
            .and_then(|(version, at)| version.parse::<i32>().ok().zip(at.parse::<i64>().ok()));
        let (version, at) = shown.ok_or_else(|| {
            Refusal::invalid("the answer does not say which decision was shown").hint(&again)
        })?;
        if version != self.version {
            return Err(
                Refusal::wrong_state("the gap has changed since that was shown").hint(again),
            );
        }
        if !(0..=SHOWN_SECONDS).contains(&self.now.unix_timestamp().saturating_sub(at)) {
            return Err(Refusal::wrong_state("that was shown over 30 minutes ago").hint(again));
        }
        match answer.choice() {
            Choice::Assign if self.shift().is_some() => {
                let person = answer.person.trim().to_lowercase();
                self.require_fit(&person, pool)?;
                self.assign(&person, by, pool)?;
            }
            choice if !decision.choices().any(|open| open == choice) => {
                return Err(Refusal::wrong_state(format!(
                    "{choice} is not among this decision's choices"
                ))
                .hint(again));
            }
            Choice::AskAgain => {
                self.log(format!("{by} chose to ask again."));
                self.begin_round(pool);
            }
            Choice::LeaveUncovered => self.end(
                GapState::Unresolved,
                format!("{by} chose to leave it uncovered."),
            ),
            _ => self.log(format!("{by} chose to correct the records.")),
        }
        Ok(())
    }

    /// Nobody can be assigned a conversation: that takes their own yes.
    pub(super) fn assignable<'a>(
        &self,
        candidates: &'a [v1::Candidate],
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_shift = self.shift().is_some();
        candidates
            .iter()
            .filter(move |judged| is_shift && !judged.reasons().any(is_a_bar))
            .map(|judged| judged.person.as_str())
    }

    pub fn trouble(&self) -> String {
        let missed = self
            .offers
            .iter()
            .filter(|offer| offer.round == self.round && self.shift().is_some());
        let missed: Vec<_> = missed
            .filter_map(|offer| Some(format!("{}: {}", offer.to, offer.undelivered?)))
            .collect();
        let mail = if missed.is_empty() {
            String::new()
        } else {
            format!(
                " Not all the mail got through ({}); the outbox says why.",
                missed.join(", ")
            )
        };
        self.cause_in_words() + &mail
    }

    fn cause_in_words(&self) -> String {
        let asked = self.candidates.iter().filter(|judged| judged.asked).count() as i64;
        let asked = if asked == 1 {
            "1 person was".to_owned()
        } else {
            format!("{asked} people were")
        };
        match self.cause {
            DecisionCause::NobodyEligible if self.offers.is_empty() => {
                "The rules leave nobody to ask.".to_owned()
            }
            DecisionCause::NobodyEligible => {
                format!("{asked} asked with no yes, and the rules leave nobody else.")
            }
            DecisionCause::NobodyAccepted | DecisionCause::Unspecified => {
                format!("{asked} asked, and nobody said yes.")
            }
            DecisionCause::TooLate => {
                "The shift is too close to its start to ask by mail.".to_owned()
            }
            DecisionCause::RequestsSpent => {
                format!(
                    "The {} that a gap may use are spent.",
                    count(self.policy.max_requests().into(), "request")
                )
            }
            DecisionCause::PlannerEscalated => {
                "The planner asked for a person; the receipt has its reason.".to_owned()
            }
            DecisionCause::PlannerSpent => {
                "The planner spent its budget with no plan, so nobody was asked.".to_owned()
            }
            DecisionCause::DeliveryUnknown => {
                "A request may not have arrived, and will not be sent again.".to_owned()
            }
        }
    }
}
