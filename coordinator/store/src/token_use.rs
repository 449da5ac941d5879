//! The tokens that each driver's agents have used on each task.

use relay_types::ids::{AccountId, ConversationId};

use crate::db::Db;

#[derive(Clone, Debug)]
pub struct TokenUse {
    pub task: i32,
    pub driver: String,
    pub tokens: i64,
}

pub(crate) async fn add(
    db: &mut Db,
    conversation: ConversationId,
    task: i32,
    driver: AccountId,
    tokens: i64,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO token_use (conversation, task, driver, tokens) VALUES ($1, $2, $3, $4)
         ON CONFLICT (conversation, task, driver) DO UPDATE SET tokens = token_use.tokens + $4",
        conversation.0,
        task,
        driver.0,
        tokens
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Oldest first.
pub async fn of(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<TokenUse>> {
    sqlx::query_as!(
        TokenUse,
        "SELECT u.task, a.name AS driver, u.tokens
         FROM token_use u JOIN accounts a ON a.id = u.driver
         WHERE u.conversation = $1 ORDER BY u.ordinal",
        conversation.0
    )
    .fetch_all(db)
    .await
}
