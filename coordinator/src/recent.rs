//! A map that forgets what has not been put back for a while.

use std::{
    collections::HashMap,
    hash::Hash,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// An entry lasts from one to two of these.
const TERM: Duration = Duration::from_mins(1);

pub struct Recent<K, V>(Arc<Mutex<Terms<K, V>>>);

struct Terms<K, V> {
    began: Instant,
    current: HashMap<K, V>,
    previous: HashMap<K, V>,
}

impl<K, V> Clone for Recent<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Terms {
            began: Instant::now(),
            current: HashMap::new(),
            previous: HashMap::new(),
        })))
    }
}

impl<K: Eq + Hash, V> Recent<K, V> {
    pub fn put(&self, key: K, value: V) {
        let mut terms = self.terms();
        if terms.began.elapsed() > TERM {
            terms.began = Instant::now();
            terms.previous = mem::take(&mut terms.current);
        }
        terms.previous.remove(&key);
        terms.current.insert(key, value);
    }

    pub fn take(&self, key: &K) -> Option<V> {
        let mut terms = self.terms();
        terms
            .current
            .remove(key)
            .or_else(|| terms.previous.remove(key))
    }

    fn terms(&self) -> MutexGuard<'_, Terms<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
