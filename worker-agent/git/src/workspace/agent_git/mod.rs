//! The `.git` that the agent commits to.
//!
//! The agent can write anything there, links and settings included. So the worker runs no Git on
//! it and lets no library open it. It reads a few files through a handle that cannot leave the
//! workspace, and copies the objects to a store of its own.

mod marks;
mod mirror;
mod read;
mod show;

pub use self::{
    marks::Marks,
    read::{GitReading, Mirror},
};
