//! Relay's coordinator. `docs/architecture.md` has its parts, and which may use which.

mod app;
mod batcher;
mod checkpoints;
mod conversations;
mod cover;
mod data_dir;
mod errors;
mod grpc;
mod health;
mod hub;
mod identity;
mod metrics;
mod monitor;
mod operator;
mod outbound;
mod recent;
mod replicas;
mod services;
mod throttle;
mod tunnels;
mod web;
mod write_faults;

pub use relay_store::embedded::Embedded;

pub use self::{
    app::{serve::serve, settings::Settings},
    cover::{ModelCheck, PlannerSettings, check_model},
    data_dir::Location,
    errors::for_terminal,
    identity::IfDisabled,
    operator::{Erase, backup, erase, keygen, recover, restore, restore_in_place, verify},
    web::ROUTES,
};
