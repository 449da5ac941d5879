//! One person's Relay on their own machine: the login, the enrolled workers and their grants, and
//! the commands that look after them. Both `relayctl` and the worker's daemon use it.

mod checkouts;
pub mod doctor;
mod grant;
mod layout;
pub mod manage;
pub mod prune;
pub mod service;
mod settings;

pub use self::{
    checkouts::{Checkouts, Current, Sharing, Tracked},
    grant::{Grant, GrantTerms},
    layout::{Home, WorkerDir},
    settings::{WorkerOptions, WorkerSettings},
};
