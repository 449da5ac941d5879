//! Gives a lease back, with its final checkpoint.

use relay_agents::Stop;
use relay_git::{masking::Masker, workspace::Scan};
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

pub struct Release<'a> {
    pub terms: Terms,
    pub client: &'a LeaseClient<'a>,
    pub workspace: &'a SharedWorkspace<'a>,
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
        let (last_event, scan) = tokio::join!(
            self.events.deliver(),
            self.workspace.scan_if_restored(fence)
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
        match self.send_with_files(request.clone(), scan).await {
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
            }
            released => released?,
        }
        crash::point("lease", "noted");
        match outcome {
            Ok(()) => tracing::info!("released: the agent finished"),
            Err(stop) => tracing::info!("released: {}", stop.reason.clause()),
        }
        Ok(())
    }

    async fn send_with_files(
        &self,
        mut request: v1::ReleaseLeaseRequest,
        scan: anyhow::Result<Option<Scan>>,
    ) -> anyhow::Result<()> {
        let Some(scan) = scan? else {
            return self.client.release(request).await;
        };
        crash::point("lease", "scanned");
        let snapshot = self
            .uploader
            .upload(&scan, self.terms.base, CheckpointKind::Final)
            .await?;
        request.files = Some(Files::Snapshot(snapshot));
        self.client.release(request).await?;
        crash::point("lease", "released");
        self.workspace.note_saved(scan).await;
        Ok(())
    }
}
