//! What a worker reads and writes under a lease. Each write checks its fence inside the transaction
//! that writes.

use anyhow::ensure;
use derive_new::new;
use jiff::Timestamp;
use relay_rules::{
    conversations::{Conversation, Lease, Policy, Release, ReleasedFiles, RunEnd},
    events::{CheckpointKind, Confirmation, Event, LeaseState, PromptOrigin, ReportedEvent},
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, Store, Tx, events::PromptRange};

use relay_types::ids::{CommitId, Epoch, Fence, Seq};

use super::{
    committer::{Committer, lock_conversation},
    event_writer::EventWriter,
    orders::{TaskPrompt, task_prompts},
};
use crate::{
    checkpoints::{Lineage, Snapshot, VerifiedSnapshot, Verifier},
    identity::{Caller, begin},
};

const HISTORY_PAGE: i64 = 1000;

#[derive(Clone, new)]
pub struct Leases {
    store: Store,
    verifier: Verifier,
    committer: Committer,
    event_writer: EventWriter,
    policy: Policy,
    epoch: Epoch,
}

/// What a new thread must be told.
pub struct Briefing {
    /// `HANDOFF.md`, which a conversation's first run does not have.
    pub context: Option<String>,
    pub delivered_prompts: Vec<TaskPrompt>,
    pub earlier_images: Vec<TaskPrompt>,
    pub erasures: i32,
    /// Where the next page of prompts begins, if there may be one.
    pub next_after: Option<Seq>,
}

pub struct HistoryPage {
    pub events: Vec<Event>,
    pub next_after: Seq,
}

/// Where and on top of what to send an ended lease's salvage.
pub struct SalvageTarget {
    pub fence: Fence,
    pub base: CommitId,
}

pub struct LeaseEnd {
    /// The worker's number of the lease's last event.
    pub last_event: i64,
    pub confirmation: Confirmation,
    pub end: RunEnd,
    pub detail: String,
    pub resets_at: Option<Timestamp>,
    /// The last snapshot, or why there is none. `None` if the run ended before it had a workspace.
    pub files: Option<Result<Snapshot, String>>,
}

impl Leases {
    /// It has the prompts that come after event `after`.
    pub async fn briefing(
        &self,
        caller: &Caller,
        fence: Fence,
        after: Seq,
    ) -> anyhow::Result<Briefing> {
        let mut tx = self.store.snapshot().await?;
        let Conversation {
            id, task, erasures, ..
        } = self.read_held(&mut tx, caller, fence).await?;
        let delivered = PromptRange {
            task: Some(task.number),
            after,
            through: task.delivered,
            limit: None,
        };
        let events = store::events::prompts(&mut tx, id, delivered).await?;
        let newest = events.last().map(|event| event.seq);
        Ok(Briefing {
            context: store::contexts::get(&mut tx, id, None)
                .await?
                .map(|context| context.text),
            delivered_prompts: task_prompts(events, PromptOrigin::AdoptedAnswered),
            earlier_images: super::images::earlier(&mut tx, id, &task).await?,
            next_after: newest.filter(|seq| *seq < task.delivered),
            erasures,
        })
    }

    pub async fn history(
        &self,
        caller: &Caller,
        fence: Fence,
        after: Seq,
    ) -> anyhow::Result<HistoryPage> {
        let mut tx = self.store.snapshot().await?;
        let conversation = self.read_held(&mut tx, caller, fence).await?;
        let mut events = store::events::page(&mut tx, conversation.id, after, HISTORY_PAGE)
            .await?
            .events;
        let next_after = events.last().map_or(after, |event| event.seq);
        events.retain(|event| event.kind.is_for_workspace());
        Ok(HistoryPage { events, next_after })
    }

    /// Returns how many of the worker's events are then stored.
    pub async fn append_events(
        &self,
        caller: &Caller,
        fence: Fence,
        events: Vec<ReportedEvent>,
    ) -> anyhow::Result<i64> {
        self.require_epoch(fence)?;
        if let Some(acknowledged) = self.event_writer.append(caller, fence, &events).await {
            return Ok(acknowledged);
        }
        Box::pin(self.append_under_lock(caller, fence, events)).await
    }

    async fn append_under_lock(
        &self,
        caller: &Caller,
        fence: Fence,
        events: Vec<ReportedEvent>,
    ) -> anyhow::Result<i64> {
        let (tx, mut conversation) = self.lock(caller, fence).await?;
        let acknowledged =
            conversation.report(caller.worker()?, fence.generation, events, &self.policy)?;
        self.committer.commit("events", tx, &conversation).await?;
        self.event_writer.remember(conversation.into());
        Ok(acknowledged)
    }

    /// Keeps the events of an ended lease apart from the transcript.
    pub async fn salvage_events(
        &self,
        caller: &Caller,
        fence: Fence,
        events: Vec<ReportedEvent>,
    ) -> anyhow::Result<i64> {
        self.require_epoch(fence)?;
        let (mut tx, conversation) = self.lock(caller, fence).await?;
        let mut lease = own_lease(&mut tx, caller, fence).await?;
        let salvaged = lease.take_salvage(events, conversation.now)?;
        store::events::insert_salvage(&mut tx, conversation.id, fence.generation, &salvaged)
            .await?;
        let named = relay_rules::images::stored_in(salvaged.iter().map(|event| &event.kind));
        store::images::keep(&mut tx, conversation.project.id, &named).await?;
        store::leases::save(&mut tx, conversation.id, &lease).await?;
        tx.commit().await?;
        Ok(lease.acknowledged)
    }

    /// `last_event` is the worker's number of the last event before the snapshot began.
    pub async fn save_live(
        &self,
        caller: &Caller,
        fence: Fence,
        snapshot: Snapshot,
        last_event: i64,
    ) -> anyhow::Result<()> {
        let worker = caller.worker()?;
        let (before, lease) = self.read_own(caller, fence).await?;
        before.open_lease(worker, fence.generation)?;
        let verified = self.verify(caller, &before, &lease, snapshot).await?;

        let (mut tx, mut conversation) = self.lock(caller, fence).await?;
        let is_repeated = conversation.head == verified.files.head;
        conversation.save_live(worker, fence.generation, last_event, verified.files.head)?;
        if is_repeated {
            return Ok(());
        }
        let covers_seq = covered_seq(&mut tx, fence, last_event).await?;
        let checkpoint =
            verified
                .files
                .checkpoint(CheckpointKind::Live, &lease, covers_seq, conversation.now);
        verified.keep(&mut tx, &conversation, &checkpoint).await?;
        self.committer.commit("snapshot", tx, &conversation).await
    }

    /// Keeps the files of an ended lease apart from the checkpoints.
    pub async fn salvage_files(
        &self,
        caller: &Caller,
        fence: Fence,
        snapshot: Snapshot,
    ) -> anyhow::Result<()> {
        let (before, lease) = self.read_own(caller, fence).await?;
        lease.require_ended()?;
        let verified = self.verify(caller, &before, &lease, snapshot).await?;

        let (mut tx, mut conversation) = self.lock(caller, fence).await?;
        let files = &verified.files;
        let stored = store::checkpoints::with_tree(
            &mut tx,
            conversation.id,
            fence.generation,
            files.head.tree,
        )
        .await?;
        if stored
            .iter()
            .any(|checkpoint| files.adds_nothing_to(checkpoint))
        {
            return Ok(());
        }
        let checkpoint =
            verified
                .files
                .checkpoint(CheckpointKind::Salvage, &lease, 0, conversation.now);
        verified.keep(&mut tx, &conversation, &checkpoint).await?;
        conversation.keep_salvage(checkpoint);
        self.committer.commit("snapshot", tx, &conversation).await
    }

    /// Commits the final checkpoint, the context and the release together.
    pub async fn release(
        &self,
        caller: &Caller,
        fence: Fence,
        end: LeaseEnd,
    ) -> anyhow::Result<()> {
        let worker = caller.worker()?;
        let (before, lease) = self.read_own(caller, fence).await?;
        // The worker asks again if the reply to its release was lost.
        if lease.state == LeaseState::Released {
            return Ok(());
        }
        before.open_lease(worker, fence.generation)?;
        let verified = match end.files {
            Some(Ok(snapshot)) => Some(Ok(self.verify(caller, &before, &lease, snapshot).await?)),
            Some(Err(error)) => Some(Err(error)),
            None => None,
        };

        let (mut tx, mut conversation) = self.lock(caller, fence).await?;
        if own_lease(&mut tx, caller, fence).await?.state == LeaseState::Released {
            return Ok(());
        }
        let files = match verified {
            Some(Ok(verified)) => {
                let covers_seq = covered_seq(&mut tx, fence, end.last_event).await?;
                let mut checkpoint = verified.files.checkpoint(
                    CheckpointKind::Final,
                    &lease,
                    covers_seq,
                    conversation.now,
                );
                checkpoint.confirmation = Some(end.confirmation);
                verified.keep(&mut tx, &conversation, &checkpoint).await?;
                ReleasedFiles::Saved(Box::new(checkpoint))
            }
            Some(Err(error)) => ReleasedFiles::Failed(error),
            None => ReleasedFiles::Untouched,
        };
        let release = Release {
            last_event: end.last_event,
            end: end.end,
            detail: end.detail,
            resets_at: end.resets_at,
            files,
        };
        let team = store::teams::load(&mut tx, &conversation.project, None).await?;
        conversation.release(worker, fence.generation, release, &team, &self.policy)?;
        self.committer
            .commit_and_wake("release", tx, &conversation, &team)
            .await?;
        self.verifier.prepare_for_next(&conversation);
        Ok(())
    }

    /// A lease from before a restore gets a stand-in. `first_event` is the worker's number of the
    /// first event that it still has, or 0.
    pub async fn begin_salvage(
        &self,
        caller: &Caller,
        lost: Fence,
        first_event: i64,
    ) -> anyhow::Result<SalvageTarget> {
        let worker = caller.worker()?;
        let mut tx = begin(&self.store, caller).await?;
        if lost.epoch == self.epoch {
            let lease = own_lease(&mut tx, caller, lost).await?;
            return Ok(SalvageTarget {
                fence: lost,
                base: lease.base,
            });
        }
        // The lease may be newer than the backup, so a grant for the project is all that can be
        // asked of the worker.
        let id = lost.conversation;
        let visible = store::conversations::matching(
            &mut tx,
            Some(caller.account.id),
            Some(worker),
            &id.to_string(),
        )
        .await?;
        ensure!(visible == [id], never_held());
        let mut conversation = lock_conversation(&mut tx, id).await?;
        let stand_in =
            store::leases::stand_in(&mut tx, lost, worker, first_event.max(1) - 1).await?;
        if stand_in.is_new && first_event > 0 {
            let name = store::workers::full_name(&mut tx, worker).await?;
            conversation.note_stand_in(&name, stand_in.generation);
        }
        self.committer.commit("salvage", tx, &conversation).await?;
        Ok(SalvageTarget {
            fence: Fence {
                conversation: id,
                generation: stand_in.generation,
                epoch: self.epoch,
            },
            base: conversation.base,
        })
    }

    async fn verify(
        &self,
        caller: &Caller,
        conversation: &Conversation,
        lease: &Lease,
        snapshot: Snapshot,
    ) -> anyhow::Result<VerifiedSnapshot> {
        let lineage = Lineage {
            project: conversation.project.id,
            first: conversation.base,
            base: lease.base,
        };
        self.verifier
            .verify_snapshot(caller, lineage, snapshot)
            .await
    }

    async fn lock(&self, caller: &Caller, fence: Fence) -> anyhow::Result<(Tx, Conversation)> {
        let mut tx = begin(&self.store, caller).await?;
        let conversation = store::conversations::lock(&mut tx, fence.conversation).await?;
        Ok((tx, conversation.ok_or_else(never_held)?))
    }

    async fn read_held(
        &self,
        db: &mut Db,
        caller: &Caller,
        fence: Fence,
    ) -> anyhow::Result<Conversation> {
        self.require_epoch(fence)?;
        let conversation = store::conversations::load(db, fence.conversation)
            .await?
            .ok_or_else(never_held)?;
        conversation.open_lease(caller.worker()?, fence.generation)?;
        Ok(conversation)
    }

    /// Takes a first look with no lock, to spare the Git work where the write will be refused
    /// anyway.
    async fn read_own(
        &self,
        caller: &Caller,
        fence: Fence,
    ) -> anyhow::Result<(Conversation, Lease)> {
        self.require_epoch(fence)?;
        let mut tx = self.store.snapshot().await?;
        let lease = own_lease(&mut tx, caller, fence).await?;
        let conversation = store::conversations::load(&mut tx, fence.conversation).await?;
        Ok((conversation.ok_or_else(never_held)?, lease))
    }

    fn require_epoch(&self, fence: Fence) -> Result<(), Refusal> {
        if fence.epoch == self.epoch {
            return Ok(());
        }
        Err(Refusal::new(
            ErrorReason::Fenced,
            "the lease is from another epoch of the database",
        ))
    }
}

async fn own_lease(db: &mut Db, caller: &Caller, fence: Fence) -> anyhow::Result<Lease> {
    let worker = caller.worker()?;
    let lease = store::leases::get(db, fence.conversation, fence.generation).await?;
    Ok(lease
        .filter(|lease| lease.holder.is_worker(worker))
        .ok_or_else(never_held)?)
}

/// The place in the transcript of the worker's event `last_event`.
async fn covered_seq(db: &mut Db, fence: Fence, last_event: i64) -> sqlx::Result<Seq> {
    Ok(
        store::events::seq_of(db, fence.conversation, fence.generation, last_event)
            .await?
            .unwrap_or_default(),
    )
}

fn never_held() -> Refusal {
    Refusal::new(ErrorReason::Fenced, "this worker has never held that lease")
}
