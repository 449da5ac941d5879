//! Who is told of what a rule has done.

use relay_types::ids::OfferId;

use super::conversation::Conversation;
use crate::events::{EventKind, HandoffKind, OfferState, TaskState};

#[derive(Debug, PartialEq)]
pub struct News {
    pub audience: Audience,
    /// In fixed words and people's names, so that it may leave the project.
    pub text: String,
    /// Set if it tells its audience of an offer to them.
    pub offer: Option<OfferId>,
    /// An offer and its answer are mailed by their gap, and anything else is not.
    pub needs_mail: bool,
}

#[derive(Debug, PartialEq)]
pub enum Audience {
    Person(String),
    /// Everyone who has driven the conversation, but for its present driver.
    EarlierDrivers,
}

impl Conversation {
    pub fn news(&self) -> Vec<News> {
        let driver = &self.task.driver.name;
        self.changes
            .kinds()
            .filter_map(|kind| news_of(kind, driver))
            .collect()
    }
}

fn news_of(kind: &EventKind, driver: &str) -> Option<News> {
    let to = |person: &str, text: String| News {
        audience: Audience::Person(person.to_owned()),
        text,
        offer: None,
        needs_mail: false,
    };
    Some(match kind {
        EventKind::Offer(offer) => match offer.state {
            OfferState::Pending => News {
                offer: Some(offer.id),
                ..to(&offer.to, format!("{} offers you a task", offer.from))
            },
            OfferState::Accepted => to(&offer.from, format!("{} has taken your task on", offer.to)),
            OfferState::Declined => to(
                &offer.from,
                format!("{} has said no to your task", offer.to),
            ),
            OfferState::Expired => to(
                &offer.from,
                format!("{} has not answered your offer", offer.to),
            ),
            _ => return None,
        },
        EventKind::Handoff(handoff)
            if handoff.how == HandoffKind::Takeover && handoff.from != handoff.to =>
        {
            News {
                needs_mail: true,
                ..to(
                    &handoff.from,
                    format!("{} has taken your task over", handoff.to),
                )
            }
        }
        EventKind::Question(Some(_)) => to(driver, "The agent has a question for you".to_owned()),
        EventKind::StateChanged(change) if change.state.is_finished() => {
            let end = match change.state {
                TaskState::Failed => "has failed".to_owned(),
                state => format!("is {state}"),
            };
            News {
                audience: Audience::EarlierDrivers,
                needs_mail: true,
                ..to("", format!("{}'s task {end}", change.driver))
            }
        }
        _ => return None,
    })
}
