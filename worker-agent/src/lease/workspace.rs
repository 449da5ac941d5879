//! The lease's workspace, shared by its parts.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use relay_git::{
    masking::Masker,
    workspace::{Look, Scan, Watch, Workspace, files_dir},
};
use relay_program::describe;
use relay_types::ids::{ConversationId, Fence, ProjectId};
use tokio::task::spawn_blocking;

use crate::{link::Link, worker::Worker};

pub struct SharedWorkspace {
    pub dir: PathBuf,
    pub masker: Arc<Masker>,
    store: PathBuf,
    link: Arc<Link>,
    slot: Arc<Mutex<Slot>>,
}

struct Slot {
    /// Opened at its first use.
    workspace: Option<Workspace>,
    /// Until then, the watch of the last time that it was open.
    watch: Option<Watch>,
}

impl SharedWorkspace {
    pub fn new(worker: &Worker, conversation: ConversationId, project: ProjectId) -> Self {
        let dir = worker.workspace_dir(conversation);
        let slot = Slot {
            workspace: None,
            watch: worker.parked.take(&dir),
        };
        Self {
            dir,
            masker: Arc::default(),
            store: worker.home.project_store(project),
            link: worker.link.clone(),
            slot: Arc::new(Mutex::new(slot)),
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
            let slot = &mut *slot.lock().unwrap_or_else(PoisonError::into_inner);
            let workspace = match &mut slot.workspace {
                Some(workspace) => workspace,
                None => {
                    let mut opened = Workspace::open(dir, &store, limits, masker)?;
                    opened.resume_watch(slot.watch.take());
                    slot.workspace.insert(opened)
                }
            };
            work(workspace).map_err(|error| workspace.blame_disk(error))
        })
        .await?
    }

    /// Closes it, and leaves its watch for the next time.
    pub async fn park(&self, worker: &Worker) {
        let slot = self.slot.clone();
        let close = move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            let open = slot.workspace.take();
            open.map_or(slot.watch.take(), |mut workspace| workspace.take_watch())
        };
        if let Ok(Some(watch)) = spawn_blocking(close).await {
            worker.parked.put(self.dir.clone(), watch);
        }
    }

    /// The files, if they are this lease's. They are not if it ended before its restore did.
    pub async fn scan_if_restored(&self, fence: Fence, look: Look) -> anyhow::Result<Option<Scan>> {
        if !self.files().exists() {
            return Ok(None);
        }
        self.with(move |workspace| {
            let is_restored = workspace
                .state
                .lease
                .is_some_and(|last| last.fence == fence);
            is_restored.then(|| workspace.scan_as(look)).transpose()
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
