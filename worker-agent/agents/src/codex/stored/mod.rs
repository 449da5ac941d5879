//! A person's own Codex threads. The app-server lists them, and their rollout files are read.
//!
//! The app-server can give a thread's items too, but not its plans, answers, summaries, goals or
//! pasted images, and for a thread in the older layout not even its commands.

mod commands;
mod files;
mod reader;
mod rows;
mod tail;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashSet, path::Path, time::Duration};

use relay_proto::v1;
use relay_types::prompts::own_words;

pub use self::tail::{Tail, identify};
use self::{files::Rollouts, reader::Reader};
use super::{
    events::or_unknown,
    input, limits,
    probe::Probe,
    protocol::{ListQueue, ListThreads, ReadGoal, ReadRateLimits, ReadThread, ThreadRecord},
};
use crate::{
    kind::AgentKind,
    outside::without_links,
    threads::{Reach, Seed, StoredThread, Take, ThreadEnd, ThreadStore},
};

const RECENT_THREADS: usize = 1000;
/// How long the provider gets to say when a limit resets.
const RESET_WAIT: Duration = Duration::from_secs(5);

#[async_trait::async_trait]
impl ThreadStore for Probe {
    async fn list(&mut self, reach: Reach) -> anyhow::Result<Vec<StoredThread>> {
        let (shelves, enough) = match reach {
            Reach::Recent => (&[false][..], RECENT_THREADS),
            Reach::All => (&[false, true][..], usize::MAX),
        };
        let mut threads = Vec::new();
        for &archived in shelves {
            let request = ListThreads {
                model_providers: Vec::new(),
                // The other kinds are sub-agents.
                source_kinds: &["cli", "vscode", "exec", "appServer", "unknown"],
                sort_key: "updated_at",
                limit: 100,
                archived,
            };
            let records = self.rpc.list(&request, enough).await?;
            let found = records.into_iter().filter_map(stored_thread);
            threads.extend(found.map(|thread| StoredThread {
                is_archived: archived,
                ..thread
            }));
        }
        // An archived thread is listed once for each time that a message in it was edited.
        threads.sort_by_key(|thread| (thread.is_archived, Reverse(thread.updated_at.seconds)));
        let mut seen = HashSet::new();
        threads.retain(|thread| seen.insert(thread.id.clone()));
        Ok(threads)
    }

    async fn find(&mut self, id: &str) -> Option<StoredThread> {
        stored_thread(
            self.rpc
                .call(&ReadThread { thread_id: id })
                .await
                .ok()?
                .thread,
        )
    }

    async fn seed(&mut self, seed: Seed<'_>) -> anyhow::Result<String> {
        super::seed::seed(&mut self.rpc, seed).await
    }

    async fn read(
        &mut self,
        thread: &StoredThread,
        root: &Path,
        take: Take<'_>,
    ) -> anyhow::Result<ThreadEnd> {
        // An older Codex lacks some of these calls, and the rollout then has all that there is.
        let thread_id = &thread.id;
        let current = self.rpc.call(&ReadThread { thread_id }).await.ok();
        let goal = self.rpc.call(&ReadGoal { thread_id }).await.ok();
        let queued = self.rpc.list(&ListQueue { thread_id }, usize::MAX).await;
        let file = current
            .and_then(|reply| reply.thread.path)
            .unwrap_or_else(|| thread.file.clone());

        let mut reader = Reader::new(Rollouts::new(&self.codex_home), root, &thread.folder);
        reader.read_thread(&file, take)?;
        if let Some(now) = goal {
            reader.settle_goal(now.goal);
        }
        for message in queued.unwrap_or_default() {
            reader.read_queued(&message.input);
        }

        let mut end = reader.finish(take);
        // The refusal of a ChatGPT login can come with no reading.
        if let Some(limit) = end
            .state
            .limit
            .as_mut()
            .filter(|limit| limit.resets_at.is_none())
            && let Ok(Ok(reading)) =
                tokio::time::timeout(RESET_WAIT, self.rpc.call(&ReadRateLimits)).await
        {
            limit.resets_at = limits::Gauge::of(reading).reset_time();
        }
        Ok(end)
    }
}

fn stored_thread(record: ThreadRecord) -> Option<StoredThread> {
    let preview = record.preview.unwrap_or_default();
    Some(StoredThread {
        id: record.id,
        name: own_words(&record.name.unwrap_or_default()),
        preview: own_words(input::split_request(&preview).1),
        updated_at: prost_types::Timestamp {
            seconds: record.recency_at.or(record.updated_at)?,
            nanos: 0,
        },
        is_archived: false,
        forked_from: record.forked_from_id,
        folder: without_links(&record.cwd?),
        file: record.path.unwrap_or_default(),
        run: v1::RunStarted {
            adapter: AgentKind::Codex.name().into(),
            version: or_unknown(record.cli_version),
            model_provider: or_unknown(record.model_provider),
            model: or_unknown(record.model),
            ..Default::default()
        },
    })
}
