use relay_proto::{ids::ConversationId, v1};
use sqlx::Row;

use super::Db;
use crate::rules::timestamp;

pub async fn insert(
    db: &mut Db,
    conversation: ConversationId,
    version: i32,
    text: &str,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO contexts (conversation, version, text) VALUES ($1, $2, $3)")
        .bind(conversation)
        .bind(version)
        .bind(text.as_bytes())
        .execute(db)
        .await?;
    Ok(())
}

/// Version 0 means the newest.
pub async fn get(
    db: &mut Db,
    conversation: ConversationId,
    version: i32,
) -> sqlx::Result<Option<v1::GetContextResponse>> {
    sqlx::query("SELECT * FROM contexts WHERE conversation = $1 AND $2 IN (0, version) ORDER BY version DESC LIMIT 1")
        .bind(conversation)
        .bind(version)
        .try_map(|row| {
            let text = String::from_utf8_lossy(row.try_get("text")?).into_owned();
            Ok(v1::GetContextResponse {
                version: row.try_get("version")?,
                text,
                created_at: Some(timestamp(row.try_get("created_at")?)),
            })
        })
        .fetch_optional(db)
        .await
}
