//! Whom a certificate names; and issuing, renewing and revoking it.

use rcgen::{CertificateSigningRequestParams, PublicKey};
use relay_proto::{
    Refusal,
    ids::{DeviceId, WorkerId},
    v1::{self, Act},
};
use uuid::Uuid;

use super::{enrollment::lock_invite, fingerprint};
use crate::{
    coordinator::{Call, Coordinator},
    rules::{access, timestamp},
    store::{self, Db, Page, accounts::Account, devices::Holder},
};

/// The holder of a certificate that is good at this moment.
pub async fn require_holder(
    db: &mut Db,
    fingerprint: &[u8],
    even_if_suspended: bool,
) -> anyhow::Result<Holder> {
    match store::devices::holder(db, fingerprint).await? {
        Some(holder) if even_if_suspended || !holder.suspended => Ok(holder),
        found => Err(access::turned_away(found.is_some()).into()),
    }
}

/// The kind and id that a certificate names.
pub(super) fn subject(account: &Account, worker: Option<WorkerId>) -> (&'static str, Uuid) {
    worker.map_or(
        (
            if account.service {
                "service"
            } else {
                "account"
            },
            account.id.0,
        ),
        |worker| ("worker", worker.0),
    )
}

pub(super) fn public_key(csr: &str) -> Result<PublicKey, Refusal> {
    let request = CertificateSigningRequestParams::from_pem(csr).map_err(|error| {
        Refusal::invalid(format!("cannot read the certificate request: {error}"))
    })?;
    Ok(request.public_key)
}

impl Coordinator {
    pub async fn identify(
        &self,
        fingerprint: Vec<u8>,
        even_if_suspended: bool,
    ) -> anyhow::Result<Call> {
        let holder = require_holder(
            &mut *self.reserved.connection().await?,
            &fingerprint,
            even_if_suspended,
        )
        .await?;
        let ending = if holder.suspended {
            Default::default()
        } else {
            self.revocations.ending(&fingerprint)
        };
        let Holder {
            account,
            device,
            worker,
            rota_only,
            ..
        } = holder;
        Ok(Call {
            account,
            device,
            worker,
            rota_only,
            fingerprint,
            ending,
            idempotency: None,
        })
    }

    pub async fn renew_certificate(
        &self,
        call: &Call,
        request: v1::RenewCertificateRequest,
    ) -> anyhow::Result<v1::RenewCertificateResponse> {
        let (key, mut tx) = (public_key(&request.csr)?, self.begin(call).await?);
        let certificate = self
            .certify(
                &mut tx,
                call.device,
                subject(&call.account, call.worker),
                &key,
            )
            .await?;
        tx.commit().await?;
        Ok(v1::RenewCertificateResponse {
            certificate: Some(certificate),
        })
    }

    /// Takes both the worker's key, which is only on its machine, and a token that the account's new key has made.
    pub async fn confirm_worker(
        &self,
        call: &Call,
        request: v1::ConfirmWorkerRequest,
    ) -> anyhow::Result<v1::ConfirmWorkerResponse> {
        let (worker, mut tx) = (call.worker()?, self.store.begin().await?);
        if require_holder(&mut tx, &call.fingerprint, true)
            .await?
            .suspended
        {
            let token = lock_invite(&mut tx, &request.secret).await?;
            access::require_redeemable(&token.standing, store::cluster::now(&mut tx).await?)?;
            access::require_owners_token(token.standing.kind, token.account, call.account.id)?;
            store::invites::spend(&mut tx, token.id, &call.fingerprint, &Default::default())
                .await?;
            store::workers::confirm(&mut tx, worker).await?;
            call.did(
                Act::WorkerConfirmed,
                store::workers::full_name(&mut tx, worker).await?,
            )
            .record(&mut tx)
            .await?;
            self.commit_and_review(tx).await?;
        }
        Ok(v1::ConfirmWorkerResponse {})
    }

    pub async fn list_devices(
        &self,
        call: &Call,
        request: v1::ListDevicesRequest,
    ) -> anyhow::Result<v1::ListDevicesResponse> {
        let (mut db, page) = (
            self.store.connection().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let (devices, next_page_token) =
            store::devices::list(&mut db, call.account.id, call.device, page).await?;
        Ok(v1::ListDevicesResponse {
            devices,
            next_page_token,
        })
    }

    pub async fn revoke_device(
        &self,
        call: &Call,
        request: v1::RevokeDeviceRequest,
    ) -> anyhow::Result<v1::RevokeDeviceResponse> {
        let id = if request.id.is_empty() {
            call.device
        } else {
            request.id.parse()?
        };
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let name = store::devices::revoke(&mut tx, call.account.id, None, Some(id))
                .await?
                .pop();
            let name = name.ok_or_else(|| {
                Refusal::not_found("you have no such device").hint("See `relayctl account devices`")
            })?;
            call.did(Act::DeviceRevoked, id)
                .detail(name)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        Ok(v1::RevokeDeviceResponse {})
    }

    pub(super) async fn certify(
        &self,
        db: &mut Db,
        device: DeviceId,
        subject: (&str, Uuid),
        key: &PublicKey,
    ) -> anyhow::Result<v1::Certificate> {
        let life = self.settings.certificate_ttl;
        let (certificate, expires_at) = self.keys.issue(key, subject, life)?;
        store::devices::certify(db, device, &fingerprint(certificate.der()), expires_at).await?;
        // Early, so that a machine that was in use has two thirds of a life left when it is shut for a long leave.
        let renew_at = expires_at - life * 2 / 3;
        Ok(v1::Certificate {
            pem: certificate.pem(),
            renew_at: Some(timestamp(renew_at)),
            expires_at: Some(timestamp(expires_at)),
        })
    }
}
