//! Tasks, leases and transcripts.
//!
//! An operation is one transaction: lock the conversation, read the database's clock, call the
//! rule, and write.

mod checkouts;
mod commands;
mod committer;
mod console;
mod context;
mod editor;
mod erasure;
mod images;
mod leases;
mod orders;
mod queries;
mod restore;
mod scheduler;
mod starts;
mod streams;
mod uptime;
mod view;
mod worker_link;

pub use self::{
    checkouts::{Checkouts, IfKnown, ThreadUpdate},
    commands::{Command, Commands},
    committer::{Committer, lock_conversation},
    console::Console,
    editor::Editor,
    erasure::{Eraser, ErasurePlan},
    images::{ImageHome, Images},
    leases::{LeaseEnd, Leases},
    orders::{LeaseOrder, Orders, TaskPrompt},
    queries::Queries,
    restore::begin_epoch,
    scheduler::Scheduler,
    starts::{Beginning, Checkout, Starts},
    streams::{EventBatch, ProjectStart, Streams},
    view::ConversationView,
    worker_link::{FromWorker, Heartbeat, Hello, ToWorker, WorkerLinks},
};
