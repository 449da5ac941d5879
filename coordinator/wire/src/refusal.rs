//! Refusals, which travel with their next step worded for a terminal.

use relay_proto::v1;
use relay_rules::{
    next_step::NextStep,
    refusal::{ErrorReason, Refusal},
};

use crate::{
    convert::{FromWire, ToWire, WireEnum, wire_enum},
    hints::hint,
};

wire_enum! {
    ErrorReason:
    Invalid,
    NotFound,
    Ambiguous,
    NameTaken,
    Unauthenticated,
    Forbidden,
    NotOwner,
    WrongState,
    InviteUnusable,
    LimitExceeded,
    Fenced,
    BadPack,
    KeyReused,
    Evicted,
    Unavailable,
    Internal,
    Suspended,
    RateLimited;
    WrongPin
}

impl ToWire for Refusal {
    type Wire = relay_proto::Refusal;

    fn to_wire(&self) -> Self::Wire {
        relay_proto::Refusal {
            reason: v1::ErrorReason::try_from(self.reason.to_wire()).unwrap_or_default(),
            message: match self.others.is_empty() {
                true => self.message.clone(),
                false => list(self),
            },
            hint: match self.others.is_empty() {
                true => self.next_step.as_ref().map(hint),
                false => Some(format!(
                    "Correct these {}. Nothing was changed",
                    self.others.len() + 1
                )),
            },
        }
    }
}

/// A line for each fault, as far as a status has room: it travels in a header.
fn list(refusal: &Refusal) -> String {
    const ROOM: usize = 3000;
    let mut lines = Vec::new();
    let mut used = 0;
    for fault in refusal.clone().into_each() {
        let advice = fault.next_step.as_ref().map(hint).unwrap_or_default();
        let line = format!("{}. {advice}", fault.message);
        used += line.len();
        if used > ROOM && !lines.is_empty() {
            lines.push(format!(
                "and {} more",
                refusal.others.len() + 1 - lines.len()
            ));
            break;
        }
        lines.push(line);
    }
    lines.join("\n")
}

/// For the refusals of code that both ends share, such as the checks on a pack.
impl FromWire for Refusal {
    type Wire = relay_proto::Refusal;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            reason: ErrorReason::from_number(wire.reason.into()).unwrap_or(ErrorReason::Internal),
            message: wire.message,
            next_step: wire.hint.map(NextStep::Advice),
            field: None,
            others: Box::default(),
        })
    }
}
