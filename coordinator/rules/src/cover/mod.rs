//! Finding cover. One set of rules serves a cancelled shift and a conversation that is handed off.
//!
//! A [`Gap`] is loaded with its [`CandidatePool`] under a lock, changed by a rule, and saved with
//! the [`Effects`] that the rule left behind.

// The state.
mod candidate;
mod gap;
mod snapshot;
mod states;
mod summary;

// The rules.
mod answers;
mod conversation;
mod decision;
pub mod delivery;
mod eligibility;
pub mod intake;
pub mod links;
mod notice_time;
pub mod planner_tools;
mod planning;
pub mod policy;
#[cfg(test)]
mod tests;
mod waves;

pub use self::{
    answers::{AnswerOutcome, Assigning, Undelivered},
    candidate::{Assessment, Candidate, CandidateFacts, CandidatePool, Ineligibility, Reason},
    decision::{Choice, Decision, DecisionAnswer},
    gap::{AskingPlan, Effects, Gap, GapOffer, Notification, Planning, Snapshot, Subject},
    planning::OFFLINE_PLANNER,
    states::{DecisionCause, GapKind, GapState, MessageStatus},
    summary::GapSummary,
};
