//! The commits under a checkpoint.

use git2::{Commit, FileMode, Repository};
use relay_packs::{Change, GitState, commits_between, subject_of};
use relay_rules::events::{CommitSummary, GitSummary};
use relay_types::{
    ids::{CommitId, short},
    text::one_line,
};

const NAMED_COMMITS: usize = 20;
const MAX_AUTHOR_BYTES: usize = 120;

pub fn summarize(repo: &Repository, state: GitState) -> anyhow::Result<GitSummary> {
    let all = commits_between(repo, [state.base.0], state.head.0)?;
    let describe = |commit: &Commit<'_>| CommitSummary {
        commit: CommitId(commit.id()),
        subject: subject_of(commit),
        author: one_line(
            &String::from_utf8_lossy(commit.author().name_bytes()),
            MAX_AUTHOR_BYTES,
        ),
    };
    let newest = &all[all.len().saturating_sub(NAMED_COMMITS)..];
    Ok(GitSummary {
        branch: state.branch,
        base: state.base,
        head: state.head,
        folder: state.folder,
        commits: newest.iter().map(describe).collect(),
        commit_count: all.len() as i64,
    })
}

/// The first place that is `wanted` in the commits that `known` lacks: a message, or the path or
/// content of a changed file.
pub fn search(
    repo: &Repository,
    known: CommitId,
    tip: CommitId,
    wanted: impl Fn(&[u8]) -> bool,
) -> anyhow::Result<Option<String>> {
    for commit in commits_between(repo, [known.0], tip.0)? {
        if wanted(commit.message_bytes()) {
            return Ok(Some(format!(
                "the message of commit {}",
                short(commit.id())
            )));
        }
        let before = commit
            .parents()
            .next()
            .map(|parent| parent.tree())
            .transpose()?;
        for Change { path, new, .. } in
            relay_packs::changes(repo, before.as_ref(), Some(&commit.tree()?))?
        {
            if let Some(file) = new.filter(|file| file.mode != FileMode::Commit)
                && (wanted(path.as_os_str().as_encoded_bytes())
                    || wanted(repo.find_blob(file.id)?.content()))
            {
                return Ok(Some(path.to_string_lossy().into_owned()));
            }
        }
    }
    Ok(None)
}
