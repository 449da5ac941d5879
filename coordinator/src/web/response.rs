//! What a handler answers with: a page, a redirect or a refusal.

use axum::response::{IntoResponse, Redirect, Response};
use http::{StatusCode, header};
use maud::html;
use relay_rules::refusal::{ErrorReason, FieldFault, Refusal};

use super::{
    hints,
    html::{link, plain},
};

pub type PageResult = Result<Response, Failure>;

/// A refusal, as a page.
pub struct Failure(pub Refusal);

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(crate::errors::refusal_for(&error.into()))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let fault = self.0.field.as_deref();
        let body = html! {
            // The script takes this paragraph, and puts it beside the field.
            p data-refusal data-field=[fault.map(|fault| &fault.name)]
                data-problem=[fault.map(|fault| beside_field(&self.0, fault))]
            {
                (sentences(&self.0))
            }
            p.quiet {
                a href="/" { "The overview" }
            }
        };
        (status_of(&self.0), plain("That did not work", None, body)).into_response()
    }
}

impl Failure {
    /// For a form in which only this field can be mistyped.
    pub fn about(self, field: &str) -> Self {
        use ErrorReason::*;
        match self.0.reason {
            Invalid | NameTaken | LimitExceeded if self.0.field.is_none() => {
                Self(self.0.about(field))
            }
            _ => self,
        }
    }
}

/// The refusal's sentences, without the words that say which field it is about.
pub fn beside_field(refusal: &Refusal, fault: &FieldFault) -> String {
    sentences(&Refusal {
        message: fault.problem.clone(),
        ..refusal.clone()
    })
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
        Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Invalid | Ambiguous | BadPack | Evicted => StatusCode::BAD_REQUEST,
    }
}

/// A refusal's message and next step, as sentences.
pub fn sentences(refusal: &Refusal) -> String {
    let message = refusal.message.trim_end_matches('.');
    // A file's or a person's name comes first in a fault of the roster, and keeps its case.
    let first_word = message.split(' ').next().unwrap_or_default();
    let is_name = first_word.contains(['.', ',', '-']);
    let mut text = match message.split_at_checked(1) {
        Some((initial, rest)) if !is_name => format!("{}{rest}.", initial.to_uppercase()),
        _ => format!("{message}."),
    };
    if let Some(step) = &refusal.next_step {
        text += &format!(" {}.", hints::hint(step));
    }
    text.replace('`', "")
}

pub fn redirect(to: &str) -> PageResult {
    Ok(Redirect::to(to).into_response())
}

/// Leads to a page that then says "Saved".
pub fn redirect_saved(to: &str) -> PageResult {
    redirect(&link(to, &[("done", "yes")]))
}

pub fn with_header(page: Response, name: header::HeaderName, value: &str) -> Response {
    ([(name, value.to_owned())], page).into_response()
}
