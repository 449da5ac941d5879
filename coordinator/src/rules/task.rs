//! Opening, steering, pausing and ending a task.

use relay_proto::{
    Refusal,
    ids::{ConversationId, TreeId, WorkerId, short},
    text,
    v1::{self, HandoffKind, OfferState, Role, StopReason, TaskState, event::Kind},
};
use time::OffsetDateTime;

use super::{
    Conversation, FromCheckout, Head, Member, Next, Person, Policy, Project, Task, Team, WorkerRef,
    access, input,
};

/// What a new conversation starts with.
pub struct Opening<'a> {
    pub id: ConversationId,
    pub project: Project,
    pub base: Head,
    pub check: &'a str,
    pub now: OffsetDateTime,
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
    /// With `from`, it starts from a person's checkout.
    pub fn open(
        opening: Opening<'_>,
        (prompt, worker): (&str, &str),
        from: Option<FromCheckout<'_>>,
        caller: &Member,
        team: &Team,
        policy: &Policy,
    ) -> Result<Self, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        input::check_prompt(prompt, policy.max_prompt_bytes)?;
        let worker = team.own_worker(&caller.person, worker, None)?;
        let mut conversation = Self::blank(opening, prompt, caller, worker)?;
        conversation.add_prompt(prompt);
        if let Some(from) = from {
            conversation.take_files(from);
            conversation.task.first_tree = conversation.head.tree;
        }
        conversation.queue(
            caller.person.clone(),
            worker.clone(),
            conversation.terms(),
            Some(&caller.person),
        );
        Ok(conversation)
    }

    pub(super) fn blank(
        opening: Opening<'_>,
        title: &str,
        caller: &Member,
        worker: &WorkerRef,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            id: opening.id,
            project: opening.project,
            title: text::one_line(title, 100),
            base: opening.base.commit,
            check_override: input::command(opening.check)?,
            last_seq: 0,
            context_version: 0,
            head: opening.base,
            last_check: None,
            stranded: None,
            erasures: 0,
            archived: false,
            traceparent: None,
            task: Task::new(1, caller.person.clone(), worker.clone(), opening.base.tree),
            lease: None,
            gap: None,
            offers: Vec::new(),
            demo_offset: Default::default(),
            created_at: opening.now,
            updated_at: opening.now,
            now: opening.now,
            changes: Default::default(),
        })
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
            self.open_task(caller, team, Some(text), at)?;
            return Ok(Sent::Prompt);
        }
        if at.check.is_some() {
            return Err(Refusal::wrong_state(
                "the check of an unfinished task changes only when it continues",
            )
            .hint(format!(
                "Send without --check; then pause it, and run `relayctl resume {} --check CMD`",
                short(self.id)
            )));
        }
        if caller.person != self.task.driver {
            self.record(Kind::Suggestion(v1::Suggestion {
                author: caller.person.name.clone(),
                text: text.to_owned(),
            }));
            return Ok(Sent::Suggestion);
        }
        if self.task.next == Some(Next::Cancel) {
            return Err(self.cannot("prompt a task that is being cancelled"));
        }
        if !at.worker.is_empty()
            && team.find_worker(&caller.person, at.worker)?.is != self.task.worker
        {
            return Err(Refusal::wrong_state(format!(
                "the unfinished task belongs to {}",
                self.task.worker.name
            ))
            .hint(format!(
                "Send without --worker, and move it with `relayctl handoff {} --to {}`",
                short(self.id),
                at.worker
            )));
        }
        self.add_prompt(text);
        match self.task.state {
            TaskState::Checkpointed => self.rewrite_context(None, ""),
            TaskState::HandoffPending => self.renew_offers(team),
            _ => {}
        }
        Ok(Sent::Prompt)
    }

    /// `waiting` is the event of the suggestion that the caller names, if it still waits.
    pub fn answer_suggestion(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        waiting: Option<v1::Event>,
        send: bool,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        if caller.person != self.task.driver {
            return Err(Refusal::forbidden(format!(
                "only the driver, {}, can answer a suggestion",
                self.task.driver.name
            ))
            .hint("Ask them"));
        }
        let Some(v1::Event {
            seq,
            kind: Some(Kind::Suggestion(suggestion)),
            ..
        }) = waiting
        else {
            return Err(Refusal::not_found("no such suggestion is waiting")
                .hint(format!("See `relayctl suggestion list {}`", short(self.id))));
        };
        self.record(Kind::SuggestionAnswered(v1::SuggestionAnswered {
            suggestion_seq: seq,
            sent: send,
            by: caller.person.name.clone(),
        }));
        if send {
            self.send(caller, team, policy, &suggestion.text, Placement::default())?;
        }
        Ok(())
    }

    /// Has the conversation run on a worker of the caller's own, with no new prompt: they will type into its terminal.
    pub fn attach(&mut self, caller: &Member, team: &Team, worker: &str) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let at = Placement {
            worker,
            ..Default::default()
        };
        match self.task.state {
            state if state.is_finished() => self.open_task(caller, team, None, at)?,
            TaskState::Queued | TaskState::Running => {
                self.require_driver(caller, "attach to")?;
                self.task.not_before = None;
            }
            _ => self.resume(caller, team, at, None)?,
        }
        if self.task.worker.owner != caller.person {
            return Err(Refusal::new(
                v1::ErrorReason::NotOwner,
                format!(
                    "only its owner attaches to {}, on its machine",
                    self.task.worker.name
                ),
            )
            .hint(format!(
                "Move the task to a worker of yours with `relayctl handoff {} --to WORKER`",
                short(self.id)
            )));
        }
        Ok(())
    }

    pub fn pause(&mut self, caller: &Member, gently: bool) -> Result<(), Refusal> {
        self.require_may_stop(caller, "pause")?;
        match self.task.state {
            TaskState::Running | TaskState::Queued => {
                self.stop(StopReason::Requested, Some(&caller.person));
                self.task.gently = gently && self.task.state == TaskState::Pausing;
            }
            TaskState::Pausing => self.task.gently &= gently,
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

    /// With `not_before`, the task waits in the queue until then.
    pub fn resume(
        &mut self,
        caller: &Member,
        team: &Team,
        at: Placement<'_>,
        not_before: Option<OffsetDateTime>,
    ) -> Result<(), Refusal> {
        self.require_driver(caller, "resume")?;
        if self.task.state != TaskState::Checkpointed && self.task.not_before.is_none() {
            return Err(self.cannot("resume"));
        }
        let (driver, worker) = (caller.person.clone(), self.place(&caller.person, team, at)?);
        if worker == self.task.worker {
            self.rewrite_context(Some(driver.name.clone()), "");
            self.queue(driver, worker, self.terms(), Some(&caller.person));
        } else {
            self.move_to(driver, worker, HandoffKind::Switch, "");
        }
        self.task.not_before = not_before.filter(|time| *time > self.now);
        Ok(())
    }

    fn open_task(
        &mut self,
        caller: &Member,
        team: &Team,
        prompt: Option<&str>,
        at: Placement<'_>,
    ) -> Result<(), Refusal> {
        self.require_unarchived()?;
        let (driver, worker) = (caller.person.clone(), self.place(&caller.person, team, at)?);
        self.rewrite_context(Some(driver.name.clone()), "");
        self.task = Task::new(
            self.task.number + 1,
            driver.clone(),
            worker.clone(),
            self.head.tree,
        );
        prompt.into_iter().for_each(|text| self.add_prompt(text));
        self.queue(driver, worker, self.terms(), Some(&caller.person));
        Ok(())
    }

    /// Stops a running task through its worker, and a queued one at once.
    pub(super) fn stop(&mut self, reason: StopReason, by: Option<&Person>) {
        self.set_reason(reason, String::new());
        let state = if self.task.state == TaskState::Running {
            TaskState::Pausing
        } else {
            TaskState::Checkpointed
        };
        self.enter(state, by);
    }

    pub(super) fn place(
        &mut self,
        caller: &Person,
        team: &Team,
        at: Placement<'_>,
    ) -> Result<WorkerRef, Refusal> {
        let worker = team.own_worker(caller, at.worker, Some(self.task.worker.id))?;
        self.require_files_follow(Some(worker.id), at.from_last_checkpoint)?;
        if let Some(check) = at.check {
            self.check_override = input::command(check)?;
        }
        Ok(worker.clone())
    }

    /// Leaving a failed checkpoint's files behind takes an explicit word.
    pub(super) fn require_files_follow(
        &self,
        to: Option<WorkerId>,
        from_last_checkpoint: bool,
    ) -> Result<(), Refusal> {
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
            return Err(Refusal::forbidden(format!(
                "only the driver, {}, can {act} this task",
                self.task.driver.name
            ))
            .hint(format!(
                "`relayctl takeover {}` continues a stopped task on your own worker",
                short(self.id)
            )));
        }
        Ok(())
    }

    pub(super) fn require_may_stop(&self, caller: &Member, act: &str) -> Result<(), Refusal> {
        if caller.role == Role::Maintainer
            || [&self.task.driver, &self.task.worker.owner].contains(&&caller.person)
        {
            return Ok(());
        }
        Err(Refusal::forbidden(format!(
            "only the driver, the worker's owner or a maintainer can {act} this task"
        ))
        .hint(format!("Ask {}", self.task.driver.name)))
    }

    fn add_prompt(&mut self, text: &str) {
        self.record(Kind::Prompt(v1::Prompt {
            author: self.task.driver.name.clone(),
            text: text.to_owned(),
            ..Default::default()
        }));
        self.task.last_prompt = self.last_seq;
    }
}

impl Task {
    fn new(number: i32, driver: Person, worker: WorkerRef, first_tree: TreeId) -> Self {
        Self {
            number,
            state: TaskState::Queued,
            reason: StopReason::Unspecified,
            detail: String::new(),
            resets_at: None,
            driver,
            worker,
            first_tree,
            check_failures: 0,
            last_prompt: 0,
            delivered: 0,
            yes: None,
            not_before: None,
            gently: false,
            tokens: 0,
            next: None,
            note: String::new(),
        }
    }

    pub fn has_pending_prompt(&self) -> bool {
        self.delivered < self.last_prompt
    }
}
