//! Follows one thread while it is in use.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant, SystemTime},
};

use relay_agents::{Entry, OwnAgent, StoredThread};
use relay_home::Home;
use relay_program::explain;
use tokio_util::sync::CancellationToken;

use super::{list::TrackedList, mirror::Mirror, warnings::warn};

const TICK: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_secs(5);
/// A thread that has been still for this long is let go, until it changes again.
const IDLE: Duration = Duration::from_mins(5);
/// Nobody is told of a limit that was met longer ago than this.
const FRESH: Duration = Duration::from_mins(10);

pub struct Follower {
    pub home: Home,
    pub agent: OwnAgent,
    pub thread: StoredThread,
    pub root: PathBuf,
    /// The id under which its repository is tracked.
    pub tracked: String,
    pub shutdown: CancellationToken,
}

impl Follower {
    pub async fn run(self) {
        if let Some(Err(error)) = self.shutdown.run_until_cancelled(self.follow()).await {
            tracing::warn!(
                "cannot follow the thread {}: {}",
                self.thread.key(),
                explain(&error)
            );
        }
    }

    async fn follow(&self) -> anyhow::Result<()> {
        let key = self.thread.key();
        // This reading keeps nothing, and nothing of it leaves the machine.
        let mut scout = self.agent.tail(&self.thread, &self.root)?;
        let mut written_at = None;
        let mut asked_at = None;
        let mut length = 0;
        let mut active_at = Instant::now();
        let mut mirror = None;
        let mut last_fault = None;
        let mut list = TrackedList::new(self.home.checkouts());
        // The file is gone if the thread was archived, and the folder if it was moved.
        while let Some(tracked) = list.read()?.get(&self.tracked)
            && let Ok(file) = fs::metadata(&self.thread.file)
            && self.root.is_dir()
        {
            if std::mem::replace(&mut length, file.len()) != file.len() {
                active_at = Instant::now();
                scout.read_on(&mut |entry| match entry {
                    Entry::Time(time) => written_at = Some(time),
                    Entry::Said(_) => asked_at = written_at,
                    _ => {}
                })?;
                if written_at
                    .is_some_and(|time: SystemTime| time.elapsed().unwrap_or_default() < FRESH)
                {
                    warn(self.agent.kind, &key, &self.root, &scout.state());
                }
            }
            let is_shared = tracked
                .shared_since
                .is_some_and(|since| asked_at >= Some(since));
            if !is_shared && !self.home.checkouts().has_thread(&key) {
                mirror = None;
            } else if mirror.is_none() {
                mirror = Some(Mirror::new(
                    &self.home,
                    &self.agent,
                    &self.thread,
                    &self.root,
                    tracked.project.clone(),
                ));
            }

            let mut pause = TICK;
            if let Some(mirror) = &mut mirror {
                let fault = mirror.step(&file).await.err().map(|error| explain(&error));
                if let Some(fault) = &fault {
                    pause = RETRY;
                    if last_fault.as_ref() != Some(fault) {
                        tracing::warn!("cannot mirror the thread {key} for now: {fault}");
                    }
                }
                last_fault = fault;
            }
            if active_at.elapsed() > IDLE && !mirror.as_ref().is_some_and(Mirror::has_work_left) {
                break;
            }
            tokio::time::sleep(pause).await;
        }
        Ok(())
    }
}
