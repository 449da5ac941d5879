//! What all coordinators of one database share.

use relay_proto::ids::Epoch;
use time::OffsetDateTime;

use super::Db;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Cluster {
    pub epoch: Epoch,
    pub ca_pin: String,
    pub demo: bool,
}

pub async fn get(db: &mut Db) -> sqlx::Result<Option<Cluster>> {
    sqlx::query_as("SELECT epoch, ca_pin, demo FROM cluster")
        .fetch_optional(db)
        .await
}

/// Returns the row that stands, which is another's if they came first.
pub async fn found(db: &mut Db, ca_pin: &str, demo: bool) -> sqlx::Result<Cluster> {
    sqlx::query_as(
        "INSERT INTO cluster (epoch, ca_pin, demo) VALUES ($1, $2, $3)
         ON CONFLICT (only_row) DO UPDATE SET only_row = true RETURNING epoch, ca_pin, demo",
    )
    .bind(Epoch::random())
    .bind(ca_pin)
    .bind(demo)
    .fetch_one(db)
    .await
}

pub async fn now(db: &mut Db) -> sqlx::Result<OffsetDateTime> {
    sqlx::query_scalar("SELECT clock_timestamp()")
        .fetch_one(db)
        .await
}

pub async fn lock(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("SELECT FROM cluster FOR UPDATE")
        .execute(db)
        .await?;
    Ok(())
}
