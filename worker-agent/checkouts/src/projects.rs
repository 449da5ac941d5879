//! Which project a checkout is of, and giving that project a commit.

use relay_git::checkout::{Checkout, History};
use relay_proto::{
    Refusal,
    ids::CommitId,
    text::one_line,
    v1::{self, ErrorReason},
};

use crate::{all_pages, call, client::Client};

/// The project of that name, or else the one of the caller's whose history the checkout has.
pub async fn find_project(
    client: &Client,
    checkout: &Checkout,
    name: Option<&str>,
) -> anyhow::Result<v1::Project> {
    if let Some(name) = name {
        return client.project(name).await;
    }
    let mut found = Vec::new();
    for project in client.writable_projects().await? {
        if is_clone_of(
            checkout,
            &project,
            &stored_commits(client, &project.name).await?,
        ) {
            found.push(project);
        }
    }
    if found.len() > 1 {
        let names: Vec<_> = found.iter().map(|project| project.name.as_str()).collect();
        let fault = format!("this checkout fits several projects: {}", names.join(", "));
        return Err(Refusal::new(ErrorReason::Ambiguous, fault)
            .hint("Name the project")
            .into());
    }
    Ok(found
        .pop()
        .ok_or_else(|| unrelated(checkout, "any project that you are a member of"))?)
}

/// Newest first.
pub async fn stored_commits(client: &Client, project: &str) -> anyhow::Result<Vec<CommitId>> {
    let request = v1::ListCommitsRequest {
        project: project.to_owned(),
        ..Default::default()
    };
    all_pages!(client.projects().list_commits, request, commits)?
        .iter()
        .map(|commit| Ok(commit.parse()?))
        .collect()
}

pub async fn add_commit(
    client: &Client,
    project: &str,
    commit: CommitId,
    history: &History,
) -> anyhow::Result<()> {
    let parent = history.known.map(Into::into).unwrap_or_default();
    let pack_id = client.upload(&history.pack).await?;
    call!(
        client.projects().add_commit,
        v1::AddCommitRequest {
            project: project.to_owned(),
            commit: commit.into(),
            parent,
            pack_id
        }
    )?;
    Ok(())
}

pub fn is_clone_of(checkout: &Checkout, project: &v1::Project, stored: &[CommitId]) -> bool {
    stored
        .iter()
        .copied()
        .chain(project.root_commit.parse().ok())
        .any(|commit| checkout.has(commit))
}

pub(crate) fn unrelated(checkout: &Checkout, project: &str) -> Refusal {
    let hint = match checkout.repo.is_shallow() {
        true => "It is a shallow clone: run `git fetch --unshallow` there",
        false => "See `relayctl project list`. An admin makes one by running `relayctl init` there",
    };
    Refusal::not_found(format!(
        "{} shares no history with {}",
        checkout.root.display(),
        one_line(project, 200)
    ))
    .hint(hint)
}
