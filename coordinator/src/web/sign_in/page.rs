//! The sign-in page.

use axum::response::{IntoResponse, Response};
use http::StatusCode;
use maud::{Markup, html};
use relay_rules::refusal::Refusal;

use crate::web::{
    html::{hidden, plain},
    request::Guest,
    response::{Failure, PageResult, beside_field, sentences, status_of},
};

pub async fn show(guest: Guest) -> PageResult {
    // A link from `relayctl web` or in a mail knows nothing of where this browser was going.
    let wanted = guest
        .has("to")
        .then(|| guest.cookies().set_wanted_page(guest.get("to")));
    Ok((wanted, render(&guest, None)).into_response())
}

/// The page again, with what was typed and why it did not work.
pub fn refused(guest: &Guest, Failure(refusal): Failure) -> PageResult {
    Ok(render(guest, Some(&refusal)))
}

fn render(guest: &Guest, refusal: Option<&Refusal>) -> Response {
    let fault = refusal.and_then(|refusal| refusal.field.as_deref());
    let is_wrong = |name: &str| fault.is_some_and(|fault| fault.name == name);
    let input = |label: &str, name: &str, kind: &str| -> Markup {
        let wrong = is_wrong(name);
        html! {
            label {
                (label)
                input name=(name) type=(kind) value=(guest.get(name)) required[kind == "email"]
                    autocomplete=(if kind == "email" { kind } else { "off" }) autofocus[wrong]
                    aria-invalid=[wrong.then_some("true")]
                    aria-describedby=[wrong.then_some("fault")];
            }
            @if let Some((refusal, fault)) = refusal.zip(fault).filter(|_| wrong) {
                p #fault.notice.bad.refusal role="alert" { (beside_field(refusal, fault)) }
            }
        }
    };
    let body = html! {
        @if let Some(refusal) = refusal.filter(|_| fault.is_none()) {
            p.notice.bad role="alert" { (sentences(refusal)) }
        }
        @if guest.app.oidc.is_some() {
            form.stack method="post" action="/sso/start" {
                (hidden("to", guest.get("to")))
                details open[is_wrong("invite")] {
                    summary { "The first time, with an invite" }
                    (input("Your invite", "invite", "text"))
                }
                button.primary { "Sign in with single sign-on" }
            }
        }

        form.stack method="post" action="/signin" {
            (input("If you run the rota, have a link mailed to you", "email", "email"))
            button { "Mail me a link" }
        }
        details {
            summary { "If you use the command line" }
            p { "Where you are logged in, run:" }
            pre { "relayctl web" }
        }
    };
    (
        refusal.map_or(StatusCode::OK, status_of),
        plain("Sign in", None, body),
    )
        .into_response()
}
