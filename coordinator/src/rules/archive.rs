//! Putting a conversation away. Nothing is deleted.

use relay_proto::{
    Refusal,
    ids::short,
    v1::{self, event::Kind},
};

use super::{Conversation, Member, access};

impl Conversation {
    pub fn archive(&mut self, caller: &Member, archived: bool) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_may_stop(caller, "archive")?;
        if !self.task.state.is_finished() {
            return Err(Refusal::wrong_state(format!(
                "cannot archive: the task is {}",
                self.task.state
            ))
            .hint(format!(
                "End it first with `relayctl cancel {}`, which keeps its files",
                short(self.id)
            )));
        }
        if std::mem::replace(&mut self.archived, archived) != archived {
            let did = if archived {
                "archived the conversation"
            } else {
                "brought the conversation back from the archive"
            };
            self.record(Kind::Notice(v1::Notice {
                text: format!("{} {did}.", caller.person.name),
            }));
        }
        Ok(())
    }

    pub(super) fn require_unarchived(&self) -> Result<(), Refusal> {
        if !self.archived {
            return Ok(());
        }
        Err(
            Refusal::wrong_state("the conversation is archived").hint(format!(
                "Bring it back with `relayctl archive {} --undo`",
                short(self.id)
            )),
        )
    }
}
