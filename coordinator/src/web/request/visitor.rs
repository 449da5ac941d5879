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

use super::{
    cookies::Cookies,
    forms::{Button, inline_form},
    guest::{Guest, forged},
};
use crate::{
    identity::Caller,
    web::{
        app::App,
        html::{hidden, link},
        response::Failure,
    },
};

const CSRF: &str = "csrf";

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
        let visitor = Self {
            guest: Guest::read(app, request).await?,
            caller,
        };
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
        inline_form(self.csrf(), action, class, body)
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
    if request.method() == Method::POST {
        let refusal = Refusal::new(ErrorReason::Unauthenticated, "you are not signed in")
            .hint("Sign in in another tab, then reload this one");
        return Failure(refusal).into_response();
    }
    Redirect::to(&link("/signin", &[("to", request.uri().path())])).into_response()
}
