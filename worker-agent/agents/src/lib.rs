//! The coding agents that Relay knows: [`Agent`] runs one, and [`ThreadStore`] reads the threads
//! that it keeps for itself.

mod agent;
pub mod attach;
pub mod codex;
mod environment;
mod profile;
pub mod sandbox_check;
pub mod shaping;
pub mod simulation;
mod threads;
mod turn;

pub use self::{
    agent::Agent,
    environment::{Environment, Permissions},
    profile::Profile,
    threads::{StoredThread, ThreadStore, ThreadTranscript},
    turn::{Input, Report, Reports, Stop, Turn, TurnEnd},
};
