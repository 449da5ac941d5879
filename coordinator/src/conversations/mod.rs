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
mod event_writer;
mod heartbeats;
mod images;
mod leases;
mod orders;
mod overview;
mod queries;
mod reclaiming;
mod restore;
mod scheduler;
mod search;
mod starts;
mod streams;
mod timelines;
mod uptime;
mod view;
mod worker_link;

pub use self::{
    checkouts::{Checkouts, IfKnown, ThreadUpdate},
    commands::{Command, Commands},
    committer::{Committer, lock_conversation},
    console::Console,
    editor::{Editor, Saved},
    erasure::{Eraser, ErasurePlan},
    event_writer::EventWriter,
    heartbeats::Heartbeats,
    images::{ImageHome, Images},
    leases::{LeaseEnd, Leases},
    orders::{LeaseOrder, Orders, TaskPrompt},
    overview::{Overview, Waiting},
    queries::Queries,
    reclaiming::Reclaimer,
    restore::begin_epoch,
    scheduler::Scheduler,
    search::Search,
    starts::{Beginning, Checkout, Starts},
    streams::{ProjectStart, Streams},
    timelines::Timelines,
    view::ConversationView,
    worker_link::{FromWorker, Heartbeat, Hello, ToWorker, WorkerLinks},
};
