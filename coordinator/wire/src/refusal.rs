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
            message: self.message.clone(),
            hint: self.next_step.as_ref().map(hint),
        }
    }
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
        })
    }
}
