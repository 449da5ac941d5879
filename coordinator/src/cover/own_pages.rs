//! Someone's own page: their shifts, the requests that they could still answer, and when they may
//! be asked.

use derive_new::new;
use jiff::tz::TimeZone;
use relay_rules::{
    cover::{
        intake::{Cancellation, Source},
        links::Link,
    },
    input::Setting,
    refusal::Refusal,
    roster::{RosterEdit, RosterPerson, Shift},
};
use relay_store as store;
use relay_store::{Db, organization::Organization};

use super::{
    calendars::coming, gap_transactions::GapTransactions, intake::Intake, link_signer::LinkSigner,
    rota::Rota,
};

#[derive(Clone, new)]
pub struct OwnPages {
    transactions: GapTransactions,
    rota: Rota,
    intake: Intake,
    signer: LinkSigner,
}

pub struct OwnPage {
    pub person: RosterPerson,
    pub shifts: Vec<ShiftCard>,
    /// Each with the address of its page.
    pub requests: Vec<(ShiftCard, String)>,
    pub calendar_url: Option<String>,
    /// What their form has done.
    pub done: Vec<String>,
    /// What was wrong with it.
    pub refusal: Option<Refusal>,
}

pub struct ShiftCard {
    pub id: String,
    pub title: String,
    /// In the reader's own zone.
    pub when: String,
    pub location: String,
}

impl OwnPages {
    /// Acts on the form, which may be empty, and returns the page as it then stands. With a form,
    /// the rota is locked.
    pub(super) async fn open(
        &self,
        db: &mut Db,
        person: RosterPerson,
        form: &[Setting],
        organization: &Organization,
    ) -> anyhow::Result<OwnPage> {
        let mut done = Vec::new();
        if let Some(shift) = form.iter().find(|field| field.name == "cancel") {
            done.push(self.cancel(db, &person, &shift.value, organization).await?);
        }
        let chosen = person.preferences.own_choice(form);
        if !chosen.settings.is_empty() {
            self.rota
                .apply(
                    db,
                    RosterEdit::Person {
                        id: &person.id,
                        settings: &chosen.settings,
                    },
                )
                .await?;
        }
        let person = store::people::find(db, &person.id).await?.unwrap_or(person);
        if !chosen.settings.is_empty() {
            done.push(match person.preferences.opted_in {
                true => "Saved. We will ask you only within those limits.".to_owned(),
                false => {
                    "Saved. We will not ask you to cover again. You keep the shifts that you have."
                        .to_owned()
                }
            });
        }
        let zone = zone_of(&person, organization);
        let held = store::shifts::within(db, coming(organization.now), Some(&person.id)).await?;
        Ok(OwnPage {
            shifts: held
                .iter()
                .map(|shift| ShiftCard::of(shift, zone))
                .collect(),
            requests: self.requests(db, &person, zone).await?,
            calendar_url: self
                .known(db, &person, Link::own_calendar, organization)
                .await?
                .map(|link| self.signer.calendar_url(link.id)),
            done,
            refusal: chosen.refusal,
            person,
        })
    }

    /// `None` for someone who has had no mail with it.
    pub(super) async fn url(
        &self,
        db: &mut Db,
        person: &RosterPerson,
        organization: &Organization,
    ) -> sqlx::Result<Option<String>> {
        Ok(self
            .known(db, person, Link::own_page, organization)
            .await?
            .map(|link| self.signer.url(link.id)))
    }

    /// Gives the shift up for them, and starts the search.
    pub(super) async fn give_up(
        &self,
        db: &mut Db,
        person: &RosterPerson,
        shift: &Shift,
    ) -> anyhow::Result<()> {
        let cancellation = Cancellation {
            shift: shift.id.clone(),
            person: person.id.clone(),
            // A second try finds that they no longer hold it.
            event_id: uuid::Uuid::new_v4().to_string(),
            note: String::new(),
        };
        self.intake
            .take(db, Source::Link, &cancellation)
            .await
            .map(drop)
    }

    async fn cancel(
        &self,
        db: &mut Db,
        person: &RosterPerson,
        shift: &str,
        organization: &Organization,
    ) -> anyhow::Result<String> {
        let held = store::shifts::within(db, coming(organization.now), Some(&person.id)).await?;
        let Some(shift) = held.iter().find(|held| held.id == shift) else {
            return Ok("That shift is no longer among yours.".to_owned());
        };
        self.give_up(db, person, shift).await?;
        let name = shift.name(zone_of(person, organization));
        Ok(format!(
            "You have cancelled {name}. Thank you for telling us."
        ))
    }

    async fn requests(
        &self,
        db: &mut Db,
        person: &RosterPerson,
        zone: &TimeZone,
    ) -> anyhow::Result<Vec<(ShiftCard, String)>> {
        let mut open = Vec::new();
        // Their yes would be refused.
        if !person.active || !person.preferences.opted_in {
            return Ok(open);
        }
        for id in store::links::unanswered(db, &person.id).await? {
            let link = store::links::get(db, id).await?;
            let Some((gap, offer)) = link.and_then(|link| link.gap.zip(link.offer)) else {
                continue;
            };
            let gap = self.transactions.read(db, gap).await?.gap;
            let Some(shift) = gap.shift() else { continue };
            if gap
                .why_too_late(offer, store::rota::staffed(db, &shift.id).await?.as_ref())
                .is_none()
            {
                open.push((ShiftCard::of(shift, zone), self.signer.url(id)));
            }
        }
        Ok(open)
    }

    /// The person's link of this kind, if a mail has brought it into being and it still works.
    async fn known(
        &self,
        db: &mut Db,
        person: &RosterPerson,
        kind: fn(&str, &str, jiff::Timestamp) -> Link,
        organization: &Organization,
    ) -> sqlx::Result<Option<Link>> {
        let email = person.preferences.email.as_deref().unwrap_or_default();
        let stored = store::links::get(db, kind(&person.id, email, organization.now).id).await?;
        Ok(stored.filter(|link| link.why_unusable(organization.now).is_none()))
    }
}

impl ShiftCard {
    pub(super) fn of(shift: &Shift, zone: &TimeZone) -> Self {
        Self {
            id: shift.id.clone(),
            title: shift.title.clone(),
            when: shift.when(zone),
            location: shift.location.clone(),
        }
    }
}

pub(super) fn zone_of<'a>(
    person: &'a RosterPerson,
    organization: &'a Organization,
) -> &'a TimeZone {
    person.preferences.zone_or(&organization.zone)
}
