//! Requests to leave the sandbox, which only the worker's owner can answer.

use relay_proto::{
    Refusal,
    ids::short,
    v1::{self, ApprovalState, ErrorReason, event::Kind},
};
use time::OffsetDateTime;

use super::{Conversation, Lease, Member, timestamp};

impl Conversation {
    pub fn pending_approvals(&self) -> impl Iterator<Item = &v1::Approval> {
        let is_open = |approval: &&v1::Approval| {
            approval.state() == ApprovalState::Pending
                && approval
                    .expires_at
                    .is_some_and(|at| at.seconds > self.now.unix_timestamp())
        };
        self.lease
            .iter()
            .flat_map(|lease| &lease.approvals)
            .filter(is_open)
    }

    pub fn answer_approval(
        &mut self,
        caller: &Member,
        id: &str,
        approved: bool,
    ) -> Result<(), Refusal> {
        let (conversation, owner) = (short(self.id), &self.task.worker.owner);
        if caller.person != *owner {
            return Err(Refusal::new(
                ErrorReason::NotOwner,
                format!(
                    "it would run on {0}'s machine, so only {0} can answer",
                    owner.name
                ),
            )
            .hint("Ask them"));
        }
        if !self.pending_approvals().any(|approval| approval.id == id) {
            return Err(Refusal::wrong_state(
                "that request is not waiting: it was answered, has expired or was stopped",
            )
            .hint(format!("See `relayctl show {conversation}`")));
        }
        for approval in self
            .lease
            .iter_mut()
            .flat_map(|lease| &mut lease.approvals)
            .filter(|approval| approval.id == id)
        {
            approval.set_state(if approved {
                ApprovalState::Approved
            } else {
                ApprovalState::Denied
            });
        }
        self.record(Kind::ApprovalAnswered(v1::ApprovalAnswered {
            id: id.to_owned(),
            approved,
            by: caller.person.name.clone(),
        }));
        Ok(())
    }
}

impl Lease {
    /// Takes in a worker's report, and completes it with who must answer and by when.
    pub(super) fn note_approval(&mut self, approval: &mut v1::Approval, deadline: OffsetDateTime) {
        self.approvals.retain(|known| known.id != approval.id);
        approval.owner = self.worker.owner.name.clone();
        if approval.state() == ApprovalState::Pending {
            approval.expires_at = Some(timestamp(deadline));
            self.approvals.push(approval.clone());
        }
    }

    pub fn answers(&self) -> Vec<v1::ApprovalAnswered> {
        let answer = |approval: &v1::Approval| v1::ApprovalAnswered {
            id: approval.id.clone(),
            approved: approval.state() == ApprovalState::Approved,
            by: approval.owner.clone(),
        };
        self.approvals
            .iter()
            .filter(|approval| approval.state() != ApprovalState::Pending)
            .map(answer)
            .collect()
    }
}
