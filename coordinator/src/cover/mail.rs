//! Words a gap's notifications for mail and chat. The words are fixed: a planner adds one sentence,
//! and nobody's note is ever in one.

use jiff::Timestamp;
use relay_rules::{
    cover::{
        Candidate, CandidatePool, Gap, GapKind, GapOffer, GapState, Notification, Subject,
        delivery::CHAT,
        links::{Link, Purpose},
    },
    derived_id::derived_id,
    roster::local,
};
use relay_types::ids::{LinkId, short};

use super::letters::{Letterhead, Message, details, unlinked};

/// Begins the key of a message that tells of another's unknown delivery.
pub const UNDELIVERED_KEY: &str = "undelivered";

pub struct MailWriter<'a> {
    pub gap: &'a Gap,
    pub pool: &'a CandidatePool,
    /// The addresses of those who run the rota, or the driver's, and [`CHAT`] if there is a
    /// webhook.
    pub overseers: &'a [String],
    pub web_url: &'a str,
    pub url_of: &'a (dyn Fn(LinkId) -> String + Sync),
}

/// Makes people's text harmless for one kind of reader.
type Escape = fn(&str) -> String;

impl MailWriter<'_> {
    pub fn messages(&self, notification: &Notification) -> Vec<Message> {
        let gap = self.gap;
        let id = short(gap.id);
        // Whoever runs a rota may have no terminal.
        let lead_on = |what: &str, command: &str| match gap.kind() {
            GapKind::Shift => format!("{what}:"),
            GapKind::Conversation => format!("{what}: relayctl {command} show {id}"),
        };
        let receipt = lead_on("The receipt", "cover");
        match notification {
            Notification::Request(offer) => self.request(offer).into_iter().collect(),
            Notification::Ended(offer) => self.ended(offer).into_iter().collect(),
            Notification::Confirmation => self.confirmation().into_iter().collect(),
            Notification::Decision => self.tell_overseers(
                &format!("decision/{}", gap.version),
                "Your decision is needed",
                &|escape| escape(&gap.trouble()),
                &lead_on("The choices", "decisions"),
            ),
            Notification::Outcome => {
                let heading = match gap.state {
                    _ if gap.covered_by.is_some() && self.still_needed() > 0 => "Partly covered",
                    _ if gap.covered_by.is_some() => "Covered",
                    GapState::Withdrawn => "No cover needed",
                    _ => "Left uncovered",
                };
                self.tell_overseers("outcome", heading, &|escape| self.outcome(escape), &receipt)
            }
            Notification::Undelivered { number, to } => {
                let news = |escape: Escape| {
                    format!(
                        "A message to {} may not have arrived. It will not be sent again.",
                        escape(to)
                    )
                };
                self.tell_overseers(
                    &format!("{UNDELIVERED_KEY}/{number}"),
                    "A message may not have arrived",
                    &news,
                    &receipt,
                )
            }
        }
    }

    fn request(&self, offer: &GapOffer) -> Option<Message> {
        let gap = self.gap;
        let person = self.pool.find(&offer.to)?;
        let purpose = match gap.kind() {
            GapKind::Shift => Purpose::Answer,
            GapKind::Conversation => Purpose::Conversation,
        };
        let link = Link {
            offer: Some(offer.id),
            ..self.link(purpose, person, offer.expires_at)
        };
        let url = (self.url_of)(link.id);
        let by = local(offer.expires_at, person.zone(self.pool))
            .strftime("%a %-d %b, %H:%M %Z")
            .to_string();
        let sentence = match &gap.planning.plan {
            Some(plan) if !plan.sentence.is_empty() => format!("{}\n\n", plan.sentence),
            _ => String::new(),
        };
        let what = self.name(unlinked);
        let key = format!("request/{}", offer.round);
        let message = match gap.conversation() {
            None => self.to(
                person,
                &key,
                format!("Can you cover {what}{}?", self.letterhead().for_whom()),
                format!(
                    "{} Could you take this shift{}?\n\n{}\n{sentence}\
                     Please say yes or no by {by}:\n{url}\n\n\
                     Opening the link commits you to nothing, and a no is fine.",
                    if gap.caused_by.is_empty() {
                        "We are short of people."
                    } else {
                        "Someone has had to cancel."
                    },
                    self.letterhead().for_whom(),
                    self.details(person)
                ),
            ),
            Some(id) => self.to(
                person,
                &key,
                format!("Can you take over {what}?"),
                format!(
                    "{} asks you to continue a task on your own login.\n\n{sentence}Read it and \
                     answer by {by}, with `relayctl show {}` or here:\n{url}",
                    gap.caused_by,
                    short(id)
                ),
            ),
        };
        let mut message = message?;
        message.links.push(link);
        message.offer = Some(offer.id);
        Some(message)
    }

    fn ended(&self, offer: &GapOffer) -> Option<Message> {
        let (heading, why) = match self.gap.state {
            // Their yes would still count, for another place on the shift.
            GapState::Confirmed if self.still_needed() > 0 => {
                return None;
            }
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
            format!("{heading}: {what}"),
            format!(
                "We asked you about {what}. It {why}.\nThere is nothing for you to do. Thank you."
            ),
        )
    }

    fn confirmation(&self) -> Option<Message> {
        let person = self.pool.find(self.gap.covered_by.as_ref()?)?;
        let cancel = self.link(Purpose::Cancel, person, self.gap.shift()?.ends_at);
        let text = format!(
            "Thank you. This shift is yours:\n\n{}\nIf you cannot come after all:\n{}",
            self.details(person),
            (self.url_of)(cancel.id)
        );
        let subject = format!("Confirmed: {}", self.name(unlinked));
        let mut message = self.to(person, "confirmation", subject, text)?;
        message.links.push(cancel);
        Some(message)
    }

    /// How many of the shift's other slots are empty.
    fn still_needed(&self) -> i64 {
        match self.gap.subject {
            Subject::Shift {
                other_empty_slots, ..
            } => other_empty_slots,
            Subject::Conversation { .. } => 0,
        }
    }

    fn outcome(&self, escape: Escape) -> String {
        let gap = self.gap;
        let cause = (gap.kind() == GapKind::Shift && !gap.caused_by.is_empty())
            .then(|| format!("{} had cancelled. ", escape(gap.name_of(&gap.caused_by))));
        let rest = (gap.covered_by.is_some() && self.still_needed() > 0)
            .then(|| format!(" The shift still needs {} more.", self.still_needed()));
        [cause, Some(self.ending(escape)), rest]
            .into_iter()
            .flatten()
            .collect()
    }

    fn ending(&self, escape: Escape) -> String {
        match (&self.gap.covered_by, self.gap.state) {
            (Some(person), _) => format!("{} has taken it on.", escape(self.pool.name_of(person))),
            (None, GapState::Withdrawn) => "Relay has stopped looking.".to_owned(),
            (None, _) => "Nobody has taken it on, and Relay has stopped looking.".to_owned(),
        }
    }

    fn tell_overseers(
        &self,
        key: &str,
        heading: &str,
        news: &dyn Fn(Escape) -> String,
        next: &str,
    ) -> Vec<Message> {
        let id = self.gap.id;
        let when = self
            .gap
            .shift()
            .map(|shift| format!(", {}", shift.when(&self.pool.zone)))
            .unwrap_or_default();
        let message = |to: &String| {
            let escape = if to == CHAT { inert_in_chat } else { unlinked };
            Message::plain(
                format!("{key}/{id}/{to}"),
                to.clone(),
                format!("{heading}: {}{when}", self.name(escape)),
                format!("{}\n{next}\n{}/gaps/{id}\n", news(escape), self.web_url),
            )
        };
        self.overseers.iter().map(message).collect()
    }

    /// `None` for someone with no mail address.
    fn to(&self, person: &Candidate, key: &str, subject: String, text: String) -> Option<Message> {
        let message = Message::plain(
            format!("{key}/{}/{}", self.gap.id, person.id),
            person.preferences.email.clone()?,
            subject,
            format!("Hello {},\n\n{text}\n", unlinked(&person.name)),
        );
        Some(match self.gap.kind() {
            GapKind::Shift => self.letterhead().finish(message, &person.id),
            GapKind::Conversation => message,
        })
    }

    fn letterhead(&self) -> Letterhead<'_> {
        Letterhead {
            organization: &self.pool.organization,
            zone: &self.pool.zone,
            now: self.gap.now,
            url_of: self.url_of,
        }
    }

    /// A conversation is not named by its title, which is a prompt and so for its project's members
    /// alone.
    fn name(&self, escape: Escape) -> String {
        match &self.gap.subject {
            Subject::Shift { shift, .. } => escape(&shift.title),
            Subject::Conversation { id, project, .. } => {
                format!("the conversation {} of {}", short(id), escape(project))
            }
        }
    }

    fn details(&self, person: &Candidate) -> String {
        let shift = self.gap.shift();
        shift
            .map(|shift| details(shift, person.zone(self.pool)))
            .unwrap_or_default()
    }

    fn link(&self, purpose: Purpose, person: &Candidate, expires_at: Timestamp) -> Link {
        let name = format!(
            "{purpose:?}/{}/{}/{}",
            self.gap.id, self.gap.round, person.id
        );
        Link {
            gap: Some(self.gap.id),
            ..Link::new(LinkId(derived_id(&name)), purpose, &person.id, expires_at)
        }
    }
}

/// A link is as good as its recipient's own word, so nobody else is shown one that really went out.
pub fn mask_links(body: &str) -> String {
    let mask = |word: &str| match word.split_once("/l/").filter(|_| word.starts_with("http")) {
        Some((site, token)) => format!("{site}/l/[masked]{}", &token[token.trim_end().len()..]),
        None => word.to_owned(),
    };
    body.split_inclusive(char::is_whitespace)
        .map(mask)
        .collect()
}

/// Turns each mark that mentions, formats or links in a chat tool into a lookalike that does not.
fn inert_in_chat(text: &str) -> String {
    let mut inert = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let joins = ".:!".contains(character)
            && characters.peek().is_some_and(|next| !next.is_whitespace());
        let full_width = char::from_u32(u32::from(character) + 0xfee0).unwrap_or(' ');
        inert.push(match character {
            _ if character.is_control() => ' ',
            _ if joins || "@<>*_~`[]#|&\\".contains(character) => full_width,
            _ => character,
        });
    }
    inert
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::tz::TimeZone;
    use relay_rules::{
        cover::{CandidateFacts, MessageStatus, Undelivered, policy::CoverPolicy},
        input::Answer,
        roster::{Preferences, Shift},
    };

    use super::*;

    /// The messages of a shift's gap whose one request may not have arrived.
    fn messages_about(title: &str) -> Vec<Message> {
        let now = Timestamp::UNIX_EPOCH;
        let volunteer = Candidate {
            id: "p1".into(),
            name: "Person 1".into(),
            active: true,
            preferences: Preferences {
                email: Some("p1@relay.test".into()),
                opted_in: true,
                quiet_hours: None,
                max_requests_per_week: None,
                timezone: None,
            },
            notes: String::new(),
            recent_requests: 0,
            facts: CandidateFacts::Shift {
                certifications: Vec::new(),
                availability: "any".parse().unwrap(),
                overlap: None,
                has_cancelled: false,
            },
        };
        let pool = CandidatePool {
            people: vec![volunteer],
            organization: "The Pantry".into(),
            zone: TimeZone::UTC,
            newest_policy: CoverPolicy::built_in(GapKind::Shift, Duration::ZERO),
            model: None,
        };
        let shift = Shift {
            id: "pack".into(),
            title: title.into(),
            starts_at: now + Duration::from_hours(10),
            ends_at: now + Duration::from_hours(14),
            location: "The hall".into(),
            required_certification: None,
            headcount: 1,
            notes: String::new(),
            project: None,
        };
        let mut gap = Gap::of_slot(shift, 1, "p0", now, &pool);
        gap.advance(&pool);
        gap.note_undelivered(Undelivered {
            number: 1,
            to: "p1@relay.test",
            status: MessageStatus::Unknown,
            offer: Some(gap.offers[0].id),
            is_about_another: false,
        });
        gap.answer(gap.offers[0].id, Answer::Yes, &pool);
        let writer = MailWriter {
            gap: &gap,
            pool: &pool,
            overseers: &[CHAT.into()],
            web_url: "http://relay.test",
            url_of: &|id| format!("http://relay.test/l/{id}"),
        };
        gap.effects
            .notifications
            .iter()
            .flat_map(|notification| writer.messages(notification))
            .collect()
    }

    #[test]
    fn the_messages_of_a_shift() {
        let shown = |message: Message| {
            format!(
                "To {}: {}\n{}",
                message.to,
                message.subject,
                mask_links(&message.body)
            )
        };
        let all: Vec<_> = messages_about("Packing").into_iter().map(shown).collect();
        insta::assert_snapshot!(all.join("---\n"));
    }

    #[test]
    fn peoples_text_adds_no_link_to_a_mail_and_nothing_active_to_a_chat() {
        let messages = messages_about("<!channel> @all *now* [x](http://evil.example) :tada:");
        let [request, decision, ..] = &messages[..] else {
            unreachable!()
        };
        assert_eq!(request.body.matches("://").count(), 2);
        assert!(mask_links(&request.body).contains("http://relay.test/l/[masked]\n"));
        for mark in ["<", "@", "*", "[", "://", ".example", ":tada"] {
            assert!(!decision.subject.contains(mark), "{}", decision.subject);
        }
    }
}
