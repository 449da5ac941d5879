//! Where commands run, and how a stop is confirmed.

pub mod host;
mod process;
mod runtime;
pub mod shell;

pub use self::{
    process::Process,
    runtime::{Launch, Runtime},
};
