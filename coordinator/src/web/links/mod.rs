//! The pages behind the links in mail. `GET` shows and `POST` acts, so a mail scanner that follows
//! one changes nothing.

mod card;
mod own_page;
mod shift;

use std::sync::Arc;

use axum::{
    Form,
    extract::{Path, State},
    response::IntoResponse,
};
use http::{Method, StatusCode};
use maud::html;
use relay_rules::{
    cover::{AnswerOutcome, links::Unusable},
    input::Setting,
};
use relay_types::ids::{ConversationId, short};

use self::card::{Card, notice};
use super::{app::App, html::plain_of, response::PageResult};
use crate::cover::{LinkPage, LinkView, Situation};

pub async fn show(State(app): State<Arc<App>>, Path(token): Path<String>) -> PageResult {
    render(app.links.open(&token, None).await?, &token, Method::GET)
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
    render(
        app.links.open(&token, Some(&form)).await?,
        &token,
        Method::POST,
    )
}

/// A mail program's one-click unsubscribe, whose body says nothing more.
pub async fn stop(State(app): State<Arc<App>>, Path(token): Path<String>) -> PageResult {
    let form = [Setting {
        name: "opted_in".to_owned(),
        value: "no".to_owned(),
    }];
    render(
        app.links.open(&token, Some(&form)).await?,
        &token,
        Method::POST,
    )
}

fn render(LinkPage { view, organization }: LinkPage, token: &str, method: Method) -> PageResult {
    let status = match &view {
        LinkView::Unusable(Unusable::Altered) => StatusCode::NOT_FOUND,
        LinkView::Unusable(_)
        | LinkView::Gone
        | LinkView::Shift {
            situation: Situation::Used(_),
            ..
        }
        | LinkView::Conversation {
            closed: Some(AnswerOutcome::Expired),
            ..
        } => StatusCode::GONE,
        LinkView::Conversation { closed: None, .. } if method == Method::POST => {
            StatusCode::FORBIDDEN
        }
        LinkView::Own(page) if page.refusal.is_some() => StatusCode::BAD_REQUEST,
        _ => StatusCode::OK,
    };
    let card = match view {
        LinkView::Unusable(why) => unusable(why),
        LinkView::Gone => notice("Nothing to do here", "You are no longer on this rota."),
        LinkView::Conversation {
            closed: Some(outcome),
            ..
        } => closed_offer(&outcome),
        LinkView::Conversation { id, closed: None } => conversation(id),
        LinkView::Shift {
            situation,
            shift,
            own_page_url,
        } => shift::card(situation, &shift, own_page_url),
        LinkView::Own(page) => own_page::card(&page, token),
    };
    let brand = if organization.name.is_empty() {
        "Relay"
    } else {
        &organization.name
    };
    Ok((
        status,
        plain_of(brand, card.title, organization.demo_offset, card.body),
    )
        .into_response())
}

fn unusable(why: Unusable) -> Card {
    const WAY_ON: &str = "Whoever runs the rota can mail you a new link to your own page.";
    match why {
        Unusable::Altered => notice(
            "This link has been altered",
            "It is not one that we sent, or part of it is missing. Open it again from the mail, \
             or copy all of it.",
        ),
        Unusable::Replaced => notice(
            "This link no longer works",
            &format!("Links stop working when, for example, your mail address changes. {WAY_ON}"),
        ),
        Unusable::Expired => notice(
            "This link has expired",
            &format!("Nothing was changed. {WAY_ON}"),
        ),
        Unusable::Spent => notice("This link has already been used", WAY_ON),
    }
}

fn closed_offer(outcome: &AnswerOutcome) -> Card {
    match outcome {
        AnswerOutcome::Confirmed => notice("You took it over", "You said yes to this offer."),
        AnswerOutcome::Declined => notice("Thank you for answering", "You said no to this offer."),
        AnswerOutcome::AlreadyCovered => {
            notice("Already covered", "Someone else has taken it over.")
        }
        AnswerOutcome::Expired => notice(
            "This link has expired",
            "The offer ran out before you answered.",
        ),
        _ => notice(
            "This request no longer stands",
            "This offer needs no answer now.",
        ),
    }
}

fn conversation(id: ConversationId) -> Card {
    let body = html! {
        p {
            "It would run on your own login, so a link cannot say yes for you. Sign in to read it \
             and answer."
        }
        p.choices { a.button.primary href={ "/c/" (id) } { "Open the conversation" } }
        p.quiet { "Or on the command line: " code { "relayctl show " (short(id)) } }
    };
    Card {
        title: "A teammate asks you to take over",
        body,
    }
}
