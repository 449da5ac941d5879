//! The branch on the remote: what it is called, what it has, and what it should become.

use git2::{Commit, Oid};
use relay_git::checkout::{LocalClone, Upstream};
use relay_packs::{GitState, commits_between, descends};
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
        match self.build(tidy, source) {
            Err(error) if error.is::<Conflict>() => {
                Err(self.refuse("has commits of other people's that conflict with the new work"))
            }
            built => Ok(CommitId(built?)),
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
        let newest = ours
            .last()
            .ok_or_else(|| self.refuse("exists, and was not published from this conversation"))?;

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
            _ => foreign
                .iter()
                .filter(|commit| commit.parent_count() == 1)
                .try_fold(anew()?, |onto, commit| tidy.pick(commit, onto)),
        }
    }

    fn refuse(&self, fault: &str) -> anyhow::Error {
        Refusal::wrong_state(format!(
            "the branch {} on {} {fault}, so nothing was pushed",
            self.name, self.remote
        ))
        .hint("Publish under another name, with --branch")
        .into()
    }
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
