//! What a link in a mail is for, and whether it can still be used.

use std::time::Duration;

use jiff::Timestamp;
use relay_types::ids::{GapId, LinkId, OfferId};
use strum::{Display, EnumString};

use crate::derived_id::derived_id;

pub const PREFERENCES_TERM: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    /// Says yes or no to a shift.
    Answer,
    /// Leads to a conversation, and by itself grants nothing.
    Conversation,
    /// Gives up a shift that was covered.
    Cancel,
    Preferences,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub id: LinkId,
    pub purpose: Purpose,
    pub person: String,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub expires_at: Timestamp,
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Altered,
    Spent,
    Expired,
}

impl Link {
    pub fn why_unusable(&self, now: Timestamp) -> Option<Unusable> {
        if self.spent {
            return Some(Unusable::Spent);
        }
        (self.expires_at <= now).then_some(Unusable::Expired)
    }

    /// The link to their preferences that someone is shown once they have answered by this one.
    pub fn to_preferences(&self, now: Timestamp) -> Self {
        Self {
            id: LinkId(derived_id(&format!("after {}", self.id))),
            purpose: Purpose::Preferences,
            offer: None,
            expires_at: now + PREFERENCES_TERM,
            ..self.clone()
        }
    }
}
