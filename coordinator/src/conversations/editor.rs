//! An edit by hand to one file, which then takes the same way as a checkout's push.

use derive_new::new;
use futures::stream;
use git2::Repository;
use relay_packs::Bounds;
use relay_proto::CHUNK_BYTES;
use relay_rules::{
    conversations::{PushBase, UnsavedFiles},
    events::FileNotes,
};
use relay_store as store;
use relay_store::Store;
use relay_types::ids::CommitId;

use super::starts::{Starts, read_with_team};
use crate::{
    checkpoints::{
        Cache, Conflict, EditPlace, Edited, FileEdit, IfMoved, Packs, Snapshot, find_commit,
    },
    identity::Caller,
};

#[derive(Clone, new)]
pub struct Editor {
    store: Store,
    cache: Cache,
    packs: Packs,
    starts: Starts,
    bounds: Bounds,
}

pub enum Saved {
    /// The newest checkpoint has that text already.
    Unchanged,
    Checkpoint {
        commit: CommitId,
        /// The file also has what someone else changed meanwhile.
        is_merged: bool,
    },
    /// Nothing was saved.
    Conflict(Conflict),
}

impl Editor {
    pub async fn save_file(
        &self,
        caller: &Caller,
        prefix: &str,
        edit: FileEdit,
        if_moved: IfMoved,
    ) -> anyhow::Result<Saved> {
        let (conversation, team) = read_with_team(&self.store, caller, prefix).await?;
        let base = PushBase {
            commit: match if_moved {
                IfMoved::Refuse => edit.base,
                IfMoved::Merge => conversation.head.commit,
            },
            unsaved_files: UnsavedFiles::Refuse,
        };
        conversation.require_pushable(team.require_member(caller.account.id)?, base)?;
        let mut db = self.store.connection().await?;
        find_commit(&mut db, conversation.id, &edit.base.to_string(), edit.base).await?;
        let place = EditPlace {
            first: conversation.base,
            head: base.commit,
            author: store::accounts::git_identity(&mut db, caller.account.id).await?,
            bounds: self.bounds,
        };
        drop(db);
        let needed = [edit.base, base.commit];
        let commit = move |repo: &Repository| edit.commit(repo, &place);
        let packed = match self
            .cache
            .read(conversation.project.id, &needed, commit)
            .await?
        {
            Edited::Unchanged => return Ok(Saved::Unchanged),
            Edited::Conflict(conflict) => return Ok(Saved::Conflict(conflict)),
            Edited::Packed(packed) => packed,
        };
        let chunks: Vec<_> = packed
            .pack
            .chunks(CHUNK_BYTES)
            .map(|chunk| Ok(chunk.to_vec()))
            .collect();
        let snapshot = Snapshot {
            commit: packed.commit,
            pack: Some(self.packs.upload(caller, stream::iter(chunks)).await?),
            builds_on: None,
            notes: FileNotes::default(),
        };
        self.starts.push(caller, prefix, base, snapshot).await?;
        Ok(Saved::Checkpoint {
            commit: packed.commit,
            is_merged: packed.is_merged,
        })
    }
}
