//! Gets the files to the coordinator: live checkpoints, the final one, and salvage.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use relay_git::workspace::{LastLease, Look, Scan, Workspace};
use relay_packs::{Contents, PackedCheckpoint};
use relay_program::{describe, explain};
use relay_proto::{
    v1,
    v1::{CheckpointKind, ErrorReason},
};
use relay_system::crash;
use relay_types::ids::CommitId;

use super::{
    client::{LeaseClient, is_refused},
    event_log::EventLog,
    event_uploader::EventUploader,
    journal::{Journal, Terms},
    workspace::SharedWorkspace,
};
use crate::worker::Worker;

/// Between looks for a change worth a live checkpoint, unless ten times the last one's duration is
/// longer.
const LIVE_INTERVAL: Duration = Duration::from_secs(2);
/// Most of a long duration is an outage.
const LONGEST_INTERVAL: Duration = Duration::from_mins(5);

/// Between scans of every file, for whatever the watch has missed.
const FULL_SCAN_INTERVAL: Duration = Duration::from_mins(1);
/// The agent has the cores to itself for this long, while it makes its first request.
const HEAD_START: Duration = Duration::from_millis(300);

pub struct Uploader<'a> {
    pub worker: &'a Worker,
    pub journal: &'a Journal,
    pub client: &'a LeaseClient<'a>,
    pub workspace: &'a SharedWorkspace,
    pub events: &'a EventUploader<'a>,
    pub log: &'a EventLog<'a>,
}

impl Uploader<'_> {
    pub async fn keep_checkpointing(&self) -> Infallible {
        tokio::time::sleep(HEAD_START).await;
        // A scan meets the same fault, and reports it.
        let _ = self
            .workspace
            .with(Workspace::prepare_for_checkpoints)
            .await;
        let mut full_at = Instant::now() + FULL_SCAN_INTERVAL;
        let mut pause = LIVE_INTERVAL - HEAD_START;
        let mut was_failing = false;
        loop {
            tokio::time::sleep(pause).await;
            let began = Instant::now();
            let mut look = Look::Quickly;
            if full_at <= began {
                (look, full_at) = (Look::Everywhere, began + FULL_SCAN_INTERVAL);
            }
            let fault = self
                .save_live(look)
                .await
                .err()
                .filter(|error| !is_refused(error, ErrorReason::Fenced));
            if let Some(fault) = &fault
                && !was_failing
            {
                self.log.notice(&format!(
                    "Live checkpoints are failing, so the newest files are only on this worker: {}",
                    explain(fault)
                ));
            }
            was_failing = fault.is_some();
            pause = (began.elapsed() * 10).clamp(LIVE_INTERVAL, LONGEST_INTERVAL);
        }
    }

    async fn save_live(&self, look: Look) -> anyhow::Result<()> {
        let Terms { fence, base, .. } = self.journal.terms;
        let last_event = self.journal.last_number();
        let changed = self.workspace.with(move |workspace| {
            let scan = workspace.scan_as(look)?;
            if scan.is_saved {
                return Ok(None);
            }
            workspace.sweep(base, scan.tree)?;
            Ok(Some(scan))
        });
        let Some(scan) = changed.await? else {
            return Ok(());
        };
        let (snapshot, contents) = self.upload(&scan, base, CheckpointKind::Live).await?;
        self.events.deliver().await?;
        self.client
            .save_snapshot(v1::SaveSnapshotRequest {
                fence: Some(fence.into()),
                snapshot: Some(snapshot),
                last_event,
                salvage: false,
            })
            .await?;
        crash::point("live", "saved");
        self.workspace.note_saved(scan).await;
        self.set_live(contents).await
    }

    async fn set_live(&self, live: Option<Contents>) -> anyhow::Result<()> {
        self.workspace
            .with(|workspace| {
                workspace.set_live(live);
                Ok(())
            })
            .await
    }

    /// Keeps a fenced lease's events and files apart on the coordinator.
    pub async fn salvage(&self) -> anyhow::Result<()> {
        match self.events.salvage().await {
            Err(error) if is_refused(&error, ErrorReason::Fenced) => {
                tracing::warn!("the last events cannot be kept: {}", describe(&error))
            }
            sent => sent?,
        }
        self.salvage_files().await
    }

    /// Keeps apart whatever a full scan finds that the ended lease has not saved.
    pub async fn salvage_files(&self) -> anyhow::Result<()> {
        let last = self
            .workspace
            .with(|workspace| Ok(workspace.state.lease))
            .await?;
        let saved = async {
            let scan = self
                .workspace
                .scan_if_restored(self.journal.terms.fence, Look::Everywhere)
                .await?;
            let Some((last, scan)) = last.zip(scan) else {
                return Ok(());
            };
            self.save_salvage(last, &scan).await
        };
        match saved.await {
            // The next lease in this workspace tries again, before it restores anything.
            Err(error) if !is_refused(&error, ErrorReason::Unavailable) => {
                tracing::error!(
                    "the files stay in {}: {}",
                    self.workspace.files().display(),
                    explain(&error)
                );
                Ok(())
            }
            saved => saved,
        }
    }

    /// Saves whatever an ended lease left that the coordinator never acknowledged.
    pub async fn save_salvage(&self, ended: LastLease, scan: &Scan) -> anyhow::Result<()> {
        if scan.is_saved {
            return Ok(());
        }
        let (fence, base) = self.client.begin_salvage(ended.fence, 0).await?;
        self.set_live(None).await?;
        let (snapshot, _) = self.upload(scan, base, CheckpointKind::Salvage).await?;
        self.client
            .save_snapshot(v1::SaveSnapshotRequest {
                fence: Some(fence.into()),
                snapshot: Some(snapshot),
                last_event: 0,
                salvage: true,
            })
            .await?;
        self.workspace.note_saved(scan.clone()).await;
        Ok(())
    }

    /// Makes a scan the checkpoint that follows `base`, and stages its pack.
    pub async fn upload(
        &self,
        scan: &Scan,
        base: CommitId,
        kind: CheckpointKind,
    ) -> anyhow::Result<(v1::Snapshot, Option<Contents>)> {
        let fence = self.journal.terms.fence;
        let author = self.worker.author(fence);
        let origin = format!("({kind}) from {}", self.worker.name);
        let unique = format!(
            "Conversation: {}\nGeneration: {}\n",
            fence.conversation, fence.generation
        );
        let found = scan.clone();
        let PackedCheckpoint {
            commit,
            pack,
            builds_on,
            contents,
        } = self
            .workspace
            .with(move |workspace| workspace.commit(&found, base, &author, origin, unique))
            .await?;
        crash::point(&kind.to_string(), "packed");
        let pack_id = match pack {
            Some(pack) => self.client.upload_pack(&pack).await?,
            None => String::new(),
        };
        crash::point(&kind.to_string(), "uploaded");
        let snapshot = v1::Snapshot {
            builds_on: builds_on.map(Into::into).unwrap_or_default(),
            commit: commit.into(),
            pack_id,
            left_out: scan.left_out.clone(),
            left_out_count: scan.left_out_count,
            remarks: scan
                .git
                .iter()
                .flat_map(|git| &git.remarks)
                .map(|remark| self.log.masker.mask(remark))
                .collect(),
        };
        Ok((snapshot, contents))
    }
}
