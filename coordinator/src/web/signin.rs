//! Signing in by a link, and out.

use axum::response::IntoResponse;
use maud::html;
use relay_proto::v1::InviteKind;

use super::{
    Page,
    page::plain,
    request::{Guest, Visitor, go, hidden},
};

pub async fn page(it: Guest) -> Page {
    let body = html! {
        @if it.app.oidc.is_some() { form.stack method="post" action="/sso/start" {
            (hidden(&[("to", &it.get("to"))]))
            details { summary { "The first time, with an invite" } label { "Your invite" input name="invite" autocomplete="off"; } }
            button.primary { "Sign in with single sign-on" }
        } }
        p { "Where you are logged in on the command line, run:" } pre { "relayctl web" }
        form.stack method="post" action="/signin" { label { "If you run the rota, have a link mailed to you" input name="email" type="email" autocomplete="email" required; } button { "Mail me a link" } }
    };
    Ok(plain("Sign in", None, body).into_response())
}

pub async fn mail(it: Guest) -> Page {
    it.app.mail_sign_in_link(&it.get("email")).await?;
    let body = html! {
        p { "If that is an admin’s address, a link is on its way. It works once, for 30 minutes." }
        @if it.app.transports.captures_mail() { p.notice.warn { "This coordinator only captures mail, so it will not arrive. An admin can read it in the outbox." } }
    };
    Ok(plain("Look in your mail", None, body).into_response())
}

pub async fn by_link(it: Guest) -> Page {
    it.enter(
        it.app
            .sign_in_by_link(&it.get("secret"), InviteKind::SignIn)
            .await?,
        &it.get("to"),
    )
}

/// A mail scanner that follows the link must not spend it.
pub async fn mailed_link(_: Guest) -> Page {
    Ok(plain(
        "Sign in to the rota",
        None,
        html! { form.choices method="post" { button.primary name="answer" { "Sign in" } } },
    )
    .into_response())
}

pub async fn by_mailed_link(it: Guest) -> Page {
    it.enter(
        it.app
            .sign_in_by_link(&it.get("secret"), InviteKind::RotaSignIn)
            .await?,
        "/",
    )
}

pub async fn sign_out(it: Visitor) -> Page {
    it.app.sign_out(&it.call).await?;
    go("/signin")
}
