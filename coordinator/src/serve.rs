//! Starting and stopping.

use std::{fs, io, net::SocketAddr, sync::Arc};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use relay_client::dial::Target;
use relay_program::telemetry::Telemetry;
use relay_proto::Refusal;
use relay_system::files;
use tokio::net::TcpListener;

use crate::{
    Settings,
    coordinator::Coordinator,
    cover::{Model, Transports},
    grpc,
    hub::Hub,
    identity,
    metrics::Metrics,
    monitor, replicas,
    site::{Claim, TARGET},
    web,
};

const ADMIN_INVITE: &str = "admin-invite";

/// Serves until a stop signal.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let _telemetry = Telemetry::start("relay-coordinator", &settings.telemetry)?;
    let draining = relay_program::stop_signal()?;
    // Each worker takes two sockets, and the usual soft limit is 1,024.
    let _ = getrlimit(Resource::RLIMIT_NOFILE)
        .and_then(|(_, hard)| setrlimit(Resource::RLIMIT_NOFILE, hard, hard));
    let claim = Claim::take(&settings.location)?;
    let listener = bind(settings.listen, "--listen").await?;
    let monitored = match settings.monitor_listen {
        Some(address) => Some(bind(address, "--monitor-listen").await?),
        None => None,
    };
    let bound = listener.local_addr()?;
    let addresses = settings.addresses(bound)?;

    let pages =
        web::Listener::bind(&settings.web, &claim.data_dir, bound.port(), settings.demo).await?;
    let oidc = web::Oidc::new(&settings.web)?;
    let (transports, model) = (
        Transports::new(&settings.mail)?,
        Model::new(&settings.planner, true)?,
    );

    tracing::info!("opening the database");
    let site = claim.open(&settings.location).await?;
    site.store.migrate().await?;
    let (keys, epoch) = identity::establish(&site.store, &site.data_dir, settings.demo).await?;
    site.remember_database()?;
    let target = Target {
        addresses,
        pins: vec![keys.pin],
    };
    files::write_toml(&site.data_dir.join(TARGET), &target)?;
    let (due, gaps_due, mail_due, revocations, shutdown) = Default::default();
    let has_replicas = settings.location.database_url.is_some();
    let coordinator = Arc::new(Coordinator {
        settings,
        store: site.store.clone(),
        reserved: site.store.reserve(),
        keys,
        revocations,
        cache: site.cache(),
        epoch,
        target,
        hub: Hub::new(has_replicas),
        metrics: Metrics::new()?,
        due,
        gaps_due,
        mail_due,
        transports,
        oidc,
        model,
        web_url: pages.url.clone(),
        draining,
        shutdown,
    });

    let invite_file = site.data_dir.join(ADMIN_INVITE);
    match coordinator.invite_first_admin().await? {
        Some(invite) => {
            files::write_private(&invite_file, format!("{invite}\n").as_bytes())?;
            tracing::info!(
                "there is no admin yet. Become one with: relayctl login \"$(cat '{}')\" --name NAME",
                invite_file.display()
            );
        }
        None => drop(files::if_present(fs::remove_file(invite_file))?),
    }
    if let Some(monitored) = &monitored {
        tracing::info!(
            "health and metrics are at http://{}",
            monitored.local_addr()?
        );
    }
    tracing::info!("pages are at {}", coordinator.web_url);
    tracing::info!(
        "listening on {bound}; invites lead to {}",
        coordinator.target.addresses.join(", ")
    );

    let chores = async {
        let Coordinator {
            hub,
            reserved,
            revocations,
            draining,
            shutdown,
            settings,
            ..
        } = &*coordinator;
        let drain = async {
            draining.cancelled().await;
            tracing::info!(
                "no longer ready, and stopping in {}",
                humantime::format_duration(settings.drain)
            );
            tokio::time::sleep(settings.drain).await;
            shutdown.cancel();
        };
        let wakes = futures::future::OptionFuture::from(
            has_replicas.then(|| replicas::relay_wakes(hub, reserved)),
        );
        tokio::join!(
            coordinator.schedule(),
            coordinator.find_cover(),
            revocations.enforce(reserved),
            wakes,
            drain
        )
    };
    let served = tokio::select! {
        served = grpc::serve(coordinator.clone(), listener) => served,
        served = web::serve(coordinator.clone(), pages) => served,
        served = monitor::serve(coordinator.clone(), monitored) => served,
        _ = chores => Ok(()),
    };
    coordinator.shutdown.cancel();
    tokio::join!(coordinator.store.close(), coordinator.reserved.close());
    tracing::info!("stopped");
    served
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
