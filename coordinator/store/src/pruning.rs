//! Dropping records that have long served their purpose. Transcripts, checkpoints, receipts and the
//! audit log are not among them.

use jiff::Timestamp;

use crate::{columns::Time, db::Db};

/// Stands in a receipt for the text of a message.
const PRUNED_TEXT: &str = "The text of this message is no longer kept.";

/// Each kind has a statement of its own, so that no lock is held for long.
pub async fn prune(db: &mut Db, before: Timestamp) -> sqlx::Result<()> {
    let before = Time(before);
    let statements = [
        sqlx::query!("DELETE FROM invites WHERE expires_at < $1", before),
        // One about a gap works for as long as the gap or its shift lasts.
        sqlx::query!(
            "DELETE FROM links l WHERE expires_at < $1 AND NOT EXISTS (
                 SELECT FROM gaps g LEFT JOIN shifts s ON s.id = g.shift
                 WHERE g.id = l.gap AND (g.ended_at IS NULL OR greatest(g.ended_at, s.ends_at) >= $1))",
            before
        ),
        sqlx::query!(
            "DELETE FROM outbox WHERE gap IS NULL AND due_at IS NULL AND queued_at < $1",
            before
        ),
        sqlx::query!(
            "UPDATE outbox m SET body = $2, raw = NULL FROM gaps g
             WHERE g.id = m.gap AND g.ended_at < $1 AND m.due_at IS NULL AND m.queued_at < $1
               AND m.body <> $2",
            before,
            PRUNED_TEXT
        ),
        sqlx::query!(
            "DELETE FROM contexts x USING conversations c
             WHERE c.id = x.conversation AND x.version < c.context_version AND x.created_at < $1",
            before
        ),
        sqlx::query!("DELETE FROM console_runs WHERE finished AND created_at < $1", before),
        sqlx::query!(
            "WITH ends AS (
                 SELECT project, max(through) AS through FROM feed WHERE numbered_at < $1 GROUP BY 1
             ),
             runs AS (
                 DELETE FROM feed f USING ends WHERE f.project = ends.project AND f.through <= ends.through
             )
             UPDATE projects SET feed_pruned = greatest(feed_pruned, ends.through)
             FROM ends WHERE id = ends.project",
            before
        ),
    ];
    for statement in statements {
        statement.execute(&mut *db).await?;
    }
    Ok(())
}
