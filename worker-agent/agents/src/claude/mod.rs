//! A person's own Claude Code threads, which are files of JSON rows. Their format is no contract.

mod branches;
mod reader;
mod rows;
mod store;
#[cfg(test)]
mod tests;
mod tools;

pub use self::store::{ClaudeThreads, NAME, Tail, identify};
