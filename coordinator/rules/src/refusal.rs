//! Why something was refused, and what is open instead.

use relay_types::InvalidInput;
use strum::{Display, EnumString, IntoStaticStr};

use crate::next_step::NextStep;

/// The message suits any reader. Each door words the next step for its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub reason: ErrorReason,
    pub message: String,
    pub next_step: Option<NextStep>,
    pub field: Option<Box<FieldFault>>,
    /// The other faults of the same input, so that all can be mended at once.
    pub others: Box<[Refusal]>,
}

/// The one input that is at fault, for a door that can point at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldFault {
    pub name: String,
    /// The message, without the words that say where.
    pub problem: String,
}

/// What a program branches on. `errors.proto` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ErrorReason {
    Invalid,
    NotFound,
    Ambiguous,
    NameTaken,
    Unauthenticated,
    Forbidden,
    NotOwner,
    WrongState,
    InviteUnusable,
    LimitExceeded,
    Fenced,
    BadPack,
    KeyReused,
    Evicted,
    Unavailable,
    Internal,
    Suspended,
    RateLimited,
}

impl Refusal {
    pub fn new(reason: ErrorReason, message: impl Into<String>) -> Self {
        Self {
            reason,
            message: message.into(),
            next_step: None,
            field: None,
            others: Box::default(),
        }
    }

    /// The first, with the rest as its others. `None` if there is none.
    pub fn of_all(all: Vec<Self>) -> Option<Self> {
        let mut all = all.into_iter();
        let first = all.next()?;
        Some(Self {
            others: all.collect(),
            ..first
        })
    }

    /// Itself, then its others.
    pub fn into_each(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        std::iter::once(self).chain(others)
    }

    /// Names the input that is at fault.
    pub fn about(self, field: &str) -> Self {
        let fault = FieldFault {
            name: field.to_owned(),
            problem: self.message.clone(),
        };
        Self {
            field: Some(Box::new(fault)),
            ..self
        }
    }

    /// Says where the fault is, for a reader to whom nothing points.
    pub fn at(self, place: &str) -> Self {
        Self {
            message: format!("{place}: {}", self.message),
            ..self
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

    /// Adds the actions that are open.
    pub fn next(self, step: impl Into<NextStep>) -> Self {
        Self {
            next_step: Some(step.into()),
            ..self
        }
    }

    /// Adds advice that reads the same at every door, and so names no command or page.
    pub fn hint(self, advice: impl Into<String>) -> Self {
        self.next(NextStep::Advice(advice.into()))
    }
}

impl From<InvalidInput> for Refusal {
    fn from(invalid: InvalidInput) -> Self {
        Self::invalid(invalid.message).hint(invalid.hint)
    }
}
