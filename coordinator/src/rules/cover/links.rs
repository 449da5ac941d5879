//! What a link in a mail is for, and whether it can still be used.

use relay_proto::ids::{GapId, LinkId, OfferId};
use time::OffsetDateTime;

#[derive(Clone, Copy, Debug, PartialEq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Purpose {
    /// Yes or no to a shift.
    Answer,
    /// Leads to a conversation, and by itself grants nothing.
    Conversation,
    /// Gives up a shift that was covered.
    Cancel,
    Preferences,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Link {
    pub id: LinkId,
    pub purpose: Purpose,
    pub person: String,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub expires_at: OffsetDateTime,
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unusable {
    Altered,
    Spent,
    Expired,
}

impl Link {
    pub fn fault(&self, now: OffsetDateTime) -> Option<Unusable> {
        self.spent
            .then_some(Unusable::Spent)
            .or((self.expires_at <= now).then_some(Unusable::Expired))
    }
}
