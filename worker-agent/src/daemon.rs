//! `relay-worker run`: a link, a lease runner and a console for each enrolled worker; and for
//! the person who is logged in, their news and their tracked checkouts.

use std::{
    collections::{HashMap, HashSet},
    env,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, bail};
use relay_home::Home;
use relay_program::explain;
use relay_proto::Refusal;
use relay_system::files;
use tokio::task::JoinSet;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};
use tracing::Instrument;
use uuid::Uuid;

use crate::{console, gauge, lease, news, renewal::keep_renewed, tidying, tracker, worker::Worker};

/// How soon a worker that is enrolled while the daemon runs comes online.
const RESCAN: Duration = Duration::from_secs(2);
/// How long a stop signal waits for checkpoints. Whatever is unfinished then is finished at the
/// next start.
const WIND_DOWN: Duration = Duration::from_secs(60);

struct Daemon {
    home: Home,
    program: PathBuf,
    shutdown: CancellationToken,
    running: JoinSet<()>,
    /// The workers that have been started. One that is enrolled again under its name has a new id.
    started: HashSet<Uuid>,
    /// What was last logged of each worker that cannot be started.
    faults: HashMap<String, String>,
}

pub async fn run(home: Home) -> anyhow::Result<()> {
    let shutdown = relay_program::stop_signal()?;
    let root = home.root().display().to_string();
    // `relayctl` takes the lock for a moment, to see whether anything has it.
    let mut lock = files::try_lock(&home.daemon_lock())?;
    if lock.is_none() {
        tokio::time::sleep(Duration::from_millis(200)).await;
        lock = files::try_lock(&home.daemon_lock())?;
    }
    let _lock = lock.ok_or_else(|| {
        Refusal::wrong_state(format!("`relay-worker run` is already serving {root}"))
            .hint("That one serves every worker enrolled here")
    })?;
    // libgit2 would look up every entry of each tree that it writes. Building a pack finds whatever
    // is missing.
    git2::opts::strict_object_creation(false);
    // Someone who seldom types a command stays logged in for as long as their worker runs.
    let login = home.login_file();
    let _login = AbortOnDropHandle::new(tokio::spawn(
        async move { keep_renewed(&login, || ()).await },
    ));

    let mut jobs = JoinSet::new();
    for job in [news::run, tidying::run, tracker::run] {
        let home = home.clone();
        let shutdown = shutdown.clone();
        let runtime = tokio::runtime::Handle::current();
        jobs.spawn_blocking(move || job(home, shutdown, runtime));
    }
    let served = serve_workers(home, shutdown.clone()).await;
    // They use the runtime, so they end before it does.
    shutdown.cancel();
    jobs.join_all().await;
    served
}

async fn serve_workers(home: Home, shutdown: CancellationToken) -> anyhow::Result<()> {
    let root = home.root().display().to_string();

    let mut daemon = Daemon {
        home,
        // Read now: once an upgrade has replaced the file, the system reports a path that does not
        // exist.
        program: env::current_exe().context("find this program")?,
        shutdown: shutdown.clone(),
        running: JoinSet::new(),
        started: HashSet::new(),
        faults: HashMap::new(),
    };
    while !shutdown.is_cancelled() {
        daemon.rescan()?;
        let has_person = daemon.home.login_file().exists()
            && (daemon.home.worker_names()?.is_empty()
                || !daemon.home.checkouts().all_tracked()?.is_empty());
        if daemon.running.is_empty() && !has_person {
            bail!(
                Refusal::wrong_state(format!("{root} has no worker that can be served"))
                    .hint("Enroll one with `relay-worker enroll NAME`")
            );
        }
        let _ = tokio::time::timeout(RESCAN, shutdown.cancelled()).await;
    }
    if tokio::time::timeout(WIND_DOWN, daemon.running.join_all())
        .await
        .is_err()
    {
        tracing::warn!(
            "a checkpoint is unfinished. The files are safe, and the next start will send it"
        );
    }
    Ok(())
}

impl Daemon {
    /// A worker that cannot be started is tried again each time, since its owner may mend it.
    fn rescan(&mut self) -> anyhow::Result<()> {
        for name in self.home.worker_names()? {
            let Err(error) = self.start_if_new(&name) else {
                self.faults.remove(&name);
                continue;
            };
            let fault = explain(&error);
            if self.faults.get(&name) != Some(&fault) {
                tracing::error!("cannot serve {name}: {fault}");
                self.faults.insert(name, fault);
            }
        }
        while self.running.try_join_next().is_some() {}
        Ok(())
    }

    fn start_if_new(&mut self, name: &str) -> anyhow::Result<()> {
        if self
            .started
            .contains(&self.home.worker(name)?.credential()?.subject)
        {
            return Ok(());
        }
        let worker = Worker::load(
            &self.home,
            name,
            self.program.clone(),
            self.shutdown.child_token(),
        )?;
        self.started.insert(worker.id.0);
        let span = tracing::error_span!("worker", name);
        self.running.spawn(serve(Arc::new(worker)).instrument(span));
        Ok(())
    }
}

async fn serve(worker: Arc<Worker>) {
    // A task of its own, so that nothing that a lease computes or writes holds up a heartbeat.
    let _link = AbortOnDropHandle::new(tokio::spawn(
        stay_connected(worker.clone()).in_current_span(),
    ));
    let offers = worker
        .shutdown
        .run_until_cancelled(worker.fetcher.fetch_offers());
    tokio::join!(
        offers,
        lease::serve(&worker),
        console::serve(&worker),
        gauge::keep_reading(&worker)
    );
}

/// The link closes at once on a stop signal, so that no new lease is granted while this one winds
/// down.
async fn stay_connected(worker: Arc<Worker>) {
    let credential = worker.dir.credential_file();
    tokio::select! {
        error = worker.link.maintain(&worker.dir, &worker.settings) => {
            tracing::error!("no longer served: {}", explain(&error));
        }
        never = keep_renewed(&credential, || worker.link.redial()) => match never {},
        () = worker.shutdown.cancelled() => {}
    }
    worker.shutdown.cancel();
}
