//! A request from someone who is signed in. Each of their POSTs is checked for forgery here.

use std::{ops::Deref, sync::Arc};

use axum::{
    extract::Request,
    response::{IntoResponse, Redirect, Response},
};
use http::Method;
use maud::Markup;
use relay_rules::{
    next_step::IdentityStep,
    refusal::{ErrorReason, Refusal},
};

use sha2::{Digest, Sha256};

use super::{
    cookies::Cookies,
    forms::{Button, Purpose, inline_form},
    guest::{Guest, PARTS, forged},
};
use crate::{
    identity::{Caller, Idempotency},
    web::{
        app::App,
        html::{hidden, link},
        response::Failure,
    },
};

const CSRF: &str = "csrf";
/// The script adds this field to a form that must take effect once, however often it is sent.
const ONCE: &str = "once";

pub struct Visitor {
    guest: Guest,
    pub caller: Caller,
}

/// The sign-in that a route takes.
#[derive(Clone, Copy, PartialEq)]
pub enum SignIn {
    /// A mailed link's will do.
    Any,
    /// By `relayctl web` or single sign-on.
    Full,
}

impl Visitor {
    /// `Err` is the response that turns them away. Nothing of a request's body is read before its
    /// sender is known.
    pub async fn admit(app: Arc<App>, request: Request, needed: SignIn) -> Result<Self, Response> {
        let session = Cookies {
            app: &app,
            headers: request.headers(),
        }
        .session();
        let caller = match app.sessions.identify(&session).await {
            Ok(caller) => caller,
            Err(error) => return Err(turn_away(error.into(), &request)),
        };
        Self::read(app, request, needed, caller)
            .await
            .map_err(IntoResponse::into_response)
    }

    async fn read(
        app: Arc<App>,
        request: Request,
        needed: SignIn,
        caller: Caller,
    ) -> Result<Self, Failure> {
        if caller.rota_only && needed == SignIn::Full {
            return Err(
                Refusal::forbidden("a mailed link signs you in to the rota alone")
                    .next(IdentityStep::SignInFully)
                    .into(),
            );
        }
        let is_post = request.method() == Method::POST;
        let mut visitor = Self {
            guest: Guest::read(app, request).await?,
            caller,
        };
        if is_post && visitor.has(ONCE) {
            visitor.caller.idempotency = Some(Idempotency {
                key: format!("web/{}", hex::encode(Sha256::digest(visitor.get(ONCE)))),
                input_hash: visitor.hash_without(CSRF),
            });
        }
        if is_post && !visitor.has_valid_csrf() {
            return Err(forged().into());
        }
        Ok(visitor)
    }

    fn has_valid_csrf(&self) -> bool {
        let proof = hex::decode(self.get(CSRF)).unwrap_or_default();
        proof.len() == 32 && self.app.keys.verify(CSRF, self.caller.device.0, &proof)
    }

    /// The hidden field that every form of theirs needs.
    pub fn csrf(&self) -> Markup {
        hidden(
            CSRF,
            hex::encode(self.app.keys.sign(CSRF, self.caller.device.0)),
        )
    }

    /// A form that posts in place, and shows a refusal beside what was typed.
    pub fn form(&self, action: &str, class: &str, body: Markup) -> Markup {
        self.form_about("", action, class, body)
    }

    /// For one of several forms with the same action.
    pub fn form_about(&self, about: &str, action: &str, class: &str, body: Markup) -> Markup {
        inline_form(self.csrf(), Purpose { action, about }, class, body)
    }

    pub fn button(&self, action: &str, label: &str) -> Button {
        Button::new(self.csrf(), action, label)
    }

    /// The name of their account.
    pub fn name(&self) -> &str {
        &self.caller.account.name
    }

    pub fn is_admin(&self) -> bool {
        self.caller.account.is_admin()
    }
}

impl Deref for Visitor {
    type Target = Guest;

    fn deref(&self) -> &Guest {
        &self.guest
    }
}

fn turn_away(failure: Failure, request: &Request) -> Response {
    if failure.0.reason != ErrorReason::Unauthenticated {
        return failure.into_response();
    }
    if request.method() == Method::POST || request.headers().contains_key(PARTS) {
        let refusal = Refusal::new(ErrorReason::Unauthenticated, "you are not signed in")
            .hint("Go back and sign in. What you had typed is kept");
        return Failure(refusal).into_response();
    }
    let here = request
        .uri()
        .path_and_query()
        .map_or("/", |here| here.as_str());
    Redirect::to(&link("/signin", &[("to", here)])).into_response()
}
