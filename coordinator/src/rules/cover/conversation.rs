//! Where a conversation and its gap meet. The gap says whom to ask and until when; the conversation binds each offer
//! to its terms, and judges the yes.

use relay_proto::v1::{GapState, OfferState, TaskState};

use super::Gap;
use crate::rules::{Conversation, Next, Team};

impl Conversation {
    /// Brings the task and its offers into line with what the gap's rules have done.
    pub fn follow(&mut self, gap: &Gap, team: &Team) {
        if self.gap != Some(gap.id) {
            return;
        }
        self.end_offers(OfferState::Expired, |offer| offer.expires_at <= gap.now);
        self.end_offers(OfferState::Superseded, |offer| {
            !gap.pending().any(|pending| pending.id == offer.id)
        });
        let is_seeking = gap.is_open() && gap.state != GapState::NeedsHuman;
        if is_seeking && self.task.state == TaskState::Checkpointed {
            self.rewrite_context(Some("the team".to_owned()), &gap.note);
            (self.task.next, self.task.note) = (Some(Next::Team), gap.note.clone());
            self.enter(TaskState::HandoffPending, Some(&self.task.driver.clone()));
        }
        for offer in gap.pending() {
            let is_new = !self.offers.iter().any(|made| made.id == offer.id);
            if let Some(member) = team
                .members
                .iter()
                .find(|member| is_new && member.person.name == offer.to)
            {
                self.make_offer(
                    Some(offer.id),
                    member.person.clone(),
                    None,
                    offer.expires_at,
                );
            }
        }
        if !is_seeking && self.task.state == TaskState::HandoffPending {
            self.enter(TaskState::Checkpointed, None);
        }
        self.gap.take_if(|_| !gap.is_open());
    }
}
