//! Filling a short shift: by an admin's word, by a search, or by a yes that comes late.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    cover::{
        AnswerOutcome, Assigning, CandidatePool, Gap, GapKind, GapSummary, Reason,
        intake::Cancellation,
    },
    identity::{Act, access},
    input,
    refusal::Refusal,
    roster::{
        Assignment, Notice, RosterEdit, RosterPerson, Shift, ShiftNews, StaffedShift, normal_id,
    },
};
use relay_store as store;
use relay_store::{Db, Page, Store};
use relay_types::{ids::GapId, text::one_line};

use super::{
    gap_transactions::{GapTransactions, LoadedGap},
    rota::Rota,
};
use crate::identity::{Caller, begin, begin_once};

#[derive(Clone, new)]
pub struct Staffing {
    store: Store,
    transactions: GapTransactions,
    rota: Rota,
}

/// A shift, with all that is needed to fill it.
pub struct ShiftDetail {
    pub staffed: StaffedShift,
    /// Everyone who does not hold it.
    pub helpers: Vec<Helper>,
    pub gaps: Vec<GapSummary>,
}

pub struct Helper {
    pub person: RosterPerson,
    /// Why their yes would not count.
    pub objections: Vec<Reason>,
}

impl Staffing {
    pub async fn detail(
        &self,
        caller: &Caller,
        shift: &str,
    ) -> anyhow::Result<Option<ShiftDetail>> {
        access::require_rota(&caller.account)?;
        let mut tx = self.store.snapshot().await?;
        let Some(staffed) = store::rota::staffed(&mut tx, shift).await? else {
            return Ok(None);
        };
        let trial = self.imagine_gap(&mut tx, &staffed.shift, 0).await?;
        // Both lists have the same people in the same order.
        let people = store::people::list(&mut tx, Page::ALL).await?.items;
        let helpers = people
            .into_iter()
            .zip(&trial.pool.people)
            .filter(|(person, _)| !staffed.is_held_by(&person.id));
        let helpers = helpers
            .map(|(person, candidate)| Helper {
                objections: trial.gap.disqualifications(candidate, &trial.pool),
                person,
            })
            .collect();
        let gaps = store::gaps::of_shift(&mut tx, shift).await?;
        Ok(Some(ShiftDetail {
            staffed,
            helpers,
            gaps: store::gaps::summaries(&mut tx, &gaps).await?,
        }))
    }

    /// Records a yes that was given some other way. Returns the gap that this ends.
    pub async fn assign(
        &self,
        caller: &Caller,
        shift: &str,
        person: &str,
        despite: &str,
    ) -> anyhow::Result<Option<GapId>> {
        access::require_rota(&caller.account)?;
        input::check_note(despite)?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(None);
        };
        store::rota::lock(&mut tx).await?;
        let staffed = find_shift(&mut tx, shift).await?;
        let assigning = Assigning {
            person: &normal_id(person),
            by: &caller.account.name,
            despite: &one_line(despite, 400),
        };
        let open = store::gaps::open_for_shifts(&mut tx, Some(&staffed.shift.id)).await?;
        // Someone who takes their cancellation back gets their own gap.
        let ended = open
            .iter()
            .min_by_key(|gap| gap.caused_by != assigning.person)
            .map(|gap| gap.id);
        let gap = match ended {
            Some(id) => {
                let mut loaded = self.transactions.lock(&mut tx, id).await?;
                loaded.gap.assign(assigning, &loaded.pool)?;
                self.transactions.save(&mut tx, &mut loaded).await?;
                loaded.gap
            }
            None => self.fill_free_slot(&mut tx, &staffed, assigning).await?,
        };
        // A gap that is covered has sent its own confirmation.
        if (ended.is_none() || gap.covered_by.is_none())
            && let Some(person) = store::people::find(&mut tx, assigning.person).await?
        {
            let notice = Notice {
                person,
                news: vec![ShiftNews::Given(staffed.shift.clone())],
                has_left: false,
            };
            let organization = store::organization::get(&mut tx).await?;
            self.rota.tell(&mut tx, &organization, &notice).await?;
        }
        let despite = gap
            .effects
            .despite
            .map(|reason| format!(" despite a rule: {reason}"));
        caller
            .did(Act::AssignmentChanged, &staffed.shift.id)
            .detail(format!(
                "{} assigned{}",
                assigning.person,
                despite.unwrap_or_default()
            ))
            .record(&mut tx)
            .await?;
        self.transactions.commit_rota(tx).await?;
        Ok(ended)
    }

    /// Takes off the holders who cannot be counted on, and opens a gap for every empty slot.
    /// Returns the shift's open gaps.
    pub async fn find_cover(&self, caller: &Caller, shift: &str) -> anyhow::Result<Vec<GapId>> {
        access::require_rota(&caller.account)?;
        let mut tx = begin(&self.store, caller).await?;
        store::rota::lock(&mut tx).await?;
        let StaffedShift {
            shift,
            holders,
            mut open_gaps,
        } = find_shift(&mut tx, shift).await?;
        if shift.ends_at <= store::organization::get(&mut tx).await?.now {
            bail!(
                Refusal::wrong_state("that shift has ended")
                    .hint("Choose one that is still to come")
            );
        }
        for holder in holders.iter().filter(|holder| holder.hindrance.is_some()) {
            let edit = RosterEdit::TakeOff {
                shift: &shift.id,
                person: &holder.assignment.person,
            };
            self.rota.apply(&mut tx, edit).await?;
        }
        for slot_no in store::rota::idle_slots(&mut tx, &shift).await? {
            let mut loaded = self.open_gap(&mut tx, &shift, slot_no).await?;
            self.transactions.save(&mut tx, &mut loaded).await?;
            open_gaps.push(loaded.gap.id);
        }
        caller
            .did(Act::AssignmentChanged, &shift.id)
            .detail("cover sought")
            .record(&mut tx)
            .await?;
        self.transactions.commit_rota(tx).await?;
        Ok(open_gaps)
    }

    /// Takes a yes to a gap that has ended, for a shift that has an empty slot. The rota is locked.
    pub(super) async fn take_late_yes(
        &self,
        db: &mut Db,
        staffed: &StaffedShift,
        person: &str,
    ) -> anyhow::Result<AnswerOutcome> {
        let mut trial = self.imagine_gap(db, &staffed.shift, 0).await?;
        if let Err(refusal) = trial.gap.take_late_yes(person, &trial.pool) {
            return Ok(AnswerOutcome::Refused(refusal.message));
        }
        // A gap of its own gives the yes a receipt, and tells whoever runs the rota.
        let mut loaded = match staffed.open_gaps.first() {
            Some(id) => self.transactions.lock(db, *id).await?,
            None => {
                self.open_gap(db, &staffed.shift, free_slot(staffed)?)
                    .await?
            }
        };
        loaded.gap.take_late_yes(person, &loaded.pool)?;
        self.transactions.save(db, &mut loaded).await?;
        Ok(AnswerOutcome::Confirmed)
    }

    async fn open_gap(
        &self,
        db: &mut Db,
        shift: &Shift,
        slot_no: i32,
    ) -> anyhow::Result<LoadedGap> {
        let id = GapId::random();
        let nobodys = Cancellation {
            shift: shift.id.clone(),
            ..Cancellation::default()
        };
        store::gaps::open_for_slot(db, id, &nobodys, slot_no).await?;
        self.transactions.lock(db, id).await
    }

    async fn fill_free_slot(
        &self,
        db: &mut Db,
        staffed: &StaffedShift,
        assigning: Assigning<'_>,
    ) -> anyhow::Result<Gap> {
        let slot_no = free_slot(staffed)?;
        let ImaginedGap { mut gap, pool } = self.imagine_gap(db, &staffed.shift, slot_no).await?;
        gap.assign(assigning, &pool)?;
        let assignment = Assignment {
            despite: gap.effects.despite.clone(),
            ..Assignment::planned(&staffed.shift.id, slot_no, assigning.person)
        };
        store::rota::assign(db, &assignment).await?;
        Ok(gap)
    }

    async fn imagine_gap(
        &self,
        db: &mut Db,
        shift: &Shift,
        slot_no: i32,
    ) -> anyhow::Result<ImaginedGap> {
        let organization = store::organization::get(db).await?;
        let pool = CandidatePool {
            people: store::candidates::for_shift(db, shift).await?,
            organization: organization.name,
            zone: organization.zone,
            newest_policy: self.transactions.newest_policy(db, GapKind::Shift).await?,
            model: None,
        };
        Ok(ImaginedGap {
            gap: Gap::of_slot(shift.clone(), slot_no, "", organization.now, &pool),
            pool,
        })
    }
}

/// A gap that is never saved, by whose rules people are judged where there is no real one.
struct ImaginedGap {
    gap: Gap,
    pool: CandidatePool,
}

async fn find_shift(db: &mut Db, id: &str) -> anyhow::Result<StaffedShift> {
    Ok(store::rota::staffed(db, &normal_id(id))
        .await?
        .ok_or_else(|| Shift::missing(id))?)
}

fn free_slot(staffed: &StaffedShift) -> Result<i32, Refusal> {
    staffed.shift.free_slot(
        staffed
            .holders
            .iter()
            .map(|holder| holder.assignment.slot_no),
    )
}
