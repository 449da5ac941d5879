//! Picks up the gaps that handoffs and cancellations record, and works each until it is covered or
//! a person must decide.
//!
//! An operation is one transaction: lock the gap, call a rule, advance, and write the gap with its
//! messages.

mod aws;
mod calendars;
mod delivery;
mod gap_transactions;
mod gap_worker;
mod gaps;
mod handoffs;
mod intake;
mod letters;
mod link_signer;
mod links;
mod mail;
mod messages;
mod model;
mod outbox;
mod own_pages;
mod planner;
mod policies;
mod rota;
mod settings;
mod smtp;
mod staffing;
mod transports;

pub use self::{
    calendars::Calendars,
    delivery::Delivery,
    gap_transactions::GapTransactions,
    gap_worker::GapWorker,
    gaps::{GapView, Gaps, Receipt},
    handoffs::Handoffs,
    intake::{CancellationOutcome, Intake, IntakeToken},
    link_signer::LinkSigner,
    links::{LinkPage, LinkView, Links, Situation},
    messages::Messages,
    model::Model,
    outbox::Outbox,
    own_pages::{OwnPage, OwnPages, ShiftCard},
    planner::{ModelCheck, Planner, check_model},
    policies::{Policies, PolicyChange, PolicyView, ShiftTimes},
    rota::{EditMode, Rota, ShiftView},
    settings::{MailSettings, PlannerSettings},
    staffing::{Helper, ShiftDetail, Staffing},
    transports::Transports,
};
