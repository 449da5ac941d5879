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
    /// Follows "the message".
    pub fn clause(self) -> &'static str {
        match self {
            Self::Queued | Self::Sending => "is on its way",
            Self::Sent => "was sent",
            Self::Captured => "was kept here and not sent",
            Self::Blocked => "was blocked",
            Self::Failed => "failed",
            Self::Unknown => "may not have arrived",
            Self::Withdrawn => "was no longer needed",
        }
    }

    /// Whether it did not arrive, or may not have.
    pub fn went_wrong(self) -> bool {
        matches!(self, Self::Blocked | Self::Failed | Self::Unknown)
    }
}
