//! Relay's Git work on a person's machine: workspaces, checkouts, their snapshots, and masking.
//!
//! A workspace is Relay's own, and is read with libgit2. A checkout is its owner's, and is read and
//! changed through their `git`. Every call here blocks.

pub mod checkout;
pub mod masking;
pub mod screen;
mod under_way;
pub mod workspace;
