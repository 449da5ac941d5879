//! Opening, steering, pausing and ending a task.

use relay_proto::{
    Refusal,
    ids::{ConversationId, TreeId, WorkerId, short},
    text,
    v1::{self, HandoffKind, OfferState, Role, StopReason, TaskState, event::Kind},
};
use time::OffsetDateTime;

use super::{Conversation, Head, Member, Next, Person, Policy, Project, Task, Team, WorkerRef, access, input};

/// What a new conversation starts with.
pub struct Opening<'a> {
    pub id: ConversationId,
    pub project: Project,
    pub base: Head,
    pub prompt: &'a str,
    pub worker: &'a str,
    pub check: &'a str,
}

/// Where the caller wants a task to run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement<'a> {
    /// Empty for the default.
    pub worker: &'a str,
    pub from_last_checkpoint: bool,
    /// The conversation's own check from now on; empty for the project's.
    pub check: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    Prompt,
    Suggestion,
}

impl Conversation {
    pub fn open(
        opening: Opening<'_>,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        now: OffsetDateTime,
    ) -> Result<Self, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        input::check_prompt(opening.prompt, policy.max_prompt_bytes)?;
        let worker = team.own_worker(&caller.person, opening.worker, None)?;
        let mut conversation = Self {
            id: opening.id,
            project: opening.project,
            title: text::one_line(opening.prompt, 100),
            base: opening.base.commit,
            check_override: input::command(opening.check)?,
            last_seq: 0,
            context_version: 0,
            head: opening.base,
            last_check: None,
            stranded: None,
            erasures: 0,
            task: Task::new(1, worker.clone(), opening.base.tree),
            lease: None,
            offers: Vec::new(),
            created_at: now,
            updated_at: now,
            now,
            changes: Default::default(),
        };
        conversation.add_prompt(opening.prompt);
        conversation.queue(worker.clone(), conversation.terms(), Some(&caller.person));
        Ok(conversation)
    }

    pub fn send(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        text: &str,
        at: Placement<'_>,
    ) -> Result<Sent, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        input::check_prompt(text, policy.max_prompt_bytes)?;
        if self.task.state.is_finished() {
            let worker = self.place(&caller.person, team, at)?;
            self.rewrite_context(Some(worker.owner.name.clone()), "");
            self.task = Task::new(self.task.number + 1, worker.clone(), self.head.tree);
            self.add_prompt(text);
            self.queue(worker, self.terms(), Some(&caller.person));
            return Ok(Sent::Prompt);
        }
        if at.check.is_some() {
            return Err(Refusal::wrong_state("the check of an unfinished task changes only when it continues").hint(
                format!(
                    "Send without --check; then pause it, and run `relayctl resume {} --check CMD`",
                    short(self.id)
                ),
            ));
        }
        if caller.person != self.task.driver {
            self.record(Kind::Suggestion(v1::Suggestion { author: caller.person.name.clone(), text: text.to_owned() }));
            return Ok(Sent::Suggestion);
        }
        if self.task.next == Some(Next::Cancel) {
            return Err(self.cannot("prompt a task that is being cancelled"));
        }
        if !at.worker.is_empty() && team.find_worker(&caller.person, at.worker)?.is != self.task.worker {
            return Err(Refusal::wrong_state(format!("the unfinished task belongs to {}", self.task.worker.name))
                .hint(format!(
                    "Send without --worker, and move it with `relayctl handoff {} --to {}`",
                    short(self.id),
                    at.worker
                )));
        }
        self.add_prompt(text);
        match self.task.state {
            TaskState::Checkpointed => self.rewrite_context(None, ""),
            TaskState::HandoffPending => self.renew_offers(team, policy),
            _ => {}
        }
        Ok(Sent::Prompt)
    }

    pub fn pause(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_may_stop(caller, "pause")?;
        match self.task.state {
            TaskState::Running | TaskState::Queued => self.stop(StopReason::Requested, Some(&caller.person)),
            TaskState::Pausing => {}
            _ => return Err(self.cannot("pause")),
        }
        Ok(())
    }

    pub fn cancel(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_may_stop(caller, "cancel")?;
        if self.task.state.is_finished() {
            return Err(self.cannot("cancel"));
        }
        self.set_reason(StopReason::Requested, String::new());
        if matches!(self.task.state, TaskState::Running | TaskState::Pausing) {
            self.task.next = Some(Next::Cancel);
            self.enter(TaskState::Pausing, Some(&caller.person));
        } else {
            self.end_offers(OfferState::Superseded, |_| true);
            self.enter(TaskState::Cancelled, Some(&caller.person));
            self.rewrite_context(None, "");
        }
        Ok(())
    }

    pub fn resume(&mut self, caller: &Member, team: &Team, at: Placement<'_>) -> Result<(), Refusal> {
        self.require_driver(caller, "resume")?;
        if self.task.state != TaskState::Checkpointed {
            return Err(self.cannot("resume"));
        }
        let worker = self.place(&caller.person, team, at)?;
        if worker == self.task.worker {
            self.rewrite_context(Some(caller.person.name.clone()), "");
            self.queue(worker, self.terms(), Some(&caller.person));
        } else {
            self.move_to(worker, HandoffKind::Switch, "");
        }
        Ok(())
    }

    /// Stops a running task through its worker, and a queued one at once.
    pub(super) fn stop(&mut self, reason: StopReason, by: Option<&Person>) {
        self.set_reason(reason, String::new());
        let state = if self.task.state == TaskState::Running { TaskState::Pausing } else { TaskState::Checkpointed };
        self.enter(state, by);
    }

    pub(super) fn place(&mut self, caller: &Person, team: &Team, at: Placement<'_>) -> Result<WorkerRef, Refusal> {
        let worker = team.own_worker(caller, at.worker, Some(self.task.worker.id))?;
        self.require_files_follow(Some(worker.id), at.from_last_checkpoint)?;
        if let Some(check) = at.check {
            self.check_override = input::command(check)?;
        }
        Ok(worker.clone())
    }

    /// Leaving a failed checkpoint's files behind takes an explicit word.
    pub(super) fn require_files_follow(&self, to: Option<WorkerId>, from_last_checkpoint: bool) -> Result<(), Refusal> {
        match &self.stranded {
            Some(stranded) if Some(stranded.worker) != to && !from_last_checkpoint => {
                Err(Refusal::wrong_state(format!(
                    "the newest files are only on the last worker, because its checkpoint failed: {}",
                    stranded.error
                ))
                .hint("Resume there to continue from those files, or add --from-last-checkpoint to go on without them"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn require_driver(&self, caller: &Member, act: &str) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        if self.task.state.is_finished() {
            return Err(self.cannot(act));
        }
        if caller.person != self.task.driver {
            return Err(Refusal::forbidden(format!("only the driver, {}, can {act} this task", self.task.driver.name))
                .hint(format!("`relayctl takeover {}` continues a stopped task on your own worker", short(self.id))));
        }
        Ok(())
    }

    fn require_may_stop(&self, caller: &Member, act: &str) -> Result<(), Refusal> {
        if caller.role == Role::Maintainer || [&self.task.driver, &self.task.worker.owner].contains(&&caller.person) {
            return Ok(());
        }
        Err(Refusal::forbidden(format!("only the driver, the worker's owner or a maintainer can {act} this task"))
            .hint(format!("Ask {}", self.task.driver.name)))
    }

    fn add_prompt(&mut self, text: &str) {
        self.record(Kind::Prompt(v1::Prompt { author: self.task.driver.name.clone(), text: text.to_owned() }));
        self.task.last_prompt = self.last_seq;
    }
}

impl Task {
    fn new(number: i32, worker: WorkerRef, first_tree: TreeId) -> Self {
        Self {
            number,
            state: TaskState::Queued,
            reason: StopReason::Unspecified,
            detail: String::new(),
            resets_at: None,
            driver: worker.owner.clone(),
            worker,
            first_tree,
            check_failures: 0,
            last_prompt: 0,
            delivered: 0,
            yes: None,
            next: None,
            note: String::new(),
        }
    }

    pub fn has_pending_prompt(&self) -> bool {
        self.delivered < self.last_prompt
    }
}
