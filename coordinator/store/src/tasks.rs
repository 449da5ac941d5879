//! Tasks. A phase is flattened to columns here, and nowhere else.

/// What the released schema holds in `reason` for a task that has not stopped.
const NO_REASON: &str = "unspecified";
const CANCEL: &str = "cancel";

pub struct PhaseColumns {
    pub state: String,
    pub reason: String,
    pub detail: String,
    pub resets_at: Option<Time>,
    pub yes_commit: Option<String>,
    pub yes_context: Option<i32>,
    pub yes_check: Option<String>,
    pub yes_setup: Option<String>,
    pub not_before: Option<Time>,
    pub gently: bool,
    pub next: Option<String>,
    pub next_id: Option<Uuid>,
    pub note: String,
}

/// Moves the columns of a phase out of a row that has others too.
macro_rules! phase_columns {
    ($row:ident) => {
        $crate::tasks::PhaseColumns {
            state: $row.state,
            reason: $row.reason,
            detail: $row.detail,
            resets_at: $row.resets_at,
            yes_commit: $row.yes_commit,
            yes_context: $row.yes_context,
            yes_check: $row.yes_check,
            yes_setup: $row.yes_setup,
            not_before: $row.not_before,
            gently: $row.gently,
            next: $row.next,
            next_id: $row.next_id,
            note: $row.note,
        }
    };
}
use jiff::Timestamp;
pub(crate) use phase_columns;
use relay_rules::{
    conversations::{AfterStop, Destination, Pace, PendingHandoff, Phase, Stop, Task},
    events::{StopReason, TaskState, Terms},
};
use relay_types::ids::ConversationId;
use uuid::Uuid;

use crate::{
    columns::{Time, parse, present},
    db::Db,
    workers,
};

impl PhaseColumns {
    pub fn read(self) -> sqlx::Result<Phase> {
        let to = read_destination(self.next.as_deref(), self.next_id);
        let handoff = to.map(|to| PendingHandoff {
            to,
            note: self.note,
        });
        let stop = || -> sqlx::Result<Stop> {
            Ok(Stop {
                reason: parse(&self.reason)?,
                detail: self.detail.clone(),
                resets_at: self.resets_at.map(Timestamp::from),
            })
        };
        Ok(match parse(&self.state)? {
            TaskState::Queued => Phase::Queued {
                consent: Terms {
                    commit: parse(&present(self.yes_commit, "yes_commit")?)?,
                    context_version: present(self.yes_context, "yes_context")?,
                    check: self.yes_check,
                    setup: self.yes_setup,
                },
                not_before: self.not_before.map(Timestamp::from),
            },
            TaskState::Running => Phase::Running,
            TaskState::Pausing => Phase::Pausing {
                stop: stop()?,
                pace: if self.gently {
                    Pace::Gently
                } else {
                    Pace::AtOnce
                },
                then: match self.next.as_deref() {
                    Some(CANCEL) => AfterStop::Cancel,
                    _ => handoff.map_or(AfterStop::Rest, AfterStop::HandOff),
                },
            },
            TaskState::Checkpointed => Phase::Checkpointed(stop()?),
            TaskState::HandoffPending => Phase::HandoffPending(stop()?, present(handoff, "next")?),
            TaskState::Completed => Phase::Completed {
                detail: self.detail,
            },
            TaskState::Failed => Phase::Failed(stop()?),
            TaskState::Cancelled => Phase::Cancelled(stop()?),
        })
    }

    fn of(task: &Task) -> Self {
        let (consent, not_before) = match &task.phase {
            Phase::Queued {
                consent,
                not_before,
            } => (Some(consent), *not_before),
            _ => (None, None),
        };
        let handoff = task.handoff();
        let (next, next_id) = destination_columns(handoff.map(|handoff| handoff.to));
        Self {
            state: task.state().to_string(),
            reason: task
                .reason()
                .map_or(NO_REASON.to_owned(), |reason| reason.to_string()),
            detail: task.detail().to_owned(),
            resets_at: task.resets_at().map(Time),
            yes_commit: consent.map(|terms| terms.commit.to_string()),
            yes_context: consent.map(|terms| terms.context_version),
            yes_check: consent.and_then(|terms| terms.check.clone()),
            yes_setup: consent.and_then(|terms| terms.setup.clone()),
            not_before: not_before.map(Time),
            gently: matches!(
                task.phase,
                Phase::Pausing {
                    pace: Pace::Gently,
                    ..
                }
            ),
            next: next
                .or(task.is_being_cancelled().then_some(CANCEL))
                .map(str::to_owned),
            next_id,
            note: handoff
                .map(|handoff| handoff.note.clone())
                .unwrap_or_default(),
        }
    }
}

pub async fn save(db: &mut Db, conversation: ConversationId, task: &Task) -> sqlx::Result<()> {
    let phase = PhaseColumns::of(task);
    sqlx::query!(
        "INSERT INTO tasks (conversation, number, first_tree, driver, worker, check_failures,
             last_prompt, delivered, tokens, state, reason, detail, resets_at, yes_commit,
             yes_context, yes_check, yes_setup, not_before, gently, next, next_id, note)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
             $19, $20, $21, $22)
         ON CONFLICT (conversation, number) DO UPDATE
         SET driver = $4, worker = $5, check_failures = $6, last_prompt = $7, delivered = $8,
             tokens = $9, state = $10, reason = $11, detail = $12, resets_at = $13,
             yes_commit = $14, yes_context = $15, yes_check = $16, yes_setup = $17,
             not_before = $18, gently = $19, next = $20, next_id = $21, note = $22",
        conversation.0,
        task.number,
        task.first_tree.to_string(),
        task.driver.id.0,
        workers::holder_column(&task.holder),
        task.check_failures,
        task.last_prompt,
        task.delivered,
        task.tokens,
        phase.state,
        phase.reason,
        phase.detail,
        phase.resets_at,
        phase.yes_commit,
        phase.yes_context,
        phase.yes_check,
        phase.yes_setup,
        phase.not_before,
        phase.gently,
        phase.next,
        phase.next_id,
        phase.note
    )
    .execute(db)
    .await?;
    Ok(())
}

pub fn read_reason(word: &str) -> sqlx::Result<Option<StopReason>> {
    (word != NO_REASON).then(|| parse(word)).transpose()
}

pub fn destination_columns(to: Option<Destination>) -> (Option<&'static str>, Option<Uuid>) {
    match to {
        None => (None, None),
        Some(Destination::Team) => (Some("team"), None),
        Some(Destination::Worker(id)) => (Some("worker"), Some(id.0)),
        Some(Destination::Account(id)) => (Some("account"), Some(id.0)),
    }
}

pub fn read_destination(word: Option<&str>, id: Option<Uuid>) -> Option<Destination> {
    match word? {
        "team" => Some(Destination::Team),
        "worker" => Some(Destination::Worker(id?.into())),
        "account" => Some(Destination::Account(id?.into())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use relay_rules::conversations::Holder;
    use relay_types::ids::WorkerId;

    use super::*;
    use crate::columns::person;

    #[test]
    fn every_phase_comes_back_from_its_columns() {
        let id = "1".repeat(40);
        let stop = Stop {
            reason: StopReason::UsageLimit,
            detail: "detail".into(),
            resets_at: Some(Timestamp::UNIX_EPOCH),
        };
        let handoff = |to| PendingHandoff {
            to,
            note: "note".into(),
        };
        let pausing = |pace, then| Phase::Pausing {
            stop: stop.clone(),
            pace,
            then,
        };
        let consent = Terms {
            commit: id.parse().unwrap(),
            context_version: 2,
            check: Some("check".into()),
            setup: None,
        };
        let driver = person(Uuid::new_v4(), "alex".into());
        for phase in [
            Phase::Queued {
                consent,
                not_before: Some(Timestamp::UNIX_EPOCH),
            },
            Phase::Running,
            pausing(Pace::Gently, AfterStop::Rest),
            pausing(Pace::AtOnce, AfterStop::Cancel),
            pausing(
                Pace::AtOnce,
                AfterStop::HandOff(handoff(Destination::Worker(WorkerId::random()))),
            ),
            Phase::Checkpointed(stop.clone()),
            Phase::HandoffPending(stop.clone(), handoff(Destination::Team)),
            Phase::HandoffPending(stop.clone(), handoff(Destination::Account(driver.id))),
            Phase::Completed {
                detail: "detail".into(),
            },
            Phase::Failed(stop.clone()),
            Phase::Cancelled(stop.clone()),
        ] {
            let task = Task {
                number: 1,
                phase,
                driver: driver.clone(),
                holder: Holder::Checkout(driver.clone()),
                first_tree: id.parse().unwrap(),
                check_failures: 0,
                last_prompt: 0,
                delivered: 0,
                tokens: 0,
            };
            assert_eq!(PhaseColumns::of(&task).read().unwrap(), task.phase);
        }
    }
}
