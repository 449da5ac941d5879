//! The page of a link that is about one shift. It says how things stand now.

use maud::{Markup, html};
use relay_rules::cover::AnswerOutcome;

use super::card::{Card, notice, shift_summary};
use crate::cover::{ShiftCard, Situation};

pub fn card(situation: Situation, shift: &ShiftCard, own_page_url: Option<String>) -> Card {
    let Card { title, body } = match situation {
        Situation::Asked { name, answer_by } => request(&name, answer_by),
        Situation::Answered(outcome) => answered(&outcome),
        Situation::MayCancel => Card {
            title: "Cancel this shift?",
            body: html! {
                form.choices method="post" {
                    button.danger name="answer" value="cancel" { "I cannot come" }
                }
                p.quiet { "To keep it, close this page." }
            },
        },
        Situation::Cancelled => notice(
            "Cancelled",
            "Thank you for telling us. You are no longer on this shift.",
        ),
        Situation::Used(outcome) => Card {
            title: "This link has already been used",
            body: outcome.map_or_else(
                || html! { p { "You are not on this shift." } },
                |outcome| answered(&outcome).body,
            ),
        },
    };
    let body = html! {
        (shift_summary(shift, Markup::default()))
        (body)
        @if let Some(url) = own_page_url {
            p { a href=(url) { "Your shifts, and when we may ask you" } }
        }
    };
    Card { title, body }
}

fn request(name: &str, answer_by: Option<String>) -> Card {
    let body = html! {
        p { "Hello " (name) ". This shift is short of people." }
        form.choices method="post" {
            button.primary name="answer" value="accept" { "Yes, I can" }
            button name="answer" value="decline" { "No, not this time" }
        }
        p.quiet {
            @match answer_by {
                Some(time) => { "Please answer by " (time) ". " },
                None => "It is not too late. ",
            }
            "The first yes gets the place."
        }
    };
    Card {
        title: "Can you cover this shift?",
        body,
    }
}

fn answered(outcome: &AnswerOutcome) -> Card {
    match outcome {
        AnswerOutcome::Confirmed => notice(
            "Thank you, it is yours",
            "You are on this shift. If you cannot come after all, please cancel it on your own \
             page.",
        ),
        AnswerOutcome::Declined => {
            notice("Thank you for answering", "You said no, and that is fine.")
        }
        AnswerOutcome::AlreadyCovered => notice(
            "Already covered",
            "This shift is already covered. There is nothing for you to do.",
        ),
        AnswerOutcome::Expired | AnswerOutcome::Void => notice(
            "This request no longer stands",
            "We stopped looking for cover. There is nothing for you to do.",
        ),
        AnswerOutcome::Changed => notice(
            "This request no longer stands",
            "The shift has changed since we asked you, and is now as shown here. A yes takes a \
             new request.",
        ),
        AnswerOutcome::CalledOff => notice(
            "Called off",
            "This shift has been called off, so please do not come.",
        ),
        AnswerOutcome::Over => notice("This shift is over", "There is nothing for you to do."),
        AnswerOutcome::NoLongerTheirs => notice(
            "No longer yours",
            "You were on this shift, and no longer are.",
        ),
        AnswerOutcome::Refused(why) => notice(
            "We cannot give you this shift",
            &format!(
                "Thank you for offering. Our records say: {why} If that is out of date, put it \
                 right on your own page or tell whoever runs the rota, and say yes again."
            ),
        ),
    }
}
