//! What can be done after a refusal about a conversation's files, transcript or console.

use relay_types::ids::ConversationId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FilesStep {
    ListCheckpoints(ConversationId),
    ListEvents,
    MergeAndPushAgain(ConversationId),
    PushFromCheckout,
    PauseBeforeErasing(ConversationId),
    AllowCommand { worker: String, project: String },
}
