//! Taking a cancellation in, once.

use relay_proto::{
    Refusal,
    ids::GapId,
    v1::{self, ErrorReason},
};
use time::OffsetDateTime;

use crate::rules::{input, roster::Shift};

const MAX_EVENT_ID_BYTES: usize = 200;

/// What the rota has on record about a cancellation.
pub struct Record {
    /// The gap that this event id opened, with its shift and person.
    pub event: Option<(GapId, String, String)>,
    pub shift: Option<Shift>,
    /// The person's slot on the shift.
    pub slot_no: Option<i32>,
    /// The gap of the last time that they cancelled it.
    pub earlier: Option<GapId>,
    /// That gap's slot, if the search has ended and it is still empty.
    pub abandoned: Option<i32>,
    pub now: OffsetDateTime,
}

pub enum Verdict {
    Repeated(GapId),
    Open { slot_no: i32 },
}

/// With its ids as the rota keeps them.
pub fn tidy(it: v1::Cancellation, needs_event_id: bool) -> Result<v1::Cancellation, Refusal> {
    let id = |text: &str| text.trim().to_lowercase();
    let it = v1::Cancellation {
        shift: id(&it.shift),
        person: id(&it.person),
        event_id: it.event_id.trim().to_owned(),
        note: it.note,
    };
    if it.event_id.len() > MAX_EVENT_ID_BYTES || (needs_event_id && it.event_id.is_empty()) {
        return Err(Refusal::invalid(format!(
            "event_id must have 1 to {MAX_EVENT_ID_BYTES} bytes"
        ))
        .hint("Give the source's own id for the event, the same on every try"));
    }
    input::check_note(&it.note)?;
    Ok(it)
}

/// With `may_reopen`, cancelling again starts a search that had been given up.
pub fn judge(it: &v1::Cancellation, record: Record, may_reopen: bool) -> Result<Verdict, Refusal> {
    match record.event {
        Some((gap, shift, person)) if (&shift, &person) == (&it.shift, &it.person) => {
            return Ok(Verdict::Repeated(gap));
        }
        Some(_) => {
            return Err(Refusal::new(
                ErrorReason::KeyReused,
                format!("the event {:?} was another cancellation", it.event_id),
            )
            .hint("Give each event an id of its own"));
        }
        None => {}
    }
    let shift = record.shift.ok_or_else(|| Shift::missing(&it.shift))?;
    match (
        record.slot_no.or(record
            .abandoned
            .filter(|slot| may_reopen && *slot <= shift.headcount)),
        record.earlier,
    ) {
        (None, Some(gap)) => Ok(Verdict::Repeated(gap)),
        (None, None) => Err(Refusal::not_found(format!(
            "{:?} does not hold the shift {}",
            it.person, shift.id
        ))
        .hint("See `relayctl rota shifts`")),
        _ if shift.ends_at <= record.now => Err(Refusal::wrong_state(format!(
            "the shift {} has ended",
            shift.id
        ))
        .hint("To correct the record, import the assignments again")),
        (Some(slot_no), _) => Ok(Verdict::Open { slot_no }),
    }
}
