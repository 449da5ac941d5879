//! Where commands run, and how a stop is confirmed.

mod access;
pub mod container;
pub mod host;
mod process;
mod runtime;
pub mod shell;

pub use self::{
    access::{Access, Mode, Reach},
    process::Process,
    runtime::{Launch, Place, Runtime, is_among},
};
