//! What people do to a task: prompt, pause, resume and cancel it.

use jiff::Timestamp;
use relay_types::ids::WorkerId;

use super::{
    conversation::Conversation,
    project::Policy,
    task::{AfterStop, Pace, Phase, Stop, Task},
    team::{Member, Team},
    worker::{Holder, WorkerRef},
};
use crate::{
    events::{
        EventKind, HandoffKind, Image, Prompt, PromptOrigin, StopReason, Suggestion, TaskState,
    },
    identity::{Person, Role, access},
    images, input,
    next_step::ConversationStep,
    refusal::{ErrorReason, Refusal},
};

/// What a person sends.
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    pub text: &'a str,
    pub images: &'a [Image],
}

/// Where the caller wants a task to run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement<'a> {
    /// Empty for the default.
    pub worker: &'a str,
    pub unsaved_files: UnsavedFiles,
    /// The conversation's own check from here on. An empty one goes back to the project's.
    pub check: Option<&'a str>,
}

/// What to do if a failed checkpoint has left the newest files on another worker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UnsavedFiles {
    #[default]
    Refuse,
    LeaveBehind,
}

/// What a message became.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    Prompt,
    Suggestion,
}

impl Conversation {
    pub fn send(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        message: Message<'_>,
        placement: Placement<'_>,
    ) -> Result<Sent, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        message.check(policy)?;
        if self.task.is_finished() {
            self.open_task(caller, team, Some(message), placement)?;
            return Ok(Sent::Prompt);
        }
        if placement.check.is_some() {
            return Err(Refusal::wrong_state(
                "the check of an unfinished task changes only when it continues",
            )
            .next(ConversationStep::ChangeCheckOnResume(self.id)));
        }
        if caller.person != self.task.driver {
            if !message.images.is_empty() {
                let fault = format!(
                    "{} drives this task, and a suggestion cannot have images",
                    self.task.driver.name
                );
                return Err(Refusal::forbidden(fault).hint("Send the words alone"));
            }
            self.record(EventKind::Suggestion(Suggestion {
                author: caller.person.name.clone(),
                text: message.text.to_owned(),
            }));
            return Ok(Sent::Suggestion);
        }
        self.require_outside_checkout("prompt it")?;
        if self.task.is_being_cancelled() {
            return Err(self.cannot("prompt a task that is being cancelled"));
        }
        if !placement.worker.is_empty() {
            let named = team.find_worker(&caller.person, placement.worker)?;
            if !self.task.holder.is_worker(named.id) {
                let message = format!("the unfinished task belongs to {}", self.task.holder.name());
                return Err(
                    Refusal::wrong_state(message).next(ConversationStep::MoveToWorker {
                        conversation: self.id,
                        worker: placement.worker.to_owned(),
                    }),
                );
            }
        }
        self.add_prompt(message);
        match self.task.state() {
            TaskState::Checkpointed => self.rewrite_context(None, ""),
            TaskState::HandoffPending => self.renew_offers(team),
            _ => {}
        }
        Ok(Sent::Prompt)
    }

    /// Runs the conversation on a worker of the caller's own with no new prompt, so that they can
    /// type into its terminal.
    pub fn attach(&mut self, caller: &Member, team: &Team, worker: &str) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let placement = Placement {
            worker,
            ..Placement::default()
        };
        match self.task.state() {
            state if state.is_finished() => self.open_task(caller, team, None, placement)?,
            TaskState::Queued | TaskState::Running => {
                self.require_driver(caller, "attach to")?;
                self.require_outside_checkout("attach")?;
                self.wait_until(None);
            }
            _ => self.resume(caller, team, placement, None)?,
        }
        if *self.task.holder.owner() != caller.person {
            let message = format!(
                "only its owner attaches to {}, on its machine",
                self.task.holder.name()
            );
            return Err(Refusal::new(ErrorReason::NotOwner, message)
                .next(ConversationStep::MoveToOwnWorker(self.id)));
        }
        Ok(())
    }

    pub fn pause(&mut self, caller: &Member, wanted: Pace) -> Result<(), Refusal> {
        self.require_may_stop(caller, "pause")?;
        self.require_outside_checkout("pause")?;
        match &mut self.task.phase {
            Phase::Running | Phase::Queued { .. } => {
                self.stop(StopReason::Requested, wanted, Some(&caller.person))
            }
            // A second pause can hurry a stop, and never slows it.
            Phase::Pausing { pace, .. } if wanted == Pace::AtOnce => *pace = wanted,
            Phase::Pausing { .. } => {}
            _ => return Err(self.cannot("pause")),
        }
        Ok(())
    }

    pub fn cancel(&mut self, caller: &Member) -> Result<(), Refusal> {
        self.require_may_stop(caller, "cancel")?;
        self.require_outside_checkout("cancel")?;
        let stop = Stop::from(StopReason::Requested);
        match self.task.state() {
            state if state.is_finished() => return Err(self.cannot("cancel")),
            TaskState::Running | TaskState::Pausing => self.enter(
                Phase::Pausing {
                    stop,
                    pace: Pace::AtOnce,
                    then: AfterStop::Cancel,
                },
                Some(&caller.person),
            ),
            _ => {
                self.supersede_offers();
                self.enter(Phase::Cancelled(stop), Some(&caller.person));
                self.rewrite_context(None, "");
            }
        }
        Ok(())
    }

    /// With `not_before`, the task waits in the queue until then.
    pub fn resume(
        &mut self,
        caller: &Member,
        team: &Team,
        placement: Placement<'_>,
        not_before: Option<Timestamp>,
    ) -> Result<(), Refusal> {
        self.require_driver(caller, "resume")?;
        if !matches!(
            self.task.phase,
            Phase::Checkpointed(_)
                | Phase::Queued {
                    not_before: Some(_),
                    ..
                }
        ) {
            return Err(self.cannot("resume"));
        }
        let driver = &caller.person;
        let worker = self.place(driver, team, placement)?;
        if self.task.holder.is_worker(worker.id) {
            self.rewrite_context(Some(driver.name.clone()), "");
            self.queue(driver, worker);
        } else {
            self.move_to(driver, worker, HandoffKind::Switch, "");
        }
        self.wait_until(not_before.filter(|time| *time > self.now));
        Ok(())
    }

    /// Finds the worker that the caller means, and takes on the check that they name.
    pub(crate) fn place(
        &mut self,
        caller: &Person,
        team: &Team,
        placement: Placement<'_>,
    ) -> Result<WorkerRef, Refusal> {
        let worker = team.own_worker(caller, placement.worker, self.task.holder.worker_id())?;
        self.require_files_follow(Some(worker.id), placement.unsaved_files)?;
        if let Some(check) = placement.check {
            self.check_override = input::command(check)?;
        }
        Ok(worker.reference())
    }

    /// The files of a failed checkpoint are left behind only if the caller says so.
    pub(crate) fn require_files_follow(
        &self,
        to: Option<WorkerId>,
        unsaved_files: UnsavedFiles,
    ) -> Result<(), Refusal> {
        match &self.stranded {
            Some(stranded)
                if Some(stranded.worker) != to && unsaved_files == UnsavedFiles::Refuse =>
            {
                let message = format!(
                    "the newest files are only on the last worker, because its checkpoint failed: \
                     {}",
                    stranded.error
                );
                Err(Refusal::wrong_state(message).next(ConversationStep::ResumeOrLeaveFiles))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn require_driver(&self, caller: &Member, act: &str) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        if self.task.is_finished() {
            return Err(self.cannot(act));
        }
        if caller.person != self.task.driver {
            let message = format!(
                "only the driver, {}, can {act} this task",
                self.task.driver.name
            );
            return Err(
                Refusal::forbidden(message).next(ConversationStep::TakeOverInstead(self.id))
            );
        }
        Ok(())
    }

    pub(crate) fn require_may_stop(&self, caller: &Member, act: &str) -> Result<(), Refusal> {
        if caller.role == Role::Maintainer
            || caller.person == self.task.driver
            || caller.person == *self.task.holder.owner()
        {
            return Ok(());
        }
        let message =
            format!("only the driver, the worker's owner or a maintainer can {act} this task");
        Err(Refusal::forbidden(message).hint(format!("Ask {}", self.task.driver.name)))
    }

    /// It answers the agent's question, if one is open.
    pub(crate) fn add_prompt(&mut self, message: Message<'_>) {
        let asked = self.lease.as_mut().and_then(|lease| lease.question.take());
        self.record(EventKind::Prompt(Prompt {
            author: self.task.driver.name.clone(),
            text: message.text.to_owned(),
            images: message.images.to_vec(),
            origin: PromptOrigin::Sent,
            question: asked
                .map(|question| question.as_answered(message.text))
                .unwrap_or_default(),
        }));
        self.task.last_prompt = self.last_seq;
    }

    fn open_task(
        &mut self,
        caller: &Member,
        team: &Team,
        prompt: Option<Message<'_>>,
        placement: Placement<'_>,
    ) -> Result<(), Refusal> {
        self.require_unarchived()?;
        let driver = &caller.person;
        let worker = self.place(driver, team, placement)?;
        self.rewrite_context(Some(driver.name.clone()), "");
        self.task = Task::queued(
            self.task.number + 1,
            driver.clone(),
            Holder::Worker(worker.clone()),
            self.head.tree,
            self.terms(),
        );
        if let Some(message) = prompt {
            self.add_prompt(message);
        }
        self.queue(driver, worker);
        Ok(())
    }

    fn wait_until(&mut self, time: Option<Timestamp>) {
        if let Phase::Queued { not_before, .. } = &mut self.task.phase {
            *not_before = time;
        }
    }
}

impl Message<'_> {
    pub(super) fn check(self, policy: &Policy) -> Result<(), Refusal> {
        input::check_prompt(self.text, policy.max_prompt_bytes)?;
        images::check(self.images, policy.max_image_bytes)
    }
}

impl<'a> From<&'a str> for Message<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, images: &[] }
    }
}

/// From a door's flag or checkbox for going on from the last checkpoint.
impl From<bool> for UnsavedFiles {
    fn from(from_last_checkpoint: bool) -> Self {
        if from_last_checkpoint {
            Self::LeaveBehind
        } else {
            Self::Refuse
        }
    }
}
