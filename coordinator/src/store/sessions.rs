//! Browsers' sign-ins, and the single sign-on identities behind some.

use relay_proto::ids::{AccountId, DeviceId};

use super::{Db, accounts::Account};

/// How the name of a browser's device begins.
pub const DEVICE_PREFIX: &str = "a browser, by ";

pub async fn limit_to_rota(db: &mut Db, device: DeviceId) -> sqlx::Result<()> {
    sqlx::query("UPDATE devices SET rota_only = true WHERE id = $1")
        .bind(device)
        .execute(db)
        .await?;
    Ok(())
}

/// The device is not revoked, so the invites that it made stay good.
pub async fn end(db: &mut Db, fingerprint: &[u8]) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM certificates WHERE fingerprint = $1")
        .bind(fingerprint)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn admins_at(db: &mut Db, email: &str) -> sqlx::Result<Vec<Account>> {
    sqlx::query_as("SELECT * FROM accounts WHERE email = $1 AND admin AND NOT disabled")
        .bind(email)
        .fetch_all(db)
        .await
}

/// Replaces the account's identity at that issuer. False if this one is another account's.
pub async fn link(
    db: &mut Db,
    (issuer, subject): (&str, &str),
    account: AccountId,
) -> sqlx::Result<bool> {
    sqlx::query("DELETE FROM sso_identities WHERE issuer = $1 AND account = $2")
        .bind(issuer)
        .bind(account)
        .execute(&mut *db)
        .await?;
    let done =
        sqlx::query("INSERT INTO sso_identities (issuer, subject, account) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(issuer)
            .bind(subject)
            .bind(account)
            .execute(db)
            .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn unlink_all(db: &mut Db, account: AccountId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sso_identities WHERE account = $1")
        .bind(account)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn linked_to(
    db: &mut Db,
    (issuer, subject): (&str, &str),
) -> sqlx::Result<Option<AccountId>> {
    sqlx::query_scalar("SELECT account FROM sso_identities WHERE issuer = $1 AND subject = $2")
        .bind(issuer)
        .bind(subject)
        .fetch_optional(db)
        .await
}

/// Locked against being disabled meanwhile.
pub async fn lock_enabled(db: &mut Db, id: AccountId) -> sqlx::Result<Option<Account>> {
    sqlx::query_as("SELECT * FROM accounts WHERE id = $1 AND NOT disabled FOR SHARE")
        .bind(id)
        .fetch_optional(db)
        .await
}
