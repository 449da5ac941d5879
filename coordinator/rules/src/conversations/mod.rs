//! Tasks, leases and handoffs.
//!
//! A [`Conversation`] is loaded under its row lock, changed by one rule, and saved with the changes
//! that the rule left behind. If the rule refuses, the value is dropped unsaved.

// The state.
mod conversation;
mod lease;
mod offer;
mod project;
mod summary;
mod task;
mod team;
mod thread;
pub(crate) mod title;
mod worker;

// The rules.
mod allowed_actions;
mod approval;
mod archive;
mod checkout;
mod commands;
mod handoff;
mod leasing;
mod news;
mod observed;
mod offers;
mod release;
mod rename;
mod restore;
mod scheduling;
mod start;
mod suggestions;

#[cfg(test)]
mod histories;
#[cfg(test)]
pub(crate) mod test_world;
#[cfg(test)]
mod tests;

pub(crate) use self::offers::NewOffer;
pub use self::{
    allowed_actions::{Action, AllowedActions},
    archive::Archiving,
    checkout::{CommittedFiles, PushBase},
    commands::{Message, Placement, Sent, UnsavedFiles},
    conversation::{Changes, CheckRun, Conversation, Hop, NewEvent, Stranded},
    handoff::HandoffRequest,
    lease::Lease,
    news::{Audience, News},
    observed::{Footing, Observation, Standing},
    offer::Offer,
    project::{Head, Policy, Project},
    release::{Release, ReleasedFiles, RunEnd},
    scheduling::{OfferFacts, Silence, TaskFacts},
    start::{AdoptedThread, FirstTask, NewConversation, as_observed},
    summary::{Concern, Need, OfferToMe, Summary},
    task::{AfterStop, Destination, Pace, PendingHandoff, Phase, Stop, Task},
    team::{Member, Team},
    thread::{Thread, ThreadPlace},
    worker::{Holder, Payer, Worker, WorkerRef, WorkerStatus},
};
