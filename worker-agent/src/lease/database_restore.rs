//! After the coordinator was restored from a backup, what it had acknowledged since then is only
//! here.

use std::{collections::HashSet, fs, path::Path, sync::Arc};

use git2::Oid;
use relay_git::workspace::{LastLease, Workspace, read_state};
use relay_program::explain;
use relay_types::ids::{ConversationId, Epoch, TreeId};

use super::journal::{Journal, Terms};
use crate::worker::Worker;

/// Finds a workspace whose last lease is from another epoch, and leaves that lease in the journal
/// as a kill would have. Finishing it then sends the files as salvage. False once there is none.
pub fn reopen_a_lost_lease(
    worker: &Worker,
    epoch: Option<Epoch>,
    running: &HashSet<ConversationId>,
) -> bool {
    let workspaces = fs::read_dir(worker.home.workspaces_dir(worker.id))
        .into_iter()
        .flatten()
        .flatten();
    for dir in workspaces.map(|entry| entry.path()) {
        let state = read_state(&dir).unwrap_or_default();
        let is_lost = |last: &LastLease| {
            Some(last.fence.epoch) != epoch
                && state.offered_to != epoch
                && !running.contains(&last.fence.conversation)
        };
        let Some(last) = state.lease.filter(is_lost) else {
            continue;
        };
        match tokio::task::block_in_place(|| reopen(worker, &dir, last, epoch)) {
            Ok(()) => return true,
            Err(error) => {
                tracing::error!("the files stay in {}: {}", dir.display(), explain(&error))
            }
        }
    }
    false
}

fn reopen(
    worker: &Worker,
    dir: &Path,
    last: LastLease,
    epoch: Option<Epoch>,
) -> anyhow::Result<()> {
    let LastLease {
        fence,
        project,
        base,
        ..
    } = last;
    let store = worker.home.project_store(project);
    let mut workspace =
        Workspace::open(dir.to_owned(), &store, worker.link.limits(), Arc::default())?;
    // Its copy of the transcript has events whose numbers will be used again.
    workspace.forget_transcript()?;
    workspace.remember(|state| {
        state.lease = Some(LastLease {
            saved: TreeId(Oid::ZERO_SHA1),
            ..last
        });
        state.offered_to = epoch;
    })?;
    Journal::begin(
        worker.dir.journal_dir(fence.conversation),
        Terms {
            fence,
            project,
            base,
        },
    )?;
    Ok(())
}
