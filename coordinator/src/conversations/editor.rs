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

use super::{
    starts::{Starts, read_with_team},
    view::ConversationView,
};
use crate::{
    checkpoints::{Cache, FileEdit, Packs, Snapshot},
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

impl Editor {
    pub async fn save_file(
        &self,
        caller: &Caller,
        prefix: &str,
        edit: FileEdit,
    ) -> anyhow::Result<ConversationView> {
        let base = PushBase {
            commit: edit.base,
            unsaved_files: UnsavedFiles::Refuse,
        };
        let (conversation, team) = read_with_team(&self.store, caller, prefix).await?;
        conversation.require_pushable(team.require_member(caller.account.id)?, base)?;

        let author =
            store::accounts::git_identity(&mut *self.store.connection().await?, caller.account.id)
                .await?;
        let first = conversation.base;
        let bounds = self.bounds;
        let commit = move |repo: &Repository| edit.commit(repo, first, &author, bounds);
        let Some(packed) = self
            .cache
            .read(conversation.project.id, &[base.commit], commit)
            .await?
        else {
            return ConversationView::read(&self.store, caller, prefix).await;
        };
        let chunks: Vec<_> = packed
            .pack
            .chunks(CHUNK_BYTES)
            .map(|chunk| Ok(chunk.to_vec()))
            .collect();
        let snapshot = Snapshot {
            commit: packed.commit,
            pack: Some(self.packs.upload(caller, stream::iter(chunks)).await?),
            notes: FileNotes::default(),
        };
        self.starts.push(caller, prefix, base, snapshot).await
    }
}
