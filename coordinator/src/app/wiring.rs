//! Makes each service from what it uses, and starts the background jobs.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use relay_client::dial::Target;
use relay_packs::Bounds;
use relay_store as store;
use relay_store::Store;
use relay_types::ids::Epoch;
use tokio_util::sync::CancellationToken;

use super::{jobs::Jobs, settings::Settings};
use crate::{
    checkpoints::{Cache, Files, Imports, Packs, Verifier},
    conversations::{
        Checkouts, Commands, Committer, Console, Editor, EventWriter, Heartbeats, Images, Leases,
        Overview, Queries, Reclaimer, Scheduler, Search, Starts, Streams, Timelines, WorkerLinks,
    },
    cover::{
        Calendars, Delivery, GapTransactions, GapWorker, Gaps, Handoffs, Intake, LinkSigner, Links,
        Messages, Model, Outbox, OwnPages, Planner, Policies, Rota, Staffing, Transports,
    },
    hub::Hub,
    identity::{
        Accounts, Authenticator, CertificateIssuer, Certificates, Invites, Keys, ProjectDeletions,
        Projects, Revocations, ServiceAccounts, Sessions, Workers,
    },
    metrics::Metrics,
    services::Services,
    tunnels::Tunnels,
};

const SWEEP_EVERY: Duration = Duration::from_secs(30);
/// A search first indexes what is left, so this only keeps that short.
const INDEX_EVERY: Duration = Duration::from_mins(5);

/// What has been opened by the time that the services are made.
pub struct Resources {
    pub store: Store,
    /// For heartbeats and identity, which must not queue behind uploads, watchers or a locked
    /// conversation.
    pub reserved: Store,
    pub keys: Arc<Keys>,
    pub cache: Cache,
    pub epoch: Epoch,
    /// Where invites lead.
    pub target: Target,
    /// What links begin with.
    pub web_url: String,
    /// Where the pages are, if no other machine can reach them.
    pub local_pages: Option<SocketAddr>,
    pub transports: Arc<Transports>,
    pub model: Option<Arc<Model>>,
    pub hub: Hub,
    pub metrics: Arc<Metrics>,
    pub shutdown: CancellationToken,
}

pub fn wire(settings: &Settings, resources: &Resources, jobs: &mut Jobs) -> Services {
    let store = || resources.store.clone();
    let reserved = || resources.reserved.clone();
    let hub = || resources.hub.clone();
    let keys = || resources.keys.clone();
    let cache = || resources.cache.clone();
    let web_url = || resources.web_url.clone();
    let shutdown = || resources.shutdown.clone();
    let epoch = resources.epoch;
    let mode = settings.mode();
    let policy = settings.policy();
    let limits = settings.limits.for_workers();
    let quota = settings.limits.max_project;

    // Identity.
    let revocations = Revocations::new(reserved());
    let authenticator = Authenticator::new(reserved(), revocations.clone());
    let issuer = CertificateIssuer::new(keys(), settings.certificate_ttl);
    let sessions = Sessions::new(store(), authenticator.clone(), web_url(), mode);
    jobs.spawn_supervised("revocations", revocations, Revocations::enforce);

    // Checkpoints.
    let bounds = Bounds::from(&limits);
    let verifier = Verifier::new(
        store(),
        cache(),
        bounds,
        Bounds::of_workspace(&limits),
        quota,
    );
    let packs = Packs::new(store(), cache(), quota);

    // Conversations.
    let committer = Committer::new(hub(), resources.metrics.clone());
    let scheduler = Scheduler::new(store(), committer.clone(), hub(), policy);
    let commands = Commands::new(store(), committer.clone(), scheduler.clone(), policy);
    let queries = Queries::new(store(), policy);
    let starts = Starts::new(
        store(),
        verifier.clone(),
        committer.clone(),
        scheduler.clone(),
        policy,
    );
    jobs.spawn_supervised("scheduler", scheduler, Scheduler::run);
    let event_writer = EventWriter::new(store(), committer.clone(), policy);
    let interval = settings.heartbeat_interval();
    let heartbeats = Heartbeats::new(reserved(), committer.clone(), policy, epoch, interval);
    let reclaimer = Reclaimer::new(
        store(),
        committer.clone(),
        cache(),
        policy,
        settings.record_ttl,
    );
    jobs.spawn_periodic(
        "purge",
        reclaimer.purge_interval(),
        reclaimer.clone(),
        Reclaimer::purge,
    );
    jobs.spawn_periodic("pruning", Duration::ZERO, reclaimer, Reclaimer::prune);
    let search = Search::new(store());
    jobs.spawn_periodic(
        "search index",
        INDEX_EVERY,
        search.clone(),
        |search| async move { search.catch_up(None).await },
    );

    // Cover.
    let signer = LinkSigner::new(keys(), web_url());
    let domains = settings.mail.mail_domain.as_slice().into();
    let outbox = Outbox::new(resources.transports.clone(), domains, signer.clone());
    let model = resources.model.clone();
    let label = model.as_deref().map(Model::label);
    let transactions = GapTransactions::new(
        store(),
        committer.clone(),
        outbox.clone(),
        hub(),
        label,
        policy.offer_term,
    );
    let rota = Rota::new(store(), transactions.clone(), outbox.clone());
    let staffing = Staffing::new(store(), transactions.clone(), rota.clone());
    let intake = Intake::new(store(), transactions.clone(), keys(), web_url());
    let own_pages = OwnPages::new(
        transactions.clone(),
        rota.clone(),
        intake.clone(),
        signer.clone(),
    );
    let planner = model.map(|model| Planner::new(model, transactions.clone()));
    jobs.spawn_supervised(
        "gaps",
        GapWorker::new(transactions.clone(), planner, hub()),
        GapWorker::run,
    );
    jobs.spawn_supervised(
        "outbox",
        Delivery::new(store(), outbox.clone(), transactions.clone(), hub()),
        Delivery::run,
    );

    start_sweeps(resources, jobs);
    Services {
        accounts: Accounts::new(store(), hub()),
        authenticator,
        certificates: Certificates::new(store(), issuer.clone(), hub(), mode),
        invites: Invites::new(
            store(),
            keys(),
            resources.target.clone(),
            settings.invite_ttl,
        ),
        project_deletions: ProjectDeletions::new(store(), hub(), policy.undo_term),
        projects: Projects::new(store(), hub(), quota),
        service_accounts: ServiceAccounts::new(store(), issuer),
        sessions: sessions.clone(),
        tunnels: Tunnels::new(resources.local_pages),
        workers: Workers::new(store(), hub()),

        files: Files::new(store(), cache()),
        imports: Imports::new(store(), verifier.clone()),
        packs: packs.clone(),

        checkouts: Checkouts::new(store(), verifier.clone(), committer.clone(), policy, epoch),
        commands: commands.clone(),
        console: Console::new(store(), hub(), limits.output_bytes as usize),
        editor: Editor::new(store(), cache(), packs, starts.clone(), bounds),
        images: Images::new(store(), policy),
        leases: Leases::new(store(), verifier, committer, event_writer, policy, epoch),
        overview: Overview::new(store()),
        queries: queries.clone(),
        search,
        starts,
        streams: Streams::new(store(), hub(), shutdown()),
        timelines: Timelines::new(store()),
        worker_links: WorkerLinks::new(reserved(), hub(), heartbeats, epoch, shutdown()),

        calendars: Calendars::new(store(), signer.clone()),
        gaps: Gaps::new(store(), transactions.clone()),
        handoffs: Handoffs::new(commands, queries, transactions.clone()),
        intake,
        links: Links::new(
            store(),
            transactions.clone(),
            own_pages,
            staffing.clone(),
            signer,
        ),
        messages: Messages::new(store(), outbox.clone(), sessions, hub()),
        policies: Policies::new(store(), transactions, outbox, rota.clone(), mode),
        rota,
        staffing,
    }
}

/// Each sweep is a job of its own, so that one that fails holds up nothing else.
fn start_sweeps(resources: &Resources, jobs: &mut Jobs) {
    jobs.spawn_periodic(
        "pack sweep",
        SWEEP_EVERY,
        resources.store.clone(),
        |pool| async move {
            let mut db = pool.connection().await?;
            store::packs::sweep(&mut db).await?;
            Ok(store::packs::join_totals(&mut db).await?)
        },
    );
    jobs.spawn_periodic(
        "news sweep",
        SWEEP_EVERY,
        resources.store.clone(),
        |pool| async move { Ok(store::news::sweep(&mut *pool.connection().await?).await?) },
    );
    jobs.spawn_periodic(
        "image sweep",
        SWEEP_EVERY,
        resources.store.clone(),
        |pool| async move { Ok(store::images::sweep(&mut *pool.connection().await?).await?) },
    );
    jobs.spawn_periodic(
        "idempotency key sweep",
        SWEEP_EVERY,
        resources.store.clone(),
        |pool| async move { Ok(store::idempotency::sweep(&mut *pool.connection().await?).await?) },
    );
    jobs.spawn_periodic(
        "cache sweep",
        SWEEP_EVERY,
        resources.cache.clone(),
        |cache| async move { cache.forget_erased().await },
    );
}
