//! Relay's worker: it runs a coding agent beside its owner's login, under leases from the coordinator.

pub mod adapters;
pub mod attach;
mod capture;
mod console;
pub mod containment;
pub mod daemon;
mod desktop;
pub mod doctor;
pub mod grant;
pub mod home;
mod lease;
mod link;
pub mod manage;
pub mod prune;
mod renewal;
pub mod service;
pub mod shaping;
