//! Fixtures of Relay's releases: how one is recorded, and how a test opens it.
//!
//! `tests/releases/README.md` says what a fixture holds.

pub mod answers;
mod commands;
mod deadlines;
mod fields;
pub mod fixture;
pub mod interface;
mod protocol;
pub mod record;
mod seed_accounts;
mod seed_conversations;
mod seed_rota;
