//! A data directory, and the database that goes with it.

use std::{
    fs::{self, File},
    path::PathBuf,
};

use anyhow::Context;
use etcetera::BaseStrategy;
use relay_client::dial::Target;
use relay_rules::refusal::Refusal;
use relay_store::{Store, embedded::Embedded};
use relay_system::files;
use sqlx::postgres::PgConnectOptions;

use crate::checkpoints::Cache;

/// Where invites last pointed, so that `recover` can point there too.
pub const TARGET: &str = "target.toml";

/// Present once the directory's database is an external one.
const EXTERNAL: &str = "external-database";

/// Where a coordinator keeps its state.
#[derive(clap::Args, Clone)]
pub struct Location {
    /// Holds the keys, the embedded database and a Git cache [default: /var/lib/relay for root,
    /// otherwise relay-coordinator in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use this Postgres instead of the embedded one
    #[arg(long, value_name = "URL")]
    pub(crate) database_url: Option<String>,
    /// The folder with `initdb` and `postgres`, if they are not found
    #[arg(long, value_name = "DIR")]
    postgres_bin: Option<PathBuf>,
}

impl Location {
    /// An embedded database somewhere else, run from the same programs.
    pub(crate) fn embedded_in(&self, data_dir: PathBuf) -> Self {
        Self {
            data_dir: Some(data_dir),
            database_url: None,
            postgres_bin: self.postgres_bin.clone(),
        }
    }

    fn data_dir(&self) -> anyhow::Result<PathBuf> {
        Ok(match &self.data_dir {
            Some(chosen) => std::path::absolute(chosen).context("find --data-dir")?,
            // Root's home is closed to the user that Postgres runs as.
            None if nix::unistd::geteuid().is_root() => PathBuf::from("/var/lib/relay"),
            None => etcetera::base_strategy::choose_native_strategy()
                .context("choose a --data-dir")?
                .data_dir()
                .join("relay-coordinator"),
        })
    }
}

/// An open data directory. Dropping it stops a database that it started, and then unlocks the
/// directory.
pub struct DataDir {
    pub path: PathBuf,
    pub store: Store,
    /// Which database it is, with no password.
    pub database: String,
    is_external: bool,
    _embedded: Option<Embedded>,
    _lock: Option<File>,
}

/// A data directory that no other coordinator is using.
pub struct DataDirLock {
    pub data_dir: PathBuf,
    lock: File,
}

impl DataDirLock {
    /// Creates the directory if need be.
    pub fn take(location: &Location) -> anyhow::Result<Self> {
        let data_dir = location.data_dir()?;
        // Parents get ordinary modes, since root's Postgres has to pass through them.
        if let Some(parent) = data_dir.parent() {
            fs::create_dir_all(parent).with_context(|| format!("create {}", parent.display()))?;
        }
        files::create_private_dir(&data_dir)?;
        let data_dir = data_dir.canonicalize()?;
        let lock = files::try_lock(&data_dir.join("lock"))?.ok_or_else(|| {
            Refusal::wrong_state(format!(
                "another coordinator is using {}",
                data_dir.display()
            ))
            .hint("Stop that one, or choose another --data-dir")
        })?;
        Ok(Self { data_dir, lock })
    }

    pub async fn open(self, location: &Location) -> anyhow::Result<DataDir> {
        DataDir::open(location, self.data_dir, Some(self.lock)).await
    }
}

impl DataDir {
    /// Opens it for an operator's work, whether or not a coordinator is serving from it.
    pub async fn open_existing(location: &Location) -> anyhow::Result<(Self, Target)> {
        let data_dir = location.data_dir()?;
        let target = files::read_toml(&data_dir.join(TARGET))?.ok_or_else(|| {
            Refusal::not_found(format!(
                "no coordinator has served from {}",
                data_dir.display()
            ))
            .hint("Pass the --data-dir that `serve` uses")
        })?;
        if location.database_url.is_none() && !data_dir.join("postgres").exists() {
            return Err(Refusal::not_found(format!(
                "{} has no embedded database",
                data_dir.display()
            ))
            .hint("Pass the --database-url that `serve` uses")
            .into());
        }
        let data_dir = data_dir.canonicalize()?;
        // Only the embedded database needs it, and holding it would keep a coordinator from
        // starting.
        let lock = if location.database_url.is_none() {
            files::try_lock(&data_dir.join("lock"))?
        } else {
            None
        };
        Ok((Self::open(location, data_dir, lock).await?, target))
    }

    /// Whoever has the lock runs the embedded database.
    async fn open(
        location: &Location,
        data_dir: PathBuf,
        lock: Option<File>,
    ) -> anyhow::Result<Self> {
        let (options, embedded) = match &location.database_url {
            Some(url) => {
                let unreadable = |error| {
                    Refusal::invalid(format!("cannot read --database-url: {error}"))
                        .hint("Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE")
                };
                (url.parse::<PgConnectOptions>().map_err(unreadable)?, None)
            }
            None if data_dir.join(EXTERNAL).exists() => {
                let marker = data_dir.join(EXTERNAL);
                return Err(Refusal::wrong_state(format!(
                    "{} belongs to an external database",
                    data_dir.display()
                ))
                .hint(format!(
                    "Pass its --database-url. To use an embedded one after all, delete {}",
                    marker.display()
                ))
                .into());
            }
            None => {
                let start = |_| {
                    tokio::task::block_in_place(|| {
                        Embedded::start(&data_dir, location.postgres_bin.as_deref())
                    })
                };
                (
                    Embedded::connect_options(&data_dir),
                    lock.as_ref().map(start).transpose()?,
                )
            }
        };
        let is_external = location.database_url.is_some();
        let database = match is_external {
            true => format!(
                "the database {} at {}:{}",
                options.get_database().unwrap_or(options.get_username()),
                options.get_host(),
                options.get_port()
            ),
            false => format!("the embedded database of {}", data_dir.display()),
        };
        Ok(Self {
            store: Store::connect(options).await?,
            path: data_dir,
            database,
            is_external,
            _embedded: embedded,
            _lock: lock,
        })
    }

    /// Once an external database has proved to be this directory's, a command that lacks its URL
    /// must not fall back on an embedded one, which would be empty or out of date.
    pub fn remember_database(&self) -> anyhow::Result<()> {
        if self.is_external {
            files::write_private(
                &self.path.join(EXTERNAL),
                format!("{}\n", self.database).as_bytes(),
            )?;
        }
        Ok(())
    }

    pub fn cache(&self) -> Cache {
        Cache::new(self.path.join("cache"), self.store.clone())
    }

    /// Does the work, and closes the database's connections in order.
    pub async fn close_after<T>(
        self,
        work: impl AsyncFnOnce(&Self) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let done = work(&self).await;
        self.store.close().await;
        done
    }
}
