//! A lease's calls to the coordinator, which last through any outage.

use std::fs::File;

use backon::Retryable;
use relay_client::dial::Channel;
use relay_program::describe;
use relay_proto::{
    Refusal, v1,
    v1::{ErrorReason, lease_service_client::LeaseServiceClient},
};
use relay_types::ids::{CommitId, Fence, Seq};
use tokio_util::sync::CancellationToken;
use tonic::{Response, Status};

use crate::{
    backoff::{BACKOFF, PACK_BACKOFF},
    link::Link,
};

/// A fault inside the coordinator may pass, but must not hold a lease for ever.
const TRIES_AFTER_FAULT: u32 = 5;

pub struct LeaseClient<'a> {
    pub link: &'a Link,
    pub shutdown: &'a CancellationToken,
}

impl LeaseClient<'_> {
    /// With the prompts of all its pages.
    pub async fn briefing(&self, fence: Fence) -> anyhow::Result<v1::GetBriefingResponse> {
        let mut briefing = self.briefing_page(fence, 0).await?;
        while briefing.next_after_seq > 0 {
            let page = self.briefing_page(fence, briefing.next_after_seq).await?;
            briefing.delivered_prompts.extend(page.delivered_prompts);
            briefing.next_after_seq = page.next_after_seq;
        }
        Ok(briefing)
    }

    async fn briefing_page(
        &self,
        fence: Fence,
        after_seq: Seq,
    ) -> anyhow::Result<v1::GetBriefingResponse> {
        let request = v1::GetBriefingRequest {
            fence: Some(fence.into()),
            after_seq,
        };
        self.call(request, |mut client, request| async move {
            client.get_briefing(request).await
        })
        .await
    }

    pub async fn history(
        &self,
        fence: Fence,
        after_seq: Seq,
    ) -> anyhow::Result<v1::ListHistoryResponse> {
        let request = v1::ListHistoryRequest {
            fence: Some(fence.into()),
            after_seq,
        };
        self.call(request, |mut client, request| async move {
            client.list_history(request).await
        })
        .await
    }

    /// Returns the number of the last event that is stored.
    pub async fn append_events(&self, request: v1::AppendEventsRequest) -> anyhow::Result<i64> {
        let reply = self.call(request, |mut client, request| async move {
            client.append_events(request).await
        });
        Ok(reply.await?.acknowledged)
    }

    /// Returns the pack's id.
    pub async fn upload_pack(&self, pack: &File) -> anyhow::Result<String> {
        self.persist_with(PACK_BACKOFF, || {
            relay_client::packs::upload(self.link.channel(), pack, |_| {})
        })
        .await
    }

    pub async fn save_snapshot(&self, request: v1::SaveSnapshotRequest) -> anyhow::Result<()> {
        self.call(request, |mut client, request| async move {
            client.save_snapshot(request).await
        })
        .await
        .map(drop)
    }

    /// The fence under which an ended lease's salvage goes, and the commit to build it on.
    pub async fn begin_salvage(
        &self,
        ended: Fence,
        first_event: i64,
    ) -> anyhow::Result<(Fence, CommitId)> {
        let request = v1::BeginSalvageRequest {
            fence: Some(ended.into()),
            first_event,
        };
        let reply = self
            .call(request, |mut client, request| async move {
                client.begin_salvage(request).await
            })
            .await?;
        Ok((
            relay_proto::read_fence(reply.fence.as_ref())?,
            reply.base_commit.parse()?,
        ))
    }

    pub async fn release(&self, request: v1::ReleaseLeaseRequest) -> anyhow::Result<()> {
        self.call(request, |mut client, request| async move {
            client.release_lease(request).await
        })
        .await
        .map(drop)
    }

    /// Repeats a call until the coordinator answers it. Gives up only when the worker is shutting
    /// down, with an `Unavailable` refusal; the journal then has what the next start needs.
    pub async fn persist<T, F: Future<Output = anyhow::Result<T>>>(
        &self,
        call: impl Fn() -> F,
    ) -> anyhow::Result<T> {
        self.persist_with(BACKOFF, call).await
    }

    async fn persist_with<T, F: Future<Output = anyhow::Result<T>>>(
        &self,
        pauses: backon::ExponentialBuilder,
        call: impl Fn() -> F,
    ) -> anyhow::Result<T> {
        let attempt = || async {
            loop {
                let reconnected = self.link.reconnected();
                tokio::select! {
                    result = call() => return result,
                    // The call is on the old connection, where it could wait for minutes.
                    () = reconnected => {}
                }
            }
        };
        let mut faults = 0;
        let may_pass = |error: &anyhow::Error| {
            if is_refused(error, ErrorReason::Internal) {
                faults += 1;
                return faults <= TRIES_AFTER_FAULT;
            }
            is_outage(error) && !self.shutdown.is_cancelled()
        };
        let mut last_cause = String::new();
        let log = |error: &anyhow::Error, _| {
            let cause = describe(error);
            if cause != last_cause {
                tracing::warn!("trying again until the coordinator takes it: {cause}");
                last_cause = cause;
            }
        };
        match attempt.retry(pauses).when(may_pass).notify(log).await {
            Err(error) if is_outage(&error) => {
                Err(Refusal::new(ErrorReason::Unavailable, describe(&error))
                    .hint("The files are safe, and the next `relay-worker run` will send them")
                    .into())
            }
            result => result,
        }
    }

    async fn call<Q: Clone, A, F: Future<Output = Result<Response<A>, Status>>>(
        &self,
        request: Q,
        rpc: impl Fn(LeaseServiceClient<Channel>, Q) -> F,
    ) -> anyhow::Result<A> {
        self.persist(|| async { Ok(rpc(self.link.client(), request.clone()).await?.into_inner()) })
            .await
    }
}

pub fn is_refused(error: &anyhow::Error, reason: ErrorReason) -> bool {
    Refusal::behind(error).is_some_and(|refusal| refusal.reason == reason)
}

/// Whether nothing more can be sent under this lease for now: it was taken over, or the worker is
/// stopping during an outage.
pub fn ends_all_calls(error: &anyhow::Error) -> bool {
    is_refused(error, ErrorReason::Fenced) || is_refused(error, ErrorReason::Unavailable)
}

fn is_outage(error: &anyhow::Error) -> bool {
    [
        ErrorReason::Unavailable,
        ErrorReason::WrongPin,
        ErrorReason::Suspended,
    ]
    .into_iter()
    .any(|reason| is_refused(error, reason))
}

#[cfg(test)]
mod tests {
    use std::{cell::RefCell, collections::VecDeque};

    use super::*;

    /// Gives these refusals in turn, then succeeds. Returns the outcome and how many were not
    /// reached.
    async fn after(
        refusals: &[ErrorReason],
        shutdown: CancellationToken,
    ) -> (Option<ErrorReason>, usize) {
        let link = Link::unconnected();
        let client = LeaseClient {
            link: &link,
            shutdown: &shutdown,
        };
        let left = RefCell::new(VecDeque::from(refusals.to_vec()));
        let call = || async {
            match left.borrow_mut().pop_front() {
                Some(reason) => Err(Refusal::new(reason, "no").into()),
                None => Ok(()),
            }
        };
        let error = client.persist(call).await.err();
        let reason = error.map(|error| Refusal::behind(&error).unwrap().reason);
        (reason, left.borrow().len())
    }

    #[tokio::test(start_paused = true)]
    async fn an_outage_is_outlasted_a_fault_is_tried_a_few_times_and_a_refusal_once() {
        let running = CancellationToken::new;
        assert_eq!(
            after(&[ErrorReason::Unavailable; 50], running()).await,
            (None, 0)
        );
        assert_eq!(
            after(&[ErrorReason::Internal; 5], running()).await,
            (None, 0)
        );
        assert_eq!(
            after(&[ErrorReason::Internal; 7], running()).await,
            (Some(ErrorReason::Internal), 1)
        );
        assert_eq!(
            after(&[ErrorReason::Fenced; 2], running()).await,
            (Some(ErrorReason::Fenced), 1)
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_worker_that_is_shutting_down_does_not_wait_for_an_outage_to_end() {
        let shutdown = CancellationToken::new();
        shutdown.cancel();
        assert_eq!(
            after(&[ErrorReason::Suspended; 2], shutdown).await,
            (Some(ErrorReason::Unavailable), 1)
        );
    }
}
