//! Words a next step for someone at a terminal. The protocol carries these as hints.

mod conversations;
mod cover;
mod files;
mod identity;

use relay_rules::next_step::NextStep;

/// With no full stop at its end.
pub fn hint(step: &NextStep) -> String {
    match step {
        NextStep::Advice(advice) => advice.clone(),
        NextStep::Conversation(step) => conversations::hint(step),
        NextStep::Cover(step) => cover::hint(step),
        NextStep::Files(step) => files::hint(step),
        NextStep::Identity(step) => identity::hint(step),
    }
}
