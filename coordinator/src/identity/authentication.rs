//! Finds whom a certificate names.

use anyhow::bail;
use derive_new::new;
use relay_rules::identity::access;
use relay_store as store;
use relay_store::{Db, Store, devices::CertificateHolder};

use super::{
    caller::Caller,
    revocation::{Revocations, RevokedSignal},
};

use crate::recent::Recent;

/// Whether a suspended worker is let in. It is only to confirm itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspended {
    Refuse,
    Admit,
}

#[derive(Clone, new)]
pub struct Authenticator {
    /// The reserved pool, since every call waits for this.
    store: Store,
    revocations: Revocations,
    #[new(default)]
    recognized: Recent<Vec<u8>, Caller>,
}

impl Authenticator {
    /// For a frequent call that checks the certificate in the statement that writes, and reads
    /// nothing of the account. The database is asked only the first time.
    pub async fn recognize(&self, fingerprint: Vec<u8>) -> anyhow::Result<Caller> {
        let caller = match self.recognized.take(&fingerprint) {
            Some(caller) if !caller.revoked.initialized() => caller,
            _ => Box::pin(self.identify(fingerprint.clone(), Suspended::Refuse)).await?,
        };
        self.recognized.put(fingerprint, caller.clone());
        Ok(caller)
    }

    pub async fn identify(
        &self,
        fingerprint: Vec<u8>,
        suspended: Suspended,
    ) -> anyhow::Result<Caller> {
        let mut db = self.store.connection().await?;
        let holder = require_holder(&mut db, &fingerprint, suspended).await?;
        let revoked = if holder.suspended {
            RevokedSignal::default()
        } else {
            self.revocations.watch(&fingerprint)
        };
        Ok(Caller {
            account: holder.account,
            device: holder.device,
            worker: holder.worker,
            rota_only: holder.rota_only,
            fingerprint,
            revoked,
            idempotency: None,
        })
    }
}

/// The holder of a certificate that is good at this moment.
pub(super) async fn require_holder(
    db: &mut Db,
    fingerprint: &[u8],
    suspended: Suspended,
) -> anyhow::Result<CertificateHolder> {
    match store::devices::holder(db, fingerprint).await? {
        None => bail!(access::certificate_ended()),
        Some(holder) if holder.suspended && suspended == Suspended::Refuse => {
            bail!(access::worker_suspended())
        }
        Some(holder) => Ok(holder),
    }
}
