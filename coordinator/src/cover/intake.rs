//! Cancellations, and the credentials of the systems that report them.

use std::sync::Arc;

use anyhow::bail;
use derive_new::new;
use relay_rules::{
    cover::intake::{Cancellation, Source, Verdict},
    identity::{Act, access},
    next_step::CoverStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, Store, intake::IntakeSource};
use relay_types::ids::{GapId, check_name};

use super::gap_transactions::GapTransactions;
use crate::identity::{Caller, Keys, begin, begin_once, fingerprint};

/// Where on the web listener another system reports one.
pub const INTAKE_PATH: &str = "/intake/cancellations";

#[derive(Clone, new)]
pub struct Intake {
    store: Store,
    transactions: GapTransactions,
    keys: Arc<Keys>,
    web_url: String,
}

pub struct CancellationOutcome {
    pub gap: GapId,
    /// It had been reported before, and nothing new happened.
    pub repeated: bool,
}

pub struct IntakeToken {
    pub token: String,
    pub url: String,
}

impl Intake {
    /// Takes an admin's word for a cancellation.
    pub async fn cancel(
        &self,
        caller: &Caller,
        cancellation: Cancellation,
    ) -> anyhow::Result<CancellationOutcome> {
        access::require_rota(&caller.account)?;
        let mut cancellation = cancellation.checked(Source::Admin)?;
        let write = begin_once(&self.store, caller).await?;
        // With this, a repeat under one idempotency key is a repeat of one event.
        if cancellation.event_id.is_empty() {
            cancellation.event_id = write.id.to_string();
        }
        let mut tx = match write.tx {
            Some(tx) => tx,
            None => begin(&self.store, caller).await?,
        };
        let outcome = self.take(&mut tx, Source::Admin, &cancellation).await?;
        if !outcome.repeated {
            caller
                .did(Act::AssignmentChanged, &cancellation.shift)
                .detail(format!("{} cancelled", cancellation.person))
                .record(&mut tx)
                .await?;
        }
        self.transactions.commit_rota(tx).await?;
        Ok(outcome)
    }

    /// Takes another system's word, given the value of its `authorization` header.
    pub async fn report(
        &self,
        authorization: &str,
        cancellation: Cancellation,
    ) -> anyhow::Result<CancellationOutcome> {
        let mut tx = self.store.begin().await?;
        let name = identify_source(&mut tx, authorization).await?;
        let source = Source::Named(&name);
        let outcome = self
            .take(&mut tx, source, &cancellation.checked(source)?)
            .await?;
        self.transactions.commit_rota(tx).await?;
        Ok(outcome)
    }

    /// Makes a source's credential, and ends any that it had.
    pub async fn create_token(&self, caller: &Caller, source: &str) -> anyhow::Result<IntakeToken> {
        access::require_rota(&caller.account)?;
        check_name("a source", source)?;
        let write = begin_once(&self.store, caller).await?;
        let token = format!(
            "relay_intake_{}",
            hex::encode(self.keys.sign("intake", write.id))
        );
        if let Some(mut tx) = write.tx {
            store::intake::set_token(&mut tx, source, &fingerprint(token.as_bytes())).await?;
            caller
                .did(Act::IntakeTokenCreated, source)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        Ok(IntakeToken {
            token,
            url: format!("{}{INTAKE_PATH}", self.web_url),
        })
    }

    pub async fn list_sources(&self, caller: &Caller) -> anyhow::Result<Vec<IntakeSource>> {
        access::require_rota(&caller.account)?;
        Ok(store::intake::sources(&mut *self.store.connection().await?).await?)
    }

    pub async fn revoke_token(&self, caller: &Caller, source: &str) -> anyhow::Result<()> {
        access::require_rota(&caller.account)?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        if !store::intake::revoke(&mut tx, source).await? {
            bail!(
                Refusal::not_found(format!("no source named {source:?} has a token"))
                    .next(CoverStep::ListIntakeSources)
            );
        }
        caller
            .did(Act::IntakeTokenRevoked, source)
            .record(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }

    /// Opens the cancellation's gap under the rota's lock, unless it has one.
    pub(super) async fn take(
        &self,
        db: &mut Db,
        source: Source<'_>,
        cancellation: &Cancellation,
    ) -> anyhow::Result<CancellationOutcome> {
        store::rota::lock(db).await?;
        let record = store::intake::record_of(db, source, cancellation).await?;
        let outcome = match cancellation.judge(record, source)? {
            Verdict::Repeated(gap) => CancellationOutcome {
                gap,
                repeated: true,
            },
            Verdict::Open { slot_no } => {
                let gap = GapId::random();
                store::gaps::open_for_slot(db, gap, cancellation, slot_no).await?;
                let mut loaded = self.transactions.lock(db, gap).await?;
                self.transactions.save(db, &mut loaded).await?;
                CancellationOutcome {
                    gap,
                    repeated: false,
                }
            }
        };
        store::intake::note_arrival(db, source, &cancellation.event_id, outcome.gap).await?;
        Ok(outcome)
    }
}

async fn identify_source(db: &mut Db, authorization: &str) -> anyhow::Result<String> {
    let token = match authorization.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
        _ => "",
    };
    let unknown = || {
        Refusal::new(
            ErrorReason::Unauthenticated,
            "the intake token is missing, wrong or revoked",
        )
        .next(CoverStep::SendIntakeToken)
    };
    Ok(store::intake::source_of(db, &fingerprint(token.as_bytes()))
        .await?
        .ok_or_else(unknown)?)
}
