//! Logins of accounts and workers, and their certificates.

use std::time::Duration;

use jiff::Timestamp;
use relay_rules::identity::Account;
use relay_types::ids::{AccountId, DeviceId, WorkerId};

use crate::{
    accounts::AccountRow,
    columns::Time,
    db::Db,
    page::{Page, Paged},
};

/// Whom a valid certificate names: the worker if there is one, otherwise the account.
pub struct CertificateHolder {
    pub account: Account,
    pub device: DeviceId,
    pub worker: Option<WorkerId>,
    pub suspended: bool,
    /// It is a browser that signed in by a mailed link.
    pub rota_only: bool,
}

pub struct ValidCertificate {
    pub fingerprint: Vec<u8>,
    pub suspended: bool,
}

pub struct Device {
    pub id: DeviceId,
    pub name: String,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

pub struct EndedDevice {
    pub id: DeviceId,
    pub name: String,
}

pub async fn insert(
    db: &mut Db,
    id: DeviceId,
    account: AccountId,
    worker: Option<WorkerId>,
    name: &str,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO devices (id, account, worker, name) VALUES ($1, $2, $3, $4)",
        id.0,
        account.0,
        worker.map(|worker| worker.0),
        name
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Adds a certificate, and forgets the device's expired ones.
pub async fn certify(
    db: &mut Db,
    device: DeviceId,
    fingerprint: &[u8],
    expires_at: Timestamp,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH expired AS (DELETE FROM certificates WHERE device = $1 AND expires_at < now())
         INSERT INTO certificates (device, fingerprint, expires_at) VALUES ($1, $2, $3)",
        device.0,
        fingerprint,
        Time(expires_at)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Every call asks this. It takes one fingerprint and not a list, so that Postgres plans it only
/// once.
pub async fn holder(db: &mut Db, fingerprint: &[u8]) -> sqlx::Result<Option<CertificateHolder>> {
    sqlx::query!(
        r#"SELECT a.id, a.ordinal, a.name, a.admin, a.service, a.joined, a.disabled, a.created_at,
               c.device AS "device!", c.worker, c.suspended AS "suspended!",
               c.rota_only AS "rota_only!"
           FROM valid_certificates c JOIN accounts a ON a.id = c.account WHERE c.fingerprint = $1"#,
        fingerprint
    )
    .map(|row| {
        let account = AccountRow {
            id: row.id.into(),
            ordinal: row.ordinal,
            name: row.name,
            admin: row.admin,
            service: row.service,
            joined: row.joined,
            disabled: row.disabled,
            created_at: row.created_at.0,
        };
        CertificateHolder {
            account: account.into(),
            device: row.device.into(),
            worker: row.worker.map(WorkerId),
            suspended: row.suspended,
            rota_only: row.rota_only,
        }
    })
    .fetch_optional(db)
    .await
}

/// Those of the certificates that are valid.
pub async fn valid_among(
    db: &mut Db,
    fingerprints: &[Vec<u8>],
) -> sqlx::Result<Vec<ValidCertificate>> {
    sqlx::query_as!(
        ValidCertificate,
        r#"SELECT fingerprint AS "fingerprint!", suspended AS "suspended!" FROM valid_certificates
           WHERE fingerprint = ANY ($1)"#,
        fingerprints
    )
    .fetch_all(db)
    .await
}

/// Those that were revoked or expired in the last minute, and those of suspended workers.
pub async fn lately_ended(db: &mut Db) -> sqlx::Result<Vec<Vec<u8>>> {
    sqlx::query_scalar!(
        r#"SELECT fingerprint AS "fingerprint!" FROM certificates
           WHERE expires_at BETWEEN now() - interval '1 minute' AND now()
           UNION ALL
           SELECT fingerprint FROM certificates WHERE device = ANY (ARRAY(
               SELECT id FROM devices WHERE revoked_at > now() - interval '1 minute'
               UNION ALL
               SELECT id FROM devices WHERE retires_at BETWEEN now() - interval '1 minute' AND now()
               UNION ALL
               SELECT id FROM devices
               WHERE worker = ANY (ARRAY(SELECT id FROM workers WHERE suspended))))"#
    )
    .fetch_all(db)
    .await
}

/// The account's own devices that can still call.
pub async fn list(db: &mut Db, account: AccountId, page: Page) -> sqlx::Result<Paged<Device>> {
    let rows = sqlx::query!(
        r#"SELECT d.ordinal, d.id, d.name, d.created_at, c.expires_at AS "expires_at!"
           FROM devices d,
           LATERAL (SELECT max(expires_at) AS expires_at FROM certificates WHERE device = d.id) c
           WHERE d.account = $1 AND d.worker IS NULL AND d.revoked_at IS NULL
               AND c.expires_at > now() AND d.ordinal > $2
           ORDER BY d.ordinal LIMIT $3"#,
        account.0,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            Ok(Device {
                id: row.id.into(),
                name: row.name,
                created_at: row.created_at.0,
                expires_at: row.expires_at.0,
            })
        },
    )
}

/// Revokes one of the account's own devices, and then the browsers that it signed in, but for
/// `kept`. The device comes first in the result, which is empty if there was none.
pub async fn revoke_with_browsers(
    db: &mut Db,
    account: AccountId,
    id: DeviceId,
    kept: DeviceId,
) -> sqlx::Result<Vec<EndedDevice>> {
    let mut ended = sqlx::query_as!(
        EndedDevice,
        "UPDATE devices SET revoked_at = now()
         WHERE account = $1 AND worker IS NULL AND id = $2 AND revoked_at IS NULL
         RETURNING id, name",
        account.0,
        id.0
    )
    .fetch_all(&mut *db)
    .await?;
    if !ended.is_empty() {
        // A statement of its own, so that it sees a sign-in that the first had to wait for.
        let browsers = sqlx::query_as!(
            EndedDevice,
            "UPDATE devices SET revoked_at = now()
             WHERE account = $1 AND parent = $2 AND id <> $3 AND revoked_at IS NULL
             RETURNING id, name",
            account.0,
            id.0,
            kept.0
        );
        ended.extend(browsers.fetch_all(db).await?);
    }
    Ok(ended)
}

/// Revokes the account's own devices, but for `kept`. Returns those that could still call.
pub async fn revoke_all(
    db: &mut Db,
    account: AccountId,
    kept: Option<DeviceId>,
) -> sqlx::Result<Vec<EndedDevice>> {
    // Waits for a sign-in by one of their links, so that the next statement sees it.
    sqlx::query!(
        "SELECT FROM devices WHERE account = $1 ORDER BY id FOR NO KEY UPDATE",
        account.0
    )
    .execute(&mut *db)
    .await?;
    sqlx::query_as!(
        EndedDevice,
        "WITH ended AS (
             UPDATE devices SET revoked_at = now()
             WHERE account = $1 AND worker IS NULL AND id IS DISTINCT FROM $2 AND revoked_at IS NULL
             RETURNING id, name, ordinal
         )
         SELECT id, name FROM ended
         WHERE EXISTS (SELECT FROM certificates WHERE device = ended.id AND expires_at > now())
         ORDER BY ordinal",
        account.0,
        kept.map(|kept| kept.0)
    )
    .fetch_all(db)
    .await
}

pub async fn revoke_workers(db: &mut Db, owner: AccountId, worker: WorkerId) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE devices SET revoked_at = now()
         WHERE account = $1 AND worker = $2 AND revoked_at IS NULL",
        owner.0,
        worker.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Ends the account's devices once `grace` has passed, unless they end sooner.
pub async fn retire_all(db: &mut Db, account: AccountId, grace: Duration) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE devices SET retires_at = least(retires_at, now() + make_interval(secs => $2))
         WHERE account = $1",
        account.0,
        grace.as_secs_f64()
    )
    .execute(db)
    .await?;
    Ok(())
}
