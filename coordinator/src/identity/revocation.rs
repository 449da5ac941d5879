//! Ending the calls in flight of a certificate that is no longer good. TLS checks one only when it
//! connects.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Bound,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use derive_new::new;
use relay_rules::{identity::access, refusal::Refusal};
use relay_store as store;
use relay_store::Store;
use tokio::sync::SetOnce;

const INTERVAL: Duration = Duration::from_secs(1);
/// So many are also checked in turn each time, in case one ended while the database was away.
const IN_TURN: usize = 100;

/// Is set when the certificate of a call has been revoked or suspended, or has expired.
pub type RevokedSignal = Arc<SetOnce<Refusal>>;

type Watched = BTreeMap<Vec<u8>, Weak<SetOnce<Refusal>>>;

/// The certificates that have calls in flight.
#[derive(Clone, new)]
pub struct Revocations {
    store: Store,
    #[new(default)]
    watched: Arc<Mutex<Watched>>,
}

impl Revocations {
    /// Asks the database what has lately ended, so that it makes no difference who revoked one, or
    /// where.
    pub async fn enforce(self) {
        let mut last = Vec::new();
        loop {
            tokio::time::sleep(INTERVAL).await;
            // Without the database no call gets anything done, and the health check reports that.
            let _ = self.check(&mut last).await;
        }
    }

    pub(super) fn watch(&self, fingerprint: &[u8]) -> RevokedSignal {
        let mut watched = self.watched();
        let entry = watched.entry(fingerprint.to_vec()).or_default();
        let signal = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&signal);
        signal
    }

    /// Those that come after `last`, which it moves on. The unused among them are forgotten.
    fn next_in_turn(&self, last: &mut Vec<u8>) -> Vec<Vec<u8>> {
        let mut watched = self.watched();
        let after = watched.range((Bound::Excluded(last.clone()), Bound::Unbounded));
        let mut next: Vec<_> = after.take(IN_TURN).map(|(key, _)| key.clone()).collect();
        *last = next.get(IN_TURN - 1).cloned().unwrap_or_default();
        next.retain(|fingerprint| {
            let is_used = watched[fingerprint].strong_count() > 0;
            if !is_used {
                watched.remove(fingerprint);
            }
            is_used
        });
        next
    }

    async fn check(&self, last: &mut Vec<u8>) -> sqlx::Result<()> {
        if self.watched().is_empty() {
            return Ok(());
        }
        let mut db = self.store.connection().await?;
        let mut fingerprints = store::devices::lately_ended(&mut db).await?;
        fingerprints.retain(|fingerprint| self.watched().contains_key(fingerprint));
        fingerprints.extend(self.next_in_turn(last));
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
