//! Postgres's NOTIFY, by which coordinators wake each other.

use sqlx::postgres::PgListener;

use crate::pool::Store;

const CHANNEL: &str = "relay";
/// Postgres refuses a longer one.
pub const MAX_PAYLOAD_BYTES: usize = 7999;

/// Call this outside any write, because a transaction that notifies takes a lock of the whole
/// server when it commits.
pub async fn send(store: &Store, payload: &str) -> sqlx::Result<()> {
    sqlx::query!("SELECT pg_notify($1, $2)", CHANNEL, payload)
        .execute(&store.0)
        .await?;
    Ok(())
}

pub struct Listener(PgListener);

impl Listener {
    pub async fn start(store: &Store) -> sqlx::Result<Self> {
        let mut listener = PgListener::connect_with(&store.0).await?;
        listener.listen(CHANNEL).await?;
        Ok(Self(listener))
    }

    /// `None` if the connection was lost, and notices with it.
    pub async fn next(&mut self) -> sqlx::Result<Option<String>> {
        Ok(self
            .0
            .try_recv()
            .await?
            .map(|notice| notice.payload().to_owned()))
    }
}
