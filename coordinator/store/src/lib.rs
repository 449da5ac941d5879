//! All of the SQL, a file per resource. Queries are checked at compile time against `.sqlx`, which
//! `prepare-queries.sh` writes.
//!
//! Postgres holds everything durable, Git packs included, so a checkpoint's objects, its row and
//! the change of state become visible in one transaction. No transaction stays open across Git work
//! or a network call.

pub mod accounts;
pub mod appending;
pub mod audit;
pub mod candidates;
pub mod checkpoints;
pub mod cluster;
mod columns;
pub mod connections;
pub mod console;
pub mod contexts;
pub mod conversations;
mod db;
pub mod devices;
pub mod dump;
pub mod embedded;
pub mod erasure;
mod errors;
pub mod events;
pub mod feed;
pub mod gaps;
pub mod grants;
pub mod heartbeats;
pub mod idempotency;
pub mod images;
pub mod intake;
pub mod invites;
pub mod leases;
pub mod links;
pub mod members;
pub mod news;
pub mod notices;
pub mod offers;
pub mod organization;
pub mod outbox;
pub mod packs;
mod page;
pub mod people;
mod pool;
pub mod projects;
pub mod pruning;
pub mod purging;
pub mod reports;
pub mod rota;
pub mod scheduling;
pub mod scratch;
pub mod search;
pub mod sessions;
pub mod shifts;
pub mod summaries;
mod tasks;
pub mod teams;
pub mod threads;
pub mod token_use;
pub mod workers;

pub use self::{
    db::{Db, Tx},
    errors::{WriteFault, refusal_for},
    page::{Page, Paged},
    pool::Store,
};
