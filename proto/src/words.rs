//! The lower-case word for each value of the protocol's enums, as it appears in JSON, output and
//! the database.

use std::{fmt, str::FromStr};

use relay_types::text;

use crate::{refusal::Refusal, v1};

macro_rules! words {
    ($($name:ident: $prefix:literal),* $(,)?) => {$(
        impl fmt::Display for v1::$name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.as_str_name().trim_start_matches($prefix).to_lowercase())
            }
        }

        impl FromStr for v1::$name {
            type Err = Refusal;

            fn from_str(word: &str) -> Result<Self, Refusal> {
                Self::from_str_name(&format!("{}{}", $prefix, word.to_uppercase()))
                    .ok_or_else(|| Refusal::invalid(format!("{word:?} is no known {}", stringify!($name))))
            }
        }
    )*};
}

words! {
    Act: "ACT_",
    ApprovalState: "APPROVAL_STATE_",
    ChangeKind: "CHANGE_KIND_",
    CheckpointKind: "CHECKPOINT_KIND_",
    Choice: "CHOICE_",
    DecisionCause: "DECISION_CAUSE_",
    GapKind: "GAP_KIND_",
    GapState: "GAP_STATE_",
    GoalStatus: "GOAL_STATUS_",
    Ineligibility: "INELIGIBILITY_",
    MessageStatus: "MESSAGE_STATUS_",
    ErrorReason: "ERROR_REASON_",
    Funding: "FUNDING_",
    InviteKind: "INVITE_KIND_",
    LeaseState: "LEASE_STATE_",
    LeftOutReason: "LEFT_OUT_REASON_",
    OfferState: "OFFER_STATE_",
    Role: "ROLE_",
    SearchSource: "SEARCH_SOURCE_",
    StepStatus: "STEP_STATUS_",
    StopReason: "STOP_REASON_",
    TaskState: "TASK_STATE_",
}

impl v1::TaskState {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Completed | Self::Failed | Self::Cancelled)
    }
}

impl v1::StopReason {
    /// Why the task stopped, as a clause for people and agents.
    pub fn clause(self) -> &'static str {
        match self {
            Self::Unspecified => "no reason was given",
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

impl v1::event::Kind {
    /// The name of the field in `Event.kind`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Prompt(_) => "prompt",
            Self::Suggestion(_) => "suggestion",
            Self::StateChanged(_) => "state_changed",
            Self::LeaseChanged(_) => "lease_changed",
            Self::Checkpoint(_) => "checkpoint",
            Self::Offer(_) => "offer",
            Self::Handoff(_) => "handoff",
            Self::Erased(_) => "erased",
            Self::RunStarted(_) => "run_started",
            Self::PromptDelivered(_) => "prompt_delivered",
            Self::ReplyPiece(_) => "reply_piece",
            Self::Reply(_) => "reply",
            Self::Plan(_) => "plan",
            Self::CommandStarted(_) => "command_started",
            Self::CommandFinished(_) => "command_finished",
            Self::FilesEdited(_) => "files_edited",
            Self::Notice(_) => "notice",
            Self::SuggestionAnswered(_) => "suggestion_answered",
            Self::ApprovalAnswered(_) => "approval_answered",
            Self::Approval(_) => "approval",
            Self::UsageWarning(_) => "usage_warning",
            Self::TokensUsed(_) => "tokens_used",
            Self::Goal(_) => "goal",
            Self::Summary(_) => "summary",
            Self::TurnFinished(_) => "turn_finished",
            Self::Question(_) => "question",
        }
    }
}

impl v1::Account {
    pub fn kind(&self) -> &'static str {
        match self {
            Self { admin: true, .. } => "admin",
            Self { service: true, .. } => "service",
            _ => "member",
        }
    }
}

impl v1::Project {
    /// How much of its quota it uses.
    pub fn storage_warning(&self) -> Option<String> {
        relay_types::storage::warning(self.storage_bytes, self.quota_bytes)
    }

    pub fn storage(&self) -> String {
        format!(
            "{} of {}",
            text::size(self.storage_bytes),
            text::size(self.quota_bytes)
        )
    }
}

impl v1::GapOffer {
    /// Its state, so that mail which never arrived does not read as silence.
    pub fn outcome(&self) -> String {
        match self.undelivered() {
            v1::MessageStatus::Unspecified => self.state().to_string(),
            status => format!("{} (mail: {status})", self.state()),
        }
    }
}

impl v1::Image {
    /// Its name, with its size or why it is missing.
    pub fn label(&self) -> String {
        if self.left_out.is_empty() {
            format!("{} ({})", self.name, text::size(self.size_bytes))
        } else {
            format!("{} (left out: {})", self.name, self.left_out)
        }
    }
}

impl v1::RunStarted {
    /// Says what ran.
    pub fn label(&self) -> String {
        if self.simulated {
            return "simulated inference".to_owned();
        }
        format!(
            "{} {}, model {} from provider {}",
            self.adapter, self.version, self.model, self.model_provider
        )
    }
}

impl v1::GitIdentity {
    /// For someone who has given none. A repository's `.mailmap` can translate it.
    pub fn stand_in(account: &str) -> Self {
        Self {
            name: account.to_owned(),
            email: relay_types::ids::stand_in_address(account),
        }
    }
}
