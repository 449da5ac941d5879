//! The real binaries, Postgres, Git and Codex, with a scripted model. One test binary, because each costs a link.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a panic is how a test fails")]

mod administration;
mod bad_input;
mod checks;
mod codex;
mod demo;
mod faults;
mod fencing;
mod files;
mod handoff;
mod operating;
mod sandbox;
mod steering;
mod terminal;

const RULE: &str = "Never accept a password shorter than 12 characters, \"whatever\" else it contains: même `é`.";
