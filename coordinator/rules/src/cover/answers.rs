//! A yes or a no to a shift, and what becomes of a request that did not arrive.

use relay_types::ids::OfferId;

use super::{
    candidate::{CandidatePool, Ineligibility},
    gap::{Gap, GapOffer, Notification},
    states::{DecisionCause, GapKind, GapState, MessageStatus},
};
use crate::{
    events::OfferState,
    input::Answer,
    next_step::CoverStep,
    refusal::Refusal,
    roster::{RosterPerson, StaffedShift},
};

/// What someone who answers is told.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerOutcome {
    Confirmed,
    Declined,
    AlreadyCovered,
    /// A conversation's offer has run out. A shift's never does.
    Expired,
    /// Nobody is being looked for any more.
    Void,
    /// The shift is not the one that they were asked about.
    Changed,
    CalledOff,
    Over,
    /// They said yes, and have since cancelled or been taken off.
    NoLongerTheirs,
    /// Their yes does not count, for these reasons.
    Refused(String),
}

/// An admin's word that someone has said yes.
#[derive(Clone, Copy)]
pub struct Assigning<'a> {
    pub person: &'a str,
    pub by: &'a str,
    /// Unless empty, a reason to set the soft rules aside.
    pub despite: &'a str,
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
    /// Why a conversation's offer can no longer be answered, if it cannot.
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

    /// Why a yes to a shift would not count, whoever gave it. It counts however late, for as long
    /// as the shift has room. `staffed` is `None` for a shift that was removed.
    pub fn why_too_late(
        &self,
        id: OfferId,
        staffed: Option<&StaffedShift>,
    ) -> Option<AnswerOutcome> {
        let Some(offer) = self.offers.iter().find(|offer| offer.id == id) else {
            return Some(AnswerOutcome::Void);
        };
        let Some(staffed) = staffed else {
            return Some(AnswerOutcome::CalledOff);
        };
        Some(match offer.state {
            _ if staffed.shift.ends_at <= self.now => AnswerOutcome::Over,
            _ if staffed.is_held_by(&offer.to) => AnswerOutcome::Confirmed,
            OfferState::Accepted => AnswerOutcome::NoLongerTheirs,
            OfferState::Declined => AnswerOutcome::Declined,
            _ if offer.round < self.valid_from_round => AnswerOutcome::Changed,
            _ if self.state == GapState::Withdrawn => AnswerOutcome::Void,
            _ if !staffed.has_empty_slot() => AnswerOutcome::AlreadyCovered,
            _ => return None,
        })
    }

    /// Takes the answer to one of this gap's offers that is not [too late](Self::why_too_late).
    pub fn answer(&mut self, id: OfferId, answer: Answer, pool: &CandidatePool) -> AnswerOutcome {
        let place = self.offers.iter().position(|offer| offer.id == id);
        let Some(place) = place.filter(|_| self.kind() == GapKind::Shift && self.is_open()) else {
            return AnswerOutcome::Void;
        };
        let person = self.offers[place].to.clone();
        // An old link answers the request that they have had since.
        let is_theirs = |offer: &GapOffer| offer.to == person && offer.state == OfferState::Pending;
        let place = self.offers.iter().position(is_theirs).unwrap_or(place);
        let name = pool.name_of(&person);
        match (answer, self.require_fit(&person, pool, |_| false)) {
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
                if self.offers[place].state == OfferState::Pending {
                    self.offers[place].state = OfferState::Superseded;
                }
                self.log(format!("{name} said yes, which could not count. {message}"));
                AnswerOutcome::Refused(message)
            }
        }
    }

    /// Takes a yes to a request of another gap of the same shift, which has ended.
    pub fn take_late_yes(&mut self, person: &str, pool: &CandidatePool) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.require_fit(person, pool, |_| false)?;
        self.assessments = self.assess(pool);
        self.accept_for(
            person,
            format!("{} said yes to an earlier request.", pool.name_of(person)),
        );
        Ok(())
    }

    /// Records a yes that an admin has had some other way. From whoever cancelled, it takes the
    /// cancellation back.
    pub fn assign(
        &mut self,
        assigning: Assigning<'_>,
        pool: &CandidatePool,
    ) -> Result<(), Refusal> {
        let Assigning {
            person,
            by,
            despite,
        } = assigning;
        let name = pool.name_of(person);
        self.require_open_shift()?;
        if let Err(refusal) =
            self.require_fit(person, pool, |code| code == Ineligibility::CausedGap)
        {
            self.require_fit(person, pool, Ineligibility::is_soft)?;
            if despite.is_empty() {
                return Err(refusal.next(CoverStep::GiveReason).about("despite"));
            }
            self.log(format!(
                "{} {by} set that aside: “{despite}”",
                refusal.message
            ));
            self.effects.despite = Some(despite.to_owned());
        }
        if person == self.caused_by {
            self.end(
                GapState::Withdrawn,
                format!("{by} put {name} back on the shift."),
            );
            self.effects.assign = Some(person.to_owned());
            return Ok(());
        }
        self.accept_for(person, format!("{by} assigned {name}."));
        Ok(())
    }

    fn accept_for(&mut self, person: &str, how: String) {
        for offer in &mut self.offers {
            if offer.to == person && offer.state == OfferState::Pending {
                offer.state = OfferState::Accepted;
            }
        }
        self.confirm(person, how);
    }

    pub fn withdraw(&mut self, by: &str) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.end(GapState::Withdrawn, format!("{by} stopped the search."));
        Ok(())
    }

    pub fn note_undelivered(&mut self, message: Undelivered<'_>) {
        let Undelivered {
            number, to, status, ..
        } = message;
        self.log(format!("A message to {to} {}.", status.clause()));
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

    /// Refuses a person whose yes would not count, for any reason that is not excused.
    pub(crate) fn require_fit(
        &self,
        id: &str,
        pool: &CandidatePool,
        is_excused: fn(Ineligibility) -> bool,
    ) -> Result<(), Refusal> {
        let person = pool.find(id).ok_or_else(|| RosterPerson::missing(id))?;
        let reasons = self.disqualifications(person, pool).into_iter();
        let sentences: Vec<_> = reasons
            .filter(|reason| !is_excused(reason.code))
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
            return Err(Refusal::wrong_state(format!(
                "the search has ended already, as {}",
                self.state
            ))
            .next(CoverStep::ShowGap(self.id)));
        }
        Ok(())
    }
}
