//! Relay's coordinator. Each floor uses only those below it:
//!
//! | Floor | Job |
//! |---|---|
//! | `grpc` | A thin door onto the operations, which holds no rule |
//! | `scheduler` | Tasks, leases and orders |
//! | `context` | `HANDOFF.md` |
//! | `checkpoints`, `identity` | Packs and projects' files; accounts, certificates, roles and workers |
//! | `store` | All SQL, the migrations and the embedded database |
//! | `rules` | Functions of state, input and `now` |

mod checkpoints;
mod context;
mod coordinator;
mod grpc;
mod hub;
mod identity;
mod rules;
mod scheduler;
mod serve;
mod settings;
mod store;

pub use self::{
    scheduler::Erase,
    serve::{erase, recover, serve},
    settings::{Location, Settings},
    store::embedded::Embedded,
};
