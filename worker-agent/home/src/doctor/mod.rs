//! `doctor`: whether this machine can do its part, and what to mend if not.

mod agent;
mod checks;
mod findings;
mod sandbox;

pub use self::{
    checks::{Scope, examine},
    findings::Findings,
};
