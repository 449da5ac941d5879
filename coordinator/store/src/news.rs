//! What people are to be told of their conversations.

use relay_rules::conversations::{Audience, Conversation, News};
use relay_types::ids::{AccountId, ConversationId, OfferId};

use crate::db::Db;

pub struct WaitingNews {
    pub conversation: ConversationId,
    pub title: String,
    pub text: String,
    pub offer: Option<OfferId>,
}

pub struct NewsToMail {
    pub number: i64,
    pub conversation: ConversationId,
    pub account: String,
    pub email: Option<String>,
    pub text: String,
}

/// It goes only to members of the conversation's project.
pub async fn insert(db: &mut Db, conversation: &Conversation, news: &News) -> sqlx::Result<()> {
    let name = match &news.audience {
        Audience::Person(name) => Some(name),
        Audience::EarlierDrivers => None,
    };
    sqlx::query!(
        "INSERT INTO news (account, conversation, text, offer, needs_mail)
         SELECT a.id, $1, $2, $3, $4 FROM accounts a JOIN members m ON m.account = a.id
         WHERE m.project = $5 AND coalesce(a.name = $6,
             a.id <> $7 AND a.id IN (SELECT driver FROM leases WHERE conversation = $1))",
        conversation.id.0,
        news.text,
        news.offer.map(|offer| offer.0),
        news.needs_mail,
        conversation.project.id.0,
        name,
        conversation.task.driver.id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// An offer that has ended meanwhile is passed over.
pub async fn take(db: &mut Db, account: AccountId) -> sqlx::Result<Vec<WaitingNews>> {
    sqlx::query!(
        "WITH taken AS (
             UPDATE news SET is_taken = true WHERE account = $1 AND NOT is_taken RETURNING *
         )
         SELECT n.conversation, c.title, n.text, n.offer
         FROM taken n JOIN conversations c ON c.id = n.conversation
         JOIN members m ON m.project = c.project AND m.account = $1
         WHERE n.offer IS NULL
             OR EXISTS (SELECT FROM offers WHERE id = n.offer AND state = 'pending')
         ORDER BY n.ordinal",
        account.0
    )
    .map(|row| WaitingNews {
        conversation: row.conversation.into(),
        title: row.title,
        text: row.text,
        offer: row.offer.map(OfferId),
    })
    .fetch_all(db)
    .await
}

/// For the transaction that queues their messages.
pub async fn take_for_mail(db: &mut Db) -> sqlx::Result<Vec<NewsToMail>> {
    sqlx::query!(
        "UPDATE news n SET needs_mail = false FROM accounts a
         WHERE n.needs_mail AND a.id = n.account
         RETURNING n.ordinal, n.conversation, a.name, a.email, n.text"
    )
    .map(|row| NewsToMail {
        number: row.ordinal,
        conversation: row.conversation.into(),
        account: row.name,
        email: row.email,
        text: row.text,
    })
    .fetch_all(db)
    .await
}

pub async fn sweep(db: &mut Db) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM news WHERE created_at < now() - interval '7 days'")
        .execute(db)
        .await?;
    Ok(())
}
