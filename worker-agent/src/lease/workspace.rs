//! The lease's workspace, shared by its parts.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use relay_git::{
    masking::Masker,
    workspace::{Scan, Workspace, files_dir},
};
use relay_program::describe;
use relay_types::ids::Fence;
use tokio::task::spawn_blocking;

use crate::link::Link;

pub struct SharedWorkspace<'a> {
    pub dir: PathBuf,
    store: PathBuf,
    link: &'a Link,
    masker: Arc<Masker>,
    /// Opened at its first use.
    slot: Arc<Mutex<Option<Workspace>>>,
}

impl<'a> SharedWorkspace<'a> {
    pub fn new(dir: PathBuf, store: PathBuf, link: &'a Link, masker: Arc<Masker>) -> Self {
        Self {
            dir,
            store,
            link,
            masker,
            slot: Arc::default(),
        }
    }

    /// The root of the agent's files.
    pub fn files(&self) -> PathBuf {
        files_dir(&self.dir)
    }

    /// Runs blocking work on the workspace, one piece at a time.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Workspace) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let slot = self.slot.clone();
        let dir = self.dir.clone();
        let store = self.store.clone();
        let limits = self.link.limits();
        let masker = self.masker.clone();
        spawn_blocking(move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let workspace = match &mut *slot {
                Some(workspace) => workspace,
                None => slot.insert(Workspace::open(dir, &store, limits, masker)?),
            };
            work(workspace).map_err(|error| workspace.blame_disk(error))
        })
        .await?
    }

    /// The files, if they are this lease's. They are not if it ended before its restore did.
    pub async fn scan_if_restored(&self, fence: Fence) -> anyhow::Result<Option<Scan>> {
        if !self.files().exists() {
            return Ok(None);
        }
        self.with(move |workspace| {
            let is_restored = workspace
                .state
                .lease
                .is_some_and(|last| last.fence == fence);
            is_restored.then(|| workspace.scan()).transpose()
        })
        .await
    }

    /// Notes that the coordinator has what the scan found.
    pub async fn note_saved(&self, scan: Scan) {
        if let Err(error) = self
            .with(move |workspace| workspace.note_saved(&scan))
            .await
        {
            tracing::warn!(
                "saved files may be sent again as salvage: {}",
                describe(&error)
            );
        }
    }

    /// Whatever has just run may have written a secret file, and printed it too.
    pub async fn find_secrets(&self) {
        if let Err(error) = self.with(|workspace| workspace.find_secrets()).await {
            tracing::warn!("cannot look for new secret files: {}", describe(&error));
        }
    }
}
