//! Words a next step for someone in a browser, who may have no terminal.
//!
//! A step that can be taken only in a terminal, such as enrolling a worker, keeps the terminal's
//! words.

use relay_rules::next_step::NextStep;

mod conversations;
mod cover;
mod identity;

/// With no full stop at its end.
pub fn hint(step: &NextStep) -> String {
    let for_browser = match step {
        NextStep::Advice(advice) => Some(advice.clone()),
        NextStep::Conversation(step) => Some(conversations::hint(step)),
        NextStep::Cover(step) => cover::hint(step).map(str::to_owned),
        NextStep::Files(step) => conversations::files_hint(step).map(str::to_owned),
        NextStep::Identity(step) => identity::hint(step),
    };
    for_browser.unwrap_or_else(|| relay_wire::hints::hint(step))
}

#[cfg(test)]
mod tests {
    use relay_rules::next_step::{ConversationStep, CoverStep, FilesStep, IdentityStep};
    use relay_types::ids::ConversationId;
    use uuid::Uuid;

    use super::*;

    #[test]
    fn a_step_that_a_page_offers_names_the_page_and_no_command() {
        let id = ConversationId(Uuid::nil());
        let steps: [NextStep; 6] = [
            ConversationStep::PauseFirst(id).into(),
            ConversationStep::OfferInstead {
                owner: "sam".into(),
            }
            .into(),
            CoverStep::ChooseDateOrder.into(),
            CoverStep::RaiseHeadcount { shift: "s1".into() }.into(),
            FilesStep::ListCheckpoints(id).into(),
            IdentityStep::ListProjectsOrJoin.into(),
        ];
        insta::assert_snapshot!(steps.map(|step| hint(&step)).join("\n"));
    }

    #[test]
    fn a_step_that_takes_a_terminal_names_its_command() {
        assert!(hint(&IdentityStep::RunWorker.into()).contains("`relay-worker run`"));
    }
}
