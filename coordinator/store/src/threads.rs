//! The agents' own threads that belong to a conversation.

use relay_rules::conversations::{Thread, ThreadPlace};
use relay_types::ids::{AccountId, ConversationId, Generation};

use crate::{columns::parse, db::Db};

pub async fn get(db: &mut Db, account: AccountId, name: &str) -> sqlx::Result<Option<Thread>> {
    Ok(select(db, account, Some(name), None).await?.pop())
}

/// The last to be used first.
pub async fn of_conversation(
    db: &mut Db,
    account: AccountId,
    conversation: ConversationId,
) -> sqlx::Result<Vec<Thread>> {
    select(db, account, None, Some(conversation)).await
}

/// Orders the writes of one thread until the transaction ends, even before it has a row.
pub async fn lock(db: &mut Db, account: AccountId, name: &str) -> sqlx::Result<Option<Thread>> {
    sqlx::query!(
        "SELECT FROM pg_advisory_xact_lock(hashtextextended($1, 0))",
        format!("thread/{account}/{name}")
    )
    .execute(&mut *db)
    .await?;
    get(db, account, name).await
}

pub async fn save(db: &mut Db, account: AccountId, thread: &Thread) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO threads (account, thread, conversation, sent_millis, sent_entries,
             salvaged_millis, salvaged_entries, commit, generation)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT (account, thread) DO UPDATE
         SET conversation = $3, sent_millis = $4, sent_entries = $5, salvaged_millis = $6,
             salvaged_entries = $7, commit = $8, generation = $9, used_at = clock_timestamp()",
        account.0,
        thread.name,
        thread.conversation.0,
        thread.sent.millis,
        thread.sent.entries,
        thread.salvaged.millis,
        thread.salvaged.entries,
        thread.commit.to_string(),
        thread.generation.0
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn select(
    db: &mut Db,
    account: AccountId,
    name: Option<&str>,
    conversation: Option<ConversationId>,
) -> sqlx::Result<Vec<Thread>> {
    sqlx::query!(
        r#"SELECT t.thread, t.conversation, t.sent_millis, t.sent_entries, t.salvaged_millis,
               t.salvaged_entries, t.commit, t.generation,
               (SELECT base_commit FROM leases l
                   WHERE l.conversation = t.conversation AND l.generation = t.generation
                       AND l.state <> 'released') AS lease_base
           FROM threads t
           WHERE t.account = $1 AND (t.thread = $2 OR t.conversation = $3)
           ORDER BY t.used_at DESC LIMIT 100"#,
        account.0,
        name,
        conversation.map(|id| id.0)
    )
    .try_map(|row| {
        Ok(Thread {
            name: row.thread,
            conversation: row.conversation.into(),
            sent: ThreadPlace {
                millis: row.sent_millis,
                entries: row.sent_entries,
            },
            salvaged: ThreadPlace {
                millis: row.salvaged_millis,
                entries: row.salvaged_entries,
            },
            commit: parse(&row.commit)?,
            generation: Generation(row.generation),
            lease_base: row.lease_base.as_deref().map(parse).transpose()?,
        })
    })
    .fetch_all(db)
    .await
}
