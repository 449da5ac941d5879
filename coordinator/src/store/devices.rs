//! Logins of accounts and workers, and their certificates.

use std::time::Duration;

use relay_proto::{
    ids::{AccountId, DeviceId, WorkerId},
    v1,
};
use sqlx::Row;
use time::OffsetDateTime;

use super::{Db, Page, Paged, accounts::Account};
use crate::rules::timestamp;

/// Whom a valid certificate names: the worker if there is one, otherwise the account.
#[derive(sqlx::FromRow)]
pub struct Holder {
    pub fingerprint: Vec<u8>,
    #[sqlx(flatten)]
    pub account: Account,
    pub device: DeviceId,
    pub worker: Option<WorkerId>,
    pub suspended: bool,
    pub rota_only: bool,
}

pub async fn insert(
    db: &mut Db,
    id: DeviceId,
    account: AccountId,
    worker: Option<WorkerId>,
    name: &str,
) -> sqlx::Result<DeviceId> {
    sqlx::query_scalar(
        "INSERT INTO devices (id, account, worker, name) VALUES ($1, $2, $3, $4) RETURNING id",
    )
    .bind(id)
    .bind(account)
    .bind(worker)
    .bind(name)
    .fetch_one(db)
    .await
}

/// Adds a certificate, and forgets the device's expired ones.
pub async fn certify(
    db: &mut Db,
    device: DeviceId,
    fingerprint: &[u8],
    expires_at: OffsetDateTime,
) -> sqlx::Result<()> {
    sqlx::query(
        "WITH expired AS (DELETE FROM certificates WHERE device = $1 AND expires_at < now())
         INSERT INTO certificates (device, fingerprint, expires_at) VALUES ($1, $2, $3)",
    )
    .bind(device)
    .bind(fingerprint)
    .bind(expires_at)
    .execute(db)
    .await?;
    Ok(())
}

/// Every call asks this. Postgres plans it once, as it would not with a list.
pub async fn holder(db: &mut Db, fingerprint: &[u8]) -> sqlx::Result<Option<Holder>> {
    sqlx::query_as(
        "SELECT a.*, c.* FROM valid_certificates c JOIN accounts a ON a.id = c.account WHERE c.fingerprint = $1",
    )
    .bind(fingerprint)
    .fetch_optional(db)
    .await
}

/// The holders of those of the certificates that are valid.
pub async fn holders(db: &mut Db, fingerprints: &[Vec<u8>]) -> sqlx::Result<Vec<Holder>> {
    sqlx::query_as(
        "SELECT a.*, c.* FROM valid_certificates c JOIN accounts a ON a.id = c.account WHERE c.fingerprint = ANY ($1)",
    )
    .bind(fingerprints)
    .fetch_all(db)
    .await
}

/// The account's own devices that can still call.
pub async fn list(
    db: &mut Db,
    account: AccountId,
    current: DeviceId,
    page: Page,
) -> sqlx::Result<Paged<v1::Device>> {
    let rows = sqlx::query(
        "SELECT d.*, c.expires_at FROM devices d, LATERAL (SELECT max(expires_at) AS expires_at FROM certificates WHERE device = d.id) c
         WHERE d.account = $1 AND d.worker IS NULL AND d.revoked_at IS NULL AND c.expires_at > now() AND d.ordinal > $2
         ORDER BY d.ordinal LIMIT $3",
    )
    .bind(account).bind(page.after).bind(page.limit()).fetch_all(db).await?;
    page.cut(rows, |row| {
        let id: DeviceId = row.try_get("id")?;
        Ok(v1::Device {
            id: id.to_string(),
            name: row.try_get("name")?,
            current: id == current,
            created_at: Some(timestamp(row.try_get("created_at")?)),
            expires_at: Some(timestamp(row.try_get("expires_at")?)),
        })
    })
}

/// Revokes this worker's device, or with no worker the account's own: one, or all. Returns their names.
pub async fn revoke(
    db: &mut Db,
    account: AccountId,
    worker: Option<WorkerId>,
    only: Option<DeviceId>,
) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar(
        "UPDATE devices SET revoked_at = now()
         WHERE account = $1 AND worker IS NOT DISTINCT FROM $2 AND id = coalesce($3, id) AND revoked_at IS NULL RETURNING name",
    )
    .bind(account).bind(worker).bind(only).fetch_all(db).await
}

/// Ends the account's devices once `grace` has passed, unless they end sooner.
pub async fn retire_all(db: &mut Db, account: AccountId, grace: Duration) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE devices SET retires_at = least(retires_at, now() + make_interval(secs => $2)) WHERE account = $1",
    )
    .bind(account)
    .bind(grace.as_secs_f64())
    .execute(db)
    .await?;
    Ok(())
}
