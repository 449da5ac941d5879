//! Requests to leave the sandbox, which only the worker's owner can answer.

use super::{conversation::Conversation, team::Member};
use crate::{
    events::{Approval, ApprovalAnswered, ApprovalState, EventKind},
    input::Answer,
    next_step::ConversationStep,
    refusal::{ErrorReason, Refusal},
};

impl Conversation {
    pub fn pending_approvals(&self) -> impl Iterator<Item = &Approval> {
        let all = self.lease.iter().flat_map(|lease| &lease.approvals);
        all.filter(|approval| approval.is_waiting(self.now))
    }

    pub fn answer_approval(
        &mut self,
        caller: &Member,
        id: &str,
        answer: Answer,
    ) -> Result<(), Refusal> {
        let owner = self.task.holder.owner();
        if caller.person != *owner {
            let message = format!(
                "it would run on {0}'s machine, so only {0} can answer",
                owner.name
            );
            return Err(Refusal::new(ErrorReason::NotOwner, message).hint("Ask them"));
        }
        if !self.pending_approvals().any(|approval| approval.id == id) {
            return Err(Refusal::wrong_state(
                "that request is not waiting: it was answered, has expired or was stopped",
            )
            .next(ConversationStep::Show(self.id)));
        }
        let all = self.lease.iter_mut().flat_map(|lease| &mut lease.approvals);
        for approval in all.filter(|approval| approval.id == id) {
            approval.state = match answer {
                Answer::Yes => ApprovalState::Approved,
                Answer::No => ApprovalState::Denied,
            };
        }
        self.record(EventKind::ApprovalAnswered(ApprovalAnswered {
            id: id.to_owned(),
            approved: answer == Answer::Yes,
            by: caller.person.name.clone(),
        }));
        Ok(())
    }
}
