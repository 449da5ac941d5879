//! The traits for an agent's own threads: reading them, and telling one a story.

use std::path::{Path, PathBuf};

use relay_proto::v1;

use crate::{outside::OutsideWork, said::Entry, turn::Stop};

pub type Take<'a> = &'a mut (dyn FnMut(Entry) + Send);

#[async_trait::async_trait]
pub trait ThreadStore: Send {
    /// The threads that a person began, in any folder, newest first. Archived ones come last.
    async fn list(&mut self, reach: Reach) -> anyhow::Result<Vec<StoredThread>>;

    /// This also finds one that has had no turn, which a list may lack.
    async fn find(&mut self, id: &str) -> Option<StoredThread>;

    /// Gives `take` the thread in order, and holds little of it at a time. Paths in it are relative
    /// to `root`, which has no link in it. Nothing is masked yet.
    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
        take: Take<'_>,
    ) -> anyhow::Result<ThreadEnd>;

    /// Adds text that the agent's next turn will be sent, and that [`Self::read`] passes over. It
    /// calls no model and edits no setting. Returns the thread's id.
    async fn seed(&mut self, seed: Seed<'_>) -> anyhow::Result<String>;
}

/// Reads a thread's file as it grows, with no help from the agent.
pub trait ThreadTail: Send {
    /// Gives `take` whatever has been written since the last call.
    fn read_on(&mut self, take: Take<'_>) -> anyhow::Result<()>;

    fn state(&self) -> ThreadState;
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

pub struct Seed<'a> {
    /// With none, a new thread is made.
    pub thread: Option<&'a StoredThread>,
    pub folder: &'a Path,
    pub title: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Debug, Default)]
pub struct ThreadState {
    /// Set if the agent's last turn ended at a usage limit.
    pub limit: Option<Stop>,
    /// The working directory of its last turn, with no link in it.
    pub folder: PathBuf,
    pub is_running: bool,
    /// The newest reading of the login's usage, if the agent records any.
    pub usage: Option<v1::Usage>,
}

/// How a thread stands, once all of it has been read.
pub struct ThreadEnd {
    pub state: ThreadState,
    pub outside: OutsideWork,
}

impl StoredThread {
    /// Its name at the coordinator, such as `codex:ID`.
    pub fn key(&self) -> String {
        format!("{}:{}", self.run.adapter, self.id)
    }

    pub fn parent_key(&self) -> Option<String> {
        Some(format!(
            "{}:{}",
            self.run.adapter,
            self.forked_from.as_ref()?
        ))
    }
}
