//! Seeded threads with planted facts, by which to measure what `HANDOFF.md` keeps.

mod play;
mod prose;
mod thread;

pub use self::{
    play::{in_codex, prepare_repository, reported},
    thread::{Habits, STYLES, Score, Thread},
};
