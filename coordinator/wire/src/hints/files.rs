//! Hints about a conversation's files, transcript or console.

use relay_rules::next_step::FilesStep as Step;
use relay_types::ids::short;

pub fn hint(step: &Step) -> String {
    match step {
        Step::ListCheckpoints(id) => format!("See `relayctl checkpoints {}`", short(id)),
        Step::ListEvents => "`relayctl events CONV --json` shows their numbers".into(),
        Step::MergeAndPushAgain(id) => format!(
            "Merge that in with `relayctl pull {} --apply`, then push again",
            short(id)
        ),
        Step::PushFromCheckout => "Send it with `relayctl push`".into(),
        Step::PauseBeforeErasing(id) => format!(
            "Have its driver or a maintainer run `relayctl pause {}`, after a takeover if the \
             worker is silent",
            short(id)
        ),
        Step::AllowCommand { worker, project } => format!(
            "On its machine, add it with `relay-worker grant {worker} {project} --add --allow CMD`"
        ),
    }
}
