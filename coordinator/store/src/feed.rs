//! One numbering of all of a project's events.

use relay_rules::events::Event;
use relay_types::ids::{ConversationId, ProjectId};

use crate::{
    db::{Db, Tx},
    events,
};

/// Events of one conversation, and the number of the last.
pub struct FeedPage {
    pub conversation: ConversationId,
    pub events: Vec<Event>,
    pub through: i64,
}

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
               SELECT coalesce(max(through), (SELECT feed_pruned FROM projects WHERE id = $1)) AS through
               FROM feed WHERE project = $1
           ), new AS (
               SELECT c.id, c.last_seq, c.last_seq - coalesce(m.seq, 0) AS count, c.updated_at
               FROM conversations c LEFT JOIN feed_marks m ON m.conversation = c.id
               WHERE c.project = $1 AND c.last_seq > coalesce(m.seq, 0)
               FOR KEY SHARE OF c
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

/// The last number that has been pruned, or 0.
pub async fn pruned_through(db: &mut Db, project: ProjectId) -> sqlx::Result<i64> {
    sqlx::query_scalar!("SELECT feed_pruned FROM projects WHERE id = $1", project.0)
        .fetch_one(db)
        .await
}

/// The events that follow the number `after`, for as long as they are of one conversation. Those of
/// a purged one are passed over.
pub async fn page(
    db: &mut Db,
    project: ProjectId,
    after: i64,
    size: i64,
) -> sqlx::Result<Option<FeedPage>> {
    let run = sqlx::query!(
        r#"SELECT conversation AS "conversation!", through_seq, through, greatest(
                      $2, (SELECT max(through) FROM feed WHERE project = $1 AND through < f.through),
                      (SELECT feed_pruned FROM projects WHERE id = $1)) AS "after!"
           FROM feed f WHERE project = $1 AND through > $2 AND conversation IS NOT NULL
           ORDER BY through LIMIT 1"#,
        project.0,
        after
    );
    let Some(run) = run.fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    let conversation = ConversationId(run.conversation);
    let left = run.through - run.after;
    let page = events::page(db, conversation, run.through_seq - left, size.min(left)).await?;
    Ok(Some(FeedPage {
        conversation,
        through: run.after + page.events.len() as i64,
        events: page.events,
    }))
}
