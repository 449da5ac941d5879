//! Leases: granting, renewing and ending them, and judging what their workers write.

use relay_proto::{
    Refusal,
    ids::{Generation, WorkerId},
    text,
    v1::{
        self, CommandOrigin, ErrorReason, LeaseState, PromptOrigin, StopReason, TaskState,
        event::Kind,
    },
};
use time::OffsetDateTime;

use super::{
    Conversation, Head, Lease, Next, Person, Policy, Stranded, Team, Terms, WorkerRef, usage,
};

const MAX_DETAIL_BYTES: usize = 2000;

/// A worker's report that its processes are gone.
#[derive(Clone, Debug)]
pub struct Release {
    /// The worker's number of its last event.
    pub last_event: i64,
    pub confirmation: v1::Confirmation,
    /// Unspecified if the agent finished.
    pub reason: StopReason,
    pub detail: String,
    pub resets_at: Option<OffsetDateTime>,
    pub files: Files,
}

#[derive(Clone, Debug)]
pub enum Files {
    Saved(Head, Box<v1::Checkpoint>),
    /// They stay on the worker.
    Failed(String),
    /// The run ended before it had a workspace.
    Untouched,
}

/// An event with its worker's own number.
pub type Reported = (i64, Kind);

impl Conversation {
    /// Applies whatever time and the team's present state call for. `may_expire` is false until a coordinator has
    /// been serving for a whole term, since silence before that may have been the coordinator's own.
    pub fn advance(&mut self, team: &Team, policy: &Policy, may_expire: bool) {
        if may_expire
            && self.lease.as_ref().is_some_and(|lease| {
                lease.state == LeaseState::Held && lease.expires_at <= self.now
            })
        {
            self.set_lease_state(LeaseState::Unconfirmed);
        }
        self.review_offers(team);
        if !matches!(self.task.state, TaskState::Queued | TaskState::Running) {
            return;
        }
        match team.granted(self.task.worker.id) {
            None => self.stop(StopReason::GrantRevoked, None),
            Some(worker)
                if worker.organization
                    && (worker.budget.is_none() || !team.can_write(&self.task.driver)) =>
            {
                self.stop(StopReason::GrantRevoked, None)
            }
            Some(worker) if worker.suspended => self.stop(StopReason::WorkerSuspended, None),
            Some(worker) if worker.opted_out => self.stop(StopReason::OptedOut, None),
            Some(_) if self.task.state == TaskState::Running => {}
            Some(_) if self.task.yes != Some(self.terms()) => {
                self.stop(StopReason::TermsChanged, None)
            }
            Some(_) if self.task.not_before.is_some_and(|time| time > self.now) => {}
            Some(worker) if worker.online && !worker.busy => {
                match usage::allowance(worker.budget, self.task.tokens) {
                    Some(..=0) => self.stop(StopReason::BudgetSpent, None),
                    allowance => self.grant(policy, allowance),
                }
            }
            Some(_) => {}
        }
    }

    /// The open lease, if it is this worker's and of this generation. Every write of a worker begins here.
    pub fn open_lease(&self, worker: WorkerId, generation: Generation) -> Result<&Lease, Refusal> {
        let is_open = |lease: &&Lease| {
            lease.generation == generation
                && lease.worker.id == worker
                && lease.state != LeaseState::Released
        };
        self.lease.as_ref().filter(is_open).ok_or_else(|| {
            Refusal::new(
                ErrorReason::Fenced,
                format!("generation {generation} no longer holds this conversation"),
            )
            .hint("Stop, and send what is left as salvage")
        })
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

    /// Appends a worker's events, and returns how many of them are now stored.
    pub fn report(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        events: Vec<v1::Event>,
        policy: &Policy,
    ) -> Result<i64, Refusal> {
        let mut lease = self.open_lease(worker, generation)?.clone();
        for (number, mut kind) in lease.take_new(events)? {
            if let Kind::Approval(approval) = &mut kind {
                lease.note_approval(approval, self.now + policy.approval_term);
            }
            self.append(kind.clone(), Some(number));
            match kind {
                Kind::PromptDelivered(delivered) => {
                    self.task.delivered = self
                        .task
                        .delivered
                        .max(delivered.prompt_seq.min(self.task.last_prompt));
                }
                // The agent has it already. With another pending, the marks move on once that is delivered.
                Kind::Prompt(_) if !self.task.has_pending_prompt() => {
                    (self.task.last_prompt, self.task.delivered) = (self.last_seq, self.last_seq)
                }
                Kind::TokensUsed(used) => {
                    let tokens = used.tokens.clamp(0, i32::MAX.into());
                    (self.task.tokens, self.changes.tokens) =
                        (self.task.tokens + tokens, self.changes.tokens + tokens);
                }
                Kind::CommandFinished(run) if run.origin() == CommandOrigin::Check => {
                    self.task.check_failures +=
                        i32::from(run.exit_code.is_some_and(|code| code != 0));
                    let (command, exit_code, tree) = (run.command, run.exit_code, run.tree);
                    self.last_check = Some(v1::CheckResult {
                        command,
                        exit_code,
                        tree,
                        stale: false,
                        seq: self.last_seq,
                    });
                }
                _ => {}
            }
        }
        Ok(self.lease.insert(lease).acknowledged)
    }

    /// Whether all that has happened since `before` is that the transcript grew by a worker's events.
    pub fn has_only_grown(&self, before: &Self) -> bool {
        let approvals = |it: &Self| it.lease.as_ref().map(|lease| lease.approvals.clone());
        self.last_seq > before.last_seq
            && self.task == before.task
            && self.last_check == before.last_check
            && approvals(self) == approvals(before)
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
        (self.head, self.stranded) = (head, None);
        Ok(())
    }

    /// Notes salvage in the transcript. It never moves the head.
    pub fn keep_salvage(&mut self, salvage: v1::Checkpoint) {
        self.record(Kind::Checkpoint(salvage));
    }

    pub fn release(
        &mut self,
        worker: WorkerId,
        generation: Generation,
        release: Release,
        team: &Team,
        policy: &Policy,
    ) -> Result<(), Refusal> {
        let lease = self.open_lease(worker, generation)?.clone();
        lease.require_stored(release.last_event)?;
        if release.confirmation == v1::Confirmation::Unspecified {
            return Err(Refusal::invalid(
                "a release must say how the agent's processes were confirmed gone",
            ));
        }
        let saved = matches!(release.files, Files::Saved(..));
        let checkpoint_failed = matches!(release.files, Files::Failed(_));
        match release.files {
            Files::Saved(head, checkpoint) => {
                (self.head, self.stranded) = (head, None);
                self.record(Kind::Checkpoint(*checkpoint));
            }
            Files::Failed(error) => {
                let error = tidy(&error);
                self.record(Kind::Notice(v1::Notice {
                    text: format!(
                        "The checkpoint failed, and the files stay on {}: {error}",
                        lease.worker.name
                    ),
                }));
                self.stranded = Some(Stranded { worker, error });
            }
            Files::Untouched => {}
        }
        self.set_lease_state(LeaseState::Released);

        let (next, note, was_pausing) = (
            self.task.next,
            self.task.note.clone(),
            self.task.state == TaskState::Pausing,
        );
        let (state, reason) = self.outcome(&lease, release.reason, saved);
        self.set_reason(reason, tidy(&release.detail));
        if state == TaskState::Completed
            && self
                .check()
                .is_some_and(|run| !run.stale && run.exit_code != Some(0))
        {
            self.task.detail =
                "the files are still those on which the check last did not pass".to_owned();
        }
        self.task.resets_at = release.resets_at;
        self.rewrite_context(None, "");
        if state == TaskState::Queued {
            // The owner's yes covered the lease's commands, not any that the project has gained since.
            self.queue(
                lease.driver,
                lease.worker,
                Terms {
                    check: lease.check,
                    setup: lease.setup,
                    ..self.terms()
                },
                None,
            );
            return Ok(());
        }
        self.enter(state, None);
        let is_elsewhere = |preset: &Next| match preset {
            Next::Worker(id) => {
                *id != worker
                    && team
                        .granted(*id)
                        .is_some_and(|it| it.organization && team.require_usable(it).is_ok())
            }
            _ => true,
        };
        let preset = self.project.at_limit.filter(|preset| {
            reason == StopReason::UsageLimit && !was_pausing && is_elsewhere(preset)
        });
        if let Some(next) = next
            .or(preset)
            .filter(|_| state == TaskState::Checkpointed && !checkpoint_failed)
        {
            self.proceed(team, policy, next, &note);
        }
        Ok(())
    }

    /// Ends an unconfirmed lease without its worker's word.
    pub(super) fn fence(&mut self) {
        if let Some(lease) = &mut self.lease {
            lease.fenced = true;
        }
        self.set_lease_state(LeaseState::Released);
        self.set_reason(StopReason::LeaseExpired, String::new());
    }

    fn outcome(&self, lease: &Lease, reported: StopReason, saved: bool) -> (TaskState, StopReason) {
        let task = &self.task;
        match reported {
            _ if task.next == Some(Next::Cancel) => (TaskState::Cancelled, StopReason::Requested),
            StopReason::Unspecified | StopReason::CheckFailed if task.has_pending_prompt() => {
                match task.state {
                    TaskState::Pausing => (TaskState::Checkpointed, task.reason),
                    _ => (TaskState::Queued, StopReason::Unspecified),
                }
            }
            StopReason::CheckFailed => (TaskState::Failed, reported),
            StopReason::Unspecified if !saved => {
                (TaskState::Checkpointed, StopReason::CheckpointFailed)
            }
            StopReason::Unspecified if self.is_checked(lease) => (TaskState::Completed, reported),
            StopReason::Unspecified => (TaskState::Checkpointed, StopReason::CheckUnfinished),
            _ => (TaskState::Checkpointed, reported),
        }
    }

    fn is_checked(&self, lease: &Lease) -> bool {
        let passed = |command: &String| {
            self.check().is_some_and(|run| {
                run.command == *command && run.exit_code == Some(0) && !run.stale
            })
        };
        self.head.tree == self.task.first_tree || lease.check.as_ref().is_none_or(passed)
    }

    fn grant(&mut self, policy: &Policy, token_allowance: Option<i64>) {
        let (worker, check_retries) = (
            self.task.worker.clone(),
            (policy.check_retries - self.task.check_failures).max(0),
        );
        let lease = self.next_lease(self.task.driver.clone(), worker);
        self.hold(Lease {
            check_retries,
            token_allowance,
            expires_at: self.now + policy.lease_term,
            ..lease
        });
        self.enter(TaskState::Running, None);
    }

    pub(super) fn next_lease(&self, driver: Person, worker: WorkerRef) -> Lease {
        let Terms {
            commit,
            check,
            setup,
            ..
        } = self.terms();
        Lease {
            generation: self.generation().next(),
            worker,
            driver,
            state: LeaseState::Held,
            fenced: false,
            base: commit,
            check,
            setup,
            check_retries: 0,
            acknowledged: 0,
            token_allowance: None,
            approvals: Vec::new(),
            expires_at: self.now,
        }
    }

    pub(super) fn hold(&mut self, lease: Lease) {
        self.stranded
            .take_if(|stranded| stranded.worker != lease.worker.id);
        self.lease = Some(lease);
        self.set_lease_state(LeaseState::Held);
    }

    pub(super) fn set_lease_state(&mut self, state: LeaseState) {
        let Some(lease) = &mut self.lease else { return };
        lease.state = state;
        if state == LeaseState::Released {
            lease.approvals.clear();
        }
        let (worker, owner) = (lease.worker.name.clone(), lease.worker.owner.name.clone());
        let changed = v1::LeaseChanged {
            lease: state.into(),
            worker,
            owner,
            fenced: lease.fenced,
        };
        self.record(Kind::LeaseChanged(changed));
    }
}

impl Lease {
    /// The events that are not stored yet, which count as stored from here on.
    pub fn take_new(&mut self, events: Vec<v1::Event>) -> Result<Vec<Reported>, Refusal> {
        let mut new = Vec::new();
        for event in events {
            if event.seq <= self.acknowledged {
                continue;
            }
            self.require_stored(event.seq - 1)?;
            let kind = match event.kind {
                // Only its owner sits at a worker's terminal, and a worker speaks for nobody else.
                Some(Kind::Prompt(typed))
                    if typed.origin() == PromptOrigin::Typed
                        && self.driver == self.worker.owner =>
                {
                    Kind::Prompt(v1::Prompt {
                        author: self.driver.name.clone(),
                        ..typed
                    })
                }
                kind => kind.filter(is_a_workers).ok_or_else(|| {
                    Refusal::forbidden("a worker cannot report this kind of event")
                })?,
            };
            self.acknowledged = event.seq;
            new.push((event.seq, kind));
        }
        Ok(new)
    }

    /// Salvage comes only from a lease that has ended.
    pub fn require_ended(&self) -> Result<(), Refusal> {
        if self.state == LeaseState::Released {
            Ok(())
        } else {
            Err(Refusal::wrong_state(
                "the lease is still open, so this is not salvage",
            ))
        }
    }

    fn require_stored(&self, number: i64) -> Result<(), Refusal> {
        if number <= self.acknowledged {
            return Ok(());
        }
        Err(Refusal::wrong_state(format!(
            "the lease's events are stored up to {}, not {number}",
            self.acknowledged
        ))
        .hint("Send the missing events first"))
    }
}

fn is_a_workers(kind: &Kind) -> bool {
    use Kind::*;
    match kind {
        RunStarted(_) | PromptDelivered(_) | ReplyPiece(_) | Reply(_) | Plan(_)
        | CommandStarted(_) | CommandFinished(_) | FilesEdited(_) | Notice(_) | Approval(_)
        | UsageWarning(_) | TokensUsed(_) => true,
        Prompt(_)
        | Suggestion(_)
        | StateChanged(_)
        | LeaseChanged(_)
        | Checkpoint(_)
        | Offer(_)
        | Handoff(_)
        | Erased(_)
        | SuggestionAnswered(_)
        | ApprovalAnswered(_) => false,
    }
}

fn tidy(detail: &str) -> String {
    text::one_line(detail, MAX_DETAIL_BYTES)
}
