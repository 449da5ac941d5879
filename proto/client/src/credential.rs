//! A Relay certificate with its key: how an account or a worker gets one, keeps it and uses it.

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use anyhow::Context;
use backon::{ConstantBuilder, Retryable};
use rcgen::{CertificateParams, KeyPair};
use relay_proto::{
    Refusal,
    v1::{
        self, ErrorReason, certificate_service_client::CertificateServiceClient,
        enrollment_service_client::EnrollmentServiceClient,
    },
};
use relay_system::files;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde::{Deserialize, Serialize};
use tonic::Status;
use uuid::Uuid;

use crate::{
    dial::{Channel, Target},
    invite::Invite,
};

/// Has no `Debug`, so that the key stays out of logs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Credential {
    /// The account, or the worker's owner.
    pub account: String,
    /// The id of the account or worker that the certificate names.
    pub subject: Uuid,
    #[serde(flatten)]
    pub target: Target,
    #[serde(flatten)]
    issued: Issued,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Issued {
    /// In seconds since 1970.
    renew_at: i64,
    expires_at: i64,
    certificate: String,
    key: String,
}

impl Credential {
    /// Spends an invite. The key is made here, and only a certificate request leaves.
    pub async fn redeem(
        invite: Invite,
        account_name: String,
        worker: Option<v1::WorkerProfile>,
    ) -> anyhow::Result<Self> {
        let (key, csr) = new_key()?;
        let device_name = nix::unistd::gethostname()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let request = v1::RedeemRequest {
            secret: invite.secret.to_vec(),
            csr,
            account_name,
            worker,
            device_name,
        };
        let client = EnrollmentServiceClient::new(invite.target.channel(None)?);
        let reply = retry_briefly(async || client.clone().redeem(request.clone()).await).await?;
        Ok(Self {
            account: reply.account,
            subject: reply.subject_id.parse()?,
            target: invite.target,
            issued: Issued::new(reply.certificate, &key)?,
        })
    }

    pub fn load(path: &Path) -> anyhow::Result<Option<Self>> {
        files::read_toml(path)
    }

    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        files::write_toml(path, self)
    }

    /// Zero once the certificate is due for renewal.
    pub fn until_renewal(&self) -> Duration {
        until(self.issued.renew_at)
    }

    /// Zero once the certificate has expired.
    pub fn until_expiry(&self) -> Duration {
        until(self.issued.expires_at)
    }

    /// Gets the next certificate, for a new key, and saves it at `path`, where this one came from.
    pub async fn renew(&self, path: &Path) -> anyhow::Result<Self> {
        let (key, csr) = new_key()?;
        let mut client = CertificateServiceClient::new(self.channel()?);
        let reply = client
            .renew_certificate(v1::RenewCertificateRequest { csr })
            .await?
            .into_inner();
        let renewed = Self {
            issued: Issued::new(reply.certificate, &key)?,
            ..self.clone()
        };
        // Meanwhile the person may have logged out, or another process renewed it.
        if Self::load(path)?.is_some_and(|saved| saved.issued == self.issued) {
            renewed.save(path)?;
        }
        Ok(renewed)
    }

    pub fn channel(&self) -> anyhow::Result<Channel> {
        // The handshake would fail with no word of why.
        if self.until_expiry().is_zero() {
            return Err(Refusal::new(
                ErrorReason::Unauthenticated,
                "this machine's certificate expired while it was not in use",
            )
            .hint(
                "Log in again with an invite from `relayctl account add-device` or \
                 `relay-coordinator recover`, or remove the worker and enroll it again",
            )
            .into());
        }
        let Issued {
            certificate, key, ..
        } = &self.issued;
        let certificate = CertificateDer::from_pem_slice(certificate.as_bytes())
            .context("read the certificate")?;
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).context("read the key")?;
        self.target.channel(Some((certificate, key)))
    }
}

impl Issued {
    fn new(certificate: Option<v1::Certificate>, key: &KeyPair) -> anyhow::Result<Self> {
        let certificate = certificate.context("the coordinator sent no certificate")?;
        let [renew_at, expires_at] =
            [certificate.renew_at, certificate.expires_at].map(|at| at.unwrap_or_default().seconds);
        Ok(Self {
            renew_at,
            expires_at,
            certificate: certificate.pem,
            key: key.serialize_pem(),
        })
    }
}

/// A key, and a certificate request for it.
pub fn new_key() -> anyhow::Result<(KeyPair, String)> {
    let key = KeyPair::generate()?;
    let csr = CertificateParams::default()
        .serialize_request(&key)?
        .pem()?;
    Ok((key, csr))
}

fn until(unix_seconds: i64) -> Duration {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Duration::from_secs(unix_seconds.max(0) as u64).saturating_sub(now)
}

/// Makes a call that is safe to repeat, a second time if the connection failed the first.
pub async fn retry_briefly<T>(
    call: impl AsyncFn() -> Result<tonic::Response<T>, Status>,
) -> Result<T, Refusal> {
    let once_more = ConstantBuilder::new()
        .with_delay(Duration::from_millis(200))
        .with_max_times(1);
    let attempt = || async { call().await.map_err(Refusal::from) };
    let reply = attempt.retry(once_more).when(Refusal::is_transient).await?;
    Ok(reply.into_inner())
}
