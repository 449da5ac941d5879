//! Words for the driver, who decides whether the agent sees them.

use super::{
    commands::{Message, Placement},
    conversation::Conversation,
    project::Policy,
    team::{Member, Team},
};
use crate::{
    events::{Event, EventKind, Suggestion, SuggestionAnswered},
    identity::access,
    input::Answer,
    next_step::ConversationStep,
    refusal::Refusal,
};

impl Conversation {
    /// Unlike [`Self::send`], this stays a suggestion whoever drives, and after the task has ended.
    pub fn suggest(&mut self, caller: &Member, policy: &Policy, text: &str) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &self.project.name)?;
        self.require_unarchived()?;
        Message::from(text).check(policy)?;
        self.record(EventKind::Suggestion(Suggestion {
            author: caller.person.name.clone(),
            text: text.to_owned(),
        }));
        Ok(())
    }

    /// `waiting` is the event of the suggestion that the caller names, if it still waits.
    pub fn answer_suggestion(
        &mut self,
        caller: &Member,
        team: &Team,
        policy: &Policy,
        waiting: Option<Event>,
        answer: Answer,
    ) -> Result<(), Refusal> {
        access::require_member(Some(caller.role), &team.project)?;
        if caller.person != self.task.driver {
            let message = format!(
                "only the driver, {}, can answer a suggestion",
                self.task.driver.name
            );
            return Err(Refusal::forbidden(message).hint("Ask them"));
        }
        let Some(Event {
            seq,
            kind: EventKind::Suggestion(suggestion),
            ..
        }) = waiting
        else {
            return Err(Refusal::not_found("no such suggestion is waiting")
                .next(ConversationStep::ListSuggestions(self.id)));
        };
        self.record(EventKind::SuggestionAnswered(SuggestionAnswered {
            suggestion_seq: seq,
            sent: answer == Answer::Yes,
            by: caller.person.name.clone(),
        }));
        if answer == Answer::Yes {
            self.send(
                caller,
                team,
                policy,
                suggestion.text.as_str().into(),
                Placement::default(),
            )?;
        }
        Ok(())
    }
}
