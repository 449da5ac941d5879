//! Gaps, with their offers and the steps of their receipts.

use jiff::Timestamp;
use relay_rules::{
    conversations::{Conversation, Destination},
    cover::{
        AskingPlan, Effects, Gap, GapState, GapSummary, Planning, Subject,
        intake::{Cancellation, ShiftGap},
        policy::CoverPolicy,
    },
    events::EventKind,
    identity::{Account, Role},
    roster::Assignment,
};
use relay_types::ids::{ConversationId, GapId, Generation, prefix_range};
use relay_wire::Assessments;

use crate::{
    columns::{Time, decode, decode_optional, encode, parse, parse_optional, present, unreadable},
    db::Db,
    offers,
    page::{Page, Paged},
    rota, shifts,
    shifts::StoredShift,
};

/// What the released schema holds in `cause` for a gap that needs no decision.
const NO_CAUSE: &str = "unspecified";

#[derive(Clone, Copy)]
pub struct GapReader<'a> {
    pub account: &'a Account,
    /// They may see the rota's gaps, and no conversation's.
    pub rota_only: bool,
}

#[derive(Clone, Copy, Default)]
pub struct GapFilter {
    pub open_only: bool,
    /// Only those with a decision for the reader.
    pub decisions_only: bool,
}

pub struct GapStep {
    pub at: Timestamp,
    pub text: String,
}

macro_rules! visible_where {
    ($reader:ident, $condition:literal $(, $argument:expr)* $(,)?) => {
        sqlx::query!(
            "SELECT g.id, g.ordinal FROM gaps g LEFT JOIN conversations c ON c.id = g.conversation
             WHERE (g.shift IS NOT NULL AND $2
                 OR EXISTS (SELECT FROM members WHERE account = $1 AND project = c.project))
             AND " + $condition,
            (!$reader.rota_only).then_some($reader.account.id.0),
            $reader.account.is_admin()
            $(, $argument)*
        )
    };
}

/// Records the gap that a handoff opens, and makes the conversation's open gaps due if they may be
/// affected.
pub(crate) async fn note_change(db: &mut Db, conversation: &Conversation) -> sqlx::Result<()> {
    let Conversation {
        id, task, changes, ..
    } = conversation;
    if changes.opens_gap
        && let Some(gap) = conversation.gap
        && let Some(handoff) = task.handoff()
    {
        sqlx::query!(
            "INSERT INTO gaps (id, conversation, generation, named, caused_by, note)
             VALUES ($1, $2, $3, $4, $5, $6)",
            gap.0,
            id.0,
            conversation.generation().0,
            handoff.to != Destination::Team,
            task.driver.name,
            handoff.note
        )
        .execute(&mut *db)
        .await?;
    }
    if changes
        .kinds()
        .any(|kind| matches!(kind, EventKind::Offer(_) | EventKind::StateChanged(_)))
    {
        sqlx::query!(
            "UPDATE gaps SET due_at = cover_now() WHERE conversation = $1 AND ended_at IS NULL",
            id.0
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

/// Takes the person off the shift, and opens a gap for their slot. With no person, it is empty.
pub async fn open_for_slot(
    db: &mut Db,
    id: GapId,
    cancellation: &Cancellation,
    slot_no: i32,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH freed AS (DELETE FROM assignments WHERE shift = $2 AND slot_no = $3)
         INSERT INTO gaps (id, shift, slot_no, caused_by, note) VALUES ($1, $2, $3, $4, $5)",
        id.0,
        cancellation.shift,
        slot_no,
        cancellation.person,
        cancellation.note
    )
    .execute(db)
    .await?;
    Ok(())
}

/// `None` for a shift's gap.
pub async fn conversation_of(db: &mut Db, id: GapId) -> sqlx::Result<Option<ConversationId>> {
    let found = sqlx::query_scalar!("SELECT conversation FROM gaps WHERE id = $1", id.0);
    Ok(found.fetch_one(db).await?.map(ConversationId))
}

/// A gap that has not been worked yet gets the policy `newest`.
pub async fn load(db: &mut Db, id: GapId, newest: CoverPolicy) -> sqlx::Result<Gap> {
    let row = sqlx::query!(
        r#"SELECT g.shift, g.slot_no, g.conversation, g.named, g.caused_by, g.covered_by, g.note,
               g.state, g.cause, g.version, g.round, g.first_round, g.valid_from_round, g.wave,
                  g.round_at, g.policy, g.planner,
               g.plan_order, g.plan_words, g.model_calls, g.tool_calls, g.failures, g.plan_after,
               g.candidates, g.due_at, g.opened_at, g.ended_at,
               cover_now() AS "now!", c.title AS "title?", p.name AS "project?", c.gap AS "its_gap?",
               (SELECT m.role FROM members m JOIN accounts a ON a.id = m.account
                   WHERE m.project = c.project AND a.name = g.caused_by) AS driver_role,
               ARRAY(SELECT body FROM gap_snapshots WHERE gap = g.id ORDER BY ordinal)
                      AS "snapshots!",
                  ARRAY(SELECT o.candidate FROM gaps other JOIN offers o ON o.gap = other.id
                        WHERE other.shift = g.shift AND other.id <> g.id AND (
                            o.state = 'pending' OR g.first_round = 1
                                AND o.round >= other.valid_from_round
                                AND coalesce(other.ended_at > g.opened_at, true)))
                      AS "asked_elsewhere!",
                  (SELECT count(*) FROM assignments WHERE shift = g.shift) AS "holders!",
EXISTS (SELECT FROM assignments WHERE shift = g.shift AND slot_no = g.slot_no)
                   AS "is_filled!"
           FROM gaps g
           LEFT JOIN conversations c ON c.id = g.conversation
           LEFT JOIN projects p ON p.id = c.project
           WHERE g.id = $1"#,
        id.0
    )
    .fetch_one(&mut *db)
    .await?;
    let subject = match row.conversation {
        Some(conversation) => {
            let driver_can_write = parse_optional(row.driver_role)?.is_some_and(Role::can_write);
            Subject::Conversation {
                id: conversation.into(),
                project: present(row.project, "project")?,
                title: present(row.title, "title")?,
                named: row.named,
                is_moot: row.its_gap != Some(id.0) || !driver_can_write,
            }
        }
        None => {
            let slot_no = present(row.slot_no, "slot_no")?;
            let stored = shifts::get(db, &present(row.shift, "shift")?).await?;
            let StoredShift { shift, removed } = stored.ok_or(sqlx::Error::RowNotFound)?;
            Subject::Shift {
                is_moot: removed || slot_no > shift.headcount || row.is_filled,
                asked_elsewhere: row.asked_elsewhere,
                other_empty_slots: (i64::from(shift.headcount) - row.holders - 1).max(0),
                shift,
                slot_no,
            }
        }
    };
    Ok(Gap {
        id,
        subject,
        caused_by: row.caused_by,
        covered_by: row.covered_by,
        note: row.note,
        state: read_state(&row.state, &row.cause)?,
        version: row.version,
        round: row.round,
        first_round: row.first_round,
        valid_from_round: row.valid_from_round,
        wave: row.wave,
        round_at: row.round_at.0,
        policy: decode_optional(row.policy.as_deref())?.unwrap_or(newest),
        planning: Planning {
            planner: row.planner,
            plan: row.plan_order.map(|order| AskingPlan {
                order,
                sentence: row.plan_words,
            }),
            model_calls: row.model_calls,
            tool_calls: row.tool_calls,
            failures: row.failures,
            after: row.plan_after.map(Timestamp::from),
        },
        offers: offers::of_gap(db, id).await?,
        assessments: decode::<Assessments>(&row.candidates)?.0,
        snapshots: row
            .snapshots
            .iter()
            .map(|body| decode(body))
            .collect::<Result<_, _>>()?,
        due_at: row.due_at.map(Timestamp::from),
        opened_at: row.opened_at.0,
        ended_at: row.ended_at.map(Timestamp::from),
        now: row.now.0,
        effects: Effects::default(),
    })
}

/// Saves the gap with its steps, and for a shift its offers and assignment. A conversation saves
/// its own offers.
pub async fn save(db: &mut Db, gap: &Gap) -> sqlx::Result<()> {
    let planning = &gap.planning;
    let plan = planning.plan.as_ref();
    let cause = match gap.state {
        GapState::NeedsHuman(cause) => cause.to_string(),
        _ => NO_CAUSE.to_owned(),
    };
    let new_snapshots = &gap.snapshots[gap.snapshots.len() - gap.effects.new_snapshots..];
    sqlx::query!(
        "WITH steps AS (INSERT INTO gap_steps (gap, at, text) SELECT $1, $20, unnest($21::text[])),
              snapshots AS (INSERT INTO gap_snapshots (gap, body) SELECT $1, unnest($22::bytea[]))
         UPDATE gaps
         SET covered_by = $2, state = $3, cause = $4, version = $5, round = $6, wave = $7,
             round_at = $8, policy = $9, planner = $10, plan_order = $11, plan_words = $12,
             model_calls = $13, tool_calls = $14, failures = $15, plan_after = $16,
             candidates = $17, due_at = $18, ended_at = $19,
             first_round = $23, valid_from_round = $24
         WHERE id = $1",
        gap.id.0,
        gap.covered_by,
        gap.state.to_string(),
        cause,
        gap.version,
        gap.round,
        gap.wave,
        Time(gap.round_at),
        encode(&gap.policy),
        planning.planner,
        plan.map(|plan| plan.order.as_slice()),
        plan.map_or("", |plan| &plan.sentence),
        planning.model_calls,
        planning.tool_calls,
        planning.failures,
        planning.after.map(Time),
        encode(&Assessments(gap.assessments.clone())),
        gap.due_at.map(Time),
        gap.ended_at.map(Time),
        Time(gap.now),
        &gap.effects.steps,
        &new_snapshots.iter().map(encode).collect::<Vec<_>>(),
        gap.first_round,
        gap.valid_from_round
    )
    .execute(&mut *db)
    .await?;
    let Subject::Shift { shift, slot_no, .. } = &gap.subject else {
        return Ok(());
    };
    for offer in &gap.offers {
        offers::save_for_shift(db, gap.id, offer).await?;
    }
    if let Some(person) = &gap.effects.assign {
        let assignment = Assignment {
            gap: gap.covered_by.is_some().then_some(gap.id),
            despite: gap.effects.despite.clone(),
            ..Assignment::planned(&shift.id, *slot_no, person)
        };
        rota::assign(db, &assignment).await?;
    }
    Ok(())
}

/// No late yes to the ended gaps of these shifts counts from now on.
pub async fn void_ended(db: &mut Db, shifts: &[String]) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE gaps SET valid_from_round = round + 1
         WHERE shift = ANY ($1) AND ended_at IS NOT NULL",
        shifts
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Every gap that the shift has had.
pub async fn of_shift(db: &mut Db, shift: &str) -> sqlx::Result<Vec<GapId>> {
    sqlx::query!("SELECT id FROM gaps WHERE shift = $1", shift)
        .map(|row| GapId(row.id))
        .fetch_all(db)
        .await
}

/// The gaps whose deadline has passed, longest waiting first.
pub async fn due(db: &mut Db) -> sqlx::Result<Vec<GapId>> {
    sqlx::query!(
        "SELECT id FROM gaps WHERE due_at <= (SELECT cover_now()) ORDER BY due_at, ordinal"
    )
    .map(|row| GapId(row.id))
    .fetch_all(db)
    .await
}

/// The open gaps of one shift, or of all.
pub async fn open_for_shifts(db: &mut Db, shift: Option<&str>) -> sqlx::Result<Vec<ShiftGap>> {
    sqlx::query_as!(
        ShiftGap,
        r#"SELECT id, shift AS "shift!", caused_by FROM gaps
           WHERE ended_at IS NULL AND shift = coalesce($1, shift) ORDER BY ordinal"#,
        shift
    )
    .fetch_all(db)
    .await
}

/// Up to two that the reader may see, whose id begins with `prefix`.
pub async fn matching(
    db: &mut Db,
    reader: GapReader<'_>,
    prefix: &str,
) -> sqlx::Result<Vec<GapId>> {
    let Some((low, high)) = prefix_range(prefix) else {
        return Ok(Vec::new());
    };
    visible_where!(reader, "g.id BETWEEN $3 AND $4 LIMIT 2", low, high)
        .map(|row| GapId(row.id))
        .fetch_all(db)
        .await
}

/// Newest first.
pub async fn list(
    db: &mut Db,
    reader: GapReader<'_>,
    filter: GapFilter,
    page: Page,
) -> sqlx::Result<Paged<GapId>> {
    let rows = visible_where!(
        reader,
        "NOT ($3 AND g.ended_at IS NOT NULL)
         AND (NOT $4 OR g.state = 'needs_human' AND (g.shift IS NOT NULL OR g.caused_by = $5))
         AND ($6::bigint = 0 OR g.ordinal < $6)
         ORDER BY g.ordinal DESC LIMIT $7",
        filter.open_only,
        filter.decisions_only,
        reader.account.name,
        page.after,
        page.limit()
    )
    .fetch_all(db)
    .await?;
    page.finish(rows, |row| row.ordinal, |row| Ok(row.id.into()))
}

/// A line for each of these, newest first.
pub async fn summaries(db: &mut Db, ids: &[GapId]) -> sqlx::Result<Vec<GapSummary>> {
    let ids: Vec<_> = ids.iter().map(|id| id.0).collect();
    sqlx::query!(
        r#"SELECT g.id, g.state, g.cause, coalesce(s.title, c.title) AS "subject!",
                  s.starts_at AS "starts_at?", s.ends_at AS "ends_at?",
                  (SELECT count(*) FROM offers WHERE gap = g.id) AS "asked!"
           FROM gaps g
           LEFT JOIN shifts s ON s.id = g.shift
           LEFT JOIN conversations c ON c.id = g.conversation
           WHERE g.id = ANY ($1) ORDER BY g.ordinal DESC"#,
        &ids
    )
    .try_map(|row| {
        Ok(GapSummary {
            id: row.id.into(),
            subject: row.subject,
            shift_times: row
                .starts_at
                .zip(row.ends_at)
                .map(|(start, end)| start.0..end.0),
            state: read_state(&row.state, &row.cause)?,
            asked: row.asked,
        })
    })
    .fetch_all(db)
    .await
}

pub async fn steps(db: &mut Db, id: GapId) -> sqlx::Result<Vec<GapStep>> {
    sqlx::query_as!(
        GapStep,
        "SELECT at, text FROM gap_steps WHERE gap = $1 ORDER BY ordinal",
        id.0
    )
    .fetch_all(db)
    .await
}

/// The generation of the first lease that whoever said yes has driven since.
pub async fn lease_of(db: &mut Db, id: GapId) -> sqlx::Result<Option<Generation>> {
    let first = sqlx::query_scalar!(
        "SELECT min(l.generation) FROM gaps g
         JOIN accounts a ON a.name = g.covered_by
         JOIN leases l ON l.conversation = g.conversation AND l.driver = a.id
         WHERE g.id = $1 AND l.generation > g.generation",
        id.0
    );
    Ok(first.fetch_one(db).await?.map(Generation))
}

fn read_state(state: &str, cause: &str) -> sqlx::Result<GapState> {
    Ok(match state {
        "detected" => GapState::Detected,
        "validated" => GapState::Validated,
        "contacting" => GapState::Contacting,
        "awaiting_response" => GapState::AwaitingResponse,
        "needs_human" => GapState::NeedsHuman(parse(cause)?),
        "confirmed" => GapState::Confirmed,
        "unresolved" => GapState::Unresolved,
        "withdrawn" => GapState::Withdrawn,
        _ => return Err(unreadable(format!("{state:?} is no state of a gap"))),
    })
}
