//! Making invites, and turning them into certificates.

use std::time::Duration;

use anyhow::Context;
use rcgen::{CertificateSigningRequestParams, PublicKeyData};
use relay_proto::{
    Refusal,
    dial::Target,
    ids::{AccountId, InviteId, WorkerId, check_name},
    invite::Invite,
    v1::{self, ErrorReason, InviteKind},
};

use super::{Keys, accounts::find_account, fingerprint};
use crate::{
    coordinator::{Call, Coordinator},
    rules::{access, timestamp},
    store::{self, Db, Store, accounts::Account},
};

const RECOVERY_LIFE: Duration = Duration::from_hours(24);

pub async fn recovery_invite(store: &Store, keys: &Keys, target: Target, account: &str) -> anyhow::Result<Invite> {
    let mut db = store.connection().await?;
    let (account, id) = (find_account(&mut db, account).await?, InviteId::random());
    let secret = keys.invite_secret(id);
    store::invites::insert(&mut db, id, InviteKind::Recovery, Some(account.id), &fingerprint(&secret), RECOVERY_LIFE)
        .await?;
    Ok(Invite { target, secret })
}

impl Coordinator {
    /// A fresh invite for the first admin, which replaces any earlier one. `None` once there is an admin.
    pub async fn invite_first_admin(&self) -> anyhow::Result<Option<Invite>> {
        let (mut tx, id) = (self.store.begin().await?, InviteId::random());
        store::invites::revoke_unspent(&mut tx, None, Some(InviteKind::FirstAdmin)).await?;
        let wanted = store::accounts::lock_admins(&mut tx).await?.is_empty();
        if wanted {
            self.insert_invite(&mut tx, id, InviteKind::FirstAdmin, None).await?;
        }
        tx.commit().await?;
        Ok(wanted.then(|| self.invite(id)))
    }

    pub async fn redeem(&self, request: v1::RedeemRequest) -> anyhow::Result<v1::RedeemResponse> {
        let csr = CertificateSigningRequestParams::from_pem(&request.csr)
            .map_err(|error| Refusal::invalid(format!("cannot read the certificate request: {error}")))?;
        let key_hash = fingerprint(csr.public_key.der_bytes());
        let mut tx = self.store.begin().await?;
        let invite = store::invites::lock(&mut tx, &fingerprint(&request.secret)).await?.ok_or_else(|| {
            Refusal::new(ErrorReason::InviteUnusable, "the coordinator does not know this invite")
                .hint("Copy it again, or ask for a new one")
        })?;
        if let Some((_, reply)) = invite.spent.filter(|(spent_by, _)| *spent_by == key_hash) {
            return Ok(reply);
        }
        let kind = invite.standing.kind;
        access::require_redeemable(&invite.standing, store::cluster::now(&mut tx).await?)?;
        access::require_fitting_use(kind, &request.account_name, request.worker.as_ref(), self.settings.demo)?;

        let account = admit(&mut tx, invite.account, &request.account_name).await?;
        if kind == InviteKind::Recovery {
            store::certificates::revoke(&mut tx, account.id, None).await?;
            store::invites::revoke_unspent(&mut tx, Some(account.id), None).await?;
        }
        let worker = match &request.worker {
            Some(profile) => Some(enroll(&mut tx, &account, profile).await?),
            None => None,
        };
        let (subject_kind, subject) = worker.map_or(("account", account.id.0), |worker| ("worker", worker.0));
        let (certificate, expires_at) = self.keys.issue(&csr.public_key, subject_kind, subject)?;
        store::certificates::insert(&mut tx, &fingerprint(certificate.der()), account.id, worker, expires_at).await?;
        let reply = v1::RedeemResponse {
            certificate: certificate.pem(),
            account: account.name,
            subject_id: subject.to_string(),
        };
        store::invites::spend(&mut tx, invite.id, &key_hash, &reply).await?;
        tx.commit().await?;
        Ok(reply)
    }

    /// An invite for the caller's own account: nobody adds a device or a worker for anyone else.
    pub(super) async fn invite_self(
        &self,
        call: &Call,
        kind: InviteKind,
    ) -> anyhow::Result<(String, Option<prost_types::Timestamp>)> {
        let once = self.begin_once(call).await?;
        if let Some(mut tx) = once.tx {
            self.insert_invite(&mut tx, InviteId(once.id), kind, Some(call.account.id)).await?;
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
    ) -> sqlx::Result<()> {
        store::invites::insert(
            db,
            id,
            kind,
            account,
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
        Invite { target: self.target.clone(), secret: self.keys.invite_secret(id) }
    }
}

async fn admit(db: &mut Db, invited: Option<AccountId>, name: &str) -> anyhow::Result<Account> {
    let id = match invited {
        Some(id) => id,
        None => {
            check_name("an account", name)?;
            store::accounts::invite(db, name, true).await?.context("create the first admin")?.id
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

async fn enroll(db: &mut Db, owner: &Account, profile: &v1::WorkerProfile) -> anyhow::Result<WorkerId> {
    check_name("a worker", &profile.name)?;
    check_name("an adapter", &profile.adapter)?;
    let taken = || {
        Refusal::new(ErrorReason::NameTaken, format!("{} already has a worker named {}", owner.name, profile.name))
            .hint(format!("Choose another name, or first run `relayctl worker remove {}`", profile.name))
    };
    Ok(store::workers::insert(db, owner.id, profile).await?.ok_or_else(taken)?)
}
