//! Accounts, their devices and the audit log.

use derive_new::new;
use relay_rules::{
    identity::{Account, AccountKind, Act, GitIdentity, access},
    next_step::IdentityStep,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store,
    audit::{AuditEntry, AuditFilter},
    devices::{Device, EndedDevice},
};
use relay_types::ids::DeviceId;

use super::{
    caller::Caller,
    lookup::find_account,
    sessions::end_mailed_access,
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

    /// Makes a person an admin, or a member again.
    pub async fn set_kind(
        &self,
        caller: &Caller,
        name: &str,
        kind: AccountKind,
    ) -> anyhow::Result<()> {
        access::require_admin(&caller.account, "change an account's role")?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let admins = store::accounts::lock_admins(&mut tx).await?;
        let account = find_account(&mut tx, name).await?;
        access::require_person(&account, "be an admin")?;
        if account.kind == kind {
            return Ok(());
        }
        store::accounts::set_kind(&mut tx, account.id, kind).await?;
        if account.is_admin() {
            access::require_another_admin(&admins, &account)?;
            store::invites::revoke_made_by(&mut tx, account.id).await?;
            end_mailed_access(&mut tx, caller, account.id).await?;
        }
        caller
            .did(Act::RoleChanged, name)
            .detail(kind)
            .record(&mut tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn list_devices(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<Device>> {
        let mut db = self.store.connection().await?;
        Ok(store::devices::list(&mut db, caller.account.id, page).await?)
    }

    /// The browsers that it signed in go with it, but for the caller's own.
    pub async fn revoke_device(&self, caller: &Caller, id: DeviceId) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        let ended =
            store::devices::revoke_with_browsers(&mut tx, caller.account.id, id, caller.device)
                .await?;
        anyhow::ensure!(
            !ended.is_empty(),
            Refusal::not_found("you have no such device").next(IdentityStep::ListDevices)
        );
        audit_ended(&mut tx, caller, &ended).await?;
        Ok(tx.commit().await?)
    }

    /// Returns the names of those that it ended.
    pub async fn revoke_other_devices(&self, caller: &Caller) -> anyhow::Result<Vec<String>> {
        access::require_person(&caller.account, "end its other credentials")?;
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(Vec::new());
        };
        let ended =
            store::devices::revoke_all(&mut tx, caller.account.id, Some(caller.device)).await?;
        audit_ended(&mut tx, caller, &ended).await?;
        tx.commit().await?;
        Ok(ended.into_iter().map(|device| device.name).collect())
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

async fn audit_ended(db: &mut Db, caller: &Caller, ended: &[EndedDevice]) -> sqlx::Result<()> {
    for device in ended {
        caller
            .did(Act::DeviceRevoked, device.id)
            .detail(&device.name)
            .record(db)
            .await?;
    }
    Ok(())
}
