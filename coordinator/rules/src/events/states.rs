//! The words for where a task, a lease or an offer stands.

use strum::{Display, EnumString};

/// The name of a task's phase, without its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum TaskState {
    Queued,
    Running,
    Pausing,
    Checkpointed,
    HandoffPending,
    Completed,
    Failed,
    Cancelled,
}

/// Why a task stopped short of completing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum StopReason {
    UsageLimit,
    Requested,
    OptedOut,
    GrantRevoked,
    WorkerStopped,
    WorkerRestarted,
    LeaseExpired,
    LoginRequired,
    ProviderError,
    StartFailed,
    Stalled,
    LimitExceeded,
    CheckFailed,
    CheckUnfinished,
    CheckpointFailed,
    TermsChanged,
    WorkerSuspended,
    BudgetSpent,
    Adopted,
    Restored,
    InCheckout,
    Unanswered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum LeaseState {
    Held,
    /// Its worker has been silent for a whole term, and may still be running.
    Unconfirmed,
    /// Its holder ended it.
    Released,
    /// A takeover ended it without its worker's word. It is shown and stored as released.
    #[strum(to_string = "released")]
    Fenced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum OfferState {
    Pending,
    Accepted,
    Declined,
    Expired,
    Superseded,
}

impl TaskState {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Cancelled)
    }
}

impl LeaseState {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Held | Self::Unconfirmed)
    }
}

impl StopReason {
    /// The reason as a clause, for people and agents.
    pub fn clause(self) -> &'static str {
        match self {
            Self::UsageLimit => "the login reached its usage limit",
            Self::Requested => "someone asked for it",
            Self::OptedOut => "the worker's owner opted out",
            Self::GrantRevoked => "the worker's grant was revoked",
            Self::WorkerStopped => "the worker was shut down",
            Self::WorkerRestarted => "the worker restarted",
            Self::LeaseExpired => "the worker lost touch with the coordinator",
            Self::LoginRequired => "the worker's provider login is missing or was refused",
            Self::ProviderError => "the model provider returned an error",
            Self::StartFailed => "the agent could not start",
            Self::Stalled => "the agent went silent",
            Self::Unanswered => "the agent's question was not answered",
            Self::LimitExceeded => "one of Relay's limits was reached",
            Self::CheckFailed => "the check kept failing",
            Self::CheckUnfinished => "the check gave no result",
            Self::CheckpointFailed => "the files could not be saved",
            Self::TermsChanged => "what the owner agreed to changed before the run began",
            Self::BudgetSpent => "the organization worker's token budget is spent",
            Self::Adopted => "it was begun in its driver's own agent",
            Self::InCheckout => "the work was between two turns, in a person's own checkout",
            Self::Restored => "the coordinator was restored from a backup",
            Self::WorkerSuspended => {
                "the worker is suspended, because its owner's account was recovered"
            }
        }
    }
}
