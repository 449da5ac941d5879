//! What a link in a mail is for, and whether it can still be used.

use std::time::Duration;

use jiff::Timestamp;
use relay_types::ids::{GapId, LinkId, OfferId};
use strum::{Display, EnumString};

use crate::derived_id::derived_id;

/// How long someone's own page and calendar last after the last message to them.
const PAGE_TERM: Duration = Duration::from_hours(400 * 24);
const FEED_TERM: Duration = Duration::from_hours(10 * 366 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    /// Says yes or no to a shift.
    Answer,
    /// Leads to a conversation, and by itself grants nothing.
    Conversation,
    /// Gives up a shift that was covered.
    Cancel,
    /// Leads to someone's own page, as often as they like. The stored name is a released one.
    #[strum(serialize = "preferences")]
    OwnPage,
    /// Only reads someone's shifts, since it is given to a calendar service.
    OwnCalendar,
    /// Only reads the whole rota, for an admin's calendar.
    RotaCalendar,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub id: LinkId,
    pub purpose: Purpose,
    /// A person's id, or an account's name.
    pub person: String,
    pub gap: Option<GapId>,
    pub offer: Option<OfferId>,
    pub expires_at: Timestamp,
    pub spent: bool,
    /// It went to an address that is no longer its person's, or a newer one has taken its place.
    pub replaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Altered,
    Replaced,
    Spent,
    Expired,
}

impl Link {
    pub fn new(id: LinkId, purpose: Purpose, person: &str, expires_at: Timestamp) -> Self {
        Self {
            id,
            purpose,
            person: person.to_owned(),
            gap: None,
            offer: None,
            expires_at,
            spent: false,
            replaced: false,
        }
    }

    /// It is the same in every message to one address.
    pub fn own_page(person: &str, email: &str, now: Timestamp) -> Self {
        let id = LinkId(derived_id(&format!("page/{person}/{email}")));
        Self::new(id, Purpose::OwnPage, person, now + PAGE_TERM)
    }

    pub fn own_calendar(person: &str, email: &str, now: Timestamp) -> Self {
        let id = LinkId(derived_id(&format!("calendar/{person}/{email}")));
        Self::new(id, Purpose::OwnCalendar, person, now + PAGE_TERM)
    }

    pub fn rota_calendar(id: LinkId, account: &str, now: Timestamp) -> Self {
        Self::new(id, Purpose::RotaCalendar, account, now + FEED_TERM)
    }

    /// A link about a shift lasts as long as the shift does, wherever that is moved to. What it
    /// was for says whether it has been used.
    pub fn why_unusable(&self, now: Timestamp) -> Option<Unusable> {
        match self.purpose {
            _ if self.replaced => Some(Unusable::Replaced),
            Purpose::Answer | Purpose::Conversation | Purpose::Cancel => None,
            _ if self.spent => Some(Unusable::Spent),
            _ => (self.expires_at <= now).then_some(Unusable::Expired),
        }
    }
}
