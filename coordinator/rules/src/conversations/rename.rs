//! Giving a conversation another title.

use relay_types::text::one_line;

use super::{conversation::Conversation, team::Member};
use crate::{events::EventKind, identity::access, refusal::Refusal};

const MAX_TITLE_CHARACTERS: usize = 120;

impl Conversation {
    pub fn rename(&mut self, caller: &Member, title: &str) -> Result<(), Refusal> {
        self.require_may_rename(caller)?;
        let title = one_line(title, usize::MAX);
        if !(1..=MAX_TITLE_CHARACTERS).contains(&title.chars().count()) {
            return Err(Refusal::invalid(format!(
                "a title has 1 to {MAX_TITLE_CHARACTERS} characters"
            ))
            .hint("Give a few words that say what it is about")
            .about("title"));
        }
        if title != self.title {
            self.title = title;
            // The title stays out of the transcript, which agents read.
            self.record(EventKind::Notice(format!(
                "{} renamed the conversation.",
                caller.person.name
            )));
        }
        Ok(())
    }

    pub(super) fn require_may_rename(&self, caller: &Member) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_may_stop(caller, "rename")?;
        self.require_unarchived()
    }
}
