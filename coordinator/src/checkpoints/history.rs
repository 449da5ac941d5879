//! The commits under a checkpoint.

use git2::{Commit, FileMode, Oid, Repository, Sort};
use relay_packs::{Change, GitState};
use relay_rules::events::{CommitSummary, GitSummary};
use relay_types::{
    ids::{CommitId, short},
    text::one_line,
};

const NAMED_COMMITS: usize = 20;
const MAX_LINE_BYTES: usize = 120;

pub fn summarize(repo: &Repository, state: GitState) -> anyhow::Result<GitSummary> {
    let all = commits_between(repo, state.base, state.head)?;
    let line = |bytes: &[u8]| one_line(&String::from_utf8_lossy(bytes), MAX_LINE_BYTES);
    let describe = |commit: Commit<'_>| CommitSummary {
        commit: CommitId(commit.id()),
        subject: line(commit.summary_bytes().unwrap_or_default()),
        author: line(commit.author().name_bytes()),
    };
    let commits = all[all.len().saturating_sub(NAMED_COMMITS)..]
        .iter()
        .map(|id| repo.find_commit(*id).map(describe));
    Ok(GitSummary {
        branch: state.branch,
        base: state.base,
        head: state.head,
        folder: state.folder,
        commits: commits.collect::<Result<_, _>>()?,
        commit_count: all.len() as i64,
    })
}

/// Those of `tip`'s history that `known` lacks, oldest first.
pub fn commits_between(
    repo: &Repository,
    known: CommitId,
    tip: CommitId,
) -> Result<Vec<Oid>, git2::Error> {
    let mut commits = repo.revwalk()?;
    commits.set_sorting(Sort::TOPOLOGICAL | Sort::REVERSE)?;
    commits.push(tip.0)?;
    commits.hide(known.0)?;
    commits.collect()
}

/// The first place in those commits that is `wanted`: a message, or the path or content of a
/// changed file.
pub fn search(
    repo: &Repository,
    known: CommitId,
    tip: CommitId,
    wanted: impl Fn(&[u8]) -> bool,
) -> anyhow::Result<Option<String>> {
    for id in commits_between(repo, known, tip)? {
        let commit = repo.find_commit(id)?;
        if wanted(commit.message_bytes()) {
            return Ok(Some(format!("the message of commit {}", short(id))));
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
