//! Single sign-on: the way to the provider, and the way back.

use std::time::Duration;

use axum::response::IntoResponse;
use http::header::REFRESH;
use maud::html;
use relay_client::invite::Invite;
use relay_program::describe;
use relay_rules::{
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store::sessions::SsoIdentity;
use relay_types::text::one_line;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::page::refused;
use crate::{
    identity::Caller,
    web::{
        html::plain,
        provider::{Challenge, Oidc},
        request::{Guest, Visitor},
        response::{Failure, PageResult, redirect_saved, with_header},
    },
};

const ATTEMPT_LIFE: Duration = Duration::from_mins(10);

/// Kept in a cookie, which binds the provider's answer to the browser that asked.
#[derive(Serialize, Deserialize)]
struct Attempt {
    challenge: Challenge,
    invite: String,
    to: String,
    /// The sign-in that asked to link an identity.
    device: Option<Uuid>,
}

pub async fn start(guest: Guest) -> PageResult {
    if guest.has("invite")
        && let Err(error) = guest.get("invite").parse::<Invite>()
    {
        return refused(&guest, Failure::from(error).about("invite"));
    }
    leave(&guest, None).await
}

pub async fn link_identity(visitor: Visitor) -> PageResult {
    leave(&visitor, Some(&visitor.caller)).await
}

pub async fn unlink_identity(visitor: Visitor) -> PageResult {
    visitor
        .app
        .sessions
        .unlink_identity(&visitor.caller, &visitor.get("issuer"))
        .await?;
    redirect_saved("/account")
}

async fn leave(guest: &Guest, linking: Option<&Caller>) -> PageResult {
    let (url, challenge) = provider(guest)?
        .authorize(&guest.app.web_url)
        .await
        .map_err(failed)?;
    let attempt = Attempt {
        challenge,
        invite: guest.get("invite").trim().to_owned(),
        to: guest.get("to"),
        device: linking.map(|caller| caller.device.0),
    };
    let cookie = guest
        .cookies()
        .set_sso_attempt(serde_json::to_string(&attempt)?, ATTEMPT_LIFE);
    // By a page and not a redirect, since no form of this site may lead to another.
    let body = html! {
        p {
            a href=(url) { "Continue" }
        }
    };
    let page = (cookie, plain("On to your provider", None, body)).into_response();
    Ok(with_header(page, REFRESH, &format!("0; url={url}")))
}

pub async fn finish(guest: Guest) -> PageResult {
    let oidc = provider(&guest)?;
    let sessions = &guest.app.sessions;
    let attempt = guest
        .cookies()
        .sso_attempt()
        .and_then(|text| serde_json::from_str::<Attempt>(&text).ok())
        .filter(|attempt| attempt.challenge.state == guest.get("state"))
        .ok_or_else(stale)?;
    if guest.has("error") {
        let error = one_line(&guest.get("error"), 100);
        return Err(Refusal::forbidden(format!("the provider refused: {error}"))
            .hint("Ask whoever runs it")
            .into());
    }
    let vouched = oidc
        .identify(&guest.app.web_url, guest.get("code"), &attempt.challenge)
        .await
        .map_err(failed)?;
    let identity = SsoIdentity {
        issuer: oidc.issuer(),
        subject: &vouched.subject,
        label: vouched.label.as_deref(),
    };
    if let Some(device) = attempt.device {
        let caller = sessions.identify(&guest.cookies().session()).await.ok();
        let caller = caller
            .filter(|caller| caller.device.0 == device)
            .ok_or_else(stale)?;
        sessions.link_identity(&caller, identity).await?;
        return redirect_saved("/account");
    }
    match sessions
        .sign_in_by_sso(identity, &attempt.invite, &guest.browser())
        .await
    {
        Ok(session) => guest.enter(session, &attempt.to),
        Err(error) => refused(&guest, error.into()),
    }
}

fn provider(guest: &Guest) -> Result<&Oidc, Refusal> {
    guest.app.oidc.as_ref().ok_or_else(|| {
        Refusal::not_found("this coordinator has no single sign-on")
            .next(IdentityStep::SignInByLink)
    })
}

fn stale() -> Refusal {
    Refusal::forbidden("this browser did not begin that sign-in, or took too long")
        .hint("Start again from the sign-in page")
}

fn failed(error: anyhow::Error) -> Refusal {
    let cause = one_line(&describe(&error), 300);
    Refusal::new(
        ErrorReason::Unauthenticated,
        format!("single sign-on failed: {cause}"),
    )
    .hint(if cause.contains("not a trusted audience") {
        "If it is one of yours, the operator can add it with --oidc-trusted-audience"
    } else {
        "Try again, or have the operator check the --oidc settings"
    })
}
