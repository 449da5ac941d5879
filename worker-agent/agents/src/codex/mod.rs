//! Drives `codex app-server` on the owner's own profile. Codex alone opens the login, and nothing
//! here writes to the profile's settings.

mod agent;
mod approvals;
mod bridge;
mod events;
mod input;
mod install;
mod limits;
mod login;
mod mcp;
mod open_thread;
mod probe;
mod profile;
mod protocol;
mod refresh;
mod requirements;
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
pub use self::{agent::CodexAgent, probe::Probe, profile::Codex};
