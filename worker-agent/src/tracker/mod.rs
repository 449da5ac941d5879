//! Watches the threads of tracked checkouts.
//!
//! The system says which of an agent's files change, so old threads and idle checkouts cost
//! nothing. Each thread that is in use gets a follower.

mod follower;
mod list;
mod mirror;
mod warnings;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
    time::{Duration, SystemTime},
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use relay_agents::OwnAgent;
use relay_git::checkout::Git;
use relay_home::{Home, Tracked};
use relay_program::describe;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use walkdir::WalkDir;

use self::{follower::Follower, list::TrackedList};

/// How soon a change to what is tracked is noticed.
const TICK: Duration = Duration::from_secs(1);
/// How far back a start looks for threads that went on while nothing watched them.
const CATCH_UP: Duration = Duration::from_hours(24);

struct Tracker {
    home: Home,
    shutdown: CancellationToken,
    runtime: Handle,
    changes: mpsc::Sender<notify::Result<notify::Event>>,
    /// Made when the first checkout is tracked.
    watcher: Option<RecommendedWatcher>,
    list: TrackedList,
    tracked: BTreeMap<String, Tracked>,
    watched: HashSet<OwnAgent>,
    followers: HashMap<PathBuf, JoinHandle<()>>,
    /// The files of threads that are of no tracked checkout.
    passed: HashSet<PathBuf>,
}

/// Blocks until `shutdown`.
pub fn run(home: Home, shutdown: CancellationToken, runtime: Handle) {
    let (changes, changed) = mpsc::channel();
    runtime.spawn({
        let stopped = shutdown.clone().cancelled_owned();
        let wake = changes.clone();
        async move {
            stopped.await;
            wake.send(Ok(notify::Event::default()))
        }
    });
    let mut tracker = Tracker {
        list: TrackedList::new(home.checkouts()),
        home,
        shutdown,
        runtime,
        changes,
        watcher: None,
        tracked: BTreeMap::new(),
        watched: HashSet::new(),
        followers: HashMap::new(),
        passed: HashSet::new(),
    };
    let mut last_fault = None;
    while !tracker.shutdown.is_cancelled() {
        let fault = tracker.refresh().err().map(|error| describe(&error));
        if let Some(fault) = fault.as_ref().filter(|_| fault != last_fault) {
            tracing::error!("cannot watch the tracked checkouts: {fault}");
        }
        last_fault = fault;
        let first = changed.recv_timeout(TICK).ok();
        let mut files = HashSet::new();
        for event in first.into_iter().chain(changed.try_iter()).flatten() {
            if event.need_rescan() {
                tracker.watched.clear();
            } else if !event.kind.is_access() {
                files.extend(event.paths);
            }
        }
        // A file can be written in a new folder before that is watched.
        let inside = |path: &PathBuf| WalkDir::new(path).max_depth(4).into_iter().flatten();
        for entry in files
            .iter()
            .flat_map(inside)
            .filter(|entry| is_recent(entry, SystemTime::now() - Duration::from_secs(60)))
        {
            tracker.notice(entry.path());
        }
    }
    for follower in tracker.followers.into_values() {
        let _ = follower.join();
    }
}

impl Tracker {
    fn refresh(&mut self) -> anyhow::Result<()> {
        self.followers.retain(|_, follower| !follower.is_finished());
        let tracked = self.list.read()?;
        if *tracked != self.tracked {
            self.tracked = tracked.clone();
            self.passed.clear();
            self.watched.clear();
            self.watcher = None;
        }
        // An agent's folder may be made later, or made anew.
        self.watched.retain(|agent| agent.threads_folder().is_dir());
        let agents: HashSet<_> = self
            .tracked
            .values()
            .flat_map(|tracked| &tracked.agents)
            .collect();
        for agent in Vec::from_iter(agents.into_iter().cloned()) {
            if !self.watched.contains(&agent) && agent.threads_folder().is_dir() {
                self.watch(agent)?;
            }
        }
        Ok(())
    }

    fn watch(&mut self, agent: OwnAgent) -> anyhow::Result<()> {
        let folder = agent.threads_folder();
        let watcher = match &mut self.watcher {
            Some(watcher) => watcher,
            None => self
                .watcher
                .insert(notify::recommended_watcher(self.changes.clone())?),
        };
        watcher.watch(&folder, RecursiveMode::Recursive)?;
        self.watched.insert(agent);
        let first = self.tracked.values().map(|tracked| tracked.since).min();
        let since = first
            .max(Some(SystemTime::now() - CATCH_UP))
            .unwrap_or_else(SystemTime::now);
        for entry in WalkDir::new(folder)
            .into_iter()
            .flatten()
            .filter(|entry| is_recent(entry, since))
        {
            self.notice(entry.path());
        }
        Ok(())
    }

    fn notice(&mut self, file: &Path) {
        if self.followers.contains_key(file) || self.passed.contains(file) {
            return;
        }
        let Some(agent) = self
            .watched
            .iter()
            .find(|agent| file.starts_with(agent.threads_folder()))
        else {
            return;
        };
        // Its first rows may be still to come.
        let Some(thread) = agent.identify(file) else {
            return;
        };
        let Some((id, root)) = self.checkout_of(&thread.folder) else {
            self.passed.insert(file.to_owned());
            return;
        };
        let follower = Follower {
            home: self.home.clone(),
            agent: agent.clone(),
            thread,
            root,
            tracked: id,
            shutdown: self.shutdown.clone(),
        };
        let runtime = self.runtime.clone();
        // A thread of its own, so that one checkout's slow Git holds up no other's lease.
        self.followers.insert(
            file.to_owned(),
            thread::spawn(move || runtime.block_on(follower.run())),
        );
    }

    /// The id under which its repository is tracked, and the root of its work tree.
    fn checkout_of(&self, folder: &Path) -> Option<(String, PathBuf)> {
        // A worker's own threads work there.
        if folder.starts_with(self.home.root()) {
            return None;
        }
        let (id, _) = self.home.checkouts().tracked(folder).ok()??;
        let root = Git::at(folder)
            .ask(&["rev-parse", "--show-toplevel"])
            .ok()?
            .ok()?;
        Some((id, Path::new(&root).canonicalize().ok()?))
    }
}

fn is_recent(entry: &walkdir::DirEntry, since: SystemTime) -> bool {
    let modified = entry.metadata().ok().and_then(|file| file.modified().ok());
    entry.file_type().is_file() && modified.is_some_and(|modified| modified >= since)
}
