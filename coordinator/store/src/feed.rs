//! One numbering of all of a project's events.

use relay_rules::events::Event;
use relay_types::ids::{ConversationId, ProjectId};

use crate::{
    db::{Db, Tx},
    events,
};

/// Numbers the events that have no number yet, and returns the newest number.
pub async fn extend(tx: &mut Tx, project: ProjectId) -> sqlx::Result<i64> {
    // Only one transaction numbers at a time, so that the numbers commit in order.
    sqlx::query!(
        "SELECT pg_advisory_xact_lock(hashtextextended($1::uuid::text, 0))",
        project.0
    )
    .execute(&mut **tx)
    .await?;
    sqlx::query_scalar!(
        r#"WITH newest AS (
               SELECT coalesce(max(through), 0) AS through FROM feed WHERE project = $1
           ), new AS (
               SELECT c.id, c.last_seq, c.last_seq - coalesce(m.seq, 0) AS count, c.updated_at
               FROM conversations c LEFT JOIN feed_marks m ON m.conversation = c.id
               WHERE c.project = $1 AND c.last_seq > coalesce(m.seq, 0)
           ), marks AS (
               INSERT INTO feed_marks SELECT id, last_seq FROM new
               ON CONFLICT (conversation) DO UPDATE SET seq = excluded.seq
           ), runs AS (
               INSERT INTO feed
               SELECT $1, through + sum(count) OVER (ORDER BY updated_at, id), id, last_seq
               FROM new, newest
           )
           SELECT (through + (SELECT coalesce(sum(count), 0) FROM new))::bigint AS "newest!"
           FROM newest"#,
        project.0
    )
    .fetch_one(&mut **tx)
    .await
}

/// The events that follow the number `after`, for as long as they are of one conversation.
pub async fn page(
    db: &mut Db,
    project: ProjectId,
    after: i64,
    size: i64,
) -> sqlx::Result<Option<(ConversationId, Vec<Event>)>> {
    let run = sqlx::query!(
        "SELECT conversation, through_seq, through FROM feed WHERE project = $1 AND through > $2
         ORDER BY through LIMIT 1",
        project.0,
        after
    );
    let Some(run) = run.fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    let conversation = ConversationId(run.conversation);
    let left = run.through - after;
    let page = events::page(db, conversation, run.through_seq - left, size.min(left)).await?;
    Ok(Some((conversation, page.events)))
}
