//! Browsers' sign-ins, and the single sign-on identities behind some.

use relay_types::ids::{AccountId, DeviceId};

use crate::db::Db;

/// How the name of a browser's device begins.
pub const BROWSER_DEVICE_PREFIX: &str = "a browser, by ";

/// Someone as a single sign-on provider knows them.
#[derive(Clone, Copy)]
pub struct SsoIdentity<'a> {
    pub issuer: &'a str,
    pub subject: &'a str,
}

pub async fn limit_to_rota(db: &mut Db, device: DeviceId) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE devices SET rota_only = true WHERE id = $1",
        device.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The device is not revoked, so the invites that it made stay good.
pub async fn end(db: &mut Db, fingerprint: &[u8]) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM certificates WHERE fingerprint = $1",
        fingerprint
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Replaces the account's identity at that issuer. Returns false if this one is another account's.
pub async fn link(
    db: &mut Db,
    identity: SsoIdentity<'_>,
    account: AccountId,
) -> sqlx::Result<bool> {
    sqlx::query!(
        "DELETE FROM sso_identities WHERE issuer = $1 AND account = $2",
        identity.issuer,
        account.0
    )
    .execute(&mut *db)
    .await?;
    let done = sqlx::query!(
        "INSERT INTO sso_identities (issuer, subject, account) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING",
        identity.issuer,
        identity.subject,
        account.0
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn unlink_all(db: &mut Db, account: AccountId) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM sso_identities WHERE account = $1", account.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn linked_to(db: &mut Db, identity: SsoIdentity<'_>) -> sqlx::Result<Option<AccountId>> {
    sqlx::query!(
        "SELECT account FROM sso_identities WHERE issuer = $1 AND subject = $2",
        identity.issuer,
        identity.subject
    )
    .map(|row| AccountId(row.account))
    .fetch_optional(db)
    .await
}
