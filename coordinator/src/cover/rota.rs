//! Reading and changing the rota. A change is one transaction with what it does to the open gaps.

use std::collections::HashMap;

use derive_new::new;
use relay_rules::{
    cover::{CandidatePool, Gap, GapKind, intake::ShiftGap},
    identity::{Act, access},
    roster::{EditedRoster, ImportReport, RosterEdit, RosterFile, RosterPerson, Shift, normal_id},
};
use relay_store as store;
use relay_store::{Db, Page, Paged, Store, rota::NamedAssignment, shifts::ShiftFilter};
use relay_types::{ids::GapId, text::count};

use super::gap_transactions::GapTransactions;
use crate::identity::{Caller, begin, begin_once};

#[derive(Clone, new)]
pub struct Rota {
    store: Store,
    transactions: GapTransactions,
}

pub struct ShiftView {
    pub shift: Shift,
    /// Its time in the organisation's zone.
    pub when: String,
    pub held: Vec<NamedAssignment>,
    pub open_gaps: Vec<GapId>,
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

    pub async fn list_shifts(
        &self,
        caller: &Caller,
        filter: ShiftFilter,
        page: Page,
    ) -> anyhow::Result<Paged<ShiftView>> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let shifts = store::shifts::list(&mut tx, filter, page).await?;
        let ids: Vec<_> = shifts.items.iter().map(|shift| shift.id.clone()).collect();
        let mut held: HashMap<_, Vec<_>> = HashMap::new();
        for named in store::rota::assignments(&mut tx, Some(&ids)).await? {
            held.entry(named.assignment.shift.clone())
                .or_default()
                .push(named);
        }
        let gaps = store::gaps::open_for_shifts(&mut tx, None).await?;
        let zone = store::organization::get(&mut tx).await?.zone;
        let view = |shift: Shift| ShiftView {
            when: shift.when(&zone),
            held: held.remove(&shift.id).unwrap_or_default(),
            open_gaps: gaps
                .iter()
                .filter(|gap| gap.shift == shift.id)
                .map(|gap| gap.id)
                .collect(),
            shift,
        };
        Ok(Paged {
            items: shifts.items.into_iter().map(view).collect(),
            next_token: shifts.next_token,
        })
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
            let subject = match edit {
                RosterEdit::Person { id, .. } | RosterEdit::Shift { id, .. } => id,
                RosterEdit::Files(_) | RosterEdit::Nothing => "roster",
            };
            caller
                .did(Act::RosterChanged, subject)
                .detail(count(report.changes.len() as i64, "change"))
                .record(&mut tx)
                .await?;
        }
        self.transactions.commit_rota(tx).await?;
        Ok(report)
    }

    /// Records a yes that was given some other way. Returns the gap that this ends.
    pub async fn assign(
        &self,
        caller: &Caller,
        shift: &str,
        person: &str,
    ) -> anyhow::Result<Option<GapId>> {
        access::require_rota(&caller.account)?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(None);
        };
        store::rota::lock(&mut tx).await?;
        let id = normal_id(shift);
        let person = normal_id(person);
        let shift = store::shifts::find(&mut tx, &id)
            .await?
            .ok_or_else(|| Shift::missing(&id))?;
        let open = store::gaps::open_for_shifts(&mut tx, Some(&id)).await?;
        // Someone who takes their cancellation back gets their own gap.
        let gap = open
            .iter()
            .min_by_key(|gap| gap.caused_by != person)
            .map(|gap| gap.id);
        caller
            .did(Act::AssignmentChanged, &id)
            .detail(format!("{person} assigned"))
            .record(&mut tx)
            .await?;
        match gap {
            Some(gap) => {
                let mut loaded = self.transactions.lock(&mut tx, gap).await?;
                loaded
                    .gap
                    .assign(&person, &caller.account.name, &loaded.pool)?;
                self.transactions.save(&mut tx, &mut loaded).await?;
            }
            None => self.fill_free_slot(&mut tx, shift, &person).await?,
        }
        self.transactions.commit_rota(tx).await?;
        Ok(gap)
    }

    /// Edits the roster under its lock, and has every open gap looked at again.
    pub(super) async fn apply(
        &self,
        db: &mut Db,
        edit: RosterEdit<'_>,
    ) -> anyhow::Result<ImportReport> {
        store::rota::lock(db).await?;
        let organization = store::organization::get(db).await?;
        let before = store::rota::load(db, organization.zone).await?;
        let known = store::rota::known_names(db).await?;
        let EditedRoster {
            roster: after,
            mut report,
        } = edit.apply(&before, &known, organization.now)?;
        store::rota::save(db, &before, &after).await?;
        for ShiftGap { id, shift, .. } in store::gaps::open_for_shifts(db, None).await? {
            let mut loaded = self.transactions.lock(db, id).await?;
            if let (Ok(old), Ok(new)) = (before.shift(&shift), after.shift(&shift))
                && !old.asks_the_same_as(new)
            {
                loaded.gap.start_over(&loaded.pool);
                report.warnings.push(format!(
                    "The offers for {shift} are void, and its gap starts a new round."
                ));
            }
            self.transactions.save(db, &mut loaded).await?;
            if !loaded.gap.is_open() {
                report.changes.push(format!(
                    "Ended the gap of {shift}, as {}.",
                    loaded.gap.state
                ));
            }
        }
        Ok(report)
    }

    /// The person is judged as they would be for a gap in that slot.
    async fn fill_free_slot(&self, db: &mut Db, shift: Shift, person: &str) -> anyhow::Result<()> {
        let organization = store::organization::get(db).await?;
        let held = store::rota::assignments(db, Some(std::slice::from_ref(&shift.id))).await?;
        let slot_no = shift.free_slot(held.iter().map(|held| held.assignment.slot_no))?;
        let pool = CandidatePool {
            people: store::candidates::for_shift(db, &shift).await?,
            zone: organization.zone,
            newest_policy: self.transactions.newest_policy(db, GapKind::Shift).await?,
            model: None,
        };
        Gap::of_slot(shift.clone(), slot_no, "", organization.now, &pool)
            .assign(person, "", &pool)?;
        Ok(store::rota::assign(db, &shift.id, slot_no, person, None).await?)
    }
}
