//! A request to take a task over.

use jiff::Timestamp;
use relay_types::ids::{ConversationId, GapId, OfferId};

use crate::{
    events::{OfferState, OfferSummary, Terms},
    identity::Person,
};

#[derive(Clone, Debug)]
pub struct Offer {
    pub id: OfferId,
    pub gap: Option<GapId>,
    pub conversation: ConversationId,
    pub state: OfferState,
    pub from: Person,
    pub to: Person,
    /// The worker that the sender proposed.
    pub worker: Option<String>,
    pub note: String,
    pub terms: Terms,
    pub expires_at: Timestamp,
}

impl Offer {
    pub fn summary(&self) -> OfferSummary {
        OfferSummary {
            id: self.id,
            conversation: self.conversation,
            state: self.state,
            from: self.from.name.clone(),
            to: self.to.name.clone(),
            worker: self.worker.clone(),
            note: self.note.clone(),
            terms: self.terms.clone(),
            expires_at: self.expires_at,
        }
    }
}
