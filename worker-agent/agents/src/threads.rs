//! The trait for reading an agent's own threads.

use std::path::{Path, PathBuf};

use relay_proto::v1;

use crate::{outside::OutsideWork, said::Entry, turn::Stop};

#[async_trait::async_trait]
pub trait ThreadStore: Send {
    /// The threads that a person began, in any folder, newest first. Archived ones come last.
    async fn list(&mut self, reach: Reach) -> anyhow::Result<Vec<StoredThread>>;

    /// Gives `take` the thread in order, and holds little of it at a time. Paths in it are relative
    /// to `root`, which has no link in it. Nothing is masked yet.
    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
        take: &mut (dyn FnMut(Entry) + Send),
    ) -> anyhow::Result<ThreadEnd>;
}

/// How far back a list goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// As far as is quick, and with no archived thread.
    Recent,
    All,
}

#[derive(Clone, Debug, Default)]
pub struct StoredThread {
    pub id: String,
    /// What the person or their client called it, or nothing.
    pub name: String,
    /// The start of its first request.
    pub preview: String,
    pub updated_at: prost_types::Timestamp,
    pub is_archived: bool,
    pub forked_from: Option<String>,
    /// Its working directory, with no link in it.
    pub folder: PathBuf,
    /// Where the agent keeps it.
    pub file: PathBuf,
    /// What ran it.
    pub run: v1::RunStarted,
}

/// How a thread stands, once all of it has been read.
pub struct ThreadEnd {
    /// Set if the agent's last turn ended at a usage limit.
    pub limit: Option<Stop>,
    /// The working directory of its last turn, with no link in it.
    pub folder: PathBuf,
    pub outside: OutsideWork,
}
