//! What every page has. All text goes through the template, which escapes it.

use axum::response::{IntoResponse, Response};
use http::StatusCode;
use maud::{DOCTYPE, Markup, html};
use relay_proto::{Refusal, text::demo_clock, v1::ErrorReason};

use crate::coordinator::refusal_for;

/// A refusal, as a page.
pub struct Failure(pub Refusal);

pub fn document(title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · Relay" }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href="/assets/relay.css";
                script type="module" src="/assets/relay.js" {}
            }
            body { (body) }
        }
    }
}

/// One narrow card, with no navigation.
pub fn plain(title: &str, demo_offset: Option<i64>, body: Markup) -> Markup {
    let banner = html! { @if let Some(offset) = demo_offset { p.banner { (demo_clock(offset)) } } };
    document(
        title,
        html! { (banner) main.plain { p.brand { "Relay" } div.card { h1 { (title) } (body) } } },
    )
}

pub fn status_of(refusal: &Refusal) -> StatusCode {
    use ErrorReason::*;
    match refusal.reason {
        NotFound => StatusCode::NOT_FOUND,
        Unauthenticated => StatusCode::UNAUTHORIZED,
        Forbidden | NotOwner | Suspended | InviteUnusable => StatusCode::FORBIDDEN,
        WrongState | KeyReused | NameTaken | Fenced => StatusCode::CONFLICT,
        LimitExceeded => StatusCode::PAYLOAD_TOO_LARGE,
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Internal | Unspecified => StatusCode::INTERNAL_SERVER_ERROR,
        Invalid | Ambiguous | BadPack | Evicted | WrongPin => StatusCode::BAD_REQUEST,
    }
}

/// A refusal's message and hint, as sentences.
pub fn sentences(refusal: &Refusal) -> String {
    let (message, hint) = (
        refusal.message.trim_end_matches('.'),
        refusal.hint.as_ref().map(|hint| format!(" {hint}.")),
    );
    // A file's or a person's name comes first in a fault of the roster, and keeps its case.
    let is_word = message
        .split(' ')
        .next()
        .is_some_and(|first| !first.contains(['.', ',', '-']));
    let (first, rest) = message
        .split_at_checked(is_word.into())
        .unwrap_or(("", message));
    format!(
        "{}{rest}.{}",
        first.to_uppercase(),
        hint.unwrap_or_default()
    )
    .replace('`', "")
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(refusal_for(&error.into()))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (
            status_of(&self.0),
            plain(
                "That did not work",
                None,
                html! { p { (sentences(&self.0)) } p.quiet { a href="/" { "The overview" } } },
            ),
        )
            .into_response()
    }
}
