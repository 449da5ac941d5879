//! After the coordinator was restored from a backup, what it had acknowledged since then is only here.

use std::path::Path;

use git2::Oid;
use relay_git::workspace::{self, Tenancy, Workspace};
use relay_program::explain;
use relay_proto::ids::{Epoch, TreeId};

use super::{Journal, Terms};
use crate::daemon::Worker;

/// Finds a workspace whose last lease is from another epoch, and leaves that lease in the journal as a kill would have.
/// Finishing it then sends the files as salvage. False once there is none.
pub async fn reopen_a_lost_lease(worker: &Worker, epoch: Option<Epoch>) -> bool {
    let workspaces = std::fs::read_dir(worker.home.workspaces_dir(worker.id))
        .into_iter()
        .flatten()
        .flatten();
    for dir in workspaces.map(|entry| entry.path()) {
        let state = workspace::read_state(&dir).unwrap_or_default();
        let is_lost =
            |lease: &Tenancy| Some(lease.fence.epoch) != epoch && state.offered_to != epoch;
        let Some(lease) = state.lease.filter(is_lost) else {
            continue;
        };
        match tokio::task::block_in_place(|| reopen(worker, &dir, lease, epoch)) {
            Ok(()) => return true,
            Err(error) => {
                tracing::error!("the files stay in {}: {}", dir.display(), explain(&error))
            }
        }
    }
    false
}

fn reopen(worker: &Worker, dir: &Path, lease: Tenancy, epoch: Option<Epoch>) -> anyhow::Result<()> {
    let store = worker.home.project_store(lease.project);
    let mut workspace = Workspace::open(
        dir.to_owned(),
        &store,
        worker.link.limits(),
        Default::default(),
    )?;
    // Its copy of the transcript has events whose numbers will be used again.
    workspace.forget_transcript()?;
    workspace.remember(|state| {
        state.lease = Some(Tenancy {
            saved: TreeId(Oid::ZERO_SHA1),
            ..lease
        });
        state.offered_to = epoch;
    })?;
    Journal::begin(
        worker.dir.journal_dir(),
        Terms {
            fence: lease.fence,
            project: lease.project,
            base: lease.base,
        },
    )
    .map(drop)
}
