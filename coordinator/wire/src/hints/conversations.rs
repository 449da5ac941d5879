//! Hints about a task, a lease or a handoff.

use relay_rules::next_step::ConversationStep as Step;
use relay_types::ids::short;

pub fn hint(step: &Step) -> String {
    match step {
        Step::ListConversations => "See `relayctl list`".into(),
        Step::Show(id) => format!("See `relayctl show {}`", short(id)),
        Step::Follow(id) => format!("Watch it with `relayctl follow {}`", short(id)),
        Step::Resume(id) => format!("Continue it with `relayctl resume {}`", short(id)),
        Step::ResumeOrTakeOver(id) => format!(
            "Its driver can run `relayctl resume {0}`, and any member `relayctl takeover {0}`",
            short(id)
        ),
        Step::TakeOverInstead(id) => format!(
            "`relayctl takeover {0}` continues a stopped task on your own worker, and `relayctl \
             continue {0}` in your own checkout",
            short(id)
        ),
        Step::WaitOrTakeOver(id) => format!(
            "Its worker is silent. Wait for it, or run `relayctl takeover {}`",
            short(id)
        ),
        Step::AskForHandoff {
            conversation,
            driver,
            lapses_in_seconds,
        } => format!(
            "Ask {driver} to run `relayctl handoff {}`, or a maintainer to pause it. If their \
             machine has just gone away, its lease lapses in about {lapses_in_seconds} seconds: \
             try again then",
            short(conversation)
        ),
        Step::OpenTask(id) => format!("Open a new task with `relayctl send {} PROMPT`", short(id)),
        Step::PauseFirst(id) => format!("Run `relayctl pause {}` first", short(id)),
        Step::CancelFirst(id) => format!(
            "End it first with `relayctl cancel {}`, which keeps its files",
            short(id)
        ),
        Step::Unarchive(id) => {
            format!("Bring it back with `relayctl archive {} --undo`", short(id))
        }
        Step::Undelete(id) => {
            format!("Bring it back with `relayctl delete {} --undo`", short(id))
        }
        Step::WithdrawHandoff(id) => format!(
            "Its driver can run `relayctl handoff {} --withdraw`",
            short(id)
        ),
        Step::NameSomeone(id) => format!(
            "Name someone with `relayctl handoff {} --to ACCOUNT`; they can enroll a worker \
             before they accept",
            short(id)
        ),
        Step::AskSomeoneElse => "Ask someone else. They can still run `relayctl takeover`".into(),
        Step::OfferInstead { owner } => format!(
            "Use a worker of your own, or make an offer with `relayctl handoff CONV --to {owner}`"
        ),
        Step::MoveToWorker {
            conversation,
            worker,
        } => format!(
            "Send without --worker, and move it with `relayctl handoff {} --to {worker}`",
            short(conversation)
        ),
        Step::MoveToOwnWorker(id) => format!(
            "Move the task to a worker of yours with `relayctl handoff {} --to WORKER`",
            short(id)
        ),
        Step::ChooseWorker { names } => format!("Choose one with --worker: {}", names.join(", ")),
        Step::ChangeCheckOnResume(id) => format!(
            "Send without --check; then pause it, and run `relayctl resume {} --check CMD`",
            short(id)
        ),
        Step::ResumeOrLeaveFiles => "Resume there to continue from those files, or add \
                                     --from-last-checkpoint to go on without them"
            .into(),
        Step::ListOffers => "`relayctl offers` lists the offers made to you".into(),
        Step::ReadOfferAgain(id) => format!(
            "Read `relayctl offers` and `relayctl context {}` again",
            short(id)
        ),
        Step::ListSuggestions(id) => format!("See `relayctl suggestion list {}`", short(id)),
        Step::OptIn => "Run `relayctl account set opted_in=yes` first".into(),
        Step::StartFromCheckout => "Use `relayctl start --from DIR` instead".into(),
    }
}
