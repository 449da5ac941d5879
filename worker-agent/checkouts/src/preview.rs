//! What would leave this machine, in lines for a person to read.

use relay_git::checkout::{Checkout, Work};
use relay_packs::{GitState, commits_between, subject_of};
use relay_proto::{
    ids::{CommitId, short},
    v1::LeftOutReason,
};

/// How many files of each kind are named.
const NAMED_FILES: usize = 30;

/// The branch's commits that `known` lacks, oldest first.
pub fn describe_commits(
    checkout: &Checkout,
    known: CommitId,
    state: &GitState,
) -> anyhow::Result<Vec<String>> {
    let commits = commits_between(&checkout.repo, [state.base.0, known.0], state.head.0)?;
    Ok(some_of(commits.iter().map(|commit| {
        format!("commit   {} {}", short(commit.id()), subject_of(commit))
    })))
}

/// The files that differ from `base`, then those that are left out.
pub fn describe_work(
    checkout: &Checkout,
    work: &Work,
    base: CommitId,
) -> anyhow::Result<Vec<String>> {
    let repo = &checkout.repo;
    let changes = relay_packs::changes(
        repo,
        Some(&repo.find_commit(base.0)?.tree()?),
        Some(&repo.find_tree(work.tree.0)?),
    )?;
    let mut lines = some_of(changes.iter().map(|change| {
        let word = match (change.old, change.new) {
            (None, _) => "added",
            (_, None) => "deleted",
            _ => "modified",
        };
        format!("{word:9}{}", change.path.display())
    }));
    lines.extend(
        work.remarks()
            .iter()
            .map(|remark| format!("  note: {remark}")),
    );
    let mut left_out: Vec<_> = work.left_out.iter().collect();
    left_out.sort_by_key(|(_, reason)| *reason == LeftOutReason::Ignored);
    if !left_out.is_empty() {
        lines.push("Left out:".to_owned());
        lines.extend(some_of(
            left_out
                .iter()
                .map(|(path, reason)| format!("{} ({reason})", path.display())),
        ));
    }
    Ok(lines)
}

/// The first of them, indented, and how many more there are.
pub fn some_of(mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut named: Vec<_> = lines
        .by_ref()
        .take(NAMED_FILES)
        .map(|line| format!("  {}", line.replace('\n', "\\n")))
        .collect();
    named.extend(
        Some(lines.count())
            .filter(|more| *more > 0)
            .map(|more| format!("  and {more} more")),
    );
    named
}
