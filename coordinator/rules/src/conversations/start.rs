//! Making a conversation, from a prompt or from an agent's own thread.

use std::time::Duration;

use jiff::Timestamp;
use relay_types::ids::ConversationId;

use super::{
    checkout::CommittedFiles,
    commands::Message,
    conversation::{Changes, Conversation},
    project::{Head, Policy, Project},
    task::{Phase, Stop, Task},
    team::{Member, Team},
    title,
    worker::Holder,
};
use crate::{
    events::{CommandOrigin, EventKind, Image, PromptOrigin, StopReason, Terms},
    identity::{Person, access},
    input,
    next_step::ConversationStep,
    refusal::Refusal,
};

/// What every new conversation starts with.
pub struct NewConversation {
    pub id: ConversationId,
    pub project: Project,
    pub base: Head,
    pub now: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FirstTask<'a> {
    pub prompt: &'a str,
    pub images: &'a [Image],
    /// Empty for the default.
    pub worker: &'a str,
    /// Replaces the project's check, unless it is empty.
    pub check: &'a str,
}

/// A thread that was begun outside Relay.
pub struct AdoptedThread {
    pub events: Vec<EventKind>,
    /// Whether its last turn ended at a usage limit.
    pub at_usage_limit: bool,
    /// When that limit resets, if that is known.
    pub resets_at: Option<Timestamp>,
}

impl Conversation {
    /// With `files`, it starts from a person's checkout.
    pub fn start(
        new: NewConversation,
        first: FirstTask<'_>,
        files: Option<CommittedFiles>,
        caller: &Member,
        team: &Team,
        policy: &Policy,
    ) -> Result<Self, Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        let message = Message {
            text: first.prompt,
            images: first.images,
        };
        message.check(policy)?;
        let worker = team
            .own_worker(&caller.person, first.worker, None)?
            .reference();
        let mut conversation = Self::blank(
            new,
            title::of_prompt(first.prompt),
            &caller.person,
            Holder::Worker(worker.clone()),
        );
        conversation.check_override = input::command(first.check)?;
        conversation.add_prompt(message);
        if let Some(files) = files {
            conversation.take_files(&caller.person, files);
            conversation.task.first_tree = conversation.head.tree;
        }
        conversation.queue(&caller.person, worker);
        Ok(conversation)
    }

    pub fn adopt(
        new: NewConversation,
        thread: AdoptedThread,
        files: CommittedFiles,
        caller: &Member,
        policy: &Policy,
    ) -> Result<Self, Refusal> {
        access::require_member(Some(caller.role), &new.project.name)?;
        let (_, title) = title::of_events(&thread.events).ok_or_else(|| {
            Refusal::invalid("the thread has no prompt").next(ConversationStep::StartFromCheckout)
        })?;
        let mut conversation = Self::blank(
            new,
            title,
            &caller.person,
            Holder::Checkout(caller.person.clone()),
        );
        for kind in thread.events {
            conversation.adopt_event(kind, &caller.person, policy)?;
        }
        conversation.task.delivered = conversation.task.last_prompt;
        conversation.take_files(&caller.person, files);
        let stop = if thread.at_usage_limit {
            Stop {
                resets_at: thread.resets_at,
                ..StopReason::UsageLimit.into()
            }
        } else {
            StopReason::Adopted.into()
        };
        conversation.enter(Phase::Checkpointed(stop), Some(&caller.person));
        conversation.rewrite_context(None, "");
        Ok(conversation)
    }

    pub(super) fn adopt_event(
        &mut self,
        kind: EventKind,
        owner: &Person,
        policy: &Policy,
    ) -> Result<(), Refusal> {
        let kind = as_observed(kind, owner, policy)?;
        if let EventKind::Prompt(_) = kind {
            self.task.last_prompt = self.last_seq + 1;
        }
        self.record(kind);
        Ok(())
    }

    fn blank(new: NewConversation, title: String, driver: &Person, holder: Holder) -> Self {
        let terms = Terms {
            commit: new.base.commit,
            context_version: 0,
            check: new.project.check.clone(),
            setup: new.project.setup.clone(),
        };
        Self {
            id: new.id,
            project: new.project,
            title,
            base: new.base.commit,
            check_override: None,
            last_seq: 0,
            context_version: 0,
            head: new.base,
            last_check: None,
            stranded: None,
            erasures: 0,
            archived: false,
            purge_at: None,
            traceparent: None,
            task: Task::queued(1, driver.clone(), holder, new.base.tree, terms),
            lease: None,
            gap: None,
            offers: Vec::new(),
            demo_offset: Duration::ZERO,
            created_at: new.now,
            updated_at: new.now,
            now: new.now,
            changes: Changes::default(),
        }
    }
}

/// An event from the thread of a person's own agent, without what only Relay could vouch for.
pub fn as_observed(
    mut kind: EventKind,
    owner: &Person,
    policy: &Policy,
) -> Result<EventKind, Refusal> {
    match &mut kind {
        EventKind::Prompt(prompt) => {
            let message = Message {
                text: &prompt.text,
                images: &prompt.images,
            };
            message.check(policy)?;
            prompt.author = owner.name.clone();
            if prompt.origin != PromptOrigin::AdoptedAnswered {
                prompt.origin = PromptOrigin::Adopted;
            }
        }
        // Relay ran none of the commands, and does not know their trees.
        EventKind::CommandStarted(run) => run.origin = outside_relay(run.origin),
        EventKind::CommandFinished(run) => {
            run.origin = outside_relay(run.origin);
            run.tree = None;
        }
        EventKind::RunStarted(_)
        | EventKind::Reply(_)
        | EventKind::Plan(_)
        | EventKind::Goal(_)
        | EventKind::Summary(_)
        | EventKind::TurnFinished
        | EventKind::FilesEdited(_)
        | EventKind::Notice(_) => {}
        _ => {
            return Err(Refusal::invalid(format!(
                "an adopted thread cannot hold a {} event",
                kind.word()
            )));
        }
    }
    Ok(kind)
}

fn outside_relay(claimed: CommandOrigin) -> CommandOrigin {
    match claimed {
        CommandOrigin::Person => CommandOrigin::Person,
        CommandOrigin::Agent | CommandOrigin::Check | CommandOrigin::Setup => CommandOrigin::Agent,
    }
}
