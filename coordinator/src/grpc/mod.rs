//! The gRPC door: TLS, one layer that denies by default, and handlers that hold no rule.

mod accept;
mod announced;
mod api;
mod auth;
mod handler;
mod requests;
mod server;
mod views;

pub use self::{announced::Announced, server::Server};
