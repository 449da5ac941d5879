//! Opening and renewing a lease, and judging what its worker writes.

use relay_types::ids::{Generation, Seq, WorkerId};

use super::{
    conversation::{CheckRun, Conversation},
    lease::Lease,
    project::{Head, Policy},
    worker::Holder,
};
use crate::{
    events::{
        Checkpoint, CommandOrigin, EventKind, LeaseChanged, LeaseState, Question, ReportedEvent,
    },
    identity::Person,
    images,
    refusal::{ErrorReason, Refusal},
};

impl Conversation {
    /// The open lease, if it is this worker's and of this generation. Every write of a worker
    /// begins here.
    pub fn open_lease(&self, worker: WorkerId, generation: Generation) -> Result<&Lease, Refusal> {
        match &self.lease {
            Some(lease)
                if lease.generation == generation
                    && lease.holder.is_worker(worker)
                    && lease.state.is_open() =>
            {
                Ok(lease)
            }
            _ => {
                let message = format!("generation {generation} no longer holds this conversation");
                Err(Refusal::new(ErrorReason::Fenced, message)
                    .hint("Stop, and send what is left as salvage"))
            }
        }
    }

    pub fn renew(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        policy: &Policy,
    ) -> Result<(), Refusal> {
        if self.open_lease(worker, generation)?.state == LeaseState::Unconfirmed {
            self.set_lease_state(LeaseState::Held);
        }
        if let Some(lease) = &mut self.lease {
            lease.expires_at = self.now + policy.lease_term;
        }
        Ok(())
    }

    /// Appends a worker's events, and returns how many of its events are then stored.
    pub fn report(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        events: Vec<ReportedEvent>,
        policy: &Policy,
    ) -> Result<i64, Refusal> {
        let mut lease = self.open_lease(worker, generation)?.clone();
        for (number, mut kind) in lease.take_new(events)? {
            lease.note_waiting(&mut kind, self.now + policy.approval_term);
            self.take_effect(&kind, self.last_seq + 1);
            self.append(kind, Some(number));
        }
        Ok(self.lease.insert(lease).acknowledged)
    }

    /// Whether all that has happened since `before` is that the transcript grew by a worker's
    /// events.
    pub fn has_only_grown(&self, before: &Self) -> bool {
        let awaited = |conversation: &Self| {
            let lease = conversation.lease.as_ref();
            lease.map(|lease| (lease.approvals.clone(), lease.question.clone()))
        };
        self.last_seq > before.last_seq
            && self.task == before.task
            && self.last_check == before.last_check
            && awaited(self) == awaited(before)
            && self.changes.tokens == 0
            && images::stored_in(self.changes.kinds()).is_empty()
    }

    /// Whether this change has spent some of an organization worker's budget.
    pub fn has_spent_budget(&self) -> bool {
        self.changes.tokens > 0
            && self
                .lease
                .as_ref()
                .is_some_and(|lease| lease.organization_pays)
    }

    /// What the agent waits for its driver to answer.
    pub fn open_question(&self) -> Option<&Question> {
        self.lease.as_ref()?.question.as_ref()
    }

    pub fn save_live(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        last_event: i64,
        head: Head,
    ) -> Result<(), Refusal> {
        self.open_lease(worker, generation)?
            .require_stored(last_event)?;
        self.head = head;
        self.stranded = None;
        Ok(())
    }

    /// Notes salvage in the transcript. It never moves the head.
    pub fn keep_salvage(&mut self, salvage: Checkpoint) {
        self.record(EventKind::Checkpoint(salvage));
    }

    /// This is the only place that raises the generation.
    pub(crate) fn next_lease(&self, driver: Person, holder: Holder) -> Lease {
        let terms = self.terms();
        Lease {
            generation: self.generation().next(),
            holder,
            driver,
            state: LeaseState::Held,
            base: terms.commit,
            check: terms.check,
            setup: terms.setup,
            check_retries: 0,
            acknowledged: 0,
            token_allowance: None,
            organization_pays: false,
            approvals: Vec::new(),
            question: None,
            expires_at: self.now,
        }
    }

    pub(crate) fn hold(&mut self, lease: Lease) {
        self.stranded
            .take_if(|stranded| !lease.holder.is_worker(stranded.worker));
        self.lease = Some(lease);
        self.set_lease_state(LeaseState::Held);
    }

    pub(crate) fn set_lease_state(&mut self, state: LeaseState) {
        let Some(lease) = &mut self.lease else { return };
        lease.state = state;
        if !state.is_open() {
            lease.approvals.clear();
            lease.question = None;
        }
        let changed = LeaseChanged {
            state,
            holder: lease.holder.name(),
            owner: lease.holder.owner().name.clone(),
        };
        self.record(EventKind::LeaseChanged(changed));
    }

    /// Applies what a worker's event, to be numbered `seq`, means for the task.
    fn take_effect(&mut self, kind: &EventKind, seq: Seq) {
        let task = &mut self.task;
        match kind {
            EventKind::PromptDelivered(prompt) => {
                task.delivered = task.delivered.max(task.last_prompt.min(*prompt))
            }
            // The agent has a typed prompt already. With another pending, the marks move on once
            // that one is delivered.
            EventKind::Prompt(_) if !task.has_pending_prompt() => {
                task.last_prompt = seq;
                task.delivered = seq;
            }
            EventKind::TokensUsed(tokens) => {
                let tokens = (*tokens).clamp(0, i32::MAX.into());
                if self
                    .lease
                    .as_ref()
                    .is_some_and(|lease| lease.organization_pays)
                {
                    task.tokens += tokens;
                }
                self.changes.tokens += tokens;
            }
            EventKind::CommandFinished(run) if run.origin == CommandOrigin::Check => {
                task.check_failures += i32::from(run.exit_code.is_some_and(|code| code != 0));
                self.last_check = Some(CheckRun {
                    command: run.command.clone(),
                    exit_code: run.exit_code,
                    tree: run.tree,
                    seq,
                });
            }
            _ => {}
        }
    }
}
