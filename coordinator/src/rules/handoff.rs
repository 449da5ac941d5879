//! Moving a task: switches, offers and takeovers.

use relay_proto::{
    Refusal,
    ids::{GapId, OfferId, short},
    v1::{self, HandoffKind, LeaseState, OfferState, Role, StopReason, TaskState, event::Kind},
};
use time::OffsetDateTime;

use super::{
    Conversation, Member, Next, Offer, Person, Placement, Policy, Team, WorkerRef, access,
    derived_id, input,
};

/// A driver's request to hand the task over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Handoff<'a> {
    /// An account or a worker. Empty asks the team.
    pub to: &'a str,
    pub note: &'a str,
    pub from_last_checkpoint: bool,
}

impl Conversation {
    pub fn hand_off(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        handoff: Handoff<'_>,
    ) -> Result<(), Refusal> {
        self.require_driver(caller, "hand off")?;
        input::check_note(handoff.note)?;
        if self.task.next == Some(Next::Cancel) {
            return Err(self.cannot("hand off a task that is being cancelled"));
        }
        let next = self.destination(team, handoff.to)?;
        let to_worker = if let Next::Worker(id) = next {
            Some(id)
        } else {
            None
        };
        self.require_files_follow(to_worker, handoff.from_last_checkpoint)?;

        if matches!(self.task.state, TaskState::Running | TaskState::Queued) {
            self.stop(StopReason::Requested, Some(&caller.person));
        }
        if self.task.state == TaskState::Pausing {
            (self.task.next, self.task.note) = (Some(next), handoff.note.to_owned());
        } else {
            self.end_offers(OfferState::Superseded, |_| true);
            self.proceed(team, policy, next, handoff.note);
        }
        Ok(())
    }

    pub fn withdraw(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_driver(caller, "withdraw a handoff of")?;
        if matches!(self.task.next, None | Some(Next::Cancel)) {
            return Err(self.cannot("withdraw a handoff, because none is under way"));
        }
        (self.task.next, self.task.note, self.gap) = (None, String::new(), None);
        self.end_offers(OfferState::Superseded, |_| true);
        self.rest_if_unanswered(Some(&caller.person));
        Ok(())
    }

    pub fn accept(
        &mut self,
        caller: &Member,
        team: &Team,
        read: Option<OfferId>,
        worker: &str,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let offer = self.offer_to(&caller.person, read)?;
        if offer.expires_at <= self.now + self.demo_offset
            || offer.terms != self.terms()
            || !team.can_write(&offer.from)
        {
            return Err(self.offer_gone("the offer has expired, or what it covers has changed"));
        }
        if !caller.opted_in {
            return Err(Refusal::wrong_state("you have opted out of requests")
                .hint("Run `relayctl account set opted_in=yes` first"));
        }
        let proposed = team
            .usable_by(caller.person.id)
            .find(|own| Some(&own.is.name) == offer.worker.as_ref());
        let worker = team
            .own_worker(&caller.person, worker, proposed.map(|own| own.is.id))?
            .clone();
        self.end_offers(OfferState::Accepted, |other| other.id == offer.id);
        self.end_offers(OfferState::Superseded, |_| true);
        self.arrive(
            caller.person.clone(),
            worker,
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

    pub fn take_over(
        &mut self,
        caller: &Member,
        team: &Team,
        at: Placement<'_>,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        if self.task.state.is_finished() {
            return Err(self.cannot("take over"));
        }
        if let Some(lease) = self
            .lease
            .as_ref()
            .filter(|lease| lease.state == LeaseState::Held)
        {
            let seconds = (lease.expires_at - self.now).whole_seconds().max(0) + 1;
            // A machine that has just been shut still counts as online.
            let hint = match team
                .granted(lease.worker.id)
                .is_some_and(|worker| worker.online)
            {
                true => format!(
                    "Ask {} to run `relayctl handoff {}`, or a maintainer to pause it. If their machine has just gone away, its lease lapses in about {seconds} seconds: try again then",
                    self.task.driver.name,
                    short(self.id)
                ),
                false => format!(
                    "That worker is offline. Unless it returns, its lease lapses in about {seconds} seconds: try again then"
                ),
            };
            return Err(Refusal::wrong_state(format!(
                "cannot take over: {} holds the lease",
                lease.worker.name
            ))
            .hint(hint));
        }
        let worker = self.place(&caller.person, team, at)?;
        if self.lease_state() == LeaseState::Unconfirmed {
            self.fence();
        }
        self.end_offers(OfferState::Superseded, |_| true);
        self.move_to(caller.person.clone(), worker, HandoffKind::Takeover, "");
        Ok(())
    }

    /// Carries out a handoff whose task has stopped. Whoever it named may have left meanwhile; the task then rests.
    pub(super) fn proceed(&mut self, team: &Team, policy: &Policy, next: Next, note: &str) {
        let worker = if let Next::Worker(id) = next {
            team.granted(id)
        } else {
            None
        };
        if let Some(usable) =
            worker.filter(|worker| worker.is.owner == self.task.driver || worker.organization)
        {
            return self.move_to(
                self.task.driver.clone(),
                usable.is.clone(),
                HandoffKind::Switch,
                note,
            );
        }
        let recipients = self.recipients(team, next);
        if recipients.is_empty() {
            (self.task.next, self.gap) = (None, None);
            return self.rest_if_unanswered(None);
        }
        self.rewrite_context(Some(addressee(next, &recipients)), note);
        (self.task.next, self.task.note) = (Some(next), note.to_owned());
        (self.gap, self.changes.opens_gap) = (
            Some(GapId(derived_id(&format!(
                "gap/{}/{}",
                self.id, self.last_seq
            )))),
            true,
        );
        // Whom of the team to ask, and when, is for the gap's rules.
        for person in recipients.into_iter().filter(|_| next != Next::Team) {
            self.make_offer(
                None,
                person,
                worker.map(|worker| worker.is.name.clone()),
                self.now + self.demo_offset + policy.offer_term,
            );
        }
        self.enter(TaskState::HandoffPending, Some(&self.task.driver.clone()));
    }

    /// Replaces each pending offer, after a change to what a yes would be bound to.
    pub(super) fn renew_offers(&mut self, team: &Team) {
        let old = self.offers.clone();
        let recipients: Vec<_> = old.iter().map(|offer| offer.to.clone()).collect();
        let to = self.task.next.map(|next| addressee(next, &recipients));
        self.end_offers(OfferState::Superseded, |_| true);
        self.rewrite_context(to, &self.task.note.clone());
        for offer in old.into_iter().filter(|offer| team.can_write(&offer.to)) {
            self.make_offer(None, offer.to, offer.worker, offer.expires_at);
        }
        self.rest_if_unanswered(None);
    }

    /// Ends the offers that have expired or lost their sender or recipient, and renews those whose terms have changed.
    pub(super) fn review_offers(&mut self, team: &Team) {
        let (now, terms) = (self.now + self.demo_offset, self.terms());
        self.end_offers(OfferState::Expired, |offer| offer.expires_at <= now);
        self.end_offers(OfferState::Superseded, |offer| {
            !team.can_write(&offer.to) || !team.can_write(&offer.from)
        });
        if self.offers.iter().any(|offer| offer.terms != terms) {
            self.renew_offers(team);
        }
        self.rest_if_unanswered(None);
    }

    pub(super) fn end_offers(&mut self, state: OfferState, which: impl Fn(&Offer) -> bool) {
        for offer in self
            .offers
            .extract_if(.., |offer| which(offer))
            .collect::<Vec<_>>()
        {
            self.record_offer(Offer { state, ..offer });
        }
    }

    /// Writes a fresh context for `worker`, and queues the task there.
    pub(super) fn move_to(
        &mut self,
        driver: Person,
        worker: WorkerRef,
        how: HandoffKind,
        note: &str,
    ) {
        self.rewrite_context(Some(driver.name.clone()), note);
        self.arrive(driver, worker, how, note);
    }

    fn arrive(&mut self, driver: Person, worker: WorkerRef, how: HandoffKind, note: &str) {
        self.record(Kind::Handoff(v1::Handoff {
            how: how.into(),
            from: self.task.driver.name.clone(),
            to: driver.name.clone(),
            worker: worker.name.clone(),
            reason: self.task.reason.into(),
            note: note.to_owned(),
            context_version: self.context_version,
        }));
        self.queue(driver.clone(), worker, self.terms(), Some(&driver));
    }

    fn destination(&self, team: &Team, to: &str) -> Result<Next, Refusal> {
        let (driver, id) = (&self.task.driver, short(self.id));
        if to.is_empty() {
            if self.recipients(team, Next::Team).is_empty() {
                return Err(Refusal::wrong_state(format!("no other member of {} has a worker granted to it", team.project))
                    .hint(format!("Name someone with `relayctl handoff {id} --to ACCOUNT`; they can enroll a worker before they accept")));
            }
            return Ok(Next::Team);
        }
        if let Some(member) = team.members.iter().find(|member| member.person.name == to) {
            if member.person == *driver {
                return Err(Refusal::invalid("you are the driver already")
                    .hint("Name another person, or another worker of yours"));
            }
            if member.role == Role::Viewer {
                return Err(Refusal::wrong_state(format!(
                    "{to} is only a viewer of {}",
                    team.project
                ))
                .hint(format!(
                    "A maintainer can run `relayctl project add-member {} {to}`",
                    team.project
                )));
            }
            member.require_opted_in()?;
            return Ok(Next::Account(member.person.id));
        }
        let worker = team
            .find_worker(driver, to)
            .map_err(|refusal| match refusal.reason {
                v1::ErrorReason::NotFound => Refusal::not_found(format!(
                    "{} has no member and no granted worker named {to:?}",
                    team.project
                ))
                .hint(format!(
                    "See `relayctl project members {}` and `relayctl worker list`",
                    team.project
                )),
                _ => refusal,
            })?;
        if worker.is == self.task.worker {
            return Err(Refusal::invalid(format!("the task is on {to} already"))
                .hint(format!("Continue it with `relayctl resume {id}`")));
        }
        team.require_usable(worker)?;
        let owner = team
            .member(worker.is.owner.id)
            .filter(|owner| owner.person != *driver && !worker.organization);
        owner.map_or(Ok(()), Member::require_opted_in)?;
        Ok(Next::Worker(worker.is.id))
    }

    pub(super) fn recipients(&self, team: &Team, next: Next) -> Vec<Person> {
        let asked = |person: &Person| match next {
            Next::Cancel => false,
            Next::Worker(id) => team
                .granted(id)
                .is_some_and(|worker| worker.is.owner == *person),
            Next::Account(id) => person.id == id,
            Next::Team => team.usable_by(person.id).next().is_some(),
        };
        let others = team
            .members
            .iter()
            .map(|member| &member.person)
            .filter(|person| **person != self.task.driver);
        others
            .filter(|person| team.can_write(person) && asked(person))
            .cloned()
            .collect()
    }

    /// With no `id`, one is derived from the offer's own event.
    pub(super) fn make_offer(
        &mut self,
        id: Option<OfferId>,
        to: Person,
        worker: Option<String>,
        expires_at: OffsetDateTime,
    ) {
        let offer = Offer {
            id: id
                .unwrap_or_else(|| OfferId(derived_id(&format!("{}/{}", self.id, self.last_seq)))),
            gap: self.gap,
            conversation: self.id,
            state: OfferState::Pending,
            from: self.task.driver.clone(),
            to,
            worker,
            note: self.task.note.clone(),
            terms: self.terms(),
            expires_at,
        };
        self.offers.push(offer.clone());
        self.record_offer(offer);
    }

    fn record_offer(&mut self, offer: Offer) {
        self.record(Kind::Offer((&offer).into()));
        self.changes.offers.push(offer);
    }

    /// While the team is asked, the gap may have another wave to come.
    pub(super) fn rest_if_unanswered(&mut self, by: Option<&Person>) {
        if self.task.state == TaskState::HandoffPending
            && self.offers.is_empty()
            && self.task.next != Some(Next::Team)
        {
            self.enter(TaskState::Checkpointed, by);
        }
    }

    fn offer_to(&self, caller: &Person, read: Option<OfferId>) -> Result<Offer, Refusal> {
        match self.offers.iter().find(|offer| offer.to == *caller) {
            Some(offer) if read.is_none_or(|read| read == offer.id) => Ok(offer.clone()),
            Some(_) => Err(self.offer_gone("that offer was replaced by a newer one")),
            None if self.task.state == TaskState::HandoffPending => Err(Refusal::forbidden(
                "no pending offer of this task is made to you, and nobody can answer for someone else",
            )
            .hint("`relayctl offers` lists the offers made to you")),
            None => {
                Err(self.cannot(&format!("answer, because no offer is pending and {} drives", self.task.driver.name)))
            }
        }
    }

    fn offer_gone(&self, message: &str) -> Refusal {
        Refusal::wrong_state(message).hint(format!(
            "Read `relayctl offers` and `relayctl context {}` again",
            short(self.id)
        ))
    }
}

fn addressee(next: Next, recipients: &[Person]) -> String {
    match recipients {
        [person] if next != Next::Team => person.name.clone(),
        _ => "the team".to_owned(),
    }
}
