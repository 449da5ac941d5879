//! Verifies an uploaded pack in quarantine. This Git work comes before any transaction.

use std::fs::File;

use anyhow::{bail, ensure};
use derive_new::new;
use futures::TryStreamExt;
use git2::Repository;
use relay_packs::{Bounds, GitState, Quarantine, Shape};
use relay_rules::{
    conversations::{CommittedFiles, Conversation, Head},
    events::{Checkpoint, CheckpointKind, FileChange, FileNotes, LeaseState},
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Db, Store, packs::Pack};
use relay_system::crash;
use relay_types::ids::{CommitId, PackId, ProjectId, TreeId};

use super::{cache::Cache, compare::Span, history, packs::chunks_of};
use crate::{errors::is_refusal, identity::Caller};

#[derive(Clone, new)]
pub struct Verifier {
    store: Store,
    cache: Cache,
    /// What one checkpoint may add.
    checkpoint_bounds: Bounds,
    /// No checkpoint's limit applies to a history, but its files must fit a workspace.
    history_bounds: Bounds,
    default_quota: i64,
}

/// A workspace or a checkout as a commit, or as the checkpoint before if nothing has changed.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub commit: CommitId,
    /// `None` if the commit is the checkpoint before.
    pub pack: Option<PackId>,
    /// The live checkpoint, if the pack is only an increment to it.
    pub builds_on: Option<CommitId>,
    pub notes: FileNotes,
}

/// Where a snapshot belongs.
#[derive(Clone, Copy)]
pub struct Lineage {
    pub project: ProjectId,
    /// The conversation's first commit.
    pub first: CommitId,
    /// The checkpoint that the snapshot follows.
    pub base: CommitId,
}

/// A snapshot whose pack has passed quarantine.
pub struct VerifiedSnapshot {
    pub files: CommittedFiles,
    pack: Option<Pack>,
    changed_files: Vec<FileChange>,
}

impl Verifier {
    pub async fn verify_snapshot(
        &self,
        caller: &Caller,
        lineage: Lineage,
        snapshot: Snapshot,
    ) -> anyhow::Result<VerifiedSnapshot> {
        let Lineage {
            project,
            first,
            base,
        } = lineage;
        let commit = snapshot.commit;
        let (pack, file) = if commit == base {
            None
        } else {
            if let Some((pack, live)) = snapshot.pack.zip(snapshot.builds_on) {
                self.complete_increment(caller, lineage, commit, pack, live)
                    .await?;
            }
            Some(
                self.read_staged(caller, project, snapshot.pack, commit, Some(base))
                    .await?,
            )
        }
        .unzip();
        let bounds = self.checkpoint_bounds;
        let examine = move |repo: &Repository| {
            let quarantine = file
                .map(|file| Quarantine::verify(repo, file, commit, Shape::Checkpoint(base), bounds))
                .transpose()?;
            // The pack stays out of the cache, since it is not the project's until its transaction
            // commits.
            if let Some(quarantine) = &quarantine {
                repo.odb()?
                    .add_disk_alternate(&quarantine.objects().to_string_lossy())?;
            }
            let tree = TreeId(repo.find_commit(commit.0)?.tree_id());
            let git = history::summarize(repo, GitState::of(repo, commit, first)?)?;
            let changes = Span::whole(git.base, commit).changes(repo)?;
            Ok((Head { commit, tree }, git, changes))
        };
        let examined = self.cache.read(project, &[base], examine).await;
        let (head, git, changes) = self
            .drop_if_refused(pack.as_ref().map(|pack| pack.id), examined)
            .await?;
        crash::point("pack", "verified");
        Ok(VerifiedSnapshot {
            files: CommittedFiles {
                head,
                notes: snapshot.notes.bounded(),
                git: Some(git),
                changed_count: changes.count,
            },
            pack,
            changed_files: changes.files,
        })
    }

    /// For a conversation whose newest checkpoint has just been committed. The next is verified
    /// against it, while someone waits for a handoff.
    pub fn prepare_for_next(&self, conversation: &Conversation) {
        if conversation.lease_state() == LeaseState::Released {
            self.cache
                .fill_ahead(conversation.project.id, conversation.head.commit);
        }
    }

    /// Verifies a commit with its history, except for that of the commit `known`.
    pub(super) async fn verify_history(
        &self,
        caller: &Caller,
        project: ProjectId,
        pack: Option<PackId>,
        commit: CommitId,
        known: Option<CommitId>,
    ) -> anyhow::Result<(Pack, Quarantine)> {
        let (mut pack, file) = self
            .read_staged(caller, project, pack, commit, known)
            .await?;
        pack.is_history = true;
        let bounds = self.history_bounds;
        let verify = move |repo: &Repository| {
            Quarantine::verify(repo, file, commit, Shape::History(known), bounds)
        };
        let verified = self.cache.read(project, known.as_slice(), verify).await;
        let quarantine = self.drop_if_refused(Some(pack.id), verified).await?;
        Ok((pack, quarantine))
    }

    /// A commit that the project has imported or been given.
    pub async fn starting_point(
        &self,
        project: ProjectId,
        commit: CommitId,
    ) -> anyhow::Result<Head> {
        if !store::packs::has_history(&mut *self.store.connection().await?, project, commit).await?
        {
            bail!(
                Refusal::not_found(format!("the project has no commit {commit}"))
                    .hint("Add it first")
            );
        }
        self.cache.head_of(project, commit).await
    }

    /// Puts in the place of a staged increment the whole pack, which needs no live checkpoint.
    async fn complete_increment(
        &self,
        caller: &Caller,
        Lineage { project, base, .. }: Lineage,
        commit: CommitId,
        increment: PackId,
        live: CommitId,
    ) -> anyhow::Result<()> {
        let mut db = self.store.connection().await?;
        let uploaded = store::packs::uploaded_size(&mut db, increment, caller.account.id).await?;
        ensure!(uploaded.is_some(), not_staged());
        let live = store::packs::find(&mut db, project, live, base).await?;
        drop(db);
        let joined = async {
            let live = live.ok_or_else(|| {
                Refusal::not_found("the live checkpoint that the pack builds on has been replaced")
                    .hint("Send the whole pack")
            })?;
            let packs = [
                self.cache.pack_file(live).await?,
                self.cache.pack_file(increment).await?,
            ];
            let bounds = self.checkpoint_bounds;
            let join =
                move |repo: &Repository| relay_packs::join(repo, packs, commit, base, bounds);
            self.cache.read(project, &[base], join).await
        };
        let whole = self.drop_if_refused(Some(increment), joined.await).await?;

        let mut tx = self.store.begin().await?;
        // If it is kept already, the reply to an earlier try was lost.
        if store::packs::empty_staged(&mut tx, increment).await? {
            let mut chunks = std::pin::pin!(chunks_of(whole));
            let mut number = 0;
            while let Some(chunk) = chunks.try_next().await? {
                store::packs::add_chunk(&mut tx, increment, number, &chunk).await?;
                number += 1;
            }
        }
        Ok(tx.commit().await?)
    }

    async fn read_staged(
        &self,
        caller: &Caller,
        project: ProjectId,
        id: Option<PackId>,
        commit: CommitId,
        parent: Option<CommitId>,
    ) -> anyhow::Result<(Pack, File)> {
        let id = id.ok_or_else(|| {
            Refusal::invalid("the commit comes with no pack").hint("Upload it first")
        })?;
        let mut db = self.store.connection().await?;
        let size = store::packs::uploaded_size(&mut db, id, caller.account.id)
            .await?
            .ok_or_else(not_staged)?;
        let mut storage = store::projects::storage(&mut db, project, self.default_quota).await?;
        if let Some(parent) = parent {
            storage.used -=
                store::packs::replaced_size(&mut db, project, parent, caller.account.id).await?;
        }
        drop(db);
        let pack = Pack {
            id,
            commit,
            parent,
            size,
            is_history: false,
        };
        let room = storage.require_room(size);
        self.drop_if_refused(Some(id), room.map_err(Into::into))
            .await?;
        Ok((pack, self.cache.pack_file(id).await?))
    }

    /// A refused pack will never be kept, so it need not wait for the sweep.
    async fn drop_if_refused<T>(
        &self,
        pack: Option<PackId>,
        result: anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if let Some(pack) = pack
            && result.as_ref().is_err_and(is_refusal)
        {
            store::packs::drop_staged(&mut *self.store.connection().await?, pack).await?;
        }
        result
    }
}

impl VerifiedSnapshot {
    /// Makes the pack the project's and writes the checkpoint's row, in the transaction that holds
    /// the fence.
    pub async fn keep(
        self,
        db: &mut Db,
        conversation: &Conversation,
        checkpoint: &Checkpoint,
    ) -> anyhow::Result<()> {
        if let Some(pack) = &self.pack {
            keep_pack(db, conversation.project.id, pack).await?;
        }
        if checkpoint.kind != CheckpointKind::Salvage {
            store::checkpoints::drop_live(db, conversation.id, checkpoint.generation).await?;
        }
        let pack = self.pack.map(|pack| pack.id);
        Ok(
            store::checkpoints::insert(db, conversation.id, checkpoint, pack, self.changed_files)
                .await?,
        )
    }
}

pub(super) async fn keep_pack(db: &mut Db, project: ProjectId, pack: &Pack) -> anyhow::Result<()> {
    ensure!(store::packs::keep(db, project, pack).await?, not_staged());
    Ok(())
}

fn not_staged() -> Refusal {
    Refusal::not_found("no such pack is staged").hint("Upload it again")
}
