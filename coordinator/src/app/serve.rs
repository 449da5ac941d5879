//! Starting and stopping.

use std::{fs, io, net::SocketAddr, path::Path, sync::Arc, time::Duration};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use relay_client::dial::Target;
use relay_program::telemetry::Telemetry;
use relay_rules::refusal::Refusal;
use relay_system::files;
use tokio::{net::TcpListener, sync::watch};
use tokio_util::sync::CancellationToken;

use super::{
    jobs::Jobs,
    settings::Settings,
    wiring::{self, Resources},
};
use crate::{
    cover::{Model, Transports},
    data_dir::{DataDirLock, TARGET},
    grpc,
    health::{Health, Readiness},
    hub::Hub,
    identity::open_cluster,
    metrics::Metrics,
    monitor::Monitor,
    replicas,
    services::Services,
    web,
};

const ADMIN_INVITE: &str = "admin-invite";
/// For heartbeats, health and wakes, which must not queue behind other work.
const RESERVED_CONNECTIONS: u32 = 8;

/// Serves until a stop signal.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let _telemetry = Telemetry::start("relay-coordinator", &settings.telemetry)?;
    let draining = relay_program::stop_signal()?;
    raise_file_limit();

    // Whatever a wrong setting can fail comes before the database, which is slow to start.
    let lock = DataDirLock::take(&settings.location)?;
    let listener = bind(settings.listen, "--listen").await?;
    let monitor_listener = match settings.monitor_listen {
        Some(address) => Some(bind(address, "--monitor-listen").await?),
        None => None,
    };
    let bound = listener.local_addr()?;
    let addresses = settings.addresses(bound)?;
    let pages =
        web::Listener::bind(&settings.web, &lock.data_dir, bound.port(), settings.mode()).await?;
    let oidc = web::Oidc::new(&settings.web)?;
    let transports = Arc::new(Transports::new(&settings.mail)?);
    let model = Model::new(&settings.planner)?.map(Arc::new);

    tracing::info!("opening the database");
    let data = lock.open(&settings.location).await?;
    data.store.migrate().await?;
    let (keys, epoch) = open_cluster(&data.store, &data.path, settings.mode()).await?;
    data.remember_database()?;
    let target = Target {
        addresses,
        pins: vec![keys.pin],
    };
    files::write_toml(&data.path.join(TARGET), &target)?;

    let has_replicas = settings.location.database_url.is_some();
    let resources = Resources {
        store: data.store.clone(),
        reserved: data.store.reserve(RESERVED_CONNECTIONS),
        keys: Arc::new(keys),
        cache: data.cache(),
        epoch,
        target,
        web_url: pages.url.clone(),
        local_pages: pages.local_only,
        transports,
        model,
        hub: if has_replicas {
            Hub::with_replicas()
        } else {
            Hub::alone()
        },
        metrics: Arc::new(Metrics::new()?),
        shutdown: CancellationToken::new(),
    };
    let mut jobs = Jobs::default();
    let services = wiring::wire(&settings, &resources, &mut jobs);
    write_admin_invite(&services, &data.path).await?;
    if has_replicas {
        let state = (resources.hub.clone(), resources.reserved.clone());
        jobs.spawn_supervised("replicas", state, |(hub, store)| async move {
            replicas::relay_wakes(&hub, &store).await;
        });
    }

    let health = Health {
        store: resources.reserved.clone(),
        epoch,
        draining: draining.clone(),
    };
    let (published, readiness) = watch::channel(Readiness::Ready);
    jobs.spawn_essential("health", health.clone().watch(published));
    if let Some(listener) = monitor_listener {
        tracing::info!(
            "health and metrics are at http://{}",
            listener.local_addr()?
        );
        let monitor = Monitor {
            health,
            store: resources.store.clone(),
            hub: resources.hub.clone(),
            metrics: resources.metrics.clone(),
            default_quota: settings.limits.max_project,
        };
        jobs.spawn_essential("monitor", monitor.serve(listener));
    }

    tracing::info!("pages are at {}", resources.web_url);
    let app = web::App {
        services: services.clone(),
        mode: settings.mode(),
        keys: resources.keys.clone(),
        epoch,
        web_url: resources.web_url.clone(),
        oidc,
    };
    jobs.spawn_essential("web", web::serve(app, pages, settings.limits.allowances()));

    let server = grpc::Server {
        services,
        announced: grpc::Announced {
            mode: settings.mode(),
            epoch,
            limits: settings.limits.for_workers(),
            lease_term: settings.lease_ttl,
            heartbeat_interval: settings.heartbeat_interval(),
        },
        tls: resources.keys.server_config()?,
        allowances: settings.limits.allowances(),
        metrics: resources.metrics.clone(),
        readiness,
    };
    jobs.spawn_essential("gRPC", server.serve(listener, resources.shutdown.clone()));
    let addresses = resources.target.addresses.join(", ");
    tracing::info!("listening on {bound}; invites lead to {addresses}");

    tokio::spawn(drain(draining, settings.drain, resources.shutdown.clone()));
    let served = jobs.run().await;
    resources.shutdown.cancel();
    tokio::join!(resources.store.close(), resources.reserved.close());
    tracing::info!("stopped");
    served
}

/// Each worker takes two sockets, and the usual soft limit is 1,024.
fn raise_file_limit() {
    if let Ok((_, hard)) = getrlimit(Resource::RLIMIT_NOFILE) {
        let _ = setrlimit(Resource::RLIMIT_NOFILE, hard, hard);
    }
}

/// Writes the first admin's invite, or removes it once there is an admin.
async fn write_admin_invite(services: &Services, data_dir: &Path) -> anyhow::Result<()> {
    let file = data_dir.join(ADMIN_INVITE);
    let Some(invite) = services.invites.invite_first_admin().await? else {
        files::if_present(fs::remove_file(file))?;
        return Ok(());
    };
    files::write_private(&file, format!("{invite}\n").as_bytes())?;
    tracing::info!(
        "there is no admin yet. Become one with: relayctl login \"$(cat '{}')\" --name NAME",
        file.display()
    );
    Ok(())
}

/// After a stop signal, calls are served for `delay` more, so that a balancer can turn away first.
async fn drain(draining: CancellationToken, delay: Duration, shutdown: CancellationToken) {
    draining.cancelled().await;
    let shown = humantime::format_duration(delay);
    tracing::info!("no longer ready, and stopping in {shown}");
    tokio::time::sleep(delay).await;
    shutdown.cancel();
}

async fn bind(address: SocketAddr, flag: &str) -> Result<TcpListener, Refusal> {
    TcpListener::bind(address).await.map_err(|error| {
        let next = if error.kind() == io::ErrorKind::AddrInUse {
            format!("Stop whatever has that port, or choose another with {flag}")
        } else {
            format!("Give {flag} an address of this machine, and a port above 1023")
        };
        Refusal::wrong_state(format!("cannot listen on {address}: {error}")).hint(next)
    })
}
