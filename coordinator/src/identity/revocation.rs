//! Ending the calls in flight of a certificate that is no longer good. TLS checks one only when it
//! connects.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use derive_new::new;
use relay_rules::{identity::access, refusal::Refusal};
use relay_store as store;
use relay_store::Store;
use tokio::sync::SetOnce;

const INTERVAL: Duration = Duration::from_secs(1);

/// Is set when the certificate of a call has been revoked or suspended, or has expired.
pub type RevokedSignal = Arc<SetOnce<Refusal>>;

type Watched = HashMap<Vec<u8>, Weak<SetOnce<Refusal>>>;

/// The certificates that have calls in flight.
#[derive(Clone, new)]
pub struct Revocations {
    store: Store,
    #[new(default)]
    watched: Arc<Mutex<Watched>>,
}

impl Revocations {
    /// Asks the database about all of them at once, so that it makes no difference who revoked one,
    /// or where.
    pub async fn enforce(self) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            // Without the database no call gets anything done, and the health check reports that.
            let _ = self.check().await;
        }
    }

    pub(super) fn watch(&self, fingerprint: &[u8]) -> RevokedSignal {
        let mut watched = self.watched();
        let entry = watched.entry(fingerprint.to_vec()).or_default();
        let signal = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&signal);
        signal
    }

    async fn check(&self) -> sqlx::Result<()> {
        self.watched().retain(|_, signal| signal.strong_count() > 0);
        let fingerprints: Vec<_> = self.watched().keys().cloned().collect();
        if fingerprints.is_empty() {
            return Ok(());
        }
        let mut db = self.store.connection().await?;
        let valid = store::devices::valid_among(&mut db, &fingerprints).await?;
        let suspended: HashMap<_, _> = valid
            .into_iter()
            .map(|valid| (valid.fingerprint, valid.suspended))
            .collect();
        for fingerprint in fingerprints {
            let refusal = match suspended.get(&fingerprint) {
                Some(false) => continue,
                Some(true) => access::worker_suspended(),
                None => access::certificate_ended(),
            };
            if let Some(signal) = self
                .watched()
                .remove(&fingerprint)
                .and_then(|signal| signal.upgrade())
            {
                let _ = signal.set(refusal);
            }
        }
        Ok(())
    }

    fn watched(&self) -> MutexGuard<'_, Watched> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
