//! `doctor`: whether this machine can do its part, and what to mend if not.

mod checks;
mod codex;
mod findings;
mod sandbox;

pub use self::{
    checks::{Scope, examine},
    findings::Findings,
};
