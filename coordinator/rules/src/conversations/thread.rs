//! One of an agent's own threads, as far as a conversation has it.

use relay_types::ids::{CommitId, ConversationId, Generation};

use super::conversation::Conversation;
use crate::refusal::{ErrorReason, Refusal};

const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Debug)]
pub struct Thread {
    /// The agent and its own id, such as `codex:ID`.
    pub name: String,
    pub conversation: ConversationId,
    pub sent: ThreadPlace,
    pub salvaged: ThreadPlace,
    /// The conversation's checkpoint when it was last sent or linked.
    pub commit: CommitId,
    /// The lease under which it last wrote, or 0.
    pub generation: Generation,
    /// Set while that lease is open.
    pub lease_base: Option<CommitId>,
}

/// Only the thread's reader gives it a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreadPlace {
    pub millis: i64,
    pub entries: i64,
}

impl Thread {
    /// The `known` one if it belongs to that conversation, or else one that has sent nothing.
    pub fn of(
        known: Option<Self>,
        name: &str,
        conversation: ConversationId,
        commit: CommitId,
    ) -> Result<Self, Refusal> {
        if name.len() > MAX_NAME_BYTES || name.contains(char::is_control) {
            return Err(Refusal::invalid("that cannot be a thread's name"));
        }
        match known {
            Some(known) if known.conversation == conversation => Ok(known),
            Some(_) => Err(Refusal::new(
                ErrorReason::Fenced,
                "the thread belongs to another conversation",
            )
            .hint("Run this again")),
            None => Ok(Self {
                name: name.to_owned(),
                conversation,
                sent: ThreadPlace::default(),
                salvaged: ThreadPlace::default(),
                commit,
                generation: Generation(0),
                lease_base: None,
            }),
        }
    }

    pub fn note_sent(&mut self, through: ThreadPlace, conversation: &Conversation) {
        self.sent = through;
        self.commit = conversation.head.commit;
        self.generation = conversation.generation();
    }

    /// Returns the events to keep: none, if all that ends at `through` is kept already.
    pub fn note_salvaged<T>(&mut self, through: ThreadPlace, events: Vec<T>) -> Vec<T> {
        if (through.millis, through.entries) <= (self.salvaged.millis, self.salvaged.entries) {
            return Vec::new();
        }
        self.salvaged = through;
        events
    }

    /// So that nothing is sent twice, however many programs read the thread.
    pub fn require_sent(&self, after: ThreadPlace) -> Result<(), Refusal> {
        if self.sent == after {
            return Ok(());
        }
        Err(Refusal::new(
            ErrorReason::Fenced,
            "more of the thread has been sent meanwhile",
        )
        .hint("Run this again"))
    }
}
