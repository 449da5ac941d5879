//! The words for where a gap or a message stands. `cover.proto` describes each.

use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum GapKind {
    Shift,
    Conversation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum GapState {
    Detected,
    /// It waits until someone can be asked.
    Validated,
    /// It is with the planner.
    Contacting,
    AwaitingResponse,
    NeedsHuman(DecisionCause),
    Confirmed,
    Unresolved,
    Withdrawn,
}

/// Why a person must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum DecisionCause {
    NobodyEligible,
    NobodyAccepted,
    TooLate,
    RequestsSpent,
    PlannerEscalated,
    PlannerSpent,
    DeliveryUnknown,
}

/// What became of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum MessageStatus {
    Queued,
    Sending,
    Sent,
    Captured,
    Blocked,
    Failed,
    Unknown,
    Withdrawn,
}

impl GapState {
    pub fn needs_human(self) -> bool {
        matches!(self, Self::NeedsHuman(_))
    }
}

impl MessageStatus {
    /// Whether it did not arrive, or may not have.
    pub fn went_wrong(self) -> bool {
        matches!(self, Self::Blocked | Self::Failed | Self::Unknown)
    }
}
