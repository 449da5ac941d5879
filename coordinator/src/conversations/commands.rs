//! What people do to a conversation.

use derive_new::new;
use jiff::Timestamp;
use relay_rules::{
    conversations::{Archiving, HandoffRequest, Message, Pace, Placement, Policy, PushBase, Sent},
    event_index::IndexTopic,
    identity::Act,
    input::Answer,
};
use relay_store as store;
use relay_store::Store;
use relay_types::ids::{OfferId, Seq};

use super::{
    committer::{Committer, lock_conversation, require_room},
    images::require_uploaded,
    scheduler::Scheduler,
    view::ConversationView,
};
use crate::identity::{Caller, begin_once, find_conversation};

#[derive(Clone, new)]
pub struct Commands {
    store: Store,
    committer: Committer,
    scheduler: Scheduler,
    policy: Policy,
}

/// Each is the rule of the same name.
#[derive(Clone, Copy)]
pub enum Command<'a> {
    Send {
        message: Message<'a>,
        placement: Placement<'a>,
    },
    Suggest(&'a str),
    Pause(Pace),
    Resume {
        placement: Placement<'a>,
        not_before: Option<Timestamp>,
    },
    Cancel,
    Archive(Archiving),
    Delete,
    Rename(&'a str),
    HandOff(HandoffRequest<'a>),
    Withdraw,
    Accept {
        offer: Option<OfferId>,
        worker: &'a str,
    },
    Decline {
        offer: Option<OfferId>,
    },
    TakeOver(Placement<'a>),
    ContinueInCheckout(PushBase),
    Finish,
    Attach {
        worker: &'a str,
    },
    AnswerApproval {
        id: &'a str,
        answer: Answer,
    },
    AnswerSuggestion {
        seq: Seq,
        answer: Answer,
    },
}

impl Commands {
    /// Applies one rule on behalf of the caller, and returns the conversation as it then stands.
    pub async fn run(
        &self,
        caller: &Caller,
        conversation: &str,
        command: Command<'_>,
    ) -> anyhow::Result<ConversationView> {
        self.apply(caller, conversation, command).await?;
        ConversationView::read(&self.store, caller, conversation).await
    }

    /// Runs [`Command::Send`], and also says what the message became.
    pub async fn send(
        &self,
        caller: &Caller,
        conversation: &str,
        message: Message<'_>,
        placement: Placement<'_>,
    ) -> anyhow::Result<(Sent, ConversationView)> {
        let sent = self
            .apply(caller, conversation, Command::Send { message, placement })
            .await?;
        let view = ConversationView::read(&self.store, caller, conversation).await?;
        // A repeated call has only the present driver to go by.
        let by_driver = if view.conversation.task.driver.id == caller.account.id {
            Sent::Prompt
        } else {
            Sent::Suggestion
        };
        Ok((sent.unwrap_or(by_driver), view))
    }

    /// Returns what a message became, unless the call has taken effect before.
    async fn apply(
        &self,
        caller: &Caller,
        prefix: &str,
        command: Command<'_>,
    ) -> anyhow::Result<Option<Sent>> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(None);
        };
        let id = find_conversation(&mut tx, caller, prefix).await?;
        let mut conversation = lock_conversation(&mut tx, id).await?;
        let team =
            store::teams::load(&mut tx, &conversation.project, Some(caller.account.id)).await?;
        let member = team.require_member(caller.account.id)?;
        let policy = &self.policy;
        let mut sent = None;
        let was_deleted = conversation.purge_at.is_some();
        match command {
            Command::Send { message, placement } => {
                sent = Some(conversation.send(member, &team, policy, message, placement)?);
                require_uploaded(&mut tx, &conversation).await?;
            }
            Command::Suggest(text) => conversation.suggest(member, policy, text)?,
            Command::Rename(title) => conversation.rename(member, title)?,
            Command::Pause(pace) => conversation.pause(member, pace)?,
            Command::Resume {
                placement,
                not_before,
            } => conversation.resume(member, &team, placement, not_before)?,
            Command::Cancel => conversation.cancel(member)?,
            Command::Delete => conversation.delete(member, policy)?,
            Command::Archive(archiving) => conversation.archive(member, archiving)?,
            Command::HandOff(request) => {
                conversation.reopen(member)?;
                conversation.hand_off(member, &team, policy, request)?;
            }
            Command::ContinueInCheckout(seen) => {
                conversation.continue_in_checkout(member, &team, seen)?
            }
            Command::Finish => conversation.finish(member)?,
            Command::Withdraw => conversation.withdraw(member)?,
            Command::Accept { offer, worker } => {
                conversation.accept(member, &team, offer, worker)?
            }
            Command::Decline { offer } => conversation.decline(member, offer)?,
            Command::TakeOver(placement) => conversation.take_over(member, &team, placement)?,
            Command::Attach { worker } => conversation.attach(member, &team, worker)?,
            Command::AnswerApproval { id, answer } => {
                conversation.answer_approval(member, id, answer)?
            }
            Command::AnswerSuggestion { seq, answer } => {
                let waiting =
                    store::events::if_indexed(&mut tx, id, IndexTopic::Suggestion, seq).await?;
                conversation.answer_suggestion(member, &team, policy, waiting, answer)?;
            }
        }
        require_room(&mut tx, &mut conversation, policy).await?;
        if conversation.purge_at.is_some() != was_deleted {
            let act = if was_deleted {
                Act::Undeleted
            } else {
                Act::Deleted
            };
            caller
                .did(act, id)
                .project(conversation.project.id)
                .record(&mut tx)
                .await?;
        }
        if conversation.task.holder.worker_id().is_none() {
            store::workers::ensure_checkout(&mut tx, conversation.task.driver.id).await?;
        }
        self.committer
            .commit_and_wake("steer", tx, &conversation, &team)
            .await?;
        self.scheduler.dispatch(&conversation).await;
        Ok(sent)
    }
}
