//! Converts between the domain's types and the protocol's messages.
//!
//! The gRPC door uses it, and so does the store, which keeps events and a few other values as
//! encoded messages.

mod checkpoints;
mod conversations;
mod convert;
mod cover;
mod events;
pub mod hints;
mod identity;
mod refusal;
#[cfg(test)]
mod tests;

pub use self::{
    checkpoints::ChangedFiles,
    convert::{FromWire, ToWire, WireEnum, optional_time, or_unspecified, required},
    cover::Assessments,
};
