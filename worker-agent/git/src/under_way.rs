//! Git's operations that can stand half done.

const MARKS: [(&str, &str); 5] = [
    ("MERGE_HEAD", "a merge"),
    ("rebase-merge", "a rebase"),
    ("rebase-apply", "a rebase"),
    ("CHERRY_PICK_HEAD", "a cherry-pick"),
    ("REVERT_HEAD", "a revert"),
];

/// `exists` says whether the Git folder has an entry of that name.
pub(crate) fn under_way(exists: impl Fn(&str) -> bool) -> Option<&'static str> {
    MARKS
        .iter()
        .find(|(name, _)| exists(name))
        .map(|(_, what)| *what)
}
