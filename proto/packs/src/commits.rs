//! Listing commits.

use git2::{Commit, Oid, Repository};
use relay_proto::text::one_line;

use crate::graph::ids_between;

const SUBJECT_BYTES: usize = 120;

/// The history of `tip` without those of the `known` commits that are here, oldest first.
pub fn commits_between(
    repo: &Repository,
    known: impl IntoIterator<Item = Oid>,
    tip: Oid,
) -> Result<Vec<Commit<'_>>, git2::Error> {
    let ids = ids_between(repo, known, tip)?;
    ids.into_iter().map(|id| repo.find_commit(id)).collect()
}

pub fn subject_of(commit: &Commit<'_>) -> String {
    let subject = commit.summary_bytes().unwrap_or_default();
    one_line(&String::from_utf8_lossy(subject), SUBJECT_BYTES)
}
