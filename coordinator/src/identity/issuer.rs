//! Signs a device's certificate, and records it.

use std::{sync::Arc, time::Duration};

use derive_new::new;
use rcgen::{CertificateSigningRequestParams, PublicKey};
use relay_rules::{
    identity::{Account, IssuedCertificate},
    refusal::Refusal,
};
use relay_store as store;
use relay_store::Db;
use relay_types::ids::{DeviceId, WorkerId};
use uuid::Uuid;

use super::keys::{Keys, fingerprint};

#[derive(Clone, new)]
pub struct CertificateIssuer {
    keys: Arc<Keys>,
    life: Duration,
}

impl CertificateIssuer {
    pub(super) async fn issue(
        &self,
        db: &mut Db,
        device: DeviceId,
        account: &Account,
        worker: Option<WorkerId>,
        key: &PublicKey,
    ) -> anyhow::Result<IssuedCertificate> {
        let kind = match worker {
            Some(_) => "worker",
            None if account.is_service() => "service",
            None => "account",
        };
        let (certificate, expires_at) =
            self.keys
                .issue(key, kind, subject_id(account, worker), self.life)?;
        store::devices::certify(db, device, &fingerprint(certificate.der()), expires_at).await?;
        // Renewal is early, so that a machine has two thirds of a life left when it is shut for a
        // long leave.
        Ok(IssuedCertificate {
            pem: certificate.pem(),
            renew_at: expires_at - self.life * 2 / 3,
            expires_at,
        })
    }

    pub(super) fn ca_pem(&self) -> String {
        self.keys.ca_pem.clone()
    }
}

/// The id that a certificate names.
pub(super) fn subject_id(account: &Account, worker: Option<WorkerId>) -> Uuid {
    worker.map_or(account.id.0, |worker| worker.0)
}

/// Reads a certificate request, of which only the public key is used.
pub(super) fn public_key(csr: &str) -> Result<PublicKey, Refusal> {
    let request = CertificateSigningRequestParams::from_pem(csr).map_err(|error| {
        Refusal::invalid(format!("cannot read the certificate request: {error}"))
    })?;
    Ok(request.public_key)
}
