//! One worker's files for one conversation.
//!
//! The agent can write everything under `files/`, so nothing there is trusted. Snapshots use a
//! store and an index of the worker's own, and not the agent's `.git`. That store
//! borrows the project's objects and holds only what the files have gained since, so it can be
//! swept. Calls here block.

mod agent_git;
mod ahead;
mod confined;
mod entries;
mod flush;
#[cfg(test)]
mod git_tests;
mod handle;
mod ignore;
#[cfg(test)]
mod ignore_tests;
mod inside;
mod lease;
mod names;
mod restore;
mod scan;
mod set_up_output;
mod space;
mod state;
mod survey;
#[cfg(test)]
mod tests;
mod tracking;
mod untracked;
mod watch;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod watch_tests;
mod writer;

pub use self::{
    ahead::Offered,
    handle::Workspace,
    lease::AgentGit,
    scan::{Look, Scan, name_left_out},
    space::disk_usage,
    state::{LastLease, State, Thread, files_dir, first_file, has_displaced, read_state},
    watch::Watch,
};
