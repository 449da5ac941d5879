//! Crediting people with their own Git name and address.

use std::{collections::HashMap, path::Path};

use relay_git::checkout::Git;
use relay_proto::v1::{self, GitIdentity};

use crate::client::{Client, all_pages, call};

/// The identities of a project's members, as commits made in one clone give them.
pub struct People<'a> {
    git: &'a Git,
    known: HashMap<String, GitIdentity>,
}

/// Tells the coordinator who the caller is to Git in this folder, for the commits that their agent
/// and their teammates will make. No command fails for want of that.
pub async fn introduce(client: &Client, folder: &Path) {
    let Ok(Some(identity)) = Git::at(folder).identity() else {
        return;
    };
    let request = v1::SetGitIdentityRequest {
        identity: Some(identity),
    };
    if let Err(error) = call!(client.accounts().set_git_identity, request) {
        tracing::debug!("cannot record the Git identity: {error}");
    }
}

pub fn own(client: &Client, git: &Git) -> anyhow::Result<GitIdentity> {
    Ok(git
        .identity()?
        .unwrap_or_else(|| GitIdentity::stand_in(&client.me)))
}

impl<'a> People<'a> {
    pub async fn of(client: &Client, git: &'a Git, project: &str) -> anyhow::Result<Self> {
        let request = v1::ListMembersRequest {
            project: project.to_owned(),
            ..Default::default()
        };
        let members = all_pages!(client.projects().list_members, request, members)?;
        let mut known: HashMap<_, _> = members
            .into_iter()
            .filter_map(|member| Some((member.account, member.git_identity?)))
            .collect();
        known.extend(git.identity()?.map(|own| (client.me.clone(), own)));
        Ok(Self { git, known })
    }

    pub fn identity(&self, account: &str) -> anyhow::Result<GitIdentity> {
        let given = self.known.get(account).cloned();
        self.git
            .canonical(given.unwrap_or_else(|| GitIdentity::stand_in(account)))
    }
}
