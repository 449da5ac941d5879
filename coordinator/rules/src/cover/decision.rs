//! The one question that a gap can put to a person, and who may answer it.

use relay_types::text::count;
use strum::{Display, EnumString};

use super::{
    answers::Assigning,
    candidate::{Assessment, CandidatePool, Ineligibility},
    gap::{Gap, Notification},
    states::{DecisionCause, GapKind, GapState},
};
use crate::{identity::Account, next_step::CoverStep, refusal::Refusal, roster::normal_id};

/// How long an answer may come after the decision was shown.
const SHOWN_SECONDS: i64 = 30 * 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub cause: DecisionCause,
    pub question: String,
    pub choices: Vec<Choice>,
    /// The people who may be assigned.
    pub assignable: Vec<String>,
    /// Stands for this version of the gap and this moment. An answer carries it.
    pub shown: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Choice {
    AskAgain,
    Assign,
    LeaveUncovered,
    CorrectRecords,
}

#[derive(Clone, Copy, Debug)]
pub struct DecisionAnswer<'a> {
    pub shown: &'a str,
    pub choice: Choice,
    /// Whom to assign, for that choice.
    pub person: &'a str,
}

impl Gap {
    pub fn is_decided_by(&self, account: &Account) -> bool {
        match self.kind() {
            GapKind::Shift => account.is_admin(),
            GapKind::Conversation => account.name == self.caused_by,
        }
    }

    pub fn decision(&self, pool: &CandidatePool) -> Option<Decision> {
        let GapState::NeedsHuman(cause) = self.state else {
            return None;
        };
        let is_shift = self.kind() == GapKind::Shift;
        let assignable = self.assignable(&self.assessments);
        let is_worth_asking = |assessed: &Assessment| {
            assessed
                .codes()
                .all(|code| !code.refuses_a_yes() && code != Ineligibility::NoMailAddress)
        };
        let can_ask_again = self.obstacle(&pool.newest_policy, pool).is_none()
            && (!is_shift || self.assessments.iter().any(is_worth_asking));
        let choices = [
            (Choice::AskAgain, can_ask_again),
            (Choice::Assign, !assignable.is_empty()),
            (Choice::CorrectRecords, is_shift),
            (Choice::LeaveUncovered, true),
        ];
        Some(Decision {
            cause,
            question: format!("{} What should happen?", self.trouble()),
            choices: choices
                .into_iter()
                .filter_map(|(choice, is_open)| is_open.then_some(choice))
                .collect(),
            assignable,
            shown: format!("{}-{}", self.version, self.now.as_second()),
        })
    }

    pub fn decide(
        &mut self,
        account: &Account,
        answer: DecisionAnswer<'_>,
        pool: &CandidatePool,
    ) -> Result<(), Refusal> {
        if !self.is_decided_by(account) {
            return Err(Refusal::forbidden(format!(
                "only the driver, {}, can decide this",
                self.caused_by
            ))
            .next(CoverStep::AskDriverOrTakeOver));
        }
        let decision = self.decision(pool).ok_or_else(|| {
            Refusal::wrong_state("no decision waits any more").next(CoverStep::ShowGap(self.id))
        })?;
        let read_again = CoverStep::ReadDecisionAgain(self.id);
        if let Err(refusal) = self.require_as_shown(answer.shown) {
            return Err(refusal.next(read_again));
        }
        let by = &account.name;
        match answer.choice {
            Choice::Assign if self.kind() == GapKind::Shift => {
                let person = normal_id(answer.person);
                self.require_fit(&person, pool, |_| false)?;
                self.assign(
                    Assigning {
                        person: &person,
                        by,
                        despite: "",
                    },
                    pool,
                )?;
            }
            choice if !decision.choices.contains(&choice) => {
                return Err(Refusal::wrong_state(format!(
                    "{choice} is not among this decision's choices"
                ))
                .next(read_again));
            }
            Choice::AskAgain => {
                self.log(format!("{by} chose to ask again."));
                self.begin_round(pool);
            }
            Choice::LeaveUncovered => self.end(
                GapState::Unresolved,
                format!("{by} chose to leave it uncovered."),
            ),
            Choice::Assign | Choice::CorrectRecords => {
                self.log(format!("{by} chose to correct the records."))
            }
        }
        Ok(())
    }

    /// Says why a person must decide.
    pub fn trouble(&self) -> String {
        let this_round = self
            .offers
            .iter()
            .filter(|offer| offer.round >= self.first_round);
        let missed: Vec<_> = this_round
            .filter_map(|offer| {
                let fate = offer.undelivered?.clause();
                Some(format!("the one to {} {fate}", self.name_of(&offer.to)))
            })
            .collect();
        let cause = self.cause_in_words();
        if missed.is_empty() || self.kind() == GapKind::Conversation {
            return cause;
        }
        format!("{cause} Not every mail got through: {}.", missed.join(", "))
    }

    pub(crate) fn raise(&mut self, cause: DecisionCause) {
        if self.state != GapState::NeedsHuman(cause) {
            self.enter(GapState::NeedsHuman(cause));
            self.log(format!("Asked for a decision. {}", self.trouble()));
            self.notify(Notification::Decision);
        }
    }

    /// Nobody can be assigned a conversation, which takes their own yes.
    pub(crate) fn assignable(&self, assessments: &[Assessment]) -> Vec<String> {
        if self.kind() == GapKind::Conversation {
            return Vec::new();
        }
        let fit = assessments
            .iter()
            .filter(|assessed| !assessed.codes().any(Ineligibility::refuses_a_yes));
        fit.map(|assessed| assessed.person.clone()).collect()
    }

    fn require_as_shown(&self, shown: &str) -> Result<(), Refusal> {
        let parsed = shown
            .split_once('-')
            .and_then(|(version, at)| version.parse::<i32>().ok().zip(at.parse::<i64>().ok()));
        let Some((version, at)) = parsed else {
            return Err(Refusal::invalid(
                "the answer does not say which decision was shown",
            ));
        };
        if version != self.version {
            return Err(Refusal::wrong_state(
                "the search has changed since that was shown",
            ));
        }
        if !(0..=SHOWN_SECONDS).contains(&self.now.as_second().saturating_sub(at)) {
            return Err(Refusal::wrong_state("that was shown over 30 minutes ago"));
        }
        Ok(())
    }

    fn cause_in_words(&self) -> String {
        let asked = match self
            .assessments
            .iter()
            .filter(|assessed| assessed.asked)
            .count()
        {
            1 => "1 person was".to_owned(),
            asked => format!("{asked} people were"),
        };
        let cause = match self.state {
            GapState::NeedsHuman(cause) => cause,
            _ => DecisionCause::NobodyAccepted,
        };
        match cause {
            DecisionCause::NobodyEligible if self.offers.is_empty() => {
                "The rules leave nobody to ask.".to_owned()
            }
            DecisionCause::NobodyEligible if self.kind() == GapKind::Conversation => {
                format!("{asked} asked with no yes, and nobody else may be asked.")
            }
            DecisionCause::NobodyEligible => {
                format!(
                    "{asked} asked about this place, it is still empty, and nobody else may be asked."
                )
            }
            DecisionCause::NobodyAccepted => format!("{asked} asked, and nobody said yes."),
            DecisionCause::TooLate => {
                "The shift is too close to its start to ask by mail.".to_owned()
            }
            DecisionCause::RequestsSpent => format!(
                "The {} that one search may send have been sent.",
                count(self.policy.max_requests.unwrap_or(0).into(), "request")
            ),
            DecisionCause::PlannerEscalated => {
                "The model that chooses whom to ask first has left this to a person.".to_owned()
            }
            DecisionCause::PlannerSpent => {
                "The model that chooses whom to ask first gave no answer, so nobody was asked."
                    .to_owned()
            }
            DecisionCause::DeliveryUnknown => {
                "A request may not have arrived, and will not be sent again.".to_owned()
            }
        }
    }
}
