//! Taking a cancellation in, once.

use jiff::Timestamp;
use relay_types::ids::GapId;

use crate::{
    input,
    next_step::CoverStep,
    refusal::{ErrorReason, Refusal},
    roster::{Shift, normal_id},
};

const MAX_EVENT_ID_BYTES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Cancellation {
    pub shift: String,
    pub person: String,
    /// The source's own id for this event.
    pub event_id: String,
    pub note: String,
}

/// Who reports a cancellation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    /// Any of them, so that two who report one event open one gap.
    Admin,
    /// The person, by the link in their confirmation.
    Link,
    /// Another system, by its token.
    Named(&'a str),
}

/// What the rota has on record about a cancellation.
pub struct CancellationRecord {
    /// The gap that this event id opened.
    pub event: Option<ShiftGap>,
    pub shift: Option<Shift>,
    /// The person's slot on the shift.
    pub slot_no: Option<i32>,
    /// The gap of the last time that they cancelled it.
    pub earlier: Option<GapId>,
    /// That gap's slot, if the search has ended and it is still empty.
    pub abandoned: Option<i32>,
    pub now: Timestamp,
}

/// Names a shift's gap.
pub struct ShiftGap {
    pub id: GapId,
    pub shift: String,
    pub caused_by: String,
}

pub enum Verdict {
    Repeated(GapId),
    Open { slot_no: i32 },
}

impl<'a> Source<'a> {
    /// The name under which its events are stored. No other system can have the first two.
    pub fn name(self) -> &'a str {
        match self {
            Self::Admin => "(admin)",
            Self::Link => "(link)",
            Self::Named(name) => name,
        }
    }
}

impl Cancellation {
    /// Checks it, and writes its ids as the rota keeps them. Only an admin may leave the event id
    /// out.
    pub fn checked(self, source: Source<'_>) -> Result<Self, Refusal> {
        let event_id = self.event_id.trim().to_owned();
        if event_id.len() > MAX_EVENT_ID_BYTES || (event_id.is_empty() && source != Source::Admin) {
            return Err(Refusal::invalid(format!(
                "event_id must have 1 to {MAX_EVENT_ID_BYTES} bytes"
            ))
            .hint("Give the source's own id for the event, the same on every try"));
        }
        input::check_note(&self.note)?;
        Ok(Self {
            shift: normal_id(&self.shift),
            person: normal_id(&self.person),
            event_id,
            note: self.note,
        })
    }

    pub fn judge(
        &self,
        record: CancellationRecord,
        source: Source<'_>,
    ) -> Result<Verdict, Refusal> {
        if let Some(gap) = record.event {
            if gap.shift == self.shift && gap.caused_by == self.person {
                return Ok(Verdict::Repeated(gap.id));
            }
            let message = format!("the event {:?} was another cancellation", self.event_id);
            return Err(Refusal::new(ErrorReason::KeyReused, message)
                .hint("Give each event an id of its own"));
        }
        let shift = record.shift.ok_or_else(|| Shift::missing(&self.shift))?;
        // An admin who cancels again starts a search that had been given up.
        let reopened = record
            .abandoned
            .filter(|slot| source == Source::Admin && *slot <= shift.headcount);
        match (record.slot_no.or(reopened), record.earlier) {
            (None, Some(gap)) => Ok(Verdict::Repeated(gap)),
            (None, None) => Err(Refusal::not_found(format!(
                "{:?} does not hold the shift {}",
                self.person, shift.id
            ))
            .next(CoverStep::ListShifts)),
            _ if shift.ends_at <= record.now => Err(Refusal::wrong_state(format!(
                "the shift {} has ended",
                shift.title
            ))
            .hint("To correct the record, import the assignments again")),
            (Some(slot_no), _) => Ok(Verdict::Open { slot_no }),
        }
    }
}
