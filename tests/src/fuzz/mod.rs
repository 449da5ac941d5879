//! `make fuzz`: seeded mutations of real input, for the parsers that Relay itself wrote. It is not
//! guided by coverage.
//!
//! A case fails if it panics, or breaks what its target says must hold.

mod mutation;
mod packs;
mod text;
mod threads;

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::{SeedableRng, rngs::StdRng};

use crate::Agent;

/// A run ends after so many.
const MAX_FAILURES: usize = 5;

/// Returns whether the parser took the input.
type Case = Box<dyn FnMut(&mut StdRng) -> bool>;

pub struct Target {
    pub name: &'static str,
    case: Case,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub cases: u64,
    pub accepted: u64,
    /// Each is the seed of its case.
    pub failed: Vec<u64>,
}

pub fn targets() -> Vec<Target> {
    let [codex, claude] = threads::cases([Agent::Codex, Agent::Claude]);
    let all: [(&str, Case); 6] = [
        ("packs", packs::case()),
        ("invites", Box::new(text::invite)),
        ("hours", Box::new(text::hours)),
        ("masking", Box::new(text::masking)),
        ("Codex's transcripts", codex),
        ("Claude Code's transcripts", claude),
    ];
    all.into_iter()
        .map(|(name, case)| Target { name, case })
        .collect()
}

impl Target {
    pub fn run(&mut self, seeds: impl Iterator<Item = u64>) -> Tally {
        let mut tally = Tally::default();
        for seed in seeds {
            tally.cases += 1;
            match catch_unwind(AssertUnwindSafe(|| {
                (self.case)(&mut StdRng::seed_from_u64(seed))
            })) {
                Ok(is_accepted) => tally.accepted += u64::from(is_accepted),
                Err(_) => tally.failed.push(seed),
            }
            if tally.failed.len() == MAX_FAILURES {
                break;
            }
        }
        tally
    }
}
