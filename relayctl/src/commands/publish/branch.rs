//! The branch on the remote: what it is called, what it has, and what it should become.

use git2::{Commit, Oid, Repository};
use relay_git::checkout::{LocalClone, Upstream};
use relay_packs::{GitState, commits_between, descends, merge_base, merge_trees};
use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    text::slug,
    v1,
};

use super::args::Args;
use crate::tidy::{Conflict, Rewritten, Tidy};

pub struct RemoteBranch {
    pub remote: String,
    pub name: String,
    /// `None` if the remote has no such branch.
    pub tip: Option<CommitId>,
    /// What the branch was called in the person's checkout, unless that is upstream's name.
    pub own_name: Option<String>,
    /// Whether it has that name or the made-up one, and so is not someone else's branch.
    is_own: bool,
}

/// The conversation's work, as it is to be published.
pub struct Source<'a> {
    pub base: CommitId,
    pub tip: CommitId,
    /// The newest commit of upstream's that the clone has.
    pub upstream: Option<CommitId>,
    /// If set, the work is to be one commit with this message.
    pub squash: Option<&'a str>,
}

impl RemoteBranch {
    pub fn find(
        clone: &LocalClone,
        args: &Args,
        conversation: &v1::Conversation,
        state: &GitState,
        upstream: Option<&Upstream>,
    ) -> anyhow::Result<Self> {
        let made_up = format!(
            "relay/{}-{}",
            short(&conversation.conversation),
            slug(&conversation.title, 30)
        );
        let made_up = made_up.trim_end_matches('-');
        let is_shared = |name: &str| {
            ["main", "master"].contains(&name)
                || upstream.is_some_and(|upstream| upstream.branch == name)
        };
        let own = state.branch.as_deref().filter(|name| !is_shared(name));
        let name = args.branch.as_deref().unwrap_or(made_up);
        if !GitState::is_valid_branch(name) {
            return Err(
                Refusal::invalid(format!("{name:?} cannot be a branch's name"))
                    .hint("Choose another --branch")
                    .into(),
            );
        }
        Ok(Self {
            remote: args.remote.clone(),
            name: name.to_owned(),
            tip: fetch(clone, &args.remote, name)?,
            own_name: own.map(str::to_owned),
            is_own: name == made_up || own == Some(name),
        })
    }

    /// The commit that the branch should be at. It comes from the present one, unless the
    /// conversation's commits have been rewritten or are to be squashed.
    pub fn next_tip(&self, tidy: &Tidy<'_>, source: &Source<'_>) -> anyhow::Result<CommitId> {
        match self.build(tidy, source).map_err(anyhow::Error::downcast) {
            Ok(built) => Ok(CommitId(built)),
            Err(Ok(Conflict(paths))) => {
                let id = short(&tidy.conversation.conversation);
                Err(Refusal::wrong_state(format!(
                    "others have changed {paths:?} on the branch {}, and that conflicts with the \
                     new work, so nothing was pushed",
                    self.name
                ))
                .hint(format!(
                    "Merge it: `relayctl pull {id}`, `git switch relay/{id}`, `git merge {}/{}` \
                     and `relayctl push {id}`. Then publish again",
                    self.remote, self.name
                ))
                .into())
            }
            Err(Err(error)) => Err(error),
        }
    }

    /// Fails if the branch has moved since it was read.
    pub fn push(&self, clone: &LocalClone, commit: CommitId) -> anyhow::Result<()> {
        let full = format!("refs/heads/{}", self.name);
        let lease = format!(
            "--force-with-lease={full}:{}",
            self.tip.map(String::from).unwrap_or_default()
        );
        clone.git.run(&[
            "push",
            "--quiet",
            &lease,
            "--",
            &self.remote,
            &format!("{commit}:{full}"),
        ])?;
        Ok(())
    }

    fn build(&self, tidy: &Tidy<'_>, source: &Source<'_>) -> anyhow::Result<Oid> {
        let repo = &tidy.clone.repo;
        let anew = || match source.squash {
            Some(message) => tidy.squash(source.base, source.tip, message),
            None => tidy.rewrite(source.base, source.tip, None),
        };
        let Some(published) = self.tip else {
            return anew();
        };
        let commits = commits_between(repo, [source.base.0], published.0)?;
        if commits.is_empty() && self.is_own {
            return anew();
        }

        // Whatever any checkpoint stood on is the conversation's too.
        let checkpoints = tidy
            .checkpoints
            .iter()
            .filter_map(|checkpoint| checkpoint.commit.parse::<CommitId>().ok());
        let known = checkpoints.chain([source.base]).map(|commit| commit.0);
        let mut foreign = commits_between(repo, known, published.0)?;
        foreign.retain(|commit| tidy.stands_for(commit).is_none());
        let is_foreign =
            |commit: &Commit<'_>| foreign.iter().any(|other| other.id() == commit.id());
        let ours: Vec<_> = commits
            .iter()
            .filter(|commit| !is_foreign(commit))
            .collect();
        let newest = ours.last().ok_or_else(|| self.not_ours())?;

        let is_in_source = |id: &Oid| descends(repo, source.tip, CommitId(*id));
        let reached = Some(newest.id())
            .filter(is_in_source)
            .or(tidy.stands_for(newest).filter(is_in_source));
        match (reached, source.squash) {
            (Some(reached), None) => tidy.rewrite(
                source.base,
                source.tip,
                Some(Rewritten {
                    reached,
                    tip: published.0,
                }),
            ),
            (Some(reached), Some(message))
                if reached == source.tip.0
                    && ours.len() == 1
                    && newest.message_bytes().starts_with(message.as_bytes()) =>
            {
                Ok(published.0)
            }
            _ => {
                let own = anew()?;
                let mut theirs = foreign.iter().filter(|commit| commit.parent_count() == 1);
                // Commits that conflict one by one may still fit as a whole.
                let picked = match theirs.try_fold(own, |onto, commit| tidy.pick(commit, onto)) {
                    Err(error) if error.is::<Conflict>() => own,
                    picked => picked?,
                };
                // An amended commit or a merge can hold edits too.
                let sent = CommitId(
                    tidy.stands_for(newest)
                        .filter(|id| repo.find_commit(*id).is_ok())
                        .unwrap_or(newest.id()),
                );
                let expected = unedited_tree(repo, sent, published, source)?;
                tidy.keep_edits(expected, &repo.find_commit(published.0)?, picked)
            }
        }
    }

    fn not_ours(&self) -> Refusal {
        Refusal::wrong_state(format!(
            "the branch {} on {} exists, and was not published from this conversation, so nothing \
             was pushed",
            self.name, self.remote
        ))
        .hint("Publish under another name, with --branch")
    }
}

/// The files that the published branch would have if nobody had edited it: those that were `sent`,
/// with as much of upstream as has been merged in since.
fn unedited_tree(
    repo: &Repository,
    sent: CommitId,
    published: CommitId,
    source: &Source<'_>,
) -> anyhow::Result<Oid> {
    let tree_of = |commit: CommitId| repo.find_commit(commit.0).map(|commit| commit.tree_id());
    let upstreams: Vec<_> = source.upstream.into_iter().chain([source.base]).collect();
    let merged_in = merge_base(repo, published, &upstreams)?.unwrap_or(sent);
    let common = merge_base(repo, sent, &[merged_in])?.unwrap_or(merged_in);
    let merged = merge_trees(repo, tree_of(common)?, tree_of(sent)?, tree_of(merged_in)?)?;
    // If that conflicted, how it was resolved counts as an edit.
    Ok(merged.unwrap_or(tree_of(sent)?))
}

fn fetch(clone: &LocalClone, remote: &str, branch: &str) -> anyhow::Result<Option<CommitId>> {
    let full = format!("refs/heads/{branch}");
    let listed = clone.git.run(&["ls-remote", "--", remote, &full])?;
    let Some((tip, _)) = listed
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .find(|(_, name)| *name == full)
    else {
        return Ok(None);
    };
    clone.git.run(&[
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--",
        remote,
        &full,
    ])?;
    Ok(Some(tip.parse()?))
}
