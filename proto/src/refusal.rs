//! The error that people see: what happened, and what to do next.

use std::{collections::HashMap, error::Error, iter};

use relay_types::InvalidInput;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::v1::ErrorReason;

const DOMAIN: &str = "relay";
const HINT: &str = "hint";

/// Travels as a gRPC status with a `google.rpc.ErrorInfo` detail.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub reason: ErrorReason,
    pub message: String,
    pub hint: Option<String>,
}

impl Refusal {
    pub fn new(reason: ErrorReason, message: impl Into<String>) -> Self {
        Self {
            reason,
            message: message.into(),
            hint: None,
        }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorReason::Invalid, message)
    }

    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(ErrorReason::NotFound, message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new(ErrorReason::Forbidden, message)
    }

    pub fn wrong_state(message: impl Into<String>) -> Self {
        Self::new(ErrorReason::WrongState, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }

    /// Whether the same call may succeed later with nothing changed.
    pub fn is_transient(&self) -> bool {
        self.reason == ErrorReason::Unavailable
    }

    /// The refusal behind any error, where there is one.
    pub fn behind(error: &anyhow::Error) -> Option<Self> {
        error
            .downcast_ref::<Self>()
            .cloned()
            .or_else(|| error.downcast_ref::<Status>().cloned().map(Self::from))
            .or_else(|| {
                error
                    .downcast_ref::<InvalidInput>()
                    .cloned()
                    .map(Self::from)
            })
    }
}

impl From<InvalidInput> for Refusal {
    fn from(invalid: InvalidInput) -> Self {
        Self::invalid(invalid.message).hint(invalid.hint)
    }
}

impl From<Refusal> for Status {
    fn from(refusal: Refusal) -> Self {
        use ErrorReason as R;
        let code = match refusal.reason {
            R::Invalid | R::Ambiguous | R::BadPack | R::KeyReused => Code::InvalidArgument,
            R::NotFound => Code::NotFound,
            R::NameTaken => Code::AlreadyExists,
            R::Unauthenticated | R::WrongPin => Code::Unauthenticated,
            R::Forbidden | R::NotOwner | R::InviteUnusable | R::Suspended => Code::PermissionDenied,
            R::WrongState | R::Fenced => Code::FailedPrecondition,
            R::LimitExceeded | R::RateLimited => Code::ResourceExhausted,
            R::Evicted => Code::Aborted,
            R::Unavailable => Code::Unavailable,
            R::Internal | R::Unspecified => Code::Internal,
        };
        let metadata: HashMap<_, _> = refusal
            .hint
            .map(|hint| (HINT.to_owned(), hint))
            .into_iter()
            .collect();
        let details = ErrorDetails::with_error_info(
            refusal.reason.to_string().to_uppercase(),
            DOMAIN,
            metadata,
        );
        Self::with_error_details(code, refusal.message, details)
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Self {
        if let Some(mut info) = status
            .get_details_error_info()
            .filter(|info| info.domain == DOMAIN)
        {
            let reason = info.reason.parse().unwrap_or(ErrorReason::Unspecified);
            return Self {
                reason,
                message: status.message().to_owned(),
                hint: info.metadata.remove(HINT),
            };
        }
        let causes = || iter::successors(status.source(), |&cause| cause.source());
        if let Some(from_dialling) = causes().find_map(|cause| cause.downcast_ref::<Self>()) {
            return from_dialling.clone();
        }
        match status.code() {
            Code::Unimplemented => Self::new(
                ErrorReason::Unspecified,
                "the coordinator does not know this call",
            )
            .hint("Upgrade the coordinator to this release"),
            Code::OutOfRange => Self::new(
                ErrorReason::LimitExceeded,
                format!(
                    "the request is too large for the coordinator ({})",
                    status.message()
                ),
            )
            .hint("Shorten it, and point to files in the repository instead"),
            // The coordinator attaches details to whatever it refuses, so the rest comes from the
            // transport.
            _ => {
                let cause = causes()
                    .last()
                    .map_or_else(|| status.message().to_owned(), ToString::to_string);
                // rustls's own words end in a link to its manual.
                let cause = if cause.contains("close_notify") {
                    "the other end has gone"
                } else {
                    &cause
                };
                Self::new(
                    ErrorReason::Unavailable,
                    format!("the connection to the coordinator broke: {cause}"),
                )
                .hint("Try again")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_survives_the_wire() {
        let refusal = Refusal::new(ErrorReason::NotOwner, "naïve\nmessage").hint("Ask its owner");
        let status = Status::from(refusal.clone());
        assert_eq!(status.code(), Code::PermissionDenied);
        assert_eq!(status.get_details_error_info().unwrap().reason, "NOT_OWNER");
        assert_eq!(Refusal::from(status), refusal);
    }
}
