//! Claude Code: run as a worker on the owner's own profile, and a person's own threads, which are
//! files of JSON rows. Neither its stream nor its files are a published contract.

mod agent;
mod branches;
mod connection;
mod limits;
mod permissions;
mod profile;
mod protocol;
mod reader;
mod rows;
mod session;
mod settings;
mod shell;
mod store;
#[cfg(test)]
mod tests;
mod tools;
mod transcript;

pub(crate) use self::store::{ClaudeThreads, Tail, identify};
pub use self::{agent::ClaudeAgent, profile::Claude};
