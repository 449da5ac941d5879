//! Browsers' sign-ins, and the single sign-on identities behind some.

use relay_rules::identity::SignInMethod;
use relay_types::ids::{AccountId, DeviceId, InviteId};

use crate::db::Db;

/// The device that made a browser's link.
pub struct Parent {
    pub id: DeviceId,
    pub name: String,
}

pub struct LinkedIdentity {
    pub issuer: String,
    /// What the provider calls the person, or else its id for them.
    pub label: String,
}

/// Someone as a single sign-on provider knows them.
#[derive(Clone, Copy)]
pub struct SsoIdentity<'a> {
    pub issuer: &'a str,
    pub subject: &'a str,
    /// For showing only.
    pub label: Option<&'a str>,
}

/// Locks the device that made the link against being ended. `None` if it has been.
pub async fn lock_parent(db: &mut Db, link: InviteId) -> sqlx::Result<Option<Parent>> {
    sqlx::query_as!(
        Parent,
        "SELECT d.id, d.name FROM invites i JOIN devices d ON d.id = i.issuer
         WHERE i.id = $1 AND d.revoked_at IS NULL FOR SHARE OF d",
        link.0
    )
    .fetch_optional(db)
    .await
}

pub async fn mark_browser(
    db: &mut Db,
    device: DeviceId,
    method: SignInMethod,
    parent: Option<DeviceId>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE devices SET method = $2, parent = $3, rota_only = $4 WHERE id = $1",
        device.0,
        method.to_string(),
        parent.map(|parent| parent.0),
        method == SignInMethod::MailedLink
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Signs out the account's browsers that came in this way, but for `kept`.
pub async fn end_by_method(
    db: &mut Db,
    account: AccountId,
    method: SignInMethod,
    kept: DeviceId,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE devices SET revoked_at = now()
         WHERE account = $1 AND method = $2 AND id <> $3 AND revoked_at IS NULL",
        account.0,
        method.to_string(),
        kept.0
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
    unlink(db, account, identity.issuer).await?;
    let done = sqlx::query!(
        "INSERT INTO sso_identities (issuer, subject, account, label) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
        identity.issuer,
        identity.subject,
        account.0,
        identity.label
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn identities(db: &mut Db, account: AccountId) -> sqlx::Result<Vec<LinkedIdentity>> {
    sqlx::query_as!(
        LinkedIdentity,
        r#"SELECT issuer, coalesce(label, subject) AS "label!" FROM sso_identities
           WHERE account = $1 ORDER BY issuer"#,
        account.0
    )
    .fetch_all(db)
    .await
}

/// Returns false if the account had none at that issuer.
pub async fn unlink(db: &mut Db, account: AccountId, issuer: &str) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "DELETE FROM sso_identities WHERE issuer = $1 AND account = $2",
        issuer,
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
