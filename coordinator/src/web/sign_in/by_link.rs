//! Signing in by a link, and signing out.

use axum::response::IntoResponse;
use maud::html;
use relay_rules::identity::InviteKind;

use super::page::refused;
use crate::web::{
    html::plain,
    request::{Guest, Visitor},
    response::{PageResult, redirect},
};

pub async fn mail(guest: Guest) -> PageResult {
    let messages = &guest.app.messages;
    if let Err(error) = messages.mail_sign_in_link(&guest.get("email")).await {
        return refused(&guest, error.into());
    }
    let body = html! {
        @if messages.captures_mail() {
            p.notice.warn {
                "Relay has no mail server here, so nothing will arrive. If that is an "
                "admin’s address, another admin can read the link in the outbox."
            }
        } @else {
            p { "If that is an admin’s address, a link is on its way." }
        }
        p { "It works once, for 30 minutes." }
    };
    let title = if messages.captures_mail() {
        "No mail is sent"
    } else {
        "Look in your mail"
    };
    Ok(plain(title, None, body).into_response())
}

/// The link that `relayctl web` opens.
pub async fn enter(guest: Guest) -> PageResult {
    spend(&guest, InviteKind::SignIn).await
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
    spend(&guest, InviteKind::RotaSignIn).await
}

async fn spend(guest: &Guest, kind: InviteKind) -> PageResult {
    let sessions = &guest.app.sessions;
    match sessions
        .sign_in_by_link(&guest.get("secret"), kind, &guest.browser())
        .await
    {
        Ok(session) => guest.enter(session, &guest.get("to")),
        Err(error) => refused(guest, error.into()),
    }
}

pub async fn sign_out(visitor: Visitor) -> PageResult {
    visitor.app.sessions.sign_out(&visitor.caller).await?;
    redirect("/signin")
}
