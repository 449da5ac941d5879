//! Packing and uploading a checkpoint that is made on this machine.

use std::fs::File;

use git2::{Repository, Signature};
use relay_git::checkout::Git;
use relay_packs::{Bounds, Contents, GitState, NewCheckpoint, Quarantine, Shape};
use relay_proto::{
    ids::{CommitId, TreeId},
    v1,
};

use crate::client::Client;

pub struct Outgoing<'a> {
    pub repo: &'a Repository,
    pub previous: CommitId,
    pub previous_state: &'a GitState,
    pub tree: TreeId,
    pub state: &'a GitState,
    pub author: v1::GitIdentity,
    /// The lease's live checkpoint, if `repo` can read its objects.
    pub live: Option<&'a Contents>,
}

pub struct Uploaded {
    pub commit: CommitId,
    /// Empty if nothing has changed.
    pub pack_id: String,
    /// The live checkpoint, if the pack is only an increment to it.
    pub builds_on: Option<CommitId>,
    pub contents: Option<Contents>,
    pack: Option<File>,
}

impl Outgoing<'_> {
    pub async fn upload(&self, client: &Client, limits: &v1::Limits) -> anyhow::Result<Uploaded> {
        let checkpoint = NewCheckpoint {
            previous: self.previous,
            previous_state: self.previous_state,
            tree: self.tree,
            state: self.state,
            author: Signature::now(&self.author.name, &self.author.email)?,
            origin: format!("from {}'s checkout", client.me),
            live: self.live,
            unique: format!("Snapshot: {}\n", uuid::Uuid::new_v4()),
        };
        let packed = checkpoint.write(self.repo, Bounds::from(limits))?;
        let pack_id = match &packed.pack {
            Some(pack) => client.upload(pack).await?,
            None => String::new(),
        };
        Ok(Uploaded {
            commit: packed.commit,
            pack_id,
            builds_on: packed.builds_on,
            contents: packed.contents,
            pack: packed.pack,
        })
    }

    /// Puts what the coordinator has taken among the fetched packs, so that it need not come back.
    pub fn keep(&self, uploaded: Uploaded) -> anyhow::Result<()> {
        if let Some(pack) = uploaded.pack {
            let shape = Shape::History(Some(self.previous));
            Quarantine::verify(self.repo, pack, uploaded.commit, shape, Bounds::LOOSE)?.admit()?;
            relay_packs::consolidate(self.repo)?;
        }
        Ok(())
    }
}

/// Who the caller is to Git there.
pub fn own_identity(client: &Client, git: &Git) -> anyhow::Result<v1::GitIdentity> {
    Ok(git
        .identity()?
        .unwrap_or_else(|| v1::GitIdentity::stand_in(&client.me)))
}

/// Tells the coordinator that, for the commits that their agent and their teammates will make. No
/// command fails for want of it.
pub async fn introduce(client: &Client, folder: &std::path::Path) {
    let Ok(Some(identity)) = Git::at(folder).identity() else {
        return;
    };
    let request = v1::SetGitIdentityRequest {
        identity: Some(identity),
    };
    if let Err(error) = crate::call!(client.accounts().set_git_identity, request) {
        tracing::debug!("cannot record the Git identity: {error}");
    }
}
