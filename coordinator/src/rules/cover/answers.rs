//! A yes or a no to a shift, and what becomes of a request that did not arrive.

use relay_proto::{
    Refusal,
    ids::OfferId,
    v1::{DecisionCause, GapState, Ineligibility, MessageStatus, OfferState},
};

use super::{Gap, Notice, Pool, Subject};
use crate::rules::roster::Person;

/// What someone who answers is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Confirmed,
    Declined,
    AlreadyCovered,
    Expired,
    /// The shift was edited, or needs no cover now.
    Void,
    /// Their yes does not count, for these reasons.
    Refused(String),
}

impl Gap {
    /// Why the offer can no longer be answered, if it cannot.
    pub fn closed(&self, offer: OfferId) -> Option<Reply> {
        match self
            .offers
            .iter()
            .find(|it| it.id == offer)
            .map(|offer| (offer.state, offer.expires_at > self.now))
        {
            Some((OfferState::Accepted, _)) => Some(Reply::Confirmed),
            Some((OfferState::Declined, _)) => Some(Reply::Declined),
            _ if self.state == GapState::Confirmed => Some(Reply::AlreadyCovered),
            Some((OfferState::Pending, true)) => None,
            Some((OfferState::Pending | OfferState::Expired, _)) => Some(Reply::Expired),
            _ => Some(Reply::Void),
        }
    }

    pub fn answer(&mut self, offer: OfferId, is_yes: bool, pool: &Pool) -> Reply {
        let Some(place) = self
            .offers
            .iter()
            .position(|it| it.id == offer)
            .filter(|_| self.shift().is_some())
        else {
            return Reply::Void;
        };
        let person = self.offers[place].to.clone();
        if let Some(closed) = self.closed(offer) {
            return closed;
        }
        let (state, reply) = match self.require_fit(&person, pool) {
            _ if !is_yes => (OfferState::Declined, Reply::Declined),
            Ok(()) => (OfferState::Accepted, Reply::Confirmed),
            Err(refusal) => (OfferState::Superseded, Reply::Refused(refusal.message)),
        };
        self.offers[place].state = state;
        let name = pool.name_of(&person);
        match &reply {
            Reply::Confirmed => self.confirm(&person, format!("{name} said yes.")),
            Reply::Refused(why) => {
                self.log(format!("{name} said yes, which could not count. {why}"))
            }
            _ => self.log(format!("{name} said no.")),
        }
        reply
    }

    /// A yes that an admin has had some other way. From whoever cancelled, it takes the cancellation back.
    pub fn assign(&mut self, person: &str, by: &str, pool: &Pool) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.require_fit_but_for(person, pool, Some(Ineligibility::CausedGap))?;
        if person != self.caused_by {
            let own = self
                .offers
                .iter_mut()
                .filter(|offer| offer.to == person && offer.state == OfferState::Pending);
            own.for_each(|offer| offer.state = OfferState::Accepted);
            self.confirm(person, format!("{by} assigned {}.", pool.name_of(person)));
            return Ok(());
        }
        self.end(
            GapState::Withdrawn,
            format!("{by} put {} back on the shift.", pool.name_of(person)),
        );
        self.effects.assign = Some(person.to_owned());
        Ok(())
    }

    pub fn withdraw(&mut self, by: &str) -> Result<(), Refusal> {
        self.require_open_shift()?;
        self.end(GapState::Withdrawn, format!("{by} withdrew it."));
        Ok(())
    }

    /// Takes in a message that was not, or may not have been, delivered. `offer` is set for a request.
    pub fn note_delivery(
        &mut self,
        (number, to): (i64, &str),
        offer: Option<OfferId>,
        status: MessageStatus,
        may_tell: bool,
    ) {
        self.log(format!("Message {number}, to {to}: {status}."));
        self.offers
            .iter_mut()
            .filter(|it| Some(it.id) == offer)
            .for_each(|it| it.undelivered = Some(status));
        // A teammate also has the offer in `relayctl offers` and on their desktop.
        let is_all_they_have = matches!(self.subject, Subject::Shift { .. });
        let pending = self
            .offers
            .iter_mut()
            .find(|it| Some(it.id) == offer && it.state == OfferState::Pending && is_all_they_have);
        match (status, pending) {
            (MessageStatus::Unknown, Some(_)) => self.raise(DecisionCause::DeliveryUnknown),
            (MessageStatus::Unknown, None) if may_tell => self
                .effects
                .notices
                .push(Notice::Undelivered(number, to.to_owned())),
            // Nobody should wait for an answer to what was never asked.
            (MessageStatus::Blocked | MessageStatus::Failed, Some(offer)) => {
                offer.state = OfferState::Expired
            }
            _ => {}
        }
    }

    pub(super) fn confirm(&mut self, person: &str, how: String) {
        self.covered_by = Some(person.to_owned());
        self.end(GapState::Confirmed, how);
        if self.shift().is_some() {
            self.effects.assign = Some(person.to_owned());
            self.effects.notices.push(Notice::Confirmation);
        }
    }

    pub(super) fn require_fit(&self, person: &str, pool: &Pool) -> Result<(), Refusal> {
        self.require_fit_but_for(person, pool, None)
    }

    fn require_fit_but_for(
        &self,
        person: &str,
        pool: &Pool,
        excused: Option<Ineligibility>,
    ) -> Result<(), Refusal> {
        let person = pool.find(person).ok_or_else(|| Person::missing(person))?;
        let sentences: Vec<_> = self
            .bars(person, pool)
            .into_iter()
            .filter(|(code, _)| Some(*code) != excused)
            .map(|(_, sentence)| sentence)
            .collect();
        match sentences.is_empty() {
            true => Ok(()),
            false => Err(Refusal::wrong_state(sentences.join(" ")).hint(format!(
                "If that is out of date: relayctl rota set-person {} COLUMN=VALUE",
                person.id
            ))),
        }
    }

    fn require_open_shift(&self) -> Result<(), Refusal> {
        match self.shift() {
            None => Err(Refusal::forbidden(
                "this gap is a conversation's, which takes its driver's word or a teammate's own yes",
            )
            .hint("Its driver can run `relayctl handoff CONV --withdraw`")),
            Some(_) if !self.is_open() => Err(Refusal::wrong_state(format!("the gap is {} already", self.state))
                .hint("See `relayctl cover show GAP`")),
            Some(_) => Ok(()),
        }
    }
}
