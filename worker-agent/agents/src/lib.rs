//! The coding agents that Relay knows: [`Agent`] runs one, and [`ThreadStore`] reads the threads
//! that it keeps for itself.

mod agent;
pub mod attach;
pub mod claude;
pub mod codex;
mod environment;
mod instructions;
mod kind;
mod lines;
mod login;
mod outside;
mod own;
mod pipe;
mod profile;
mod said;
pub mod sandbox_check;
pub mod shaping;
pub mod simulation;
mod threads;
mod turn;
pub mod variables;
mod waiting;

pub use self::{
    agent::Agent,
    environment::{Environment, Permissions},
    kind::AgentKind,
    login::{Inspection, Login, how_to_sign_in},
    outside::OutsideWork,
    own::OwnAgent,
    profile::{Installed, Profile},
    said::{Entry, PromptImage, Said},
    threads::{Reach, Seed, StoredThread, ThreadEnd, ThreadState, ThreadStore, ThreadTail},
    turn::{Input, Report, Reports, Stop, Turn, TurnEnd},
};
