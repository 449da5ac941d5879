//! The only statements that change or delete what a conversation has stored.

use relay_rules::erasure::{AddedCommit, AllEvents, StoredEvent, Tombstones};
use relay_types::ids::{CommitId, ConversationId, ProjectId};

use crate::{
    columns::{decode, encode, parse},
    db::Db,
};

pub async fn all_events(db: &mut Db, id: ConversationId) -> sqlx::Result<AllEvents> {
    let read = |bytes: Vec<u8>| {
        Ok(StoredEvent {
            event: decode(&bytes)?,
            bytes,
        })
    };
    let transcript = sqlx::query!(
        "SELECT body FROM events WHERE conversation = $1 ORDER BY seq",
        id.0
    )
    .try_map(|row| read(row.body))
    .fetch_all(&mut *db)
    .await?;
    let salvaged = sqlx::query!(
        "SELECT body FROM salvaged_events WHERE conversation = $1 ORDER BY generation, number",
        id.0
    )
    .try_map(|row| read(row.body))
    .fetch_all(db)
    .await?;
    Ok(AllEvents {
        transcript,
        salvaged,
    })
}

/// The database allows this only once the transaction has audited the erasure.
pub async fn replace_events(
    db: &mut Db,
    id: ConversationId,
    tombstones: &Tombstones,
) -> sqlx::Result<()> {
    let seqs: Vec<_> = tombstones
        .transcript
        .iter()
        .map(|event| event.seq)
        .collect();
    let bodies: Vec<_> = tombstones.transcript.iter().map(encode).collect();
    sqlx::query!(
        "WITH unindexed AS (DELETE FROM landmarks WHERE conversation = $1 AND seq = ANY ($2))
         UPDATE events e SET kind = 'erased', body = t.body
         FROM unnest($2::bigint[], $3::bytea[]) t (seq, body)
         WHERE e.conversation = $1 AND e.seq = t.seq",
        id.0,
        &seqs,
        &bodies
    )
    .execute(&mut *db)
    .await?;
    for event in &tombstones.salvaged {
        sqlx::query!(
            "UPDATE salvaged_events SET kind = 'erased', body = $4
             WHERE conversation = $1 AND generation = $2 AND number = $3",
            id.0,
            event.generation.0,
            event.seq,
            encode(event)
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Clears the rows that repeat text from the transcript, and leaves `tombstone` in place of each
/// context.
pub async fn clear_copies(db: &mut Db, id: ConversationId, tombstone: &str) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH contexts AS (
             UPDATE contexts SET text = $2 WHERE conversation = $1
         ), offers AS (
             UPDATE offers SET note = '', check_command = NULL, setup_command = NULL
             WHERE conversation = $1
         ), notes AS (
             UPDATE gaps SET note = '', plan_words = '' WHERE conversation = $1
         ), steps AS (
             DELETE FROM gap_steps
             WHERE text LIKE 'The planner %' AND gap IN (SELECT id FROM gaps WHERE conversation = \
         $1)
         ), runs AS (
             DELETE FROM console_runs WHERE conversation = $1
         ), leases AS (
             UPDATE leases SET check_command = NULL, setup_command = NULL
             WHERE conversation = $1 AND state = 'released'
         )
         UPDATE tasks SET detail = '' WHERE conversation = $1",
        id.0,
        tombstone.as_bytes()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The commits that the conversation added, oldest first.
pub async fn added_commits(db: &mut Db, id: ConversationId) -> sqlx::Result<Vec<AddedCommit>> {
    sqlx::query!(
        r#"SELECT p.commit AS "commit!", p.parent AS "parent!"
           FROM checkpoints c JOIN packs p ON p.id = c.pack
           WHERE c.conversation = $1 ORDER BY c.ordinal"#,
        id.0
    )
    .try_map(|row| {
        Ok(AddedCommit {
            commit: parse(&row.commit)?,
            parent: parse(&row.parent)?,
        })
    })
    .fetch_all(db)
    .await
}

/// Also drops the packs that have not been swept yet: replaced live ones, and uploads that a stop
/// cut off. Someone whose worker holds a lease may still be sending one, so theirs stay.
pub async fn drop_commits(
    db: &mut Db,
    project: ProjectId,
    id: ConversationId,
    commits: &[CommitId],
) -> sqlx::Result<()> {
    let commits: Vec<_> = commits.iter().map(CommitId::to_string).collect();
    sqlx::query!(
        "DELETE FROM checkpoints WHERE conversation = $1 AND commit = ANY ($2)",
        id.0,
        &commits
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "DELETE FROM packs
         WHERE project = $1 AND (commit = ANY ($2) AND NOT is_history OR discard_at IS NOT NULL)
            OR project IS NULL AND uploader IN (
                SELECT w.owner FROM leases l JOIN workers w ON w.id = l.worker
                WHERE l.conversation = $3
                EXCEPT SELECT w.owner FROM leases l JOIN workers w ON w.id = l.worker
                WHERE l.state <> 'released')",
        project.0,
        &commits,
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}
