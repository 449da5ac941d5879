//! Git packs: what one must hold, and how it is built and verified.
//!
//! A pack holds each commit of some history that a known commit lacks, and every object of those
//! that is not at the same path in the commit's first parent. For a checkpoint, the known commit is
//! the checkpoint before. A chain of packs is therefore complete by itself, and the sender and the
//! receiver find those objects with the same walk. Each may be a delta on the one that it replaces.

mod building;
mod changes;
mod checkpoint;
mod commits;
mod consolidating;
mod delta;
mod expansion;
mod format;
mod git_state;
mod graph;
mod increments;
mod indexing;
mod merging;
mod old_objects;
mod quarantine;
mod secret_names;
mod store;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod thin_tests;
mod walk;

pub use self::{
    building::{build, build_history, build_whole},
    changes::{Change, Leaf, changes},
    checkpoint::{NewCheckpoint, PackedCheckpoint, is_checkpoint, tip_of},
    commits::{commits_between, subject_of},
    consolidating::{PacksInUse, consolidate},
    format::is_thin,
    git_state::GitState,
    graph::{descends, merge_base},
    increments::{Contents, join},
    indexing::MissingBase,
    merging::{merge_trees, newest_merged},
    quarantine::{Quarantine, Shape},
    secret_names::is_secret_name,
    store::{added, has_all_parents, open_store},
    walk::{Bounds, MAX_NAME_BYTES, RELAY_DIR, is_reserved},
};
