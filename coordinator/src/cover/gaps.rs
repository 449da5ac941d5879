//! Receipts and decisions.

use relay_proto::{
    Refusal,
    ids::{GapId, prefix_range},
    v1::{self, Act, ErrorReason},
};

use super::Case;
use crate::{
    coordinator::{Call, Coordinator},
    rules::{
        access,
        cover::{Gap, Pool, Subject},
        timestamp,
    },
    store::{self, Db, Page, gaps::Reader},
};

impl Coordinator {
    pub async fn list_gaps(
        &self,
        call: &Call,
        request: v1::ListGapsRequest,
    ) -> anyhow::Result<v1::ListGapsResponse> {
        let (mut tx, page) = (
            self.store.snapshot().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let ((ids, next_page_token), mut gaps) = (
            store::gaps::list(&mut tx, reader(call), &request, page).await?,
            Vec::new(),
        );
        for id in ids {
            gaps.push(v1::Gap {
                candidates: Vec::new(),
                ..summary(self.read_case(&mut tx, id).await?, call)
            });
        }
        Ok(v1::ListGapsResponse {
            gaps,
            next_page_token,
        })
    }

    pub async fn get_gap(
        &self,
        call: &Call,
        request: v1::GetGapRequest,
    ) -> anyhow::Result<v1::GetGapResponse> {
        Ok(v1::GetGapResponse {
            gap: self.receipt(call, &request.gap).await?,
        })
    }

    pub async fn withdraw_gap(
        &self,
        call: &Call,
        request: v1::WithdrawGapRequest,
    ) -> anyhow::Result<v1::WithdrawGapResponse> {
        access::require_rota(call.account.admin)?;
        Ok(v1::WithdrawGapResponse {
            gap: self
                .decide(call, &request.gap, "withdrawn", |gap, _| {
                    gap.withdraw(&call.account.name)
                })
                .await?,
        })
    }

    pub async fn answer_decision(
        &self,
        call: &Call,
        request: v1::AnswerDecisionRequest,
    ) -> anyhow::Result<v1::AnswerDecisionResponse> {
        let (by, detail) = (
            (call.account.name.as_str(), call.account.admin),
            format!("{} {}", request.choice(), request.person),
        );
        Ok(v1::AnswerDecisionResponse {
            gap: self
                .decide(call, &request.gap, detail.trim(), |gap, pool| {
                    gap.decide(by, &request, pool)
                })
                .await?,
        })
    }

    async fn decide(
        &self,
        call: &Call,
        prefix: &str,
        detail: &str,
        rule: impl FnOnce(&mut Gap, &Pool) -> Result<(), Refusal>,
    ) -> anyhow::Result<Option<v1::Gap>> {
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let id = find_gap(&mut tx, call, prefix).await?;
            let mut case = self.lock_case(&mut tx, id).await?;
            case.gap.advance(&case.pool);
            if let Err(refusal) = rule(&mut case.gap, &case.pool) {
                // So that reading it again shows whatever that advance has found.
                tx.rollback().await?;
                self.work(id, |_, _| ()).await?;
                return Err(refusal.into());
            }
            call.did(Act::Decided, id)
                .detail(detail)
                .record(&mut tx)
                .await?;
            self.commit_case(tx, case).await?;
        }
        self.receipt(call, prefix).await
    }

    async fn receipt(&self, call: &Call, prefix: &str) -> anyhow::Result<Option<v1::Gap>> {
        let mut tx = self.store.snapshot().await?;
        let id = find_gap(&mut tx, call, prefix).await?;
        let messages = store::outbox::of_gap(&mut tx, id)
            .await?
            .into_iter()
            .map(|message| v1::OutboxMessage {
                body: String::new(),
                ..message
            });
        Ok(Some(v1::Gap {
            messages: messages.collect(),
            events: store::intake::events(&mut tx, id).await?,
            steps: store::gaps::steps(&mut tx, id).await?,
            generation: store::gaps::lease_of(&mut tx, id).await?,
            ..summary(self.read_case(&mut tx, id).await?, call)
        }))
    }
}

fn reader(call: &Call) -> Reader<'_> {
    Reader {
        name: &call.account.name,
        admin: call.account.admin,
        member: (!call.rota_only).then_some(call.account.id),
    }
}

async fn find_gap(db: &mut Db, call: &Call, prefix: &str) -> anyhow::Result<GapId> {
    let found = match prefix_range(prefix) {
        Some((low, high)) => {
            store::gaps::visible_between(db, reader(call), (GapId(low), GapId(high))).await?
        }
        None => Vec::new(),
    };
    match found[..] {
        [id] => Ok(id),
        [] => Err(Refusal::not_found(format!("you can see no gap {prefix:?}"))
            .hint("See `relayctl cover list --all`")
            .into()),
        _ => Err(Refusal::new(
            ErrorReason::Ambiguous,
            format!("several gaps begin with {prefix:?}"),
        )
        .hint("Give more of the id")
        .into()),
    }
}

fn summary(
    Case {
        gap,
        pool,
        demo_offset,
        ..
    }: Case,
    call: &Call,
) -> v1::Gap {
    let (shift, slot_no, conversation) = match &gap.subject {
        Subject::Shift { shift, slot_no, .. } => (Some(shift.id.clone()), Some(*slot_no), None),
        Subject::Conversation { id, .. } => (None, None, Some(id.to_string())),
    };
    let offers = gap.offers.iter().map(|offer| v1::GapOffer {
        offer: offer.id.to_string(),
        person: offer.to.clone(),
        state: offer.state.into(),
        undelivered: offer.undelivered.unwrap_or_default().into(),
        round: offer.round,
        made_at: Some(timestamp(offer.made_at)),
        expires_at: Some(timestamp(offer.expires_at)),
    });
    v1::Gap {
        gap: gap.id.to_string(),
        kind: gap.kind().into(),
        state: gap.state.into(),
        version: gap.version,
        title: gap.title(&pool.zone),
        decision: gap
            .decision(&pool)
            .filter(|_| gap.is_decided_by(&call.account.name, call.account.admin)),
        offers: offers.collect(),
        shift,
        slot_no,
        conversation,
        caused_by: gap.caused_by,
        covered_by: gap.covered_by,
        note: gap.note,
        round: gap.round,
        wave: gap.wave,
        policy_version: gap.policy.version,
        planner: gap.planning.planner,
        model_calls: gap.planning.model_calls,
        tool_calls: gap.planning.tool_calls,
        candidates: gap.candidates,
        opened_at: Some(timestamp(gap.opened_at)),
        ended_at: gap.ended_at.map(timestamp),
        demo_clock_offset: demo_offset,
        ..Default::default()
    }
}
