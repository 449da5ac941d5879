//! Work that comes from a person's own checkout: an adopted thread, and an edit by hand.

use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    v1::{self, CommandOrigin, LeaseState, PromptOrigin, StopReason, TaskState, event::Kind},
};

use super::{Conversation, Head, Member, Opening, Policy, Team, WorkerRef, access, input};

pub struct FromCheckout<'a> {
    /// What stands for the person's checkouts.
    pub checkout: WorkerRef,
    pub head: Head,
    /// The rule fills in its generation and the event that it covers.
    pub checkpoint: &'a mut v1::Checkpoint,
}

impl Conversation {
    pub fn adopt(
        opening: Opening<'_>,
        (thread, at_usage_limit): (Vec<v1::Event>, bool),
        from: FromCheckout<'_>,
        caller: &Member,
        policy: &Policy,
    ) -> Result<Self, Refusal> {
        access::require_member(Some(caller.role), &opening.project.name)?;
        let thread: Vec<_> = thread.into_iter().filter_map(|event| event.kind).collect();
        let first = thread.iter().find_map(|kind| {
            if let Kind::Prompt(prompt) = kind {
                Some(&prompt.text)
            } else {
                None
            }
        });
        let first = first.ok_or_else(|| {
            Refusal::invalid("the thread has no prompt")
                .hint("Use `relayctl start --from DIR` instead")
        })?;
        let mut conversation = Self::blank(opening, first, caller, &from.checkout)?;
        for mut kind in thread {
            match &mut kind {
                Kind::Prompt(prompt) => {
                    input::check_prompt(&prompt.text, policy.max_prompt_bytes)?;
                    prompt.author = caller.person.name.clone();
                    if prompt.origin() != PromptOrigin::AdoptedAnswered {
                        prompt.set_origin(PromptOrigin::Adopted);
                    }
                    conversation.task.last_prompt = conversation.last_seq + 1;
                }
                // Relay ran none of them, and does not know their trees.
                Kind::CommandStarted(run) => run.set_origin(CommandOrigin::Agent),
                Kind::CommandFinished(run) => {
                    (run.origin, run.tree) = (CommandOrigin::Agent.into(), None)
                }
                Kind::RunStarted(_)
                | Kind::Reply(_)
                | Kind::Plan(_)
                | Kind::FilesEdited(_)
                | Kind::Notice(_) => {}
                _ => {
                    return Err(Refusal::invalid(format!(
                        "an adopted thread cannot hold a {} event",
                        kind.word()
                    )));
                }
            }
            conversation.record(kind);
        }
        conversation.task.delivered = conversation.task.last_prompt;
        conversation.take_files(from);
        conversation.set_reason(
            if at_usage_limit {
                StopReason::UsageLimit
            } else {
                StopReason::Adopted
            },
            String::new(),
        );
        conversation.rewrite_context(None, "");
        conversation.enter(TaskState::Checkpointed, Some(&caller.person));
        Ok(conversation)
    }

    /// Refuses before any Git work what [`Self::push`] would refuse.
    pub fn require_pushable(
        &self,
        caller: &Member,
        base: CommitId,
        from_last_checkpoint: bool,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_unarchived()?;
        // Like a suggestion, a teammate's edit must not reach the driver's workspace unasked.
        if !self.task.state.is_finished() {
            self.require_driver(caller, "send files to")?;
        }
        let id = short(self.id);
        if matches!(
            self.task.state,
            TaskState::Queued | TaskState::Running | TaskState::Pausing
        ) {
            return Err(Refusal::wrong_state(format!(
                "cannot send files while the task is {}",
                self.task.state
            ))
            .hint(format!("Run `relayctl pause {id}` first")));
        }
        if base != self.head.commit {
            return Err(Refusal::wrong_state(format!(
                "the conversation has moved on from {} to {}",
                short(base),
                short(self.head.commit)
            ))
            .hint(format!(
                "Merge that in with `relayctl pull {id} --apply`, then push again"
            )));
        }
        self.require_files_follow(None, from_last_checkpoint)
    }

    pub fn push(
        &mut self,
        caller: &Member,
        team: &Team,
        (base, from_last_checkpoint): (CommitId, bool),
        from: FromCheckout<'_>,
    ) -> Result<(), Refusal> {
        self.require_pushable(caller, base, from_last_checkpoint)?;
        self.take_files(from);
        if self.task.state == TaskState::HandoffPending {
            self.renew_offers(team);
        } else {
            self.rewrite_context(None, "");
        }
        Ok(())
    }

    /// Takes a lease, makes the files the head, and releases it. There is no other lease, and nothing runs under this.
    pub(super) fn take_files(
        &mut self,
        FromCheckout {
            checkout,
            head,
            checkpoint,
        }: FromCheckout<'_>,
    ) {
        (checkpoint.worker, checkpoint.driver) =
            (checkout.name.clone(), checkout.owner.name.clone());
        self.hold(self.next_lease(checkout.owner.clone(), checkout));
        (checkpoint.generation, checkpoint.covers_seq) = (self.generation().0, self.last_seq);
        self.head = head;
        self.record(Kind::Checkpoint(checkpoint.clone()));
        self.set_lease_state(LeaseState::Released);
    }
}
