//! Wake-ups. They carry nothing: whoever wakes reads the rows, and polls in case one is missed.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use relay_proto::ids::{ConversationId, ProjectId, WorkerId};
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};

/// What has changed: a transcript, some transcript of a project, or a worker's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Conversation(ConversationId),
    Project(ProjectId),
    Worker(WorkerId),
}

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    topics: Mutex<HashMap<Topic, watch::Sender<()>>>,
    /// What other replicas have yet to be told. `None` where there can be none.
    untold: Option<Mutex<HashSet<Topic>>>,
    has_untold: Notify,
}

pub struct Subscription {
    hub: Hub,
    topic: Topic,
    wakes: watch::Receiver<()>,
}

impl Hub {
    pub fn new(has_replicas: bool) -> Self {
        Self(Arc::new(Shared {
            topics: Mutex::default(),
            untold: has_replicas.then(Mutex::default),
            has_untold: Notify::new(),
        }))
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        Subscription {
            hub: self.clone(),
            topic,
            wakes: locked(&self.0.topics).entry(topic).or_default().subscribe(),
        }
    }

    /// On every replica.
    pub fn wake(&self, topic: Topic) {
        self.wake_here(topic);
        if let Some(untold) = &self.0.untold {
            locked(untold).insert(topic);
            self.0.has_untold.notify_one();
        }
    }

    pub fn wake_here(&self, topic: Topic) {
        if let Some(subscribers) = locked(&self.0.topics).get(&topic) {
            subscribers.send_replace(());
        }
    }

    /// Waits for wake-ups that the other replicas have not been told of, and takes them.
    pub async fn untold(&self) -> Vec<Topic> {
        self.0.has_untold.notified().await;
        self.0
            .untold
            .iter()
            .flat_map(|untold| std::mem::take(&mut *locked(untold)))
            .collect()
    }

    /// How many subscriptions there are to the topics that `which` picks.
    pub fn subscribers(&self, which: impl Fn(&Topic) -> bool) -> usize {
        locked(&self.0.topics)
            .iter()
            .filter(|(topic, _)| which(topic))
            .map(|(_, wakes)| wakes.receiver_count())
            .sum()
    }
}

impl Subscription {
    /// Returns at once if there has been a wake-up since the last return.
    pub async fn woken(&mut self) {
        // The sender outlives every subscription.
        let _ = self.wakes.changed().await;
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = locked(&self.hub.0.topics);
        // Let go under the lock, so that the last two to leave cannot each count the other.
        self.wakes = watch::channel(()).1;
        if topics
            .get(&self.topic)
            .is_some_and(|wakes| wakes.receiver_count() == 0)
        {
            topics.remove(&self.topic);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
