//! Turning an invite into a certificate, and what its holder then does with it.

use anyhow::{Context, bail};
use derive_new::new;
use rcgen::PublicKeyData;
use relay_rules::{
    identity::{
        Account, AccountKind, Act, Enrollment, InviteKind, IssuedCertificate, Mode, StoredInvite,
        WorkerProfile,
    },
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, Store, audit::NewEntry};
use relay_types::{
    ids::{AccountId, DeviceId, WorkerId, check_name},
    text::one_line,
};

use super::{
    authentication::{Suspended, require_holder},
    caller::Caller,
    issuer::{CertificateIssuer, public_key, subject_id},
    keys::fingerprint,
    transaction::begin,
    workers::audit_worker,
};
use crate::hub::{Hub, Job};

const MAX_DEVICE_NAME_BYTES: usize = 100;

#[derive(Clone, new)]
pub struct Certificates {
    store: Store,
    issuer: CertificateIssuer,
    hub: Hub,
    mode: Mode,
}

pub struct Redemption {
    pub secret: Vec<u8>,
    pub csr: String,
    /// The name that the first admin chooses. It is empty for any other invite.
    pub account_name: String,
    pub worker: Option<WorkerProfile>,
    pub device_name: String,
}

impl Certificates {
    /// Spends an invite. Repeating the call with the same key returns the same certificate.
    pub async fn redeem(&self, request: Redemption) -> anyhow::Result<Enrollment> {
        let key = public_key(&request.csr)?;
        let key_hash = fingerprint(key.der_bytes());
        let mut tx = self.store.begin().await?;
        let invite = lock_invite(&mut tx, &request.secret).await?;
        if let Some(earlier) = invite.earlier_enrollment(&key_hash) {
            return Ok(earlier.clone());
        }
        invite.require_redeemable(store::cluster::now(&mut tx).await?)?;
        invite.require_fitting_use(&request.account_name, request.worker.as_ref(), self.mode)?;

        let account = join_account(&mut tx, invite.account, &request.account_name).await?;
        if invite.kind == InviteKind::Recovery {
            end_earlier_access(&mut tx, account.id).await?;
        }
        let worker = match &request.worker {
            Some(profile) => Some(enroll_worker(&mut tx, &account, profile).await?),
            None => None,
        };
        let device = DeviceId::random();
        let machine = one_line(&request.device_name, MAX_DEVICE_NAME_BYTES);
        store::devices::insert(&mut tx, device, account.id, worker, &machine).await?;
        let did = |act, subject: String| NewEntry::new(Some(account.id), act, subject);
        let entry = match (worker, invite.kind) {
            (Some(worker), _) => did(
                Act::WorkerEnrolled,
                store::workers::full_name(&mut tx, worker).await?,
            ),
            (None, InviteKind::Recovery) => did(Act::AccountRecovered, account.name.clone()),
            (None, _) => did(Act::LoggedIn, device.to_string()),
        };
        entry.detail(machine).record(&mut tx).await?;

        let enrollment = Enrollment {
            certificate: self
                .issuer
                .issue(&mut tx, device, &account, worker, &key)
                .await?,
            subject_id: subject_id(&account, worker),
            account: account.name,
        };
        store::invites::spend(&mut tx, invite.id, &key_hash, Some(&enrollment)).await?;
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(enrollment)
    }

    pub async fn renew(&self, caller: &Caller, csr: &str) -> anyhow::Result<IssuedCertificate> {
        let key = public_key(csr)?;
        let mut tx = begin(&self.store, caller).await?;
        let certificate = self
            .issuer
            .issue(&mut tx, caller.device, &caller.account, caller.worker, &key)
            .await?;
        tx.commit().await?;
        Ok(certificate)
    }

    /// Ends a worker's suspension. That takes both the worker's key, which is only on its machine,
    /// and a token that the account's new key has made.
    pub async fn confirm_worker(&self, caller: &Caller, secret: &[u8]) -> anyhow::Result<()> {
        let worker = caller.worker()?;
        let mut tx = self.store.begin().await?;
        if !require_holder(&mut tx, &caller.fingerprint, Suspended::Admit)
            .await?
            .suspended
        {
            return Ok(());
        }
        let token = lock_invite(&mut tx, secret).await?;
        token.require_redeemable(store::cluster::now(&mut tx).await?)?;
        token.require_token_of(caller.account.id)?;
        store::invites::spend(&mut tx, token.id, &caller.fingerprint, None).await?;
        store::workers::end_suspension(&mut tx, worker).await?;
        audit_worker(&mut tx, caller, Act::WorkerConfirmed, worker)
            .await?
            .record(&mut tx)
            .await?;
        tx.commit().await?;
        self.hub.wake_job(Job::Scheduler);
        Ok(())
    }
}

async fn lock_invite(db: &mut Db, secret: &[u8]) -> anyhow::Result<StoredInvite> {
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

/// With no account `invited`, creates the first admin.
async fn join_account(
    db: &mut Db,
    invited: Option<AccountId>,
    name: &str,
) -> anyhow::Result<Account> {
    let id = match invited {
        Some(id) => id,
        None => {
            check_name("an account", name)?;
            let admin = store::accounts::invite(db, name, AccountKind::Admin).await?;
            admin.context("create the first admin")?.id
        }
    };
    let account = store::accounts::join(db, id).await?;
    if !name.is_empty() && name != account.name {
        bail!(
            Refusal::invalid(format!(
                "this invite is for {}, and only the first admin chooses a name",
                account.name
            ))
            .hint("Leave out --name")
        );
    }
    Ok(account)
}

async fn end_earlier_access(db: &mut Db, account: AccountId) -> sqlx::Result<()> {
    store::devices::revoke_all(db, account, None).await?;
    store::invites::revoke_unspent(db, account, None).await?;
    store::sessions::unlink_all(db, account).await?;
    // Whoever can make a recovery invite must not gain the owner's provider login by it.
    store::workers::suspend_all(db, account).await
}

async fn enroll_worker(
    db: &mut Db,
    owner: &Account,
    profile: &WorkerProfile,
) -> anyhow::Result<WorkerId> {
    check_name("a worker", &profile.name)?;
    check_name("an adapter", &profile.adapter)?;
    let taken = || {
        Refusal::new(
            ErrorReason::NameTaken,
            format!("{} already has a worker named {}", owner.name, profile.name),
        )
        .next(IdentityStep::ChooseAnotherWorkerName {
            taken: profile.name.clone(),
        })
    };
    Ok(store::workers::insert(db, owner.id, profile)
        .await?
        .ok_or_else(taken)?)
}
