//! Relay's coordinator. Each floor uses only those below it:
//!
//! | Floor | Job |
//! |---|---|
//! | `grpc`, `web`, `operator` | Thin doors onto the same operations, which hold no rule |
//! | `cover` | Gaps, planners and the outbox |
//! | `scheduler` | Tasks, leases and orders |
//! | `context` | `HANDOFF.md` |
//! | `checkpoints`, `identity`, `rota` | Packs and projects' files; accounts, certificates, roles and workers; people and shifts |
//! | `store` | All SQL, the migrations and the embedded database |
//! | `rules` | Functions of state, input and `now` |

mod checkpoints;
mod context;
mod coordinator;
mod cover;
mod grpc;
mod hub;
mod identity;
mod metrics;
mod monitor;
mod operator;
mod replicas;
mod rota;
mod rules;
mod scheduler;
mod serve;
mod settings;
mod site;
mod store;
mod throttle;
mod web;

pub use self::{
    cover::{PlannerSettings, check_model},
    operator::{backup, erase, keygen, recover, restore, restore_in_place, verify},
    scheduler::Erase,
    serve::serve,
    settings::{Location, Settings},
    store::embedded::Embedded,
    web::ROUTES,
};
