//! Relay's coordinator. Each row uses only those below it:
//!
//! | Part | Job |
//! |---|---|
//! | `app` | Settings, wiring, background jobs and shutdown |
//! | `grpc`, `web`, `operator` | Thin doors, which convert and hold no rule |
//! | `cover` | Gaps, decisions, the planner, the outbox and the rota |
//! | `conversations` | Commands, queries, streams, leases and the context |
//! | `checkpoints` | Packs, the Git cache and diffs |
//! | `identity` | Accounts, projects, workers, certificates and sign-ins |
//! | `relay_store` | All SQL, the migrations and the embedded database |
//! | `relay_wire` | Conversions between the domain's types and the protocol's |
//! | `relay_rules` | The domain's types, and functions of state, input and `now` |

mod app;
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
mod replicas;
mod services;
mod throttle;
mod web;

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
