//! Starting and stopping.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Context;
use relay_proto::{
    Refusal,
    dial::Target,
    files,
    program::{self, Telemetry},
};
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;

use crate::{
    Embedded, Location, Settings,
    checkpoints::Cache,
    coordinator::Coordinator,
    cover::{Model, Transports},
    grpc,
    identity::{self, Keys},
    scheduler::{self, Erase},
    store::Store,
    web,
};

const ADMIN_INVITE: &str = "admin-invite";
/// Where invites last pointed, so that `recover` can point there too.
const TARGET: &str = "target.toml";
const CACHE: &str = "cache";

/// Serves until a stop signal.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let _telemetry = Telemetry::start("relay-coordinator", &settings.telemetry)?;
    let shutdown = program::stop_signal()?;
    let data_dir = create_data_dir(&settings.location)?;
    let _lock = lock(&data_dir)?.ok_or_else(|| {
        Refusal::wrong_state(format!("another coordinator is using {}", data_dir.display()))
            .hint("Stop that one, or choose another --data-dir")
    })?;
    let listener = TcpListener::bind(settings.listen).await.map_err(|error| {
        let next = if error.kind() == io::ErrorKind::AddrInUse {
            "Stop whatever has that port, or choose another with --listen"
        } else {
            "Give --listen an address of this machine, and a port above 1023"
        };
        Refusal::wrong_state(format!("cannot listen on {}: {error}", settings.listen)).hint(next)
    })?;
    let bound = listener.local_addr()?;
    let addresses = settings.addresses(bound)?;

    let pages = web::Listener::bind(&settings.web, &data_dir, bound.port(), settings.demo).await?;
    let oidc = web::Oidc::new(&settings.web)?;
    let (transports, model) = (Transports::new(&settings.mail)?, Model::new(&settings.planner, true)?);

    tracing::info!("opening the database");
    let (store, _embedded) = open_store(&settings.location, &data_dir, true).await?;
    let (keys, epoch) = identity::establish(&store, &data_dir, settings.demo).await?;
    let target = Target { addresses, pins: vec![keys.pin] };
    files::write_toml(&data_dir.join(TARGET), &target)?;
    let (watchers, links, due, gaps_due, mail_due, revocations) = Default::default();
    let (cache, reserved) = (Cache { folder: data_dir.join(CACHE), store: store.clone() }, store.reserve());
    let coordinator = Arc::new(Coordinator {
        settings,
        store,
        reserved,
        keys,
        revocations,
        cache,
        epoch,
        target,
        watchers,
        links,
        due,
        gaps_due,
        mail_due,
        transports,
        oidc,
        model,
        web_url: pages.url.clone(),
        shutdown,
    });

    let invite_file = data_dir.join(ADMIN_INVITE);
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
    tracing::info!("pages are at {}", coordinator.web_url);
    tracing::info!("listening on {bound}; invites lead to {}", coordinator.target.addresses.join(", "));

    let served = tokio::select! {
        served = grpc::serve(coordinator.clone(), listener) => served,
        served = web::serve(coordinator.clone(), pages) => served,
        _ = async { tokio::join!(coordinator.schedule(), coordinator.find_cover(), coordinator.revocations.enforce(&coordinator.reserved)) } => Ok(()),
    };
    tokio::join!(coordinator.store.close(), coordinator.reserved.close());
    tracing::info!("stopped");
    served
}

pub async fn recover(location: &Location, account: &str, enable: bool) -> anyhow::Result<String> {
    as_operator(location, async |store, data_dir, target| {
        Ok(identity::recovery_invite(store, &Keys::load(data_dir)?, target, account, enable).await?.to_string())
    })
    .await
}

pub async fn erase(location: &Location, request: &Erase) -> anyhow::Result<String> {
    as_operator(location, async |store, data_dir, _| {
        scheduler::erase(&Cache { folder: data_dir.join(CACHE), store: store.clone() }, request).await
    })
    .await
}

/// Does an operator's work, whether or not a coordinator is serving from the same place.
async fn as_operator<T>(
    location: &Location,
    work: impl AsyncFnOnce(&Store, &Path, Target) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let data_dir = location.data_dir()?;
    let target = files::read_toml(&data_dir.join(TARGET))?.ok_or_else(|| {
        Refusal::not_found(format!("no coordinator has served from {}", data_dir.display()))
            .hint("Pass the --data-dir that `serve` uses")
    })?;
    if location.database_url.is_none() && !data_dir.join("postgres").exists() {
        return Err(Refusal::not_found(format!("{} has no embedded database", data_dir.display()))
            .hint("Pass the --database-url that `serve` uses")
            .into());
    }
    let data_dir = data_dir.canonicalize()?;
    let lock = lock(&data_dir)?;
    let (store, _embedded) = open_store(location, &data_dir, lock.is_some()).await?;
    let done = work(&store, &data_dir, target).await;
    store.close().await;
    done
}

fn create_data_dir(location: &Location) -> anyhow::Result<PathBuf> {
    let data_dir = location.data_dir()?;
    // Parents get ordinary modes, since root's Postgres has to pass through them.
    if let Some(parent) = data_dir.parent() {
        fs::create_dir_all(parent).with_context(|| format!("create {}", parent.display()))?;
    }
    files::create_private_dir(&data_dir)?;
    Ok(data_dir.canonicalize()?)
}

fn lock(data_dir: &Path) -> anyhow::Result<Option<File>> {
    files::try_lock(&data_dir.join("lock"))
}

async fn open_store(
    location: &Location,
    data_dir: &Path,
    may_start: bool,
) -> anyhow::Result<(Store, Option<Embedded>)> {
    if let Some(url) = &location.database_url {
        let options = url.parse::<PgConnectOptions>().map_err(|error| {
            Refusal::invalid(format!("cannot read --database-url: {error}"))
                .hint("Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE")
        })?;
        return Ok((Store::open(options).await?, None));
    }
    let embedded = may_start
        .then(|| tokio::task::block_in_place(|| Embedded::start(data_dir, location.postgres_bin.as_deref())))
        .transpose()?;
    Ok((Store::open(Embedded::connect_options(data_dir)).await?, embedded))
}
