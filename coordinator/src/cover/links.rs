//! What someone who follows a link in a mail is shown, and what their answer does.

use derive_new::new;
use relay_rules::{
    cover::{
        AnswerOutcome, Gap,
        links::{Link, Purpose, Unusable},
    },
    input::{Answer, Setting},
    refusal::Refusal,
    roster::{RosterPerson, StaffedShift, local},
};
use relay_store as store;
use relay_store::{Db, Store, organization::Organization};
use relay_types::ids::{ConversationId, OfferId};

use super::{
    gap_transactions::GapTransactions,
    link_signer::LinkSigner,
    own_pages::{OwnPage, OwnPages, ShiftCard, zone_of},
    staffing::Staffing,
};

#[derive(Clone, new)]
pub struct Links {
    store: Store,
    transactions: GapTransactions,
    own_pages: OwnPages,
    staffing: Staffing,
    signer: LinkSigner,
}

pub struct LinkPage {
    pub view: LinkView,
    pub organization: Organization,
}

pub enum LinkView {
    Unusable(Unusable),
    /// The person is no longer on the rota.
    Gone,
    Conversation {
        id: ConversationId,
        closed: Option<AnswerOutcome>,
    },
    Shift {
        situation: Situation,
        shift: ShiftCard,
        own_page_url: Option<String>,
    },
    Own(Box<OwnPage>),
}

/// How a link's person stands to its shift.
pub enum Situation {
    Asked {
        name: String,
        /// `None` once that time has passed.
        answer_by: Option<String>,
    },
    Answered(AnswerOutcome),
    MayCancel,
    Cancelled,
    /// The link has done its one job. With how things stand now, where that is more than "not
    /// theirs".
    Used(Option<AnswerOutcome>),
}

/// One opening of a link.
struct Visit<'a> {
    link: Link,
    organization: &'a Organization,
    /// `None` if the page is only being shown.
    form: Option<&'a [Setting]>,
}

/// What a link about a shift leads to.
struct Case {
    gap: Gap,
    person: RosterPerson,
    /// `None` if the shift was removed.
    staffed: Option<StaffedShift>,
}

impl Links {
    /// With no `form`, this changes nothing.
    pub async fn open(&self, token: &str, form: Option<&[Setting]>) -> anyhow::Result<LinkPage> {
        let mut tx = self.store.begin().await?;
        if form.is_some() && self.signer.verify(token).is_some() {
            store::rota::lock(&mut tx).await?;
        }
        let organization = store::organization::get(&mut tx).await?;
        let view = match self.signer.find(&mut tx, token).await? {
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
            // Relay did send it, and has since pruned it.
            None if self.signer.verify(token).is_some() => LinkView::Unusable(Unusable::Expired),
            None => LinkView::Unusable(Unusable::Altered),
        };
        if form.is_some() {
            self.transactions.commit_rota(tx).await?;
        }
        Ok(LinkPage { view, organization })
    }

    async fn follow(&self, db: &mut Db, visit: &Visit<'_>) -> anyhow::Result<LinkView> {
        let link = &visit.link;
        let gap = match link.gap {
            Some(id) => Some(self.transactions.read(db, id).await?.gap),
            None => None,
        };
        if let Some(gap) = &gap
            && let Some(id) = gap.conversation()
        {
            // A conversation's offer is made anew when its terms change.
            let newest = gap.offers.iter().rfind(|offer| offer.to == link.person);
            let closed = newest.map_or(Some(AnswerOutcome::Void), |offer| gap.why_closed(offer.id));
            return Ok(LinkView::Conversation { id, closed });
        }
        if matches!(link.purpose, Purpose::OwnCalendar | Purpose::RotaCalendar) {
            return Ok(LinkView::Unusable(Unusable::Altered));
        }
        let Some(person) = store::people::find(db, &link.person).await? else {
            return Ok(LinkView::Gone);
        };
        if let Some(why) = link.why_unusable(visit.organization.now) {
            return Ok(LinkView::Unusable(why));
        }
        match gap.filter(|_| link.purpose != Purpose::OwnPage) {
            Some(gap) => self.about_shift(db, visit, gap, person).await,
            None => {
                let form = visit.form.unwrap_or_default();
                Ok(LinkView::Own(Box::new(
                    self.own_pages
                        .open(db, person, form, visit.organization)
                        .await?,
                )))
            }
        }
    }

    async fn about_shift(
        &self,
        db: &mut Db,
        visit: &Visit<'_>,
        gap: Gap,
        person: RosterPerson,
    ) -> anyhow::Result<LinkView> {
        let Some(shift) = gap.shift() else {
            return Ok(LinkView::Gone);
        };
        let card = ShiftCard::of(shift, zone_of(&person, visit.organization));
        let case = Case {
            staffed: store::rota::staffed(db, &shift.id).await?,
            gap,
            person,
        };
        let situation = match visit.link.offer {
            Some(offer) => self.request(db, visit, &case, offer).await?,
            None => self.cancel(db, visit, &case).await?,
        };
        let own_page_url = self
            .own_pages
            .url(db, &case.person, visit.organization)
            .await?;
        Ok(LinkView::Shift {
            situation,
            shift: card,
            own_page_url,
        })
    }

    async fn request(
        &self,
        db: &mut Db,
        visit: &Visit<'_>,
        case: &Case,
        offer: OfferId,
    ) -> anyhow::Result<Situation> {
        let link = &visit.link;
        let closed = case.gap.why_too_late(offer, case.staffed.as_ref());
        if link.spent {
            return Ok(Situation::Used(closed));
        }
        let Some(staffed) = case.staffed.as_ref().filter(|_| closed.is_none()) else {
            return Ok(Situation::Answered(
                closed.unwrap_or(AnswerOutcome::CalledOff),
            ));
        };
        let answer = match visit.answer(&["accept", "decline"])? {
            Some("accept") => Answer::Yes,
            Some(_) => Answer::No,
            None => {
                let by = local(link.expires_at, zone_of(&case.person, visit.organization));
                let is_ahead = link.expires_at > visit.organization.now;
                let answer_by = is_ahead.then(|| by.strftime("%a %-d %b, %H:%M %Z").to_string());
                return Ok(Situation::Asked {
                    name: case.person.name.clone(),
                    answer_by,
                });
            }
        };
        let outcome = match answer {
            _ if case.gap.is_open() => {
                // The gap is not advanced first, which would ask the next people for nothing.
                let mut loaded = self.transactions.lock(db, case.gap.id).await?;
                let outcome = loaded.gap.answer(offer, answer, &loaded.pool);
                self.transactions.save(db, &mut loaded).await?;
                outcome
            }
            Answer::Yes => {
                self.staffing
                    .take_late_yes(db, staffed, &case.person.id)
                    .await?
            }
            Answer::No => AnswerOutcome::Declined,
        };
        // A yes that could not count may be given again, once their record is put right.
        if !matches!(outcome, AnswerOutcome::Refused(_)) {
            store::links::spend(db, link.id).await?;
        }
        Ok(Situation::Answered(outcome))
    }

    async fn cancel(
        &self,
        db: &mut Db,
        visit: &Visit<'_>,
        case: &Case,
    ) -> anyhow::Result<Situation> {
        let Some(staffed) = &case.staffed else {
            return Ok(Situation::Answered(AnswerOutcome::CalledOff));
        };
        let is_theirs = staffed.is_held_by(&case.person.id);
        Ok(if staffed.shift.ends_at <= visit.organization.now {
            Situation::Answered(AnswerOutcome::Over)
        } else if visit.link.spent {
            Situation::Used(is_theirs.then_some(AnswerOutcome::Confirmed))
        } else if !is_theirs {
            Situation::Answered(AnswerOutcome::NoLongerTheirs)
        } else if visit.answer(&["cancel"])?.is_none() {
            Situation::MayCancel
        } else {
            self.own_pages
                .give_up(db, &case.person, &staffed.shift)
                .await?;
            store::links::spend(db, visit.link.id).await?;
            Situation::Cancelled
        })
    }
}

impl Visit<'_> {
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
