//! A Relay certificate with its key: how an account or a worker gets one, keeps it and uses it.

use std::{path::Path, time::Duration};

use anyhow::Context;
use rcgen::{CertificateParams, KeyPair};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde::{Deserialize, Serialize};
use tonic::{Status, transport::Channel};
use uuid::Uuid;

use crate::{
    Refusal,
    dial::Target,
    files,
    invite::Invite,
    v1::{self, enrollment_service_client::EnrollmentServiceClient},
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
        let key = KeyPair::generate()?;
        let csr = CertificateParams::default().serialize_request(&key)?.pem()?;
        let request = v1::RedeemRequest { secret: invite.secret.to_vec(), csr, account_name, worker };
        let client = EnrollmentServiceClient::new(invite.target.channel(None)?);
        let reply = retry_briefly(async || client.clone().redeem(request.clone()).await).await?;
        Ok(Self {
            account: reply.account,
            subject: reply.subject_id.parse()?,
            target: invite.target,
            certificate: reply.certificate,
            key: key.serialize_pem(),
        })
    }

    pub fn load(path: &Path) -> anyhow::Result<Option<Self>> {
        files::read_toml(path)
    }

    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        files::write_toml(path, self)
    }

    pub fn channel(&self) -> anyhow::Result<Channel> {
        let certificate =
            CertificateDer::from_pem_slice(self.certificate.as_bytes()).context("read the certificate")?;
        let key = PrivateKeyDer::from_pem_slice(self.key.as_bytes()).context("read the key")?;
        self.target.channel(Some((certificate, key)))
    }
}

/// Makes a call that is safe to repeat, a second time if the connection failed the first.
pub async fn retry_briefly<T>(call: impl AsyncFn() -> Result<tonic::Response<T>, Status>) -> Result<T, Refusal> {
    let reply = match call().await.map_err(Refusal::from) {
        Err(refusal) if refusal.is_transient() => {
            tokio::time::sleep(Duration::from_millis(200)).await;
            call().await?
        }
        first => first?,
    };
    Ok(reply.into_inner())
}
