//! A project's files: packs in Postgres, and a Git cache beside them for verifying and comparing.

mod cache;
mod compare;
mod files;
mod import;
mod reading;
mod transfer;

use relay_packs::{Bounds, Quarantine, Shape};
use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId, Generation, PackId, ProjectId, TreeId},
    text::one_line,
    v1,
};
use relay_system::crash;
use time::OffsetDateTime;
use tokio::task::spawn_blocking;

pub use self::{cache::Cache, compare::changed_where, files::with_file, reading::find_commit};
use crate::{
    coordinator::{Call, Coordinator},
    rules::{Conversation, Head, Lease, access, timestamp},
    store::{self, Db, packs::Pack},
};

const MAX_LEFT_OUT: usize = 1000;
const MAX_REMARKS: usize = 4;

/// A worker's snapshot whose pack has passed quarantine.
pub struct Verified {
    pub head: Head,
    pack: Option<Pack>,
    changes: compare::Changes,
    left_out: Vec<v1::LeftOut>,
    left_out_count: i64,
    remarks: Vec<String>,
}

impl Coordinator {
    /// Does a checkpoint's Git work, before any transaction. `first` is the conversation's first commit, and `base`
    /// the one that the snapshot is on top of.
    pub async fn verify_snapshot(
        &self,
        call: &Call,
        project: ProjectId,
        (first, base): (CommitId, CommitId),
        snapshot: Option<v1::Snapshot>,
    ) -> anyhow::Result<Verified> {
        let mut snapshot = snapshot.ok_or_else(|| Refusal::invalid("the snapshot is missing"))?;
        let commit = snapshot.commit.parse::<CommitId>()?;
        let repo = self.cache.holding(project, &[base]).await?;
        let (repo, tree, pack, quarantine) = if commit == base {
            let tree = TreeId(repo.find_commit(commit.0)?.tree_id());
            (repo, tree, None, None)
        } else {
            let (pack, file) = self
                .read_uploaded(call, project, &snapshot.pack_id, commit, Some(base))
                .await?;
            let (shape, bounds) = (
                Shape::Checkpoint(base),
                Bounds::from(&self.settings.limits.for_workers()),
            );
            let verify = move || {
                Quarantine::verify(&repo, file, commit, shape, bounds)
                    .map(|quarantine| (repo, quarantine))
            };
            let (repo, quarantine) = self
                .or_drop_staged(pack.id, spawn_blocking(verify).await?)
                .await?;
            (repo, quarantine.tree, Some(pack), Some(quarantine))
        };
        // The pack stays out of the cache: it is not the project's until its transaction commits.
        let compare = move || {
            if let Some(quarantine) = &quarantine {
                repo.odb()?
                    .add_disk_alternate(&quarantine.objects().to_string_lossy())?;
            }
            compare::changes(&repo, first, commit)
        };
        let changes = spawn_blocking(compare).await??;
        crash::point("pack", "verified");
        let left_out_count = snapshot.left_out_count.max(snapshot.left_out.len() as i64);
        snapshot.left_out.truncate(MAX_LEFT_OUT);
        let remarks = snapshot
            .remarks
            .iter()
            .take(MAX_REMARKS)
            .map(|remark| one_line(remark, 500))
            .collect();
        Ok(Verified {
            head: Head { commit, tree },
            pack,
            changes,
            remarks,
            left_out: snapshot.left_out,
            left_out_count,
        })
    }

    async fn read_uploaded(
        &self,
        call: &Call,
        project: ProjectId,
        pack: &str,
        commit: CommitId,
        parent: Option<CommitId>,
    ) -> anyhow::Result<(Pack, std::fs::File)> {
        let (mut db, id) = (self.store.connection().await?, pack.parse::<PackId>()?);
        let size = store::packs::uploaded_size(&mut db, id, call.account.id)
            .await?
            .ok_or_else(not_staged)?;
        let quota = store::projects::quota(&mut db, project)
            .await?
            .unwrap_or(self.settings.limits.max_project);
        let room = access::require_room(
            store::packs::project_size(&mut db, project).await? + size,
            quota,
        );
        drop(db);
        self.or_drop_staged(id, room.map_err(Into::into)).await?;
        Ok((
            Pack {
                id,
                commit,
                parent,
                size,
                is_history: false,
            },
            self.cache.read_pack(id).await?,
        ))
    }

    /// A refused pack will never be kept, so it need not wait for the sweep.
    async fn or_drop_staged<T>(
        &self,
        pack: PackId,
        result: anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if result.as_ref().is_err_and(|error| error.is::<Refusal>()) {
            store::packs::drop_staged(&mut *self.store.connection().await?, pack).await?;
        }
        result
    }
}

impl Verified {
    /// The checkpoint as people will see it, covering the lease's events up to the worker's number `last_event`.
    pub async fn describe(
        &self,
        db: &mut Db,
        conversation: &Conversation,
        lease: &Lease,
        kind: v1::CheckpointKind,
        last_event: i64,
    ) -> sqlx::Result<v1::Checkpoint> {
        let covers_seq = match kind {
            v1::CheckpointKind::Salvage => None,
            _ => store::events::seq_of(db, conversation.id, lease.generation, last_event).await?,
        };
        Ok(v1::Checkpoint {
            generation: lease.generation.0,
            worker: lease.worker.name.clone(),
            driver: lease.driver.name.clone(),
            covers_seq: covers_seq.unwrap_or_default(),
            ..self.summary(kind, conversation.now)
        })
    }

    /// What the files alone say of the checkpoint.
    pub fn summary(&self, kind: v1::CheckpointKind, now: OffsetDateTime) -> v1::Checkpoint {
        v1::Checkpoint {
            commit: self.head.commit.to_string(),
            tree: self.head.tree.to_string(),
            checkpoint_kind: kind.into(),
            left_out: self.left_out.clone(),
            left_out_count: self.left_out_count,
            changed_count: self.changes.count,
            remarks: self.remarks.clone(),
            created_at: Some(timestamp(now)),
            ..Default::default()
        }
    }

    /// Makes the pack the project's and writes the checkpoint's row, in the transaction that holds the fence.
    pub async fn keep(
        self,
        db: &mut Db,
        project: ProjectId,
        conversation: ConversationId,
        checkpoint: &v1::Checkpoint,
    ) -> anyhow::Result<()> {
        if let Some(pack) = &self.pack
            && !store::packs::keep(db, project, pack).await?
        {
            return Err(not_staged().into());
        }
        if checkpoint.checkpoint_kind() != v1::CheckpointKind::Salvage {
            store::checkpoints::drop_live(db, conversation, Generation(checkpoint.generation))
                .await?;
        }
        Ok(store::checkpoints::insert(
            db,
            conversation,
            checkpoint,
            self.pack.map(|pack| pack.id),
            self.changes.files,
        )
        .await?)
    }
}

fn not_staged() -> Refusal {
    Refusal::not_found("no such pack is staged").hint("Upload it again")
}
