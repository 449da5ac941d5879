//! Hints about a task, a lease, a handoff or a conversation's files.

use relay_rules::next_step::{ConversationStep as Step, FilesStep};

pub fn hint(step: &Step) -> String {
    let words = match step {
        Step::ListConversations => "The overview lists your conversations",
        Step::Show(_) | Step::Follow(_) => "Reload the conversation to see where it stands",
        Step::Resume(_) => "Continue it with Resume",
        Step::ResumeOrTakeOver(_) => "Its driver can resume it, and any member can take it over",
        Step::TakeOverInstead(_) => "Take over a stopped task to continue it on your own worker",
        Step::WaitOrTakeOver(_) => "Its worker is silent. Wait for it, or take over",
        Step::AskForHandoff {
            driver,
            lapses_in_seconds,
            ..
        } => &format!(
            "Ask {driver} to hand it off, or a maintainer to pause it. If their machine has just \
             gone away, you can take over in about {lapses_in_seconds} seconds"
        ),
        Step::OpenTask(_) => "Open a new task under “Ask for more”",
        Step::PauseFirst(_) => "Pause it first",
        Step::CancelFirst(_) => "Cancel the task first, which keeps its files",
        Step::Unarchive(_) | Step::Undelete(_) => "Bring it back from the archive first",
        Step::WithdrawHandoff(_) => "Its driver can take the offer back",
        Step::NameSomeone(_) => {
            "Hand it off to one person; they can enroll a worker before they accept"
        }
        Step::AskSomeoneElse => "Ask someone else. They can still take it over",
        Step::OfferInstead { owner } => {
            &format!("Use a worker of your own, or hand it off to {owner}")
        }
        Step::MoveToWorker { worker, .. } => {
            &format!("Send it as it is, then hand it off to {worker}")
        }
        Step::MoveToOwnWorker(_) => "Hand it off to a worker of yours",
        Step::ChooseWorker { names } => &format!("Choose a worker: {}", names.join(", ")),
        Step::ChangeCheckOnResume(_) => "Pause it first; its check can change when it is resumed",
        Step::ResumeOrLeaveFiles => {
            "Resume there to continue from those files, or tick “Elsewhere, go on without the \
             unsaved files”"
        }
        Step::ListOffers => "The overview lists the offers made to you",
        Step::ReadOfferAgain(_) => "Reload the page, and read the offer and the handoff again",
        Step::ListSuggestions(_) => "Reload the page to see the suggestions that still wait",
        Step::OptIn => "On your account's page, set “Ask me to take over” to yes first",
        Step::StartFromCheckout => "Start a new conversation from your checkout instead",
    };
    words.to_owned()
}

pub fn files_hint(step: &FilesStep) -> Option<&'static str> {
    Some(match step {
        FilesStep::ListCheckpoints(_) => "The Changes tab lists its checkpoints",
        FilesStep::MergeAndPushAgain(_) => "Save again, which keeps both",
        FilesStep::ListEvents
        | FilesStep::PushFromCheckout
        | FilesStep::PauseBeforeErasing(_)
        | FilesStep::AllowCommand { .. } => return None,
    })
}
