//! Picks up the gaps that handoffs and cancellations record, and works each until it is covered or
//! a person must decide.
//!
//! An operation is one transaction: lock the gap, call a rule, advance, and write the gap with its
//! messages.

mod delivery;
mod gap_transactions;
mod gap_worker;
mod gaps;
mod handoffs;
mod intake;
mod link_signer;
mod links;
mod mail;
mod messages;
mod model;
mod outbox;
mod planner;
mod policies;
mod rota;
mod settings;
mod transports;

pub use self::{
    delivery::Delivery,
    gap_transactions::GapTransactions,
    gap_worker::GapWorker,
    gaps::{GapView, Gaps, Receipt},
    handoffs::Handoffs,
    intake::{CancellationOutcome, Intake, IntakeToken},
    link_signer::LinkSigner,
    links::{LinkPage, LinkView, Links, ShiftCard},
    messages::Messages,
    model::Model,
    outbox::Outbox,
    planner::{ModelCheck, Planner, check_model},
    policies::{Policies, PolicyChange, PolicyView},
    rota::{EditMode, Rota, ShiftView},
    settings::{MailSettings, PlannerSettings},
    transports::Transports,
};
