//! Reading and editing the rota. An edit is one transaction with what it does to the open gaps, and
//! with the mail to the holders whom it concerns.

use std::ops::Range;

use anyhow::bail;
use derive_new::new;
use jiff::Timestamp;
use relay_rules::{
    cover::{MessageStatus, intake::ShiftGap},
    identity::{Act, access},
    refusal::Refusal,
    roster::{ImportReport, Notice, RosterEdit, RosterFile, RosterPerson, StaffedShift},
};
use relay_store as store;
use relay_store::{Db, Page, Paged, Store, organization::Organization, shifts::ShiftFilter};
use relay_types::text::count;

use super::{gap_transactions::GapTransactions, outbox::Outbox};
use crate::identity::{Caller, begin};

#[derive(Clone, new)]
pub struct Rota {
    store: Store,
    transactions: GapTransactions,
    outbox: Outbox,
}

pub struct ShiftView {
    pub staffed: StaffedShift,
    /// Its time in the organisation's zone.
    pub when: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditMode {
    Commit,
    DryRun,
}

impl Rota {
    pub async fn export(&self, caller: &Caller) -> anyhow::Result<[RosterFile; 3]> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let zone = store::organization::get(&mut tx).await?.zone;
        Ok(store::rota::load(&mut tx, zone).await?.export()?)
    }

    pub async fn list_people(
        &self,
        caller: &Caller,
        page: Page,
    ) -> anyhow::Result<Paged<RosterPerson>> {
        access::require_rota(&caller.account)?;
        Ok(store::people::list(&mut *self.store.connection().await?, page).await?)
    }

    pub async fn person(&self, caller: &Caller, id: &str) -> anyhow::Result<Option<RosterPerson>> {
        access::require_rota(&caller.account)?;
        Ok(store::people::find(&mut *self.store.connection().await?, id).await?)
    }

    pub async fn list_shifts(
        &self,
        caller: &Caller,
        filter: ShiftFilter,
        page: Page,
    ) -> anyhow::Result<Paged<ShiftView>> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let shifts = store::shifts::list(&mut tx, filter, page).await?;
        let zone = store::organization::get(&mut tx).await?.zone;
        let view = |staffed: StaffedShift| ShiftView {
            when: staffed.shift.when(&zone),
            staffed,
        };
        Ok(Paged {
            items: store::rota::staff(&mut tx, shifts.items)
                .await?
                .into_iter()
                .map(view)
                .collect(),
            next_token: shifts.next_token,
        })
    }

    /// The shifts that touch the span, perhaps of one holder.
    pub async fn shifts_within(
        &self,
        caller: &Caller,
        span: Range<Timestamp>,
        holder: Option<&str>,
    ) -> anyhow::Result<Vec<StaffedShift>> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let shifts = store::shifts::within(&mut tx, span, holder).await?;
        Ok(store::rota::staff(&mut tx, shifts).await?)
    }

    /// An edit is safe to repeat by its nature, so it needs no idempotency key.
    pub async fn edit(
        &self,
        caller: &Caller,
        edit: RosterEdit<'_>,
        mode: EditMode,
    ) -> anyhow::Result<ImportReport> {
        access::require_rota(&caller.account)?;
        let mut tx = begin(&self.store, caller).await?;
        let report = self.apply(&mut tx, edit).await?;
        if mode == EditMode::DryRun {
            return Ok(report);
        }
        if !report.changes.is_empty() {
            caller
                .did(Act::RosterChanged, edit.subject())
                .detail(count(report.changes.len() as i64, "change"))
                .record(&mut tx)
                .await?;
        }
        self.transactions.commit_rota(tx).await?;
        Ok(report)
    }

    /// Mails someone the link to their own page.
    pub async fn send_own_page(&self, caller: &Caller, id: &str) -> anyhow::Result<()> {
        access::require_rota(&caller.account)?;
        let mut tx = begin(&self.store, caller).await?;
        let person = store::people::find(&mut tx, id)
            .await?
            .ok_or_else(|| RosterPerson::missing(id))?;
        let organization = store::organization::get(&mut tx).await?;
        let queued = self
            .outbox
            .write(&mut tx, &organization, |letterhead, key| {
                letterhead.welcome(key, &person)
            })
            .await?;
        match queued {
            None => bail!(
                Refusal::wrong_state(format!("{} has no mail address", person.name))
                    .hint("Give them one first")
            ),
            Some(queued) if queued.status.went_wrong() => {
                bail!(
                    Refusal::wrong_state("mail to that address is not allowed")
                        .hint("Ask whoever set Relay up to allow it")
                )
            }
            Some(_) => self.transactions.commit_rota(tx).await,
        }
    }

    /// Edits the roster under its lock, and has every open gap looked at again.
    pub(super) async fn apply(
        &self,
        db: &mut Db,
        edit: RosterEdit<'_>,
    ) -> anyhow::Result<ImportReport> {
        store::rota::lock(db).await?;
        let organization = store::organization::get(db).await?;
        let before = store::rota::load(db, organization.zone.clone()).await?;
        let known = store::rota::known_names(db).await?;
        // A large file takes seconds, in which this thread would serve nobody else.
        let edited = tokio::task::block_in_place(|| edit.apply(&before, &known, organization.now))?;
        let mut report = edited.report;
        store::rota::save(db, &before, &edited.roster).await?;
        store::links::replace_for_people(db, &edited.unlinked).await?;
        store::gaps::void_ended(db, &Vec::from_iter(edited.voided.iter().cloned())).await?;
        for notice in &edited.notices {
            report
                .warnings
                .push(self.tell(db, &organization, notice).await?);
        }
        for ShiftGap { id, shift, .. } in store::gaps::open_for_shifts(db, None).await? {
            let mut loaded = self.transactions.lock(db, id).await?;
            let name = loaded
                .gap
                .shift()
                .map(|shift| shift.name(&before.zone))
                .unwrap_or_default();
            if edited.voided.contains(&shift) && edited.roster.shift(&shift).is_ok() {
                loaded.gap.start_over(&loaded.pool);
                report.warnings.push(format!(
                    "The requests to cover {name} no longer stand, and people are asked anew."
                ));
            }
            self.transactions.save(db, &mut loaded).await?;
            if !loaded.gap.is_open() {
                report
                    .changes
                    .push(format!("Stopped looking for cover for {name}."));
            }
        }
        Ok(report)
    }

    /// Mails the notice, and returns a sentence for whoever caused it.
    pub(super) async fn tell(
        &self,
        db: &mut Db,
        organization: &Organization,
        notice: &Notice,
    ) -> anyhow::Result<String> {
        let queued = self
            .outbox
            .write(db, organization, |letterhead, key| {
                letterhead.notice(key, notice)
            })
            .await?;
        Ok(match queued {
            Some(queued) if queued.status == MessageStatus::Queued => notice.mailed(),
            _ => notice.unmailed(),
        })
    }
}
