//! The organisation's policies, an account's preferences, and a demo's clock.

use derive_new::new;
use relay_rules::{
    cover::{
        GapKind,
        policy::{CoverPolicy, organization_name},
    },
    identity::{Act, Mode, access},
    input::Setting,
    refusal::Refusal,
    roster::{Preferences, RosterEdit, time_zone},
};
use relay_store as store;
use relay_store::{Store, organization::Organization};

use super::{gap_transactions::GapTransactions, outbox::Outbox, rota::Rota};
use crate::identity::{Caller, begin, begin_once, end_mailed_access, find_account};

#[derive(Clone, new)]
pub struct Policies {
    store: Store,
    transactions: GapTransactions,
    outbox: Outbox,
    rota: Rota,
    mode: Mode,
}

pub struct PolicyView {
    pub shift: CoverPolicy,
    pub conversation: CoverPolicy,
    pub organization: Organization,
    pub planner: String,
    pub mail_is_captured: bool,
    pub mail_domains: Vec<String>,
}

#[derive(Default)]
pub struct PolicyChange {
    pub settings: Option<(GapKind, Vec<Setting>)>,
    pub time_zone: Option<(String, ShiftTimes)>,
    pub organization: Option<String>,
}

/// What a new time zone does to the shifts that there are.
#[derive(Clone, Copy, PartialEq)]
pub enum ShiftTimes {
    /// A shift at 10:00 is still at 10:00.
    KeepClock,
    Convert,
}

impl Policies {
    pub async fn get(&self) -> anyhow::Result<PolicyView> {
        let mut tx = self.store.snapshot().await?;
        Ok(PolicyView {
            organization: store::organization::get(&mut tx).await?,
            shift: self
                .transactions
                .newest_policy(&mut tx, GapKind::Shift)
                .await?,
            conversation: self
                .transactions
                .newest_policy(&mut tx, GapKind::Conversation)
                .await?,
            planner: self.transactions.planner_name().to_owned(),
            mail_is_captured: self.outbox.captures_mail(),
            mail_domains: self.outbox.domains().to_vec(),
        })
    }

    pub async fn organization(&self) -> anyhow::Result<Organization> {
        Ok(store::organization::get(&mut *self.store.connection().await?).await?)
    }

    pub async fn update(&self, caller: &Caller, change: PolicyChange) -> anyhow::Result<()> {
        access::require_admin(&caller.account, "change the policy")?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        store::rota::lock(&mut tx).await?;
        if let Some((kind, settings)) = change.settings {
            let next = self
                .transactions
                .newest_policy(&mut tx, kind)
                .await?
                .amended(kind, &settings)?;
            store::organization::add_policy(&mut tx, kind, &next).await?;
            caller
                .did(Act::PolicyChanged, kind)
                .detail(format!("version {}", next.version))
                .record(&mut tx)
                .await?;
        }
        if let Some(name) = change.organization {
            let name = organization_name(&name)?;
            store::organization::set_name(&mut tx, &name).await?;
            caller
                .did(Act::PolicyChanged, "name")
                .detail(name)
                .record(&mut tx)
                .await?;
        }
        if let Some((name, times)) = change.time_zone {
            let old = store::organization::get(&mut tx).await?.zone;
            let zone = time_zone(&name).map_err(|_| {
                Refusal::invalid(format!("{name:?} is not a time zone"))
                    .hint("Use a name such as Europe/Lisbon")
                    .about("time_zone")
            })?;
            store::organization::set_time_zone(&mut tx, &zone).await?;
            caller
                .did(Act::PolicyChanged, "time zone")
                .detail(name)
                .record(&mut tx)
                .await?;
            let edit = match times {
                ShiftTimes::KeepClock => RosterEdit::KeepClockTimes(&old),
                ShiftTimes::Convert => RosterEdit::Nothing,
            };
            self.rota.apply(&mut tx, edit).await?;
        }
        self.transactions.commit_rota(tx).await
    }

    /// Changes how an account is asked about conversations, and returns what then stands.
    pub async fn update_preferences(
        &self,
        caller: &Caller,
        name: &str,
        settings: &[Setting],
    ) -> anyhow::Result<Preferences> {
        access::require_own_preferences(&caller.account, name, settings)?;
        let mut tx = begin(&self.store, caller).await?;
        let account = find_account(&mut tx, name).await?;
        access::require_person(&account, "be asked for cover")?;
        let old = store::accounts::lock_preferences(&mut tx, account.id).await?;
        let new = old.with(name, settings)?;
        if new.email != old.email {
            end_mailed_access(&mut tx, caller, account.id).await?;
            caller
                .did(Act::MailAddressChanged, name)
                .record(&mut tx)
                .await?;
        }
        store::accounts::set_preferences(&mut tx, account.id, &new).await?;
        tx.commit().await?;
        Ok(new)
    }

    /// Returns once the gaps have caught up with the clock.
    pub async fn advance_demo_clock(
        &self,
        caller: &Caller,
        seconds: i64,
    ) -> anyhow::Result<Organization> {
        access::require_admin(&caller.account, "move the demo clock")?;
        access::require_demo_leap(self.mode, seconds)?;
        if let Some(mut tx) = begin_once(&self.store, caller).await?.tx {
            store::organization::advance_demo_clock(&mut tx, seconds).await?;
            self.transactions.commit_rota(tx).await?;
        }
        self.transactions.work_due(|_, _| false).await;
        self.organization().await
    }
}
