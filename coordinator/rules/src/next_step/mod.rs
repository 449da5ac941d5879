//! The actions that are open after a refusal, as values. A door words them for its own reader.

mod conversations;
mod cover;
mod files;
mod identity;

pub use self::{
    conversations::ConversationStep, cover::CoverStep, files::FilesStep, identity::IdentityStep,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A sentence that suits any reader, with no full stop.
    Advice(String),
    Conversation(ConversationStep),
    Cover(CoverStep),
    Files(FilesStep),
    Identity(IdentityStep),
}

impl From<ConversationStep> for NextStep {
    fn from(step: ConversationStep) -> Self {
        Self::Conversation(step)
    }
}

impl From<CoverStep> for NextStep {
    fn from(step: CoverStep) -> Self {
        Self::Cover(step)
    }
}

impl From<FilesStep> for NextStep {
    fn from(step: FilesStep) -> Self {
        Self::Files(step)
    }
}

impl From<IdentityStep> for NextStep {
    fn from(step: IdentityStep) -> Self {
        Self::Identity(step)
    }
}
