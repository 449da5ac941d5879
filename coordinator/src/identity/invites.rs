//! Making, listing and revoking invites.

use std::{sync::Arc, time::Duration};

use anyhow::bail;
use derive_new::new;
use jiff::Timestamp;
use relay_client::{dial::Target, invite::Invite};
use relay_rules::{
    identity::{AccountKind, Act, InviteKind, Role, access},
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{
    Db, Page, Paged, Store,
    audit::NewEntry,
    invites::{NewInvite, PendingInvite},
};
use relay_types::ids::{AccountId, DeviceId, InviteId, check_name};

use super::{
    caller::Caller,
    keys::{Keys, fingerprint},
    lookup::{find_account_even_if_disabled, find_project},
    projects::set_role,
    transaction::begin_once,
};

const RECOVERY_LIFE: Duration = Duration::from_hours(24);

#[derive(Clone, new)]
pub struct Invites {
    store: Store,
    keys: Arc<Keys>,
    /// Where invites lead.
    target: Target,
    life: Duration,
}

pub struct IssuedInvite {
    pub invite: Invite,
    pub expires_at: Timestamp,
}

pub struct AccountInvite {
    pub issued: IssuedInvite,
    /// What it logs in, which for a repeated invite may be more than was asked for.
    pub kind: AccountKind,
}

/// Whether a recovery invite may be for a disabled account, which redeeming it lets back in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfDisabled {
    Refuse,
    Enable,
}

impl Invites {
    /// Creates an account and its invite, or a new invite for an account that has never logged in.
    pub async fn invite_account(
        &self,
        caller: &Caller,
        name: &str,
        kind: AccountKind,
        projects: &[String],
    ) -> anyhow::Result<AccountInvite> {
        access::require_admin(&caller.account, "invite someone")?;
        check_name("an account", name)?;
        let write = begin_once(&self.store, caller).await?;
        let id = InviteId(write.id);
        if let Some(mut tx) = write.tx {
            let account = store::accounts::invite(&mut tx, name, kind)
                .await?
                .ok_or_else(|| name_taken(name))?;
            let detail = if account.is_admin() { "admin" } else { "" };
            caller
                .did(Act::AccountInvited, name)
                .detail(detail)
                .record(&mut tx)
                .await?;
            for project in projects {
                let project = find_project(&mut tx, &caller.account, project)
                    .await?
                    .project;
                if !store::members::has(&mut tx, project.id, account.id).await? {
                    set_role(&mut tx, caller, project.id, &account, Role::Member).await?;
                }
            }
            store::invites::revoke_unspent(&mut tx, account.id, None).await?;
            self.insert(
                &mut tx,
                id,
                InviteKind::Account,
                Some(account.id),
                Some(caller.device),
            )
            .await?;
            tx.commit().await?;
        }
        let account =
            find_account_even_if_disabled(&mut *self.store.connection().await?, name).await?;
        Ok(AccountInvite {
            issued: self.issued(id).await?,
            kind: account.kind,
        })
    }

    /// Makes an invite for the caller's own account. Nobody adds a device or a worker for anyone
    /// else.
    pub async fn invite_self(
        &self,
        caller: &Caller,
        kind: InviteKind,
    ) -> anyhow::Result<IssuedInvite> {
        access::require_person(&caller.account, "add a device or a worker")?;
        let write = begin_once(&self.store, caller).await?;
        let id = InviteId(write.id);
        if let Some(mut tx) = write.tx {
            self.insert(
                &mut tx,
                id,
                kind,
                Some(caller.account.id),
                Some(caller.device),
            )
            .await?;
            tx.commit().await?;
        }
        self.issued(id).await
    }

    /// The invite for the first admin, which is the same at every replica. `None` once there is an
    /// admin.
    pub async fn invite_first_admin(&self) -> anyhow::Result<Option<Invite>> {
        let mut tx = self.store.begin().await?;
        store::cluster::lock(&mut tx).await?;
        if !store::accounts::lock_admins(&mut tx).await?.is_empty() {
            return Ok(None);
        }
        let id = match store::invites::renew_first_admin(&mut tx, self.life).await? {
            Some(id) => id,
            None => {
                let id = InviteId::random();
                self.insert(&mut tx, id, InviteKind::FirstAdmin, None, None)
                    .await?;
                id
            }
        };
        tx.commit().await?;
        Ok(Some(self.invite(id)))
    }

    /// Makes a recovery invite, for the operator.
    pub async fn recover(
        store: Store,
        keys: Keys,
        target: Target,
        name: &str,
        if_disabled: IfDisabled,
    ) -> anyhow::Result<Invite> {
        let mut tx = store.begin().await?;
        let account = find_account_even_if_disabled(&mut tx, name).await?;
        access::require_person(&account, "be recovered")?;
        if account.disabled && if_disabled == IfDisabled::Refuse {
            bail!(
                Refusal::wrong_state(format!("{name} is disabled"))
                    .hint("Add --enable to let them back in, with no projects or workers")
            );
        }
        let invites = Self::new(store, Arc::new(keys), target, RECOVERY_LIFE);
        let id = InviteId::random();
        invites
            .insert(&mut tx, id, InviteKind::Recovery, Some(account.id), None)
            .await?;
        NewEntry::new(None, Act::RecoveryInvited, name)
            .record(&mut tx)
            .await?;
        tx.commit().await?;
        Ok(invites.invite(id))
    }

    pub async fn list(&self, caller: &Caller, page: Page) -> anyhow::Result<Paged<PendingInvite>> {
        let mut db = self.store.connection().await?;
        Ok(store::invites::list_pending(&mut db, own_unless_admin(caller), page).await?)
    }

    pub async fn revoke(&self, caller: &Caller, id: InviteId) -> anyhow::Result<()> {
        let Some(mut tx) = begin_once(&self.store, caller).await?.tx else {
            return Ok(());
        };
        if !store::invites::revoke(&mut tx, id, own_unless_admin(caller)).await? {
            bail!(
                Refusal::not_found("there is no such unspent invite")
                    .next(IdentityStep::ListInvites)
            );
        }
        caller.did(Act::InviteRevoked, id).record(&mut tx).await?;
        Ok(tx.commit().await?)
    }

    async fn insert(
        &self,
        db: &mut Db,
        id: InviteId,
        kind: InviteKind,
        account: Option<AccountId>,
        issuer: Option<DeviceId>,
    ) -> sqlx::Result<()> {
        store::invites::insert(
            db,
            NewInvite {
                id,
                kind,
                account,
                issuer,
                secret_hash: fingerprint(&self.keys.invite_secret(id)),
                life: self.life,
            },
        )
        .await
    }

    async fn issued(&self, id: InviteId) -> anyhow::Result<IssuedInvite> {
        let mut db = self.store.connection().await?;
        Ok(IssuedInvite {
            invite: self.invite(id),
            expires_at: store::invites::expiry(&mut db, id).await?,
        })
    }

    fn invite(&self, id: InviteId) -> Invite {
        Invite {
            target: self.target.clone(),
            secret: self.keys.invite_secret(id),
        }
    }
}

fn own_unless_admin(caller: &Caller) -> Option<AccountId> {
    (!caller.account.is_admin()).then_some(caller.account.id)
}

fn name_taken(name: &str) -> Refusal {
    let message = format!(
        "{name} is the name of someone who has logged in, and stays theirs even if they are \
         disabled"
    );
    Refusal::new(ErrorReason::NameTaken, message).next(IdentityStep::ChooseAnotherAccountName {
        taken: name.to_owned(),
    })
}
