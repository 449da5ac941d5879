//! The entries of a transcript. `events.proto` describes each field.

mod checkpoint;
mod event;
mod recorded;
mod reported;
mod states;

pub use self::{
    checkpoint::{
        ChangeKind, Checkpoint, CheckpointKind, CommitSummary, Confirmation, FileChange, FileNotes,
        GitSummary, HolderName, LeftOut, LeftOutReason,
    },
    event::{Event, EventKind, ReportedEvent},
    recorded::{
        ApprovalAnswered, Erased, Handoff, HandoffKind, Image, LeaseChanged, OfferSummary, Prompt,
        PromptOrigin, StateChanged, Suggestion, SuggestionAnswered, Terms,
    },
    reported::{
        Approval, ApprovalState, CommandFinished, CommandOrigin, CommandStarted, Goal, GoalStatus,
        Plan, PlanStep, Question, QuestionOption, Reply, ReplyPiece, RunStarted, StepStatus,
        UsageWarning,
    },
    states::{LeaseState, OfferState, StopReason, TaskState},
};
