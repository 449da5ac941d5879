//! What the caller's clone knows of a project's upstream.

use std::path::Path;

use relay_checkouts::projects::{add_commit, stored_commits};
use relay_git::{
    checkout::{Branches, Checkout, Git, LocalClone, Upstream},
    masking::Masker,
    screen::Screen,
};
use relay_proto::{
    ids::{CommitId, short},
    v1,
};

use crate::{
    client::{Client, call},
    output::{Output, aside},
};

/// How many commits a conversation's base lacks.
pub struct Behind {
    pub commits: i64,
    /// What has them, such as `origin/main`.
    pub of: String,
}

/// The project's upstream branch, fetched just now if that can be done.
pub fn fetch(clone: &LocalClone, project: &v1::Project) -> anyhow::Result<Option<Upstream>> {
    let find = || anyhow::Ok(Branches::read(&clone.git)?.upstream_of(project, &clone.repo));
    if let Some(known) = find()?
        && let Some(remote) = &known.remote
        && let Err(said) = clone.git.ask(&[
            "fetch",
            "--quiet",
            "--",
            remote,
            &format!("refs/heads/{}", known.branch),
        ])?
    {
        aside(format!(
            "Using {} as this clone last saw it, since it cannot be fetched: {said}",
            known.name()
        ));
    }
    find()
}

/// Gives the project today's upstream, if this is run in a clone that has a newer one.
pub async fn newest_commit(
    client: &Client,
    out: Output,
    project: &v1::Project,
) -> anyhow::Result<Option<CommitId>> {
    let Ok(checkout) = Checkout::open(Path::new(".")) else {
        return Ok(None);
    };

    let known: CommitId = project.commit.parse()?;
    let branches = Branches::read(&checkout.git)?;
    let upstream = branches
        .upstream_of(project, &checkout.repo)
        .filter(|upstream| upstream.commit != known && checkout.descends(upstream.commit, known));
    let Some(upstream) = upstream else {
        return Ok(None);
    };

    // With no remote, the branch is a local one, whose commits may never have left this machine.
    let stored = stored_commits(client, &project.name).await?;
    let screen = Screen {
        repo: &checkout.repo,
        masker: &Masker::default(),
        file_bytes: client.limits().await?.file_bytes,
        read_file: &|_| Vec::new(),
    };
    let screened = screen.commits(
        upstream.commit,
        &[branches.pushed(), stored.clone()].concat(),
    )?;
    if let Some(fault) = screened.fault {
        anyhow::bail!("{fault}");
    }
    if let Some(history) = checkout.history(upstream.commit, &stored)? {
        add_commit(client, &project.name, upstream.commit, &history).await?;
    }
    if !out.json {
        aside(format!(
            "It starts from {}, at {}.",
            upstream.name(),
            short(upstream.commit)
        ));
    }
    Ok(Some(upstream.commit))
}

/// By the project's commit or by the clone that this is run in, whichever is further on.
pub async fn behind(client: &Client, conversation: &v1::Conversation) -> anyhow::Result<Behind> {
    let request = v1::CompareBaseRequest {
        conversation: conversation.conversation.clone(),
    };
    let mut behind = Behind {
        commits: call!(client.conversations().compare_base, request)?.behind,
        of: "the project".to_owned(),
    };
    let git = Git::at(Path::new("."));
    let base = base_of(conversation);
    if !matches!(git.resolve(base), Ok(Some(_))) {
        return Ok(behind);
    }
    let project = client.project(&conversation.project).await?;
    let is_after_base = |commit: CommitId| {
        matches!(
            git.ask(&["merge-base", "--is-ancestor", base, &commit.to_string()]),
            Ok(Ok(_))
        )
    };
    if let Some(upstream) = Branches::read(&git)?.upstream(project.branch.as_deref(), is_after_base)
    {
        let counted = git.ask(&[
            "rev-list",
            "--count",
            &format!("{base}..{}", upstream.commit),
        ])?;
        let commits = counted.unwrap_or_default().parse().unwrap_or(0);
        if commits >= behind.commits {
            behind = Behind {
                commits,
                of: upstream.name(),
            };
        }
    }
    Ok(behind)
}

pub fn base_of(conversation: &v1::Conversation) -> &str {
    let git = conversation
        .checkpoint
        .as_ref()
        .and_then(|checkpoint| checkpoint.git.as_ref());
    git.map_or(&conversation.base_commit, |git| &git.base)
}
