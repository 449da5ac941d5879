use prost::Message;
use relay_proto::{
    ids::{AccountId, ConversationId, GapId},
    v1::{self, CoverPolicy, event::Kind},
};
use sqlx::{Row, postgres::PgRow};
use time::OffsetDateTime;

use super::{Db, Page, Paged, decode, rota};
use crate::rules::{
    Conversation, Next,
    cover::{Effects, Gap, Offer, Plan, Planning, Subject},
    timestamp,
};

pub struct Reader<'a> {
    pub name: &'a str,
    pub admin: bool,
    /// Unless they may see only the rota's gaps.
    pub member: Option<AccountId>,
}

macro_rules! visible_where {
    ($condition:literal) => {
        concat!(
            "SELECT g.id, g.ordinal FROM gaps g LEFT JOIN conversations c ON c.id = g.conversation
             WHERE (g.shift IS NOT NULL AND $2 OR EXISTS (SELECT FROM members WHERE account = $1 AND project = c.project)) AND ",
            $condition
        )
    };
}

/// Records the gap that a handoff opens, and has the conversation's open gaps looked at if they may be affected.
pub(super) async fn note_change(db: &mut Db, c: &Conversation) -> sqlx::Result<()> {
    if let Some(gap) = c.gap.filter(|_| c.changes.opens_gap) {
        sqlx::query(
            "INSERT INTO gaps (id, conversation, generation, named, caused_by, note) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(gap)
        .bind(c.id)
        .bind(c.generation())
        .bind(c.task.next != Some(Next::Team))
        .bind(&c.task.driver.name)
        .bind(&c.task.note)
        .execute(&mut *db)
        .await?;
    }
    if c.changes
        .events
        .iter()
        .any(|(event, _)| matches!(event.kind, Some(Kind::Offer(_) | Kind::StateChanged(_))))
    {
        sqlx::query(
            "UPDATE gaps SET due_at = cover_now() WHERE conversation = $1 AND ended_at IS NULL",
        )
        .bind(c.id)
        .execute(db)
        .await?;
    }
    Ok(())
}

/// Takes the person off the shift.
pub async fn open_for_slot(
    db: &mut Db,
    id: GapId,
    it: &v1::Cancellation,
    slot_no: i32,
) -> sqlx::Result<()> {
    sqlx::query(
        "WITH freed AS (DELETE FROM assignments WHERE shift = $2 AND slot_no = $3)
         INSERT INTO gaps (id, shift, slot_no, caused_by, note) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(id)
    .bind(&it.shift)
    .bind(slot_no)
    .bind(&it.person)
    .bind(&it.note)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn conversation_of(db: &mut Db, id: GapId) -> sqlx::Result<Option<ConversationId>> {
    sqlx::query_scalar("SELECT conversation FROM gaps WHERE id = $1")
        .bind(id)
        .fetch_one(db)
        .await
}

/// `newest` is the policy of a gap that has not been worked yet.
pub async fn load(db: &mut Db, id: GapId, newest: CoverPolicy) -> sqlx::Result<Gap> {
    let row = sqlx::query(
        "SELECT g.*, cover_now() AS now, c.title, p.name AS project_name,
                c.gap IS DISTINCT FROM g.id OR NOT EXISTS (
                    SELECT FROM members m JOIN accounts a ON a.id = m.account WHERE m.project = c.project AND a.name = g.caused_by AND m.role <> 'viewer') AS has_moved_on,
                EXISTS (SELECT FROM assignments WHERE shift = g.shift AND slot_no = g.slot_no) AS is_filled
         FROM gaps g LEFT JOIN conversations c ON c.id = g.conversation LEFT JOIN projects p ON p.id = c.project WHERE g.id = $1",
    );
    let row = row.bind(id).fetch_one(&mut *db).await?;
    let subject = match row.try_get("conversation")? {
        Some(id) => Subject::Conversation {
            id,
            project: row.try_get("project_name")?,
            title: row.try_get("title")?,
            named: row.try_get("named")?,
            is_moot: row.try_get("has_moved_on")?,
        },
        None => {
            let ((shift, removed), slot_no) = (
                rota::any_shift(db, row.try_get("shift")?)
                    .await?
                    .ok_or(sqlx::Error::RowNotFound)?,
                row.try_get("slot_no")?,
            );
            Subject::Shift {
                is_moot: removed || slot_no > shift.headcount || row.try_get("is_filled")?,
                shift,
                slot_no,
            }
        }
    };
    let (order, sentence) = (
        row.try_get::<Option<Vec<String>>, _>("plan_order")?,
        row.try_get("plan_words")?,
    );
    Ok(Gap {
        id,
        subject,
        caused_by: row.try_get("caused_by")?,
        covered_by: row.try_get("covered_by")?,
        note: row.try_get("note")?,
        state: row.try_get("state")?,
        cause: row.try_get("cause")?,
        version: row.try_get("version")?,
        round: row.try_get("round")?,
        wave: row.try_get("wave")?,
        round_at: row.try_get("round_at")?,
        policy: row.try_get::<Option<Vec<u8>>, _>("policy")?.map_or(Ok(newest), decode)?,
        planning: Planning {
            planner: row.try_get("planner")?,
            plan: order.map(|order| Plan { order, sentence }),
            model_calls: row.try_get("model_calls")?,
            tool_calls: row.try_get("tool_calls")?,
            failures: row.try_get("failures")?,
            after: row.try_get("plan_after")?,
        },
        offers: sqlx::query("SELECT o.*, m.status FROM offers o LEFT JOIN outbox m ON m.gap = $1 AND m.offer = o.id AND m.status IN ('blocked', 'failed', 'unknown')
             WHERE o.gap = $1 ORDER BY o.ordinal")
            .bind(id)
            .try_map(|row| offer(&row))
            .fetch_all(db)
            .await?,
        candidates: decode::<v1::Gap>(row.try_get("candidates")?)?.candidates,
        due_at: row.try_get("due_at")?,
        opened_at: row.try_get("opened_at")?,
        ended_at: row.try_get("ended_at")?,
        now: row.try_get("now")?,
        effects: Effects::default(),
    })
}

/// With its steps, and for a shift its offers and assignment. A conversation saves its own offers.
pub async fn save(db: &mut Db, gap: &Gap) -> sqlx::Result<()> {
    let (planning, candidates) = (
        &gap.planning,
        v1::Gap {
            candidates: gap.candidates.clone(),
            ..Default::default()
        },
    );
    sqlx::query(
        "WITH steps AS (INSERT INTO gap_steps (gap, at, text) SELECT $1, $20, unnest($21::text[]))
         UPDATE gaps SET covered_by = $2, state = $3, cause = $4, version = $5, round = $6, wave = $7, round_at = $8, policy = $9, planner = $10,
             plan_order = $11, plan_words = $12, model_calls = $13, tool_calls = $14, failures = $15, plan_after = $16, candidates = $17,
             due_at = $18, ended_at = $19 WHERE id = $1",
    )
    .bind(gap.id).bind(&gap.covered_by).bind(gap.state).bind(gap.cause).bind(gap.version).bind(gap.round).bind(gap.wave).bind(gap.round_at)
    .bind(gap.policy.encode_to_vec()).bind(&planning.planner).bind(planning.plan.as_ref().map(|plan| &plan.order))
    .bind(planning.plan.as_ref().map_or("", |plan| &plan.sentence)).bind(planning.model_calls).bind(planning.tool_calls).bind(planning.failures)
    .bind(planning.after).bind(candidates.encode_to_vec()).bind(gap.due_at).bind(gap.ended_at).bind(gap.now).bind(&gap.effects.steps)
    .execute(&mut *db).await?;
    let Subject::Shift { shift, slot_no, .. } = &gap.subject else {
        return Ok(());
    };
    for offer in &gap.offers {
        sqlx::query(
            "INSERT INTO offers (id, state, gap, round, candidate, made_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO UPDATE SET state = $2 WHERE offers.state <> $2",
        )
        .bind(offer.id).bind(offer.state).bind(gap.id).bind(offer.round).bind(&offer.to).bind(offer.made_at).bind(offer.expires_at)
        .execute(&mut *db).await?;
    }
    match &gap.effects.assign {
        Some(person) => {
            rota::assign(
                db,
                (&shift.id, *slot_no),
                person,
                gap.covered_by.as_ref().map(|_| gap.id),
            )
            .await
        }
        None => Ok(()),
    }
}

/// Longest waiting first.
pub async fn due(db: &mut Db) -> sqlx::Result<Vec<GapId>> {
    sqlx::query_scalar(
        "SELECT id FROM gaps WHERE due_at <= (SELECT cover_now()) ORDER BY due_at, ordinal",
    )
    .fetch_all(db)
    .await
}

/// The open gaps of one shift, or of all, with their shifts and who caused them.
pub async fn open_for_shifts(
    db: &mut Db,
    shift: Option<&str>,
) -> sqlx::Result<Vec<(GapId, String, String)>> {
    sqlx::query_as(
        "SELECT id, shift, caused_by FROM gaps WHERE ended_at IS NULL AND shift = coalesce($1, shift) ORDER BY ordinal",
    )
    .bind(shift)
    .fetch_all(db)
    .await
}

/// Up to two that the reader may see, with an id in this range.
pub async fn visible_between(
    db: &mut Db,
    reader: Reader<'_>,
    (low, high): (GapId, GapId),
) -> sqlx::Result<Vec<GapId>> {
    sqlx::query_scalar(visible_where!("g.id BETWEEN $3 AND $4 LIMIT 2"))
        .bind(reader.member)
        .bind(reader.admin)
        .bind(low)
        .bind(high)
        .fetch_all(db)
        .await
}

/// Newest first.
pub async fn list(
    db: &mut Db,
    reader: Reader<'_>,
    wanted: &v1::ListGapsRequest,
    page: Page,
) -> sqlx::Result<Paged<GapId>> {
    let rows = sqlx::query(visible_where!(
        "NOT ($3 AND g.ended_at IS NOT NULL) AND (NOT $4 OR g.state = 'needs_human' AND (g.shift IS NOT NULL OR g.caused_by = $5))
         AND ($6 = 0 OR g.ordinal < $6) ORDER BY g.ordinal DESC LIMIT $7"
    ))
    .bind(reader.member).bind(reader.admin).bind(wanted.open_only).bind(wanted.decisions_only).bind(reader.name).bind(page.after).bind(page.limit())
    .fetch_all(db).await?;
    page.cut(rows, |row| row.try_get("id"))
}

pub async fn steps(db: &mut Db, id: GapId) -> sqlx::Result<Vec<v1::GapStep>> {
    let rows: Vec<(OffsetDateTime, String)> =
        sqlx::query_as("SELECT at, text FROM gap_steps WHERE gap = $1 ORDER BY ordinal")
            .bind(id)
            .fetch_all(db)
            .await?;
    Ok(rows
        .into_iter()
        .map(|(at, text)| v1::GapStep {
            at: Some(timestamp(at)),
            text,
        })
        .collect())
}

/// The generation of the first lease that whoever said yes has driven since.
pub async fn lease_of(db: &mut Db, id: GapId) -> sqlx::Result<Option<i64>> {
    sqlx::query_scalar(
        "SELECT min(l.generation) FROM gaps g JOIN accounts a ON a.name = g.covered_by
         JOIN leases l ON l.conversation = g.conversation AND l.driver = a.id AND l.generation > g.generation WHERE g.id = $1",
    )
    .bind(id).fetch_one(db).await
}

fn offer(row: &PgRow) -> sqlx::Result<Offer> {
    Ok(Offer {
        id: row.try_get("id")?,
        to: row.try_get("candidate")?,
        state: row.try_get("state")?,
        round: row.try_get("round")?,
        undelivered: row.try_get("status")?,
        made_at: row.try_get("made_at")?,
        expires_at: row.try_get("expires_at")?,
    })
}
