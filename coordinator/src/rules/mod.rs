//! What is allowed and what follows, as functions of state, input and `now`. Nothing here does I/O.
//!
//! A [`Conversation`] is loaded under its row lock, changed by one rule, and saved with the [`Changes`] that the rule
//! left behind. If the rule refuses, the value is dropped unsaved.

pub mod access;
mod approval;
mod archive;
mod checkout;
pub mod console;
mod conversation;
pub mod cover;
pub mod erasure;
mod handoff;
pub mod input;
pub mod landmarks;
mod lease;
mod restore;
pub mod roster;
mod standing;
mod task;
mod team;
pub mod usage;

pub use self::{
    checkout::FromCheckout,
    conversation::{
        Conversation, Head, Hop, Lease, Next, Offer, Policy, Project, Stranded, Task, Terms,
        derived_id, time_of, timestamp,
    },
    handoff::Handoff,
    lease::{Files, Release},
    task::{Opening, Placement, Sent},
    team::{Member, Person, Team, Worker, WorkerRef},
};

#[cfg(test)]
mod histories;
#[cfg(test)]
pub mod tests;
