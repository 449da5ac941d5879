//! Following events as they are stored. Rows are read only as fast as the watcher takes them, so a
//! slow one holds up nobody.

use std::time::Duration;

use anyhow::{bail, ensure};
use derive_new::new;
use futures::{Stream, StreamExt, stream};
use relay_rules::{events::Event, identity::access, refusal::Refusal};
use relay_store as store;
use relay_store::Store;
use relay_types::ids::{ConversationId, ProjectId, Seq};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::{
    errors::shutting_down,
    hub::{Hub, Subscription, Topic},
    identity::{Caller, find_conversation, find_project},
};

/// How often a watcher's right to read is checked, and the rows polled in case a wake-up was
/// missed.
const RECHECK: Duration = Duration::from_secs(2);
/// Numbering a project's events looks at each of its conversations, so a watcher does it no more
/// often than this.
const NUMBER_EVERY: Duration = Duration::from_millis(100);
const PAGE: i64 = 500;

#[derive(Clone, new)]
pub struct Streams {
    store: Store,
    hub: Hub,
    shutdown: CancellationToken,
}

/// Some events of one conversation, and the place in the stream after them.
pub struct EventBatch {
    /// `None` for the empty batch with which a project's stream from [`ProjectStart::Now`] begins.
    pub conversation: Option<ConversationId>,
    pub events: Vec<Event>,
    pub next_after: i64,
}

/// Where a project's stream begins, in the project's own numbering.
#[derive(Clone, Copy)]
pub enum ProjectStart {
    After(i64),
    Now,
}

struct Watcher {
    streams: Streams,
    caller: Caller,
    after: i64,
    wakes: Subscription,
    recheck_at: Instant,
    /// The last page reached the transcript's end.
    is_at_end: bool,
}

impl Streams {
    pub async fn watch_conversation(
        &self,
        caller: Caller,
        conversation: &str,
        after: Seq,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<EventBatch>> + use<>> {
        let id =
            find_conversation(&mut *self.store.connection().await?, &caller, conversation).await?;
        let watcher = self.watcher(caller, Topic::Conversation(id), after);
        Ok(stream::try_unfold(watcher, move |mut watcher| async move {
            Ok(Some((watcher.next_of_conversation(id).await?, watcher)))
        }))
    }

    pub async fn watch_project(
        &self,
        caller: Caller,
        name: String,
        start: ProjectStart,
    ) -> anyhow::Result<impl Stream<Item = anyhow::Result<EventBatch>> + use<>> {
        let id = self.readable_project(&caller, &name).await?;
        let mut watcher = self.watcher(caller, Topic::Project(id), 0);
        let newest = self.number_events(id).await?;
        let pruned = store::feed::pruned_through(&mut *self.store.connection().await?, id).await?;
        watcher.after = match start {
            ProjectStart::Now => newest,
            ProjectStart::After(after) if (1..pruned).contains(&after) => bail!(
                Refusal::wrong_state(format!(
                    "the project's stream no longer goes back before {pruned}"
                ))
                .hint("Read each conversation's own events, and watch with no cursor")
            ),
            ProjectStart::After(after) if (0..=newest).contains(&after) => after,
            ProjectStart::After(after) => bail!(
                Refusal::invalid(format!(
                    "the project's events go up to {newest}, not {after}"
                ))
                .hint("Use a cursor from this project's own stream")
            ),
        };
        let first = matches!(start, ProjectStart::Now).then(|| {
            Ok(EventBatch {
                conversation: None,
                events: Vec::new(),
                next_after: newest,
            })
        });
        let rest = stream::try_unfold((watcher, name), move |(mut watcher, name)| async move {
            let batch = watcher.next_of_project(id, &name).await?;
            Ok(Some((batch, (watcher, name))))
        });
        Ok(stream::iter(first).chain(rest))
    }

    fn watcher(&self, caller: Caller, topic: Topic, after: i64) -> Watcher {
        Watcher {
            streams: self.clone(),
            caller,
            after,
            wakes: self.hub.subscribe(topic),
            recheck_at: Instant::now() + RECHECK,
            is_at_end: false,
        }
    }

    /// Even an admin reads a project only after joining it.
    async fn readable_project(&self, caller: &Caller, name: &str) -> anyhow::Result<ProjectId> {
        let found =
            find_project(&mut *self.store.connection().await?, &caller.account, name).await?;
        ensure!(found.role.is_some(), access::not_a_member(name));
        Ok(found.project.id)
    }

    async fn number_events(&self, project: ProjectId) -> sqlx::Result<i64> {
        let mut tx = self.store.begin().await?;
        let newest = store::feed::extend(&mut tx, project).await?;
        tx.commit().await?;
        Ok(newest)
    }
}

impl Watcher {
    async fn next_of_conversation(&mut self, id: ConversationId) -> anyhow::Result<EventBatch> {
        loop {
            if self.is_at_end {
                self.wait().await?;
            }
            let mut db = self.streams.store.connection().await?;
            if self.take_recheck() {
                find_conversation(&mut db, &self.caller, &id.to_string()).await?;
            }
            let page = store::events::page(&mut db, id, self.after, PAGE).await?;
            self.is_at_end = !page.is_full;
            if let Some(last) = page.events.last() {
                self.after = last.seq;
                return Ok(EventBatch {
                    conversation: Some(id),
                    events: page.events,
                    next_after: self.after,
                });
            }
        }
    }

    async fn next_of_project(&mut self, id: ProjectId, name: &str) -> anyhow::Result<EventBatch> {
        loop {
            if self.take_recheck() && self.streams.readable_project(&self.caller, name).await? != id
            {
                bail!(
                    Refusal::not_found(format!("{name} was removed"))
                        .hint("Another project has its name now")
                );
            }
            let page = store::feed::page(
                &mut *self.streams.store.connection().await?,
                id,
                self.after,
                PAGE,
            )
            .await?;
            if let Some(page) = page {
                self.after = page.through;
                return Ok(EventBatch {
                    conversation: Some(page.conversation),
                    events: page.events,
                    next_after: self.after,
                });
            }
            tokio::join!(self.wait(), tokio::time::sleep(NUMBER_EVERY)).0?;
            self.streams.number_events(id).await?;
        }
    }

    /// Returns whether a recheck is due, and if so puts off the next.
    fn take_recheck(&mut self) -> bool {
        let is_due = Instant::now() >= self.recheck_at;
        if is_due {
            self.recheck_at = Instant::now() + RECHECK;
        }
        is_due
    }

    async fn wait(&mut self) -> Result<(), Refusal> {
        tokio::select! {
            () = self.wakes.woken() => Ok(()),
            () = tokio::time::sleep_until(self.recheck_at) => Ok(()),
            () = self.streams.shutdown.cancelled() => Err(shutting_down()),
        }
    }
}
