//! `relay-worker run`: a link and a lease runner for each enrolled worker.

use std::{
    collections::{HashMap, HashSet},
    env,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use relay_client::dial::Channel;
use relay_git::masking::Masker;
use relay_packs::Bounds;
use relay_program::{describe, explain};
use relay_proto::{
    MAX_MESSAGE_BYTES, Refusal,
    ids::{ProjectId, WorkerId, short},
    v1::{self, lease_service_client::LeaseServiceClient},
};
use relay_system::files;
use tokio::{sync::Mutex, task::JoinSet};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};
use tracing::Instrument;

use crate::{
    adapters::Site,
    console,
    containment::Containment,
    desktop,
    home::{Home, WorkerDir},
    lease,
    link::Link,
    renewal::keep_renewed,
};

/// How soon a worker that is enrolled while the daemon runs comes online.
const RESCAN: Duration = Duration::from_secs(2);
/// How long a stop signal waits for checkpoints. Whatever is unfinished then is finished at the next start.
const WIND_DOWN: Duration = Duration::from_secs(60);

/// One enrolled worker, as its link and its leases share it.
pub(crate) struct Worker {
    pub id: WorkerId,
    pub name: String,
    pub owner: String,
    pub is_organizations: bool,
    pub home: Home,
    pub dir: WorkerDir,
    pub link: Link,
    /// This program, which is also the keeper of the agent's processes.
    pub program: PathBuf,
    pub shutdown: CancellationToken,
    /// Held during a fetch, so that a lease does not download again what its offer is still bringing in.
    fetching: Mutex<HashMap<ProjectId, Arc<Mutex<()>>>>,
}

pub async fn run(home: Home) -> anyhow::Result<()> {
    let shutdown = relay_program::stop_signal()?;
    let _lock = files::try_lock(&home.root().join("daemon.lock"))?.ok_or_else(|| {
        Refusal::wrong_state(format!(
            "`relay-worker run` is already serving {}",
            home.root().display()
        ))
        .hint("That one serves every worker enrolled here")
    })?;
    // libgit2 would look up every entry of each tree that it writes. Building a pack finds whatever is missing.
    git2::opts::strict_object_creation(false);
    // Read now: once an upgrade has replaced the file, the system reports a path that does not exist.
    let program = env::current_exe().context("find this program")?;
    // Someone who seldom types a command stays logged in for as long as their worker runs.
    let login = home.login_file();
    let _login = AbortOnDropHandle::new(tokio::spawn(
        async move { keep_renewed(&login, || ()).await },
    ));
    let (mut known, mut running) = (HashSet::new(), JoinSet::new());
    while !shutdown.is_cancelled() {
        for name in home.worker_names()? {
            let identity = home
                .worker_dir(&name)?
                .credential()
                .ok()
                .map(|credential| credential.subject);
            if known.insert((name.clone(), identity)) {
                match Worker::load(&home, &name, program.clone(), shutdown.child_token()) {
                    Ok(worker) => drop(
                        running.spawn(
                            Arc::new(worker)
                                .serve()
                                .instrument(tracing::error_span!("worker", name)),
                        ),
                    ),
                    Err(error) => tracing::error!("cannot serve {name}: {}", explain(&error)),
                }
            }
        }
        while running.try_join_next().is_some() {}
        if running.is_empty() {
            return Err(Refusal::wrong_state(format!(
                "{} has no worker that can be served",
                home.root().display()
            ))
            .hint(
                "Enroll one with `relay-worker enroll NAME --adapter codex --codex-home ~/.codex`",
            )
            .into());
        }
        let _ = tokio::time::timeout(RESCAN, shutdown.cancelled()).await;
    }
    if tokio::time::timeout(WIND_DOWN, running.join_all())
        .await
        .is_err()
    {
        tracing::warn!(
            "a checkpoint is unfinished. The files are safe, and the next start will send it"
        );
    }
    Ok(())
}

impl Worker {
    fn load(
        home: &Home,
        name: &str,
        program: PathBuf,
        shutdown: CancellationToken,
    ) -> anyhow::Result<Self> {
        let dir = home.worker(name)?;
        let credential = dir.credential()?;
        Ok(Self {
            is_organizations: dir.settings()?.profile.funding() == v1::Funding::Organization,
            id: WorkerId(credential.subject),
            name: name.to_owned(),
            link: Link::new(credential.channel()?),
            owner: credential.account,
            home: home.clone(),
            dir,
            program,
            shutdown,
            fetching: Mutex::default(),
        })
    }

    async fn serve(self: Arc<Self>) {
        let (worker, credential) = (self.clone(), self.dir.credential_file());
        let outward = async move {
            // The link closes at once on a stop signal, so that no new lease is granted while this one winds down.
            tokio::select! {
                error = worker.link.maintain(&worker.dir) => tracing::error!("no longer served: {}", explain(&error)),
                never = keep_renewed(&credential, || worker.link.redial()) => match never {},
                () = worker.shutdown.cancelled() => {}
            }
            worker.shutdown.cancel();
        };
        // A task of its own, so that nothing that a lease computes or writes holds up a heartbeat.
        let _outward = AbortOnDropHandle::new(tokio::spawn(outward.in_current_span()));
        tokio::join!(
            self.shutdown.run_until_cancelled(self.fetch_ahead()),
            lease::serve(&self),
            console::serve(&self)
        );
    }

    /// Tells the owner of each offer, and brings in its files so that a yes starts quickly. It runs nothing.
    async fn fetch_ahead(&self) {
        let (mut orders, mut tried) = (self.link.orders(), Vec::new());
        while orders.changed().await.is_ok() {
            let wanted = orders
                .borrow_and_update()
                .as_ref()
                .map(|orders| orders.prefetches.clone())
                .unwrap_or_default();
            for offer in &wanted {
                let body = format!(
                    "{}\nrelayctl show {}",
                    offer.title,
                    short(&offer.conversation)
                );
                desktop::notify_once(
                    &offer.offer,
                    &format!("{} offers you a task", offer.from),
                    &body,
                );
            }
            for prefetch in wanted.iter().filter(|prefetch| !tried.contains(*prefetch)) {
                if let Err(error) = self.prefetch(prefetch).await {
                    tracing::debug!("cannot fetch ahead: {}", describe(&error));
                }
            }
            tried = wanted;
        }
    }

    async fn prefetch(&self, prefetch: &v1::Prefetch) -> anyhow::Result<()> {
        tokio::select! {
            fetched = self.fetch(prefetch.project_id.parse()?, &prefetch.conversation, &prefetch.commit) => fetched,
            // On the old connection it could wait for minutes, and a lease behind it.
            () = self.link.reconnected() => anyhow::bail!("the link broke"),
        }
    }

    /// Brings a commit into the project's store, if the project is granted here.
    pub async fn fetch(
        &self,
        project: ProjectId,
        conversation: &str,
        commit: &str,
    ) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.dir.settings()?.grant(project).is_some(),
            "the project is not granted on this machine"
        );
        let turn = self
            .fetching
            .lock()
            .await
            .entry(project)
            .or_default()
            .clone();
        let _turn = turn.lock().await;
        let store = self.home.project_store(project);
        relay_packs::open_store(&store)?;
        relay_client::packs::fetch(
            self.link.channel(),
            &store,
            conversation,
            commit,
            Bounds::of_workspace(&self.link.limits()),
            |_, _| {},
        )
        .await?;
        Ok(())
    }

    /// Where commands run, on the grant's terms as they now stand. The masker learns the env file's values.
    pub fn site(
        &self,
        dir: &std::path::Path,
        project: ProjectId,
        containment: Containment,
        masker: &Masker,
    ) -> anyhow::Result<Site> {
        let grant = self
            .dir
            .settings()?
            .grant(project)
            .cloned()
            .ok_or_else(|| anyhow::anyhow!("the grant was revoked"))?;
        let mut variables = grant.terms.toolchain_variables();
        for (name, value) in grant.terms.file_variables()? {
            masker.learn_variable(&name, &value);
            variables.insert(name, value);
        }
        let (scratch, private) = (dir.join("scratch"), dir.join("private"));
        files::create_private_dir(&scratch)?;
        files::create_private_dir(&private)?;
        Ok(Site {
            containment,
            scratch,
            private,
            objects: self.home.project_store(project).join("objects"),
            hidden: self.home.private_folders()?,
            terms: grant.terms,
            variables,
        })
    }

    pub fn client(&self) -> LeaseServiceClient<Channel> {
        LeaseServiceClient::new(self.link.channel()).max_decoding_message_size(MAX_MESSAGE_BYTES)
    }
}
