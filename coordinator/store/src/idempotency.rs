//! The keys under which calls take effect once.

use relay_types::ids::AccountId;
use uuid::Uuid;

use crate::db::Db;

/// What a key was first used for.
pub struct KeyUse {
    pub input_hash: Vec<u8>,
    /// The id of whatever the call made.
    pub made: Uuid,
}

/// Claims a key, waiting for any transaction that is claiming it too. Returns the use that stands,
/// which is the given one unless the key was used before.
pub async fn claim(
    db: &mut Db,
    account: AccountId,
    key: &str,
    input_hash: &[u8],
    made: Uuid,
) -> sqlx::Result<KeyUse> {
    sqlx::query_as!(
        KeyUse,
        "INSERT INTO idempotency_keys (account, key, input_hash, made) VALUES ($1, $2, $3, $4)
         ON CONFLICT (account, key) DO UPDATE SET key = $2 RETURNING input_hash, made",
        account.0,
        key,
        input_hash,
        made
    )
    .fetch_one(db)
    .await
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM idempotency_keys WHERE created_at < now() - interval '7 days'")
        .execute(db)
        .await?;
    Ok(())
}
