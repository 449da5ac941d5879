//! A yes or a no to a shift, and what becomes of a request that did not arrive.

use relay_types::ids::OfferId;

use super::{
    candidate::{CandidatePool, Ineligibility},
    gap::{Gap, Notification},
    states::{DecisionCause, GapKind, GapState, MessageStatus},
};
use crate::{
    events::OfferState, input::Answer, next_step::CoverStep, refusal::Refusal, roster::RosterPerson,
};

/// What someone who answers is told.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerOutcome {
    Confirmed,
    Declined,
    AlreadyCovered,
    Expired,
    /// The shift was edited, or needs no cover any more.
    Void,
    /// Their yes does not count, for these reasons.
    Refused(String),
}

/// A message that was not, or may not have been, delivered.
#[derive(Clone, Copy)]
pub struct Undelivered<'a> {
    pub number: i64,
    pub to: &'a str,
    pub status: MessageStatus,
    /// Set for a request.
    pub offer: Option<OfferId>,
    /// It told of another undelivered message, and so is not told of in turn.
    pub is_about_another: bool,
}

impl Gap {
    /// Why the offer can no longer be answered, if it cannot.
    pub fn why_closed(&self, id: OfferId) -> Option<AnswerOutcome> {
        let offer = self.offers.iter().find(|offer| offer.id == id);
        match offer.map(|offer| (offer.state, offer.expires_at)) {
            Some((OfferState::Accepted, _)) => Some(AnswerOutcome::Confirmed),
            Some((OfferState::Declined, _)) => Some(AnswerOutcome::Declined),
            _ if self.state == GapState::Confirmed => Some(AnswerOutcome::AlreadyCovered),
            Some((OfferState::Pending, expires_at)) if expires_at > self.now => None,
            Some((OfferState::Pending | OfferState::Expired, _)) => Some(AnswerOutcome::Expired),
            _ => Some(AnswerOutcome::Void),
        }
    }

    pub fn answer(&mut self, id: OfferId, answer: Answer, pool: &CandidatePool) -> AnswerOutcome {
        let place = self.offers.iter().position(|offer| offer.id == id);
        let Some(place) = place.filter(|_| self.kind() == GapKind::Shift) else {
            return AnswerOutcome::Void;
        };
        if let Some(closed) = self.why_closed(id) {
            return closed;
        }
        let person = self.offers[place].to.clone();
        let name = pool.name_of(&person);
        match (answer, self.require_fit(&person, pool, None)) {
            (Answer::No, _) => {
                self.offers[place].state = OfferState::Declined;
                self.log(format!("{name} said no."));
                AnswerOutcome::Declined
            }
            (Answer::Yes, Ok(())) => {
                self.offers[place].state = OfferState::Accepted;
                self.confirm(&person, format!("{name} said yes."));
                AnswerOutcome::Confirmed
            }
            (Answer::Yes, Err(Refusal { message, .. })) => {
                self.offers[place].state = OfferState::Superseded;
                self.log(format!("{name} said yes, which could not count. {message}"));
                AnswerOutcome::Refused(message)
            }
        }
    }

    /// Records a yes that an admin has had some other way. From whoever cancelled, it takes the
    /// cancellation back.
    pub fn assign(&mut self, person: &str, by: &str, pool: &CandidatePool) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.require_fit(person, pool, Some(Ineligibility::CausedGap))?;
        let name = pool.name_of(person);
        if person == self.caused_by {
            self.end(
                GapState::Withdrawn,
                format!("{by} put {name} back on the shift."),
            );
            self.effects.assign = Some(person.to_owned());
            return Ok(());
        }
        for offer in &mut self.offers {
            if offer.to == person && offer.state == OfferState::Pending {
                offer.state = OfferState::Accepted;
            }
        }
        self.confirm(person, format!("{by} assigned {name}."));
        Ok(())
    }

    pub fn withdraw(&mut self, by: &str) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.end(GapState::Withdrawn, format!("{by} withdrew it."));
        Ok(())
    }

    pub fn note_undelivered(&mut self, message: Undelivered<'_>) {
        let Undelivered {
            number, to, status, ..
        } = message;
        self.log(format!("Message {number}, to {to}: {status}."));
        // A volunteer has only the mail. A teammate also sees the offer in Relay itself.
        let has_only_mail = self.kind() == GapKind::Shift;
        let mut offer = self
            .offers
            .iter_mut()
            .find(|offer| Some(offer.id) == message.offer);
        if let Some(offer) = &mut offer {
            offer.undelivered = Some(status);
        }
        let pending = offer.filter(|offer| offer.state == OfferState::Pending && has_only_mail);
        match (status, pending) {
            (MessageStatus::Unknown, Some(_)) => self.raise(DecisionCause::DeliveryUnknown),
            (MessageStatus::Unknown, None) if !message.is_about_another => {
                self.notify(Notification::Undelivered {
                    number,
                    to: to.to_owned(),
                })
            }
            // Nobody should wait for an answer to what was never asked.
            (MessageStatus::Blocked | MessageStatus::Failed, Some(offer)) => {
                offer.state = OfferState::Expired
            }
            _ => {}
        }
    }

    pub(crate) fn confirm(&mut self, person: &str, how: String) {
        self.covered_by = Some(person.to_owned());
        self.end(GapState::Confirmed, how);
        if self.kind() == GapKind::Shift {
            self.effects.assign = Some(person.to_owned());
            self.notify(Notification::Confirmation);
        }
    }

    /// Refuses a person whose yes would not count, for any reason but `excused`.
    pub(crate) fn require_fit(
        &self,
        id: &str,
        pool: &CandidatePool,
        excused: Option<Ineligibility>,
    ) -> Result<(), Refusal> {
        let person = pool.find(id).ok_or_else(|| RosterPerson::missing(id))?;
        let reasons = self.disqualifications(person, pool).into_iter();
        let sentences: Vec<_> = reasons
            .filter(|reason| Some(reason.code) != excused)
            .map(|reason| reason.sentence)
            .collect();
        if sentences.is_empty() {
            return Ok(());
        }
        Err(
            Refusal::wrong_state(sentences.join(" ")).next(CoverStep::CorrectPerson {
                person: person.id.clone(),
            }),
        )
    }

    fn require_open_shift(&self) -> Result<(), Refusal> {
        if self.kind() == GapKind::Conversation {
            return Err(Refusal::forbidden(
                "this gap is a conversation's, which takes its driver's word or a teammate's own \
                 yes",
            )
            .next(CoverStep::AskDriverToWithdraw));
        }
        if !self.is_open() {
            return Err(
                Refusal::wrong_state(format!("the gap is {} already", self.state))
                    .next(CoverStep::ShowGap(self.id)),
            );
        }
        Ok(())
    }
}
