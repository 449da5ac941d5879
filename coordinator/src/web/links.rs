//! The pages behind the links in mail. `GET` shows and `POST` acts, so a mail scanner that follows
//! one changes nothing.

use std::sync::Arc;

use axum::{
    Form,
    extract::{Path, State},
    response::IntoResponse,
};
use http::{Method, StatusCode};
use maud::{Markup, html};
use relay_rules::{
    cover::{AnswerOutcome, links::Unusable},
    input::Setting,
    refusal::Refusal,
    roster::Preferences,
};
use relay_types::ids::{ConversationId, short};

use super::{
    app::App,
    html::plain,
    response::{PageResult, sentences},
};
use crate::cover::{LinkPage, LinkView, ShiftCard};

const ASK_THEM: &str = "If you can still help, tell whoever runs the rota.";

struct Card {
    title: &'static str,
    body: Markup,
}

pub async fn show(State(app): State<Arc<App>>, Path(token): Path<String>) -> PageResult {
    render(app.links.open(&token, None).await?, Method::GET)
}

pub async fn act(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Form(fields): Form<Vec<(String, String)>>,
) -> PageResult {
    let form: Vec<_> = fields
        .into_iter()
        .map(|(name, value)| Setting { name, value })
        .collect();
    render(app.links.open(&token, Some(&form)).await?, Method::POST)
}

fn render(page: LinkPage, method: Method) -> PageResult {
    let status = match &page.view {
        LinkView::Unusable(Unusable::Altered, _) => StatusCode::NOT_FOUND,
        LinkView::Unusable(..) | LinkView::Gone => StatusCode::GONE,
        LinkView::Conversation { closed: None, .. } if method == Method::POST => {
            StatusCode::FORBIDDEN
        }
        LinkView::Preferences {
            refusal: Some(_), ..
        } => StatusCode::BAD_REQUEST,
        _ => StatusCode::OK,
    };
    let card = match page.view {
        LinkView::Unusable(why, outcome) => unusable(why, outcome),
        LinkView::Request {
            name,
            shift,
            answer_by,
        } => request(&name, &shift, &answer_by),
        LinkView::Answered {
            outcome,
            shift,
            preferences_url,
        } => answered(&outcome, &shift, preferences_url),
        LinkView::Conversation {
            closed: Some(outcome),
            ..
        } => notice(outcome_title(&outcome), "This offer needs no answer now."),
        LinkView::Conversation { id, closed: None } => conversation(id),
        LinkView::Cancel(shift) => cancel(&shift),
        LinkView::Cancelled(shift) => cancelled(&shift),
        LinkView::Gone => notice(
            "Nothing to do here",
            "The rota has changed, and this link no longer applies to you.",
        ),
        LinkView::Preferences {
            name,
            preferences,
            usual_zone,
            refusal,
        } => preferences_form(&name, &preferences, &usual_zone, refusal),
        LinkView::Saved(preferences) if preferences.opted_in => {
            notice("Saved", "Relay will ask you only within those limits.")
        }
        LinkView::Saved(_) => notice(
            "Saved",
            "Relay will not ask you to cover again. You keep the shifts that you have.",
        ),
    };
    Ok((status, plain(card.title, page.demo_offset, card.body)).into_response())
}

fn notice(title: &'static str, text: &str) -> Card {
    let body = html! {
        p { (text) }
    };
    Card { title, body }
}

fn unusable(why: Unusable, outcome: Option<AnswerOutcome>) -> Card {
    match why {
        Unusable::Altered => notice(
            "This link has been altered",
            "It is not one that Relay sent, or part of it is missing. Open it again from the \
             mail, or copy all of it.",
        ),
        Unusable::Expired => notice(
            "This link has expired",
            &format!("Nothing was changed. {ASK_THEM}"),
        ),
        Unusable::Spent => {
            let said = match outcome {
                Some(AnswerOutcome::Confirmed) => "You said yes, and that was recorded.",
                Some(AnswerOutcome::Declined) => "You said no.",
                _ => "",
            };
            notice(
                "This link has already been used",
                &format!("Each link works once. {said}"),
            )
        }
    }
}

fn request(name: &str, shift: &ShiftCard, answer_by: &str) -> Card {
    let body = html! {
        p { "Hello " (name) ". Someone has had to cancel." }
        (shift_summary(shift))
        form.choices method="post" {
            button.primary name="answer" value="accept" { "Yes, I can" }
            button name="answer" value="decline" { "No, not this time" }
        }
        p.quiet { "Please answer by " (answer_by) ". The first yes gets the shift." }
    };
    Card {
        title: "Can you cover this shift?",
        body,
    }
}

fn answered(outcome: &AnswerOutcome, shift: &ShiftCard, preferences_url: Option<String>) -> Card {
    let news = match outcome {
        AnswerOutcome::Confirmed => {
            "A confirmation is on its way, with a link in case you cannot come after all."
        }
        AnswerOutcome::Declined => "You said no, and Relay will ask someone else.",
        AnswerOutcome::AlreadyCovered => {
            "Someone else said yes first, so it is already covered. There is nothing for you to do."
        }
        AnswerOutcome::Expired => "Nothing was changed.",
        AnswerOutcome::Void => {
            "The shift has changed, or no longer needs cover. There is nothing for you to do."
        }
        AnswerOutcome::Refused(why) => &format!("Thank you for offering. {why} {ASK_THEM}"),
    };
    let body = html! {
        (shift_summary(shift))
        p { (news) }
        @if let Some(url) = preferences_url {
            p.quiet {
                a href=(url) { "Change when and how often you are asked" }
            }
        }
    };
    Card {
        title: outcome_title(outcome),
        body,
    }
}

fn outcome_title(outcome: &AnswerOutcome) -> &'static str {
    match outcome {
        AnswerOutcome::Confirmed => "Thank you, it is yours",
        AnswerOutcome::Declined => "Thank you for answering",
        AnswerOutcome::AlreadyCovered => "Already covered",
        AnswerOutcome::Expired => "This link has expired",
        AnswerOutcome::Void => "This request no longer stands",
        AnswerOutcome::Refused(_) => "Relay cannot give you this shift",
    }
}

fn conversation(id: ConversationId) -> Card {
    let body = html! {
        p {
            "It would run on your own login, so a link cannot say yes for you. "
            "Sign in to read it and answer."
        }
        p.choices {
            a.button.primary href={ "/c/" (id) } { "Open the conversation" }
        }
        p.quiet {
            "Or on the command line: "
            code { "relayctl show " (short(id)) }
        }
    };
    Card {
        title: "A teammate asks you to take over",
        body,
    }
}

fn cancel(shift: &ShiftCard) -> Card {
    let body = html! {
        (shift_summary(shift))
        form.choices method="post" {
            button.danger name="answer" value="cancel" { "I cannot come" }
        }
        p.quiet { "To keep it, close this page." }
    };
    Card {
        title: "Cancel this shift?",
        body,
    }
}

fn cancelled(shift: &ShiftCard) -> Card {
    let body = html! {
        (shift_summary(shift))
        p { "Thank you for telling us. Relay is looking for someone else." }
    };
    Card {
        title: "Cancelled",
        body,
    }
}

fn shift_summary(shift: &ShiftCard) -> Markup {
    html! {
        p.shift {
            strong { (shift.title) }
            span { (shift.when) }
            @if !shift.location.is_empty() {
                span { (shift.location) }
            }
        }
    }
}

fn preferences_form(
    name: &str,
    preferences: &Preferences,
    usual_zone: &str,
    refusal: Option<Refusal>,
) -> Card {
    let quiet_hours = preferences.quiet_hours.map(|hours| hours.to_string());
    let body = html! {
        p { "Hello " (name) "." }
        @if let Some(refusal) = refusal {
            p.notice.bad role="alert" { (sentences(&refusal)) }
        }
        form.stack method="post" {
            label {
                "Ask me to cover"
                select name="opted_in" {
                    option value="yes" selected[preferences.opted_in] { "Yes" }
                    option value="no" selected[!preferences.opted_in] { "No, never" }
                }
            }
            label {
                "Not during these hours"
                input name="quiet_hours" placeholder="22:00-07:00" value=[quiet_hours];
            }
            label {
                "At most this many requests a week (0 pauses them)"
                input
                    name="max_requests_per_week"
                    type="number"
                    min="0"
                    max="1000"
                    value=[preferences.max_requests_per_week];
            }
            label {
                "My time zone"
                input name="timezone" placeholder=(usual_zone) value=[preferences.zone_name()];
            }
            button.primary { "Save" }
        }
    };
    Card {
        title: "When may we ask you?",
        body,
    }
}
