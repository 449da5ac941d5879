use relay_proto::{
    ids::{AccountId, ConversationId, WorkerId},
    v1,
};
use sqlx::{Row, postgres::PgRow};

use super::{Db, Page, Paged, person};
use crate::rules::{Offer, Terms};

macro_rules! pending_where {
    ($condition:literal) => {
        concat!(
            "SELECT o.*, o.sender AS from_id, f.name AS from_name, o.recipient AS to_id, t.name AS to_name
             FROM offers o JOIN accounts f ON f.id = o.sender JOIN accounts t ON t.id = o.recipient
             WHERE o.state = 'pending' AND ",
            $condition
        )
    };
}

pub(super) async fn pending(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<Offer>> {
    sqlx::query(pending_where!("o.conversation = $1 ORDER BY o.ordinal"))
        .bind(conversation)
        .try_map(|row| read(&row))
        .fetch_all(db)
        .await
}

/// The pending offers to or from an account, in the projects that it is in.
pub async fn list(db: &mut Db, account: AccountId, page: Page) -> sqlx::Result<Paged<v1::Offer>> {
    let rows = sqlx::query(pending_where!(
        "$1 IN (o.sender, o.recipient) AND o.ordinal > $2
         AND EXISTS (SELECT FROM conversations c JOIN members m USING (project) WHERE c.id = o.conversation AND m.account = $1)
         ORDER BY o.ordinal LIMIT $3"
    ))
    .bind(account).bind(page.after).bind(page.limit()).fetch_all(db).await?;
    page.cut(rows, |row| Ok((&read(row)?).into()))
}

/// What is offered to the worker's owner, in projects that the worker is granted to.
pub async fn worth_fetching(db: &mut Db, worker: WorkerId) -> sqlx::Result<Vec<v1::Prefetch>> {
    let rows = sqlx::query_as(
        "SELECT c.id::text, c.project::text, o.commit, o.id::text, a.name, c.title
         FROM offers o JOIN conversations c ON c.id = o.conversation JOIN accounts a ON a.id = o.sender
         JOIN grants g ON g.project = c.project AND g.owner = o.recipient JOIN workers w ON w.id = g.worker
         WHERE o.state = 'pending' AND w.id = $1 AND NOT w.opted_out AND coalesce(o.worker, w.name) = w.name ORDER BY o.ordinal",
    );
    let prefetch = |(conversation, project_id, commit, offer, from, title)| v1::Prefetch {
        conversation,
        project_id,
        commit,
        offer,
        from,
        title,
    };
    Ok(rows
        .bind(worker)
        .fetch_all(db)
        .await?
        .into_iter()
        .map(prefetch)
        .collect())
}

pub(super) async fn save(db: &mut Db, offer: &Offer) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO offers (id, state, conversation, sender, recipient, worker, note, commit, context_version, check_command,
                             setup_command, expires_at, gap, round, candidate)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, (SELECT round FROM gaps WHERE id = $13), $14)
         ON CONFLICT (id) DO UPDATE SET state = $2",
    )
    .bind(offer.id).bind(offer.state).bind(offer.conversation).bind(offer.from.id).bind(offer.to.id).bind(&offer.worker).bind(&offer.note)
    .bind(offer.terms.commit).bind(offer.terms.context_version).bind(&offer.terms.check).bind(&offer.terms.setup).bind(offer.expires_at).bind(offer.gap).bind(&offer.to.name)
    .execute(db).await?;
    Ok(())
}

fn read(row: &PgRow) -> sqlx::Result<Offer> {
    Ok(Offer {
        id: row.try_get("id")?,
        gap: row.try_get("gap")?,
        conversation: row.try_get("conversation")?,
        state: row.try_get("state")?,
        from: person(row, "from")?,
        to: person(row, "to")?,
        worker: row.try_get("worker")?,
        note: row.try_get("note")?,
        terms: Terms {
            commit: row.try_get("commit")?,
            context_version: row.try_get("context_version")?,
            check: row.try_get("check_command")?,
            setup: row.try_get("setup_command")?,
        },
        expires_at: row.try_get("expires_at")?,
    })
}
