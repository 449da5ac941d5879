//! Git packs: what one must hold, and how it is built and verified.
//!
//! A pack holds each commit of some history that a known commit lacks, and every object of those
//! that is not at the same path in the commit's first parent. For a checkpoint, the known commit is
//! the checkpoint before. A chain of packs is therefore complete by itself, and the sender and the
//! receiver find those objects with the same walk.

mod changes;
mod checkpoint;
mod commits;
mod expansion;
mod git_state;
mod graph;
mod merging;
mod old_objects;
mod quarantine;
mod secret_names;
mod store;
#[cfg(test)]
mod tests;
mod walk;

pub use self::{
    changes::{Change, Leaf, changes},
    checkpoint::{NewCheckpoint, PackedCheckpoint, is_checkpoint, tip_of},
    commits::{commits_between, subject_of},
    git_state::GitState,
    graph::{descends, merge_base},
    merging::{merge_trees, newest_merged},
    quarantine::{Quarantine, Shape},
    secret_names::is_secret_name,
    store::{added, build, build_history, open_store},
    walk::{Bounds, MAX_NAME_BYTES, RELAY_DIR, is_reserved},
};
