//! Offers. Those of conversations and of shifts are rows of one table.

use jiff::Timestamp;
use relay_rules::{
    conversations::Offer,
    cover::GapOffer,
    events::{OfferState, Terms},
};
use relay_types::ids::{AccountId, CommitId, ConversationId, GapId, OfferId, ProjectId, WorkerId};
use uuid::Uuid;

use crate::{
    columns::{Time, parse, parse_optional, person},
    db::Db,
    page::{Page, Paged},
};

/// An offer to a worker's owner, whose files the worker may fetch ahead.
#[derive(Clone, Debug, PartialEq)]
pub struct Prefetch {
    pub conversation: ConversationId,
    pub project: ProjectId,
    pub commit: CommitId,
    pub first_commit: CommitId,
    pub offer: OfferId,
    pub from: String,
    pub title: String,
}

struct PendingRow {
    ordinal: i64,
    id: OfferId,
    gap: GapId,
    conversation: ConversationId,
    sender: Uuid,
    sender_name: String,
    recipient: Uuid,
    recipient_name: String,
    worker: Option<String>,
    note: String,
    commit: String,
    context_version: i32,
    check_command: Option<String>,
    setup_command: Option<String>,
    expires_at: Timestamp,
}

macro_rules! pending_where {
    ($condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query_as!(
            PendingRow,
            r#"SELECT o.ordinal, o.id, o.gap, o.conversation AS "conversation!",
                   f.id AS sender, f.name AS sender_name, t.id AS recipient,
                   t.name AS recipient_name, o.worker, o.note AS "note!", o.commit AS "commit!",
                   o.context_version AS "context_version!", o.check_command, o.setup_command,
                   o.expires_at
               FROM offers o
               JOIN accounts f ON f.id = o.sender
               JOIN accounts t ON t.id = o.recipient
               WHERE o.state = 'pending' AND "# + $condition
            $(, $argument)*
        )
    };
}

/// The pending offers to or from an account, in the projects that it is in.
pub async fn list(db: &mut Db, account: AccountId, page: Page) -> sqlx::Result<Paged<Offer>> {
    let rows = pending_where!(
        "$1 IN (o.sender, o.recipient) AND o.ordinal > $2
         AND EXISTS (SELECT FROM conversations c JOIN members m USING (project)
             WHERE c.id = o.conversation AND m.account = $1)
         ORDER BY o.ordinal LIMIT $3",
        account.0,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, PendingRow::read)
}

/// What is offered to the worker's owner, in projects that the worker is granted to.
pub async fn worth_fetching(db: &mut Db, worker: WorkerId) -> sqlx::Result<Vec<Prefetch>> {
    sqlx::query!(
        r#"SELECT c.id, c.project, c.title, c.base_commit, o.commit AS "commit!", o.id AS offer, a.name
           FROM offers o
           JOIN conversations c ON c.id = o.conversation
           JOIN accounts a ON a.id = o.sender
           JOIN grants g ON g.project = c.project AND g.owner = o.recipient
           JOIN workers w ON w.id = g.worker
           WHERE o.state = 'pending' AND w.id = $1 AND NOT w.opted_out
               AND coalesce(o.worker, w.name) = w.name
           ORDER BY o.ordinal"#,
        worker.0
    )
    .try_map(|row| {
        Ok(Prefetch {
            conversation: row.id.into(),
            project: row.project.into(),
            commit: parse(&row.commit)?,
            first_commit: parse(&row.base_commit)?,
offer: row.offer.into(),
            from: row.name,
            title: row.title,
        })
    })
    .fetch_all(db)
    .await
}

pub(crate) async fn pending(db: &mut Db, conversation: ConversationId) -> sqlx::Result<Vec<Offer>> {
    pending_where!("o.conversation = $1 ORDER BY o.ordinal", conversation.0)
        .try_map(PendingRow::read)
        .fetch_all(db)
        .await
}

/// Every offer of a gap, oldest first.
pub(crate) async fn of_gap(db: &mut Db, gap: GapId) -> sqlx::Result<Vec<GapOffer>> {
    sqlx::query!(
        r#"SELECT o.id, o.candidate, o.state, o.round, o.made_at, o.expires_at,
               m.status AS "undelivered?"
           FROM offers o LEFT JOIN outbox m
               ON m.gap = $1 AND m.offer = o.id AND m.status IN ('blocked', 'failed', 'unknown')
           WHERE o.gap = $1 ORDER BY o.ordinal"#,
        gap.0
    )
    .try_map(|row| {
        Ok(GapOffer {
            id: row.id.into(),
            to: row.candidate,
            state: parse(&row.state)?,
            round: row.round,
            undelivered: parse_optional(row.undelivered)?,
            made_at: row.made_at.0,
            expires_at: row.expires_at.0,
        })
    })
    .fetch_all(db)
    .await
}

pub(crate) async fn save(db: &mut Db, offer: &Offer) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO offers (id, state, conversation, sender, recipient, worker, note, commit,
             context_version, check_command, setup_command, expires_at, gap, round, candidate)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13,
             (SELECT round FROM gaps WHERE id = $13), $14)
         ON CONFLICT (id) DO UPDATE SET state = $2",
        offer.id.0,
        offer.state.to_string(),
        offer.conversation.0,
        offer.from.id.0,
        offer.to.id.0,
        offer.worker,
        offer.note,
        offer.terms.commit.to_string(),
        offer.terms.context_version,
        offer.terms.check,
        offer.terms.setup,
        Time(offer.expires_at),
        offer.gap.map(|gap| gap.0),
        offer.to.name
    )
    .execute(db)
    .await?;
    Ok(())
}

pub(crate) async fn save_for_shift(db: &mut Db, gap: GapId, offer: &GapOffer) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO offers (id, state, gap, round, candidate, made_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE SET state = $2 WHERE offers.state <> $2",
        offer.id.0,
        offer.state.to_string(),
        gap.0,
        offer.round,
        offer.to,
        Time(offer.made_at),
        Time(offer.expires_at)
    )
    .execute(db)
    .await?;
    Ok(())
}

impl PendingRow {
    fn read(self) -> sqlx::Result<Offer> {
        Ok(Offer {
            id: self.id,
            gap: Some(self.gap),
            conversation: self.conversation,
            state: OfferState::Pending,
            from: person(self.sender, self.sender_name),
            to: person(self.recipient, self.recipient_name),
            worker: self.worker,
            note: self.note,
            terms: Terms {
                commit: parse(&self.commit)?,
                context_version: self.context_version,
                check: self.check_command,
                setup: self.setup_command,
            },
            expires_at: self.expires_at,
        })
    }
}
