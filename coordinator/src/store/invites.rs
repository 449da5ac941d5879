use std::time::Duration;

use prost::Message;
use relay_proto::{
    ids::{AccountId, DeviceId, InviteId},
    v1::{self, InviteKind},
};
use sqlx::Row;
use time::OffsetDateTime;

use super::{Db, Page, Paged, decode};
use crate::rules::{access::InviteStanding, timestamp};

pub struct Invite {
    pub id: InviteId,
    pub account: Option<AccountId>,
    pub standing: InviteStanding,
    /// Once spent: the hash of the key that spent it, and the reply that it got.
    pub spent: Option<(Vec<u8>, v1::RedeemResponse)>,
}

pub async fn insert(
    db: &mut Db,
    id: InviteId,
    kind: InviteKind,
    account: Option<AccountId>,
    issuer: Option<DeviceId>,
    secret_hash: &[u8],
    life: Duration,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO invites (id, kind, account, secret_hash, expires_at, issuer) VALUES ($1, $2, $3, $4, now() + make_interval(secs => $5), $6)")
        .bind(id).bind(kind).bind(account).bind(secret_hash).bind(life.as_secs_f64()).bind(issuer).execute(db).await?;
    Ok(())
}

/// Gives the first admin's invite a new life, if there is one that is still good.
pub async fn renew_first_admin(db: &mut Db, life: Duration) -> sqlx::Result<Option<InviteId>> {
    sqlx::query_scalar("UPDATE invites SET expires_at = now() + make_interval(secs => $2) WHERE kind = $1 AND reply IS NULL AND revoked_at IS NULL AND expires_at > now() RETURNING id")
        .bind(InviteKind::FirstAdmin).bind(life.as_secs_f64()).fetch_optional(db).await
}

pub async fn expiry(db: &mut Db, id: InviteId) -> sqlx::Result<OffsetDateTime> {
    sqlx::query_scalar("SELECT expires_at FROM invites WHERE id = $1")
        .bind(id)
        .fetch_one(db)
        .await
}

pub async fn lock(db: &mut Db, secret_hash: &[u8]) -> sqlx::Result<Option<Invite>> {
    let found =
        sqlx::query(
        "SELECT i.*, coalesce(i.revoked_at, d.revoked_at) IS NOT NULL AS revoked FROM invites i LEFT JOIN devices d ON d.id = i.issuer
         WHERE i.secret_hash = $1 FOR UPDATE OF i");
    let Some(row) = found.bind(secret_hash).fetch_optional(db).await? else {
        return Ok(None);
    };
    let reply = row
        .try_get::<Option<Vec<u8>>, _>("reply")?
        .map(decode)
        .transpose()?;
    let standing = InviteStanding {
        kind: row.try_get("kind")?,
        expires_at: row.try_get("expires_at")?,
        revoked: row.try_get("revoked")?,
        spent: reply.is_some(),
    };
    let spent = row.try_get::<Option<Vec<u8>>, _>("key_hash")?.zip(reply);
    Ok(Some(Invite {
        id: row.try_get("id")?,
        account: row.try_get("account")?,
        standing,
        spent,
    }))
}

pub async fn spend(
    db: &mut Db,
    id: InviteId,
    key_hash: &[u8],
    reply: &v1::RedeemResponse,
) -> sqlx::Result<()> {
    sqlx::query("UPDATE invites SET key_hash = $2, reply = $3 WHERE id = $1")
        .bind(id)
        .bind(key_hash)
        .bind(reply.encode_to_vec())
        .execute(db)
        .await?;
    Ok(())
}

/// Revokes an account's unspent invites: those of one kind, or all.
pub async fn revoke_unspent(
    db: &mut Db,
    account: Option<AccountId>,
    kind: Option<InviteKind>,
) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE invites SET revoked_at = now()
         WHERE account IS NOT DISTINCT FROM $1 AND kind = coalesce($2, kind) AND reply IS NULL AND revoked_at IS NULL",
    )
    .bind(account)
    .bind(kind)
    .execute(db)
    .await?;
    Ok(())
}

/// Whether there was such an unspent invite, of `only` if that is given.
pub async fn revoke(db: &mut Db, id: InviteId, only: Option<AccountId>) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE invites SET revoked_at = now() WHERE id = $1 AND account = coalesce($2, account) AND reply IS NULL",
    )
    .bind(id)
    .bind(only)
    .execute(db)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub async fn list_unspent(
    db: &mut Db,
    only: Option<AccountId>,
    page: Page,
) -> sqlx::Result<Paged<v1::PendingInvite>> {
    let rows = sqlx::query(
        "SELECT i.*, a.name FROM invites i JOIN accounts a ON a.id = i.account LEFT JOIN devices d ON d.id = i.issuer
         WHERE a.id = coalesce($1, a.id) AND reply IS NULL AND coalesce(i.revoked_at, d.revoked_at) IS NULL AND expires_at > now() AND i.ordinal > $2
         ORDER BY i.ordinal LIMIT $3",
    )
    .bind(only).bind(page.after).bind(page.limit()).fetch_all(db).await?;
    page.cut(rows, |row| {
        Ok(v1::PendingInvite {
            id: row.try_get::<InviteId, _>("id")?.to_string(),
            kind: row.try_get::<InviteKind, _>("kind")?.into(),
            account: row.try_get("name")?,
            expires_at: Some(timestamp(row.try_get("expires_at")?)),
        })
    })
}
