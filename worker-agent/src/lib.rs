//! Relay's worker: it runs a coding agent beside its owner's login, under leases from the
//! coordinator.

mod backoff;
mod capture;
mod console;
pub mod daemon;
mod desktop;
mod fetcher;
mod gauge;
mod lease;
mod link;
mod news;
mod parked;
mod renewal;
mod settings;
mod tidying;
mod tracker;
mod worker;
