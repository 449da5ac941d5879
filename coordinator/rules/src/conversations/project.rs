//! What a conversation's rules take from its project and from the coordinator's settings.

use std::time::Duration;

use relay_types::ids::{CommitId, ProjectId, TreeId};

use super::task::Destination;

#[derive(Clone, Debug)]
pub struct Project {
    pub id: ProjectId,
    pub name: String,
    pub check: Option<String>,
    pub setup: Option<String>,
    /// Where a task goes at a usage limit, without its driver being asked.
    pub at_limit: Option<Destination>,
}

/// The settings that rules depend on.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub lease_term: Duration,
    pub offer_term: Duration,
    pub check_retries: i32,
    pub approval_term: Duration,
    pub max_prompt_bytes: usize,
    /// The images of one prompt, together.
    pub max_image_bytes: i64,
    /// The quota of a project that has none of its own.
    pub default_quota: i64,
    /// How long a deletion can be undone.
    pub undo_term: Duration,
}

/// A commit with its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub commit: CommitId,
    pub tree: TreeId,
}
