//! What a conversation is called: the person's request, in their own words.

use relay_types::{prompts::own_words, text::one_line};

use crate::events::EventKind;

const MAX_TITLE_BYTES: usize = 100;

pub fn of_prompt(prompt: &str) -> String {
    match own_words(prompt).as_str() {
        "" => one_line(prompt, MAX_TITLE_BYTES),
        words => one_line(words, MAX_TITLE_BYTES),
    }
}

/// The title of a transcript, after the place of the event that it comes from. `None` if there is
/// no prompt.
///
/// A thread can begin with a plan that was agreed elsewhere. Its first prompt is then a client's
/// stock phrase, and the plan says what was asked for.
pub fn of_events<'a>(kinds: impl IntoIterator<Item = &'a EventKind>) -> Option<(usize, String)> {
    let mut plan = None;
    let mut wordless = None;
    for (place, kind) in kinds.into_iter().enumerate() {
        match kind {
            EventKind::Plan(agreed) if wordless.is_none() => {
                let mut lines = agreed
                    .text
                    .lines()
                    .map(|line| line.trim_matches(['#', ' ']));
                plan = lines
                    .find(|line| !line.is_empty())
                    .map(|heading| (place, of_prompt(heading)));
            }
            EventKind::Prompt(prompt) if prompt.question.is_empty() => {
                if !own_words(&prompt.text).is_empty() {
                    return plan.or(Some((place, of_prompt(&prompt.text))));
                }
                let shown = prompt
                    .images
                    .first()
                    .map_or("an attachment", |image| &image.name);
                wordless.get_or_insert_with(|| (place, of_prompt(&format!("About {shown}"))));
            }
            _ => {}
        }
    }
    wordless
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::events::{Image, Plan, Prompt};

    #[test]
    fn a_title_is_the_first_thing_that_says_what_was_asked_for() {
        let asked = |text: &str, question: &str| {
            EventKind::Prompt(Prompt {
                text: text.into(),
                question: question.into(),
                images: vec![Image {
                    name: "shot.png".into(),
                    ..Default::default()
                }],
                ..Default::default()
            })
        };
        let plan = EventKind::Plan(Plan {
            text: "\n# Round half-even\n1. Move it".into(),
            ..Default::default()
        });
        let image = asked("[Image #1]", "");
        for (kinds, place, title) in [
            (
                vec![asked("[Image #1] Fix this", ""), plan.clone()],
                0,
                "Fix this",
            ),
            (
                vec![plan.clone(), asked("Implement the plan.", "")],
                0,
                "Round half-even",
            ),
            (
                vec![
                    image.clone(),
                    asked("Yes", "Mend it?"),
                    plan.clone(),
                    asked("Centre it", ""),
                ],
                3,
                "Centre it",
            ),
            (vec![image], 0, "About shot.png"),
        ] {
            assert_eq!(of_events(&kinds), Some((place, title.to_owned())));
        }
        assert_eq!(of_events(&[plan]), None);
    }
}
