//! The sign-in page, signing in by a link, and signing out.

use axum::response::IntoResponse;
use maud::html;
use relay_rules::identity::InviteKind;

use crate::web::{
    html::{hidden, plain},
    request::{Guest, Visitor},
    response::{PageResult, redirect},
};

pub async fn page(guest: Guest) -> PageResult {
    let body = html! {
        @if guest.app.oidc.is_some() {
            form.stack method="post" action="/sso/start" {
                (hidden("to", guest.get("to")))
                details {
                    summary { "The first time, with an invite" }
                    label {
                        "Your invite"
                        input name="invite" autocomplete="off";
                    }
                }
                button.primary { "Sign in with single sign-on" }
            }
        }
        p { "Where you are logged in on the command line, run:" }
        pre { "relayctl web" }
        form.stack method="post" action="/signin" {
            label {
                "If you run the rota, have a link mailed to you"
                input name="email" type="email" autocomplete="email" required;
            }
            button { "Mail me a link" }
        }
    };
    Ok(plain("Sign in", None, body).into_response())
}

pub async fn mail(guest: Guest) -> PageResult {
    let messages = &guest.app.messages;
    messages.mail_sign_in_link(&guest.get("email")).await?;
    let body = html! {
        p { "If that is an admin’s address, a link is on its way. It works once, for 30 minutes." }
        @if messages.captures_mail() {
            p.notice.warn {
                "This coordinator only captures mail, so it will not arrive. "
                "An admin can read it in the outbox."
            }
        }
    };
    Ok(plain("Look in your mail", None, body).into_response())
}

/// The link that `relayctl web` opens.
pub async fn enter(guest: Guest) -> PageResult {
    let session = guest
        .app
        .sessions
        .sign_in_by_link(&guest.get("secret"), InviteKind::SignIn)
        .await?;
    guest.enter(session, &guest.get("to"))
}

/// A mail scanner that follows the link must not spend it.
pub async fn show_mailed(_: Guest) -> PageResult {
    let body = html! {
        form.choices method="post" {
            button.primary name="answer" { "Sign in" }
        }
    };
    Ok(plain("Sign in to the rota", None, body).into_response())
}

pub async fn enter_mailed(guest: Guest) -> PageResult {
    let session = guest
        .app
        .sessions
        .sign_in_by_link(&guest.get("secret"), InviteKind::RotaSignIn)
        .await?;
    guest.enter(session, "/")
}

pub async fn sign_out(visitor: Visitor) -> PageResult {
    visitor.app.sessions.sign_out(&visitor.caller).await?;
    redirect("/signin")
}
