//! Drives `codex app-server` on the owner's own profile. Codex alone opens the login, and nothing
//! here writes to the profile's settings.

mod agent;
mod approvals;
mod events;
mod input;
mod install;
mod limits;
mod login;
mod open_thread;
mod probe;
mod profile;
mod protocol;
mod rollout;
mod rpc;
mod sandbox;
mod scripts;
mod seed;
mod session;
mod stored;
mod terminal;
mod tool_calls;

pub(crate) use self::stored::{Tail, identify};
pub use self::{
    agent::CodexAgent,
    login::Login,
    probe::Probe,
    profile::{Codex, NAME, PASSED_ON},
};
