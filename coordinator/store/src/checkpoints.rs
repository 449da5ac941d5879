//! Checkpoints and salvage.

use relay_rules::events::{Checkpoint, FileChange};
use relay_types::ids::{AccountId, CommitId, ConversationId, Generation, PackId, TreeId};
use relay_wire::ChangedFiles;

use crate::{
    columns::{decode, encode, parse},
    db::Db,
    page::{Page, Paged},
};

/// Where an account left a conversation whose files others have changed since.
pub struct DrivenSince {
    pub own_commit: CommitId,
    pub drivers: Vec<String>,
}

/// `pack` is `None` if the commit is the lease's base.
pub async fn insert(
    db: &mut Db,
    conversation: ConversationId,
    checkpoint: &Checkpoint,
    pack: Option<PackId>,
    files: Vec<FileChange>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO checkpoints
             (conversation, generation, kind, commit, tree, pack, summary, changes)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        conversation.0,
        checkpoint.generation.0,
        checkpoint.kind.to_string(),
        checkpoint.commit.to_string(),
        checkpoint.tree.to_string(),
        pack.map(|pack| pack.0),
        encode(checkpoint),
        encode(&ChangedFiles(files))
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Drops a lease's live checkpoint. Its pack lingers, for whoever is fetching it.
pub async fn drop_live(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH live AS (
             DELETE FROM checkpoints WHERE conversation = $1 AND generation = $2 AND kind = 'live'
             RETURNING pack
         )
         UPDATE packs SET discard_at = now() + interval '2 minutes'
         WHERE id IN (SELECT pack FROM live)",
        conversation.0,
        generation.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// This lease's checkpoints and salvage that have these files. For a stand-in, any lease's.
pub async fn with_tree(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    tree: TreeId,
) -> sqlx::Result<Vec<Checkpoint>> {
    sqlx::query!(
        "SELECT summary FROM checkpoints
         WHERE conversation = $1 AND (generation = $2 OR $2 < 0) AND tree = $3",
        conversation.0,
        generation.0,
        tree.to_string()
    )
    .try_map(|row| decode(&row.summary))
    .fetch_all(db)
    .await
}

/// The newest checkpoint, live or final, with the files that differ from its base.
pub async fn newest(
    db: &mut Db,
    conversation: ConversationId,
) -> sqlx::Result<Option<(Checkpoint, Vec<FileChange>)>> {
    sqlx::query!(
        "SELECT summary, changes FROM checkpoints WHERE conversation = $1 AND kind <> 'salvage'
         ORDER BY ordinal DESC LIMIT 1",
        conversation.0
    )
    .try_map(|row| {
        Ok((
            decode(&row.summary)?,
            decode::<ChangedFiles>(&row.changes)?.0,
        ))
    })
    .fetch_optional(db)
    .await
}

pub async fn salvage(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<Checkpoint>> {
    sqlx::query!(
        "SELECT summary FROM checkpoints WHERE conversation = $1 AND kind = 'salvage'
         ORDER BY ordinal",
        conversation.0
    )
    .try_map(|row| decode(&row.summary))
    .fetch_all(db)
    .await
}

pub async fn list(
    db: &mut Db,
    conversation: ConversationId,
    page: Page,
) -> sqlx::Result<Paged<Checkpoint>> {
    let rows = sqlx::query!(
        "SELECT ordinal, summary FROM checkpoints WHERE conversation = $1 AND ordinal > $2
         ORDER BY ordinal LIMIT $3",
        conversation.0,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, |row| decode(&row.summary))
}

/// Up to two of the conversation's commits that begin with `prefix`, its first commit included.
pub async fn matching(
    db: &mut Db,
    conversation: ConversationId,
    prefix: &str,
) -> sqlx::Result<Vec<CommitId>> {
    sqlx::query!(
        r#"SELECT commit AS "commit!" FROM (
               SELECT commit FROM checkpoints WHERE conversation = $1
               UNION SELECT base_commit FROM conversations WHERE id = $1
           ) known WHERE starts_with(commit, lower($2)) LIMIT 2"#,
        conversation.0,
        prefix
    )
    .try_map(|row| parse(&row.commit))
    .fetch_all(db)
    .await
}

pub async fn driven_since(
    db: &mut Db,
    conversation: ConversationId,
    account: AccountId,
) -> sqlx::Result<Option<DrivenSince>> {
    sqlx::query!(
        r#"WITH kept AS (
               SELECT c.ordinal, c.commit, c.tree, l.driver
               FROM checkpoints c JOIN leases l USING (conversation, generation)
               WHERE conversation = $1 AND c.kind <> 'salvage'
           ), own AS (
               SELECT * FROM kept WHERE driver = $2 ORDER BY ordinal DESC LIMIT 1
           )
           SELECT own.commit AS "commit!", ARRAY(
               SELECT a.name FROM kept JOIN accounts a ON a.id = kept.driver
               WHERE kept.ordinal > own.ordinal GROUP BY a.name ORDER BY min(kept.ordinal)
           ) AS "drivers!"
           FROM own WHERE own.tree <> (SELECT tree FROM kept ORDER BY ordinal DESC LIMIT 1)"#,
        conversation.0,
        account.0
    )
    .try_map(|row| {
        Ok(DrivenSince {
            own_commit: parse(&row.commit)?,
            drivers: row.drivers,
        })
    })
    .fetch_optional(db)
    .await
}
