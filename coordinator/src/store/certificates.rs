use relay_proto::ids::{AccountId, WorkerId};
use time::OffsetDateTime;

use super::{Db, accounts::Account};

/// Whom a valid certificate names: the worker if there is one, otherwise the account.
#[derive(sqlx::FromRow)]
pub struct Holder {
    #[sqlx(flatten)]
    pub account: Account,
    pub worker: Option<WorkerId>,
}

pub async fn insert(
    db: &mut Db,
    fingerprint: &[u8],
    account: AccountId,
    worker: Option<WorkerId>,
    expires_at: OffsetDateTime,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO certificates (fingerprint, account, worker, expires_at) VALUES ($1, $2, $3, $4)")
        .bind(fingerprint)
        .bind(account)
        .bind(worker)
        .bind(expires_at)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn holder(db: &mut Db, fingerprint: &[u8]) -> sqlx::Result<Option<Holder>> {
    sqlx::query_as(
        "SELECT a.*, c.worker FROM certificates c JOIN accounts a ON a.id = c.account
         WHERE c.fingerprint = $1 AND c.revoked_at IS NULL AND c.expires_at > now() AND a.removed_at IS NULL",
    )
    .bind(fingerprint)
    .fetch_optional(db)
    .await
}

/// Revokes the certificates that name this worker, or with no worker those that name the account.
pub async fn revoke(db: &mut Db, account: AccountId, worker: Option<WorkerId>) -> sqlx::Result<()> {
    sqlx::query("UPDATE certificates SET revoked_at = now() WHERE account = $1 AND worker IS NOT DISTINCT FROM $2 AND revoked_at IS NULL")
        .bind(account).bind(worker).execute(db).await?;
    Ok(())
}
