//! Connections to the database, and bringing its schema up to date.

use std::time::Duration;

use relay_rules::refusal::{ErrorReason, Refusal};
use sqlx::{
    Connection, PgConnection, PgPool, Postgres, Row,
    pool::PoolConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
};

use crate::{
    db::{Db, Tx},
    dump::{self, MIGRATOR},
    errors::{message_of, unmigrated},
};

const TRUSTED_IDLE: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Store(pub(crate) PgPool);

impl Store {
    /// Changes nothing, and refuses a database that is newer than this program.
    pub async fn connect(options: PgConnectOptions) -> anyhow::Result<Self> {
        // PgBouncer refuses this setting, and values travel in binary anyway.
        let options = options.extra_float_digits(None);
        let unreachable = |error: &dyn std::fmt::Display| {
            Refusal::new(
                ErrorReason::Unavailable,
                format!(
                    "cannot connect to Postgres at {}:{}: {error}",
                    options.get_host(),
                    options.get_port()
                ),
            )
            .hint(
                "Check that it is running, and that --database-url has the right user, password \
                 and database",
            )
        };
        let connect = async || {
            tokio::time::timeout(
                Duration::from_secs(10),
                PgConnection::connect_with(&options),
            )
            .await
            .map_err(|error| unreachable(&error))?
            .map_err(|error| unreachable(&message_of(&error)))
        };
        let mut first = connect().await?;
        require_sessions(&mut first, connect().await?).await?;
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
    pub fn reserve(&self, connections: u32) -> Self {
        Self::pool((*self.0.connect_options()).clone(), connections)
    }

    fn pool(options: PgConnectOptions, connections: u32) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(Duration::from_secs(10));
        // Asking costs as much as a query. One that breaks between two uses so close together fails
        // a call, which is retried.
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
            .map(message_of)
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
    sqlx::query!(
        "SELECT set_config('synchronous_commit', 'on', false)
         WHERE current_setting('synchronous_commit') = 'off'"
    )
    .fetch_optional(db)
    .await?;
    Ok(())
}

/// A pooler in transaction mode serves two idle clients from one backend, or one from two.
async fn require_sessions(one: &mut PgConnection, mut other: PgConnection) -> anyhow::Result<()> {
    // Nothing is prepared, since such a pooler would leave that on a shared backend.
    let backend = async |db: &mut PgConnection| {
        let row = sqlx::raw_sql("SELECT pg_backend_pid()")
            .fetch_one(db)
            .await?;
        row.try_get::<i32, _>(0)
    };
    let before = backend(one).await?;
    let is_shared = backend(&mut other).await? == before || backend(one).await? != before;
    other.close().await?;
    anyhow::ensure!(
        !is_shared,
        Refusal::invalid("--database-url leads to a pooler that shares its connections")
            .hint("Give PgBouncer `pool_mode = session`, or connect to Postgres itself")
    );
    Ok(())
}
