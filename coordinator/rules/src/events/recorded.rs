//! What the coordinator writes into a transcript.

use jiff::Timestamp;
use relay_types::{
    ids::{CommitId, ConversationId, OfferId, Seq},
    text::size,
};

use super::{
    checkpoint::HolderName,
    states::{LeaseState, OfferState, StopReason, TaskState},
};

/// The driver's words for the agent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub author: String,
    pub text: String,
    pub origin: PromptOrigin,
    /// If not empty, the agent asked this in mid-turn, and `text` is the answer.
    pub question: String,
    pub images: Vec<Image>,
}

/// An image in a prompt. Its bytes are stored apart from the transcript.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// The SHA-256 of its bytes, in hex. Empty if it was left out.
    pub id: String,
    pub name: String,
    pub media_type: String,
    pub size_bytes: i64,
    /// Why it did not travel. Empty if it did.
    pub left_out: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PromptOrigin {
    /// Sent through Relay.
    #[default]
    Sent,
    /// Typed into the agent's own terminal, attached to the worker.
    Typed,
    /// From an adopted thread, in which the agent had answered it.
    AdoptedAnswered,
    /// From an adopted thread, as the request that was still open.
    Adopted,
}

/// A teammate's words for the driver. They reach no agent and no workspace.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub author: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SuggestionAnswered {
    pub suggestion_seq: Seq,
    pub sent: bool,
    pub by: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ApprovalAnswered {
    pub id: String,
    pub approved: bool,
    pub by: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StateChanged {
    pub state: TaskState,
    /// `None` for a task that has not stopped, or has completed.
    pub reason: Option<StopReason>,
    pub detail: String,
    pub resets_at: Option<Timestamp>,
    pub driver: String,
    /// The account whose call caused the change, if any did.
    pub by: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeaseChanged {
    pub state: LeaseState,
    pub holder: HolderName,
    pub owner: String,
}

/// What an owner's consent is bound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub commit: CommitId,
    pub context_version: i32,
    pub check: Option<String>,
    pub setup: Option<String>,
}

/// An offer, as it stood when it was made or ended.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferSummary {
    pub id: OfferId,
    pub conversation: ConversationId,
    pub state: OfferState,
    pub from: String,
    pub to: String,
    /// The worker that the sender proposed.
    pub worker: Option<String>,
    pub note: String,
    pub terms: Terms,
    pub expires_at: Timestamp,
}

/// The task has a new worker, and perhaps a new driver.
#[derive(Clone, Debug, PartialEq)]
pub struct Handoff {
    pub how: HandoffKind,
    pub from: String,
    pub to: String,
    pub worker: String,
    /// `None` if the task was only queued.
    pub reason: Option<StopReason>,
    pub note: String,
    pub context_version: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandoffKind {
    /// The driver moved it to another worker of their own, or to an organization worker.
    Switch,
    Accepted,
    Takeover,
}

/// The tombstone of an event that the operator erased.
#[derive(Clone, Debug, PartialEq)]
pub struct Erased {
    /// The kind that the event had.
    pub was: String,
    pub erased_at: Timestamp,
}

impl Image {
    /// Whether its id is one that bytes can be stored under.
    pub fn is_stored(&self) -> bool {
        self.id.len() == 64 && self.id.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// Its name, with its size or why it is missing.
    pub fn label(&self) -> String {
        if self.left_out.is_empty() {
            format!("{} ({})", self.name, size(self.size_bytes))
        } else {
            format!("{} (left out: {})", self.name, self.left_out)
        }
    }
}
