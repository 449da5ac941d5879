//! The smallest things that every part of Relay shares. Nothing here knows the protocol.

mod error;
pub mod ids;
pub mod prompts;
pub mod storage;
pub mod text;

pub use error::InvalidInput;
