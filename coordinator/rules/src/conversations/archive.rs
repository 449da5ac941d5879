//! Putting a conversation away. Nothing is deleted.

use super::{conversation::Conversation, team::Member};
use crate::{events::EventKind, identity::access, next_step::ConversationStep, refusal::Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Archiving {
    PutAway,
    BringBack,
}

impl Conversation {
    pub fn archive(&mut self, caller: &Member, archiving: Archiving) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_may_stop(caller, "archive")?;
        if !self.task.is_finished() {
            let message = format!("cannot archive: the task is {}", self.task.state());
            return Err(Refusal::wrong_state(message).next(ConversationStep::CancelFirst(self.id)));
        }
        let did = match (archiving, self.archived) {
            (Archiving::PutAway, false) => "archived the conversation",
            (Archiving::BringBack, true) => "brought the conversation back from the archive",
            _ => return Ok(()),
        };
        self.archived = !self.archived;
        self.record(EventKind::Notice(format!("{} {did}.", caller.person.name)));
        Ok(())
    }

    pub fn require_unarchived(&self) -> Result<(), Refusal> {
        if !self.archived {
            return Ok(());
        }
        Err(Refusal::wrong_state("the conversation is archived")
            .next(ConversationStep::Unarchive(self.id)))
    }
}
