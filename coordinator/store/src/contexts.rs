//! The versions of `HANDOFF.md`.

use jiff::Timestamp;
use relay_types::ids::ConversationId;

use crate::db::Db;

pub struct ContextVersion {
    pub version: i32,
    pub text: String,
    pub created_at: Timestamp,
}

pub async fn insert(
    db: &mut Db,
    conversation: ConversationId,
    version: i32,
    text: &str,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO contexts (conversation, version, text) VALUES ($1, $2, $3)",
        conversation.0,
        version,
        text.as_bytes()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// With no `version`, returns the newest.
pub async fn get(
    db: &mut Db,
    conversation: ConversationId,
    version: Option<i32>,
) -> sqlx::Result<Option<ContextVersion>> {
    sqlx::query!(
        "SELECT version, text, created_at FROM contexts
         WHERE conversation = $1 AND version = coalesce($2, version) ORDER BY version DESC LIMIT 1",
        conversation.0,
        version
    )
    .map(|row| ContextVersion {
        version: row.version,
        text: String::from_utf8_lossy(&row.text).into_owned(),
        created_at: row.created_at.0,
    })
    .fetch_optional(db)
    .await
}
