//! What someone who follows a link in a mail is shown, and what their answer does.

use base64::prelude::*;
use relay_proto::{
    Refusal,
    ids::{ConversationId, LinkId},
    v1,
};
use uuid::Uuid;

use super::Case;
use crate::{
    coordinator::Coordinator,
    rules::{
        cover::{
            Reply, Subject,
            letters::PREFERENCES_TERM,
            links::{Link, Purpose, Unusable},
        },
        derived_id,
        roster::{Preferences, local},
    },
    store::{self, Tx, organization::Organization},
};

const SIGNATURE_BYTES: usize = 16;
/// The source of a cancellation by a confirmation's link.
const BY_LINK: &str = "(link)";
const OWN_PREFERENCES: [&str; 4] = [
    "opted_in",
    "quiet_hours",
    "max_requests_per_week",
    "timezone",
];

pub struct Visit {
    pub view: View,
    pub demo_offset: Option<i64>,
}

pub enum View {
    /// With what became of the request, where that is known.
    Unusable(Unusable, Option<Reply>),
    Request {
        name: String,
        shift: ShiftCard,
        answer_by: String,
    },
    Answered {
        reply: Reply,
        shift: ShiftCard,
        preferences_url: Option<String>,
    },
    Conversation {
        id: ConversationId,
        closed: Option<Reply>,
    },
    Cancel(ShiftCard),
    Cancelled(ShiftCard),
    /// The person or their shift is no longer on the rota.
    Gone,
    Preferences {
        name: String,
        preferences: Preferences,
        zone: String,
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

impl Coordinator {
    pub(super) fn link_url(&self, id: LinkId) -> String {
        let signature = self.keys.sign("link", id.0);
        format!(
            "{}/l/{}",
            self.web_url,
            BASE64_URL_SAFE_NO_PAD
                .encode([id.0.as_bytes(), &signature[..SIGNATURE_BYTES]].concat())
        )
    }

    /// With no `form`, this changes nothing.
    pub async fn visit(&self, token: &str, form: Option<&[v1::Setting]>) -> anyhow::Result<Visit> {
        let mut tx = self.store.begin().await?;
        let id = self.verify(token);
        if id.is_some() && form.is_some() {
            store::rota::lock(&mut tx).await?;
        }
        let organization = store::organization::get(&mut tx).await?;
        let link = match id {
            Some(id) => store::links::get(&mut tx, id).await?,
            None => None,
        };
        let view = match &link {
            None => View::Unusable(Unusable::Altered, None),
            Some(
                link @ Link {
                    purpose: Purpose::Answer | Purpose::Conversation,
                    ..
                },
            ) => {
                self.visit_request(&mut tx, link, form, &organization)
                    .await?
            }
            Some(link) => match (link.fault(organization.now), link.purpose) {
                (Some(fault), _) => View::Unusable(fault, None),
                (None, Purpose::Cancel) => {
                    self.visit_cancel(&mut tx, link, form, &organization)
                        .await?
                }
                (None, _) => {
                    self.visit_preferences(&mut tx, link, form, &organization)
                        .await?
                }
            },
        };
        if form.is_some() {
            self.commit_rota(tx).await?;
        }
        Ok(Visit {
            view,
            demo_offset: organization.demo_offset,
        })
    }

    fn verify(&self, token: &str) -> Option<LinkId> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
        let (id, signature) = bytes
            .split_first_chunk()
            .map(|(id, signature)| (Uuid::from_bytes(*id), signature))?;
        (signature.len() == SIGNATURE_BYTES && self.keys.verify("link", id, signature))
            .then_some(LinkId(id))
    }

    async fn visit_request(
        &self,
        tx: &mut Tx,
        link: &Link,
        form: Option<&[v1::Setting]>,
        organization: &Organization,
    ) -> anyhow::Result<View> {
        let Some((gap, offer)) = link.gap.zip(link.offer) else {
            return Ok(View::Gone);
        };
        let case = self.read_case(tx, gap).await?;
        // A conversation's offer is made anew when its terms change.
        let newest = case
            .gap
            .offers
            .iter()
            .rfind(|it| it.to == link.person && link.purpose == Purpose::Conversation);
        let closed = case.gap.closed(newest.map_or(offer, |newest| newest.id));
        match (link.fault(organization.now), &closed, &case.gap.subject) {
            (Some(Unusable::Spent), ..) => return Ok(View::Unusable(Unusable::Spent, closed)),
            (_, Some(Reply::Expired), _) => return Ok(View::Unusable(Unusable::Expired, None)),
            (_, _, Subject::Conversation { id, .. }) => {
                return Ok(View::Conversation { id: *id, closed });
            }
            _ => {}
        }
        let Some((name, shift, zone)) = card(tx, &case, link, organization).await? else {
            return Ok(View::Gone);
        };
        if let Some(reply) = closed {
            return Ok(View::Answered {
                reply,
                shift,
                preferences_url: None,
            });
        }
        let Some(is_yes) =
            answer_in(form, &["accept", "decline"])?.map(|answer| answer == "accept")
        else {
            return Ok(View::Request {
                name,
                shift,
                answer_by: local(link.expires_at, &zone)
                    .strftime("%a %H:%M %Z")
                    .to_string(),
            });
        };
        let mut case = self.lock_case(tx, gap).await?;
        case.gap.advance(&case.pool);
        let reply = case.gap.answer(offer, is_yes, &case.pool);
        self.save_case(tx, &mut case).await?;
        store::links::spend(tx, link.id).await?;
        let (id, expires_at) = (
            LinkId(derived_id(&format!("after {}", link.id))),
            organization.now + PREFERENCES_TERM,
        );
        store::links::insert(
            tx,
            &Link {
                id,
                purpose: Purpose::Preferences,
                offer: None,
                expires_at,
                ..link.clone()
            },
        )
        .await?;
        Ok(View::Answered {
            reply,
            shift,
            preferences_url: Some(self.link_url(id)),
        })
    }

    async fn visit_cancel(
        &self,
        tx: &mut Tx,
        link: &Link,
        form: Option<&[v1::Setting]>,
        organization: &Organization,
    ) -> anyhow::Result<View> {
        let Some(gap) = link.gap else {
            return Ok(View::Gone);
        };
        let case = self.read_case(tx, gap).await?;
        let shift_id = case
            .gap
            .shift()
            .map(|shift| shift.id.clone())
            .unwrap_or_default();
        let holds = store::rota::assignments(tx, Some(&[&shift_id]))
            .await?
            .iter()
            .any(|(held, _)| held.person == link.person);
        let Some((_, shift, _)) = card(tx, &case, link, organization).await?.filter(|_| holds)
        else {
            return Ok(View::Gone);
        };
        if answer_in(form, &["cancel"])?.is_none() {
            return Ok(View::Cancel(shift));
        }
        self.take_cancellation(
            tx,
            BY_LINK,
            &v1::Cancellation {
                shift: shift_id,
                person: link.person.clone(),
                event_id: link.id.to_string(),
                note: String::new(),
            },
        )
        .await?;
        store::links::spend(tx, link.id).await?;
        Ok(View::Cancelled(shift))
    }

    async fn visit_preferences(
        &self,
        tx: &mut Tx,
        link: &Link,
        form: Option<&[v1::Setting]>,
        organization: &Organization,
    ) -> anyhow::Result<View> {
        let Some(person) = store::rota::find_person(tx, &link.person).await? else {
            return Ok(View::Gone);
        };
        let settings: Vec<_> = form
            .unwrap_or_default()
            .iter()
            .filter(|field| OWN_PREFERENCES.contains(&field.name.as_str()))
            .cloned()
            .collect();
        match person.preferences.with("Your preferences", &settings) {
            Ok(preferences) if !settings.is_empty() => {
                self.change_roster(tx, |import| import.of_person(&person.id, &settings))
                    .await?;
                store::links::spend(tx, link.id).await?;
                Ok(View::Saved(preferences))
            }
            read => {
                let zone = organization.zone.iana_name().unwrap_or("UTC").to_owned();
                Ok(View::Preferences {
                    name: person.name,
                    preferences: person.preferences,
                    zone,
                    refusal: read.err(),
                })
            }
        }
    }
}

/// The person's name, the shift as they should read it, and their zone.
async fn card(
    tx: &mut Tx,
    case: &Case,
    link: &Link,
    organization: &Organization,
) -> sqlx::Result<Option<(String, ShiftCard, jiff::tz::TimeZone)>> {
    Ok(store::rota::find_person(tx, &link.person)
        .await?
        .zip(case.gap.shift())
        .map(|(person, shift)| {
            let zone = person
                .preferences
                .timezone
                .unwrap_or_else(|| organization.zone.clone());
            (
                person.name,
                ShiftCard {
                    title: shift.title.clone(),
                    when: shift.when(&zone),
                    location: shift.location.clone(),
                },
                zone,
            )
        }))
}

fn answer_in<'f>(
    form: Option<&'f [v1::Setting]>,
    allowed: &[&str],
) -> Result<Option<&'f str>, Refusal> {
    let answer = |form: &'f [v1::Setting]| {
        form.iter()
            .find(|field| field.name == "answer" && allowed.contains(&field.value.as_str()))
            .map(|field| field.value.as_str())
    };
    let missing = || {
        Refusal::invalid(format!(
            "the form has no answer of {}",
            allowed.join(" or ")
        ))
        .hint("Open the link again, and press one of its buttons")
    };
    form.map(|form| answer(form).ok_or_else(missing))
        .transpose()
}
