//! Receipts and decisions.

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    cover::{CandidatePool, Decision, DecisionAnswer, Gap, GapSummary},
    identity::{Act, access},
    next_step::CoverStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store,
    gaps::{GapFilter, GapReader, GapStep},
    intake::GapEvent,
    outbox::OutboxMessage,
};
use relay_types::ids::{GapId, Generation};

use super::gap_transactions::{GapTransactions, LoadedGap};
use crate::identity::{Caller, begin_once};

#[derive(Clone, new)]
pub struct Gaps {
    store: Store,
    transactions: GapTransactions,
}

/// A gap as one person is shown it.
pub struct GapView {
    pub gap: Gap,
    pub title: String,
    /// Set only for a reader who may answer it.
    pub decision: Option<Decision>,
    pub demo_offset: Option<i64>,
}

/// A gap with all that has happened to it.
pub struct Receipt {
    pub view: GapView,
    /// With no bodies, since a link in one is its recipient's alone.
    pub messages: Vec<OutboxMessage>,
    pub events: Vec<GapEvent>,
    pub steps: Vec<GapStep>,
    /// The lease that the yes led to, once its worker has taken it.
    pub generation: Option<Generation>,
}

impl Gaps {
    /// Lists them newest first, and without their assessments.
    pub async fn list(
        &self,
        caller: &Caller,
        filter: GapFilter,
        page: Page,
    ) -> anyhow::Result<Paged<GapView>> {
        let mut tx = self.store.snapshot().await?;
        let ids = store::gaps::list(&mut tx, reader(caller), filter, page).await?;
        let mut items = Vec::new();
        for id in ids.items {
            let mut view = self.view(&mut tx, caller, id).await?;
            view.gap.assessments = Vec::new();
            view.gap.snapshots = Vec::new();
            items.push(view);
        }
        Ok(Paged {
            items,
            next_token: ids.next_token,
        })
    }

    /// The same list in two queries, however long it is.
    pub async fn summaries(
        &self,
        caller: &Caller,
        filter: GapFilter,
        page: Page,
    ) -> anyhow::Result<Paged<GapSummary>> {
        let mut tx = self.store.snapshot().await?;
        let ids = store::gaps::list(&mut tx, reader(caller), filter, page).await?;
        Ok(Paged {
            items: store::gaps::summaries(&mut tx, &ids.items).await?,
            next_token: ids.next_token,
        })
    }

    pub async fn receipt(&self, caller: &Caller, prefix: &str) -> anyhow::Result<Receipt> {
        let mut tx = self.store.snapshot().await?;
        let id = find_gap(&mut tx, caller, prefix).await?;
        let mut messages = store::outbox::of_gap(&mut tx, id).await?;
        for message in &mut messages {
            message.body.clear();
            message.captured = None;
        }
        Ok(Receipt {
            view: self.view(&mut tx, caller, id).await?,
            messages,
            events: store::intake::events_of(&mut tx, id).await?,
            steps: store::gaps::steps(&mut tx, id).await?,
            generation: store::gaps::lease_of(&mut tx, id).await?,
        })
    }

    pub async fn withdraw(&self, caller: &Caller, prefix: &str) -> anyhow::Result<Receipt> {
        access::require_rota(&caller.account)?;
        self.decide(caller, prefix, "withdrawn", |gap, _| {
            gap.withdraw(&caller.account.name)
        })
        .await
    }

    pub async fn answer_decision(
        &self,
        caller: &Caller,
        prefix: &str,
        answer: DecisionAnswer<'_>,
    ) -> anyhow::Result<Receipt> {
        let detail = format!("{} {}", answer.choice, answer.person);
        self.decide(caller, prefix, detail.trim(), |gap, pool| {
            gap.decide(&caller.account, answer, pool)
        })
        .await
    }

    /// `detail` is for the audit log.
    async fn decide(
        &self,
        caller: &Caller,
        prefix: &str,
        detail: &str,
        rule: impl FnOnce(&mut Gap, &CandidatePool) -> Result<(), Refusal>,
    ) -> anyhow::Result<Receipt> {
        if let Some(mut tx) = begin_once(&self.store, caller).await?.tx {
            let id = find_gap(&mut tx, caller, prefix).await?;
            let mut loaded = self.transactions.lock(&mut tx, id).await?;
            loaded.gap.advance(&loaded.pool);
            if let Err(refusal) = rule(&mut loaded.gap, &loaded.pool) {
                // Whatever that advance has found is saved, so that reading the gap again shows it.
                tx.rollback().await?;
                self.transactions.advance(id).await?;
                bail!(refusal);
            }
            caller
                .did(Act::Decided, id)
                .detail(detail)
                .record(&mut tx)
                .await?;
            self.transactions.commit(tx, loaded).await?;
        }
        self.receipt(caller, prefix).await
    }

    async fn view(&self, db: &mut Db, caller: &Caller, id: GapId) -> anyhow::Result<GapView> {
        let LoadedGap {
            gap,
            pool,
            demo_offset,
            ..
        } = self.transactions.read(db, id).await?;
        Ok(GapView {
            title: gap.recorded_title(&pool.zone),
            decision: gap
                .decision(&pool)
                .filter(|_| gap.is_decided_by(&caller.account)),
            demo_offset,
            gap,
        })
    }
}

fn reader(caller: &Caller) -> GapReader<'_> {
    GapReader {
        account: &caller.account,
        rota_only: caller.rota_only,
    }
}

async fn find_gap(db: &mut Db, caller: &Caller, prefix: &str) -> anyhow::Result<GapId> {
    match store::gaps::matching(db, reader(caller), prefix).await?[..] {
        [id] => Ok(id),
        [] => bail!(
            Refusal::not_found(format!("you can see no gap {prefix:?}")).next(CoverStep::ListGaps)
        ),
        _ => bail!(
            Refusal::new(
                ErrorReason::Ambiguous,
                format!("several gaps begin with {prefix:?}")
            )
            .hint("Give more of the id")
        ),
    }
}
