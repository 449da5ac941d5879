//! The states of tasks, leases and offers, and the events that record them.

use relay_proto::v1;
use relay_rules::{
    conversations::{Action, CheckRun, RunEnd},
    events::{
        Handoff, HandoffKind, HolderName, LeaseChanged, LeaseState, OfferState, OfferSummary,
        StateChanged, StopReason, TaskState, Terms,
    },
    refusal::Refusal,
    search::SearchSource,
};

use crate::convert::{
    FromWire, ToWire, WireEnum, optional_time, or_unspecified, required, wire_enum,
};

wire_enum! {
    TaskState:
    Queued, Running, Pausing, Checkpointed, HandoffPending, Completed, Failed, Cancelled
}
wire_enum! {
    StopReason:
    UsageLimit, Requested, OptedOut, GrantRevoked, WorkerStopped, WorkerRestarted, LeaseExpired,
    LoginRequired, ProviderError, StartFailed, Stalled, LimitExceeded, CheckFailed, CheckUnfinished,
    CheckpointFailed, TermsChanged, WorkerSuspended, BudgetSpent, Adopted, Restored, InCheckout,
    Unanswered
}
wire_enum! { OfferState: Pending, Accepted, Declined, Expired, Superseded }
wire_enum! { HandoffKind: Switch, Accepted, Takeover }
wire_enum! {
    Action:
    Prompt, Suggest, Pause, Resume, Cancel, HandOff, Withdraw, Accept, Decline, TakeOver, Archive
}

impl ToWire for LeaseState {
    type Wire = i32;

    fn to_wire(&self) -> i32 {
        match self {
            Self::Held => v1::LeaseState::Held.into(),
            Self::Unconfirmed => v1::LeaseState::Unconfirmed.into(),
            Self::Released | Self::Fenced => v1::LeaseState::Released.into(),
        }
    }
}

/// The protocol has no reason for an agent that finished.
impl FromWire for RunEnd {
    type Wire = i32;

    fn from_wire(reason: i32) -> Result<Self, Refusal> {
        if reason == i32::from(v1::StopReason::Unspecified) {
            return Ok(Self::Finished);
        }
        // A reason from a newer worker is still a reason, and must not read as finished.
        Ok(Self::Stopped(
            StopReason::from_number(reason).unwrap_or(StopReason::WorkerStopped),
        ))
    }
}

impl ToWire for StateChanged {
    type Wire = v1::StateChanged;

    fn to_wire(&self) -> Self::Wire {
        v1::StateChanged {
            state: self.state.to_wire(),
            reason: or_unspecified(self.reason),
            detail: self.detail.clone(),
            resets_at: self.resets_at.to_wire(),
            driver: self.driver.clone(),
            by: self.by.clone(),
        }
    }
}

impl FromWire for StateChanged {
    type Wire = v1::StateChanged;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            state: required(TaskState::from_number(wire.state), "state")?,
            reason: StopReason::from_number(wire.reason),
            detail: wire.detail,
            resets_at: optional_time(wire.resets_at),
            driver: wire.driver,
            by: wire.by,
        })
    }
}

impl ToWire for LeaseChanged {
    type Wire = v1::LeaseChanged;

    fn to_wire(&self) -> Self::Wire {
        v1::LeaseChanged {
            lease: self.state.to_wire(),
            worker: self.holder.to_wire(),
            owner: self.owner.clone(),
            fenced: self.state == LeaseState::Fenced,
        }
    }
}

impl FromWire for LeaseChanged {
    type Wire = v1::LeaseChanged;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let state = match wire.lease() {
            v1::LeaseState::Held => Some(LeaseState::Held),
            v1::LeaseState::Unconfirmed => Some(LeaseState::Unconfirmed),
            v1::LeaseState::Released if wire.fenced => Some(LeaseState::Fenced),
            v1::LeaseState::Released => Some(LeaseState::Released),
            v1::LeaseState::Unspecified => None,
        };
        Ok(Self {
            state: required(state, "state")?,
            holder: HolderName::from_wire(wire.worker)?,
            owner: wire.owner,
        })
    }
}

impl ToWire for OfferSummary {
    type Wire = v1::Offer;

    fn to_wire(&self) -> Self::Wire {
        v1::Offer {
            offer: self.id.to_string(),
            conversation: self.conversation.to_string(),
            state: self.state.to_wire(),
            from: self.from.clone(),
            to: self.to.clone(),
            worker: self.worker.clone(),
            note: self.note.clone(),
            commit: self.terms.commit.into(),
            context_version: self.terms.context_version,
            check: self.terms.check.clone(),
            setup: self.terms.setup.clone(),
            expires_at: Some(self.expires_at.to_wire()),
        }
    }
}

impl FromWire for OfferSummary {
    type Wire = v1::Offer;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            id: wire.offer.parse()?,
            conversation: wire.conversation.parse()?,
            state: required(OfferState::from_number(wire.state), "state")?,
            from: wire.from,
            to: wire.to,
            worker: wire.worker,
            note: wire.note,
            terms: Terms {
                commit: wire.commit.parse()?,
                context_version: wire.context_version,
                check: wire.check,
                setup: wire.setup,
            },
            expires_at: required(optional_time(wire.expires_at), "time of expiry")?,
        })
    }
}

impl ToWire for Handoff {
    type Wire = v1::Handoff;

    fn to_wire(&self) -> Self::Wire {
        v1::Handoff {
            how: self.how.to_wire(),
            from: self.from.clone(),
            to: self.to.clone(),
            worker: self.worker.clone(),
            reason: or_unspecified(self.reason),
            note: self.note.clone(),
            context_version: self.context_version,
        }
    }
}

impl FromWire for Handoff {
    type Wire = v1::Handoff;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            how: required(HandoffKind::from_number(wire.how), "kind")?,
            from: wire.from,
            to: wire.to,
            worker: wire.worker,
            reason: StopReason::from_number(wire.reason),
            note: wire.note,
            context_version: wire.context_version,
        })
    }
}

/// Only the conversation knows whether a run is stale, so the message leaves that unset.
impl ToWire for CheckRun {
    type Wire = v1::CheckResult;

    fn to_wire(&self) -> Self::Wire {
        v1::CheckResult {
            command: self.command.clone(),
            exit_code: self.exit_code,
            stale: false,
            tree: self.tree.map(String::from),
            seq: self.seq,
        }
    }
}

impl FromWire for CheckRun {
    type Wire = v1::CheckResult;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            command: wire.command,
            exit_code: wire.exit_code,
            tree: wire.tree.and_then(|tree| tree.parse().ok()),
            seq: wire.seq,
        })
    }
}

wire_enum! { SearchSource: Title, Request, Reply, File }
