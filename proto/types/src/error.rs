//! The error for text that is not the id or name that it should be.

/// What is wrong with the text, and how to put it right. The hint suits any reader.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InvalidInput {
    pub message: String,
    pub hint: &'static str,
}
