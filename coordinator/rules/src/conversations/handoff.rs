//! Moving a task: handoffs, switches and takeovers.

use relay_types::ids::GapId;

use super::{
    commands::{Placement, UnsavedFiles},
    conversation::Conversation,
    lease::Lease,
    offers::{NewOffer, addressee},
    project::Policy,
    task::{AfterStop, Destination, Pace, PendingHandoff, Phase},
    team::{Member, Team},
    worker::WorkerRef,
};
use crate::{
    derived_id::derived_id,
    events::{EventKind, Handoff, HandoffKind, LeaseState, StopReason, TaskState},
    identity::{Person, access},
    input,
    next_step::{ConversationStep, IdentityStep},
    refusal::{ErrorReason, Refusal},
};

/// A driver's request to hand the task over.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandoffRequest<'a> {
    /// An account or a worker. Empty asks the team.
    pub to: &'a str,
    pub note: &'a str,
    pub unsaved_files: UnsavedFiles,
}

impl Conversation {
    pub fn hand_off(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        request: HandoffRequest<'_>,
    ) -> Result<(), Refusal> {
        self.require_driver(caller, "hand off")?;
        self.require_outside_checkout("hand off")?;
        input::check_note(request.note)?;
        if self.task.is_being_cancelled() {
            return Err(self.cannot("hand off a task that is being cancelled"));
        }
        let to = self.destination(team, request.to)?;
        let to_worker = match to {
            Destination::Worker(id) => Some(id),
            _ => None,
        };
        self.require_files_follow(to_worker, request.unsaved_files)?;
        if matches!(self.task.state(), TaskState::Running | TaskState::Queued) {
            self.stop(StopReason::Requested, Pace::AtOnce, Some(&caller.person));
        }
        let handoff = PendingHandoff {
            to,
            note: request.note.to_owned(),
        };
        if let Phase::Pausing { then, .. } = &mut self.task.phase {
            *then = AfterStop::HandOff(handoff);
        } else {
            self.supersede_offers();
            self.carry_out(team, policy, handoff);
        }
        Ok(())
    }

    pub fn withdraw(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_driver(caller, "withdraw a handoff of")?;
        if self.task.handoff().is_none() {
            return Err(self.cannot("withdraw a handoff, because none is under way"));
        }
        if let Phase::Pausing { then, .. } = &mut self.task.phase {
            *then = AfterStop::Rest;
        }
        self.gap = None;
        self.supersede_offers();
        self.end_handoff(Some(&caller.person));
        Ok(())
    }

    pub fn take_over(
        &mut self,
        caller: &Member,
        team: &Team,
        placement: Placement<'_>,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        if self.task.is_finished() {
            return Err(self.cannot("take over"));
        }
        if let Some(lease) = &self.lease
            && lease.state == LeaseState::Held
        {
            return Err(self.still_held(lease, team));
        }
        let worker = self.place(&caller.person, team, placement)?;
        if self.lease_state() == LeaseState::Unconfirmed {
            self.set_lease_state(LeaseState::Fenced);
            self.task.phase = Phase::Checkpointed(StopReason::LeaseExpired.into());
        }
        self.supersede_offers();
        self.move_to(&caller.person, worker, HandoffKind::Takeover, "");
        Ok(())
    }

    /// Carries out a handoff whose task has stopped. If whoever it names has left meanwhile, the
    /// task rests.
    pub(crate) fn carry_out(&mut self, team: &Team, policy: &Policy, handoff: PendingHandoff) {
        let Some(stop) = self.task.stop().cloned() else {
            return;
        };
        let driver = self.task.driver.clone();
        let worker = match handoff.to {
            Destination::Worker(id) => team.granted(id),
            _ => None,
        };
        if let Some(worker) = worker
            && (worker.owner == driver || worker.is_organizations())
        {
            return self.move_to(
                &driver,
                worker.reference(),
                HandoffKind::Switch,
                &handoff.note,
            );
        }
        let recipients = self.recipients(team, handoff.to);
        if recipients.is_empty() {
            self.gap = None;
            return self.end_handoff(None);
        }
        self.rewrite_context(Some(addressee(handoff.to, &recipients)), &handoff.note);
        self.gap = Some(GapId(derived_id(&format!(
            "gap/{}/{}",
            self.id, self.last_seq
        ))));
        self.changes.opens_gap = true;
        // The gap's rules decide whom of the team to ask, and when.
        if handoff.to != Destination::Team {
            for to in recipients {
                self.make_offer(NewOffer {
                    id: None,
                    to,
                    worker: worker.map(|worker| worker.name.clone()),
                    note: handoff.note.clone(),
                    expires_at: self.offer_clock() + policy.offer_term,
                });
            }
        }
        self.enter(Phase::HandoffPending(stop, handoff), Some(&driver));
    }

    /// Writes a fresh context for `worker`, and queues the task there.
    pub(crate) fn move_to(
        &mut self,
        driver: &Person,
        worker: WorkerRef,
        how: HandoffKind,
        note: &str,
    ) {
        self.rewrite_context(Some(driver.name.clone()), note);
        self.arrive(driver, worker, how, note);
    }

    /// Queues the task on `worker`, with the context that it has.
    pub(crate) fn arrive(
        &mut self,
        driver: &Person,
        worker: WorkerRef,
        how: HandoffKind,
        note: &str,
    ) {
        self.record_handoff(driver, worker.name.clone(), how, note);
        self.queue(driver, worker);
    }

    pub(super) fn record_handoff(
        &mut self,
        to: &Person,
        worker: String,
        how: HandoffKind,
        note: &str,
    ) {
        self.record(EventKind::Handoff(Handoff {
            how,
            from: self.task.driver.name.clone(),
            to: to.name.clone(),
            worker,
            reason: self.task.reason(),
            note: note.to_owned(),
            context_version: self.context_version,
        }));
    }

    /// The members whom a handoff to this destination could ask.
    pub(crate) fn recipients(&self, team: &Team, to: Destination) -> Vec<Person> {
        let is_asked = |person: &Person| match to {
            Destination::Worker(id) => team
                .granted(id)
                .is_some_and(|worker| worker.owner == *person),
            Destination::Account(id) => person.id == id,
            Destination::Team => true,
        };
        let writers = team.members.iter().filter(|member| member.role.can_write());
        writers
            .map(|member| &member.person)
            .filter(|person| **person != self.task.driver && is_asked(person))
            .cloned()
            .collect()
    }

    fn destination(&self, team: &Team, to: &str) -> Result<Destination, Refusal> {
        if to.is_empty() {
            return self.team_destination(team);
        }
        match team.members.iter().find(|member| member.person.name == to) {
            Some(member) => self.account_destination(team, member),
            None => self.worker_destination(team, to),
        }
    }

    fn team_destination(&self, team: &Team) -> Result<Destination, Refusal> {
        if self.recipients(team, Destination::Team).is_empty() {
            let message = format!("{} has no other member to ask", team.project);
            return Err(Refusal::wrong_state(message).next(ConversationStep::NameSomeone(self.id)));
        }
        Ok(Destination::Team)
    }

    fn account_destination(&self, team: &Team, member: &Member) -> Result<Destination, Refusal> {
        let name = &member.person.name;
        if member.person == self.task.driver {
            return Err(Refusal::invalid("you are the driver already")
                .hint("Name another person, or another worker of yours"));
        }
        if !member.role.can_write() {
            return Err(Refusal::wrong_state(format!(
                "{name} is only a viewer of {}",
                team.project
            ))
            .next(IdentityStep::MakeMember {
                project: team.project.clone(),
                account: name.clone(),
            }));
        }
        member.require_opted_in()?;
        Ok(Destination::Account(member.person.id))
    }

    fn worker_destination(&self, team: &Team, name: &str) -> Result<Destination, Refusal> {
        let driver = &self.task.driver;
        let worker = match team.find_worker(driver, name) {
            Err(refusal) if refusal.reason == ErrorReason::NotFound => {
                let project = team.project.clone();
                let message =
                    format!("{project} has no member and no granted worker named {name:?}");
                return Err(Refusal::not_found(message)
                    .next(IdentityStep::ListMembersAndWorkers { project }));
            }
            found => found?,
        };
        if self.task.holder.is_worker(worker.id) {
            return Err(Refusal::invalid(format!("the task is on {name} already"))
                .next(ConversationStep::Resume(self.id)));
        }
        team.require_usable(worker)?;
        if let Some(owner) = team.member(worker.owner.id)
            && owner.person != *driver
            && !worker.is_organizations()
        {
            owner.require_opted_in()?;
        }
        Ok(Destination::Worker(worker.id))
    }

    pub(super) fn still_held(&self, lease: &Lease, team: &Team) -> Refusal {
        if let Err(refusal) = self.require_outside_checkout("take over") {
            return refusal;
        }
        let refusal = Refusal::wrong_state(format!(
            "cannot take over: {} holds the lease",
            lease.holder.name()
        ));
        let seconds = lease.expires_at.duration_since(self.now).as_secs().max(0) + 1;
        let worker = lease.holder.worker_id().and_then(|id| team.granted(id));
        if worker.is_some_and(|worker| worker.status.online) {
            return refusal.next(ConversationStep::AskForHandoff {
                conversation: self.id,
                driver: self.task.driver.name.clone(),
                lapses_in_seconds: seconds,
            });
        }
        refusal.hint(format!(
            "That worker is offline. Unless it returns, its lease lapses in about {seconds} \
             seconds: try again then"
        ))
    }
}
