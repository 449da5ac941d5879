//! What someone who follows a link in a mail is shown, and what their answer does.

use derive_new::new;
use jiff::tz::TimeZone;
use relay_rules::{
    cover::{
        AnswerOutcome,
        intake::{Cancellation, Source},
        links::{Link, Purpose, Unusable},
    },
    input::{Answer, Setting},
    refusal::Refusal,
    roster::{Preferences, RosterEdit, RosterPerson, Shift, local},
};
use relay_store as store;
use relay_store::{Db, Store, organization::Organization};
use relay_types::ids::ConversationId;

use super::{
    gap_transactions::GapTransactions, intake::Intake, link_signer::LinkSigner, rota::Rota,
};

/// The preferences that a person may set by a link.
const OWN_PREFERENCES: [&str; 4] = [
    "opted_in",
    "quiet_hours",
    "max_requests_per_week",
    "timezone",
];

#[derive(Clone, new)]
pub struct Links {
    store: Store,
    transactions: GapTransactions,
    rota: Rota,
    intake: Intake,
    signer: LinkSigner,
}

pub struct LinkPage {
    pub view: LinkView,
    pub demo_offset: Option<i64>,
}

pub enum LinkView {
    /// With what became of the request, where that is known.
    Unusable(Unusable, Option<AnswerOutcome>),
    Request {
        name: String,
        shift: ShiftCard,
        answer_by: String,
    },
    Answered {
        outcome: AnswerOutcome,
        shift: ShiftCard,
        preferences_url: Option<String>,
    },
    Conversation {
        id: ConversationId,
        closed: Option<AnswerOutcome>,
    },
    Cancel(ShiftCard),
    Cancelled(ShiftCard),
    /// The person or their shift is no longer on the rota.
    Gone,
    Preferences {
        name: String,
        preferences: Preferences,
        usual_zone: String,
        refusal: Option<Refusal>,
    },
    Saved(Preferences),
}

pub struct ShiftCard {
    pub title: String,
    /// In the reader's own zone.
    pub when: String,
    pub location: String,
}

/// One opening of a link.
struct Visit<'a> {
    link: Link,
    organization: &'a Organization,
    /// `None` if the page is only being shown.
    form: Option<&'a [Setting]>,
}

impl Links {
    /// With no `form`, this changes nothing.
    pub async fn open(&self, token: &str, form: Option<&[Setting]>) -> anyhow::Result<LinkPage> {
        let mut tx = self.store.begin().await?;
        let id = self.signer.verify(token);
        if id.is_some() && form.is_some() {
            store::rota::lock(&mut tx).await?;
        }
        let organization = store::organization::get(&mut tx).await?;
        let link = match id {
            Some(id) => store::links::get(&mut tx, id).await?,
            None => None,
        };
        let view = match link {
            Some(link) => {
                self.follow(
                    &mut tx,
                    &Visit {
                        link,
                        organization: &organization,
                        form,
                    },
                )
                .await?
            }
            None => LinkView::Unusable(Unusable::Altered, None),
        };
        if form.is_some() {
            self.transactions.commit_rota(tx).await?;
        }
        Ok(LinkPage {
            view,
            demo_offset: organization.demo_offset,
        })
    }

    async fn follow(&self, db: &mut Db, visit: &Visit<'_>) -> anyhow::Result<LinkView> {
        match (
            visit.link.purpose,
            visit.link.why_unusable(visit.organization.now),
        ) {
            // The page of a request says what became of it, even once the link is dead.
            (Purpose::Answer | Purpose::Conversation, _) => self.request(db, visit).await,
            (_, Some(unusable)) => Ok(LinkView::Unusable(unusable, None)),
            (Purpose::Cancel, None) => self.cancel(db, visit).await,
            (Purpose::Preferences, None) => self.preferences(db, visit).await,
        }
    }

    async fn request(&self, db: &mut Db, visit: &Visit<'_>) -> anyhow::Result<LinkView> {
        let link = &visit.link;
        let Some((id, offer)) = link.gap.zip(link.offer) else {
            return Ok(LinkView::Gone);
        };
        let gap = self.transactions.read(db, id).await?.gap;
        // A conversation's offer is made anew when its terms change.
        let renewed = gap
            .offers
            .iter()
            .rfind(|offer| offer.to == link.person && link.purpose == Purpose::Conversation);
        let closed = gap.why_closed(renewed.map_or(offer, |renewed| renewed.id));
        if link.spent {
            return Ok(LinkView::Unusable(Unusable::Spent, closed));
        }
        if closed == Some(AnswerOutcome::Expired) {
            return Ok(LinkView::Unusable(Unusable::Expired, None));
        }
        if let Some(id) = gap.conversation() {
            return Ok(LinkView::Conversation { id, closed });
        }

        let Some((person, shift)) = store::people::find(db, &link.person)
            .await?
            .zip(gap.shift())
        else {
            return Ok(LinkView::Gone);
        };
        let zone = visit.zone_of(&person);
        let shift = ShiftCard::of(shift, zone);
        if let Some(outcome) = closed {
            return Ok(LinkView::Answered {
                outcome,
                shift,
                preferences_url: None,
            });
        }
        let answer = match visit.answer(&["accept", "decline"])? {
            Some("accept") => Answer::Yes,
            Some(_) => Answer::No,
            None => {
                return Ok(LinkView::Request {
                    answer_by: local(link.expires_at, zone)
                        .strftime("%a %H:%M %Z")
                        .to_string(),
                    name: person.name,
                    shift,
                });
            }
        };

        let mut loaded = self.transactions.lock(db, id).await?;
        loaded.gap.advance(&loaded.pool);
        let outcome = loaded.gap.answer(offer, answer, &loaded.pool);
        self.transactions.save(db, &mut loaded).await?;
        store::links::spend(db, link.id).await?;
        let preferences = link.to_preferences(visit.organization.now);
        store::links::insert(db, &preferences).await?;
        Ok(LinkView::Answered {
            outcome,
            shift,
            preferences_url: Some(self.signer.url(preferences.id)),
        })
    }

    async fn cancel(&self, db: &mut Db, visit: &Visit<'_>) -> anyhow::Result<LinkView> {
        let link = &visit.link;
        let Some(id) = link.gap else {
            return Ok(LinkView::Gone);
        };
        let gap = self.transactions.read(db, id).await?.gap;
        let Some((person, shift)) = store::people::find(db, &link.person)
            .await?
            .zip(gap.shift())
        else {
            return Ok(LinkView::Gone);
        };
        let held = store::rota::assignments(db, Some(std::slice::from_ref(&shift.id))).await?;
        if !held.iter().any(|held| held.assignment.person == person.id) {
            return Ok(LinkView::Gone);
        }
        let card = ShiftCard::of(shift, visit.zone_of(&person));
        if visit.answer(&["cancel"])?.is_none() {
            return Ok(LinkView::Cancel(card));
        }

        let cancellation = Cancellation {
            shift: shift.id.clone(),
            person: person.id,
            event_id: link.id.to_string(),
            note: String::new(),
        };
        self.intake.take(db, Source::Link, &cancellation).await?;
        store::links::spend(db, link.id).await?;
        Ok(LinkView::Cancelled(card))
    }

    async fn preferences(&self, db: &mut Db, visit: &Visit<'_>) -> anyhow::Result<LinkView> {
        let Some(person) = store::people::find(db, &visit.link.person).await? else {
            return Ok(LinkView::Gone);
        };
        let mut settings = visit.form.unwrap_or_default().to_vec();
        settings.retain(|setting| OWN_PREFERENCES.contains(&setting.name.as_str()));
        match person.preferences.with("Your preferences", &settings) {
            Ok(preferences) if !settings.is_empty() => {
                self.rota
                    .apply(
                        db,
                        RosterEdit::Person {
                            id: &person.id,
                            settings: &settings,
                        },
                    )
                    .await?;
                store::links::spend(db, visit.link.id).await?;
                Ok(LinkView::Saved(preferences))
            }
            read => Ok(LinkView::Preferences {
                name: person.name,
                preferences: person.preferences,
                usual_zone: visit.organization.zone_name().to_owned(),
                refusal: read.err(),
            }),
        }
    }
}

impl Visit<'_> {
    fn zone_of<'a>(&'a self, person: &'a RosterPerson) -> &'a TimeZone {
        person
            .preferences
            .timezone
            .as_ref()
            .unwrap_or(&self.organization.zone)
    }

    /// The button that was pressed, which must be one of these. `None` if no form was sent.
    fn answer(&self, allowed: &[&str]) -> Result<Option<&str>, Refusal> {
        let Some(form) = self.form else {
            return Ok(None);
        };
        match form
            .iter()
            .find(|field| field.name == "answer" && allowed.contains(&field.value.as_str()))
        {
            Some(field) => Ok(Some(&field.value)),
            None => Err(Refusal::invalid(format!(
                "the form has no answer of {}",
                allowed.join(" or ")
            ))
            .hint("Open the link again, and press one of its buttons")),
        }
    }
}

impl ShiftCard {
    fn of(shift: &Shift, zone: &TimeZone) -> Self {
        Self {
            title: shift.title.clone(),
            when: shift.when(zone),
            location: shift.location.clone(),
        }
    }
}
