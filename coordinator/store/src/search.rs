//! The text index of conversations. It is derived, and can be made again from their events.

use jiff::Timestamp;
use relay_rules::search::{SearchEntry, SearchSource, SearchWords};
use relay_types::ids::{AccountId, ConversationId, ProjectId, Seq};

use crate::{
    columns::parse,
    db::Db,
    page::{Page, Paged},
};

/// How far a conversation is indexed, and what it has now.
pub struct Mark {
    pub seq: Seq,
    pub last_seq: Seq,
    pub title: String,
}

/// A conversation, with the first place in it that has the words.
pub struct SearchHit {
    pub conversation: ConversationId,
    pub project: String,
    pub title: String,
    pub archived: bool,
    pub updated_at: Timestamp,
    pub source: SearchSource,
    pub seq: Option<Seq>,
    pub excerpt: String,
}

/// The conversations with events that are not indexed: those that the account can read, or all.
pub async fn behind(db: &mut Db, account: Option<AccountId>) -> sqlx::Result<Vec<ConversationId>> {
    sqlx::query!(
        r#"WITH wanted AS (
               SELECT project FROM members WHERE account = $1
               UNION ALL SELECT id FROM projects WHERE $1::uuid IS NULL AND removed_at IS NULL
           )
           SELECT c.id AS "id!" FROM wanted JOIN conversations c USING (project)
           WHERE c.last_seq > coalesce((SELECT seq FROM search_marks WHERE conversation = c.id), 0)"#,
        account.map(|account| account.0)
    )
    .map(|row| ConversationId(row.id))
    .fetch_all(db)
    .await
}

/// Keeps other indexers, an erasure and a purge out until the transaction ends. `None` once the
/// conversation has been purged.
pub async fn lock_mark(db: &mut Db, id: ConversationId) -> sqlx::Result<Option<Mark>> {
    // The conversation's row comes first, as it does in a purge.
    let seq = sqlx::query_scalar!(
        "INSERT INTO search_marks SELECT id, 0 FROM conversations WHERE id = $1 FOR KEY SHARE
         ON CONFLICT (conversation) DO UPDATE SET seq = search_marks.seq RETURNING seq",
        id.0
    );
    let Some(seq) = seq.fetch_optional(&mut *db).await? else {
        return Ok(None);
    };
    // A statement of its own, so that it sees whatever the lock had to wait for.
    sqlx::query!(
        "SELECT last_seq, title FROM conversations WHERE id = $1",
        id.0
    )
    .map(|row| Mark {
        seq,
        last_seq: row.last_seq,
        title: row.title,
    })
    .fetch_optional(db)
    .await
}

/// Adds entries, in place of those that belong to no event, and moves the mark to `through`.
pub async fn extend(
    db: &mut Db,
    id: ConversationId,
    entries: Vec<SearchEntry>,
    through: Seq,
) -> sqlx::Result<()> {
    let sources: Vec<_> = entries
        .iter()
        .map(|entry| entry.source.to_string())
        .collect();
    let seqs: Vec<_> = entries.iter().map(|entry| entry.seq).collect();
    let words: Vec<_> = entries.iter().map(SearchEntry::words).collect();
    let texts: Vec<_> = entries.into_iter().map(|entry| entry.text).collect();
    // Each word is kept as it is, and as English would stem it.
    sqlx::query!(
        "WITH replaced AS (DELETE FROM search_entries WHERE conversation = $1 AND seq IS NULL),
              marked AS (UPDATE search_marks SET seq = $2 WHERE conversation = $1)
         INSERT INTO search_entries (conversation, source, seq, text, words)
         SELECT $1, source, seq, text,
                strip(to_tsvector('simple', words)) || strip(to_tsvector('english', words))
         FROM unnest($3::text[], $4::bigint[], $5::text[], $6::text[]) e (source, seq, text, words)",
        id.0,
        through,
        &sources,
        &seqs as &[Option<i64>],
        &texts,
        &words
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Drops all that is indexed of a conversation.
pub async fn forget(db: &mut Db, id: ConversationId) -> sqlx::Result<()> {
    lock_mark(db, id).await?;
    sqlx::query!(
        "WITH marked AS (UPDATE search_marks SET seq = 0 WHERE conversation = $1)
         DELETE FROM search_entries WHERE conversation = $1",
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// In one of the account's projects, or in all. The newest conversation comes first.
pub async fn find(
    db: &mut Db,
    account: AccountId,
    project: Option<ProjectId>,
    wanted: &SearchWords,
    page: Page,
) -> sqlx::Result<Paged<SearchHit>> {
    let prefixes: Vec<_> = wanted
        .words()
        .iter()
        .map(|word| format!("{word}:*"))
        .collect();
    let rows = sqlx::query!(
        "SELECT DISTINCT ON (c.ordinal)
                c.ordinal, c.id, c.title, c.archived, c.updated_at, p.name, e.source, e.seq, e.text
         FROM search_entries e
         JOIN conversations c ON c.id = e.conversation
         JOIN members m ON m.project = c.project AND m.account = $1
         JOIN projects p ON p.id = c.project
         WHERE e.words @@ (to_tsquery('simple', $3) || to_tsquery('english', $3))
           AND c.project = coalesce($2, c.project) AND ($4::bigint = 0 OR c.ordinal < $4)
         ORDER BY c.ordinal DESC, e.seq, e.source, e.text LIMIT $5",
        account.0,
        project.map(|project| project.0),
        prefixes.join(" & "),
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(
        rows,
        |row| row.ordinal,
        |row| {
            Ok(SearchHit {
                conversation: row.id.into(),
                project: row.name,
                title: row.title,
                archived: row.archived,
                updated_at: row.updated_at.0,
                source: parse(&row.source)?,
                seq: row.seq,
                excerpt: wanted.excerpt(&row.text),
            })
        },
    )
}
