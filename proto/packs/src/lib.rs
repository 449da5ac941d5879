//! Git packs: what one must hold, and how it is built and verified.
//!
//! A checkpoint's pack holds a commit and every object that is not at the same path in its one
//! parent. A history's pack holds the same for each commit that some known commit lacks, or for all
//! of them. A chain of packs is therefore complete by itself, and the sender and the receiver find
//! those objects with the same walk.

mod changes;
mod expansion;
mod quarantine;
mod store;
#[cfg(test)]
mod tests;
mod walk;

pub use self::{
    changes::{Change, Leaf, changes},
    quarantine::{Quarantine, Shape},
    store::{added, build, build_history, open_store},
    walk::{Bounds, RELAY_DIR, is_reserved},
};
