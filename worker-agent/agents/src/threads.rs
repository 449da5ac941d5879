//! The trait for reading an agent's own threads.

use std::path::{Path, PathBuf};

use relay_proto::{v1, v1::event::Kind};

#[async_trait::async_trait]
pub trait ThreadStore: Send {
    /// The threads that were begun in this folder or beneath it, newest first.
    async fn list(&mut self, root: &Path) -> anyhow::Result<Vec<StoredThread>>;

    /// Paths in the transcript are relative to `root`. Nothing in it is masked yet.
    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
    ) -> anyhow::Result<ThreadTranscript>;
}

#[derive(Clone, Debug)]
pub struct StoredThread {
    pub id: String,
    pub preview: String,
    pub updated_at: prost_types::Timestamp,
    /// Where the agent keeps it.
    pub file: PathBuf,
    /// What ran it.
    pub run: v1::RunStarted,
}

pub struct ThreadTranscript {
    pub events: Vec<Kind>,
    /// Whether its last turn ended at a usage limit.
    pub at_usage_limit: bool,
}
