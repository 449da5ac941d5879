//! Accounts, projects and workers.

pub mod account;
pub mod admin;
pub mod projects;
pub mod workers;
