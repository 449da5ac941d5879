//! The coding agents that Relay knows: [`Agent`] runs one, and [`ThreadStore`] reads the threads
//! that it keeps for itself.

mod agent;
pub mod attach;
mod claude;
pub mod codex;
mod environment;
mod lines;
mod outside;
mod own;
mod profile;
mod said;
pub mod sandbox_check;
pub mod shaping;
pub mod simulation;
mod threads;
mod turn;

pub use self::{
    agent::Agent,
    environment::{Environment, Permissions},
    outside::OutsideWork,
    own::{AgentKind, OwnAgent},
    profile::Profile,
    said::{Entry, PromptImage, Said},
    threads::{Reach, Seed, StoredThread, ThreadEnd, ThreadState, ThreadStore, ThreadTail},
    turn::{Input, Report, Reports, Stop, Turn, TurnEnd},
};
