//! The words of every message. They are fixed: a planner adds one sentence, and nobody's note is ever in one.

use relay_proto::{
    ids::{LinkId, OfferId, short},
    v1::GapState,
};
use time::{Duration, OffsetDateTime};

use super::{
    Candidate, Gap, Notice, Offer, Pool, Subject,
    delivery::{CHAT, inert},
    links::{Link, Purpose},
};
use crate::rules::{derived_id, roster::local};

pub const PREFERENCES_TERM: Duration = Duration::days(30);
/// Begins the key of a message that tells of another's unknown delivery, and is not itself told of.
pub const UNDELIVERED: &str = "undelivered";

#[derive(Debug)]
pub struct Letter {
    /// The same for a message that must not go twice.
    pub key: String,
    pub to: String,
    pub subject: String,
    pub body: String,
    pub links: Vec<Link>,
    /// For a request.
    pub offer: Option<OfferId>,
}

pub struct Post<'a> {
    pub gap: &'a Gap,
    pub pool: &'a Pool,
    /// The addresses of those who run the rota, or the driver's; and [`CHAT`] if there is a webhook.
    pub overseers: &'a [String],
    pub web_url: &'a str,
    pub url_of: &'a dyn Fn(LinkId) -> String,
}

impl Post<'_> {
    pub fn letters(&self, notice: &Notice) -> Vec<Letter> {
        let (gap, id) = (self.gap, short(self.gap.id));
        let receipt = format!("The receipt: relayctl cover show {id}");
        match notice {
            Notice::Request(offer) => self.request(offer).into_iter().collect(),
            Notice::Ended(offer) => self.ended(offer).into_iter().collect(),
            Notice::Confirmation => self.confirmation().into_iter().collect(),
            Notice::Decision => self.tell_overseers(
                &format!("decision/{}", gap.version),
                "Your decision is needed",
                &|safe| safe(&gap.trouble()),
                &format!("The choices: relayctl decisions show {id}"),
            ),
            Notice::Outcome => match (gap.state, &gap.covered_by) {
                (_, Some(person)) => self.tell_overseers(
                    "outcome",
                    "Covered",
                    &|safe| format!("{} has taken it on.", safe(self.pool.name_of(person))),
                    &receipt,
                ),
                (GapState::Withdrawn, _) => self.tell_overseers(
                    "outcome",
                    "No cover needed",
                    &|_| "Relay has stopped looking.".into(),
                    &receipt,
                ),
                _ => self.tell_overseers(
                    "outcome",
                    "Left uncovered",
                    &|_| "Nobody has taken it on, and Relay has stopped looking.".into(),
                    &receipt,
                ),
            },
            Notice::Undelivered(number, to) => {
                let news = |safe: fn(&str) -> String| {
                    format!(
                        "Message {number}, to {}, had no clear answer. It will not be sent again.",
                        safe(to)
                    )
                };
                self.tell_overseers(
                    &format!("{UNDELIVERED}/{number}"),
                    "A message may not have arrived",
                    &news,
                    &receipt,
                )
            }
        }
    }

    fn request(&self, offer: &Offer) -> Option<Letter> {
        let (gap, person) = (self.gap, self.pool.find(&offer.to)?);
        let purpose = if gap.shift().is_some() {
            Purpose::Answer
        } else {
            Purpose::Conversation
        };
        let link = self.link(purpose, person, Some(offer), offer.expires_at);
        let (url, by) = (
            (self.url_of)(link.id),
            local(offer.expires_at, person.zone(self.pool))
                .strftime("%a %H:%M %Z")
                .to_string(),
        );
        let sentence = gap
            .planning
            .plan
            .iter()
            .filter(|plan| !plan.sentence.is_empty())
            .map(|plan| format!("{}\n\n", plan.sentence))
            .collect::<String>();
        let (subject, text) = match &gap.subject {
            Subject::Shift { .. } => (
                format!("Can you cover {}?", self.name(unlinked)),
                format!(
                    "Someone has had to cancel. Could you take this shift?\n\n{}\n{sentence}Say yes or no by {by}:\n{url}\n\nOpening the link commits you to nothing, and a no is fine.",
                    self.details(person)
                ),
            ),
            Subject::Conversation { id, .. } => (
                format!("Can you take over {}?", self.name(unlinked)),
                format!(
                    "{} asks you to continue a task on your own login.\n\n{sentence}Read it and answer by {by}, with `relayctl show {}` or here:\n{url}",
                    gap.caused_by,
                    short(id)
                ),
            ),
        };
        Some(Letter {
            links: vec![link],
            offer: Some(offer.id),
            ..self.to(person, &format!("request/{}", offer.round), subject, text)?
        })
    }

    fn ended(&self, offer: &Offer) -> Option<Letter> {
        let (subject, why) = match self.gap.state {
            GapState::Confirmed => ("Already covered", "is already covered"),
            _ if self.gap.is_open() => (
                "Request withdrawn",
                "may have changed, so that request no longer stands",
            ),
            _ => ("No cover needed", "no longer needs an answer"),
        };
        let what = self.name(unlinked);
        self.to(
            self.pool.find(&offer.to)?,
            &format!("ended/{}", offer.round),
            format!("{subject}: {what}"),
            format!(
                "We asked you about {what}. It {why}.\nThere is nothing for you to do. Thank you."
            ),
        )
    }

    fn confirmation(&self) -> Option<Letter> {
        let person = self.pool.find(self.gap.covered_by.as_ref()?)?;
        let cancel = self.link(Purpose::Cancel, person, None, self.gap.shift()?.ends_at);
        let preferences = self.link(
            Purpose::Preferences,
            person,
            None,
            self.gap.now + PREFERENCES_TERM,
        );
        let text = format!(
            "Thank you. This shift is yours:\n\n{}\nIf you cannot come after all:\n{}\n\nTo change when and how often you are asked:\n{}",
            self.details(person),
            (self.url_of)(cancel.id),
            (self.url_of)(preferences.id)
        );
        Some(Letter {
            links: vec![cancel, preferences],
            ..self.to(
                person,
                "confirmation",
                format!("Confirmed: {}", self.name(unlinked)),
                text,
            )?
        })
    }

    fn tell_overseers(
        &self,
        key: &str,
        heading: &str,
        news: &dyn Fn(fn(&str) -> String) -> String,
        next: &str,
    ) -> Vec<Letter> {
        let letter = |to: &String| {
            let safe = if to == CHAT { inert } else { unlinked };
            let when = self
                .gap
                .shift()
                .map(|shift| format!(", {}", shift.when(&self.pool.zone)))
                .unwrap_or_default();
            let (subject, body) = (
                format!("{heading}: {}{when}", self.name(safe)),
                format!(
                    "{}\n{next}\n{}/gaps/{}\n",
                    news(safe),
                    self.web_url,
                    self.gap.id
                ),
            );
            Letter {
                key: format!("{key}/{}/{to}", self.gap.id),
                to: to.clone(),
                subject,
                body,
                links: Vec::new(),
                offer: None,
            }
        };
        self.overseers.iter().map(letter).collect()
    }

    fn to(&self, person: &Candidate, key: &str, subject: String, text: String) -> Option<Letter> {
        let (key, body) = (
            format!("{key}/{}/{}", self.gap.id, person.id),
            format!("Hello {},\n\n{text}\n", unlinked(&person.name)),
        );
        Some(Letter {
            key,
            to: person.preferences.email.clone()?,
            subject,
            body,
            links: Vec::new(),
            offer: None,
        })
    }

    /// Not a conversation's title, which is a prompt, and for its project's members alone.
    fn name(&self, safe: fn(&str) -> String) -> String {
        match &self.gap.subject {
            Subject::Shift { shift, .. } => safe(&shift.title),
            Subject::Conversation { id, project, .. } => {
                format!("the conversation {} of {}", short(id), safe(project))
            }
        }
    }

    fn details(&self, person: &Candidate) -> String {
        let lines = self.gap.shift().into_iter().flat_map(|shift| {
            [
                unlinked(&shift.title),
                shift.when(person.zone(self.pool)),
                unlinked(&shift.location),
            ]
        });
        lines
            .filter(|line| !line.is_empty())
            .map(|line| format!("  {line}\n"))
            .collect()
    }

    fn link(
        &self,
        purpose: Purpose,
        person: &Candidate,
        offer: Option<&Offer>,
        expires_at: OffsetDateTime,
    ) -> Link {
        let id = LinkId(derived_id(&format!(
            "{purpose:?}/{}/{}/{}",
            self.gap.id, self.gap.round, person.id
        )));
        Link {
            id,
            purpose,
            person: person.id.clone(),
            gap: Some(self.gap.id),
            offer: offer.map(|offer| offer.id),
            expires_at,
            spent: false,
        }
    }
}

/// So that the only links in a mail are Relay's own.
fn unlinked(text: &str) -> String {
    text.replace("://", "[:]//")
}
