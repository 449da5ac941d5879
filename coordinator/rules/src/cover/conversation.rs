//! Where a conversation and its gap meet. The gap says whom to ask and until when. The conversation
//! binds each offer to its terms, and judges the yes.

use super::gap::{Gap, GapOffer};
use crate::{
    conversations::{Conversation, Destination, NewOffer, PendingHandoff, Phase, Team},
    events::OfferState,
};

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
        let is_seeking = gap.is_open() && !gap.state.needs_human();
        if is_seeking && let Phase::Checkpointed(stop) = self.task.phase.clone() {
            self.rewrite_context(Some("the team".to_owned()), &gap.note);
            let handoff = PendingHandoff {
                to: Destination::Team,
                note: gap.note.clone(),
            };
            let driver = self.task.driver.clone();
            self.enter(Phase::HandoffPending(stop, handoff), Some(&driver));
        }
        for offer in gap.pending() {
            self.mirror_offer(offer, team);
        }
        if !is_seeking {
            self.end_handoff(None);
        }
        self.gap.take_if(|_| !gap.is_open());
    }

    fn mirror_offer(&mut self, offer: &GapOffer, team: &Team) {
        if self.offers.iter().any(|made| made.id == offer.id) {
            return;
        }
        if let Some(member) = team
            .members
            .iter()
            .find(|member| member.person.name == offer.to)
        {
            let note = self.task.handoff().map(|handoff| handoff.note.clone());
            self.make_offer(NewOffer {
                id: Some(offer.id),
                to: member.person.clone(),
                worker: None,
                note: note.unwrap_or_default(),
                expires_at: offer.expires_at,
            });
        }
    }
}
