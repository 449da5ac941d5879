//! Sorts an error into a refusal, which goes to the caller, or a fault, which goes to the log.

use relay_program::describe;
use relay_rules::refusal::{ErrorReason, Refusal};
use relay_store as store;
use relay_wire::{FromWire, ToWire};

/// What to tell the caller. A fault is logged here, and nowhere else.
pub fn refusal_for(error: &anyhow::Error) -> Refusal {
    if let Some(fault) = store::WriteFault::behind(error) {
        crate::write_faults::note(fault);
    }
    refusal_behind(error)
        .or_else(|| store::refusal_for(error))
        .unwrap_or_else(|| {
            tracing::error!("{}", describe(error));
            Refusal::new(ErrorReason::Internal, "the coordinator failed")
                .hint("Its log has the cause")
        })
}

/// The error as the coordinator's own terminal shows it, with its causes and its next step.
pub fn for_terminal(error: anyhow::Error) -> anyhow::Error {
    let Some(refusal) = error.downcast_ref::<Refusal>() else {
        return error;
    };
    let worded = relay_proto::Refusal {
        message: describe(&error),
        ..refusal.to_wire()
    };
    worded.into()
}

pub fn is_refusal(error: &anyhow::Error) -> bool {
    refusal_behind(error).is_some()
}

/// What a stream ends with when the coordinator stops.
pub fn shutting_down() -> Refusal {
    Refusal::new(ErrorReason::Unavailable, "the coordinator is shutting down").hint("Connect again")
}

fn refusal_behind(error: &anyhow::Error) -> Option<Refusal> {
    match error.downcast_ref::<Refusal>() {
        Some(refusal) => Some(refusal.clone()),
        None => Refusal::from_wire(relay_proto::Refusal::behind(error)?).ok(),
    }
}
