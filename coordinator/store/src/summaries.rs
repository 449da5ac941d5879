//! Lists of conversations, each read with one query however long it is.

use relay_rules::{
    conversations::{Concern, OfferToMe, Summary},
    events::Approval,
};
use relay_types::ids::{AccountId, GapId};
use strum::Display;

use crate::{
    columns::{decode_all, decode_optional, parse},
    db::Db,
    page::{Page, Paged},
    tasks,
};

#[derive(Clone, Copy, PartialEq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Shelf {
    Unfinished,
    Finished,
    Archived,
}

/// Selects a summary's columns and `$columns` from the conversations of the account `$1`.
macro_rules! query_summaries {
    ($columns:literal, $rest:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query!(
            r#"SELECT c.id, c.title, c.archived, c.updated_at, p.name AS project, d.name AS driver,
                t.state, t.reason, l.state AS "lease?", l.approvals AS "approvals?",
                l.question AS "question?", now() AS "now!", "#
                + $columns
                + " FROM conversations c
                JOIN members m ON m.project = c.project AND m.account = $1
                JOIN projects p ON p.id = c.project
                JOIN tasks t ON t.conversation = c.id AND t.number = c.task
                JOIN accounts d ON d.id = t.driver
                LEFT JOIN leases l ON l.conversation = c.id AND l.generation = c.generation "
                + $rest
            $(, $argument)*
        )
    };
}

macro_rules! read_summary {
    ($row:ident) => {{
        let approvals: Vec<Approval> = decode_all(&$row.approvals.unwrap_or_default())?;
        let waiting = approvals
            .into_iter()
            .find(|approval| approval.is_waiting($row.now.0));
        Summary {
            id: $row.id.into(),
            title: $row.title,
            project: $row.project,
            driver: $row.driver,
            state: parse(&$row.state)?,
            reason: tasks::read_reason(&$row.reason)?,
            archived: $row.archived,
            is_silent: $row.lease.as_deref() == Some("unconfirmed"),
            approver: waiting.map(|approval| approval.owner),
            question: decode_optional($row.question.as_deref())?,
            updated_at: $row.updated_at.0,
        }
    }};
}

/// Newest first.
pub async fn list(
    db: &mut Db,
    account: AccountId,
    shelf: Shelf,
    page: Page,
) -> sqlx::Result<Paged<Summary>> {
    let rows = query_summaries!(
        "c.ordinal",
        "WHERE $2 = CASE
             WHEN c.archived THEN 'archived'
             WHEN t.state IN ('completed', 'failed', 'cancelled') THEN 'finished'
             ELSE 'unfinished' END
           AND ($3::bigint = 0 OR c.ordinal < $3)
         ORDER BY c.ordinal DESC LIMIT $4",
        account.0,
        shelf.to_string(),
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, |row| Ok(read_summary!(row)))
}

/// Every conversation that may need the account, most recently changed first.
pub async fn concerns(db: &mut Db, account: AccountId) -> sqlx::Result<Vec<Concern>> {
    query_summaries!(
        r#"sender.name AS "offered_by?", mine.note AS "note?", g.id AS "decision?",
           s.count AS "suggestions!",
           (SELECT CASE WHEN o.state = 'declined' AND og.generation >= c.generation
                        THEN o.candidate END
            FROM offers o JOIN gaps og ON og.id = o.gap
            WHERE o.conversation = c.id ORDER BY o.ordinal DESC LIMIT 1) AS declined_by"#,
        "LEFT JOIN offers mine
           ON mine.conversation = c.id AND mine.recipient = $1 AND mine.state = 'pending'
         LEFT JOIN accounts sender ON sender.id = mine.sender
         LEFT JOIN gaps g ON g.id = c.gap AND g.state = 'needs_human',
         LATERAL (SELECT count(*) FROM landmarks
                  WHERE t.driver = $1 AND conversation = c.id AND topic = 'suggestion') s
         WHERE NOT c.archived AND (
           mine.id IS NOT NULL OR cardinality(l.approvals) > 0 OR s.count > 0
           OR t.driver = $1 AND t.state NOT IN ('completed', 'cancelled'))
         ORDER BY c.updated_at DESC",
        account.0
    )
    .try_map(|row| {
        Ok(Concern {
            summary: read_summary!(row),
            offer: row.offered_by.map(|from| OfferToMe {
                from,
                note: row.note.unwrap_or_default(),
            }),
            declined_by: row.declined_by,
            decision: row.decision.map(GapId),
            suggestions: row.suggestions,
        })
    })
    .fetch_all(db)
    .await
}
