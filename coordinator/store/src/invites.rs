//! Invites, worker tokens and sign-in links. Only the hash of a secret is stored.

use std::time::Duration;

use jiff::Timestamp;
use relay_rules::identity::{Enrollment, InviteKind, InviteState, StoredInvite};
use relay_types::ids::{AccountId, DeviceId, InviteId};

use crate::{
    columns::{decode_optional, encode, parse},
    db::Db,
    page::{Page, Paged},
};

pub struct NewInvite {
    pub id: InviteId,
    pub kind: InviteKind,
    pub account: Option<AccountId>,
    /// The device that asks for it. The invite is good only while that one is.
    pub issuer: Option<DeviceId>,
    pub secret_hash: Vec<u8>,
    pub life: Duration,
}

pub struct PendingInvite {
    pub id: InviteId,
    pub kind: InviteKind,
    pub account: String,
    pub expires_at: Timestamp,
}

pub async fn insert(db: &mut Db, invite: NewInvite) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO invites (id, kind, account, issuer, secret_hash, expires_at)
         VALUES ($1, $2, $3, $4, $5, now() + make_interval(secs => $6))",
        invite.id.0,
        invite.kind.to_string(),
        invite.account.map(|account| account.0),
        invite.issuer.map(|issuer| issuer.0),
        invite.secret_hash,
        invite.life.as_secs_f64()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Gives the first admin's invite a new life, if there is one that is still good.
pub async fn renew_first_admin(db: &mut Db, life: Duration) -> sqlx::Result<Option<InviteId>> {
    sqlx::query!(
        "UPDATE invites SET expires_at = now() + make_interval(secs => $2)
         WHERE kind = $1 AND reply IS NULL AND revoked_at IS NULL AND expires_at > now()
         RETURNING id",
        InviteKind::FirstAdmin.to_string(),
        life.as_secs_f64()
    )
    .map(|row| InviteId(row.id))
    .fetch_optional(db)
    .await
}

pub async fn expiry(db: &mut Db, id: InviteId) -> sqlx::Result<Timestamp> {
    sqlx::query!("SELECT expires_at FROM invites WHERE id = $1", id.0)
        .map(|row| row.expires_at.0)
        .fetch_one(db)
        .await
}

pub async fn lock(db: &mut Db, secret_hash: &[u8]) -> sqlx::Result<Option<StoredInvite>> {
    sqlx::query!(
        r#"SELECT i.id, i.kind, i.account, i.expires_at, i.key_hash, i.reply,
               coalesce(i.revoked_at, d.revoked_at) IS NOT NULL AS "revoked!"
           FROM invites i LEFT JOIN devices d ON d.id = i.issuer
           WHERE i.secret_hash = $1 FOR UPDATE OF i"#,
        secret_hash
    )
    .try_map(|row| {
        let state = match row.reply.as_deref() {
            Some(reply) => InviteState::Spent {
                key_hash: row.key_hash.unwrap_or_default(),
                enrollment: decode_optional(Some(reply).filter(|reply| !reply.is_empty()))?,
            },
            None if row.revoked => InviteState::Revoked,
            None => InviteState::Unspent {
                expires_at: row.expires_at.0,
            },
        };
        Ok(StoredInvite {
            id: row.id.into(),
            kind: parse(&row.kind)?,
            account: row.account.map(AccountId),
            state,
        })
    })
    .fetch_optional(db)
    .await
}

pub async fn spend(
    db: &mut Db,
    id: InviteId,
    key_hash: &[u8],
    enrollment: Option<&Enrollment>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE invites SET key_hash = $2, reply = $3 WHERE id = $1",
        id.0,
        key_hash,
        enrollment.map(encode).unwrap_or_default()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Those for the account: of one kind, or of all.
pub async fn revoke_unspent(
    db: &mut Db,
    account: AccountId,
    kind: Option<InviteKind>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE invites SET revoked_at = now()
         WHERE account = $1 AND kind = coalesce($2, kind) AND reply IS NULL AND revoked_at IS NULL",
        account.0,
        kind.map(|kind| kind.to_string())
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The unspent invites that the account has made for other people, and whose secrets it knows.
pub async fn revoke_made_by(db: &mut Db, account: AccountId) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE invites i SET revoked_at = now() FROM devices d
         WHERE d.id = i.issuer AND d.account = $1 AND i.account <> $1
           AND i.reply IS NULL AND i.revoked_at IS NULL",
        account.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Returns whether there was such an unspent invite, of the account `only` if that is given.
pub async fn revoke(db: &mut Db, id: InviteId, only: Option<AccountId>) -> sqlx::Result<bool> {
    let done = sqlx::query!(
        "UPDATE invites SET revoked_at = now()
         WHERE id = $1 AND account = coalesce($2, account) AND reply IS NULL",
        id.0,
        only.map(|only| only.0)
    )
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn list_pending(
    db: &mut Db,
    only: Option<AccountId>,
    page: Page,
) -> sqlx::Result<Paged<PendingInvite>> {
    let rows = sqlx::query!(
        "SELECT i.ordinal, i.id, i.kind, i.expires_at, a.name
         FROM invites i JOIN accounts a ON a.id = i.account LEFT JOIN devices d ON d.id = i.issuer
         WHERE a.id = coalesce($1, a.id) AND reply IS NULL AND expires_at > now()
             AND coalesce(i.revoked_at, d.revoked_at) IS NULL AND i.ordinal > $2
         ORDER BY i.ordinal LIMIT $3",
        only.map(|only| only.0),
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            Ok(PendingInvite {
                id: row.id.into(),
                kind: parse(&row.kind)?,
                account: row.name,
                expires_at: row.expires_at.0,
            })
        },
    )
}
