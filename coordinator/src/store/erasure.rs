//! The only statements that change or delete what a conversation has stored.

use prost::Message;
use relay_proto::{
    ids::{CommitId, ConversationId, ProjectId, Seq},
    v1::Event,
};

use super::{Db, decode};

/// The whole transcript, and all of its salvaged events.
pub async fn everything(db: &mut Db, id: ConversationId) -> sqlx::Result<[Vec<Event>; 2]> {
    let mut read = async |query: &'static str| -> sqlx::Result<Vec<Event>> {
        sqlx::query_scalar(query)
            .bind(id)
            .fetch_all(&mut *db)
            .await?
            .into_iter()
            .map(decode)
            .collect()
    };
    Ok([
        read("SELECT body FROM events WHERE conversation = $1 ORDER BY seq").await?,
        read(
            "SELECT body FROM salvaged_events WHERE conversation = $1 ORDER BY generation, number",
        )
        .await?,
    ])
}

/// The database allows this only once the transaction has audited the erasure.
pub async fn bury(
    db: &mut Db,
    id: ConversationId,
    tombstones: &[Event],
    salvaged: &[Event],
) -> sqlx::Result<()> {
    let seqs: Vec<Seq> = tombstones.iter().map(|event| event.seq).collect();
    sqlx::query(
        "WITH marks AS (DELETE FROM landmarks WHERE conversation = $1 AND seq = ANY ($2))
         UPDATE events e SET kind = 'erased', body = t.body FROM unnest($2::bigint[], $3::bytea[]) t (seq, body)
         WHERE e.conversation = $1 AND e.seq = t.seq",
    )
    .bind(id)
    .bind(seqs)
    .bind(tombstones.iter().map(Event::encode_to_vec).collect::<Vec<_>>())
    .execute(&mut *db)
    .await?;
    for event in salvaged {
        sqlx::query("UPDATE salvaged_events SET kind = 'erased', body = $4 WHERE conversation = $1 AND generation = $2 AND number = $3")
            .bind(id).bind(event.generation).bind(event.seq).bind(event.encode_to_vec()).execute(&mut *db).await?;
    }
    Ok(())
}

/// Clears the rows that repeat text from the transcript, and leaves `tombstone` in place of each context.
pub async fn clear_copies(db: &mut Db, id: ConversationId, tombstone: &str) -> sqlx::Result<()> {
    sqlx::query(
        "WITH contexts AS (UPDATE contexts SET text = $2 WHERE conversation = $1),
              offers AS (UPDATE offers SET note = '', check_command = NULL, setup_command = NULL WHERE conversation = $1),
              notes AS (UPDATE gaps SET note = '', plan_words = '' WHERE conversation = $1),
              steps AS (DELETE FROM gap_steps WHERE text LIKE 'The planner %' AND gap IN (SELECT id FROM gaps WHERE conversation = $1)),
              runs AS (DELETE FROM console_runs WHERE conversation = $1),
              leases AS (UPDATE leases SET check_command = NULL, setup_command = NULL WHERE conversation = $1 AND state = 'released')
         UPDATE tasks SET detail = '' WHERE conversation = $1",
    )
    .bind(id).bind(tombstone.as_bytes()).execute(db).await?;
    Ok(())
}

/// Each commit that the conversation added, with its parent, oldest first.
pub async fn commits(db: &mut Db, id: ConversationId) -> sqlx::Result<Vec<(CommitId, CommitId)>> {
    sqlx::query_as("SELECT p.commit, p.parent FROM checkpoints c JOIN packs p ON p.id = c.pack WHERE c.conversation = $1 ORDER BY c.ordinal")
        .bind(id).fetch_all(db).await
}

pub async fn drop_commits(
    db: &mut Db,
    project: ProjectId,
    id: ConversationId,
    commits: &[CommitId],
) -> sqlx::Result<()> {
    let commits: Vec<_> = commits.iter().map(CommitId::to_string).collect();
    sqlx::query("DELETE FROM checkpoints WHERE conversation = $1 AND commit = ANY ($2)")
        .bind(id)
        .bind(&commits)
        .execute(&mut *db)
        .await?;
    // With the replaced live packs that have not been swept yet.
    sqlx::query(
        "DELETE FROM packs WHERE project = $1 AND (commit = ANY ($2) AND NOT is_history OR discard_at IS NOT NULL)",
    )
    .bind(project)
    .bind(&commits)
    .execute(db)
    .await?;
    Ok(())
}
