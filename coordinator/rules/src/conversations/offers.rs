//! Making, answering, renewing and ending the offers of a task.

use jiff::Timestamp;
use relay_types::ids::OfferId;

use super::{
    conversation::Conversation,
    offer::Offer,
    task::{Destination, Phase},
    team::{Member, Team},
};
use crate::{
    derived_id::derived_id,
    events::{EventKind, HandoffKind, OfferState, TaskState},
    identity::{Person, access},
    next_step::ConversationStep,
    refusal::Refusal,
};

pub(crate) struct NewOffer {
    /// With none, one is derived from the offer's own event.
    pub id: Option<OfferId>,
    pub to: Person,
    pub worker: Option<String>,
    pub note: String,
    pub expires_at: Timestamp,
}

impl Conversation {
    /// `read` is the offer that the caller saw, if they name one.
    pub fn accept(
        &mut self,
        caller: &Member,
        team: &Team,
        read: Option<OfferId>,
        worker: &str,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let offer = self.offer_to(&caller.person, read)?;
        if self.offer_facts(&offer, team).review().is_some() {
            return Err(self.offer_gone("the offer has expired, or what it covers has changed"));
        }
        if !caller.opted_in {
            return Err(Refusal::wrong_state("you have opted out of requests")
                .next(ConversationStep::OptIn));
        }
        let proposed = team
            .usable_by(caller.person.id)
            .find(|own| Some(&own.name) == offer.worker.as_ref());
        let worker = team.own_worker(&caller.person, worker, proposed.map(|own| own.id))?;
        self.end_offers(OfferState::Accepted, |other| other.id == offer.id);
        self.supersede_offers();
        self.arrive(
            &caller.person,
            worker.reference(),
            HandoffKind::Accepted,
            &offer.note,
        );
        Ok(())
    }

    pub fn decline(&mut self, caller: &Member, read: Option<OfferId>) -> Result<(), Refusal> {
        let offer = self.offer_to(&caller.person, read)?;
        self.end_offers(OfferState::Declined, |other| other.id == offer.id);
        self.rest_if_unanswered(Some(&caller.person));
        Ok(())
    }

    pub(crate) fn make_offer(&mut self, new: NewOffer) {
        let derived = || OfferId(derived_id(&format!("{}/{}", self.id, self.last_seq)));
        let offer = Offer {
            id: new.id.unwrap_or_else(derived),
            gap: self.gap,
            conversation: self.id,
            state: OfferState::Pending,
            from: self.task.driver.clone(),
            to: new.to,
            worker: new.worker,
            note: new.note,
            terms: self.terms(),
            expires_at: new.expires_at,
        };
        self.offers.push(offer.clone());
        self.record_offer(offer);
    }

    /// Replaces each pending offer, after a change to what a consent would be bound to.
    pub(crate) fn renew_offers(&mut self, team: &Team) {
        let Some(handoff) = self.task.handoff().cloned() else {
            return;
        };
        let old = self.offers.clone();
        let recipients: Vec<_> = old.iter().map(|offer| offer.to.clone()).collect();
        self.supersede_offers();
        self.rewrite_context(Some(addressee(handoff.to, &recipients)), &handoff.note);
        for offer in old.into_iter().filter(|offer| team.can_write(&offer.to)) {
            self.make_offer(NewOffer {
                id: None,
                to: offer.to,
                worker: offer.worker,
                note: handoff.note.clone(),
                expires_at: offer.expires_at,
            });
        }
        self.rest_if_unanswered(None);
    }

    pub(crate) fn end_offers(&mut self, state: OfferState, which: impl Fn(&Offer) -> bool) {
        let ended: Vec<_> = self.offers.extract_if(.., |offer| which(offer)).collect();
        for offer in ended {
            self.record_offer(Offer { state, ..offer });
        }
    }

    pub(crate) fn supersede_offers(&mut self) {
        self.end_offers(OfferState::Superseded, |_| true);
    }

    /// Ends a handoff that has no offer left. While the team is asked, the gap may have another
    /// wave to come.
    pub(crate) fn rest_if_unanswered(&mut self, by: Option<&Person>) {
        if self.offers.is_empty() && !self.task.is_offered_to_team() {
            self.end_handoff(by);
        }
    }

    /// Takes a task that is on offer back to its checkpoint.
    pub(crate) fn end_handoff(&mut self, by: Option<&Person>) {
        if let Phase::HandoffPending(stop, _) = &self.task.phase {
            self.enter(Phase::Checkpointed(stop.clone()), by);
        }
    }

    fn record_offer(&mut self, offer: Offer) {
        self.record(EventKind::Offer(offer.summary()));
        self.changes.offers.push(offer);
    }

    fn offer_to(&self, caller: &Person, read: Option<OfferId>) -> Result<Offer, Refusal> {
        match self.offers.iter().find(|offer| offer.to == *caller) {
            Some(offer) if read.is_none_or(|read| read == offer.id) => Ok(offer.clone()),
            Some(_) => Err(self.offer_gone("that offer was replaced by a newer one")),
            None if self.task.state() == TaskState::HandoffPending => Err(Refusal::forbidden(
                "no pending offer of this task is made to you, and nobody can answer for someone \
                 else",
            )
            .next(ConversationStep::ListOffers)),
            None => Err(self.cannot(&format!(
                "answer, because no offer is pending and {} drives",
                self.task.driver.name
            ))),
        }
    }

    fn offer_gone(&self, message: &str) -> Refusal {
        Refusal::wrong_state(message).next(ConversationStep::ReadOfferAgain(self.id))
    }
}

/// Whom a context says that it is for.
pub(crate) fn addressee(to: Destination, recipients: &[Person]) -> String {
    match recipients {
        [person] if to != Destination::Team => person.name.clone(),
        _ => "the team".to_owned(),
    }
}
