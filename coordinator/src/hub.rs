//! Wake-ups within this process. They carry nothing: whoever wakes reads the rows, and polls in case one is missed.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::watch;

pub struct Hub<K>(Arc<Mutex<HashMap<K, watch::Sender<()>>>>);

pub struct Subscription<K: Hash + Eq> {
    hub: Hub<K>,
    key: K,
    wakes: watch::Receiver<()>,
}

impl<K> Default for Hub<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Hash + Eq> Hub<K> {
    pub fn subscribe(&self, key: K) -> Subscription<K>
    where
        K: Copy,
    {
        let wakes = self.topics().entry(key).or_default().subscribe();
        Subscription { hub: Self(self.0.clone()), key, wakes }
    }

    pub fn wake(&self, key: K) {
        if let Some(topic) = self.topics().get(&key) {
            topic.send_replace(());
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<K, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Hash + Eq> Subscription<K> {
    /// Returns at once if there has been a wake-up since the last return.
    pub async fn woken(&mut self) {
        // The sender outlives every subscription.
        let _ = self.wakes.changed().await;
    }
}

impl<K: Hash + Eq> Drop for Subscription<K> {
    fn drop(&mut self) {
        let mut topics = self.hub.topics();
        // Let go under the lock, so that the last two to leave cannot each count the other.
        self.wakes = watch::channel(()).1;
        if topics.get(&self.key).is_some_and(|topic| topic.receiver_count() == 0) {
            topics.remove(&self.key);
        }
    }
}
