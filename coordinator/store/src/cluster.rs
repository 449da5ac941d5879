//! What all coordinators of one database share.

use jiff::Timestamp;
use relay_rules::identity::Mode;
use relay_types::ids::Epoch;

use crate::db::Db;

#[derive(Clone, Debug)]
pub struct Cluster {
    pub epoch: Epoch,
    pub ca_pin: String,
    pub demo: bool,
}

pub async fn get(db: &mut Db) -> sqlx::Result<Option<Cluster>> {
    sqlx::query_as!(Cluster, "SELECT epoch, ca_pin, demo FROM cluster")
        .fetch_optional(db)
        .await
}

/// Returns the row that stands, which is another coordinator's if that one came first.
pub async fn create_if_absent(db: &mut Db, ca_pin: &str, mode: Mode) -> sqlx::Result<Cluster> {
    sqlx::query_as!(
        Cluster,
        "INSERT INTO cluster (epoch, ca_pin, demo) VALUES ($1, $2, $3)
         ON CONFLICT (only_row) DO UPDATE SET only_row = true RETURNING epoch, ca_pin, demo",
        Epoch::random().0,
        ca_pin,
        mode == Mode::Demo
    )
    .fetch_one(db)
    .await
}

pub async fn now(db: &mut Db) -> sqlx::Result<Timestamp> {
    Ok(sqlx::query_scalar!(r#"SELECT clock_timestamp() AS "now!""#)
        .fetch_one(db)
        .await?
        .0)
}

pub async fn lock(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!("SELECT FROM cluster FOR UPDATE")
        .execute(db)
        .await?;
    Ok(())
}

/// As on a standby, or after an operator's `default_transaction_read_only`.
pub async fn is_read_only(db: &mut Db) -> sqlx::Result<bool> {
    sqlx::query_scalar!(r#"SELECT current_setting('transaction_read_only') = 'on' AS "is!""#)
        .fetch_one(db)
        .await
}
