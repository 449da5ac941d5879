//! The rota for reading elsewhere: as a download, and as a calendar to subscribe to.

use std::ops::Range;

use derive_new::new;
use jiff::{SignedDuration, Timestamp};
use relay_rules::{
    cover::links::{Link, Purpose},
    identity::access,
    roster::{
        RosterFile, StaffedShift,
        publish::{self, Audience},
    },
};
use relay_store as store;
use relay_store::{Db, Store};
use relay_types::ids::LinkId;

use super::link_signer::LinkSigner;
use crate::identity::{Caller, begin, find_account};

/// How long a shift stays in a calendar after its end.
const PAST: SignedDuration = SignedDuration::from_hours(60 * 24);

#[derive(Clone, new)]
pub struct Calendars {
    store: Store,
    signer: LinkSigner,
}

impl Calendars {
    /// The shifts that are still to end.
    pub async fn spreadsheet(&self, caller: &Caller) -> anyhow::Result<RosterFile> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let organization = store::organization::get(&mut tx).await?;
        let shifts = staffed(&mut tx, coming(organization.now), None).await?;
        Ok(publish::spreadsheet(&shifts, &organization.zone)?)
    }

    /// Returns an address for the whole rota, and ends any that the caller had.
    pub async fn subscribe(&self, caller: &Caller) -> anyhow::Result<String> {
        access::require_rota(&caller.account)?;
        let mut tx = begin(&self.store, caller).await?;
        let now = store::organization::get(&mut tx).await?.now;
        let link = Link::rota_calendar(LinkId(uuid::Uuid::new_v4()), &caller.account.name, now);
        store::links::replace_rota_calendars(&mut tx, &link.person).await?;
        store::links::insert(&mut tx, &link).await?;
        tx.commit().await?;
        Ok(self.signer.calendar_url(link.id))
    }

    /// `None` if the link is no calendar's, or its owner may no longer read it.
    pub async fn read(&self, token: &str) -> anyhow::Result<Option<String>> {
        let mut tx = self.store.snapshot().await?;
        let organization = store::organization::get(&mut tx).await?;
        let link = self.signer.find(&mut tx, token).await?;
        let Some(link) = link.filter(|link| link.why_unusable(organization.now).is_none()) else {
            return Ok(None);
        };
        let audience = match link.purpose {
            Purpose::OwnCalendar => Audience::Holder,
            Purpose::RotaCalendar => {
                let account = find_account(&mut tx, &link.person).await?;
                if account.disabled || access::require_rota(&account).is_err() {
                    return Ok(None);
                }
                Audience::Organizer
            }
            _ => return Ok(None),
        };
        let holder = (audience == Audience::Holder).then_some(link.person.as_str());
        let shifts = staffed(
            &mut tx,
            organization.now - PAST..coming(organization.now).end,
            holder,
        )
        .await?;
        let name = if organization.name.is_empty() {
            "Rota"
        } else {
            &organization.name
        };
        Ok(Some(publish::calendar(
            name,
            self.signer.web_url(),
            &shifts,
            audience,
        )))
    }
}

pub(super) fn coming(now: Timestamp) -> Range<Timestamp> {
    // No shift is later than the year 2999.
    now..now + SignedDuration::from_hours(1000 * 366 * 24)
}

async fn staffed(
    db: &mut Db,
    span: Range<Timestamp>,
    holder: Option<&str>,
) -> sqlx::Result<Vec<StaffedShift>> {
    let shifts = store::shifts::within(db, span, holder).await?;
    store::rota::staff(db, shifts).await
}
