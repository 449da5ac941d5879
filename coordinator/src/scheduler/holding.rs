//! What a worker reads and writes under a lease. Each write checks its fence inside the transaction that writes.

use anyhow::Context;
use relay_proto::{
    Refusal,
    ids::Fence,
    v1::{
        self, CheckpointKind, ErrorReason, Event, LeaseState, PromptOrigin, event::Kind,
        release_lease_request,
    },
};
use relay_system::crash;

use super::lock;
use crate::{
    checkpoints::Verified,
    coordinator::{Call, Coordinator},
    rules::{Conversation, Files, Lease, Release, time_of, timestamp},
    store::{self, Db},
};

const HISTORY_PAGE: i64 = 1000;

impl Coordinator {
    pub async fn get_briefing(
        &self,
        call: &Call,
        request: v1::GetBriefingRequest,
    ) -> anyhow::Result<v1::GetBriefingResponse> {
        let mut tx = self.store.snapshot().await?;
        let Conversation {
            id, task, erasures, ..
        } = self.read_held(&mut tx, call, request.fence).await?;
        let context = store::contexts::get(&mut tx, id, 0)
            .await?
            .map(|context| context.text)
            .unwrap_or_default();
        let delivered =
            store::events::prompts(&mut tx, id, Some(task.number), (0, task.delivered), None)
                .await?;
        Ok(v1::GetBriefingResponse {
            context,
            delivered_prompts: task_prompts(delivered, PromptOrigin::AdoptedAnswered),
            erasures,
        })
    }

    pub async fn list_history(
        &self,
        call: &Call,
        request: v1::ListHistoryRequest,
    ) -> anyhow::Result<v1::ListHistoryResponse> {
        let mut tx = self.store.snapshot().await?;
        let conversation = self.read_held(&mut tx, call, request.fence).await?;
        let mut events =
            store::events::page(&mut tx, conversation.id, request.after_seq, HISTORY_PAGE).await?;
        let next_after_seq = events.last().map_or(request.after_seq, |event| event.seq);
        // A suggestion reaches no workspace, and a reply repeats its pieces.
        events
            .retain(|event| !matches!(event.kind, Some(Kind::Suggestion(_) | Kind::ReplyPiece(_))));
        Ok(v1::ListHistoryResponse {
            events,
            next_after_seq,
        })
    }

    pub async fn append_events(
        &self,
        call: &Call,
        request: v1::AppendEventsRequest,
    ) -> anyhow::Result<v1::AppendEventsResponse> {
        let fence = self.fence(request.fence)?;
        if !request.salvage
            && let Some(acknowledged) = self
                .append_without_a_lock(call, fence, &request.events)
                .await?
        {
            return Ok(v1::AppendEventsResponse { acknowledged });
        }
        let mut tx = self.begin(call).await?;
        let mut conversation = store::conversations::lock(&mut tx, fence.conversation)
            .await?
            .ok_or_else(never_held)?;
        if !request.salvage {
            let acknowledged = conversation.report(
                call.worker()?,
                fence.generation,
                request.events,
                &self.settings.policy(),
            )?;
            self.commit("events", tx, &conversation, None).await?;
            return Ok(v1::AppendEventsResponse { acknowledged });
        }
        let mut lease = own_lease(&mut tx, call, fence).await?;
        lease.require_ended()?;
        let (at, generation) = (Some(timestamp(conversation.now)), fence.generation.0);
        let late = lease
            .take_new(request.events)?
            .into_iter()
            .map(|(seq, kind)| Event {
                seq,
                at,
                task: 0,
                generation,
                kind: Some(kind),
            });
        store::events::salvage(
            &mut tx,
            fence.conversation,
            fence.generation,
            &late.collect::<Vec<_>>(),
        )
        .await?;
        store::leases::save(&mut tx, fence.conversation, &lease).await?;
        tx.commit().await?;
        Ok(v1::AppendEventsResponse {
            acknowledged: lease.acknowledged,
        })
    }

    /// The usual batch takes three statements this way, and eleven under the lock. `None` leaves any other to the lock,
    /// with every refusal.
    async fn append_without_a_lock(
        &self,
        call: &Call,
        fence: Fence,
        events: &[Event],
    ) -> anyhow::Result<Option<i64>> {
        let mut db = self.store.connection().await?;
        let Some(before) = store::conversations::load(&mut db, fence.conversation).await? else {
            return Ok(None);
        };
        let mut conversation = before.clone();
        let reported = conversation.report(
            call.worker()?,
            fence.generation,
            events.to_vec(),
            &self.settings.policy(),
        );
        let Some(acknowledged) = reported
            .ok()
            .filter(|_| conversation.has_only_grown(&before))
        else {
            return Ok(None);
        };
        crash::point("events", "written");
        if !store::events::append_if_unmoved(
            &mut db,
            &conversation,
            acknowledged,
            &call.fingerprint,
        )
        .await?
        {
            return Ok(None);
        }
        crash::point("events", "committed");
        self.announce(&conversation);
        Ok(Some(acknowledged))
    }

    pub async fn save_snapshot(
        &self,
        call: &Call,
        request: v1::SaveSnapshotRequest,
    ) -> anyhow::Result<v1::SaveSnapshotResponse> {
        let fence = self.fence(request.fence)?;
        let kind = if request.salvage {
            CheckpointKind::Salvage
        } else {
            CheckpointKind::Live
        };
        let (before, lease) = self.read_own(call, fence).await?;
        match kind {
            CheckpointKind::Salvage => lease.require_ended()?,
            _ => drop(before.open_lease(lease.worker.id, fence.generation)?),
        }
        let verified = self
            .verify_snapshot(
                call,
                before.project.id,
                (before.base, lease.base),
                request.snapshot,
            )
            .await?;

        let mut tx = self.begin(call).await?;
        let mut conversation = lock(&mut tx, fence.conversation).await?;
        let checkpoint = verified
            .describe(&mut tx, &conversation, &lease, kind, request.last_event)
            .await?;
        let repeated = match kind {
            CheckpointKind::Salvage => {
                conversation.keep_salvage(checkpoint.clone());
                store::checkpoints::has_tree(
                    &mut tx,
                    conversation.id,
                    lease.generation,
                    verified.head.tree,
                )
                .await?
            }
            _ => {
                let repeated = conversation.head == verified.head;
                conversation.save_live(
                    lease.worker.id,
                    fence.generation,
                    request.last_event,
                    verified.head,
                )?;
                repeated
            }
        };
        if !repeated {
            verified
                .keep(
                    &mut tx,
                    conversation.project.id,
                    conversation.id,
                    &checkpoint,
                )
                .await?;
            self.commit("snapshot", tx, &conversation, None).await?;
        }
        Ok(v1::SaveSnapshotResponse {})
    }

    pub async fn release_lease(
        &self,
        call: &Call,
        request: v1::ReleaseLeaseRequest,
    ) -> anyhow::Result<v1::ReleaseLeaseResponse> {
        let fence = self.fence(request.fence.clone())?;
        let (before, lease) = self.read_own(call, fence).await?;
        if is_released_by_its_worker(&lease) {
            return Ok(v1::ReleaseLeaseResponse {});
        }
        before.open_lease(lease.worker.id, fence.generation)?;
        let verified: Option<Verified> = match &request.files {
            Some(release_lease_request::Files::Snapshot(snapshot)) => Some(
                self.verify_snapshot(
                    call,
                    before.project.id,
                    (before.base, lease.base),
                    Some(snapshot.clone()),
                )
                .await?,
            ),
            _ => None,
        };

        let mut tx = self.begin(call).await?;
        let mut conversation = lock(&mut tx, fence.conversation).await?;
        if is_released_by_its_worker(&own_lease(&mut tx, call, fence).await?) {
            return Ok(v1::ReleaseLeaseResponse {});
        }
        let files = match (verified, &request.files) {
            (Some(verified), _) => {
                let mut checkpoint = verified
                    .describe(
                        &mut tx,
                        &conversation,
                        &lease,
                        CheckpointKind::Final,
                        request.last_event,
                    )
                    .await?;
                checkpoint.confirmation = request.confirmation;
                let head = verified.head;
                verified
                    .keep(
                        &mut tx,
                        conversation.project.id,
                        conversation.id,
                        &checkpoint,
                    )
                    .await?;
                Files::Saved(head, Box::new(checkpoint))
            }
            (None, Some(release_lease_request::Files::CheckpointError(error))) => {
                Files::Failed(error.clone())
            }
            (None, _) => Files::Untouched,
        };
        let release = Release {
            last_event: request.last_event,
            confirmation: request.confirmation(),
            // A reason from a newer worker is still a reason: it must not read as "finished".
            reason: v1::StopReason::try_from(request.reason)
                .unwrap_or(v1::StopReason::WorkerStopped),
            resets_at: request.resets_at.and_then(time_of),
            detail: request.detail,
            files,
        };
        let team = store::workers::team(&mut tx, &conversation.project, None).await?;
        conversation.release(
            lease.worker.id,
            fence.generation,
            release,
            &team,
            &self.settings.policy(),
        )?;
        self.commit("release", tx, &conversation, Some(&team))
            .await?;
        Ok(v1::ReleaseLeaseResponse {})
    }

    pub(super) fn fence(&self, wire: Option<v1::Fence>) -> Result<Fence, Refusal> {
        let fence = relay_proto::read_fence(wire.as_ref())?;
        if fence.epoch != self.epoch {
            return Err(Refusal::new(
                ErrorReason::Fenced,
                "the lease is from another epoch of the database",
            ));
        }
        Ok(fence)
    }

    async fn read_held(
        &self,
        db: &mut Db,
        call: &Call,
        fence: Option<v1::Fence>,
    ) -> anyhow::Result<Conversation> {
        let fence = self.fence(fence)?;
        let conversation = store::conversations::load(db, fence.conversation)
            .await?
            .ok_or_else(never_held)?;
        conversation.open_lease(call.worker()?, fence.generation)?;
        Ok(conversation)
    }

    /// A first look with no lock, to spare the Git work where the write will be refused anyway.
    async fn read_own(&self, call: &Call, fence: Fence) -> anyhow::Result<(Conversation, Lease)> {
        let mut tx = self.store.snapshot().await?;
        let lease = own_lease(&mut tx, call, fence).await?;
        Ok((
            store::conversations::load(&mut tx, fence.conversation)
                .await?
                .context("load the conversation")?,
            lease,
        ))
    }
}

/// The prompts among the events, but for those of one origin.
pub(super) fn task_prompts(events: Vec<Event>, except: PromptOrigin) -> Vec<v1::TaskPrompt> {
    let prompt = |event: Event| match event.kind {
        Some(Kind::Prompt(prompt)) if prompt.origin() != except => Some(v1::TaskPrompt {
            seq: event.seq,
            author: prompt.author,
            text: prompt.text,
        }),
        _ => None,
    };
    events.into_iter().filter_map(prompt).collect()
}

pub(super) async fn own_lease(db: &mut Db, call: &Call, fence: Fence) -> anyhow::Result<Lease> {
    let lease = store::leases::get(db, fence.conversation, fence.generation).await?;
    Ok(lease
        .filter(|lease| Some(lease.worker.id) == call.worker)
        .ok_or_else(never_held)?)
}

/// True when the reply to a release was lost, and the worker asks again.
fn is_released_by_its_worker(lease: &Lease) -> bool {
    lease.state == LeaseState::Released && !lease.fenced
}

pub(super) fn never_held() -> Refusal {
    Refusal::new(ErrorReason::Fenced, "this worker has never held that lease")
}
