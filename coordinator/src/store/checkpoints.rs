use prost::Message;
use relay_proto::{
    ids::{AccountId, CommitId, ConversationId, Generation, PackId, TreeId},
    v1,
};
use sqlx::Row;

use super::{Db, Page, Paged, decode};

pub async fn insert(
    db: &mut Db,
    conversation: ConversationId,
    checkpoint: &v1::Checkpoint,
    pack: Option<PackId>,
    files: Vec<v1::FileChange>,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO checkpoints (conversation, generation, kind, commit, pack, summary, changes, tree) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
        .bind(conversation).bind(checkpoint.generation).bind(checkpoint.checkpoint_kind()).bind(&checkpoint.commit).bind(pack)
        .bind(checkpoint.encode_to_vec()).bind(v1::FilesEdited { files }.encode_to_vec()).bind(&checkpoint.tree).execute(db).await?;
    Ok(())
}

/// Drops a lease's live checkpoint. Its pack lingers, for whoever is fetching it.
pub async fn drop_live(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
) -> sqlx::Result<()> {
    sqlx::query(
        "WITH live AS (DELETE FROM checkpoints WHERE conversation = $1 AND generation = $2 AND kind = 'live' RETURNING pack)
         UPDATE packs SET discard_at = now() + interval '2 minutes' WHERE id IN (SELECT pack FROM live)",
    )
    .bind(conversation).bind(generation).execute(db).await?;
    Ok(())
}

/// Whether this lease has stored these files already, as a checkpoint or as salvage. For a stand-in, whether any has.
pub async fn has_tree(
    db: &mut Db,
    conversation: ConversationId,
    generation: Generation,
    tree: TreeId,
) -> sqlx::Result<bool> {
    sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM checkpoints WHERE conversation = $1 AND (generation = $2 OR $2 < 0) AND tree = $3)",
    )
    .bind(conversation)
    .bind(generation)
    .bind(tree)
    .fetch_one(db)
    .await
}

/// The newest checkpoint, live or final, with the files that differ from the conversation's first commit.
pub async fn newest(
    db: &mut Db,
    conversation: ConversationId,
) -> sqlx::Result<Option<(v1::Checkpoint, Vec<v1::FileChange>)>> {
    sqlx::query("SELECT summary, changes FROM checkpoints WHERE conversation = $1 AND kind <> 'salvage' ORDER BY ordinal DESC LIMIT 1")
        .bind(conversation)
        .try_map(|row| Ok((decode(row.try_get("summary")?)?, decode::<v1::FilesEdited>(row.try_get("changes")?)?.files)))
        .fetch_optional(db).await
}

pub async fn salvage(
    db: &mut Db,
    conversation: ConversationId,
) -> sqlx::Result<Vec<v1::Checkpoint>> {
    let rows = sqlx::query_scalar(
        "SELECT summary FROM checkpoints WHERE conversation = $1 AND kind = 'salvage' ORDER BY ordinal",
    );
    rows.bind(conversation)
        .fetch_all(db)
        .await?
        .into_iter()
        .map(decode)
        .collect()
}

pub async fn list(
    db: &mut Db,
    conversation: ConversationId,
    page: Page,
) -> sqlx::Result<Paged<v1::Checkpoint>> {
    let rows = sqlx::query(
        "SELECT ordinal, summary FROM checkpoints WHERE conversation = $1 AND ordinal > $2 ORDER BY ordinal LIMIT $3",
    )
    .bind(conversation)
    .bind(page.after)
    .bind(page.limit())
    .fetch_all(db)
    .await?;
    page.cut(rows, |row| decode(row.try_get("summary")?))
}

/// Up to two of the conversation's commits that begin so, its first commit included.
pub async fn matching(
    db: &mut Db,
    conversation: ConversationId,
    prefix: &str,
) -> sqlx::Result<Vec<CommitId>> {
    sqlx::query_scalar(
        "SELECT commit FROM (SELECT commit FROM checkpoints WHERE conversation = $1
                             UNION SELECT base_commit FROM conversations WHERE id = $1) known
         WHERE starts_with(commit, lower($2)) LIMIT 2",
    )
    .bind(conversation)
    .bind(prefix)
    .fetch_all(db)
    .await
}

/// The account's last checkpoint, and the drivers of the later ones if the files have changed since.
pub async fn since_driven_by(
    db: &mut Db,
    conversation: ConversationId,
    account: AccountId,
) -> sqlx::Result<Option<(String, Vec<String>)>> {
    sqlx::query_as(
        "WITH kept AS (SELECT c.ordinal, c.commit, c.tree, l.driver FROM checkpoints c JOIN leases l USING (conversation, generation)
                       WHERE conversation = $1 AND c.kind <> 'salvage'),
              own AS (SELECT * FROM kept WHERE driver = $2 ORDER BY ordinal DESC LIMIT 1)
         SELECT own.commit, ARRAY(SELECT a.name FROM kept JOIN accounts a ON a.id = kept.driver WHERE kept.ordinal > own.ordinal
                                  GROUP BY a.name ORDER BY min(kept.ordinal))
         FROM own WHERE own.tree <> (SELECT tree FROM kept ORDER BY ordinal DESC LIMIT 1)",
    )
    .bind(conversation).bind(account).fetch_optional(db).await
}
