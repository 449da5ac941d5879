//! Gives a lease back, with its final checkpoint.

use std::time::Duration;

use relay_agents::Stop;
use relay_git::{
    masking::Masker,
    workspace::{Look, Scan},
};
use relay_program::explain;
use relay_proto::{
    v1,
    v1::{CheckpointKind, Confirmation, release_lease_request::Files},
};
use relay_system::crash;

use super::{
    client::{LeaseClient, ends_all_calls},
    event_uploader::EventUploader,
    journal::Terms,
    uploader::Uploader,
    workspace::SharedWorkspace,
};

const MAX_DETAIL_BYTES: usize = 2000;
/// The next worker may be on this machine, and has the cores for this long.
const BEFORE_FULL_SCAN: Duration = Duration::from_secs(1);

pub struct Release<'a> {
    pub terms: Terms,
    pub client: &'a LeaseClient<'a>,
    pub workspace: &'a SharedWorkspace,
    pub events: &'a EventUploader<'a>,
    pub uploader: &'a Uploader<'a>,
    pub masker: &'a Masker,
}

impl Release<'_> {
    /// `outcome` is `Ok` if the agent finished.
    pub async fn send(
        &self,
        outcome: Result<(), Stop>,
        confirmation: Confirmation,
    ) -> anyhow::Result<()> {
        let fence = self.terms.fence;
        // Nobody waits for work that is finished.
        let look = if outcome.is_ok() {
            Look::Everywhere
        } else {
            Look::Quickly
        };
        let had_ended = self.client.link.order(fence).is_none();
        let (last_event, scan) = tokio::join!(
            self.events.deliver(),
            self.workspace.scan_if_restored(fence, look)
        );
        let mut request = v1::ReleaseLeaseRequest {
            fence: Some(fence.into()),
            last_event: last_event?,
            confirmation: confirmation.into(),
            ..Default::default()
        };
        if let Err(stop) = &outcome {
            request.set_reason(stop.reason);
            request.detail = self.masker.fit(&stop.detail, MAX_DETAIL_BYTES);
            request.resets_at = stop.resets_at.map(Into::into);
        }
        let saved = match self.send_with_files(request.clone(), scan).await {
            Err(error) if !ends_all_calls(&error) => {
                let cause = explain(&error);
                tracing::error!(
                    "the checkpoint failed, and the files stay in {}: {cause}",
                    self.workspace.files().display()
                );
                request.files = Some(Files::CheckpointError(
                    self.masker.fit(&cause, MAX_DETAIL_BYTES),
                ));
                self.client.release(request).await?;
                None
            }
            released => released?,
        };
        let is_partial = saved.as_ref().is_some_and(|scan| scan.is_partial);
        // The coordinator answers a repeated release without looking at its files.
        let is_unsure = saved.is_some() && had_ended;
        if let Some(scan) = saved.filter(|_| !had_ended) {
            self.workspace.note_saved(scan).await;
        }
        crash::point("lease", "noted");
        match outcome {
            Ok(()) => tracing::info!("released: the agent finished"),
            Err(stop) => tracing::info!("released: {}", stop.reason.clause()),
        }
        if is_partial {
            self.give_way().await;
        }
        if is_partial || is_unsure {
            self.uploader.salvage_files().await?;
        }
        Ok(())
    }

    /// Returns at once if the conversation comes back here.
    async fn give_way(&self) {
        let fence = self.terms.fence;
        let is_next = |order: &v1::LeaseOrder| {
            relay_proto::read_fence(order.fence.as_ref())
                .is_ok_and(|next| next.conversation == fence.conversation && next != fence)
        };
        let mut orders = self.client.link.orders();
        let returned = orders.wait_for(|now| now.iter().flat_map(|now| &now.leases).any(is_next));
        let waiting = tokio::time::timeout(BEFORE_FULL_SCAN, returned);
        self.client.shutdown.run_until_cancelled(waiting).await;
    }

    /// Returns the scan that was sent.
    async fn send_with_files(
        &self,
        mut request: v1::ReleaseLeaseRequest,
        scan: anyhow::Result<Option<Scan>>,
    ) -> anyhow::Result<Option<Scan>> {
        let Some(scan) = scan? else {
            return self.client.release(request).await.map(|()| None);
        };
        crash::point("lease", "scanned");
        loop {
            let uploaded = self
                .uploader
                .upload(&scan, self.terms.base, CheckpointKind::Final);
            let (snapshot, _) = uploaded.await?;
            let is_increment = !snapshot.builds_on.is_empty();
            request.files = Some(Files::Snapshot(snapshot));
            match self.client.release(request.clone()).await {
                // The live checkpoint may be gone. The second try does not need it.
                Err(error) if is_increment && !ends_all_calls(&error) => {}
                released => break released?,
            }
        }
        crash::point("lease", "released");
        Ok(Some(scan))
    }
}
