//! Relay's worker: it runs a coding agent beside its owner's login, under leases from the coordinator.

pub mod adapters;
pub mod containment;
pub mod daemon;
pub mod home;
mod lease;
mod link;
pub mod manage;
mod masking;
pub mod prune;
mod renewal;
mod workspace;
