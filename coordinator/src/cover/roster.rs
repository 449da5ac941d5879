//! Changes to the rota, each in one transaction with what it does to the open gaps.

use relay_proto::{
    Refusal,
    ids::GapId,
    text::count,
    v1::{self, Act, GapKind},
};
use uuid::Uuid;

use crate::{
    coordinator::{Call, Coordinator},
    rota::identify_source,
    rules::{
        access,
        cover::{
            Gap, Pool,
            intake::{self, Verdict},
        },
        roster::{Import, Shift},
    },
    store::{self, Tx},
};

/// Stands for every admin, so that two who report one event open one gap. No source can have this name.
const ADMINS: &str = "(admin)";

impl Coordinator {
    pub async fn import_roster(
        &self,
        call: &Call,
        request: v1::ImportRosterRequest,
    ) -> anyhow::Result<v1::ImportRosterResponse> {
        self.edit_roster(call, "roster", request.dry_run, |import| {
            import.of_files(&request)
        })
        .await
    }

    pub async fn update_person(
        &self,
        call: &Call,
        request: v1::UpdatePersonRequest,
    ) -> anyhow::Result<v1::UpdatePersonResponse> {
        let report = self
            .edit_roster(call, &request.person, false, |import| {
                import.of_person(&request.person, &request.settings)
            })
            .await?;
        Ok(v1::UpdatePersonResponse {
            changes: report.changes,
            warnings: report.warnings,
        })
    }

    pub async fn update_shift(
        &self,
        call: &Call,
        request: v1::UpdateShiftRequest,
    ) -> anyhow::Result<v1::UpdateShiftResponse> {
        let report = self
            .edit_roster(call, &request.shift, false, |import| {
                import.of_shift(&request.shift, &request.settings)
            })
            .await?;
        Ok(v1::UpdateShiftResponse {
            changes: report.changes,
            warnings: report.warnings,
        })
    }

    pub async fn cancel_assignment(
        &self,
        call: &Call,
        request: v1::CancelAssignmentRequest,
    ) -> anyhow::Result<v1::CancelAssignmentResponse> {
        access::require_rota(call.account.admin)?;
        let it = intake::tidy(request.cancellation.unwrap_or_default(), false)?;
        let once = self.begin_once(call).await?;
        let mut tx = match once.tx {
            Some(tx) => tx,
            None => self.begin(call).await?,
        };
        // A repeat under one idempotency key is then a repeat of one event.
        let it = v1::Cancellation {
            event_id: Some(it.event_id)
                .filter(|id| !id.is_empty())
                .unwrap_or_else(|| once.id.to_string()),
            ..it
        };
        let (gap, repeated) = self.take_cancellation(&mut tx, ADMINS, &it).await?;
        if !repeated {
            call.did(Act::AssignmentChanged, &it.shift)
                .detail(format!("{} cancelled", it.person))
                .record(&mut tx)
                .await?;
        }
        self.commit_rota(tx).await?;
        Ok(v1::CancelAssignmentResponse {
            gap: gap.to_string(),
            repeated,
        })
    }

    pub async fn report_cancellation(
        &self,
        authorization: &str,
        it: v1::Cancellation,
    ) -> anyhow::Result<v1::ReportCancellationResponse> {
        let mut tx = self.store.begin().await?;
        let source = identify_source(&mut tx, authorization).await?;
        let (gap, repeated) = self
            .take_cancellation(&mut tx, &source, &intake::tidy(it, true)?)
            .await?;
        self.commit_rota(tx).await?;
        Ok(v1::ReportCancellationResponse {
            gap: gap.to_string(),
            repeated,
        })
    }

    pub async fn assign_person(
        &self,
        call: &Call,
        request: v1::AssignPersonRequest,
    ) -> anyhow::Result<v1::AssignPersonResponse> {
        access::require_rota(call.account.admin)?;
        let Some(mut tx) = self.begin_once(call).await?.tx else {
            return Ok(Default::default());
        };
        store::rota::lock(&mut tx).await?;
        let [shift, person] = [&request.shift, &request.person].map(|id| id.trim().to_lowercase());
        let shift = store::rota::find_shift(&mut tx, &shift)
            .await?
            .ok_or_else(|| Shift::missing(&shift))?;
        let open = store::gaps::open_for_shifts(&mut tx, Some(&shift.id)).await?;
        let gap = open
            .iter()
            .min_by_key(|(_, _, caused_by)| *caused_by != person)
            .map(|(gap, ..)| *gap);
        call.did(Act::AssignmentChanged, &shift.id)
            .detail(format!("{person} assigned"))
            .record(&mut tx)
            .await?;
        match gap {
            Some(gap) => {
                let mut case = self.lock_case(&mut tx, gap).await?;
                case.gap.assign(&person, &call.account.name, &case.pool)?;
                self.save_case(&mut tx, &mut case).await?;
            }
            None => self.fill_free_slot(&mut tx, shift, &person).await?,
        }
        self.commit_rota(tx).await?;
        Ok(v1::AssignPersonResponse {
            gap: gap.map(|gap| gap.to_string()),
        })
    }

    async fn fill_free_slot(&self, tx: &mut Tx, shift: Shift, person: &str) -> anyhow::Result<()> {
        let (organization, held) = (
            store::organization::get(tx).await?,
            store::rota::assignments(tx, Some(&[&shift.id])).await?,
        );
        let (people, newest_policy) = (
            store::pools::for_shift(tx, &shift).await?,
            self.newest_policy(tx, GapKind::Shift).await?,
        );
        let pool = Pool {
            people,
            zone: organization.zone,
            newest_policy,
            model: None,
        };
        let slot_no = shift.free_slot(held.iter().map(|(held, _)| held.slot_no))?;
        Gap::of_slot(shift.clone(), slot_no, "", organization.now, &pool)
            .assign(person, "", &pool)?;
        Ok(store::rota::assign(tx, (&shift.id, slot_no), person, None).await?)
    }

    /// Returns the gap, and whether the cancellation was known before.
    pub(super) async fn take_cancellation(
        &self,
        tx: &mut Tx,
        source: &str,
        it: &v1::Cancellation,
    ) -> anyhow::Result<(GapId, bool)> {
        store::rota::lock(tx).await?;
        let (gap, repeated) = match intake::judge(
            it,
            store::intake::record_of(tx, source, it).await?,
            source == ADMINS,
        )? {
            Verdict::Repeated(gap) => (gap, true),
            Verdict::Open { slot_no } => {
                let gap = GapId(Uuid::new_v4());
                store::gaps::open_for_slot(tx, gap, it, slot_no).await?;
                let mut case = self.lock_case(tx, gap).await?;
                self.save_case(tx, &mut case).await?;
                (gap, false)
            }
        };
        store::intake::note_arrival(tx, source, &it.event_id, gap).await?;
        Ok((gap, repeated))
    }

    /// An import is safe to repeat by its nature, so it needs no idempotency key.
    async fn edit_roster(
        &self,
        call: &Call,
        subject: &str,
        dry_run: bool,
        edit: impl FnOnce(Import<'_>) -> Result<Import<'_>, Refusal>,
    ) -> anyhow::Result<v1::ImportRosterResponse> {
        access::require_rota(call.account.admin)?;
        let mut tx = self.begin(call).await?;
        let report = self.change_roster(&mut tx, edit).await?;
        if !dry_run && !report.changes.is_empty() {
            call.did(Act::RosterChanged, subject)
                .detail(count(report.changes.len() as i64, "change"))
                .record(&mut tx)
                .await?;
        }
        if !dry_run {
            self.commit_rota(tx).await?;
        }
        Ok(report)
    }

    pub(super) async fn change_roster(
        &self,
        tx: &mut Tx,
        edit: impl FnOnce(Import<'_>) -> Result<Import<'_>, Refusal>,
    ) -> anyhow::Result<v1::ImportRosterResponse> {
        store::rota::lock(tx).await?;
        let organization = store::organization::get(tx).await?;
        let (before, known) = (
            store::rota::load(tx, organization.zone).await?,
            store::rota::known(tx).await?,
        );
        let Import {
            after, mut report, ..
        } = edit(Import::new(&before, &known, organization.now))?;
        store::rota::save(tx, &before, &after).await?;
        for (gap, shift, _) in store::gaps::open_for_shifts(tx, None).await? {
            let mut case = self.lock_case(tx, gap).await?;
            if before
                .shift(&shift)
                .ok()
                .zip(after.shift(&shift).ok())
                .is_some_and(|(old, new)| !old.asks_the_same_as(new))
            {
                case.gap.start_over(&case.pool);
                report.warnings.push(format!(
                    "The offers for {shift} are void, and its gap starts a new round."
                ));
            }
            self.save_case(tx, &mut case).await?;
            report.changes.extend(
                (!case.gap.is_open())
                    .then(|| format!("Ended the gap of {shift}, as {}.", case.gap.state)),
            );
        }
        Ok(report)
    }

    pub(super) async fn commit_rota(&self, tx: Tx) -> anyhow::Result<()> {
        relay_system::crash::point("rota", "written");
        tx.commit().await?;
        relay_system::crash::point("rota", "committed");
        self.gaps_due.notify_one();
        self.mail_due.notify_one();
        Ok(())
    }
}
