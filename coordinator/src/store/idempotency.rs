use relay_proto::ids::AccountId;
use uuid::Uuid;

use super::Db;

/// Claims a key, waiting for any transaction that is claiming it too. Returns the input hash and the id that stand:
/// the given ones, unless the key was used before.
pub async fn claim(
    db: &mut Db,
    account: AccountId,
    key: &str,
    input_hash: &[u8],
    made: Uuid,
) -> sqlx::Result<(Vec<u8>, Uuid)> {
    sqlx::query_as(
        "INSERT INTO idempotency_keys (account, key, input_hash, made) VALUES ($1, $2, $3, $4)
         ON CONFLICT (account, key) DO UPDATE SET key = $2 RETURNING input_hash, made",
    )
    .bind(account)
    .bind(key)
    .bind(input_hash)
    .bind(made)
    .fetch_one(db)
    .await
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM idempotency_keys WHERE created_at < now() - interval '7 days'")
        .execute(db)
        .await?;
    Ok(())
}
