//! One entry of a transcript.

use jiff::Timestamp;
use relay_types::ids::{Generation, Seq};
use strum::IntoStaticStr;

use super::{
    checkpoint::{Checkpoint, FileChange},
    recorded::{
        ApprovalAnswered, Erased, Handoff, LeaseChanged, OfferSummary, Prompt, StateChanged,
        Suggestion, SuggestionAnswered,
    },
    reported::{
        Approval, CommandFinished, CommandStarted, Goal, Plan, Question, Reply, ReplyPiece,
        RunStarted, UsageWarning,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Numbered per conversation from 1. For a salvaged event, its worker's own number.
    pub seq: Seq,
    pub at: Timestamp,
    pub task: i32,
    /// The newest lease at the time.
    pub generation: Generation,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EventKind {
    Prompt(Prompt),
    Suggestion(Suggestion),
    SuggestionAnswered(SuggestionAnswered),
    ApprovalAnswered(ApprovalAnswered),
    StateChanged(StateChanged),
    LeaseChanged(LeaseChanged),
    Checkpoint(Checkpoint),
    Offer(OfferSummary),
    Handoff(Handoff),
    Erased(Erased),

    RunStarted(RunStarted),
    /// The agent has every prompt up to and including this one.
    PromptDelivered(Seq),
    ReplyPiece(ReplyPiece),
    Reply(Reply),
    Plan(Plan),
    CommandStarted(CommandStarted),
    CommandFinished(CommandFinished),
    FilesEdited(Vec<FileChange>),
    Notice(String),
    Approval(Approval),
    UsageWarning(UsageWarning),
    /// What the model's responses have cost since the last such event.
    TokensUsed(i64),
    Goal(Goal),
    /// The agent's own account of its thread, after it compacted that.
    Summary(String),
    /// The agent has ended its turn by itself, and takes every prompt that it had for answered.
    TurnFinished,
    /// The agent waits for its driver to answer this, or with `None` no longer waits.
    Question(Option<Question>),
}

/// An event as its worker sends it.
#[derive(Clone, Debug)]
pub struct ReportedEvent {
    /// The worker's own number, from 1 within the generation.
    pub number: i64,
    /// `None` for a kind that this release does not know.
    pub kind: Option<EventKind>,
}

impl Event {
    /// What a reply shares with its pieces, and a command's start with its end.
    pub fn item(&self) -> Option<(Generation, &str)> {
        let id = match &self.kind {
            EventKind::ReplyPiece(piece) => &piece.id,
            EventKind::Reply(reply) => &reply.id,
            EventKind::CommandStarted(run) => &run.id,
            EventKind::CommandFinished(run) => &run.id,
            _ => return None,
        };
        Some((self.generation, id))
    }
}

impl EventKind {
    /// The kind's name, as it is stored and shown.
    pub fn word(&self) -> &'static str {
        self.into()
    }

    /// Whether a worker may report it.
    pub fn is_reportable(&self) -> bool {
        match self {
            Self::RunStarted(_)
            | Self::PromptDelivered(_)
            | Self::ReplyPiece(_)
            | Self::Reply(_)
            | Self::Plan(_)
            | Self::CommandStarted(_)
            | Self::CommandFinished(_)
            | Self::FilesEdited(_)
            | Self::Notice(_)
            | Self::Approval(_)
            | Self::UsageWarning(_)
            | Self::TokensUsed(_)
            | Self::Goal(_)
            | Self::Summary(_)
            | Self::Question(_)
            | Self::TurnFinished => true,
            Self::Prompt(_)
            | Self::Suggestion(_)
            | Self::SuggestionAnswered(_)
            | Self::ApprovalAnswered(_)
            | Self::StateChanged(_)
            | Self::LeaseChanged(_)
            | Self::Checkpoint(_)
            | Self::Offer(_)
            | Self::Handoff(_)
            | Self::Erased(_) => false,
        }
    }

    /// A suggestion reaches no workspace, and a reply repeats its pieces.
    pub fn is_for_workspace(&self) -> bool {
        !matches!(self, Self::Suggestion(_) | Self::ReplyPiece(_))
    }
}
