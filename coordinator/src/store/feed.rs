//! One numbering of all of a project's events.

use relay_proto::{
    ids::{ConversationId, ProjectId, Seq},
    v1::Event,
};

use super::{Db, Tx, events};

/// Numbers the events that have no number yet, and returns the newest number.
pub async fn extend(tx: &mut Tx, project: ProjectId) -> sqlx::Result<i64> {
    // One at a time, so that the numbers commit in order.
    sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended($1::text, 0))")
        .bind(project)
        .execute(&mut **tx)
        .await?;
    sqlx::query_scalar(
        "WITH newest AS (SELECT coalesce(max(through), 0) AS through FROM feed WHERE project = $1),
              new AS (SELECT c.id, c.last_seq, c.last_seq - coalesce(m.seq, 0) AS count, c.updated_at
                      FROM conversations c LEFT JOIN feed_marks m ON m.conversation = c.id
                      WHERE c.project = $1 AND c.last_seq > coalesce(m.seq, 0)),
              marks AS (INSERT INTO feed_marks SELECT id, last_seq FROM new ON CONFLICT (conversation) DO UPDATE SET seq = excluded.seq),
              runs AS (INSERT INTO feed SELECT $1, through + sum(count) OVER (ORDER BY updated_at, id), id, last_seq FROM new, newest)
         SELECT (through + (SELECT coalesce(sum(count), 0) FROM new))::bigint FROM newest",
    )
    .bind(project).fetch_one(&mut **tx).await
}

/// The events that follow the number `after`, for as long as they are of one conversation.
pub async fn page(
    db: &mut Db,
    project: ProjectId,
    after: i64,
    size: i64,
) -> sqlx::Result<Option<(ConversationId, Vec<Event>)>> {
    let run = sqlx::query_as::<_, (ConversationId, Seq, i64)>(
        "SELECT conversation, through_seq, through - $2 FROM feed WHERE project = $1 AND through > $2 ORDER BY through LIMIT 1",
    );
    let Some((conversation, through_seq, left)) = run
        .bind(project)
        .bind(after)
        .fetch_optional(&mut *db)
        .await?
    else {
        return Ok(None);
    };
    Ok(Some((
        conversation,
        events::page(db, conversation, through_seq - left, size.min(left)).await?,
    )))
}
