//! Ending the calls in flight of a certificate that is no longer good. TLS checks one only when it connects.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use relay_proto::Refusal;
use tokio::sync::SetOnce;

use crate::{
    rules::access,
    store::{self, Store},
};

const INTERVAL: Duration = Duration::from_secs(1);

/// Set when the certificate of a call has been revoked or suspended, or has expired.
pub type Ending = Arc<SetOnce<Refusal>>;

/// The certificates that have calls in flight.
#[derive(Default)]
pub struct Revocations(Mutex<HashMap<Vec<u8>, Weak<SetOnce<Refusal>>>>);

impl Revocations {
    pub fn ending(&self, fingerprint: &[u8]) -> Ending {
        let mut live = self.live();
        let entry = live.entry(fingerprint.to_vec()).or_default();
        let ending = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&ending);
        ending
    }

    /// Asks the database about all of them at once, so that it makes no difference who revoked one, or where.
    pub async fn enforce(&self, store: &Store) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            // Without the database no call gets anything done, and the scheduler reports that.
            let _ = self.check(store).await;
        }
    }

    async fn check(&self, store: &Store) -> sqlx::Result<()> {
        self.live().retain(|_, ending| ending.strong_count() > 0);
        let fingerprints: Vec<_> = self.live().keys().cloned().collect();
        if fingerprints.is_empty() {
            return Ok(());
        }
        let holders =
            store::devices::holders(&mut *store.connection().await?, &fingerprints).await?;
        let suspended: HashMap<_, _> = holders
            .into_iter()
            .map(|holder| (holder.fingerprint, holder.suspended))
            .collect();
        for fingerprint in fingerprints
            .iter()
            .filter(|fingerprint| suspended.get(*fingerprint) != Some(&false))
        {
            if let Some(ending) = self
                .live()
                .remove(fingerprint)
                .and_then(|ending| ending.upgrade())
            {
                let _ = ending.set(access::turned_away(suspended.contains_key(fingerprint)));
            }
        }
        Ok(())
    }

    fn live(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Weak<SetOnce<Refusal>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
