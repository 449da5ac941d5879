//! The pages behind the links in mail. `GET` shows and `POST` acts, so a mail scanner that follows one changes nothing.

use axum::{
    Form,
    extract::{Path, State},
};
use http::StatusCode;
use maud::{Markup, html};
use relay_proto::{ids::short, v1};

use super::{
    App,
    page::{Failure, plain, sentences},
};
use crate::{
    cover::{ShiftCard, View, Visit},
    rules::{
        cover::{Reply, links::Unusable},
        roster::Preferences,
    },
};

type Page = Result<(StatusCode, Markup), Failure>;

pub async fn show(State(app): App, Path(token): Path<String>) -> Page {
    Ok(render(app.visit(&token, None).await?, false))
}

pub async fn act(
    State(app): App,
    Path(token): Path<String>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Page {
    let form: Vec<_> = fields
        .into_iter()
        .map(|(name, value)| v1::Setting { name, value })
        .collect();
    Ok(render(app.visit(&token, Some(&form)).await?, true))
}

fn render(Visit { view, demo_offset }: Visit, is_post: bool) -> (StatusCode, Markup) {
    let status = match &view {
        View::Unusable(Unusable::Altered, _) => StatusCode::NOT_FOUND,
        View::Unusable(..) | View::Gone => StatusCode::GONE,
        View::Conversation { closed: None, .. } if is_post => StatusCode::FORBIDDEN,
        View::Preferences {
            refusal: Some(_), ..
        } => StatusCode::BAD_REQUEST,
        _ => StatusCode::OK,
    };
    let ask_them = "If you can still help, tell whoever runs the rota.";
    let (title, body) = match view {
        View::Unusable(Unusable::Altered, _) => (
            "This link has been altered",
            html! { p { "It is not one that Relay sent, or part of it is missing. Open it again from the mail, or copy all of it." } },
        ),
        View::Unusable(Unusable::Expired, _) => (
            "This link has expired",
            html! { p { "Nothing was changed. " (ask_them) } },
        ),
        View::Unusable(Unusable::Spent, reply) => (
            "This link has already been used",
            html! {
                p { "Each link works once. " @match reply { Some(Reply::Confirmed) => "You said yes, and that was recorded.", Some(Reply::Declined) => "You said no.", _ => "" } }
            },
        ),
        View::Request {
            name,
            shift,
            answer_by,
        } => (
            "Can you cover this shift?",
            html! {
                p { "Hello " (name) ". Someone has had to cancel." }
                (card(&shift))
                form.choices method="post" {
                    button.primary name="answer" value="accept" { "Yes, I can" }
                    button name="answer" value="decline" { "No, not this time" }
                }
                p.quiet { "Please answer by " (answer_by) ". The first yes gets the shift." }
            },
        ),
        View::Answered {
            reply,
            shift,
            preferences_url,
        } => {
            let (title, news) = describe(&reply);
            (
                title,
                html! {
                    (card(&shift))
                    p { (news) @if let Reply::Refused(why) = &reply { " " (why) " " (ask_them) } }
                    @if let Some(url) = preferences_url { p.quiet { a href=(url) { "Change when and how often you are asked" } } }
                },
            )
        }
        View::Conversation {
            closed: Some(reply),
            ..
        } => (
            describe(&reply).0,
            html! { p { "This offer needs no answer now." } },
        ),
        View::Conversation { id, closed: None } => (
            "A teammate asks you to take over",
            html! {
                p { "It would run on your own login, so a link cannot say yes for you. Sign in to read it and answer." }
            p.choices { a.button.primary href={ "/c/" (id) } { "Open the conversation" } }
                p.quiet { "Or on the command line: " code { "relayctl show " (short(id)) } }
            },
        ),
        View::Cancel(shift) => (
            "Cancel this shift?",
            html! {
                (card(&shift))
                form.choices method="post" { button.danger name="answer" value="cancel" { "I cannot come" } }
                p.quiet { "To keep it, close this page." }
            },
        ),
        View::Cancelled(shift) => (
            "Cancelled",
            html! { (card(&shift)) p { "Thank you for telling us. Relay is looking for someone else." } },
        ),
        View::Gone => (
            "Nothing to do here",
            html! { p { "The rota has changed, and this link no longer applies to you." } },
        ),
        View::Preferences {
            name,
            preferences,
            zone,
            refusal,
        } => (
            "When may we ask you?",
            html! {
                p { "Hello " (name) "." }
                @if let Some(refusal) = refusal { p.notice.bad role="alert" { (sentences(&refusal)) } }
                form.stack method="post" { (preference_fields(&preferences, &zone)) button.primary { "Save" } }
            },
        ),
        View::Saved(preferences) if preferences.opted_in => (
            "Saved",
            html! { p { "Relay will ask you only within those limits." } },
        ),
        View::Saved(_) => (
            "Saved",
            html! { p { "Relay will not ask you to cover again. You keep the shifts that you have." } },
        ),
    };
    (status, plain(title, demo_offset, body))
}

fn describe(reply: &Reply) -> (&'static str, &'static str) {
    match reply {
        Reply::Confirmed => (
            "Thank you, it is yours",
            "A confirmation is on its way, with a link in case you cannot come after all.",
        ),
        Reply::Declined => (
            "Thank you for answering",
            "You said no, and Relay will ask someone else.",
        ),
        Reply::AlreadyCovered => (
            "Already covered",
            "Someone else said yes first, so it is already covered. There is nothing for you to do.",
        ),
        Reply::Expired => ("This link has expired", "Nothing was changed."),
        Reply::Void => (
            "This request no longer stands",
            "The shift has changed, or no longer needs cover. There is nothing for you to do.",
        ),
        Reply::Refused(_) => (
            "Relay cannot give you this shift",
            "Thank you for offering.",
        ),
    }
}

fn card(shift: &ShiftCard) -> Markup {
    html! { p.shift { strong { (shift.title) } span { (shift.when) } @if !shift.location.is_empty() { span { (shift.location) } } } }
}

fn preference_fields(it: &Preferences, usual_zone: &str) -> Markup {
    html! {
        label { "Ask me to cover" select name="opted_in" { option value="yes" selected[it.opted_in] { "Yes" } option value="no" selected[!it.opted_in] { "No, never" } } }
        label { "Not during these hours" input name="quiet_hours" placeholder="22:00-07:00" value=[it.quiet_hours.map(|hours| hours.to_string())]; }
        label { "At most this many requests a week (0 pauses them)" input name="max_requests_per_week" type="number" min="0" max="1000" value=[it.max_requests_per_week]; }
        label { "My time zone" input name="timezone" placeholder=(usual_zone) value=[it.zone_name()]; }
    }
}
