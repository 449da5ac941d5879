//! Wake-ups. They carry nothing: whoever wakes reads the rows, and polls in case one is missed.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use relay_types::ids::{ConversationId, ProjectId, WorkerId};
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, watch};

/// What has changed: a transcript, some transcript of a project, or a worker's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Conversation(ConversationId),
    Project(ProjectId),
    Worker(WorkerId),
}

/// A background job that looks for due work at each tick, and sooner when it is woken.
#[derive(Clone, Copy, Debug)]
pub enum Job {
    /// The scheduler, for a change that may stop any task.
    Scheduler,
    /// The scheduler, for one that can only concern queued tasks and offers.
    Queue,
    Gaps,
    Outbox,
}

#[derive(Clone)]
pub struct Hub(Arc<Shared>);

struct Shared {
    topics: Mutex<HashMap<Topic, watch::Sender<()>>>,
    /// What other replicas have yet to be told. `None` where there can be none.
    untold: Option<Mutex<HashSet<Topic>>>,
    has_untold: Notify,
    /// Indexed by [`Job`].
    jobs: [Notify; 4],
}

pub struct Subscription {
    hub: Hub,
    topic: Topic,
    wakes: watch::Receiver<()>,
}

impl Hub {
    /// For a coordinator with an embedded database, which can have no replica.
    pub fn alone() -> Self {
        Self::new(None)
    }

    pub fn with_replicas() -> Self {
        Self::new(Some(Mutex::default()))
    }

    fn new(untold: Option<Mutex<HashSet<Topic>>>) -> Self {
        Self(Arc::new(Shared {
            topics: Mutex::default(),
            untold,
            has_untold: Notify::new(),
            jobs: Default::default(),
        }))
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        Subscription {
            hub: self.clone(),
            topic,
            wakes: locked(&self.0.topics).entry(topic).or_default().subscribe(),
        }
    }

    /// Wakes the topic's subscribers on every replica.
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

    /// Wakes the job on this replica only, since any one of them will do.
    pub fn wake_job(&self, job: Job) {
        self.0.jobs[job as usize].notify_one();
    }

    /// Waits until the job is woken, for at most `tick`. It returns at once if the job has been
    /// woken since the last return.
    pub async fn wait_for_job(&self, job: Job, tick: Duration) {
        let _ = tokio::time::timeout(tick, self.job_woken(job)).await;
    }

    /// The same, for however long it takes.
    pub async fn job_woken(&self, job: Job) {
        self.0.jobs[job as usize].notified().await;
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
