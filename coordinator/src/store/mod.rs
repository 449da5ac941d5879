//! All of the SQL, a file per resource.
//!
//! Postgres holds everything durable, Git packs included, so a checkpoint's objects, its row and the change of state
//! become visible in one transaction. No transaction stays open across Git work or a network call.

pub mod accounts;
pub mod audit;
pub mod census;
pub mod checkpoints;
pub mod cluster;
pub mod console;
pub mod contexts;
pub mod conversations;
pub mod devices;
pub mod dump;
pub mod embedded;
pub mod erasure;
pub mod events;
pub mod feed;
pub mod gaps;
pub mod idempotency;
pub mod intake;
pub mod invites;
pub mod leases;
pub mod links;
pub mod notices;
pub mod offers;
pub mod organization;
pub mod outbox;
pub mod packs;
mod page;
pub mod pools;
pub mod projects;
pub mod rota;
pub mod sessions;
mod tasks;
pub mod workers;

use std::time::Duration;

use relay_proto::{Refusal, v1::ErrorReason};
use sqlx::{
    Connection, PgConnection, PgPool, Postgres, Row, Transaction,
    migrate::{MigrateError, Migrator},
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions, PgRow},
};

pub use self::page::{Page, Paged};
use crate::rules::Person;

/// A connection, in a transaction or not.
pub type Db = PgConnection;
pub type Tx = Transaction<'static, Postgres>;

const TRUSTED_IDLE: Duration = Duration::from_millis(50);

static MIGRATOR: Migrator = sqlx::migrate!("src/store/migrations");

#[derive(Clone)]
pub struct Store(PgPool);

impl Store {
    /// Changes nothing, and refuses a database that is newer than this program.
    pub async fn connect(options: PgConnectOptions) -> anyhow::Result<Self> {
        let unreachable = |error: &dyn std::fmt::Display| {
            Refusal::new(
                ErrorReason::Unavailable,
                format!(
                    "cannot connect to Postgres at {}:{}: {error}",
                    options.get_host(),
                    options.get_port()
                ),
            )
            .hint("Check that it is running, and that --database-url names a database that exists")
        };
        let connected = tokio::time::timeout(
            Duration::from_secs(10),
            PgConnection::connect_with(&options),
        )
        .await;
        let mut first = connected
            .map_err(|error| unreachable(&error))?
            .map_err(|error| unreachable(&said(&error)))?;
        if dump::version(&mut first).await? > dump::newest_version() {
            return Err(
                Refusal::wrong_state("the database was written by a newer Relay")
                    .hint("Upgrade relay-coordinator")
                    .into(),
            );
        }
        first.close().await?;
        Ok(Self::pool(options, 20))
    }

    /// Brings the schema up to date. Coordinators that start together take turns.
    pub async fn migrate(&self) -> anyhow::Result<()> {
        MIGRATOR.run(&self.0).await.map_err(unmigrated)
    }

    /// The same database through connections of its own, for which no other work can queue.
    pub fn reserve(&self) -> Self {
        Self::pool((*self.0.connect_options()).clone(), 8)
    }

    fn pool(options: PgConnectOptions, connections: u32) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(Duration::from_secs(10));
        // Asking costs as much as a query. One that breaks between two uses so close together fails a call, which is retried.
        let pool = pool
            .test_before_acquire(false)
            .before_acquire(|db, unused| {
                Box::pin(async move {
                    if unused.idle_for > TRUSTED_IDLE {
                        db.ping().await.map(|()| true)
                    } else {
                        Ok(true)
                    }
                })
            });
        Self(
            pool.after_connect(|db, _| Box::pin(make_durable(db)))
                .connect_lazy_with(options),
        )
    }

    /// Why a new connection fails, if it does. A pool says only that it has waited.
    pub async fn fault(&self) -> Option<String> {
        PgConnection::connect_with(&self.0.connect_options())
            .await
            .err()
            .as_ref()
            .map(said)
    }

    pub async fn connection(&self) -> sqlx::Result<PoolConnection<Postgres>> {
        self.0.acquire().await
    }

    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.0.begin().await
    }

    /// A transaction in which several reads see one moment.
    pub async fn snapshot(&self) -> sqlx::Result<Tx> {
        self.0
            .begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            .await
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// Acknowledged means durable, even on a server whose default says otherwise.
async fn make_durable(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Without the line of Postgres's own source, which sqlx adds.
fn said(error: &sqlx::Error) -> String {
    error
        .as_database_error()
        .map_or_else(|| error.to_string(), |error| error.message().to_owned())
}

fn unmigrated(error: MigrateError) -> anyhow::Error {
    match &error {
        MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _)
            if cause.as_database_error().is_some_and(|cause| cause.code().as_deref() == Some("42501")) =>
        {
            Refusal::forbidden(format!("cannot make Relay's tables: {}", said(cause)))
                .hint("The role in --database-url must own the database: ALTER DATABASE name OWNER TO role")
                .into()
        }
        _ => anyhow::Error::from(error).context("migrate the database"),
    }
}

/// What a database error means to a caller, where it is not a fault of Relay's.
pub fn refusal_for(error: &anyhow::Error) -> Option<Refusal> {
    let error = error.downcast_ref::<sqlx::Error>()?;
    let code = error
        .as_database_error()
        .and_then(|error| error.code())
        .unwrap_or_default();
    if code == "22021" {
        return Some(
            Refusal::invalid("a name, note or command holds a NUL character").hint("Remove it"),
        );
    }
    // The classes: connection, rolled back, out of resources, shut down.
    let passing = ["08", "40", "53", "57"]
        .iter()
        .any(|class| code.starts_with(class));
    (passing
        || matches!(
            error,
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed
        ))
    .then(|| {
        Refusal::new(
            ErrorReason::Unavailable,
            "the coordinator's database is not available",
        )
        .hint("Try again; if it lasts, the coordinator's log has the cause")
    })
}

fn decode<M: prost::Message + Default>(bytes: Vec<u8>) -> sqlx::Result<M> {
    M::decode(bytes.as_slice()).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Reads the columns `{prefix}_id` and `{prefix}_name`.
fn person(row: &PgRow, prefix: &str) -> sqlx::Result<Person> {
    Ok(Person {
        id: row.try_get(&*format!("{prefix}_id"))?,
        name: row.try_get(&*format!("{prefix}_name"))?,
    })
}
