//! Accounts, their devices and the audit log.

use derive_new::new;
use relay_rules::{
    identity::{Account, Act, GitIdentity, access},
    next_step::IdentityStep,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Page, Paged, Store,
    audit::{AuditEntry, AuditFilter},
    devices::Device,
};
use relay_types::ids::DeviceId;

use super::{
    caller::Caller,
    lookup::find_account,
    transaction::{begin, begin_once},
};
use crate::hub::{Hub, Job};

#[derive(Clone, new)]
pub struct Accounts {
    store: Store,
    hub: Hub,
}

impl Accounts {
    pub async fn list(&self, page: Page) -> anyhow::Result<Paged<Account>> {
        let mut db = self.store.connection().await?;
        Ok(store::accounts::list(&mut db, page).await?)
    }

    pub async fn set_git_identity(
        &self,
        caller: &Caller,
        identity: &GitIdentity,
    ) -> anyhow::Result<()> {
        let mut tx = begin(&self.store, caller).await?;
        store::accounts::set_git_identity(&mut tx, caller.account.id, identity).await?;
        Ok(tx.commit().await?)
    }

    pub async fn disable(&self, caller: &Caller, name: &str) -> anyhow::Result<()> {
        access::require_admin(&caller.account, "disable an account")?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let account = find_account(&mut tx, name).await?;
        access::require_another_admin(&store::accounts::lock_admins(&mut tx).await?, &account)?;
        store::accounts::disable(&mut tx, account.id).await?;
        caller
            .did(Act::AccountDisabled, name)
            .record(&mut tx)
            .await?;
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(())
    }

    pub async fn list_devices(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<Device>> {
        let mut db = self.store.connection().await?;
        Ok(store::devices::list(&mut db, caller.account.id, page).await?)
    }

    pub async fn revoke_device(&self, caller: &Caller, id: DeviceId) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let revoked = store::devices::revoke_own(&mut tx, caller.account.id, Some(id)).await?;
        let name = revoked.first().ok_or_else(|| {
            Refusal::not_found("you have no such device").next(IdentityStep::ListDevices)
        })?;
        caller
            .did(Act::DeviceRevoked, id)
            .detail(name)
            .record(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn list_audit_entries(
        &self,
        caller: &Caller,
        filter: AuditFilter<'_>,
        page: Page,
    ) -> anyhow::Result<Paged<AuditEntry>> {
        let mut db = self.store.connection().await?;
        Ok(store::audit::list(&mut db, &caller.account, filter, page).await?)
    }
}
