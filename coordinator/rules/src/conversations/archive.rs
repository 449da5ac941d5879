//! Putting a conversation away, and deleting it. Until it is purged, a deleted one is in the archive.

use std::time::Duration;

use relay_types::text::count;

use super::{conversation::Conversation, project::Policy, team::Member};
use crate::{
    events::EventKind,
    identity::{Role, access},
    next_step::ConversationStep,
    refusal::Refusal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Archiving {
    PutAway,
    BringBack,
}

impl Conversation {
    pub fn archive(&mut self, caller: &Member, archiving: Archiving) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        if archiving == Archiving::PutAway {
            self.require_may_stop(caller, "archive")?;
            self.require_finished("archive")?;
        } else {
            self.require_may_stop(caller, "bring back")?;
        }
        let did = match (archiving, self.archived) {
            (Archiving::PutAway, false) => "archived the conversation",
            (Archiving::BringBack, true) => "brought the conversation back from the archive",
            _ => return Ok(()),
        };
        self.archived = !self.archived;
        self.purge_at = None;
        self.record(EventKind::Notice(format!("{} {did}.", caller.person.name)));
        Ok(())
    }

    pub fn delete(&mut self, caller: &Member, policy: &Policy) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        if caller.role != Role::Maintainer && caller.person != self.task.driver {
            return Err(Refusal::forbidden(
                "only its last driver or a maintainer can delete a conversation",
            )
            .hint(format!("Ask {}", self.task.driver.name)));
        }
        self.require_finished("delete")?;
        self.schedule_purge(
            &format!("{} deleted the conversation", caller.person.name),
            policy,
        );
        Ok(())
    }

    /// Deletes it if its task has ended, and nothing has happened for the project's retention.
    pub fn apply_retention(&mut self, days: i32, policy: &Policy) {
        let retention = Duration::from_hours(24 * u64::from(days.unsigned_abs()));
        if self.task.is_finished() && self.updated_at + retention <= self.now {
            let days = count(days.into(), "day");
            let what =
                format!("The conversation is deleted, since the project keeps one for {days}");
            self.schedule_purge(&what, policy);
        }
    }

    pub fn require_unarchived(&self) -> Result<(), Refusal> {
        let (state, step) = match (self.archived, self.purge_at) {
            (false, _) => return Ok(()),
            (true, None) => ("archived", ConversationStep::Unarchive(self.id)),
            (true, Some(_)) => ("deleted", ConversationStep::Undelete(self.id)),
        };
        Err(Refusal::wrong_state(format!("the conversation is {state}")).next(step))
    }

    fn schedule_purge(&mut self, what: &str, policy: &Policy) {
        if self.purge_at.is_some() {
            return;
        }
        let purge_at = self.now + policy.undo_term;
        self.archived = true;
        self.purge_at = Some(purge_at);
        self.record(EventKind::Notice(format!(
            "{what}. Until {purge_at:.0}, it can be brought back from the archive."
        )));
    }

    fn require_finished(&self, act: &str) -> Result<(), Refusal> {
        if self.task.is_finished() {
            return Ok(());
        }
        let message = format!("cannot {act}: the task is {}", self.task.state());
        Err(Refusal::wrong_state(message).next(ConversationStep::CancelFirst(self.id)))
    }
}
