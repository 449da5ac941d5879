//! Crediting people with their own Git name and address.

use std::collections::HashMap;

use relay_git::checkout::Git;
use relay_proto::v1::{self, GitIdentity};

use crate::client::{Client, all_pages};

/// The identities of a project's members, as commits made in one clone give them.
pub struct People<'a> {
    git: &'a Git,
    known: HashMap<String, GitIdentity>,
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
