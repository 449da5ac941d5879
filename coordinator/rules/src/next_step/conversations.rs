//! What can be done after a refusal about a task, a lease or a handoff.

use relay_types::ids::ConversationId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConversationStep {
    ListConversations,
    Show(ConversationId),
    Follow(ConversationId),
    Resume(ConversationId),
    ResumeOrTakeOver(ConversationId),
    /// The caller is not the driver.
    TakeOverInstead(ConversationId),
    /// The worker is silent.
    WaitOrTakeOver(ConversationId),
    /// The worker holds the lease and counts as online, as one that has just been shut still does.
    AskForHandoff {
        conversation: ConversationId,
        driver: String,
        lapses_in_seconds: i64,
    },
    OpenTask(ConversationId),
    PauseFirst(ConversationId),
    CancelFirst(ConversationId),
    Unarchive(ConversationId),
    Undelete(ConversationId),
    WithdrawHandoff(ConversationId),
    /// Nobody else has a granted worker, so the team cannot be asked.
    NameSomeone(ConversationId),
    AskSomeoneElse,
    /// Only its owner can start work on that worker.
    OfferInstead {
        owner: String,
    },
    MoveToWorker {
        conversation: ConversationId,
        worker: String,
    },
    MoveToOwnWorker(ConversationId),
    ChooseWorker {
        names: Vec<String>,
    },
    ChangeCheckOnResume(ConversationId),
    /// A failed checkpoint left the newest files on the last worker.
    ResumeOrLeaveFiles,
    ListOffers,
    ReadOfferAgain(ConversationId),
    ListSuggestions(ConversationId),
    OptIn,
    StartFromCheckout,
}
