//! One person's Relay on their own machine: the login, the enrolled workers and their grants, and
//! the commands that look after them. Both `relayctl` and the worker's daemon use it.

pub mod doctor;
mod grant;
mod layout;
pub mod manage;
pub mod prune;
pub mod service;

pub use self::{
    grant::{Grant, GrantTerms},
    layout::{Home, WorkerDir, WorkerSettings},
};
