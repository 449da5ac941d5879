//! Making invites, and turning them into certificates.

use std::time::Duration;

use anyhow::Context;
use rcgen::PublicKeyData;
use relay_client::{dial::Target, invite::Invite};
use relay_proto::v1::{self, InviteKind};
use relay_rules::{
    identity::{Act, access},
    refusal::{ErrorReason, Refusal},
    shim::timestamp,
};
use relay_store::{self as store, Db, Store, accounts::Account, audit::Entry};
use relay_types::{
    ids::{AccountId, DeviceId, InviteId, WorkerId, check_name},
    text::one_line,
};

use super::{
    Keys,
    accounts::find_even_if_disabled,
    certificates::{public_key, subject},
    fingerprint,
};
use crate::identity::{caller::Caller, service::Identity};

const RECOVERY_LIFE: Duration = Duration::from_hours(24);

/// `enable` allows one for a disabled account, which redeeming it lets back in.
pub async fn recovery_invite(
    store: &Store,
    keys: &Keys,
    target: Target,
    name: &str,
    enable: bool,
) -> anyhow::Result<Invite> {
    let mut tx = store.begin().await?;
    let (account, id) = (
        find_even_if_disabled(&mut tx, name).await?,
        InviteId::random(),
    );
    access::require_person(account.service, "be recovered")?;
    if account.disabled && !enable {
        return Err(Refusal::wrong_state(format!("{name} is disabled"))
            .hint("Add --enable to let them back in, with no projects or workers")
            .into());
    }
    let secret = keys.invite_secret(id);
    store::invites::insert(
        &mut tx,
        id,
        InviteKind::Recovery,
        Some(account.id),
        None,
        &fingerprint(&secret),
        RECOVERY_LIFE,
    )
    .await?;
    Entry::new(None, Act::RecoveryInvited, name)
        .record(&mut tx)
        .await?;
    tx.commit().await?;
    Ok(Invite { target, secret })
}

pub(super) async fn lock_invite(
    db: &mut Db,
    secret: &[u8],
) -> anyhow::Result<store::invites::Invite> {
    let unknown = || {
        Refusal::new(
            ErrorReason::InviteUnusable,
            "the coordinator does not know this invite",
        )
        .hint("Copy it again, or ask for a new one")
    };
    Ok(store::invites::lock(db, &fingerprint(secret))
        .await?
        .ok_or_else(unknown)?)
}

impl Identity {
    /// The invite for the first admin, which is the same at every replica. `None` once there is an
    /// admin.
    pub async fn invite_first_admin(&self) -> anyhow::Result<Option<Invite>> {
        let mut tx = self.store.begin().await?;
        store::cluster::lock(&mut tx).await?;
        if !store::accounts::lock_admins(&mut tx).await?.is_empty() {
            return Ok(None);
        }
        let id = match store::invites::renew_first_admin(&mut tx, self.settings.invite_ttl).await? {
            Some(id) => id,
            None => {
                let id = InviteId::random();
                self.insert_invite(&mut tx, id, InviteKind::FirstAdmin, None, None)
                    .await?;
                id
            }
        };
        tx.commit().await?;
        Ok(Some(self.invite(id)))
    }

    pub async fn redeem(&self, request: v1::RedeemRequest) -> anyhow::Result<v1::RedeemResponse> {
        let key = public_key(&request.csr)?;
        let key_hash = fingerprint(key.der_bytes());
        let mut tx = self.store.begin().await?;
        let invite = lock_invite(&mut tx, &request.secret).await?;
        if let Some((_, reply)) = invite.spent.filter(|(spent_by, _)| *spent_by == key_hash) {
            return Ok(reply);
        }
        let kind = invite.standing.kind;
        access::require_redeemable(&invite.standing, store::cluster::now(&mut tx).await?)?;
        access::require_fitting_use(
            kind,
            &request.account_name,
            request.worker.as_ref(),
            self.settings.demo,
        )?;

        let account = admit(&mut tx, invite.account, &request.account_name).await?;
        if kind == InviteKind::Recovery {
            store::devices::revoke(&mut tx, account.id, None, None).await?;
            store::invites::revoke_unspent(&mut tx, Some(account.id), None).await?;
            store::sessions::unlink_all(&mut tx, account.id).await?;
            // Whoever can make a recovery invite must not gain the owner's provider login by it.
            store::workers::suspend_all(&mut tx, account.id).await?;
        }
        let worker = match &request.worker {
            Some(profile) => Some(enroll(&mut tx, &account, profile).await?),
            None => None,
        };
        let machine = one_line(&request.device_name, 100);
        let device =
            store::devices::insert(&mut tx, DeviceId::random(), account.id, worker, &machine)
                .await?;
        let (act, named) = match (worker, kind) {
            (Some(worker), _) => (
                Act::WorkerEnrolled,
                store::workers::full_name(&mut tx, worker).await?,
            ),
            (None, InviteKind::Recovery) => (Act::AccountRecovered, account.name.clone()),
            (None, _) => (Act::LoggedIn, device.to_string()),
        };
        Entry::new(Some(account.id), act, named)
            .detail(machine)
            .record(&mut tx)
            .await?;
        let subject = subject(&account, worker);
        let reply = v1::RedeemResponse {
            certificate: Some(self.certify(&mut tx, device, subject, &key).await?),
            account: account.name,
            subject_id: subject.1.to_string(),
        };
        store::invites::spend(&mut tx, invite.id, &key_hash, &reply).await?;
        tx.commit().await?;
        self.hub.wake_job(crate::hub::Job::Scheduler);
        Ok(reply)
    }

    /// An invite for the caller's own account: nobody adds a device or a worker for anyone else.
    pub(super) async fn invite_self(
        &self,
        call: &Caller,
        kind: InviteKind,
    ) -> anyhow::Result<(String, Option<prost_types::Timestamp>)> {
        access::require_person(call.account.service, "add a device or a worker")?;
        let once = super::transaction::begin_once(&self.store, call).await?;
        if let Some(mut tx) = once.tx {
            self.insert_invite(
                &mut tx,
                InviteId(once.id),
                kind,
                Some(call.account.id),
                Some(call.device),
            )
            .await?;
            tx.commit().await?;
        }
        self.invite_with_expiry(InviteId(once.id)).await
    }

    pub(super) async fn insert_invite(
        &self,
        db: &mut Db,
        id: InviteId,
        kind: InviteKind,
        account: Option<AccountId>,
        issuer: Option<DeviceId>,
    ) -> sqlx::Result<()> {
        store::invites::insert(
            db,
            id,
            kind,
            account,
            issuer,
            &fingerprint(&self.keys.invite_secret(id)),
            self.settings.invite_ttl,
        )
        .await
    }

    pub(super) async fn invite_with_expiry(
        &self,
        id: InviteId,
    ) -> anyhow::Result<(String, Option<prost_types::Timestamp>)> {
        let expires_at = store::invites::expiry(&mut *self.store.connection().await?, id).await?;
        Ok((self.invite(id).to_string(), Some(timestamp(expires_at))))
    }

    fn invite(&self, id: InviteId) -> Invite {
        Invite {
            target: self.target.clone(),
            secret: self.keys.invite_secret(id),
        }
    }
}

async fn admit(db: &mut Db, invited: Option<AccountId>, name: &str) -> anyhow::Result<Account> {
    let id = match invited {
        Some(id) => id,
        None => {
            check_name("an account", name)?;
            store::accounts::invite(db, name, true)
                .await?
                .context("create the first admin")?
                .id
        }
    };
    let account = store::accounts::join(db, id).await?;
    if !name.is_empty() && name != account.name {
        return Err(Refusal::invalid(format!(
            "this invite is for {}, and only the first admin chooses a name",
            account.name
        ))
        .hint("Leave out --name")
        .into());
    }
    Ok(account)
}

async fn enroll(
    db: &mut Db,
    owner: &Account,
    profile: &v1::WorkerProfile,
) -> anyhow::Result<WorkerId> {
    check_name("a worker", &profile.name)?;
    check_name("an adapter", &profile.adapter)?;
    let taken = || {
        Refusal::new(
            ErrorReason::NameTaken,
            format!("{} already has a worker named {}", owner.name, profile.name),
        )
        .hint(format!(
            "Choose another name, or first run `relayctl worker remove {}`",
            profile.name
        ))
    };
    Ok(store::workers::insert(db, owner.id, profile)
        .await?
        .ok_or_else(taken)?)
}
