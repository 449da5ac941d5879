//! Merging trees in memory.

use git2::{Oid, Repository};
use relay_proto::ids::CommitId;

/// How many of a branch's newest commits are compared with upstream.
const COMPARED_COMMITS: usize = 100;

/// The merged tree, or else the paths that conflict.
pub fn merge_trees(
    repo: &Repository,
    base: Oid,
    ours: Oid,
    theirs: Oid,
) -> Result<Result<Oid, Vec<String>>, git2::Error> {
    let [base, ours, theirs] = [base, ours, theirs].map(|id| repo.find_tree(id));
    let mut merged = repo.merge_trees(&base?, &ours?, &theirs?, None)?;
    if !merged.has_conflicts() {
        return merged.write_tree_to(repo).map(Ok);
    }
    let entries = merged.conflicts()?.flatten();
    let paths = entries.filter_map(|conflict| conflict.our.or(conflict.their));
    Ok(Err(paths
        .map(|entry| String::from_utf8_lossy(&entry.path).into_owned())
        .collect()))
}

/// The newest commit from `base` to `tip` whose whole change `upstream` has, as after a pull
/// request was merged or squashed.
pub fn newest_merged(
    repo: &Repository,
    base: CommitId,
    tip: CommitId,
    upstream: CommitId,
) -> Result<Option<CommitId>, git2::Error> {
    let before = repo.find_commit(base.0)?.tree_id();
    let now = repo.find_commit(upstream.0)?.tree_id();
    let mut commit = repo.find_commit(tip.0)?;
    for _ in 0..COMPARED_COMMITS {
        if before == now || crate::graph::descends(repo, base, CommitId(commit.id())) {
            break;
        }
        let tree = commit.tree_id();
        if tree != before && merge_trees(repo, before, now, tree)? == Ok(now) {
            return Ok(Some(CommitId(commit.id())));
        }
        commit = commit.parent(0)?;
    }
    Ok(None)
}
