//! What every mail to someone on the rota has, and the mails that belong to no gap.

use jiff::{Timestamp, tz::TimeZone};
use relay_rules::{
    cover::links::Link,
    roster::{Notice, RosterPerson, Shift, ShiftNews},
};
use relay_types::ids::{LinkId, OfferId};

#[derive(Debug)]
pub struct Message {
    /// The same for a message that must not go twice.
    pub key: String,
    pub to: String,
    pub subject: String,
    pub body: String,
    pub links: Vec<Link>,
    /// Set for a request.
    pub offer: Option<OfferId>,
    /// Where one POST stops the requests.
    pub unsubscribe_url: Option<String>,
}

/// Who writes, and when.
#[derive(Clone, Copy)]
pub struct Letterhead<'a> {
    /// Empty if it has not been given.
    pub organization: &'a str,
    pub zone: &'a TimeZone,
    pub now: Timestamp,
    pub url_of: &'a (dyn Fn(LinkId) -> String + Sync),
}

impl Message {
    pub fn plain(
        key: String,
        to: String,
        subject: impl Into<String>,
        body: impl Into<String>,
    ) -> Self {
        Self {
            key,
            to,
            subject: subject.into(),
            body: body.into(),
            links: Vec::new(),
            offer: None,
            unsubscribe_url: None,
        }
    }
}

impl Letterhead<'_> {
    /// Adds the way to this person's own page, and signs.
    pub fn finish(self, mut message: Message, person: &str) -> Message {
        let page = Link::own_page(person, &message.to, self.now);
        let url = (self.url_of)(page.id);
        message.body += &format!(
            "\nYour own page has your shifts, and lets you say when we may ask you:\n{url}\n"
        );
        message
            .links
            .extend([page, Link::own_calendar(person, &message.to, self.now)]);
        message.unsubscribe_url = Some(format!("{url}/stop"));
        self.sign(message)
    }

    /// Follows what a subject is about.
    pub fn for_whom(self) -> String {
        match self.organization {
            "" => String::new(),
            name => format!(" for {}", unlinked(name)),
        }
    }

    /// `None` for someone with no mail address.
    pub fn notice(self, key: String, notice: &Notice) -> Option<Message> {
        let Notice {
            person,
            news,
            has_left,
        } = notice;
        let zone = person.preferences.zone_or(self.zone);
        let paragraph = |news: &ShiftNews| match news {
            ShiftNews::Given(shift) => format!("This shift is yours:\n\n{}", details(shift, zone)),
            ShiftNews::Changed { old, new } => format!(
                "A shift of yours has changed. It was:\n\n{}\nIt is now:\n\n{}\n\
                 It is still yours. If you cannot come, please cancel it on your page.\n",
                details(old, zone),
                details(new, zone)
            ),
            ShiftNews::CalledOff(shift) => {
                format!(
                    "This shift has been called off, so please do not come:\n\n{}",
                    details(shift, zone)
                )
            }
            ShiftNews::TakenOff(shift) => format!(
                "You are no longer on this shift:\n\n{}",
                details(shift, zone)
            ),
        };
        let about =
            |heading: &str, shift: &Shift| format!("{heading}: {}", unlinked(&shift.name(zone)));
        let subject = match &news[..] {
            [ShiftNews::Given(shift)] => about("You are on the rota", shift),
            [ShiftNews::Changed { old, .. }] => about("Changed", old),
            [ShiftNews::CalledOff(shift)] => about("Called off", shift),
            [ShiftNews::TakenOff(shift)] => about("No longer yours", shift),
            _ => format!("Your shifts{} have changed", self.for_whom()),
        };
        let text = news.iter().map(paragraph).collect::<Vec<_>>().join("\n");
        let message = addressed(person, key, subject, &text)?;
        Some(if *has_left {
            self.sign(message)
        } else {
            self.finish(message, &person.id)
        })
    }

    /// Only brings the link to their page.
    pub fn welcome(self, key: String, person: &RosterPerson) -> Option<Message> {
        let text = "You are on our rota. This link is yours alone, so please do not pass it on.\n";
        let message = addressed(person, key, format!("Your shifts{}", self.for_whom()), text)?;
        Some(self.finish(message, &person.id))
    }

    fn sign(self, mut message: Message) -> Message {
        if !self.organization.is_empty() {
            message.body += &format!("\n{}\n", unlinked(self.organization));
        }
        message
    }
}

fn addressed(person: &RosterPerson, key: String, subject: String, text: &str) -> Option<Message> {
    let body = format!("Hello {},\n\n{text}", unlinked(&person.name));
    Some(Message::plain(
        key,
        person.preferences.email.clone()?,
        subject,
        body,
    ))
}

pub fn details(shift: &Shift, zone: &TimeZone) -> String {
    let lines = [
        unlinked(&shift.title),
        shift.when(zone),
        unlinked(&shift.location),
    ];
    lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!("  {line}\n"))
        .collect()
}

/// Keeps the only links in a mail Relay's own.
pub fn unlinked(text: &str) -> String {
    text.replace("://", "[:]//")
}
