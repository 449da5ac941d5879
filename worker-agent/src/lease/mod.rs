//! A lease from its order to its release. A worker runs one in each of its slots.
//!
//! `runner` takes the orders, and `lifecycle` wires one lease's parts and runs them. The order of a
//! stop is fixed: interrupt, end the processes, confirm, snapshot, deliver every event, release.

mod advice;
mod briefing;
mod client;
mod confirmer;
mod database_restore;
mod event_log;
mod event_uploader;
mod images;
mod journal;
mod lifecycle;
mod long_prompts;
mod prepare;
mod recorder;
mod release;
mod runner;
mod shell;
mod standby;
mod stop;
mod token_meter;
mod trace;
mod turn;
mod turn_driver;
mod uploader;
mod watchdog;
mod work;
mod workspace;

pub use self::runner::serve;
